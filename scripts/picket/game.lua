-- Picket's entry point: the engine calls `start` once, then `frame`. The modules in flows/ link the screens together.
require("lib.strict")
local callback = require("lib.callback_with_args")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local flight_launcher = require("picket.flows.flight_launcher")
local main_loop = require("lib.main_loop")
local main_menu = require("picket.flows.main_menu")
local modals = require("picket.flows.modals")
local options = require("lib.options")
local saves = require("picket.campaign.saves")
local screens = require("lib.screen_manager")

local game = { frame = main_loop.frame }

---What the command line asks for.
---@class CommandLine
---@field mission? string to fly at once
---@field seed integer
---@field situation MissionStartSituation
---@field difficulty? Difficulty
---@field pilot? string an autopilot
---@field speed integer
---@field destroy? { callsign: string, tick: integer }[] each --destroy

local function mark_unsaved()
  if saves.any_unsaved() then
    draw.text("NOT SAVED", 318, 29, ega.light_red, "right", "label")
  end
end

---@param command_line CommandLine
function game.start(command_line)
  screens.game = { name = "Picket", help = modals.keys, after_frame = mark_unsaved }
  options.load({ difficulty = command_line.difficulty })
  controls_file.load()
  flight_launcher.configure(command_line)
  local mission = command_line.mission
  main_loop.start(mission and callback(flight_launcher.play_standalone, mission, command_line.situation)
    or main_menu.title)
end

return game
