-- Which rows are on show, where they are on the screen, and the cursor. The road runs up the screen.
local Draft = require("causeway.editor.document")

---@class Grid
---@field lane integer the cursor's, from 1
---@field row integer
---@field first integer the row at the bottom
---@field corner? { lane: integer, row: integer } of a box that reaches to the cursor
---@field private draft Draft
local Grid = {}
Grid.__index = Grid

Grid.ROWS, Grid.CELL_WIDTH, Grid.CELL_HEIGHT = 17, 12, 10
---@type Box
Grid.BOX = { x = 39, y = 15, width = Draft.LANES * Grid.CELL_WIDTH, height = Grid.ROWS * Grid.CELL_HEIGHT }
---@type Box
Grid.OVERVIEW = { x = 3, y = Grid.BOX.y, width = Draft.LANES, height = Grid.BOX.height }

local BOTTOM = Grid.BOX.y + Grid.BOX.height
local ROWS_BEHIND, ROWS_AHEAD = 2, 5 -- that the cursor's keys keep in sight

---@param value integer
---@param least integer
---@param most integer
---@return integer
local function clamp(value, least, most)
  return math.max(least, math.min(value, most))
end

---@param draft Draft
---@return Grid
function Grid.new(draft)
  return setmetatable({ draft = draft, lane = draft:footing(1) or 4, row = 1, first = 1 }, Grid)
end

---The cursor can go a screenful past the gate.
---@return integer
function Grid:last_row()
  return math.min(self.draft:length() + Grid.ROWS - 1, Draft.MAX_ROWS)
end

---Moves the cursor, and scrolls only if it must.
---@param lane integer
---@param row integer
function Grid:point_at(lane, row)
  self.lane, self.row = clamp(lane, 1, Draft.LANES), clamp(row, 1, self:last_row())
  self.first = clamp(self.first, self.row - Grid.ROWS + 1, self.row)
end

---The same, keeping some of the road round it in sight.
---@param lane integer
---@param row integer
function Grid:go_to(lane, row)
  self:point_at(lane, row)
  self.first = math.max(clamp(self.first, self.row + ROWS_AHEAD - Grid.ROWS + 1, self.row - ROWS_BEHIND), 1)
end

---The same, bringing it to the middle.
---@param lane integer
---@param row integer
function Grid:centre_on(lane, row)
  self:point_at(lane, row)
  self.first = math.max(self.row - Grid.ROWS // 2, 1)
end

---The cursor comes too.
---@param rows integer
function Grid:scroll(rows)
  self.first = clamp(self.first + rows, 1, self.draft:length())
  self:point_at(self.lane, self.row + rows)
end

---From the marked corner to a tile, or with no corner that tile alone.
---@param lane? integer the cursor's, unless given
---@param row? integer
---@return Area
function Grid:area(lane, row)
  lane, row = lane or self.lane, row or self.row
  local corner = self.corner or { lane = lane, row = row }
  return { left = math.min(corner.lane, lane), right = math.max(corner.lane, lane),
    first = math.min(corner.row, row), last = math.max(corner.row, row) }
end

---@param x number in lanes from the left edge
---@param z number in rows from the start
---@return integer x, integer y
function Grid:to_screen(x, z)
  return math.floor(Grid.BOX.x + x * Grid.CELL_WIDTH), math.floor(BOTTOM - (z - self.first + 1) * Grid.CELL_HEIGHT)
end

---@param x number
---@param y number
---@return integer lane, integer row which may be off the grid
function Grid:cell_at(x, y)
  return math.floor((x - Grid.BOX.x) / Grid.CELL_WIDTH) + 1,
    self.first + (BOTTOM - 1 - math.floor(y)) // Grid.CELL_HEIGHT
end

---@param lane integer
---@param row integer
---@return boolean
function Grid:shows(lane, row)
  return lane >= 1 and lane <= Draft.LANES and row >= self.first and row < self.first + Grid.ROWS
end

return Grid
