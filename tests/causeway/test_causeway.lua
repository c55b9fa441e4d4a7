-- Causeway from its title to its ending, by keyboard, gamepad and mouse.
local App = require("support.embedded_app")
local driver = require("support.causeway_driver")
local runtime = require("runtime")
local records = require("support.causeway_records")
local shell = require("support.shell")
local test = require("support.test")

local function open(home, language)
  return App.open({ home = home, causeway = { language = language } })
end

local function go(player, key, screen)
  player:tap(key)
  test.equal(App.screen(), screen)
end

local function finish(player, road, delay)
  driver.finish(player, road, delay)
  test.equal(App.screen(), "results")
  App.run(20)
end

for _, device in ipairs({ "keyboard", "gamepad" }) do
  test("two finishes open the second world, by " .. device, function()
    local app <close> = open()
    local player = device == "gamepad" and app.gamepad() or app.keyboard
    local right, left, back = table.unpack(player.joystick and { "right", "left", "B" }
      or { "Right", "Left", "Escape" })
    app.choose(player, "Drive")
    go(player, right, "map")
    test.contains(app.text(), "VELA")
    test.contains(app.text(), "Finish 2 more roads to open this world")
    assert(not app.text():find(": drive"))
    go(player, player.accept, "map")
    player:tap(left)
    go(player, player.accept, "road")
    finish(player, 1)
    test.contains(app.text(), "Finished!")
    assert(not app.text():find("is open"))
    app.choose(player, "Next road")
    test.contains(app.text(), "Zarah 2")
    finish(player, 2)
    test.contains(app.text(), "Vela is open")
    app.choose(player, "Map")
    test.contains(app.text(), "2/30")
    player:tap(right)
    go(player, player.accept, "road")
    test.contains(app.text(), "Vela 2")
    go(player, player.joystick and "Start" or "Escape", "pause")
    app.choose(player, "Options", "Ghost")
    assert(app.find("Off", "Ghost"))
    go(player, back, "pause")
    app.choose(player, "Leave the road")
    go(player, back, "title")
  end)
end

test("the mouse picks a world and a road", function()
  local app <close> = open(records.home("mouse", 6))
  app:click("Drive")
  app.mouse.x, app.mouse.y = 51, 140
  app.mouse:tap(1)
  app:click("Ordeal")
  test.contains(app.text(), "Vela 3")
end)

test("a medal is for a time within 1, 5 or 20 percent of the solver's", function()
  local home = shell.path("medals")
  for number, ticks in ipairs({ 1010, 1011, 1050, 1051, 1200, 1201 }) do
    records.plant(home, number, ticks)
  end
  local app <close> = open(home)
  app.choose(app.keyboard, "Drive")
  test.contains(app.text(), "6/30 1 2 2")
  app.keyboard:tap("Left", "Down")
  test.contains(app.text(), "Silver: 17.50")
end)

test("the solver's own run earns gold, and a slow run earns nothing", function()
  local app <close> = App.open({ causeway = { command = "play", operand = "1" } })
  finish(app.keyboard, 1, 600)
  local slow = records.read(app.home, 1)
  test.equal(slow.ticks, slow.par + 600)
  test.contains(app.text(), "For gold, stay flat out and take the boosts")
  local unlit = app.find("Bronze").color
  test.equal(app.find("Gold").color, unlit)
  app.keyboard:tap("R")
  finish(app.keyboard, 1)
  test.contains(app.text(), "New record, by 10.00")
  assert(app.find("Gold").color ~= unlit and not app.find("For gold"))
end)

test("a crash says why, and the craft is back at the line within a second", function()
  local path = shell.write("mine.json", '{"version": 1, "rows": ["...=...", "...=...", "...*...", "...=..."]}')
  local app <close> = App.open({ causeway = { command = "play", operand = path } })
  app.run(15)
  app.keyboard:hold("Up")
  for _ = 1, 2 do
    local frames = 0
    repeat
      frames = frames + 1
      assert(frames < 200 and app.run())
    until app.find("Hit a mine")
    repeat
      frames = frames + 1
      assert(frames < 400 and app.run())
    until not app.find("Hit a mine")
    test.between(frames, 60, 180)
  end
end)

test("a custom road has results, and leaves no record", function()
  local path = shell.write("own.json", '{"version": 1, "name": "100% {key:jump}", "rows": ["...=...", "...=..."]}')
  local app <close> = App.open({ causeway = { command = "play", operand = path } })
  finish(app.keyboard, path)
  test.contains(app.text(), "100% {key:jump}")
  app.choose(app.keyboard, "Again")
  finish(app.keyboard, path, 30)
  test.contains(app.text(), "(+0.50)")
  test.contains(app.text(), "For gold, stay flat out all the way")
  test.equal(shell.lines({ "find", app.home, "-name", "causeway-*" }), {})
end)

