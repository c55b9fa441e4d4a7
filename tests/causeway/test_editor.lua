-- Causeway's editor and the player's own roads, worked by keyboard, mouse and gamepad.
local Bench = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local machine = require("machine")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local PLAIN, VOID = "..===..", "......."
local LEFT, MIDDLE, RIGHT = 1, 2, 3

local function edit(operand, language, home)
  return Bench.open({ causeway = { command = "edit", operand = operand, language = language }, home = home })
end

local function open_list(language, home)
  local bench = edit(nil, language, home)
  machine.ask('require("causeway.flows.workshop").open(require("native.host").quit) return true')
  bench.run()
  return bench
end

local function chord(bench, held, ...)
  bench.keyboard:hold(held)
  bench.keyboard:tap(...)
  bench.keyboard:release(held)
end

local function control(bench, ...)
  chord(bench, "Left Ctrl", ...)
end

local function clipboard()
  return machine.ask('return require("native.host").clipboard()')
end

local function put_on_clipboard(text)
  machine.ask(('return require("native.host").clipboard(%q)'):format(text))
end

local function paste(bench, text)
  put_on_clipboard(text)
  control(bench, "V")
end

local function copied(bench)
  control(bench, "C")
  return decode.json(clipboard())
end

-- Each part is a row, or a count and a row.
local function road_text(parts, fields)
  local rows = {}
  for _, part in ipairs(parts) do
    local count, row = part:match("^(%d*)(.*)$")
    rows[#rows + 1] = ('"%s"'):format(row):rep(tonumber(count) or 1, ",\n")
  end
  return ('{"version": 1, %s"rows": [\n%s]}\n'):format(fields or "", table.concat(rows, ",\n"))
end

-- Only a button's event carries a place, so a drag presses the same button again.
local function press_at(bench, button, lane, row)
  bench.mouse.x, bench.mouse.y = 33 + lane * 12, 190 - row * 10
  bench.mouse:hold(button)
end

local function drag(bench, button, from, to)
  press_at(bench, button, table.unpack(from))
  press_at(bench, button, table.unpack(to or from))
  bench.mouse:release(button)
end

local function await(bench, words)
  for _ = 1, 1500 do
    if bench.words():find(words, 1, true) then
      return
    end
    bench.run()
  end
  test.contains(bench.words(), words)
end

local function await_screen(bench, name)
  for _ = 1, 600 do
    if bench.screen() ~= name then
      bench.run()
    end
  end
  test.equal(bench.screen(), name)
end

-- The menu has two columns.
local function from_menu(bench, pad, label)
  pad:tap("Start")
  local function step(way, is_needed)
    for _ = 1, 10 do
      local lit
      for _, drawn in ipairs(bench.texts()) do
        lit = lit or drawn.color == 0xfff and drawn
      end
      if is_needed(assert(bench.find(label), label), lit) then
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

local function saved_names(bench)
  return shell.lines({ "sh", "-c", 'cd "$0" && ls road-* 2>/dev/null | LC_ALL=C sort; true', bench.home .. "/picket" })
end

local function set_name(bench, text)
  bench.keyboard:tap("Tab", "Return")
  for character in text:gmatch(utf8.charpattern) do
    virtual.text(character)
    if character == " " then
      bench.run()
    end
  end
  bench.keyboard:tap("Return", "Escape")
end

test("the keyboard paints lines, heights and whole rows, and a stroke is one undo", function()
  local bench <close> = edit()
  local keys = bench.keyboard
  keys:tap("Up", "E", "R")
  chord(bench, "Return", "Right", "Right", "Up")
  keys:tap("Up", "Up", "7")
  chord(bench, "Left Shift", "Space")
  keys:tap("X")
  local road = copied(bench)
  test.equal({ table.unpack(road.rows, 1, 5) }, { PLAIN, "..=FFF.", "..===F.", PLAIN, "*****.*" })
  test.equal({ table.unpack(road.heights, 1, 5) }, { VOID, "...111.", ".....1.", VOID, "11111.1" })
  control(bench, "Z", "Z")
  test.equal({ table.unpack(copied(bench).rows, 3, 5) }, { "..===F.", PLAIN, PLAIN })
  control(bench, "Z")
  test.equal(copied(bench).rows[2], PLAIN)
  control(bench, "Y", "Y", "Y")
  test.equal(copied(bench).rows, road.rows)
end)

test("painting past the gate lengthens the road, and rows come and go", function()
  local bench <close> = edit()
  bench.keyboard:tap("End", "Up", "Up", "Up", "X")
  test.equal(#copied(bench).rows, 12)
  bench.keyboard:tap("Return", "Insert", "Down", "Down", "-")
  test.equal({ table.unpack(copied(bench).rows, 12) }, { PLAIN, VOID, "...=...", "...=..." })
  control(bench, "Z", "Z", "Z")
  test.equal(#copied(bench).rows, 12)
end)

test("a marked box is filled, repeated and removed, each as one undo", function()
  local bench <close> = edit(shell.write("two.json", road_text({ "2" .. PLAIN })))
  local keys, low, high = bench.keyboard, "...FF..", "...11.."
  keys:tap("Up", "Up", "Up", "M", "Right", "Up", "2", "R")
  test.contains(bench.words(), "2 × 2")
  keys:tap("Return", "M", "Down", "Down", "Insert", "Insert", "Escape")
  local road = copied(bench)
  test.equal(road.rows, { PLAIN, PLAIN, VOID, low, low, VOID, low, low, VOID, low, low })
  test.equal({ road.heights[9], road.heights[10], #road.heights }, { VOID, high, 11 })
  keys:tap("M", "Home", "-")
  test.equal(#copied(bench).rows, 11)
  keys:tap("Up", "M", "End", "Down", "-")
  test.equal(copied(bench).rows, { PLAIN, low })
  control(bench, "Z")
  test.equal(copied(bench).rows, road.rows)
  control(bench, "Z", "Z", "Z")
  test.equal(copied(bench).rows, { PLAIN, PLAIN })
end)

-- What the preview last drew: the tile under its craft, the rows from there to its gate, and how many it has built.
local function watch_preview()
  machine.ask([[
    local vista, last = require("native.vista"), nil
    local draw, seen = vista.draw, { builds = 0 }
    function vista.draw(road, world, eye, craft)
      local rows, lane, row = road:layout().rows, math.floor(craft.x) + 1, math.floor(craft.z) + 1
      seen.tile, seen.to_gate, seen.rows = (rows[row] or ""):sub(lane, lane), #rows - row, #rows
      seen.builds, last, vista.seen = seen.builds + (road == last and 0 or 1), road, seen
      draw(road, world, eye, craft)
    end
    return true]])
  return function(bench)
    bench.run(15)
    return machine.ask('return require("native.vista").seen')
  end
end

test("the preview follows the cursor and the paint, from an excerpt whose own gate is out of sight", function()
  local bench <close> = edit(shell.write("seen.json", road_text({ "200" .. PLAIN })))
  local keys, look = bench.keyboard, watch_preview()
  chord(bench, "Left Shift", "X")
  local seen = look(bench)
  test.equal(seen.tile, ".")
  keys:tap("Up")
  test.equal({ look(bench).tile, look(bench).builds }, { "=", seen.builds })
  for _ = 1, 16 do
    keys:tap("Up")
    seen = machine.ask('return require("native.vista").seen')
    test.between(seen.to_gate, 28, 60)
  end
  keys:tap("End", "Down", "7", "Return")
  seen = look(bench)
  test.equal({ seen.tile, math.tointeger(seen.to_gate) }, { "*", 1 })
  test.between(seen.rows, 1, 60)
  keys:tap("PageUp")
  test.equal(look(bench).tile, "")
end)

test("a drag skips no cell, the right button erases and never leaves, and the tools can be clicked", function()
  local bench <close> = edit()
  drag(bench, LEFT, { 1, 2 }, { 7, 8 })
  drag(bench, RIGHT, { 4, 9 }, { 4, 11 })
  bench.mouse.x, bench.mouse.y = 280, 32
  bench.mouse:tap(RIGHT, LEFT)
  test.equal(bench.screen(), "editor")
  virtual.wheel(2)
  drag(bench, LEFT, { 1, 8 })
  test.equal(copied(bench).rows, { PLAIN, "=.===..", ".====..", PLAIN, PLAIN, PLAIN, "..====.", "..===.=", "..=.=..",
    "..=.=..", "..=.=..", "F.===.." })
  drag(bench, MIDDLE, { 3, 8 })
  assert(bench.find("Road"))
  bench:click("Undo")
  test.equal(copied(bench).rows[12], PLAIN)
end)

test("the mouse fills a box, sets the world, checks, starts a drive, copies, pastes, saves and leaves", function()
  local bench <close> = open_list()
  bench:click("New road")
  bench:click("Mark a box")
  drag(bench, LEFT, { 7, 2 })
  bench:click("Settings")
  bench:click("World")
  bench:click("Gravity")
  bench.mouse:tap(RIGHT)
  bench:click("Check")
  await(bench, "It can be finished")
  bench:click("Test drive")
  test.equal(bench.screen(), "road")
  bench.keyboard:tap("Escape") -- driving itself takes keys or a gamepad
  for _, command in ipairs({ "Copy to", "New road", "Discard", "Paste", "Leave", "Save" }) do
    if bench.screen() == "editor" then
      bench:click(bench.spell("{key:pause} menu"))
    end
    bench:click(command)
  end
  local road = decode.json(shell.read(bench.home .. "/picket/road-1.json"))
  test.equal({ bench.screen(), road.world, math.tointeger(road.gravity), road.rows[2], road.rows[3] },
    { "roads", "vela", 9, "..=====", PLAIN })
end)

test("a gamepad alone paints, sets the world and gravity, checks and saves a road that the game can play", function()
  local bench <close> = edit()
  local pad = bench.gamepad()
  pad:tap("up", "up", "RB", "RB", "RB", "LB", "A", "left", "Y", "A", "right", "right", "X")
  from_menu(bench, pad, "Settings")
  pad:tap("down", "right", "right", "right", "right", "down", "down", "A", "up", "right", "B")
  from_menu(bench, pad, "Check")
  await(bench, "It can be finished")
  from_menu(bench, pad, "Save")
  local path = bench.home .. "/picket/road-1.json"
  local road = decode.json(shell.read(path))
  test.equal({ road.world, math.tointeger(road.gravity), road.rows[3], road.heights[3] },
    { "nimbus", math.floor(machine.ask('return require("causeway.campaign").gravity("nimbus")')) + 1, "..OO...",
      "..1...." })
  test.contains(shell.run({ game.program, "causeway", "sim", path }).out, "won")
  from_menu(bench, pad, "Copy to")
  pad:tap("RT", "A")
  test.contains(bench.words(), "rows 18")
  from_menu(bench, pad, "Undo")
  test.contains(bench.words(), "rows 12")
  pad:tap("A")
  from_menu(bench, pad, "Paste")
  bench.choose(pad, "In place of this road")
  test.contains(bench.words(), "rows 12")
  test.equal(clipboard(), shell.read(path))
  from_menu(bench, pad, "Test drive")
  test.equal(bench.screen(), "road")
  pad:tap("Start", "B")
  test.equal(bench.screen(), "unsaved")
end)

test("what is copied pastes back unchanged, with a BOM and CRLF too, and a paste can be undone", function()
  local fields = [["name": "Été \"%s\" {key:jump} ガ", "world": "sere", "gravity": 7.5, "fuel": 33.3, "oxygen": 0.7, ]]
  local bench <close> = edit(shell.write("odd.json", road_text({ "=FO>~:*", "nN....." }, fields)))
  test.contains(bench.words(), 'Été "%s" {key:jump} ガ')
  bench.keyboard:tap("Tab", "Down", "Down", "Escape", "R", "Return")
  test.equal({ copied(bench).gravity, copied(bench).fuel, copied(bench).oxygen }, { 7.5, 33.3, 0.7 })
  local text = clipboard()
  for _, pasted in ipairs({ road_text({ "3" .. PLAIN }), "\xef\xbb\xbf" .. text:gsub("\n", "\r\n") }) do
    paste(bench, pasted)
    bench.choose(bench.keyboard, "In place of this road")
  end
  control(bench, "C")
  test.equal(clipboard(), text)
  control(bench, "Z")
  test.equal(copied(bench).rows, { PLAIN, PLAIN, PLAIN })
end)

test("a road pasted over a saved one becomes a new road, and unsaved work is asked about first", function()
  local bench <close> = edit()
  local first = bench.home .. "/picket/road-1.json"
  control(bench, "S")
  bench.keyboard:tap("Insert")
  paste(bench, road_text({ "3" .. PLAIN }))
  control(bench, "S")
  test.equal({ bench.screen(), #decode.json(shell.read(first)).rows }, { "paste", 12 })
  bench.choose(bench.keyboard, "Into a new road", "Save")
  test.equal(bench.close_window(), false)
  bench.keyboard:tap("Escape")
  control(bench, "S")
  test.equal(#decode.json(shell.read(first)).rows, 13)
  test.equal(#decode.json(shell.read(bench.home .. "/picket/road-2.json")).rows, 3)
end)

test("a road is found inside a Markdown fence or a message", function()
  local bench <close> = edit()
  for rows, wrapper in ipairs({ "```json\n%s```\n", "Try {this} one: %s Good luck!" }) do
    paste(bench, wrapper:format(road_text({ rows .. PLAIN }, '"name": "}{", ')))
    test.equal({ copied(bench).name, #copied(bench).rows }, { "}{", rows })
  end
end)

test("a malformed paste names its row and its cause, and changes nothing", function()
  local bench <close> = edit()
  for text, message in pairs({
    [road_text({ "4" .. PLAIN, "..==.." })] = "Row 5 does not have 7 lanes. Line 6: row 5 must have 7 lanes, and has",
    [road_text({ PLAIN, "..=?=.." })] = "Row 2 has an unknown character",
    [road_text({ PLAIN, PLAIN }):gsub('",', '"')] = "Line 3: unexpected text",
    ["Look:\n" .. road_text({ PLAIN }, '"oxigen": 9, ')] = "Line 2: ",
    [road_text({ PLAIN }, '"world": "zara", ')] = "did you mean 'zarah'?",
    [road_text({ PLAIN }, '"' .. ("long "):rep(200) .. '": 1, ')] = "…",
    ["```\n" .. road_text({ PLAIN }):sub(1, -4) .. "\n```"] = "ends too soon",
    [road_text({ PLAIN }, '"name": "\xff", ')] = "not a road",
    [""] = "The clipboard is empty, or could not be read",
  }) do
    paste(bench, text)
    test.contains(bench.words(), message)
    bench.check_layout()
    test.equal(#copied(bench).rows, 12)
  end
  test.equal(bench.close_window(), true)
end)

test("the check goes to where a road cannot be finished, and its verdict goes with the next change", function()
  local bench <close> = edit(shell.write("gap.json", road_text({ "30" .. PLAIN, "9" .. VOID, "3" .. PLAIN })))
  bench.keyboard:tap("C")
  await(bench, "no way past row 30. Fell off the road")
  bench.keyboard:tap("Up", "Up", "Up", "Up")
  test.contains(bench.words(), "no way past")
  chord(bench, "Return", "Up", "Up")
  assert(not bench.words():find("no way past"))
  bench.keyboard:tap("C")
  await(bench, "It can be finished")
end)

test("a failed check leaves the cursor on the road, and an empty end says how to be rid of it", function()
  local bench <close> = edit(shell.write("end.json", road_text({ "4" .. PLAIN, "2..=....", "9" .. VOID })))
  assert(not bench.words():find("stops short"))
  bench.keyboard:tap("C")
  await(bench, "no way past row 6")
  test.contains(bench.words(), "Delete row removes an empty row")
  bench.keyboard:tap("X")
  test.contains(bench.words(), "The road stops short of the gate")
  test.equal(copied(bench).rows[6], VOID)
  bench.keyboard:tap("M", "End", "-")
  assert(not bench.words():find("stops short"))
end)

test("the longest road can be edited, and its check cancelled", function()
  local text = road_text({ "100000" .. PLAIN }, '"fuel": 1000000, "oxygen": 1000000, ')
  local bench <close> = edit(shell.write("long.json", text))
  bench.keyboard:tap("End", "Up", "Left", "Left", "Return", "Insert", "C")
  test.contains(bench.words(), "Checking")
  bench.keyboard:tap("Escape")
  assert(bench.screen() == "editor" and not bench.words():find("Checking"))
  local rows = copied(bench).rows
  test.equal({ #rows, rows[#rows] }, { 100000, ".====.." })
  bench.keyboard:tap("M", "Home", "Up", "-")
  test.equal(copied(bench).rows, { PLAIN })
end)

test("a test drive comes back to the same place and history, and says where the run ended", function()
  local bench <close> = edit(shell.write("mined.json", road_text({ "24" .. PLAIN })))
  local keys = bench.keyboard
  keys:tap("End", "Down", "7", "Return", "Down", "Down")
  chord(bench, "Left Shift", "T")
  test.equal(bench.screen(), "road")
  keys:hold("Up")
  await(bench, "Hit a mine")
  keys:release("Up")
  bench.run(50)
  keys:tap("Escape")
  test.contains(bench.words(), "Row 23: Hit a mine")
  control(bench, "Z")
  chord(bench, "Left Shift", "T")
  keys:hold("Up")
  await_screen(bench, "editor")
  keys:release("Up")
  test.contains(bench.words(), "Through the gate in")
  keys:tap("X")
  test.equal({ table.unpack(copied(bench).rows, 21, 23) }, { "..=.=..", PLAIN, PLAIN })
end)

test("the solver can be watched", function()
  local bench <close> = edit(shell.write("short.json", road_text({ "3" .. PLAIN, VOID, PLAIN })))
  chord(bench, "Left Shift", "C")
  await_screen(bench, "road")
  bench.run(60)
  test.contains(bench.words(), "The solver drives. P goes back")
  await(bench, "Through the gate")
  bench.keyboard:tap("Escape")
  test.contains(bench.words(), "It can be finished")
end)

test("every way out asks about unsaved work, and F5 keeps it", function()
  local bench <close> = open_list()
  local keys = bench.keyboard
  keys:tap("Return", "Escape")
  test.equal(bench.screen(), "roads")
  keys:tap("Return", "Up", "X", "F5", "Escape")
  test.equal(bench.screen(), "unsaved")
  keys:tap("Return")
  control(bench, "N")
  test.equal(bench.screen(), "unsaved")
  keys:tap("Escape", "T")
  test.equal({ bench.close_window(), bench.screen() }, { false, "unsaved" })
  bench.choose(keys, "Keep editing")
  test.equal(copied(bench).rows[2], "..=.=..")
  keys:tap("Escape")
  bench.choose(keys, "Discard")
  test.equal({ bench.screen(), saved_names(bench) }, { "roads", {} })
  keys:tap("Return", "X", "Escape")
  bench.choose(keys, "Save")
  test.equal({ bench.screen(), saved_names(bench) }, { "roads", { "road-1.json" } })
  keys:tap("Return", "Down", "Return", "Up", "X")
  test.equal({ bench.close_window(), bench.close_window() }, { false, true })
end)

test("an error screen loses no work", function()
  shell.run({ "mkdir", "-p", shell.path("skies/assets/worlds") })
  shell.write("skies/assets/worlds/vela.json", "{")
  local bench <close> = Bench.open({ causeway = { command = "edit" }, mods = { shell.path("skies") } })
  local keys = bench.keyboard
  keys:tap("Up", "X", "Tab", "Down")
  for _, step in ipairs({ { "Right", "error" }, { "Escape", "unsaved" } }) do
    pcall(keys.hold, keys, step[1]) -- the bench objects to each frame after an error
    pcall(keys.release, keys, step[1])
    test.equal(bench.screen(), step[2])
  end
  shell.write("skies/assets/worlds/vela.json", shell.read("assets/worlds/vela.json"))
  keys:tap("F5")
  test.equal({ copied(bench).world, copied(bench).rows[2] }, { "vela", "..=.=.." })
end)

test("undoing back to what was saved leaves nothing to ask about", function()
  local bench <close> = edit()
  bench.keyboard:tap("X")
  control(bench, "S", "Z")
  test.equal(bench.close_window(), false)
  bench.keyboard:tap("Escape")
  control(bench, "Y")
  test.equal(bench.close_window(), true)
end)

test("a name is only text, of at most 100 characters, and two roads can share one", function()
  local bench <close> = edit()
  local name = "../Ça ガ %d/"
  for _ = 1, 2 do
    set_name(bench, name)
    control(bench, "S", "S", "N")
  end
  test.equal(saved_names(bench), { "road-a-d-2.json", "road-a-d.json" })
  test.equal(decode.json(shell.read(bench.home .. "/picket/road-a-d.json")).name, name)
  set_name(bench, ("ééééééééé "):rep(11))
  test.equal(copied(bench).name, ("ééééééééé "):rep(10))
end)

test("a file is made if it is not there, and never saved over once something else has changed it", function()
  local path = shell.path("made.json")
  os.remove(path)
  local bench <close> = edit(path)
  control(bench, "S")
  test.contains(bench.words(), "Saved in")
  test.equal(#decode.json(shell.read(path)).rows, 12)
  shell.write("made.json", "someone else's")
  bench.keyboard:tap("Insert")
  control(bench, "S")
  test.contains(bench.words(), "Something else has changed")
  assert(not bench.words():find("Saved in"))
  bench.choose(bench.keyboard, "Save as a new road")
  test.equal(shell.read(path), "someone else's")
  test.equal(#decode.json(shell.read(bench.home .. "/picket/road-1.json")).rows, 13)
end)

test("a failed save says why, and the work can still be kept", function()
  local bench <close> = edit(shell.path("no such folder/road.json"))
  bench.keyboard:tap("Up", "X", "Escape")
  bench.choose(bench.keyboard, "Save")
  test.equal(bench.screen(), "not saved")
  test.contains(bench.words(), "No such file")
  bench.check_layout()
  bench.choose(bench.keyboard, "Copy to")
  test.equal({ decode.json(clipboard()).rows[2], bench.close_window() }, { "..=.=..", false })
end)

test("a player's folder that cannot be read is reported, not searched for ever", function()
  local bench <close> = edit()
  machine.ask('require("native.storage").read = function() return nil, "Permission denied" end return true')
  control(bench, "S")
  test.contains(bench.words(), "Permission denied")
end)

test("a file with a BOM, CRLF and accents opens, and saves back", function()
  local text = road_text({ "2" .. PLAIN }, '"name": "Côte d’Azur", '):gsub("\n", "\r\n")
  local path = shell.write("côte.json", "\xef\xbb\xbf" .. text)
  local bench <close> = edit(path)
  bench.keyboard:tap("Insert")
  control(bench, "S")
  local road = decode.json(shell.read(path))
  test.equal({ road.name, #road.rows }, { "Côte d’Azur", 3 })
end)

test("a road with nowhere to start is not saved, even on the way out", function()
  local bench <close> = edit()
  chord(bench, "Left Shift", "X")
  bench.keyboard:tap("Escape")
  bench.choose(bench.keyboard, "Save")
  test.contains(bench.words(), "Row 1 has nowhere to start")
  test.equal({ bench.screen(), saved_names(bench) }, { "editor", {} })
end)

local function furnished_home(name)
  shell.run({ "mkdir", "-p", shell.path(name .. "/picket") })
  shell.write(name .. "/picket/road-1.json", road_text({ "2" .. PLAIN, "===" }))
  shell.write(name .. "/picket/road-2.json", road_text({ "3" .. PLAIN },
    '"name": "' .. ("Wide "):rep(20) .. '", "world": "halcyon", "gravity": 12.25, "fuel": 1000000, '))
  return shell.path(name)
end

test("the list drives a road, copies one of the campaign, and leaves a damaged file alone", function()
  local bench <close> = open_list(nil, furnished_home("listed"))
  local keys, damaged = bench.keyboard, shell.read(bench.home .. "/picket/road-1.json")
  bench.choose(keys, "road-1.json")
  test.contains(bench.words(), "Row 3 does not have 7 lanes")
  bench.choose(keys, "Wide", "Drive it")
  keys:hold("Up")
  await_screen(bench, "results")
  keys:release("Up")
  test.contains(bench.words(), "Finished!")
  keys:tap("Escape")
  bench.choose(keys, "Copy a campaign", "Vela 1")
  control(bench, "C")
  test.equal(clipboard(), shell.run({ game.program, "causeway", "export", 4 }).out)
  keys:tap("Escape")
  put_on_clipboard(road_text({ PLAIN }))
  bench.choose(keys, "Paste a road")
  control(bench, "S")
  test.equal(saved_names(bench), { "road-1.json", "road-2.json", "road-3.json" })
  test.equal(shell.read(bench.home .. "/picket/road-1.json"), damaged)
end)

test("a road that is not there to copy, or a malformed or newer file, opens no window", function()
  for operand, message in pairs({ ["31"] = "there is no road 31",
    [shell.write("newer.json", '{"version": 2, "rows": ["..===.."]}')] = "from a newer Picket",
    [shell.write("bad.json", road_text({ PLAIN, "=" }))] = "bad.json:3: rows[1]: row 2" }) do
    local result = shell.run({ "env", "SDL_VIDEODRIVER=none", game.program, "causeway", "edit", operand })
    test.equal(result.status, 1)
    test.contains(result.err, message)
  end
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("every screen fits, in " .. language, function()
    local bench <close> = open_list(language, furnished_home("fitted-" .. language))
    local keys = bench.keyboard
    local function look(screen, ...)
      keys:tap(...)
      test.equal(bench.screen(), screen)
      bench.check_layout()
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
    for _, drawn in ipairs(bench.texts()) do
      assert(drawn.x < 240 or drawn.y < 66 or drawn.y > 185 or drawn.width <= 71, drawn.text .. " fills its button")
    end
    look("editor", "End", "Left", "X", "Right", "X", "Right", "X")
    look("editor", "Home", "M")
    look("editor", "Up", "X", "C")
    for _, text in ipairs({ "", road_text({ PLAIN }, '"world": "zara", '), road_text({ PLAIN }) }) do
      paste(bench, text)
      bench.check_layout()
    end
    look("editor", "Escape")
    look("editor menu", "P")
    look("keys", "F1")
    look("settings", "Escape", "Tab")
    look("name", "Return")
    look("unsaved", "Escape", "Escape", "Escape")
    bench.gamepad():tap("B")
    bench.check_layout()
  end)
end
