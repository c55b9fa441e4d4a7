-- Checks a file of Causeway's strings. A mod's file replaces the game's, so it needs every entry that the game's has.
local data = require("native.data")
local display_text = require("authoring.check.display_text")
local input = require("native.input")
local strings = require("lib.strings")

local string_files = { FOLDER = "assets/strings" }

---@param entries any
---@return string[]
local function sorted_keys(entries)
  local names = {}
  for name in pairs(type(entries) == "table" and entries or {}) do
    names[#names + 1] = tostring(name)
  end
  table.sort(names)
  return names
end

---By file. This module must first be required with no mod in effect.
---@type table<string, string[]>
local required_keys = {}
for _, area in ipairs(data.list(string_files.FOLDER)) do
  required_keys[area] = sorted_keys(select(2, pcall(data.read, ("%s/%s.json"):format(string_files.FOLDER, area))))
end

---@param check FileCheck
---@param line integer
---@param name string
---@param entry any
local function check_entry(check, line, name, entry)
  local is_valid, problem = pcall(strings.ENTRY, entry, name)
  if not is_valid then
    return check:report(line, tostring(problem))
  end
  for _, language in ipairs(strings.LANGUAGES) do
    -- Unlike a mission's text, these can name Causeway's keys, and have placeholders that the game fills in.
    local shown = input.expand_keys(entry[language]):gsub("{[%l_]+}", "")
    display_text.check(check, line, shown, { what = "the text" })
  end
end

---@param check FileCheck
---@param line_of LineFinder
---@param path string
---@param area string
function string_files.check(check, line_of, path, area)
  local entries = data.read(path)
  if type(entries) ~= "table" or entries[1] ~= nil then
    return check:report(1, "expected an object in { }")
  end
  for _, name in ipairs(sorted_keys(entries)) do
    check_entry(check, line_of(name), name, entries[name])
  end
  for _, name in ipairs(required_keys[area] or {}) do
    if entries[name] == nil then
      check:report(1, ('"%s" is missing'):format(name))
    end
  end
end

return string_files
