-- A list of roads, with a flyover, the settings and a top view of the selected one.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local top_view = require("causeway.editor.top_view")
local ui = require("lib.ui")
local worlds = require("causeway.worlds")

local MENU_WIDTH, MENU_ROWS, MENU_ROW, TOP = 146, 11, 13, 32
local LEFT, WIDTH, ROW = 166, 130, 10
local MAP = { x = 302, y = TOP + 1, width = 14, height = 149 }
local ABOVE, BEHIND, FLYOVER_SPEED = 7, 7, 3 -- the camera, in blocks and rows

---@class RoadListItem: MenuItem
---@field road? fun(): Road called when the item is selected
---@field note? string shown instead of a road
---@field file? string

---@param road Road
---@param layout RoadLayout
---@param seconds number since the road was selected
local function draw_road(road, layout, seconds)
  local travelled = seconds * FLYOVER_SPEED % #layout.rows
  worlds.draw_road(road, layout.world,
    { x = tiles.LANES / 2, y = ABOVE, z = travelled - BEHIND, seconds = seconds, offset_x = LEFT + WIDTH // 2 - 160 })
  draw.rect(MAP.x - 1, MAP.y - 1, MAP.width + 2, MAP.height + 2, ega.black)
  top_view.draw_overview(layout, MAP)
  local y = MAP.y + MAP.height - math.ceil(travelled * top_view.scale(#layout.rows, MAP))
  draw.rect(MAP.x - 2, y, MAP.width + 4, 1, ega.light_cyan)
end

---@param layout RoadLayout
local function draw_settings(layout)
  ui.panel(LEFT, TOP, WIDTH, 5 * ROW + 8)
  draw.text(ui.truncate_code(worlds.name(layout.world), WIDTH - 12), LEFT + 6, TOP + 5,
    worlds.backdrop(layout.world):palette().accent)
  for i, line in ipairs({ { "editor.rows", #layout.rows }, { "editor.gravity", layout.gravity },
    { "tile.fuel", layout.fuel }, { "tile.oxygen", layout.oxygen } }) do
    draw.text(strings.get(line[1]), LEFT + 6, TOP + 5 + i * ROW, ega.grey)
    draw.text(road_file.format_number(line[2]), LEFT + WIDTH - 6, TOP + 5 + i * ROW, ega.light_cyan, "right")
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

---@param content { name: string, title: string, items: RoadListItem[], selected?: integer }
---@param go { back: fun() }
---@return Screen
return function(content, go)
  local items = content.items
  for _, item in ipairs(items) do
    item.label = ui.truncate_code(item.label, MENU_WIDTH - 16)
  end
  local menu = Menu.new(10 + MENU_WIDTH // 2, TOP + 4, items, MENU_WIDTH, MENU_ROWS)
  menu.selected = content.selected or 1
  ---@type { item?: RoadListItem, road?: Road, layout?: RoadLayout, since?: number }
  local shown = {}
  return ui.screen({
    name = content.name,
    menu = menu,
    back = go.back,
    draw = function(seconds)
      local item = items[menu.selected]
      if item ~= shown.item then
        local road = item.road and item.road()
        shown = { item = item, road = road, layout = road and road:layout(), since = seconds }
      end
      if shown.road then
        draw_road(shown.road, shown.layout, seconds - shown.since)
        draw_settings(shown.layout)
      else
        worlds.backdrop("zarah"):draw(tiles.LANES / 2, ABOVE, seconds, seconds)
        draw_note(item)
      end
      ui.panel(6, TOP, MENU_WIDTH + 10, math.min(#items, MENU_ROWS) * MENU_ROW + 8)
      menu:draw()
      ui.heading("", content.title, ui.truncate_code(item.file or "", 280))
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  })
end
