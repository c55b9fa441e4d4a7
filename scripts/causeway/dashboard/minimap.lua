-- A plan of the road ahead, which shows what a tall block hides. The higher a tile is, the paler.
local draw = require("native.draw")
local ega = require("lib.ega")
local tiles = require("causeway.tiles")
local trajectory = require("causeway.trajectory")

local minimap = {}

local LANES, LANE_WIDTH, ROW_HEIGHT = 7, 5, 2
local BEHIND = 3 -- pixels under the craft
local GLASS, GUIDE = 0x001, 0x113
-- By height, for even and odd rows.
local SHADES = { [0] = { 0x246, 0x357 }, { 0x68a, 0x79b }, { 0xbcd, 0xcde }, { 0xeef, 0xfff }, { 0xeef, 0xfff } }

---@param lanes string
---@param heights string
---@param x integer
---@param y integer
---@param stripe 1|2
local function draw_row(lanes, heights, x, y, stripe)
  for lane = 1, LANES do
    local kind = tiles.by_character[lanes:sub(lane, lane)]
    if kind.name ~= "void" then
      local left, height = x + (lane - 1) * LANE_WIDTH, tonumber(heights:sub(lane, lane)) or 0
      local roof = tiles.ROOFS[kind.name]
      draw.rect(left, y, LANE_WIDTH - 1, ROW_HEIGHT, SHADES[height + (roof or 0)][stripe])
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
---@param y integer of its nose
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
  local start = nose + math.floor(craft.z * ROW_HEIGHT) -- where the road begins, far below the glass
  draw.clip(box.x, box.y, box.width, box.height)
  draw.rect(box.x, box.y, box.width, box.height, GLASS)
  draw.rect(left + math.floor(craft.x) * LANE_WIDTH, box.y, LANE_WIDTH - 1, box.height, GUIDE)
  local nearest = math.max(math.floor(craft.z) - 1, 1)
  for row = nearest, math.min(nearest + box.height // ROW_HEIGHT + 1, #layout.rows) do
    draw_row(layout.rows[row], layout.heights[row], left, start - row * ROW_HEIGHT, row % 2 + 1)
  end
  local gate = start - #layout.rows * ROW_HEIGHT - 1
  if gate >= box.y then
    draw_gate(box, gate)
  end
  if ghost then
    draw_marker(left + math.floor(ghost.x * LANE_WIDTH), nose - math.floor((ghost.z - craft.z) * ROW_HEIGHT + 0.5),
      trajectory.GHOST_COLOR)
  end
  draw_marker(left + math.floor(craft.x * LANE_WIDTH), nose, ega.white)
  draw.clip()
end

return minimap
