-- Scores a won flight out of 100, and turns a score into a letter.

local grade = {}

---@type { letter: string, from: integer }[] best first
grade.LETTERS = { { letter = "A", from = 92 }, { letter = "B", from = 80 }, { letter = "C", from = 65 },
  { letter = "D", from = 0 } }
grade.POINTS = { mission = 10, wing = 25, optional = 15, accuracy = 30, damage = 20 }
grade.FULL_ACCURACY = 75 -- per cent

---@class GradePart
---@field label string
---@field value string
---@field points integer
---@field max integer

---What the flight did not call for, such as shooting, scores in full.
---@param flight FlightSummary
---@return GradePart[]
function grade.parts(flight)
  local optional, wing, accuracy = flight.optional, #flight.wing, flight.accuracy
  local function part(id, label, value, share)
    local max = grade.POINTS[id]
    return { label = label, value = value, points = math.floor(max * math.max(0, math.min(share, 1))), max = max }
  end
  return {
    part("mission", "Mission", "Won", 1),
    part("wing", "Wing home", wing > 0 and ("%d of %d"):format(wing - flight.losses, wing) or "Alone",
      flight.losses > 0 and 0 or 1),
    part("optional", "Extras", optional.count > 0 and ("%d of %d"):format(optional.done, optional.count) or "None",
      optional.count > 0 and optional.done / optional.count or 1),
    part("accuracy", "Accuracy", accuracy and accuracy .. "%" or "–",
      accuracy and accuracy / grade.FULL_ACCURACY or 1),
    part("damage", "Damage", flight.damage .. "%", 1 - flight.damage / 100),
  }
end

---@param flight FlightSummary
---@return integer
function grade.score(flight)
  local score = 0
  for _, part in ipairs(grade.parts(flight)) do
    score = score + part.points
  end
  return score
end

---@param score integer
---@return string
function grade.letter(score)
  local found = 1
  while score < grade.LETTERS[found].from do
    found = found + 1
  end
  return grade.LETTERS[found].letter
end

return grade
