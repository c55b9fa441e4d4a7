-- The flights of `picket check`, and the soft-locks that they find.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local COURIER = [[
  local dock = vec(0, 0, 1000)
  local courier = spawn("lighter", { name = "Mary's Hope", side = "friend", at = vec(200, 0, 300) })
  courier:order("go", dock)
]]
local ARRIVES = "wait_until(function() return distance(courier, dock) < 300 end)\n"
local RAIDER = 'local raider = spawn("raider", { at = vec(0, 0, 5000) })\n'
local DIES = "wait(2) raider:destroy() wait_until(function() return not raider:alive() end)"
local CORVETTE = [[local ship = spawn("corvette", { side = "friend", at = vec(0, 0, 2000) }) ship:invulnerable()
  local turrets = ship:parts("turret") wait(1)
]]

local function sweep(body, fields, ...)
  return game.run("check", game.mission(body, fields), "--sweep", "--seconds", 60, ...)
end

-- Runs the first command that a finding gives, as a shell would.
local function reproduce(result)
  return shell.run({ "sh", "-c", assert(result.err:match("To see it:\n%s*([^\n]*)"), result.err) })
end

test("a script that waits for a ship which can die first passes a plain check, and fails the sweep", function()
  test.equal(game.run("check", game.mission(COURIER .. ARRIVES)).status, 0)
  local result = sweep(COURIER .. ARRIVES)
  test.equal(result.status, 1)
  test.contains(result.err, "mission.lua:5: the flight never ends")
  test.contains(result.err, "With Mary's Hope destroyed at 0:00.0")
  test.equal(select(2, result.err:gsub("never ends", "")), 1)
  local seen = reproduce(result).out
  test.contains(seen, "destroyed     Mary's Hope")
  test.contains(seen, "Stopped by --seconds on line 5")
end)

test("the sweep passes once the loss ends the mission, or the wait, or cannot happen", function()
  for _, fix in ipairs({
    'objective.protect("Keep her safe", courier)\n' .. ARRIVES,
    ARRIVES:gsub("end%)", "end, 30)"),
    "courier:invulnerable(true)\n" .. ARRIVES,
  }) do
    local result = sweep(COURIER .. fix)
    assert(result.status == 0, result.err)
    test.contains(result.out, fix:find("invulnerable") and "nothing to sweep" or " 0 stuck")
  end
end)

