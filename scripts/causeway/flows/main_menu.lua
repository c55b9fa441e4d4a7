-- The title, the map, and what leads off them.
local AttractMode = require("causeway.attract_mode")
local screens = require("lib.screen_manager")
local modal_screens = require("causeway.flows.modal_screens")
local host = require("native.host")
local lazy = require("lib.lazy")
local records = require("causeway.records")
local title_screen = require("causeway.screens.title")

local ending_screen = lazy.module("causeway.screens.ending") ---@module "causeway.screens.ending"
local map_screen = lazy.module("causeway.screens.road_select") ---@module "causeway.screens.road_select"
local time_trial = lazy.module("causeway.flows.time_trial") ---@module "causeway.flows.time_trial"
local custom_roads = lazy.module("causeway.flows.custom_roads") ---@module "causeway.flows.custom_roads"

local main_menu = {}

local TUNE = "causeway"
local ROAD_ASIDE = 50 -- pixels, to clear the title's menu

---The way out of the whole game.
---@alias GameExit { name: "quit"|"wardroom", go: fun() }

---@param exit GameExit
---@param number integer the road to select
local function map(exit, number)
  local function back()
    main_menu.title(exit)
  end
  screens.set_recovery(function()
    map(exit, number)
  end, back)
  host.play_music(TUNE)
  screens.show(map_screen(number, {
    back = back,
    drive = function(chosen)
      main_menu.drive(exit, chosen)
    end,
  }))
end

---@param exit GameExit
---@param number integer
function main_menu.drive(exit, number)
  time_trial.campaign(number, {
    map = function(last)
      map(exit, last)
    end,
    ending = function()
      host.play_music(TUNE)
      screens.show(ending_screen(function()
        map(exit, number)
      end))
    end,
  })
end

---@param exit GameExit
---@param selected? string
---@param attract? AttractMode one that is already running
function main_menu.title(exit, selected, attract)
  screens.set_recovery(function()
    main_menu.title(exit)
  end, exit.go)
  attract = attract or AttractMode.new(1)
  local background = {
    update = function(seconds)
      attract:update(seconds)
    end,
    draw = function()
      attract:draw(ROAD_ASIDE)
    end,
  }
  host.play_music(TUNE)
  screens.show(title_screen(background, {
    { name = "drive", choose = function()
      map(exit, records.next_unfinished(0) or 1)
    end },
    { name = "roads", choose = function()
      custom_roads.open(function()
        main_menu.title(exit, "roads")
      end)
    end },
    { name = "help", choose = modal_screens.help },
    { name = "options", choose = function()
      modal_screens.options(background, function()
        main_menu.title(exit, "options", attract)
      end)
    end },
    { name = exit.name, choose = exit.go },
  }, selected))
end

return main_menu
