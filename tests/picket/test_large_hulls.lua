-- Large hulls: collisions, parts, turrets, and finding a way inside.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local trials = require("support.seed_trials")

local function with_hull(json, body, controls, ...)
  shell.write("mod/hulls/thing.json", json)
  return game.fly(body, "", "--mod", shell.path("mod"), "--pilot", game.pilot(controls), ...)
end

test("no bolt passes through a hull of no thickness at the highest closing speed", function()
  for _, size in ipairs({ 16, 400 }) do
    local sheet = ('{"hp": 1e6, "speed": 2000, "turn": {"pitch": 0.1, "yaw": 0.1},'
      .. '"shapes": [{"box": [%d, %d, 0]}]}'):format(size, size)
    -- The player fires one bolt at each sheet. A sheet is removed before it can reach the player.
    shell.write("mod/hulls/thing.json", sheet)
    local reports = trials.fly([[
      player:invulnerable(true)
      wait(3)
      for _ = 1, 4 do
        local at = player:position() + vec(0, 0, 1500 + math.random() * 600)
        local sheet = spawn("thing", { at = at, facing = vec(0, 0, -1), speed = 2000 })
        sheet:order("go", at - vec(0, 0, 1e5))
        wait_until(function() return sheet:hp() < 1e6 or distance(player, sheet) < 100 end)
        sheet:remove()
        wait(1 - now() % 1)
      end]], "", game.pilot("burner = true, fire = t >= 3 and t % 1 == 0"), 20, "--mod", shell.path("mod"))
    test.equal({ trials.measure("hits of 4", reports, function(report) return report.hits.scored end) }, { 4.0, 4, 4 })
  end
end)

local HOOP = [[{"hp": 500, "speed": 0, "shapes": [
  {"box": [300, 20, 20], "at": [0, 140, 0], "repeat": {"count": 4, "turn": [0, 0, 90]}}]}]]

test("bolts and ships go through a hole in a hull, and are stopped by its frame", function()
  local body = 'spawn("thing", { side = "neutral", at = vec(%d, 0, 600) }) wait(8) print(player:position().z > 700)'
  local through = with_hull(HOOP, body:format(0), "throttle = 1, fire = true")
  test.equal({ through.hits.scored, game.printed(through), game.events(through, "collision", "t") },
    { 0, { "true" }, {} })
  local stopped = with_hull(HOOP, body:format(140), "throttle = 1, fire = true")
  test.between(stopped.hits.scored, 10, 60)
  test.equal({ game.printed(stopped), game.events(stopped, "collision", "with")[1] }, { { "false" }, "thing" })
end)

test("a long ship meets a wall with its bow, not its middle", function()
  local report = with_hull('{"speed": 0, "hp": 1e6, "shapes": [{"box": [3000, 3000, 10]}]}', [[
    spawn("thing", { side = "neutral", at = vec(0, 0, 3000) })
    local corvette = spawn("corvette", { side = "neutral", at = vec(0, 0, 2800), speed = 70 })
    local farthest = 0
    wait_until(function() farthest = math.max(farthest, corvette:position().z) end, 10)
    print(3000 - farthest)]], "")
  test.between(tonumber(game.printed(report)[1]), 100, 130)
end)

