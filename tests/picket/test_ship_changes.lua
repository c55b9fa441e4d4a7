-- Ships that change in flight: side, health, stores, systems, and jumping out and back.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function prints(body, ...)
  local report = game.fly(body, "", ...)
  assert(report.outcome ~= "error", report.reason)
  return table.concat(game.printed(report), "; "):gsub("\t", " "), report
end

local function error_of(body)
  return game.sims(game.mission(body), "--pilot", "idle", "--seconds", 5)[1].reason
end

test("a ship that changes side keeps its damage and parts, and its fights end", function()
  local printed, report = prints([[
    local guard = spawn("corvette", { name = "Guard", side = "friend", at = vec(0, 0, 3000) })
    local gunboat = spawn("gunboat", { at = vec(0, 0, 3600), health = 0.9 })
    gunboat:order("attack", guard)
    wait_until(function() return guard:health() < 1 end)
    local hp, hits = gunboat:hp(), 0
    print(gunboat:side("friend"), gunboat:hp() == hp, gunboat:parts()[1]:side())
    wait(2)
    on({ guard, gunboat }, "hit", function() hits = hits + 1 end)
    wait(20)
    print(hits)]])
  test.equal(printed, "friend true friend; 0")
  test.equal({ game.events(report, "side", "who"), game.events(report, "side", "side") },
    { { "Gunboat" }, { "friend" } })
end)

test("a target that surrenders counts as dealt with", function()
  local report = game.fly([[
    local pair = spawn_flight("raider", 2, { skill = 10 })
    local fight = objective.destroy("Fight", pair)
    pair[1]:side("friend")
    await(fight)
    print(pair[1]:present(), pair[2]:present())]], "", "--pilot", "ace")
  test.equal({ report.outcome, game.printed(report) }, { "won", { "true\tfalse" } })
end)

test("a large hull that is sent astern turns round level", function()
  test.equal(prints([[
    local ship = spawn("corvette", { side = "friend", at = vec(0, 0, 5000) })
    await(objective.escort("Go", ship, vec(0, 0, 2000)))
    print(ship:offset(0, 1, 0).y - ship:position().y > 0.9, math.abs(ship:position().y) < 50)]]), "true true")
end)

test("health, repair, missiles and rearm", function()
  test.equal(prints([[
    local ship = spawn("corvette", { side = "friend", health = 0.25 })
    ship:part("Bow turret"):destroy()
    ship:repair(225) print(ship:health())
    ship:repair() print(ship:health(), ship:part("Bow turret"):alive())
    ship:destroy(1) ship:repair() wait(2) print(ship:alive())]]), "0.5; 1.0 false; false")
  local printed = prints([[
    spawn("gunboat", { at = vec(0, 0, 1400) }):order("hold")
    wait_until(function() return player:missiles() < 6 end)
    print(player:missiles()) player:rearm() print(player:missiles())]], "--pilot", "ace")
  test.equal(printed, "5; 6")
end)

test("a disabled ship stops, holds its fire, is left alone and does not block the drive", function()
  local report = game.fly([[
    local gunboat = spawn("gunboat", { at = vec(0, 0, 300), speed = 60 })
    gunboat:disable()
    spawn("corvette", { side = "friend", at = vec(500, 0, 500) })
    wait(10)
    local at = gunboat:position()
    wait(10)
    print(gunboat:disabled(), gunboat:position() == at, gunboat:health())
    await(objective.jump_out("Go"))]], 'wing = { "Vane" },', "--pilot", "ace")
  test.equal({ report.outcome, game.printed(report), report.hits.taken }, { "won", { "true\ttrue\t1.0" }, 0 })
end)

test("a ship that is enabled again takes up its order", function()
  test.equal(prints([[
    local tug = spawn("tug", { side = "friend" })
    tug:order("go", vec(0, 0, 2000))
    tug:disable() wait(20) print(tug:position().z)
    tug:disable(false) wait(20) print(distance(tug, vec(0, 0, 2000)) < 10)]]), "1000.0; true")
end)

