-- Text in the player's language. A key is "AREA.NAME", which is NAME in assets/strings/AREA.json.
local data = require("native.data")
local input = require("native.input")
local schema = require("lib.schema")

local strings = {}

strings.LANGUAGES = { "en", "ja", "ur" }
strings.ENTRY = schema.record({ en = schema.text, ja = schema.text, ur = schema.text })
strings.language = "en"

-- Mods cannot replace this file, so the error screen always has its text.
local SHARED_FILE = "scripts/lib/strings.json"
local AREA = schema.map(strings.ENTRY)

---@type table<string, { file: string, entries: table<string, table<string, string>> }>
local areas = {}

---Returns the text with {key:ACTION} and {NAME} unexpanded, as `ui.hint_bar` needs it.
---@param key string
---@return string
function strings.raw(key)
  local name, entry = key:match("^(.-)%.(.*)$")
  if not areas[name] then
    local entries, file = data.read(name == "shared" and SHARED_FILE or "assets/strings/" .. name .. ".json")
    schema.check_file(entries, AREA, file)
    areas[name] = { file = file, entries = entries }
  end
  local area = areas[name]
  return (area.entries[entry] or error(area.file .. ": " .. entry .. ": missing", 0))[strings.language]
end

---@param key string
---@param values? table<string, string|number|nil> for each {NAME}; inserted last, so never expanded
---@return string
function strings.get(key, values)
  return (input.expand_keys(strings.raw(key)):gsub("{([%l_]+)}", values or {}))
end

function strings.clear_cache()
  areas = {}
end

return strings
