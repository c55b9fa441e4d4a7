---A table that makes each value the first time that its key is asked for.
---@generic T
---@param make fun(key: any): T
---@return table<any, T>
return function(make)
  return setmetatable({}, {
    __index = function(made, key)
      made[key] = make(key)
      return made[key]
    end,
  })
end
