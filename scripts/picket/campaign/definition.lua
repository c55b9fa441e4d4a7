-- Reads missions/campaign.json: the cast, the missions in order, their acts, and a mod's wardroom talk and ending.
local cast = require("picket.campaign.cast")
local data = require("native.data")
local index_of = require("lib.index_of")
local json_file = require("lib.json_file")
local schema = require("lib.schema")

---@class Act
---@field number integer
---@field first integer its first mission's place in the list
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

---@alias FlagCondition { flag?: string, unless?: string }
---@alias MissionEntry { mission: string, flag?: string, unless?: string }

---@class CampaignDefinition
---@field cast Cast
---@field pilots? CastPilot[] only if the file declares its own
---@field entries MissionEntry[] every mission in order, with the condition on which it is flown
---@field missions string[] each entry's id
---@field mission_files string[] each mission's file name, without .lua
---@field ships ShipEntry[]
---@field acts Act[]
---@field talk table<string, WrittenTalk> by the id of the mission that it comes before
---@field ending ModEnding

local NUMERALS = { "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X" }
local MAX_MISSIONS = 999
local NAME, LINE_TEXT = schema.text_up_to(80), schema.text_up_to(500)

local MISSION_ID = schema.custom("the name of a file in missions/, without a folder or .lua", function(id)
  return type(id) == "string" and not id:find("[/\\]") and not id:find("%.lua$")
end)

---@param speaker? Schema
---@return Schema
local function story_lines(speaker)
  local fields = { text = LINE_TEXT, speaker = speaker, flag = schema.optional(NAME), unless = schema.optional(NAME) }
  local conditional = schema.record(fields)
  return schema.optional(schema.list(function(line, field)
    (type(line) == "table" and conditional or LINE_TEXT)(line, field)
  end))
end

local TALK = schema.map(story_lines())

local CONDITIONAL_MISSION = schema.record({ mission = MISSION_ID, flag = schema.optional(NAME),
  unless = schema.optional(NAME) })

---@type Schema
local function mission_entry(entry, field)
  (type(entry) == "table" and CONDITIONAL_MISSION or MISSION_ID)(entry, field)
  if entry.flag and entry.flag == entry.unless then
    schema.fail(field, ("this mission needs flag '%s' both set and not set, so it is never flown"):format(entry.flag))
  end
end

local FIELDS = {
  missions = function(entries, field)
    schema.list(mission_entry)(entries, field)
    schema.text(entries[1] and "", field .. "[0]")
  end,
  talk = schema.optional(schema.map(TALK)),
  ending = schema.optional(schema.record({
    title = schema.optional(NAME),
    location = schema.optional(schema.id_in("locations", ".json")),
    music = schema.optional(schema.id_in("assets/music", ".tune")),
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
}
for key, field in pairs(cast.FIELDS) do
  FIELDS[key] = field
end
local FILE = schema.record(FIELDS)

---A name that is nobody's would always be able to speak, even if it was meant for a pilot who is dead.
---@param declared Cast
---@param ships ShipEntry[]
local function check_speakers(declared, ships)
  local speaker = schema.custom("the name of a pilot or of one of the speakers", function(name)
    return declared.speakers[name] or cast.find(declared.pilots, name)
  end)
  for i, pilot in ipairs(declared.pilots) do
    for j, line in ipairs(pilot.funeral or {}) do
      speaker(line.speaker, ("pilots[%d].funeral[%d].speaker"):format(i - 1, j - 1))
    end
  end
  for i, ship in ipairs(ships) do
    for j, line in ipairs(ship.arrival or {}) do
      speaker(line.speaker, ("ships[%d].arrival[%d].speaker"):format(i - 1, j - 1))
    end
  end
end

---@param ships ShipEntry[]
---@param entries (string|MissionEntry)[]
local function check_ships(ships, entries)
  local is_mission, is_listed = {}, {}
  for _, entry in ipairs(entries) do
    is_mission[entry.mission or entry] = true
  end
  local mission = schema.custom('a mission as "missions" lists it', function(id)
    return is_mission[id]
  end)
  for i, ship in ipairs(ships) do
    local field = ("ships[%d]."):format(i - 1)
    schema.optional(mission)(ship.from, field .. "from")
    schema.optional(schema.list(mission))(ship.not_in, field .. "not_in")
    if is_listed[ship.hull] then
      schema.fail(field .. "hull", ("'%s' is listed twice"):format(ship.hull))
    elseif ship.arrival and not ship.from then
      schema.fail(field .. "arrival", 'it needs "from", the mission in whose briefing it is said')
    end
    is_listed[ship.hull] = true
  end
end

---@type Schema
local function whole_file(contents)
  FILE(contents)
  contents.cast, contents.ships = cast.from(contents), contents.ships or {}
  check_speakers(contents.cast, contents.ships)
  check_ships(contents.ships, contents.missions)
  local speakers = {}
  for _, pilot in ipairs(contents.cast.pilots) do
    speakers[pilot.name] = story_lines()
  end
  local talk = schema.record(speakers)
  schema.optional(schema.map(talk))(contents.talk, "talk")
  schema.optional(talk)((contents.ending or {}).talk, "ending.talk")
end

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
  path = path or cast.FILE
  local contents, name = json_file.read(path, whole_file)
  if #contents.missions > MAX_MISSIONS then
    error(("%s:%d: a campaign can have at most %d missions"):format(name, data.line(path, "missions"), MAX_MISSIONS), 0)
  end
  contents.acts, contents.talk, contents.ending = contents.acts or {}, contents.talk or {}, contents.ending or {}
  contents.entries = {}
  for number, entry in ipairs(contents.missions) do
    contents.entries[number] = type(entry) == "table" and entry or { mission = entry }
    contents.missions[number] = contents.entries[number].mission
  end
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

---Whether a mission is flown, or a line is shown. A flag that is false counts as not set.
---@param condition FlagCondition
---@param flags table<string, any>
---@return boolean
function definition.holds(condition, flags)
  return not (condition.flag and not flags[condition.flag] or flags[condition.unless])
end

---@param id string
---@return string mission a mission argument that cannot be taken for a number or a path
function definition.by_id(id)
  return "id:" .. id
end

---@param plan CampaignDefinition
---@param mission integer its place in the list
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
