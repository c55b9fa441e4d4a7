-- Formats an objective for the debrief. `picket check` uses this to warn of text that will not fit.
local input = require("native.input")

---@param text string
---@param optional? boolean
---@return string row, integer max_width
return function(text, optional)
  return (optional and "Extra: " or "") .. input.expand_keys(text), 188
end
