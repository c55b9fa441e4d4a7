-- What each kind of enemy does with no orders, given a friendly lighter and the player to attack.
local game = require("support.game")
local test = require("support.test")

-- Returns how near the enemy came to each of them, its top speed, and what it did.
local function watch(hull)
  local report = game.fly(([[
    local lighter = spawn("lighter", { side = "friend", at = vec(1200, 0, 0) })
    local ship = spawn("%s", { at = vec(0, 0, 1500), facing = vec(0, 0, -1) })
    lighter:invulnerable(true)
    player:invulnerable(true)
    local to_player, to_lighter, fastest, last = math.huge, math.huge, 0, ship:position()
    wait_until(function()
      to_player, to_lighter = math.min(to_player, distance(ship, player)), math.min(to_lighter, distance(ship, lighter))
      fastest, last = math.max(fastest, distance(ship:position(), last) * 60), ship:position()
    end, 170)
    print(to_player) print(to_lighter) print(fastest) print(distance(ship, player))]]):format(hull))
  local printed = game.printed(report)
  return {
    to_player = tonumber(printed[1]), to_lighter = tonumber(printed[2]), fastest = tonumber(printed[3]),
    at_end = tonumber(printed[4]), hits = report.hits.taken, launches = game.events(report, "launch", "at"),
    fled = #game.events(report, "fled", "who"), collisions = #game.events(report, "collision", "t"),
  }
end

test("a raider attacks the player", function()
  local raider = watch("raider")
  test.between(raider.to_player, 15, 200)
  test.between(raider.hits, 50, 1000)
end)

test("a cutter makes passes at the lighter on its burner", function()
  local cutter = watch("cutter")
  test.between(cutter.to_lighter, 15, 400)
  test.between(cutter.fastest, 330, 400)
  test.equal(cutter.collisions, 0)
end)

test("a bomber torpedoes the lighter from a distance, and leaves when it has none left", function()
  local bomber = watch("bomber")
  test.between(bomber.to_lighter, 400, 1200)
  test.equal({ #bomber.launches, bomber.launches[1], bomber.hits, bomber.fled }, { 6, "Lighter", 0, 1 })
end)

test("a gunboat stands off the player, close enough to block the drive, and fires missiles", function()
  local gunboat = watch("gunboat")
  test.between(gunboat.to_player, 350, 700)
  test.between(gunboat.at_end, 350, 700)
  test.equal(gunboat.launches[1], "Player")
end)

test("a drone settles on the lighter's hull", function()
  local drone = watch("recovery_drone")
  test.between(drone.to_lighter, 15, 110)
  test.equal({ drone.hits, drone.collisions }, { 0, 0 })
end)

test("a scout keeps moving and keeps away; a tug waits for work", function()
  local scout, tug = watch("scout"), watch("tug")
  test.between(math.min(scout.to_player, scout.to_lighter), 600, 1500)
  test.between(scout.fastest, 80, 300)
  test.equal({ tug.fastest, tug.hits }, { 0, 0 })
end)

test("a raider runs at a fifth of its hit points and not before, and stays while it is followed", function()
  local body = 'player:invulnerable(true) local r = spawn("raider", { at = vec(0, 0, 300) }) r:damage(%d) '
    .. 'objective.destroy("It", r, { optional = true }) wait(12) print(r:present())'
  test.equal(game.printed(game.fly(body:format(79))), { "true" })
  test.equal(game.printed(game.fly(body:format(80))), { "false" })
  test.equal(game.printed(game.fly(body:format(80), "", "--pilot", "pacifist")), { "true" })
end)

test("escorts never ram their leader", function()
  for _, hull in ipairs({ "bomber", "gunboat", "rebuilt_cruiser" }) do
    local report = game.fly(([[
      player:invulnerable(true)
      local leader = spawn("%s", { name = "Leader", at = vec(-3000, 0, 2000) })
      spawn_flight("raider", 4, { at = vec(-3000, 600, 3000) }):order("escort", leader)
      for _, x in ipairs({ 3000, -3000, 3000 }) do leader:order("go", vec(x, 0, 300)) wait(80) end]]):format(hull))
    for _, event in ipairs(report.events) do
      assert(event.kind ~= "collision" or event.who ~= "Leader" and event.with ~= "Leader", hull)
    end
  end
end)

test("a more skilled pilot hits more often", function()
  local function hits(skill)
    return game.fly(('player:invulnerable(true) spawn("raider", { skill = %d }) wait(120)'):format(skill)).hits.taken
  end
  assert(hits(10) < hits(50) and hits(50) < hits(90))
end)
