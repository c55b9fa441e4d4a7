-- Flies a scenario with several seeds, and measures the reports. PICKET_SEEDS sets how many.
local game = require("support.game")

local trials = { seeds = math.tointeger(os.getenv("PICKET_SEEDS")) or 6 }

trials.WING = 'wing = { "Vane", "Ash", "Koto", "Bril" },'

-- The reports of a mission body, flown once with each seed.
function trials.fly(body, fields, pilot, seconds, ...)
  local reports = game.sims(game.mission(body, fields), "--runs", trials.seeds, "--pilot", pilot,
    "--seconds", seconds, ...)
  for _, report in ipairs(reports) do
    assert(report.outcome ~= "error", report.reason)
  end
  return reports
end

-- The same with at least this many seeds, for a measure that varies too much over the usual few.
function trials.fly_at_least(seeds, ...)
  local usual = trials.seeds
  trials.seeds = math.max(usual, seeds)
  local reports = trials.fly(...)
  trials.seeds = usual
  return reports
end

-- Prints and returns the mean, minimum and maximum of measure(report). True counts as 1.
function trials.measure(name, reports, measure)
  local sum, least, most = 0, math.huge, -math.huge
  for _, report in ipairs(reports) do
    local value = measure(report)
    value = value == true and 1 or value or 0
    sum, least, most = sum + value, math.min(least, value), math.max(most, value)
  end
  print(("      %s: mean %.2f, from %.4g to %.4g, over %d"):format(name, sum / #reports, least, most, #reports))
  return sum / #reports, least, most
end

function trials.won(report)
  return report.outcome == "won"
end

-- A measure that reads a number which the mission printed.
function trials.printed(line)
  return function(report)
    return assert(tonumber(game.printed(report)[line or 1]), report.reason)
  end
end

-- A measure that counts events of a kind.
function trials.count(kind)
  return function(report)
    return #game.events(report, kind, "t")
  end
end

return trials
