-- Wingmen: orders, radio calls, deaths and revenants.
local decode = require("decode")
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local trials = require("support.seed_trials")

local PAIR = 'wing = { "Vane", "Bril" },'

local function fly(body, presses, wing, ...)
  return game.fly(body, wing or PAIR, "--pilot", game.pilot("press = " .. presses), ...)
end

local function calls(report)
  return game.events(report, "radio", "call")
end

local function target(name, place)
  return ('local %s = spawn("recovery_drone", { name = "%s", at = %s }) %s:order("hold") '):format(name, name, place,
    name)
end

test("form up holds fire, and break attacks distant hostiles", function()
  local body = target("Near", "vec(0, 0, 900)") .. target("Far", "vec(0, 0, 4000)") .. "wait(150)"
  test.equal(game.events(fly(body, 't < 0.02 and "wing_form_up"'), "destroyed", "who"), {})
  test.equal(game.events(fly(body, "nil"), "destroyed", "who"), { "Near" })
  test.equal(#game.events(fly(body, 't == 1 and "wing_break"'), "destroyed", "who"), 2)
end)

test("attack my target attacks that target first, and is refused with no target", function()
  local body = target("Near", "vec(600, 0, 0)") .. target("Ahead", "vec(0, 0, 1500)") .. "wait(150)"
  local report = fly(body, 't == 0.1 and "target_ahead" or t == 0.2 and "wing_attack"')
  test.equal(game.events(report, "destroyed", "who"), { "Ahead", "Near" })
  test.equal({ table.unpack(calls(report), 1, 2) }, { "attack_target", "kill" })
  test.equal(calls(fly("wait(3)", 't == 1 and "wing_attack"')), { "no_target" })
end)

test("go home sends the hurt first, then the rest; they live", function()
  local report = fly(
    "wing[2]:damage(60) wait(20) print(wing[1]:present(), wing[2]:present(), wing[2]:alive()) wait(20)",
    '(t == 1 or t == 21) and "wing_home" or t == 2 and "wing_break"')
  test.equal(game.printed(report), { "true\tfalse\ttrue" })
  test.equal({ game.events(report, "fled", "who"), report.dead }, { { "Bril", "Vane" }, {} })
end)

test("form up calls back someone who has not yet jumped", function()
  test.equal(game.events(fly("wait(20)", 't == 1 and "wing_home" or t == 3 and "wing_form_up"'), "fled", "who"), {})
end)

test("an order goes to the chosen wingman alone, and the choice then ends", function()
  local function sent_home(presses)
    return game.events(fly("wait(25)", presses), "fled", "who")
  end
  local CHOOSE, HOME = ' and "wing_select" or ', ' and "wing_home"'
  test.equal(sent_home("t == 1" .. CHOOSE .. "t == 2" .. HOME), { "Vane" })
  test.equal(sent_home("(t == 1 or t == 2)" .. CHOOSE .. "t == 6.5" .. HOME), { "Bril" })
  test.equal(#sent_home("(t == 1 or t == 2 or t == 3)" .. CHOOSE .. "t == 4" .. HOME), 2)
  test.equal(#sent_home("t == 1" .. CHOOSE .. "t == 6.5" .. HOME), 2)
  test.equal(#sent_home("t == 1" .. CHOOSE .. 't == 2 and "wing_cover" or t == 3' .. HOME), 2)
  test.equal(sent_home("t == 2" .. CHOOSE .. 't == 3 and "wing_cover" or t == 1' .. HOME), { "Bril" })
end)

test("the chosen wingman answers, and goes home even if another is hurt", function()
  local report = fly("wing[2]:damage(60) wait(20)", 't == 1 and "wing_select" or t == 2 and "wing_home"')
  test.equal({ game.events(report, "radio", "who"), game.events(report, "fled", "who") }, { { "Vane" }, { "Vane" } })
end)

local function runner(damage, place)
  return ([[
    wait(1)
    local raider = spawn("raider", { name = "Raider", at = %s })
    raider:damage(%d)
    raider:order("flee")
    await(raider)
    wait(3)]]):format(place, damage)
end

test("the nearest wingman says that she is pursuing a cripple, and finishes it", function()
  for place, name in pairs({ ["vec(-350, 0, 650)"] = "Vane", ["vec(350, 0, 650)"] = "Bril" }) do
    local report = fly(runner(85, place), "nil")
    test.equal({ game.events(report, "pursuit", "who"), game.events(report, "destroyed", "by"), calls(report) },
      { { name }, { name }, { "pursuing", "kill" } })
  end
end)

test("nobody pursues a sound ship, the player's own close target, or against orders", function()
  for _, report in ipairs({
    fly(runner(70, "vec(0, 0, 700)"), "nil"),
    fly(runner(85, "vec(0, 0, 700)"), 't < 0.02 and "wing_form_up"'),
    fly("wing[1]:damage(50) wing[2]:damage(50)" .. runner(85, "vec(0, 0, 700)"), "nil"),
    fly(target("Near", "vec(0, 0, 400)") .. "wait(1) Near:damage(25) wait(1)", 't == 0.1 and "target_ahead"'),
  }) do
    test.equal({ report.reason, game.events(report, "pursuit", "who") }, { "", {} })
  end
end)

test("a wingman calls the attacker that she takes off the player, or off a freighter", function()
  local attack = 'player:invulnerable(true) spawn("raider", { at = vec(0, 0, 1500) }):order("attack", %s) wait(60)'
  local lighter = 'spawn("lighter", { side = "friend", at = vec(0, 0, 600) })'
  test.contains(table.concat(calls(fly(attack:format("player"), "nil")), " "), "defending")
  test.equal(calls(fly(attack:format(lighter), "nil"))[1], "guarding")
end)

test("a wingman under the mission's orders says so, and carries on", function()
  local report = fly('wing:order("go", vec(0, 0, 2000)) wait(30) print(wing[1]:position().z > 1900)',
    't == 1 and "wing_form_up"')
  test.equal({ calls(report), game.printed(report) }, { { "busy" }, { "true" } })
end)

test("nobody says a line twice, and each pilot speaks only her own lines", function()
  local report = fly([[
    player:invulnerable(true)
    for _ = 1, 4 do spawn_flight("recovery_drone", 4, { at = vec(0, 0, 1500) }) wait(70) end]],
    't % 5 == 0 and ({ "wing_break", "wing_cover", "wing_attack" })[t // 5 % 3 + 1]', trials.WING)
  local heard, speakers = {}, {}
  for _, event in ipairs(report.events) do
    if event.call then
      assert(not heard[event.text], event.text)
      local voice = decode.json(shell.read("assets/voices/" .. event.who:lower() .. ".json"))
      test.contains(table.concat(voice[event.call], "\n"), event.text)
      heard[event.text], heard[#heard + 1], speakers[event.who] = true, true, true
    end
  end
  test.between(#heard, 50, 200)
  assert(speakers.Vane and speakers.Ash and speakers.Koto and speakers.Bril)
end)

test("the wing calls a torpedo, and objects to fire on a friend", function()
  local lighter = 'spawn("lighter", { side = "friend", at = vec(0, 0, 600), facing = vec(1, 0, 0) }) '
    .. 'wing:order("hold") '
  test.equal(calls(fly(lighter .. 'spawn("bomber", { at = vec(0, 0, 3000) }) wait(25)', "nil")), { "torpedo" })
  test.equal(calls(fly(lighter .. "wait(3)", "nil, fire = t < 1")), { "check_fire" })
end)

test("an attacker that turns from the player to a wingman is counted once, and no other is counted", function()
  local body = 'player:invulnerable(true) local raider = spawn("raider", { name = "Raider", at = vec(0, 0, 1500) }) '
  local report = fly(body .. "wait(120)", 't == 1 and "wing_cover"', 'wing = { "Vane" },')
  test.equal({ game.events(report, "drawn_off", "who"), game.events(report, "drawn_off", "attacker") },
    { { "Vane" }, { "Raider" } })
  test.equal(game.events(fly(body .. 'raider:order("attack", wing[1]) wait(60)', "nil"), "drawn_off", "who"), {})
  test.equal(game.events(fly(body .. "wait(120)", 't < 0.02 and "wing_form_up"'), "drawn_off", "who"), {})
end)

test("every line fits one row, and a call in a fight has at most five words", function()
  for _, name in ipairs({ "vane", "ash", "koto", "bril", "neutral" }) do
    local voice = decode.json(shell.read("assets/voices/" .. name .. ".json"))
    voice.about, voice.small_talk, voice.mourning, voice.empty_chair = nil, nil, nil, nil
    for topic, lines in pairs(voice) do
      local is_unhurried = topic == "loss" or topic == "last_words" or topic == "remembered"
      for _, line in ipairs(lines) do
        assert(is_unhurried or select(2, line:gsub("%S+", "")) <= 5, line)
        test.between(utf8.len((line:gsub("{name}", "Koto"))), 1, 44)
      end
    end
  end
end)

test("a hurt wingman calls for help in time, and her death is mourned", function()
  local reports = trials.fly([[
    player:invulnerable(true)
    wing[1]:order("hold")
    spawn_flight("raider", 3, { at = vec(0, 0, 2000), skill = 70 }):order("attack", wing[2])
    await(wing[2])
    wait(6)]], PAIR, "idle", 600)
  local _, least = trials.measure("seconds from her first call to her death", reports, function(report)
    local first = {}
    for _, event in ipairs(report.events) do
      first[event.call or event.kind] = first[event.call or event.kind] or event
    end
    test.equal({ first.help.who, first.last_words.who, first.loss.who }, { "Bril", "Bril", "Vane" })
    return first.last_words.t - first.help.t
  end)
  test.between(least, 12, math.huge)
end)

test("--dead keeps a pilot out of the wing, the radio and the briefing", function()
  local mission = game.mission([[
    print(#wing, pilot("Vane").alive, pilot("Vane").ship, pilot("Bril").alive)
    radio("Vane", "Mine.", "Bril", "Hers.")
    wait(1)]], PAIR .. 'briefing = { { "Vane", "First choice.", "Control", "Stand-in." } },')
  local report = game.sim(mission, "--dead", "Vane, ash")
  test.equal({ game.printed(report), game.events(report, "radio", "who") }, { { "1\tfalse\tnil\ttrue" }, { "Bril" } })
  test.contains(game.run("sim", mission, "--dead", "vane").out, "Control: Stand-in.")
  local refused = game.run("sim", mission, "--dead", "vain")
  test.equal(refused.status, 2)
  test.contains(refused.err, "unknown wingman 'vain'")
end)

test("the dead come back under their names, at their skill, and never twice at once", function()
  local report = game.fly([[
    local first = spawn_revenants({ at = vec(0, 0, 9000) })
    print(#first, #spawn_revenants())
    radio("Koto", "Never heard.")
    first[1]:destroy()
    print(spawn_revenants()[1]:name())
    wait(1)]], "", "--dead", "koto,vane")
  test.equal(game.printed(report), { "2\t0", "Vane" })
  test.equal({ game.events(report, "spawn", "who"), game.events(report, "spawn", "skill") },
    { { "Vane", "Koto", "Vane" }, { 82, 67, 82 } })
  test.equal({ game.events(report, "spawn", "side")[1], game.events(report, "radio", "who") }, { "hostile", {} })
end)

test("a revenant says only what she really said, and the old war's dead come if nobody has died", function()
  local report = game.fly([[
    print(#spawn_revenants({ at = vec(0, 0, 9000) }))
    radio("Bril", "The kettle is on.")
    wait(4)
    wing[2]:destroy()
    wait(1)
    local bril = spawn_revenants({ at = vec(0, 0, 9000) })[1]
    radio(bril)
    radio(bril)
    wait(20)]], PAIR)
  local said = {}
  for _, event in ipairs(report.events) do
    if event.kind == "radio" and event.who == "Bril" and not event.is_repeat then
      said[event.text] = (said[event.text] or 0) + 1
    end
  end
  test.equal({ game.printed(report)[1], said["The kettle is on."] }, { "3", 2 })
  for _, times in pairs(said) do
    test.equal(times, 2)
  end
end)

test("a refusal shows on the wing's strip while the radio is busy", function()
  local path = shell.path("refusal.png")
  game.fly('say("Control", ("Long. "):rep(20))', 'wing = { "Vane", "Ash" },', "--shot", "2:" .. path,
    "--pilot", game.pilot('press = t == 1 and "wing_attack"'))
  assert(frames.find(frames.read(path), frames.text_stencil("WING: NO TARGET", "label")))
end)
