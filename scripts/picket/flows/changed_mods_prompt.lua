-- Asks the player before a save is used with different mod files from the ones that it records.
local compatibility = require("picket.campaign.mod_compatibility")
local confirm_screen = require("lib.confirm_screen")
local notices = require("lib.notices")
local saves = require("picket.campaign.saves")
local screens = require("lib.screen_manager")
local ui = require("lib.ui")

local changed_mods_prompt = {}

local REASON_PIXELS = 1200 -- about five rows; names from a mod can be any length

---@param slot SaveSlot
---@param now ModFilesInUse
---@param reason string
---@param go { proceed: fun(), back: fun() }
local function ask(slot, now, reason, go)
  local campaign, empty = assert(slot.campaign), saves.first_empty(slot.owner)
  local function use_this_slot()
    local path, problem = slot.store:write_backup(campaign)
    if not path then
      return notices.warn("The slot could not be backed up, so it was not changed. " .. problem)
    end
    notices.info("The old save is kept as " .. path)
    campaign.mods = now.mods
    campaign:adopt_cast()
    saves.write(slot)
    go.proceed()
  end
  local function use_a_copy()
    local recorded, pilots = campaign.mods, campaign.pilots
    campaign.mods = now.mods
    campaign:adopt_cast()
    local path, problem = saves.copy_to(slot, assert(empty))
    if not path then
      campaign.mods, campaign.pilots = recorded, pilots
      return notices.warn("The copy was not saved. " .. problem)
    end
    notices.info(("You are now playing the copy, in slot %d."):format(slot.number))
    go.proceed()
  end
  screens.show(confirm_screen(screens.current, {
    text = ("Campaign %d may have been saved with other mods.\n%s\n%s"):format(slot.number,
      ui.truncate(reason, REASON_PIXELS),
      (empty and ("A copy goes in slot %d."):format(empty.number) or "There is no empty slot for a copy.")
      .. " Using this slot backs it up first."),
    no = "Go back",
    other = empty and { label = "Use a copy", choose = use_a_copy },
    yes = "Use this slot",
  }, { yes = use_this_slot, no = go.back }))
end

---Proceeds at once if the mod files match the save, and otherwise asks. Raises an error if a file has gone missing.
---@param slot SaveSlot
---@param owner? Mod the mod that the campaign belongs to
---@param was_checked boolean the slot has already been checked in this session
---@param go { proceed: fun(), back: fun()? } `back` defaults to the current screen
function changed_mods_prompt.run(slot, owner, was_checked, go)
  local campaign = assert(slot.campaign)
  local now = compatibility.read(owner)
  local difference = compatibility.compare(campaign, now, owner, was_checked)
  if difference and difference.kind == "missing" then
    compatibility.stop(difference.text)
  elseif difference and difference.kind == "other" then
    return ask(slot, now, difference.text, { proceed = go.proceed, back = go.back or screens.bookmark() })
  elseif difference and not was_checked then
    notices.info(difference.text)
  end
  local has_ever_used_mods = campaign.mods ~= nil or #now.mods > 0
  if has_ever_used_mods then
    campaign.mods = now.mods
  end
  campaign:adopt_cast()
  go.proceed()
end

return changed_mods_prompt
