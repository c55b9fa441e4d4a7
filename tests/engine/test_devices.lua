-- Gamepads, sticks, throttles and the mouse with their default bindings.
local App = require("support.embedded_app")
local runtime = require("runtime")
local test = require("support.test")
local virtual = require("virtual_devices")

local IDLE = "wait(3000)"
local STICK = { name = "Test Stick", axes = { 0, 0, 0, 1 } }
local THROTTLE = { name = "Test Throttle", axes = { 1, 0 } }

local function assert_near(actual, expected)
  test.between(actual, expected - 0.02, expected + 0.02)
end

local function assert_at_rest(controls)
  test.equal({ controls.pitch, controls.yaw, controls.roll, controls.throttle }, { 0, 0, 0, 0 })
  test.equal({ controls.fire, controls.burner, controls.drive, controls.missiles }, { false, false, false, false })
  test.equal(controls.command, nil)
end

test("a gamepad flies the real ship", function()
  local app <close> = App.open({ mission = [[
    wait_until(function() return player:facing().y > 0.3 and distance(player, vec(0, 0, 0)) > 5 end)
    win()]] })
  local pad = app.gamepad()
  assert_at_rest(app.run(60))
  assert(not app.find("MISSION COMPLETE"))
  pad:move("left_y", 1)
  pad:move("right_y", -1)
  app.run(120)
  assert(app.find("MISSION COMPLETE"))
end)

test("a gamepad reaches every action of flight", function()
  local app <close> = App.open({ mission = IDLE })
  local pad = app.gamepad()
  for _, push in ipairs({ { "left_y", "pitch" }, { "left_x", "yaw" }, { "right_x", "roll" } }) do
    local axis, control = table.unpack(push)
    test.equal({ pad:move(axis, 1)[control], pad:move(axis, -1)[control], pad:move(axis, 0.1)[control] }, { 1, -1, 0 })
    test.between(pad:move(axis, 0.6)[control], 0.3, 0.6)
    pad:move(axis, 0)
  end
  pad:move("right_y", -1)
  assert_near(app.run(80).throttle, 1)
  pad:move("right_y", 1)
  assert_near(app.run(80).throttle, 0)
  pad:move("right_y", 0)
  assert(pad:tap("RT").fire and pad:tap("LT").burner and pad:tap("Y").drive and pad:tap("B").missiles)
  assert_near(pad:tap("X").throttle, 0.5)
  assert_near(pad:tap("RS").glance, 180)
  for key, command in pairs({ A = "target_nearest", RB = "target_next", up = "target_ahead", left = "target_attacker",
    right = "target_part", down = "next_objective" }) do
    test.equal(pad:tap(key).command, command)
  end

  pad:hold("LB")
  for key, command in pairs({ X = "wing_form_up", B = "wing_break", A = "wing_attack", Y = "wing_cover",
    down = "wing_home", left = "power_guns", up = "power_shields", right = "power_engines" }) do
    local controls = pad:tap(key)
    test.equal({ controls.command, controls.drive, controls.missiles }, { command, false, true })
  end
  assert(pad:tap("RT").fire, "a key with no second action keeps its first")
  assert_near(pad:move("right_x", -1).glance, -90)
  assert_near(pad:move("right_x", 1).glance, 90)
  test.equal(pad:release("LB").roll, 0)
  test.equal(app.screen(), "Test")
end)

test("a keyboard, a gamepad and a stick each choose a wingman, and leave the throttle and burner alone", function()
  local app <close> = App.open({ mission = IDLE })
  local pad, stick = app.gamepad(), app.joystick(STICK)
  test.equal(app.keyboard:tap("6").command, "wing_select")
  local throttle = pad:hold("LB").throttle
  test.equal(pad:move("right_y", -1).command, "wing_select")
  test.equal(app.run(30).throttle, throttle)
  pad:move("right_y", 0)
  pad:release("LB")
  stick:hold(7)
  local controls = stick:tap(4)
  test.equal({ controls.command, controls.burner }, { "wing_select", false })
end)

