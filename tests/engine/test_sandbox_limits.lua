-- Scripts that must be stopped, each with an error that names the file and the line.
local App = require("support.embedded_app")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local ENDLESS = "ran 20 million instructions in one tick"
local CRAWL = "instructions a tick for too long"
local SLOW = "ran " -- by the count or by the clock, whichever comes first on this machine
local LONG = 'local s = ("a"):rep(1e6) '
local HUGE = "local t = setmetatable({}, { __len = function() return 1e15 end, __index = type }) "

-- Uses up most of the CPU budget in a few quick calls, so that each case need not spend long on the rest.
local HEAD_START = 'do local s = ("a"):rep(1e6) for _ = 1, 70 do tonumber(s) end end '

local COLLIDE = "keys of one table collide"

-- With a small stack, as in a browser or on Windows.
local function expect_error(file, line, cause, ...)
  local result = shell.run({ "sh", "-c", 'ulimit -s 512 && exec "$0" sim "$@"', game.program, ... })
  test.contains(result.err, ("%s:%d: "):format(file, line))
  test.contains(result.err, cause)
  test.equal(result.status, 1)
end

local function stops(start, cases)
  for _, case in ipairs(cases) do
    test(case[1] .. " is stopped", function()
      expect_error("mission.lua", 2, case[2], game.mission(start .. case[1]), "--pilot", "idle")
    end)
  end
end

stops(HEAD_START, {
  { "while true do end", ENDLESS },
  { "while true do pcall(function() while true do end end) end", ENDLESS },
  { "xpcall(function() while true do end end, function() while true do end end)", ENDLESS },
  { "while true do coroutine.resume(coroutine.create(function() while true do end end)) end", ENDLESS },
  { "local function f(n) for _ = 1, n > 0 and 2 or 0 do coroutine.wrap(f)(n - 1) end end f(40)", ENDLESS },
  { '("x"):gsub(".", function() while true do end end)', ENDLESS },
  { "print(setmetatable({}, { __index = function() while true do end end }).x)", ENDLESS },
  { "local x <close> = setmetatable({}, { __close = function() while true do end end }) while true do end", ENDLESS },
  { "error(setmetatable({}, { __tostring = function() while true do end end }))", ENDLESS },
  { 'objective.custom("C", function() while true do end end)', ENDLESS },

  { 'string.find(("a"):rep(99), ("a*"):rep(30) .. "b")', ENDLESS },
  { 'print((("a"):rep(99)):match(("a-"):rep(30) .. "b"))', ENDLESS },
  { 'for _ in (("a"):rep(40)):gmatch(("a?"):rep(40) .. ("a"):rep(40) .. "b") do end', ENDLESS },
  { LONG .. 'while true do pcall(s.gsub, s, ".-b", "") end', ENDLESS },
  { LONG .. 's:find(s:sub(500000) .. "b", 1, true)', ENDLESS },
  { LONG .. 's:find("%bab")', ENDLESS },
  { LONG .. 's:find("(a*)%1b")', ENDLESS },
  { LONG .. 's:find("[" .. ("b"):rep(5e5) .. "]")', ENDLESS },
  { LONG .. 's:gsub("", ("%0"):rep(5e5))', ENDLESS },

  { LONG .. "while true do local _ = s .. 1 end", ENDLESS },
  { LONG .. "while true do s:upper():reverse() end", ENDLESS },
  { LONG .. 'while true do string.format("%q", s) end', ENDLESS },
  { LONG .. "while true do utf8.len(s) end", ENDLESS },
  { LONG .. "while true do s:byte(1, 1e5) end", ENDLESS },
  { LONG .. "while true do pcall(function() error(s) end) end", ENDLESS },
  { 'local s = (" "):rep(1e6) while true do string.pack(s) end', ENDLESS },

  { HUGE .. "table.insert(t, 1, 0)", ENDLESS },
  { HUGE .. "table.remove(t, 1)", ENDLESS },
  { HUGE .. "table.sort(t)", ENDLESS },
  { HUGE .. "while true do table.unpack(t, 1, 1e5) end", ENDLESS },
  { 'table.concat(setmetatable({}, { __index = rawlen }), "", 1, 1e15)', ENDLESS },
  { "table.move({}, 1, 1e15, 2)", ENDLESS },
  { 'local hull = spawn("tender") while true do distance(player, hull) end', ENDLESS },

  { "while true do for _ = 1, 4e5 do end wait(0) end", CRAWL },
  { "while true do for _ = 1, 100 do task(function() wait(999) end) end wait(0) end", CRAWL },
})

