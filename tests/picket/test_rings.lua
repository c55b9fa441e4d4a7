-- Warp rings and tows.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local RING = 'local ring = spawn_ring({ at = vec(0, 0, 40), to = "anvil_picket" }) '

local function holding_the_key(body, fields, ...)
  return game.fly(body, fields, "--pilot", game.pilot("drive = t >= 1"), "--seconds", 20, ...)
end

test("a ring is blocked by a hostile inside 700 m", function()
  local report = holding_the_key(RING .. 'spawn("raider", { at = vec(650, 0, 0) }):order("hold") '
    .. 'await(objective.warp("Go", ring))')
  test.equal({ report.outcome, game.events(report, "drive_refused", "t"), game.events(report, "warp", "t") },
    { "timeout", { 1 }, {} })
end)

test("a ring takes the player and the wing to a new location, and the script goes on", function()
  local report = holding_the_key(RING .. [[
    local raider = spawn("raider", { at = vec(760, 0, 0) })
    raider:order("hold")
    wing:order("go", vec(0, 0, -3000))
    print(await(objective.warp("Go", ring)))
    print(player:position(), player:facing(), distance(player, wing[2]) < 300, raider:alive(), raider:present())
    wait(10)
    print("still here")]], 'wing = { "Vane", "Ash" },', "--shot", "0:" .. shell.path("before.png"),
    "--shot", "9:" .. shell.path("after.png"))
  test.equal({ game.events(report, "warp", "t"), game.events(report, "warp", "location") },
    { { 3.6 }, { "anvil_picket" } })
  test.equal(game.printed(report), { "true", "vec(0, 0, 0)\tvec(0, 0, 1)\ttrue\ttrue\tfalse", "still here" })
  test.equal(report.outcome, "won") -- the key, still held, did not go on to jump
end)

test("a ring is shut until an objective names it, and again when that is cancelled", function()
  test.contains(holding_the_key(RING .. "wait(9)").reason, "jumped out")
  test.contains(holding_the_key(RING .. 'objective.warp("Go", ring):cancel() wait(9)').reason, "jumped out")
end)

test("stopping short of a ring, or flying out of it, is never a jump", function()
  local body = 'await(objective.warp("Go", spawn_ring({ at = vec(0, 0, 200), to = "anvil_picket" })))'
  test.equal(holding_the_key(body).outcome, "timeout")
  test.equal(game.fly(body, "", "--pilot", game.pilot("drive = true, throttle = 1"), "--seconds", 20).outcome,
    "timeout")
end)

test("a place inherits its location's fields", function()
  shell.write("mod/locations/yard.json", '{"name": "Yard", "void": "#300", "places": {"inside": {"name": "Inside"}}}')
  local function to(place)
    return game.mission(('await(objective.warp("Go", spawn_ring({ at = vec(0, 0, 900), to = "%s" })))'):format(place))
  end
  test.equal(game.events(game.sim(to("yard/inside"), "--mod", shell.path("mod")), "warp", "location"),
    { "yard/inside" })
  test.contains(game.run("sim", to("yard/insde"), "--mod", shell.path("mod")).err, "did you mean 'inside'?")
  test.contains(game.run("sim", to("yrad"), "--mod", shell.path("mod")).err, "mission.lua:2: unknown location 'yrad'")
end)

local TOW = [[
  local corvette = spawn("corvette", { side = "neutral", at = vec(900, 0, 1500) })
  local tugs = spawn_flight("tug", 2, { at = vec(900, 0, 2200) })
]]

test("tugs drag a ship to a place, with its engines dead", function()
  local report = game.fly(TOW .. [[
    corvette:order("go", vec(900, 0, 1500))
    tugs:order("tow", corvette, vec(-1500, 400, 3000))
    wait(120)
    print(corvette:towed(), distance(corvette:position(), vec(-1500, 400, 3000)) < 80)]])
  test.equal({ game.printed(report), #game.events(report, "hooked", "t"), game.events(report, "collision", "t") },
    { { "true\ttrue" }, 2, {} })
end)

test("a tow goes through a ring, and is there on the other side", function()
  local report = game.fly(TOW .. [[
    local ring = spawn_ring({ at = vec(0, 0, 3500), to = "anvil_picket" })
    local other = spawn("lighter", { side = "friend", at = vec(-900, 0, 2500) })
    other:order("go", spawn_ring({ at = vec(-900, 0, 3000), to = "kestrel_gate" }))
    tugs:order("tow", corvette, ring)
    await(corvette)
    print(corvette:alive(), tugs[1]:present(), corvette:parts()[1]:present())
    await(objective.warp("Follow", ring))
    print(corvette:present(), corvette:towed(), tugs[2]:present(), corvette:parts()[1]:present(), other:present())
    print(distance(corvette:parts()[1], corvette) < 20)]], "", "--pilot", "pacifist")
  test.equal(game.printed(report), { "true\tfalse\tfalse", "true\ttrue\ttrue\ttrue\tfalse", "true" })
end)

test("a tow line can be shot through, and the tug takes a while to attach another", function()
  local report = game.fly([[
    local hulk = spawn("lighter", { side = "neutral", at = vec(-140, 0, 500), facing = vec(1, 0, 0) })
    local tug = spawn("tug", { at = vec(100, 0, 500) })
    tug:order("tow", hulk, vec(-100, 0, 500))
    wait_until(function() return hulk:towed() end)
    wait_until(function() return not hulk:towed() end)
    print(tug:hp())
    wait(20)]], "", "--pilot", game.pilot("fire = t < 12, yaw = t < 1 and -0.1 or 0"))
  local hooked, parted = game.events(report, "hooked", "t"), game.events(report, "unhooked", "t")
  test.between(hooked[2] - parted[1], 15, 18)
end)

test("killing the tug frees its load", function()
  test.equal(game.printed(game.fly(TOW .. [[
    tugs[1]:order("tow", corvette, vec(0, 0, 9000))
    wait_until(function() return corvette:towed() end)
    wait(5)
    tugs[1]:destroy()
    wait(0)
    print(corvette:towed())]])), { "false" })
end)

test("a ship that has gone can still be asked about when a new location's structure takes its slot", function()
  local report = game.sim(game.mission([[
    wing[1]:remove()
    await(objective.warp("Through", spawn_ring({ at = vec(0, 0, 50), to = "harrow_reach" })))
    wait(1)
    print(wing[1]:alive(), wing[1]:present())]], 'wing = { "Vane" },'))
  test.equal(game.printed(report), { "true\tfalse" })
end)

test("a tow that is jostled never runs away", function()
  local report = game.fly([[
    local load, fastest = spawn("corvette", { side = "friend", at = vec(0, 0, 4000) }), 0
    load:order("hold")
    local tug = spawn("tug", { at = vec(0, 40, 4260) })
    tug:order("tow", load, vec(0, 0, 30000))
    for second = 1, 60 do
      if second % 6 == 0 then spawn("lifeboat", { side = "neutral", at = tug:position() + tug:facing() * 90 }) end
      local before = tug:position()
      wait(1)
      fastest = load:towed() and second > 20 and math.max(fastest, distance(before, tug:position())) or fastest
    end
    print(fastest)]])
  test.between(tonumber(game.printed(report)[1]), 40, 46)
end)
