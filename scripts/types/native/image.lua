---@meta native.image
-- engine/lua/bind_image.c. Positions are pixels from the top left.

local image = {}

---Colours round to the sixteen levels, and whatever is less than half opaque is clear.
---@class Image
local Image = {}

---Draws all of it, or the rectangle of it that starts at `left`, `top`.
---@param x number
---@param y number
---@param left? number
---@param top? number
---@param width? number
---@param height? number
function Image:draw(x, y, left, top, width, height) end

---@return integer width, integer height
function Image:size() end

---Reads a PNG from the game's data or a mod. A missing or broken one raises an error that names it.
---@param path string such as "assets/wardroom/room.png"
---@return Image
function image.load(path) end

return image
