-- Changing the controls on the real screen, and finding them changed after a restart.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local IDLE = "wait(3000)"
local STICK = { name = "Test Stick", axes = { 0, 0, 0, 1 } }
local PEDALS = { name = "Test Pedals", axes = { -1, 1, 0 } }

local function assert_near(actual, expected)
  test.between(actual, expected - 0.02, expected + 0.02)
end

-- The screen opens with the active device selected.
local function open_controls(app, device)
  if app.screen() == "Test" then
    app.keyboard:tap("Escape")
  end
  app.choose(device, "Options", "Controls")
  test.equal(app.screen(), "controls")
end

local function open_bindings(app, device)
  open_controls(app, device)
  device:tap(device.accept)
end

local function resume_flight(app)
  for _ = 1, 5 do
    if app.screen() ~= "Test" then
      app.keyboard:tap("Escape")
    end
  end
  test.equal(app.screen(), "Test")
end

local function home_with(name, text)
  shell.write(name .. "/picket/controls.json", text)
  return shell.path(name)
end

test("a key bound by keyboard works, is named, and is there after a restart", function()
  local home
  do
    local app <close> = App.open()
    open_bindings(app, app.keyboard)
    app.choose(app.keyboard, "Jump or warp")
    app.keyboard:tap("K")
    home = app.home
  end
  local app <close> = App.open({ home = home, mission = IDLE })
  test.equal({ app.keyboard:tap("K").drive, app.keyboard:tap("J").drive }, { true, false })
  test.equal(app.key_names("{key:drive}"), "K")
  test.equal(decode.json(shell.read(app.file)).devices[1].bindings.drive, { "k" })
end)

test("the mouse alone adds, clears and tunes, and its side buttons can be bound", function()
  local app <close> = App.open({ mission = IDLE })
  app.keyboard:tap("Escape")
  app:click("Options")
  app:click("Controls")
  app:click("Bindings")
  virtual.wheel(-2)
  app.run()
  for button = 4, 5 do
    app:click("+", "Jump or warp")
    app.mouse:tap(button)
  end
  app:click("×", "Jump or warp")
  app.mouse:tap(3)
  app:click("Mouse")
  app:click("▶", "Invert")
  for _ = 1, 10 do
    app:click("▶", "Sensitivity")
  end
  app.mouse:tap(3, 3, 3, 3)
  app.keyboard:tap("Left")
  assert(app.mouse:tap(4).drive and app.mouse:tap(5).drive and not app.keyboard:tap("J").drive)
  virtual.mouse_motion(130, 0)
  assert_near(app.run().yaw, -1)

  open_controls(app, app.keyboard)
  app:click("Mouse")
  app:click("On", "Steer with")
  resume_flight(app)
  virtual.mouse_motion(130, 130)
  test.equal({ app.run().yaw, app.run().pitch, app.mouse:tap(1).fire }, { 0, 0, true })
end)

test("the pointer selects a menu item only when it moves", function()
  local app <close> = App.open({ mission = IDLE })
  app.keyboard:tap("Escape")
  local item = app.find("Options")
  local unselected = item.color
  for distance = 0, 1 do
    virtual.mouse_motion(distance, 0, item.x + 4, item.y + 4)
    app.run(2)
    test.equal(app.find("Options").color == unselected, distance == 0)
  end
end)

test("a gamepad binds a button, a chord and a trigger by itself", function()
  local app <close> = App.open({ mission = IDLE })
  local pad = app.gamepad()
  open_bindings(app, pad)
  app.choose(pad, "Jump or warp")
  pad:tap("LS")
  pad:tap("right", "A") -- Replace, since every button has a default
  app.choose(pad, "Go home")
  pad:hold("LB")
  pad:tap("LT")
  pad:release("LB")
  test.equal(app.key_names("{key:drive}, {key:wing_home}"), "LS click, LB+LT")
  resume_flight(app)
  assert(pad:tap("LS").drive and pad:tap("LT").burner and not pad:tap("Y").drive)
  pad:hold("LB")
  local controls = pad:tap("LT")
  test.equal({ controls.command, controls.burner }, { "wing_home", false })
end)