test("the last road to be finished leads to the ending, once", function()
  local home = records.home("ending", 30)
  os.remove(records.path(home, 4))
  local app <close> = open(home)
  app.choose(app.keyboard, "Drive")
  app.keyboard:tap("Return")
  finish(app.keyboard, 4)
  go(app.keyboard, "Return", "ending")
  go(app.keyboard, "Return", "map")
  app.keyboard:tap("Return")
  finish(app.keyboard, 4)
  assert(app.find("Next road"))
end)

test("a key can be changed, and is kept", function()
  local home = shell.path("keys")
  do
    local app <close> = open(home)
    app.choose(app.keyboard, "Options", "Controls", "Jump")
    app.run(2)
    app.keyboard:tap("J")
    test.contains(app.text(), "Jump: J")
  end
  local app <close> = open(home)
  test.equal(app.key_names("{key:jump}"), "J")
end)

-- Starts from a controls page.
local function rebind(app, action, key)
  app.choose(app.keyboard, action)
  app.run(2)
  app.keyboard:tap(key)
end

local function open_editor(app)
  runtime.eval('require("causeway.flows.custom_roads").edit_file(nil, require("native.host").quit)')
  app.run()
end

test("the help shows both keys that pause", function()
  local app <close> = open()
  runtime.eval('require("native.draw").plain_text = require("native.draw").text')
  app.keyboard:tap("F1")
  test.contains(app.text(), "Pause P Esc")
end)

test("with Pause's key taken, Esc opens the editor's menu", function()
  local app <close> = open()
  app.choose(app.keyboard, "Options", "Controls")
  rebind(app, "Jump", "P")
  app.keyboard:tap("Return")
  assert(app.find("Esc", "Pause"))
  open_editor(app)
  test.contains(app.text(), "Esc menu")
  go(app.keyboard, "Escape", "editor menu")
end)

