-- A vertical menu of commands and settings, for keys, a gamepad or the pointer.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")

local ROW = 13
local VALUE_WIDTH = 50
local METER_CELLS = 10

---An item has either `choose`, or both `value` and `adjust`.
---@class MenuItem
---@field label string
---@field color? integer
---@field tag? ColoredText shown at the right
---@field choose? fun()
---@field value? fun(): string|number text, or a level from 0 to 1
---@field value_width? integer room for a long value
---@field adjust? fun(step: integer) by 1 or -1

---@class Menu
---@field selected integer
---@field row_height integer
---@field private items MenuItem[]
---@field private x integer centre
---@field private y integer top
---@field private width integer
---@field private centred boolean
---@field private rows integer shown at once
---@field private scroll integer rows scrolled off the top
local Menu = {}
Menu.__index = Menu

---@param x integer
---@param y integer
---@param items MenuItem[]
---@param width? integer if given, labels are left-aligned and not centred
---@param rows? integer a longer list scrolls
---@return Menu
function Menu.new(x, y, items, width, rows)
  local widest = 0
  for _, item in ipairs(items) do
    widest = math.max(widest, draw.width(item.label) + 30)
  end
  return setmetatable({ x = x, y = y, width = width or widest, centred = not width, items = items, selected = 1,
    rows = math.min(rows or #items, #items), scroll = 0, row_height = ROW }, Menu)
end

---Returns the row that a press moves to in any list, or nil. Up and down wrap around, and the wheel does not.
---@param press Press
---@param row integer
---@param count integer
---@return integer?
function Menu.moved_row(press, row, count)
  if press.menu_up or press.menu_down then
    return (row - 1 + (press.menu_down and 1 or -1)) % count + 1
  elseif press.scroll_up or press.scroll_down then
    return math.max(1, math.min(row + (press.scroll_down and 1 or -1), count))
  end
end

---@private
---@return integer?
function Menu:row_under_pointer()
  local x, y = input.pointer()
  local row = math.floor((y - self.y) / self.row_height) + 1
  return math.abs(x - self.x) <= self.width / 2 and row >= 1 and row <= self.rows and row + self.scroll or nil
end

---@param row integer
function Menu:select(row)
  if row ~= self.selected then
    self.selected = row
    host.play_effect("menu_move")
  end
end

---@private
---@param item MenuItem
---@return integer middle, integer width
function Menu:value_place(item)
  local width = item.value_width or VALUE_WIDTH
  return self.x + self.width // 2 - width // 2 - 12, width
end

---@param press Press
---@param back? fun() called if the press is Back
function Menu:press(press, back)
  if back and press.back then
    return back()
  end
  local clicked = press.click and self:row_under_pointer()
  self.selected = clicked or self.selected
  local item, moved_to = self.items[self.selected], Menu.moved_row(press, self.selected, #self.items)
  if moved_to then
    self:select(moved_to)
  elseif item.adjust and (press.menu_left or press.menu_right or press.accept or clicked) then
    local middle, width = self:value_place(item)
    local on_left_half = clicked and math.abs(input.pointer() - (middle - width / 2)) < width / 2
    item.adjust((press.menu_left or on_left_half) and -1 or 1)
    host.play_effect("menu_select")
  elseif item.choose and (press.accept or clicked) then
    host.play_effect("menu_select")
    item.choose()
  end
end

function Menu:update()
  local _, _, moved = input.pointer()
  self:select(moved and self:row_under_pointer() or self.selected)
  self.scroll = math.max(self.selected - self.rows, math.min(self.scroll, self.selected - 1))
end

---@param value string|number
---@param y integer
---@param selected boolean
---@param middle integer
---@param width integer
local function draw_value(value, y, selected, middle, width)
  local color = selected and ega.yellow or ega.light_cyan
  draw.text("◀", middle - width // 2 - 2, y, selected and ega.white or ega.dark_grey, "right")
  draw.text("▶", middle + width // 2 + 2, y, selected and ega.white or ega.dark_grey)
  if type(value) == "string" then
    draw.text(value, middle, y, color, "centre")
    return
  end
  local cell = width // METER_CELLS
  for i = 1, METER_CELLS do
    local lit = i <= value * METER_CELLS + 0.5
    draw.rect(middle - width // 2 + (i - 1) * cell, y, cell - 1, 7, lit and color or ega.dark_grey)
  end
end

function Menu:draw()
  local left = self.x - self.width // 2
  for row = 1, self.rows do
    local item, y = self.items[row + self.scroll], self.y + (row - 1) * self.row_height
    local selected = row + self.scroll == self.selected
    if selected then
      draw.tint(left, y, self.width, self.row_height - 1, ega.blue, 0.75)
      draw.text("▶", left + 4, y + 2, ega.yellow)
    end
    local color = selected and ega.white or item.color or ega.grey
    draw.text(item.label, self.centred and self.x or left + 13, y + 2, color, self.centred and "centre" or "left")
    if item.tag then
      draw.text(item.tag.text, left + self.width - 4, y + 2, item.tag.color, "right")
    end
    if item.value then
      draw_value(item.value(), y + 2, selected, self:value_place(item))
    end
  end
  if self.rows < #self.items then
    local height = self.rows * self.row_height
    draw.rect(left + self.width, self.y + height * self.scroll // #self.items, 2, height * self.rows // #self.items,
      ega.cyan)
  end
end

return Menu