test("a conflict is shown, and can be cancelled, swapped or taken", function()
  local app <close> = App.open()
  local keys = app.keyboard
  open_bindings(app, keys)
  local function answer(key, ...)
    app.choose(keys, "Jump or warp")
    keys:tap(key)
    test.contains(app.text(), key .. " is in use for Missiles or guns.")
    app.check_layout()
    keys:tap(...)
    return app.key_names("{key:drive} {key:missiles}")
  end
  test.equal(answer("F", "Escape"), "J F")
  test.equal(answer("F", "Return"), "F J")
  test.equal(answer("J", "Right", "Return"), "J (unbound)")
end)

test("binding half of a stick binds its other half, and a swap trades whole axes", function()
  local app <close> = App.open({ mission = IDLE })
  local stick = app.joystick(STICK)
  open_bindings(app, stick)
  app.choose(stick, "Roll right")
  stick:move(1, 1)
  stick:move(1, 0)
  test.contains(app.text(), "in use for Nose right and Nose left")
  stick:tap(1)
  resume_flight(app)
  local controls = stick:move(1, -1)
  test.equal({ controls.roll, controls.yaw, stick:move(3, -1).yaw, stick:move(3, 1).yaw }, { -1, 0, -1, 1 })
end)

test("axes that rest at one end are not captured until they move, and then over their whole travel", function()
  local app <close> = App.open({ mission = IDLE })
  local pedals, stick = app.joystick(PEDALS), app.joystick(STICK)
  app.gamepad()
  open_bindings(app, stick)
  app.choose(stick, "Throttle lever")
  app.run(100)
  test.contains(app.text(), "Sweep the lever")
  stick:move(4, -1)
  stick:move(4, 1) -- this one is to open toward the player
  app.run(70)
  app.choose(stick, "Fire")
  pedals:move(2, 0.9)
  app.run(60)
  test.contains(app.text(), "Press or move")
  pedals:move(2, -1)
  pedals:move(2, 1)
  test.contains(app.text(), "Test Pedals")
  resume_flight(app)
  test.equal({ app.run().fire, pedals:move(2, -0.3).fire, pedals:move(2, 1).fire }, { false, true, false })
  test.equal({ stick:move(4, -1).throttle, stick:move(4, 1).throttle }, { 0, 1 })
end)

test("invert, dead zone and sensitivity change the flying, last a restart, and leave the menus alone", function()
  local home
  do
    local app <close> = App.open({ mission = IDLE })
    local stick = app.joystick(STICK)
    assert_near(stick:move(1, 0.54).yaw, 0.5)
    stick:move(1, 0)
    open_controls(app, stick)
    stick:tap("right", 1, "down")
    for _ = 1, 22 do
      stick:tap("right")
    end
    stick:tap("down")
    for _ = 1, 20 do
      stick:tap("right")
    end
    stick:tap("down", 1)
    local before = app.text()
    stick:move(1, 1)
    stick:move(1, 0)
    test.equal(app.text(), before)
    home = app.home
  end
  local app <close> = App.open({ home = home, mission = IDLE })
  local stick = app.joystick(STICK)
  test.equal(stick:move(1, 0.29).yaw, 0)
  assert_near(stick:move(1, 0.65).yaw, 0.75)
  test.equal({ stick:move(1, 1).yaw, stick:move(2, 1).pitch, app.key_names("{key:nose_up}") }, { 1, -1, "Stick↑" })
  stick:move(1, 0)
  stick:move(2, 0)
  stick:tap(8)
  stick:move(2, 1)
  test.equal(app.find("Radio log").color, 0xfff)
end)

