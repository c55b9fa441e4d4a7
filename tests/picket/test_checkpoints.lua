-- Checkpoints and suspended flights: going back, resuming, and what the campaign counts.
local App = require("support.embedded_app")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = "mod-campaign-campaign-1"
local PAIR = 'wing = { "Vane", "Ash" },'

-- The player rams a beacon for one kill. After the checkpoint Ash dies, and a flight that loses her is lost.
local ASH_DIES_AFTER_CHECKPOINT = [[
  flag("count", (flag("count") or 0) + 1)
  unlock("raider")
  spawn("recovery_drone", { at = vec(0, 0, 150), health = 0.05 }):order("hold")
  wait(1)
  checkpoint("Halfway")
  wait(1)
  if pilot("Ash").alive then
    pilot("Ash").ship:destroy()
    if LOSS_DELAY > 1 then checkpoint("Later") end
    wait(LOSS_DELAY)
    lose("She is gone.")
  end
  wait(1)]]

local function campaign_with(loss_delay)
  return game.campaign({ { (ASH_DIES_AFTER_CHECKPOINT:gsub("LOSS_DELAY", loss_delay)), PAIR }, { "wait(1)" } })
end

local function launch(mod, home)
  local app = App.open({ mods = { mod }, home = home })
  app:page_to("Mission 1")
  app.keyboard:hold("Space")
  app.run(50)
  app.keyboard:release("Space")
  return app
end

local function choose_resume(app)
  app:page_to("flight in progress")
  app.check_layout()
  app.choose(app.keyboard, "Resume at")
end

local function films(app, folder)
  return shell.lines({ "find", app.home .. "/picket/" .. folder, "-maxdepth", 1, "-name", "*.film" })
end

local function assert_won_once_without_ash(app)
  app.run_to("debrief")
  app:page_to_text("Mission complete")
  test.contains(app.text(), "Ash Killed")
  local saved = player_files.stored(app, SAVE)
  local vane, ash = saved.pilots[1], saved.pilots[2]
  test.equal({ saved.won, saved.sorties, saved.kills, saved.flags, saved.dossier },
    { { "m1" }, 1, 1, { count = { number = "1" } }, { raider = true } })
  test.equal({ vane.sorties, vane.skill, ash.sorties, ash.death.seconds }, { 1, 83, 1, 2 })
  test.equal({ saved.suspended, films(app, "") }, { nil, {} })
end