test("Start and Esc pause, B and the right button only go back, and leaving a menu does nothing in flight", function()
  local app <close> = App.open({ mission = IDLE })
  local pad = app.gamepad()
  assert(app.mouse:tap(3).burner)
  pad:tap("B", "B")
  test.equal(app.screen(), "Test")
  for _, way in ipairs({ { pad, "Start", pad, "B" }, { pad, "Start", pad, "A" },
    { app.keyboard, "Escape", app.mouse, 3 }, { app.keyboard, "P", app.keyboard, "Space" } }) do
    way[1]:tap(way[2])
    test.equal(app.screen(), "paused")
    assert_at_rest(way[3]:hold(way[4]))
    assert_at_rest(app.run(3))
    test.equal(app.screen(), "Test")
    way[3]:release(way[4])
  end
end)

test("a gamepad and a stick each work the menus", function()
  local app <close> = App.open()
  local pad, stick = app.gamepad(), app.joystick(STICK)
  for device, keys in pairs({ [pad] = { "left_y", "B" }, [stick] = { 2, 2 } }) do
    app.choose(device, "Options")
    test.equal(app.screen(), "options")
    device:move(keys[1], 1)
    device:move(keys[1], 0)
    device:tap(device.accept)
    test.equal(app.screen(), "controls")
    device:tap(keys[2], keys[2])
    test.equal(app.screen(), "title")
  end
end)

