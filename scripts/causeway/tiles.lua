-- The kinds of tile, and their pictures.
local vista = require("native.vista")

local tiles = { KINDS = vista.tiles(), draw_mark = vista.mark }
tiles.SPECIALS = { "fuel", "oxygen", "boost", "ice", "drag", "mine" }
tiles.ROOFS = { tunnel = 1, bore = 2 } -- blocks over the floor

---@type table<string, TileKind>, table<string, TileKind>
tiles.by_name, tiles.by_character = {}, {}
for _, kind in ipairs(tiles.KINDS) do
  tiles.by_name[kind.name], tiles.by_character[kind.character] = kind, kind
end

return tiles
