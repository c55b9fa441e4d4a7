-- Checks the JSON files that hold text or name other files. Each check runs the game's loader first, and raises its
-- error. It then looks for what the loader accepts but the game would show wrongly, or never show.
local FileCheckContext = require("authoring.check.file_check_context")
local campaign_flags = require("authoring.check.campaign_flags")
local cast = require("picket.campaign.cast")
local data = require("native.data")
local definition = require("picket.campaign.definition")
local display_text = require("authoring.check.display_text")
local dossier_entries = require("picket.story.dossier_entries")
local files = require("native.check_files")
local input = require("native.input")
local lists = require("authoring.lists")
local references = require("authoring.check.file_references")
local strings = require("lib.strings")
local voices = require("picket.campaign.voices")
local work_budget = require("authoring.work_budget")

local data_files = {}

local MAX_SEARCH_BYTES = 80

---@class JsonCheckContext: FileCheckContext
---@field path string
---@field text string
---@field pilots CastPilot[] if the file is a campaign
---@field is_in_effect boolean the file is the campaign that has priority, so its missions can be read
local JsonCheckContext = setmetatable({}, FileCheckContext)
JsonCheckContext.__index = JsonCheckContext

---@param path string
---@return JsonCheckContext
function JsonCheckContext.open(path)
  local check = setmetatable(FileCheckContext.new(files.real_name(path)), JsonCheckContext) --[[@as JsonCheckContext]]
  check.path, check.text = path, data.text(path)
  return check
end

