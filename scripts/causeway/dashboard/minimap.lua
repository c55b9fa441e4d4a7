-- The road ahead from above, which shows what a tall block hides. Higher tiles are paler.
local draw = require("native.draw")
local ega = require("lib.ega")
local recorded_path = require("causeway.recorded_path")
local tiles = require("causeway.tiles")

local minimap = {}

local LANE_WIDTH, ROW_HEIGHT = 5, 2
local BEHIND = 3 -- pixels between the craft and the bottom edge
local BACKGROUND, LANE_HIGHLIGHT = 0x001, 0x113
-- By height, for even and odd rows.
local SHADES = { [0] = { 0x246, 0x357 }, { 0x68a, 0x79b }, { 0xbcd, 0xcde }, { 0xeef, 0xfff }, { 0xeef, 0xfff } }

---@param layout RoadLayout
---@param row integer
---@param x integer
---@param y integer
local function draw_row(layout, row, x, y)
  for lane = 1, tiles.LANES do
    local kind, height = tiles.at(layout, lane, row)
    if kind.name ~= "void" then
      local left, roof = x + (lane - 1) * LANE_WIDTH, tiles.ROOFS[kind.name]
      draw.rect(left, y, LANE_WIDTH - 1, ROW_HEIGHT, SHADES[height + (roof or 0)][row % 2 + 1])
      if roof then
        draw.rect(left + 1, y, LANE_WIDTH - 3, ROW_HEIGHT, SHADES[0][1])
      elseif kind.name ~= "road" then
        local edge = math.min(height, 1)
        draw.rect(left + edge, y, LANE_WIDTH - 1 - edge, ROW_HEIGHT, kind.color)
      end
    end
  end
end

---@param box Box
---@param y integer
local function draw_gate(box, y)
  for square = 0, box.width - 1 do
    local column = square // 2
    draw.rect(box.x + 2 * column, y - square % 2, 2, 1, (column + square) % 2 == 0 and ega.white or ega.black)
  end
end

---@param x integer
---@param y integer of the nose
---@param color integer
local function draw_marker(x, y, color)
  draw.rect(x - 2, y - 1, 4, 2, ega.black)
  draw.rect(x - 3, y + 1, 6, 2, ega.black)
  draw.rect(x - 1, y, 2, 1, color)
  draw.rect(x - 2, y + 1, 4, 1, color)
end

---@param box Box
---@param layout RoadLayout
---@param craft CraftPose
---@param ghost? CraftPose
function minimap.draw(box, layout, craft, ghost)
  local left, nose = box.x + 1, box.y + box.height - BEHIND
  local start = nose + math.floor(craft.z * ROW_HEIGHT) -- the y of the start line, far below the box
  draw.clip(box.x, box.y, box.width, box.height)
  draw.rect(box.x, box.y, box.width, box.height, BACKGROUND)
  draw.rect(left + math.floor(craft.x) * LANE_WIDTH, box.y, LANE_WIDTH - 1, box.height, LANE_HIGHLIGHT)
  local nearest = math.max(math.floor(craft.z) - 1, 1)
  for row = nearest, math.min(nearest + box.height // ROW_HEIGHT + 1, #layout.rows) do
    draw_row(layout, row, left, start - row * ROW_HEIGHT)
  end
  local gate = start - #layout.rows * ROW_HEIGHT - 1
  if gate >= box.y then
    draw_gate(box, gate)
  end
  if ghost then
    draw_marker(left + math.floor(ghost.x * LANE_WIDTH), nose - math.floor((ghost.z - craft.z) * ROW_HEIGHT + 0.5),
      recorded_path.GHOST_COLOR)
  end
  draw_marker(left + math.floor(craft.x * LANE_WIDTH), nose, ega.white)
  draw.clip()
end

return minimap
