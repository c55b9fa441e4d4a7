-- The flight manual, lying open: a thumb index, and a page with a figure that moves.
local Easel = require("picket.screens.manual.figure_canvas")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local key_bar = require("picket.ui.key_bar")
local typeset = require("picket.screens.manual.typeset")

---@class ManualPage
---@field tab string
---@field title string
---@field text string[] paragraphs
---@field keys string[][] each a label, then its actions
---@field figure fun(easel: Easel, time: number)

---@type ManualPage[]
local PAGES = {}
for i, name in ipairs({ "cockpit", "radar", "flying", "guns", "power", "missiles", "targets", "turrets_tows_scans",
  "wing", "losses", "drive", "rings" }) do
  PAGES[i] = require("picket.screens.manual.pages." .. name)
end

local PAPER = { x = 2, y = 10, width = 315, height = 174 }

---The edges of the tabs, which share out what their names leave of the paper's width.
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
    draw.ink(page.tab, x + (width - draw.width(page.tab, "label")) // 2, 3, i == number and ega.red or ega.black,
      "left", "label")
  end
end

---@param go { back: fun() }
---@return Screen
return function(go)
  local easel, edges = Easel.new(), tab_edges()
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
      typeset(PAGES[number], number)
      easel:show(PAGES[number].figure, time)
      key_bar.draw(commands, ega.grey)
    end,
  }
end