for name, case in pairs({
  ["a loss that only matters after the script has looked"] =
    { COURIER .. "wait(2)\nif courier:alive() then\n" .. ARRIVES .. "end", ":7: the flight", "destroyed at 0:02.0" },
  ["a loop of short waits"] =
    { COURIER .. "wait(1) if courier:alive() then\nwhile distance(courier, dock) > 300 do wait(1) end end",
      ":6: the flight", "destroyed at 0:02.0" },
  ["a wait inside a function"] =
    { COURIER .. "local function await_arrival()\n" .. ARRIVES .. "end\nawait_arrival()", ":6: the flight",
      "line 6, from 8" },
  ["an objective that outlives run"] =
    { COURIER .. 'objective.custom("Wait", function() return distance(courier, dock) < 300 end)', ":5: the flight",
      "the objective of line 5 is open: Wait" },
  ["a task that run depends on"] =
    { COURIER .. "local docked task(function()\n" .. ARRIVES .. "docked = true end)\n"
      .. "wait_until(function() return docked end)", ":8: the flight", "a task waits on line 6" },
  ["the second of two ships with one name"] =
    { 'spawn("lighter", { name = "Mary\'s Hope", side = "friend", at = vec(900, 0, 0) })\n' .. COURIER .. ARRIVES,
      ":6: the flight", "Hope#2" },
  ["a whole flight lost at once"] =
    { [[local boats = spawn_flight("lighter", 2, { side = "friend" })
        wait(1)
        wait_until(function() return present(boats)[1] end)]], ":4: the flight", "and all its flight" },
  ["a loss between an objective's end and invulnerability"] =
    { COURIER .. 'local guard = objective.protect("Guard", courier) wait(1) guard:cancel() wait(1)\n'
      .. "courier:invulnerable(true)\n" .. ARRIVES, ":7: the flight", "destroyed at 0:01.0" },
  ["a loss between two periods of invulnerability"] =
    { COURIER .. "courier:invulnerable(true) wait(1) courier:invulnerable(false) wait(1)\n"
      .. "courier:invulnerable(true)\n" .. ARRIVES, ":7: the flight", "destroyed at 0:01.0" },
  ["two ships that are both lost"] =
    { COURIER .. 'local tug = spawn("tug", { side = "friend" }) wait(1)\n'
      .. "wait_until(function() return tug:alive() or courier:alive() end)", ":6: the flight",
      "With Mary's Hope and Tug destroyed" },
  ["two of a flight lost, when the loss of all three ends the mission"] =
    { [[local boats = spawn_flight("lighter", 3, { side = "friend" }) wait(1)
        if not present(boats)[1] then lose("All gone.") end
        wait_until(function() return present(boats)[2] end)]], ":4: the flight", "Lighter 1 and Lighter 2 destroyed" },
  ["a flight and another ship that are all lost"] =
    { COURIER .. 'local boats = spawn_flight("tug", 2, { side = "friend" }) wait(1)\n'
      .. "wait_until(function() return present(boats)[1] or courier:alive() end)", ":6: the flight",
      "With Mary's Hope and Tug 1 and all its flight destroyed" },
  ["an enemy that flees"] =
    { RAIDER .. DIES, ":3: the flight", "--flee 0.02:Raider" },
  ["an enemy that is freed to flee later"] =
    { RAIDER .. 'raider:order("hold") wait(1) raider:order("free")\n' .. DIES, ":4: the flight", "fleeing at 0:01.0" },
  ["a wingman who is sent home"] =
    { "local vane = wing[1] wait(1)\nwait_until(function() return not vane or vane:present() or not vane:alive() end)",
      ":3: the flight", "With Vane fleeing", fields = 'wing = { "Vane" },' },
  ["a destroyed part"] =
    { CORVETTE .. "wait_until(function() return turrets[2]:alive() end)", ":4: the flight", " of Corvette destroyed" },
  ["the loss of every turret"] =
    { CORVETTE .. "wait_until(function() return present(turrets)[1] end)", ":4: the flight",
      "With every turret of Corvette destroyed" },
  ["the loss of a ship that has jumped back in"] =
    { COURIER .. "courier:jump_out() wait(1) courier:jump_in(dock) wait(1) wait(1)\n"
      .. "wait_until(function() return courier:alive() end)", ":6: the flight", "destroyed at 0:01.0" },
  ["a ship that can only flee once it has changed sides"] =
    { 'local raider = spawn("raider", { side = "neutral", at = vec(0, 0, 5000) }) wait(1) raider:side("hostile")\n'
      .. DIES, ":3: the flight", "fleeing at 0:01.0" },
  ["a deadline that is missed"] =
    { [[local errand = objective.reach("Hurry", vec(0, 0, 600), { optional = true, deadline = 20 })
        wait_until(function() return errand:state() == "done" end)]], ":3: the flight", "run out on 'Hurry'" },
  ["a wingman who is dead"] =
    { 'wait_until(function() return pilot("Koto").alive or pilot("Ash").alive end)', ":2: the flight",
      "With Ash and Koto already dead" },
  ["a wingman who was kept at home"] =
    { 'if pilot("Vane").alive then pilot("Vane").ship:order("hold") end', ":2: attempt to index", "--wing Ash",
      fields = 'wing = { "Vane" },' },
}) do
  test("the sweep finds " .. name, function()
    local result = sweep(case[1], case.fields)
    test.equal(result.status, 1)
    test.contains(result.err, "mission.lua" .. case[2])
    test.contains(result.err, case[3])
    local again = reproduce(result)
    assert(again.out:find("timeout at 1:00") or again.err:find(case[2], 1, true), again.out)
  end)
end

test("a ship whose order keeps it in the fight is not made to flee", function()
  local result = sweep(RAIDER .. 'raider:order("hold")\n' .. DIES)
  test.equal({ result.err, result.status }, { "", 0 })
end)

test("rosters are only flown if there is a wing, or the script asks about the pilots", function()
  test.contains(sweep("wait(1)").out, "nothing to sweep")
  test.contains(sweep("wait(1)", 'wing = { "Ash" },').out, "swept 20 rosters")
  test.contains(sweep("spawn_revenants() win()").out, "swept 15 rosters")
end)

test("--flee makes a ship leave alive, and refuses the player and parts", function()
  local report = game.fly(RAIDER .. "wait(2) assert(raider:alive() and not raider:present())", "", "--flee", "1:Raider")
  test.equal(report.outcome, "won")
  test.contains(game.run("sim", game.mission("wait(2)"), "--flee", "1:Player").err,
    "--flee, at 1.00 s: 'Player' is the player, and cannot flee")
  test.contains(game.run("sim", 1, "--flee", "Vane").err, "--flee takes SECONDS:NAME")
end)

test("a ship of the same name that arrives in the tick of a loss is not a fault", function()
  local result = sweep([[
    local first = spawn("beacon", { side = "neutral" })
    spawn("beacon", { side = "neutral", at = vec(300, 0, 900) })
    first:remove() wait(1)
    objective.survive("Wait", 1) wait(0)
    spawn("beacon", { side = "neutral" })]])
  test.equal({ result.err, result.status }, { "", 0 })
end)

test("nor is a ship of the same name that jumps back in during the tick of a loss", function()
  local result = sweep([[
    local first = spawn("corvette", { side = "friend" })
    spawn("corvette", { side = "friend", at = vec(900, 0, 900) })
    first:jump_out() wait(1)
    objective.survive("Wait", 1) wait(0)
    first:jump_in(vec(0, 0, 2000))]])
  test.equal({ result.err, result.status }, { "", 0 })
end)

