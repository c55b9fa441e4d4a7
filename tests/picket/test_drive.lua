-- The jump drive: its spin-up, and the hostiles that block it.
local game = require("support.game")
local test = require("support.test")

local HOLD = "drive = t >= 1"

local function beside(hull, range, controls, options)
  local body = 'spawn("%s", { at = vec(0, 0, %d), %s }):order("hold") await(objective.jump_out("Go"))'
  return game.fly(body:format(hull, range, options or ""), "", "--pilot", game.pilot(controls), "--seconds", 20)
end

test("a hostile at 650 m blocks the drive, with one event", function()
  local report = beside("raider", 650, HOLD)
  test.equal(game.events(report, "drive_refused", "t"), { 1 })
  test.equal(game.events(report, "drive_refused", "who"), { "Raider" })
  test.equal(game.events(report, "drive_start", "t"), {})
  test.equal(report.outcome, "timeout")
end)

test("a cooling drive refuses to jump until its time is up, but warps", function()
  local pilot = game.pilot("drive = t >= 1 and (t < 5 or t >= 6)")
  local report = game.fly('cool_drive(10) await(objective.jump_out("Go"))', "", "--pilot", pilot)
  test.equal({ game.events(report, "drive_refused", "t"), game.events(report, "jump", "t") }, { { 1, 6 }, { 12.6 } })
  report = game.fly([[cool_drive(10) await(objective.warp("In", spawn_ring({ at = vec(0, 0, 1), to = "sable_deep" })))
    await(objective.jump_out("Go"))]], "", "--pilot", pilot)
  test.equal({ game.events(report, "warp", "t"), game.events(report, "jump", "t") }, { { 3.6 }, { 12.6 } })
end)

test("with a hostile at 760 m the player jumps, 2.6 s after the key goes down", function()
  local report = beside("raider", 760, HOLD)
  test.equal(game.events(report, "drive_start", "t"), { 1 })
  test.equal(game.events(report, "jump", "t"), { 3.6 })
  test.equal(report.outcome, "won")
end)

test("the range is to the hull, not its middle", function()
  test.equal(beside("lighter", 740, HOLD).outcome, "timeout")
  test.equal(beside("lighter", 740, HOLD, "facing = vec(1, 0, 0)").outcome, "won")
end)

test("friends and neutrals do not block the drive", function()
  test.equal(beside("raider", 100, HOLD, 'side = "friend"').outcome, "won")
  test.equal(beside("raider", 100, HOLD, 'side = "neutral"').outcome, "won")
end)

test("releasing the key restarts the spin-up", function()
  test.equal(game.events(beside("raider", 2000, "drive = t >= 1 and t < 3 or t >= 4"), "jump", "t"), { 6.6 })
end)

test("a hostile that comes in range blocks the drive until it has finished breaking up", function()
  local report = game.fly([[
    objective.jump_out("Go")
    wait(2)
    spawn("raider", { at = vec(400, 0, 0) }):destroy(3)]], "", "--pilot", game.pilot(HOLD))
  test.between(game.events(report, "drive_refused", "t")[1], 2, 2.02)
  test.equal(game.events(report, "jump", "t"), { 7.6 })
end)

test("jumping before the objectives are done loses the mission", function()
  local pilot = game.pilot(HOLD)
  test.contains(game.fly("wait(60)", "", "--pilot", pilot).reason, "before the job was done")
  local report = game.fly('objective.jump_out("Go") objective.reach("Look", vec(0, 0, 5000))', "", "--pilot", pilot)
  test.equal({ report.outcome, report.reason }, { "lost", "You jumped with the job undone: Look" })
end)

test("after a jump, run goes on to its next wait", function()
  local report = game.fly('await(objective.jump_out("Go")) print("home") wait(1) print("never")', "",
    "--pilot", game.pilot(HOLD))
  test.equal({ report.outcome, game.printed(report) }, { "won", { "home" } })
end)
