---@meta native.debug
-- engine/picket/bindings/bind_debug.c

local native = {}

---@param text string a line from the console
---@param globals table
---@return function? chunk, string? mistake
function native.compile(text, globals) end

---Adds an event to the report, and leaves the hash alone.
---@param kind "typed"|"answer"|"refusal"
---@param text string
function native.log(kind, text) end

native.getinfo = debug.getinfo
native.getlocal = debug.getlocal
native.setlocal = debug.setlocal
native.getupvalue = debug.getupvalue
native.setupvalue = debug.setupvalue
native.getmetatable = debug.getmetatable

return native