stops("", {
  { 'local a, b = ("\\0"):rep(1e6), ("\\0"):rep(1e6) while a <= b do end', "a second of CPU time" },

  { "local function f() return 1 + f() end f()", "stack overflow" },
  { 'local function f() ("x"):gsub(".", f) end f()', "stack overflow" },
  { "print(setmetatable({}, { __index = function(t, k) return t[k] end }).x)", "stack overflow" },
  { 'local s = "x" while true do pcall(function() s = s .. s end) end', "made a string longer than 1 MB" },
  { 'pcall(string.rep, "x", 1e15)', "made a string longer than 1 MB" },
  { 'pcall(string.rep, ("x"):rep(1e6), 1e3)', "used more than its 64 MB" },
  { LONG .. "local t = {} while true do t[#t + 1] = s .. #t end", "used more than its 64 MB" },
  { LONG .. "local t = {} for i = 1, 68 do t[i] = s .. i end", "used more than its 64 MB" },
  { LONG .. "local t = {} for i = 1, 68 do for _ = 1, 9 do t[i] = s .. i end wait(1) end", "used more than its 64 MB" },
  { "setmetatable({}, { __gc = print })", "__gc and __mode" },
  { 'local m = {} local t = setmetatable({}, m) m.__mode = "k" while true do t[{}] = 1 end', "given a __mode" },
  { "for _ = 1, 1e6 do task(print) end", "used more than its 64 MB" },

  { "local t = {} for i = 1, 32769 do t[i * 65535] = true end", COLLIDE },
  { "local t = {} for i = 1, 32769 do t[-i * 65535] = true end", COLLIDE },
  { "local t = {} for i = 1, 9000 do t[1 + i * 2 ^ -50] = true wait(0) end", COLLIDE },
  { "local t = {} for i = 1, 16385 do t[((1 << 30) + i * 32767) * 2 ^ -31] = true end", COLLIDE },
  { "local t = {} for i = 1, 65537 do t[-i] = true end for i = 1, 9000 do t[i * 131071] = true wait(0) end", COLLIDE },
  { "local t = {} for i = 1, 4095 do t[i * 4095] = true end for i = 1, 1e6 do t[-i] = 1 t[-i] = nil end", COLLIDE },
  { "local t, u = {}, {} setmetatable(u, { __newindex = t }) for i = 1, 32769 do u[i * 65535] = 1 end", COLLIDE },
  { "local m, key = {}, player local chain = setmetatable({}, m) for _ = 1, 1e5 do chain[key] = {} key = chain[key] end"
    .. " local t = {} for i = 1, 16384 do t[i * 32767] = 1 end m.__mode = 'k' t[-1] = 1", COLLIDE },
  { "local t = {} for i = 1, 32769 do rawset(t, i * 65535, 1) end", COLLIDE },

  { 'for _ = 1, 1e6 do spawn("raider") end', "no more than 512 ships" },
  { 'for _ = 1, 1e6 do spawn("hulk") end', "no more than 64 large hulls" },
  { 'for _ = 1, 1e6 do spawn("tender") end', "no more than 512 ships" },
  { 'while true do radio("Control", "Hello") end', "100 lines are already waiting" },
  { 'for _ = 1, 1e6 do objective.survive("S", 9) end', "no more than 32 objectives" },
  { 'for i = 1, 1e6 do print() if i % 1e3 == 0 then wait(0) end end', "the flight's log is full" },
  { 'for _ = 1, 49990 do print() end while true do spawn("raider"):remove() wait(0) end', "the flight's log is full" },
  { LONG .. "while true do print(s) wait(0) end", "the flight's log is full" },
  { 'for i = 1, 1e6 do flag("f" .. i, i) end', "no more than 200 flags" },
  { 'for i = 1, 1e6 do unlock("e" .. i) end', "no more than 50 dossier entries" },
  { 'flag("a\\0b", 1)', "a flag's name holds U+0000" },
  { 'flag("a", "\\u{ffff}")', "a flag's value holds U+FFFF" },
  { 'radio("Control", "\\27[2J")', "holds U+001B" },

  { "error(setmetatable({}, { __tostring = error }))", "whose __tostring fails too" },
  { LONG .. "error(s)", "aaa" },
})

test("colliding keys are refused in a constructor, in a pilot file and by check", function()
  local keys = {}
  for i = 1, 32769 do
    keys[i] = ("[%d]=1"):format(i * 65535)
  end
  expect_error("mission.lua", 1, COLLIDE, game.mission("local t = {" .. table.concat(keys, ",") .. "}"))
  local loop = "local t = {} for i = 1, 32769 do t[i * 65535] = true end"
  expect_error("pilot.lua", 1, COLLIDE, game.mission("wait(9)"), "--pilot", shell.write("pilot.lua", loop))
  test.contains(game.run("check", game.mission(loop)).err, COLLIDE)
end)

test("large arrays and ordinary large tables are allowed", function()
  local report = game.fly([[
    for _, key in ipairs({
      function(i) return i end, function(i) return i * 1000 end, function(i) return i / 10 end,
      function(i) return "key " .. i end, function() return {} end, function(i) return i // 400 << 32 | i % 400 end,
    }) do
      local t = {}
      for i = 1, 140000 do t[key(i)] = i end
      wait(2)
    end]])
  test.equal({ report.outcome, report.reason }, { "won", "" })
end)

test("a script that holds 60 MB can go on making garbage", function()
  local report = game.fly(LONG .. [[
    local kept = {}
    for i = 1, 61 do kept[i] = s .. i end
    for i = 1, 200 do for _ = 1, 2 do local _ = s .. i end wait(0) end]])
  test.equal({ report.outcome, report.reason }, { "won", "" })
end)

