-- What a mission hands on to later ones: dossier entries and flags.
local check = require("lib.argcheck")
local situation = require("picket.campaign.situation")
local story = require("native.story")

local keepsakes = {}

local LONGEST_NAME = 80
local LONGEST_VALUE = 500
-- However many missions a campaign has, its save then stays small enough to read.
local MAX_FLAGS, MAX_NEW_FLAGS, MAX_ENTRIES = 2000, 200, 50

---@type table<string, boolean|number|string>
local flags = {}
---@type table<string, true>
local unlocked = {}
local old_flags, new_flags, entries = 0, 0, 0

for name, packed in pairs((story.situation() or {}).flags or {}) do
  flags[name], old_flags = situation.unpack_flag(packed), old_flags + 1
end

---@param entry string
function keepsakes.unlock(entry)
  if not unlocked[check.text(entry, "a dossier entry", LONGEST_NAME)] then
    if entries == MAX_ENTRIES then
      check.fail("a flight can unlock no more than %d dossier entries", MAX_ENTRIES)
    end
    unlocked[entry], entries = true, entries + 1
    story.keep(entry)
  end
end

---@param change integer in the number of flags that have a value
local function check_room_for(change)
  if change > 0 and (new_flags >= MAX_NEW_FLAGS or old_flags + new_flags >= MAX_FLAGS) then
    check.fail("a flight can add no more than %d flags, and a campaign can hold %d", MAX_NEW_FLAGS, MAX_FLAGS)
  end
end

---Sets the flag if a value is given, even nil.
---@param name string
---@param ... boolean|number|string|nil
---@return boolean|number|string|nil value
function keepsakes.flag(name, ...)
  check.text(name, "a flag's name", LONGEST_NAME)
  if select("#", ...) > 0 then
    local value = ...
    if type(value) == "string" then
      check.text(value, "a flag's value", LONGEST_VALUE)
    else
      check.that(value, value == nil or type(value) == "boolean" or type(value) == "number" and value - value == 0,
        "a flag's value", "true, false, a finite number, text or nil")
    end
    local change = (value == nil and 0 or 1) - (flags[name] == nil and 0 or 1)
    check_room_for(change)
    story.keep(name, situation.flag_to_text(value), type(value))
    flags[name], new_flags = value, new_flags + change
  end
  return flags[name]
end

return keepsakes
