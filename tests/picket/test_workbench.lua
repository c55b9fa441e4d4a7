-- The author's tools in `picket play`.
local Bench = require("support.embedded_app")
local author = require("support.workbench")
local test = require("support.test")
local virtual = require("virtual_devices")

local CONVOY = [[
  local cargo = 7
  local tern = spawn("lighter", { name = "Tern", side = "friend", at = vec(0, 0, 600) })
  spawn("raider", { name = "Thief", at = vec(0, 9000, 0) }):order("attack", tern)
  local delivery = objective.escort("See her in", tern, vec(0, 0, 9000), { deadline = 500 })
  task(function()
    wait_until(function()
      return cargo == 0
    end)
    print("Empty", tostring({}))
  end)
  await(delivery)]]

local function open(mission)
  local bench = Bench.open({ mission = mission or CONVOY })
  bench.keyboard:tap("F6")
  return bench
end

test("the console runs Lua in the mission, with the script's own variables", function()
  local bench <close> = open()
  for _, case in ipairs({
    { "1 + 1, 'é'", '2, "é"' },
    { "tern", "Tern (present, " },
    { "delivery, { 1, a = vec(1, 2, 3) }", "objective (open), { 1, a = vec(1, 2, 3) }" },
    { "locals()", '{ "cargo", "delivery", "tern" }' },
    { "extra = spawn('radier')", "unknown hull 'radier'" },
    { "extra = spawn('raider', { name = 'Extra' })", "> extra" },
    { "extra == ship('Extra')", "true" },
    { "ship('Thef')", "did you mean 'Thief'?" },
    { "tren:hp()", "unknown name 'tren'; did you mean 'tern'?" },
    { "distance = 3", "the mission needs 'distance'" },
    { ("x"):rep(4001), "That is over 4000 bytes" },
    { "local a = 1 -- one\nreturn a + 1", "2" },
    { "vec(100, 0.5, 1e-9)", "vec(100, 0.5, 0)" },
    { "task(function() nope() end)", "unknown name 'nope'" },
    { "objective.custom('Try', function() return nope end):state()", '"done"' },
    { "1 +", "unexpected symbol" },
    { "io, os, debug, require", "unknown name 'io'" },
    { "wait(1000)", "> wait(1000)" },
    { "cargo = 0", "> cargo = 0" },
    { "-- The task sees it in the next tick.", "Empty" },
  }) do
    test.contains(author.ask(bench, case[1]), case[2])
    test.equal(bench.screen(), "paused at 0:00")
  end
  bench.keyboard:tap("F4")
  bench.check_layout()
end)

test("the line can be edited, recalled and completed, and no key flies the ship meanwhile", function()
  local bench <close> = open()
  local keys = bench.keyboard
  keys:tap("F4")
  test.equal(keys:tap("Space").fire, false)
  for _, rubbing in ipairs({ { "a b", "U" }, { "déjà ", "W" } }) do
    author.type(rubbing[1])
    virtual.key(rubbing[2], true, "control")
    keys:release(rubbing[2])
  end
  author.type("1é3")
  keys:tap("Left", "Backspace", "Home", "Delete")
  author.type("2 * ")
  keys:tap("Return")
  test.equal(author.last_row(), "6")
  author.type("ter")
  keys:tap("Tab")
  author.type(":p")
  keys:tap("Tab")
  test.equal(author.last_row(), "parts  position  present")
  author.type("r")
  keys:tap("Tab")
  author.type("()")
  keys:tap("Return")
  test.equal(author.last_row(), "true")

  keys:tap("Escape")
  author.restart(bench)
  keys:tap("`", "Up", "Up", "Up", "Down", "Up", "End")
  author.type("0")
  keys:tap("Return")
  test.equal(author.last_row(), "60")
end)

test("an endless loop in the console stops the flight, and F5 brings it back", function()
  local bench <close> = Bench.open({ mission = CONVOY })
  author.fly(10)
  author.ask(bench, "cargo = 3")
  author.fly(10)
  bench.keyboard:tap("F4")
  author.type("while true do end")
  bench.keyboard:tap("Return")
  test.equal(bench.screen(), "error")
  test.equal(author.reload(bench), "paused at 0:17")
  test.equal(author.ask(bench, "cargo"), "3")
end)

test("a line is not lost when Esc follows it within one frame", function()
  local bench <close> = open()
  bench.keyboard:tap("F4")
  author.type("cargo = 1")
  virtual.key("Return", true)
  bench.keyboard:tap("Escape")
  bench.keyboard:release("Return")
  test.equal(author.ask(bench, "cargo"), "1")
end)

test("a line that waits is answered over the cockpit", function()
  local bench <close> = Bench.open({ mission = CONVOY })
  author.ask(bench, 'wait(0.2) error("boom")')
  bench.run(20)
  test.contains(bench.words(), "Console: boom")
end)

test("time can be held, stepped and hurried", function()
  local bench <close> = open()
  local function ticks_during(action)
    local before = tonumber(author.ask(bench, "now()"))
    action()
    return math.floor((tonumber(author.ask(bench, "now()")) - before) * 60 + 0.5) - 1
  end
  test.equal(ticks_during(function() bench.run(30) end), 0)
  test.equal(ticks_during(function() bench.keyboard:tap("F7", "F7", "F7") end), 3)
  test.equal(ticks_during(function()
    bench.keyboard:hold("F8")
    bench.run(5)
    bench.keyboard:release("F8")
  end), 60)
end)

test("the autopilot takes the ship, and gives it back", function()
  local bench <close> = Bench.open({ mission = 'await(objective.reach("Astern", vec(0, 0, -1500))) wait(600)' })
  bench.keyboard:tap("F3")
  test.contains(bench.words(), "ace IS FLYING")
  author.fly(4)
  test.equal(author.ask(bench, "player:facing().z < -0.9"), "true")
  bench.keyboard:tap("F3")
  bench.keyboard:hold("Left")
  author.fly(3)
  test.equal(author.ask(bench, "player:facing().z > 0.5"), "true")
end)

test("the overlay shows ships, orders, objectives and the line of each task, and changes nothing", function()
  local bench <close> = open()
  bench.keyboard:tap("F2")
  for _, part in ipairs({ "Tern 220 go 8.4K", "Thief 100 attack Tern", "run 12 await(delivery)",
    "goal 5 See her in 8:19 left", "task 7 until cargo == 0" }) do
    test.contains(bench.words(), part)
  end
  bench.check_layout()
  author.ask(bench, "cargo = 0")
  bench.keyboard:tap("Return", "F2")
  test.contains(author.reload(bench), "paused")
  test.contains(bench.words(), "Nothing has changed")
end)

test("a crowd is listed as far as it fits, and scrolls", function()
  local bench <close> = open([[
    spawn_flight("recovery_drone", 40, { name = "A drone with a long name" }):order("hold")
    for i = 1, 20 do task(function() wait(100 + i) end) end
    wait(600)]])
  bench.keyboard:tap("F2")
  test.contains(bench.words(), "26 more")
  bench.check_layout()
  for _ = 1, 30 do
    bench.keyboard:tap("Down")
  end
  test.contains(bench.words(), " 40 30 hold")
  bench.check_layout()
end)
