-- Dropping a mod, a mission or a road on the window of either game.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
local driver = require("support.causeway_driver")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local ROAD = shell.write("Côte.JSON", '\xef\xbb\xbf{"version": 1, "name": "Côte",\r\n "rows": ["=======", "======="]}')

local function mod_zip(name, title, extra)
  local mission = shell.read(game.mission("wait(600)")):gsub("Test", title)
  return shell.write(name, zip({ { "mod.json", '{"id": "night"}' }, { "missions/a.lua", mission }, extra }))
end

local function mod_count()
  return runtime.eval('return require("native.mods").count()')
end

local function game_name()
  return runtime.eval('return require("lib.screen_manager").game.name')
end

for name, options in pairs({ Picket = {}, Causeway = { causeway = { language = "ja" } } }) do
  test("a mod that is dropped on " .. name .. " opens its page, and can be flown", function()
    local app <close> = App.open(options)
    app.drop(mod_zip("night.zip", "First Night"))
    test.equal(app.screen(), "install")
    app.keyboard:tap("Escape")
    test.equal({ app.screen(), game_name() }, { "mod", "Picket" })
    app:page_to("First Night")
    app.drop(game.campaign({ { "wait(1)" } }))
    app.keyboard:tap("Right", "Return", "Escape")
    test.equal({ app.screen(), mod_count() }, { "mod", 2 })
    test.contains(app.text(), "Mission 1")
    app.keyboard:tap("Escape")
    test.equal({ app.screen(), game_name() }, { "title", name })
  end)

  test("a mission that is dropped on " .. name .. " is flown, and reloads in place when dropped again", function()
    local app <close> = App.open(options)
    local path = game.mission('wait(20) radio("Control", "One") wait(600)')
    app.drop(path)
    test.equal(app.screen(), "Test")
    workbench.fly(30)
    workbench.edit("mission.lua", "One", "Two")
    app.drop(path)
    while app.screen() == "reloading" do
      app.run()
    end
    test.contains(app.text(), "You keep your place. First change at 0:20. Control: Two")
    app.keyboard:tap("Return", "Escape")
    app.choose(app.keyboard, "Leave the flight")
    test.equal({ app.screen(), game_name() }, { "title", name })
  end)

  test("a road that is dropped on " .. name .. " is driven, and can be kept once", function()
    local app <close> = App.open(options)
    app.drop(ROAD)
    test.equal({ app.screen(), game_name() }, { "road", "Causeway" })
    driver.finish(app.keyboard, ROAD)
    app.keyboard:tap("Escape")
    test.equal({ app.screen(), player_files.snapshot(app) }, { "keep road", {} })
    app.check_layout()
    app.keyboard:tap("Return")
    test.equal({ app.screen(), player_files.stored(app, "road-c-te").name }, { "roads", "Côte" })
    app.drop(ROAD)
    app.keyboard:tap("Escape", "Up", "Return")
    test.equal({ app.screen(), game_name(), #player_files.snapshot(app) }, { "title", name, 1 })
  end)
end

test("a new version of a mod replaces the old, and a broken one changes nothing", function()
  local app <close> = App.open({ mods = { mod_zip("night.zip", "Old"), game.campaign({ { "wait(1)" } }) } })
  app.drop(mod_zip("night-2.zip", "New"))
  app.keyboard:tap("Escape")
  test.equal({ app.find("New") ~= nil, mod_count() }, { true, 2 })
  app.drop(mod_zip("night-2.zip", "Newer"))
  test.equal({ app.find("Newer") ~= nil, mod_count() }, { true, 2 })
  for path, cause in pairs({
    [shell.write("cut.zip", shell.read(shell.path("night.zip")):sub(1, 90))] = "cut.zip: ",
    [shell.write("plain/notes.txt", ""):match("(.*)/")] = "a mod needs a folder called missions",
    [shell.write("id.zip", zip({ { "mod.json", "{" }, { "missions/a.lua", "" } }))] = "the file ends too soon",
    ["."] = "the game's own data",
  }) do
    app.drop(path)
    test.contains(app.text(), cause)
    test.equal({ app.screen(), mod_count() }, { "mod", 2 })
  end
  app.drop(mod_zip("night-3.zip", "Noisy", { "assets/music/title.tune", "???" }))
  test.equal(app.screen(), "error")
  test.contains(app.text(), "title.tune")
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Mods", "night-2")
  test.equal({ app.find("Newer") ~= nil, mod_count() }, { true, 2 })
end)

test("a dropped mod that breaks the title is unloaded on leaving the error", function()
  local app <close> = App.open()
  app.drop(mod_zip("bad-hull.zip", "Night", { "hulls/picket.json", "{" }))
  app.keyboard:tap("Escape")
  test.equal(app.screen(), "error")
  app.keyboard:tap("Escape")
  test.equal({ app.screen(), mod_count(), runtime.has_quit() }, { "title", 0, false })
end)

test("a broken mission shows its error, and flies when it is dropped again mended", function()
  local app <close> = App.open()
  app.drop(game.mission("wait(600"))
  test.equal(app.screen(), "error")
  app.drop(game.mission("wait(600)"))
  test.equal(app.screen(), "Test")
end)

test("anything else gets a message, and leaves the screen as it was", function()
  local app <close> = App.open()
  app.choose(app.keyboard, "Options")
  for paths, message in pairs({
    [{ shell.write("100%s {key:fire}.png", "") }] = ".png cannot be opened. Drop a mod's zip or folder",
    [{ ROAD, ROAD }] = "Drop one file at a time.",
    [{ shell.write("short.json", '{"version": 1, "rows": ["=="]}') }] = "short.json:1",
    [{ shell.path("gone.json") }] = "no such file",
  }) do
    app.drop(table.unpack(paths))
    test.contains(app.text(), message)
    test.equal(app.screen(), "options")
  end
end)

test("nothing replaces a campaign flight", function()
  local app <close> = App.open({ mods = { game.campaign({ { "wait(600)" } }) } })
  app:page_to("Mission 1")
  for _, path in ipairs({ ROAD, mod_zip("night.zip", "Night"), game.mission("wait(1)") }) do
    app.drop(path)
    test.equal({ app.screen(), mod_count() }, { "Mission 1", 1 })
    test.contains(app.text(), "Finish or leave this flight first.")
  end
end)

test("a drop asks before it ends a practice flight, and only the last file counts", function()
  local app <close> = App.open({ mission = "wait(600)" })
  app.drop(mod_zip("night.zip", "Night"))
  test.contains(app.text(), "Open night.zip? That ends this flight.")
  app.check_layout()
  app.drop(ROAD)
  app.keyboard:tap("Return")
  test.equal({ app.screen(), mod_count() }, { "Test", 0 })
  app.drop(ROAD)
  app.keyboard:tap("Right", "Return")
  test.equal({ app.screen(), game_name() }, { "road", "Causeway" })
end)

test("a drop does not ask once the flight is over", function()
  local app <close> = App.open({ mission = "win()" })
  app.drop(ROAD)
  test.equal(app.screen(), "road")
end)

test("an author's autopilot does not follow a dropped mission into the campaign", function()
  local app <close> = App.open({ mission = "wait(600)" })
  runtime.eval([[local sortie = require("native.sortie") local open = sortie.open
    function sortie.open(mission, seed, situation, pilot)
      sortie.last_pilot = pilot or "player"
      return open(mission, seed, situation, pilot)
    end]])
  app.keyboard:tap("F3")
  app.drop(game.campaign({ { "wait(600)" } }))
  app.keyboard:tap("Right", "Return")
  app:page_to("Mission 1")
  test.equal(runtime.eval('return require("native.sortie").last_pilot'), "player")
end)

test("the editor asks about unsaved edits first", function()
  local app <close> = App.open({ causeway = { command = "edit" } })
  app.keyboard:tap("X")
  app.drop(ROAD)
  test.equal(app.screen(), "unsaved")
  app.keyboard:tap("Return")
  test.contains(app.text(), " *")
  app.drop(ROAD)
  app.keyboard:tap("Down", "Return")
  test.equal({ app.screen(), #player_files.snapshot(app), app.close_window() }, { "road", 1, true })
end)
