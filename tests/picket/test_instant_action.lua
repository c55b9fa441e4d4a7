-- Instant action's waves and score, and a custom fight's flags, flown with no window.
local game = require("support.game")
local test = require("support.test")

local MISSION = "instant-action"

local function last_flag(report, name)
  local value
  for _, event in ipairs(report.events) do
    value = event.kind == "flag" and event.name == name and tonumber(event.text) or value
  end
  return value
end

local function first(report, kind)
  return game.events(report, kind, "t")[1]
end

local function hostile_hulls(report)
  local counts = {}
  for _, event in ipairs(report.events) do
    if event.kind == "spawn" and event.side == "hostile" then
      counts[event.hull] = (counts[event.hull] or 0) + 1
    end
  end
  return counts
end

test("the first kill comes within seconds, the waves vary, and a jump keeps the whole score", function()
  local third_waves, kinds = {}, 0
  for _, report in ipairs(game.sims(MISSION, "--runs", 6)) do
    test.between(first(report, "destroyed"), 0, 10)
    test.between(last_flag(report, "wave"), 3, 30)
    test.equal(last_flag(report, "kept"), last_flag(report, "score") // (report.outcome == "won" and 1 or 2))
    test.equal(report.outcome == "won", first(report, "jump") ~= nil)
    local name = table.concat(game.events(report, "objective", "text"), "\n"):match("Wave 3: [^\n]*")
    kinds, third_waves[name] = kinds + (third_waves[name] and 0 or 1), true
  end
  test.between(kinds, 2, 3)
end)

test("a later wave is larger than the same step's first", function()
  local function arrivals(wave)
    return hostile_hulls(game.sim(MISSION, "--flag", "first_wave=" .. wave, "--seconds", 1))
  end
  test.equal({ arrivals(7), arrivals(12) },
    { { rebuilt_cruiser = 1, raider = 1 }, { rebuilt_cruiser = 1, raider = 6 } })
end)

test("waves keep coming for a player who does nothing, and dying keeps half", function()
  local report = game.sim(MISSION, "--pilot", "idle")
  test.equal(report.cause, "died")
  test.between(last_flag(report, "wave"), 2, 10)
  test.between(last_flag(report, "score"), 1, math.huge)
  test.equal(last_flag(report, "kept"), last_flag(report, "score") // 2)
end)

test("a jump wins between waves, or if it was begun there, and loses in the middle of one", function()
  for from, outcome in pairs({ [2] = "won", [5.5] = "won", [11] = "lost" }) do
    local report = game.sim(MISSION, "--pilot", game.pilot("drive = t > " .. from), "--flag", "wingmen=0",
      "--destroy", "1:Drone 1", "--destroy", "1:Drone 2", "--destroy", "1:Drone 3", "--destroy", "10:Raider 1",
      "--seconds", 30)
    test.equal({ from, report.outcome, first(report, "jump") ~= nil }, { from, outcome, true })
  end
end)

test("a custom fight has the enemies, wing and sky of its flags, and ends when they are gone", function()
  local report = game.sim(MISSION, "--flag", "enemies=cutter:2,bomber:1", "--flag", "wingmen=3", "--flag", "skill=10",
    "--flag", "sky=sable_deep")
  test.equal({ report.outcome, hostile_hulls(report) }, { "won", { cutter = 2, bomber = 1 } })
  test.contains(table.concat(game.events(report, "spawn", "who"), " "), "Vane Ash Koto Cutter 1")
  test.contains(table.concat(game.events(report, "objective", "text")), "Keep the Halyard whole")
end)

test("a bad flag is named in the error", function()
  for flag, message in pairs({
    ["enemies=raider"] = "the flag 'enemies' must be like raider:3,gunboat:1, but it has 'raider'",
    ["enemies=radier:2"] = "did you mean 'raider'?",
    ["wingmen=many"] = "the flag 'wingmen' must be a whole number from 0 to 4, not many",
    ["first_wave=0"] = "the flag 'first_wave' must be a whole number from 1 to 99, not 0",
  }) do
    local result = game.run("sim", MISSION, "--flag", flag)
    assert(result.status ~= 0, flag)
    test.contains(result.out .. result.err, message)
  end
end)

test.finish()
