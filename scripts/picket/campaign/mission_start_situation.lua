-- The campaign state that a flight is given: pilots, flags and the wing. It is passed between Lua states as JSON.
local situation = {}

---A number is stored as text, because cJSON does not always read back the number that it wrote.
---@alias PackedFlag boolean|string|{ number: string }

---@class MissionStartSituation
---@field pilots? table<string, { skill?: integer, dead?: boolean, said?: string[] }> changes to the roster
---@field flags? table<string, PackedFlag>
---@field ship? string the hull that the player has chosen
---@field store? string the id of what the player has chosen for the rack
---@field run? RunProgress
---@field wing? string[] the wingmen, replacing the mission's choice
---@field scene? SceneSituation only for a scene between flights

---@class SceneSituation
---@field location string
---@field title? string of the flight
---@field lost? string[] the pilots whom the flight lost, or whom the funeral is for
---@field records? table<string, string> each pilot's sorties and kills, in words

-- From a revenant, these calls would be false alarms or nonsense.
local UNREPEATED_CALLS = { runner = true, missile = true, torpedo = true, tail = true, no_target = true, busy = true,
  holding_fire = true, defending = true, guarding = true, drawn_off = true }

---Whether a wingman's radio line goes into `said`, the lines that her revenant repeats.
---@param mentions_key_binding? boolean the line had a {key:ACTION}, so it is an instruction to the player
---@param call? string its topic, if it is one of the wing's automatic calls
---@return boolean
function situation.revenant_may_repeat(mentions_key_binding, call)
  return not mentions_key_binding and not UNREPEATED_CALLS[call]
end

---@param value boolean|number|string|nil
---@return string text that converts back to exactly the same value
function situation.flag_to_text(value)
  local text = tostring(value)
  return type(value) == "number" and tonumber(text) ~= value and ("%.17g"):format(value) or text
end

---@param text string as from flag_to_text
---@param kind type
---@return PackedFlag?
function situation.pack_flag(text, kind)
  if kind == "boolean" then
    return text == "true"
  end
  return kind == "number" and { number = text } or kind == "string" and text or nil
end

---@param packed PackedFlag
---@return boolean|number|string|nil
function situation.unpack_flag(packed)
  if type(packed) == "table" then
    return tonumber(packed.number)
  end
  return packed
end

return situation
