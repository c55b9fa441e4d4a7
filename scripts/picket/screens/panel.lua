-- The frame that the screens share.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")

local panel = {}

local PORTRAIT_SIDE = 36
local LETTERS_SPOKEN_A_SECOND = 50

---Smoked glass with a bright bracket at each corner.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param color? integer
function panel.glass(x, y, width, height, color)
  local arm = 6
  draw.tint(x, y, width, height, ega.black, 0.8)
  draw.frame(x, y, width, height, color and ega.red or ega.blue)
  for _, left in ipairs({ true, false }) do
    for _, top in ipairs({ true, false }) do
      draw.rect(left and x or x + width - arm, top and y or y + height - 1, arm, 1, color or ega.light_cyan)
      draw.rect(left and x or x + width - 1, top and y or y + height - arm, 1, arm, color or ega.light_cyan)
    end
  end
end

---The band across the top: what kind of screen this is, its title, and a note at the right.
---@param kind string
---@param title string
---@param note string
---@param color? integer
function panel.heading(kind, title, note, color)
  draw.tint(0, 0, 320, 27, ega.black, 0.7)
  draw.rect(0, 27, 320, 1, ega.blue)
  draw.text(kind, 10, 6, ega.cyan, "left", "label")
  draw.text(draw.wrap(note, 300 - draw.width(kind, "label"))[1] or "", 310, 4, ega.grey, "right")
  draw.text(draw.wrap(title, 300)[1] or "", 10, 15, color or ega.yellow)
end

---The line of keys along the bottom.
---@param text string
function panel.hint(text)
  draw.tint(0, 187, 320, 13, ega.black, 0.7)
  draw.text(host.spell_keys(text), 160, 190, ega.grey, "centre")
end

---@param lines SpokenLine[]
---@return Paragraph[]
function panel.speeches(lines)
  local paragraphs = {}
  for i, line in ipairs(lines) do
    local function draw_face(x, y, seconds)
      draw.frame(x - 1, y - 1, PORTRAIT_SIDE + 2, PORTRAIT_SIDE + 2, ega.blue)
      draw.portrait(line.who, x, y, seconds, seconds < #line.text / LETTERS_SPOKEN_A_SECOND)
    end
    paragraphs[i] = { heading = line.who, heading_color = ega.light_cyan, text = line.text, color = ega.white,
      picture = { side = PORTRAIT_SIDE, draw = draw_face } }
  end
  return paragraphs
end

return panel
