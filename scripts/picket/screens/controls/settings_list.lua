-- The scrolling list on each page of the controls screen, with a note about the selection under it.
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local ui = require("lib.ui")

local LEFT, TOP, WIDTH, ROW, ROWS_SHOWN = 11, 33, 293, 12, 10
local BAR_LEFT = 306
local WHEEL_ROWS = 3

---@class SettingsCell
---@field text string
---@field x integer
---@field width integer
---@field choose fun()
---@field note? string
---@field color? integer used in the selected row; in other rows the cell is dimmed
---@field borderless? boolean drawn without a box

---@class SettingsRow
---@field draw fun(y: integer, selected: boolean) draws everything but the cells
---@field cells? fun(): SettingsCell[] a row without cells is a heading, and cannot be selected
---@field adjust? fun(step: integer) if set, left and right call this instead of moving between cells
---@field above? integer how many preceding rows to keep in view while this row is selected

---@class SettingsList
---@field rows SettingsRow[] may be replaced at any time
---@field message? string shown in place of the note, until the selection moves
---@field private row integer
---@field private column integer
---@field private scroll integer how many rows are scrolled off the top
local SettingsList = {}
SettingsList.__index = SettingsList

---@param rows SettingsRow[]
---@param first? integer the row to select, or the heading before it
---@return SettingsList
function SettingsList.new(rows, first)
  local self = setmetatable({ rows = rows, row = first or 1, column = 1, scroll = 0 }, SettingsList)
  self:fix_selection()
  self:scroll_to_selection()
  return self
end

---@private
---@param from integer
---@param step integer
---@return integer? row the first row that can be selected, starting at `from`
function SettingsList:find_selectable(from, step)
  for row = from, step > 0 and #self.rows or 1, step do
    if self.rows[row].cells then
      return row
    end
  end
end

