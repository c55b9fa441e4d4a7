-- Missiles and their seeker.
local game = require("support.game")
local test = require("support.test")

local ARMED, FIRING = "missiles = true", "missiles = true, fire = true"

-- Lua that parks a ship this many degrees to the right of the nose.
local function parked(name, degrees, range, options)
  return ('local %s = spawn("raider", { name = "%s", at = vec(%f, 0, %f), %s }) %s:order("hold") '):format(name, name,
    range * math.sin(math.rad(degrees)), range * math.cos(math.rad(degrees)), options or "", name)
end

local function fly(body, controls, seconds)
  return game.fly(body .. (" wait(%d)"):format(seconds or 5), "", "--pilot", game.pilot(controls))
end

test("the seeker locks 25 degrees off the nose at 1,500 m, in 0.8 s", function()
  test.equal(game.events(fly(parked("A", 25, 1500), ARMED), "lock", "t"), { 0.8 })
end)

test("there is no lock or launch at 31 degrees, at 1,700 m, on a friend or a neutral, or unarmed", function()
  for _, body in ipairs({ parked("A", 31, 1000), parked("A", 0, 1700), parked("A", 0, 800, 'side = "friend"'),
    parked("A", 0, 800, 'side = "neutral"') }) do
    local report = fly(body, FIRING)
    test.equal({ game.events(report, "lock", "t"), game.events(report, "missile", "t") }, { {}, {} })
    test.equal(report.hits.scored, 0)
  end
  test.equal(game.events(fly(parked("A", 0, 1000), "fire = true"), "lock", "t"), {})
end)

test("the seeker cannot see through a hull", function()
  local wall = 'spawn("corvette", { side = "neutral", at = vec(0, 0, 500), facing = vec(1, 0, 0) }):order("hold")'
  test.equal(game.events(fly(parked("A", 0, 1000) .. wall, ARMED), "lock", "t"), {})
end)

test("the seeker picks the nearest, unless the player has picked another", function()
  local two = parked("Far", 0, 1400) .. parked("Near", 20, 900)
  test.equal(game.events(fly(two, ARMED), "lock", "who"), { "Near" })
  test.equal(game.events(fly(two, ARMED .. ', press = t == 0.5 and "target_ahead"'), "lock", "who"), { "Far" })
end)

test("each launch spends a lock, and the rack runs out", function()
  local report = fly(parked("A", 0, 1200) .. "A:invulnerable(true)", FIRING, 9)
  test.equal(game.events(report, "missile", "t"), { 0.8, 1.6, 2.4, 3.2, 4, 4.8 })
  test.equal(game.events(report, "lock", "t"), game.events(report, "missile", "t"))
end)

test("off the nose the lock drains gradually", function()
  -- The turn carries the target out of the gate at about 1.2 s.
  local function launches(at)
    local controls = ("missiles = true, yaw = t > 1 and t < 1.5 and -1 or 0, fire = t > %f"):format(at)
    return #game.events(fly(parked("A", 22, 1000), controls), "missile", "t")
  end
  test.equal({ launches(1.7), launches(2.3) }, { 1, 0 })
end)

test("the guns can bring a missile down", function()
  local function hits(controls)
    return fly([[spawn("bomber", { at = vec(0, 0, 1100), facing = vec(0, 0, -1) }):order("attack", player)]],
      controls, 7)
      .hits.taken
  end
  test.equal({ hits(""), hits("fire = t > 3") }, { 1, 0 })
end)