for _, hull in ipairs({ "scout", "raider", "cutter", "lighter", "gunboat" }) do
  test("ace and the wing disable a " .. hull .. ", and stop firing", function()
    local mission = game.mission(([[
      local ship = spawn("%s", { at = vec(0, 0, 1400), skill = 10 })
      ship:order("go", vec(0, 0, 2500))
      await(objective.disable("Stop it", ship))
      wait(15)
      print(ship:disabled(), ship:health() >= 0.25 and ship:health() < 1 / 3)]]):format(hull),
      'wing = { "Vane", "Ash" },')
    for _, report in ipairs(game.sims(mission, "--runs", 3)) do
      test.equal({ report.outcome, game.printed(report) }, { "won", { "true\ttrue" } })
    end
  end)
end

test("a player who keeps firing has two seconds, and then destroys it", function()
  local report = game.fly([[
    local ship = spawn("lighter", { at = vec(0, 0, 400) })
    await(objective.disable("Stop it", ship))
    await(ship)]], "", "--pilot", game.pilot("fire = true"))
  local gap = game.events(report, "destroyed", "t")[1] - game.events(report, "disabled", "t")[1]
  test.between(gap, 2, 8)
end)

test("disable fails if the ship is destroyed or gets away", function()
  for ending, reason in pairs({ destroy = "Raider was destroyed.", jump_out = "Raider got away." }) do
    local body = 'local ship = spawn("raider") objective.disable("Stop", ship, { cause = "prize" }) ship:%s()'
    local report = game.fly(body:format(ending))
    test.equal({ report.outcome, report.reason, report.cause }, { "lost", reason, "prize" })
  end
end)

test("a ship jumps out beside an enemy, and comes back as it left", function()
  local printed, report = prints([[
    local ship = spawn("gunboat", { at = vec(0, 0, 200), health = 0.5 })
    ship:parts()[1]:destroy()
    ship:jump_out()
    wait(1)
    spawn_flight("beacon", 6, { side = "neutral", at = vec(0, 0, -3000) })
    print(ship:present(), ship:alive())
    ship:jump_in(vec(2000, 0, 0))
    local lost, kept = table.unpack(ship:parts())
    print(ship:present(), ship:health(), ship:facing().x, lost:alive(), kept:present(), distance(kept, ship) < 30)]])
  test.equal(printed, "false true; true 0.5 -1.0 false true true")
  test.equal({ game.events(report, "fled", "who"), game.events(report, "returned", "who") },
    { { "Gunboat" }, { "Gunboat" } })
end)

test("offset, toward and weakest", function()
  test.equal(prints([[
    local pair = spawn_flight("tug", 2, { side = "friend", at = vec(100, 0, 0), toward = vec(900, 0, 0) })
    print(pair[1]:offset(1, 2, 3) == vec(103, 2, -1), pair:weakest())
    pair[2]:damage(1) print(pair:weakest())
    pair[1]:remove() pair[2]:remove() print(pair:weakest())]]), "true Tug 1; Tug 2; nil")
end)

test("a patrol is flown in a loop, and a fighter leaves it for a fight and comes back", function()
  for _, hull in ipairs({ "lighter", "lancer" }) do
    test.equal(prints(([[
      local route = { vec(0, 0, 3000), vec(1500, 0, 3000), vec(1500, 0, 4500) }
      local ship = spawn("%s", { side = "friend", at = vec(0, 0, 2000) })
      ship:order("patrol", route)
      local enemy = spawn("lifeboat", { at = vec(2200, 0, 3000) })
      for i = 0, 5 do
        assert(wait_until(function() return distance(ship, route[i %% 3 + 1]) < 250 end, 120))
      end
      print(enemy:alive())]]):format(hull)), tostring(hull == "lighter"))
  end
end)

shell.write("mod/hulls/monitor.json", [[{"extends": "corvette", "name": "Monitor", "hp": 3000, "turn": {"yaw": 20},
  "colors": {"band": "#e33"}, "add": [
  {"part": {"id": "node", "name": "Engine", "powers": "engines"}, "at": [70, 0, -60], "mirror": true},
  {"part": {"id": "node", "name": "Magazine", "powers": "guns"}, "at": [0, 60, 60]},
  {"part": {"id": "node", "name": "Coil", "powers": "drive"}, "at": [0, -60, 60]}]}]])
shell.write("mod/hulls/battleship.json", [[{"extends": "monitor", "name": "Battleship", "add": [
  {"part": "heavy_turret", "at": [0, 70, -80], "repeat": {"count": 3, "step": [0, 0, 40]}}]}]])

