-- What the window asks of the X server.
local Desktop = require("support.desktop")
local shell = require("support.shell")
local test = require("support.test")

test("the window does not ask to bypass the compositor", function()
  local desktop <close> = Desktop.open({})
  desktop:await_screen("title")
  local properties = shell.run({ "env", desktop.display, "xprop", "-id", desktop:window() }).out
  test.contains(properties, "WM_CLASS")
  assert(not properties:find("BYPASS_COMPOSITOR"), properties)
end)

-- A window that is shown, replaced and shown again loses the focus, which pauses a flight.
test("the window is shown once, though OpenGL replaces it", function()
  local log = shell.path("events")
  local watch = 'xev -root -event substructure -event property >"$0" & '
    .. 'until grep -q PropertyNotify "$0"; do xprop -root -f READY 8s -set READY 1; done; exec "$@"'
  local desktop <close> = Desktop.open({}, { "SDL_RENDER_DRIVER=opengl", "sh", "-c", watch, log })
  desktop:await_screen("title")
  shell.run({ "env", desktop.display, "xprop", "-root", "-f", "FINISHED", "8s", "-set", "FINISHED", 1 })
  desktop:await("the last event", function()
    return shell.read(log):find("FINISHED")
  end)
  test.equal(select(2, shell.read(log):gsub("\nMapNotify", "")), 1)
end)
