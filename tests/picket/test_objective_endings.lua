-- Every objective ends, whatever becomes of its ship and whenever that happens.
local game = require("support.game")
local test = require("support.test")

local KINDS = {
  { "destroy", 'objective.destroy("It", ship, { optional = true })' },
  { "kill", 'objective.destroy("It", ship, { optional = true, kill = true })' },
  { "protect", 'objective.protect("It", ship, { optional = true })' },
  { "escort", 'objective.escort("It", ship, vec(0, 0, 90000), { optional = true })' },
  { "escort to", 'objective.escort("It", wing[1], ship, { optional = true })' },
  { "scan", 'objective.scan("It", ship, 5, { optional = true })' },
  { "reach", 'objective.reach("It", ship, { optional = true })' },
}
local WARP = 'await(objective.warp("Go", spawn_ring({ at = vec(0, 0, 0), to = "anvil_picket" })))'
local DESTROYED, GONE, LEFT = "Mark was destroyed.", "Mark has gone.", "Mark was left behind."

-- A description, the script, and then the result for each of KINDS: "done", or the reason for failure.
local FATES = {
  { "dies", "ship:destroy()", "done", "done", DESTROYED, DESTROYED, DESTROYED, DESTROYED, DESTROYED },
  { "breaks up", "ship:destroy(2) await(ship)", "done", "done", DESTROYED, DESTROYED, DESTROYED, DESTROYED, DESTROYED },
  { "flees", 'ship:order("flee") await(ship)', "done", "Mark got away.", "done", GONE, GONE, GONE, GONE },
  { "is removed", "ship:remove()", "done", "Mark got away.", "done", GONE, GONE, GONE, GONE },
  { "takes a ring that stays shut",
    'ship:order("go", spawn_ring({ at = ship:position(), to = "anvil_picket" })) await(ship) wait(10)',
    "done", "Mark got away.", "done", GONE, GONE, GONE, GONE },
  { "is left behind", WARP, LEFT, LEFT, LEFT, LEFT, LEFT, LEFT, LEFT },
}

local function ending(setup)
  local report = game.fly('local ship = spawn("raider", { name = "Mark", at = vec(0, 0, 20000) }) ship:order("hold") '
    .. setup .. ' await(it) print(it:reason() or it:state())', 'wing = { "Vane" },',
    "--pilot", game.pilot(setup:find("objective.warp", 1, true) and "drive = t > 2" or ""), "--seconds", 40)
  test.equal(report.outcome, "won")
  return game.printed(report)[1]
end

for _, fate in ipairs(FATES) do
  test("each objective ends when its ship " .. fate[1] .. ", before or after the objective is set", function()
    for i, kind in ipairs(KINDS) do
      local after = ending(("local it = %s wait(1) %s"):format(kind[2], fate[2]))
      local before = ending(("%s local it = %s"):format(fate[2], kind[2]))
      test.equal({ kind[1], after, before }, { kind[1], fate[i + 2], fate[i + 2] })
    end
  end)
end

test("after a warp, reach and warp objectives fail, and protect is done if no hostile was left", function()
  test.equal(ending('local it = objective.reach("It", vec(0, 0, 900), { optional = true }) ' .. WARP),
    "The marker was left behind.")
  test.equal(ending('local ring = spawn_ring({ at = vec(0, 0, 900), to = "kestrel_gate" }) '
    .. 'local it = objective.warp("It", ring, { optional = true }) ' .. WARP), "The ring was left behind.")
  test.equal(ending('ship:remove() local it = objective.protect("It", spawn("lighter", { side = "friend" })) '
    .. WARP), "done")
end)

test("an objective whose ship has gone through an open ring waits for the player to follow", function()
  local report = game.fly([[
    local ring = spawn_ring({ at = vec(0, 0, 9000), to = "anvil_picket" })
    local tug = spawn("tug", { at = vec(0, 0, 8800) })
    tug:order("go", ring)
    local hunt = objective.destroy("Hunt", tug, { kill = true })
    await(tug)
    await(objective.warp("Follow", ring))
    print(hunt:state(), await(hunt))]], "", "--pilot", "ace")
  test.equal(game.printed(report), { "open\ttrue" })
end)

test("protect follows its ship through a ring", function()
  local report = game.fly([[
    local ring = spawn_ring({ at = vec(0, 0, 900), to = "anvil_picket" })
    local ship = spawn("lighter", { side = "friend", at = vec(0, 0, 600) })
    ship:order("go", ring)
    objective.protect("Keep", ship)
    await(ship)
    await(objective.warp("Follow", ring))
    ship:destroy()
    wait(1)]], "", "--pilot", "ace")
  test.equal(report.reason, "Lighter was destroyed.")
end)

test("an escorted tug keeps its load, and a load with no tug is given up", function()
  local tow = [[
    local hulk = spawn("hulk", { side = "neutral", at = vec(900, 0, 900) })
    local tug = spawn("tug", { side = "friend", at = vec(900, 0, 1400) })
    tug:order("tow", hulk, vec(900, 0, 3000)) ]]
  test.equal(game.printed(game.fly(tow .. 'await(objective.escort("It", tug, vec(900, 0, 3000))) print(hulk:towed())')),
    { "true" })
  test.equal(game.fly(tow .. 'objective.escort("It", hulk, vec(900, 0, 3000)) wait(20) tug:destroy()').reason,
    "Hulk is adrift, with no tug.")
end)

test("a part's objective ends with its hull", function()
  test.equal(ending('local host = spawn("gunboat", { at = vec(0, 0, 30000) }) '
    .. 'local it = objective.destroy("It", host:parts(), { kill = true }) host:destroy()'), "done")
end)

test("a required objective that fails loses the mission, with the reason in the report", function()
  local report = game.fly('local hulk = spawn("hulk") objective.scan("Scan", hulk, 5) hulk:destroy() wait(1)')
  test.equal({ report.outcome, report.reason }, { "lost", "Hulk was destroyed." })
  test.equal(game.events(report, "objective", "reason"), { "Hulk was destroyed." })
end)

test("a scan needs its subject close and on the nose, and pauses when the pilot looks away", function()
  local body = 'await(objective.scan("Scan", spawn("recovery_drone", { side = "neutral", at = vec(0, 0, %d) }), 4))'
  local function seconds(range, controls)
    return game.fly(body:format(range), "", "--pilot", game.pilot(controls), "--seconds", 20).seconds
  end
  test.between(seconds(350, ""), 3.95, 4)
  test.equal(seconds(450, ""), 20)
  test.between(seconds(350, "yaw = t > 2 and t <= 3 and 1 or t > 8 and t <= 9 and -1 or 0"), 10.4, 10.8)
end)
