---@meta native.sandbox
-- engine/lua/bind_sandbox.c

local sandbox = {}

---Compiles the script. A syntax error is raised.
---@param globals table
---@return function
function sandbox.load(globals) end

---@return string
function sandbox.source() end

---The line that one of the script's functions starts on or, with none, the line that the script is
---running. 0 if there is no such line.
---@param body? function
---@return integer
function sandbox.line(body) end

---The first line that holds this text outside a comment, or 0.
---@param text string
---@return integer
function sandbox.line_with(text) end

---The same function, except that `return f()` leaves its caller on the stack, to be blamed for an error.
---@param body function
---@return function
function sandbox.keeping_caller(body) end

---Aborts the script if it ever gives this a __mode.
---@param metatable table
function sandbox.watch_metatable(metatable) end

---How many bytes at the start are UTF-8 with no control characters but tabs and line ends.
---@param text string
---@return integer
function sandbox.printable_length(text) end

---Objects are numbered as they are made. Lua's built-in functions are all 0.
---@param object table|function|thread
---@return integer
function sandbox.serial(object) end

---@return integer
function sandbox.random_bits() end

---"unknown hull 'radier'; did you mean 'raider'?"
---@param what string
---@param name string
---@param known string[]
---@return string
function sandbox.unknown(what, name, known) end

---Whether the script has passed a limit, after which all of its code fails.
---@return boolean
function sandbox.is_aborted() end

return sandbox
