-- Imitations of the cockpit's instruments, for the manual's figures. The real ones are in engine/picket/hud/.
local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")

local instruments = {}

local RADAR_EXPONENT = 0.6 -- as in engine/picket/hud/radar.c

instruments.SPIN_SECONDS = 2.6

---@param x number
---@param y number
---@param width number
---@param share number
---@param color? integer by default green, yellow or red, as for health
function instruments.bar(x, y, width, share, color)
  canvas.rect(x, y + 1, width, 1, ega.dark_grey)
  local health_color = share > 0.6 and ega.light_green or share > 0.3 and ega.yellow or ega.light_red
  canvas.rect(x, y, width * share, 3, color or health_color)
end

---@param x number
---@param y number
---@param name string
---@param share number
---@param color integer
function instruments.gauge(x, y, name, share, color)
  for lamp = 0, 10 do
    local lit = share * 11 > lamp + 0.3
    canvas.rect(x + (lit and 1 or 5), y + 20 - 2 * lamp, lit and 9 or 1, 1, lit and color or ega.dark_grey)
  end
  canvas.label(name, x, y + 23, ega.grey)
end

---Three arcs ahead of a ship, or behind it.
---@param at { x: number, y: number, radius: number, bearing: number }
---@param share number
function instruments.shield(at, share)
  for layer = 0, 2 do
    local strength = share * 3 - layer
    local color = strength > 0.6 and ega.light_cyan or strength > 0.05 and ega.cyan or ega.dark_grey
    canvas.circle(at.x, at.y, at.radius + 2.4 * layer, color, at.bearing - 52, at.bearing + 52)
  end
end

---@alias RadarLayout { x: number, y: number, radius: number }

---@param radar RadarLayout
function instruments.radar(radar)
  local rim = radar.radius - 2
  for bearing = 0, 345, 15 do
    local x, y = canvas.polar(radar.x, radar.y, bearing, 0.5 ^ RADAR_EXPONENT * rim)
    canvas.rect(x, y, 1, 1, ega.green)
  end
  for dot = 0, 27 do
    local x, y = canvas.polar(radar.x, radar.y, dot % 4 * 90, rim * (dot % 7 + 1) / 7)
    canvas.rect(x, y, 1, 1, ega.green)
  end
  canvas.circle(radar.x, radar.y, radar.radius - 0.5, ega.green)
end

---Returns where a direction appears on the radar.
---@param radar RadarLayout
---@param right number
---@param up number
---@param ahead number
---@return number x, number y
function instruments.blip_of(radar, right, up, ahead)
  local off_nose = math.atan(math.sqrt(right * right + up * up), ahead) / math.pi
  return canvas.polar(radar.x, radar.y, math.deg(math.atan(right, up)), off_nose ^ RADAR_EXPONENT * (radar.radius - 2))
end

---@param kind "foe"|"target"|"friend"|"objective"|"missile"
---@param x number
---@param y number
function instruments.blip(kind, x, y)
  if kind == "friend" then
    canvas.rect(x - 1, y, 3, 1, ega.light_cyan)
    canvas.rect(x, y - 1, 1, 3, ega.light_cyan)
  elseif kind == "objective" then
    canvas.circle(x + 0.5, y + 0.5, 2.2, ega.yellow)
  elseif kind == "missile" then
    canvas.disc(x + 0.5, y + 0.5, 1.5, ega.light_magenta)
  else
    canvas.rect(x - 2, y - 2, 5, 5, kind == "target" and ega.white or ega.black)
    canvas.rect(x - 1, y - 1, 3, 3, ega.light_red)
  end
end

---@param x integer
---@param y integer
---@param state "clear"|"blocked"|"ring"|number a number is the spin-up's progress, from 0 to 1
function instruments.drive_lamp(x, y, state)
  canvas.rect(x - 1, y - 1, 66, 9, ega.dark_grey)
  canvas.rect(x, y, 64, 7, state == "blocked" and ega.red or ega.black)
  if type(state) == "number" then
    canvas.rect(x, y, 64 * state, 7, ega.light_blue)
  end
  local words = { clear = "DRIVE CLEAR", blocked = "DRIVE BLOCKED", ring = "IN THE RING", [1] = "IN TRANSIT" }
  local colors = { clear = ega.light_green, ring = ega.light_cyan }
  canvas.lamp_text(words[state] or "SPINNING UP", x + 32, y + 1, colors[state] or ega.white)
end

return instruments
