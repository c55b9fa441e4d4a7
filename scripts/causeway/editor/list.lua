-- A list of roads, with the chosen one's particulars and plan beside it, under its own sky.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local panel = require("lib.panel")
local plan = require("causeway.editor.plan")
local scenery = require("causeway.scenery")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local MENU_WIDTH, MENU_ROWS, TOP, HEIGHT = 156, 11, 32, 151
local LEFT, WIDTH = 178, 136
local PLAN = { x = LEFT + WIDTH - 19, y = TOP + 5, width = 14, height = HEIGHT - 10 }
local TEXT_WIDTH, MOST_NAME_ROWS = WIDTH - 30, 3

---@class Listed: MenuItem
---@field layout? fun(): Layout called once, when it is first looked at
---@field note? string
---@field file? string

---@param text string
---@param y integer
---@param color integer
---@param width integer
---@param most integer rows
---@return integer y below it
local function paragraph(text, y, color, width, most)
  local rows = draw.wrap(text, width)
  for i = 1, math.min(#rows, most) do
    draw.text(i == most and rows[i + 1] and panel.cut(rows[i], width - 8) .. "…" or rows[i], LEFT + 6, y, color)
    y = y + 10
  end
  return y
end

---@param layout Layout
---@param y integer
local function draw_particulars(layout, y)
  y = paragraph(words.name(layout), y, ega.yellow, TEXT_WIDTH, MOST_NAME_ROWS)
  y = paragraph(words.world(layout.world), y, scenery.palette(layout.world).accent, TEXT_WIDTH, 1)
  for i, line in ipairs({ { "editor.rows", #layout.rows }, { "editor.gravity", layout.gravity },
    { "tile.fuel", layout.fuel }, { "tile.oxygen", layout.oxygen } }) do
    draw.text(strings.get(line[1]), LEFT + 6, y + i * 11 - 4, ega.grey)
    draw.text(words.amount(line[2]), LEFT + 6 + TEXT_WIDTH, y + i * 11 - 4, ega.light_cyan, "right")
  end
  draw.rect(PLAN.x - 1, PLAN.y - 1, PLAN.width + 2, PLAN.height + 2, ega.black)
  plan.overview(layout, PLAN)
end

---@param content { name: string, title: string, items: Listed[], selected?: integer, back: fun() }
---@return Screen
return function(content)
  local items, layouts, seconds = content.items, {}, 0
  for _, item in ipairs(items) do
    item.label = panel.fit_code(item.label, MENU_WIDTH - 16)
  end
  local menu = Menu.new(10 + MENU_WIDTH // 2, TOP + 4, items, MENU_WIDTH, MENU_ROWS)
  menu.selected = content.selected or 1
  return {
    name = content.name,
    press = function(press)
      if press.back then
        content.back()
      else
        menu:press(press)
      end
    end,
    update = function(passed)
      seconds = seconds + passed
      menu:update()
    end,
    draw = function()
      local item = items[menu.selected]
      layouts[item] = layouts[item] or item.layout and item.layout()
      local layout = layouts[item]
      scenery.backdrop(layout and layout.world or "zarah"):draw(3.5, 2, seconds, seconds)
      panel.heading("", content.title, "")
      panel.glass(6, TOP, MENU_WIDTH + 10, HEIGHT)
      panel.glass(LEFT, TOP, WIDTH, HEIGHT)
      menu:draw()
      if layout then
        draw_particulars(layout, TOP + 6)
      end
      paragraph(item.note or "", TOP + 6, item.color or ega.white, WIDTH - 12, 10)
      paragraph(item.file or "", TOP + HEIGHT - 34, ega.cyan, TEXT_WIDTH, 3)
      panel.hint(strings.raw("editor.hint_choose"))
    end,
  }
end
