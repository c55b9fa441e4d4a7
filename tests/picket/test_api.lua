-- The mission API, as a script sees it in flight.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function prints(body, fields, ...)
  return game.printed(game.fly(body, fields, ...))
end

test("vectors have arithmetic", function()
  test.equal(prints("print(vec(1, 2, 3) + vec(1, 1, 1) * 2, -vec(2, 0, 4) / 2, 2 * vec(0, 1, 0) == vec(0, 2, 0))"),
    { "vec(3, 4, 5)\tvec(-1, 0, -2)\ttrue" })
  test.equal(prints("print(distance(vec(3, 0, 0), vec(0, 4, 0)), distance(player, vec(0, 0, 90)))"), { "5.0\t90.0" })
end)

test("the player starts at rest at the origin, and the controls have their stated signs", function()
  test.equal(prints("wait(1) print(player:position(), player:facing())"), { "vec(0, 0, 0)\tvec(0, 0, 1)" })
  local signs = "wait(1) local f = player:facing() print(f.x > 0.1, f.y > 0.1, f.y < -0.1)"
  test.equal(prints(signs, "", "--pilot", game.pilot("yaw = 1")), { "true\tfalse\tfalse" })
  test.equal(prints(signs, "", "--pilot", game.pilot("pitch = 1")), { "false\ttrue\tfalse" })
  local bank_and_pull = game.pilot("roll = t < 0.3 and 1 or 0, pitch = t > 0.5 and 1 or 0")
  test.equal(prints(signs, "", "--pilot", bank_and_pull), { "true\ttrue\tfalse" })
end)

test("time, waits and tasks", function()
  test.equal(prints([[
    task(function() wait(1) print("task", now()) end)
    print(wait_until(function() return false end, 2.5), now())
    print(wait_until(function() return now() >= 3 end, 10), now())]]), { "task\t1.0", "false\t2.5", "true\t3.0" })
end)

test("win and lose end the mission there and then", function()
  local lost = game.fly('task(function() wait(2) lose("100% %s lost") print("on") end) wait(9)')
  test.equal({ lost.outcome, lost.reason, lost.seconds, game.printed(lost) }, { "lost", "100% %s lost", 2, {} })
  test.equal(game.fly('objective.reach("Far", vec(0, 0, 9000)) win()').outcome, "won")
end)

test("a ship is safe to ask about after its slot has been used many times", function()
  test.equal(prints([[
    local first = spawn("raider", { name = "First", at = vec(5, 6, 700) })
    first:destroy()
    for _ = 1, 600 do wait(0) spawn("beacon"):remove() end
    local other = spawn("lighter", { side = "friend" })
    first:damage(1e6) first:order("flee") first:remove()
    print(first:name(), first:alive(), first:present(), first:hp(), first:position(), distance(first, vec(5, 6, 0)))
    print(other:present())]]), { "First\tfalse\tfalse\t0.0\tvec(5, 6, 700)\t700.0", "true" })
end)

test("damage, invulnerability and silent removal", function()
  local report = game.fly([[
    local drone = spawn("recovery_drone")
    drone:damage(12) print(drone:hp())
    drone:invulnerable(true) drone:damage(99) print(drone:hp())
    drone:remove() print(drone:alive(), drone:present())]])
  test.equal(game.printed(report), { "18.0", "18.0", "true\tfalse" })
  test.equal(game.events(report, "destroyed", "who"), {})
end)

test("least_skilled picks among the ships that are present and have a skill", function()
  test.equal(prints([[
    local fort = spawn("fortress", { name = "Fort", skill = 40, at = vec(0, 0, 9000) })
    local twins = spawn_flight("raider", 2, { skill = 20 })
    local all = present({ player, fort:parts()[1], fort, twins[1], twins[2] })
    print(all:least_skilled())
    twins[1]:remove() print(all:least_skilled())
    twins[2]:destroy() print(all:least_skilled(), twins:least_skilled())
    print(wing:least_skilled(), pcall(wing.least_skilled))]], 'wing = { "Vane", "Bril", "Ash" },'), {
    "Raider 1", "Raider 2", "Fort\tnil",
    "Bril\tfalse\twhat comes before :least_skilled must be a list of ships; use a colon, not nil",
  })
end)

test("a mission's own least_skilled wins over the flight's, and passes check", function()
  local body = [[
    least_skilled = "global"
    local raiders = spawn_flight("raider", 1)
    raiders.least_skilled = "field"
    local squad = { least_skilled = function(_, word) return word end }
    print(least_skilled, raiders.least_skilled, squad:least_skilled("method"))
    local least_skilled = "local"
    print(least_skilled)]]
  test.equal(prints(body), { "global\tfield\tmethod", "local" })
  test.equal(game.run("check", game.mission(body)).status, 0)
end)

