-- The film room: the list of films, the viewer's controls on each device, and taking the controls.
local App = require("support.embedded_app")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local WING = 'wing = { "Vane", "Ash" },'
local STORY = [[
  local drone = spawn("recovery_drone", { at = vec(300, 0, 4000), name = "Drone" })
  wait(4.5)
  spawn("lancer", { side = "friend", at = player:offset(-40, 20, 150) }):order("go", player:offset(9000, 0, 0))
  wait(5.5)
  drone:destroy()
  wait(10)
  checkpoint("Halfway")
  wait(10)
  pilot("Ash").ship:destroy()
  wait(10)]]

local function record(name, body, ...)
  local mission = shell.write(name .. ".lua", shell.read(game.mission(body, WING)))
  local path = shell.path(name .. ".film")
  game.sim(mission, "--pilot", "idle", "--film", path, ...)
  return path, mission
end

local FILM = record("story", STORY)

local function put(app, name, bytes)
  return shell.write(("%s/picket/films/%s"):format(app.home:match("[^/]*$"), name), bytes or shell.read(FILM))
end

local function put_recent(app, count)
  for i = 1, count do
    put(app, ("recent/%06d-202601%02d-120000.film"):format(i, i))
  end
end

local function files(app, folder)
  local path = app.home .. "/picket/" .. folder
  local names = shell.lines({ "find", path, "-maxdepth", 1, "-type", "f", "-printf", "%f\n" })
  table.sort(names)
  return names
end

-- The time at the left of the timeline.
local function clock(app)
  for _, label in ipairs(app.labels()) do
    if label.x < 20 and label.text:find("^%d+:%d%d$") then
      return label.text
    end
  end
end

local function screenshot(app)
  app.keyboard:tap("F12")
  local path = shell.lines({ "find", app.home, "-name", "screenshot-*.png" })[1]
  local bytes = shell.read(path)
  os.remove(path)
  return bytes
end

local function shot_at(seconds)
  game.run("film", FILM, "--shot", seconds .. ":" .. shell.path("shot.png"))
  return shell.read(shell.path("shot.png"))
end

local function open_paused(path)
  local app = App.open()
  app.drop(path or FILM)
  app.keyboard:tap("Space", "Left")
  return app
end

local function type_name(app, text)
  app.keyboard:tap("N")
  virtual.text(text)
  app.run(1)
  app.keyboard:tap("Return")
end

local function music()
  return runtime.eval('return require("native.host").music()')
end

test("an empty list explains itself, and a damaged film is listed and left alone", function()
  local app <close> = App.open()
  app.choose(app.keyboard, "Film room")
  test.contains(app.text(), "There are no films yet")
  app.check_layout()
  app.keyboard:tap("Escape")
  put(app, "Torn.film", shell.read(FILM):sub(1, 200))
  app.keyboard:tap("Return")
  test.contains(app.text(), "Torn Damaged")
  app.keyboard:tap("Return")
  test.contains(app.text(), "The film cannot be watched")
  test.equal({ app.screen(), files(app, "films") }, { "film room", { "Torn.film" } })
end)