test("NaN and infinity are refused wherever a number goes in", function()
  local calls = {
    "vec(n, 0, 0)", "distance(player, v)", "wait(n)", "wait_until(print, n)", "await(ship, n)", 'flag("f", n)',
    'spawn("raider", { at = v })', 'spawn("raider", { facing = v })', 'spawn("raider", { speed = n })',
    'spawn("raider", { skill = n })', 'spawn_flight("raider", n)', "spawn_revenants({ speed = n })",
    'spawn_ring({ at = v, to = "anvil_picket" })', 'spawn_ring({ at = ship, facing = v, to = "anvil_picket" })',
    'ship:order("go", v)', 'ship:order("tow", player, v)', "ship:damage(n)", "ship:destroy(n)", "math.random(n)",
    'objective.reach("R", v)', 'objective.escort("E", ship, v)', 'objective.scan("S", ship, n)',
    'objective.survive("S", n)', 'objective.jump_out("J", { deadline = n })', 'objective.jump_out("J", { range = n })',
    'objective.custom("C", print, { at = v })',
  }
  local source = 'local ship = spawn("tug") for _, n in ipairs({ 0 / 0, 1 / 0, -1 / 0 }) do local v = vec(1, 1, 1) * n'
  for _, call in ipairs(calls) do
    source = source .. ("\nprint(select(2, pcall(function() %s end)) or 'accepted')"):format(call)
  end
  local answers = game.printed(game.fly(source .. " end"))
  test.equal(#answers, 3 * #calls)
  for i, answer in ipairs(answers) do
    assert(answer:find("must be .*number") or answer:find("takes whole numbers"), calls[(i - 1) % #calls + 1] .. answer)
  end
end)

test("a mod's hulls are limited in number, and in faces at once", function()
  shell.write("yard/hulls/comb.json",
    '{"shapes": [{"box": [1, 1, 0.05], "repeat": {"count": 250, "step": [0, 0, 0.1]}}]}')
  for i = 1, 200 do
    shell.write(("yard/hulls/h%d.json"):format(i), '{"shapes": [{"box": [1, 1, 1]}]}')
  end
  for body, cause in pairs({
    ['spawn_flight("comb", 500)'] = "no more than 500000 face fragments",
    ['for i = 1, 200 do pcall(spawn, "h" .. i) end'] = "no more than 200 hulls and places",
  }) do
    expect_error("mission.lua", 2, cause, game.mission(body), "--mod", shell.path("yard"))
  end
end)

test("a campaign's flags are limited, however many missions add to them", function()
  local missions = {}
  for i = 1, 11 do
    missions[i] = { ('for n = 1, 200 do flag("%d " .. n, true) end'):format(i) }
  end
  expect_error("m11.lua", 2, "a campaign can hold 2000", "campaign", "--mod", game.campaign(missions))
end)

test("an error in a tail call names the line of the call", function()
  for _, call in ipairs({ 'spawn("x")', 'player:damage("x")', 'objective.reach("x")' }) do
    expect_error("mission.lua", 3, "", game.mission("local function f()\nreturn " .. call .. "\nend\nf()"))
  end
end)

test("the top of the file, the debrief and a pilot file have the same limits", function()
  local loop = HEAD_START .. "while true do pcall(string.find, ('a'):rep(9999), '.-.-b') end"
  expect_error("top.lua", 2, ENDLESS, shell.write("top.lua", "\n" .. loop))
  expect_error("mission.lua", 1, ENDLESS, game.mission("", "debrief = function() " .. loop .. " end,"))
  local mission = game.mission("wait(9)")
  local pilot = shell.write("pilot.lua", "return function()\n" .. loop .. " end")
  expect_error("pilot.lua", 2, ENDLESS, mission, "--pilot", pilot)
  expect_error("pilot.lua", 1, "yaw must be a number", mission, "--pilot", game.pilot("yaw = 1 / 0"))
  expect_error("pilot.lua", 1, "printed more than 16 MB", mission, "--pilot", game.pilot('print(("a"):rep(1e6))'))
end)

test("a script that is too large, or too slow to compile, is refused", function()
  local result = game.run("sim", shell.write("large.lua", (" "):rep(2 << 20)))
  test.contains(result.err, "large.lua: larger than the limit of 1 MB")
  expect_error("slow.lua", 1, SLOW, shell.write("slow.lua", "local a return " .. ("a or "):rep(200000) .. "a"))
end)

test("the game goes on after a script is stopped, and F5 loads the fixed script", function()
  local app <close> = App.open({ mission = "wait(0.1) " .. HEAD_START .. "string.find(('a'):rep(9999), '.-.-b')" })
  test.contains(select(2, pcall(app.run, 30)), "the screens failed")
  test.equal(app.screen(), "error")
  pcall(app.run) -- the test app raises an error for every frame of the error screen
  test.contains(app.text(), "ran 20 million")
  game.mission("wait(99)")
  app.keyboard:tap("F5")
  app.run(30)
  test.contains(app.screen(), "paused at")
end)
