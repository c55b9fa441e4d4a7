-- Titles in large slanted capitals with a metallic gradient.
local draw = require("native.draw")
local ega = require("lib.ega")

local SLANT = 0.25
local STEEL = { 0xfff, 0xdef, 0xbdf, 0x9cf, 0x7ae, 0x58d, 0x36b, 0xa64, 0xc85, 0xea6, 0xfc8, 0xfeb }
local PLAIN_ROW = 9

-- Largest first. In pixels: the spacing of the stroke grid, the side of the square pen, and the gap between letters.
local SIZES = { { step = 4, pen = 5, gap = 4 }, { step = 2.5, pen = 3, gap = 2 } }

-- Spaces separate a letter's strokes. A stroke is a line through points, each written as x (0 to 4) then y (0 to 6).
local STROKES = {
  A = "06-01-10-30-41-46 03-43", B = "33-42-41-30-00-06-36-45-44-33-03", C = "40-10-01-05-16-46",
  D = "00-06-36-45-41-30-00", E = "40-00-06-46 03-33", F = "40-00-06 03-33", G = "40-10-01-05-16-46-43-23",
  H = "00-06 40-46 03-43", I = "00-06", J = "40-45-36-16-05", K = "00-06 40-13-46 03-13", L = "00-06-46",
  M = "06-00-23-40-46", N = "06-00-46-40", O = "10-01-05-16-36-45-41-30-10", P = "06-00-30-41-42-33-03",
  Q = "10-01-05-16-36-45-41-30-10 24-46", R = "06-00-30-41-42-33-03 23-45-46", S = "40-10-01-02-13-33-44-45-36-06",
  T = "00-40 20-26", U = "00-05-16-36-45-40", V = "00-03-26-43-40", W = "00-06-23-46-40", X = "00-46 40-06",
  Y = "00-01-23-41-40 23-26", Z = "00-40-41-05-06-46", [" "] = "",
}

---@alias LetterSize { step: number, pen: integer, gap: integer }
---@alias PixelMask table<integer, table<integer, boolean>> by row and then column

---@class TitleText
---@field height integer
---@field private width integer
---@field private runs integer[][] x, y and length of each horizontal run of pixels
---@field private plain? string[] rows in the text font, for a title that has other characters or is too wide
local TitleText = {}
TitleText.__index = TitleText

---@param mask PixelMask
---@param x integer
---@param y integer
---@param pen integer
local function stamp_pen(mask, x, y, pen)
  for row = y, y + pen - 1 do
    mask[row] = mask[row] or {}
    for column = x, x + pen - 1 do
      mask[row][column] = true
    end
  end
end

---@param mask PixelMask
---@param strokes string
---@param left integer
---@param size LetterSize
---@return integer right
local function trace_letter(mask, strokes, left, size)
  local right = left + size.pen
  for stroke in strokes:gmatch("%S+") do
    local last_x, last_y
    for column, row in stroke:gmatch("(%d)(%d)") do
      local x, y = math.floor(tonumber(column) * size.step), math.floor(tonumber(row) * size.step)
      local from_x, from_y = last_x or x, last_y or y
      local steps = math.max(math.abs(x - from_x), math.abs(y - from_y), 1)
      for i = 0, steps do
        stamp_pen(mask, left + from_x + (x - from_x) * i // steps, from_y + (y - from_y) * i // steps, size.pen)
      end
      last_x, last_y, right = x, y, math.max(right, left + x + size.pen)
    end
  end
  return right
end

---@param text string
---@param size LetterSize
---@return TitleText
local function rasterize(text, size)
  local mask, width, runs = {}, -size.gap, {}
  for letter in text:gmatch(".") do
    width = trace_letter(mask, STROKES[letter], width + size.gap, size)
  end
  local height = math.floor(6 * size.step) + size.pen
  for y, row in pairs(mask) do
    for x in pairs(row) do
      if not row[x - 1] then
        local length = 1
        while row[x + length] do
          length = length + 1
        end
        runs[#runs + 1] = { x + math.floor((height / 2 - y) * SLANT), y, length }
      end
    end
  end
  return setmetatable({ width = width, height = height, runs = runs }, TitleText)
end

---@param text string
---@param width integer the maximum, in pixels
---@return TitleText
function TitleText.new(text, width)
  if text:find("^[A-Za-z ]+$") then
    for _, size in ipairs(SIZES) do
      local title = rasterize(text:upper(), size)
      if title.width + title.height * SLANT <= width then
        return title
      end
    end
  end
  local rows = draw.wrap(text, width)
  return setmetatable({ width = width, height = #rows * PLAIN_ROW, runs = {}, plain = rows }, TitleText)
end

---@param middle integer
---@param top integer
---@param gradient? integer[] colours from top to bottom
function TitleText:draw(middle, top, gradient)
  gradient = gradient or STEEL
  for i, row in ipairs(self.plain or {}) do
    draw.text(row, middle, top + (i - 1) * PLAIN_ROW, ega.yellow, "centre")
  end
  local left = middle - self.width // 2
  for _, run in ipairs(self.runs) do
    draw.rect(left + run[1] - 1, top + run[2] - 1, run[3] + 3, 4, ega.black)
  end
  for _, run in ipairs(self.runs) do
    draw.rect(left + run[1], top + run[2], run[3], 1, gradient[run[2] * #gradient // self.height + 1])
    draw.rect(left + run[1], top + run[2], 1, 1, ega.white)
  end
end

return TitleText
