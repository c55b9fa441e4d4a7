-- Moves the editor's cursor and paints tiles, by keyboard, gamepad or mouse.
local EditorGrid = require("causeway.editor.grid")
local RoadDocument = require("causeway.editor.document")
local host = require("native.host")
local input = require("native.input")
local tiles = require("causeway.tiles")
local top_view = require("causeway.editor.top_view")

---@class BrushStroke
---@field action string the stroke lasts while this action is held
---@field erases? boolean
---@field is_wide? boolean covers every lane
---@field lane integer the last cell painted
---@field row integer

---@class PaintTool
---@field private editor EditorState
---@field private stroke? BrushStroke
---@field private is_scrubbing boolean the overview is being dragged
---@field private overshoot number seconds that a drag has spent above or below the grid
local PaintTool = {}
PaintTool.__index = PaintTool

local DIRECTIONS = { menu_left = { -1, 0 }, menu_right = { 1, 0 }, menu_up = { 0, 1 }, menu_down = { 0, -1 } }
local PAGE_ROWS, WHEEL_ROWS, SECONDS_PER_ROW = EditorGrid.ROWS - 2, 2, 0.07
local NUMBERS_LEFT = EditorGrid.OVERVIEW.x + EditorGrid.OVERVIEW.width + 4

---@param editor EditorState
---@return PaintTool
function PaintTool.new(editor)
  return setmetatable({ editor = editor, is_scrubbing = false, overshoot = 0 }, PaintTool)
end

---@private
---@param area TileArea
---@param stroke BrushStroke
---@return boolean changed
function PaintTool:fill(area, stroke)
  local editor = self.editor
  if stroke.is_wide then
    area.left, area.right = 1, tiles.LANES
  end
  return editor.document:paint(area, stroke.erases and tiles.by_name.void or tiles.KINDS[editor.brush], editor.height)
end

---Extends the current stroke to the cursor, painting every cell in between.
---@private
function PaintTool:extend()
  local grid, stroke = self.editor.grid, self.stroke
  if not stroke then
    return
  end
  local changed = self:fill(grid:area(), stroke)
  local steps = math.max(math.abs(grid.lane - stroke.lane), math.abs(grid.row - stroke.row))
  for step = 1, steps - 1 do
    local lane = math.floor(stroke.lane + (grid.lane - stroke.lane) * step / steps + 0.5)
    local row = math.floor(stroke.row + (grid.row - stroke.row) * step / steps + 0.5)
    changed = self:fill(RoadDocument.one_tile(lane, row), stroke) or changed
  end
  stroke.lane, stroke.row, grid.corner = grid.lane, grid.row, nil
  if changed then
    host.play_effect("road_paint")
  end
end

---Ends the current stroke, which becomes one undo step.
function PaintTool:end_stroke()
  self.stroke, self.is_scrubbing = nil, false
  self.editor.document:commit()
end

---@private
---@param action string
---@param press Press
function PaintTool:begin(action, press)
  local grid = self.editor.grid
  self:end_stroke()
  self.stroke = { action = action, erases = press.back or press.erase, is_wide = press.with_shift_key,
    lane = grid.lane, row = grid.row }
  self:extend()
end

---@private
---@return boolean
function PaintTool:is_dragging()
  return self.stroke ~= nil and (self.stroke.action == "click" or self.stroke.action == "back")
end

---@private
function PaintTool:scrub()
  local _, y = input.pointer()
  local length, box = self.editor.document:length(), EditorGrid.OVERVIEW
  local row = math.ceil((box.y + box.height - y) / top_view.scale(length, box))
  self.editor.grid:centre_on(self.editor.grid.lane, math.min(row, length))
end

---@param press Press of a mouse button
function PaintTool:click(press)
  local grid, x, y = self.editor.grid, input.pointer()
  local lane, row = grid:cell_at(x, y)
  if grid:is_visible(lane, row) then
    grid:move_cursor(lane, row)
    if press.click and press.with_control_key then
      grid.corner = { lane = lane, row = row }
    elseif press.click or press.back then
      self:begin(press.click and "click" or "back", press)
    end
  elseif press.click and x < NUMBERS_LEFT and grid:is_visible(1, row) then
    self.is_scrubbing = true
    self:scrub()
  elseif press.click and x < EditorGrid.BOX.x and grid:is_visible(1, row) then
    grid:move_cursor(grid.lane, row)
  end
end

---A gamepad's triggers scroll by a page.
---@param press Press
---@return integer? rows
local function scroll_amount(press)
  local is_trigger = press.by_axis and not (press.menu_up or press.menu_down)
  return press.scroll_up and WHEEL_ROWS or press.scroll_down and -WHEEL_ROWS
    or (press.label == "Page Up" or is_trigger and press.accelerate) and PAGE_ROWS
    or (press.label == "Page Down" or is_trigger and press.brake) and -PAGE_ROWS or nil
end

---@param press Press
---@return boolean handled
function PaintTool:press(press)
  local grid = self.editor.grid
  local lane, row, scroll = grid.lane, grid.row, scroll_amount(press)
  if press.accept or press.erase then
    self:begin(press.accept and "accept" or "erase", press)
    return true
  elseif scroll then
    grid:scroll(scroll)
  elseif press.menu_left or press.menu_right or press.menu_up or press.menu_down then
    for action, direction in pairs(DIRECTIONS) do
      lane, row = lane + (press[action] and direction[1] or 0), row + (press[action] and direction[2] or 0)
    end
    grid:go_to(lane, row)
  else
    return false
  end
  if not self:is_dragging() then
    self:extend()
  end
  return true
end

---Dragging past the top or bottom of the grid scrolls it.
---@private
---@param seconds number
function PaintTool:drag(seconds)
  local grid = self.editor.grid
  local lane, row = grid:cell_at(input.pointer())
  local shown = math.max(grid.first, math.min(row, grid.first + EditorGrid.ROWS - 1))
  self.overshoot = row == shown and 0 or self.overshoot + seconds
  if self.overshoot > SECONDS_PER_ROW then
    self.overshoot, shown = 0, shown + (row > shown and 1 or -1)
  end
  grid:move_cursor(lane, shown)
  self:extend()
end

---@param seconds number
function PaintTool:update(seconds)
  if self.is_scrubbing then
    self:scrub()
  elseif self:is_dragging() then
    self:drag(seconds)
  end
  if not input.held(self.stroke and self.stroke.action or "click") then
    self:end_stroke()
  end
end

return PaintTool
