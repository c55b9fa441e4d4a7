-- The lamp under the craft that names the special tile it has driven onto.
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local LINGERS, FADES = 66, 12 -- ticks
local UNLIT = 0x334

---@class TileLamp
---@field private name? Surface
---@field private ticks_left integer
local TileLamp = {}
TileLamp.__index = TileLamp

---@return TileLamp
function TileLamp.new()
  return setmetatable({ ticks_left = 0 }, TileLamp)
end

---A mine's name outlasts the restart that it causes.
function TileLamp:reset()
  self.ticks_left = self.name == "mine" and self.ticks_left or 0
end

---@param run Run
function TileLamp:follow(run)
  local surface = run.state.surface
  if surface ~= "void" and surface ~= "road" and not run.before.fate then
    self.name, self.ticks_left = surface, LINGERS
  else
    self.ticks_left = math.max(self.ticks_left - 1, 0)
  end
end

---@param well Well
function TileLamp:draw(well)
  local x, y, width, height = well.x, well.y, well.width, well.height
  if self.ticks_left == 0 then
    for i, name in ipairs(tiles.SPECIALS) do
      tiles.draw_mark(name, x + 6 + (i - 1) * 11, y + 3, UNLIT)
    end
    return
  end
  local kind = tiles.by_name[self.name]
  draw.tint(x, y, width, height, kind.color, 0.3)
  for _, left in ipairs({ x, x + width - 9 }) do
    draw.rect(left, y, 9, height, kind.color)
    tiles.draw_mark(kind.name, left + 2, y + 3, kind.mark_color)
  end
  draw.ink(strings.get("tile." .. kind.name):upper(), x + width // 2, y + 2, ega.white, "centre")
  if self.ticks_left < FADES then
    draw.tint(x, y, width, height, ega.black, 1 - self.ticks_left / FADES)
  end
end

return TileLamp
