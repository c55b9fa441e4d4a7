-- Shift, Ctrl and Alt as modifiers of shortcuts, and as keys that are held for an action.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local homes = 0

local function home_with(bindings)
  homes = homes + 1
  shell.write(("bound%d/picket/controls.json"):format(homes),
    ('{"version": 1, "devices": [{"kind": "keyboard", "bindings": {%s}}]}'):format(bindings or ""))
  return shell.path("bound" .. homes)
end

local function open(bindings)
  local app = App.open({ mission = "wait(3000)", home = home_with(bindings) })
  workbench.fly(10)
  return app
end

local function is_full_screen()
  return runtime.eval('return require("native.host").full_screen()')
end

for name, case in pairs({
  ["burning with the left Shift"] = { "Left Shift" },
  ["firing with the right Shift"] = { "Right Shift", '"fire": ["right_shift"]' },
  ["holding Shift for the second layer"] = { "Right Shift", '"shift": ["right_shift"]' },
  ["fast-forwarding with Shift"] = { "Right Shift", '"fast_forward": ["right_shift"]' },
}) do
  test("F5 keeps the flight while " .. name .. ", and so does a second F5", function()
    local app <close> = open(case[2])
    app.keyboard:hold(case[1])
    test.contains(workbench.reload(app), "paused at 0:1")
    test.contains(workbench.reload(app), "paused at 0:1")
  end)
end

test("a Shift pressed while paused is no modifier once the ship has flown with it", function()
  for _, flies in ipairs({ "F6", "F7", "F8" }) do
    local app <close> = open()
    app.keyboard:tap("F6")
    app.keyboard:hold("Left Shift")
    app.keyboard:tap(flies)
    test.contains(workbench.reload(app), "paused at 0:1")
  end
end)

test("a reload key on the second layer keeps the flight, though that layer's key is Shift", function()
  local app <close> = open('"shift": ["right_shift"], "reload": ["shift+f9"]')
  app.keyboard:tap("F6")
  app.keyboard:hold("Right Shift")
  app.keyboard:tap("F9")
  app.run(30)
  test.contains(app.screen(), "paused at 0:1")
end)

test("the right Shift restarts while burning, and the left Shift restarts a paused flight", function()
  local app <close> = open()
  assert(app.keyboard:hold("Left Shift").burner)
  workbench.restart(app)
  test.equal(workbench.reload(app), "paused at 0:00")
  app.keyboard:release("Left Shift")
  app.keyboard:tap("Return")
  workbench.fly(10)
  app.keyboard:tap("F6")
  app.keyboard:hold("Left Shift")
  app.keyboard:tap("F5")
  test.equal(workbench.reload(app), "paused at 0:00")
end)

test("Alt+Enter switches to full screen, unless Alt is held to fly or drive", function()
  local bindings = '"burner": ["left_alt"], "fire": ["enter"], "accelerate": ["left_alt"]'
  for _, launch in ipairs({ { mission = "wait(3000)" }, { causeway = { command = "play", operand = "1" } } }) do
    launch.home = home_with(bindings)
    local app <close> = App.open(launch)
    app.keyboard:hold("Left Alt")
    assert(app.keyboard:tap("Return").fire)
    test.equal(is_full_screen(), false)
    app.keyboard:hold("Right Alt")
    app.keyboard:tap("Return")
    test.equal(is_full_screen(), true)
  end
end)

test("Ctrl that is still held to fire edits nothing in the console, and Cmd counts as Ctrl", function()
  local app <close> = open('"fire": ["left_ctrl"]')
  app.keyboard:hold("Left Ctrl")
  app.keyboard:tap("F4")
  workbench.type("6 * 7 + 1")
  app.keyboard:tap("U")
  app.keyboard:release("Left Ctrl")
  app.keyboard:hold("Left GUI")
  app.keyboard:tap("W")
  app.keyboard:release("Left GUI")
  workbench.type("2")
  app.keyboard:tap("Return")
  test.equal(workbench.last_row(), "44")
end)

test("in the road editor Cmd+S saves, but S with a Ctrl that is held to erase does not", function()
  local road = shell.path("new-road.json")
  local app <close> = App.open({ causeway = { command = "edit", operand = road },
    home = home_with('"erase": ["left_ctrl"]') })
  app.keyboard:tap("Up", "Up", "Up")
  app.keyboard:hold("Left Ctrl")
  app.keyboard:tap("S")
  app.keyboard:release("Left Ctrl")
  assert(not io.open(road))
  app.keyboard:hold("Right GUI")
  app.keyboard:tap("S")
  test.contains(shell.read(road), '"rows"')
end)

test("the screen saver is kept off only while flying or driving", function()
  for _, launch in ipairs({ { mission = "wait(3000)" }, { causeway = { command = "play", operand = "1" } } }) do
    local app <close> = App.open(launch)
    test.equal(virtual.allows_screen_saver(), false)
    app.keyboard:tap("Escape")
    test.equal(virtual.allows_screen_saver(), true)
    app.keyboard:tap("Escape")
    test.equal(virtual.allows_screen_saver(), false)
  end
  local _ <close> = App.open()
  test.equal(virtual.allows_screen_saver(), true)
end)
