-- Runs the real executable with no window, and reads its reports.
local decode = require("decode")
local shell = require("support.shell")

local game = { program = os.getenv("PICKET") }

game.CAMPAIGN_MISSIONS = decode.json(shell.read("missions/campaign.json")).missions

function game.run(...)
  return shell.run({ game.program, ... })
end

-- Writes a mission file and returns its path. `body` is the body of `run`, and starts on line 2.
function game.mission(body, fields)
  local source = 'return { title = "Test", location = "kestrel_gate", %s run = function()\n%s\nend }'
  return shell.write("mission.lua", source:format(fields or "", body))
end

-- Writes a campaign mod and returns its path. Each mission is { body, fields }; the titles are "Mission 1" and so on.
function game.campaign(missions)
  local ids = {}
  for i, mission in ipairs(missions) do
    local source = shell.read(game.mission(mission[1], mission[2])):gsub('"Test"', '"Mission ' .. i .. '"')
    shell.write(("campaign/missions/m%d.lua"):format(i), source)
    ids[i] = ('"m%d"'):format(i)
  end
  shell.write("campaign/missions/campaign.json", ('{"missions": [%s]}'):format(table.concat(ids, ", ")))
  return shell.path("campaign")
end

-- Writes a mod's files, given by path, and returns the path of its folder.
function game.mod(name, files)
  for path, text in pairs(files) do
    shell.write(name .. "/" .. path, text)
  end
  return shell.path(name)
end

-- Writes a pilot file and returns its path. `controls` are table fields, and may use the time `t`.
function game.pilot(controls)
  return shell.write("pilot.lua", ("return function(t) return { %s } end"):format(controls))
end

-- Runs `picket sim`, and returns the report of each flight.
function game.sims(mission, ...)
  local result, reports = game.run("sim", mission, "--json", ...), {}
  for line in result.out:gmatch("[^\n]+") do
    reports[#reports + 1] = decode.json(line)
  end
  assert(reports[1], "no report: " .. result.err)
  return reports
end

-- Flies seeds 1 to `runs` on all of the machine's cores, and returns the reports.
function game.sims_at_once(mission, runs, ...)
  local shares = math.min(runs, tonumber(shell.run({ "getconf", "_NPROCESSORS_ONLN" }).out))
  local commands, reports = {}, {}
  for share = 1, shares do
    local before = runs * (share - 1) // shares
    commands[share] = shell.quote({ game.program, "sim", mission, "--json", "--seed", before + 1, "--runs",
      runs * share // shares - before, ... }) .. " >" .. shell.quote({ shell.path("share" .. share) }) .. " &"
  end
  os.execute(table.concat(commands, " ") .. " wait")
  for share = 1, shares do
    for line in io.lines(shell.path("share" .. share)) do
      reports[#reports + 1] = decode.json(line)
    end
  end
  assert(#reports >= runs, "a flight gave no report")
  return reports
end

-- The report of one flight, which must not end in an error.
function game.sim(mission, ...)
  local report = game.sims(mission, ...)[1]
  assert(report.outcome ~= "error", report.reason)
  return report
end

-- Flies a mission body with nobody at the controls, unless the options say otherwise.
function game.fly(body, fields, ...)
  return game.sim(game.mission(body, fields), "--pilot", "idle", "--seconds", 300, ...)
end

-- Lists one field of each event of a kind.
function game.events(report, kind, field)
  local values = {}
  for _, event in ipairs(report.events) do
    if event.kind == kind then
      values[#values + 1] = event[field]
    end
  end
  return values
end

function game.printed(report)
  return game.events(report, "print", "text")
end

-- The samples in one of the game's WAV files.
function game.samples(wav)
  return (string.unpack("<s4", wav, 41))
end

-- The RMS and peak of 16-bit samples, in dB below full scale.
function game.levels(bytes)
  local squares, peak, count = 0, 0, #bytes // 2
  for i = 1, count do
    local sample = string.unpack("<i2", bytes, 2 * i - 1) / 32768
    squares, peak = squares + sample * sample, math.max(peak, math.abs(sample))
  end
  return 10 * math.log(squares / count, 10), 20 * math.log(peak, 10)
end

return game
