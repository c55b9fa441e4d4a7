-- The kinds of tile, and their pictures.
local road_renderer = require("native.road_renderer")

local tiles = { KINDS = road_renderer.tiles(), draw_icon = road_renderer.draw_icon }
tiles.SPECIALS = { "fuel", "oxygen", "boost", "ice", "drag", "mine" }
tiles.ROOFS = { tunnel = 1, bore = 2 } -- blocks over the floor

---@type table<string, TileKind>, table<string, TileKind>
tiles.by_name, tiles.by_character = {}, {}
for _, kind in ipairs(tiles.KINDS) do
  tiles.by_name[kind.name], tiles.by_character[kind.character] = kind, kind
end

return tiles
