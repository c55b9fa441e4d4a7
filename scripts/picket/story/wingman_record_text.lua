-- Text about a pilot's service: her status, her totals and how she died.
local data = require("native.data")
local index_of = require("lib.index_of")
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

---@param seconds integer
---@return string
function record_text.time_flown(seconds)
  local minutes = seconds // 60
  return minutes < 60 and minutes .. " min flown" or ("%d h %02d flown"):format(minutes // 60, minutes % 60)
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

---Names the killer as a sentence would: "a raider" for "Raider 9", and "the gunboat" for "Gunboat".
---@param death DeathRecord
---@return string
local function killer_name(death)
  local stem, number = death.by:match("^(.+) (%d+)$")
  local id = (stem or death.by):lower():gsub(" ", "_")
  local hull = number and death.hull or index_of(data.list("hulls", ".json"), id) and id
  if death.killer == "player" then
    return "your ship"
  elseif hull and (death.hull or hull) == hull then
    return (not number and "the " or hull:find("^[aeiou]") and "an " or "a ") .. hull:gsub("_", " ")
  elseif death.killer == "revenant" then
    return death.by .. "'s revenant"
  end
  return not death.hull and id:find("turret$") and "a turret" or death.by -- its ship was not recorded
end

---@param death DeathRecord
---@return string
function record_text.describe_death(death)
  local cause = "Lost"
  if death.how == "shot" then
    cause = death.by == "" and "Shot down" or "Shot down by " .. killer_name(death)
  elseif death.how == "collision" then
    cause = death.by == "" and "Killed in a collision" or "Collided with " .. killer_name(death)
  end
  local time = ui.format_time(death.seconds)
  return ("%s at %s, %s into %s."):format(cause, record_text.region(death), time, death.mission)
end

return record_text
