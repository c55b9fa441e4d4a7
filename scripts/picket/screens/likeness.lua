-- A pilot's portrait as her record shows it, and the colour and stroke that go with her standing.
local draw = require("native.draw")
local ega = require("lib.ega")

local likeness = {}

local SIDE = 36
local PALLOR = 0x6bb

likeness.SIDE = SIDE

---@type table<Standing, integer>
likeness.COLORS = {
  serving = ega.light_green,
  home = ega.light_green,
  recoverable = ega.yellow,
  returned = ega.light_red,
  released = ega.light_cyan,
}

---@param x integer
---@param y integer
---@param time number
local function drain(x, y, time)
  local moment = draw.allows("flashes") and math.floor(time * 7) or 0
  draw.tint(x, y, SIDE, SIDE, PALLOR, 0.42)
  for row = 0, SIDE - 1 do
    local dropped = (row * row + row * moment * 3 + moment) % 17 == 3
    draw.tint(x, y + row, SIDE, 1, ega.black, dropped and 1 or 0.12 + row % 2 * 0.2)
  end
end

---Only the living blink. The dead have a photograph, with a black ribbon across its corner.
---@param name string
---@param standing Standing
---@param x integer
---@param y integer
---@param time number
function likeness.draw(name, standing, x, y, time)
  local living = standing == "serving" or standing == "home"
  draw.portrait(name, x, y, living and time or 0, false)
  if standing == "returned" then
    drain(x, y, time)
  elseif not living then
    draw.tint(x, y, SIDE, SIDE, 0x321, standing == "recoverable" and 0.45 or 0)
    draw.polygon(ega.black, x + SIDE, y + SIDE - 15, x + SIDE, y + SIDE - 9, x + SIDE - 9, y + SIDE,
      x + SIDE - 15, y + SIDE)
  end
end

return likeness
