-- Some words and a menu, over another screen.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local strings = require("lib.strings")

local WIDTH, ROW, ITEM, MAX_ROWS = 232, 10, 13, 8
local LEFT = 160 - WIDTH // 2

---@param behind Screen
---@param content { name: string, text: string, items: MenuItem[], back: fun() }
---@return Screen
return function(behind, content)
  local rows = draw.wrap(content.text, WIDTH - 20)
  -- A path may be too long to show, and the cause comes after it.
  while #rows > MAX_ROWS do
    table.remove(rows, 3)
    rows[3] = "…"
  end
  local height = #rows * ROW + #content.items * ITEM + 18
  local top = (187 - height) // 2
  local menu = Menu.new(160, top + #rows * ROW + 12, content.items, WIDTH - 16)
  return {
    name = content.name,
    press = function(press)
      if press.back then
        content.back()
      else
        menu:press(press)
      end
    end,
    update = function()
      menu:update()
    end,
    draw = function()
      ui.dialog(behind, { x = LEFT, y = top, width = WIDTH, height = height })
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 3 + i * ROW, ega.yellow, "centre")
      end
      menu:draw()
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  }
end