test("devices are known by identity, identical ones by their order, and unplugged ones are kept", function()
  local other = { name = "Other Stick", axes = { 0, 0 } }
  local home
  do
    local app <close> = App.open()
    app.joystick(other)
    local first, second = app.joystick(STICK), app.joystick(STICK)
    open_bindings(app, second)
    test.contains(app.text(), "Test Stick (2)")
    app.choose(second, "Fire")
    second:tap(12, 1)
    first:unplug()
    second:unplug()
    app.keyboard:tap("Escape")
    test.contains(app.text(), "Test Stick (2) UNPLUGGED")
    home = app.home
  end
  do -- a run without the device, in which something else is changed
    local app <close> = App.open({ home = home })
    open_bindings(app, app.keyboard)
    app.keyboard:tap("Return", "I")
  end
  local app <close> = App.open({ home = home, mission = IDLE })
  local first, second, third = app.joystick(STICK), app.joystick(STICK), app.joystick(other)
  test.equal({ first:tap(12).fire, second:tap(12).fire, third:tap(12).fire }, { false, true, false })
  first:unplug()
  first = app.joystick(STICK)
  resume_flight(app)
  test.equal({ first:tap(1).fire, second:tap(1).fire }, { true, false })
end)

test("a controller pulled out while it is being bound or tuned loses nothing that was saved", function()
  local make = { name = "Big Stick", axes = { 0, 0 }, buttons = 20 }
  for sign, keys in pairs({ ["Press or move"] = { 1, 1 }, ["Dead zone"] = { "right", 1, "down", "right" } }) do
    local app <close> = App.open()
    local stick = app.joystick(make)
    open_bindings(app, stick)
    app.choose(stick, "Jump or warp")
    stick:tap(20)
    app.keyboard:tap("Escape")
    stick:tap(table.unpack(keys))
    test.contains(app.text(), sign)
    local before = shell.read(app.file)
    stick:unplug()
    app.run(5)
    app.keyboard:tap("Escape", "Escape")
    test.equal(shell.read(app.file), before)
    app.joystick(make):tap(19)
    test.equal(app.key_names("{key:drive}"), "Btn 20")
  end
end)

test("a reset asks first, and a wrongly detected device's kind can be changed", function()
  local app <close> = App.open({ mission = IDLE })
  local unit = app.joystick({ name = "Unit", axes = { 0, 0 } })
  local keys = app.keyboard
  open_bindings(app, keys)
  keys:tap("Return", "I", "Escape", "Right", "Right", "Return", "Return")
  test.equal(app.key_names("{key:nose_up}"), "I")
  keys:tap("Return", "Right", "Return")
  test.equal(app.key_names("{key:nose_up}"), "↑")
  test.equal(decode.json(shell.read(app.file)).devices, {})
  app:click("Used as a stick")
  app:click("Change it")
  resume_flight(app)
  local controls = unit:move(1, -1)
  test.equal({ controls.yaw, controls.throttle }, { 0, 1 })
  open_controls(app, app.keyboard)
  keys:tap("Down", "Right", "Right", "Return", "Right", "Return")
  assert(app.find("Used as a stick"))
end)

test("nothing on the screen or in the file can unbind the menu keys", function()
  local app <close> = App.open({ home = home_with("hostile", [[{"version": 1, "devices": [{"kind": "keyboard",
    "bindings": {"accept": [], "back": ["enter"], "reload": ["down"], "help": ["escape"], "menu_up": ["down"]}}]}]]) })
  local keys = app.keyboard
  open_bindings(app, keys)
  app.choose(keys, "Screenshot")
  keys:tap("Return")
  test.contains(app.text(), "Enter is reserved for menus")
  keys:tap("Return", "Escape")
  test.contains(app.text(), "Nothing was changed")
  keys:tap("Return")
  app.run(8 * 60 + 1)
  test.contains(app.text(), "Nothing was changed")
  keys:tap("Escape", "Escape", "Escape")
  test.equal(app.screen(), "title")
end)

test("keys that work everywhere do nothing while one is being chosen", function()
  local app <close> = App.open()
  open_bindings(app, app.keyboard)
  app.keyboard:tap("Return", "F1")
  test.contains(app.text(), "F1 is in use for List the keys")
end)

test("an action that the file lacks gets its defaults, except keys that are bound to something else", function()
  local app <close> = App.open({ mission = IDLE, home = home_with("older",
    '{"version": 1, "devices": [{"kind": "keyboard", "bindings": {"fire": ["tab"]}}]}') })
  local controls = app.keyboard:tap("Tab")
  test.equal({ controls.fire, controls.burner, app.key_names("{key:burner}, {key:drive}") },
    { true, false, "Left Shift, J" })
end)

