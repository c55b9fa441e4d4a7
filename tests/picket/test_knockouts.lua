-- Hits on the player's hull knock out instruments and systems.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local SEEDS = 30
local MOD = game.mod("mod", {
  -- One bolt gets 30 past the shield, which is enough to make a knock-out certain.
  ["hulls/cannon.json"] = '{"extends": "sentry", "guns": {"damage": 70, "per_second": 0.1}}',
  ["hulls/popgun.json"] = '{"extends": "sentry", "guns": {"damage": 39, "per_second": 0.1}}',
})
local PRELUDE = [[
  local function shoot(hull)
    local gun = spawn(hull or "cannon", { at = vec(0, 30, 120), toward = player, skill = 100 })
    gun:invulnerable()
    wait(1)
    gun:remove()
  end
  local function mark()
    local ship = spawn("tug", { name = "Mark", at = vec(60, 20, 600) })
    ship:order("hold")
    ship:invulnerable()
  end
]]

local function fly(body, controls, ...)
  return game.sims(game.mission(PRELUDE .. body), "--mod", MOD, "--pilot", game.pilot(controls), "--seconds", 30, ...)
end

-- For each system, a seed with which one shot knocks it out.
local seed_for = {}

test("a heavy hit on the hull knocks out one of five systems, and the drive still takes 2.6 s", function()
  for _, report in ipairs(fly('shoot() await(objective.jump_out("Go"))', "drive = t >= 1.5", "--runs", SEEDS)) do
    local systems = game.events(report, "knockout", "system")
    test.equal({ #systems, report.outcome }, { 1, "won" })
    test.between(game.events(report, "jump", "t")[1], 4.05, 4.15)
    seed_for[systems[1]] = report.seed
  end
  for _, system in ipairs({ "radar", "target", "gun", "shields", "seeker" }) do
    assert(seed_for[system], system)
  end
end)

test("a hit that the shield holds knocks out nothing, and nor does a script's damage", function()
  for _, report in ipairs(fly('shoot("popgun") player:damage(60) wait(1)', "", "--runs", SEEDS)) do
    test.equal({ report.hits.taken, game.events(report, "knockout", "t") }, { 1, {} })
  end
end)

test("at most two systems are out at once", function()
  local SECONDS = { radar = 6, target = 6, gun = 4, shields = 7, seeker = 6 }
  local most = 0
  for _, report in ipairs(fly("for _ = 1, 20 do shoot() player:repair() end", "", "--runs", 5)) do
    local times, systems = game.events(report, "knockout", "t"), game.events(report, "knockout", "system")
    for latest, now in ipairs(times) do
      local out = 0
      for i = 1, latest do
        out = out + (times[i] + SECONDS[systems[i]] > now + 0.001 and 1 or 0)
      end
      most = math.max(most, out)
    end
  end
  test.equal(most, 2)
end)

test("a rack of rockets has no seeker to lose", function()
  local report = fly("shoot()", "", "--seed", seed_for.seeker, "--store", "rockets")[1]
  test.equal(#game.events(report, "knockout", "t"), 1)
  assert(game.events(report, "knockout", "system")[1] ~= "seeker")
end)

test("with a gun out, half as many bolts are fired, until it is back", function()
  local function bolts(system, from)
    local controls = ("fire = t > %d and t < %d"):format(from, from + 2)
    return fly("shoot() wait(10)", controls, "--seed", seed_for[system])[1].shots.fired
  end
  test.equal({ bolts("radar", 1), bolts("gun", 1), bolts("gun", 6) }, { 14, 7, 14 })
end)

test("with the charger out, the shield waits seven seconds and not four", function()
  local function hp(system)
    local body = 'shoot() wait(5.8) shoot("popgun") print(math.floor(player:hp()))'
    return tonumber(game.printed(fly(body, "", "--seed", seed_for[system], "--ship", "picket")[1])[1])
  end
  test.between(hp("radar") - hp("shields"), 8, 10)
end)

test("with the seeker out, there is no lock for six seconds", function()
  local function lock_time(system)
    local report = fly("shoot() mark() wait(10)", "missiles = t > 1", "--seed", seed_for[system])[1]
    return game.events(report, "lock", "t")[1], game.events(report, "knockout", "t")[1]
  end
  test.between(lock_time("radar"), 1.75, 1.9)
  local locked, knocked_out = lock_time("seeker")
  test.between(locked - knocked_out, 6.75, 6.85)
end)

local function find_label(frame, text)
  return frames.find(frame, frames.text_stencil(text, "label"))
end

for system, line in pairs({ radar = "RADAR OUT", target = "TARGETING OUT", gun = "ONE GUN OUT",
  shields = "SHIELD CHARGER OUT", seeker = "SEEKER OUT" }) do
  test("the cockpit and its film show '" .. line .. "' for as long as it lasts", function()
    local film, paths = shell.path("a.film"), { shell.path("live.png"), shell.path("film.png"), shell.path("over.png") }
    fly("shoot() mark() wait(10)", "", "--seed", seed_for[system], "--film", film, "--shot", "3:" .. paths[1],
      "--shot", "9:" .. paths[3])
    game.run("film", film, "--mod", MOD, "--camera", "cockpit", "--shot", "3:" .. paths[2])
    for i, path in ipairs(paths) do
      local frame, is_out = frames.read(path), i < 3
      test.equal(find_label(frame, line) ~= nil, is_out)
      test.equal(find_label(frame, "NO SIGNAL") ~= nil, is_out and (system == "radar" or system == "target"))
      local has_pip = frames.find(frame, frames.stencil("..#####.. .#.....#. #.......# #.......#")) ~= nil
      test.equal(has_pip, not is_out or system ~= "target")
    end
  end)
end
