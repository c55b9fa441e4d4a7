-- Drawing functions for the manual's figures. Positions are pixels from the figure's top left corner.
local draw = require("native.draw")
local ega = require("lib.ega")
local image = require("native.image")
local lazy = require("lib.lazy")

local LEFT, TOP, WIDTH, HEIGHT = 8, 23, 304, 87
local GRID_ACROSS, GRID_DOWN = 12, 10
local PIXEL_ASPECT = 1.2

local canvas = {}

---@class FigureAssets
---@field models table<string, Model>
---@field space_views table<string, SpaceView>
---@field images table<string, Image>

---@type FigureAssets, number those of the figure that is being drawn
local assets, now

---Returns empty caches. The manual makes new ones each time it opens, so that it sees edited files.
---@return FigureAssets
function canvas.new_assets()
  return { models = lazy.cache(draw.model), space_views = lazy.cache(draw.space_view), images = lazy.cache(image.load) }
end

---@param caches FigureAssets
---@param figure fun(time: number) calls the functions below
---@param time number
function canvas.show(caches, figure, time)
  assets, now = caches, time
  canvas.pane(0, WIDTH)
  figure(time)
  draw.clip()
end

---Clears a vertical strip of the figure, and clips drawing to that strip.
---@param x integer
---@param width integer
function canvas.pane(x, width)
  draw.clip()
  draw.rect(LEFT + x + width, TOP, math.min(2, WIDTH - x - width), HEIGHT, ega.white)
  draw.clip(LEFT + x, TOP, width, HEIGHT)
  draw.rect(LEFT, TOP, WIDTH, HEIGHT, ega.black)
end

---A background grid of small crosses.
---@param scroll? number pixels to the left
function canvas.grid(scroll)
  for x = -math.floor(scroll or 0) % GRID_ACROSS, WIDTH, GRID_ACROSS do
    for y = 3, HEIGHT, GRID_DOWN do
      canvas.rect(x - 1, y, 3, 1, ega.blue)
      canvas.rect(x, y - 1, 1, 3, ega.blue)
    end
  end
end

---Dims the top of the figure, so that labels can be read over a busy picture.
---@param height integer
function canvas.shade(height)
  draw.tint(LEFT, TOP, WIDTH, height, ega.black, 0.65)
end

---@param location string
---@param pitch number
---@param yaw number
function canvas.sky(location, pitch, yaw)
  assets.space_views[location]:sky(pitch, yaw, 0, now)
end

---@param path string
---@param x integer
---@param y integer
function canvas.image(path, x, y)
  assets.images[path]:draw(LEFT + x, TOP + y)
end

---@param hull string
---@param pose ModelPose
function canvas.hull(hull, pose)
  local placed = setmetatable({ x = LEFT + pose.x, y = TOP + pose.y, seconds = now }, { __index = pose })
  assets.models[hull]:draw(placed)
end

---Draws a hull from above.
---@param hull string
---@param x number
---@param y number
---@param length number
---@param heading number degrees clockwise from the top
---@param thrust? number
function canvas.top_view(hull, x, y, length, heading, thrust)
  canvas.hull(hull, { x = x, y = y, length = length, tilt = 90, yaw = heading, thrust = thrust or 1 })
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
function canvas.rect(x, y, width, height, color)
  draw.rect(LEFT + math.floor(x), TOP + math.floor(y), math.floor(width), math.floor(height), color)
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param color integer
function canvas.line(x, y, to_x, to_y, color)
  draw.line(LEFT + x, TOP + y, LEFT + to_x, TOP + to_y, color)
end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param from? number degrees clockwise from the top
---@param to? number
function canvas.circle(x, y, radius, color, from, to)
  draw.circle(LEFT + x, TOP + y, radius, color, from, to)
end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param cover? number
function canvas.disc(x, y, radius, color, cover)
  draw.disc(LEFT + x, TOP + y, radius, color, cover)
end

---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
function canvas.text(text, x, y, color, align)
  draw.text(text, LEFT + math.floor(x), TOP + math.floor(y), color, align)
end

---Like `text`, in small capitals.
---@param text string
---@param x number
---@param y number
---@param color integer
---@param align? "left"|"centre"|"right"
function canvas.label(text, x, y, color, align)
  draw.text(text, LEFT + math.floor(x), TOP + math.floor(y), color, align, "label")
end

---Small capitals centred on `x`, with no outline, for a lamp.
---@param text string
---@param x integer
---@param y integer
---@param color integer
function canvas.lamp_text(text, x, y, color)
  draw.plain_text(text, LEFT + x, TOP + y, color, "centre", "label")
end

---A label centred on `x`, with a line to the point that it names.
---@param text string
---@param x number
---@param y number
---@param to_x number
---@param to_y number
function canvas.callout(text, x, y, to_x, to_y)
  local half = draw.width(text, "label") / 2 + 2
  local from_x = math.min(math.max(to_x, x - half), x + half)
  canvas.line(from_x, math.min(math.max(to_y, y - 2), y + 6), to_x, to_y, ega.yellow)
  canvas.rect(to_x - 1, to_y - 1, 2, 2, ega.yellow)
  canvas.label(text, x, y, ega.yellow, "centre")
end

---The point at a bearing and distance, allowing for tall pixels.
---@param x number
---@param y number
---@param degrees number clockwise from the top
---@param distance number
---@return number x, number y
function canvas.polar(x, y, degrees, distance)
  return x + math.sin(math.rad(degrees)) * distance, y - math.cos(math.rad(degrees)) * distance / PIXEL_ASPECT
end

---A line that starts at a point and runs along a bearing.
---@param x number
---@param y number
---@param degrees number
---@param length number
---@param color integer
function canvas.ray(x, y, degrees, length, color)
  local to_x, to_y = canvas.polar(x, y, degrees, length)
  canvas.line(x, y, to_x, to_y, color)
end

return canvas
