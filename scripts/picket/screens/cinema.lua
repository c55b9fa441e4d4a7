-- What the staged screens share: slow moves, fades and the black bars of a wide picture.
local draw = require("native.draw")
local ega = require("lib.ega")

local cinema = {}

local FADE_SECONDS = 1.2

cinema.TOP = 12

---A move that slows and never quite ends, so that a shot holds for as long as anyone cares to read.
---@param from number
---@param to number
---@param time number
---@param halfway number the time at which it is half done
---@return number
function cinema.glide(from, to, time, halfway)
  return from + (to - from) * time / (time + halfway)
end

---@param time number since the shot began
function cinema.fade_in(time)
  if time < FADE_SECONDS then
    draw.tint(0, 0, 320, 200, ega.black, 1 - time / FADE_SECONDS)
  end
end

---Darkens the foot of the picture, for words to stand on.
---@param bottom integer
---@param height integer
function cinema.shade(bottom, height)
  for row = 1, height do
    draw.tint(0, bottom - row, 320, 1, ega.black, 0.75 * (1 - row / height) + row % 2 * 0.04)
  end
end

---@param bottom integer where the picture ends
function cinema.bars(bottom)
  draw.rect(0, 0, 320, cinema.TOP, ega.black)
  draw.rect(0, cinema.TOP, 320, 1, ega.blue)
  draw.rect(0, bottom, 320, 200 - bottom, ega.black)
  draw.rect(0, bottom, 320, 1, ega.blue)
end

return cinema
