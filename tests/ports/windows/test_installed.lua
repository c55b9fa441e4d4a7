-- Installs the game, plays it in its window and uninstalls it. Each case goes on from the one before.
local decode = require("decode")
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local wine = require("ports.support.wine")

local INSTALLER = os.getenv("PICKET_PACKAGE"):gsub("%.zip$", "-setup.exe")
local ROAMING = shell.lines({ "find", wine.DRIVE_C .. "/users", "-name", "Roaming" })[1]
local START_MENU = ROAMING .. "/Microsoft/Windows/Start Menu/Programs"
local SAVE = ROAMING .. "/picket/mod-campaign-campaign-1.json"
local INSTALLED = wine.DRIVE_C .. "/Jeux/Größe" -- Wine cannot make a shortcut to a path outside its code page
local REGISTRY_KEY = [[HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Picket]]
local MOD = wine.path(game.campaign({
  { 'print("Flying") wait_until(function() return now() > 1 end) wing[1]:destroy(0) wait(600)',
    'wing = { "Vane", "Ash", "Koto" },' },
}))

-- Xvfb's OpenGL, which Wine's Direct3D needs, is slow.
local IN_WINE = { "SDL_VIDEODRIVER=windows", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", "wine" }

local function files_in(folder)
  return shell.lines({ "sh", "-c", 'cd "$0" && find . -type f | sort', folder })
end

local function count_dead()
  local count = 0
  for _, pilot in ipairs(decode.json(shell.read(SAVE)).pilots) do
    count = count + (pilot.death and 1 or 0)
  end
  return count
end

test("the installer installs what the zip holds, and Start menu entries for both games", function()
  shell.output({ "wine", INSTALLER, "/S", "/D=C:\\Jeux\\Größe" })
  test.equal(shell.run({ "diff", "--recursive", wine.UNPACKED, INSTALLED }).out,
    ("Only in %s: uninstall.exe\n"):format(INSTALLED))
  test.equal(files_in(START_MENU), { "./Causeway.lnk", "./Picket.lnk" })
  test.contains(shell.output({ "wine", "reg", "query", REGISTRY_KEY }), "UninstallString")
end)

-- Wine's own processes keep the display that they started with, so far none.
shell.run({ "wineserver", "--kill" })
shell.run({ "wineserver", "--wait" })
game.program = INSTALLED .. "/picket.exe"
local desktop <close> = Desktop.open({ "--mod", MOD }, IN_WINE)

local function await_no_window()
  desktop:await("the window close", function()
    return not desktop:window()
  end)
end

local function launch(program, ...)
  desktop:kill()
  await_no_window()
  game.program = program
  desktop:launch({ ... }, IN_WINE)
end

-- With no window manager, a window has the keyboard only once it is given it.
local function await_title()
  desktop:await_screen("title")
  desktop:xdotool("windowfocus", "--sync", desktop:window())
end

local function fly_until_saved(dead)
  desktop:page_to("Mission 1")
  desktop:await("the save", function()
    return count_dead() == dead
  end)
end

test("a campaign is saved, and saved again over the first save", function()
  await_title()
  desktop:await_text("Campaign")
  fly_until_saved(1)
  launch(game.program, "--mod", MOD)
  await_title()
  fly_until_saved(2)
  test.equal(desktop.terminal():find("NOT SAVED"), nil)
end)

test("a kill in the middle of a save leaves the old save, and the game goes on from it", function()
  launch(game.program, "--mod", MOD)
  await_title()
  desktop:page_to("briefing")
  local before = shell.read(SAVE)
  -- The system ends a process at once when it writes past this size.
  shell.output({ "prlimit", "--pid", desktop.game.id, "--fsize=100", "--core=0" })
  desktop:await("the kill", function()
    desktop:xdotool("key", "Return")
    return not desktop:window()
  end)
  test.equal(#shell.lines({ "find", ROAMING, "-name", "*campaign-1.json.*.part", "-size", "100c" }), 1)
  test.equal(shell.read(SAVE), before)
  launch(game.program, "--mod", MOD)
  await_title()
  fly_until_saved(3)
end)

test("picket play flies a mission, and the uninstaller leaves a running game alone", function()
  launch(game.program, "play", "m1", "--mod", MOD)
  desktop:await_terminal("Flying")
  local before = files_in(INSTALLED)
  local result = shell.run({ "env", desktop.display, "wine", INSTALLED .. "/uninstall.exe", "/S",
    "_?=C:\\Jeux\\Größe" })
  assert(result.status ~= 0)
  test.equal(files_in(INSTALLED), before)
end)

test("the Start menu's Causeway drives a road", function()
  launch("start", "/wait", "C:" .. START_MENU:sub(#wine.DRIVE_C + 1):gsub("/", "\\") .. "\\Causeway.lnk")
  await_title()
  desktop:go("map", "Return")
  desktop:go("road", "Return")
  desktop:await_text("Zarah 1")
  desktop:xdotool("keydown", "Up")
  desktop:await("the road's title go", function()
    return not desktop:find("Zarah 1")
  end)
  desktop:xdotool("keyup", "Up", "key", "alt+F4")
  test.equal(desktop:exit_status(), 0)
end)

test("a double click shows a start-up error in a message box", function()
  shell.output({ "cp", INSTALLED .. "/picket.exe", shell.path("alone.exe") })
  launch("start", "/wait", wine.path(shell.path("alone.exe")))
  local box = desktop:await("the message box", function()
    return desktop:xdotool("search", "--onlyvisible", "--name", "^Picket$"):match("%d+")
  end)
  desktop:xdotool("windowfocus", "--sync", box, "key", "Return")
  test.equal({ desktop:exit_status(), desktop.terminal() }, { 1, "" })
end)

test("the uninstaller removes what was installed, and leaves the saves and the player's other files", function()
  shell.output({ "cp", shell.path("campaign/missions/m1.lua"), INSTALLED .. "/data/missions/mine.lua" })
  local save = shell.read(SAVE)
  launch(INSTALLED .. "/uninstall.exe", "/S")
  desktop:await("the uninstaller end", function()
    return shell.run({ "env", desktop.display, "wine", "reg", "query", REGISTRY_KEY }).status ~= 0
  end)
  test.equal(files_in(INSTALLED), { "./data/missions/mine.lua" })
  test.equal(files_in(START_MENU), {})
  test.equal(shell.read(SAVE), save)
end)
