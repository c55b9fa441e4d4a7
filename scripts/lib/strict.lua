-- Makes using an undeclared global an error.
setmetatable(_G, {
  __index = function(_, name)
    error(("undeclared global '%s'"):format(name), 2)
  end,
  __newindex = function(_, name)
    error(("assignment to undeclared global '%s'"):format(name), 2)
  end,
})

return true
