-- A campaign's three save slots, with each one's progress and surviving pilots.
local Hotspots = require("lib.hotspots")
local callback = require("lib.callback_with_args")
local career = require("picket.campaign.career")
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local ega = require("lib.ega")
local honours = require("picket.ui.honours")
local host = require("native.host")
local notices = require("lib.notices")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")
local save_retry_queue = require("lib.save_retry_queue")
local ui = require("lib.ui")

local TOP, CARD, GAP = 31, 49, 3
local PILOT_COUNTS = { "One pilot, living.", "Two pilots, both living.", "Three pilots, all living.",
  "Four pilots, all living.", "Five pilots, all living.", "Six pilots, all living." }

---@class SlotScreenParams
---@field slots SaveSlot[]
---@field last integer the slot that was used last
---@field mod? Mod the mod that the campaign belongs to
---@field changed_by? string the name of another mod that changes the campaign's missions or hulls
---@field differs table<SaveSlot, boolean?> true if the slot was saved with other mod files

---@class SlotCallbacks
---@field back fun()
---@field begin fun(slot: SaveSlot)
---@field copy_into? fun(slot: SaveSlot) nil if there is no save to import
---@field resume fun(slot: SaveSlot)
---@field start_over fun(slot: SaveSlot)

---@param slot SaveSlot
---@return integer
local function top_of(slot)
  return TOP + (slot.number - 1) * (CARD + GAP)
end

---@param slot SaveSlot
local function explain(slot)
  local advice = slot.newer and "To play this save, use a newer Picket. "
    or host.is_browser() and "This save cannot be opened. Use another slot. "
    or "To use this slot, fix this file or move it elsewhere. "
  notices.warn(advice .. slot.problem)
end

---@param slot SaveSlot
---@param go SlotCallbacks
---@return Hotspot[]
local function buttons_of(slot, go)
  local commands = slot.problem and { { "Why?", explain } }
    or slot.campaign and { { "Continue", go.resume }, { "Start over", go.start_over } }
    or { { "Begin", go.begin }, go.copy_into and { "Copy a save", go.copy_into } }
  local buttons = {}
  for i, command in ipairs(commands) do
    buttons[i] = {
      label = command[1],
      box = { x = 14 + (i - 1) * 66, y = top_of(slot) + 33, width = 63, height = 13 },
      choose = callback(command[2], slot),
    }
  end
  return buttons
end

---@param slot SaveSlot
---@param differs? boolean
---@return string heading, string detail
local function describe(slot, differs)
  local campaign, plan = slot.campaign, definition.read()
  if slot.problem then
    return slot.newer and "Saved by a newer Picket" or "This save is damaged", "It will not be overwritten."
  elseif not campaign then
    return "Empty", slot.owner and PILOT_COUNTS[#plan.cast.pilots] or "Four pilots, and a line of beacons to walk."
  end
  local number, mission, place = campaign:next_mission()
  local act = definition.act_of(plan, place)
  local flown = save_retry_queue.has(slot.store) and "NOT SAVED" or differs and "Other missions or hulls"
    or record_text.time_flown(campaign.seconds)
  if not mission then
    return "Finished", flown
  end
  return act and ("Act %s, mission %d"):format(definition.numeral(act), number) or "Mission " .. number, flown
end

---@param params SlotScreenParams
---@param go SlotCallbacks
---@return Screen
return function(params, go)
  local slots, mod, changed_by = params.slots, params.mod, params.changed_by
  local note = changed_by and "Changed by " .. changed_by or "Saves automatically"
  local space = draw.space_view("kestrel_gate")
  local list, first, captions, ranks = {}, nil, {}, {}
  for _, slot in ipairs(slots) do
    local buttons = buttons_of(slot, go)
    table.move(buttons, 1, #buttons, #list + 1, list)
    first = slot.number == params.last and buttons[1] or first
    captions[slot] = { describe(slot, params.differs[slot]) }
    ranks[slot] = slot.campaign and career.rank(slot.campaign)
    if slot.problem then
      host.print_error(slot.problem)
    end
  end
  local spots = Hotspots.new(list, first)
  return ui.screen({
    name = "campaigns",
    menu = spots,
    back = go.back,
    draw = function(time)
      space:sky(4, 3 * math.sin(time * 0.05), 0, time)
      ui.heading("CAMPAIGN", mod and mod.title or "Choose a slot", note)
      for _, slot in ipairs(slots) do
        local top = top_of(slot)
        draw.tint(8, top - GAP, 304, GAP, ega.black, 0.8) -- hides the bright planet between the cards
        ui.panel(8, top, 304, CARD, slot.problem and ega.light_red)
        draw.text(slot.number .. ". " .. captions[slot][1], 14, top + 4, slot.problem and ega.light_red or ega.yellow)
        local is_warning = save_retry_queue.has(slot.store) or params.differs[slot]
        draw.text(captions[slot][2], 14, top + (ranks[slot] and 23 or 16), is_warning and ega.light_red or ega.grey)
        if ranks[slot] then
          honours.draw_name(ranks[slot], slot.campaign.career.callsign, 14, top + 14, ega.white)
        end
        portraits.draw_row(slot.campaign and slot.campaign.pilots or {}, 150, top + 6, 156, time)
      end
      spots:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  })
end
