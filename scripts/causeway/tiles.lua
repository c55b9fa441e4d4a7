-- The kinds of tile, their icons, and the grid that they form.
local road_renderer = require("native.road_renderer")

local tiles = { KINDS = road_renderer.tiles(), draw_icon = road_renderer.draw_icon }
tiles.LANES, tiles.EMPTY_ROW, tiles.HEIGHT_CHARACTERS = 7, ".......", ".12"
tiles.SPECIALS = { "fuel", "oxygen", "boost", "ice", "drag", "mine" }
tiles.ROOFS = { tunnel = 1, bore = 2 } -- blocks above the floor

---@type table<string, TileKind>, table<string, TileKind>
tiles.by_name, tiles.by_character = {}, {}
for _, kind in ipairs(tiles.KINDS) do
  tiles.by_name[kind.name], tiles.by_character[kind.character] = kind, kind
end

---Rows beyond the road's ends are void.
---@param layout RoadLayout
---@param lane integer from 1
---@param row integer from 1
---@return TileKind kind, integer height
function tiles.at(layout, lane, row)
  local kinds, heights = layout.rows[row] or tiles.EMPTY_ROW, layout.heights[row] or tiles.EMPTY_ROW
  return tiles.by_character[kinds:sub(lane, lane)], tonumber(heights:sub(lane, lane)) --[[@as integer?]] or 0
end

return tiles
