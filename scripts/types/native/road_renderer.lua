---@meta native.road_renderer
-- engine/causeway/bindings/bind_road_renderer.c. Places are in lanes, blocks and rows, and a number that is left out is 0.
local road_renderer = {}

---It looks level, along the road.
---@class RoadViewpoint
---@field x number
---@field y number
---@field z number
---@field seconds? number for what blinks and bobs
---@field offset_x? number pixels right of the frame's middle, where the road runs to

---@class CraftVisual
---@field x number
---@field y number
---@field z number
---@field roll? number radians, right wing down
---@field pitch? number nose up
---@field yaw? number nose right
---@field flame? number 1 is full throttle, and more is a boost
---@field wreck_seconds? number seconds

---Over whatever is there.
---@param road Road
---@param world Backdrop for its colours
---@param eye RoadViewpoint
---@param craft? CraftVisual
---@param ghost? CraftVisual
function road_renderer.draw(road, world, eye, craft, ghost) end

---Puts colour fringes on all that has been drawn.
function road_renderer.fringe() end

---A tile's 5x5 picture, if it has one.
---@param name string
---@param x integer
---@param y integer
---@param color integer
---@param size? integer pixels for each cell
function road_renderer.draw_icon(name, x, y, color, size) end

---@class TileKind
---@field name string
---@field character string in a road's file
---@field color integer
---@field icon_color integer

---@return TileKind[]
function road_renderer.tiles() end

return road_renderer