local function with_mod(body)
  return prints(body, "--mod", shell.path("mod"))
end

test("a ship loses a system with the last part that powers it", function()
  local printed, report = with_mod([[
    local ship = spawn("monitor", { at = vec(0, 0, 500) })
    ship:part("Magazine"):destroy()
    ship:part("Coil"):destroy()
    ship:part("Engine 1"):destroy()
    ship:order("flee")
    wait(40)
    print(ship:present(), ship:position().z > 2000)
    ship:part("Engine 2"):destroy()
    wait(12)
    local at = ship:position()
    wait(5)
    print(ship:position() == at)]])
  test.equal({ printed, report.hits.taken }, { "true true; true", 0 })
  test.equal(game.events(report, "system_lost", "system"), { "guns", "drive", "engines" })
end)

test("heavy turrets settle a duel in two to four minutes, and ignore fighters", function()
  local _, report = with_mod([[
    local ours = spawn("battleship", { side = "friend", at = vec(-800, 0, 1500) })
    local theirs = spawn("battleship", { at = vec(800, 0, 1500) })
    wait_until(function() return not (ours:alive() and theirs:alive()) end)]])
  test.between(report.seconds, 120, 240)
  _, report = with_mod('spawn("battleship", { at = vec(0, -300, 1500) }) wait(30)')
  test.equal(report.hits.taken, 0)
end)

test("null removes an inherited key", function()
  shell.write("mod/hulls/mine.json", '{"extends": "sentry", "guns": null}')
  test.equal(select(2, with_mod('spawn("mine", { at = vec(0, 0, 300) }) wait(20)')).hits.taken, 0)
  assert(select(2, with_mod('spawn("sentry", { at = vec(0, 0, 300) }) wait(20)')).hits.taken > 0)
end)

test("an error in a hull that extends another names the right file and line", function()
  local function problem(text, base)
    shell.write("bad/hulls/base.json", base or '{"extends": "tug"}')
    return game.run("view", shell.write("bad/hulls/heir.json", text), "--png", "/dev/null").err
  end
  test.contains(problem('{"extends": "tgu"}'), "heir.json:1: extends: unknown hull 'tgu'; did you mean 'tug'?")
  test.contains(problem('{"extends": "heir"}'), "extends itself")
  test.contains(problem('{"extends": "base", "turn": {"yaw": 5},\n"colors": {},\n"hp": -1}'), "heir.json:3: hp:")
  test.contains(problem('{"extends": "base"}', '{"extends": "tug",\n"sped": 1}'), "base.json:2: sped: unknown key")
  test.contains(problem('{"extends": "base"}', "{"), "base.json:1:")
end)

test("the mission chooses the player's hull, or else --ship does", function()
  local body = "print(player:hp(), player:missiles())"
  test.equal(game.printed(game.fly(body, "", "--ship", "lancer")), { "70.0\t3" })
  test.equal(game.printed(game.fly(body, 'player = { hull = "revenant" },', "--ship", "scout")), { "90.0\t2" })
  test.contains(game.run("sim", 1, "--ship", "lanser").err, "did you mean 'lancer'?")
end)

for body, message in pairs({
  ['player:side("hostile")'] = "the player and the wing cannot change sides",
  ['spawn("tug"):side("enemy")'] = "unknown side 'enemy'",
  ['spawn("corvette"):part("Bow")'] = "no part called 'Bow'; it has Bow turret, Stern turret, Belly turret",
  ['spawn("corvette"):parts()[1]:disable()'] = "only a whole ship can be disabled",
  ["player:jump_out()"] = "the player cannot be made to jump",
  ['spawn("tug"):order("patrol", vec(0, 0, 0))'] = "what to patrol must be a list of places",
  ['spawn("tug", { health = 0 })'] = "'health' must be more than 0",
  ['spawn("tug", { from = player })'] = "'from' takes a large hull",
  ['spawn("tug", { facing = vec(1, 0, 0), toward = player })'] = "give either 'facing' or 'toward'",
}) do
  test(body .. " is an error", function()
    test.contains(error_of(body), ":2: ")
    test.contains(error_of(body), message)
  end)
end
