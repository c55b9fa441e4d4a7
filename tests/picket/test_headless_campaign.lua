-- What carries over from one mission to the next, tested with `picket sim campaign`.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local trials = require("support.seed_trials")

local function fly(missions, ...)
  return game.sims("campaign", "--mod", game.campaign(missions), "--pilot", "idle", ...)
end

local function column(reports, field)
  local values = {}
  for i, report in ipairs(reports) do
    values[i] = report[field]
  end
  return values
end

test("a lost mission is flown again, with its dead but without its flags", function()
  local reports = fly({
    { [[print(#wing, flag("tried")) flag("tried", true)
      if pilot("Koto").alive then pilot("Koto").ship:destroy(0) wait(1) lose("Once") end]], trials.WING },
    { 'print(#wing, flag("tried"))', trials.WING },
  })
  test.equal(column(reports, "outcome"), { "lost", "won", "won" })
  test.equal(column(reports, "mission"), { "m1", "m1", "m2" })
  test.equal(column(reports, "dead"), { { "Koto" }, {}, {} })
  for i, printed in ipairs({ "4\tnil", "3\tnil", "3\ttrue" }) do
    test.equal(game.printed(reports[i]), { printed })
  end
  assert(reports[1].seed ~= reports[2].seed)
end)

test("flags come back exactly, and can be cleared", function()
  local values = '{ true, false, "true", "", "12", "déjà “vu”", 12, 12.0, 0.1 + 0.2, -1e300, math.maxinteger }'
  local reports = fly({
    { ('for i, value in ipairs(%s) do flag("f" .. i, value) end flag("gone", 1)'):format(values) },
    { 'flag("gone", nil)' },
    { ([[for i, value in ipairs(%s) do
        assert(flag("f" .. i) == value and tostring(flag("f" .. i)) == tostring(value), i)
      end
      print(flag("gone"))]]):format(values) },
  })
  test.equal({ reports[3].reason, game.printed(reports[3]) }, { "", { "nil" } })
end)

test("--flag gives true, false, a number or text", function()
  local report = game.fly('print(flag("a"), flag("b"), flag("c") + 1, flag("d"), flag("e"))', nil,
    "--flag", "a", "--flag", "b=false", "--flag", "c=2", "--flag", "d=x=y")
  test.equal(game.printed(report), { "true\tfalse\t3\tx=y\tnil" })
end)

test("skill grows with each sortie, and a revenant has her pilot's skill and radio lines", function()
  local bril = 'wing = { "Bril" },'
  local reports = fly({
    { 'radio("Bril", "Is it always this quiet?") radio("Bril", "Press {key:fire}.") wait(9)', bril },
    { "wait(1)", bril },
    { "wing[1]:destroy(0) wait(1)", bril },
    { 'print(pilot("Vane").skill) local back = spawn_revenants() back:order("hold")'
      .. " for _ = 1, 6 do radio(back[1]) end wait_until(radio_clear)", bril },
  })
  local skills, said = {}, {}
  for i, report in ipairs(reports) do
    test.equal(game.events(report, "spawn", "who"), { "Bril" })
    skills[i] = game.events(report, "spawn", "skill")[1]
    for _, line in ipairs(game.events(report, "radio", "text")) do
      assert(i < 4 or said[line], line)
      said[line] = line ~= "Press Space."
    end
  end
  test.equal(skills, { 55, 57, 59, 59 })
  test.equal(game.printed(reports[4]), { "82" })
  test.equal(#game.events(reports[4], "radio", "text"), 6)
  test.contains(table.concat(game.events(reports[4], "radio", "text")), "Is it always this quiet?")
end)

test("a campaign that cannot be won stops, and says where", function()
  local result = game.run("sim", "campaign", "--mod", game.campaign({ { "" }, { 'lose("Never")' } }))
  test.equal(result.status, 0)
  test.contains(result.out, "stopped at m2 after 51 flights")
  result = game.run("sim", "campaign", "--mod", game.campaign({ { "" }, { 'error("oops")' }, { "" } }))
  test.equal(result.status, 1)
  test.contains(result.err, "m2.lua:2: oops")
end)

test("the summary counts one flight and one sortie in the singular", function()
  local result = game.run("sim", "campaign", "--mod", game.campaign({ { "", 'wing = { "Bril" },' } }))
  test.contains(result.out, "won after 1 flight, with 0 kills.")
  test.contains(result.out, ", 1 sortie, 0 kills; alive")
end)

test("each run is a campaign of its own, and none touches the player's folder", function()
  local mod = game.campaign({ { "print(#wing) wing[1]:destroy(0) wait(0.1)", trials.WING } })
  local result = shell.run({ "env", "XDG_DATA_HOME=" .. shell.path("home"), game.program, "sim", "campaign",
    "--mod", mod, "--runs", 2, "--dead", "ash", "--json" })
  test.equal(select(2, result.out:gsub('"text":"3"', "")), 2)
  test.contains(result.out, '"campaign":2')
  test.equal(shell.lines({ "find", shell.path("home") }), {})
end)

test("difficulty scales the damage that each side takes", function()
  local function damage(level)
    local printed = game.printed(game.sim(game.mission([[
      local foe = spawn("hulk", { at = vec(0, 0, 500) })
      local friend = spawn("hulk", { side = "friend", at = vec(3000, 0, 0) })
      spawn("sentry", { at = vec(3000, 0, -600), skill = 100 }):order("attack", friend)
      wait(8)
      print(800 - foe:hp()) print(800 - friend:hp())]]), "--pilot", game.pilot("fire = true"), "--difficulty", level))
    return tonumber(printed[1]), tonumber(printed[2])
  end
  local dealt, taken = damage("normal")
  for level, shares in pairs({ easy = { 1.5, 0.5 }, hard = { 0.9, 1.4 } }) do
    local dealt_now, taken_now = damage(level)
    test.between(dealt_now / dealt, shares[1] - 0.01, shares[1] + 0.01)
    test.between(taken_now / taken, shares[2] - 0.01, shares[2] + 0.01)
  end
end)

test("small talk waits for a silence, skips who is not there, and can be dropped", function()
  local report = game.fly([[
    small_talk({ { "Control", "One" }, { "Ash", "Absent" }, { "Control", "Two" }, { "Control", "Dropped" } })
    wait(5) radio("Control", "Business")
    wait(25) small_talk()
    wait(30)]])
  test.equal(game.events(report, "radio", "text"), { "Business", "One", "Two" })
  test.between(game.events(report, "radio", "t")[2], 16, 17)
end)

test("with `overnight`, only pilots who died before the flight become revenants", function()
  local report = game.fly('wing[1]:destroy(0) print(#spawn_revenants({ overnight = true }), spawn_revenants()[1])',
    'wing = { "Vane" },', "--dead", "koto")
  test.equal(game.printed(report), { "1\tVane" })
end)
