-- The sample mod that comes with the game.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local MOD = "missions/samples/classics"
local SEEDS = tonumber(os.getenv("PICKET_SEEDS")) or 10

for _, path in ipairs(shell.lines({ "find", MOD .. "/missions", "-maxdepth", 1, "-name", "*.lua" })) do
  test(path .. " is under 100 lines, and ace wins it nine times in ten", function()
    test.between(select(2, shell.read(path):gsub("\n", "")), 1, 99)
    local wins = 0
    for _, report in ipairs(game.sims(path, "--runs", SEEDS)) do
      wins = wins + (report.outcome == "won" and 1 or 0)
    end
    test.between(wins, 0.9 * SEEDS, SEEDS)
  end)
end

test("ace sinks the Magpie and goes on to the survivors; left alone, she gets away", function()
  local reports = game.sims("campaign", "--mod", MOD)
  test.equal(reports[#reports].mission, "survivors")
  local report = game.sim("duel", "--mod", MOD, "--pilot", "idle", "--seconds", 600)
  test.equal(game.events(report, "flag", "text"), { "false" })
end)

test("it passes the check", function()
  test.contains(game.run("check", MOD).out, "no errors, no warnings")
end)
