---@meta
-- The basic Lua functions that a mission can use. .luarc.json turns off the editor's own, longer list.

---@type table
_G = {}

---@type string
_VERSION = ""

---Writes to the terminal in `picket play`, and to the log in `picket sim`.
---@param ... any
function print(...) end

---Ends the mission in an error if the value is false or nil.
---@generic T
---@param value? T
---@param message? any
---@return T
function assert(value, message) end

---Ends the mission in an error, unless `pcall` catches it.
---@param message any
---@param level? integer
function error(message, level) end

---Calls a function and catches its errors.
---@param body function
---@param ... any
---@return boolean ok, any ...
function pcall(body, ...) end

---As `pcall`, with the error passed through a handler.
---@param body function
---@param handler function
---@param ... any
---@return boolean ok, any ...
function xpcall(body, handler, ...) end

---Iterates over a list from 1 up to its first nil.
---@generic T: table, V
---@param list T
---@return fun(list: V[], i?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Iterates over a table, always in the same order: numbers, strings, booleans, then objects from oldest to newest.
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---The entry after this key, in the order of `pairs`.
---@generic K, V
---@param t table<K, V>
---@param key? K
---@return K?, V?
function next(t, key) end

---The arguments from this one on, or with "#" how many there are.
---@param index integer|"#"
---@param ... any
---@return any
function select(index, ...) end

---Ships, rings, vectors and objectives are all "table".
---@param value any
---@return "nil"|"boolean"|"number"|"string"|"table"|"function"|"thread"
function type(value) end

---A ship gives its name.
---@param value any
---@return string
function tostring(value) end

---Returns nil if the value is not a number.
---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---`__gc` and `__mode` are refused.
---@param t table
---@param metatable? table
---@return table
function setmetatable(t, metatable) end

---For the game's own objects, this gives only a name such as "ship".
---@param value any
---@return any
function getmetatable(value) end

---`a == b`, with no metamethod.
---@param a any
---@param b any
---@return boolean
function rawequal(a, b) end

---`t[key]`, with no metamethod.
---@param t table
---@param key any
---@return any
function rawget(t, key) end

---`#value`, with no metamethod.
---@param value table|string
---@return integer
function rawlen(value) end

---`t[key] = value`, with no metamethod.
---@param t table
---@param key any
---@param value any
---@return table
function rawset(t, key, value) end
