-- A mission's `cutscene`: what is shown, what ends it, and that it never changes the flight.
local App = require("support.embedded_app")
local frames = require("support.frames")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local function shot_options(times)
  local options = {}
  for i, time in ipairs(times) do
    table.move({ "--shot", ("%s:%s"):format(time, shell.path(i .. ".png")) }, 1, 2, #options + 1, options)
  end
  return table.unpack(options)
end

local function picture(number)
  return frames.read(shell.path(number .. ".png"))
end

-- The cockpit fills the bottom rows, and a cutscene leaves them black.
local function is_cutscene(frame)
  return frames.count(frame, function(color, at) return at >= 320 * 182 and color ~= 0 end) < 400
end

local function fire_pixels(frame)
  return frames.count(frame, function(color)
    local red, green, blue = frames.channels(color)
    return red > 200 and green > 80 and blue < 60
  end)
end

local function cutscenes_at(body, times)
  game.fly(body, nil, shot_options(times))
  local seen = {}
  for i in ipairs(times) do
    seen[i] = is_cutscene(picture(i))
  end
  return seen
end

local SHOTS = [[
  local ship = spawn("corvette", { side = "friend", at = vec(900, 0, 900), speed = 30 })
  wait(1)
  for _, shot in ipairs({ {}, { view = "chase" }, { view = "flyby" }, { from = vec(0, 0, 0), to = vec(90, 9, 0) } }) do
    shot.seconds = 1
    cutscene(ship, shot)
    wait(1)
  end
  wait(1)
  print(player:position().z, player:facing().x, math.random(1 << 30))]]

test("each kind of shot is shown, and in the film too, and the report is as it would be without them", function()
  local times, film = { 0.5, 1.5, 2.5, 3.5, 4.5, 5.5 }, shell.path("flight.film")
  test.equal(cutscenes_at(SHOTS, times), { false, true, true, true, true, false })
  local wide = picture(2)
  test.equal(game.fly(SHOTS, nil, "--film", film), game.fly((SHOTS:gsub("cutscene%b()", ""))))
  for camera, expected in pairs({ cockpit = true, director = true, chase = false }) do
    test.equal(game.run("film", film, "--camera", camera, shot_options({ 1.5 })).status, 0)
    test.equal(frames.differences(wide, picture(1)) < 2000, expected)
  end
end)

test("`cutscene()` ends a shot, and a hit or a missile hides the rest of its run, but not the next run", function()
  test.equal(cutscenes_at("cutscene(player) wait(1) cutscene() wait(1)", { 0.9, 1.1 }), { true, false })
  test.equal(cutscenes_at([[
    cutscene(player, { seconds = 60 })
    wait(1)
    local raider = spawn("raider", { at = vec(0, 0, -500), skill = 100 })
    wait_until(function() return player:hp() < 100 end, 6)
    raider:remove()
    wait(8 - now())
    cutscene(player, { seconds = 1 })
    wait(2)
    cutscene(player)
    wait(1)]], { 0.9, 7.5, 8.5, 10.5 }), { true, false, false, true })
  local hunted = [[cutscene(player, { seconds = 60 })
    spawn("gunboat", { at = vec(0, 0, 2500), toward = player })
    wait(40)]]
  local launch_time = game.events(game.fly(hunted), "launch", "t")[1]
  test.equal(cutscenes_at(hunted, { launch_time - 0.1, launch_time + 0.1 }), { true, false })
end)

test("bad options are errors that name the line, in a flight and in `picket check`", function()
  for options, message in pairs({
    ['view = "close"'] = "close",
    ["secs = 3"] = "secs",
    ["from = 3"] = "vec(x, y, z)",
  }) do
    local mission = game.mission(("cutscene(player, { %s })"):format(options))
    for _, command in ipairs({ "sim", "check" }) do
      local result = game.run(command, mission)
      test.contains(result.out .. result.err, "mission.lua:2:")
      test.contains(result.out .. result.err, message)
    end
  end
  for options, message in pairs({
    ["to = vec(0, 0, 0)"] = "'to' needs 'from'",
    ['view = "wide", from = vec(0, 0, 0)'] = "not both",
    ["seconds = 61"] = "60",
  }) do
    test.contains(game.sims(game.mission(("cutscene(player, { %s })"):format(options)))[1].reason, message)
  end
end)

test("a mission that has its own `cutscene` keeps it", function()
  test.equal(game.printed(game.fly("print(cutscene) cutscene = 1 print(cutscene)")), { "nil", "1" })
end)

local function is_showing()
  App.picture(shell.path("1.png"))
  return is_cutscene(picture(1))
end

-- From the film that the flight leaves.
local function final_hash(app)
  app.run_to("debrief")
  local film = shell.lines({ "find", app.home, "-name", "*.film" })[1]
  return assert(game.run("film", film, "--json").out:match('"hash":%s*"(%x+)"'))
end

test("any key or button skips the whole run, does nothing else, and leaves the hash alone", function()
  local hashes = {}
  for _, case in ipairs({ {}, { 160, "keyboard", "Space" }, { 200, "keyboard", "W" }, { 250, "mouse", 1 },
    { 170, "gamepad", "A" }, { 70, "keyboard", "Escape" } }) do
    local app <close> = App.open({ mission = SHOTS })
    local frame, device, key = table.unpack(case)
    app.gamepad = device == "gamepad" and app.gamepad()
    app.run(frame or 280)
    assert(is_showing())
    if frame then
      app[device]:hold(key)
      assert(not is_showing(), key)
      app.run(35)
      assert(not is_showing() and app.screen() == "Test", key)
    end
    hashes[#hashes + 1] = final_hash(app)
    test.equal(hashes[#hashes], hashes[1])
  end
end)

test("a key that is held from before, or pressed in the first moment, flies the ship and skips nothing", function()
  local app <close> = App.open({ mission = SHOTS })
  app.keyboard:hold("Left")
  app.run(80)
  assert(app.keyboard:tap("Space").fire)
  app.run(150)
  assert(is_showing() and runtime.frame().yaw < 0)
end)

local function tender_time(report)
  for _, event in ipairs(report.events) do
    if event.kind == "destroyed" and event.who == "Providence" then
      return event.t
    end
  end
end

test("the tender's death fills the screen, even for a player who jumps or is caught", function()
  local time, film = tender_time(game.sim(12)), shell.path("tender.film")
  game.sim(12, "--film", film, shot_options({ time - 1.5, time + 0.5 }))
  for i = 1, 2 do
    assert(is_cutscene(picture(i)))
    test.between(fire_pixels(picture(i)), 2500, math.huge)
  end
  for cause, case in pairs({ jumped = { 25, "drive = true" }, caught = { 41.5, "throttle = 0" } }) do
    local report = game.sim(film, "--from", time - case[1], "--pilot", game.pilot(case[2]), shot_options({ 900 }))
    test.equal({ report.cause, is_cutscene(picture(1)) }, { cause, true })
  end
end)

test("a player who follows the marker faces the tender while it breaks up", function()
  local arguments = { 12, "--dead", "ash,bril", "--difficulty", "easy" }
  local time = tender_time(game.sim(table.unpack(arguments)))
  game.sim(table.unpack(table.move({ shot_options({ time - 13 }) }, 1, 2, #arguments + 1, arguments)))
  test.between(frames.count(picture(1), function(color, at)
    local red, _, blue = frames.channels(color)
    return at < 320 * 90 and math.abs(at % 320 - 160) < 110 and red > blue + 60 -- its firelit hull
  end), 1500, math.huge)
end)

test("a caption names the player's keys", function()
  game.fly('cutscene(player, { caption = "Hold {key:fire}" }) wait(1)', nil, shot_options({ 0.5 }))
  assert(frames.find(picture(1), frames.text_stencil("Hold Space")))
  test.contains(game.sims(game.mission('cutscene(player, { caption = "{key:fier}" })'))[1].reason, "'fire'?")
end)

test("a shot that starts in the debrief function is shown before the result", function()
  local debrief = "debrief = function() cutscene(player, { seconds = 6 }) end,"
  local mod = game.campaign({ { 'wait(1) lose("Gone.")', debrief } })
  local app <close> = App.open({ mods = { mod } })
  app:page_to("Mission 1")
  app.run(400)
  assert(is_showing() and not app.find("MISSION FAILED"))
  app.run(40)
  assert(app.find("MISSION FAILED"))
end)
