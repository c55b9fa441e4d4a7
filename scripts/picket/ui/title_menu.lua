-- The title's menu: the ways to play in a column, and everything else in a row along the bottom.
local Hotspots = require("lib.hotspots")
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local index_of = require("lib.index_of")

local COLUMN = { x = 206, width = 104, bottom = 169, row = 14 }
local NOTE_Y, BAR_TOP = 175, 187

---@class TitleEntry
---@field label string
---@field choose fun()
---@field note? string shown while it is selected
---@field box? Box

---@class TitleMenu
---@field private entries TitleEntry[]
---@field private column_length integer
---@field private spots Hotspots
local TitleMenu = {}
TitleMenu.__index = TitleMenu

---@param column TitleEntry[]
---@param row TitleEntry[]
---@param selected? string a label
---@return TitleMenu
function TitleMenu.new(column, row, selected)
  local entries, spare, left = { table.unpack(column) }, 320, 0
  for i, entry in ipairs(column) do
    entry.box = { x = COLUMN.x, y = COLUMN.bottom - COLUMN.row * (#column - i + 1), width = COLUMN.width,
      height = COLUMN.row }
  end
  for _, entry in ipairs(row) do
    spare = spare - draw.width(entry.label)
  end
  for i, entry in ipairs(row) do
    local width = draw.width(entry.label) + spare * i // #row - spare * (i - 1) // #row
    entry.box = { x = left, y = BAR_TOP, width = width, height = 200 - BAR_TOP }
    entries[#entries + 1], left = entry, left + width
  end
  local spots = Hotspots.new(entries --[[@as Hotspot[] ]])
  for _, entry in ipairs(entries) do
    spots.selected = entry.label == selected and entry --[[@as Hotspot]] or spots.selected
  end
  return setmetatable({ entries = entries, column_length = #column, spots = spots }, TitleMenu)
end

---@param entry TitleEntry
function TitleMenu:select(entry)
  self.spots:select(entry --[[@as Hotspot]])
end

---Up and down step through every entry. Left and right step along the row.
---@param press Press
function TitleMenu:press(press)
  local at = assert(index_of(self.entries, self.spots.selected))
  local moved_to = Menu.moved_row(press, at, #self.entries)
  if moved_to then
    self:select(self.entries[moved_to])
  elseif at > self.column_length or not (press.menu_left or press.menu_right) then
    self.spots:press(press)
  end
end

function TitleMenu:update()
  self.spots:update()
end

function TitleMenu:draw()
  draw.tint(0, BAR_TOP, 320, 200 - BAR_TOP, ega.black, 0.7)
  for i, entry in ipairs(self.entries) do
    local box, is_selected, is_in_column = assert(entry.box), entry == self.spots.selected, i <= self.column_length
    local y = box.y + 3
    if is_selected or is_in_column then
      draw.tint(box.x, box.y, box.width, 13, is_selected and ega.blue or ega.black, is_selected and 0.85 or 0.7)
    end
    if is_in_column then
      draw.rect(box.x, box.y, 2, 13, is_selected and ega.yellow or ega.blue)
      draw.text(is_selected and "▶" or "", box.x + 6, y, ega.yellow)
      draw.text(entry.label, box.x + 16, y, is_selected and ega.white or ega.light_cyan)
    else
      draw.text(entry.label, box.x + box.width // 2, y, is_selected and ega.white or ega.grey, "centre")
    end
    if is_selected and entry.note then
      draw.text(entry.note, COLUMN.x + COLUMN.width, NOTE_Y, ega.grey, "right")
    end
  end
end

return TitleMenu
