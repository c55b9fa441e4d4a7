-- The scheduler tests a waiting task's condition outside the task's coroutine. A script must not be able to tell.
local App = require("support.embedded_app")
local game = require("support.game")
local test = require("support.test")
local workbench = require("support.workbench")

local TICK = "local function tick() return math.floor(now() * 60 + 0.5) end "

local function prints(body)
  return table.concat(game.printed(game.fly(TICK .. body)), "; "):gsub("\t", " ")
end

local function error_of(body)
  return game.sims(game.mission(TICK .. body), "--pilot", "idle", "--seconds", 300)[1].reason
end

test("a condition is called once a tick, and its task goes on before the next is tested", function()
  test.equal(prints([[
    local function until_tick(name, last) return function() print(name, tick()) return tick() == last end end
    task(function() wait_until(until_tick("a", 2)) print("a ends") end)
    task(function() wait(2 / 60) print("b ends") end)
    task(function() print("c ends", wait_until(until_tick("c", 9), 2 / 60)) end)
    print("run ends", wait_until(until_tick("run", 3), 3 / 60))]]),
    "run 0; a 0; c 0; run 1; a 1; c 1; run 2; a 2; a ends; b ends; c 2; c ends false; run 3; run ends true")
end)

test("a condition can wait, in two tasks at once, while others are tested", function()
  test.equal(prints([[
    local function slow(name)
      return function()
        if tick() == 0 then return false end
        wait(3 / 60)
        print(name, tick(), wait_until(function() return tick() % 5 == 0 end), tick(), select("#", coroutine.yield(1)))
        return tick() > 6
      end
    end
    task(function() wait_until(function() return tick() == 7 end) print("quick", tick()) end)
    task(function() print(wait_until(slow("a"), 2 / 60), tick()) end)
    print(wait_until(slow("run")), tick())]]),
    "run 4 true 5 0; a 4 true 5 0; false 6; quick 7; run 10 true 10 0; true 11")
end)

test("a condition can end the mission, and start a task", function()
  local report = game.fly([[
    task(function() wait(1) print("later task") end)
    wait_until(function() if now() == 1 then lose("No") print("on") end end)]])
  test.equal({ report.outcome, report.seconds, game.printed(report) }, { "lost", 1, {} })
  test.equal(prints("wait_until(function() if tick() == 2 then task(function() print(tick()) end) end end, 1)"), "2")
end)

for _, case in ipairs({
  { "nope()", "attempt to call a nil value (global 'nope')" },
  { 'spawn("radier")', "unknown hull 'radier'" },
  { 'error("bare", 0)', "bare" },
  { 'wait(1) spawn("radier")', "unknown hull 'radier'" },
  { "while true do end", "ran 20 million instructions in one tick" },
  { "wait(1) while true do pcall(string.find, ('a'):rep(9999), '.-.-b') end", "ran 20 million instructions" },
}) do
  test(case[1] .. " in a condition is an error at its own line", function()
    test.contains(error_of("wait_until(function()\nif tick() > 1 then\n" .. case[1] .. "\nend end)"), ":4: " .. case[2])
  end)
end

test("an error in a condition that is not the script's is at the line that waits", function()
  test.contains(error_of("\nwait_until(coroutine.wrap(function() end))"),
    ":3: cannot resume dead coroutine")
end)

test("pcall catches a condition's error unchanged, after its variables are closed", function()
  local body = [[
    local thrown = {}
    local ok, caught = pcall(wait_until, function()
      local _ <close> = tick() == 1 and setmetatable({}, { __close = function() print("closed") end })
      return tick() == 1 and error(thrown)
    end)
    print(ok, caught == thrown, wait_until(function() return tick() == 3 end))
  ]]
  test.equal(prints(body), "closed; false true true")
  test.contains(error_of(body .. "error(caught)"), ":8: table: #")
end)

test("a wait that cannot yield leaves nothing behind", function()
  test.equal(prints([[
    print((pcall(string.gsub, "x", ".", function() wait(9) end)), coroutine.yield())
    print((pcall(string.gsub, "x", ".", function() wait_until(print) end)), coroutine.yield())
    print(tick())]]), "false; ; false; 2")
end)

test("a condition sees its task's coroutine, and its own coroutines cannot wait", function()
  test.equal(prints([[
    local seen = {}
    wait_until(function()
      seen[tick()] = tick() > 0 and coroutine.running()
      if tick() == 1 then print(coroutine.wrap(pcall)(wait, 1)) end
      return tick() == 2 and not print(coroutine.status(seen[1]))
    end)
    print(seen[1] == coroutine.running(), seen[2] == seen[1])]]),
    "false wait can only be used inside run or a task; running; true true")
end)

test("a script that resumes a waiting task itself does not end the wait", function()
  test.equal(prints([[
    local thread, calls = nil, 0
    task(function()
      thread = coroutine.running()
      wait(3 / 60)
      wait_until(function() calls = calls + 1 return tick() == 6 end)
      print(tick(), calls)
      wait(9)
    end)
    wait(1 / 60) print(coroutine.resume(thread))
    wait(3 / 60) print(coroutine.resume(thread))
    wait(1)]]), "true; true; 6 5")
end)

test("thousands of tasks can wait at once, and too many are stopped at their line", function()
  local crowd = "for i = 1, %d do task(function() %s end) if i %% 100 == 0 then wait(0) end end wait(60)"
  local polling = "wait_until(function() return false end)"
  test.equal(game.fly(crowd:format(4000, polling)).outcome, "won")
  for body, count in pairs({ [polling] = 9000, ["await(player)"] = 9000, ["wait(99)"] = 20000 }) do
    test.contains(error_of(crowd:format(count, body)), ":2: ran more than 250000 instructions a tick")
  end
end)

test("the overlay and the console see inside a condition that is waiting", function()
  local app <close> = App.open({ mission = [[
    local outer = 1
    wait_until(function()
      local inner = now() > 0 and outer + 1
      wait(inner and 99 or 0)
    end)]] })
  app.run(0.5)
  app.keyboard:tap("F6", "F2")
  test.contains(app.text(), "wait(inner and 99 or 0)")
  test.contains(workbench.console(app, "outer, inner"), "1, 2")
end)
