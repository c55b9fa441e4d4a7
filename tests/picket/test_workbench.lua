-- The authoring keys of `picket play`: console, overlay, autopilot and time controls.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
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
  local app = App.open({ mission = mission or CONVOY })
  app.keyboard:tap("F6")
  return app
end

test("the console runs Lua in the mission, with the script's own variables", function()
  local app <close> = open()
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
    { ("x"):rep(4001), "The line is over 4000 bytes" },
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
    test.contains(workbench.console(app, case[1]), case[2])
    test.equal(app.screen(), "paused at 0:00")
  end
  app.keyboard:tap("F4")
  app.check_layout()
end)

test("the line can be edited, recalled and completed, and no key flies the ship meanwhile", function()
  local app <close> = open()
  local keys = app.keyboard
  keys:tap("F4")
  test.equal(keys:tap("Space").fire, false)
  for _, deletion in ipairs({ { "a b", "U" }, { "déjà ", "W" } }) do
    workbench.type(deletion[1])
    virtual.key(deletion[2], true, "control")
    keys:release(deletion[2])
  end
  workbench.type("1é3")
  keys:tap("Left", "Backspace", "Home", "Delete")
  workbench.type("2 * ")
  keys:tap("Return")
  test.equal(workbench.last_row(), "6")
  workbench.type("ter")
  keys:tap("Tab")
  workbench.type(":p")
  keys:tap("Tab")
  test.equal(workbench.last_row(), "part  parts  position  present")
  workbench.type("r")
  keys:tap("Tab")
  workbench.type("()")
  keys:tap("Return")
  test.equal(workbench.last_row(), "true")

  keys:tap("Escape")
  workbench.restart(app)
  keys:tap("`", "Up", "Up", "Up", "Down", "Up", "End")
  workbench.type("0")
  keys:tap("Return")
  test.equal(workbench.last_row(), "60")
end)

test("an endless loop in the console stops the flight, and F5 brings it back", function()
  local app <close> = App.open({ mission = CONVOY })
  workbench.fly(10)
  workbench.console(app, "cargo = 3")
  workbench.fly(10)
  app.keyboard:tap("F4")
  workbench.type("while true do end")
  app.keyboard:tap("Return")
  test.equal(app.screen(), "error")
  test.equal(workbench.reload(app), "paused at 0:17")
  test.equal(workbench.console(app, "cargo"), "3")
end)

test("a line is not lost when Esc follows it within one frame", function()
  local app <close> = open()
  app.keyboard:tap("F4")
  workbench.type("cargo = 1")
  virtual.key("Return", true)
  app.keyboard:tap("Escape")
  app.keyboard:release("Return")
  test.equal(workbench.console(app, "cargo"), "1")
end)

test("the answer to a console line that waits is shown as a notice", function()
  local app <close> = App.open({ mission = CONVOY })
  workbench.console(app, 'wait(0.2) error("boom")')
  app.run(20)
  test.contains(app.text(), "Console: boom")
end)

test("time can be frozen, stepped and fast-forwarded", function()
  local app <close> = open()
  local function ticks_during(action)
    local before = tonumber(workbench.console(app, "now()"))
    action()
    return math.floor((tonumber(workbench.console(app, "now()")) - before) * 60 + 0.5) - 1
  end
  test.equal(ticks_during(function() app.run(30) end), 0)
  test.equal(ticks_during(function() app.keyboard:tap("F7", "F7", "F7") end), 3)
  test.equal(ticks_during(function()
    app.keyboard:hold("F8")
    app.run(5)
    app.keyboard:release("F8")
  end), 60)
end)

test("the autopilot takes the ship, and gives it back", function()
  local app <close> = App.open({ mission = 'await(objective.reach("Astern", vec(0, 0, -1500))) wait(600)' })
  app.keyboard:tap("F3")
  test.contains(app.text(), "ace IS FLYING")
  workbench.fly(4)
  test.equal(workbench.console(app, "player:facing().z < -0.9"), "true")
  app.keyboard:tap("F3")
  app.keyboard:hold("Left")
  workbench.fly(3)
  test.equal(workbench.console(app, "player:facing().z > 0.5"), "true")
end)

test("the overlay shows ships, orders, objectives and the line of each task, and changes nothing", function()
  local app <close> = open()
  app.keyboard:tap("F2")
  for _, part in ipairs({ "Tern 220 go 8.4K", "Thief 100 attack Tern", "run 12 await(delivery)",
    "goal 5 See her in 8:19 left", "task 7 until cargo == 0" }) do
    test.contains(app.text(), part)
  end
  app.check_layout()
  workbench.console(app, "cargo = 0")
  app.keyboard:tap("Return", "F2")
  test.contains(workbench.reload(app), "paused")
  test.contains(app.text(), "Nothing has changed")
end)

test("the overlay lists as many ships as fit, and scrolls", function()
  local app <close> = open([[
    spawn_flight("recovery_drone", 40, { name = "A drone with a long name" }):order("hold")
    for i = 1, 20 do task(function() wait(100 + i) end) end
    wait(600)]])
  app.keyboard:tap("F2")
  test.contains(app.text(), "26 more")
  app.check_layout()
  for _ = 1, 30 do
    app.keyboard:tap("Down")
  end
  test.contains(app.text(), " 40 30 hold")
  app.check_layout()
end)

test("the pause menu gives way to the overlay, the autopilot and the console", function()
  local app <close> = App.open({ mission = CONVOY })
  app.keyboard:tap("Escape")
  test.contains(app:text(), "Radio log")
  app.keyboard:tap("F2")
  test.contains(app:text(), "await(delivery)")
end)
