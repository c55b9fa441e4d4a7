---@meta native.backdrop
-- engine/causeway/bindings/bind_backdrop.c: one of Causeway's worlds, from assets/worlds/.
local backdrop = {}

---Each is 0xRGB.
---@class WorldPalette
---@field road integer
---@field road_other integer
---@field edge integer
---@field block integer
---@field block_side integer
---@field tunnel integer
---@field haze integer what the far road fades to
---@field accent integer the world's badge, on black

---Raises an error that names the file and line of a mistake.
---@param world string
---@return Backdrop
function backdrop.open(world) end

---@class Backdrop
local Backdrop = {}

---@return string?
function Backdrop:tune() end

---@return WorldPalette
function Backdrop:palette() end

---Fills the clip. The first call paints the layers, and takes longer.
---@param x number the eye's place, in lanes from the road's left edge
---@param y number in blocks
---@param z number in rows
---@param seconds number
function Backdrop:draw(x, y, z, seconds) end

return backdrop
