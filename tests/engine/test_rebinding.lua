-- Changing the controls on the real screen, and finding them changed after a restart.
local Bench = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local IDLE = "wait(3000)"
local STICK = { name = "Test Stick", axes = { 0, 0, 0, 1 } }
local PEDALS = { name = "Test Pedals", axes = { -1, 1, 0 } }

local function near(actual, expected)
  test.between(actual, expected - 0.02, expected + 0.02)
end

-- It opens on the device in use.
local function open_controls(bench, hand)
  if bench.screen() == "Test" then
    bench.keyboard:tap("Escape")
  end
  bench.choose(hand, "Options", "Controls")
  test.equal(bench.screen(), "controls")
end

local function open_bindings(bench, hand)
  open_controls(bench, hand)
  hand:tap(hand.accept)
end

local function fly_on(bench)
  for _ = 1, 5 do
    if bench.screen() ~= "Test" then
      bench.keyboard:tap("Escape")
    end
  end
  test.equal(bench.screen(), "Test")
end

local function home_with(name, text)
  shell.write(name .. "/picket/controls.json", text)
  return shell.path(name)
end

test("a key bound by keyboard works, is named, and is there after a restart", function()
  local home
  do
    local bench <close> = Bench.open()
    open_bindings(bench, bench.keyboard)
    bench.choose(bench.keyboard, "Jump or warp")
    bench.keyboard:tap("K")
    home = bench.home
  end
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  test.equal({ bench.keyboard:tap("K").drive, bench.keyboard:tap("J").drive }, { true, false })
  test.equal(bench.spell("{key:drive}"), "K")
  test.equal(decode.json(shell.read(bench.file)).devices[1].bindings.drive, { "k" })
end)

test("the mouse alone adds, clears and tunes, and its side buttons can be bound", function()
  local bench <close> = Bench.open({ mission = IDLE })
  bench.keyboard:tap("Escape")
  bench:click("Options")
  bench:click("Controls")
  bench:click("Bindings")
  virtual.wheel(-2)
  bench.run()
  for button = 4, 5 do
    bench:click("+", "Jump or warp")
    bench.mouse:tap(button)
  end
  bench:click("×", "Jump or warp")
  bench.mouse:tap(3)
  bench:click("Mouse")
  bench:click("▶", "Invert")
  for _ = 1, 10 do
    bench:click("▶", "Sensitivity")
  end
  bench.mouse:tap(3, 3, 3, 3)
  bench.keyboard:tap("Left")
  assert(bench.mouse:tap(4).drive and bench.mouse:tap(5).drive and not bench.keyboard:tap("J").drive)
  virtual.mouse_motion(130, 0)
  near(bench.run().yaw, -1)

  open_controls(bench, bench.keyboard)
  bench:click("Mouse")
  bench:click("On", "Steer with")
  fly_on(bench)
  virtual.mouse_motion(130, 130)
  test.equal({ bench.run().yaw, bench.run().pitch, bench.mouse:tap(1).fire }, { 0, 0, true })
end)

test("a gamepad binds a button, a chord and a trigger by itself", function()
  local bench <close> = Bench.open({ mission = IDLE })
  local pad = bench.gamepad()
  open_bindings(bench, pad)
  bench.choose(pad, "Jump or warp")
  pad:tap("LS")
  bench.choose(pad, "Go home")
  pad:hold("LB")
  pad:tap("LT")
  pad:release("LB")
  test.equal(bench.spell("{key:drive}, {key:wing_home}"), "LS click, LB+LT")
  fly_on(bench)
  assert(pad:tap("LS").drive and pad:tap("LT").burner and not pad:tap("Y").drive)
  pad:hold("LB")
  local controls = pad:tap("LT")
  test.equal({ controls.command, controls.burner }, { "wing_home", false })
end)

test("a clash is shown, and can be cancelled, swapped or taken", function()
  local bench <close> = Bench.open()
  local keys = bench.keyboard
  open_bindings(bench, keys)
  local function answer(key, ...)
    bench.choose(keys, "Jump or warp")
    keys:tap(key)
    test.contains(bench.words(), key .. " is in use for Missiles or guns.")
    bench.check_layout()
    keys:tap(...)
    return bench.spell("{key:drive} {key:missiles}")
  end
  test.equal(answer("F", "Escape"), "J F")
  test.equal(answer("F", "Return"), "F J")
  test.equal(answer("J", "Right", "Return"), "J (unbound)")
end)

