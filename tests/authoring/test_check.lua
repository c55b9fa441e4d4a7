-- picket check, without --sweep.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local WEDGE = [=[{"name": "Wedge", "hp": 40, "vertices": [[0,0,12], [-8,0,-8], [8,0,-8], [0,4,-8]],
  "faces": [{"v": [0,1,2], "color": "#889"}, {"v": [0,3,1], "color": "#aab"}]}]=]

-- Adds `found` to the result: the findings, without the scratch folder's path.
local function check(...)
  local result = game.run("check", ...)
  result.found = {}
  for line in result.err:gmatch("[^\n]+") do
    local _, last = line:find(shell.scratch .. "/", 1, true)
    result.found[#result.found + 1] = line:sub((last or 0) + 1)
  end
  return result
end

local function passes(...)
  local result = check(...)
  test.equal({ result.err, result.status }, { "", 0 })
  return result
end

-- Each case is a line of a branch that is never taken, and part of the one finding that it must cause.
local function finds(status, cases)
  local lines = {}
  for i, case in ipairs(cases) do
    lines[i] = "do " .. case[1] .. " end"
  end
  local result = check(game.mission('if flag("never") then local tug = spawn("tug", { name = "Mule" })\n'
    .. table.concat(lines, "\n") .. "\nend"))
  for i, case in ipairs(cases) do
    test.contains(result.found[i] or "", ("mission.lua:%d: %s"):format(i + 2, status == 0 and "warning: " or ""))
    test.contains(result.found[i], case[2])
    assert(status == 0 or not result.found[i]:find("warning:"), result.found[i])
  end
  test.equal({ #result.found, result.status }, { #cases, status })
  test.equal(result.out:find("ace won") ~= nil, status == 0)
end

local function words(count)
  return ("word "):rep(count) .. "end"
end

local function mission_text(body)
  return shell.read(game.mission(body))
end

test("a warp that nothing awaits, and a report that is misread", function()
  finds(1, {
    { 'local report = flag("r") print(report.outcome == "failed")', "unknown outcome 'failed'" },
    { 'local report = flag("r") print(report.kills.wingmen)', "choose from player, wing" },
  })
  local ring = 'local ring = spawn_ring({ at = vec(0, 0, 900), to = "anvil_picket" })\n'
  local result = check(game.mission(ring .. 'objective.warp("Go", ring)\nspawn("beacon", { side = "neutral" })'))
  test.contains(result.err, "mission.lua:3: warning: nothing awaits this warp, so line 4")
  passes(game.mission(ring .. 'await(objective.warp("Go", ring))\nspawn("beacon", { side = "neutral" })'))
  test.contains(check(game.mission("if 1 != 2 then end")).err, "Lua writes != as ~=")
end)

test("unknown names are all found, in order, in a branch that is never flown", function()
  finds(1, {
    { 'spawn("radier")', "unknown hull 'radier'; did you mean 'raider'?" },
    { 'spawn("tug", { skil = 1 })', "unknown spawn option 'skil'; did you mean 'skill'?" },
    { 'spawn_flight("tug", 2, { side = "friendly" })', "did you mean 'friend'?" },
    { "spawn_revenants({ skill = 1 })", "unknown revenant option 'skill'" },
    { 'spawn_ring({ at = tug, to = "sable_dep" })', "did you mean 'sable_deep'?" },
    { 'spawn_ring({ at = tug, to = "sable_deep/birth" })', "unknown place 'birth'; did you mean 'berth'?" },
    { "spawn_ring({ at = tug })", "the ring option 'to' is missing" },
    { 'music("lamnet")', "did you mean 'lament'?" },
    { 'pilot("vane")', "did you mean 'Vane'?" },
    { 'tug:order("atack", player)', "did you mean 'attack'?" },
    { 'tug:parts("turrets")', "did you mean 'turret'?" },
    { 'radio("Control", "Hold {key:drve}")', "unknown key action 'drve'; did you mean 'drive'?" },
    { 'objective.destory("Go", tug)', "unknown objective 'destory'; did you mean 'destroy'?" },
    { 'objective.reach("Go", tug, { kill = true })', "unknown objective option 'kill'" },
    { 'print(objective.jump_out("Go"):state() == "complete")', "unknown state 'complete'" },
    { 'unlock("marow")', "unknown dossier entry 'marow'; did you mean 'marrow'?" },
    { 'radio("Mlue", "Hello")', "unknown speaker 'Mlue'; did you mean 'Mule'?" },
    { 'small_talk({ { "Ash", "Hello", "control", "Hello" } })', "did you mean 'Control'?" },
    { "math.flor(1)", "did you mean 'floor'?" },
  })
end)

test("wrong arguments and misused methods are errors", function()
  finds(1, {
    { "tug:kill()", "a ship has no method 'kill'" },
    { "print(tug.armour)", "a ship has no field 'armour'" },
    { 'tug.order("flee")', "called with a colon" },
    { "if tug.alive then win() end", "'alive' is a method" },
    { "wing:destroy()", "a list of ships has no method 'destroy'" },
    { 'objective.jump_out("Go"):cancle()', "did you mean 'cancel'?" },
    { "table.remove({}):destory()", "unknown method 'destory'" },
    { 'objective:reach("Go", tug)', "with a dot" },
    { 'print(pilot("Ash").dead, wing[1])', "unknown pilot field 'dead'" },
    { "print(wing.Ash)", "its ships are numbered" },
    { 'print("Hull: " + tug:hp())', "joined with .." },
    { 'await(radio("Control", "Hello"))', "not a call that returns nothing" },
    { "await(wing)", "not a list of ships" },
    { "wait_until(distance(player, tug) < 5)", "must be a function" },
    { "local function idle() end task(idle())", "leave out the brackets" },
    { "while not radio_clear do wait(1) end", "'radio_clear' is a function" },
    { 'spawn("tug", { at = { 0, 0, 1 } })', "'at' must be a vec" },
    { 'spawn("tug", { skill = 150 })', "from 0 to 100" },
    { 'tug:order("tow", player)', "the argument 'destination' of order() is missing" },
    { "objective.destroy(tug)", "objective's text" },
    { 'radio("Hello there")', "needs both a speaker and a text" },
    { 'radio("Control", "Hi", "warning")', "call radio_warning(speaker, text)" },
  })
end)

test("mistakes in a cutscene", function()
  finds(1, {
    { 'cutscene(tug, { caption = "Hold {key:nonsense}" })', "unknown key action 'nonsense'" },
    { ("cutscene(tug, { caption = %q })"):format(words(18)), "is cut off under the picture" },
    { 'cutscene(tug, { memorial = "Ahs" })', "did you mean 'Ash'?" },
    { "camera(tug)", "did you mean 'cutscene'?" },
  })
  finds(0, { { "cutscene(tug, { from = tug:offset(300, 100, 500) })", "'from' is an offset from the ship" } })
  passes(game.mission('cutscene(player, { from = player:offset(30, 10, 50), frame = "world", memorial = "Ash" })'))
end)

test("the calls that change ships, and on and say, are checked", function()
  finds(1, {
    { 'on(tug, "destroy", print)', "unknown event 'destroy'; did you mean 'destroyed'?" },
    { 'on(tug, "health", function() end, print)', "the argument 'share' of on() must be a number" },
    { 'on(wing, "health", 50, print)', "from 0 to 1, not 50" },
    { 'on(tug, "hit")', "the argument 'body' of on() is missing" },
    { 'tug:part("Engine")', "the hull 'tug' has no parts" },
    { 'spawn_flight("corvette", 2)[1]:part("Bow turet")', "unknown part 'Bow turet'; did you mean 'Bow turret'?" },
    { 'tug:order("patrol", vec(0, 0, 1))', "must be a list in { }, not a vector" },
    { 'tug:order("patrol", { vec(0, 0, 1), "home" })', "each entry of the argument 'places'" },
    { 'tug:order("dock", vec(0, 0, 1))', "the argument 'host' of order() must be a ship" },
    { 'tug:side("enemy")', "unknown side 'enemy'" },
    { 'print(tug:side() == "freind")', "unknown side 'freind'; did you mean 'friend'?" },
    { 'print(tug.side == "friend")', "'side' is a method" },
    { 'say("Contrl", "Hello")', "did you mean 'Control'?" },
    { 'say("Control", "\\u{2603}")', "the font has no" },
    { 'spawn("tug", { health = 80 })', "from 0 to 1" },
    { 'spawn("tug", { arrive = "warp" })', "unknown way to arrive 'warp'" },
    { 'spawn("tug", { at = vec(0, 0, 1), from = tug })', "either 'at' or 'from'" },
    { 'objective.dock("Dock", tug, 5, 5)', "the argument 'host' of dock()" },
    { 'require("nothing")', "unknown library 'nothing'" },
  })
  passes(game.mission([[
    local ship = spawn("corvette", { side = "friend" })
    on(ship:part("Bow turret"), "health", 0.5, function() end)
    local posts = spawn_flight("beacon", 2, { side = "neutral" })
    spawn("tug", { side = "friend", from = ship }):order("patrol", posts)
    say(ship, "Hello.")]]))
  test.contains(check(game.mission("", 'player = { hull = "lanser" },')).found[1], "did you mean 'lancer'?")
  test.contains(check(game.mission('lose("No.", "prize_lost")',
    'debrief = function(report) print(report.cause == "prize_lots") end,')).err,
    "warning: unknown cause 'prize_lots'; did you mean 'prize_lost'?")
end)

test("globals must be set, and the API's names must be left alone", function()
  finds(1, {
    { "wiat(1)", "unknown global 'wiat'; did you mean 'wait'?" },
    { "print(tgu)", "did you mean 'tug'?" },
    { "os.exit()", "missions cannot use it" },
    { "later() local function later() end", "the local on line 6 is not in scope here" },
    { "local wing = {}", "the local 'wing' hides" },
    { "local function f(distance) end", "the parameter 'distance' hides" },
    { "for _, pilot in ipairs({}) do end", "the loop variable 'pilot' hides" },
    { "function lose() end", "replaces the game's own 'lose'" },
  })
end)

test("a mission may have its own say, on and require, and its own fields on a ship", function()
  passes(game.mission([[
    function say(count) return count + 1 end
    local function lamp(on) return on end
    require = { "fuel" }
    local tug = spawn("tug", { side = "friend" })
    tug.side, tug.health = "left", say(1)
    if tug.health and lamp(true) then print(tug.side, require[1]) end]]))
end)

test("literals are followed through locals, joins, tables and functions", function()
  finds(1, {
    { 'local start = "rad" local hull = start .. "ier" spawn(hull)', "'radier'" },
    { 'spawn(now() > 1 and "tug" or "skout")', "'skout'" },
    { 'for _, hull in ipairs({ "tug", "bombr" }) do spawn(hull) end', "'bombr'" },
    { 'local function send(hull) spawn(hull) end send("cuter")', "'cuter'" },
    { 'local function made() return spawn("tug") end made():kill()', "no method 'kill'" },
    { 'local say = radio say("Control", ("%d \\u{2603}"):format(now()))', "the font has no '☃' (U+2603)" },
    { 'local options = {} options.sped = 1 spawn("tug", options)', "'sped'" },
  })
end)

test("a shared function's result comes from that call's arguments", function()
  local pick = 'local function pick(list) return list[math.random(#list)] end '
    .. 'radio("Control", pick({ "This is too long for a ship to be called.", "So is this, by a long way." })) '
  finds(1, { { pick .. 'spawn("tug", { name = pick({ "Tug", "A name that is far too long for it" }) })', "A name" } })
end)

test("text that is cut off is an error", function()
  finds(1, {
    { ('radio("Control", "%s")'):format(words(90)), "rows and the radio has 3" },
    { ('radio("Control", "%s")'):format(words(110)), "is too long" },
    { ('objective.jump_out("%s")'):format(words(12)), "is cut off in the cockpit" },
    { ('objective.jump_out("Go", { optional = true, fail = "%s" })'):format(words(13)), "is cut off in the cockpit" },
    { 'spawn("tug", { name = "The Indefatigable Margaret" })', "is cut off on the target screen" },
  })
end)

test("code that may work gives a warning, and is still flown", function()
  finds(0, {
    { 'radio("Admiral Hobb", "Hello")', 'add voices = { "Admiral Hobb" }' },
    { 'unlock("my_secret")', "unlocks nothing" },
    { "if DEBUGGING then win() end", "unknown global 'DEBUGGING'" },
    { "local count = 0 cuont = count + 1", "did you mean 'count'?" },
    { 'spawn("tug", { skill = 1, skill = 2 })', "given twice" },
    { 'radio("Control", "Hold {drive}")', "did you mean {key:drive}?" },
    { ('radio("Control", "%s")'):format(words(40)), "a page at a time" },
    { ('objective.jump_out("%s")'):format(words(8)), "is cut off in the debrief" },
  })
end)

test("a radio line's room depends on its speaker, and its keys are expanded", function()
  local fields = 'voices = { "Wing Commander" },'
  passes(game.mission(('radio("Ash", "%s")'):format(words(28)), fields))
  test.contains(check(game.mission(('radio("Wing Commander", "%s")'):format(words(28)), fields)).err, "takes 4 rows")
  passes(game.mission(('objective.survive("%s", 0)'):format(("{key:target_attacker}"):rep(5))))
end)

test("the mission's own fields are checked, and an error that also stops it loading is reported once", function()
  local result = check(shell.write("fields.lua", table.concat({
    "return {", ('title = "%s",'):format(("W"):rep(70)), 'location = "kestrel",', 'wing = { "Vain" },',
    "breifing = {},", "debrief = function()", 'local lines = {} lines[1] = { "Tendr", "Bye" } return lines end,',
    "run = function() end }",
  }, "\r\n")))
  for i, part in ipairs({ ":2: the title", ":3: unknown location", ":4: unknown pilot", ":5: unknown mission field",
    ":7: unknown speaker 'Tendr'" }) do
    test.contains(result.found[i], part)
  end
  test.equal(#result.found, 5)
  test.equal(check(game.mission("if true")).found, { "mission.lua:3: 'then' expected near 'end'" })
end)

test("valid Lua of all kinds gives no findings", function()
  passes(game.mission([[
    local radio, limit <const> = radio, 0x1p+4 + 1e-3 + .5
    goto on; ::on:: Score = 0 function bump() Score = Score + limit end bump()
    local Squad = {} Squad.__index = Squad function Squad:salute(how) self.last = how end
    setmetatable({}, Squad):salute("smartly")
    local tug = spawn("tug", { side = "friend" }) tug.cargo = 3 print(tug.cargo, pcall(tug.hp, tug))
    local function launch(kind) if kind ~= "nothing" then spawn(kind):remove() end end launch("nothing") launch("scout")
    local state = { boss = 0 } local function fill(t) t.boss = tug end fill(state) await(state.boss, 0)
    repeat local done = true until done
    local type = "x" print(type:upper(), "☃ is fine in the terminal")
    spawn_flight("recovery_drone", 2, { side = "friend" })
    spawn("tug", { name = "Boat " .. Score // 1, side = "friend" })
    radio("Tug", [=[“Café” — ]=] .. 'it\'s \z
      fine…', "Recovery drone 2", "a", "Boat 7", "b", "Quill", "c", "Hobb", "d", player, "e")
    wait(1)]], 'voices = { "Hobb" },'))
end)

test("text and speakers that are made in flight are checked from its log", function()
  local result = check(game.mission([[
    radio(table.concat({ "Contr", "l" }), "Hello") wait(3)
    radio("Control", "Look: " .. utf8.char(0x2603)) wait(3)
    objective.survive(("Hold on "):rep(9), 1)]]))
  test.contains(result.out, "ace won")
  for i, part in ipairs({ ":2: unknown speaker 'Contrl'", ":3: the font has no '☃'", ":4: the objective" }) do
    test.contains(result.found[i], part)
  end
  test.equal({ #result.found, result.status }, { 3, 1 })
end)

test("the check of a pathological file ends, and the file never runs outside the sandbox", function()
  local doubling = { 'local a = flag("x") and "a" or "b"' }
  for i = 2, 100 do
    doubling[i] = "local a = a or a"
  end
  local result = check(game.mission(table.concat(doubling, " ") .. ' radio("Control", a)'))
  test.equal({ result.status, result.found[1] },
    { 0, "mission.lua: warning: this file is too large or too complex to check in full" })
  passes(game.mission("local function f() return f() end local t = {} t.t = t if t.x then radio(f(), t.t.t.x) end"))
  test.equal(check(shell.write("slow.lua", "return a" .. (" and a"):rep(170000))).status, 1)
  test.contains(check(shell.write("loop.lua", "while true do end")).err, "loop.lua:1: ")
  local marker = shell.path("escaped")
  test.equal(check(shell.write("out.lua", ("io.open(%q, 'w')"):format(marker))).status, 1)
  assert(not io.open(marker))
end)

test("each kind of data file goes through its loader, in a folder and in a zip", function()
  local broken = {
    { "assets/fonts/label.json", "{}", '"height" is missing' },
    { "assets/portraits/hobb.png", shell.read("assets/cockpit/plate.png"), "a portrait must be 36x36" },
    { "assets/cockpit/side.png", shell.read("assets/portraits/ash.png"), "a plate must be 320x200" },
    { "assets/sounds/patches/kazoo.json", '{"dept": 1}', "did you mean 'depth'?" },
    { "assets/sounds/effects/lock.json", '{"notes": [{"patch": "blipp"}]}', "did you mean 'blip'?" },
    { "assets/music/march.tune", "tempo fast", "expected a number" },
    { "assets/dossier/ice.json", '{"title": "Ice", "group": "war", "text": ["☃"]}', "the font has no" },
    { "hulls/parts/dish.json", '{"hq": 1}', "did you mean 'hp'?" },
    { "hulls/scenery/rock.json", '{"hp": 1}', "unknown key 'hp'" },
    { "hulls/wedge.json", (WEDGE:gsub("40", "-1")), "outside the range" },
    { "locations/far.json", '{"places": {"inner": {"dust": {"count": -1}}}}', "places.inner.dust.count" },
    { "missions/campaign.json", '{"missions": [\n"atract"]}', ":2: unknown mission 'atract'" },
    { "mod.json", '{"titel": "x"}', "unknown key" },
  }
  local zipped = {}
  for i, file in ipairs(broken) do
    shell.write("bad mod/" .. file[1], file[2])
    zipped[i] = { "Bad/" .. file[1], file[2] }
  end
  shell.write("bad.zip", zip(zipped))
  for _, path in ipairs({ "bad mod", "bad.zip" }) do
    local result = check(shell.path(path))
    for _, file in ipairs(broken) do
      test.contains(result.err:match(file[1]:gsub("%p", "%%%0") .. "[^\n]*") or "", file[3])
    end
    test.equal({ #result.found, result.status }, { #broken, 1 })
  end
end)

test("a data file outside any mod is known by its contents", function()
  passes(shell.write("loose/wedge.json", WEDGE), shell.write("loose/sky.json", shell.read("locations/sable_deep.json")),
    shell.write("loose/plate.png", shell.read("assets/cockpit/plate.png")))
  local plan = shell.write("loose/plan.json", [[{"missions": ["attract"],
    "acts": [{"first": 1, "title": "One", "text": "It begins.", "location": "sable_dep", "hull": "tugg"}]}]])
  test.equal(check(plan, shell.write("loose/what.json", "[]"), shell.path("gone.zip")).found, {
    "loose/plan.json:2: unknown location 'sable_dep'; did you mean 'sable_deep'?",
    "loose/plan.json:2: unknown hull 'tugg'; did you mean 'tug'?",
    "loose/what.json: this is not a mission, a mod or a known kind of data file; see docs/modding/check.md",
    "gone.zip: there is no such file" })
end)

test("files that the game would never read are pointed out, and notes and sources are not", function()
  for _, path in ipairs({ "mission/b.lua", "missions/c.lua.txt", "scripts/x.lua", "scripts/y.lua", "README.md",
    "hulls/wedge.obj", "art/ship.png" }) do
    shell.write("stray/" .. path, "")
  end
  shell.write("stray/hulls/wedge.json", WEDGE)
  shell.write("stray/assets/sounds/effects/lok.json", shell.read("assets/sounds/effects/lock.json"))
  assert(os.execute(shell.quote({ "ln", "-s", "wedge.json", shell.path("stray/hulls/link.json") })))
  local result, never = check(shell.path("stray")), ": warning: the game never reads this; "
  test.equal(result.found, {
    "stray/assets/sounds/effects/lok.json" .. never .. "did you mean lock.json?",
    "stray/hulls/link.json" .. never .. "links in a mod are not followed; use a copy instead",
    "stray/mission/b.lua" .. never .. "did you mean missions/b.lua?",
    "stray/missions/c.lua.txt" .. never .. "did you mean missions/c.lua?",
    "stray/scripts" .. never .. "a mod cannot replace or add scripts" })
  test.equal(result.status, 0)
end)

test("one path's mod does not leak into the next, and --mod serves them all", function()
  local text = mission_text('spawn("wedge", { side = "friend" })')
  shell.write("one/hulls/wedge.json", WEDGE)
  local inside, outside = shell.write("one/missions/a.lua", text), shell.write("plain/b.lua", text)
  shell.write("plain/pilot.lua", "return function(t) return {} end")
  local result = check(shell.path("one"), inside, shell.path("plain"))
  test.equal({ #result.found, result.found[1]:match("^.-'wedge'") }, { 1, "plain/b.lua:2: unknown hull 'wedge'" })
  test.contains(result.out, "Checked 3 missions and 1 data file: 1 error, no warnings. 1 mission not flown.")
  passes(outside, "a", "--mod", shell.path("one"))
end)

test("a failed flight of a zip's mission comes with a command that brings the zip", function()
  local path = shell.write("sad.zip", zip({ { "missions/7.lua", mission_text('error("no" .. now())') } }))
  local command = check(path).err:match("\n +([^\n]* sim [^\n]*)")
  test.contains(shell.run({ "sh", "-c", command }).err, "sad.zip/missions/7.lua:2: no0")
end)

test("a mission that names a broken hull is not flown, and the hull is blamed once", function()
  shell.write("two/hulls/wedge.json", "{")
  shell.write("two/missions/a.lua", mission_text('if flag("never") then spawn("wedge") end'))
  local result = check(shell.path("two"))
  test.equal({ #result.found, result.found[1]:match("^[^:]*") }, { 1, "two/hulls/wedge.json" })
  test.contains(result.out, "1 mission not flown")
end)

-- The sweep's tests fly these missions in full. Here each is cut short, which gives one finding.
test("with no path it checks the game's own files, which have no findings, and every --mod", function()
  shell.write("three/hulls/wedge.json", "{")
  local result, others = check("--seconds", 0.1, "--mod", shell.path("three")), {}
  for line in result.err:gmatch("[^\n]+") do
    others[#others + 1] = not (line:find("^ ") or line:find("never ends") or line:find("gave up")) and line or nil
  end
  test.equal(#others, 1)
  test.contains(others[1], "three/hulls/wedge.json:1:")
  local missions = shell.lines({ "find", "missions", "-maxdepth", "1", "-name", "*.lua" })
  test.contains(result.out, ("Checked %d missions"):format(#missions))
end)

test("an act or a line that a campaign never shows is an error, with its line", function()
  local mod = game.campaign({ { "wait(0.1)" }, { "wait(0.1)" } })
  shell.write("campaign/missions/é.lua", shell.read(mod .. "/missions/m1.lua"))
  local function acts(first, second)
    local act = '{"first": %d, "title": "A", "text": "A", "location": "kestrel_gate"}'
    return '"m2"], "acts": [' .. act:format(first) .. ",\n" .. act:format(second) .. "]"
  end
  for _, case in ipairs({
    { '"m2",\n"m1"]', "mission 'm1' is listed twice, as numbers 1 and 3", stops_play = true },
    { '"01-beacon-line",\n"beacon-line"]', "mission '01-beacon-line' is listed twice", stops_play = true },
    { '"é",\n"e\u{301}"]', "mission 'é' is listed twice", stops_play = true },
    { '"m2"], "talk": {\n"m3": {}}', "talk.m3: this mission is not in", stops_play = true },
    { acts(1, 1), "this act starts at mission 1, so the one before it" },
    { acts(2, 1), "this act starts at mission 1, so the one before it" },
    { acts(1, 3), "this act starts at mission 3 of 2" },
    { '"m2"], "talk": {"m1": {"Ash": ["A",\n{"text": "B", "flag": "x", "unless": "x"}]}}', "this line needs flag 'x'" },
    { '"m2"], "ending": {"lines": [\n{"text": "B", "speaker": "ASH"}]}', "write 'ASH' as 'Ash'" },
  }) do
    local path = shell.write("campaign/missions/campaign.json", '{"missions": ["m1", ' .. case[1] .. "}")
    for _, result in ipairs({ check(path), case.stops_play and game.run("sim", "campaign", "--mod", mod) }) do
      test.equal(result.status, 1)
      test.contains(result.err, "campaign.json:2: " .. case[2])
    end
  end
end)

test("setting a ship's side as a field gets a warning", function()
  finds(0, { { 'tug.side = "friend"', 'to change sides, call :side("friend")' } })
end)

test("a broken cast is one error, and a voice that no pilot has is a warning", function()
  shell.write("own/missions/m.lua", 'return { title = "M", location = "kestrel_gate", wing = { "Oke" }, run = print }')
  shell.write("own/missions/campaign.json", '{"pilots": [{"name": "Oke"},], "missions": ["m"]}')
  shell.write("own/assets/voices/Oke.json", '{"kill": ["Done."]}')
  test.equal(#check(shell.path("own")).found, 1)
  shell.write("own/missions/campaign.json", '{"pilots": [{"name": "Oke"}], "missions": ["m"]}')
  test.contains(check(shell.path("own")).err, "Oke.json:1: warning: no pilot has this voice")
end)
