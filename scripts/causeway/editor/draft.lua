-- A road being edited, and its history. A change remembers only the rows that it touched.
local tiles = require("causeway.tiles")

---@alias Change fun(): Change makes it, and gives the one that takes it back

---What one undo takes back.
---@class Step
---@field [integer] Change
---@field row? integer the last that it touched

---@class Draft
---@field layout Layout read it freely, but change it only through the methods
---@field revision integer rises with every change
---@field touched? integer a row that the last undo or redo changed
---@field private open Step
---@field private done Step[]
---@field private undone Step[]
---@field private saved? Step the last that had been done when it was saved
local Draft = {}
Draft.__index = Draft

Draft.LANES, Draft.MOST_ROWS, Draft.MOST_HEIGHT = 7, 100000, 2
Draft.EMPTY_ROW = "......."
local EMPTY, HEIGHTS = Draft.EMPTY_ROW, ".12"
local FIRST_ROWS = 12

---@return Layout
function Draft.blank()
  local layout = { name = "", world = "zarah", gravity = 8, fuel = 150, oxygen = 60, rows = {}, heights = {} }
  for row = 1, FIRST_ROWS do
    layout.rows[row], layout.heights[row] = "..===..", EMPTY
  end
  return layout
end

---@param layout Layout which becomes its own
---@return Draft
function Draft.new(layout)
  return setmetatable({ layout = layout, revision = 0, open = {}, done = {}, undone = {} }, Draft)
end

---@param holder table
---@param key string|integer
---@param value any
---@return Change
local function assignment(holder, key, value)
  return function()
    local old = holder[key]
    holder[key] = value
    return assignment(holder, key, old)
  end
end

---@param list string[]
---@param index integer
---@param value? string to insert; with none, it removes
---@return Change
local function splice(list, index, value)
  return function()
    if not value then
      return splice(list, index, table.remove(list, index))
    end
    table.insert(list, index, value)
    return splice(list, index)
  end
end

---@private
---@param change Change
function Draft:make(change)
  self.open[#self.open + 1], self.undone, self.revision = change(), {}, self.revision + 1
end

---@return integer
function Draft:length()
  return #self.layout.rows
end

---@param layout Layout
---@param lane integer from 1
---@param row integer
---@return TileKind kind, integer height
function Draft.tile(layout, lane, row)
  local kinds, heights = layout.rows[row] or EMPTY, layout.heights[row] or EMPTY
  return tiles.by_character[kinds:sub(lane, lane)], HEIGHTS:find(heights:sub(lane, lane), 1, true) - 1
end

---@param row integer
---@return integer? lane where a craft would start in this row, if anywhere
function Draft:start_lane(row)
  for _, lane in ipairs({ 4, 3, 5, 2, 6, 1, 7 }) do
    local name = Draft.tile(self.layout, lane, row).name
    if name ~= "void" and name ~= "mine" then
      return lane
    end
  end
end

---@private
---@param row integer
---@param kinds? string with none, the row is taken out
---@param heights? string
function Draft:splice_row(row, kinds, heights)
  self.open.row = row
  self:make(splice(self.layout.rows, row, kinds))
  self:make(splice(self.layout.heights, row, heights))
end

---Past the end, it lengthens the road.
---@param lane integer
---@param row integer
---@param kind TileKind
---@param height integer
---@return boolean changed
function Draft:paint(lane, row, kind, height)
  height = kind.name == "void" and 0 or height
  local old_kind, old_height = Draft.tile(self.layout, lane, row)
  if kind == old_kind and height == old_height or row > Draft.MOST_ROWS then
    return false
  end
  for added = self:length() + 1, row do
    self:splice_row(added, EMPTY, EMPTY)
  end
  local function put(list, character)
    self:make(assignment(list, row, list[row]:sub(1, lane - 1) .. character .. list[row]:sub(lane + 1)))
  end
  self.open.row = row
  put(self.layout.rows, kind.character)
  put(self.layout.heights, HEIGHTS:sub(height + 1, height + 1))
  return true
end

---@param row integer
---@return boolean had_room
function Draft:repeat_row(row)
  local has_room = self:length() < Draft.MOST_ROWS
  if has_room then
    self:splice_row(row + 1, self.layout.rows[row], self.layout.heights[row])
  end
  return has_room
end

---@param row integer
---@return boolean could the only row stays
function Draft:delete_row(row)
  local can = row <= self:length() and self:length() > 1
  if can then
    self:splice_row(row)
  end
  return can
end

---@param key "name"|"world"|"gravity"|"fuel"|"oxygen"
---@param value string|number
function Draft:set(key, value)
  if self.layout[key] ~= value then
    self:make(assignment(self.layout, key, value))
  end
end

---@param layout Layout
function Draft:replace(layout)
  self:make(assignment(self, "layout", layout))
end

---Ends a step: all that has been changed since the last is undone together.
function Draft:commit()
  if self.open[1] then
    self.done[#self.done + 1], self.open = self.open, {}
  end
end

---Runs the last step of one history backwards, which turns it into a step of the other.
---@private
---@param from Step[]
---@param to Step[]
---@return boolean could
function Draft:reverse(from, to)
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
function Draft:undo()
  self:commit()
  return self:reverse(self.done, self.undone)
end

---@return boolean could
function Draft:redo()
  return self:reverse(self.undone, self.done)
end

function Draft:mark_saved()
  self:commit()
  self.saved = self.done[#self.done]
end

---@return boolean
function Draft:is_unsaved()
  return self.open[1] ~= nil or self.done[#self.done] ~= self.saved
end

---Some of its rows, as a road of their own. Those before its start are empty.
---@param first integer
---@param last integer
---@return Layout
function Draft:excerpt(first, last)
  local layout, rows, heights = self.layout, {}, {}
  for row = first, last do
    rows[#rows + 1], heights[#heights + 1] = layout.rows[row] or EMPTY, layout.heights[row] or EMPTY
  end
  return { name = layout.name, world = layout.world, gravity = layout.gravity, fuel = layout.fuel,
    oxygen = layout.oxygen, rows = rows, heights = heights }
end

return Draft
