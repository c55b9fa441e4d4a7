-- A road being edited, and its history. A change remembers only the rows that it touched.
local tiles = require("causeway.tiles")

---@alias UndoableChange fun(): UndoableChange makes it, and gives the one that takes it back

---What one undo takes back.
---@class UndoStep
---@field [integer] UndoableChange
---@field row? integer the last that it touched

---@alias TileArea { left: integer, right: integer, first: integer, last: integer } lanes and rows, from 1

---@class RoadDocument
---@field layout RoadLayout read it freely, but change it only through the methods
---@field revision integer rises with every change
---@field touched? integer a row that the last undo or redo changed
---@field private open UndoStep
---@field private done UndoStep[]
---@field private undone UndoStep[]
---@field private saved? UndoStep the last that had been done when it was saved
local RoadDocument = {}
RoadDocument.__index = RoadDocument

RoadDocument.LANES, RoadDocument.MAX_ROWS, RoadDocument.MAX_HEIGHT = 7, 100000, 2
RoadDocument.EMPTY_ROW = "......."
local EMPTY, HEIGHTS = RoadDocument.EMPTY_ROW, ".12"
local FIRST_ROWS, MIDDLE_LANE = 12, 4

---@return RoadLayout
function RoadDocument.blank()
  local layout = { name = "", world = "zarah", gravity = 8, fuel = 150, oxygen = 60, rows = {}, heights = {} }
  for row = 1, FIRST_ROWS do
    layout.rows[row], layout.heights[row] = "..===..", EMPTY
  end
  return layout
end

---@param layout RoadLayout which becomes its own
---@return RoadDocument
function RoadDocument.new(layout)
  return setmetatable({ layout = layout, revision = 0, open = {}, done = {}, undone = {} }, RoadDocument)
end

---@param holder table
---@param key string|integer
---@param value any
---@return UndoableChange
local function assignment(holder, key, value)
  return function()
    local old = holder[key]
    holder[key] = value
    return assignment(holder, key, old)
  end
end

---@param list string[]
---@param index integer
---@param count integer to take out
---@param values string[] to put in
---@return UndoableChange
local function splice(list, index, count, values)
  return function()
    local old = table.move(list, index, index + count - 1, 1, {})
    if #values ~= count then
      table.move(list, index + count, #list + count, index + #values) -- the nils past its end clear what is left over
    end
    table.move(values, 1, #values, index, list)
    return splice(list, index, #values, old)
  end
end

---@private
---@param change UndoableChange
function RoadDocument:make(change)
  self.open[#self.open + 1], self.undone, self.revision = change(), {}, self.revision + 1
end

---@return integer
function RoadDocument:length()
  return #self.layout.rows
end

---@param layout RoadLayout
---@param lane integer from 1
---@param row integer
---@return TileKind kind, integer height
function RoadDocument.tile(layout, lane, row)
  local kinds, heights = layout.rows[row] or EMPTY, layout.heights[row] or EMPTY
  return tiles.by_character[kinds:sub(lane, lane)], HEIGHTS:find(heights:sub(lane, lane), 1, true) - 1
end

---@param lane integer
---@param row integer
---@return TileArea
function RoadDocument.one_tile(lane, row)
  return { left = lane, right = lane, first = row, last = row }
end

---@param row integer
---@param near? integer a lane; with none, the answer is where a craft would start
---@return integer? lane the nearest in this row that can be stood on
function RoadDocument:footing(row, near)
  for step = 1, 2 * RoadDocument.LANES - 1 do
    local lane = (near or MIDDLE_LANE) + step // 2 * (step % 2 == 0 and -1 or 1)
    local name = lane >= 1 and lane <= RoadDocument.LANES and RoadDocument.tile(self.layout, lane, row).name
    if name and name ~= "void" and name ~= "mine" then
      return lane
    end
  end
end

---@return integer row the last that is not empty, or 0
function RoadDocument:last_paved()
  local row = self:length()
  while self.layout.rows[row] == EMPTY do
    row = row - 1
  end
  return row
end

---@private
---@param row integer
---@param count integer rows to take out
---@param added { rows: string[], heights: string[] }
function RoadDocument:splice_rows(row, count, added)
  self.open.row = row
  self:make(splice(self.layout.rows, row, count, added.rows))
  self:make(splice(self.layout.heights, row, count, added.heights))
end

---Past the end, it lengthens the road.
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
  put(painted.heights, is_void and "." or HEIGHTS:sub(height + 1, height + 1))
  if changed then
    self:splice_rows(first, math.min(#painted.rows, self:length() - first + 1), painted)
  end
  return changed
end

---@param first integer
---@param last integer
---@return boolean had_room
function RoadDocument:repeat_rows(first, last)
  local has_room = self:length() + last - first < RoadDocument.MAX_ROWS
  if has_room then
    self:splice_rows(last + 1, 0, self:excerpt(first, last))
  end
  return has_room
end

---@param first integer
---@param last integer
---@return boolean could one row at least must stay
function RoadDocument:delete_rows(first, last)
  local count = math.min(last, self:length()) - first + 1
  local can = count > 0 and count < self:length()
  if can then
    self:splice_rows(first, count, { rows = {}, heights = {} })
  end
  return can
end

---@param key "name"|"world"|"gravity"|"fuel"|"oxygen"
---@param value string|number
function RoadDocument:set(key, value)
  if self.layout[key] ~= value then
    self:make(assignment(self.layout, key, value))
  end
end

---@param layout RoadLayout
function RoadDocument:replace(layout)
  self:make(assignment(self, "layout", layout))
end

---Ends a step: all that has been changed since the last is undone together.
function RoadDocument:commit()
  if self.open[1] then
    self.done[#self.done + 1], self.open = self.open, {}
  end
end

---Runs the last step of one history backwards, which turns it into a step of the other.
---@private
---@param from UndoStep[]
---@param to UndoStep[]
---@return boolean could
function RoadDocument:reverse(from, to)
  local step = table.remove(from)
  if not step then
    return false
  end
  local changes = table.move(step, 1, #step, 1, {})
  for i = 1, #changes do
    step[i] = changes[#changes + 1 - i]()
  end
  to[#to + 1], self.revision, self.touched = step, self.revision + 1, step.row
  return true
end

---@return boolean could
function RoadDocument:undo()
  self:commit()
  return self:reverse(self.done, self.undone)
end

---@return boolean could
function RoadDocument:redo()
  return self:reverse(self.undone, self.done)
end

function RoadDocument:mark_saved()
  self:commit()
  self.saved = self.done[#self.done]
end

---No undo or redo will make it count as saved.
function RoadDocument:mark_unsaved()
  self.saved = {}
end

---@return boolean
function RoadDocument:is_unsaved()
  return self.open[1] ~= nil or self.done[#self.done] ~= self.saved
end

---Some of its rows, as a road of their own. Those beyond its ends are empty.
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
