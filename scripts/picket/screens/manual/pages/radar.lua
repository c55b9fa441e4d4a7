local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")

local RADAR = { x = 184, y = 43, radius = 48 }
local SHIP = { x = 63, y = 43 }
local ORBIT, TILT = 50, 28
local HEIGHT = 0.3 -- of the raider above us, as a share of its distance
local LEGEND = { { "foe", "ENEMY" }, { "target", "TARGET" }, { "friend", "FRIEND" }, { "objective", "OBJECTIVE" },
  { "missile", "MISSILE" } }
local QUARTERS = { "AHEAD", "TO THE RIGHT", "BEHIND", "TO THE LEFT" }

---@param bearing number radians to the right of the nose
---@return number x, number y
local function on_orbit(bearing)
  return SHIP.x + ORBIT * math.sin(bearing), SHIP.y + 4 - ORBIT * 0.42 * math.cos(bearing)
end

---@param bearing number
local function draw_outside(bearing)
  for dot = 1, 60 do
    local x, y = on_orbit(dot * math.pi / 30)
    canvas.rect(x, y, 1, 1, ega.light_blue)
  end
  canvas.hull("picket", { x = SHIP.x, y = SHIP.y + 4, length = 40, tilt = TILT, thrust = 0.6 })
  local x, y = on_orbit(bearing)
  canvas.line(x, y, x, y - 12, ega.light_blue)
  canvas.hull("raider", { x = x, y = y - 12, length = 22 - 4 * math.cos(bearing), tilt = TILT,
    yaw = math.deg(bearing) + 90, roll = 25, thrust = 1 })
  canvas.label(QUARTERS[math.floor(bearing / math.pi * 2 + 0.5) % 4 + 1], SHIP.x, 78, ega.yellow, "centre")
end

---@type ManualPage
return {
  tab = "RADAR",
  title = "The radar",
  text = {
    "The radar shows directions, not a map. The middle is straight ahead, the dotted ring is beside you, and the "
      .. "rim is behind you. Anything above you appears above the middle.",
    "To face something, turn toward its blip until the blip is in the middle. A small or dim blip is more than "
      .. "1,500 m away.",
  },
  keys = {},
  figure = function(time)
    local bearing = time * 0.5
    canvas.pane(0, 126)
    draw_outside(bearing)
    canvas.pane(128, 176)
    instruments.radar(RADAR)
    canvas.label("AHEAD", RADAR.x, 48, ega.green, "centre")
    canvas.label("BESIDE", RADAR.x, 61, ega.green, "centre")
    canvas.label("BEHIND", RADAR.x, 74, ega.green, "centre")
    instruments.blip("target", instruments.blip_of(RADAR, math.sin(bearing), HEIGHT, math.cos(bearing)))
    for i, item in ipairs(LEGEND) do
      instruments.blip(item[1], 250, 8 + 12 * i)
      canvas.label(item[2], 258, 6 + 12 * i, ega.grey)
    end
  end,
}
