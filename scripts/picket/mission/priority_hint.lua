-- The error for a priority that is given as a radio line's last argument. The game and `picket check` share it.
local CALLS = { warning = "radio_warning", urgent = "radio_warning", story = "radio_story" }

---@param word any what stands where a stand-in speaker would
---@return string? message
return function(word)
  return CALLS[word] and ("a line takes no priority; call %s(speaker, text)"):format(CALLS[word])
end
