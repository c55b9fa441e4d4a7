-- Choosing a save slot for Picket's campaign or a mod's, then continuing, starting or importing a campaign.
local Campaign = require("picket.campaign.state")
local callback = require("lib.callback_with_args")
local callsign_screen = require("picket.screens.callsign")
local campaign_flow = require("picket.flows.campaign")
local compatibility = require("picket.campaign.mod_compatibility")
local library = require("picket.films.library")
local mod_lists = require("picket.screens.mod_lists")
local mods = require("picket.mods")
local options = require("lib.options")
local save_slots_screen = require("picket.screens.save_slots")
local saves = require("picket.campaign.saves")
local screens = require("lib.screen_manager")
local changed_mods_prompt = require("picket.flows.changed_mods_prompt")

---@type table<string, integer> the last slot used by each mod since the game started
local last_slots = {}

---Any other save can supply a roster. A save that has won some of this mod's missions can also be continued.
---@param mod Mod
---@return SaveImport[]
local function imports_for(mod)
  local imports, rosters = {}, {}
  for _, slot in ipairs(saves.of_others(mod.id)) do
    local campaign = assert(slot.campaign)
    if campaign:count_listed_wins() > 0 then
      table.insert(imports, { slot = slot, campaign = campaign:copy(), keeps_progress = true })
    end
    table.insert(rosters, { slot = slot, campaign = campaign:sequel(), keeps_progress = false })
  end
  for _, import in ipairs(table.move(rosters, 1, #rosters, #imports + 1, imports)) do
    import.campaign:adopt_cast()
  end
  return imports
end

---@param mod? Mod
---@param slots SaveSlot[]
---@return integer
local function last_used(mod, slots)
  if not mod then
    return options.get("last_slot")
  end
  local found = 1
  for number = #slots, 1, -1 do
    found = slots[number].campaign and number or found
  end
  return last_slots[mod.id] or found
end

---@param mod? Mod the mod that the campaign belongs to; nil for Picket's
---@param go { back: fun(), title: fun() }
return function(mod, go)
  mods.set_priority(mod and mod.number or "own campaign")
  local slots, imports = {}, mod and imports_for(mod) or {}
  for number = 1, saves.SLOTS do
    slots[number] = saves.open(number, mod and mod.id)
  end

  ---@param slot SaveSlot
  local function enter(slot)
    if mod then
      last_slots[mod.id] = slot.number
    else
      options.set("last_slot", slot.number)
    end
    campaign_flow.enter(slot, go.title, mod)
  end

  ---@param slot SaveSlot
  local function resume(slot)
    changed_mods_prompt.run(slot, mod, false, { proceed = callback(enter, slot) })
  end

  ---@param slot SaveSlot
  ---@param campaign Campaign
  local function begin(slot, campaign)
    local used = compatibility.read(mod).mods
    slot.campaign = campaign
    slot.campaign.mods = used[1] and used
    saves.write(slot)
    library.remove_orphans("deaths", "suspended")
    enter(slot)
  end

  local show_slots

  ---Nothing is changed or erased until the player has answered.
  ---@param slot SaveSlot
  local function enlist(slot)
    local campaign = Campaign.new()
    local form = { callsign = slot.campaign and slot.campaign.career.callsign, suggestion = slot.number,
      difficulty = options.get("difficulty"), pilots = campaign.pilots }
    screens.show(callsign_screen(form, {
      back = show_slots,
      done = function(callsign, difficulty)
        campaign.career.callsign = callsign
        options.set("difficulty", difficulty)
        begin(slot, campaign)
      end,
    }))
  end

  ---@param slot SaveSlot
  local function copy_into(slot)
    screens.show(mod_lists.imports(assert(mod), imports, { back = screens.bookmark(), begin = function(campaign)
      begin(slot, campaign)
    end }))
  end

  local now, differs, changed_by = compatibility.read(mod), {}, nil
  for _, slot in ipairs(slots) do
    local difference = slot.campaign and compatibility.compare(slot.campaign, now, mod, false)
    differs[slot] = difference and difference.kind == "other"
  end
  for _, used in ipairs(now.mods) do
    changed_by = not (mod and used.id == mod.id) and used.name or changed_by
  end
  local choice = { slots = slots, differs = differs, last = last_used(mod, slots), mod = mod, changed_by = changed_by }
  screens.show(save_slots_screen(choice, {
    back = go.back,
    resume = resume,
    begin = enlist,
    copy_into = imports[1] and copy_into,
    start_over = function(slot)
      local text = ("Start campaign %d over? Its missions, roster, career, dossier and films of deaths will be "
        .. "erased for good.%s"):format(slot.number,
        differs[slot] and " It was saved with other missions or hulls than these." or "")
      screens.confirm({ text = text, yes = "Erase it", no = "Keep it" }, callback(enlist, slot))
    end,
  }))
  show_slots = screens.bookmark()
end
