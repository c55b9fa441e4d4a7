-- What the missions of this mod share. Each of them says `local guard = require("guard")`.
local guard = {}

---Makes a mission's `debrief`.
---@param lines table<string, string> Harbour's line for `won`, for any loss with that cause, and for any other loss
---@return fun(report: Report): Line[]
function guard.debrief(lines)
  return function(report)
    local spoken = { { "Harbour", report.outcome == "won" and lines.won or lines[report.cause] or lines.lost } }
    for _, name in ipairs(report.dead) do
      spoken[#spoken + 1] = { "Harbour", name .. " did not come back. Her boat is posted overdue." }
    end
    return spoken
  end
end

---Jumps in a flight of wreckers beside a ship, and sets them on it.
---@param hull Hull
---@param count integer
---@param victim Ship
---@param offset Vec from the victim
---@return Flight
function guard.ambush(hull, count, victim, offset)
  local flight = spawn_flight(hull, count,
    { at = victim:position() + offset, toward = victim, arrive = "jump", speed = 120, skill = 35 })
  flight:order("attack", victim)
  return flight
end

return guard
