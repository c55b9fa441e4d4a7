local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local TURNS = {
  { name = "PITCH 75", pose = { tilt = 8, yaw = 90 }, angle = "pitch", arc = 90 },
  { name = "YAW 60", pose = { tilt = 90 }, angle = "yaw", arc = 0 },
  { name = "ROLL 130", pose = { tilt = 10 }, angle = "roll", arc = 0 },
}
local PANE, RADIUS = 68, 29

---@param x number
---@param bearing number of the arc's middle
local function draw_swing(x, bearing)
  canvas.circle(x, 40, RADIUS, ega.yellow, bearing - 40, bearing + 40)
  for _, side in ipairs({ -1, 1 }) do
    local tip_x, tip_y = canvas.polar(x, 40, bearing + 40 * side, RADIUS)
    symbols.arrowhead(tip_x, tip_y, bearing + 125 * side, 5, ega.yellow)
  end
end

---@param time number
local function draw_burn(time)
  local moment = time % 8
  local burn = tween.ease(moment, 2, 3) - tween.ease(moment, 6, 7)
  local fuel = 1 - 4 / 7 * tween.ramp(moment, 2, 6)
  for star = 1, 16 do
    local x = 304 - (star * 37 + time * 90 + 100 * (4 * (time // 8) + 4 * tween.ramp(moment, 2.5, 6.5))) % 120
    canvas.rect(x, star * 29 % 64 + 4, 2 + 12 * burn, 1, star % 2 == 0 and ega.light_blue or ega.blue)
  end
  canvas.hull("picket", { x = 258, y = 38, length = 46, tilt = 24, yaw = 75, thrust = 1 + 1.4 * burn })
  instruments.gauge(289, 54, "BUR", fuel, ega.yellow)
  canvas.label(("%.0f M/S"):format(tween.mix(180, 380, burn)), 252, 77, ega.white, "centre")
end

---@type ManualPage
return {
  tab = "FLYING",
  title = "Flying",
  text = {
    "The ship has inertia, so start and stop turns early. Pitch is faster than yaw. The burner lasts 7 s and "
      .. "refills in 14 s. The mouse steers like a stick that does not centre itself.",
    "Collisions do damage. Keep clear of large hulls.",
  },
  keys = { { "Steer", "nose_up", "nose_down", "nose_left", "nose_right" }, { "Roll", "roll_left", "roll_right" },
    { "Throttle", "faster", "slower" }, { "Burner", "burner" } },
  figure = function(time)
    for i, turn in ipairs(TURNS) do
      local left = (i - 1) * (PANE + 2)
      local pose = { x = left + PANE / 2, y = 40, length = 42, tilt = turn.pose.tilt, yaw = turn.pose.yaw,
        thrust = 0.5 }
      pose[turn.angle] = 32 * math.sin(time * 1.4)
      canvas.pane(left, PANE)
      canvas.grid()
      draw_swing(pose.x, turn.arc)
      canvas.hull("picket", pose)
      canvas.label(turn.name, pose.x, 70, ega.white, "centre")
      canvas.label("DEG A SECOND", pose.x, 77, ega.cyan, "centre")
    end
    canvas.pane(210, 94)
    draw_burn(time)
  end,
}
