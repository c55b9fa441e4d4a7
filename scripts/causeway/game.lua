-- Causeway's entry points: `start` for `picket causeway`, and `visit` for the cabinet in Picket's wardroom.
require("lib.strict")
local callback = require("lib.callback_with_args")
local controls_file = require("lib.input.controls_file")
local home = require("lib.home")
local host = require("native.host")
local lazy = require("lib.lazy")
local main_loop = require("lib.main_loop")
local main_menu = require("causeway.flows.main_menu")
local modal_screens = require("causeway.flows.modal_screens")
local options = require("lib.options")
local quit = require("lib.quit")
local records = require("causeway.records")
local save_retry_queue = require("lib.save_retry_queue")
local screens = require("lib.screen_manager")
local worlds = require("causeway.worlds")

local time_trial = lazy.module("causeway.flows.time_trial") ---@module "causeway.flows.time_trial"
local road_file = lazy.module("causeway.road_file") ---@module "causeway.road_file"
local custom_roads = lazy.module("causeway.flows.custom_roads") ---@module "causeway.flows.custom_roads"
local open_files = lazy.module("app.open_files") ---@module "app.open_files"
local switch_game = lazy.module("app.switch_game") ---@module "app.switch_game"

local game = { frame = main_loop.frame }

---@class CausewayCliArgs
---@field command? "play"|"edit"|"export"|"sim"
---@field operand? string a road's number or a path
---@field language? string
---@field json? boolean
---@field shots? { tick: integer, path: string }[]

---@type GameExit
local EXIT = {
  caption_key = host.is_browser() and "files.picket" or "title.quit",
  go = host.is_browser() and callback(switch_game, "picket") or quit.request,
  after_error = home.recover,
}

---@param operand string
local function play(operand)
  local road, number = road_file.open(operand)
  if number then
    return main_menu.drive(EXIT, number)
  end
  time_trial.custom(road, quit.request)
  screens.reload = callback(play, operand)
end

local function title()
  records.load()
  main_menu.title(EXIT)
end

---@type Game
game.INFO = { name = "Causeway", title = title, help = modal_screens.help, open_files = open_files,
  clear_caches = worlds.clear_cache, is_translated = true }
table.insert(home.cache_clearers, worlds.clear_cache)

---@param launch CausewayCliArgs
function game.start(launch)
  home.set(game.INFO)
  options.load({ language = launch.language })
  controls_file.load()
  records.load()
  main_loop.start(function()
    if launch.command == "play" then
      play(launch.operand)
    elseif launch.command == "edit" then
      custom_roads.edit_file(launch.operand, quit.request)
    else
      main_menu.title(EXIT)
    end
  end)
end

---Runs Causeway inside another game.
---@param back fun()
function game.visit(back)
  local outer = screens.game
  home.visit(game.INFO)
  records.load()
  main_menu.title({ caption_key = "title.wardroom", go = function()
    home.visit(outer)
    back()
    save_retry_queue.retry() -- a record that still fails to save stays queued until the outer game quits
  end })
end

return game
