-- Pilots' portraits on the screens between flights, alone or beside a speech.
local draw = require("native.draw")
local ega = require("lib.ega")

local portraits = {}

local SIDE = 36

portraits.SIDE = SIDE

---A framed portrait.
---@param name string
---@param x integer
---@param y integer
---@param seconds number
---@param look? "dim"|"dead"
---@param text? string what the speaker began to say `seconds` ago
function portraits.draw(name, x, y, seconds, look, text)
  draw.frame(x - 1, y - 1, SIDE + 2, SIDE + 2, look == "dead" and ega.red or ega.blue)
  draw.portrait(name, x, y, look == "dead" and 0 or seconds, text)
  if look == "dim" or look == "dead" then
    draw.tint(x, y, SIDE, SIDE, ega.black, 0.55)
  end
  if look == "dead" then
    draw.line(x, y + SIDE - 1, x + SIDE - 1, y, ega.light_red)
  end
end

---A row of framed portraits, which overlap if they do not fit.
---@param pilots PilotState[]
---@param x integer
---@param y integer
---@param width integer
---@param time number
function portraits.draw_row(pilots, x, y, width, time)
  local step = math.min(SIDE + 4, (width - SIDE) // math.max(#pilots - 1, 1))
  for i = #pilots, 1, -1 do
    portraits.draw(pilots[i].name, x + (i - 1) * step, y, time + i * 1.3, pilots[i].death and "dead" or nil)
  end
end

---Cuts a name to fit in the small font.
---@param name string
---@param width integer
---@return string
function portraits.short_name(name, width)
  while draw.width(name, "label") > width do
    name = name:sub(1, utf8.offset(name, -1) - 1)
  end
  return name
end

---A centred name, in the small font if it is too wide for the main one.
---@param name string
---@param x integer
---@param y integer
---@param width integer
---@param color integer
function portraits.draw_name(name, x, y, width, color)
  if draw.width(name) <= width then
    draw.text(name, x, y, color, "centre")
  else
    draw.text(portraits.short_name(name, width), x, y + 2, color, "centre", "label")
  end
end

---@param lines SpokenLine[]
---@return Paragraph[]
function portraits.speeches(lines)
  local paragraphs = {}
  for i, line in ipairs(lines) do
    local function draw_face(x, y, seconds, is_typing)
      portraits.draw(line.who, x, y, seconds, nil, is_typing and line.text or nil)
    end
    local function speak(seconds, elapsed)
      draw.portrait_voice(line.who, line.text, seconds, elapsed)
    end
    paragraphs[i] = { heading = line.who, heading_color = ega.light_cyan, text = line.text, color = ega.white,
      picture = { side = SIDE, draw = draw_face }, on_typing = speak }
  end
  return paragraphs
end

---@type table<PilotStatus, integer>
portraits.STATUS_COLORS = {
  serving = ega.light_green,
  home = ega.light_green,
  recoverable = ega.yellow,
  returned = ega.light_red,
  released = ega.light_cyan,
}

---A portrait in a service record. A dead pilot's is still, with a black ribbon, unless she is flying as a revenant.
---@param name string
---@param status PilotStatus
---@param x integer
---@param y integer
---@param time number
function portraits.draw_record(name, status, x, y, time)
  local living = status == "serving" or status == "home"
  local returned = status == "returned"
  draw.portrait(name, x, y, (living or returned) and time or 0, nil, returned)
  if not living and not returned then
    draw.tint(x, y, SIDE, SIDE, 0x321, status == "recoverable" and 0.45 or 0)
    draw.polygon(ega.black, x + SIDE, y + SIDE - 15, x + SIDE, y + SIDE - 9, x + SIDE - 9, y + SIDE,
      x + SIDE - 15, y + SIDE)
  end
end

return portraits
