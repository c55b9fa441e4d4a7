-- Driving a road and pausing, whoever it was that asked.
local screens = require("lib.screen_manager")
local drive_screen = require("causeway.screens.drive")
local modal_screens = require("causeway.flows.modal_screens")
local host = require("native.host")
local pause_screen = require("causeway.screens.pause")
local worlds = require("causeway.worlds")

local driving = {}

---@class DriveConfig
---@field road Road
---@field title fun(): string
---@field is_watched? boolean the player does not drive, and the title stays up to say so
---@field ghost? Trajectory read at each start, so it can be changed between runs
---@field crossed? fun(run: Run) in the tick that it goes through the gate
---@field finished fun(run: Run, road: DriveScreen, again: fun()) a moment later; it shows the next screen
---@field leave fun()
---@field pause? fun() in place of the pause screen
---@field driver? fun(run: Run): CraftInput? asked before each tick; what it gives takes the place of the player's hands

---@param config DriveConfig
function driving.start(config)
  screens.set_recovery(function()
    driving.start(config)
  end, config.leave)
  ---@type DriveScreen
  local road
  local function resume()
    screens.show(road)
  end
  local function again()
    road.restart()
    resume()
  end
  local function pause()
    screens.show(pause_screen(road, config.title(), {
      resume = resume,
      restart = again,
      options = function()
        modal_screens.options({ update = function() end, draw = road.draw_view }, pause)
      end,
      leave = config.leave,
    }))
  end
  road = drive_screen(config, {
    pause = config.pause or pause,
    crossed = config.crossed or function() end,
    finished = function(run)
      config.finished(run, road, again)
    end,
  })
  host.play_music(worlds.tune(config.road:layout().world))
  resume()
end

return driving
