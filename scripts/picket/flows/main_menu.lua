-- The title, and what leads off it.
local director = require("lib.screen_manager")
local errands = require("picket.flows.modals")
local flying = require("picket.flows.launcher")
local host = require("native.host")
local later = require("lib.lazy")
local mods = require("picket.mods")
local quit = require("lib.quit")
local title_screen = require("picket.screens.title")

local attract_screen = later("picket.screens.attract") ---@module "picket.screens.attract"
local choose_slot = later("picket.flows.slot_select") ---@module "picket.flows.slot_select"
local credits_screen = later("picket.screens.credits") ---@module "picket.screens.credits"
local modding = later("picket.flows.mod_browser") ---@module "picket.flows.mod_browser"

local front = {}

local function own_campaign()
  director.arrive(own_campaign, front.title)
  choose_slot(nil, { back = front.title, title = front.title })
end

local function open_mods()
  modding.enter(front.title)
end

local function attract()
  director.show(attract_screen(flying.open("attract", {}, "ace"), front.title))
end

function front.title()
  director.arrive(front.title, quit.request)
  mods.set_priority("last")
  host.play_music("title")
  director.show(title_screen({
    campaign = own_campaign,
    mods = mods.any() and open_mods or nil,
    manual = errands.manual,
    options = errands.options,
    credits = function()
      director.visit(function(go)
        return credits_screen(nil, nil, go)
      end)
    end,
    quit = quit.request,
    attract = attract,
  }))
end

return front
