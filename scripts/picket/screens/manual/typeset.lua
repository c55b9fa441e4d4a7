-- The words on a page of the manual: its heading, its text, and its keys along the foot.
local draw = require("native.draw")
local ega = require("lib.ega")
local keep_units = require("lib.keep_units")
local keycap = require("lib.input.keycap")

local LEFT, WIDTH = 8, 304
local HEADING_Y, TEXT_Y, LAST_KEYS_Y = 13, 113, 173
local ROW, GAP, KEY_ROW, KEY_GAP = 9, 2, 11, 8

---@param page ManualPage
---@param number integer
local function draw_heading(page, number)
  draw.rect(LEFT, HEADING_Y - 1, 15, 9, ega.red)
  draw.ink(tostring(number), LEFT + 8, HEADING_Y, ega.white, "centre")
  draw.ink(page.title, LEFT + 19, HEADING_Y, ega.blue)
  draw.ink("RIDGE FLEET FLIGHT MANUAL", LEFT + WIDTH, HEADING_Y + 2, ega.dark_grey, "right", "label")
end

---They run on like words, since a name may be one letter or several words.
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
    draw.ink(key.label, key.x + keycap.width(key.names), y, ega.blue)
  end
end

---@param page ManualPage
---@param number integer
return function(page, number)
  draw_heading(page, number)
  local y = TEXT_Y
  for _, paragraph in ipairs(page.text) do
    for _, row in ipairs(draw.wrap(keep_units(paragraph), WIDTH)) do
      draw.ink(row, LEFT, y, ega.black)
      y = y + ROW
    end
    y = y + GAP
  end
  draw_keys(page.keys)
end
