-- Helpers that the screens share: the usual input handling, panels, the heading, the hint bar and truncation.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")

local ui = {}

local HINT_TOP, HINT_GAP = 187, 20
local OPAQUE_HINT_TOP = 184 -- covers the whole of an outside view's instruments

---@alias ColoredText { text: string, color: integer }
---@alias PlacedText { text: string, color: integer, y: integer }

---@class ScreenParts
---@field name string
---@field menu? Menu|Hotspots|TitleMenu follows the pointer, and gets the presses
---@field pages? PagedText instead of a menu
---@field back? fun() handles the back key
---@field press? fun(press: Press) gets the other presses, instead of the menu or the pages
---@field update? fun(seconds: number, time: number)
---@field draw fun(time: number)

---Builds a screen from only the parts that it needs. `time` is the seconds for which the screen has been current.
---@param parts ScreenParts
---@return Screen
function ui.screen(parts)
  local focus, time = parts.menu or parts.pages, 0
  return {
    name = parts.name,
    press = function(press)
      if press.back and parts.back then
        parts.back()
      elseif parts.press then
        parts.press(press)
      elseif focus then
        focus:press(press)
      end
    end,
    update = function(seconds)
      time = time + seconds
      if focus then
        focus:update(seconds)
      end
      if parts.update then
        parts.update(seconds, time)
      end
    end,
    draw = function()
      parts.draw(time)
    end,
  }
end

---A translucent box with a bright bracket at each corner. A `color` marks it as an error box.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param color? integer
function ui.panel(x, y, width, height, color)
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

ui.TITLE_WIDTH = 300

---The bar across the top: the kind of screen, its title, and a note on the right.
---@param kind string
---@param title string
---@param note string
---@param color? integer
function ui.heading(kind, title, note, color)
  draw.tint(0, 0, 320, 27, ega.black, 0.7)
  draw.rect(0, 27, 320, 1, ega.blue)
  draw.text(kind, 10, 6, ega.cyan, "left", "label")
  draw.text(ui.truncate(note, 290 - draw.width(kind, "label")), 310, 4, ega.grey, "right")
  draw.text(ui.truncate(title, ui.TITLE_WIDTH), 10, 15, color or ega.yellow)
end

---@type { press: Press, left: integer, right: integer }[] the clickable hints of this frame
local hints = {}

---@param hint string such as "{key:back}: back"
---@return string label without the keys on a touch screen, where the player taps the hint itself
local function hint_label(hint)
  return input.expand_keys(host.uses_touch() and hint:gsub("%S*{key:.*}: ", "") or hint)
end

---Draws the key hints along the bottom. Two or more spaces separate the hints, and each can be clicked.
---@param text string
---@param is_opaque? boolean hides what is behind the bar
function ui.hint_bar(text, is_opaque)
  local parts, width = {}, 0
  for part in (text .. "  "):gmatch("(.-)  +") do
    parts[#parts + 1], width = part, width + draw.width(hint_label(part))
  end
  local gap = math.min(HINT_GAP, (316 - width) // math.max(#parts - 1, 1))
  local left, pointer_x, pointer_y = 160 - (width + gap * (#parts - 1)) // 2, input.pointer()
  hints = {}
  local top = is_opaque and OPAQUE_HINT_TOP or HINT_TOP
  draw.tint(0, top, 320, 200 - top, ega.black, is_opaque and 1 or 0.7)
  for _, part in ipairs(parts) do
    local label, action = hint_label(part), part:match("{key:([%w_]+)}")
    local right = left + draw.width(label)
    local pointed_at = action and pointer_y >= HINT_TOP and pointer_x >= left and pointer_x <= right
    if action and host.uses_touch() then
      draw.rect(left - 3, HINT_TOP + 1, right - left + 5, 12, ega.blue)
    end
    draw.text(label, left, 190, pointed_at and ega.white or ega.grey)
    hints[#hints + 1] = action and { left = left, right = right,
      press = { [action] = true, with_shift_key = part:find("^Shift%+") ~= nil } }
    left = right + gap
  end
end

function ui.clear_hints()
  hints = {}
end

---Draws a screen dimmed, with an empty panel over it.
---@param behind { draw: fun() }
---@param box Box
---@param color? integer
function ui.dialog(behind, box, color)
  behind.draw()
  ui.clear_hints()
  draw.tint(0, 0, 320, 200, ega.black, 0.6)
  draw.rect(0, HINT_TOP, 320, 13, ega.black)
  draw.rect(box.x, box.y, box.width, box.height, ega.black)
  ui.panel(box.x, box.y, box.width, box.height, color)
end

---@param press Press
---@return Press? press the press that the clicked hint stands for
function ui.clicked_hint(press)
  local x, y = input.pointer()
  for _, hint in ipairs(press.click and y >= HINT_TOP and hints or {}) do
    if x >= hint.left and x <= hint.right then
      return hint.press
    end
  end
end

---Shortens text to one row, at a word break, and adds an ellipsis.
---@param text string
---@param width integer
---@return string
function ui.truncate(text, width)
  return draw.width(text) <= width and text or draw.wrap(text, width - draw.width(" …"))[1] .. "…"
end

---Returns as many characters as fit, with no ellipsis.
---@param text string
---@param width integer
---@param font? FontName
---@return string
function ui.cut(text, width, font)
  while draw.width(text, font) > width and text ~= "" do
    local unvoiced = text:gsub("\xe3\x82[\x99-\x9c]$", "") -- remove a kana's voicing mark together with its base
    text = unvoiced:sub(1, (utf8.offset(unvoiced, -1) or 1) - 1)
  end
  return text
end

---Like `truncate`, but cuts in the middle of a word, because code has long words.
---@param text string
---@param width integer
---@return string
function ui.truncate_code(text, width)
  return draw.width(text) <= width and text or ui.cut(text, width - draw.width(" …")) .. "…"
end

---@param message string that starts with a file and a line
---@return string
function ui.strip_folders(message)
  return message:match("[^/]-:%d+:.*") or message
end

---Draws text wrapped to the width, with {key:ACTION} expanded.
---@param text string
---@param x integer
---@param y integer
---@param width integer
---@param color integer
function ui.paragraph(text, x, y, width, color)
  for i, row in ipairs(draw.wrap(input.expand_keys(text), width)) do
    draw.text(row, x, y + (i - 1) * 9, color)
  end
end

---Wraps a message to at most `max_rows`. Cuts from the middle: a long path comes first, and the cause comes after it.
---@param text string
---@param width integer
---@param max_rows integer
---@return string[]
function ui.wrap_message(text, width, max_rows)
  local rows = draw.wrap(text, width)
  while #rows > max_rows do
    table.remove(rows, 2)
    rows[2] = "…"
  end
  return rows
end

---Makes the space in "700 m" or "15 s" non-breaking.
---@param text string
---@return string
function ui.keep_units(text)
  return (text:gsub("(%d) ([ms])%f[%W]", "%1\u{a0}%2"))
end

---Whether a box touches any of the others.
---@param box Box
---@param others Box[]
---@param gap integer pixels that must be clear to the left and right
---@return boolean
function ui.touches_any(box, others, gap)
  for _, other in ipairs(others) do
    if box.x <= other.x + other.width + gap and other.x <= box.x + box.width + gap
      and box.y <= other.y + other.height and other.y <= box.y + box.height then
      return true
    end
  end
  return false
end

---@param seconds number
---@return string time as "4:05"
function ui.format_time(seconds)
  return ("%d:%02d"):format(seconds // 60, math.floor(seconds) % 60)
end

return ui
