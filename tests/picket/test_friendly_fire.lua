-- Who is blamed for a collision, and which hostiles the player's side leaves alone.
local game = require("support.game")
local test = require("support.test")

local WING = 'wing = { "Koto", "Ash" },'

local function has_call(report, topic)
  return (" " .. table.concat(game.events(report, "radio", "call"), " ") .. " "):find(" " .. topic .. " ") ~= nil
end

-- The rammer starts too near and too fast to miss.
local function rammed_by(hull, side, victim)
  return ([[
    %s:invulnerable(true)
    local rammer = spawn("%s", { side = "%s", at = %s:position() - vec(0, 0, 120), speed = 600 })
    rammer:order("hold")
    wait(3)]]):format(victim, hull, side, victim)
end

test("a player who is rammed by a friend scores no hit and is not scolded", function()
  local report = game.fly(rammed_by("lighter", "friend", "player"), 'wing = { "Koto" },')
  test.between(report.hits.taken, 1, 9)
  test.equal({ report.hits.scored, has_call(report, "check_fire") }, { 0, false })
end)

test("neither the player nor a wingman gets the kill of a hostile that rams her", function()
  local report = game.fly(rammed_by("recovery_drone", "hostile", "player"))
  test.equal({ game.events(report, "destroyed", "by"), report.kills.player, report.hits.scored }, { { "" }, 0, 0 })
  report = game.fly([[wing:order("hold") wing[1]:invulnerable(true)
    local drone = spawn("recovery_drone", { at = wing[1]:position() + vec(-60, 0, 0),
      facing = vec(1, 0, 0), speed = 900 })
    drone:order("hold")
    drone:damage(29)
    wait(3)]], 'wing = { "Koto" },')
  test.equal({ game.events(report, "destroyed", "by"), report.kills.wing }, { { "" }, 0 })
end)

test("a player who does the ramming is still blamed, and credited", function()
  local ahead = 'player:invulnerable(true) spawn("%s", { side = "%s", at = vec(0, 0, 600) }):order("hold") wait(8)'
  local pilot = game.pilot("throttle = 1")
  test.equal(game.fly(ahead:format("recovery_drone", "hostile"), "", "--pilot", pilot).kills.player, 1)
  assert(has_call(game.fly(ahead:format("lighter", "friend"), WING, "--pilot", pilot), "check_fire"))
end)

local JOBS = {
  protect = 'prize:order("hold") objective.protect("Keep it", prize)',
  escort = 'objective.escort("Bring it", prize, vec(0, 0, 90000), { optional = true })',
}

for name, job in pairs(JOBS) do
  for _, pilot in ipairs({ "idle", "ace", "rookie" }) do
    test(("with %s flying, our side does not shoot a hostile that it must %s"):format(pilot, name), function()
      local report = game.fly([[
        player:invulnerable(true)
        local prize = spawn("lighter", { at = vec(0, 0, 900) }) ]] .. job .. [[
        spawn("corvette", { side = "friend", at = vec(500, -300, 1200) })
        spawn("sentry", { side = "friend", at = vec(-500, 0, 1200) })
        wait(40)
        print(prize:hp())
        win()]], WING, "--pilot", pilot)
      test.equal(game.printed(report), { "220.0" })
    end)
  end
end

test("our side does not hit a protected hostile's turrets or load, even with a stray bolt", function()
  local report = game.fly([[
    local cruiser = spawn("rebuilt_cruiser", { at = vec(0, 0, 2000) })
    local tug, load = spawn("tug", { at = vec(900, 0, 1200) }), spawn("lighter", { at = vec(900, 0, 1000) })
    cruiser:order("hold")
    tug:order("tow", load, vec(900, 0, 1500))
    objective.protect("Keep it", cruiser)
    objective.protect("And it", tug)
    local decoy = spawn("raider", { at = vec(0, 0, 1580) })
    decoy:order("hold")
    decoy:invulnerable(true)
    wait(30)
    decoy:remove()
    wait(40)
    local turret_hp = 0
    for _, turret in ipairs(cruiser:parts("turret")) do turret_hp = turret_hp + turret:hp() end
    print(cruiser:hp(), turret_hp, load:hp())]], WING, "--pilot", game.pilot('press = t == 5 and "wing_break" or nil'))
  test.equal(game.printed(report), { "3000.0\t400.0\t220.0" })
end)

test("bolts that are already on their way do not hurt a newly protected hostile", function()
  local report = game.fly([[
    local prize = spawn("lighter", { at = vec(0, 0, 3000) })
    spawn("corvette", { side = "friend", at = vec(0, -300, 2300) })
    wait_until(function() return prize:hp() < 215 end)
    local hp = prize:hp()
    objective.protect("Keep it", prize)
    wait(5)
    print(hp - prize:hp())]])
  test.equal(game.printed(report), { "0.0" })
end)

test("the wing drops and refuses the player's order to attack a protected ship, but obeys the mission's", function()
  local report = game.fly([[
    local prize = spawn("lighter", { at = vec(0, 0, 2500) })
    wait(2)
    objective.protect("Keep it", prize, { optional = true })
    wait(40)
    print(prize:hp())
    wing:order("attack", prize)
    wait(30)
    print(prize:hp() < 220)]], WING, "--pilot", game.pilot('press = (t == 1 or t == 10) and "wing_attack" or nil'))
  test.equal({ game.printed(report), has_call(report, "holding_fire") }, { { "220.0", "true" }, true })
end)
