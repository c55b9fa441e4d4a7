-- Runs the driving screen and its pause menu, for races and test drives alike.
local callback = require("lib.callback_with_args")
local drive_screen = require("causeway.screens.drive")
local host = require("native.host")
local modal_screens = require("causeway.flows.modal_screens")
local pause_screen = require("causeway.screens.pause")
local screens = require("lib.screen_manager")
local worlds = require("causeway.worlds")

local driving = {}

---@class DriveConfig
---@field road Road
---@field title fun(): string
---@field moves? SolverMove[] if given, the solver drives, and the title stays on the screen
---@field ghost? RecordedPath read at each restart, so it can change between runs
---@field started? fun(run: Run) called with each new run
---@field crossed? fun(run: Run) called on the tick that the craft crosses the gate
---@field finished fun(run: Run, screen: DriveScreen, again: fun()) called a moment later, to show the next screen
---@field leave fun()
---@field pause? fun() replaces the pause screen

---@param config DriveConfig
function driving.start(config)
  screens.set_recovery(callback(driving.start, config), config.leave, true)
  ---@type DriveScreen
  local screen
  local function again()
    screen.restart()
    screens.show(screen)
  end
  local function pause()
    screens.show(pause_screen(screen, config.title(), {
      resume = callback(screens.show, screen),
      restart = again,
      options = function()
        modal_screens.options({ update = function() end, draw = screen.draw_view }, pause)
      end,
      leave = config.leave,
    }))
  end
  screen = drive_screen(config, {
    pause = config.pause or pause,
    finished = function(run)
      config.finished(run, screen, again)
    end,
  })
  host.play_music(worlds.backdrop(config.road:layout().world):tune())
  screens.show(screen)
end

return driving
