-- The Mods menu: choose a mod, then its campaign or one of its missions.
local Campaign = require("picket.campaign.state")
local callback = require("lib.callback_with_args")
local choose_slot = require("picket.flows.slot_select")
local definition = require("picket.campaign.definition")
local host = require("native.host")
local flight_launcher = require("picket.flows.flight_launcher")
local mod_lists = require("picket.screens.mod_lists")
local mods = require("picket.mods")
local screens = require("lib.screen_manager")

local mod_browser = {}

---@type fun()
local to_title
---@type table<integer|"all_mods", integer> the selected row of each list, by mod number
local rows = {}

---Briefs and flies a single mission with the starting roster. Nothing is saved.
---@param mission string
---@param back fun()
---@param wing? string[] the wingmen of the attempt that was just lost
local function brief(mission, back, wing)
  screens.set_recovery(callback(brief, mission, back), back)
  flight_launcher.brief(mission, Campaign.new().pilots, {}, { wing = wing, was_lost = wing ~= nil }, {
    back = back,
    launch = function(chosen)
      flight_launcher.launch({
        mission = mission,
        kind = "single",
        situation = function()
          return { wing = chosen }
        end,
        retry = callback(brief, mission, back, chosen),
        continue = back,
        leave = back,
      })
    end,
  })
  host.play_music("briefing")
end

---@param number integer
---@param back fun()
local function open_campaign(number, back)
  screens.set_recovery(callback(open_campaign, number, back), back)
  mods.set_priority(number)
  local mod = mods.list()[number]
  if mod.problem then
    error(mod.problem, 0)
  elseif mod.has_campaign then
    choose_slot(mod, { back = back, title = to_title })
  else
    back()
  end
end

---@param number integer
---@param back fun()
local function open_mod(number, back)
  local return_here = callback(open_mod, number, back)
  screens.set_recovery(return_here, back)
  mods.set_priority(number)
  host.play_music("title")
  screens.show(mod_lists.contents(mods.list()[number], rows[number], {
    back = back,
    moved = function(row)
      rows[number] = row
    end,
    campaign = callback(open_campaign, number, return_here),
    fly = function(id)
      brief(definition.by_id(id), return_here)
    end,
  }))
end

local function all_mods()
  screens.set_recovery(all_mods, to_title)
  mods.set_priority("last")
  screens.show(mod_lists.all_mods(mods.list(), rows.all_mods, {
    back = to_title,
    moved = function(row)
      rows.all_mods = row
    end,
    open = function(number)
      open_mod(number, all_mods)
    end,
  }))
end

---@param leave fun()
---@param added? integer a mod that has just been loaded, to open at once
function mod_browser.enter(leave, added)
  to_title, rows = leave, added and {} or rows
  if added or #mods.list() == 1 then
    open_mod(added or 1, leave)
  else
    all_mods()
  end
end

return mod_browser