test("after a loss, the flight goes on from the checkpoint without the dead, and counts once", function()
  local app <close> = launch(campaign_with(1))
  app.run_to("debrief")
  test.equal(player_files.stored(app, SAVE).sorties, 1)
  app:page_to("try again")
  app.check_layout()
  app.choose(app.keyboard, "0:01  Halfway")
  app.run_to("paused at 0:01")
  app.check_layout()
  test.contains(app.text(), "You fly on without Ash.")
  app.keyboard:tap("Return")
  assert_won_once_without_ash(app)
  test.equal(#films(app, "films/recent"), 2)
  test.contains(films(app, "films/deaths")[1], player_files.stored(app, SAVE).pilots[2].death.film)
end)

test("the checkpoints outlast F5, the wardroom and the game, and the flight still counts once", function()
  local mod = campaign_with(1)
  local home
  do
    local app <close> = launch(mod)
    app.run_to("debrief")
    app.keyboard:tap("F5")
    test.equal(app.screen(), "debrief")
    app:page_to_text("Mission failed")
    app.keyboard:tap("Escape", "Escape") -- the second skips the funeral
    test.equal({ app.screen(), player_files.stored(app, SAVE).sorties }, { "wardroom", 1 })
    home = app.home
  end
  local app <close> = App.open({ mods = { mod }, home = home })
  app:page_to("try again")
  app.check_layout()
  app.choose(app.keyboard, "0:01  Halfway (hull 100%)")
  app.run_to("paused at 0:01")
  app.keyboard:tap("Return")
  assert_won_once_without_ash(app)
end)

test("starting again after a loss counts both flights, and forgets the checkpoints", function()
  local app <close> = launch(campaign_with(1))
  app.run_to("debrief")
  app:page_to("try again")
  app.choose(app.keyboard, "From the start")
  app:page_to("Mission 1")
  test.equal({ player_files.stored(app, SAVE).suspended, films(app, "") }, { nil, {} })
  app.run_to("debrief")
  test.equal(player_files.stored(app, SAVE).sorties, 2)
end)

test("going back again and again adds no films", function()
  local app <close> = launch(campaign_with(60))
  for _ = 1, 3 do
    app.run(40)
    app.keyboard:tap("Escape")
    app.choose(app.keyboard, "Checkpoints", "0:01  Halfway")
    app.run_to("paused at 0:01")
    app.keyboard:tap("Return")
  end
  test.equal(shell.lines({ "find", app.home, "-path", "*/recent/*" }), {})
end)

test("the pause menu goes back to an earlier checkpoint than the last", function()
  local app <close> = launch(campaign_with(60))
  app.run(120)
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Checkpoints", "0:01  Halfway")
  app.run_to("paused at 0:01")
  app.keyboard:tap("Return")
  assert_won_once_without_ash(app)
end)

test("closing the window suspends the flight, which resumes paused at that tick", function()
  local mod = campaign_with(60)
  local home
  do
    local app <close> = launch(mod)
    app.run(130)
    home = app.home
    assert(app.close_window())
  end
  local app <close> = App.open({ mods = { mod }, home = home })
  choose_resume(app)
  app.run_to("paused at 0:03")
  local report = game.run("film", films(app, "")[1], "--json").out
  test.contains(report, '"seconds":3.0')
  test.contains(report, '"dead":["Ash"]')
  test.equal(player_files.stored(app, SAVE).pilots[2].sorties, 1)
end)

test("a wingman who dies after a pause is still dead when the process is killed and the flight resumed", function()
  local mod = campaign_with(60)
  local home
  do
    local app <close> = launch(mod)
    app.run(20)
    app.keyboard:tap("Escape")
    test.contains(app.text(), "The flight is saved")
    app.keyboard:tap("Escape")
    app.run(90)
    home = app.home
  end
  local app <close> = App.open({ mods = { mod }, home = home })
  choose_resume(app)
  app.run_to("paused at 0:01")
  test.contains(app.text(), "You fly on without Ash.")
  app.keyboard:tap("Return")
  assert_won_once_without_ash(app)
end)

test("a flight that can no longer be resumed says so, keeps its film, and starts afresh", function()
  local app <close> = launch(campaign_with(60))
  app.run(30)
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the flight")
  test.equal(app.screen(), "wardroom")
  local before = player_files.stored(app, SAVE)
  shell.write("campaign/missions/m1.lua", (shell.read(shell.path("campaign/missions/m1.lua")):gsub("150", "250")))
  choose_resume(app)
  app.run_to("not resumed")
  app.check_layout()
  test.contains(app.text(), "no longer goes as it did")
  app.choose(app.keyboard, "Start the mission afresh")
  test.equal(app.screen(), "briefing")
  local after = player_files.stored(app, SAVE)
  before.suspended, before.mods, after.mods = nil, nil, nil
  test.equal(after, before)
  test.contains(game.run("film", films(app, "films")[1], "--json").out, '"mission":"m1"')
end)

test("if the flight cannot be saved, leaving it asks first", function()
  local app <close> = launch(campaign_with(60))
  runtime.eval('require("native.replay").write_film = function() return nil, "No space left" end')
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the flight")
  test.equal(app.screen(), "question")
end)

test("erasing a campaign removes the films of its deaths", function()
  local app <close> = launch(campaign_with(1))
  app.run_to("debrief")
  runtime.eval('require("picket.films.library").remove_orphans("deaths", "suspended")')
  test.equal(#films(app, "films/deaths"), 1)
  os.remove(("%s/picket/%s.json"):format(app.home, SAVE))
  runtime.eval('require("picket.films.library").remove_orphans("deaths", "suspended")')
  test.equal(films(app, "films/deaths"), {})
end)

test("sim campaign retries from the checkpoint, and counts one flight", function()
  local mod = campaign_with(1)
  local lost, won = table.unpack(game.sims("campaign", "--mod", mod))
  test.equal({ lost.outcome, lost.dead, lost.from }, { "lost", { "Ash" } })
  test.equal({ won.outcome, won.dead, won.from, game.events(won, "withdrawn", "who") }, { "won", {}, 1, { "Ash" } })
  test.contains(game.run("sim", "campaign", "--mod", mod).out, "The campaign was won after 2 flights")
end)

test("each of sim campaign's retries is a different flight, even with nothing to aim at", function()
  local mod = game.campaign({
    { [[objective.reach("Out", vec(0, 0, 9000)) wait(1) checkpoint("On the way") wait(3) lose()]] },
  })
  local first, second, third = table.unpack(game.sims("campaign", "--mod", mod))
  test.equal({ second.from, third.from }, { 1, 1 })
  assert(first.hash ~= second.hash and second.hash ~= third.hash)
end)

test("--from has ace fly to a checkpoint, and names the checkpoints that there are", function()
  local mission = game.mission([[await(objective.reach("Out", vec(0, 0, 900))) checkpoint("Out there")
    await(objective.reach("Back", vec(0, 0, -900)))]])
  test.equal(game.sim(mission, "--from", "Out there"), game.sim(mission))
  local idle = game.sim(mission, "--from", "Out there", "--pilot", "idle", "--seconds", 60)
  test.equal({ idle.outcome, game.events(idle, "checkpoint", "name") }, { "timeout", { "Out there" } })
  local result = game.run("sim", mission, "--from", "Out their")
  test.equal(result.status, 1)
  test.contains(result.err, "unknown checkpoint 'Out their'; did you mean 'Out there'?")
end)

test("--withdraw names the wingmen if it is given another name", function()
  test.contains(game.run("sim", game.mission("wait(2)", PAIR), "--withdraw", "1:Koto").err,
    "unknown wingman 'Koto'; choose from Vane, Ash")
end)

test("a mission that has its own `checkpoint` keeps it", function()
  local report = game.fly([[print(checkpoint) checkpoint = 3 print(checkpoint)]])
  test.equal(game.printed(report), { "nil", "3" })
end)