test("two calls of one function that waits are two findings", function()
  local result = sweep([[
    local function await_alive(ship) wait(0) wait_until(function() return ship:alive() end) end
    await_alive(spawn("lighter", { side = "friend" }))
    await_alive(spawn("tug", { side = "friend" }))]])
  test.contains(result.err, "line 2, from 3")
  test.contains(result.err, "line 2, from 4")
end)

test("a flight that never ends by itself names its line, with no sweep", function()
  local result = game.run("check", game.mission("wait(1)\nwait_until(function() return false end)"), "--seconds", 30)
  test.equal(result.status, 1)
  test.contains(result.err, "mission.lua:3: the flight never ends")
  test.contains(result.err, "the autopilot flies by markers")
  result = game.run("check", game.mission('await(objective.protect("Stay whole", player))'), "--seconds", 30)
  test.contains(result.err, "so do not await it")
  test.contains(game.run("check", game.mission('objective.survive("Wait", 40)'), "--seconds", 30).err, "give --seconds")
end)

for name, body in pairs({
  ["one wait"] = "wait(4200)",
  ["a clock"] = 'objective.survive("Hold", 4200)',
  ["a counted loop"] = 'for _ = 1, 70 do wait(60) radio("Control", "Hold on.") end',
  ["a condition on the time"] = "wait_until(function() return now() >= 4200 end)",
}) do
  test("a 70-minute mission made of " .. name .. " passes", function()
    local result = game.run("check", game.mission(body))
    test.equal({ result.err, result.status }, { "", 0 })
    test.contains(result.out, "ace won in 70:00")
  end)
end

test("a loss that makes the mission long is no soft-lock, and one after a long wait is", function()
  local result = game.run("check", game.mission(COURIER .. [[
    wait(0.5)
    if not courier:alive() then wait_until(function() return now() > 1500 end) end]]), "--sweep")
  test.equal({ result.err, result.status }, { "", 0 })
  result = game.run("check", game.mission("wait(1500)\nwait_until(function() return false end)"))
  test.contains(result.err, "mission.lua:3: the flight never ends; it is still stuck here at 40:00.0")
  test.contains(reproduce(result).out, "Stopped by --seconds on line 3")
end)

for name, body in pairs({
  chatter = 'while true do radio("Control", "Still here.") wait(30) end',
  ["counted chatter"] = 'for _ = 1, math.huge do radio("Control", "Still here.") wait(30) end',
  spawns = 'while true do local ship = spawn("beacon") await(objective.survive("Wait", 60)) ship:remove() end',
}) do
  test("an endless loop of " .. name .. " is stuck, and its command meets the default limit", function()
    local result = game.run("check", game.mission(body))
    test.equal(result.status, 1)
    test.contains(result.err, "mission.lua:2: the flight never ends; it is still stuck here at 20:00.0")
    test.contains(reproduce(result).out, "Stopped at the default time limit on line 2")
  end)
end

test("a flight that is still in progress at the limit is not called stuck", function()
  local result = game.run("check", game.mission("wait(20000)"))
  test.equal(result.status, 1)
  test.contains(result.err, "mission.lua:2: the check gave up at 240:00.0, with the flight still in progress")
  result = sweep(COURIER .. "wait(0.5)\nif not courier:alive() then wait(100) end")
  test.contains(result.out, " 0 stuck, 0 ended in an error, 1 still in progress")
end)

test("an error late in a long flight comes with a command that reaches it", function()
  local result = game.run("check", game.mission('wait(1300)\nerror("late")'))
  test.contains(reproduce(result).err, "mission.lua:3: late")
end)

test("a campaign that meets the default limit does not blame --seconds", function()
  local result = game.run("sim", "campaign", "--mod", game.campaign({ { "wait(1300)" } }))
  test.contains(result.out, "Stopped at the default time limit")
end)

test("a mission that ace cannot win is a warning", function()
  local result = game.run("check", game.mission('lose("No hope.")'))
  test.equal(result.status, 0)
  test.contains(result.err, "warning: ace lost all 5 flights")
  test.contains(result.err, "No hope.")
end)

test("--destroy names a ship that is there, and --wing fills the seats", function()
  local result = game.run("sim", game.mission(COURIER .. "wait(9)"), "--destroy", "1:Marys Hope")
  test.equal(result.status, 1)
  test.contains(result.err, "unknown ship 'Marys Hope'; did you mean 'Mary's Hope'?")
  test.equal(game.run("sim", 1, "--destroy", "Vane").status, 2)
  local spared = game.fly(COURIER .. "courier:invulnerable(true) wait(2)", "", "--destroy", "1:Mary's Hope")
  test.equal(game.events(spared, "destroyed", "who"), {})
  local report = game.fly("", 'wing = { "Vane", "Ash" },', "--wing", "bril,koto,bril")
  test.equal(game.events(report, "spawn", "who"), { "Bril", "Koto" })
  test.equal(game.events(game.fly("", 'wing = { "Vane" },', "--wing", "none"), "spawn", "who"), {})
end)
