-- The PICKET logo, in slanted steel letters.
local draw = require("native.draw")

local HEIGHT, STROKE, GAP, SLANT = 28, 7, 5, 0.3

---@param x number
---@param y number
---@param width number
---@param height number
---@return number[]
local function bar(x, y, width, height)
  return { x, y, x + width, y, x + width, y + height, x, y + height }
end

local STEM = bar(0, 0, STROKE, HEIGHT)

---Each letter is a list of convex polygons, written as x, y, x, y and so on.
---@type { width: number, [integer]: number[] }[]
local LETTERS = {
  { width = 30, STEM, { 0, 0, 25, 0, 30, 5, 30, 6, 0, 6 }, bar(23, 5, STROKE, 9),
    { 0, 13, 30, 13, 30, 14, 25, 19, 0, 19 } },
  { width = STROKE, STEM },
  { width = 29, bar(0, 5, STROKE, 18), { 5, 0, 29, 0, 29, 6, 0, 6, 0, 5 }, { 0, 22, 29, 22, 29, 28, 5, 28, 0, 23 } },
  { width = 30, STEM, { 21, 0, 30, 0, 16, 14, 7, 14 }, { 7, 14, 16, 14, 30, 28, 21, 28 }, bar(0, 11, 14, 6) },
  { width = 28, STEM, bar(0, 0, 28, 6), bar(0, 11, 22, 6), bar(0, 22, 28, 6) },
  { width = 31, bar(0, 0, 31, 6), bar(12, 0, STROKE, HEIGHT) },
}

-- From top to bottom, two rows for each colour.
local GRADIENT = { 0xfff, 0xdef, 0xbdf, 0x9cf, 0x7ae, 0x58d, 0x36b, 0x124, 0x853, 0xa64, 0xc85, 0xea6, 0xfc8, 0xfeb }

local WIDTH = -GAP
for _, letter in ipairs(LETTERS) do
  WIDTH = WIDTH + letter.width + GAP
end

---@param left number
---@param top number
---@return number[][] polygons
local function letter_polygons(left, top)
  local polygons = {}
  for _, letter in ipairs(LETTERS) do
    for _, piece in ipairs(letter) do
      local corners = {}
      for i = 1, #piece, 2 do
        corners[i] = left + piece[i] + (HEIGHT / 2 - piece[i + 1]) * SLANT
        corners[i + 1] = top + piece[i + 1]
      end
      polygons[#polygons + 1] = corners
    end
    left = left + letter.width + GAP
  end
  return polygons
end

---@param polygons number[][]
---@param color integer
local function fill(polygons, color)
  for _, corners in ipairs(polygons) do
    draw.polygon(color, table.unpack(corners))
  end
end

---@param middle integer
---@param top integer
return function(middle, top)
  local left = middle - WIDTH // 2
  fill(letter_polygons(left + 2, top + 2), 0x000)
  fill(letter_polygons(left + 1, top + 1), 0x235)
  fill(letter_polygons(left - 1, top), 0xfff)
  local face = letter_polygons(left, top)
  for band, color in ipairs(GRADIENT) do
    draw.clip(0, top + 2 * (band - 1), 320, 2)
    fill(face, color)
  end
  draw.clip()
end
