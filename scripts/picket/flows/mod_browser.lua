-- From the title to a mod, and on to its campaign or to one of its missions.
local Campaign = require("picket.campaign.state")
local briefing_screen = require("picket.screens.briefing")
local choose_slot = require("picket.flows.slot_select")
local screens = require("lib.screen_manager")
local flying = require("picket.flows.launcher")
local host = require("native.host")
local definition = require("picket.campaign.definition")
local mod_pages = require("picket.screens.mod_lists")
local mods = require("picket.mods")
local survey = require("native.survey")

local modding = {}

---@type fun()
local to_title
---@type table<integer|"shelf", integer> the row that each list was left at, by its mod's number
local rows = {}

---It is flown with the first day's roster, and nothing is saved.
---@param mission string
---@param back fun()
---@param wing? string[] who flew in the attempt that was just lost
local function brief(mission, back, wing)
  screens.set_recovery(function()
    brief(mission, back)
  end, back)
  local briefing = flying.open(mission, {}):briefing()
  briefing.wing = wing or briefing.wing
  host.play_music("briefing")
  local route = survey.open(mission, flying.next_seed(), {})
  screens.show(briefing_screen(briefing, route, Campaign.new().pilots, wing ~= nil, {
    back = back,
    launch = function(chosen)
      flying.launch({
        mission = mission,
        kind = "single",
        situation = function()
          return { wing = chosen }
        end,
        again = function()
          brief(mission, back, chosen)
        end,
        onward = back,
        leave = back,
      })
    end,
  }))
end

---@param number integer
---@param back fun()
local function open_campaign(number, back)
  screens.set_recovery(function()
    open_campaign(number, back)
  end, back)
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
  local function return_here()
    open_mod(number, back)
  end
  screens.set_recovery(return_here, back)
  mods.set_priority(number)
  host.play_music("title")
  screens.show(mod_pages.contents(mods.list()[number], rows[number], {
    back = back,
    moved = function(row)
      rows[number] = row
    end,
    campaign = function()
      open_campaign(number, return_here)
    end,
    fly = function(id)
      brief(definition.by_id(id), return_here)
    end,
  }))
end

local function shelf()
  screens.set_recovery(shelf, to_title)
  mods.set_priority("last")
  screens.show(mod_pages.shelf(mods.list(), rows.shelf, {
    back = to_title,
    moved = function(row)
      rows.shelf = row
    end,
    open = function(number)
      open_mod(number, shelf)
    end,
  }))
end

---@param leave fun()
function modding.enter(leave)
  to_title = leave
  if #mods.list() == 1 then
    open_mod(1, leave)
  else
    shelf()
  end
end

return modding
