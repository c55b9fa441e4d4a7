-- Reads assets/dossier/. docs/modding/dossier.md describes the files.
local data = require("native.data")
local draw = require("native.draw")
local index_of = require("lib.index_of")
local schema = require("lib.schema")

local entries = {}

local FOLDER = "assets/dossier"
local GROUPS = { "ridge", "contacts", "war", "papers" }
local GROUP_NAMES = { ridge = "THE RIDGE", contacts = "CONTACTS", war = "THE WAR", papers = "PAPERS" }
local TITLE_WIDTH, MAX_NOTE_ROWS = 124, 5
local DEFAULT_ORDER = 1000 -- also the maximum

entries.NOTE_WIDTH = 116

---@class DossierEntry
---@field id string
---@field found boolean
---@field title string
---@field group string
---@field order? integer
---@field always_open? boolean
---@field hull? string
---@field sky? { location: string, pitch?: integer, yaw?: integer }
---@field form? "paper"|"notice"
---@field note? string
---@field text string[]
---@field advice? string

---@alias DossierGroup { name: string, found: integer, [integer]: DossierEntry }

---The id may start with a subfolder.
---@param folder string
---@return Schema
local function id_in(folder)
  return schema.custom("the name of a file in " .. folder .. "/, without its .json", function(id)
    local subfolder, name = tostring(id):match("^([%w_]+)/(.*)$")
    return index_of(data.list(subfolder and folder .. "/" .. subfolder or folder), name or id)
  end)
end

---@param width integer
---@param max_rows integer
---@return Schema
local function text_within(width, max_rows)
  local rows = max_rows == 1 and "one row" or max_rows .. " rows"
  return schema.custom(("text that fits %s of %d pixels"):format(rows, width), function(text)
    return type(text) == "string" and text ~= "" and #draw.wrap(text, width) <= max_rows
  end)
end

local ENTRY = schema.record({
  title = text_within(TITLE_WIDTH, 1),
  group = schema.one_of(GROUPS),
  order = schema.optional(schema.integer(0, DEFAULT_ORDER)),
  always_open = schema.optional(schema.boolean),
  hull = schema.optional(id_in("hulls")),
  sky = schema.optional(schema.record({
    location = id_in("locations"),
    pitch = schema.optional(schema.integer(-90, 90)),
    yaw = schema.optional(schema.integer(-180, 180)),
  })),
  form = schema.optional(schema.one_of({ "paper", "notice" })),
  note = schema.optional(text_within(entries.NOTE_WIDTH, MAX_NOTE_ROWS)),
  text = schema.list(schema.text),
  advice = schema.optional(schema.text),
})

---@param a DossierEntry
---@param b DossierEntry
---@return boolean
local function comes_before(a, b)
  local first, second = a.order or DEFAULT_ORDER, b.order or DEFAULT_ORDER
  return first < second or first == second and a.id < b.id
end

---Raises an error that names the file and the field if the file is invalid.
---@param path string
---@return DossierEntry
function entries.read_file(path)
  local entry, file = data.read(path)
  schema.check_file(entry, ENTRY, file)
  return entry
end

---@param unlocked table<string, true>
---@return DossierGroup[]
function entries.read(unlocked)
  local groups, by_id = {}, {}
  for i, id in ipairs(GROUPS) do
    groups[i] = { name = GROUP_NAMES[id], found = 0 }
    by_id[id] = groups[i]
  end
  for _, id in ipairs(data.list(FOLDER)) do
    local entry = entries.read_file(FOLDER .. "/" .. id .. ".json")
    entry.id, entry.found = id, entry.always_open or unlocked[id] or false
    local group = by_id[entry.group]
    group[#group + 1], group.found = entry, group.found + (entry.found and 1 or 0)
  end
  for _, group in ipairs(groups) do
    table.sort(group, comes_before)
  end
  return groups
end

return entries