test("what is held repeats in a menu, after a delay, and never in flight", function()
  local app <close> = App.open({ mission = IDLE })
  local pad = app.gamepad()
  local function count_presses(action, enough, seconds)
    local start, times = runtime.seconds(), {}
    repeat
      times[#times + 1] = runtime.eval(('return (require("native.input").presses()[1] or {}).%s'):format(action))
        and runtime.seconds() - start or nil
      app.run()
    until #times == enough or runtime.seconds() > start + seconds
    return #times, times
  end
  pad:hold("down")
  test.equal(count_presses("menu_down", 2, 0.7), 1)
  pad:release("down")
  pad:tap("Start")
  for _, hold in ipairs({ { pad.hold, pad, "down", true, false }, { pad.move, pad, "left_y", 1, 0 },
    { pad.hold, app.keyboard, "Down", true, false } }) do
    local set, device, key, on, off = table.unpack(hold)
    local before = runtime.seconds()
    set(device, key, on)
    local count = count_presses("menu_down", 4, 20)
    test.equal(count, 4)
    test.between(runtime.seconds() - before, 0.4 + 2 * 0.09, 20)
    set(device, key, off)
    test.equal(count_presses("menu_down", 1, 0.2), 0)
  end
  pad:hold("RB")
  test.equal(count_presses("target_next", 2, 0.7), 1)
end)

test("a stick and a separate throttle fly together", function()
  local app <close> = App.open({ mission = IDLE })
  local throttle, stick = app.joystick(THROTTLE), app.joystick(STICK)
  assert_at_rest(app.run(5))
  stick:move(1, -1)
  stick:move(2, 1)
  stick:move(3, 1)
  stick:hold(1)
  throttle:hold(1)
  local controls = throttle:move(1, -1)
  test.equal({ controls.yaw, controls.pitch, controls.roll, controls.throttle }, { -1, 1, 1, 1 })
  assert(controls.fire and controls.burner)
  assert_near(stick:tap("left").glance, -90)
  test.equal(throttle:tap("up").command, "power_shields")
  test.equal(app.key_names("{key:fire}, {key:burner}, {key:faster}, {key:reload}"), "Btn 1, Thr 1, Lever↑, F5")
end)

test("a throttle unit gets none of a stick's defaults, however it is recognised", function()
  for _, make in ipairs({ THROTTLE, { name = "Unit", type = "throttle", axes = { 0, 0 } },
    { name = "TWCS Throttle", axes = { 0, 0, 1, 0 }, lever = 3 }, { name = "Unit", axes = { 1, 1, 0 } } }) do
    local app <close> = App.open({ mission = IDLE })
    local unit = app.joystick(make)
    unit:move(2, 0)
    unit:move(2, 1)
    unit:move(make.lever or 1, 0.01)
    unit:move(make.lever or 1, -1)
    local controls = unit:hold(1)
    test.equal({ controls.yaw, controls.pitch, controls.fire, controls.throttle }, { 0, 0, false, 1 })
  end
end)

test("whichever of lever, keys, wheel and matching moved last has the throttle", function()
  local app <close> = App.open({ mission = IDLE })
  local lever = app.joystick(THROTTLE)
  assert_near(lever:move(1, -0.46).throttle, 0.75)
  app.keyboard:hold("S")
  app.run(35)
  assert_near(app.keyboard:release("S").throttle, 0.25)
  assert_near(lever:move(1, -0.48).throttle, 0.25) -- jitter
  assert_near(lever:move(1, -1).throttle, 1)
  assert_near(app.keyboard:tap("M").throttle, 0.5)
  assert_near(app.run(10).throttle, 0.5)
  assert_near(lever:move(1, 0.46).throttle, 0.25)
  virtual.wheel(2)
  assert_near(app.run(10).throttle, 0.5)
end)

test("levers, pedals and switches that rest at one end are not input", function()
  local app <close> = App.open({ mission = IDLE })
  for _, make in ipairs({
    { name = "Open Throttle", axes = { -1 }, on = 1 },
    { name = "Stick with its lever third", axes = { 0, 0, -1, 0 } },
    { name = "Stick with two levers", axes = { 0, 0, 1, -1 } },
    { name = "Rudder Pedals", axes = { -1, -1, 0 } },
  }) do
    assert_at_rest(select(2, app.joystick(make)))
    assert_at_rest(app.run(3))
  end
end)

test("unplugging pauses and releases its keys, plugging in again works, and losing the focus pauses", function()
  local app <close> = App.open({ mission = IDLE })
  local pad = app.gamepad()
  pad:move("left_x", 1)
  pad:hold("LB")
  assert(pad:hold("RT").fire)
  assert_at_rest(pad:unplug())
  test.equal({ app.screen(), runtime.eval('return require("native.input").interrupted()') }, { "paused", "controller" })
  test.equal(app.key_names("{key:fire}"), "Space")

  pad = app.gamepad()
  pad:tap("A")
  assert_at_rest(app.run(3))
  test.equal({ app.screen(), pad:tap("A").command }, { "Test", "target_nearest" })
  virtual.lose_focus()
  app.run()
  test.equal({ app.screen(), runtime.eval('return require("native.input").interrupted()') }, { "paused", "focus" })
end)

test("unplugging a lever leaves the throttle where it was", function()
  local app <close> = App.open({ mission = IDLE })
  local lever = app.joystick(THROTTLE)
  lever:move(1, -0.46)
  assert_near(lever:unplug().throttle, 0.75)
end)

test("keys are named for the device last used", function()
  local app <close> = App.open({ mission = IDLE })
  local text = "{key:fire} {key:wing_form_up} {key:accept} {key:pause} {key:nose_up} {key:throttle}"
  local pad = app.gamepad()
  test.equal(app.key_names(text), "Space 1 Enter P ↑ (unbound)")
  pad:tap("RB")
  test.equal(app.key_names(text), "RT LB+X A Start LS↓ (unbound)")
  app.joystick({ name = "Old Stick", axes = { 0, 0 }, buttons = 2, hats = 0 }):tap(1)
  test.equal(app.key_names(text), "Btn 1 1 Btn 1 P Stick↓ (unbound)")
  app.keyboard:tap("T")
  test.equal(app.key_names(text), "Space 1 Enter P ↑ (unbound)")
end)
