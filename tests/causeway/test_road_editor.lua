-- Painting, checking and driving a road in Causeway's editor, by keyboard, mouse and gamepad.
local decode = require("decode")
local game = require("support.game")
local road_editor = require("support.road_editor")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local PLAIN, VOID = road_editor.PLAIN, "......."
local LEFT, MIDDLE, RIGHT = 1, 2, 3
local edit, open_list, chord = road_editor.edit, road_editor.open_list, road_editor.chord
local control, clipboard, paste = road_editor.control, road_editor.clipboard, road_editor.paste
local copied, road_text, await_screen = road_editor.copied, road_editor.road_text, road_editor.await_screen
local home_with_roads = road_editor.home_with_roads

-- Only button events carry a position, so a drag presses the same button again.
local function press_at(app, button, lane, row)
  app.mouse.x, app.mouse.y = 33 + lane * 12, 190 - row * 10
  app.mouse:hold(button)
end

local function drag(app, button, from, to)
  press_at(app, button, table.unpack(from))
  press_at(app, button, table.unpack(to or from))
  app.mouse:release(button)
end

local function await(app, words)
  for _ = 1, 1500 do
    if app.text():find(words, 1, true) then
      return
    end
    app.run()
  end
  test.contains(app.text(), words)
end

-- The menu has two columns.
local function from_menu(app, pad, label)
  pad:tap("Start")
  local function step(way, is_needed)
    for _ = 1, 10 do
      local lit
      for _, drawn in ipairs(app.labels()) do
        lit = lit or drawn.color == 0xfff and drawn
      end
      if is_needed(assert(app.find(label), label), lit) then
        pad:tap(way)
      end
    end
  end
  step("right", function(wanted, lit) return wanted.x > lit.x end)
  step("left", function(wanted, lit) return wanted.x < lit.x end)
  step("down", function(wanted, lit) return wanted.y > lit.y end)
  step("up", function(wanted, lit) return wanted.y < lit.y end)
  pad:tap("A")
end

test("the keyboard paints lines, heights and whole rows, and a stroke is one undo", function()
  local app <close> = edit()
  local keys = app.keyboard
  keys:tap("Up", "E", "R")
  chord(app, "Return", "Right", "Right", "Up")
  keys:tap("Up", "Up", "7")
  chord(app, "Left Shift", "Space")
  keys:tap("X")
  local road = copied(app)
  test.equal({ table.unpack(road.rows, 1, 5) }, { PLAIN, "..=FFF.", "..===F.", PLAIN, "*****.*" })
  test.equal({ table.unpack(road.heights, 1, 5) }, { VOID, "...111.", ".....1.", VOID, "11111.1" })
  control(app, "Z", "Z")
  test.equal({ table.unpack(copied(app).rows, 3, 5) }, { "..===F.", PLAIN, PLAIN })
  control(app, "Z")
  test.equal(copied(app).rows[2], PLAIN)
  control(app, "Y", "Y", "Y")
  test.equal(copied(app).rows, road.rows)
end)

