---@meta native.draw
-- engine/lua/bind_draw.c and bind_stage.c. Positions are pixels from the top left; colours are 0xRGB.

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

---Round in the window. Given angles, only the arc between them.
---@param x number
---@param y number
---@param radius number in pixel widths
---@param color integer
---@param from? number degrees clockwise from the top
---@param to? number
function draw.circle(x, y, radius, color, from, to) end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param cover? number the share of its pixels that the dither lets through
function draw.disc(x, y, radius, color, cover) end

---One row, outlined in black.
---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
---@param font? FontName
function draw.text(text, x, y, color, align, font) end

---The same with no outline, for paper.
draw.ink = draw.text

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
---@param revenant? boolean
function draw.portrait(name, x, y, seconds, talking, revenant) end

---Whether an effect is switched on; given `on`, switches it first.
---@param effect "shake"|"flashes"
---@param on? boolean
---@return boolean
function draw.allows(effect, on) end

---A location to show hulls in. Angles are degrees.
---@class Stage
local Stage = {}

---Points the camera through the middle of the clip, and fills the clip with what it sees.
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

---Where and how a model is seen. Angles are degrees, and whatever is left out is 0.
---@class ModelPose
---@field x number of its middle
---@field y number
---@field length number pixel widths that its longest side spans
---@field tilt? number how far we look down on it: 90 is a plan, with the nose up the screen
---@field pitch? number
---@field yaw? number
---@field roll? number
---@field thrust? number 1 is full throttle
---@field seconds? number for its lamps and flames

---One hull in studio light, with nothing behind it.
---@class Model
local Model = {}

---@param pose ModelPose
function Model:draw(pose) end

---The greatest `length` at which it can turn right round inside a box.
---@param width number
---@param height number
---@param tilt number
---@return number
function Model:fit(width, height, tilt) end

---@return number metres, number hp, number shield, number speed
function Model:figures() end

---@param hull string an id, or one on a shelf such as "gates/ring"
---@return Model
function draw.model(hull) end

return draw
