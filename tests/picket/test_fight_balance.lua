-- The balance of single fights, over several seeds. docs/developing/balance.md has the results.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local trials = require("support.seed_trials")

local fly, measure, WING = trials.fly, trials.measure, trials.WING

-- A position ahead of the player, which varies with the seed.
local AHEAD = "vec(math.random(-600, 600), math.random(-300, 300), 1500)"
local FOUR_RAIDERS = ('local raiders = spawn_flight("raider", 4, { at = %s, facing = vec(0, 0, -1), speed = 190 })')
  :format(AHEAD)

test("a raider makes pass after pass at a still player", function()
  local reports = fly(([[
    player:invulnerable(true)
    local raider, passes = spawn("raider", { at = %s }), 0
    task(function()
      while true do
        wait_until(function() return distance(player, raider) < 300 end)
        wait_until(function() return distance(player, raider) > 600 end)
        passes = passes + 1
      end
    end)
    wait(90)
    print(passes)]]):format(AHEAD), "", "idle", 100)
  test.between(select(2, measure("passes in 90 s", reports, trials.printed())), 5, 12)
  test.equal(measure("collisions", reports, trials.count("collision")), 0)
end)

test("three raiders take turns, so that one is usually close", function()
  local reports = fly(([[
    player:invulnerable(true)
    local raiders, close = spawn_flight("raider", 3, { at = %s }), 0
    wait(15)
    for _ = 1, 600 do
      wait(0.1)
      local nearest = math.huge
      for _, raider in ipairs(raiders) do nearest = math.min(nearest, distance(player, raider)) end
      close = close + (nearest < 500 and 1 or 0)
    end
    print(close / 600)]]):format(AHEAD), "", "idle", 100)
  test.between(measure("share of the time with one inside 500 m", reports, trials.printed()), 0.7, 1)
end)

