local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local LINE_BOLTS, FIRST_BOLT, BOLT_GAP, FLIGHT = 5, 1, 0.35, 0.4
local PARTED = FIRST_BOLT + (LINE_BOLTS - 1) * BOLT_GAP + FLIGHT

---@param time number
local function draw_parts(time)
  canvas.hull("parts/turret", { x = 24, y = 38, length = 40, tilt = 20, yaw = 115 + 25 * math.sin(time * 0.8) })
  canvas.hull("parts/node", { x = 68, y = 38, length = 30, tilt = 20, yaw = time * 20 })
  symbols.target(time % 4 < 2 and 24 or 68, 38, 22)
  canvas.label("TURRET", 24, 77, ega.white, "centre")
  canvas.label("NODE", 68, 77, ega.white, "centre")
end

---@param moment number
local function draw_tow(moment)
  local apart = tween.ramp(moment, PARTED, 6) * 16
  for x = 136, 168, 4 do
    local side = x < 154 and -1 or 1
    canvas.rect(x + side * apart / 2, 26 + apart * (18 - math.abs(x - 152)) / 30, 4, 1,
      x % 8 == 0 and ega.yellow or ega.brown)
  end
  canvas.top_view("lighter", 118 - apart / 4, 26, 42, 90, 0)
  canvas.top_view("tug", 182 + apart / 2, 26, 24, 90)
  for bolt = 0, LINE_BOLTS - 1 do
    local share = (moment - FIRST_BOLT - bolt * BOLT_GAP) / FLIGHT
    symbols.bolt({ 154, 54, 154, 26 }, share, ega.light_green)
    symbols.blast(154, 26, 4, share - 1)
  end
  canvas.top_view("picket", 154, 60, 18, 0, 0.4)
  canvas.label("TOW LINE", 150, 77, ega.white, "centre")
end

---The pilot looks away for two seconds in the middle, and the bar waits.
---@param moment number
local function draw_scan(moment)
  local heading = 20 - 85 * (tween.ease(moment, 3, 3.4) - tween.ease(moment, 5, 5.4))
  local working = moment < 3.1 or moment > 5.3
  canvas.hull("hulk", { x = 262, y = 19, length = 72, tilt = 35, yaw = 100 })
  for wave = 0, 3 do
    canvas.circle(246, 56, 10 + (wave + moment * 1.5 % 1) * 9, working and ega.light_green or ega.dark_grey,
      heading - 12, heading + 12)
  end
  canvas.top_view("picket", 246, 56, 18, heading, 0)
  instruments.bar(230, 70, 52, (math.min(moment, 3.1) + math.max(moment - 5.3, 0)) / 6.8, ega.yellow)
  canvas.label(working and "SCANNING" or "SCAN PAUSED", 256, 77, ega.white, "centre")
end

---@type ManualPage
return {
  tab = "JOBS",
  title = "Turrets, tow lines and scans",
  text = {
    "Turrets and nodes can be shot off. A turret's range is 100 m more than yours, but it cannot fire through a "
      .. "hull.",
    "Five bolts cut a tow line. The tug needs 15 s to attach another.",
    "To scan a ship, get close and keep the sight on it. Looking away only pauses the scan.",
  },
  keys = { { "Next turret or node", "target_part" }, { "Match speed", "match_speed" } },
  figure = function(time)
    canvas.pane(0, 92)
    canvas.grid()
    draw_parts(time)
    canvas.pane(94, 112)
    canvas.grid(time * 8)
    draw_tow(time % 6)
    canvas.pane(208, 96)
    canvas.grid()
    draw_scan(time % 9)
  end,
}
