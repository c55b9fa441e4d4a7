-- The title, the map, and what leads off them.
local Reel = require("causeway.attract_mode")
local screens = require("lib.screen_manager")
local errands = require("causeway.flows.modal_screens")
local host = require("native.host")
local lazy = require("lib.lazy")
local records = require("causeway.records")
local title_screen = require("causeway.screens.title")

local ending_screen = lazy.module("causeway.screens.ending") ---@module "causeway.screens.ending"
local map_screen = lazy.module("causeway.screens.road_select") ---@module "causeway.screens.road_select"
local outing = lazy.module("causeway.flows.time_trial") ---@module "causeway.flows.time_trial"
local workshop = lazy.module("causeway.flows.custom_roads") ---@module "causeway.flows.custom_roads"

local front = {}

local TUNE = "causeway"
local ROAD_ASIDE = 50 -- pixels, to clear the title's menu

---The way out of the whole game.
---@alias Exit { name: "quit"|"wardroom", go: fun() }

---@param exit Exit
---@param number integer the road to select
local function map(exit, number)
  local function back()
    front.title(exit)
  end
  screens.set_recovery(function()
    map(exit, number)
  end, back)
  host.play_music(TUNE)
  screens.show(map_screen(number, {
    back = back,
    drive = function(chosen)
      front.drive(exit, chosen)
    end,
  }))
end

---@param exit Exit
---@param number integer
function front.drive(exit, number)
  outing.campaign(number, {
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

---@param exit Exit
---@param selected? string
---@param reel? Reel one that is already running
function front.title(exit, selected, reel)
  screens.set_recovery(function()
    front.title(exit)
  end, exit.go)
  reel = reel or Reel.new(1)
  local scene = {
    update = function(seconds)
      reel:update(seconds)
    end,
    draw = function()
      reel:draw(ROAD_ASIDE)
    end,
  }
  host.play_music(TUNE)
  screens.show(title_screen(scene, {
    { name = "drive", choose = function()
      map(exit, records.next_unfinished(0) or 1)
    end },
    { name = "roads", choose = function()
      workshop.open(function()
        front.title(exit, "roads")
      end)
    end },
    { name = "help", choose = errands.help },
    { name = "options", choose = function()
      errands.options(scene, function()
        front.title(exit, "options", reel)
      end)
    end },
    { name = exit.name, choose = exit.go },
  }, selected))
end

return front
