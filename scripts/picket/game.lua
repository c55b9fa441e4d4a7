-- What the engine calls in the screens' state. The ways from screen to screen are in flows/.
require("lib.strict")
local controls_file = require("lib.input.controls_file")
local screens = require("lib.screen_manager")
local draw = require("native.draw")
local ega = require("lib.ega")
local errands = require("picket.flows.modals")
local flying = require("picket.flows.launcher")
local front = require("picket.flows.main_menu")
local options = require("lib.options")
local saves = require("picket.campaign.saves")
local main_loop = require("lib.main_loop")

local game = { frame = main_loop.frame }

---What the command line asks for.
---@class CommandLine
---@field mission? string to fly at once
---@field seed integer
---@field situation Situation
---@field difficulty? Difficulty
---@field pilot? string an autopilot
---@field speed integer
---@field victims? { callsign: string, tick: integer }[] ships to destroy

local function mark_unsaved()
  if saves.any_unsaved() then
    draw.text("NOT SAVED", 318, 29, ega.light_red, "right", "label")
  end
end

---@param wanted CommandLine
function game.start(wanted)
  screens.game = { name = "Picket", help = errands.keys, after_frame = mark_unsaved }
  options.load({ difficulty = wanted.difficulty })
  controls_file.load()
  flying.configure(wanted)
  main_loop.start(wanted.mission and function()
    flying.play_standalone(wanted.mission, wanted.situation)
  end or front.title)
end

return game
