---Makes the space in "700 m" one that no row breaks at.
---@param text string
---@return string
return function(text)
  return (text:gsub("(%d) ([ms])%f[%W]", "%1\u{a0}%2"))
end
