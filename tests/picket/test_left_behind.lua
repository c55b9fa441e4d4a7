-- What becomes of ships that are breaking up, or in tow, when the player jumps or warps.
local game = require("support.game")
local test = require("support.test")

local WAYS_OUT = {
  jump = 'await(objective.jump_out("Go"))',
  warp = 'await(objective.warp("Go", spawn_ring({ at = vec(0, 0, 40), to = "anvil_picket" })))',
}

local function leave(body, at, fields)
  return game.fly(body, fields, "--pilot", game.pilot("drive = t >= " .. (at or 0)), "--seconds", 90)
end

for name, way_out in pairs(WAYS_OUT) do
  test("at a " .. name .. ", a target or turret that is breaking up is destroyed", function()
    local report = leave([[
      local lighter, gunboat = spawn("lighter", { at = vec(0, 0, 3000) }), spawn("gunboat", { at = vec(0, 0, 9000) })
      local turret = gunboat:parts()[1]
      objective.destroy("Both", { lighter, turret }, { kill = true })
      lighter:destroy(30)
      turret:destroy(30) ]] .. way_out)
    test.equal({ report.outcome, game.events(report, "destroyed", "t") }, { "won", { 2.617, 2.617 } })
  end)

  test("at a " .. name .. ", a wingman who is breaking up is dead", function()
    test.equal(leave("wing[1]:destroy(30) " .. way_out, 0, 'wing = { "Koto" },').dead, { "Koto" })
  end)

  test("at a " .. name .. ", a player who is breaking up is killed, and goes nowhere", function()
    local report = leave("player:destroy(30) " .. way_out)
    test.equal({ report.reason, report.seconds, game.events(report, name, "t") }, { "You were killed.", 2.617, {} })
  end)
end

test("winning does not save a wingman who is breaking up", function()
  test.equal(game.fly("wing[1]:destroy(30) wait(1)", 'wing = { "Koto" },').dead, { "Koto" })
end)

test("a turret that is breaking up does not get away with its ship", function()
  test.equal(game.fly([[
    local gunboat = spawn("gunboat", { at = vec(0, 0, 9000) })
    gunboat:order("flee")
    gunboat:parts()[1]:destroy(30)
    await(objective.destroy("It", gunboat:parts()[1], { kill = true }))]]).outcome, "won")
end)

test("of two calls to destroy, the one that ends sooner wins", function()
  for calls, ends_at in pairs({ ["30, 0"] = 1, ["30, 2"] = 3, ["4, 30"] = 4 }) do
    local report = game.fly(([[
      local ship, first, second = spawn("corvette", { side = "friend" }), %s
      ship:destroy(first) wait(1) ship:destroy(second) await(ship)]]):format(calls))
    test.equal(report.seconds, ends_at)
  end
end)

test("a sooner destroy leaves the kill with whoever made it", function()
  local report = game.fly([[
    local target = spawn("lighter", { at = vec(0, 0, 500) })
    wait_until(function() return target:hp() <= 0 end)
    target:destroy()
    print(target:alive())]], "", "--pilot", game.pilot("fire = true"))
  test.equal({ game.printed(report), report.kills.player }, { { "false" }, 1 })
end)

test("a wingman or player who is in tow arrives from a warp free, and with the others", function()
  local report = leave([[
    local koto = wing[1]
    koto:order("hold")
    spawn("tug", { side = "friend", at = vec(-300, 0, 300) }):order("tow", koto, vec(-9000, 0, 0))
    spawn("tug", { side = "friend", at = vec(0, 300, 0) }):order("tow", player, vec(0, 10, 0))
    wait_until(function() return koto:towed() and player:towed() end)
    ]] .. WAYS_OUT.warp .. [[
    print(koto:towed(), player:towed(), distance(koto, player) < 200)]], 25, 'wing = { "Koto" },')
  test.equal(game.printed(report), { "false\tfalse\ttrue" })
end)

test("a wingman who has towed a ship through a ring still has it on the other side", function()
  local report = leave([[
    local ring = spawn_ring({ at = vec(0, 0, 140), to = "anvil_picket" })
    local boat = spawn("lifeboat", { side = "friend", at = vec(-600, 0, 400) })
    wing[1]:order("tow", boat, ring)
    local warp = objective.warp("Go", ring)
    await(boat)
    await(warp)
    wait(1)
    print(boat:towed(), distance(boat, wing[1]) < 200)]], 40, 'wing = { "Koto" },')
  test.equal(game.printed(report), { "true\ttrue" })
end)
