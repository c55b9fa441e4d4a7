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

-- xdotool reads a number as an X key code, which names a position in any layout.
local CTRL, SUPER, ALT_GR = 37, 133, 108
local AT = { w = 25, e = 26, u = 30, s = 39, f = 41, semicolon = 47, z = 52, c = 54, v = 55, comma = 59, period = 60 }
local LAYOUTS = {
  { "ru", keys = AT },
  { "gr", keys = AT },
  { "il", keys = AT },
  { "us", keys = AT, control = SUPER },
  { "fr", keys = { w = AT.z, u = AT.u, s = AT.s, c = AT.c, v = AT.v } },
  { "us", "dvorak", keys = { w = AT.comma, u = AT.f, s = AT.semicolon, c = 31, v = AT.period } },
}

local function set_layout(desktop, layout)
  test.equal(shell.run({ "env", desktop.display, "setxkbmap", layout[1], layout[2] or "" }).status, 0)
end

local function shortcut(desktop, layout, letter)
  desktop:xdotool("key", (layout.control or CTRL) .. "+" .. layout.keys[letter])
end

test("Ctrl shortcuts edit the console's line under any layout, and AltGr types", function()
  local desktop <close> = Desktop.open({ "play", game.mission("wait(600)") })
  desktop:await_screen("Test")
  desktop:go("console", "F4")
  local function type_in_us(text)
    set_layout(desktop, { "us" })
    desktop:xdotool("type", text)
    desktop:await_text(text)
  end
  for number, layout in ipairs(LAYOUTS) do
    type_in_us(("print(%d, 'kept') wrong"):format(number))
    set_layout(desktop, layout)
    shortcut(desktop, layout, "w")
    desktop:xdotool("key", "Return")
    desktop:await_terminal(number .. "\tkept")
  end
  type_in_us("print('at')")
  set_layout(desktop, { "de" })
  desktop:xdotool("key", "Left", "Left", ALT_GR .. "+24", "Return")
  desktop:await_terminal("at@")
end)

test("Ctrl+C in the road editor, and Ctrl+V in a line of text, work under a Russian layout", function()
  local road = shell.path("copied.json")
  local desktop <close> = Desktop.open({ "causeway", "edit", road })
  desktop:await_screen("editor")
  set_layout(desktop, LAYOUTS[1])
  shortcut(desktop, LAYOUTS[1], "c")
  desktop:go("settings", "Tab")
  desktop:go("name", "Return")
  shortcut(desktop, LAYOUTS[1], "u")
  shortcut(desktop, LAYOUTS[1], "v")
  desktop:go("settings", "Return")
  desktop:go("editor", "Escape")
  shortcut(desktop, LAYOUTS[1], "s")
  desktop:await("the pasted name in the file", function()
    return shell.run({ "grep", '"name": "{', road }).status == 0
  end)
end)
