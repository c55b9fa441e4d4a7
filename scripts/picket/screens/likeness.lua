-- A pilot's portrait as her record shows it, and the colour and stroke that go with her standing.
local draw = require("native.draw")
local ega = require("lib.ega")

local likeness = {}

local SIDE = 36

likeness.SIDE = SIDE

---@type table<PilotStatus, integer>
likeness.COLORS = {
  serving = ega.light_green,
  home = ega.light_green,
  recoverable = ega.yellow,
  returned = ega.light_red,
  released = ega.light_cyan,
}

---Only the living blink. The dead have a photograph, with a black ribbon across its corner.
---@param name string
---@param status PilotStatus
---@param x integer
---@param y integer
---@param time number
function likeness.draw(name, status, x, y, time)
  local living = status == "serving" or status == "home"
  local returned = status == "returned"
  draw.portrait(name, x, y, (living or returned) and time or 0, false, returned)
  if not living and not returned then
    draw.tint(x, y, SIDE, SIDE, 0x321, status == "recoverable" and 0.45 or 0)
    draw.polygon(ega.black, x + SIDE, y + SIDE - 15, x + SIDE, y + SIDE - 9, x + SIDE - 9, y + SIDE,
      x + SIDE - 15, y + SIDE)
  end
end

return likeness
