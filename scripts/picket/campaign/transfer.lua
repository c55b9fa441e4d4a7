-- Exports and imports campaigns, and their backups. A campaign is replaced only when the player agrees, and is then
-- kept as a backup.
local Campaign = require("picket.campaign.state")
local Store = require("lib.store")
local options = require("lib.options")
local same_data = require("lib.same_data")
local saves = require("picket.campaign.saves")
local storage = require("native.storage")
local strings = require("lib.strings")

---@class IncomingCampaign
---@field campaign Campaign
---@field number integer of the slot that it was in
---@field owner? string
---@field is_backup boolean
---@field slots SaveSlot[] its owner's
---@field slot? SaveSlot where it goes, or already is, with nothing replaced

---@param name string
---@return integer? number, string? owner
local function slot_of(name)
  return saves.parse_name(Store.original_of(name) or name)
end

---@param campaign Campaign
---@return string
local function summary(campaign)
  local living = {}
  for _, pilot in ipairs(campaign.pilots) do
    living[#living + 1] = not pilot.death and pilot or nil
  end
  return strings.get("files.campaign_summary",
    { won = #campaign.won, living = #living, minutes = campaign.seconds // 60 })
end

---@param slot SaveSlot
---@param campaign Campaign
---@return boolean
local function has_backup(slot, campaign)
  for _, name in ipairs(storage.list()) do
    local is_related = Store.original_of(name) and select(2, slot_of(name)) == slot.owner and slot_of(name)
    if is_related and same_data(saves.store(name):read(), campaign) then
      return true
    end
  end
  return false
end

---@param slot SaveSlot
---@param campaign Campaign
---@return string? problem
local function back_up(slot, campaign)
  return not has_backup(slot, campaign) and select(2, slot.store:write_backup(campaign)) or nil
end

---@param slot SaveSlot
---@param campaign Campaign
---@return ImportChoice
local function into_slot(slot, campaign)
  local old, values = slot.campaign, { number = slot.number, new = summary(campaign) }
  values.old = old and summary(old)
  return {
    label = strings.get(old and "files.replace" or "files.slot", values),
    note = strings.get(old and "files.about_replace" or "files.about_slot", values),
    question = old and strings.get("files.ask_replace", values),
    apply = function()
      local problem = old and back_up(slot, old)
      if problem then
        return problem
      end
      slot.campaign = campaign
      problem = saves.write(slot)
      if not slot.owner then
        options.set("last_slot", slot.number)
      end
      return problem, true
    end,
  }
end

---@param incoming IncomingCampaign
---@return ImportChoice
local function as_backup(incoming)
  return {
    label = strings.get("files.backup"),
    note = strings.get("files.about_as_backup", { new = summary(incoming.campaign) }),
    apply = function()
      return back_up(incoming.slots[incoming.number], incoming.campaign)
    end,
  }
end

---@param files SavedFile[]
---@return IncomingCampaign[]
local function describe(files)
  local list, slots_by_owner = {}, {}
  for i, file in ipairs(files) do
    local number, owner = slot_of(file.name)
    local slots = slots_by_owner[owner or ""] or {}
    for each = 1, saves.SLOTS do
      slots[each] = slots[each] or saves.open(each, owner)
    end
    slots_by_owner[owner or ""] = slots
    list[i] = { campaign = file.contents, number = number, owner = owner, slots = slots,
      is_backup = Store.original_of(file.name) ~= nil }
  end
  return list
end

---Which slot a campaign takes, from the best to the worst. Every campaign tries one rule before any tries the next.
---@type (fun(slot: SaveSlot, incoming: IncomingCampaign): boolean)[]
local SLOT_RULES = {
  function(slot, incoming)
    return same_data(slot.campaign, incoming.campaign)
  end,
  function(slot, incoming)
    return not slot.campaign and not incoming.is_backup and slot.number == incoming.number
  end,
  function(slot, incoming)
    return not slot.campaign and not incoming.is_backup
  end,
}

---@param incoming IncomingCampaign
---@param taken table<SaveSlot, true>
---@param suits fun(slot: SaveSlot, incoming: IncomingCampaign): any
---@return SaveSlot? slot which is now taken
local function take_slot(incoming, taken, suits)
  for _, slot in ipairs({ incoming.slots[incoming.number], table.unpack(incoming.slots) }) do
    if not taken[slot] and not slot.problem and suits(slot, incoming) then
      taken[slot] = true
      return slot
    end
  end
end

---@param incoming IncomingCampaign
---@param taken table<SaveSlot, true>
---@return ImportChoice[] choices none if the campaign is already here
local function choices_for(incoming, taken)
  local campaign, free = incoming.campaign, incoming.slot
  if free and free.campaign or incoming.is_backup and has_backup(incoming.slots[1], campaign) then
    return {}
  elseif incoming.is_backup then
    return { as_backup(incoming) }
  end
  local used = take_slot(incoming, taken, function(slot)
    return slot.campaign and (not free or slot.number == incoming.number)
  end)
  local choices = { free and into_slot(free, campaign) }
  choices[#choices + 1] = used and into_slot(used, campaign)
  choices[#choices + 1] = not free and as_backup(incoming) or nil
  return choices
end

---@type SaveKind
return {
  owns = slot_of,
  read = function(text, source, name)
    return Campaign.from(saves.store(name):parse(text, source))
  end,
  plan = function(files)
    local list, taken, steps = describe(files), {}, {}
    for _, rule in ipairs(SLOT_RULES) do
      for _, incoming in ipairs(list) do
        incoming.slot = incoming.slot or take_slot(incoming, taken, rule)
      end
    end
    for _, incoming in ipairs(list) do
      local label = strings.get(incoming.is_backup and "files.campaign_backup" or "files.campaign",
        { number = incoming.number })
      local choices = choices_for(incoming, taken)
      steps[#steps + 1] = choices[1]
        and { label = incoming.owner and ("%s: %s"):format(label, incoming.owner) or label, choices = choices }
    end
    return steps
  end,
}
