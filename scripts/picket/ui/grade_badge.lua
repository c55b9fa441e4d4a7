-- Draws a score's letter, large and in a frame.
local draw = require("native.draw")
local ega = require("lib.ega")
local grade = require("picket.campaign.grade")

local grade_badge = {}

local COLORS = { A = ega.yellow, B = ega.light_green, C = ega.light_cyan, D = ega.grey }

grade_badge.SIDE = 11 -- at scale 1

---@param score integer
---@return integer
function grade_badge.color(score)
  return COLORS[grade.letter(score)]
end

---@param score? integer nil draws a dash
---@param x integer
---@param y integer
---@param scale integer
function grade_badge.draw(score, x, y, scale)
  local side, color = grade_badge.SIDE, score and grade_badge.color(score) or ega.dark_grey
  draw.rect(x, y, side, side, ega.black)
  draw.plain_text(score and grade.letter(score) or "–", x + 3, y + 2, color)
  draw.enlarge(x, y, side, side, scale)
  draw.frame(x, y, side * scale, side * scale, color)
end

return grade_badge
