-- Films from the command line: recording, pictures, taking the controls, and files that are not right.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local FILM = shell.path("flight.film")
local FIXTURE = "tests/fixtures/saved/film-1.film"
local FIGHT = [[
  local enemies = spawn_flight("dart", 2, { at = vec(0, 0, 900), toward = player })
  await(objective.destroy("Fight", enemies))]]

local function mod_with_speed(speed)
  return game.mod("mod", { ["hulls/dart.json"] = ('{"extends": "raider", "speed": %d}'):format(speed),
    ["missions/fight.lua"] = shell.read(game.mission(FIGHT, 'wing = { "Ash" },')) })
end

local function run_ok(...)
  local result = game.run(...)
  assert(result.status == 0, result.err)
  return result
end

local function refused_with(expected, ...)
  local result = game.run(...)
  test.contains(result.err, expected)
  test.equal({ result.status, result.out }, { 1, "" })
end

local function picture(film, seconds, ...)
  local result = run_ok("film", film, "--shot", seconds .. ":" .. shell.path("shot.png"), ...)
  return frames.read(shell.path("shot.png")), result.err
end

test("a film's report is the flight's, and recording changes nothing", function()
  local report = run_ok("sim", 3, "--json", "--film", FILM).out
  test.equal(run_ok("film", FILM, "--json").out, report)
  test.equal(run_ok("sim", 3, "--json").out, report)
  test.between(#shell.read(FILM), 1000, 500000)
end)

test("taking over with the same pilot gives the same flight, and with another a different one from there", function()
  local original = game.sim(2, "--seed", 5, "--dead", "ash", "--difficulty", "hard", "--film", FILM)
  for _, seconds in ipairs({ 0, 61.25, original.seconds }) do
    test.equal(game.sim(FILM, "--from", seconds), original)
  end
  local idle = game.sim(FILM, "--from", 61.25, "--pilot", "idle", "--seconds", 200)
  assert(idle.hash ~= original.hash)
  for i, event in ipairs(original.events) do
    if event.t <= 61.25 then
      test.equal(idle.events[i], event)
    end
  end
  refused_with("cannot take the controls: the film ends at", "sim", FILM, "--from", 5000)
end)

test("after a retune, the film plays as it was flown, and taking over is refused", function()
  run_ok("sim", "fight", "--mod", mod_with_speed(150), "--film", FILM)
  local before = picture(FILM, 6, "--mod", shell.path("mod"))
  test.equal(game.sim(FILM, "--from", 6, "--mod", shell.path("mod")).outcome, "won")
  test.equal(frames.differences(picture(FILM, 6, "--mod", mod_with_speed(151)), before), 0)
  for _, command in ipairs({ "sim", "play" }) do
    refused_with("the flight no longer goes as it did", command, FILM, "--from", 6, "--mod", shell.path("mod"))
  end
end)

test("without its mod, the film plays with a stand-in, and taking over is refused", function()
  run_ok("sim", "fight", "--mod", mod_with_speed(150), "--film", FILM)
  local with_mod = picture(FILM, 2, "--mod", shell.path("mod"))
  local without, message = picture(FILM, 2)
  test.contains(message, "'dart' is not installed")
  test.between(frames.differences(with_mod, without), 20, 2000)
  refused_with("cannot take the controls: unknown mission 'fight'", "sim", FILM, "--from", 2)
end)

test("a film of a loose mission finds it where it was, beside the film, or in a mod", function()
  local mission = game.mission('wait(3) print("Done")')
  run_ok("sim", mission, "--film", FILM)
  test.equal(game.printed(game.sim(FILM, "--from", 1)), { "Done" })
  shell.write("sent/mission.lua", shell.read(mission))
  os.remove(mission)
  test.equal(game.printed(game.sim(shell.write("sent/a.film", shell.read(FILM)), "--from", 1)), { "Done" })
  local mod = game.mod("moved", { ["missions/mission.lua"] = shell.read(shell.path("sent/mission.lua")) })
  test.equal(game.printed(game.sim(FILM, "--from", 1, "--mod", mod)), { "Done" })
end)

test("a flight that timed out or failed has a film too", function()
  game.sim(game.mission("wait(100)"), "--seconds", 2, "--film", FILM)
  test.equal(game.sim(FILM, "--from", 2).outcome, "won")
  game.run("sim", game.mission('wait(1) error("oops")'), "--film", FILM)
  test.contains(run_ok("film", FILM, "--json").out, "oops")
end)

test("the sample of version 1 plays, and shows what it showed", function()
  test.contains(run_ok("film", FIXTURE, "--json").out, '"mission":"film-sample"')
  local frame = picture(FIXTURE, 3)
  for _, text in ipairs({ "Ash", "Here they come.", "Stop the raiders" }) do
    assert(frames.find(frame, frames.text_stencil(text)), text)
  end
  assert(frames.find(frame, frames.text_stencil("HULL", "label")))
end)

test("a file that is cut short, damaged, newer, huge or no film gets a clear error", function()
  local bytes = shell.read(FIXTURE)
  local function changed(at, text)
    return bytes:sub(1, at - 1) .. text .. bytes:sub(at + #text)
  end
  for expected, text in pairs({
    ["this is not a Picket film"] = "return {}",
    ["the film is cut short"] = bytes:sub(1, -2),
    ["the film is cut short, after 10 bytes"] = bytes:sub(1, 10),
    ["the film is damaged"] = changed(#bytes - 100, "damage"),
    ["version 2 is from a newer Picket"] = changed(9, "\2"),
    ["the film is too large"] = changed(21, "\0\0\0\127"),
    ["larger than the limit of 8 MB"] = bytes .. ("\0"):rep(9 << 20),
  }) do
    local path = shell.write("bad.film", text)
    refused_with(path .. ": " .. expected, "film", path, "--json")
    refused_with(path .. ": " .. expected, "sim", path)
  end
end)

test("--film replaces only a film, and never the one that is being flown", function()
  local notes = shell.write("notes.film", "mine")
  refused_with("a Picket film", "sim", 1, "--film", notes)
  test.equal(shell.read(notes), "mine")
  local copy = shell.write("copy.film", shell.read(FIXTURE))
  test.equal(game.run("sim", copy, "--film", copy).status, 1)
  test.equal(shell.read(copy), shell.read(FIXTURE))
end)
