-- Picket's entry point: the engine calls `start` once, then `frame`. The modules in flows/ link the screens together.
require("lib.strict")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local flight_launcher = require("picket.flows.flight_launcher")
local home = require("lib.home")
local lazy = require("lib.lazy")
local library = require("picket.mod_library")
local main_loop = require("lib.main_loop")
local main_menu = require("picket.flows.main_menu")
local modals = require("picket.flows.modals")
local options = require("lib.options")
local quit = require("lib.quit")
local save_retry_queue = require("lib.save_retry_queue")

local open_files = lazy.module("app.open_files") ---@module "app.open_files"

local game = { frame = main_loop.frame }

---What the command line asks for.
---@class CommandLine: FlightSettings
---@field mission? string to fly at once
---@field file? string to open, as if it had been dropped
---@field situation MissionStartSituation
---@field difficulty? Difficulty

local function mark_unsaved()
  if save_retry_queue.has_progress() then
    draw.text("NOT SAVED", 318, 29, ega.light_red, "right", "label")
  end
end

---@type Game
game.INFO = { name = "Picket", title = main_menu.title, help = modals.keys, open_files = open_files,
  after_frame = mark_unsaved }

---@param command_line CommandLine
local function play(command_line)
  local mission = assert(command_line.mission)
  if not mission:lower():find("%.film$") then
    return flight_launcher.play_standalone(mission, command_line.situation, quit.request, command_line)
  end
  flight_launcher.take_over(mission, tonumber(command_line.from) or 0, { leave = quit.request, fail = function(message)
    error(("%s: %s"):format(mission, message), 0)
  end }, command_line)
end

---@param command_line CommandLine
function game.start(command_line)
  home.set(game.INFO)
  options.load({ difficulty = command_line.difficulty })
  controls_file.load()
  if command_line.mission then
    main_loop.start(function()
      library.refresh()
      play(command_line)
    end)
  else
    flight_launcher.configure(command_line)
    main_loop.start(main_menu.title)
    if command_line.file then
      main_loop.open_files({ command_line.file })
    end
  end
end

return game
