-- A mistake in a mission, a hull or a location gives an error that names the file, the line and the cause.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function fails_with(expected, ...)
  local result = game.run("sim", ...)
  test.equal(result.err:sub(1, #expected), expected)
  test.equal(result.status, 1)
end

test("a missing mission, pilot or mod is named", function()
  fails_with("nowhere/lost.lua: No such file", "nowhere/lost.lua")
  fails_with("unknown mission 'beacon-lin'", "beacon-lin")
  fails_with("there is no mission 99", "99")
  fails_with("lost.lua: No such file", "1", "--pilot", "lost.lua")
  fails_with("nowhere: No such file", "1", "--mod", "nowhere")
  fails_with("nowhere/a.png: No such file", "1", "--shot", "1:nowhere/a.png")
  fails_with("nowhere/a.wav: No such file", "1", "--wav", "nowhere/a.wav")
end)

for _, case in ipairs({
  { "wait(1)\nlocal = 3", ":3: <name> expected near '='" },
  { "wait(1)\n\nlocal n = nil + 1", ":4: attempt to perform arithmetic on a nil value" },
  { 'spwan("raider")', ":2: attempt to call a nil value (global 'spwan'); did you mean 'spawn'?" },
  { 'wait(1)\nspawn("radier")', ":3: unknown hull 'radier'; did you mean 'raider'?" },
  { 'spawn("raider", { skil = 3 })', ":2: unknown spawn option 'skil'; did you mean 'skill'?" },
  { 'spawn("raider", { at = { 1, 2, 3 } })', ":2: 'at' must be a vec(x, y, z), a ship or a ring, not a list" },
  { 'spawn("raider"):order("atack", player)', ":2: unknown order 'atack'; did you mean 'attack'?" },
  { "print(“Hi”)", ":2: unexpected symbol near '<\\226>'; outside text, use straight quotes" },
  { 'radio("Control", "Hold {key:jump}")', ":2: unknown key action 'jump'; choose from" },
  { 'radio("vane", "Hello")', ":2: unknown speaker 'vane'; did you mean 'Vane'?" },
  { 'objective.kill("K", wing)', ":2: unknown objective 'kill'; choose from custom, destroy" },
  { "objective.destroy(wing[1])", ":2: an objective's text (its first argument) must be text" },
  { "player.alive()", ":2: methods are called with a colon" },
  { 'radio("Control")', ":2: what Control says must be text, not nil" },
  { 'task(function()\nwait(2)\nerror("Mine", 0)\nend) wait(5)', ":4: Mine" },
  { 'objective.custom("C", function()\nif now() > 1 then wait(1) end\nend)', ":3: wait can only be used inside run" },
  { 'print(("%d"):format("x"))', ":2: bad argument" },
}) do
  test("mission" .. case[2], function()
    local mission = game.mission(case[1])
    fails_with(mission .. case[2], mission)
  end)
end

for _, case in ipairs({
  { "local x = 1\nreturn x", ":2: the mission file's return value must be a table" },
  { 'return {\ntitle = "T",\nlocation = "kestral_gate",\nrun = print }', ":3: unknown location 'kestral_gate'" },
  { 'return {\ntitle = "T",\nbreifing = {} }', ":3: unknown mission field 'breifing'; did you mean 'briefing'?" },
  { '\nreturn {\ntitle = "T", location = "kestrel_gate" }', ":2: the mission's run must be a function, not nil" },
  { 'return { title = "T", location = "kestrel_gate", run = print,\nwing = { "Vain" } }', ":2: unknown pilot 'Vain'" },
  { "\n-- caf\xe9\nreturn {}", ":2: this is not UTF-8 text" },
  { "\xff\xfer\0e\0", ":1: this is not UTF-8 text but UTF-16" },
}) do
  test("file" .. case[2], function()
    local mission = shell.write("broken.lua", case[1])
    fails_with(mission .. case[2], mission)
  end)
end

test("a long path is given whole, and an error is also the JSON report's reason", function()
  local mission = shell.write(("deep folder/"):rep(8) .. "m.lua", "\nlocal = 1")
  local report = game.sims(mission)[1]
  test.equal({ report.outcome, report.reason }, { "error", mission .. ":2: <name> expected near '='" })
end)

test("an error in a pilot file names that file", function()
  local pilot = game.pilot("pich = 1")
  fails_with(pilot .. ":1: unknown control 'pich'; did you mean 'pitch'?", "1", "--pilot", pilot)
end)

local WEDGE = [[
{"name": "Wedge", "hp": 40,
 "vertices": [[0,0,12], [-8,0,-8], [8,0,-8], [0,4,-8] ],
 "faces": [{"v": [0,1,2], "color": "#889"}, {"v": [0,3,1], "color": "#aab"},
           {"v": [0,2,3], "color": "#aab"}, {"v": [1,3,2], "color": "#f80"}]}
]]
local USES_WEDGE = [[
return { title = "“Café” — run", location = "kestrel_gate", run = function()
  local ship = spawn("wedge")
  radio(ship, "Déjà vu’s “here” 🚀")
  print(ship:name(), ship:hp(), ship:length())
end }
]]

for _, case in ipairs({
  { '"hp": 40', '"hp": "40"', ":1: hp: expected a number, found text" },
  { '"hp": 40', '"hp": 1e999', ":1: hp: inf is outside the range" },
  { '"hp": 40', '"hp": 40, "hp": 41', ":1: hp: duplicate key" },
  { '"hp": 40', '"HP": 40', ":1: HP: unknown key 'HP'; did you mean 'hp'?" },
  { "[1,3,2]", "[1,4,2]", ":4: faces[3].v[1]: 4 is outside the range 0 to 3" },
  { "[1,3,2]", "[1,3]", ":4: faces[3].v: expected 3 to 32 items, found 2" },
  { "[8,0,-8]", "[8,0]", ":2: vertices[2]: expected 3 items, found 2" },
  { "#889", "grey", ":3: faces[0].color: unknown colour 'grey'" },
  { '"v": [0,2,3], ', "", ':4: faces[2]: "v" is missing' },
  { '"#f80"}]', '"#f80"},]', ":4:76: trailing comma" },
  { '"#f80"}]', '"#f80"}],', ":4:77: trailing comma" },
  { "40,", "40", ":2:2: unexpected text; is a comma" },
  { '"Wedge"', "“Wedge”", ":1:10: text must be in straight double quotes, not curly quotes" },
  { '"Wedge"', '"Wedge”', ":1:16: text must be in straight double quotes, not curly quotes" },
  { '"Wedge"', "'Wedge'", ":1:10: text must be in straight double quotes, not single quotes" },
  { '40,', '"40,', ":1:25: this text has no closing quote" },
  { "Wedge", [[A\Z]], ":1:12: in text, a backslash must be written twice" },
  { '"#889"', "#889", ":3:36: a colour must be in double quotes" },
  { " 40", "\u{a0}40", ":1:24: this character is allowed only in text" },
  { '"v": [0,1,2]', '"$schema": ""', ":3: faces[0].$schema: unknown key" },
  { "40,", "40, // light", ":1:29: JSON has no comments" },
  { "]}\n", "]", ":4:77: the file ends too soon" },
  { "]}\n", "]}}", ":4:78: this bracket does not match" },
  { '"hp": 40', '"shapes": [{"box": [100, 3, 3], "repeat": {"count": 99, "turn": [7, 11, 13]}}]', ":1: its faces cut" },
  { "]}\n", "]} x", ":4:79: unexpected text" },
}) do
  test("hull" .. case[3], function()
    local first, last = WEDGE:find(case[1], 1, true)
    shell.write("mod/hulls/wedge.json", WEDGE:sub(1, first - 1) .. case[2] .. WEDGE:sub(last + 1))
    local result = game.run("sim", shell.write("mod/missions/m.lua", USES_WEDGE))
    test.contains(result.err, "/mod/hulls/wedge.json" .. case[3])
    test.equal(result.status, 1)
  end)
end

test("a malformed location is named", function()
  shell.write("skies/locations/kestrel_gate.json", '{\n"planets": [\n{"at": [0, 0, 9], "radius": -1}]}')
  local result = game.run("sim", "1", "--mod", shell.path("skies"))
  test.contains(result.err, "locations/kestrel_gate.json:3: planets[0].radius: -1 is outside")
end)

test("a mod cannot replace the game's scripts", function()
  shell.write("rogue/missions/none.lua", "")
  shell.write("rogue/scripts/picket/campaign/cast.lua", 'return {}')
  local report = game.fly("", 'wing = { "Vane" },', "--mod", shell.path("rogue"))
  test.equal(game.events(report, "spawn", "skill"), { 82 })
end)
