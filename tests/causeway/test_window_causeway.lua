-- Causeway in the real window, with real keys.
local Desktop = require("support.desktop")
local shell = require("support.shell")
local test = require("support.test")

-- Straight on there are mines. Held to the left, the craft runs along the wall and past them.
local ROAD = [[{"version": 1, "name": "Fork",
  "rows":    [".=====.", ".=====.", ".=====.", ".=====.", ".==***.", ".==***.", ".=====."],
  "heights": [".2.....", ".2.....", ".2.....", ".2.....", ".2.....", ".2.....", ".2....."]}]]

test("a crash, a restart and a finish", function()
  local desktop <close> = Desktop.open({ "causeway", "play", shell.write("fork.json", ROAD) })
  desktop:await_screen("road")
  desktop:await_text("Fork")
  desktop:xdotool("keydown", "Up")
  desktop:await_text("Hit a mine")
  desktop:xdotool("keyup", "Up", "key", "r", "key", "r")
  desktop:await_text("Fork")
  desktop:xdotool("keydown", "Left", "keydown", "Up")
  desktop:await_screen("results")
  desktop:xdotool("keyup", "Left", "keyup", "Up")
  desktop:await_text("Finished!")
  desktop:go("road", "r")
  desktop:go("pause", "Escape")
  desktop:xdotool("key", "Up", "Return")
  test.equal(desktop:exit_status(), 0)
end)

test("the title leads to the map and the first road", function()
  local desktop <close> = Desktop.open({ "causeway" })
  desktop:await_screen("title")
  desktop:go("map", "Return")
  desktop:await_text("Introduction")
  desktop:go("road", "Return")
  desktop:await_text("Zarah 1")
end)
