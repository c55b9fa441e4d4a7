-- Words across the sky, above the road.
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")

local banner = {}

local TOP, ROW, WIDTH = 38, 14, 280

---@param line integer from 1
---@param text string
---@param color integer
function banner.say(line, text, color)
  local row = draw.wrap(text, WIDTH)[1] or ""
  local width, y = draw.width(row) + 12, TOP + (line - 1) * ROW
  draw.tint(160 - width // 2, y - 3, width, ROW - 1, ega.black, 0.65)
  draw.text(row, 160, y, color, "centre")
end

---@param outcome? RunOutcome
function banner.outcome(outcome)
  if outcome then
    banner.say(1, strings.get("drive." .. outcome), outcome == "finished" and ega.light_green or ega.light_red)
  end
end

return banner
