-- A list of roads. Beside it the chosen one rolls by, with its particulars and its plan.
local RoadDocument = require("causeway.editor.document")
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local top_view = require("causeway.editor.top_view")
local worlds = require("causeway.worlds")
local strings = require("lib.strings")
local road_renderer = require("native.road_renderer")
local words = require("causeway.editor.words")

local MENU_WIDTH, MENU_ROWS, MENU_ROW, TOP = 146, 11, 13, 32
local LEFT, WIDTH, ROW = 166, 130, 10
local PLAN = { x = 302, y = TOP + 1, width = 14, height = 149 }
local ABOVE, BEHIND, ROWS_A_SECOND = 7, 7, 3 -- the eye, in blocks and rows

---@class RoadListItem: MenuItem
---@field road? fun(): Road called when it comes to be shown
---@field note? string in place of a road
---@field file? string

---@param road Road
---@param layout RoadLayout
---@param seconds number since it was chosen
local function draw_road(road, layout, seconds)
  local travelled, backdrop = seconds * ROWS_A_SECOND % #layout.rows, worlds.backdrop(layout.world)
  local eye = { x = RoadDocument.LANES / 2, y = ABOVE, z = travelled - BEHIND, seconds = seconds,
    offset_x = LEFT + WIDTH // 2 - 160 }
  backdrop:draw(eye.x, eye.y, eye.z, seconds)
  road_renderer.draw(road, backdrop, eye)
  draw.rect(PLAN.x - 1, PLAN.y - 1, PLAN.width + 2, PLAN.height + 2, ega.black)
  top_view.overview(layout, PLAN)
  local y = PLAN.y + PLAN.height - math.ceil(travelled * top_view.scale(#layout.rows, PLAN))
  draw.rect(PLAN.x - 2, y, PLAN.width + 4, 1, ega.light_cyan)
end

---@param layout RoadLayout
local function draw_particulars(layout)
  ui.panel(LEFT, TOP, WIDTH, 5 * ROW + 8)
  draw.text(ui.truncate_code(words.world(layout.world), WIDTH - 12), LEFT + 6, TOP + 5,
    worlds.palette(layout.world).accent)
  for i, line in ipairs({ { "editor.rows", #layout.rows }, { "editor.gravity", layout.gravity },
    { "tile.fuel", layout.fuel }, { "tile.oxygen", layout.oxygen } }) do
    draw.text(strings.get(line[1]), LEFT + 6, TOP + 5 + i * ROW, ega.grey)
    draw.text(words.amount(line[2]), LEFT + WIDTH - 6, TOP + 5 + i * ROW, ega.light_cyan, "right")
  end
end

---@param item RoadListItem
local function draw_note(item)
  local rows = draw.wrap(item.note, 314 - LEFT - 12)
  ui.panel(LEFT, TOP, 314 - LEFT, #rows * ROW + 8)
  for i, row in ipairs(rows) do
    draw.text(row, LEFT + 6, TOP - 5 + i * ROW, item.color or ega.white)
  end
end

---@param content { name: string, title: string, items: RoadListItem[], selected?: integer, back: fun() }
---@return Screen
return function(content)
  local items, seconds = content.items, 0
  for _, item in ipairs(items) do
    item.label = ui.truncate_code(item.label, MENU_WIDTH - 16)
  end
  local menu = Menu.new(10 + MENU_WIDTH // 2, TOP + 4, items, MENU_WIDTH, MENU_ROWS)
  menu.selected = content.selected or 1
  ---@type { item?: RoadListItem, road?: Road, layout?: RoadLayout, since?: number }
  local shown = {}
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
      if item ~= shown.item then
        local road = item.road and item.road()
        shown = { item = item, road = road, layout = road and road:layout(), since = seconds }
      end
      if shown.road then
        draw_road(shown.road, shown.layout, seconds - shown.since)
        draw_particulars(shown.layout)
      else
        worlds.backdrop("zarah"):draw(RoadDocument.LANES / 2, ABOVE, seconds, seconds)
        draw_note(item)
      end
      ui.panel(6, TOP, MENU_WIDTH + 10, math.min(#items, MENU_ROWS) * MENU_ROW + 8)
      menu:draw()
      ui.heading("", content.title, ui.truncate_code(item.file or "", 280))
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  }
end
