-- A screen with a paged list on the left, and a card that describes the selected item on the right.
local Menu = require("lib.menu")
local backdrops = require("picket.ui.backdrops")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local host = require("native.host")
local input = require("native.input")
local lazy = require("lib.lazy")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local LIST = { x = 8, top = 31, width = 152, bottom = 183, row = 13, footer = 10 }
local CARD = { x = 164, width = 148, margin = 6, row = 9, gap = 3, face = 36 }
local ABOUT_WIDTH, MAX_ABOUT_ROWS, OPENING_HEIGHT = 292, 2, 44

---@class CardListItem
---@field label string
---@field color? integer
---@field verb string for the hint bar
---@field choose fun()
---@field card ColoredText[]
---@field location? string for the backdrop
---@field wing? string[] the wingmen in the backdrop
---@field pilots? PilotState[] portraits on the card
---@field opening? SpokenLine a briefing line, shown under the list if there is room

---@class CardList
---@field name string of the screen
---@field heading [string, string, string] as for ui.heading
---@field about? string
---@field count integer at least 1
---@field item fun(index: integer): CardListItem called only for pages that are shown
---@field selected? integer

-- The positions of the player's ship and each wingman's, nearest first.
local FORMATION = { { 31, -4, 92 }, { 34, 20, 215 }, { 124, 22, 225 }, { 42, -30, 330 }, { 215, -32, 350 },
  { 150, 70, 430 }, { 290, 60, 450 } }

---@param text string
---@param width integer
---@param max_rows integer
---@return string[]
local function wrap_to(text, width, max_rows)
  local rows = draw.wrap(text, width)
  if #rows > max_rows then
    rows[max_rows] = ui.truncate(rows[max_rows] .. " " .. rows[max_rows + 1] .. "…", width)
  end
  return table.move(rows, 1, math.min(#rows, max_rows), 1, {})
end

---The card is aligned to the bottom of the screen, and grows upward as far as `top`.
---@param item CardListItem
---@param top integer
---@param time number
local function draw_card(item, top, time)
  local rows, portrait_height = {}, item.pilots and CARD.face + CARD.margin or 0
  local height = CARD.margin - 1 + portrait_height
  for _, part in ipairs(item.card) do
    local room = (LIST.bottom - top - height - CARD.gap) // CARD.row
    for _, text in ipairs(room > 0 and wrap_to(part.text, CARD.width - 2 * CARD.margin, room) or {}) do
      rows[#rows + 1], height = { text = text, color = part.color, y = height }, height + CARD.row
    end
    height = height + CARD.gap
  end
  height = math.max(height, item.opening and OPENING_HEIGHT or 0)
  local y = LIST.bottom - height
  ui.panel(CARD.x, y, CARD.width, height, item.color == ega.light_red and ega.light_red or nil)
  portraits.draw_row(item.pilots or {}, CARD.x + 2, y + 3, CARD.width - 4, time)
  for _, row in ipairs(rows) do
    draw.text(row.text, CARD.x + CARD.margin, y + row.y, row.color)
  end
end

---@param line SpokenLine
---@param time number
local function draw_opening(line, time)
  local y, indent = LIST.bottom - OPENING_HEIGHT, CARD.face + 10
  ui.panel(LIST.x, y, LIST.width, OPENING_HEIGHT)
  portraits.draw(line.who, LIST.x + 4, y + 4, time)
  draw.text(ui.truncate(line.who, LIST.width - indent - 4), LIST.x + indent, y + 5, ega.light_cyan)
  for i, row in ipairs(wrap_to(input.expand_keys(line.text), LIST.width - indent - 4, 3)) do
    draw.text(row, LIST.x + indent, y + 5 + i * CARD.row, ega.white)
  end
end

---@param space SpaceView
---@param item CardListItem
---@param hulls Fleet
---@param time number
local function draw_scene(space, item, hulls, time)
  local pitch, yaw = backdrops.angles(item.location or backdrops.HOME)
  space:sky(pitch, yaw + 2 * math.sin(time * 0.06), 0, time)
  for i = #(item.wing or {}), 0, -1 do
    local bob, x, y, depth = math.sin(time * 0.7 + i * 2), table.unpack(FORMATION[i + 1])
    local hull = i > 0 and hulls.wing[item.wing[i]] or hulls.player
    space:hull(hull, x, y + bob * 0.5, depth, -14, yaw + 236, -24 + bob * 4, 0.8)
  end
end

---@param list CardList
---@param go { back: fun(), moved?: fun(index: integer) }
---@return Screen
return function(list, go)
  local about = list.about and wrap_to(list.about, ABOUT_WIDTH, MAX_ABOUT_ROWS) or {}
  local top = LIST.top + (about[1] and #about * CARD.row + 11 or 0)
  local per_page = (LIST.bottom - LIST.footer - top - 4) // LIST.row
  local page_count = (list.count - 1) // per_page + 1
  ---@type table<integer, CardListItem>
  local list_items = lazy.cache(list.item)
  local hulls = fleet.read()
  local space_views = lazy.cache(draw.space_view)
  ---@type Menu, integer
  local menu, page_start -- the number of rows on earlier pages

  ---@param index integer
  local function open_at(index)
    local items = {}
    page_start = (index - 1) // per_page * per_page
    for row = 1, math.min(per_page, list.count - page_start) do
      local item = list_items[page_start + row]
      items[row] = { label = ui.truncate(item.label, LIST.width - 24), color = item.color, choose = item.choose }
    end
    menu = Menu.new(LIST.x + LIST.width // 2, top + 4, items, LIST.width - 8)
    menu.selected = index - page_start
  end

  ---@param press Press
  ---@return integer? index the row that the press moves to, if any
  local function destination(press)
    local index = Menu.moved_row(press, page_start + menu.selected, list.count)
    if not index and (press.menu_left or press.menu_right) then
      local page = (page_start // per_page + (press.menu_right and 1 or -1)) % page_count
      return math.min(page * per_page + menu.selected, list.count)
    end
    return index
  end

  open_at(math.min(list.selected or 1, list.count))
  return ui.screen({
    name = list.name,
    back = go.back,
    press = function(press)
      local index = destination(press)
      if not index then
        menu:press(press)
      elseif index ~= page_start + menu.selected then
        open_at(index)
        host.play_effect("menu_move")
      end
    end,
    update = function()
      menu:update()
      if go.moved then
        go.moved(page_start + menu.selected)
      end
    end,
    draw = function(time)
      local item = list_items[page_start + menu.selected]
      draw_scene(space_views[item.location or backdrops.HOME], item, hulls, time)
      ui.heading(table.unpack(list.heading))
      if about[1] then
        ui.panel(LIST.x, LIST.top, 304, top - LIST.top - 3)
      end
      for i, row in ipairs(about) do
        draw.text(row, LIST.x + CARD.margin, LIST.top - 4 + i * CARD.row, ega.white)
      end
      local bottom = page_count > 1 and LIST.bottom or top + 7 + list.count * LIST.row
      ui.panel(LIST.x, top, LIST.width, bottom - top)
      menu:draw()
      if page_count > 1 then
        draw.text(("PAGE %d OF %d"):format(page_start // per_page + 1, page_count), LIST.x + LIST.width // 2,
          bottom - 9, ega.cyan, "centre", "label")
      end
      if item.opening and bottom + OPENING_HEIGHT < LIST.bottom then
        draw_opening(item.opening, time)
      end
      draw_card(item, top, time)
      ui.hint_bar(("{key:accept}: %s      %s{key:back}: back"):format(item.verb,
        page_count > 1 and "{key:menu_right}: next page      " or ""))
    end,
  })
end
