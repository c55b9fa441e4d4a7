-- The player's ships, and what their racks take.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local FIRING = "missiles = true, fire = true"
local STATE = 'print(("%d %d"):format(player:hp(), player:missiles()))'

local function parked(hull, at)
  return ('local mark = spawn("%s", { name = "Mark", at = vec(%s) }) mark:order("hold") '):format(hull, at)
end

local function fly(body, controls, ...)
  return game.fly(body, "", "--pilot", game.pilot(controls), ...)
end

-- The player's hit points and missiles at launch.
local function launched_with(fields, ...)
  return game.printed(game.fly(STATE, fields, ...))[1]
end

local function error_from(fields, ...)
  local result = game.run("sim", game.mission(STATE, fields), ...)
  assert(result.status ~= 0, result.out)
  return result.out .. result.err
end

test("the player's lancer and bomber are not the wing's and the enemy's", function()
  local body = 'print(("%d %d %d"):format(player:hp(), spawn(HULL):hp(), spawn("player/" .. HULL):hp()))'
  for hull, expected in pairs({ lancer = "70 90 70", bomber = "280 170 280" }) do
    test.equal(game.printed(game.fly(body:gsub("HULL", '"' .. hull .. '"'), "", "--ship", hull)), { expected })
  end
  local result = game.run("check", game.mission('spawn("player/lancer") spawn("player/lancr")'))
  test.contains(result.out .. result.err, "did you mean 'player/lancer'")
  test.contains(result.out .. result.err, "1 error")
end)

test("the mission's hull, store and missiles win over the player's choice", function()
  test.equal(launched_with(""), "100 6")
  test.equal(launched_with("", "--store", "rockets"), "100 24")
  test.equal(launched_with('player = { store = "seekers" },', "--store", "rockets"), "100 6")
  test.equal(launched_with('player = { hull = "lancer" },', "--ship", "bomber"), "70 3")
  test.equal(launched_with('player = { hull = "lancer" },', "--store", "rockets"), "70 16")
  test.equal(launched_with('player = { hull = "bomber" },', "--store", "rockets"), "280 6")
  test.equal(launched_with("player = { missiles = 0 },", "--store", "rockets"), "100 0")
  test.equal(launched_with("player = { missiles = 40 },"), "100 40")
end)

test("rearming fills the rack with the store that it had", function()
  local report = game.fly("player:rearm() " .. STATE, "player = { missiles = 1 },", "--store", "rockets")
  test.equal(game.printed(report), { "100 24" })
end)

test("a wrong store or number of missiles gets a clear error", function()
  test.contains(error_from("", "--store", "rocket"), "unknown store 'rocket'; did you mean 'rockets'")
  test.contains(error_from("", "--ship", "bomber", "--store", "rockets"), "unknown store 'rockets'")
  test.contains(error_from('player = { store = "torpedoes" },'), "mission.lua:1: unknown store 'torpedoes'")
  for _, count in ipairs({ "-1", "100", "2.5", '"six"' }) do
    test.contains(error_from(("player = { missiles = %s },"):format(count)), "mission.lua:1: 'missiles' must be")
  end
end)

test("a bad store in a hull's file gets a clear error, with its line", function()
  for stores, expected in pairs({
    ['[{"count": 3}]'] = "two stores have the id 'seekers'",
    ['[{"id": "a", "kind": "rockets"}]'] = "did you mean 'rocket'",
    ['[{"id": "a", "count": 100}]'] = "0 to 99",
    ['[{"id": "a", "name": "Much too long"}]'] = "10 bytes",
    ['[{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}]'] = "0 to 3",
  }) do
    local mod = game.mod("bad", { ["hulls/player/lancer.json"] = '{"extends": "lancer",\n"stores": ' .. stores .. "}" })
    local message = error_from("", "--ship", "lancer", "--mod", mod)
    test.contains(message, "hulls/player/lancer.json:2")
    test.contains(message, expected)
  end
end)

test("rockets need no lock, leave four a second, and give way to the guns when they run out", function()
  local report = fly("wait(8)", FIRING, "--ship", "lancer", "--store", "rockets")
  local times = game.events(report, "missile", "t")
  test.equal({ #times, game.events(report, "lock", "t") }, { 16, {} })
  test.between(times[16] - times[1], 3.74, 3.76)
  assert(report.shots.fired > 16)
end)

test("a rocket hits only what is in its path and its range", function()
  local function hits(at)
    return fly(parked("tug", at) .. "wait(3)", FIRING .. " and t < 0.1", "--store", "rockets").hits.scored
  end
  test.equal({ hits("0, 0, 1300"), hits("90, 0, 1300"), hits("0, 0, 1500") }, { 1, 0, 0 })
end)

test("a torpedo locks on a large hull within 2,400 m, and never on a fighter", function()
  local function locks(hull, at)
    return game.events(fly(parked(hull, at) .. "wait(1)", FIRING, "--ship", "bomber"), "lock", "who")
  end
  test.equal({ locks("hulk", "0, 0, 2350"), locks("hulk", "0, 0, 2450"), locks("raider", "0, 0, 800") },
    { { "Mark" }, {}, {} })
end)

test("a torpedo steers to its target from the edge of the gate, and takes 400 hit points", function()
  local body = parked("hulk", "900, 0, 2100") .. "wait(10) print(math.floor(mark:hp()))"
  test.equal(game.printed(fly(body, FIRING .. " and t < 1", "--ship", "bomber")), { "400" })
end)

test("a torpedo's blast reaches nearby parts through the hull, unless they are friendly", function()
  local report = fly(parked("rebuilt_cruiser", "0, 0, 2300") .. [[
    local friend = spawn("corvette", { side = "friend", at = vec(170, 0, 1950) })
    friend:order("hold")
    local function harmed(ship)
      local count = 0
      for _, part in ipairs(ship:parts()) do
        count = count + (part:health() < 1 and 1 or 0)
      end
      return count
    end
    wait(7)
    print(harmed(mark), harmed(friend))]], FIRING .. " and t < 1", "--ship", "bomber")
  local enemy, friend = game.printed(report)[1]:match("(%d+)%s+(%d+)")
  test.between(tonumber(enemy), 2, 8)
  test.equal(friend, "0")
end)

test("ace uses each store, and is quicker for it", function()
  for _, case in ipairs({ { "picket", "rockets" }, { "lancer", "rockets" }, { "bomber", "torpedoes" } }) do
    local function seconds(fields)
      local report = game.fly(parked("hulk", "300, 0, 2500") .. 'await(objective.destroy("Wreck it", mark))', fields,
        "--pilot", "ace", "--ship", case[1], "--store", case[2])
      test.equal(report.outcome, "won")
      return report.seconds
    end
    test.between(seconds("") / seconds("player = { missiles = 0 },"), 0, 0.8)
  end
end)

test("the sight names the armed store, or says that the target does not suit it", function()
  local function shows(text, body, ...)
    fly(body .. "wait(2)", "missiles = true", "--shot", "1:" .. shell.path("a.png"), ...)
    assert(frames.find(frames.read(shell.path("a.png")), frames.text_stencil(text, "label")), text)
  end
  shows("ROCKETS", "", "--store", "rockets")
  shows("TORPEDOES", "", "--ship", "bomber")
  shows("LARGE HULLS ONLY", parked("raider", "200, 100, 800"), "--ship", "bomber")
end)
