-- Whether a wingman's line is one that her revenant may repeat.

-- From the other side, these would be false alarms or nonsense.
local FORGOTTEN_CALLS = { runner = true, missile = true, torpedo = true, tail = true, no_target = true, busy = true,
  holding_fire = true }

---@param names_keys? boolean it is a lesson in the controls
---@param call? string its topic, if it is one of the wing's own calls
---@return boolean
return function(names_keys, call)
  return not names_keys and not FORGOTTEN_CALLS[call]
end
