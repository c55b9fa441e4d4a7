-- The dossier's first view: a tab for each group, and that group's titles.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")

local TABS = { x = 9, y = 21, width = 76, height = 11 }
local LIST = { x = 9, y = 36, width = 134, row = 11, rows = 13 }

---@class DossierIndex
---@field private groups DossierGroup[]
---@field private tab integer
---@field private row integer
---@field private scroll integer rows scrolled off the top
local Index = {}
Index.__index = Index

---@type Box
Index.PICTURE = { x = 148, y = 36, width = 163, height = 143 }

---@param groups DossierGroup[]
---@return DossierIndex
function Index.new(groups)
  return setmetatable({ groups = groups, tab = 1, row = 1, scroll = 0 }, Index)
end

---@return DossierEntry? entry nil in an empty group
---@return DossierGroup
function Index:selected()
  return self.groups[self.tab][self.row], self.groups[self.tab]
end

---Keeps one more row visible beyond the selected one, so that the pointer alone can scroll.
---@private
---@param tab integer
---@param row integer
function Index:select(tab, row)
  if tab ~= self.tab or row ~= self.row then
    host.play_effect("menu_move")
  end
  local scroll = math.min(math.max(self.scroll, row + 1 - LIST.rows), row - 2)
  self.tab, self.row, self.scroll = tab, row, math.max(math.min(scroll, #self.groups[tab] - LIST.rows), 0)
end

---Selects the next or previous unlocked entry, across all groups, and wraps around.
---@param step 1|-1
function Index:step_to_found(step)
  local tab, row = self.tab, self.row
  repeat
    row = row + step
    while not self.groups[tab][row] do
      tab = (tab - 1 + step) % #self.groups + 1
      row = step > 0 and 1 or #self.groups[tab]
    end
  until self.groups[tab][row].found
  self:select(tab, row)
end

---@private
---@return integer? tab, integer? row
function Index:under_pointer()
  local x, y = input.pointer()
  local tab, line = math.floor((x - TABS.x) / TABS.width) + 1, math.floor((y - LIST.y) / LIST.row) + 1
  local on_tab = y >= TABS.y and y < TABS.y + TABS.height and self.groups[tab]
  local on_list = x >= LIST.x and x < LIST.x + LIST.width and line >= 1 and line <= LIST.rows
  return on_tab and tab or nil, on_list and self.groups[self.tab][line + self.scroll] and line + self.scroll or nil
end

---@param press Press
---@param open fun() opens the selected entry
function Index:press(press, open)
  local moved_to = Menu.moved_row(press, self.row, math.max(#self.groups[self.tab], 1))
  local tab, row = self:under_pointer()
  local x, y = input.pointer()
  if press.menu_left or press.menu_right then
    self:select((self.tab - 1 + (press.menu_right and 1 or -1)) % #self.groups + 1, 1)
  elseif moved_to then
    self:select(self.tab, moved_to)
  elseif press.click and tab then
    self:select(tab, 1)
  elseif press.click and (row or x >= Index.PICTURE.x and y >= LIST.y and y < LIST.y + Index.PICTURE.height) then
    self.row = row or self.row
    open()
  end
end

function Index:update()
  local _, _, moved = input.pointer()
  local _, row = self:under_pointer()
  if moved and row then
    self:select(self.tab, row)
  end
end

---@private
function Index:draw_tabs()
  for tab, group in ipairs(self.groups) do
    local x, chosen = TABS.x + (tab - 1) * TABS.width, tab == self.tab
    local paint, color = chosen and draw.rect or draw.frame, chosen and ega.black or ega.cyan
    paint(x, TABS.y, TABS.width - 2, TABS.height, chosen and ega.light_cyan or ega.blue)
    draw.plain_text(group.name, x + 4, TABS.y + 3, color, "left", "label")
    draw.plain_text(group.found .. "/" .. #group, x + TABS.width - 6, TABS.y + 3, color, "right", "label")
  end
end

function Index:draw()
  local group = self.groups[self.tab]
  self:draw_tabs()
  for line = 1, math.min(#group, LIST.rows) do
    local entry, y = group[line + self.scroll], LIST.y + (line - 1) * LIST.row
    local chosen = line + self.scroll == self.row
    if chosen then
      draw.rect(LIST.x, y, LIST.width, LIST.row, ega.blue)
      draw.plain_text("▶", LIST.x + 2, y + 2, ega.yellow)
    end
    if entry.found then
      draw.plain_text(entry.title, LIST.x + 9, y + 2, chosen and ega.white or ega.grey)
    else
      for x = LIST.x + 9, LIST.x + 9 + draw.width(entry.title), 5 do
        draw.rect(x, y + 5, 3, 1, chosen and ega.light_blue or ega.dark_grey)
      end
    end
  end
  if #group > LIST.rows then
    local height = LIST.rows * LIST.row
    draw.rect(LIST.x + LIST.width + 1, LIST.y + height * self.scroll // #group, 2, height * LIST.rows // #group,
      ega.cyan)
  end
end

return Index
