-- The editor grid's cursor, selection and scroll position. The road runs up the screen.
local RoadDocument = require("causeway.editor.document")
local tiles = require("causeway.tiles")

---@class EditorGrid
---@field lane integer of the cursor, from 1
---@field row integer
---@field first integer the row at the bottom of the screen
---@field corner? { lane: integer, row: integer } the selection runs from here to the cursor
---@field private document RoadDocument
local EditorGrid = {}
EditorGrid.__index = EditorGrid

local ROWS, CELL_WIDTH, CELL_HEIGHT = 17, 12, 10
local BOX = { x = 39, y = 15, width = tiles.LANES * CELL_WIDTH, height = ROWS * CELL_HEIGHT }
local BOTTOM = BOX.y + BOX.height
local ROWS_BEHIND, ROWS_AHEAD = 2, 5 -- the scroll margins for keyboard movement

EditorGrid.ROWS, EditorGrid.CELL_WIDTH, EditorGrid.CELL_HEIGHT, EditorGrid.BOX = ROWS, CELL_WIDTH, CELL_HEIGHT, BOX
EditorGrid.OVERVIEW = { x = 3, y = BOX.y, width = tiles.LANES, height = BOX.height }

---@param value integer
---@param min integer
---@param max integer
---@return integer
local function clamp(value, min, max)
  return math.max(min, math.min(value, max))
end

---@param document RoadDocument
---@return EditorGrid
function EditorGrid.new(document)
  return setmetatable({ document = document, lane = document:solid_lane(1) or 4, row = 1, first = 1 }, EditorGrid)
end

---Moves the cursor, up to a screenful past the gate. Scrolls only as far as needed.
---@param lane integer
---@param row integer
function EditorGrid:move_cursor(lane, row)
  local last_row = math.min(self.document:length() + ROWS - 1, RoadDocument.MAX_ROWS)
  self.lane, self.row = clamp(lane, 1, tiles.LANES), clamp(row, 1, last_row)
  self.first = clamp(self.first, self.row - ROWS + 1, self.row)
end

---Moves the cursor, and scrolls to keep a margin around it.
---@param lane integer
---@param row integer
function EditorGrid:go_to(lane, row)
  self:move_cursor(lane, row)
  self.first = math.max(clamp(self.first, self.row + ROWS_AHEAD - ROWS + 1, self.row - ROWS_BEHIND), 1)
end

---Moves the cursor, and scrolls it to the middle of the screen.
---@param lane integer
---@param row integer
function EditorGrid:centre_on(lane, row)
  self:move_cursor(lane, row)
  self.first = math.max(self.row - ROWS // 2, 1)
end

---Scrolls the view and the cursor together.
---@param rows integer
function EditorGrid:scroll(rows)
  self.first = clamp(self.first + rows, 1, self.document:length())
  self:move_cursor(self.lane, self.row + rows)
end

---The area from the selection's corner to a tile. Without a selection, it is that tile alone.
---@param lane? integer defaults to the cursor's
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
  return math.floor(BOX.x + x * CELL_WIDTH), math.floor(BOTTOM - (z - self.first + 1) * CELL_HEIGHT)
end

---@param x number
---@param y number
---@return integer lane, integer row which may be off the grid
function EditorGrid:cell_at(x, y)
  return math.floor((x - BOX.x) / CELL_WIDTH) + 1, self.first + (BOTTOM - 1 - math.floor(y)) // CELL_HEIGHT
end

---@param lane integer
---@param row integer
---@return boolean
function EditorGrid:is_visible(lane, row)
  return lane >= 1 and lane <= tiles.LANES and row >= self.first and row < self.first + ROWS
end

return EditorGrid
