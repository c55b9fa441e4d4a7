-- Draws a film's timeline, and finds the time and the marks under the pointer.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local timeline = {}

local LEFT, WIDTH = 34, 252
local REACH = 2.5 -- pixels from a mark within which the pointer is on it

---Kinds differ in shape as well as colour. Losses stand above the line, and the mission's progress hangs below it.
---Where marks overlap, the one of higher rank is drawn on top and gives the caption.
---@type table<MarkKind, { rank: integer, color: integer, top: integer, rows: string[] }>
local STYLES = {
  objective = { rank = 1, color = ega.grey, top = 3, rows = { "###", "#.#", "###" } },
  checkpoint = { rank = 2, color = ega.white, top = 0, rows = { "#####", "#####" } },
  kill = { rank = 3, color = ega.grey, top = -4, rows = { "#", "#", "#" } },
  own_kill = { rank = 4, color = ega.yellow, top = -6, rows = { "#", "#", "#", "#", "#" } },
  done = { rank = 5, color = ega.light_green, top = 3, rows = { "....#", "#..#.", ".##.." } },
  failed = { rank = 6, color = ega.light_red, top = 3, rows = { "#.#", ".#.", "#.#" } },
  loss = { rank = 7, color = ega.light_magenta, top = -4, rows = { "#####", ".###.", "..#.." } },
  warp = { rank = 8, color = ega.light_cyan, top = -2, rows = { "..#..", ".#.#.", "#...#", ".#.#.", "..#.." } },
  death = { rank = 9, color = ega.light_red, top = -7,
    rows = { "..#..", "#####", "..#..", "..#..", "..#..", "..#.." } },
}

---@param player FilmPlayer
---@param seconds number
---@return integer
local function x_of(player, seconds)
  return LEFT + math.floor(seconds / math.max(player.length, 1e-6) * (WIDTH - 1) + 0.5)
end

---@param player FilmPlayer
---@param x number
---@return number seconds
function timeline.seconds_at(player, x)
  return math.max(0, math.min((x - LEFT) / (WIDTH - 1), 1)) * player.length
end

---@param marks FilmMark[]
---@return FilmMark?
function timeline.foremost(marks)
  local best
  for _, mark in ipairs(marks) do
    best = best and STYLES[best.kind].rank >= STYLES[mark.kind].rank and best or mark
  end
  return best
end

---@param player FilmPlayer
---@param x number
---@param is_below boolean the pointer is under the line
---@return FilmMark?
function timeline.mark_at(player, x, is_below)
  local best, least = nil, math.huge
  for _, mark in ipairs(player.marks) do
    local style, distance = STYLES[mark.kind], math.abs(x_of(player, mark.seconds) + 0.5 - x)
    local cost = distance + ((style.top > 0) == is_below and 0 or REACH) - style.rank / 100
    if distance <= REACH and cost < least then
      best, least = mark, cost
    end
  end
  return best
end

---@param mark FilmMark
---@return integer
function timeline.color_of(mark)
  local color = STYLES[mark.kind].color
  return color == ega.grey and ega.white or color
end

---@param kind MarkKind
---@param x integer
---@param y integer of the line
local function draw_mark(kind, x, y)
  local style = STYLES[kind]
  if style.top > 0 then -- one objective often ends as the next begins
    draw.rect(x - 2, y + style.top, 5, #style.rows, ega.black)
  end
  for row, pixels in ipairs(style.rows) do
    for first, run in pixels:gmatch("()(#+)") do
      draw.rect(x + first - 1 - #pixels // 2, y + style.top + row - 1, #run, 1, style.color)
    end
  end
end

---Draws a mark by itself, centred on a point.
---@param kind MarkKind
---@param x integer
---@param y integer
function timeline.draw_symbol(kind, x, y)
  draw_mark(kind, x, y - STYLES[kind].top - #STYLES[kind].rows // 2)
end

---@param player FilmPlayer
---@param y integer of the line
function timeline.draw(player, y)
  local head = x_of(player, player.seconds)
  draw.text(ui.format_time(player.seconds), LEFT - 6, y - 3, ega.white, "right")
  draw.text(ui.format_time(player.length), LEFT + WIDTH + 6, y - 3, ega.grey)
  draw.rect(LEFT, y, WIDTH, 2, ega.dark_grey)
  draw.rect(LEFT, y, head - LEFT, 2, ega.light_blue)
  draw.rect(head, y - 7, 1, 15, ega.light_blue)
  draw.rect(head - 1, y - 1, 3, 4, ega.white)
  for _, is_major in ipairs({ false, true }) do
    for _, mark in ipairs(player.marks) do
      if (STYLES[mark.kind].rank > STYLES.kill.rank) == is_major then
        draw_mark(mark.kind, x_of(player, mark.seconds), y)
      end
    end
  end
end

return timeline
