-- The computer terminal that the dossier is shown on: its case and title bar.
local draw = require("native.draw")
local ega = require("lib.ega")
local key_bar = require("picket.ui.key_bar")

local terminal = {}

local DISPLAY = { x = 5, y = 4, width = 310, height = 179 }
local CORNER = { 4, 2, 1, 1 } -- pixels that each rounded corner takes from the first rows
local MAKER = "TALLOW HILL WARDROOM"

---@param title string
---@param note string at the right
function terminal.clear(title, note)
  draw.rect(0, 0, 320, 200, ega.black)
  draw.rect(DISPLAY.x, DISPLAY.y, DISPLAY.width, 14, ega.blue)
  draw.plain_text(title, 11, 8, ega.yellow)
  draw.plain_text(note, 309, 9, ega.light_cyan, "right", "label")
end

local function draw_case()
  local right, bottom = DISPLAY.x + DISPLAY.width, DISPLAY.y + DISPLAY.height
  draw.rect(0, 0, 320, DISPLAY.y, ega.grey)
  draw.rect(0, bottom, 320, 200 - bottom, ega.grey)
  draw.rect(0, 0, DISPLAY.x, 200, ega.grey)
  draw.rect(right, 0, 320 - right, 200, ega.grey)
  draw.rect(0, 0, 320, 1, ega.white)
  draw.rect(0, 0, 1, 200, ega.white)
  draw.rect(319, 1, 1, 199, ega.dark_grey)
  draw.rect(DISPLAY.x + 3, DISPLAY.y - 1, DISPLAY.width - 6, 1, ega.dark_grey)
  draw.rect(DISPLAY.x - 1, DISPLAY.y + 3, 1, DISPLAY.height - 6, ega.dark_grey)
  draw.rect(DISPLAY.x + 3, bottom, DISPLAY.width - 6, 1, ega.white)
  draw.rect(right, DISPLAY.y + 3, 1, DISPLAY.height - 6, ega.white)
  for row, cut in ipairs(CORNER) do
    for _, y in ipairs({ DISPLAY.y + row - 1, bottom - row }) do
      draw.rect(DISPLAY.x, y, cut, 1, ega.grey)
      draw.rect(right - cut, y, cut, 1, ega.grey)
    end
  end
end

---Call this last: the case overlaps the edges of the display.
---@param commands KeyBarItem[]
---@param reading boolean lights the disk lamp
function terminal.frame(commands, reading)
  draw_case()
  local room = key_bar.draw(commands, ega.black)
  if room > 20 then
    draw.rect(7, 189, 8, 6, ega.black)
    draw.rect(8, 190, 6, 4, reading and draw.effect_enabled("flashes") and ega.light_red or ega.light_green)
  end
  local vents = 28 + draw.width(MAKER, "label")
  if room > vents then
    draw.plain_text(MAKER, 20, 190, ega.dark_grey, "left", "label")
  end
  for x = vents, room - 10, 4 do
    draw.rect(x, 188, 1, 9, ega.dark_grey)
    draw.rect(x + 1, 188, 1, 9, ega.white)
  end
end

return terminal
