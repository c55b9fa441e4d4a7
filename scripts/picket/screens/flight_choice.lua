-- Asks where a flight is to start: at a checkpoint, where it was left, or at the beginning.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local WIDTH, MAX_ROWS, MENU_MARGINS = 260, 7, 22

---@param heading string
---@param text string
---@param items MenuItem[] the first is selected
---@param go { back: fun() }
---@param behind Screen
---@return Screen
return function(heading, text, items, go, behind)
  local rows = ui.wrap_message(text, WIDTH - 20, MAX_ROWS)
  items[#items + 1] = { label = "Back", choose = go.back }
  local height = 28 + 9 * #rows + 13 * #items
  local box = { x = 160 - WIDTH // 2, y = 92 - height // 2, width = WIDTH, height = height }
  local widest = 0
  for _, item in ipairs(items) do
    widest = math.max(widest, draw.width(item.label))
  end
  local menu = Menu.new(160, box.y + 23 + 9 * #rows, items, widest + MENU_MARGINS)
  return ui.screen({
    name = heading:lower(),
    menu = menu,
    back = go.back,
    draw = function()
      ui.dialog(behind, box)
      draw.text(heading, 160, box.y + 6, ega.yellow, "centre")
      for i, row in ipairs(rows) do
        draw.text(row, 160, box.y + 9 + 9 * i, ega.white, "centre")
      end
      menu:draw()
    end,
  })
end
