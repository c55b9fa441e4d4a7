local game = require("support.game")
local test = require("support.test")

for _, mission in ipairs({ "1", "proving-ground", "tests/fixtures/escort.lua" }) do
  test("ace wins " .. mission .. " with its own guns", function()
    for _, report in ipairs(game.sims(mission, "--runs", 8)) do
      test.equal(report.outcome, "won")
      test.between(report.kills.player, 1, math.huge)
      test.equal(#game.events(report, "jump", "t"), 1)
    end
  end)

  test("the same pilot without guns cannot win " .. mission, function()
    for _, report in ipairs(game.sims(mission, "--runs", 3, "--pilot", "pacifist", "--seconds", 400)) do
      assert(report.outcome == "lost" or report.outcome == "timeout", report.outcome)
    end
  end)
end

test("mission 1 names the keys that it teaches, and has no long silence", function()
  local report = game.sim("1")
  local radio = table.concat(game.events(report, "radio", "text"), "\n")
  for _, lesson in ipairs({ "Hold W", "Space to fire", "Hold Tab", "J until you jump" }) do
    test.contains(radio, lesson)
  end
  for i = 2, #report.events do
    test.between(report.events[i].t - report.events[i - 1].t, 0, 20)
  end
end)

test("mission 1 has a word for a player who is lost, parked, or shooting a beacon", function()
  for controls, word in pairs({
    ["throttle = 1, yaw = t < 3 and 1 or 0"] = "Wrong way",
    [""] = "It won't come to us",
    ["throttle = 1, yaw = t < 1 and -0.1173 or 0, pitch = t < 1 and -0.029 or 0, fire = true"] = "Beacon 1 is ours",
  }) do
    local report = game.sim("1", "--pilot", game.pilot(controls), "--seconds", 45)
    test.contains(table.concat(game.events(report, "radio", "text")), word)
  end
end)
