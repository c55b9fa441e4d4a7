-- Save slots for Picket's campaign and each mod's. Each slot is a file in the player's folder.
local Store = require("lib.store")
local lazy = require("lib.lazy")
local notices = require("lib.notices")
local roster = require("picket.campaign.roster")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local storage = require("native.storage")

local Campaign = lazy.module("picket.campaign.state") ---@module "picket.campaign.state"

local saves = {}

saves.SLOTS = 3

local VERSION = 1

local COUNT = schema.integer(0)
local OPTIONAL_TEXT = schema.optional(schema.text)

local FLAG = schema.custom('true, false, text or { "number": "1.5" }', function(value)
  return type(value) == "boolean" or type(value) == "string"
    or type(value) == "table" and type(value.number) == "string" and tonumber(value.number)
end)

local PILOT = schema.record({
  name = schema.text,
  skill = schema.integer(0, 100),
  sorties = COUNT,
  kills = COUNT,
  said = schema.list(schema.text),
  returned = schema.optional(schema.boolean),
  death = schema.optional(schema.record({
    mission = schema.text,
    number = COUNT,
    place = schema.text,
    seconds = COUNT,
    by = schema.text,
    how = schema.one_of({ "shot", "collision", "unknown" }),
    last_words = OPTIONAL_TEXT,
  })),
})

---@type Schema
local function whole_roster(pilots, field)
  schema.list(PILOT)(pilots, field)
  schema.custom(#roster .. " pilots", function()
    return #pilots == #roster
  end)(pilots, field)
  for i, entry in ipairs(roster) do
    schema.one_of({ entry.name })(pilots[i].name, ("%s[%d].name"):format(field, i - 1))
  end
end

local MOD = schema.record({
  id = schema.text,
  name = schema.text,
  declared = schema.optional(schema.record({ title = OPTIONAL_TEXT, author = OPTIONAL_TEXT })),
  files = schema.map(schema.text),
})

local FILE = schema.record({
  mods = schema.optional(schema.list(MOD)),
  pilots = whole_roster,
  flags = schema.map(FLAG),
  dossier = schema.map(schema.boolean),
  won = schema.list(schema.text),
  acts_seen = COUNT,
  ending_seen = schema.optional(schema.boolean),
  sorties = COUNT,
  kills = COUNT,
  seconds = COUNT,
})

---@class SaveSlot
---@field number integer
---@field owner? string the id of the mod that the campaign belongs to
---@field campaign? Campaign
---@field problem? string why its file cannot be opened
---@field newer? boolean the file is from a newer release
---@field store Store

---@type table<string, SaveSlot> by file name
local slots = {}

---Reads the slot's file again, unless the slot has unsaved progress.
---@param number integer
---@param owner? string a mod's id
---@return SaveSlot
function saves.open(number, owner)
  local name = (owner and "mod-" .. owner .. "-" or "") .. "campaign-" .. number
  if not (slots[name] and save_retry_queue.has(slots[name].store)) then
    local store = Store.new(name, VERSION, FILE)
    local stored, problem = store:read()
    slots[name] = { number = number, owner = owner, store = store, campaign = stored and Campaign.from(stored),
      problem = problem, newer = store.newer }
  end
  return slots[name]
end

---@param except string a mod's id
---@return SaveSlot[] slots every used slot of Picket's and of other mods, loaded or not
function saves.of_others(except)
  local found = {}
  for _, name in ipairs(storage.list()) do
    local owner, number = name:match("^mod%-(.+)%-campaign%-%d$"), name:match("campaign%-(%d)$")
    local is_other = name == "campaign-" .. tostring(number) or owner and owner ~= except and utf8.len(owner)
    local slot = is_other and saves.open(assert(math.tointeger(number)), owner)
    found[#found + 1] = slot and slot.campaign and slot or nil
  end
  return found
end

---@param owner? string
---@return SaveSlot?
function saves.first_empty(owner)
  for number = 1, saves.SLOTS do
    local slot = saves.open(number, owner)
    if not slot.campaign and not slot.problem then
      return slot
    end
  end
end

---Saves the campaign in `empty`, and makes `slot` refer to that file. The old file is not changed.
---@param slot SaveSlot
---@param empty SaveSlot
---@return string? path, string? problem
function saves.copy_to(slot, empty)
  local written, problem = empty.store:write(assert(slot.campaign))
  if not written then
    return nil, problem
  end
  save_retry_queue.forget(slot.store)
  slots[slot.store.name], slots[empty.store.name] = nil, slot
  slot.number, slot.store = empty.number, empty.store
  return slot.store:path()
end

---On failure, shows a warning and keeps retrying.
---@param slot SaveSlot
function saves.write(slot)
  ---@type RetryableSave
  local request = {
    store = slot.store,
    label = function()
      return "campaign " .. slot.number
    end,
    contents = function()
      return slot.campaign
    end,
    save_copy = function()
      local empty = saves.first_empty(slot.owner)
      if empty then
        return saves.copy_to(slot, empty)
      end
      return slot.store:write_backup(assert(slot.campaign))
    end,
  }
  local problem = save_retry_queue.write(request)
  if problem then
    local advice = request.is_blocked and "You can save a copy when you quit." or "Picket will keep trying."
    notices.warn("NOT SAVED: " .. problem:gsub("%.$", "") .. ". " .. advice, slot.store.name)
  end
end

---@return boolean
function saves.any_unsaved()
  for _, slot in pairs(slots) do
    if save_retry_queue.has(slot.store) then
      return true
    end
  end
  return false
end

return saves