test("the file in the manual works as printed", function()
  local example = shell.read("docs/playing/controls.md"):match("```json\n(.-)```")
  local app <close> = App.open({ mission = IDLE, home = home_with("manual", example) })
  assert(app.mouse:tap(4).drive)
  open_controls(app, app.keyboard)
  test.contains(app.text(), "Test Stick UNPLUGGED")
end)

test("a damaged or newer file is reported, and never overwritten", function()
  for problem, device in pairs({
    ["bindings.fire[0]: expected the name of a key"] = '"kind": "keyboard", "bindings": {"fire": ["button_1"]}',
    ["bindings.fier: unknown key"] = '"kind": "keyboard", "bindings": {"fier": []}',
    ["bindings.fire: expected at most 3"] = '"kind": "keyboard", "bindings": {"fire": ["a", "b", "c", "d"]}',
    ["dead_zone: expected"] = '"kind": "keyboard", "axes": [{"invert": true, "dead_zone": 1, "sensitivity": 1}]',
    ["guid: missing"] = '"kind": "stick", "name": "Stick"',
    ["from a newer Picket"] = false,
  }) do
    local text = ('{"version": %d, "devices": [{%s}]}'):format(device and 1 or 2, device or "")
    local app <close> = App.open({ home = home_with("damaged", text) })
    test.contains(app.text():gsub(" ", ""), (problem:gsub(" ", "")))
    open_bindings(app, app.keyboard)
    app.keyboard:tap("Return", "I")
    test.equal({ app.key_names("{key:nose_up}"), shell.read(app.file) }, { "I", text })
  end
end)

test("the sim names the default keys, whatever the player has bound", function()
  local home = home_with("sim", '{"version": 1, "devices": [{"kind": "keyboard", "bindings": {"drive": ["k"]}}]}')
  local mission = game.mission('radio("Control", "Hold {key:drive}.") wait(1) win()')
  test.contains(shell.run({ "env", "XDG_DATA_HOME=" .. home, game.program, "sim", mission }).out, "Hold J.")
end)

test("no text is cut off or overlaps, with long names and long chords", function()
  local app <close> = App.open({ home = home_with("long", [[{"version": 1, "devices": [{"kind": "keyboard",
    "bindings": {"shift": ["mouse_middle"], "fire": ["shift+scroll_lock", "shift+right_super", "shift+backspace"],
    "back": ["shift+page_down", "shift+keypad_enter", "shift+right_shift"]}}]}]]) })
  local long = { name = ("Consolidated Aerospace Simulation Products "):rep(4), axes = { 0, 0, 0, 0, 0, 0, 0, 0 } }
  local devices = { app.keyboard, app.gamepad(("W"):rep(150)), app.joystick(long), (app.joystick(long)) }
  for _, device in ipairs(devices) do
    local right = device == app.keyboard and "Right" or "right"
    local back = ({ Return = "Escape", A = "B", 2 })[device.accept]
    open_controls(app, device)
    for _, rows in ipairs({ 45, 24 }) do
      device:tap(device.accept)
      for _ = 1, rows do
        app.check_layout()
        device:tap(device.down)
      end
      device:tap(back, right)
      app.check_layout()
    end
    device:tap(device.accept)
    app.check_layout()
    device:tap(back, back, back)
    test.equal(app.screen(), "title")
  end
end)

local function saved_stick(fields, bindings)
  return ('{"kind": "stick", %s, "bindings": {%s}}'):format(fields, bindings)
end

local function home_with_devices(name, ...)
  return home_with(name, ('{"version": 1, "devices": [%s]}'):format(table.concat({ ... }, ", ")))
end

local MAKERS_STICK = { name = "Test Stick", axes = { 0, 0, 0, 1 }, buttons = 13, vendor = 0x1234, product = 0x5678 }
local OLD_IDENTITY = '"name": "Old Name", "guid": "03000000341200007856000010010000"'

