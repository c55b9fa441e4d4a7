-- Save slots for Picket's campaign and each mod's. Each slot is a file in the player's folder.
local Store = require("lib.store")
local career = require("picket.campaign.career")
local cast = require("picket.campaign.cast")
local lazy = require("lib.lazy")
local notices = require("lib.notices")
local options = require("lib.options")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local storage = require("native.storage")

local Campaign = lazy.module("picket.campaign.state") ---@module "picket.campaign.state"

local saves = {}

saves.SLOTS = 3

local VERSION = 2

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
    hull = OPTIONAL_TEXT,
    killer = schema.optional(schema.one_of({ "player", "revenant" })),
    how = schema.one_of({ "shot", "collision", "unknown" }),
    last_words = OPTIONAL_TEXT,
    film = OPTIONAL_TEXT,
    is_funeral_owed = schema.optional(schema.boolean),
  })),
})

---A mod's cast can change with the mod. Picket's cannot, so a save of Picket's with other pilots is damaged.
---@type Schema
local function builtin_cast(pilots, field)
  local roster = cast.builtin().pilots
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

local SUSPENDED = schema.record({
  mission = schema.text,
  film = schema.text,
  seconds = COUNT,
  before_loss = schema.optional(schema.record({
    sorties = COUNT,
    kills = COUNT,
    seconds = COUNT,
    pilots = schema.map(schema.record({ sorties = COUNT, kills = COUNT, skill = schema.integer(0, 100) })),
  })),
})

---@param pilots Schema
---@return Schema
local function file_with(pilots)
  return schema.record({
    mods = schema.optional(schema.list(MOD)),
    career = career.SCHEMA,
    pilots = pilots,
    flags = schema.map(FLAG),
    dossier = schema.map(schema.boolean),
    won = schema.list(schema.text),
    acts_seen = COUNT,
    ending_seen = schema.optional(schema.boolean),
    sorties = COUNT,
    kills = COUNT,
    seconds = COUNT,
    loadout = schema.optional(schema.record({ ship = schema.text, store = OPTIONAL_TEXT })),
    suspended = schema.optional(SUSPENDED),
  })
end

saves.WITH_ANY_CAST = file_with(cast.list_of(PILOT, 1))

---@type Migrations
local MIGRATIONS = {
  -- A career's rank and medals are worked out from the wins, so it starts empty. Only a revenant can shoot a wingman
  -- under a pilot's name.
  function(old)
    local pilots = pcall(schema.list(PILOT), old.pilots) and old.pilots or {} -- the schema reports any damage
    local stand_ins = cast.builtin().revenants.stand_ins
    for _, pilot in ipairs(pilots) do
      local death = pilot.death
      if death and death.how == "shot" and (cast.find(pilots, death.by) or cast.find(stand_ins, death.by)) then
        death.killer = "revenant"
      end
    end
    old.career = career.new()
    return old
  end,
}

---@class SaveSlot
---@field number integer
---@field owner? string the id of the mod that the campaign belongs to
---@field campaign? Campaign
---@field problem? string why its file cannot be opened
---@field newer? boolean the file is from a newer release
---@field store Store

---@type table<string, SaveSlot> by file name
local slots = {}

---@param name string
---@return Store
function saves.store(name)
  return Store.new(name, VERSION, name:find("^mod%-") and saves.WITH_ANY_CAST or file_with(builtin_cast), MIGRATIONS)
end

---@param name string of a file, without ".json"
---@return integer? number, string? owner nothing unless it is a slot's file
function saves.parse_name(name)
  local owner, number = name:match("^mod%-(.+)%-campaign%-(%d)$")
  number = math.tointeger(number or name:match("^campaign%-(%d)$"))
  if number and number >= 1 and number <= saves.SLOTS and utf8.len(name) then
    return number, owner
  end
end

---Reads the slot's file again, unless the slot has unsaved progress.
---@param number integer
---@param owner? string a mod's id
---@return SaveSlot
function saves.open(number, owner)
  local name = (owner and "mod-" .. owner .. "-" or "") .. "campaign-" .. number
  if not (slots[name] and save_retry_queue.has(slots[name].store)) then
    local store = saves.store(name)
    local stored, problem = store:read()
    slots[name] = { number = number, owner = owner, store = store, campaign = stored and Campaign.from(stored),
      problem = problem, newer = store.newer }
  end
  return slots[name]
end

---Takes up what another copy of the game, or an import, has saved in the slot. Unsaved progress is never replaced.
---@param slot SaveSlot
function saves.catch_up(slot)
  if save_retry_queue.has(slot.store) or not slot.store:has_changed() then
    return
  end
  local store = saves.store(slot.store.name)
  local stored = store:read()
  if stored then
    slot.store, slot.campaign = store, Campaign.from(stored)
  end
end

---@param except string a mod's id
---@return SaveSlot[] slots every used slot of Picket's and of other mods, loaded or not
function saves.of_others(except)
  local found = {}
  for _, name in ipairs(storage.list()) do
    local number, owner = saves.parse_name(name)
    local slot = number and owner ~= except and saves.open(number, owner)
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
---@param empty { number: integer, store: Store }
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

---Keeps both the campaign and the file that is in its way. It does not ask, because a page can close at any moment.
---@param slot SaveSlot
---@return boolean is_saved
local function save_elsewhere(slot)
  local number, empty = slot.number, saves.first_empty(slot.owner)
  if not saves.copy_to(slot, empty or { number = number, store = slot.store:new_backup() }) then
    return false
  end
  local place = empty and ("now saves in slot %d."):format(slot.number)
    or ("now saves as %s, which you can import under Options, Saves."):format(slot.store.name)
  notices.warn(("Something else has changed slot %d. Both are kept: this campaign %s"):format(number, place))
  if not slot.owner then
    options.set("last_slot", slot.number)
  end
  return true
end

---On failure, shows a warning and keeps retrying.
---@param slot SaveSlot
---@return string? problem
function saves.write(slot)
  slots[slot.store.name] = slot
  ---@type RetryableSave
  local request = {
    store = slot.store,
    is_progress = true,
    label = function()
      return "campaign " .. slot.number
    end,
    contents = function()
      return slot.campaign
    end,
    save_elsewhere = function()
      return save_elsewhere(slot)
    end,
  }
  local problem = save_retry_queue.write(request)
  if problem then
    notices.warn("NOT SAVED: " .. problem:gsub("%.$", "") .. ". Picket will keep trying.", slot.store.name)
  end
  return problem
end

return saves
