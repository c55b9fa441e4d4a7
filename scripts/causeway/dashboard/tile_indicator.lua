-- The dashboard lamp that names the last special tile that the craft touched.
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local SHOW_TICKS, FADE_TICKS = 66, 12
local UNLIT = 0x334

---@class TileIndicator
---@field private name? Surface
---@field private ticks_left integer
local TileIndicator = {}
TileIndicator.__index = TileIndicator

---@return TileIndicator
function TileIndicator.new()
  return setmetatable({ ticks_left = 0 }, TileIndicator)
end

---Keeps showing "mine" after the restart that a mine causes.
function TileIndicator:reset()
  self.ticks_left = self.name == "mine" and self.ticks_left or 0
end

---@param run Run
function TileIndicator:tick(run)
  local surface = run.state.surface
  if surface ~= "void" and surface ~= "road" and not run.before.outcome then
    self.name, self.ticks_left = surface, SHOW_TICKS
  else
    self.ticks_left = math.max(self.ticks_left - 1, 0)
  end
end

---@param box Box
function TileIndicator:draw(box)
  local x, y, width, height = box.x, box.y, box.width, box.height
  if self.ticks_left == 0 then
    for i, name in ipairs(tiles.SPECIALS) do
      tiles.draw_icon(name, x + 6 + (i - 1) * 11, y + 3, UNLIT)
    end
    return
  end
  local kind = tiles.by_name[self.name]
  draw.tint(x, y, width, height, kind.color, 0.3)
  for _, left in ipairs({ x, x + width - 9 }) do
    draw.rect(left, y, 9, height, kind.color)
    tiles.draw_icon(kind.name, left + 2, y + 3, kind.icon_color)
  end
  draw.plain_text(strings.get("tile." .. kind.name):upper(), x + width // 2, y + 2, ega.white, "centre")
  if self.ticks_left < FADE_TICKS then
    draw.tint(x, y, width, height, ega.black, 1 - self.ticks_left / FADE_TICKS)
  end
end

return TileIndicator