test("binding half of a stick binds its other half, and a swap trades whole axes", function()
  local bench <close> = Bench.open({ mission = IDLE })
  local stick = bench.joystick(STICK)
  open_bindings(bench, stick)
  bench.choose(stick, "Roll right")
  stick:move(1, 1)
  stick:move(1, 0)
  test.contains(bench.words(), "in use for Nose right and Nose left")
  stick:tap(1)
  fly_on(bench)
  local controls = stick:move(1, -1)
  test.equal({ controls.roll, controls.yaw, stick:move(3, -1).yaw, stick:move(3, 1).yaw }, { -1, 0, -1, 1 })
end)

test("axes that rest at one end are not captured until they move, and then over their whole travel", function()
  local bench <close> = Bench.open({ mission = IDLE })
  local pedals, stick = bench.joystick(PEDALS), bench.joystick(STICK)
  bench.gamepad()
  open_bindings(bench, stick)
  bench.choose(stick, "Throttle lever")
  bench.run(100)
  test.contains(bench.words(), "Sweep the lever")
  stick:move(4, -1)
  stick:move(4, 1) -- this one is to open toward the player
  bench.run(70)
  bench.choose(stick, "Fire")
  pedals:move(2, 0.9)
  bench.run(60)
  test.contains(bench.words(), "Press or move")
  pedals:move(2, -1)
  pedals:move(2, 1)
  test.contains(bench.words(), "Test Pedals")
  fly_on(bench)
  test.equal({ bench.run().fire, pedals:move(2, -0.3).fire, pedals:move(2, 1).fire }, { false, true, false })
  test.equal({ stick:move(4, -1).throttle, stick:move(4, 1).throttle }, { 0, 1 })
end)

test("invert, dead zone and sensitivity change the flying, last a restart, and leave the menus alone", function()
  local home
  do
    local bench <close> = Bench.open({ mission = IDLE })
    local stick = bench.joystick(STICK)
    near(stick:move(1, 0.54).yaw, 0.5)
    stick:move(1, 0)
    open_controls(bench, stick)
    stick:tap("right", 1, "down")
    for _ = 1, 22 do
      stick:tap("right")
    end
    stick:tap("down")
    for _ = 1, 20 do
      stick:tap("right")
    end
    stick:tap("down", 1)
    local before = bench.words()
    stick:move(1, 1)
    stick:move(1, 0)
    test.equal(bench.words(), before)
    home = bench.home
  end
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  local stick = bench.joystick(STICK)
  test.equal(stick:move(1, 0.29).yaw, 0)
  near(stick:move(1, 0.65).yaw, 0.75)
  test.equal({ stick:move(1, 1).yaw, stick:move(2, 1).pitch, bench.spell("{key:nose_up}") }, { 1, -1, "Stick↑" })
  stick:move(1, 0)
  stick:move(2, 0)
  stick:tap(8)
  stick:move(2, 1)
  test.equal(bench.find("Radio log").color, 0xfff)
end)

test("devices are known by identity, twins by their order, and the unplugged are kept", function()
  local other = { name = "Other Stick", axes = { 0, 0 } }
  local home
  do
    local bench <close> = Bench.open()
    bench.joystick(other)
    local first, second = bench.joystick(STICK), bench.joystick(STICK)
    open_bindings(bench, second)
    test.contains(bench.words(), "Test Stick (2)")
    bench.choose(second, "Fire")
    second:tap(12, 1)
    first:unplug()
    second:unplug()
    bench.keyboard:tap("Escape")
    test.contains(bench.words(), "Test Stick (2) UNPLUGGED")
    home = bench.home
  end
  do -- a day without it, on which something else is changed
    local bench <close> = Bench.open({ home = home })
    open_bindings(bench, bench.keyboard)
    bench.keyboard:tap("Return", "I")
  end
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  local first, second, third = bench.joystick(STICK), bench.joystick(STICK), bench.joystick(other)
  test.equal({ first:tap(12).fire, second:tap(12).fire, third:tap(12).fire }, { false, true, false })
  first:unplug()
  first = bench.joystick(STICK)
  fly_on(bench)
  test.equal({ first:tap(1).fire, second:tap(1).fire }, { true, false })
end)

