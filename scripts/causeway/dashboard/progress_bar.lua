-- The whole road as a line, with marks for the refills, the craft and the ghost.
local draw = require("native.draw")
local ega = require("lib.ega")
local recorded_path = require("causeway.recorded_path")
local tiles = require("causeway.tiles")

local AHEAD_COLOR, BEHIND_COLOR = 0x445, 0xfa2
local GATE_WIDTH = 4

---@class ProgressBar
---@field private box Box
---@field private length integer in rows
---@field private refills table<string, table<integer, true>> for each kind of refill, a set of screen columns
local ProgressBar = {}
ProgressBar.__index = ProgressBar

---@param box Box
---@param layout RoadLayout
---@return ProgressBar
function ProgressBar.new(box, layout)
  local self = setmetatable({ box = box, length = #layout.rows, refills = { fuel = {}, oxygen = {} } }, ProgressBar)
  for name, columns in pairs(self.refills) do
    local character = tiles.by_name[name].character
    for row, lanes in ipairs(layout.rows) do
      if lanes:find(character, 1, true) then
        columns[self:column(row - 0.5)] = true
      end
    end
  end
  return self
end

---@param z number
---@return integer
function ProgressBar:column(z)
  return self.box.x + 2 + math.floor(math.min(z / self.length, 1) * (self.box.width - GATE_WIDTH - 5))
end

---@param craft CraftPose
---@param ghost? CraftPose
function ProgressBar:draw(craft, ghost)
  local start, gate, here, y = self:column(0), self:column(self.length), self:column(craft.z), self.box.y + 3
  draw.rect(start, y, gate - start, 1, AHEAD_COLOR)
  draw.rect(start, y, here - start, 1, BEHIND_COLOR)
  for name, columns in pairs(self.refills) do
    for x in pairs(columns) do
      draw.rect(x, name == "fuel" and y - 2 or y + 1, 1, 2, x < here and AHEAD_COLOR or tiles.by_name[name].color)
    end
  end
  for square = 0, 5 * GATE_WIDTH - 1, 2 do
    draw.rect(gate + 2 + square // 5, y - 2 + square % 5, 1, 1, ega.white)
  end
  if ghost then
    draw.frame(self:column(ghost.z) - 1, y - 1, 3, 3, recorded_path.GHOST_COLOR)
  end
  for column = 0, 2 do
    draw.rect(here - 1 + column, y - 2 + column, 1, 5 - 2 * column, ega.white)
  end
end

return ProgressBar
