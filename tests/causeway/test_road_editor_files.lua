-- How roads get into and out of Causeway's editor: the clipboard, saving, unsaved work and the "Your roads" list.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local road_editor = require("support.road_editor")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local PLAIN = road_editor.PLAIN
local edit, open_list, chord = road_editor.edit, road_editor.open_list, road_editor.chord
local control, clipboard, put_on_clipboard = road_editor.control, road_editor.clipboard, road_editor.put_on_clipboard
local paste, copied, road_text = road_editor.paste, road_editor.copied, road_editor.road_text
local await_screen, home_with_roads = road_editor.await_screen, road_editor.home_with_roads

local function saved_names(app)
  return shell.lines({ "sh", "-c", 'cd "$0" && ls road-* 2>/dev/null | LC_ALL=C sort; true', app.home .. "/picket" })
end

local function set_name(app, text)
  app.keyboard:tap("Tab", "Return")
  for character in text:gmatch(utf8.charpattern) do
    virtual.text(character)
    if character == " " then
      app.run()
    end
  end
  app.keyboard:tap("Return", "Escape")
end

test("what is copied pastes back unchanged, with a BOM and CRLF too, and a paste can be undone", function()
  local fields = [["name": "Été \"%s\" {key:jump} ガ", "world": "sere", "gravity": 7.5, "fuel": 33.3, "oxygen": 0.7, ]]
  local app <close> = edit(shell.write("odd.json", road_text({ "=FO>~:*", "nN....." }, fields)))
  test.contains(app.text(), 'Été "%s" {key:jump} ガ')
  app.keyboard:tap("Tab", "Down", "Down", "Escape", "R", "Return")
  test.equal({ copied(app).gravity, copied(app).fuel, copied(app).oxygen }, { 7.5, 33.3, 0.7 })
  local text = clipboard()
  for _, pasted in ipairs({ road_text({ "3" .. PLAIN }), "\xef\xbb\xbf" .. text:gsub("\n", "\r\n") }) do
    paste(app, pasted)
    app.choose(app.keyboard, "Replace this road")
  end
  control(app, "C")
  test.equal(clipboard(), text)
  control(app, "Z")
  test.equal(copied(app).rows, { PLAIN, PLAIN, PLAIN })
end)

