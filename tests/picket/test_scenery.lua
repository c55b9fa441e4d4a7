-- A location's structure is solid, but does not count as a ship.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

shell.write("mod/hulls/scenery/wall.json",
  '{"name": "The wall", "shapes": [{"box": [900, 900, 20], "at": [0, 0, 900]}]}')
shell.write("mod/locations/kestrel_gate.json",
  '{"structure": "wall", "places": {"again": {}, "bare": {"structure": false}}}')

local function fly(body, ...)
  return game.fly(body, "", "--mod", shell.path("mod"), ...)
end

local RAM = 'wait_until(function() return player:hp() < 100 end, 20) print(player:hp() < 100)'

test("flying into a structure hurts, and the report has no spawn for it", function()
  local report = fly(RAM, "--pilot", game.pilot("throttle = 1, burner = true"))
  test.equal(game.printed(report), { "true" })
  test.equal(game.events(report, "spawn", "who"), {})
end)

test("a structure stops bolts", function()
  local report = fly([[
    local target = spawn("lighter", { at = vec(0, 0, 1000), facing = vec(1, 0, 0) })
    target:order("hold")
    wait_until(function() return player:position().z > 700 end)
    print(target:hp())]], "--pilot", game.pilot("throttle = 0.5, fire = true"))
  test.between(tonumber(game.printed(report)[1]), 220, 220)
end)

test("the autopilot and a large ship go round a structure", function()
  local report = fly([[
    local ship = spawn("corvette", { side = "friend", at = vec(0, 0, 300) })
    await(objective.reach("Beyond", vec(0, 0, 2000)))
    await(objective.escort("Follow", ship, vec(0, 0, 2500)))
    print(player:hp() == 100, ship:hp() == 900)]], "--pilot", "ace")
  test.equal({ report.outcome, game.printed(report) }, { "won", { "true\ttrue" } })
end)

test("a warp replaces the structure with the next location's", function()
  local function hurt_after_warp_to(location)
    local body = ('await(objective.warp("Go", spawn_ring({ at = vec(0, 0, 20), to = "%s" }))) %s'):format(location, RAM)
    return game.printed(fly(body, "--pilot", game.pilot("drive = t < 3, throttle = t > 3 and 1 or 0, burner = t > 3")))
  end
  test.equal(hurt_after_warp_to("kestrel_gate/again"), { "true" })
  test.equal(hurt_after_warp_to("kestrel_gate/bare"), { "false" })
end)

test("ace and the wing win a fight in every location with a structure, and no wingman dies", function()
  for _, location in ipairs({ "harrow_reach", "harrow_reach/far_end", "marrow_field", "tessellate_yard",
    "tessellate_yard/interior" }) do
    local mission = shell.write("fight.lua", ([[return { title = "Fight", location = "%s", wing = { "Vane", "Ash" },
      run = function() await(objective.destroy("Go", spawn_flight("raider", 3, { at = vec(0, 0, 2500) }))) end }]])
      :format(location))
    for _, report in ipairs(game.sims(mission, "--runs", 3)) do
      test.equal({ location, report.outcome, report.dead }, { location, "won", {} })
    end
  end
end)

test("a ship spawned inside a structure is moved out", function()
  local report = fly('print(spawn("sentry", { at = vec(0, 0, 900) }):position().z)')
  test.between(tonumber(game.printed(report)[1]), 750, 870)
end)

test("an escort that cannot get out of a closed room fails, and says why", function()
  shell.write("closed/hulls/scenery/room.json", [[{"shapes": [
    {"box": [4100, 100, 4100], "at": [0, 2000, 0], "repeat": {"count": 4, "turn": [0, 0, 90]}},
    {"box": [4100, 4100, 100], "at": [0, 0, -2000], "repeat": {"count": 2, "step": [0, 0, 4000]}}]}]])
  shell.write("closed/locations/room.json", '{"name": "Room", "structure": "room"}')
  local mission = shell.write("stuck.lua", [[return { title = "Stuck", location = "room",
    run = function()
      local carrier = spawn("carrier", { side = "friend", at = vec(0, 0, 1000) })
      await(objective.escort("Out", carrier, vec(0, 0, 14000)))
    end }]])
  local report = game.sim(mission, "--pilot", "idle", "--mod", shell.path("closed"))
  test.equal({ report.outcome, report.reason }, { "lost", "Carrier can find no way there." })
end)

test("a structure over the origin, and wreckage as large as a structure, are refused", function()
  shell.write("bad/hulls/scenery/block.json", '{"shapes": [{"box": [600, 600, 600]}]}')
  for source, cause in pairs({
    ['{"structure": "block"}'] = "clear around the origin",
    ['{"wreckage": {"kinds": ["block"]}}'] = "wreckage can reach at most 50 m",
    ['{"places": {"far": {"structure": "blok"}}}'] = "did you mean 'block'",
  }) do
    local result = game.run("view", shell.write("bad/locations/bad.json", source), "--png", shell.path("bad.png"))
    test.equal(result.status, 1)
    test.contains(result.err, cause)
  end
end)
