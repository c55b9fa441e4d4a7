-- The wardroom talk and ending of a mod's campaign: the text in its campaign.json, plus lines that suit any story.
local cast = require("picket.campaign.cast")
local definition = require("picket.campaign.definition")
local index_of = require("lib.index_of")
local record_text = require("picket.story.wingman_record_text")
local voices = require("picket.campaign.voices")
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
    if definition.holds(line, campaign.flags) and not (pilot and pilot.death) then
      passages[#passages + 1] = { text = line.text, speaker = line.speaker }
    end
  end
  return passages
end

---@param lines string[]
---@param turn integer
---@param name string in place of {name}
---@return string
local function in_turn(lines, turn, name)
  return (lines[(turn - 1) % #lines + 1]:gsub("{name}", name))
end

---@param campaign Campaign
---@param plan CampaignDefinition
---@param name string
---@return string[]
function mod_story.talk(campaign, plan, name)
  local speaker, lines = cast.find(plan.cast.pilots, name), {}
  local voice, story = voices.of(speaker), plan.pilots == nil and wardroom_talk.LINES[name]
  local number, mission = campaign:next_mission()
  -- Pilots who share a voice start at different lines.
  local turn = number + (story and 0 or index_of(plan.cast.pilots, speaker) - 1)
  for i, pilot in ipairs(campaign.pilots) do
    if pilot.death and pilot.name == name then
      return { story and story.chair.lost or in_turn(voice.empty_chair, turn, name) }
    elseif pilot.death and pilot.death.number >= math.max(#campaign.won, 1) then
      lines[#lines + 1] = story and story.grief[pilot.name].lost or in_turn(voice.mourning, turn + i, pilot.name)
    end
  end
  local written = mission and plan.talk[mission] or not mission and plan.ending.talk or {}
  for _, passage in ipairs(active_lines(written[name], campaign)) do
    lines[#lines + 1] = passage.text
  end
  return lines[1] and lines or { in_turn(voice.small_talk, turn, name) }
end

---@param living PilotState[]
---@param dead PilotState[]
---@return string
local function survivors_text(living, dead)
  if not dead[1] then
    return ("It is over. %s %s still with you."):format(record_text.join_names(living),
      living[3] and "are all" or living[2] and "are both" or "is")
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
