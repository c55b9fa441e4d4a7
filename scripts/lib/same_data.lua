-- Compares two values that could be saved as JSON.
local data = require("native.data")

---@param a any
---@param b any
---@return boolean
return function(a, b)
  return data.encode(a) == data.encode(b)
end