test("parts are listed in file order, and die singly or with their hull", function()
  local report = with_hull([[{"speed": 0, "shapes": [{"box": [100, 20, 300]},
    {"part": "turret", "at": [40, 10, 100], "mirror": true},
    {"part": {"id": "node", "name": "Core"}, "at": [0, -10, 0], "turn": [0, 0, 180]}]}]], [[
    local ship = spawn("thing", { at = vec(0, 0, 5000) })
    local turrets, core = ship:parts("turret"), ship:parts("node")[1]
    print(#ship:parts(), turrets[1], turrets[2], core, turrets[2]:position().x, core:position().y < -20)
    ship:invulnerable(true)
    turrets[1]:damage(1000)
    print(turrets[1]:alive(), turrets[2]:alive(), ship:alive(), #ship:parts("turret"))
    ship:destroy()
    print(turrets[2]:alive(), core:alive(), core:hp())]], "")
  test.equal(game.printed(report),
    { "3\tTurret 1\tTurret 2\tCore\t-40.0\ttrue", "false\ttrue\ttrue\t2", "false\tfalse\t0.0" })
  test.equal(game.events(report, "destroyed", "of"), { "thing" })
end)

test("a turret fires on what it can see, and not through its own deck or when told to hold", function()
  local deck = '{"speed": 0, "shapes": [{"box": [200, 20, 200]}, {"part": "turret", "at": [0, 10, 0]}]}'
  local function hits(height, order)
    return with_hull(deck, ('player:invulnerable(true) spawn("thing", { at = vec(0, %d, 300) }):order("%s") wait(20)')
      :format(height, order), "").hits.taken
  end
  test.between(hits(-200, "free"), 5, 60)
  test.equal({ hits(200, "free"), hits(-200, "hold") }, { 0, 0 })
end)

test("an invalid part is an error with a line number", function()
  for json, message in pairs({
    ['{"shapes": [{"box": [90, 9, 9]},\n{"part": "turet"}]}'] =
      "thing.json:2: shapes[1].part: unknown part 'turet'; did you",
    ['{"shapes": [{"box": [9, 9, 9]},\n{"part": "turret"}]}'] =
      "thing.json:2: shapes[1].part: only a ship that reaches",
    ['{"pieces": {"a": {"use": "a"}}, "shapes": [{"use": "a"}]}'] = "a piece cannot use itself",
    ['{"pieces": {"rib": {"box": [1, 1, 1]}},\n"shapes": [{"use": "ribs"}]}'] = "did you mean 'rib'?",
    ['{"role": "bommer", "shapes": [{"box": [9, 9, 9]}]}'] = "did you mean 'bomber'?",
    ['{"shapes": [{"box": [90, 9, 9]},\n{"part": "node", "at": [0, 50, 99], "land": true}]}'] =
      "thing.json:2: shapes[1].land:",
  }) do
    shell.write("mod/hulls/thing.json", json)
    test.contains(game.run("sim", game.mission('spawn("thing")'), "--mod", shell.path("mod")).err, message)
  end
end)

test("a shape that lands comes to rest on what is under it", function()
  local report = with_hull([[{"speed": 0, "shapes": [{"box": [100, 60, 300]},
    {"part": "node", "at": [0, 500, 0], "land": true},
    {"part": "node", "at": [0, 30, 90]},
    {"mark": [9, 9], "at": [500, 0, 0], "turn": [0, 0, 90], "land": true}]}]], [[
    local ship = spawn("thing", { at = vec(0, 0, 5000) })
    print(ship:parts()[1]:position().y - ship:parts()[2]:position().y, distance(ship, vec(500, 0, 5000)))]], "")
  local gap, range = game.printed(report)[1]:match("(%S+)\t(%S+)")
  test.between(tonumber(gap), -0.01, 0.01)
  test.between(tonumber(range), 449.9, 450.1)
end)

test("a pilot finds the far mouth of a long tube, and says when there is none", function()
  local tube = [[{"speed": 0, "hp": 1e6, "shapes": [
    {"box": [440, 20, 8000], "at": [0, 210, 0], "repeat": {"count": 4, "turn": [0, 0, 90]}},
    {"box": [440, 440, 20], "at": [0, 0, -4000], "repeat": {"count": %d, "step": [0, 0, 8000]}}]}]]
  local body = 'spawn("thing", { side = "neutral", at = vec(0, 0, 5000) }) objective.reach("In", vec(0, 0, 1500))'
  test.equal(with_hull(tube:format(1), body, "", "--pilot", "ace").outcome, "won")
  test.contains(with_hull(tube:format(2), body, "", "--pilot", "ace", "--seconds", 40).reason, "no way there")
end)

local TENDER = [[
  local facing = vec(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5):unit()
  local tender = spawn("tender", { at = vec(0, 0, 6000), facing = facing })
  tender:invulnerable(true)
  player:invulnerable(true)
  local nodes = tender:parts("node")
]]

local function touches(report)
  local count = 0
  for _, with in ipairs(game.events(report, "collision", "with")) do
    count = count + (with == "Tender" and 1 or 0)
  end
  return count
end

for _, pilot in ipairs({ "ace", "rookie" }) do
  test(pilot .. " finds a node in the tender's tunnel, clears the rest, and gets out to jump", function()
    local reports = trials.fly(TENDER .. [[
      await(objective.destroy("That one", nodes[8]))
      await(objective.destroy("The rest", nodes))
      await(objective.jump_out("Go"))]], 'wing = { "Ash" },', pilot, 600)
    test.equal(trials.measure("won", reports, trials.won), 1)
    test.equal(trials.measure("touches of the hull", reports, touches), 0)
  end)
end

test("pacifist reaches, scans and escorts inside the tender", function()
  local reports = trials.fly(TENDER .. [[
    local between_the_bulkheads = tender:position() - facing * 600
    local boat = spawn("lancer", { side = "friend" })
    boat:invulnerable(true)
    await(objective.reach("In", between_the_bulkheads, { range = 50 }))
    await(objective.scan("Look", nodes[2], 3))
    await(objective.escort("Bring", boat, between_the_bulkheads, { range = 50 }))
    print(distance(boat, between_the_bulkheads))]], "", "pacifist", 600)
  test.between(select(3, trials.measure("metres from where it was sent", reports, trials.printed())), 0, 50)
  test.equal(trials.measure("touches of the hull", reports, touches), 0)
end)
