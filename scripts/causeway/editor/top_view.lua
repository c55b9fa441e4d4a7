-- Draws a road from above: single tiles for the grid, and the whole road as an overview.
local draw = require("native.draw")
local ega = require("lib.ega")
local tiles = require("causeway.tiles")

local top_view = {}

local TILE_WIDTH, TILE_HEIGHT = 11, 9
local LIGHT_PER_BLOCK, FACE_SHADE = 0.25, 0.62

---@param color integer
---@param height integer
---@return integer
local function lighten(color, height)
  local result = 0
  for shift = 0, 8, 4 do
    local level = color >> shift & 15
    result = result | math.floor(level + (15 - level) * LIGHT_PER_BLOCK * height + 0.5) << shift
  end
  return result
end

---A raised tile is paler and shows its height. A step up has a shadow.
---@param kind TileKind
---@param height integer
---@param step integer blocks above the tile in the previous row
---@param x integer
---@param y integer
function top_view.draw_tile(kind, height, step, x, y)
  if kind.name == "void" then
    return draw.rect(x + TILE_WIDTH // 2, y + TILE_HEIGHT // 2, 1, 1, ega.dark_grey)
  end
  local face = math.max(step, 0)
  local top = y + (face > 0 and 1 or 2)
  draw.rect(x, y, TILE_WIDTH, TILE_HEIGHT, lighten(kind.color, height))
  draw.tint(x, y + TILE_HEIGHT - face, TILE_WIDTH, face, ega.black, FACE_SHADE)
  tiles.draw_icon(kind.name, x + (height > 0 and 1 or 3), top, kind.icon_color)
  if height > 0 then
    draw.plain_text(tostring(height), x + 7, top, kind.color >> 2 & 0x333, "left", "label")
  end
end

---@param length integer
---@param box Box
---@return number scale pixels per row
function top_view.scale(length, box)
  local max_scale = box.width // tiles.LANES * 2
  return length > box.height and box.height / length or math.min(box.height // length, max_scale)
end

---Samples at most one row for each pixel, so a long road costs no more to draw.
---@param layout RoadLayout
---@param box Box
function top_view.draw_overview(layout, box)
  local scale, lane_width = top_view.scale(#layout.rows, box), box.width // tiles.LANES
  local depth = math.ceil(scale)
  for up = 0, math.min(#layout.rows * depth, box.height) - 1, depth do
    local row, y = math.floor(up / scale) + 1, box.y + box.height - up - depth
    for lane = 1, tiles.LANES do
      local kind, height = tiles.at(layout, lane, row)
      if kind.name ~= "void" then
        draw.rect(box.x + (lane - 1) * lane_width, y, lane_width, depth, lighten(kind.color, height))
      end
    end
  end
end

return top_view
