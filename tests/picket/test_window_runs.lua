-- A run's save, tested by killing a real window.
local Desktop = require("support.desktop")
local decode = require("decode")
local run_mod = require("support.run_mod")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = shell.path("picket/run-mod-ladder-ladder.json")

local function open_front(desktop, screen)
  desktop:await_screen("title")
  desktop:go("mod", "Return")
  desktop:go(screen or "run", "Return")
end

local function restart(desktop, arguments, screen)
  desktop:kill()
  desktop:await("the window close", function()
    return not desktop:window()
  end)
  desktop:launch(arguments)
  open_front(desktop, screen)
end

local function start_run(desktop)
  open_front(desktop)
  desktop:go("hangar", "Return")
  desktop:go("contacts", "Return")
end

test("killed between sorties or in one, the run goes on with the same sortie, and the dead stay dead", function()
  local arguments = { "--mod", run_mod({ costly_seconds = 600 }) }
  local desktop <close> = Desktop.open(arguments)
  start_run(desktop)
  restart(desktop, arguments)
  desktop:go("contacts", "Return")
  desktop:xdotool("key", "Right", "Right", "Return")
  desktop:await_screen("launch")
  desktop:xdotool("key", "x")
  desktop:await_terminal("Ash is dead")
  restart(desktop, arguments)
  desktop:go("paused at 0:00", "Return")
  desktop:await_text("You fly on without Ash.")
  desktop:await_terminal("Flying\tCostly\twith\t1")
end)

test("killed as the player dies, the game starts again with the run over", function()
  local arguments = { "--mod", run_mod() }
  local desktop <close> = Desktop.open(arguments)
  start_run(desktop)
  desktop:go("launch", "Right", "Right", "Right", "Return")
  desktop:xdotool("key", "x")
  desktop:await("the death in the save", function()
    return decode.json(shell.read(SAVE)).campaign.run.has_died
  end)
  restart(desktop, arguments, "run result")
  local saved = decode.json(shell.read(SAVE))
  test.equal({ saved.campaign, #saved.best, saved.best[1].fate }, { nil, 1, "died" })
end)

test("play opens a run with its seed, and saves nothing", function()
  local desktop <close> = Desktop.open({ "play", "long-patrol", "--seed", 7, "--ship", "lancer", "--pilot", "idle",
    "--speed", 1000, "--destroy", "1:Player" })
  desktop:await_screen("contacts")
  desktop:page_to("run result")
  desktop:await_text("Lancer, seed 7")
  test.equal(shell.lines({ "find", shell.path("picket"), "-type", "f", "-not", "-path", "*/films/recent/*" }), {})
end)
