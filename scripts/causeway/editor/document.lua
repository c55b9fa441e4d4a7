-- A road being edited, with undo and redo. A change stores only the rows that it touched.
local lazy = require("lib.lazy")
local road_file = require("causeway.road_file")
local tiles = require("causeway.tiles")

---@alias UndoableChange fun(): UndoableChange applies a change, and returns its inverse

---The changes that one undo reverts.
---@class UndoStep
---@field [integer] UndoableChange
---@field row? integer the last row changed

---@alias TileArea { left: integer, right: integer, first: integer, last: integer } lanes and rows, from 1

---@class RoadDocument
---@field layout RoadLayout change it only through the methods
---@field revision integer increases with every change
---@field changed_row? integer a row that the last undo or redo changed
---@field private pending UndoStep the changes since the last commit
---@field private undo_stack UndoStep[]
---@field private redo_stack UndoStep[]
---@field private saved? UndoStep the top of the undo stack when the road was saved
local RoadDocument = {}
RoadDocument.__index = RoadDocument

-- These match the limits and defaults in engine/causeway/sim/road.h.
RoadDocument.MAX_ROWS, RoadDocument.MAX_HEIGHT, RoadDocument.DEFAULT_GRAVITY = 100000, 2, 8
local EMPTY = tiles.EMPTY_ROW
local NEW_ROAD_ROWS, MIDDLE_LANE = 12, 4

---@param rows? integer
---@return RoadLayout
function RoadDocument.blank(rows)
  local layout = { name = "", world = "zarah", gravity = RoadDocument.DEFAULT_GRAVITY, fuel = 150, oxygen = 60,
    rows = {}, heights = {} }
  for row = 1, rows or NEW_ROAD_ROWS do
    layout.rows[row], layout.heights[row] = "..===..", EMPTY
  end
  return layout
end

---@param layout RoadLayout the document takes ownership
---@return RoadDocument
function RoadDocument.new(layout)
  return setmetatable({ layout = layout, revision = 0, pending = {}, undo_stack = {}, redo_stack = {} }, RoadDocument)
end

---@param target table
---@param key string|integer
---@param value any
---@return UndoableChange
local function assignment(target, key, value)
  return function()
    local old = target[key]
    target[key] = value
    return assignment(target, key, old)
  end
end

