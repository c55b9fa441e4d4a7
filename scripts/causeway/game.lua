-- What the engine calls for `picket causeway`, and what the cabinet in Picket's wardroom calls.
require("lib.strict")
local controls_file = require("lib.input.controls_file")
local screens = require("lib.screen_manager")
local errands = require("causeway.flows.modal_screens")
local front = require("causeway.flows.main_menu")
local lazy = require("lib.lazy")
local options = require("lib.options")
local quit = require("lib.quit")
local records = require("causeway.records")
local scenery = require("causeway.worlds")
local main_loop = require("lib.main_loop")
local strings = require("lib.strings")
local unsaved = require("lib.unsaved")

local outing = lazy.module("causeway.flows.time_trial") ---@module "causeway.flows.time_trial"
local road_file = lazy.module("causeway.road_file") ---@module "causeway.road_file"
local workshop = lazy.module("causeway.flows.custom_roads") ---@module "causeway.flows.custom_roads"

local game = { frame = main_loop.frame }

---@class CausewayCommand
---@field command? "play"|"edit"|"export"|"sim"
---@field operand? string a road's number or a path
---@field language? string
---@field json? boolean
---@field shots? { tick: integer, path: string }[]

---@type Exit
local QUIT = { name = "quit", go = quit.request }

---@param operand string
local function play(operand)
  local road, number = road_file.open(operand)
  if number then
    return front.drive(QUIT, number)
  end
  outing.casual(road, quit.request)
  screens.reload = function()
    play(operand)
  end
end

---@type Game
local CAUSEWAY = { name = "Causeway", help = errands.help, forget = scenery.forget, is_translated = true }

---@param wanted CausewayCommand
function game.start(wanted)
  screens.game = CAUSEWAY
  options.load({ language = wanted.language })
  controls_file.load()
  records.load()
  main_loop.start(function()
    if wanted.command == "play" then
      play(wanted.operand)
    elseif wanted.command == "edit" then
      workshop.edit_file(wanted.operand, quit.request)
    else
      front.title(QUIT)
    end
  end)
end

---Plays it inside another game.
---@param back fun()
function game.visit(back)
  local outer = screens.game
  screens.game, strings.language = CAUSEWAY, options.get("language")
  records.load()
  front.title({ name = "wardroom", go = function()
    screens.game, strings.language = outer, "en"
    back()
    unsaved.retry() -- a record that still cannot be saved is kept, and asked about when the outer game quits
  end })
end

return game
