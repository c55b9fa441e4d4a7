-- Drives a Causeway road in the embedded app, with the solver's moves. A frame is one tick, so the run is exact.
local App = require("support.embedded_app")
local runtime = require("runtime")

local driver = {}

local KEYBOARD = { left = "Left", right = "Right", faster = "Up", slower = "Down", jump = "Space" }
local GAMEPAD = { left = "left", right = "right", faster = "RT", slower = "LT", jump = "A" }
local START_FRAMES = 15 -- to wait on the start line
local MAX_FINISH_FRAMES = 90 -- from the finish gate to the next screen

-- Drawing is nearly all of a frame's cost, so it is turned off during the drive.
local TOGGLE_DRAWING = [[local DriverView = require("causeway.driver_view")
  DriverView.draw, DriverView.other_draw = DriverView.other_draw or function() end, DriverView.draw]]

local solved = {}

-- `road` is a number in the campaign, or a path.
local function moves_on(road)
  local moves = solved[road] or runtime.eval(
    ('return require("causeway.road_file").open(%q):solver():work().moves'):format(tostring(road)))
  solved[road] = type(road) == "number" and moves or nil
  return moves
end

local function hold(device, move)
  local keys = device.joystick and GAMEPAD or KEYBOARD
  device.set(keys.left, move.steer < 0)
  device.set(keys.right, move.steer > 0)
  device.set(keys.faster, move.throttle > 0)
  device.set(keys.slower, move.throttle < 0)
  device.set(keys.jump, move.jump == true)
  App.run(move.ticks)
end

-- Drives to the tick that crosses the finish. With `delay`, first starts the clock and waits that many ticks.
function driver.cross(device, road, delay)
  local moves = moves_on(road)
  hold(device, { steer = 0, throttle = 0, ticks = START_FRAMES })
  runtime.eval(TOGGLE_DRAWING)
  if delay then
    hold(device, { steer = 0, throttle = 1, ticks = 1 })
    hold(device, { steer = 0, throttle = -1, ticks = delay - 1 })
  end
  for _, move in ipairs(moves) do
    hold(device, move)
  end
  hold(device, { steer = 0, throttle = 0, ticks = 0 })
  runtime.eval(TOGGLE_DRAWING)
end

-- Drives the road, and waits for the next screen.
function driver.finish(device, road, delay)
  driver.cross(device, road, delay)
  for _ = 1, MAX_FINISH_FRAMES do
    if App.screen() ~= "road" then
      return
    end
    App.run()
  end
  error("the run did not finish: " .. App.text(), 2)
end

return driver
