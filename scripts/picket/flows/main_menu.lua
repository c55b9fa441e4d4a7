-- The title, and what leads off it.
local screens = require("lib.screen_manager")
local errands = require("picket.flows.modals")
local flying = require("picket.flows.launcher")
local host = require("native.host")
local lazy = require("lib.lazy")
local mods = require("picket.mods")
local quit = require("lib.quit")
local title_screen = require("picket.screens.title")

local attract_screen = lazy.module("picket.screens.attract") ---@module "picket.screens.attract"
local choose_slot = lazy.module("picket.flows.slot_select") ---@module "picket.flows.slot_select"
local credits_screen = lazy.module("picket.screens.credits") ---@module "picket.screens.credits"
local modding = lazy.module("picket.flows.mod_browser") ---@module "picket.flows.mod_browser"

local front = {}

local function own_campaign()
  screens.set_recovery(own_campaign, front.title)
  choose_slot(nil, { back = front.title, title = front.title })
end

local function open_mods()
  modding.enter(front.title)
end

local function attract()
  screens.show(attract_screen(flying.open("attract", {}, "ace"), front.title))
end

function front.title()
  screens.set_recovery(front.title, quit.request)
  mods.set_priority("last")
  host.play_music("title")
  screens.show(title_screen({
    campaign = own_campaign,
    mods = mods.any() and open_mods or nil,
    manual = errands.manual,
    options = errands.options,
    credits = function()
      screens.push(function(go)
        return credits_screen(nil, nil, go)
      end)
    end,
    quit = quit.request,
    attract = attract,
  }))
end

return front
