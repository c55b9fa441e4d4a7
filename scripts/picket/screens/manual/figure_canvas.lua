-- What the manual's figures are drawn with. Positions are pixels from the figure's own top left.
local draw = require("native.draw")
local ega = require("lib.ega")
local image = require("native.image")
local on_demand = require("lib.on_demand")

local LEFT, TOP, WIDTH, HEIGHT = 8, 23, 304, 87
local GRID_ACROSS, GRID_DOWN = 12, 10
local PIXEL_ASPECT = 1.2

---@class Easel
---@field private models table<string, Model>
---@field private stages table<string, Stage>
---@field private images table<string, Image>
---@field private time number
local Easel = {}
Easel.__index = Easel

---@return Easel
function Easel.new()
  return setmetatable({ models = on_demand(draw.model), stages = on_demand(draw.stage),
    images = on_demand(image.load), time = 0 }, Easel)
end

---@param figure fun(easel: Easel, time: number)
---@param time number
function Easel:show(figure, time)
  self.time = time
  self:pane(0, WIDTH)
  figure(self, time)
  draw.clip()
end

---Blacks out an upright strip of the figure, and draws only there until the next.
---@param x integer
---@param width integer
function Easel.pane(_, x, width)
  draw.clip()
  draw.rect(LEFT + x + width, TOP, math.min(2, WIDTH - x - width), HEIGHT, ega.white)
  draw.clip(LEFT + x, TOP, width, HEIGHT)
  draw.rect(LEFT, TOP, WIDTH, HEIGHT, ega.black)
end

---Squared paper.
---@param slid? number pixels to the left
function Easel:grid(slid)
  for x = -math.floor(slid or 0) % GRID_ACROSS, WIDTH, GRID_ACROSS do
    for y = 3, HEIGHT, GRID_DOWN do
      self:rect(x - 1, y, 3, 1, ega.blue)
      self:rect(x, y - 1, 1, 3, ega.blue)
    end
  end
end

---Dims the top of the figure, so that names can be read over a busy picture.
---@param height integer
function Easel.shade(_, height)
  draw.tint(LEFT, TOP, WIDTH, height, ega.black, 0.65)
end

---@param location string
---@param pitch number
---@param yaw number
function Easel:sky(location, pitch, yaw)
  self.stages[location]:sky(pitch, yaw, 0, self.time)
end

---@param path string
---@param x integer
---@param y integer
function Easel:image(path, x, y)
  self.images[path]:draw(LEFT + x, TOP + y)
end

---@param hull string
---@param pose ModelPose
function Easel:hull(hull, pose)
  local placed = setmetatable({ x = LEFT + pose.x, y = TOP + pose.y, seconds = self.time }, { __index = pose })
  self.models[hull]:draw(placed)
end

---A hull from above.
---@param hull string
---@param x number
---@param y number
---@param length number
---@param heading number degrees clockwise from the top
---@param thrust? number
function Easel:plan(hull, x, y, length, heading, thrust)
  self:hull(hull, { x = x, y = y, length = length, tilt = 90, yaw = heading, thrust = thrust or 1 })
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
function Easel.rect(_, x, y, width, height, color)
  draw.rect(LEFT + math.floor(x), TOP + math.floor(y), math.floor(width), math.floor(height), color)
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param color integer
function Easel.line(_, x, y, to_x, to_y, color)
  draw.line(LEFT + x, TOP + y, LEFT + to_x, TOP + to_y, color)
end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param from? number degrees clockwise from the top
---@param to? number
function Easel.circle(_, x, y, radius, color, from, to)
  draw.circle(LEFT + x, TOP + y, radius, color, from, to)
end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param cover? number
function Easel.disc(_, x, y, radius, color, cover)
  draw.disc(LEFT + x, TOP + y, radius, color, cover)
end

---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
function Easel.text(_, text, x, y, color, align)
  draw.text(text, LEFT + math.floor(x), TOP + math.floor(y), color, align)
end

---The same in small capitals.
---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
function Easel.label(_, text, x, y, color, align)
  draw.text(text, LEFT + math.floor(x), TOP + math.floor(y), color, align, "label")
end

---Small capitals centred on `x`, with no outline, for a lamp.
---@param text string
---@param x integer
---@param y integer
---@param color integer
function Easel.legend(_, text, x, y, color)
  draw.ink(text, LEFT + x, TOP + y, color, "centre", "label")
end

---A name centred on `x`, with a line from it to the thing that it names.
---@param text string
---@param x number
---@param y number
---@param to_x number
---@param to_y number
function Easel:callout(text, x, y, to_x, to_y)
  local half = draw.width(text, "label") / 2 + 2
  local from_x = math.min(math.max(to_x, x - half), x + half)
  self:line(from_x, math.min(math.max(to_y, y - 2), y + 6), to_x, to_y, ega.yellow)
  self:rect(to_x - 1, to_y - 1, 2, 2, ega.yellow)
  self:label(text, x, y, ega.yellow, "centre")
end

---The point at a bearing and distance, allowing for tall pixels.
---@param x number
---@param y number
---@param degrees number clockwise from the top
---@param distance number
---@return number x, number y
function Easel.out(x, y, degrees, distance)
  return x + math.sin(math.rad(degrees)) * distance, y - math.cos(math.rad(degrees)) * distance / PIXEL_ASPECT
end

---A line that starts at a point and runs along a bearing.
---@param x number
---@param y number
---@param degrees number
---@param length number
---@param color integer
function Easel:ray(x, y, degrees, length, color)
  local to_x, to_y = Easel.out(x, y, degrees, length)
  self:line(x, y, to_x, to_y, color)
end

return Easel
