-- Shift, Ctrl and Alt as modifiers of shortcuts, and as keys that are held for an action.
local Bench = require("support.embedded_app")
local author = require("support.workbench")
local machine = require("machine")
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
  local bench = Bench.open({ mission = "wait(3000)", home = home_with(bindings) })
  author.fly(10)
  return bench
end

local function is_full_screen()
  return machine.ask('return require("native.host").full_screen()')
end

for name, case in pairs({
  ["burning with the left Shift"] = { "Left Shift" },
  ["firing with the right Shift"] = { "Right Shift", '"fire": ["right_shift"]' },
  ["holding Shift for the second layer"] = { "Right Shift", '"shift": ["right_shift"]' },
  ["fast-forwarding with Shift"] = { "Right Shift", '"fast_forward": ["right_shift"]' },
}) do
  test("F5 keeps the flight while " .. name .. ", and so does a second F5", function()
    local bench <close> = open(case[2])
    bench.keyboard:hold(case[1])
    test.contains(author.reload(bench), "paused at 0:1")
    test.contains(author.reload(bench), "paused at 0:1")
  end)
end

test("a Shift pressed while paused is no modifier once the ship has flown with it", function()
  for _, flies in ipairs({ "F6", "F7", "F8" }) do
    local bench <close> = open()
    bench.keyboard:tap("F6")
    bench.keyboard:hold("Left Shift")
    bench.keyboard:tap(flies)
    test.contains(author.reload(bench), "paused at 0:1")
  end
end)

test("a reload key on the second layer keeps the flight, though that layer's key is Shift", function()
  local bench <close> = open('"shift": ["right_shift"], "reload": ["shift+f9"]')
  bench.keyboard:tap("F6")
  bench.keyboard:hold("Right Shift")
  bench.keyboard:tap("F9")
  bench.run(30)
  test.contains(bench.screen(), "paused at 0:1")
end)

test("the right Shift restarts while burning, and the left Shift restarts a paused flight", function()
  local bench <close> = open()
  assert(bench.keyboard:hold("Left Shift").burner)
  author.restart(bench)
  test.equal(author.reload(bench), "paused at 0:00")
  bench.keyboard:release("Left Shift")
  bench.keyboard:tap("Return")
  author.fly(10)
  bench.keyboard:tap("F6")
  bench.keyboard:hold("Left Shift")
  bench.keyboard:tap("F5")
  test.equal(author.reload(bench), "paused at 0:00")
end)

test("Alt+Enter switches to full screen, unless Alt is held to fly or drive", function()
  local bindings = '"burner": ["left_alt"], "fire": ["enter"], "accelerate": ["left_alt"]'
  for _, launch in ipairs({ { mission = "wait(3000)" }, { causeway = { command = "play", operand = "1" } } }) do
    launch.home = home_with(bindings)
    local bench <close> = Bench.open(launch)
    bench.keyboard:hold("Left Alt")
    assert(bench.keyboard:tap("Return").fire)
    test.equal(is_full_screen(), false)
    bench.keyboard:hold("Right Alt")
    bench.keyboard:tap("Return")
    test.equal(is_full_screen(), true)
  end
end)

test("Ctrl that is still held to fire edits nothing in the console, and Cmd counts as Ctrl", function()
  local bench <close> = open('"fire": ["left_ctrl"]')
  bench.keyboard:hold("Left Ctrl")
  bench.keyboard:tap("F4")
  author.type("6 * 7 + 1")
  bench.keyboard:tap("U")
  bench.keyboard:release("Left Ctrl")
  bench.keyboard:hold("Left GUI")
  bench.keyboard:tap("W")
  bench.keyboard:release("Left GUI")
  author.type("2")
  bench.keyboard:tap("Return")
  test.equal(author.last_row(), "44")
end)

test("in the road editor Cmd+S saves, but S with a Ctrl that is held to erase does not", function()
  local road = shell.path("new-road.json")
  local bench <close> = Bench.open({ causeway = { command = "edit", operand = road },
    home = home_with('"erase": ["left_ctrl"]') })
  bench.keyboard:tap("Up", "Up", "Up")
  bench.keyboard:hold("Left Ctrl")
  bench.keyboard:tap("S")
  bench.keyboard:release("Left Ctrl")
  assert(not io.open(road))
  bench.keyboard:hold("Right GUI")
  bench.keyboard:tap("S")
  test.contains(shell.read(road), '"rows"')
end)

test("the screen saver is kept off only while flying or driving", function()
  for _, launch in ipairs({ { mission = "wait(3000)" }, { causeway = { command = "play", operand = "1" } } }) do
    local bench <close> = Bench.open(launch)
    test.equal(virtual.allows_screen_saver(), false)
    bench.keyboard:tap("Escape")
    test.equal(virtual.allows_screen_saver(), true)
    bench.keyboard:tap("Escape")
    test.equal(virtual.allows_screen_saver(), false)
  end
  local _ <close> = Bench.open()
  test.equal(virtual.allows_screen_saver(), true)
end)
