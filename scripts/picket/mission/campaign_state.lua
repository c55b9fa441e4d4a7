-- What a mission passes on to later flights: flags, dossier entries and checkpoints.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local situation = require("picket.campaign.mission_start_situation")
local story = require("native.story")

local MAX_NAME_BYTES, MAX_VALUE_BYTES, MAX_CHECKPOINT_BYTES = 80, 500, 40
-- These keep a save small enough to load, however many missions the campaign has.
local MAX_FLAGS, MAX_NEW_FLAGS, MAX_UNLOCKS = 2000, 200, 50

---@type table<string, boolean|number|string>
local flags = {}
---@type table<string, true>
local unlocked = {}
local old_flag_count, new_flag_count, unlock_count = 0, 0, 0

for name, packed in pairs((story.situation() or {}).flags or {}) do
  flags[name], old_flag_count = situation.unpack_flag(packed), old_flag_count + 1
end

---The name of a file in `assets/dossier/`.
---@alias DossierEntryId string

---Unlocks an entry in the [dossier](dossier.md). The campaign keeps it if the mission is won.
---@param entry DossierEntryId
function api.unlock(entry)
  if not unlocked[check.text(entry, "a dossier entry", MAX_NAME_BYTES)] then
    if unlock_count == MAX_UNLOCKS then
      check.fail("a flight can unlock no more than %d dossier entries", MAX_UNLOCKS)
    end
    unlocked[entry], unlock_count = true, unlock_count + 1
    story.report_progress(entry)
  end
end

---@param name string
---@param value any
local function set_flag(name, value)
  if type(value) == "string" then
    check.text(value, "a flag's value", MAX_VALUE_BYTES)
  else
    check.that(value, value == nil or type(value) == "boolean" or type(value) == "number" and value - value == 0,
      "a flag's value", "true, false, a finite number, text or nil")
  end
  local added = (value == nil and 0 or 1) - (flags[name] == nil and 0 or 1)
  if added > 0 and (new_flag_count >= MAX_NEW_FLAGS or old_flag_count + new_flag_count >= MAX_FLAGS) then
    check.fail("a flight can add no more than %d flags, and a campaign can hold %d", MAX_NEW_FLAGS, MAX_FLAGS)
  end
  story.report_progress(name, situation.flag_to_text(value), type(value))
  flags[name], new_flag_count = value, new_flag_count + added
end

---`flag(name)` reads a flag, and `flag(name, value)` sets it to a boolean, a number, text or nil. The campaign keeps it
---if the mission is won. A flag that no mission has set is nil, as all are in the simulator. Flags can also be read at
---the top of the file, for example to change the briefing.
---@param name string
---@param ... boolean|number|string|nil
---@return any
function api.flag(name, ...)
  check.text(name, "a flag's name", MAX_NAME_BYTES)
  if select("#", ...) > 0 then
    set_flag(name, (...))
  end
  return flags[name]
end

---Makes this tick a [checkpoint](#checkpoints). After a loss, the player can go back to it, and sees its name.
---@param name string
function api.checkpoint(name)
  local what = "a checkpoint's name"
  check.that(name, check.text(name, what, MAX_CHECKPOINT_BYTES) ~= "", what, "some text")
  story.checkpoint(name)
end

return true
