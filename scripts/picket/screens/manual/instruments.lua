-- Likenesses of the panel's instruments, which engine/view/ draws in flight.
local Easel = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")

local instruments = {}

local OPENNESS = 0.6 -- as in engine/picket/hud/radar.c

instruments.SPIN_SECONDS = 2.6

---@param share number
---@return integer
function instruments.health_color(share)
  return share > 0.6 and ega.light_green or share > 0.3 and ega.yellow or ega.light_red
end

---@param easel Easel
---@param x number
---@param y number
---@param width number
---@param share number
---@param color? integer by default, that of so much health
function instruments.bar(easel, x, y, width, share, color)
  easel:rect(x, y + 1, width, 1, ega.dark_grey)
  easel:rect(x, y, width * share, 3, color or instruments.health_color(share))
end

---@param easel Easel
---@param x number
---@param y number
---@param name string
---@param share number
---@param color integer
function instruments.gauge(easel, x, y, name, share, color)
  for lamp = 0, 10 do
    local lit = share * 11 > lamp + 0.3
    easel:rect(x + (lit and 1 or 5), y + 20 - 2 * lamp, lit and 9 or 1, 1, lit and color or ega.dark_grey)
  end
  easel:label(name, x, y + 23, ega.grey)
end

---Three arcs ahead of a ship, or behind it.
---@param easel Easel
---@param at { x: number, y: number, radius: number, bearing: number }
---@param share number
function instruments.shield(easel, at, share)
  for layer = 0, 2 do
    local strength = share * 3 - layer
    local color = strength > 0.6 and ega.light_cyan or strength > 0.05 and ega.cyan or ega.dark_grey
    easel:circle(at.x, at.y, at.radius + 2.4 * layer, color, at.bearing - 52, at.bearing + 52)
  end
end

---@alias RadarLayout { x: number, y: number, radius: number }

---@param easel Easel
---@param radar RadarLayout
function instruments.radar(easel, radar)
  local rim = radar.radius - 2
  for bearing = 0, 345, 15 do
    local x, y = Easel.out(radar.x, radar.y, bearing, 0.5 ^ OPENNESS * rim)
    easel:rect(x, y, 1, 1, ega.green)
  end
  for dot = 0, 27 do
    local x, y = Easel.out(radar.x, radar.y, dot % 4 * 90, rim * (dot % 7 + 1) / 7)
    easel:rect(x, y, 1, 1, ega.green)
  end
  easel:circle(radar.x, radar.y, radar.radius - 0.5, ega.green)
end

---Where on the radar something shows.
---@param radar RadarLayout
---@param right number
---@param up number
---@param ahead number
---@return number x, number y
function instruments.blip_of(radar, right, up, ahead)
  local off_nose = math.atan(math.sqrt(right * right + up * up), ahead) / math.pi
  return Easel.out(radar.x, radar.y, math.deg(math.atan(right, up)), off_nose ^ OPENNESS * (radar.radius - 2))
end

---@param easel Easel
---@param kind "foe"|"target"|"friend"|"objective"|"missile"
---@param x number
---@param y number
function instruments.blip(easel, kind, x, y)
  if kind == "friend" then
    easel:rect(x - 1, y, 3, 1, ega.light_cyan)
    easel:rect(x, y - 1, 1, 3, ega.light_cyan)
  elseif kind == "objective" then
    easel:circle(x + 0.5, y + 0.5, 2.2, ega.yellow)
  elseif kind == "missile" then
    easel:disc(x + 0.5, y + 0.5, 1.5, ega.light_magenta)
  else
    easel:rect(x - 2, y - 2, 5, 5, kind == "target" and ega.white or ega.black)
    easel:rect(x - 1, y - 1, 3, 3, ega.light_red)
  end
end

---@param easel Easel
---@param x integer
---@param y integer
---@param state "clear"|"blocked"|"ring"|number a number is how far it has spun up
function instruments.drive_lamp(easel, x, y, state)
  easel:rect(x - 1, y - 1, 66, 9, ega.dark_grey)
  easel:rect(x, y, 64, 7, state == "blocked" and ega.red or ega.black)
  if type(state) == "number" then
    easel:rect(x, y, 64 * state, 7, ega.light_blue)
  end
  local words = { clear = "DRIVE CLEAR", blocked = "DRIVE BLOCKED", ring = "IN THE RING", [1] = "IN TRANSIT" }
  local colors = { clear = ega.light_green, ring = ega.light_cyan }
  easel:legend(words[state] or "SPINNING UP", x + 32, y + 1, colors[state] or ega.white)
end

return instruments