test("a controller pulled out while it is being bound or tuned loses nothing that was saved", function()
  local make = { name = "Big Stick", axes = { 0, 0 }, buttons = 20 }
  for sign, keys in pairs({ ["Press or move"] = { 1, 1 }, ["Dead zone"] = { "right", 1, "down", "right" } }) do
    local bench <close> = Bench.open()
    local stick = bench.joystick(make)
    open_bindings(bench, stick)
    bench.choose(stick, "Jump or warp")
    stick:tap(20)
    bench.keyboard:tap("Escape")
    stick:tap(table.unpack(keys))
    test.contains(bench.words(), sign)
    local before = shell.read(bench.file)
    stick:unplug()
    bench.run(5)
    bench.keyboard:tap("Escape", "Escape")
    test.equal(shell.read(bench.file), before)
    bench.joystick(make):tap(19)
    test.equal(bench.spell("{key:drive}"), "Btn 20")
  end
end)

test("a reset asks first, and a misjudged device can be told what it is", function()
  local bench <close> = Bench.open({ mission = IDLE })
  local unit = bench.joystick({ name = "Unit", axes = { 0, 0 } })
  local keys = bench.keyboard
  open_bindings(bench, keys)
  keys:tap("Return", "I", "Escape", "Right", "Right", "Return", "Return")
  test.equal(bench.spell("{key:nose_up}"), "I")
  keys:tap("Return", "Right", "Return")
  test.equal(bench.spell("{key:nose_up}"), "↑")
  test.equal(decode.json(shell.read(bench.file)).devices, {})
  bench:click("Used as a stick")
  bench:click("Change it")
  fly_on(bench)
  local controls = unit:move(1, -1)
  test.equal({ controls.yaw, controls.throttle }, { 0, 1 })
  open_controls(bench, bench.keyboard)
  keys:tap("Down", "Right", "Right", "Return", "Right", "Return")
  assert(bench.find("Used as a stick"))
end)

test("nothing on the screen or in the file can take the menus away", function()
  local bench <close> = Bench.open({ home = home_with("hostile", [[{"version": 1, "devices": [{"kind": "keyboard",
    "bindings": {"accept": [], "back": ["enter"], "reload": ["down"], "help": ["escape"], "menu_up": ["down"]}}]}]]) })
  local keys = bench.keyboard
  open_bindings(bench, keys)
  bench.choose(keys, "Screenshot")
  keys:tap("Return")
  test.contains(bench.words(), "Enter always works the menus")
  keys:tap("Return", "Escape")
  test.contains(bench.words(), "Nothing was changed")
  keys:tap("Return")
  bench.run(8 * 60 + 1)
  test.contains(bench.words(), "Nothing was changed")
  keys:tap("Escape", "Escape", "Escape")
  test.equal(bench.screen(), "title")
end)

test("keys that work everywhere do nothing while one is being chosen", function()
  local bench <close> = Bench.open()
  open_bindings(bench, bench.keyboard)
  bench.keyboard:tap("Return", "F1")
  test.contains(bench.words(), "F1 is in use for List the keys")
end)

test("an action that the file lacks gets its defaults, less those put to other use", function()
  local bench <close> = Bench.open({ mission = IDLE, home = home_with("older",
    '{"version": 1, "devices": [{"kind": "keyboard", "bindings": {"fire": ["tab"]}}]}') })
  local controls = bench.keyboard:tap("Tab")
  test.equal({ controls.fire, controls.burner, bench.spell("{key:burner}, {key:drive}") },
    { true, false, "Left Shift, J" })
end)

test("the file in the manual works as printed", function()
  local example = shell.read("docs/playing/controls.md"):match("```json\n(.-)```")
  local bench <close> = Bench.open({ mission = IDLE, home = home_with("manual", example) })
  assert(bench.mouse:tap(4).drive)
  open_controls(bench, bench.keyboard)
  test.contains(bench.words(), "Test Stick UNPLUGGED")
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
    local bench <close> = Bench.open({ home = home_with("damaged", text) })
    test.contains(bench.words():gsub(" ", ""), (problem:gsub(" ", "")))
    open_bindings(bench, bench.keyboard)
    bench.keyboard:tap("Return", "I")
    test.equal({ bench.spell("{key:nose_up}"), shell.read(bench.file) }, { "I", text })
  end
end)

test("the sim spells the default keys, whatever the player has bound", function()
  local home = home_with("sim", '{"version": 1, "devices": [{"kind": "keyboard", "bindings": {"drive": ["k"]}}]}')
  local mission = game.mission('radio("Control", "Hold {key:drive}.") wait(1) win()')
  test.contains(shell.run({ "env", "XDG_DATA_HOME=" .. home, game.program, "sim", mission }).out, "Hold J.")
end)

