-- Text about a pilot's service: her status, her totals and how she died.
local ui = require("lib.ui")

local record_text = {}

---@alias PilotStatus "serving"|"home"|"recoverable"|"returned"|"released"

---@type table<PilotStatus, string>
record_text.STATUS = {
  serving = "IN SERVICE",
  home = "HOME",
  recoverable = "RECOVERABLE",
  returned = "IN SERVICE — NOT OURS",
  released = "RELEASED FROM SERVICE",
}

---@param pilot PilotState
---@param campaign Campaign
---@return PilotStatus
function record_text.status(pilot, campaign)
  if campaign:is_finished() then
    return pilot.death and "released" or "home"
  elseif pilot.death then
    return pilot.returned and "returned" or "recoverable"
  end
  return "serving"
end

---@param record { sorties: integer, kills: integer }
---@return string
function record_text.totals(record)
  return ("%d sortie%s, %d kill%s"):format(record.sorties, record.sorties == 1 and "" or "s",
    record.kills, record.kills == 1 and "" or "s")
end

---@param pilots PilotState[]
---@return string names "Vane, Ash and Koto"
function record_text.join_names(pilots)
  local names = {}
  for i, pilot in ipairs(pilots) do
    names[i] = pilot.name
  end
  local last = table.remove(names) or ""
  return #names > 0 and table.concat(names, ", ") .. " and " .. last or last
end

---@param death DeathRecord
---@return string region "Harrow Reach" for "Harrow Reach, far end"
function record_text.region(death)
  return death.place:match("^[^,]*")
end

---@param death DeathRecord
---@return string
function record_text.describe_death(death)
  local cause = "Lost"
  if death.how == "shot" then
    cause = death.by == "" and "Shot down" or "Shot down by " .. death.by
  elseif death.how == "collision" then
    cause = death.by == "" and "Killed in a collision" or "Collided with " .. death.by
  end
  local time = ui.format_time(death.seconds)
  return ("%s at %s, %s into %s."):format(cause, record_text.region(death), time, death.mission)
end

return record_text
