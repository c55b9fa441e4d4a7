-- The wardroom talk and ending of a mod's campaign: the text in its campaign.json, plus lines that suit any story.
local record_text = require("picket.story.wingman_record_text")
local wardroom_talk = require("picket.story.wardroom_talk")

local mod_story = {}

---@param lines? StoryLine[]
---@param campaign Campaign
---@return EpiloguePassage[] passages the lines whose flags match and whose speakers are alive
local function active_lines(lines, campaign)
  local passages = {}
  for _, entry in ipairs(lines or {}) do
    local line = type(entry) == "string" and { text = entry } or entry --[[@as ConditionalLine]]
    local pilot = line.speaker and campaign:pilot(line.speaker)
    if (not line.flag or campaign.flags[line.flag]) and not campaign.flags[line.unless]
      and not (pilot and pilot.death) then
      passages[#passages + 1] = { text = line.text, speaker = line.speaker }
    end
  end
  return passages
end

---@param campaign Campaign
---@param plan CampaignDefinition
---@param name string
---@return string[]
function mod_story.talk(campaign, plan, name)
  local own, lines = wardroom_talk.LINES[name], {}
  local number, mission = campaign:next_mission()
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death and pilot.name == name then
      return { own.chair.lost }
    elseif pilot.death and pilot.death.number >= math.max(#campaign.won, 1) then
      lines[#lines + 1] = own.grief[pilot.name].lost
    end
  end
  local written = mission and plan.talk[mission] or not mission and plan.ending.talk or {}
  for _, passage in ipairs(active_lines(written[name], campaign)) do
    lines[#lines + 1] = passage.text
  end
  return lines[1] and lines or { own.any_evening[(number - 1) % #own.any_evening + 1] }
end

---@param living PilotState[]
---@param dead PilotState[]
---@return string
local function survivors_text(living, dead)
  if not dead[1] then
    return ("It is over. %s are all still with you."):format(record_text.join_names(living))
  elseif not living[1] then
    return ("It is over. %s did not see the end of it. You are the one who is left.")
      :format(record_text.join_names(dead))
  end
  return ("It is over. %s %s still with you. %s did not see the end of it."):format(record_text.join_names(living),
    living[2] and "are" or "is", record_text.join_names(dead))
end

---@param pilot PilotState
---@param death DeathRecord
---@param location string
---@return EpilogueScene
local function marker(pilot, death, location)
  local passages = { { text = pilot.name .. ". " .. record_text.describe_death(death) } }
  passages[2] = death.last_words and { text = "“" .. death.last_words .. "”" }
  return { set = "marker", music = "lament", pilot = pilot, location = location, passages = passages }
end

---@param campaign Campaign
---@param ending ModEnding
---@param location string
---@return EpilogueScene[]
function mod_story.ending(campaign, ending, location)
  local scenes, living, dead = {}, {}, {}
  for _, pilot in ipairs(campaign.pilots) do
    table.insert(pilot.death and dead or living, pilot)
    if pilot.death and pilot.death.number > 0 then
      table.insert(scenes, marker(pilot, pilot.death, location))
    end
  end
  local music = ending.music or scenes[1] and "lament" or "victory"
  table.insert(scenes, 1, { set = "formation", music = music, location = location,
    passages = active_lines(ending.lines, campaign) })
  table.insert(scenes, { set = "portraits", music = music, location = location,
    passages = { { text = survivors_text(living, dead) } } })
  return scenes
end

return mod_story
