-- Reads what a pilot says from assets/voices/. docs/modding/cast.md describes the files.
local data = require("native.data")
local index_of = require("lib.index_of")
local json_file = require("lib.json_file")
local schema = require("lib.schema")

---The lines that a pilot can say, by topic.
---@alias Voice table<string, string[]>

local voices = {}

local FOLDER, NEUTRAL = "assets/voices", "neutral"
local MAX_LINES = 100

---@param max_length integer
---@return Schema
local function lines_up_to(max_length)
  local line = schema.text_up_to(max_length)
  return schema.optional(function(lines, field)
    schema.list(line)(lines, field)
    if #lines < 1 or #lines > MAX_LINES then
      schema.fail(field, ("expected 1 to %d lines, found %d"):format(MAX_LINES, #lines))
    end
  end)
end

local CALLS, WARDROOM_LINES = lines_up_to(100), lines_up_to(500)
local WARDROOM_TOPICS = { "small_talk", "mourning", "empty_chair" }

---The game's neutral voice has every topic, so it also says which topics there are.
---@type Voice
local builtin = data.read_builtin(("%s/%s.json"):format(FOLDER, NEUTRAL))
local fields = {}
for topic in pairs(builtin) do
  fields[topic] = index_of(WARDROOM_TOPICS, topic) and WARDROOM_LINES or CALLS
end
fields.about = schema.optional(schema.text)
local FILE = schema.record(fields)

---Raises an error if the file is invalid.
---@param path string
---@return Voice
function voices.read_file(path)
  return (json_file.read(path, FILE))
end

voices.NEUTRAL = NEUTRAL

---@alias VoiceOwner { name: string, voice: string? }

---@param pilot VoiceOwner
---@return string id of the voice that she names, or else of the one with her name
function voices.id_of(pilot)
  return pilot.voice or pilot.name:lower()
end

---@param pilot VoiceOwner
---@return boolean
function voices.has_file(pilot)
  return index_of(data.list(FOLDER), voices.id_of(pilot)) ~= nil
end

---The pilot's voice. The neutral voice fills in any missing topic.
---@param pilot VoiceOwner
---@return Voice
function voices.of(pilot)
  local voice = voices.has_file(pilot) and voices.read_file(("%s/%s.json"):format(FOLDER, voices.id_of(pilot))) or {}
  local neutral
  return setmetatable(voice, { __index = function(_, topic)
    neutral = neutral or voices.read_file(("%s/%s.json"):format(FOLDER, NEUTRAL))
    return neutral[topic] or builtin[topic]
  end })
end

return voices