test("the defaults can be restored, and Picket's own keys stay as they were", function()
  local home = shell.path("restored")
  do
    local app <close> = open(home)
    runtime.eval('require("native.controls").bind(1, "fire", "k")')
    app.choose(app.keyboard, "Options", "Controls")
    rebind(app, "Pause", "F9")
    rebind(app, "Jump", "P")
    app.choose(app.keyboard, "Editor")
    rebind(app, "Erase", "J")
    test.equal(app.key_names("{key:pause} {key:jump} {key:erase}"), "F9 P J")
    app.keyboard:tap("Escape")
    app.choose(app.keyboard, "Restore")
    assert(not app.text():find("back from"))
    app.keyboard:tap("Right", "Return")
  end
  local app <close> = open(home)
  test.equal(app.key_names("{key:pause} {key:jump} {key:erase} {key:fire}"), "P Space X K")
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("restoring the defaults first names a key that Picket would lose, in " .. language, function()
    local app <close> = open(nil, language)
    runtime.eval('local bind = require("native.controls").bind; bind(1, "pause", "o"); bind(1, "fire", "p", "k")')
    app.keyboard:tap("Up", "Up", "Return", "Down", "Return", "Up", "Up")
    go(app.keyboard, "Return", "question")
    assert(app.text():find("%f[%w]P "), app.text())
    app.check_layout()
    app.keyboard:tap("Right", "Return")
    test.equal(app.key_names("{key:pause} {key:fire}"), "P K")
  end)
end

test("the editor's shortcuts cannot be rebound, but driving can share them", function()
  local app <close> = open()
  app.choose(app.keyboard, "Options", "Controls")
  rebind(app, "Start again", "T")
  rebind(app, "Pause", "C")
  test.contains(app.text(), 'The editor uses C for "Check"')
  app.choose(app.keyboard, "Editor")
  for key, reason in pairs({ T = "Test drive", ["3"] = "Choose a tile", PageUp = "Move by a page",
    Up = "is reserved for menus", W = "W is in use" }) do
    rebind(app, "Next brush", key)
    test.contains(app.text(), reason)
    app.keyboard:tap(app.screen() == "conflict" and "Escape" or nil)
  end
  test.equal(app.key_names("{key:restart} {key:next_height} {key:next_brush}"), "T R E")
  open_editor(app)
  go(app.keyboard, "T", "road")
end)

test("the options and the controls hide the dashboard's words under a paused run", function()
  local app <close> = App.open({ causeway = { command = "play", operand = "1" } })
  app.keyboard:tap("Escape")
  for _, page in ipairs({ "Options", "Controls" }) do
    app.choose(app.keyboard, page)
    assert(not app.find("Oxygen"))
    app.check_layout()
  end
end)

test("a road's name is one row on the road, and a blank one is no name", function()
  for name, shown in pairs({ ["Up\\nand\\tover"] = "Up and over", ["  "] = "Untitled road" }) do
    shell.write("named.json", ('{"version": 1, "name": "%s", "rows": ["..===..", "..===.."]}'):format(name))
    local app <close> = App.open({ causeway = { command = "play", operand = shell.path("named.json") } })
    test.contains(app.text(), shown)
  end
end)

test("the language is kept, and Picket stays in English", function()
  local home = shell.path("language")
  do
    local app <close> = open(home)
    app.choose(app.keyboard, "Options", "Language")
    assert(app.find("ニホンゴ"))
  end
  do
    local app <close> = open(home)
    assert(app.find("スタート"))
  end
  local app <close> = App.open({ home = home })
  app.choose(app.keyboard, "Options")
  assert(app.find("On", "Shake"))
end)

-- No text may leave the last box that was drawn, if it starts inside it.
local RECORD_BOXES = [[
  local draw, ui = require("native.draw"), require("lib.ui")
  local panel, game = ui.panel, require("causeway.game")
  local frame = game.frame
  function ui.panel(x, y, width, height, color)
    draw.box = { x = x, y = y, width = width, height = height }
    panel(x, y, width, height, color)
  end
  function game.frame(seconds)
    draw.box = nil
    frame(seconds)
  end]]

local OPENS_A_PAGE = { ["Controls…"] = true, ["キーセッテイ…"] = true, ["Saves…"] = true, ["セーブデータ…"] = true }

local function check_fit(name)
  App.run()
  App.check_layout()
  local box = runtime.eval('return require("native.draw").box')
  for _, text in ipairs(App.labels()) do
    assert(not text.text:find(".…$") or OPENS_A_PAGE[text.text], text.text .. " is cut")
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
    local app <close> = open(home, language)
    local function see(screen, ...)
      app.keyboard:tap(...)
      test.equal(app.screen(), screen)
      check_fit(screen)
    end
    runtime.eval(RECORD_BOXES)
    app.run(30)
    see("title")
    runtime.eval('require("lib.notices").clear()')
    see("keys", "F1")
    see("options", "Escape", "Up", "Up", "Return")
    see("controls", "Down", "Return")
    see("listening", "Return")
    see("conflict", "Space")
    see("controls", "Escape")
    see("question", "Up", "Up", "Return")
    see("controls", "Escape", "Up", "Return")
    see("listening", "Return")
    see("controls", "T")
    see("controls", "Escape")
    see("map", "Escape", "Escape", "Down", "Down", "Return")
    for _ = 1, 10 do
      app.keyboard:tap("Right", "Down")
      see("map")
    end
    see("road", "Up", "Return")
    see("pause", "Escape")
    app.keyboard:tap("Escape")
    for _, delay in ipairs({ 600, false, 200 }) do
      finish(app.keyboard, 1, delay or nil)
      app.run(60)
      see("results")
      app.keyboard:tap("R")
    end
    for number = 1, 30 do
      records.plant(home, number, 1000 + 10 * number)
    end
    runtime.eval([[require("causeway.records").load()
      require("lib.screen_manager").show(require("causeway.screens.ending")(function() end))]])
    app.run(60)
    see("ending")
  end)
end

test("the wardroom's cabinet plays it, and leads back", function()
  local home = shell.path("cabinet")
  shell.write("cabinet/picket/campaign-1.json", shell.read("tests/fixtures/saved/1/campaign-1.json"))
  shell.write("cabinet/picket/options.json", '{"version": 1, "language": "ur"}')
  local app <close> = App.open({ home = home })
  local pad = app.gamepad()
  for _ = 1, 10 do
    pad:tap(app.screen() ~= "wardroom" and "A" or nil)
  end
  pad:tap("left", "right", "right", "right", "right", "right", "right", "up", "up", "right")
  test.contains(app.text(), "Play Causeway")
  go(pad, "A", "title")
  app.choose(pad, "Chalein")
  go(pad, "A", "road")
  finish(pad, 1)
  pad:tap("B", "B")
  app.choose(pad, "Wardroom")
  test.equal(app.screen(), "wardroom")
  test.contains(app.text(), "Play Causeway")
  assert(records.read(home, 1))
end)
