-- Keys are bound by position, and named for the layout that the X server has.
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

test("labels follow the layout as it changes, and the key at W opens the throttle under any", function()
  shell.write("home/picket/controls.json",
    '{"version": 1, "devices": [{"kind": "keyboard", "bindings": {"drive": ["semicolon"]}}]}')
  local mission = game.mission([[
    await(objective.custom("Keys {key:faster} {key:power_guns} {key:drive} {key:wing_break} end", function()
      return distance(player, vec(0, 0, 0)) > 1
    end))
    print("moving")
    wait(600)]])
  local desktop <close> = Desktop.open({ "play", mission }, { "XDG_DATA_HOME=" .. shell.path("home") })
  desktop:await_text("Keys W Z ; 2 end")
  for _, layout in ipairs({ { "de", "W Y Ö" }, { "ru", "W Z ;" }, { "fr", "Z W M" } }) do
    test.equal(shell.run({ "env", desktop.display, "setxkbmap", layout[1] }).status, 0)
    desktop:await_text("Keys " .. layout[2] .. " 2 end")
  end
  desktop:xdotool("keydown", "z")
  desktop:await_terminal("moving")
end)
