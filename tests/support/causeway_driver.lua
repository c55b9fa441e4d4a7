-- Drives a road on the bench by pressing what the solver would. A frame is one tick, so the run is the solver's.
local Bench = require("support.embedded_app")
local machine = require("machine")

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
  local moves = solved[road] or machine.ask(
    ('return require("causeway.road_file").open(%q):solver():work().moves'):format(tostring(road)))
  solved[road] = type(road) == "number" and moves or nil
  return moves
end

local function hold(hand, move)
  local keys = hand.joystick and GAMEPAD or KEYBOARD
  hand.set(keys.left, move.steer < 0)
  hand.set(keys.right, move.steer > 0)
  hand.set(keys.faster, move.throttle > 0)
  hand.set(keys.slower, move.throttle < 0)
  hand.set(keys.jump, move.jump == true)
  Bench.run(move.ticks)
end

-- From the start line to the tick of crossing. Given `dawdle`, it first starts the clock and sits for that many ticks.
function driver.cross(hand, road, dawdle)
  local moves = moves_on(road)
  hold(hand, { steer = 0, throttle = 0, ticks = SETTLING })
  machine.ask(SWAP_DRAWING)
  if dawdle then
    hold(hand, { steer = 0, throttle = 1, ticks = 1 })
    hold(hand, { steer = 0, throttle = -1, ticks = dawdle - 1 })
  end
  for _, move in ipairs(moves) do
    hold(hand, move)
  end
  hold(hand, { steer = 0, throttle = 0, ticks = 0 })
  machine.ask(SWAP_DRAWING)
end

-- The same, and on to whatever screen comes next.
function driver.finish(hand, road, dawdle)
  driver.cross(hand, road, dawdle)
  for _ = 1, GLIDE do
    if Bench.screen() ~= "road" then
      return
    end
    Bench.run()
  end
  error("the run did not finish: " .. Bench.words(), 2)
end

return driver
