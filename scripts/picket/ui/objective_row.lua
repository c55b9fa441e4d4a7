local input = require("native.input")

---An objective as the debrief lists it, and the room that it has there.
---@param text string
---@param optional? boolean
---@return string row, integer width
return function(text, optional)
  return (optional and "Extra: " or "") .. input.expand_keys(text), 188
end
