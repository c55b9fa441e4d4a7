-- Which rows are on show, where they are on the screen, and the cursor. The road runs up the screen.
local RoadDocument = require("causeway.editor.document")

---@class EditorGrid
---@field lane integer the cursor's, from 1
---@field row integer
---@field first integer the row at the bottom
---@field corner? { lane: integer, row: integer } of a box that reaches to the cursor
---@field private document RoadDocument
local EditorGrid = {}
EditorGrid.__index = EditorGrid

EditorGrid.ROWS, EditorGrid.CELL_WIDTH, EditorGrid.CELL_HEIGHT = 17, 12, 10
---@type Box
EditorGrid.BOX = { x = 39, y = 15, width = RoadDocument.LANES * EditorGrid.CELL_WIDTH, height = EditorGrid.ROWS * EditorGrid.CELL_HEIGHT }
---@type Box
EditorGrid.OVERVIEW = { x = 3, y = EditorGrid.BOX.y, width = RoadDocument.LANES, height = EditorGrid.BOX.height }

local BOTTOM = EditorGrid.BOX.y + EditorGrid.BOX.height
local ROWS_BEHIND, ROWS_AHEAD = 2, 5 -- that the cursor's keys keep in sight

---@param value integer
---@param least integer
---@param most integer
---@return integer
local function clamp(value, least, most)
  return math.max(least, math.min(value, most))
end

---@param document RoadDocument
---@return EditorGrid
function EditorGrid.new(document)
  return setmetatable({ document = document, lane = document:footing(1) or 4, row = 1, first = 1 }, EditorGrid)
end

---The cursor can go a screenful past the gate.
---@return integer
function EditorGrid:last_row()
  return math.min(self.document:length() + EditorGrid.ROWS - 1, RoadDocument.MAX_ROWS)
end

---Moves the cursor, and scrolls only if it must.
---@param lane integer
---@param row integer
function EditorGrid:point_at(lane, row)
  self.lane, self.row = clamp(lane, 1, RoadDocument.LANES), clamp(row, 1, self:last_row())
  self.first = clamp(self.first, self.row - EditorGrid.ROWS + 1, self.row)
end

---The same, keeping some of the road round it in sight.
---@param lane integer
---@param row integer
function EditorGrid:go_to(lane, row)
  self:point_at(lane, row)
  self.first = math.max(clamp(self.first, self.row + ROWS_AHEAD - EditorGrid.ROWS + 1, self.row - ROWS_BEHIND), 1)
end

---The same, bringing it to the middle.
---@param lane integer
---@param row integer
function EditorGrid:centre_on(lane, row)
  self:point_at(lane, row)
  self.first = math.max(self.row - EditorGrid.ROWS // 2, 1)
end

---The cursor comes too.
---@param rows integer
function EditorGrid:scroll(rows)
  self.first = clamp(self.first + rows, 1, self.document:length())
  self:point_at(self.lane, self.row + rows)
end

---From the marked corner to a tile, or with no corner that tile alone.
---@param lane? integer the cursor's, unless given
---@param row? integer
---@return TileArea
function EditorGrid:area(lane, row)
  lane, row = lane or self.lane, row or self.row
  local corner = self.corner or { lane = lane, row = row }
  return { left = math.min(corner.lane, lane), right = math.max(corner.lane, lane),
    first = math.min(corner.row, row), last = math.max(corner.row, row) }
end

---@param x number in lanes from the left edge
---@param z number in rows from the start
---@return integer x, integer y
function EditorGrid:to_screen(x, z)
  return math.floor(EditorGrid.BOX.x + x * EditorGrid.CELL_WIDTH), math.floor(BOTTOM - (z - self.first + 1) * EditorGrid.CELL_HEIGHT)
end

---@param x number
---@param y number
---@return integer lane, integer row which may be off the grid
function EditorGrid:cell_at(x, y)
  return math.floor((x - EditorGrid.BOX.x) / EditorGrid.CELL_WIDTH) + 1,
    self.first + (BOTTOM - 1 - math.floor(y)) // EditorGrid.CELL_HEIGHT
end

---@param lane integer
---@param row integer
---@return boolean
function EditorGrid:shows(lane, row)
  return lane >= 1 and lane <= RoadDocument.LANES and row >= self.first and row < self.first + EditorGrid.ROWS
end

return EditorGrid
