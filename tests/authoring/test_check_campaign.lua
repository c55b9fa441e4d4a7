-- picket check on a whole campaign: its flags, its branches and its cast.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local LOCK = "wait_until(function() return false end)"

local function check(mod, ...)
  return game.run("check", mod, "--seconds", 30, ...)
end

local function with_file(mod, json)
  shell.write("campaign/missions/campaign.json", json)
  return mod
end

local function count(text, part)
  return select(2, text:gsub(part, ""))
end

test("a misspelt flag and a lock behind the real one are both found", function()
  local mod = game.campaign({ { 'flag("gate_open", true)' },
    { 'print(flag("gate_opne"))\nif flag("gate_open") then ' .. LOCK .. " end" } })
  for _, path in ipairs({ mod, mod .. "/missions/m2.lua" }) do
    local result = check(path)
    test.equal(result.status, 1)
    test.contains(result.err, "m2.lua:2: the flag 'gate_opne' is read but never set; did you mean 'gate_open'?")
    test.contains(result.err, "m2.lua:3: the flight never ends")
    test.contains(shell.run({ "sh", "-c", result.err:match("To see it:\n%s*([^\n]*)") }).out, "on line 3")
  end
end)

test("flags are carried in the campaign's order, with the values that the flights gave them", function()
  local mod = game.campaign({ { 'print(flag("count"))' }, { 'for i = 1, 41 do flag("count", i) end' } })
  local result = check(with_file(mod, '{"missions": ["m2", "m1"]}'))
  test.equal({ result.err, result.status }, { "", 0 })
  test.contains(result.out, "m2: ace won in 0:00.0\nm1: ace won in 0:00.0 (flags: count=41)\nm1: ace won in 0:00.0\n")
end)

test("branches that ace does not take are flown too", function()
  local result = check(game.campaign({
    { 'if now() > 9 then flag("route", "north") flag("late", true) else flag("route", "south") end' },
    { 'if flag("route") == "north" and flag("late") then ' .. LOCK .. " end" } }))
  test.equal(result.status, 1)
  test.contains(result.err, "--flag late=true --flag route=north")
end)

test("the sweep tries a wait that only another branch reaches, and repeats none", function()
  local tug = 'local tug = spawn("tug", { side = "friend" }) wait_until(function() return now() > 1 end)\n'
  local result = check(game.campaign({ { 'flag("safe", true)' }, { tug
    .. 'if not flag("safe") then wait_until(function() return now() > 2 and tug:alive() end) end' } }), "--sweep")
  test.contains(result.err, "m2.lua:3: the flight never ends")
  test.contains(result.err, "With Tug destroyed at 0:01.0. ")
  result = check(game.campaign({ { 'flag("safe", true)' }, { tug .. 'print(flag("safe"))' } }), "--sweep")
  test.equal({ count(result.out, "m2: ace won"), count(result.out, "m2: swept") }, { 2, 1 })
end)

test("an error under flags that may always be set together is only a warning", function()
  local reader = { 'if flag("saved") then print(flag("souls") + 1) end' }
  local result = check(game.campaign({ { 'flag("saved", true) flag("souls", 3)' }, reader }))
  test.equal(result.status, 0)
  test.contains(result.err, "warning: the script fails with flags that earlier missions may leave")
  result = check(game.campaign({ { 'flag("saved", true)' }, { 'flag("souls", 3)' }, reader }))
  test.equal(result.status, 1)
end)

test("a conditional mission is flown with its condition met, and passes on flags only if it is reached", function()
  local mod = game.campaign({ { 'if now() > 9 then flag("lost", true) end' },
    { 'assert(flag("lost")) flag("found", true)' }, { 'assert(not flag("lost")) print(flag("found"))' } })
  local result = check(with_file(mod,
    '{"missions": ["m1", {"mission": "m2", "flag": "lost"}, {"mission": "m3", "unless": "lost"}]}'))
  test.equal({ result.err, result.status }, { "", 0 })
  test.contains(result.out, "m2: ace won in 0:00.0 (flags: lost)\nm3: ace won in 0:00.0\n"
    .. "m3: ace won in 0:00.0 (flags: found)\n")
end)

test("the flags that campaign.json reads are checked", function()
  local mod = game.campaign({ { 'flag("gate_open", true)' }, { "" } })
  local result = check(with_file(mod, [[{"missions": [{"mission": "m1", "unless": "gate_open"},
    {"mission": "m2", "flag": "gate_opne"}],
    "ending": {"lines": [{"text": "Done.", "flag": "victory"}, {"text": "Open.", "flag": "gate_open"}]}}]]))
  test.contains(result.err, "campaign.json:1: warning: the flag 'gate_open' is read before any mission sets it")
  test.contains(result.err, "campaign.json:2: the flag 'gate_opne' is read but never set; did you mean 'gate_open'?")
  test.contains(result.err, "campaign.json:3: warning: the flag 'victory' is read but never set")
  test.equal(count(result.err, "\n"), 3)
end)

test("computed names and --flag count as setting a flag", function()
  local mod = game.campaign({ { 'flag("beat_" .. player:name(), true)' },
    { 'print(flag("beat_Player"), flag("debug"))' } })
  test.contains(check(mod).err, "m2.lua:2: warning: the flag 'debug' is read but never set")
  local result = check(mod, "--flag", "debug")
  test.equal({ result.err, result.status }, { "", 0 })
  test.contains(result.out, "(flags: beat_Player)")
end)

test("--dead, --wing, the sweep and the speaker check use the campaign's own pilots", function()
  local mod = with_file(game.campaign({ {
    'wait_until(function() return pilot("O\'Dea").alive or pilot("Lind").alive end)'
    .. ' radio("Lind", "Here.")', 'wing = { "Lind" },' } }),
    [[{"missions": ["m1"], "pilots": [{"name": "Lind"}, {"name": "Okoro"}, {"name": "O'Dea"}]}]])
  local file = mod .. "/missions/m1.lua"
  test.equal(game.events(game.sim(file, "--wing", "okoro,o'dea", "--dead", "OKORO"), "spawn", "who"), { "O'Dea" })
  test.contains(game.run("sim", "campaign", "--mod", mod, "--dead", "lind").out, "dead from the start")
  local refused = game.run("sim", file, "--dead", "vane")
  test.equal(refused.status, 2)
  test.contains(refused.err, "unknown wingman 'vane'")
  test.equal(game.run("sim", "attract", "--mod", mod, "--dead", "vane", "--seconds", 1).status, 0)
  test.equal(game.run("check", "beacon-line", "--mod", mod).err, "")
  local result = check(mod, "--sweep")
  test.contains(result.out, "swept 11 rosters")
  test.contains(result.err, "With Lind and O'Dea already dead")
  test.contains(shell.run({ "sh", "-c", result.err:match("To see it:\n%s*([^\n]*)") }).out, "on line 2")
end)
