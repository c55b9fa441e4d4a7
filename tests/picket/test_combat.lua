-- Guns, shields, formation flying and collisions.
local game = require("support.game")
local test = require("support.test")

local function number_printed(report, index)
  return tonumber(game.printed(report)[index or 1])
end

test("raiders kill a player who does nothing", function()
  local report = game.fly('spawn_flight("raider", 2) wait(200)')
  test.equal({ report.outcome, report.reason }, { "lost", "You were killed." })
  test.contains(game.events(report, "destroyed", "by")[1], "Raider")
end)

test("a badly hurt raider runs and jumps, alive", function()
  local report = game.fly([[
    local raider = spawn("raider")
    raider:damage(raider:hp() * 0.81)
    await(raider)
    print(raider:alive(), raider:present())]])
  test.equal({ game.printed(report), game.events(report, "fled", "who") }, { { "true\tfalse" }, { "Raider" } })
end)

test("a ship on hold stays put and holds fire", function()
  local report = game.fly([[
    local raider = spawn("raider", { at = vec(0, 0, 400), facing = vec(0, 0, -1) })
    raider:order("hold")
    wait(60)
    print(raider:position(), player:hp())]])
  test.equal(game.printed(report), { "vec(0, 0, 400)\t100.0" })
end)

test("shields take a burst first and recover; hit points do not", function()
  local report = game.fly([[
    local raider = spawn("raider", { at = vec(0, 0, 400) })
    raider:order("hold")
    print(raider:hp())
    for _ = 1, 4 do wait(50) print(raider:hp()) end]], "",
    "--pilot", game.pilot("fire = t < 100 and t % 50 < 0.4 or t > 100 and t < 101"))
  local full = number_printed(report)
  test.equal({ number_printed(report, 2), number_printed(report, 3) }, { full, full })
  test.between(number_printed(report, 4), 1, full - 1)
  test.equal(number_printed(report, 5), number_printed(report, 4))
end)

test("bolts reach 900 m and no farther", function()
  local body = 'local d = spawn("recovery_drone", { at = vec(0, 0, %d) }) d:order("hold") wait(5)'
  test.equal(game.fly(body:format(880), "", "--pilot", game.pilot("fire = true")).kills.player, 1)
  test.equal(game.fly(body:format(950), "", "--pilot", game.pilot("fire = true")).kills.player, 0)
end)

test("wingmen keep up through turns, and are unhurt", function()
  local report = game.fly([[
    local farthest = 0
    wait_until(function()
      for _, wingman in ipairs(wing) do farthest = math.max(farthest, distance(player, wingman)) end
    end, 90)
    print(farthest)
    print(distance(player, vec(0, 0, 0)))
    print(wing[1]:hp() + wing[2]:hp() + wing[3]:hp() + wing[4]:hp())]], 'wing = { "Vane", "Ash", "Koto", "Bril" },',
    "--pilot", game.pilot("throttle = 1, yaw = t % 15 < 2 and 1 or 0, pitch = t % 22 < 1 and -1 or 0"))
  test.between(number_printed(report), 50, 500)
  test.between(number_printed(report, 2), 1000, math.huge)
  test.equal(number_printed(report, 3), 4 * 90.0)
end)

test("wingmen leave formation to fight, and come back", function()
  local report = game.fly([[
    local drone = spawn("recovery_drone", { at = vec(900, 0, 1200) })
    drone:order("hold")
    await(drone)
    wait(30)
    print(distance(player, wing[1]))]], 'wing = { "Vane" },')
  test.equal({ report.kills.wing, game.events(report, "destroyed", "by") }, { 1, { "Vane" } })
  test.between(number_printed(report), 20, 300)
end)

test("flying into a large hull hurts, and does not go through it", function()
  local report = game.fly([[
    spawn("lighter", { side = "neutral", at = vec(0, 0, 900), facing = vec(1, 0, 0) })
    wait_until(function() return player:hp() < 100 end, 10)
    print(player:hp())
    print(player:position().z)]], "", "--pilot", game.pilot("burner = true"))
  test.between(number_printed(report), 1, 99)
  test.between(number_printed(report, 2), 850, 900)
end)
