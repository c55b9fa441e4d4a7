-- Draws the kill board's slate, and tally marks in chalk.
local draw = require("native.draw")

local slate = {}

slate.HEADING = 0xca5

local GATE_WIDTH = 11 -- five marks, and the gap after them

---@param box Box
function slate.draw(box)
  draw.rect(box.x, box.y, box.width, box.height, 0x211)
  draw.frame(box.x + 1, box.y + 1, box.width - 2, box.height - 2, 0x632)
  draw.rect(box.x + 1, box.y + 1, box.width - 2, 1, 0x853)
  draw.rect(box.x + 2, box.y + 2, box.width - 4, box.height - 4, 0x122)
end

---Draws as many marks as fit, in fives.
---@param count integer
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param color integer
---@return boolean has_fitted
function slate.draw_tally(count, x, y, width, height, color)
  local room = (width + 2) // GATE_WIDTH * 5
  for mark = 0, math.min(count, room) - 1 do
    local left = x + mark // 5 * GATE_WIDTH
    if mark % 5 < 4 then
      draw.rect(left + 1 + mark % 5 * 2, y, 1, height, color)
    else
      draw.line(left, y + height - 2, left + 8, y + 1, color)
    end
  end
  return count <= room
end

return slate
