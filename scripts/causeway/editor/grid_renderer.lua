-- Draws the editor grid: tiles, row numbers, the start and the gate, a run's path, the jump guide and the cursor.
local EditorGrid = require("causeway.editor.grid")
local RoadDocument = require("causeway.editor.document")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local recorded_path = require("causeway.recorded_path")
local tiles = require("causeway.tiles")
local top_view = require("causeway.editor.top_view")

local grid_renderer = {}

local BOX, OVERVIEW, WIDTH, HEIGHT = EditorGrid.BOX, EditorGrid.OVERVIEW, EditorGrid.CELL_WIDTH, EditorGrid.CELL_HEIGHT
local LINE_STEP = 0.2 -- rows

grid_renderer.RIGHT = BOX.x + BOX.width + 3

---@param editor EditorState
local function draw_rows(editor)
  local grid, document = editor.grid, editor.document
  for row = grid.first, math.min(grid.first + EditorGrid.ROWS - 1, RoadDocument.MAX_ROWS) do
    local x, y = grid:to_screen(0, row)
    local is_road = row <= document:length()
    draw.rect(x - 1, y, BOX.width + 1, is_road and HEIGHT or 0, ega.black)
    draw.plain_text(tostring(row), x - 3, y + 2, row == grid.row and ega.yellow
      or is_road and (row % 5 == 0 and ega.white or 0x889) or ega.dark_grey, "right", "label")
    for lane = 1, tiles.LANES do
      local kind, height = tiles.at(document.layout, lane, row)
      local _, before = tiles.at(document.layout, lane, row - 1)
      top_view.draw_tile(kind, height, height - before, x + (lane - 1) * WIDTH, y)
    end
  end
end

---@param editor EditorState
local function draw_start_and_gate(editor)
  local left, top = editor.grid:to_screen(0, editor.document:length())
  draw.rect(left - 1, top - 5, BOX.width, 4, ega.black)
  for i = 0, BOX.width // 2 - 1 do
    draw.rect(left - 1 + i * 2, top - 5 + i % 2 * 2, 2, 2, ega.white)
  end
  local lane = editor.document:solid_lane(1)
  local x, y = editor.grid:to_screen((lane or 1) - 1, 1)
  if lane then
    draw.text("▲", x + 6, y + 1, ega.light_green, "centre")
  else
    draw.frame(x - 1, y - 1, BOX.width + 1, HEIGHT + 1, ega.light_red)
  end
end

---Draws a run's path: solid on the ground, dotted in the air, and with a cross where the run failed.
---@param grid EditorGrid
---@param trace RunTrace
---@param length integer of the road
local function draw_trace(grid, trace, length)
  local color, last = trace.craft.outcome == "finished" and ega.light_green or ega.light_red, trace.craft
  local from = math.max(grid.first - 1 - trace.skipped, 0.5)
  local to = math.min(grid.first + EditorGrid.ROWS, length) - trace.skipped
  local dots = {}
  for step = math.ceil(from / LINE_STEP), math.min(to, last.z) / LINE_STEP do
    local pose = recorded_path.pose(trace.recorded_path, recorded_path.ticks_at(trace.recorded_path, step * LINE_STEP))
    local x, y = grid:to_screen(pose.x, step * LINE_STEP + trace.skipped)
    local is_flying = math.abs(pose.y - math.floor(pose.y + 0.5)) > 0.16 or math.abs(pose.vertical_speed) > 3
    if not is_flying or step % 2 == 0 then
      draw.rect(x - 2, y - 1, 3, 2, ega.black)
      dots[#dots + 1] = { x = x - 1, y = y - 1, color = is_flying and ega.white or color }
    end
  end
  for _, dot in ipairs(dots) do -- after all the outlines, which would break up a slanting line
    draw.rect(dot.x, dot.y, 1, 2, dot.color)
  end
  if last.outcome ~= "finished" then
    local x, y = grid:to_screen(math.max(0.3, math.min(last.x, tiles.LANES - 0.3)),
      math.min(last.z + trace.skipped, length))
    draw.text("×", x, y - 4, ega.light_red, "centre")
  end
end

---Draws dots from the front of the cursor's tile to where a jump at top speed lands.
---@param editor EditorState
local function draw_jump_guide(editor)
  local grid = editor.grid
  local x, from = grid:to_screen(grid.lane - 0.5, grid.row)
  local _, to = grid:to_screen(0, grid.row + RoadDocument.JUMP_LENGTHS[editor.document.layout.gravity])
  for y = from - 4, to + 2, -3 do
    draw.rect(x - 1, y, 1, 1, ega.yellow)
  end
  draw.rect(x - 4, to - 1, 7, 3, ega.black)
  draw.rect(x - 3, to, 5, 1, ega.yellow)
end

---@param grid EditorGrid
---@param area TileArea
---@param color integer
---@param fill? number opacity
local function outline(grid, area, color, fill)
  local left, top = grid:to_screen(area.left - 1, math.min(area.last, grid.first + EditorGrid.ROWS))
  local right, bottom = grid:to_screen(area.right, math.max(area.first - 1, grid.first - 2))
  draw.tint(left, top, right - left, bottom - top, color, fill or 0)
  draw.frame(left - 1, top - 1, right - left + 1, bottom - top + 1, color)
end

---@param editor EditorState
local function draw_overview(editor)
  local length, bottom = editor.document:length(), OVERVIEW.y + OVERVIEW.height
  local scale = top_view.scale(length, OVERVIEW)
  local low = bottom - math.floor((editor.grid.first - 1) * scale)
  local high = math.max(low - math.ceil(EditorGrid.ROWS * scale), OVERVIEW.y)
  draw.rect(OVERVIEW.x - 1, OVERVIEW.y, OVERVIEW.width + 2, OVERVIEW.height, ega.black)
  top_view.draw_overview(editor.document.layout, OVERVIEW)
  draw.frame(OVERVIEW.x - 2, high - 1, OVERVIEW.width + 4, math.max(low - high, 1) + 2, ega.light_cyan)
end

---@param editor EditorState
function grid_renderer.draw(editor)
  local grid = editor.grid
  draw.tint(0, BOX.y - 2, grid_renderer.RIGHT, BOX.height + 4, 0x002, 0.88)
  draw.rect(grid_renderer.RIGHT, BOX.y - 2, 1, BOX.height + 4, ega.blue)
  draw_overview(editor)
  draw.clip(0, BOX.y - 1, grid_renderer.RIGHT, BOX.height + 1)
  draw_rows(editor)
  draw_start_and_gate(editor)
  if editor.trace then
    draw_trace(grid, editor.trace, editor.document:length())
  end
  if grid.corner then
    outline(grid, grid:area(), ega.white, 0.3)
  else
    draw_jump_guide(editor)
  end
  local lane, row = grid:cell_at(input.pointer())
  if grid:is_visible(lane, row) then
    outline(grid, grid:area(lane, row), ega.light_cyan)
  end
  outline(grid, RoadDocument.one_tile(grid.lane, grid.row), ega.yellow)
  draw.clip()
end

return grid_renderer
