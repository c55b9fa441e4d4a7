-- Chooses what a pilot says in the wardroom during Picket's campaign. An evening is the visit before a mission.
local wardroom_talk = {}

local LAST_EVENING = 13
local EVENING_AFTER_THE_RETURN = 8 -- the first after the revenants appear

---A line, or one of two lines chosen by a campaign flag.
---@alias WardroomLine string|{ flag: string, set: string, unset: string }

---Lines about a dead pilot: at first, once she has appeared as a revenant, and after the last mission.
---@alias Mourning { lost: string, returned: string, released: string }

---@class WardroomLines
---@field evenings WardroomLine[][] by evening. They name no other pilot, since any may be dead
---@field grief table<string, Mourning> about each of the other pilots
---@field alone { during: string, after: string } when she is the only survivor
---@field chair Mourning narration, for when she is dead

---@type table<string, WardroomLines>
wardroom_talk.LINES = {
  Vane = require("picket.story.wardroom_lines.vane"),
  Ash = require("picket.story.wardroom_lines.ash"),
  Koto = require("picket.story.wardroom_lines.koto"),
  Bril = require("picket.story.wardroom_lines.bril"),
}

---@param mourning Mourning
---@param dead PilotState
---@param evening integer
---@return string
local function mourning_line(mourning, dead, evening)
  return evening == LAST_EVENING and mourning.released or dead.returned and mourning.returned or mourning.lost
end

---There are few lines about each death, so a pilot mentions it when it is recent and then only occasionally.
---@param death DeathRecord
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
function wardroom_talk.lines(campaign, next_mission, name)
  local own, evening = wardroom_talk.LINES[name], math.max(1, math.min(LAST_EVENING, next_mission))
  local lines, griefs = {}, {}
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death and pilot.name == name then
      return { mourning_line(own.chair, pilot, evening) }
    elseif pilot.death then
      griefs[#griefs + 1] = mourning_line(own.grief[pilot.name], pilot, evening)
      lines[#lines + 1] = mentions_death(pilot.death, evening) and griefs[#griefs] or nil
    end
  end
  if #griefs == #campaign.pilots - 1 then
    -- The only survivor mentions a different friend each evening.
    lines = { evening == LAST_EVENING and own.alone.after or own.alone.during, griefs[evening % #griefs + 1] }
  end
  for _, line in ipairs(own.evenings[evening]) do
    lines[#lines + 1] = type(line) == "string" and line or campaign.flags[line.flag] and line.set or line.unset
  end
  return lines
end

return wardroom_talk
