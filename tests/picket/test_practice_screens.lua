-- The screens of instant action, the custom fight and the proving ground, by keyboard, gamepad and mouse.
local App = require("support.embedded_app")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local shows, stored = App.shows, player_files.stored

-- Each of `doomed` is destroyed one second into every flight.
local function fly_with(pilot, ...)
  local losses = {}
  for i, name in ipairs({ ... }) do
    losses[i] = ('{ callsign = %q, tick = 60, kind = "destroy" }'):format(name)
  end
  runtime.eval(([[require("picket.flows.flight_launcher").configure({ seed = 1, speed = 30, pilot = %q,
    losses = { %s } })]]):format(pilot, table.concat(losses, ", ")))
end

-- The result screen ignores presses at first, and counts the score up.
local function await_result()
  App.run_to("result")
  for _ = 1, 11 do
    runtime.frame(0.1)
  end
end

local function figure(label)
  for _, drawn in ipairs(App.labels()) do
    if drawn.y == App.find(label).y and drawn.text ~= label then
      return drawn.text
    end
  end
end

test("two presses start a fight, one starts another, and the title keeps the best score", function()
  local app <close> = App.open()
  fly_with("rookie")
  app.keyboard:tap("Down", "Return")
  test.equal(app.screen(), "Instant action")
  test.contains(app.text(), "WAVE 1")
  app.run_to("result")
  app.keyboard:tap("Return") -- as if still firing
  await_result()
  local best = stored(app, "options").best_score
  test.between(best, 100, math.huge)
  test.equal(tonumber(figure("Score")), best)

  fly_with("rookie", "Player")
  app.keyboard:tap("Return")
  test.equal(app.screen(), "Instant action")
  await_result()
  shows("result", "You keep half of")
  test.equal({ tonumber(figure("Best")), stored(app, "options").best_score }, { best, best })
  app.keyboard:tap("Escape")
  shows("title", "Best: " .. best)
end)

test("leaving from the pause menu keeps half", function()
  local app <close> = App.open()
  fly_with("ace")
  app.choose(app.keyboard, "Instant action")
  app.run(30)
  local score = tonumber(app.text():match("WAVE %d+ (%d+)"))
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the flight")
  shows("title", "Best: " .. score // 2)
end)

test("a gamepad sets up a custom fight, which is flown as set and kept through a restart", function()
  local home = shell.path("custom")
  do
    local app <close> = App.open({ home = home })
    local pad = app.gamepad()
    app.choose(pad, "Custom fight", "Ship")
    pad:tap("right", "down", "A")
    shows("custom fight", "Lancer, rockets")
    for _, row in ipairs({ { "Sky", "right" }, { "Wingmen", "left" }, { "Drones", "right", "right" },
      { "Cutters", "left", "left" }, { "Raiders", "left", "left", "left" } }) do
      app.go_to(pad, row[1])
      pad:tap(table.unpack(row, 2))
      app.check_layout()
    end
  end
  local app <close> = App.open({ home = home })
  local pad = app.gamepad()
  fly_with("ace")
  app.choose(pad, "Custom fight")
  shows("custom fight", "Lancer, rockets", "Harrow Reach", "Easy")
  runtime.eval([[local sortie = require("native.sortie")
    local open = sortie.open
    function sortie.open(mission, seed, situation, ...)
      sortie.situation = situation
      return open(mission, seed, situation, ...)
    end]])
  pad:tap("A")
  await_result()
  local given = runtime.eval('return require("native.sortie").situation')
  test.equal({ given.ship, given.store, given.flags.sky, given.flags.enemies },
    { "lancer", "rockets", "harrow_reach", "recovery_drone:2" })
  test.equal({ figure("Wingmen left"), stored(app, "options").best_score }, { "1 of 1", 0 })
  app.choose(pad, "Change the fight")
  shows("custom fight")
end)

test("a mouse reaches every fight, and a fight with no enemy is not launched", function()
  local app <close> = App.open()
  fly_with("idle", "Player")
  app:click("Custom fight")
  for row, clicks in pairs({ Cutters = 2, Raiders = 3 }) do
    for _ = 1, clicks do
      app:click("◀", row)
    end
  end
  app:click("Launch")
  shows("custom fight", "Add an enemy")
  app:click("Proving ground")
  await_result()
  shows("result", "Proving ground", "You were killed.")
  app:click("Change ship")
  app:click("Take")
  test.equal(app.screen(), "Proving ground")
  await_result()
  app:click("Leave")
  app:click("Esc")
  app:click("Instant action")
  test.equal(app.screen(), "Instant action")
end)

test("a saved choice that is no longer on offer gives way to the default", function()
  player_files.write({ home = shell.path("stale") }, "options", [[{"version": 1,
    "practice_loadout": {"ship": "barge", "store": "mines"},
    "custom_fight": {"sky": "nowhere", "wingmen": 9, "skill": 7, "enemies": {"raider": 99, "barge": 1}}}]])
  local app <close> = App.open({ home = shell.path("stale") })
  app.choose(app.keyboard, "Custom fight")
  shows("custom fight", "Picket, seekers", "Anvil Picket", "Regular", "Raiders ◀ ▶ 8")
  app.keyboard:tap("Return")
  test.equal(app.screen(), "Custom fight")
end)

test("the simulator's three fights are flown by the living, change no save, and kill nobody for good", function()
  local home = { home = shell.path("bereaved") } -- where Ash and Bril are dead
  local path = player_files.write(home, "campaign-1", shell.read("tests/fixtures/saved/1/campaign-1.json"))
  local app <close> = App.open(home)
  app:page_to("wardroom")
  app.keyboard:tap("Right", "Right", "Right", "Return")
  local save = shell.read(path)
  fly_with("idle", "Vane", "Koto", "Player")
  for _, way in ipairs({ { "Instant action" }, { "Proving ground" }, { "Custom fight", "Launch" } }) do
    shows("simulator")
    app.choose(app.keyboard, table.unpack(way))
    for _, label in ipairs({ "Again", "Leave" }) do
      await_result()
      test.equal(figure("Wingmen left"), "0 of 2")
      app.choose(app.keyboard, label)
    end
  end
  app.keyboard:tap("Escape")
  shows("wardroom")
  test.equal(shell.read(path), save)
end)

test("the simulator of a campaign with its own pilots has the fights too", function()
  local mod = game.campaign({ { "wait(600)" } })
  shell.write("campaign/missions/campaign.json", '{"missions": ["m1"], "pilots": [{"name": "Okoro"}]}')
  local app <close> = App.open({ mods = { mod } })
  app:page_to("wardroom")
  app.keyboard:tap("Right", "Right", "Right", "Return")
  fly_with("idle", "Player")
  app.choose(app.keyboard, "Custom fight", "Launch")
  await_result()
  test.equal(figure("Wingmen left"), "2 of 2")
end)

test.finish()
