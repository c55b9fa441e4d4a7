-- Binds a function to its arguments, for a menu item or a way out of a screen.

---@param action function
---@param ... any
---@return function callback calls `action(...)`, and ignores any arguments of its own
return function(action, ...)
  local arguments = table.pack(...)
  return function()
    return action(table.unpack(arguments, 1, arguments.n))
  end
end
