---@meta native.vista
-- engine/causeway/bindings/bind_road_renderer.c. Places are in lanes, blocks and rows, and a number that is left out is 0.
local vista = {}

---It looks level, along the road.
---@class Eye
---@field x number
---@field y number
---@field z number
---@field seconds? number for what blinks and bobs
---@field aside? number pixels right of the frame's middle, where the road runs to

---@class Racer
---@field x number
---@field y number
---@field z number
---@field roll? number radians, right wing down
---@field pitch? number nose up
---@field yaw? number nose right
---@field flame? number 1 is full throttle, and more is a boost
---@field wrecked_for? number seconds

---Over whatever is there.
---@param road Road
---@param world Backdrop for its colours
---@param eye Eye
---@param craft? Racer
---@param ghost? Racer
function vista.draw(road, world, eye, craft, ghost) end

---Puts colour fringes on all that has been drawn.
function vista.fringe() end

---A tile's 5x5 picture, if it has one.
---@param name string
---@param x integer
---@param y integer
---@param color integer
---@param size? integer pixels for each cell
function vista.mark(name, x, y, color, size) end

---@class TileKind
---@field name string
---@field character string in a road's file
---@field color integer
---@field mark_color integer

---@return TileKind[]
function vista.tiles() end

return vista
