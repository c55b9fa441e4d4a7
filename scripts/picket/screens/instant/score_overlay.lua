-- Draws instant action's wave and score over the flight.
local Scorecard = require("picket.instant.scorecard")
local draw = require("native.draw")
local ega = require("lib.ega")

local X, Y, MIN_WIDTH, HEIGHT = 1, 44, 38, 20

---@param card Scorecard
return function(card)
  if card.wave == 0 then
    return
  end
  local now, score = card.sortie:seconds(), tostring(card.score)
  local is_new_wave, is_best = now - card.wave_at < Scorecard.NEWS_SECONDS, card.best > 0 and card.score > card.best
  local width = math.max(MIN_WIDTH, draw.width(score) + 6)
  local right = X + width - 3
  draw.tint(X, Y, width, HEIGHT, ega.black, 0.8)
  draw.rect(X, Y, width, 8, is_new_wave and ega.red or ega.blue)
  draw.frame(X, Y, width, HEIGHT, is_new_wave and ega.light_red or ega.blue)
  draw.text("WAVE " .. card.wave, X + 3, Y + 2, is_new_wave and ega.white or ega.light_cyan, "left", "label")
  draw.text(score, right, Y + 10, is_best and ega.yellow or ega.white, "right")
  if now - card.gained_at < Scorecard.NEWS_SECONDS then
    draw.text("+" .. card.gain, right, Y + HEIGHT + 2, ega.light_green, "right")
  end
end
