-- Drives a road on the app by pressing what the solver would. A frame is one tick, so the run is the solver's.
local App = require("support.embedded_app")
local runtime = require("runtime")

local driver = {}

local KEYBOARD = { left = "Left", right = "Right", faster = "Up", slower = "Down", jump = "Space" }
local GAMEPAD = { left = "left", right = "right", faster = "RT", slower = "LT", jump = "A" }
local SETTLING, GLIDE = 15, 90 -- frames: at the line, and the most from the gate to the next screen

-- Drawing is nearly all of a frame's cost, and nothing looks at it on the way.
local SWAP_DRAWING = [[local Cockpit = require("causeway.cockpit")
  Cockpit.draw, Cockpit.other_draw = Cockpit.other_draw or function() end, Cockpit.draw]]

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

-- From the start line to the tick of crossing. Given `dawdle`, it first starts the clock and sits for that many ticks.
function driver.cross(device, road, dawdle)
  local moves = moves_on(road)
  hold(device, { steer = 0, throttle = 0, ticks = SETTLING })
  runtime.eval(SWAP_DRAWING)
  if dawdle then
    hold(device, { steer = 0, throttle = 1, ticks = 1 })
    hold(device, { steer = 0, throttle = -1, ticks = dawdle - 1 })
  end
  for _, move in ipairs(moves) do
    hold(device, move)
  end
  hold(device, { steer = 0, throttle = 0, ticks = 0 })
  runtime.eval(SWAP_DRAWING)
end

-- The same, and on to whatever screen comes next.
function driver.finish(device, road, dawdle)
  driver.cross(device, road, dawdle)
  for _ = 1, GLIDE do
    if App.screen() ~= "road" then
      return
    end
    App.run()
  end
  error("the run did not finish: " .. App.text(), 2)
end

return driver