test("challenge opens an objective and speaks, but only for a revenant who is present", function()
  local report = game.fly([[
    local dead = spawn_revenants({ at = vec(0, 0, 9000) })
    dead[1]:remove()
    dead[1]:challenge(0)
    dead[2]:challenge(1)
    print(dead[2]:name())
    wait(25)]], "", "--pilot", "idle", "--seconds", 25)
  local name = game.printed(report)[1]
  test.equal(game.events(report, "objective", "text"), { "Drive off " .. name })
  test.equal(game.events(report, "radio", "who"), { name, name })
end)

test("a ship's own field named challenge wins over the method, and passes check", function()
  local body = [[
    local raider = spawn("raider")
    raider.challenge = function(word) return word end
    print(raider.challenge("mine"))]]
  test.equal(prints(body), { "mine" })
  test.equal(game.run("check", game.mission(body)).status, 0)
end)

test("a flight is numbered, spread out, and takes orders as one", function()
  local report = game.fly([[
    local flight = spawn_flight("raider", 3, { name = "Tack", at = vec(0, 0, 3000), skill = 12.5 })
    print(distance(flight[1], flight[2]) > 30, distance(flight[2], flight[3]) > 30)
    flight:order("go", vec(0, 2000, 3000))
    wait(40)
    print(flight[3]:position().y > 1800)]])
  test.equal(game.events(report, "spawn", "who"), { "Tack 1", "Tack 2", "Tack 3" })
  test.equal(game.events(report, "spawn", "skill"), { 12.5, 12.5, 12.5 })
  test.equal(game.printed(report), { "true\ttrue", "true" })
end)

