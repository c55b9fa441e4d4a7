-- In Picket's campaign, what a pilot says when the player sits down by her, or what is left at her place.
local evenings = require("picket.evenings")

local LAST_EVENING = 13
local EVENING_AFTER_THE_RETURN = 8

---@param mourning Mourning
---@param dead PilotState
---@param evening integer
---@return string
local function mourning_line(mourning, dead, evening)
  return evening == LAST_EVENING and mourning.released or dead.returned and mourning.returned or mourning.lost
end

---She has only so much to say about it, so it is said when it is new, and now and then after.
---@param death Death
---@param evening integer
---@return boolean
local function mentions_death(death, evening)
  return evening <= death.number + 1 or evening == EVENING_AFTER_THE_RETURN or evening == LAST_EVENING
    or (evening - death.number) % 4 == 0
end

---@param campaign Campaign
---@param next_mission integer 13 once the campaign is finished
---@param name string
---@return string[]
return function(campaign, next_mission, name)
  local own_lines, evening = evenings[name], math.max(1, math.min(LAST_EVENING, next_mission))
  local lines, griefs = {}, {}
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death and pilot.name == name then
      return { mourning_line(own_lines.chair, pilot, evening) }
    elseif pilot.death then
      griefs[#griefs + 1] = mourning_line(own_lines.grief[pilot.name], pilot, evening)
      lines[#lines + 1] = mentions_death(pilot.death, evening) and griefs[#griefs] or nil
    end
  end
  if #griefs == #campaign.pilots - 1 then
    -- The last one left speaks of a different friend each evening.
    lines = { evening == LAST_EVENING and own_lines.alone.after or own_lines.alone.during, griefs[evening % #griefs + 1] }
  end
  for _, line in ipairs(own_lines.evenings[evening]) do
    lines[#lines + 1] = type(line) == "string" and line or campaign.flags[line.flag] and line.set or line.unset
  end
  return lines
end
