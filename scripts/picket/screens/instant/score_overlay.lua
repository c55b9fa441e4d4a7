-- Draws instant action's score over the flight.
local Scorecard = require("picket.instant.scorecard")
local draw = require("native.draw")
local ega = require("lib.ega")

local X, Y = 3, 44

---@param card Scorecard
return function(card)
  if card.wave == 0 then
    return
  end
  local is_best = card.best > 0 and card.score > card.best
  local text = tostring(card.score)
  draw.text("WAVE " .. card.wave, X, Y, ega.light_green, "left", "label")
  draw.text(text, X, Y + 8, is_best and ega.yellow or ega.white)
  if card.sortie:seconds() - card.gained_at < Scorecard.GAIN_SECONDS then
    draw.text("+" .. card.gain, X, Y + 18, ega.light_green)
  end
end
