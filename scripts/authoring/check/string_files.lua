-- Causeway's strings. A mod's file replaces the game's whole, so it must have every entry that the game's has.
local data = require("native.data")
local input = require("native.input")
local strings = require("lib.strings")
local texts = require("authoring.check.display_text")

local string_files = { FOLDER = "assets/strings" }

---@param entries any
---@return string[]
local function names_in(entries)
  local names = {}
  for name in pairs(type(entries) == "table" and entries or {}) do
    names[#names + 1] = tostring(name)
  end
  table.sort(names)
  return names
end

---By area. This must first be required while no mod is in effect.
---@type table<string, string[]>
local wanted = {}
for _, area in ipairs(data.list(string_files.FOLDER)) do
  wanted[area] = names_in(select(2, pcall(data.read, ("%s/%s.json"):format(string_files.FOLDER, area))))
end

---@param study FileCheck
---@param line integer
---@param name string
---@param entry any
local function check_entry(study, line, name, entry)
  local fits, problem = pcall(strings.ENTRY, entry, name)
  if not fits then
    return study:report(line, tostring(problem))
  end
  for _, language in ipairs(strings.LANGUAGES) do
    -- These may name keys that a mission may not, and have blanks for the game to fill.
    local shown = input.expand_keys(entry[language]):gsub("{[%l_]+}", "")
    texts.check(study, line, shown, { what = "the text" })
  end
end

---@param study FileCheck
---@param locate Locator
---@param path string
---@param area string
function string_files.check(study, locate, path, area)
  local entries = data.read(path)
  if type(entries) ~= "table" or entries[1] ~= nil then
    return study:report(1, "expected an object in { }")
  end
  for _, name in ipairs(names_in(entries)) do
    check_entry(study, locate(name), name, entries[name])
  end
  for _, name in ipairs(wanted[area] or {}) do
    if entries[name] == nil then
      study:report(1, ('"%s" is missing'):format(name))
    end
  end
end

return string_files
