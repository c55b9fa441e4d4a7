-- A short list of choices, worked by keys or the pointer.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")

local ROW = 13

---@class MenuItem
---@field label string
---@field choose fun()

---@class Menu
---@field private items MenuItem[]
---@field private x integer its middle
---@field private y integer its top
---@field private width integer
---@field private selected integer
local Menu = {}
Menu.__index = Menu

---@param x integer
---@param y integer
---@param items MenuItem[]
---@return Menu
function Menu.new(x, y, items)
  local width = 0
  for _, item in ipairs(items) do
    width = math.max(width, draw.width(item.label) + 30)
  end
  return setmetatable({ x = x, y = y, width = width, items = items, selected = 1 }, Menu)
end

---@private
---@return integer?
function Menu:row_under_pointer()
  local x, y = host.pointer()
  local row = math.floor((y - self.y) / ROW) + 1
  return math.abs(x - self.x) <= self.width / 2 and self.items[row] and row or nil
end

---@param row integer
function Menu:select(row)
  if row ~= self.selected then
    self.selected = row
    host.play_effect("menu_move")
  end
end

---@param press Press
function Menu:press(press)
  local clicked = press.click and self:row_under_pointer()
  if press.menu_up or press.menu_down then
    self:select((self.selected - 1 + (press.menu_down and 1 or -1)) % #self.items + 1)
  elseif press.accept or clicked then
    host.play_effect("menu_select")
    self.items[clicked or self.selected].choose()
  end
end

function Menu:update()
  local _, _, moved = host.pointer()
  self:select(moved and self:row_under_pointer() or self.selected)
end

function Menu:draw()
  local left = self.x - self.width // 2
  for row, item in ipairs(self.items) do
    local y = self.y + (row - 1) * ROW
    local selected = row == self.selected
    if selected then
      draw.tint(left, y, self.width, ROW - 1, ega.blue, 0.75)
      draw.text("▶", left + 4, y + 2, ega.yellow)
    end
    draw.text(item.label, self.x, y + 2, selected and ega.white or ega.grey, "centre")
  end
end

return Menu
