-- The mods folder: listing, switching on, installing by a drop, removing, and the game's samples.
local App = require("support.embedded_app")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local STRONG_LANCER = shell.read("hulls/lancer.json"):gsub('"hp": %d+', '"hp": 999')

local function mission(title)
  return ('return { title = %q, location = "kestrel_gate", run = function() wait(600) end }'):format(title)
end

local function night_zip(name, title)
  return shell.write(name, zip({ { "mod.json", '{"id": "night", "title": "Night Mail"}' },
    { "missions/a.lua", mission(title) } }))
end

local function open(home, options)
  options = options or {}
  options.home = shell.path(home)
  return App.open(options)
end

local function installed(home)
  return shell.lines({ "env", "LC_ALL=C", "ls", shell.path(home .. "/picket/mods") })
end

local function lancer_hp()
  return runtime.eval('return require("native.data").read("hulls/lancer.json").hp')
end

local function shows(screen, ...)
  test.equal(App.screen(), screen)
  for _, text in ipairs({ ... }) do
    test.contains(App.text(), text)
  end
  runtime.eval('require("lib.notices").clear()')
  App.run(1)
  App.check_layout()
end

test("each folder and zip in mods/ is listed with the samples, and a broken one hides nothing", function()
  night_zip("listed/picket/mods/night.zip", "First Night")
  shell.write("listed/picket/mods/Day/missions/a.lua", mission("First Day"))
  shell.write("listed/picket/mods/cut.zip", "PK")
  shell.write("listed/picket/mods/notes.txt", "")
  shell.write("samples/demo/mod.json", '{"title": "The Demo", "about": "Three missions of the old kind."}')
  shell.write("samples/demo/missions/a.lua", mission("Demo One"))
  local app <close> = open("listed")
  runtime.eval(('require("picket.mod_library").samples_folder = %q'):format(shell.path("samples")))
  local pad = App.gamepad()
  shows("title", "Campaign", "Mods")
  App.choose(pad, "Mods")
  shows("mods", "cut.zip Day Night Mail The Demo Open the mods folder")
  App.go_to(pad, "The Demo")
  shows("mods", "Comes with Picket")
  pad:tap("A")
  shows("mod", "Demo One")
  assert(not App.find("Remove"))
  pad:tap("B", "up", "up", "up")
  shows("mods", "cut.zip: this zip is empty")
  pad:tap("A", "right", "A")
  test.equal(installed("listed"), { "Day", "night.zip", "notes.txt" })
  App.choose(pad, "Night Mail")
  app:page_to("First Night")
end)

test("a mod that replaces Picket's files is off until switched on, and sim ignores it even then", function()
  shell.write("switched/picket/mods/tough/hulls/lancer.json", STRONG_LANCER)
  local usual
  do
    local app <close> = open("switched")
    usual = lancer_hp()
    assert(usual ~= 999)
    App.choose(app.keyboard, "Mods", "tough (off)")
    shows("mod", "This mod is off")
    app.keyboard:tap("Escape", "Escape")
    test.equal({ App.screen(), lancer_hp() }, { "title", usual })
    App.choose(app.keyboard, "Mods", "tough (off)", "Switch on")
    shows("mod", "This mod is on")
  end
  local path = game.mission('print(spawn("lancer"):hp())')
  local flown = shell.run({ "env", "XDG_DATA_HOME=" .. shell.path("switched"), game.program, "sim", path })
  assert(flown.out:find("print +" .. usual), flown.out)
  do
    local _ <close> = open("switched", { mission = "wait(600)" })
    test.equal(lancer_hp(), 999)
  end
  local app <close> = open("switched")
  test.equal(lancer_hp(), 999)
  App.choose(app.keyboard, "Mods", "tough (on)", "Switch off")
  app.keyboard:tap("Escape")
  test.equal(lancer_hp(), usual)
end)

test("a dropped zip is installed if the player agrees, replaced by its next version, and removed", function()
  do
    local app <close> = open("dropped")
    App.drop(night_zip("night-1.0.zip", "Old"))
    shows("install", "Install Night Mail?")
    app:click("Not now")
    test.equal(shell.run({ "ls", shell.path("dropped/picket/mods") }).out, "")
    App.choose(app.keyboard, "Install")
    app.keyboard:tap("Right", "Return")
    shows("mod", "is installed", "Old")
  end
  os.remove(shell.path("night-1.0.zip"))
  local app <close> = open("dropped")
  App.choose(app.keyboard, "Mods", "Night Mail")
  shows("mod", "Old")
  App.drop(night_zip("night-2.0.zip", "New"))
  app:click("Replace")
  shows("mod", "New")
  test.equal(installed("dropped"), { "night-1.0.zip" })
  App.choose(app.keyboard, "Remove")
  shows("question", "saves are kept")
  app.keyboard:tap("Right", "Return")
  test.equal({ App.screen(), installed("dropped"), App.find("Night Mail") }, { "mods", {} })
end)

test("a dropped folder is packed into a zip that other tools read, beside another mod of that name", function()
  night_zip("packed/picket/mods/Côte.zip", "Night")
  shell.write("Côte/missions/été.lua", mission("Summer"))
  shell.write("Côte/missions/lib/empty.lua", "")
  shell.write("Côte/secret.txt", "")
  local app <close> = open("packed", { browser = true })
  App.drop(shell.path("Côte"))
  app.keyboard:tap("Right", "Return")
  shows("mod", "Summer")
  app.keyboard:tap("Escape")
  shows("mods", "Add a mod")
  local copy = shell.path("packed/picket/mods/Côte (2).zip")
  local names = shell.lines({ "env", "LC_ALL=C.UTF-8", "cmake", "-E", "tar", "tf", copy })
  table.sort(names)
  test.equal(names, { "missions/lib/empty.lua", "missions/été.lua" })
  test.equal(game.sim("été", "--mod", copy, "--seconds", 1).outcome, "timeout")
end)

test("a mod that cannot be installed says why, and can still be flown", function()
  shell.write("blocked/picket/mods", "a file in the way")
  local app <close> = open("blocked")
  App.drop(night_zip("night.zip", "Night"))
  app.keyboard:tap("Right", "Return")
  test.contains(App.text(), "The mod was not installed")
  app.keyboard:tap("Escape")
  app:page_to("Night")
end)

test("the question about installing shows a mod's first error, wherever in the mod it is", function()
  local late_typo = mission("Second"):gsub("wait%(600%)", 'wait(60) spawn("radier")')
  for number, case in ipairs({
    { "b.lua:1: unknown hull 'radier'", { "missions/b.lua", late_typo } },
    { "b.lua:2:", { "missions/b.lua", "return {\n= }" } },
    { "campaign.json:1:", { "missions/campaign.json", '{"missions": 1}' } },
    { "'gone'", { "missions/campaign.json", '{"missions": ["a", "gone"]}' } },
  }) do
    local home = "faulty" .. number
    local app <close> = open(home)
    app.drop(shell.write("faulty.zip", zip({ { "missions/a.lua", mission("First") }, case[2] })))
    shows("install", "This mod has an error", case[1])
    app.keyboard:tap("Escape")
    app.choose(app.keyboard, "Install")
    shows("install", case[1])
    app:click("Install anyway")
    test.equal(installed(home), { "faulty.zip" })
  end
end)

test("a mod's own hulls, pilots and libraries are no error at installing", function()
  local app <close> = open("sound")
  shell.run({ "cp", "-R", "missions/samples/classics", shell.path("coast") })
  app.drop(shell.path("coast"))
  shows("install", "Install Coast Guard?")
  assert(not app.text():find("error"), app.text())
end)
