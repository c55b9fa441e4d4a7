-- The radio's director: which line is heard, and when.
local game = require("support.game")
local radio_rules = require("support.radio_rules")
local test = require("support.test")

local PAIR = 'wing = { "Vane", "Bril" },'
local LONG = 'radio("Control", ("Words. "):rep(12) .. "End.") ' -- five seconds
local function hostile_at(metres)
  return ('local foe = spawn("recovery_drone", { at = vec(0, 0, %d) }) foe:order("hold") foe:invulnerable() ')
    :format(metres)
end

-- Each line's last word, and the second in which it started.
local function heard(report)
  local lines = {}
  for _, event in ipairs(report.events) do
    if event.kind == "radio" then
      lines[#lines + 1] = ("%s %d"):format(event.call or event.text:match("(%a+)%A*$"), math.floor(event.t))
    end
  end
  return lines
end

test("a warning cuts in, and the line that it cut is said again before say returns", function()
  local report = game.fly([[
    task(function() wait(1) radio_warning("Control", "Duck.") radio("Control", "Next.") end)
    say("Control", ("Words. "):rep(12) .. "End.")
    print(math.floor(now()))
    wait_until(radio_clear)]])
  test.equal(heard(report), { "End 0", "Duck 1", "End 3", "Next 8" })
  test.equal({ game.printed(report), game.events(report, "radio", "is_repeat") }, { { "8" }, { true } })
end)

test("a warning lets a line that is nearly over finish, and waits for another warning", function()
  local report = game.fly(LONG .. 'wait(4.7) radio_warning("Control", "One.") radio_warning("Control", "Two.") wait(5)')
  test.equal(heard(report), { "End 0", "One 5", "Two 7" })
end)

test("an objective's line is dropped if the objective has ended when its turn comes", function()
  local report = game.fly(LONG .. [[
    objective.survive("Short", 2):radio("Control", "Stale.")
    local job = objective.survive("Long", 9)
    job:radio("Nobody", "Fresh.")]])
  test.equal(heard(report), { "End 0", "Fresh 5" })
end)

test("story waits for a lull, lets other lines go first, and does not hold up radio_clear", function()
  local report = game.fly(hostile_at(1200) .. [[
    radio_story("Control", "Story.") radio_story("Control", "More.")
    print(radio_clear())
    wait(1) radio("Control", "Job.")
    wait(9) foe:remove() wait(9)]])
  test.equal({ heard(report), game.printed(report) }, { { "Job 1", "Story 10", "More 12" }, { "true" } })
end)

test("story settles for a gap after 20 seconds, and is said in the fight after 40", function()
  local body = 'radio_story("Control", "Story.") wait(45)'
  test.equal(heard(game.fly(hostile_at(1200) .. body)), { "Story 20" })
  test.equal(heard(game.fly(hostile_at(400) .. body)), { "Story 40" })
end)

test("small talk waits until no hostile is near, but a revenant talks in a fight", function()
  test.equal(heard(game.fly(hostile_at(400) .. 'small_talk({ { "Control", "Tea." } }) wait(70) foe:remove() wait(5)')),
    { "Tea 70" })
  local report = game.fly('local dead = spawn_revenants({ at = vec(0, 0, 400) }) dead:order("hold") '
    .. "small_talk({ { dead[1] } }) wait(12)")
  test.equal(game.events(report, "radio", "who"), { "Dunn" })
end)

test("a death cuts in and is answered; then only warnings for six seconds, and no small talk for a minute", function()
  local report = game.fly(LONG .. [[
    small_talk({ { "Control", "Tea." } })
    wait(1) pilot("Bril").ship:destroy()
    radio_warning("Control", "Duck.")
    wait(90)]], PAIR)
  local times = game.events(report, "radio", "t")
  test.equal(game.events(report, "radio", "priority"),
    { "job", "last_words", "answer", "warning", "job", "small_talk" })
  test.equal(game.events(report, "radio", "who"), { "Control", "Bril", "Vane", "Control", "Control", "Control" })
  test.between(times[5] - times[4], 6, 6.1) -- the warning starts as the answer ends
  test.between(times[6] - times[4], 60, 60.1)
  test.equal(radio_rules.check_deaths(report), 1)
end)

test("two deaths at once are both heard, and Control answers when no wingman is left", function()
  local report = game.fly("wait(1) wing[1]:destroy() wing[2]:destroy() wait(20)", PAIR)
  test.equal(game.events(report, "radio", "who"), { "Vane", "Bril", "Control", "Control" })
  test.contains(game.events(report, "radio", "text")[4], "Bril")
end)

test("an order is acknowledged only into silence", function()
  local function order_at(seconds)
    local pilot = game.pilot("press = t == " .. seconds .. ' and "wing_break"')
    return heard(game.fly(LONG .. "wait(12)", PAIR, "--pilot", pilot))
  end
  test.equal(order_at(1), { "End 0" })
  test.equal(order_at(7), { "End 0", "break_off 7" })
end)

test("the wing praises a kill, but not of a revenant", function()
  local function calls_after_killing(spawn)
    local body = spawn .. ' foe:order("hold") foe:damage(foe:hp() - 1) wing:order("hold") await(foe) wait(5)'
    return game.events(game.fly("wait(15) " .. body, PAIR, "--pilot", game.pilot("fire = t > 15")), "radio", "call")
  end
  test.equal(calls_after_killing('local foe = spawn("raider", { at = vec(0, 0, 400) })'), { "praise" })
  test.equal(calls_after_killing("local dead = spawn_revenants({ at = vec(0, 0, 400) }) local foe = dead[1] "
    .. "dead[2]:remove() dead[3]:remove()"), {})
end)

test("the report counts the words that were on the air with a hostile inside 700 m", function()
  local report = game.fly(LONG .. "wait(2.5) " .. hostile_at(400) .. "wait(10) foe:remove() wait(5)")
  test.between(report.combat.seconds, 9.9, 10.1)
  test.between(report.combat.radio_words, 6, 7) -- the second half of 13
end)

test("a line has a version for each device, and lasts as long as the longest", function()
  local report = game.fly([[
    say("Control", "{device:keys}Press. {device:mouse}Move it gently along. {device:controller}Push. {device:any}Now.")
    print(math.floor(now() * 60 + 0.5))]])
  test.equal({ game.events(report, "radio", "text"), game.printed(report) }, { { "Press. Now." }, { "185" } })
  local typo = game.mission('radio("Control", "{device:mice}Hello.")')
  test.contains(game.sims(typo)[1].reason, ":2: unknown device 'mice'")
end)

test("a priority as a line's last argument is refused, with the call to use", function()
  test.contains(game.sims(game.mission('radio("Control", "Hi", "story")'))[1].reason, "call radio_story(speaker, text)")
end)

test("has_used tells which controls the player has touched", function()
  local body = [[
    for _ = 1, 2 do
      print(has_used("throttle"), has_used("steering"), has_used("burner"), has_used("targeting"), has_used("power"))
      wait(3)
    end]]
  local pilot = game.pilot('throttle = t > 1 and t < 2 and 1 or 0, yaw = 0.1, press = t == 1 and "target_next"')
  test.equal(game.printed(game.fly(body, "", "--pilot", pilot)),
    { "false\tfalse\tfalse\tfalse\tfalse", "true\tfalse\tfalse\ttrue\tfalse" })
end)

test("the first mission teaches the throttle and steering only to a player who has not found them", function()
  local function lessons(controls)
    local report = game.sim(1, "--pilot", game.pilot(controls), "--seconds", 16)
    local text = table.concat(game.events(report, "radio", "text"), " ")
    return { text:find("for throttle") ~= nil, text:find("steer with the mouse") ~= nil }
  end
  test.equal(lessons(""), { true, true })
  test.equal(lessons("throttle = 0.5"), { false, true })
  test.equal(lessons("throttle = 0.5, yaw = t < 0.3 and 1 or 0"), { false, false })
end)