test("painting past the gate lengthens the road, and rows can be inserted and deleted", function()
  local app <close> = edit()
  app.keyboard:tap("End", "Up", "Up", "Up", "X")
  test.equal(#copied(app).rows, 12)
  app.keyboard:tap("Return", "Insert", "Down", "Down", "-")
  test.equal({ table.unpack(copied(app).rows, 12) }, { PLAIN, VOID, "...=...", "...=..." })
  control(app, "Z", "Z", "Z")
  test.equal(#copied(app).rows, 12)
end)

test("a marked box is filled, repeated and removed, each as one undo", function()
  local app <close> = edit(shell.write("two.json", road_text({ "2" .. PLAIN })))
  local keys, low, high = app.keyboard, "...FF..", "...11.."
  keys:tap("Up", "Up", "Up", "M", "Right", "Up", "2", "R")
  test.contains(app.text(), "2 × 2")
  keys:tap("Return", "M", "Down", "Down", "Insert", "Insert", "Escape")
  local road = copied(app)
  test.equal(road.rows, { PLAIN, PLAIN, VOID, low, low, VOID, low, low, VOID, low, low })
  test.equal({ road.heights[9], road.heights[10], #road.heights }, { VOID, high, 11 })
  keys:tap("M", "Home", "-")
  test.equal(#copied(app).rows, 11)
  keys:tap("Up", "M", "End", "Down", "-")
  test.equal(copied(app).rows, { PLAIN, low })
  control(app, "Z")
  test.equal(copied(app).rows, road.rows)
  control(app, "Z", "Z", "Z")
  test.equal(copied(app).rows, { PLAIN, PLAIN })
end)

-- What the preview last drew: the tile under its craft, the rows from there to its gate, and how many it has built.
local function watch_preview()
  runtime.eval([[
    local road_renderer, last = require("native.road_renderer"), nil
    local draw, seen = road_renderer.draw, { builds = 0 }
    function road_renderer.draw(road, world, eye, craft)
      local rows, lane, row = road:layout().rows, math.floor(craft.x) + 1, math.floor(craft.z) + 1
      seen.tile, seen.to_gate, seen.rows = (rows[row] or ""):sub(lane, lane), #rows - row, #rows
      seen.builds, last, road_renderer.seen = seen.builds + (road == last and 0 or 1), road, seen
      draw(road, world, eye, craft)
    end
    return true]])
  return function(app)
    app.run(15)
    return runtime.eval('return require("native.road_renderer").seen')
  end
end

test("the preview follows the cursor and the paint, from an excerpt whose own gate is out of sight", function()
  local app <close> = edit(shell.write("seen.json", road_text({ "200" .. PLAIN })))
  local keys, look = app.keyboard, watch_preview()
  chord(app, "Left Shift", "X")
  local seen = look(app)
  test.equal(seen.tile, ".")
  keys:tap("Up")
  test.equal({ look(app).tile, look(app).builds }, { "=", seen.builds })
  for _ = 1, 16 do
    keys:tap("Up")
    seen = runtime.eval('return require("native.road_renderer").seen')
    test.between(seen.to_gate, 28, 60)
  end
  keys:tap("End", "Down", "7", "Return")
  seen = look(app)
  test.equal({ seen.tile, math.tointeger(seen.to_gate) }, { "*", 1 })
  test.between(seen.rows, 1, 60)
  keys:tap("PageUp")
  test.equal(look(app).tile, "")
end)

test("a drag skips no cell, the right button erases and never leaves, and the tools can be clicked", function()
  local app <close> = edit()
  drag(app, LEFT, { 1, 2 }, { 7, 8 })
  drag(app, RIGHT, { 4, 9 }, { 4, 11 })
  app.mouse.x, app.mouse.y = 280, 32
  app.mouse:tap(RIGHT, LEFT)
  test.equal(app.screen(), "editor")
  virtual.wheel(2)
  drag(app, LEFT, { 1, 8 })
  test.equal(copied(app).rows, { PLAIN, "=.===..", ".====..", PLAIN, PLAIN, PLAIN, "..====.", "..===.=", "..=.=..",
    "..=.=..", "..=.=..", "F.===.." })
  drag(app, MIDDLE, { 3, 8 })
  assert(app.find("Road"))
  app:click("Undo")
  test.equal(copied(app).rows[12], PLAIN)
end)

test("the mouse fills a box, sets the world, checks, starts a drive, copies, pastes, saves and leaves", function()
  local app <close> = open_list()
  app:click("New road")
  app:click("Mark a box")
  drag(app, LEFT, { 7, 2 })
  app:click("Settings")
  app:click("World")
  app:click("Gravity")
  app.mouse:tap(RIGHT)
  app:click("Check")
  await(app, "The road can be finished")
  app:click("Test drive")
  test.equal(app.screen(), "road")
  app.keyboard:tap("Escape") -- driving itself takes keys or a gamepad
  for _, command in ipairs({ "Copy to", "New road", "Discard", "Paste", "Leave", "Save" }) do
    if app.screen() == "editor" then
      app:click(app.key_names("{key:pause} menu"))
    end
    app:click(command)
  end
  local road = decode.json(shell.read(app.home .. "/picket/road-1.json"))
  test.equal({ app.screen(), road.world, math.tointeger(road.gravity), road.rows[2], road.rows[3] },
    { "roads", "vela", 9, "..=====", PLAIN })
end)

test("a gamepad alone paints, sets the world and gravity, checks and saves a road that the game can play", function()
  local app <close> = edit()
  local pad = app.gamepad()
  pad:tap("up", "up", "RB", "RB", "RB", "LB", "A", "left", "Y", "A", "right", "right", "X")
  from_menu(app, pad, "Settings")
  pad:tap("down", "right", "right", "right", "right", "down", "down", "A", "up", "right", "B")
  from_menu(app, pad, "Check")
  await(app, "The road can be finished")
  from_menu(app, pad, "Save")
  local path = app.home .. "/picket/road-1.json"
  local road = decode.json(shell.read(path))
  test.equal({ road.world, math.tointeger(road.gravity), road.rows[3], road.heights[3] },
    { "nimbus", math.floor(runtime.eval('return require("causeway.campaign_roads").GRAVITY.nimbus')) + 1, "..OO...",
      "..1...." })
  test.contains(shell.run({ game.program, "causeway", "sim", path }).out, "won")
  from_menu(app, pad, "Copy to")
  pad:tap("RT", "A")
  test.contains(app.text(), "rows 18")
  from_menu(app, pad, "Undo")
  test.contains(app.text(), "rows 12")
  pad:tap("A")
  from_menu(app, pad, "Paste")
  app.choose(pad, "Replace this road")
  test.contains(app.text(), "rows 12")
  test.equal(clipboard(), shell.read(path))
  from_menu(app, pad, "Test drive")
  test.equal(app.screen(), "road")
  pad:tap("Start", "B")
  test.equal(app.screen(), "unsaved")
end)

test("the check goes to where a road cannot be finished, and the next change clears its result", function()
  local app <close> = edit(shell.write("gap.json", road_text({ "30" .. PLAIN, "9" .. VOID, "3" .. PLAIN })))
  app.keyboard:tap("C")
  await(app, "no way past row 30. Fell off the road")
  app.keyboard:tap("Up", "Up", "Up", "Up")
  test.contains(app.text(), "no way past")
  chord(app, "Return", "Up", "Up")
  assert(not app.text():find("no way past"))
  app.keyboard:tap("C")
  await(app, "The road can be finished")
end)

test("a failed check leaves the cursor on the road, and a message explains empty rows before the gate", function()
  local app <close> = edit(shell.write("end.json", road_text({ "4" .. PLAIN, "2..=....", "9" .. VOID })))
  assert(not app.text():find("stops short"))
  app.keyboard:tap("C")
  await(app, "no way past row 6")
  test.contains(app.text(), "Delete row removes an empty row")
  app.keyboard:tap("X")
  test.contains(app.text(), "The road stops short of the gate")
  test.equal(copied(app).rows[6], VOID)
  app.keyboard:tap("M", "End", "-")
  assert(not app.text():find("stops short"))
end)

test("the longest road can be edited, and its check cancelled", function()
  local text = road_text({ "100000" .. PLAIN }, '"fuel": 1000000, "oxygen": 1000000, ')
  local app <close> = edit(shell.write("long.json", text))
  app.keyboard:tap("End", "Up", "Left", "Left", "Return", "Insert", "C")
  test.contains(app.text(), "Checking")
  app.keyboard:tap("Escape")
  assert(app.screen() == "editor" and not app.text():find("Checking"))
  local rows = copied(app).rows
  test.equal({ #rows, rows[#rows] }, { 100000, ".====.." })
  app.keyboard:tap("M", "Home", "Up", "-")
  test.equal(copied(app).rows, { PLAIN })
end)

test("a test drive comes back to the same place and history, and says where the run ended", function()
  local app <close> = edit(shell.write("mined.json", road_text({ "24" .. PLAIN })))
  local keys = app.keyboard
  keys:tap("End", "Down", "7", "Return", "Down", "Down")
  chord(app, "Left Shift", "T")
  test.equal(app.screen(), "road")
  keys:hold("Up")
  await(app, "Hit a mine")
  keys:release("Up")
  app.run(50)
  keys:tap("Escape")
  test.contains(app.text(), "Row 23: Hit a mine")
  control(app, "Z")
  chord(app, "Left Shift", "T")
  keys:hold("Up")
  await_screen(app, "editor")
  keys:release("Up")
  test.contains(app.text(), "Through the gate in")
  keys:tap("X")
  test.equal({ table.unpack(copied(app).rows, 21, 23) }, { "..=.=..", PLAIN, PLAIN })
end)

test("the solver can be watched", function()
  local app <close> = edit(shell.write("short.json", road_text({ "3" .. PLAIN, VOID, PLAIN })))
  chord(app, "Left Shift", "C")
  await_screen(app, "road")
  app.run(60)
  test.contains(app.text(), "The solver drives. P goes back")
  await(app, "Through the gate")
  app.keyboard:tap("Escape")
  test.contains(app.text(), "The road can be finished")
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("every screen fits, in " .. language, function()
    local app <close> = open_list(language, home_with_roads("fitted-" .. language))
    local keys = app.keyboard
    local function look(screen, ...)
      keys:tap(...)
      test.equal(app.screen(), screen)
      app.check_layout()
    end
    look("roads", "Down")
    look("campaign roads", "Return")
    look("roads", "Escape", "Down", "Down")
    look("roads", "Down")
    look("own road", "Return")
    look("editor", "Down", "Return")
    for _ = 1, 10 do
      look("editor", "E")
    end
    for _, drawn in ipairs(app.labels()) do
      assert(drawn.x < 240 or drawn.y < 66 or drawn.y > 185 or drawn.width <= 71, drawn.text .. " fills its button")
    end
    look("editor", "End", "Left", "X", "Right", "X", "Right", "X")
    look("editor", "Home", "M")
    look("editor", "Up", "X", "C")
    for _, text in ipairs({ "", road_text({ PLAIN }, '"world": "zara", '), road_text({ PLAIN }) }) do
      paste(app, text)
      app.check_layout()
    end
    look("editor", "Escape")
    look("editor menu", "P")
    look("keys", "F1")
    look("settings", "Escape", "Tab")
    look("name", "Return")
    look("unsaved", "Escape", "Escape", "Escape")
    app.gamepad():tap("B")
    app.check_layout()
  end)
end
