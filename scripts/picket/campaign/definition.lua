-- Reads missions/campaign.json: the missions in order, their acts, and a mod's wardroom talk and ending.
local data = require("native.data")
local index_of = require("lib.index_of")
local roster = require("picket.campaign.roster")
local schema = require("lib.schema")

---@class Act
---@field number integer
---@field first integer the number of its first mission
---@field title string
---@field text string
---@field location string
---@field hull? string

---@alias ConditionalLine { text: string, speaker?: string, flag?: string, unless?: string }
---@alias StoryLine string|ConditionalLine
---@alias WrittenTalk table<string, StoryLine[]> by pilot

---@class ModEnding
---@field title? string
---@field location? string
---@field music? string
---@field lines? StoryLine[]
---@field talk? WrittenTalk

---@class CampaignDefinition
---@field missions string[]
---@field mission_files string[] each mission's file name, without .lua
---@field acts Act[]
---@field talk table<string, WrittenTalk> by the id of the mission that it comes before
---@field ending ModEnding

local NUMERALS = { "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X" }
local MAX_MISSIONS = 999
local NAME, LINE_TEXT = schema.text_up_to(80), schema.text_up_to(500)

local MISSION_ID = schema.custom("the name of a file in missions/, without a folder or .lua", function(id)
  return type(id) == "string" and not id:find("[/\\]") and not id:find("%.lua$")
end)

---@param folder string
---@param extension string
---@return Schema
local function id_in(folder, extension)
  return function(id, field)
    schema.one_of(data.list(folder, extension))(id, field)
  end
end

---@param speaker? Schema
---@return Schema
local function story_lines(speaker)
  local fields = { text = LINE_TEXT, speaker = speaker, flag = schema.optional(NAME), unless = schema.optional(NAME) }
  local conditional = schema.record(fields)
  return schema.optional(schema.list(function(line, field)
    (type(line) == "table" and conditional or LINE_TEXT)(line, field)
  end))
end

local speakers = {}
for _, pilot in ipairs(roster) do
  speakers[pilot.name] = story_lines()
end
local TALK = schema.record(speakers)

local FILE = schema.record({
  missions = schema.list(MISSION_ID),
  talk = schema.optional(schema.map(TALK)),
  ending = schema.optional(schema.record({
    title = schema.optional(NAME),
    location = schema.optional(id_in("locations", ".json")),
    music = schema.optional(id_in("assets/music", ".tune")),
    lines = story_lines(schema.optional(NAME)),
    talk = schema.optional(TALK),
  })),
  acts = schema.optional(schema.list(schema.record({
    first = schema.integer(1),
    title = schema.text,
    text = schema.text,
    location = schema.text,
    hull = schema.optional(schema.text),
  }))),
})

local definition = {}

---Refuses a mission that is listed twice. A save records wins by id, so the second would be skipped.
---@param missions string[]
---@param path string
---@param name string
---@return string[] files
local function distinct_files(missions, path, name)
  local existing, numbers, files = data.list("missions", ".lua"), {}, {}
  for number, id in ipairs(missions) do
    local file = index_of(existing, id) and id or data.resolve_id("missions", id, ".lua")
    if numbers[file] then
      error(("%s:%d: mission '%s' is listed twice, as numbers %d and %d; to fly it again, copy its file to a new name")
        :format(name, data.line(path, "missions", number), file, numbers[file], number), 0)
    end
    files[number], numbers[file] = file, number
  end
  return files
end

---Reads the file again on every call. Raises an error if it is invalid.
---@param path? string missions/campaign.json by default
---@return CampaignDefinition
function definition.read(path)
  path = path or "missions/campaign.json"
  local contents, name = data.read(path)
  schema.check_file(contents, FILE, name)
  schema.check_file(contents.missions[1], schema.text, name .. ": missions[0]")
  if #contents.missions > MAX_MISSIONS then
    error(("%s:%d: a campaign can have at most %d missions"):format(name, data.line(path, "missions"), MAX_MISSIONS), 0)
  end
  contents.acts, contents.talk, contents.ending = contents.acts or {}, contents.talk or {}, contents.ending or {}
  contents.mission_files = distinct_files(contents.missions, path, name)
  for mission in pairs(contents.talk) do
    if not index_of(contents.missions, mission) then
      error(("%s:%d: talk.%s: this mission is not in \"missions\", so its talk is never heard")
        :format(name, data.line(path, "talk", mission), mission), 0)
    end
  end
  for number, act in ipairs(contents.acts) do
    act.number = number
  end
  return contents
end

---@param id string
---@return string mission a mission argument that cannot be taken for a number or a path
function definition.by_id(id)
  return "id:" .. id
end

---@param plan CampaignDefinition
---@param mission integer
---@return Act?
function definition.act_of(plan, mission)
  local found
  for _, act in ipairs(plan.acts) do
    found = act.first <= mission and act or found
  end
  return found
end

---@param act Act
---@return string
function definition.numeral(act)
  return NUMERALS[act.number] or tostring(act.number)
end

return definition