test("the wing gets through shields, but seldom beats a raider alone", function()
  local reports = fly(FOUR_RAIDERS .. [[
    player:invulnerable(true)
    wait(180)
    local beaten, damage = 0, 0
    for _, raider in ipairs(raiders) do
      beaten = beaten + ((raider:hp() <= 20 or not raider:present()) and 1 or 0)
      damage = damage + 100 - raider:hp()
    end
    print(beaten)
    print(damage)]], WING, "idle", 200)
  test.between(measure("raiders destroyed or driven off", reports, trials.printed(1)), 0, 1)
  test.between(select(2, measure("hit points taken off them", reports, trials.printed(2))), 1, 400)
  measure("wingmen lost", reports, function(report) return #report.dead end)
end)

test("ace and the wing beat four raiders, and ace gets most of the kills", function()
  local reports = fly(FOUR_RAIDERS .. ' await(objective.destroy("Fight", raiders))', WING, "ace", 120)
  test.between(measure("won inside two minutes", reports, trials.won), 0.9, 1)
  measure("seconds", reports, function(report) return report.seconds end)
  local own = measure("kills by the player", reports, function(report) return report.kills.player end)
  local wing = measure("kills by the wing", reports, function(report) return report.kills.wing end)
  test.between(own / (own + wing), 0.75, 1)
end)

test("a wing that is covering cuts the hits on the player by a third", function()
  for _, flying in ipairs({ "throttle = 0", "throttle = 1, yaw = 0.2" }) do
    local function hits(order)
      local pilot = game.pilot(("%s, press = t == 1 and %s"):format(flying, order))
      local reports = trials.fly_at_least(20, FOUR_RAIDERS .. " player:invulnerable(true) wait(120)", WING, pilot, 130)
      return measure(("hits, %s, order %s"):format(flying, order), reports, function(report)
        return report.hits.taken
      end)
    end
    test.between(hits('"wing_cover"') / hits("nil"), 0, 2 / 3)
  end
end)

local HEAD_ON = [[
  spawn_flight("raider", 3, { at = vec(math.random(-200, 200), math.random(-100, 100), 500), facing = vec(0, 0, -1),
    speed = 190 })
  await(objective.jump_out("Go"))]]

test("ace gets clear and jumps with three raiders head on", function()
  local reports = fly(HEAD_ON, "", "ace", 40)
  test.between(measure("jumped inside 40 s", reports, trials.won), 0.9, 1)
  measure("seconds", reports, function(report) return report.seconds end)
end)

test("ace gets clear and jumps with three raiders on its tail", function()
  local reports = fly(HEAD_ON:gsub("500", "-400"):gsub("0, 0, %-1", "0, 0, 1"), "", "ace", 40)
  test.between(measure("jumped inside 40 s", reports, trials.won), 0.9, 1)
end)

test("a pilot who only holds the jump key seldom escapes", function()
  for _, controls in ipairs({ "drive = true", "drive = true, throttle = 1" }) do
    test.between(measure(controls, fly(HEAD_ON, "", game.pilot(controls), 300), trials.won), 0, 0.19)
  end
end)

test("a missile hits a fighter that is crossing at full speed", function()
  local reports = fly([[
    -- The raider is dead ahead as the seeker locks, whatever its direction.
    local angle = math.random() * 2 * math.pi
    local way = vec(math.cos(angle), math.sin(angle), 0)
    local raider = spawn("raider", { at = vec(0, 0, 800) - way * math.random(0, 300), facing = way, speed = 190 })
    raider:order("go", raider:position() + way * 9000)
    wait(6)
    print(100 - raider:hp())]], "", game.pilot("missiles = true, fire = t < 1"), 10)
  test.equal(measure("launched", reports, trials.count("missile")), 1)
  test.between(measure("hit", reports, function(report) return trials.printed()(report) > 0 end), 0.9, 1)
end)

test("eight fighters attack a cruiser for five minutes, and never ram it", function()
  for _, order in ipairs({ "hold", "go" }) do
    local reports = fly(([[
      local cruiser = spawn("rebuilt_cruiser", { at = vec(0, 0, 9000), facing = vec(1, 0, 0) })
      cruiser:order("%s", vec(20000, 2000, 9000))
      cruiser:invulnerable(true)
      local fighters = spawn_flight("lancer", 8, { side = "friend", at = vec(math.random(-900, 900), 300, 7000) })
      for _, fighter in ipairs(fighters) do fighter:invulnerable(true) end
      fighters:order("attack", cruiser)
      local passes = 0
      task(function()
        while true do
          wait_until(function() return distance(fighters[8], cruiser) < 400 end)
          wait_until(function() return distance(fighters[8], cruiser) > 600 end)
          passes = passes + 1
        end
      end)
      wait(300)
      print(passes)]]):format(order), "", "idle", 310)
    test.between(select(2, measure("passes by one of them, " .. order, reports, trials.printed())), 12, 60)
    test.equal(measure("collisions with it", reports, function(report)
      local rams = 0
      for _, with in ipairs(game.events(report, "collision", "with")) do
        rams = rams + (with:find("Lancer") and 0 or 1)
      end
      return rams
    end), 0)
  end
end)

test("a wing forming up never hits its leader, however the leader flies", function()
  local weaving = shell.write("weaving.lua", [[
    local controls, change = {}, 0
    return function(t)
      if t >= change then
        change = t + math.random() * 5
        local calm = math.random() < 0.4
        local function stick() return calm and 0 or math.random(-1, 1) * math.random() ^ 0.3 end
        controls = { pitch = stick(), yaw = stick(), roll = stick(), throttle = math.random(0, 2) / 2,
          burner = math.random() < 0.25 }
        change = change + (calm and math.random() * 12 or 0)
      end
      controls.press = t % 20 == 0 and "wing_form_up" or nil
      return controls
    end]])
  local scatter = [[
    local function any() return math.random(-900, 900) end
    for _ = 1, 3 do
      for _, wingman in ipairs(wing) do wingman:order("go", player:position() + vec(any(), any(), any())) end
      wait(6)
      wing:order("free")
      wait(54)
    end]]
  for _, pilot in ipairs({ "idle", game.pilot("throttle = 1"), weaving }) do
    test.equal(measure("touches, " .. pilot:match("[^/]*$"), fly(scatter, WING, pilot, 200), function(report)
      local touches = 0
      for _, event in ipairs(report.events) do
        touches = touches + (event.kind == "collision" and (event.who == "Player" or event.with == "Player") and 1 or 0)
      end
      return touches
    end), 0)
  end
end)

test("an enemy's missile hits a pilot who ignores it, and misses one who breaks", function()
  shell.write("mod/hulls/launcher.json",
    '{"role": "gunboat", "speed": 0, "missiles": {"count": 1}, "shapes": [{"box": [10, 10, 10]}]}')
  local function hits(name, controls)
    local reports = fly([[
      wait(3)
      local angle = math.random() * 2 * math.pi
      local at = vec(math.sin(angle), 0.2, math.cos(angle)) * 1000
      spawn("launcher", { at = player:position() + at, facing = -at })
      wait(12)]], "", game.pilot(controls), 20, "--mod", shell.path("mod"))
    test.equal(measure("launched", reports, trials.count("launch")), 1)
    return measure(name, reports, function(report) return report.hits.taken end)
  end
  test.between(hits("hit, flying straight", "throttle = 1"), 0.9, 1)
  test.between(hits("hit, turning hard on the burner", "throttle = 1, pitch = t > 4.5 and 1 or 0, burner = t > 4.5"), 0,
    0.3)
end)

test("ace can leave in any ship, and burning straight on works in the lancer but not in the bomber", function()
  local ON_TAIL = HEAD_ON:gsub("500", "-400"):gsub("0, 0, %-1", "0, 0, 1")
  local function jumps(name, body, pilot, ship)
    return measure(ship .. ", " .. name, fly(body, "", pilot, 40, "--ship", ship), trials.won)
  end
  for _, case in ipairs({ { "lancer", 0.9, 1 }, { "bomber", 0, 0.19 } }) do
    local ship = case[1]
    test.between(jumps("ace", ON_TAIL, "ace", ship), 0.9, 1)
    test.between(jumps("holding the key", HEAD_ON, game.pilot("drive = true, throttle = 1"), ship), 0, 0.19)
    local burning = game.pilot("drive = true, throttle = 1, burner = true")
    test.between(jumps("burning straight on", ON_TAIL, burning, ship), case[2], case[3])
  end
end)