test("the eleventh recent film pushes out the first, and a named copy of that one stays", function()
  local app <close> = App.open()
  put_recent(app, 10)
  app.choose(app.keyboard, "Film room")
  test.contains(app.text(), "Test Won 0:40 10 Jan")
  test.contains(app.text(), "Died: Ash.")
  app.check_layout()
  app.keyboard:tap("Up")
  type_name(app, "First")
  app.drop(game.mission("wait(0.1)"))
  app.run_to("debrief")
  local recent = files(app, "films/recent")
  test.equal({ #recent, recent[1]:sub(1, 6), recent[10]:sub(1, 6) }, { 10, "000002", "000011" })
  test.equal(files(app, "films"), { "First 20260101-120000.film" })
end)

test("any text becomes a safe name, and never replaces another film", function()
  local app <close> = App.open()
  put_recent(app, 1)
  for _, text in ipairs({ "../a\\b:c*?", "A B C", "con.", "..." }) do
    app.choose(app.keyboard, "Film room")
    type_name(app, text)
    app.keyboard:tap("Escape")
  end
  test.equal(files(app, "films"), { "A B C (2) 20260101-120000.film", "Film 20260101-120000.film",
    "a b c 20260101-120000.film", "con 20260101-120000.film" })
end)

test("a gamepad names, exports and deletes a film, and deleting asks first", function()
  local app <close> = App.open()
  local pad = app.gamepad()
  put_recent(app, 1)
  app.choose(pad, "Film room")
  pad:tap("X", "A")
  test.equal(files(app, "films"), { "Test 20260101-120000.film" })
  pad:tap("RB")
  test.contains(app.text(), "EXPORTED")
  pad:tap("B", "RB", "B")
  test.equal(files(app, ""), { "Test (2) 20260101-120000.film", "Test 20260101-120000.film" })
  test.equal(shell.read(app.home .. "/picket/Test 20260101-120000.film") == shell.read(FILM), true)
  pad:tap("LB", "A")
  test.equal(#files(app, "films"), 1)
  pad:tap("LB", "right", "A")
  test.equal({ #files(app, "films"), #files(app, "films/recent") }, { 0, 1 })
end)

test("a dropped film can be kept and renamed while it is watched", function()
  local app <close> = open_paused()
  app.keyboard:tap("P")
  app.choose(app.keyboard, "Name and keep")
  app.keyboard:tap("Return", "P")
  app.choose(app.keyboard, "Rename")
  virtual.text("Ash’s last")
  app.keyboard:tap("Return")
  local kept = files(app, "films")
  test.equal({ app.screen(), #kept, kept[1]:match("^%D*") }, { "film", 1, "Ash’s last " })
  assert(shell.read(FILM) ~= "", "the dropped file has gone")
end)

test("a dropped file that is not a film is refused, and the screen stays", function()
  local app <close> = App.open()
  app.drop(shell.write("fake.film", "hello"))
  test.contains(app.text(), "this is not a Picket film")
  test.equal(app.screen(), "title")
end)

test("the keys jump between marks, and change speed and direction", function()
  local app <close> = open_paused()
  app.keyboard:tap("]")
  test.contains(app.text(), "0:10  Drone is destroyed")
  app.keyboard:tap("]", "]")
  test.contains(app.text(), "0:30  Ash is killed")
  app.keyboard:tap("[")
  test.contains(app.text(), "0:20  Checkpoint: Halfway")
  app.check_layout()
  test.equal(clock(app), "0:18")
  app.keyboard:tap("Up", "Up", "Up", "Up", "Space")
  app.run(60)
  test.equal(clock(app), "0:26")
  app.keyboard:tap("R")
  app.run(115)
  test.equal(clock(app), "0:10")
  app.run(120)
  test.equal(clock(app), "0:00")
end)

test("a step is one tick, slow motion draws between ticks, and a screenshot has no controls", function()
  local app <close> = open_paused()
  app.keyboard:tap("C", "Right", "X", "X", "X", "X", "Z")
  local stepped = screenshot(app)
  assert(stepped == shot_at(5.05), "the screenshot is not the film's picture at that tick")
  app.keyboard:tap("Down", "Down", "Down", "Space")
  app.run(2)
  app.keyboard:tap("Space")
  local between = screenshot(app)
  assert(between ~= stepped and between ~= shot_at(5 + 4 / 60), "slow motion showed a whole tick")
end)

test("the controls go away while the film plays, and the mouse brings them back and scrubs", function()
  local app <close> = App.open()
  app.drop(FILM)
  app.keyboard:tap("C", "C")
  app.run(360)
  test.equal(app.text(), "")
  virtual.mouse_motion(1, 1, 160, 178)
  app.run(30)
  app.mouse.x, app.mouse.y = 160, 178
  app.mouse:hold(1)
  test.equal(clock(app), "0:22")
  virtual.mouse_motion(1, 1, 205, 174)
  app.run(90)
  test.equal(clock(app), "0:29")
  test.contains(app.text(), "0:30  Ash is killed")
  app.mouse:release(1)
  app:click("You")
  test.contains(app.text(), "Chase Vane")
end)

test("a gamepad flies the free camera with its sticks, which then do not seek", function()
  local app <close> = open_paused()
  local pad = app.gamepad()
  pad:tap("right", "X", "X", "X", "X", "X", "X")
  test.contains(app.text(), "Free")
  local before = screenshot(app)
  for _, axis in ipairs({ "left_x", "right_y" }) do
    pad:move(axis, 1)
    app.run(20)
    pad:move(axis, 0)
    local after = screenshot(app)
    assert(after ~= before, axis .. " did not move the camera")
    before = after
  end
  pad:tap("Y")
  app.run(20)
  test.equal(clock(app), "0:05")
  pad:tap("Back")
  test.equal(app.screen(), "keys")
end)

test("taking the controls touches no save, spares the film, and comes back to the same moment", function()
  local app <close> = App.open({ mods = { game.campaign({ { "wait(1)", WING } }) } })
  app:page_to("wardroom")
  put_recent(app, 10)
  local function saves()
    local kept = {}
    for _, line in ipairs(player_files.snapshot(app)) do
      kept[#kept + 1] = not line:find("/films/recent/") and line or nil
    end
    return kept
  end
  local before = saves()
  test.contains(table.concat(before), "campaign-1.json")
  app.check_layout()
  app:click("Films")
  app.keyboard:tap("Up", "Return", "Space", "]", "]", "]")
  for _ = 1, 2 do
    app.keyboard:tap("G")
    app.run(30)
    test.contains(app.text(), "You have the controls.")
    app.keyboard:tap("Return")
    app.run_to("debrief")
    test.contains(app.text(), "Ash Killed")
    app:page_to("film")
    test.equal(clock(app), "0:28")
  end
  app.keyboard:tap("Escape", "Escape")
  test.equal({ app.screen(), music(), saves() }, { "wardroom", "wardroom", before })
end)

test("when the mission has changed, taking the controls is refused and the film stays", function()
  local path, mission = record("edited", STORY)
  shell.write("edited.lua", (shell.read(mission):gsub("300, 0", "900, 0")))
  local app <close> = open_paused(path)
  app.keyboard:tap("Right", "G")
  app.run_to("film")
  app.run(1)
  test.contains(app.text(), "Cannot take the controls")
  test.equal(clock(app), "0:05")
end)

test("a debrief's film gives back the debrief, with its music and its F5", function()
  local app <close> = App.open({ mission = "wait(2)" })
  app.run_to("debrief")
  local text = app.text()
  app.keyboard:tap("F", "F5", "G")
  app.run(30)
  app.keyboard:tap("Return", "Escape")
  app.choose(app.keyboard, "Leave the flight")
  app.keyboard:tap("Space")
  app.run(5)
  assert(app.screen() == "film" and music() ~= "victory")
  app.keyboard:tap("Escape")
  test.equal({ app.screen(), music(), app.text():sub(1, 30) }, { "debrief", "victory", text:sub(1, 30) })
  app.keyboard:tap("F5")
  app.run_to("debrief")
end)

test("a film that names a ship starts on it, and a missing hull is mentioned", function()
  local mod = game.mod("odd", { ["hulls/odd.json"] = shell.read("hulls/raider.json") })
  local path = record("odd", 'spawn("odd", { at = vec(0, 0, 9000) }) wait(9)', "--mod", mod)
  local app <close> = App.open()
  runtime.eval(('require("picket.flows.film_room").watch(%q, { seconds = 4, ship = "Ash" }, print)'):format(path))
  app.run(1)
  test.contains(app.text(), "Chase Ash")
  test.contains(app.text(), "“odd” is not installed")
  test.equal(clock(app), "0:04")
end)

test.finish()
