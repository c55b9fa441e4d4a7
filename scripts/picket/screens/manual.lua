-- The in-game flight manual: a row of tabs, and a page of text with an animated figure. The pages are in manual/pages/.
local canvas = require("picket.screens.manual.figure_canvas")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local key_bar = require("picket.ui.key_bar")
local keycap = require("lib.input.keycap")
local ui = require("lib.ui")

---@class ManualPage
---@field tab string
---@field title string
---@field text string[] paragraphs
---@field keys string[][] each a label, then its actions
---@field figure fun(time: number) draws with figure_canvas

---@type ManualPage[]
local PAGES = {}
for i, name in ipairs({ "cockpit", "radar", "flying", "guns", "power", "missiles", "targets", "turrets_tows_scans",
  "wing", "losses", "drive", "rings" }) do
  PAGES[i] = require("picket.screens.manual.pages." .. name)
end

local PAPER = { x = 2, y = 10, width = 315, height = 174 }
local LEFT, WIDTH = 8, 304
local HEADING_Y, TEXT_Y, LAST_KEYS_Y = 13, 113, 173
local ROW, GAP, KEY_ROW, KEY_GAP = 9, 2, 11, 8

---Returns the x of each tab's edges. The tabs share the spare width evenly.
---@return integer[]
local function tab_edges()
  local spare = PAPER.width + 1
  for _, page in ipairs(PAGES) do
    spare = spare - draw.width(page.tab, "label")
  end
  local edges, used = { PAPER.x }, 0
  for i, page in ipairs(PAGES) do
    used = used + draw.width(page.tab, "label")
    edges[i + 1] = PAPER.x + used + spare * i // #PAGES
  end
  return edges
end

---@param edges integer[]
---@return integer?
local function tab_under_pointer(edges)
  local x, y = input.pointer()
  for i = 1, #PAGES do
    if y < PAPER.y + 2 and x >= edges[i] and x < edges[i + 1] then
      return i
    end
  end
end

---@param edges integer[]
---@param number integer of the open page
local function draw_book(edges, number)
  draw.rect(0, 0, 320, 200, ega.black)
  draw.rect(0, PAPER.y - 3, 320, PAPER.height + 5, ega.blue)
  draw.rect(PAPER.x + 1, PAPER.y + 1, PAPER.width, PAPER.height, ega.grey)
  draw.rect(PAPER.x, PAPER.y, PAPER.width, PAPER.height, ega.white)
  local pointed = tab_under_pointer(edges)
  for i, page in ipairs(PAGES) do
    local x, width, top = edges[i], edges[i + 1] - edges[i] - 1, i == number and 0 or 1
    local color = i == number and ega.white or i == pointed and ega.yellow or ega.grey
    draw.rect(x + 1, top, width - 2, 1, color)
    draw.rect(x, top + 1, width, PAPER.y - 1 - 2 * top, color)
    draw.plain_text(page.tab, x + (width - draw.width(page.tab, "label")) // 2, 3, i == number and ega.red or ega.black,
      "left", "label")
  end
end

---@param page ManualPage
---@param number integer
local function draw_heading(page, number)
  draw.rect(LEFT, HEADING_Y - 1, 15, 9, ega.red)
  draw.plain_text(tostring(number), LEFT + 8, HEADING_Y, ega.white, "centre")
  draw.plain_text(page.title, LEFT + 19, HEADING_Y, ega.blue)
  draw.plain_text("RIDGE FLEET FLIGHT MANUAL", LEFT + WIDTH, HEADING_Y + 2, ega.dark_grey, "right", "label")
end

---Flows the keys into rows like words, because a key's name can be any length.
---@param keys string[][]
local function draw_keys(keys)
  local placed, x, row = {}, 0, 0
  for i, key in ipairs(keys) do
    local names = keycap.names({ table.unpack(key, 2) })
    local width = keycap.width(names) + draw.width(key[1])
    if x > 0 and x + width > WIDTH then
      x, row = 0, row + 1
    end
    placed[i] = { names = names, label = key[1], x = LEFT + x, row = row }
    x = x + width + KEY_GAP
  end
  for _, key in ipairs(placed) do
    local y = LAST_KEYS_Y - (row - key.row) * KEY_ROW
    keycap.draw(key.names, key.x, y)
    draw.plain_text(key.label, key.x + keycap.width(key.names), y, ega.blue)
  end
end

---@param page ManualPage
---@param number integer
local function draw_page(page, number)
  draw_heading(page, number)
  local y = TEXT_Y
  for _, paragraph in ipairs(page.text) do
    for _, row in ipairs(draw.wrap(ui.keep_units(paragraph), WIDTH)) do
      draw.plain_text(row, LEFT, y, ega.black)
      y = y + ROW
    end
    y = y + GAP
  end
  draw_keys(page.keys)
end

---@param go { back: fun() }
---@return Screen
return function(go)
  local assets, edges = canvas.new_assets(), tab_edges()
  local number, time = 1, 0
  ---@param wanted integer
  local function turn_to(wanted)
    number, time = (wanted - 1) % #PAGES + 1, 0
    host.play_effect("menu_move")
  end
  local commands = {
    { action = "menu_left", label = "Previous", choose = function() turn_to(number - 1) end },
    { action = "menu_right", label = "Next", choose = function() turn_to(number + 1) end },
    { action = "back", label = "Close", choose = go.back },
  }
  return {
    name = "manual",
    press = function(press)
      if key_bar.press(commands, press) then
        return
      elseif press.menu_up or press.scroll_up then
        turn_to(number - 1)
      elseif press.menu_down or press.scroll_down or press.accept or press.click then
        turn_to(press.click and tab_under_pointer(edges) or number + 1)
      end
    end,
    update = function(seconds)
      time = time + seconds
    end,
    draw = function()
      draw_book(edges, number)
      draw_page(PAGES[number], number)
      canvas.show(assets, PAGES[number].figure, time)
      key_bar.draw(commands, ega.grey)
    end,
  }
end
