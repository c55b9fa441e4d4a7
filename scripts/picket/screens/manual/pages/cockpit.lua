local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local ui = require("lib.ui")

local PLATE_X, PLATE_Y = -8, -111
local RADAR = { x = 152, y = 63, radius = 26.5 }

---@param time number
local function draw_left(time)
  canvas.label("GUN SHD ENG", 3, 32, ega.cyan)
  for x = 58, 83, 5 do
    canvas.rect(x, 32, 1, 4, ega.grey)
    canvas.rect(x - 1, 35, 3, 2, ega.grey)
  end
  canvas.hull("raider", { x = 23, y = 68, length = 32, tilt = 22, yaw = 120 + time * 30 })
  instruments.blip("foe", 4, 46)
  canvas.text("Raider", 8, 43, ega.white)
  canvas.text(("%.0f"):format(560 + 130 * math.sin(time * 0.4)), 85, 54, ega.white, "right")
  canvas.label("SH", 47, 67, ega.grey)
  instruments.bar(57, 68, 28, 0.4, ega.light_cyan)
  canvas.label("HP", 47, 76, ega.grey)
  instruments.bar(57, 77, 28, 0.9)
end

---@param time number
local function draw_middle(time)
  local speed = 0.7 + 0.3 * math.sin(time * 0.6 - 0.5)
  canvas.label(("%.0f"):format(180 * speed), 106, 49, ega.white, "centre")
  instruments.gauge(93, 56, "THR", 0.7 + 0.3 * math.sin(time * 0.6), ega.light_green)
  instruments.gauge(108, 56, "SPD", speed, ega.light_green)
  canvas.label(ui.format_time(time % 600), 198, 49, ega.cyan, "centre")
  instruments.gauge(185, 56, "GUN", 0.65 + 0.35 * math.sin(time * 0.9), ega.light_cyan)
  instruments.gauge(200, 56, "BUR", 1, ega.yellow)
  instruments.radar(RADAR)
  instruments.blip("friend", instruments.blip_of(RADAR, -3, -0.5, -1))
  instruments.blip("friend", instruments.blip_of(RADAR, 3, -0.5, -1))
  instruments.blip("target", instruments.blip_of(RADAR, math.sin(time * 0.5), math.cos(time * 0.3), 2))
  instruments.drive_lamp(120, 29, "blocked")
end

---@param time number
local function draw_right(time)
  canvas.label("WING: FREE", 260, 32, ega.light_green, "centre")
  canvas.top_view("picket", 237, 63, 19, 0, 0)
  instruments.shield({ x = 237.5, y = 63.5, radius = 14.4, bearing = 0 }, 1)
  instruments.shield({ x = 237.5, y = 63.5, radius = 14.4, bearing = 180 }, time / 8 % 1)
  canvas.label("HULL", 259, 44, ega.grey)
  canvas.label("85%", 301, 44, ega.light_green, "right")
  instruments.bar(259, 51, 42, 0.85)
  for i, name in ipairs({ "TWO", "FOUR" }) do
    canvas.label(name, 259, 51 + 7 * i, ega.light_cyan)
    instruments.bar(281, 52 + 7 * i, 20, 1 / i)
  end
end

---@type ManualPage
return {
  tab = "PANEL",
  title = "The cockpit",
  text = {
    "The left screen shows your target's range, shields and hit points. The right shows your ship, and a bar for "
      .. "each wingman. The four gauges are throttle, speed, gun charge and burner fuel.",
    "Your objective is in the row on top. Follow the yellow diamond. A ship that you must keep alive has a gauge.",
  },
  keys = { { "Look", "look_left", "look_right", "look_back" }, { "Next view", "camera" },
    { "All controls", "help" } },
  figure = function(time)
    canvas.sky("kestrel_gate", -14, -30 + 4 * math.sin(time * 0.2))
    canvas.image("assets/cockpit/plate.png", PLATE_X, PLATE_Y)
    canvas.shade(20)
    canvas.text("Hold the gate", 162, 19, ega.yellow, "centre")
    draw_left(time)
    draw_middle(time)
    draw_right(time)
    canvas.callout("POWER", 24, 4, 24, 29)
    canvas.callout("TARGET", 53, 12, 51, 47)
    canvas.callout("MISSILES", 82, 4, 78, 29)
    canvas.callout("SPEED", 106, 12, 106, 45)
    canvas.callout("JUMP DRIVE", 132, 4, 126, 27)
    canvas.callout("OBJECTIVE", 162, 11, 162, 18)
    canvas.callout("GUNS AND BURNER", 202, 4, 198, 45)
    canvas.callout("SHIELDS", 230, 12, 230, 46)
    canvas.callout("THE WING", 272, 4, 272, 29)
  end,
}
