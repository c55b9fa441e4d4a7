-- The autopilots on the practice mission, mission 1 and small scenarios.
local game = require("support.game")
local test = require("support.test")

for _, mission in ipairs({ "proving-ground", "tests/fixtures/escort.lua" }) do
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
  for _, lesson in ipairs({ "S closes the throttle", "Space to fire", "R targets", "hold J" }) do
    test.contains(radio, lesson)
  end
  for i = 2, #report.events do
    test.between(report.events[i].t - report.events[i - 1].t, 0, 45)
  end
end)

test("mission 1 gives a hint to a player who is lost, parked, or shooting a beacon", function()
  for controls, hint in pairs({
    ["throttle = 1, yaw = t < 3 and 1 or 0"] = "Wrong way",
    ["throttle = 1, yaw = -0.5"] = "Wrong way",
    [""] = "It won't come to us",
    ["throttle = 1, yaw = t < 1 and -0.1173 or 0, pitch = t < 1 and -0.029 or 0, fire = true"] = "Beacon 1 is ours",
  }) do
    local report = game.sim("1", "--pilot", game.pilot(controls), "--seconds", 45)
    test.contains(table.concat(game.events(report, "radio", "text")), hint)
  end
end)

test("nobody shoots a scan's target until the scan is done", function()
  for _, report in ipairs(game.sims(game.mission([[
    local drone = spawn("recovery_drone", { at = vec(0, 0, 1500) })
    drone:order("hold")
    objective.destroy("Kill", drone)
    objective.scan("Scan", drone, 40)]], 'wing = { "Vane", "Ash" },'), "--runs", 3)) do
    test.equal(report.outcome, "won")
  end
end)

test("an autopilot shadows a ship at the range that it is given", function()
  test.equal(game.sim(game.mission([[
    local tug = spawn("tug", { at = vec(0, 200, 2000) })
    tug:order("tow", spawn("hulk", { side = "neutral", at = vec(0, 0, 1800) }), vec(3000, 0, 9000))
    objective.custom("Shadow", function()
      local range = distance(player, tug)
      if range < 500 or now() > 30 and range > 1200 or tug:hp() < 160 then return false, "Seen, or lost" end
      return now() > 120
    end, { at = tug, range = 1200 })]])).outcome, "won")
end)

test("an autopilot takes the earliest deadline first", function()
  local report = game.sim(game.mission([[
    for i, place in ipairs({ vec(3000, 0, 0), vec(0, 0, -2000), vec(-3500, 0, 0), vec(0, 0, 1500) }) do
      objective.destroy("Scout", spawn("scout", { name = tostring(i), at = place }), { deadline = 60 * (i % 4 + 1) })
    end]]))
  test.equal({ report.outcome, game.events(report, "destroyed", "who") }, { "won", { "4", "1", "2", "3" } })
end)
