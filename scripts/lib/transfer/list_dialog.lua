-- A dialog with a list, and a note about the selected row under it.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local paths = require("lib.paths")
local strings = require("lib.strings")
local ui = require("lib.ui")

local LEFT, WIDTH, MARGIN = 12, 296, 8
local ITEM_HEIGHT, MAX_ITEMS = 13, 7
local LINE_HEIGHT, NOTE_LINES = 10, 4
local LABEL_WIDTH, VALUE_WIDTH = 256, 74

---@class ListDialogItem: MenuItem
---@field note string|fun(): string

---@class ListDialog
---@field name string
---@field title string
---@field color? integer of an error's title and frame
---@field items ListDialogItem[]
---@field selected? integer

---@param content ListDialog
---@param back fun()
---@param behind Screen
---@return Screen
return function(content, back, behind)
  local items = content.items
  for _, item in ipairs(items) do
    item.label = ui.truncate_code(item.label, LABEL_WIDTH - (item.value and VALUE_WIDTH or 0))
  end
  local list_height = math.min(#items, MAX_ITEMS) * ITEM_HEIGHT
  local height = list_height + NOTE_LINES * LINE_HEIGHT + 33
  local box = { x = LEFT, y = (187 - height) // 2, width = WIDTH, height = height }
  local menu, rule = Menu.new(160, box.y + 20, items, WIDTH - 2 * MARGIN, MAX_ITEMS), box.y + list_height + 23
  menu.selected = content.selected or 1
  local screen = ui.screen({
    name = content.name,
    menu = menu,
    back = back,
    draw = function()
      ui.dialog(behind, box, content.color)
      draw.text(ui.truncate_code(content.title, WIDTH - 2 * MARGIN), 160, box.y + 7, content.color or ega.yellow,
        "centre")
      menu:draw()
      draw.rect(LEFT + MARGIN, rule, WIDTH - 2 * MARGIN, 1, ega.blue)
      local item = items[menu.selected]
      local note = paths.for_player(type(item.note) == "string" and item.note or item.note() --[[@as string]])
      for i, row in ipairs(ui.wrap_message(note, WIDTH - 2 * MARGIN, NOTE_LINES)) do
        draw.text(row, LEFT + MARGIN, rule - 5 + i * LINE_HEIGHT, ega.light_cyan)
      end
      ui.hint_bar(strings.raw(item.adjust and "files.hint_change" or "files.hint_choose"))
    end,
  })
  screen.behind = behind
  return screen
end