---@param list string[]
---@param index integer
---@param count integer how many to remove
---@param values string[] to insert
---@return UndoableChange
local function splice(list, index, count, values)
  return function()
    local old = table.move(list, index, index + count - 1, 1, {})
    if #values ~= count then
      table.move(list, index + count, #list + count, index + #values) -- the nils past the end clear the leftovers
    end
    table.move(values, 1, #values, index, list)
    return splice(list, index, #values, old)
  end
end

---@private
---@param change UndoableChange
function RoadDocument:apply(change)
  self.pending[#self.pending + 1], self.redo_stack, self.revision = change(), {}, self.revision + 1
end

---@return integer
function RoadDocument:length()
  return #self.layout.rows
end

---The rows that a jump covers at top speed on level road, by gravity. They are measured with the real physics.
---@type table<number, number>
RoadDocument.JUMP_LENGTHS = lazy.cache(function(gravity)
  local runway = RoadDocument.blank(60)
  runway.gravity = gravity
  local craft = assert(road_file.build(runway)):craft()
  for _ = 1, 120 do -- reach top speed
    craft:step(0, 1)
  end
  local takeoff = craft:state().z
  repeat
    craft:step(0, 1, true)
  until craft:state().surface ~= "void" or craft:state().outcome
  return craft:state().z - takeoff
end)

---@param lane integer
---@param row integer
---@return TileArea
function RoadDocument.one_tile(lane, row)
  return { left = lane, right = lane, first = row, last = row }
end

---Finds the nearest lane in a row that the craft can stand on.
---@param row integer
---@param near? integer a lane; the default gives the craft's starting lane
---@return integer? lane
function RoadDocument:solid_lane(row, near)
  for step = 1, 2 * tiles.LANES - 1 do
    local lane = (near or MIDDLE_LANE) + step // 2 * (step % 2 == 0 and -1 or 1)
    local name = lane >= 1 and lane <= tiles.LANES and tiles.at(self.layout, lane, row).name
    if name and name ~= "void" and name ~= "mine" then
      return lane
    end
  end
end

---@return integer row 0 if every row is empty
function RoadDocument:last_solid_row()
  local row = self:length()
  while self.layout.rows[row] == EMPTY do
    row = row - 1
  end
  return row
end

---@private
---@param row integer
---@param count integer rows to remove
---@param added { rows: string[], heights: string[] }
function RoadDocument:splice_rows(row, count, added)
  self.pending.row = row
  self:apply(splice(self.layout.rows, row, count, added.rows))
  self:apply(splice(self.layout.heights, row, count, added.heights))
end

---Painting past the end lengthens the road.
---@param area TileArea
---@param kind TileKind
---@param height integer
---@return boolean changed
function RoadDocument:paint(area, kind, height)
  local is_void, changed = kind.name == "void", false
  local first = is_void and area.first or math.min(area.first, self:length() + 1)
  local painted = self:excerpt(first, is_void and math.min(area.last, self:length()) or area.last)
  local function put(list, character)
    for i = area.first - first + 1, #list do
      local old = list[i]
      list[i] = old:sub(1, area.left - 1) .. character:rep(area.right - area.left + 1) .. old:sub(area.right + 1)
      changed = changed or list[i] ~= old
    end
  end
  put(painted.rows, kind.character)
  put(painted.heights, is_void and "." or tiles.HEIGHT_CHARACTERS:sub(height + 1, height + 1))
  if changed then
    self:splice_rows(first, math.min(#painted.rows, self:length() - first + 1), painted)
  end
  return changed
end

---@param first integer
---@param last integer
---@return boolean succeeded
function RoadDocument:repeat_rows(first, last)
  local has_room = self:length() + last - first < RoadDocument.MAX_ROWS
  if has_room then
    self:splice_rows(last + 1, 0, self:excerpt(first, last))
  end
  return has_room
end

---@param first integer
---@param last integer
---@return boolean succeeded the last remaining row cannot be deleted
function RoadDocument:delete_rows(first, last)
  local count = math.min(last, self:length()) - first + 1
  local is_allowed = count > 0 and count < self:length()
  if is_allowed then
    self:splice_rows(first, count, { rows = {}, heights = {} })
  end
  return is_allowed
end

---@param key "name"|"world"|"gravity"|"fuel"|"oxygen"
---@param value string|number
function RoadDocument:set(key, value)
  if self.layout[key] ~= value then
    self:apply(assignment(self.layout, key, value))
  end
end

---@param layout RoadLayout
function RoadDocument:replace(layout)
  self:apply(assignment(self, "layout", layout))
end

---Groups all the changes since the last commit into one undo step.
function RoadDocument:commit()
  if self.pending[1] then
    self.undo_stack[#self.undo_stack + 1], self.pending = self.pending, {}
  end
end

---Reverts the top step of one stack, and pushes its inverse onto the other.
---@private
---@param from UndoStep[]
---@param to UndoStep[]
---@return boolean succeeded
function RoadDocument:reverse(from, to)
  local step = table.remove(from)
  if not step then
    return false
  end
  local changes = table.move(step, 1, #step, 1, {})
  for i = 1, #changes do
    step[i] = changes[#changes + 1 - i]()
  end
  to[#to + 1], self.revision, self.changed_row = step, self.revision + 1, step.row
  return true
end

---@return boolean succeeded
function RoadDocument:undo()
  self:commit()
  return self:reverse(self.undo_stack, self.redo_stack)
end

---@return boolean succeeded
function RoadDocument:redo()
  return self:reverse(self.redo_stack, self.undo_stack)
end

function RoadDocument:mark_saved()
  self:commit()
  self.saved = self.undo_stack[#self.undo_stack]
end

---No undo or redo will then make the road count as saved.
function RoadDocument:mark_unsaved()
  self.saved = {}
end

---@return boolean
function RoadDocument:is_unsaved()
  return self.pending[1] ~= nil or self.undo_stack[#self.undo_stack] ~= self.saved
end

---Copies some rows into a road of their own. Rows beyond the ends are empty.
---@param first integer
---@param last integer
---@return RoadLayout
function RoadDocument:excerpt(first, last)
  local layout, rows, heights = self.layout, {}, {}
  for row = first, last do
    rows[#rows + 1], heights[#heights + 1] = layout.rows[row] or EMPTY, layout.heights[row] or EMPTY
  end
  return { name = layout.name, world = layout.world, gravity = layout.gravity, fuel = layout.fuel,
    oxygen = layout.oxygen, rows = rows, heights = heights }
end

return RoadDocument
