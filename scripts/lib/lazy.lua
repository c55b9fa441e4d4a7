-- Loads modules and builds values on first use, which keeps start-up fast.
local lazy = {}

---Returns a proxy that requires the module when the proxy is first indexed or called.
---@param name string
---@return any
function lazy.module(name)
  return setmetatable({}, {
    __index = function(_, key)
      return require(name)[key]
    end,
    __call = function(_, ...)
      return require(name)(...)
    end,
  })
end

---Returns a table that calls `make` for each key when the key is first read, and keeps the result.
---@generic T
---@param make fun(key: any): T
---@return table<any, T>
function lazy.cache(make)
  return setmetatable({}, {
    __index = function(cache, key)
      cache[key] = make(key)
      return cache[key]
    end,
  })
end

return lazy
