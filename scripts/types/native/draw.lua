---@meta native.draw
-- engine/script/bind_draw.c. Positions are pixels from the top left; colours are 0xRGB.

local draw = {}

---@alias FontName "text"|"label"

---Limits drawing to a rectangle or, with no arguments, lifts the limit.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function draw.clip(x, y, width, height) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
function draw.rect(x, y, width, height, color) end

draw.frame = draw.rect

---Moves what is there toward a colour.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
---@param amount number 0 to 1
function draw.tint(x, y, width, height, color, amount) end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param color integer
function draw.line(x, y, to_x, to_y, color) end

---@param color integer
---@param ... number x and y of each corner of a convex outline
function draw.polygon(color, ...) end

---One row, outlined in black.
---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
---@param font? FontName
function draw.text(text, x, y, color, align, font) end

---@param text string
---@param font? FontName
---@return integer
function draw.width(text, font) end

---@param text string
---@param width number
---@param font? FontName
---@return string[] rows
function draw.wrap(text, width, font) end

---A face, 36 pixels square.
---@param name string
---@param x number
---@param y number
---@param seconds number
---@param talking boolean
function draw.portrait(name, x, y, seconds, talking) end

---Whether an effect is switched on; given `on`, switches it first.
---@param effect "shake"|"flashes"
---@param on? boolean
---@return boolean
function draw.allows(effect, on) end

---A location to show hulls in. Angles are degrees.
---@class Stage
local Stage = {}

---Points the camera, and covers the screen with what it sees.
---@param pitch number
---@param yaw number
---@param roll number
---@param seconds number for what moves in it
function Stage:sky(pitch, yaw, roll, seconds) end

---@param hull string
---@param x number metres, in the camera's frame
---@param y number
---@param z number
---@param pitch number
---@param yaw number
---@param roll number
---@param thrust number 1 is full throttle
function Stage:hull(hull, x, y, z, pitch, yaw, roll, thrust) end

---@param location string
---@return Stage
function draw.stage(location) end

return draw
