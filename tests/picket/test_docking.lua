-- Launching from a large hull, and docking with one.
local game = require("support.game")
local test = require("support.test")

local function fly(body, ...)
  local report = game.fly(body, "", "--seconds", 600, ...)
  test.equal({ report.outcome, report.reason }, { "won", "" })
  return report
end

local PAIRS = {
  { "lifeboat", "carrier" }, { "lancer", "carrier" }, { "lifeboat", "hospital_ship" }, { "tug", "lighter" },
  { "lancer", "corvette" }, { "lifeboat", "fortress" }, { "tug", "gantry" }, { "lighter", "carrier" },
  { "corvette", "hulk" }, { "lifeboat", "raider" },
}
for _, pair in ipairs(PAIRS) do
  test(("three of %s dock with a still %s, and leave, with no harm"):format(table.unpack(pair)), function()
    local report = fly(([[
      local host = spawn("%s", { side = "neutral", at = vec(0, 0, 3000), facing = vec(1, 0.3, 1) })
      local ships = spawn_flight("%s", 3, { side = "friend", at = vec(900, 200, 1900) })
      ships:order("dock", host)
      for _, ship in ipairs(ships) do
        wait_until(function() return ship:docked() == host end)
      end
      for _, ship in ipairs(ships) do
        await(objective.escort("Leave", ship, vec(0, 0, 1000), { range = 700 }))
        assert(not ship:docked() and ship:health() == 1 and host:health() == 1)
      end]]):format(pair[2], pair[1]))
    test.equal(#game.events(report, "docked", "with"), 3)
  end)
end

for _, pair in ipairs({ { "lancer", "carrier" }, { "tug", "corvette" }, { "lighter", "hospital_ship" } }) do
  test(("a %s docks with a moving %s, and stays fixed to it through a turn"):format(table.unpack(pair)), function()
    local report = fly(([[
      local host = spawn("%s", { side = "friend", at = vec(0, 0, 2000) })
      host:order("go", vec(0, 0, 40000))
      local ship = spawn("%s", { side = "friend", at = vec(900, 300, 2200) })
      await(objective.dock("Dock", ship, host, 1))
      local gap, start = (ship:position() - host:position()):length(), host:position()
      host:order("go", host:offset(3000, 500, 0))
      wait(60)
      print(math.abs((ship:position() - host:position()):length() - gap) < 0.1, distance(host, start) > 100)]])
      :format(pair[2], pair[1]))
    test.equal({ game.printed(report), game.events(report, "collision", "who") }, { { "true\ttrue" }, {} })
  end)
end

test("a craft docks and launches inside a hangar", function()
  local report = fly([[
    local carrier = spawn("carrier", { side = "friend", at = vec(0, 0, 2000) })
    local function is_inside(ship)
      local at = ship:position() - carrier:position()
      return math.abs(at.x) < 100 and math.abs(at.y) < 85 and math.abs(at.z) < 400
    end
    local flight = spawn_flight("lancer", 4, { side = "friend", from = carrier })
    print(is_inside(flight[1]), is_inside(flight[4]))
    flight:order("go", vec(0, 0, 5000))
    wait(40)
    print(distance(flight[1], vec(0, 0, 5000)) < 200)
    await(objective.dock("Land", flight[1], carrier, 0))
    print(is_inside(flight[1]))]])
  test.equal({ game.printed(report), game.events(report, "collision", "who") },
    { { "true\ttrue", "true", "true" }, {} })
end)

test("a docked ship goes with its host's jump, and is set free by its destruction", function()
  local report = fly([[
    local host = spawn("corvette", { side = "friend" })
    local boat = spawn("lifeboat", { side = "friend", from = host })
    await(objective.dock("Dock", boat, host, 0))
    host:jump_out() wait(1) print(boat:present())
    host:jump_in(vec(3000, 0, 0)) wait(1) print(boat:docked(), distance(boat, host) < 10)
    host:destroy() wait(1) print(boat:docked(), boat:present())]])
  test.equal(game.printed(report), { "false", "Corvette\ttrue", "nil\ttrue" })
end)

test("two ships that are told to dock with each other do not fly away", function()
  fly([[
    local a, b = spawn("lighter", { side = "friend" }), spawn("lighter", { side = "friend", at = vec(600, 0, 1000) })
    a:order("dock", b) b:order("dock", a)
    wait(120)
    assert(distance(a, player) < 6000 and (a:docked() or b:docked()))]])
end)

for _, pilot in ipairs({ "ace", "rookie" }) do
  for _, order in ipairs({ '"hold"', '"go", vec(30000, 0, 30000)' }) do
    test(("%s docks with a corvette under the order %s"):format(pilot, order), function()
      local report = fly(([[
        local host = spawn("corvette", { side = "friend", at = vec(800, 300, 1500) })
        host:order(%s)
        await(objective.dock("Dock", player, host, 10, { deadline = 90 }))]]):format(order), "--pilot", pilot)
      test.equal({ game.events(report, "docked", "who"), report.hits.taken }, { { "Player" }, 0 })
    end)
  end
end

test("flying past does not dock the player", function()
  local report = game.fly([[
    await(objective.dock("Dock", player, spawn("carrier", { side = "friend", at = vec(350, 0, 1500) }), 2))]], "",
    "--pilot", game.pilot("throttle = 1"), "--seconds", 30)
  test.equal(report.outcome, "timeout")
end)

test("the wing leaves alone a hostile that is to be docked with", function()
  local report = game.fly([[
    local prize = spawn("lighter")
    await(objective.dock("Board", spawn("lifeboat", { side = "friend", at = vec(0, 200, 300) }), prize, 20))
    print(prize:health())]], 'wing = { "Vane", "Ash" },', "--pilot", "ace")
  test.equal(game.printed(report), { "1.0" })
end)

test("docking fails when either ship is gone, or the ship is adrift", function()
  for action, reason in pairs({ ["host:destroy()"] = "Corvette was destroyed.",
    ["boat:remove()"] = "Lifeboat has gone.", ["boat:disable()"] = "Lifeboat is adrift." }) do
    local report = game.fly([[
      local host = spawn("corvette", { side = "friend" })
      local boat = spawn("lifeboat", { side = "friend", at = vec(0, 900, 0) })
      objective.dock("Dock", boat, host, 1) ]] .. action)
    test.equal({ report.outcome, report.reason, report.cause }, { "lost", reason, "objective" })
  end
end)
