-- Instant action, in the real window.
local Desktop = require("support.desktop")
local decode = require("decode")
local shell = require("support.shell")
local test = require("support.test")

test("two keys start instant action, its score is saved, and Enter on the result starts another", function()
  local desktop <close> = Desktop.open({ "--pilot", "idle", "--speed", 30, "--seed", 1 })
  desktop:await_screen("title")
  desktop:go("result", "Down", "Return")
  desktop:await_text("You keep half")
  test.between(decode.json(shell.read(shell.path("picket/options.json"))).best_score, 1, math.huge)
  desktop:await("a second flight's film", function()
    desktop:xdotool("key", "Return")
    return shell.lines({ "ls", shell.path("picket/films/recent") })[2]
  end)
end)

test.finish()
