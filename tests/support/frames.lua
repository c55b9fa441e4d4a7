-- Measures a 320x200 frame, and finds text in it. A frame is a table of 0xRRGGBB, indexed by y * 320 + x.
local decode = require("decode")
local shell = require("support.shell")

local frames = {}

local FONTS = {
  text = decode.json(shell.read("assets/fonts/text.json")).glyphs,
  label = decode.json(shell.read("assets/fonts/label.json")).glyphs,
}

-- Reads one of the game's 1600x1200 screenshots.
function frames.read(path)
  local width, _, bytes = decode.png(path)
  local frame = {}
  for at = 0, 320 * 200 - 1 do
    frame[at] = string.unpack(">I3", bytes, 3 * (at // 320 * 6 * width + at % 320 * 5) + 1)
  end
  return frame
end

function frames.channels(color)
  return color >> 16, color >> 8 & 255, color & 255
end

-- From 0 to 1.
function frames.brightness(color)
  local r, g, b = frames.channels(color)
  return (0.299 * r + 0.587 * g + 0.114 * b) / 255
end

function frames.is_12_bit(frame)
  for at = 0, #frame do
    if frame[at] >> 4 & 0x0f0f0f ~= frame[at] & 0x0f0f0f then
      return false
    end
  end
  return true
end

-- Counts the pixels for which `test(color, at)` is true.
function frames.count(frame, test)
  local count = 0
  for at = 0, #frame do
    count = count + (test(frame[at], at) and 1 or 0)
  end
  return count
end

function frames.differences(one, other)
  return frames.count(one, function(color, at)
    return color ~= other[at]
  end)
end

local function add_rows(stencil, rows, left)
  local y = 0
  for row in rows:gmatch("%S+") do
    for x = 1, #row do
      local list = ({ ["#"] = stencil.ink, ["."] = stencil.blank })[row:sub(x, x)] or {}
      list[#list + 1] = y * 320 + left + x - 1
    end
    y = y + 1
  end
  return stencil
end

-- A pattern to search for. Spaces separate its rows. '#' is ink, '.' is not ink, and anything else matches both.
function frames.stencil(rows)
  return add_rows({ ink = {}, blank = {} }, rows, 0)
end

function frames.text_stencil(text, font)
  local stencil, left = frames.stencil(""), 0
  for character in text:gmatch(utf8.charpattern) do
    local rows = FONTS[font or "text"][character]
    add_rows(stencil, rows, left)
    left = left + #rows:match("%S+") + 1
  end
  return stencil
end

local function matches(frame, at, offsets, color, wanted)
  for _, offset in ipairs(offsets) do
    if (frame[at + offset] == color) ~= wanted then
      return false
    end
  end
  return true
end

-- The index at which the stencil appears in any one colour, or nil.
function frames.find(frame, stencil, from)
  local ink, blank = stencil.ink, stencil.blank
  local first_ink, first_blank = ink[1], blank[1] or math.huge
  for at = from or 0, #frame do
    local color = frame[at + first_ink]
    -- Testing one blank first skips flat areas, where all of the ink would match.
    if color and color ~= frame[at + first_blank]
      and matches(frame, at, ink, color, true) and matches(frame, at, blank, color, false) then
      return at
    end
  end
  return nil
end

return frames
