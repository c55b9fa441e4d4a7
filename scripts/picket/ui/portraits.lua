-- Portraits on the screens between flights, and speeches beside them.
local draw = require("native.draw")
local ega = require("lib.ega")

local portraits = {}

local SIDE = 36
local SPOKEN_LETTERS_PER_SECOND = 50

---A framed portrait.
---@param name string
---@param x integer
---@param y integer
---@param seconds number
---@param look? "talking"|"dim"|"dead"
function portraits.draw(name, x, y, seconds, look)
  draw.frame(x - 1, y - 1, SIDE + 2, SIDE + 2, look == "dead" and ega.red or ega.blue)
  draw.portrait(name, x, y, look == "dead" and 0 or seconds, look == "talking")
  if look == "dim" or look == "dead" then
    draw.tint(x, y, SIDE, SIDE, ega.black, 0.55)
  end
  if look == "dead" then
    draw.line(x, y + SIDE - 1, x + SIDE - 1, y, ega.light_red)
  end
end

---@param lines SpokenLine[]
---@return Paragraph[]
function portraits.speeches(lines)
  local paragraphs = {}
  for i, line in ipairs(lines) do
    local function draw_face(x, y, seconds)
      portraits.draw(line.who, x, y, seconds, seconds < #line.text / SPOKEN_LETTERS_PER_SECOND and "talking" or nil)
    end
    paragraphs[i] = { heading = line.who, heading_color = ega.light_cyan, text = line.text, color = ega.white,
      picture = { side = SIDE, draw = draw_face } }
  end
  return paragraphs
end

return portraits