test("saved bindings outlive a change of GUID, name and serial number, and stay one entry", function()
  local home = home_with_devices("upgraded", saved_stick(OLD_IDENTITY .. ', "serial": "7"', '"drive": ["button_12"]'))
  local app <close> = App.open({ home = home, mission = IDLE })
  local stranger = app.joystick({ name = "Old Name", axes = { 0, 0 }, vendor = 0x1234, product = 0x5679 })
  local stick = app.joystick(MAKERS_STICK)
  test.equal({ stick:tap(12).drive, stranger:tap(12).drive }, { true, false })
  stick:tap(1)
  open_bindings(app, stick)
  app.choose(stick, "Jump or warp")
  stick:tap(13)
  local devices = decode.json(shell.read(app.file)).devices
  test.equal({ #devices, devices[1].name }, { 1, "Test Stick" })
end)

test("two identical sticks keep their own bindings through a change of GUID", function()
  local home = home_with_devices("pair", saved_stick(OLD_IDENTITY .. ', "twin": 2', '"drive": ["button_11"]'),
    saved_stick(OLD_IDENTITY .. ', "twin": 1', '"drive": ["button_12"]'))
  local app <close> = App.open({ home = home, mission = IDLE })
  local first, second = app.joystick(MAKERS_STICK), app.joystick(MAKERS_STICK)
  test.equal({ first:tap(12).drive, first:tap(11).drive, second:tap(12).drive, second:tap(11).drive },
    { true, false, false, true })
end)

local THREE_AXES = { name = "Test Stick", axes = { 0, 0, 0 }, vendor = 0x1234, product = 0x5678 }
local THROTTLE = { name = "Test Throttle", axes = { 1, 0 } }

-- Twists the stick and lets it go, and returns which control moved.
local function third_axis(app, stick)
  resume_flight(app)
  local before = app.run().throttle
  stick:move(3, 0.01)
  local controls = stick:move(3, -1)
  stick:move(3, 0)
  return (controls.roll == -1 and "roll" or "") .. (controls.throttle ~= before and "throttle" or "")
end

test("a three-axis stick rolls beside a throttle unit, in either order, and is the lever without one", function()
  for _, throttle_first in ipairs({ true, false }) do
    local app <close> = App.open({ mission = IDLE })
    local unit = throttle_first and app.joystick(THROTTLE)
    local stick = app.joystick(THREE_AXES)
    unit = unit or app.joystick(THROTTLE)
    test.equal(third_axis(app, stick), "roll")
    test.equal(unit:unplug().throttle, 0)
    test.equal(third_axis(app, stick), "throttle")
    app.joystick(THROTTLE)
    test.equal(third_axis(app, stick), "roll")
  end
end)

test("a throttle unit leaves alone what the player has bound to the third axis", function()
  for bindings, expected in pairs({
    ['"throttle": ["axis_3_falling"]'] = { "throttle", "throttle" },
    ['"roll_left": ["axis_3_minus"], "roll_right": ["axis_3_plus"]'] = { "roll", "roll" },
    ['"look_left": ["axis_3_minus"]'] = { "", "" },
    ['"fire": ["button_2"]'] = { "throttle", "roll" },
  }) do
    local home = home_with_devices("bound", saved_stick(OLD_IDENTITY, bindings))
    local app <close> = App.open({ home = home, mission = IDLE })
    local stick = app.joystick(THREE_AXES)
    local alone = third_axis(app, stick)
    app.joystick(THROTTLE)
    test.equal({ alone, third_axis(app, stick) }, expected)
  end
end)

test("changing a button does not save the guess about the third axis", function()
  local home
  do
    local app <close> = App.open()
    local stick = app.joystick({ name = "Test Stick", axes = { 0, 0, 0 }, buttons = 13 })
    open_bindings(app, stick)
    app.choose(stick, "Jump or warp")
    stick:tap(13)
    home = app.home
  end
  local app <close> = App.open({ home = home, mission = IDLE })
  local stick = app.joystick({ name = "Test Stick", axes = { 0, 0, 0 }, buttons = 13 })
  app.joystick(THROTTLE)
  test.equal({ stick:tap(13).drive, third_axis(app, stick) }, { true, "roll" })
end)
