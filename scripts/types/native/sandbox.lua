---@meta native.sandbox
-- engine/script/sandbox.c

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

return sandbox
