-- The Long Patrol's sorties, and the run API that they are written on. test_patrol_balance.lua has the figures.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function run(...)
  return game.sims("long-patrol", ...)
end

local function flag_after(report, name)
  local text
  for _, event in ipairs(report.events) do
    text = event.kind == "flag" and event.name == name and event.text or text
  end
  return text
end

local function sortie(flags, ...)
  local options = { ... }
  for name, value in pairs(flags) do
    table.move({ "--flag", name .. "=" .. value }, 1, 2, #options + 1, options)
  end
  return game.sim("patrol-sortie", table.unpack(options))
end

test("a seed gives the same run again, and another seed gives another", function()
  local first = run("--home-after", 2)
  test.equal({ #first, first[2].run, first[2].sortie }, { 2, 1, 2 })
  test.equal(run("--home-after", 2), first)
  assert(run("--home-after", 1, "--seed", 2)[1].hash ~= first[1].hash)
end)

test("a run ends at the first loss, with half of what was jumped out with", function()
  local reports = run("--pilot", "rookie", "--seed", 5)
  local last = table.remove(reports)
  for _, report in ipairs(reports) do
    test.equal(report.outcome, "won")
  end
  test.equal({ last.outcome, last.score }, { "lost", reports[#reports].score // 2 })
end)

for _, kind in ipairs({ "boats", "capture", "defence", "escort", "hunt", "intercept", "raid", "rescue", "strike",
  "survey", "transfer" }) do
  test("ace can do the job called " .. kind, function()
    local report = sortie({ kind = kind, level = 0, complication = "help" }, "--leave-at", 6)
    test.between(tonumber(flag_after(report, "last_job_seconds")), 10, 135)
  end)
end

test("damage and missiles carry over, and a repair needs the job to be done", function()
  local flags = { kind = "transfer", level = 0, complication = "help", reward = "repair", hull = 0.4, missiles = 0 }
  local pilot = game.pilot("drive = t > 60")
  local left_undone = sortie(flags, "--pilot", pilot)
  test.between(tonumber(flag_after(left_undone, "hull")), 0.01, 0.4001)
  test.equal({ flag_after(left_undone, "score"), flag_after(left_undone, "missiles") or "0" }, { "0", "0" })
  flags.kind = "survey"
  test.between(tonumber(flag_after(sortie(flags, "--leave-at", 0), "hull")), 0.5, 0.9001)
end)

test("the dead come back, under their own names", function()
  local report = sortie({ kind = "survey", level = 0, crew = "Ash Koto" }, "--dead", "ash")
  test.contains(table.concat(game.events(report, "spawn", "who"), ",") .. ",", "Ash,")
  test.equal(flag_after(report, "last_met"), "Ash")
end)

test("a pilot who holds the jump key from launch leaves after a minute, and loses nothing", function()
  local report = sortie({ kind = "survey", level = 0, complication = "help" }, "--pilot", game.pilot("drive = true"))
  test.equal({ report.outcome, report.seconds }, { "won", 62.6 })
end)

test("the wing never says the same thing twice in a run", function()
  local heard, count = {}, 0
  for lines in game.run("sim", "long-patrol", "--seed", 3).out:gmatch("\n(%u%l+: [^\n]*)\nScore %d") do
    assert(lines:find("^Control") or not heard[lines], lines)
    heard[lines], count = true, count + 1
  end
  test.between(count, 4, math.huge)
end)

test("a mistake in what a run's script returns names the file and the cause", function()
  for step, cause in pairs({
    ["nil"] = "what next returns",
    ["{ score = -1 }"] = "the score",
    ["{ score = 0, choises = {} }"] = "'choices'",
    ['{ score = 0, choices = { { title = "A", mission = "patrol-sorty" } } }'] = "'patrol-sortie'",
    ['{ score = 0, choices = { { title = "A", flags = { a = {} } } } }'] = "flag",
  }) do
    local mod = game.mod("bad", { ["missions/ladder.lua"] =
      ('return { title = "A", location = "kestrel_gate",\nnext = function() return %s end }'):format(step) })
    local result = game.run("sim", mod .. "/missions/ladder.lua")
    test.equal(result.status, 1)
    test.contains(result.err, "ladder.lua:2: ")
    test.contains(result.err, cause)
  end
end)

test("check flies a run's later steps, and its loss", function()
  for body, finding in pairs({
    ['if p.is_lost then return { score = 0, lines = { "Control", "End." } } end'] = "ladder.lua:2: ",
    ["choice.risk = p.sorties + 3"] = "a choice's risk",
    ['choice.mission = "ladder"'] = "names a run's script",
    [""] = "warning: the run goes on however often the player dies",
  }) do
    local mod = game.mod("steps", { ["missions/rung.lua"] = shell.read(game.mission("wait(1)")),
      ["missions/ladder.lua"] = ([[return { title = "A", location = "kestrel_gate",
        next = function(p) local choice = { title = "Go", mission = "rung" } %s
          return { score = 0, choices = { choice } } end }]]):format(body) })
    test.contains(game.run("check", mod).err, finding)
  end
end)
