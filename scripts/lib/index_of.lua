-- Finds a value in a list.

---@generic T
---@param list T[]
---@param value T
---@return integer? index of the first match
return function(list, value)
  for index, item in ipairs(list) do
    if item == value then
      return index
    end
  end
end