---Moves the selection onto a valid cell, after rows or cells have been added or removed.
---@private
function SettingsList:fix_selection()
  self.row = self:find_selectable(self.row, 1) or self:find_selectable(#self.rows, -1) or 1
  self.column = math.min(self.column, #self.rows[self.row].cells())
  self.scroll = math.max(0, math.min(self.scroll, #self.rows - ROWS_SHOWN))
end

---@private
function SettingsList:scroll_to_selection()
  local first = self.row - (self.rows[self.row].above or 1)
  self.scroll = math.max(0, self.row - ROWS_SHOWN, math.min(self.scroll, first - 1))
end

---@private
---@param row integer
---@param column integer
function SettingsList:select(row, column)
  if row ~= self.row or column ~= self.column then
    self.row, self.column, self.message = row, column, nil
    host.play_effect("menu_move")
  end
end

---@private
---@param scroll integer
function SettingsList:scroll_to(scroll)
  self.scroll = math.max(0, math.min(scroll, #self.rows - ROWS_SHOWN))
  if self.row <= self.scroll then
    self:select(self:find_selectable(self.scroll + 1, 1) or self.row, 1)
  elseif self.row > self.scroll + ROWS_SHOWN then
    self:select(self:find_selectable(self.scroll + ROWS_SHOWN, -1) or self.row, 1)
  end
end

---@private
---@return integer? row, integer? column
function SettingsList:under_pointer()
  local x, y = input.pointer()
  local shown = math.floor((y - TOP) / ROW) + 1
  local row = shown >= 1 and shown <= ROWS_SHOWN and x >= LEFT and x < LEFT + WIDTH and self.rows[shown + self.scroll]
  if not row or not row.cells then
    return nil
  end
  for column, cell in ipairs(row.cells()) do
    if x >= cell.x and x < cell.x + cell.width then
      return shown + self.scroll, column
    end
  end
  return shown + self.scroll
end

---@private
---@param act fun()
function SettingsList:choose(act)
  self.message = nil
  host.play_effect("menu_select")
  act()
  self:fix_selection()
end

---@private
function SettingsList:click()
  local x, y = input.pointer()
  local row, column = self:under_pointer()
  if row and column then
    self.row, self.column = row, column
    self:choose(self.rows[row].cells()[column].choose)
  elseif x >= BAR_LEFT - 2 and y >= TOP and y < TOP + ROWS_SHOWN * ROW then
    self:scroll_to(math.floor((y - TOP) / (ROWS_SHOWN * ROW) * #self.rows) - ROWS_SHOWN // 2)
  end
end

---@param press Press
function SettingsList:press(press)
  self:fix_selection()
  local row = self.rows[self.row]
  local sideways = press.menu_left or press.menu_right
  local step = (press.menu_up or press.menu_left or press.scroll_up) and -1 or 1
  if press.menu_up or press.menu_down then
    local wrapped = self:find_selectable(step > 0 and 1 or #self.rows, step)
    self:select(self:find_selectable(self.row + step, step) or wrapped or self.row, 1)
    self:scroll_to_selection()
  elseif press.scroll_up or press.scroll_down then
    self:scroll_to(self.scroll + step * WHEEL_ROWS)
  elseif press.click then
    self:click()
  elseif row.adjust and (sideways or press.accept) then
    self:choose(callback(row.adjust, step))
  elseif sideways then
    self:select(self.row, math.max(1, math.min(self.column + step, #row.cells())))
  elseif press.accept then
    self:choose(row.cells()[self.column].choose)
  end
end

function SettingsList:update()
  local _, _, moved = input.pointer()
  local row, column = self:under_pointer()
  if moved and row then
    self:select(row, column or 1)
  end
  self:fix_selection()
end

---@param cell SettingsCell
---@param y integer
---@param row_selected boolean
---@param selected boolean
local function draw_cell(cell, y, row_selected, selected)
  local color = cell.color and (row_selected and cell.color or ega.dark_grey)
    or cell.borderless and row_selected and ega.yellow or selected and ega.white or ega.light_cyan
  if not cell.borderless then
    draw.rect(cell.x, y, cell.width, ROW - 1, selected and ega.blue or ega.black)
  end
  draw.text(ui.truncate(cell.text, cell.width - 4), cell.x + cell.width // 2, y + 2, color, "centre")
  if not cell.borderless then
    draw.frame(cell.x, y, cell.width, ROW - 1, ega.dark_grey)
  end
end

---@param row SettingsRow
---@param y integer
---@param column? integer the selected column, if this row is selected
local function draw_row(row, y, column)
  local cells = row.cells and row.cells() or {}
  if column then
    draw.tint(LEFT, y, WIDTH, ROW - 1, ega.blue, 0.6)
  end
  row.draw(y + 2, column ~= nil)
  for i, cell in ipairs(cells) do
    draw_cell(cell, y, column ~= nil, i == column)
  end
  if column and not cells[column].borderless then
    draw.frame(cells[column].x, y, cells[column].width, ROW - 1, ega.yellow)
  end
end

function SettingsList:draw()
  self:fix_selection()
  ui.panel(8, 31, 304, 124)
  for index = self.scroll + 1, math.min(self.scroll + ROWS_SHOWN, #self.rows) do
    draw_row(self.rows[index], TOP + (index - self.scroll - 1) * ROW, index == self.row and self.column or nil)
  end
  if #self.rows > ROWS_SHOWN then
    local height = ROWS_SHOWN * ROW - 2
    draw.rect(BAR_LEFT, TOP + 1, 3, height, ega.dark_grey)
    local passed, shown = height * self.scroll // #self.rows, height * ROWS_SHOWN // #self.rows + 1
    draw.rect(BAR_LEFT, TOP + 1 + passed, 3, shown, ega.cyan)
  end
  ui.panel(8, 158, 304, 27)
  local note = self.message or self.rows[self.row].cells()[self.column].note or ""
  ui.paragraph(note, 14, 163, 292, self.message and ega.yellow or ega.white)
end

return SettingsList
