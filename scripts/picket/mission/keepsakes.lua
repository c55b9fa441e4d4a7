-- What a mission hands on to later ones: dossier entries and flags.
local check = require("lib.check")
local situation = require("picket.situation")
local story = require("native.story")

local keepsakes = {}

local LONGEST_NAME = 80
local LONGEST_VALUE = 500

---@type table<string, boolean|number|string>
local flags = {}
---@type table<string, true>
local unlocked = {}

for name, packed in pairs((story.situation() or {}).flags or {}) do
  flags[name] = situation.unpack_flag(packed)
end

---@param entry string
function keepsakes.unlock(entry)
  if not unlocked[check.text(entry, "a dossier entry", LONGEST_NAME)] then
    unlocked[entry] = true
    story.keep(entry)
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
    flags[name] = value
    story.keep(name, situation.spell_flag(value), type(value))
  end
  return flags[name]
end

return keepsakes
