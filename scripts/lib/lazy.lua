-- Stands in for a module until it is first used, so that a title need not wait for all that leads off it.

---@param name string of a table or a function
---@return any
local function module(name)
  return setmetatable({}, {
    __index = function(_, key)
      return require(name)[key]
    end,
    __call = function(_, ...)
      return require(name)(...)
    end,
  })
end

return { module = module }
