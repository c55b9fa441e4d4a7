-- The scrolling list of rows that fills each page, and the note under it on whatever is selected.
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
---@field color? integer in the selected row; elsewhere a cell with one is dimmed
---@field bare? boolean it has no box

---@class SettingsRow
---@field draw fun(y: integer, selected: boolean) whatever is not a cell
---@field cells? fun(): SettingsCell[] a row with none is a heading, and is passed over
---@field adjust? fun(step: integer) left and right do this, where they would move along its cells
---@field above? integer how many rows before it to keep in view with it

---@class SettingsList
---@field rows SettingsRow[] they may be replaced at any time
---@field private row integer
---@field private column integer
---@field private hidden integer rows above the first on show
---@field private message? string shown in place of the note, until the selection moves
local SettingsList = {}
SettingsList.__index = SettingsList

---@param rows SettingsRow[]
---@param first? integer the row to select, or the heading before it
---@return SettingsList
function SettingsList.new(rows, first)
  local self = setmetatable({ rows = rows, row = first or 1, column = 1, hidden = 0 }, SettingsList)
  self:settle()
  self:reveal()
  return self
end

---@private
---@param from integer
---@param step integer
---@return integer? row the first that can be selected, starting at `from`
function SettingsList:seek(from, step)
  for row = from, step > 0 and #self.rows or 1, step do
    if self.rows[row].cells then
      return row
    end
  end
end

---Puts the selection back on a cell, after rows or cells have come or gone.
---@private
function SettingsList:settle()
  self.row = self:seek(self.row, 1) or self:seek(#self.rows, -1) or 1
  self.column = math.min(self.column, #self.rows[self.row].cells())
  self.hidden = math.max(0, math.min(self.hidden, #self.rows - ROWS_SHOWN))
end

---@private
function SettingsList:reveal()
  local first = self.row - (self.rows[self.row].above or 1)
  self.hidden = math.max(0, self.row - ROWS_SHOWN, math.min(self.hidden, first - 1))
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
---@param hidden integer
function SettingsList:scroll_to(hidden)
  self.hidden = math.max(0, math.min(hidden, #self.rows - ROWS_SHOWN))
  if self.row <= self.hidden then
    self:select(self:seek(self.hidden + 1, 1) or self.row, 1)
  elseif self.row > self.hidden + ROWS_SHOWN then
    self:select(self:seek(self.hidden + ROWS_SHOWN, -1) or self.row, 1)
  end
end

---@private
---@return integer? row, integer? column
function SettingsList:under_pointer()
  local x, y = input.pointer()
  local shown = math.floor((y - TOP) / ROW) + 1
  local row = shown >= 1 and shown <= ROWS_SHOWN and x >= LEFT and x < LEFT + WIDTH and self.rows[shown + self.hidden]
  if not row or not row.cells then
    return nil
  end
  for column, cell in ipairs(row.cells()) do
    if x >= cell.x and x < cell.x + cell.width then
      return shown + self.hidden, column
    end
  end
  return shown + self.hidden
end

---@private
---@param act fun()
function SettingsList:choose(act)
  self.message = nil
  host.play_effect("menu_select")
  act()
  self:settle()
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
  self:settle()
  local row = self.rows[self.row]
  local sideways = press.menu_left or press.menu_right
  local step = (press.menu_up or press.menu_left or press.scroll_up) and -1 or 1
  if press.menu_up or press.menu_down then
    self:select(self:seek(self.row + step, step) or self:seek(step > 0 and 1 or #self.rows, step) or self.row, 1)
    self:reveal()
  elseif press.scroll_up or press.scroll_down then
    self:scroll_to(self.hidden + step * WHEEL_ROWS)
  elseif press.click then
    self:click()
  elseif row.adjust and (sideways or press.accept) then
    self:choose(function()
      row.adjust(step)
    end)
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
  self:settle()
end

---@param message string
function SettingsList:tell(message)
  self.message = message
end

---@param cell SettingsCell
---@param y integer
---@param row_selected boolean
---@param selected boolean
local function draw_cell(cell, y, row_selected, selected)
  local color = cell.color and (row_selected and cell.color or ega.dark_grey)
    or cell.bare and row_selected and ega.yellow or selected and ega.white or ega.light_cyan
  if not cell.bare then
    draw.rect(cell.x, y, cell.width, ROW - 1, selected and ega.blue or ega.black)
  end
  draw.text(ui.truncate(cell.text, cell.width - 4), cell.x + cell.width // 2, y + 2, color, "centre")
  if not cell.bare then
    draw.frame(cell.x, y, cell.width, ROW - 1, ega.dark_grey)
  end
end

---@param row SettingsRow
---@param y integer
---@param column? integer the selected one, if this row is
local function draw_row(row, y, column)
  local cells = row.cells and row.cells() or {}
  if column then
    draw.tint(LEFT, y, WIDTH, ROW - 1, ega.blue, 0.6)
  end
  row.draw(y + 2, column ~= nil)
  for i, cell in ipairs(cells) do
    draw_cell(cell, y, column ~= nil, i == column)
  end
  if column and not cells[column].bare then
    draw.frame(cells[column].x, y, cells[column].width, ROW - 1, ega.yellow)
  end
end

function SettingsList:draw()
  self:settle()
  ui.panel(8, 31, 304, 124)
  for index = self.hidden + 1, math.min(self.hidden + ROWS_SHOWN, #self.rows) do
    draw_row(self.rows[index], TOP + (index - self.hidden - 1) * ROW, index == self.row and self.column or nil)
  end
  if #self.rows > ROWS_SHOWN then
    local height = ROWS_SHOWN * ROW - 2
    draw.rect(BAR_LEFT, TOP + 1, 3, height, ega.dark_grey)
    local passed, shown = height * self.hidden // #self.rows, height * ROWS_SHOWN // #self.rows + 1
    draw.rect(BAR_LEFT, TOP + 1 + passed, 3, shown, ega.cyan)
  end
  ui.panel(8, 158, 304, 27)
  local note = self.message or self.rows[self.row].cells()[self.column].note or ""
  ui.paragraph(note, 14, 163, 292, self.message and ega.yellow or ega.white)
end

return SettingsList
