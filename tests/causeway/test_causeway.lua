-- Causeway from its title to its ending, by keyboard, gamepad and mouse.
local Bench = require("support.embedded_app")
local driver = require("support.causeway_driver")
local machine = require("machine")
local records = require("support.causeway_records")
local shell = require("support.shell")
local test = require("support.test")

local function open(home, language)
  return Bench.open({ home = home, causeway = { language = language } })
end

local function go(hand, key, screen)
  hand:tap(key)
  test.equal(Bench.screen(), screen)
end

local function finish(hand, road, dawdle)
  driver.finish(hand, road, dawdle)
  test.equal(Bench.screen(), "results")
  Bench.run(20)
end

for _, device in ipairs({ "keyboard", "gamepad" }) do
  test("two finishes open the second world, by " .. device, function()
    local bench <close> = open()
    local hand = device == "gamepad" and bench.gamepad() or bench.keyboard
    local right, left, back = table.unpack(hand.joystick and { "right", "left", "B" } or { "Right", "Left", "Escape" })
    bench.choose(hand, "Drive")
    go(hand, right, "map")
    test.contains(bench.words(), "VELA")
    test.contains(bench.words(), "Finish 2 more roads to open this world")
    assert(not bench.words():find(": drive"))
    go(hand, hand.accept, "map")
    hand:tap(left)
    go(hand, hand.accept, "road")
    finish(hand, 1)
    test.contains(bench.words(), "Finished!")
    assert(not bench.words():find("is open"))
    bench.choose(hand, "Next road")
    test.contains(bench.words(), "Zarah 2")
    finish(hand, 2)
    test.contains(bench.words(), "Vela is open")
    bench.choose(hand, "Map")
    test.contains(bench.words(), "2/30")
    hand:tap(right)
    go(hand, hand.accept, "road")
    test.contains(bench.words(), "Vela 2")
    go(hand, hand.joystick and "Start" or "Escape", "pause")
    bench.choose(hand, "Options", "Ghost")
    assert(bench.find("Off", "Ghost"))
    go(hand, back, "pause")
    bench.choose(hand, "Leave the road")
    go(hand, back, "title")
  end)
end

test("the mouse picks a world and a road", function()
  local bench <close> = open(records.home("mouse", 6))
  bench:click("Drive")
  bench.mouse.x, bench.mouse.y = 51, 140
  bench.mouse:tap(1)
  bench:click("Ordeal")
  test.contains(bench.words(), "Vela 3")
end)

test("a medal is for a time within 1, 5 or 20 percent of the solver's", function()
  local home = shell.path("medals")
  for number, ticks in ipairs({ 1010, 1011, 1050, 1051, 1200, 1201 }) do
    records.plant(home, number, ticks)
  end
  local bench <close> = open(home)
  bench.choose(bench.keyboard, "Drive")
  test.contains(bench.words(), "6/30 1 2 2")
  bench.keyboard:tap("Left", "Down")
  test.contains(bench.words(), "Silver: 17.50")
end)

test("the solver's own run earns gold, and a dawdler's nothing", function()
  local bench <close> = Bench.open({ causeway = { command = "play", operand = "1" } })
  finish(bench.keyboard, 1, 600)
  local slow = records.read(bench.home, 1)
  test.equal(slow.ticks, slow.par + 600)
  test.contains(bench.words(), "For gold, stay flat out and take the boosts")
  local unlit = bench.find("Bronze").color
  test.equal(bench.find("Gold").color, unlit)
  bench.keyboard:tap("R")
  finish(bench.keyboard, 1)
  test.contains(bench.words(), "New record, by 10.00")
  assert(bench.find("Gold").color ~= unlit and not bench.find("For gold"))
end)

test("a death says why, and the craft is back at the line within a second", function()
  local path = shell.write("mine.json", '{"version": 1, "rows": ["...=...", "...=...", "...*...", "...=..."]}')
  local bench <close> = Bench.open({ causeway = { command = "play", operand = path } })
  bench.run(15)
  bench.keyboard:hold("Up")
  for _ = 1, 2 do
    local frames = 0
    repeat
      frames = frames + 1
      assert(frames < 200 and bench.run())
    until bench.find("Hit a mine")
    repeat
      frames = frames + 1
      assert(frames < 400 and bench.run())
    until not bench.find("Hit a mine")
    test.between(frames, 60, 180)
  end
end)

test("a road of the player's own has results, and leaves no record", function()
  local path = shell.write("own.json", '{"version": 1, "name": "100% {key:jump}", "rows": ["...=...", "...=..."]}')
  local bench <close> = Bench.open({ causeway = { command = "play", operand = path } })
  finish(bench.keyboard, path)
  test.contains(bench.words(), "100% {key:jump}")
  bench.choose(bench.keyboard, "Again")
  finish(bench.keyboard, path, 30)
  test.contains(bench.words(), "(+0.50)")
  test.contains(bench.words(), "For gold, stay flat out all the way")
  test.equal(shell.lines({ "find", bench.home, "-name", "causeway-*" }), {})
end)

