-- Driving a road and pausing, whoever it was that asked.
local screens = require("lib.screen_manager")
local drive_screen = require("causeway.screens.drive")
local errands = require("causeway.flows.modal_screens")
local host = require("native.host")
local pause_screen = require("causeway.screens.pause")
local scenery = require("causeway.worlds")

local driving = {}

---@class Trip
---@field road Road
---@field title fun(): string
---@field is_watched? boolean the player does not drive, and the title stays up to say so
---@field ghost? Track read at each start, so it can be changed between runs
---@field crossed? fun(run: Run) in the tick that it goes through the gate
---@field finished fun(run: Run, road: DriveScreen, again: fun()) a moment later; it shows the next screen
---@field leave fun()
---@field pause? fun() in place of the pause screen
---@field driver? fun(run: Run): Handling? asked before each tick; what it gives takes the place of the player's hands

---@param trip Trip
function driving.start(trip)
  screens.set_recovery(function()
    driving.start(trip)
  end, trip.leave)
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
    screens.show(pause_screen(road, trip.title(), {
      resume = resume,
      restart = again,
      options = function()
        errands.options({ update = function() end, draw = road.draw_view }, pause)
      end,
      leave = trip.leave,
    }))
  end
  road = drive_screen(trip, {
    pause = trip.pause or pause,
    crossed = trip.crossed or function() end,
    finished = function(run)
      trip.finished(run, road, again)
    end,
  })
  host.play_music(scenery.tune(trip.road:layout().world))
  resume()
end

return driving