test("no text is cut off or overlaps, with long names and long chords", function()
  local bench <close> = Bench.open({ home = home_with("long", [[{"version": 1, "devices": [{"kind": "keyboard",
    "bindings": {"shift": ["mouse_middle"], "fire": ["shift+scroll_lock", "shift+right_super", "shift+backspace"],
    "back": ["shift+page_down", "shift+keypad_enter", "shift+right_shift"]}}]}]]) })
  local long = { name = ("Consolidated Aerospace Simulation Products "):rep(4), axes = { 0, 0, 0, 0, 0, 0, 0, 0 } }
  local hands = { bench.keyboard, bench.gamepad(("W"):rep(150)), bench.joystick(long), (bench.joystick(long)) }
  for _, hand in ipairs(hands) do
    local right, back = hand == bench.keyboard and "Right" or "right", ({ Return = "Escape", A = "B", 2 })[hand.accept]
    open_controls(bench, hand)
    for _, rows in ipairs({ 45, 24 }) do
      hand:tap(hand.accept)
      for _ = 1, rows do
        bench.check_layout()
        hand:tap(hand.down)
      end
      hand:tap(back, right)
      bench.check_layout()
    end
    hand:tap(hand.accept)
    bench.check_layout()
    hand:tap(back, back, back)
    test.equal(bench.screen(), "title")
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
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  local stranger = bench.joystick({ name = "Old Name", axes = { 0, 0 }, vendor = 0x1234, product = 0x5679 })
  local stick = bench.joystick(MAKERS_STICK)
  test.equal({ stick:tap(12).drive, stranger:tap(12).drive }, { true, false })
  stick:tap(1)
  open_bindings(bench, stick)
  bench.choose(stick, "Jump or warp")
  stick:tap(13)
  local devices = decode.json(shell.read(bench.file)).devices
  test.equal({ #devices, devices[1].name }, { 1, "Test Stick" })
end)

test("two identical sticks keep their own bindings through a change of GUID", function()
  local home = home_with_devices("pair", saved_stick(OLD_IDENTITY .. ', "twin": 2', '"drive": ["button_11"]'),
    saved_stick(OLD_IDENTITY .. ', "twin": 1', '"drive": ["button_12"]'))
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  local first, second = bench.joystick(MAKERS_STICK), bench.joystick(MAKERS_STICK)
  test.equal({ first:tap(12).drive, first:tap(11).drive, second:tap(12).drive, second:tap(11).drive },
    { true, false, false, true })
end)

local THREE_AXES = { name = "Test Stick", axes = { 0, 0, 0 }, vendor = 0x1234, product = 0x5678 }
local THROTTLE = { name = "Test Throttle", axes = { 1, 0 } }

-- Twists the stick and lets it go, and says what that did.
local function third_axis(bench, stick)
  fly_on(bench)
  local before = bench.run().throttle
  stick:move(3, 0.01)
  local controls = stick:move(3, -1)
  stick:move(3, 0)
  return (controls.roll == -1 and "roll" or "") .. (controls.throttle ~= before and "throttle" or "")
end

test("a three-axis stick rolls beside a throttle unit, in either order, and is the lever without one", function()
  for _, throttle_first in ipairs({ true, false }) do
    local bench <close> = Bench.open({ mission = IDLE })
    local unit = throttle_first and bench.joystick(THROTTLE)
    local stick = bench.joystick(THREE_AXES)
    unit = unit or bench.joystick(THROTTLE)
    test.equal(third_axis(bench, stick), "roll")
    test.equal(unit:unplug().throttle, 0)
    test.equal(third_axis(bench, stick), "throttle")
    bench.joystick(THROTTLE)
    test.equal(third_axis(bench, stick), "roll")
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
    local bench <close> = Bench.open({ home = home, mission = IDLE })
    local stick = bench.joystick(THREE_AXES)
    local alone = third_axis(bench, stick)
    bench.joystick(THROTTLE)
    test.equal({ alone, third_axis(bench, stick) }, expected)
  end
end)

test("changing a button does not save the guess about the third axis", function()
  local home
  do
    local bench <close> = Bench.open()
    local stick = bench.joystick({ name = "Test Stick", axes = { 0, 0, 0 }, buttons = 13 })
    open_bindings(bench, stick)
    bench.choose(stick, "Jump or warp")
    stick:tap(13)
    home = bench.home
  end
  local bench <close> = Bench.open({ home = home, mission = IDLE })
  local stick = bench.joystick({ name = "Test Stick", axes = { 0, 0, 0 }, buttons = 13 })
  bench.joystick(THROTTLE)
  test.equal({ stick:tap(13).drive, third_axis(bench, stick) }, { true, "roll" })
end)