test("the last road to be finished leads to the ending, once", function()
  local home = records.home("ending", 30)
  os.remove(records.path(home, 4))
  local bench <close> = open(home)
  bench.choose(bench.keyboard, "Drive")
  bench.keyboard:tap("Return")
  finish(bench.keyboard, 4)
  go(bench.keyboard, "Return", "ending")
  go(bench.keyboard, "Return", "map")
  bench.keyboard:tap("Return")
  finish(bench.keyboard, 4)
  assert(bench.find("Next road"))
end)

test("a key can be changed, and is kept", function()
  local home = shell.path("keys")
  do
    local bench <close> = open(home)
    bench.choose(bench.keyboard, "Options", "Controls", "Jump")
    bench.run(2)
    bench.keyboard:tap("J")
    test.contains(bench.words(), "Jump: J")
  end
  local bench <close> = open(home)
  test.equal(bench.spell("{key:jump}"), "J")
end)

-- From a page of controls.
local function rebind(bench, action, key)
  bench.choose(bench.keyboard, action)
  bench.run(2)
  bench.keyboard:tap(key)
end

local function open_editor(bench)
  machine.ask('require("causeway.flows.workshop").edit_file(nil, require("native.host").quit)')
  bench.run()
end

test("the help shows both keys that pause", function()
  local bench <close> = open()
  machine.ask('require("native.draw").ink = require("native.draw").text')
  bench.keyboard:tap("F1")
  test.contains(bench.words(), "Pause P Esc")
end)

test("with Pause's key taken, Esc opens the editor's menu", function()
  local bench <close> = open()
  bench.choose(bench.keyboard, "Options", "Controls")
  rebind(bench, "Jump", "P")
  bench.keyboard:tap("Return")
  assert(bench.find("Esc", "Pause"))
  open_editor(bench)
  test.contains(bench.words(), "Esc menu")
  go(bench.keyboard, "Escape", "editor menu")
end)

