-- Navigation between the title screen, road selection and the ending.
local attract_mode = require("causeway.attract_mode")
local callback = require("lib.callback_with_args")
local host = require("native.host")
local lazy = require("lib.lazy")
local modal_screens = require("causeway.flows.modal_screens")
local records = require("causeway.records")
local screens = require("lib.screen_manager")
local title_screen = require("causeway.screens.title")

local ending_screen = lazy.module("causeway.screens.ending") ---@module "causeway.screens.ending"
local road_select_screen = lazy.module("causeway.screens.road_select") ---@module "causeway.screens.road_select"
local time_trial = lazy.module("causeway.flows.time_trial") ---@module "causeway.flows.time_trial"
local custom_roads = lazy.module("causeway.flows.custom_roads") ---@module "causeway.flows.custom_roads"

local main_menu = {}

local TUNE = "causeway"
local ROAD_OFFSET = 50 -- pixels, to keep the road clear of the menu

---The title menu's last item, which leaves Causeway.
---@class GameExit
---@field caption_key string
---@field go fun()
---@field after_error? fun() replaces `go` when the title has failed

---@param exit GameExit
---@param number integer the road to select
local function select_road(exit, number)
  local back = callback(main_menu.title, exit)
  screens.set_recovery(callback(select_road, exit, number), back)
  host.play_music(TUNE)
  screens.show(road_select_screen(number, {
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
      select_road(exit, last)
    end,
    ending = function()
      host.play_music(TUNE)
      screens.show(ending_screen(callback(select_road, exit, number)))
    end,
  })
end

---@param exit GameExit
---@param selected? string
---@param background? MenuBackground to continue one that is already running
function main_menu.title(exit, selected, background)
  screens.set_recovery(callback(main_menu.title, exit), exit.after_error or exit.go)
  background = background or attract_mode(ROAD_OFFSET)
  host.play_music(TUNE)
  screens.show(title_screen(background, {
    { name = "drive", choose = function()
      select_road(exit, records.next_unfinished(0) or 1)
    end },
    { name = "roads", choose = function()
      custom_roads.open(callback(main_menu.title, exit, "roads"))
    end },
    { name = "help", choose = modal_screens.help },
    { name = "options", choose = function()
      modal_screens.options(background, callback(main_menu.title, exit, "options", background))
    end },
    { name = "exit", caption_key = exit.caption_key, choose = exit.go },
  }, selected))
end

return main_menu
