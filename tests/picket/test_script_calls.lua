-- The mission calls `on`, `say` and `require`, and the causes of a loss.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function prints(body, ...)
  local report = game.fly(body, "", ...)
  assert(report.outcome ~= "error", report.reason)
  return (table.concat(game.printed(report), "; "):gsub("\t", " "))
end

test("on runs a task for each event, in the same tick, and never for an earlier one", function()
  test.equal(prints([[
    local tugs = spawn_flight("tug", 4, { side = "friend" })
    tugs[4]:destroy()
    for _, event in ipairs({ "destroyed", "fled", "disabled" }) do
      on(tugs, event, function(ship, other) print(event, ship, other, now()) wait(0.5) print("later") end)
    end
    wait(1)
    tugs[1]:destroy() tugs[2]:jump_out() tugs[3]:disable()
    wait(0.25)]]), "destroyed Tug 1 nil 1.0; fled Tug 2 nil 1.0; disabled Tug 3 nil 1.0")
end)

test("hit and destroyed name who did it", function()
  local report = game.fly([[
    local boat, hits = spawn("lifeboat", { at = vec(0, 0, 400) }), 0
    on(boat, "hit", function(_, by) hits = hits + (by == player and 1 or 0) end)
    on(boat, "destroyed", function(ship, by) print(ship, by, hits) end)
    await(objective.destroy("Kill", boat))]], "", "--pilot", "ace")
  test.equal(game.printed(report), { "Lifeboat\tPlayer\t" .. report.hits.scored })
end)

test("a health event comes once for each ship, even from the hit that destroys it", function()
  test.equal(prints([[
    local tugs = spawn_flight("tug", 3, { side = "friend" })
    on(tugs, "health", 0.5, print)
    tugs[1]:damage(100) tugs[2]:damage(70) wait(1)
    tugs[1]:repair() wait(1) tugs[1]:damage(100) tugs[3]:destroy() wait(1)]]), "Tug 1 nil; Tug 3 nil")
end)

test("say waits for its own line, and not at all for one that is dropped", function()
  test.equal(prints([[
    radio("Control", "First.")
    task(function() radio("Control", "A much longer line, which say does not wait for.") end)
    say("Control", "Second.")
    print(now(), radio_clear())
    wait_until(radio_clear)
    local start = now()
    say("Vane", "I am not here.")
    print(now() - start < 0.1)]]), "4.0333333333333 false; true")
end)

test("a line's duration counts its words, and not its spelling or punctuation", function()
  for text, words in pairs({
    ["Well, here they come."] = 4, ["Wel here  thye come"] = 4, ["Well ... here - they\\ncome!"] = 4, ["..."] = 0,
    ["Press {key:power_engines}."] = 2, ["Incomprehensible"] = 3, ["Straightforward"] = 1, [("ア"):rep(40)] = 8,
  }) do
    local ticks = prints(('say("Control", "%s") print(math.floor(now() * 60 + 0.5))'):format(text))
    test.equal({ text, tonumber(ticks) }, { text, 105 + 16 * words })
  end
end)

test("the report's cause is the script's code, or says what kind of loss it was", function()
  for body, cause in pairs({
    ["wait(1)"] = "", ['lose("No")'] = "script", ['lose("No", "late")'] = "late", ["player:destroy() wait(1)"] = "died",
    ['objective.reach("Go", vec(0, 0, 9000), { deadline = 1 })'] = "objective",
    ['objective.reach("Go", vec(0, 0, 9000), { deadline = 1, cause = "slow" })'] = "slow",
  }) do
    test.equal(game.fly(body).cause, cause)
  end
  test.equal(game.fly("wait(9)", "", "--pilot", game.pilot("drive = true")).cause, "jumped")
end)

test("a mission's own say, on and ship fields win, and are nil until it sets them", function()
  test.equal(prints([[
    on = not on
    function say(text) print("own", text) end
    local tug = spawn("tug", { side = "friend" })
    tug.health = (tug.health or 0) + 1
    tug.side = "left"
    print(on, tug.docked, tug.health, tug:present())
    tug.docked = true
    say(tug.side)]]), "true nil 1 true; own left")
end)

local function with_library(library, body)
  shell.write("mod/missions/lib/kit.lua", library)
  local mission = 'local kit = require("kit")\n'
    .. 'return { title = "T", location = "kestrel_gate", run = function()\n%s end }'
  return game.sims(shell.write("mod/missions/m.lua", mission:format(body or "")), "--seconds", 5)[1]
end

test("a library runs once, in the sandbox, and can wait", function()
  local report = with_library("\239\187\191print(io, now())\r\nreturn { pause = function() wait(1) end }\r\n",
    'require("kit").pause() print(now(), kit == require("kit"))')
  test.equal(game.printed(report), { "nil\t0.0", "1.0\ttrue" })
end)

for _, case in ipairs({
  { "\nreturn {", "", "kit.lua:2: unexpected symbol near <eof>" },
  { 'return function()\nspawn("radier") end', "kit()", "kit.lua:2: unknown hull 'radier'" },
  { "return function()\nreturn nope.x end", "task(kit) wait(1)", "kit.lua:2: attempt to index a nil value" },
  { "return function()\nreturn now() > 0 and error({}) end", "wait_until(kit)", "kit.lua:2: table" },
  { "return function()\nwhile true do end end", "kit()", "kit.lua:2: ran 20 million instructions" },
  { '\nrequire("kit")', "", "kit.lua:2: the library 'kit' requires itself" },
  { "", 'require("../m")', "m.lua:3: unknown library '../m'" },
  { "", 'require("picket.mission.api")', "m.lua:3: unknown library" },
}) do
  test("a library's error: " .. case[3], function()
    test.contains(with_library(case[1], case[2]).reason, case[3])
  end)
end