test("a road pasted over a saved one becomes a new road, and unsaved work is asked about first", function()
  local app <close> = edit()
  local first = app.home .. "/picket/road-1.json"
  control(app, "S")
  app.keyboard:tap("Insert")
  paste(app, road_text({ "3" .. PLAIN }))
  control(app, "S")
  test.equal({ app.screen(), #decode.json(shell.read(first)).rows }, { "paste", 12 })
  app.choose(app.keyboard, "Into a new road", "Save")
  test.equal(app.close_window(), false)
  app.keyboard:tap("Escape")
  control(app, "S")
  test.equal(#decode.json(shell.read(first)).rows, 13)
  test.equal(#decode.json(shell.read(app.home .. "/picket/road-2.json")).rows, 3)
end)

test("a road is found inside a Markdown fence or a message", function()
  local app <close> = edit()
  for rows, wrapper in ipairs({ "```json\n%s```\n", "Try {this} one: %s Good luck!" }) do
    paste(app, wrapper:format(road_text({ rows .. PLAIN }, '"name": "}{", ')))
    test.equal({ copied(app).name, #copied(app).rows }, { "}{", rows })
  end
end)

test("a malformed paste names its row and its cause, and changes nothing", function()
  local app <close> = edit()
  for text, message in pairs({
    [road_text({ "4" .. PLAIN, "..==.." })] = "Row 5 does not have 7 lanes. Line 6: row 5 must have 7 lanes, but has",
    [road_text({ PLAIN, "..=?=.." })] = "Row 2 has an unknown character",
    [road_text({ PLAIN, PLAIN }):gsub('",', '"')] = "Line 3: unexpected text",
    ["Look:\n" .. road_text({ PLAIN }, '"oxigen": 9, ')] = "Line 2: ",
    [road_text({ PLAIN }, '"world": "zara", ')] = "did you mean 'zarah'?",
    [road_text({ PLAIN }, '"' .. ("long "):rep(200) .. '": 1, ')] = "…",
    ["```\n" .. road_text({ PLAIN }):sub(1, -4) .. "\n```"] = "ends too soon",
    [road_text({ PLAIN }, '"name": "\xff", ')] = "not a road",
    [""] = "The clipboard is empty, or could not be read",
  }) do
    paste(app, text)
    test.contains(app.text(), message)
    app.check_layout()
    test.equal(#copied(app).rows, 12)
  end
  test.equal(app.close_window(), true)
end)

test("every exit asks about unsaved work, and F5 keeps it", function()
  local app <close> = open_list()
  local keys = app.keyboard
  keys:tap("Return", "Escape")
  test.equal(app.screen(), "roads")
  keys:tap("Return", "Up", "X", "F5", "Escape")
  test.equal(app.screen(), "unsaved")
  keys:tap("Return")
  control(app, "N")
  test.equal(app.screen(), "unsaved")
  keys:tap("Escape", "T")
  test.equal({ app.close_window(), app.screen() }, { false, "unsaved" })
  app.choose(keys, "Keep editing")
  test.equal(copied(app).rows[2], "..=.=..")
  keys:tap("Escape")
  app.choose(keys, "Discard")
  test.equal({ app.screen(), saved_names(app) }, { "roads", {} })
  keys:tap("Return", "X", "Escape")
  app.choose(keys, "Save")
  test.equal({ app.screen(), saved_names(app) }, { "roads", { "road-1.json" } })
  keys:tap("Return", "Down", "Return", "Up", "X")
  test.equal({ app.close_window(), app.close_window() }, { false, true })
end)

test("an error screen loses no work", function()
  shell.run({ "mkdir", "-p", shell.path("skies/assets/worlds") })
  shell.write("skies/assets/worlds/vela.json", "{")
  local app <close> = App.open({ causeway = { command = "edit" }, mods = { shell.path("skies") } })
  local keys = app.keyboard
  keys:tap("Up", "X", "Tab", "Down")
  for _, step in ipairs({ { "Right", "error" }, { "Escape", "unsaved" } }) do
    pcall(keys.hold, keys, step[1]) -- the harness raises on each frame after an error
    pcall(keys.release, keys, step[1])
    test.equal(app.screen(), step[2])
  end
  shell.write("skies/assets/worlds/vela.json", shell.read("assets/worlds/vela.json"))
  keys:tap("F5")
  test.equal({ copied(app).world, copied(app).rows[2] }, { "vela", "..=.=.." })
end)

test("undoing back to what was saved leaves nothing to ask about", function()
  local app <close> = edit()
  app.keyboard:tap("X")
  control(app, "S", "Z")
  test.equal(app.close_window(), false)
  app.keyboard:tap("Escape")
  control(app, "Y")
  test.equal(app.close_window(), true)
end)

test("a name is only text, of at most 100 characters, and two roads can share one", function()
  local app <close> = edit()
  local name = "../Ça ガ %d/"
  for _ = 1, 2 do
    set_name(app, name)
    control(app, "S", "S", "N")
  end
  test.equal(saved_names(app), { "road-a-d-2.json", "road-a-d.json" })
  test.equal(decode.json(shell.read(app.home .. "/picket/road-a-d.json")).name, name)
  set_name(app, ("ééééééééé "):rep(11))
  test.equal(copied(app).name, ("ééééééééé "):rep(10))
end)

test("a file is made if it is not there, and never saved over once something else has changed it", function()
  local path = shell.path("made.json")
  os.remove(path)
  local app <close> = edit(path)
  control(app, "S")
  test.contains(app.text(), "Saved in")
  test.equal(#decode.json(shell.read(path)).rows, 12)
  shell.write("made.json", "someone else's")
  app.keyboard:tap("Insert")
  control(app, "S")
  test.contains(app.text(), "Another program has changed")
  assert(not app.text():find("Saved in"))
  app.choose(app.keyboard, "Save as a new road")
  test.equal(shell.read(path), "someone else's")
  test.equal(#decode.json(shell.read(app.home .. "/picket/road-1.json")).rows, 13)
end)

test("a failed save says why, and the work can still be kept", function()
  local app <close> = edit(shell.path("no such folder/road.json"))
  app.keyboard:tap("Up", "X", "Escape")
  app.choose(app.keyboard, "Save")
  test.equal(app.screen(), "not saved")
  test.contains(app.text(), "No such file")
  app.check_layout()
  app.choose(app.keyboard, "Copy to")
  test.equal({ decode.json(clipboard()).rows[2], app.close_window() }, { "..=.=..", false })
end)

test("a player's folder that cannot be read is reported, not searched for ever", function()
  local app <close> = edit()
  runtime.eval('require("native.storage").read = function() return nil, "Permission denied" end return true')
  control(app, "S")
  test.contains(app.text(), "Permission denied")
end)

test("a file with a BOM, CRLF and accents opens, and saves back", function()
  local text = road_text({ "2" .. PLAIN }, '"name": "Côte d’Azur", '):gsub("\n", "\r\n")
  local path = shell.write("côte.json", "\xef\xbb\xbf" .. text)
  local app <close> = edit(path)
  app.keyboard:tap("Insert")
  control(app, "S")
  local road = decode.json(shell.read(path))
  test.equal({ road.name, #road.rows }, { "Côte d’Azur", 3 })
end)

test("a road with nowhere to start is not saved, even when leaving", function()
  local app <close> = edit()
  chord(app, "Left Shift", "X")
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Save")
  test.contains(app.text(), "Row 1 has no tile to start on")
  test.equal({ app.screen(), saved_names(app) }, { "editor", {} })
end)

test("the list drives a road, copies one of the campaign, and leaves a damaged file alone", function()
  local app <close> = open_list(nil, home_with_roads("listed"))
  local keys, damaged = app.keyboard, shell.read(app.home .. "/picket/road-1.json")
  app.choose(keys, "road-1.json")
  test.contains(app.text(), "Row 3 does not have 7 lanes")
  app.choose(keys, "Wide", "Drive it")
  keys:hold("Up")
  await_screen(app, "results")
  keys:release("Up")
  test.contains(app.text(), "Finished!")
  keys:tap("Escape")
  app.choose(keys, "Copy a campaign", "Vela 1")
  control(app, "C")
  test.equal(clipboard(), shell.run({ game.program, "causeway", "export", 4 }).out)
  keys:tap("Escape")
  put_on_clipboard(road_text({ PLAIN }))
  app.choose(keys, "Paste a road")
  control(app, "S")
  test.equal(saved_names(app), { "road-1.json", "road-2.json", "road-3.json" })
  test.equal(shell.read(app.home .. "/picket/road-1.json"), damaged)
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
