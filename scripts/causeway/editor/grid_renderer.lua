-- Draws the grid: its tiles and numbers, the start and the gate, a run's line, a jump's reach and the cursor.
local Draft = require("causeway.editor.document")
local Grid = require("causeway.editor.grid")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local plan = require("causeway.editor.top_view")
local reach = require("causeway.editor.reach")
local track = require("causeway.trajectory")

local sheet = {}

local BOX, OVERVIEW, WIDTH, HEIGHT = Grid.BOX, Grid.OVERVIEW, Grid.CELL_WIDTH, Grid.CELL_HEIGHT
local LINE_STEP = 0.2 -- rows

sheet.RIGHT = BOX.x + BOX.width + 3

---@param desk Desk
local function draw_rows(desk)
  local grid, draft = desk.grid, desk.draft
  for row = grid.first, math.min(grid.first + Grid.ROWS - 1, Draft.MAX_ROWS) do
    local x, y = grid:to_screen(0, row)
    local is_road = row <= draft:length()
    draw.rect(x - 1, y, BOX.width + 1, is_road and HEIGHT or 0, ega.black)
    draw.ink(tostring(row), x - 3, y + 2, row == grid.row and ega.yellow
      or is_road and (row % 5 == 0 and ega.white or 0x889) or ega.dark_grey, "right", "label")
    for lane = 1, Draft.LANES do
      local kind, height = Draft.tile(draft.layout, lane, row)
      local _, before = Draft.tile(draft.layout, lane, row - 1)
      plan.tile(kind, height, height - before, x + (lane - 1) * WIDTH, y)
    end
  end
end

---@param desk Desk
local function draw_ends(desk)
  local left, top = desk.grid:to_screen(0, desk.draft:length())
  draw.rect(left - 1, top - 5, BOX.width, 4, ega.black)
  for i = 0, BOX.width // 2 - 1 do
    draw.rect(left - 1 + i * 2, top - 5 + i % 2 * 2, 2, 2, ega.white)
  end
  local lane = desk.draft:footing(1)
  local x, y = desk.grid:to_screen((lane or 1) - 1, 1)
  if lane then
    draw.text("▲", x + 6, y + 1, ega.light_green, "centre")
  else
    draw.frame(x - 1, y - 1, BOX.width + 1, HEIGHT + 1, ega.light_red)
  end
end

---Solid on the ground and dotted in the air, with a cross where it went wrong.
---@param grid Grid
---@param trace Trace
---@param length integer of the road
local function draw_trace(grid, trace, length)
  local color, last = trace.craft.fate == "finished" and ega.light_green or ega.light_red, trace.craft
  local from = math.max(grid.first - 1 - trace.skipped, 0.5)
  local to = math.min(grid.first + Grid.ROWS, length) - trace.skipped
  local dots = {}
  for step = math.ceil(from / LINE_STEP), math.min(to, last.z) / LINE_STEP do
    local pose = track.pose(trace.track, track.ticks_at(trace.track, step * LINE_STEP))
    local x, y = grid:to_screen(pose.x, step * LINE_STEP + trace.skipped)
    local is_flying = math.abs(pose.y - math.floor(pose.y + 0.5)) > 0.16 or math.abs(pose.climb) > 3
    if not is_flying or step % 2 == 0 then
      draw.rect(x - 2, y - 1, 3, 2, ega.black)
      dots[#dots + 1] = { x = x - 1, y = y - 1, color = is_flying and ega.white or color }
    end
  end
  for _, dot in ipairs(dots) do -- after all the outline, which would break up a slanting line
    draw.rect(dot.x, dot.y, 1, 2, dot.color)
  end
  if last.fate ~= "finished" then
    local x, y = grid:to_screen(math.max(0.3, math.min(last.x, Draft.LANES - 0.3)),
      math.min(last.z + trace.skipped, length))
    draw.text("×", x, y - 4, ega.light_red, "centre")
  end
end

---Dots from the front of the cursor's tile to where a jump at top speed comes down.
---@param desk Desk
local function draw_reach(desk)
  local grid = desk.grid
  local x, from = grid:to_screen(grid.lane - 0.5, grid.row)
  local _, to = grid:to_screen(0, grid.row + reach(desk.draft.layout.gravity))
  for y = from - 4, to + 2, -3 do
    draw.rect(x - 1, y, 1, 1, ega.yellow)
  end
  draw.rect(x - 4, to - 1, 7, 3, ega.black)
  draw.rect(x - 3, to, 5, 1, ega.yellow)
end

---@param grid Grid
---@param area Area
---@param color integer
---@param wash? number how much of the colour its inside takes
local function outline(grid, area, color, wash)
  local left, top = grid:to_screen(area.left - 1, math.min(area.last, grid.first + Grid.ROWS))
  local right, bottom = grid:to_screen(area.right, math.max(area.first - 1, grid.first - 2))
  draw.tint(left, top, right - left, bottom - top, color, wash or 0)
  draw.frame(left - 1, top - 1, right - left + 1, bottom - top + 1, color)
end

---@param desk Desk
local function draw_overview(desk)
  local length, bottom = desk.draft:length(), OVERVIEW.y + OVERVIEW.height
  local scale = plan.scale(length, OVERVIEW)
  local low = bottom - math.floor((desk.grid.first - 1) * scale)
  local high = math.max(low - math.ceil(Grid.ROWS * scale), OVERVIEW.y)
  draw.rect(OVERVIEW.x - 1, OVERVIEW.y, OVERVIEW.width + 2, OVERVIEW.height, ega.black)
  plan.overview(desk.draft.layout, OVERVIEW)
  draw.frame(OVERVIEW.x - 2, high - 1, OVERVIEW.width + 4, math.max(low - high, 1) + 2, ega.light_cyan)
end

---@param desk Desk
function sheet.draw(desk)
  local grid = desk.grid
  draw.tint(0, BOX.y - 2, sheet.RIGHT, BOX.height + 4, 0x002, 0.88)
  draw.rect(sheet.RIGHT, BOX.y - 2, 1, BOX.height + 4, ega.blue)
  draw_overview(desk)
  draw.clip(0, BOX.y - 1, sheet.RIGHT, BOX.height + 1)
  draw_rows(desk)
  draw_ends(desk)
  if desk.trace then
    draw_trace(grid, desk.trace, desk.draft:length())
  end
  if grid.corner then
    outline(grid, grid:area(), ega.white, 0.3)
  else
    draw_reach(desk)
  end
  local lane, row = grid:cell_at(input.pointer())
  if grid:shows(lane, row) then
    outline(grid, grid:area(lane, row), ega.light_cyan)
  end
  outline(grid, Draft.one_tile(grid.lane, grid.row), ega.yellow)
  draw.clip()
end

return sheet
