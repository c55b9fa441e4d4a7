-- Camera moves, fades, titles and letterbox bars, for act cards, the ending and the credits.
local draw = require("native.draw")
local ega = require("lib.ega")

local cinematic = {}

local TOP, BOTTOM = 12, 147 -- of the picture
local FADE_SECONDS, TITLE_AFTER, WIPE_SECONDS = 1.2, 0.5, 0.9

---Moves from `from` toward `to` ever more slowly, so that a shot keeps moving however long the player reads.
---@param from number
---@param to number
---@param time number
---@param halfway number the time at which it is half done
---@return number
function cinematic.drift(from, to, time, halfway)
  return from + (to - from) * time / (time + halfway)
end

---@param time number since the shot began
function cinematic.fade_in(time)
  if time < FADE_SECONDS then
    draw.tint(0, 0, 320, 200, ega.black, 1 - time / FADE_SECONDS)
  end
end

---Darkens the bottom of the picture, behind text.
---@param height integer
---@param strength number 0 to 1
function cinematic.shade(height, strength)
  for row = 1, height do
    draw.tint(0, BOTTOM - row, 320, 1, ega.black, strength * (0.75 * (1 - row / height) + row % 2 * 0.04))
  end
end

---Draws a title at the bottom of the picture, revealed from its middle outward.
---@param above string a line of small text above the title
---@param title TitleText
---@param time number since the title began
function cinematic.title(above, title, time)
  local opened = math.max(0, math.min(1, (time - TITLE_AFTER) / WIPE_SECONDS))
  local reach, top, clear = math.floor(160 * opened), BOTTOM - 6 - title.height, draw.width(above) // 2 + 6
  cinematic.shade(55, opened)
  draw.clip(160 - reach, 0, 2 * reach, 200)
  draw.rect(160 - clear - 40, top - 9, 40, 1, ega.cyan)
  draw.rect(160 + clear, top - 9, 40, 1, ega.cyan)
  draw.text(above, 160, top - 12, ega.light_cyan, "centre")
  title:draw(160, top)
  draw.clip()
end

function cinematic.bars()
  draw.rect(0, 0, 320, TOP, ega.black)
  draw.rect(0, TOP, 320, 1, ega.blue)
  draw.rect(0, BOTTOM, 320, 200 - BOTTOM, ega.black)
  draw.rect(0, BOTTOM, 320, 1, ega.blue)
end

return cinematic