---@param text string
---@return integer line that this JSON string is on
function JsonCheckContext:line_of(text)
  work_budget.spend(#self.text // 16)
  local opening = '"' .. text:match('^[^"\\%c]*'):sub(1, MAX_SEARCH_BYTES)
  local at = self.text:find(opening .. '"', 1, true) or self.text:find(opening, 1, true)
  return select(2, self.text:sub(1, at or 0):gsub("\n", "")) + 1
end

---Checks every string in a JSON value, at any depth.
---@param value any
function JsonCheckContext:all_text(value)
  if type(value) == "string" and value:find("[{\128-\255]") then
    display_text.check(self, self:line_of(value), value, { what = "the text" })
  end
  for _, key in ipairs(lists.sorted_keys(value)) do
    self:all_text(value[key])
  end
end

---@param subfolder string of hulls/, or "" for ships
---@return fun(path: string, id: string)
function data_files.hull_in(subfolder)
  return function(path, id)
    local name, check = files.load("hull", path, id, subfolder), JsonCheckContext.open(path)
    local use = subfolder == "scenery" and { what = "the name" } or display_text.HULL_NAME
    display_text.check(check, check:line_of(name), name, use)
    local about = data.read(path).about
    if about then
      display_text.check(check, check:line_of(about), about, display_text.HULL_ABOUT)
    end
  end
end

---@param path string
---@param id string
function data_files.location(path, id)
  local name, places = files.load("location", path, id)
  local check = JsonCheckContext.open(path)
  check:all_text(name)
  for _, place in ipairs(places) do
    check:all_text((files.load("location", path, id .. "/" .. place)))
  end
end

---@param path string
function data_files.dossier_entry(path)
  local entry = dossier_entries.read_file(path)
  JsonCheckContext.open(path):all_text(entry)
end

---@param id string
---@return boolean
local function is_voice_used(id)
  local has_cast, own = pcall(cast.read)
  for _, pilots in ipairs({ has_cast and own.pilots or {}, cast.builtin().pilots }) do
    for _, pilot in ipairs(pilots) do
      if voices.id_of(pilot) == id then
        return true
      end
    end
  end
  for name in pairs(has_cast and own.speakers or {}) do
    if voices.id_of({ name = name }) == id then
      return true
    end
  end
  return id == voices.NEUTRAL or not has_cast
end

---@param path string
---@param id string
function data_files.voice(path, id)
  local voice, check = voices.read_file(path), JsonCheckContext.open(path)
  if not is_voice_used(id) then
    check:warn(1, "no pilot has this voice; name the file after her in lower case, or give her this \"voice\"")
  end
  voice.about = nil
  for _, topic in ipairs(lists.sorted_keys(voice)) do
    for number, line in ipairs(voice[topic]) do
      display_text.check(check, data.line(path, topic, number), (line:gsub("{name}", "")), { what = "the line" })
    end
  end
end

---@param campaign CampaignDefinition
function JsonCheckContext:acts(campaign)
  for number, act in ipairs(campaign.acts) do
    local previous = campaign.acts[number - 1]
    if act.first > #campaign.missions then
      self:error(data.line(self.path, "acts", number, "first"),
        ("this act starts at mission %d of %d, so it is never shown"):format(act.first, #campaign.missions))
    elseif previous and act.first <= previous.first and previous.first <= #campaign.missions then
      self:error(data.line(self.path, "acts", number, "first"),
        ("this act starts at mission %d, so the one before it, which starts at %d, is never shown")
        :format(act.first, previous.first))
    end
  end
end

---@param line StoryLine
---@param pilots CastPilot[]
---@return string?
local function story_line_problem(line, pilots)
  if type(line) == "string" then
    return nil
  elseif line.flag and line.flag == line.unless then
    return ("this line needs flag '%s' both set and not set, so it is never shown"):format(line.flag)
  end
  for _, pilot in ipairs(line.speaker and pilots or {}) do
    if line.speaker ~= pilot.name and line.speaker:lower() == pilot.name:lower() then
      return ("write '%s' as '%s', or she will say this line even after her death"):format(line.speaker, pilot.name)
    end
  end
end

---@param condition FlagCondition|StoryLine
---@param place? integer of the mission that it comes before, or nil for the ending
---@param keys (string|integer)[] that lead to it in the JSON
function JsonCheckContext:flags(condition, place, keys)
  for _, key in ipairs(self.is_in_effect and type(condition) == "table" and { "flag", "unless" } or {}) do
    if condition[key] then
      local read = { name = condition[key], line = data.line(self.path, table.unpack(keys)) }
      campaign_flags.check_read(self, read, place, {})
    end
  end
end

---@param lines? StoryLine[]
---@param place? integer as for `flags`
---@param ... string|integer the keys that lead to the lines in the JSON
function JsonCheckContext:story_lines(lines, place, ...)
  for number, line in ipairs(lines or {}) do
    local problem, keys = story_line_problem(line, self.pilots), { ... }
    keys[#keys + 1] = number
    if problem then
      self:error(data.line(self.path, table.unpack(keys)), problem)
    else
      self:flags(line, place, keys)
    end
  end
end

---@param path string
function data_files.campaign(path)
  local campaign, check = definition.read(path), JsonCheckContext.open(path)
  for _, id in ipairs(campaign.missions) do
    references.mission(check, check:line_of(id), id)
  end
  for _, act in ipairs(campaign.acts) do
    references.location(check, check:line_of(act.location), act.location)
    if act.hull then
      references.hull(check, check:line_of(act.hull), act.hull)
    end
  end
  check.pilots = campaign.cast.pilots
  check.is_in_effect = path == cast.FILE
  for place, entry in ipairs(campaign.entries) do
    check:flags(entry, place, { "missions", place })
  end
  check:acts(campaign)
  check:story_lines(campaign.ending.lines, nil, "ending", "lines")
  for _, pilot in ipairs(check.pilots) do
    check:story_lines((campaign.ending.talk or {})[pilot.name], nil, "ending", "talk", pilot.name)
    for place, mission in ipairs(campaign.missions) do
      check:story_lines((campaign.talk[mission] or {})[pilot.name], place, "talk", mission, pilot.name)
    end
  end
  check:all_text((data.read(path)))
end

---The entries in each of the game's own files of strings. This module must first be required with no mod in effect.
---@type table<string, string[]>
local required_strings = {}
for _, id in ipairs(data.list("assets/strings")) do
  required_strings[id] = lists.sorted_keys(select(2, pcall(data.read, "assets/strings/" .. id .. ".json")))
end

---@param name string
---@param entry any
function JsonCheckContext:translations(name, entry)
  local line, is_valid, problem = self:line_of(name), pcall(strings.ENTRY, entry, name)
  if not is_valid then
    return self:error(line, tostring(problem))
  end
  for _, language in ipairs(strings.LANGUAGES) do
    -- Unlike a mission's text, these can name Causeway's keys, and have placeholders that the game fills in.
    local shown = input.expand_keys(entry[language]):gsub("{[%l_]+}", "")
    display_text.check(self, line, shown, { what = "the text" })
  end
end

---A mod's file of Causeway's strings replaces the game's, so it needs every entry that the game's has.
---@param path string
---@param id string
function data_files.strings(path, id)
  local check, entries = JsonCheckContext.open(path), data.read(path)
  if type(entries) ~= "table" or entries[1] ~= nil then
    return check:error(1, "expected an object in { }")
  end
  for _, key in ipairs(lists.sorted_keys(entries)) do
    check:translations(tostring(key), entries[tostring(key)])
  end
  for _, name in ipairs(required_strings[id] or {}) do
    if entries[name] == nil then
      check:error(1, ('"%s" is missing'):format(name))
    end
  end
end

return data_files
