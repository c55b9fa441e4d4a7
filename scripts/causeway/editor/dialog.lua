-- A dialog box with a message and a menu.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local ui = require("lib.ui")

local WIDTH, LINE_HEIGHT, ITEM_HEIGHT, MAX_ROWS = 232, 10, 13, 8
local LEFT = 160 - WIDTH // 2

---@param content { name: string, text: string, items: MenuItem[] }
---@param go { back: fun() }
---@param behind Screen
---@return Screen
return function(content, go, behind)
  local rows = draw.wrap(content.text, WIDTH - 20)
  -- Shorten a long message in the middle, because the cause of an error follows its path.
  while #rows > MAX_ROWS do
    table.remove(rows, 3)
    rows[3] = "…"
  end
  local height = #rows * LINE_HEIGHT + #content.items * ITEM_HEIGHT + 18
  local top = (187 - height) // 2
  local menu = Menu.new(160, top + #rows * LINE_HEIGHT + 12, content.items, WIDTH - 16)
  return ui.screen({
    name = content.name,
    menu = menu,
    back = go.back,
    draw = function()
      ui.dialog(behind, { x = LEFT, y = top, width = WIDTH, height = height })
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 3 + i * LINE_HEIGHT, ega.yellow, "centre")
      end
      menu:draw()
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  })
end