test("a line goes to the first speaker still there when its turn comes", function()
  local report = game.fly([[
    radio("Control", "First, with {key:drive} and {braces} and %d.")
    radio("Vane", "Mine.", "Koto", "Not flying.", "Ash", "Standing in.")
    radio("Vane", "Unheard.")
    pilot("Vane").ship:destroy()
    wait_until(radio_clear)
    print(pilot("Vane").alive, pilot("Koto").alive, pilot("Koto").ship, pilot("Ash").skill)]],
    'wing = { "Vane", "Ash" },')
  local lines = {}
  for _, event in ipairs(report.events) do
    lines[#lines + 1] = event.kind == "radio" and not event.call and event.text or nil
  end
  test.equal(lines, { "First, with J and {braces} and %d.", "Standing in." })
  test.equal({ report.dead, game.printed(report) }, { { "Vane" }, { "false\ttrue\tnil\t74" } })
end)

local SHIP = 'local ship = spawn("lighter", { name = "Tern", side = "friend", at = vec(0, 300, 900) }) '
for _, case in ipairs({
  { 'objective.destroy("D", ship) ship:destroy()', "won" },
  { 'objective.destroy("D", { ship }) ship:order("flee")', "won" },
  { 'objective.destroy("D", ship, { kill = true }) ship:order("flee")', "lost", "Tern got away." },
  { 'ship:destroy() wait(1) await(objective.destroy("D", ship))', "won" },
  { 'objective.protect("P", ship)', "won" },
  { 'objective.protect("P", ship) ship:destroy() wait(1)', "lost", "Tern was destroyed." },
  { 'objective.protect("P", ship) wait(1) ship:destroy()', "lost", "Tern was destroyed." },
  { 'objective.protect("P", ship) ship:damage(1e6) wait(0.5)', "lost", "Tern was destroyed." },
  { 'player:destroy(2)', "lost", "You were killed." },
  { 'objective.escort("E", ship, spawn("beacon", { side = "friend", at = vec(0, 0, 3000) }), { range = 1 })', "won" },
  { 'objective.protect("P", ship, { optional = true }) ship:destroy() wait(1)', "won" },
  { 'objective.escort("E", ship, vec(0, 300, -900))', "won" },
  { 'objective.escort("E", ship, vec(0, 0, 9000), { fail = "Sunk." }) ship:destroy(2)', "lost", "Sunk." },
  { 'objective.reach("R", ship, { range = 2000 })', "won" },
  { 'objective.reach("R", ship) ship:remove()', "lost", "Tern has gone." },
  { 'objective.reach("R", ship, { deadline = 5 })', "lost", "Time ran out: R" },
  { 'objective.reach("R", ship):cancel()', "won" },
  { 'objective.reach("R", ship)', "timeout", "Stopped by --seconds on line 2, waiting on: R" },
  { 'objective.survive("S", 12)', "won" },
  { 'objective.custom("C", function() return now() > 2 end)', "won" },
  { 'objective.custom("C", function() if now() > 2 then return false, "No." end end)', "lost", "No." },
}) do
  test(case[1] .. " is " .. case[2], function()
    local report = game.fly(SHIP .. case[1])
    test.equal({ report.outcome, report.reason }, { case[2], case[3] or "" })
  end)
end

test("an objective's state and progress", function()
  local report = game.fly([[
    local wait_out = objective.survive("Wait", 8)
    wait(2) print(wait_out:state(), wait_out:progress())
    print(await(wait_out), wait_out:state(), wait_out:progress())
    print(await(objective.reach("Far", vec(0, 0, 9000), { optional = true, deadline = 1 })))]])
  test.equal(game.printed(report), { "open\t0.25", "true\tdone\t1", "false" })
  test.equal(game.events(report, "objective", "state"), { "open", "done", "open", "failed" })
end)

test("ace flies to the earliest deadline first", function()
  local report = game.fly([[
    objective.reach("Soon", vec(0, 0, -2500), { deadline = 25 })
    objective.reach("Later", vec(0, 0, 2500), { deadline = 90 })]], "", "--pilot", "ace")
  test.equal(report.outcome, "won")
  test.equal(game.events(report, "objective", "text"), { "Soon", "Later", "Soon", "Later" })
end)

test("ace leaves the jump until nothing else must be done", function()
  test.equal(game.fly('objective.jump_out("J") objective.reach("R", vec(0, 0, 3000))', "", "--pilot", "ace").outcome,
    "won")
end)

test("ace, and a ship sent somewhere, go round a large hull", function()
  shell.write("mod/hulls/wall.json", '{"speed": 0, "hp": 9000, "shapes": [{"box": [800, 600, 300]}]}')
  local report = game.fly([[
    local wall = spawn("wall", { side = "neutral", at = vec(0, 0, 2000) })
    local ship = spawn("lighter", { side = "friend", at = vec(100, 50, 600) })
    local crossing = objective.escort("E", ship, vec(100, 50, 3000), { optional = true })
    await(objective.reach("R", vec(0, 0, 2600)))
    await(crossing)
    print(wall:hp())]], "", "--pilot", "ace", "--mod", shell.path("mod"))
  test.equal({ report.outcome, game.printed(report) }, { "won", { "9000.0" } })
end)

test("a ship spawned at another is clear of it, and ships of the same name speak as one", function()
  local report = game.fly([[
    local host = spawn("lighter", { name = "Cy", side = "friend" })
    local guest = spawn("lancer", { name = "Cy", side = "friend", at = host })
    print(distance(guest, host) > 50, "of " .. host)
    guest:remove()
    radio("Cy", "Here.", "Control", "Gone.")]])
  test.equal({ game.printed(report), game.events(report, "radio", "text") }, { { "true\tof Cy" }, { "Here." } })
end)

test("a debrief list is for a win, and the dead do not speak in it", function()
  local fields = 'wing = { "Ash" }, debrief = { { "Ash", "Back.", "Control", "She is not back." } },'
  test.contains(game.run("sim", game.mission("", fields)).out, "Ash: Back.")
  test.contains(game.run("sim", game.mission("wing[1]:destroy()", fields)).out, "Control: She is not back.")
  assert(not game.run("sim", game.mission('lose("No.")', fields)).out:find("Back."))
end)

test("a debrief function reads the report", function()
  local fields = [[debrief = function(r)
    return { { "Control", r.outcome .. r.seconds .. r.objectives[1].state } } end,]]
  local mission = game.mission('objective.protect("P", player) wait(3)', fields)
  test.contains(game.run("sim", mission).out, "Control: won3done")
end)

test("flags are read back, and flags and dossier entries are reported", function()
  local report = game.fly([[
    print(flag("saved"))
    flag("saved", 3)
    print(flag("saved"))
    flag("saved", nil)
    print(flag("saved"))
    unlock("tender")
    unlock("tender")
    print(select(2, pcall(flag, "list", {})))]])
  test.equal({ table.unpack(game.printed(report), 1, 3) }, { "nil", "3", "nil" })
  test.contains(game.printed(report)[4], "a flag's value must be")
  test.equal({ game.events(report, "flag", "text"), game.events(report, "unlock", "entry") },
    { { "3", "nil" }, { "tender" } })
end)

test("present, flying and a timeout on await", function()
  test.equal(game.printed(game.fly([[
    wing[1]:remove()
    print(#present(wing), present(wing)[1], pilot("Vane").flying, pilot("Ash").flying, pilot("Bril").flying)
    local job = objective.survive("Wait", 2)
    print(await(job, 1), await(wing[2], 0.5), await(wing[1], 9), now(), await(job, 9), now())]],
    'wing = { "Vane", "Ash" },')), { "1\tAsh\tnil\tAsh\tnil", "nil\tnil\ttrue\t1.5\ttrue\t2.0" })
end)