test("the defaults can be restored, and Picket's own keys stay as they were", function()
  local home = shell.path("restored")
  do
    local bench <close> = open(home)
    machine.ask('require("native.controls").bind(1, "fire", "k")')
    bench.choose(bench.keyboard, "Options", "Controls")
    rebind(bench, "Pause", "O")
    rebind(bench, "Jump", "P")
    bench.choose(bench.keyboard, "Editor")
    rebind(bench, "Erase", "J")
    test.equal(bench.spell("{key:pause} {key:jump} {key:erase}"), "O P J")
    bench.keyboard:tap("Escape")
    bench.choose(bench.keyboard, "Restore")
    assert(not bench.words():find("back from"))
    bench.keyboard:tap("Right", "Return")
  end
  local bench <close> = open(home)
  test.equal(bench.spell("{key:pause} {key:jump} {key:erase} {key:fire}"), "P Space X K")
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("restoring the defaults first names a key that Picket would lose, in " .. language, function()
    local bench <close> = open(nil, language)
    machine.ask('local bind = require("native.controls").bind; bind(1, "pause", "o"); bind(1, "fire", "p", "k")')
    bench.keyboard:tap("Up", "Up", "Return", "Down", "Return", "Up", "Up")
    go(bench.keyboard, "Return", "question")
    assert(bench.words():find("%f[%w]P "), bench.words())
    bench.check_layout()
    bench.keyboard:tap("Right", "Return")
    test.equal(bench.spell("{key:pause} {key:fire}"), "P K")
  end)
end

test("the editor's keys are not given away unseen, and driving's are apart from them", function()
  local bench <close> = open()
  bench.choose(bench.keyboard, "Options", "Controls")
  rebind(bench, "Start again", "T")
  rebind(bench, "Pause", "C")
  test.contains(bench.words(), 'The editor keeps C for "Check"')
  bench.choose(bench.keyboard, "Editor")
  for key, reason in pairs({ T = "Test drive", ["3"] = "Choose a tile", PageUp = "Move by a page",
    Up = "always works the menus", W = "W is in use" }) do
    rebind(bench, "Next brush", key)
    test.contains(bench.words(), reason)
    bench.keyboard:tap(bench.screen() == "clash" and "Escape" or nil)
  end
  test.equal(bench.spell("{key:restart} {key:next_height} {key:next_brush}"), "T R E")
  open_editor(bench)
  go(bench.keyboard, "T", "road")
end)

test("the options and the controls hide the dashboard's words under a paused run", function()
  local bench <close> = Bench.open({ causeway = { command = "play", operand = "1" } })
  bench.keyboard:tap("Escape")
  for _, page in ipairs({ "Options", "Controls" }) do
    bench.choose(bench.keyboard, page)
    assert(not bench.find("Oxygen"))
    bench.check_layout()
  end
end)

test("a road's name is one row on the road, and a blank one is no name", function()
  for name, shown in pairs({ ["Up\\nand\\tover"] = "Up and over", ["  "] = "A road" }) do
    shell.write("named.json", ('{"version": 1, "name": "%s", "rows": ["..===..", "..===.."]}'):format(name))
    local bench <close> = Bench.open({ causeway = { command = "play", operand = shell.path("named.json") } })
    test.contains(bench.words(), shown)
  end
end)

test("the language is kept, and Picket stays in English", function()
  local home = shell.path("language")
  do
    local bench <close> = open(home)
    bench.choose(bench.keyboard, "Options", "Language")
    assert(bench.find("ニホンゴ"))
  end
  do
    local bench <close> = open(home)
    assert(bench.find("スタート"))
  end
  local bench <close> = Bench.open({ home = home })
  bench.choose(bench.keyboard, "Options")
  assert(bench.find("On", "Shake"))
end)

-- No text may leave the last box that was drawn, if it starts inside it.
local NOTE_BOXES = [[
  local draw, panel = require("native.draw"), require("lib.panel")
  local glass, game = panel.glass, require("causeway.game")
  local frame = game.frame
  function panel.glass(x, y, width, height, color)
    draw.box = { x = x, y = y, width = width, height = height }
    glass(x, y, width, height, color)
  end
  function game.frame(seconds)
    draw.box = nil
    frame(seconds)
  end]]

local function check_fit(name)
  Bench.run()
  Bench.check_layout()
  local box = machine.ask('return require("native.draw").box')
  for _, text in ipairs(Bench.texts()) do
    assert(not text.text:find(".…$") or text.text:find("^Controls") or text.text:find("^キー"), text.text .. " is cut")
    local is_on_box = box and text.x + text.width > box.x and text.x < box.x + box.width and text.y >= box.y
      and text.y < box.y + box.height
    assert(not is_on_box or text.x >= box.x + 2 and text.x + text.width <= box.x + box.width - 2
      and text.y + text.height < box.y + box.height, ("%s: %s leaves its box"):format(name, text.text))
  end
end

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("every screen fits in " .. language, function()
    local home = records.home("tour-" .. language, 12)
    os.remove(records.path(home, 1))
    records.write(home, 9, "{")
    records.write(home, 30, "{")
    local bench <close> = open(home, language)
    local function see(screen, ...)
      bench.keyboard:tap(...)
      test.equal(bench.screen(), screen)
      check_fit(screen)
    end
    machine.ask(NOTE_BOXES)
    bench.run(30)
    see("title")
    machine.ask('require("lib.notices").clear()')
    see("keys", "F1")
    see("options", "Escape", "Up", "Up", "Return")
    see("controls", "Down", "Return")
    see("listening", "Return")
    see("clash", "Space")
    see("controls", "Escape")
    see("question", "Up", "Up", "Return")
    see("controls", "Escape", "Up", "Return")
    see("listening", "Return")
    see("controls", "T")
    see("controls", "Escape")
    see("map", "Escape", "Escape", "Down", "Down", "Return")
    for _ = 1, 10 do
      bench.keyboard:tap("Right", "Down")
      see("map")
    end
    see("road", "Up", "Return")
    see("pause", "Escape")
    bench.keyboard:tap("Escape")
    for _, dawdle in ipairs({ 600, false, 200 }) do
      finish(bench.keyboard, 1, dawdle or nil)
      bench.run(60)
      see("results")
      bench.keyboard:tap("R")
    end
    for number = 1, 30 do
      records.plant(home, number, 1000 + 10 * number)
    end
    machine.ask([[require("causeway.records").load()
      require("lib.director").show(require("causeway.screens.ending")(function() end))]])
    bench.run(60)
    see("ending")
  end)
end

test("the wardroom's cabinet plays it, and leads back", function()
  local home = shell.path("cabinet")
  shell.write("cabinet/picket/campaign-1.json", shell.read("tests/fixtures/saved/1/campaign-1.json"))
  shell.write("cabinet/picket/options.json", '{"version": 1, "language": "ur"}')
  local bench <close> = Bench.open({ home = home })
  local pad = bench.gamepad()
  for _ = 1, 10 do
    pad:tap(bench.screen() ~= "wardroom" and "A" or nil)
  end
  pad:tap("left", "right", "right", "right", "right", "right", "right", "up", "up", "right")
  test.contains(bench.words(), "Play Causeway")
  go(pad, "A", "title")
  bench.choose(pad, "Chalein")
  go(pad, "A", "road")
  finish(pad, 1)
  pad:tap("B", "B")
  bench.choose(pad, "Wardroom")
  test.equal(bench.screen(), "wardroom")
  test.contains(bench.words(), "Play Causeway")
  assert(records.read(home, 1))
end)
