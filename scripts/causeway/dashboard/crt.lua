-- Drawing in the style of a CRT display: scan lines, glowing text, bar segments and seven-segment digits.
local draw = require("native.draw")

local crt = {}

---Shades from darkest to brightest. `between` is a lit pixel between two scan lines.
---@alias CrtPalette table<"glass"|"scan"|"unlit"|"glow"|"between"|"lit"|"hot", integer>

---@type table<string, CrtPalette>
crt.COLORS = {
  green = { glass = 0x010, scan = 0x021, unlit = 0x032, glow = 0x063, between = 0x2b5, lit = 0x3e6, hot = 0xcfd },
  amber = { glass = 0x100, scan = 0x210, unlit = 0x320, glow = 0x630, between = 0xc81, lit = 0xfa2, hot = 0xfeb },
  red = { glass = 0x100, scan = 0x200, unlit = 0x411, glow = 0x711, between = 0xd22, lit = 0xf43, hot = 0xfcb },
}

crt.SEGMENT_PITCH = 3

local DIGIT_PITCH, POINT_PITCH = 8, 3
local STROKES = { a = { 1, 0, 4, 1 }, b = { 5, 1, 1, 4 }, c = { 5, 6, 1, 4 }, d = { 1, 10, 4, 1 }, e = { 0, 6, 1, 4 },
  f = { 0, 1, 1, 4 }, g = { 1, 5, 4, 1 } }
local DIGITS = { [0] = "abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg" }

---@param box Box
---@param color CrtPalette
function crt.clear(box, color)
  draw.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, color.glass)
  for row = 1, box.height - 2, 2 do
    local inset = (row == 1 or row >= box.height - 3) and 3 or 1 -- the tube's corners are round
    draw.rect(box.x + inset, box.y + row, box.width - 2 * inset, 1, color.scan)
  end
end

---@param text string
---@param x integer
---@param y integer
---@param color CrtPalette
---@param align? "left"|"centre"|"right"
function crt.write(text, x, y, color, align)
  draw.plain_text(text, x - 1, y, color.unlit, align)
  draw.plain_text(text, x + 1, y, color.unlit, align)
  draw.plain_text(text, x, y, color.lit, align)
end

---Draws one vertical segment of a bar.
---@param x integer the bar's left edge
---@param bottom integer
---@param index integer from 1
---@param height integer
---@param color CrtPalette
---@param state "unlit"|"lit"|"hot"
function crt.segment(x, bottom, index, height, color, state)
  x = x + (index - 1) * crt.SEGMENT_PITCH
  if state ~= "unlit" then
    draw.rect(x - 1, bottom - height, 4, height, color.glow)
  end
  draw.rect(x, bottom - height, 2, height, color[state])
  if state == "lit" then
    for y = (bottom - height) | 1, bottom - 1, 2 do
      draw.rect(x, y, 2, 1, color.between)
    end
  end
end

---@param strokes string
---@param x integer
---@param y integer
---@param color integer
---@param spread integer extra pixels on each side
local function draw_strokes(strokes, x, y, color, spread)
  for name in strokes:gmatch(".") do
    local stroke = STROKES[name]
    draw.rect(x + stroke[1] - spread, y + stroke[2], stroke[3] + 2 * spread, stroke[4], color)
  end
end

---Draws seven-segment digits, 11 pixels high.
---@param digits string digits, spaces and a decimal point
---@param x integer
---@param y integer
---@param color CrtPalette
function crt.digits(digits, x, y, color)
  for digit in digits:gmatch(".") do
    if digit == "." then
      draw.rect(x, y + 9, 1, 2, color.hot)
      x = x + POINT_PITCH
    else
      local strokes = DIGITS[tonumber(digit)] or ""
      draw_strokes(DIGITS[8], x, y, color.unlit, 0)
      draw_strokes(strokes, x, y, color.glow, 1)
      draw_strokes(strokes, x, y, color.hot, 0)
      x = x + DIGIT_PITCH
    end
  end
end

return crt
