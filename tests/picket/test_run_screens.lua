-- Playing a run: its screens, its save, its table and films, and the line that is shared.
local App = require("support.embedded_app")
local player_files = require("support.player_files")
local road_editor = require("support.road_editor")
local run_mod = require("support.run_mod")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = "run-mod-ladder-ladder"
local CARDS = { Safe = 1, Costly = 2, Fatal = 3, Stop = 4 }

local function stored(app)
  return player_files.stored(app, SAVE)
end

local function films(app, folder)
  return shell.lines({ "find", app.home .. "/picket", "-path", "*/picket/" .. folder .. "*.film" })
end

local function open(home, options)
  local app = App.open({ mods = { run_mod(options) }, home = home })
  app.keyboard:tap("Return", "Return")
  return app
end

local function skip_to(app, screen)
  for _ = 1, 1000 do
    if app.screen() == screen then
      return
    elseif app.screen() ~= "A rung" then
      app.keyboard:tap("Escape")
    end
    runtime.frame(0.1)
  end
  error(("never reached %s, and stopped at %s: %s"):format(screen, app.screen(), app.text()), 2)
end

local function new_run(app)
  app.choose(app.keyboard, "New run")
  app.keyboard:tap("Return")
end

local function pick(app, card)
  test.equal(app.screen(), "contacts")
  for _ = 1, CARDS[card] do
    app.keyboard:tap("Right")
  end
  app.keyboard:tap("Return")
  if card == "Stop" then
    app.keyboard:tap("Right", "Return")
  elseif app.screen() == "launch" then
    app.keyboard:tap("X")
  end
end

local function fly(app, ...)
  for _, card in ipairs({ ... }) do
    pick(app, card)
    skip_to(app, (card == "Stop" or card == "Fatal") and "run result" or "contacts")
  end
end

-- The script's random number, and what the enemy has left of the hull.
local function luck(app)
  app.run(2)
  return assert(app.text():match("L%d+/%d+"), app.text())
end

test("a run goes from the hangar to a funeral, and is entered in the table with its films", function()
  local app <close> = open()
  app.shows("run", "Climb until you fall.")
  app.choose(app.keyboard, "New run")
  app.keyboard:tap("Right", "Down", "Return")
  app.shows("contacts", "lancer/rockets", "SORTIE 1")
  fly(app, "Safe")
  pick(app, "Costly")
  app.run_to("debrief")
  app.run(100)
  assert(app.text():find("Lost at Kestrel Gate") and not app.text():find("Sortie complete"), app.text())
  app:page_to_text("Sortie complete")
  app:page_to("contacts")
  fly(app, "Safe", "Safe")
  pick(app, "Stop")
  test.equal({ app.screen(), stored(app).campaign, stored(app).best[1].score }, { "landing", nil, 600 })
  skip_to(app, "funeral")
  skip_to(app, "run result")
  app.shows("run result", "You came home", "Your first run", "4 sorties", "Ash", "into A rung")
  app.choose(app.keyboard, "Best runs")
  app.shows("best runs", "600 4 Home Lancer")
  app.keyboard:tap("Return")
  app.choose(app.keyboard, "Films")
  app.shows("films", "2. Costly (Ash lost) 4. Safe (last) Back")
  test.equal(#films(app, "films/runs/"), 2)
  app.keyboard:tap("Return")
  test.contains(app.screen(), "film")
  test.equal(shell.lines({ "find", app.home, "-name", "*.json", "-printf", "%f\\n" }), { SAVE .. ".json" })
end)

test("a sortie has no restart, checkpoint or reload, and resumes paused where it was left", function()
  local home
  do
    local app <close> = open(nil, { costly_seconds = 600 })
    home = app.home
    new_run(app)
    pick(app, "Costly")
    app.run(130)
    app.keyboard:tap("F5")
    road_editor.chord(app, "Right Shift", "F5")
    test.equal(app.screen(), "A rung")
    test.contains(app.text(), "cannot be reloaded or restarted")
    app.keyboard:tap("Escape")
    test.contains(app.text(), "Options Leave the flight Quit")
    app.keyboard:tap("Escape")
    app.run(60)
    assert(app.close_window())
  end
  local app <close> = open(home, { costly_seconds = 600 })
  app.shows("run", "Sortie 1: Costly, at 0:03")
  app.choose(app.keyboard, "Resume")
  app.run_to("paused at 0:03")
  assert(not app.text():find("restart"))
  assert(stored(app).campaign.pilots[2].death)
end)

test("after a crash, a sortie resumes from its last pause without the dead, or starts again if it has changed",
  function()
    local home
    do
      local app <close> = open(nil, { costly_seconds = 600 })
      home = app.home
      new_run(app)
      pick(app, "Costly")
      app.run(20)
      app.keyboard:tap("Escape", "Escape")
      app.run(70)
    end
    for _, case in ipairs({ { "is as it was last saved" }, { "starts again. It cannot be resumed", true } }) do
      local app <close> = open(home, { costly_seconds = 600, under_fire = case[2] })
      app.choose(app.keyboard, "Resume")
      app.run_to("paused at 0:00")
      app.run(1)
      test.contains(app.text(), case[1])
      test.contains(app.text(), "You fly on without Ash.")
    end
  end)

test("a run takes the callsign of the last campaign, and leaves its save as it was", function()
  local home = { home = shell.path("veteran") }
  local function campaign()
    return shell.read(home.home .. "/picket/campaign-1.json")
  end
  do
    local app <close> = App.open(home)
    app:page_to("wardroom")
  end
  local before, callsign = campaign(), player_files.stored(home, "campaign-1").career.callsign
  local app <close> = open(home.home)
  new_run(app)
  fly(app, "Costly", "Fatal")
  app.choose(app.keyboard, "Best runs")
  app.shows("best runs", "PILOT", callsign)
  test.equal(campaign(), before)
end)

test("a death ends the run even if the script fails in the same tick", function()
  local app <close> = open(nil, { debrief_fails = true })
  new_run(app)
  pick(app, "Fatal")
  runtime.eval('require("native.host").set_failed = function() end') -- or the error would end the test
  app.run_to("error")
  app.keyboard:tap("Escape")
  app.shows("run result", "You died")
end)

test("a new run asks before it replaces one, and changes nothing until a ship is taken", function()
  local app <close> = open(nil, { costly_seconds = 600 })
  new_run(app)
  fly(app, "Safe")
  pick(app, "Costly")
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the flight")
  local before = stored(app)
  app.choose(app.keyboard, "New run")
  app.shows("question", "at sortie 2")
  app.keyboard:tap("Return", "Return", "Right", "Return")
  test.equal(app.screen(), "hangar")
  app.keyboard:tap("Escape")
  test.equal({ app.screen(), stored(app) }, { "run", before })
  app.keyboard:tap("Return", "Right", "Return", "Return")
  test.equal({ stored(app).campaign.run.sorties, stored(app).best, films(app, "suspended"), films(app, "films/runs/") },
    { 0, {}, {}, {} })
end)

test("a copied line gives a friend the same run, whatever surrounds it and whatever her difficulty", function()
  local line, first, second
  do
    local app <close> = open(nil, { under_fire = true })
    app.choose(app.keyboard, "New run")
    app.keyboard:tap("Right", "Down", "Return")
    first = luck(app)
    fly(app, "Safe")
    second = luck(app)
    fly(app, "Fatal")
    app.shows("run result", "You died", "DOWN FROM 100")
    app.choose(app.keyboard, "Copy the result")
    line = road_editor.clipboard()
    assert(line:find("^I died on The Ladder with 50, after 2 sorties%. %[[^\n]*%]$"), line)
  end
  local home = { home = shell.path("friend") }
  player_files.write(home, "options", '{"version": 1, "difficulty": "easy"}')
  local app <close> = open(home.home, { under_fire = true })
  road_editor.paste(app, "[12:04] Kit: try run=7\r\n> “" .. line:gsub(" ship", "\r\n> ship"):gsub(" seed", "\u{a0}seed")
    .. "” 99 [x]\r\n")
  app.shows("contacts", "50 TO BEAT", "lancer/rockets")
  test.equal(luck(app), first)
  fly(app, "Safe")
  test.equal(luck(app), second)
  fly(app, "Stop")
  app.shows("run result", "Beat 50 by 50")
end)

test("a line that is not this run's is refused, and says why", function()
  local app <close> = open()
  for text, problem in pairs({
    [""] = "neither a seed nor",
    [("é\xff"):rep(9000)] = "neither a seed nor",
    ["12 or 13"] = "neither a seed nor",
    ["2147483648"] = "from 0 to 2147483647",
    ["[picket run=ladder seed=os.exit()]"] = "A seed is a whole number",
    ["[picket run=ladder seed=5 ship=lancer sco"] = "cut short",
    ["[picket run=long-patrol seed=5]"] = "another run",
    ["[picket run=ladder seed=5 ship=../carrier]"] = "a ship that you do not have",
    ["[picket run=ladder seed=5 ship=lancer store=torpedoes]"] = "a store that you do not have",
  }) do
    road_editor.paste(app, text)
    app.shows("a friend's run", problem)
    app.keyboard:tap("Escape")
  end
  app.choose(app.keyboard, "A friend's run")
  road_editor.paste(app, "See [this]: [picket run=ladder seed=2147483647 ship=bomber score=70]\r\n")
  app.shows("contacts", "70 TO BEAT", "bomber")
  test.equal(stored(app).campaign.run.seed, 2147483647)
end)

test("the seed of the day is the date in UTC, and a gamepad or a mouse can spell a seed and fly it", function()
  local app <close> = open()
  local pad, before = app.gamepad(), os.date("!%Y%m%d")
  app.choose(pad, "Seed of the day")
  pad:tap("A")
  local seed = tostring(stored(app).campaign.run.seed)
  assert(seed == before or seed == os.date("!%Y%m%d"), seed)
  pad:tap("B")
  app.choose(pad, "A friend's run")
  pad:tap("up", "A", "left", "A")
  app.shows("a friend's run", "98")
  app:click("7")
  app:click("Start")
  app:click("Replace it")
  app:click("Take")
  app:click("Fatal")
  test.equal(app.screen(), "contacts")
  app:click("Fatal")
  test.equal({ stored(app).campaign.run.seed, stored(app).campaign.run.choice.title }, { 987, "Fatal" })
end)

test("a run that drops off the table loses its films", function()
  local app <close> = open()
  new_run(app)
  fly(app, "Safe", "Stop")
  local lowest = films(app, "films/runs/")
  runtime.eval(([[local save = require("picket.run.saves").open(%q, "The Ladder")
    for seed = 1, 9 do
      table.insert(save.best, 1, { score = 999990 + seed, sorties = 200, kills = 0, seed = 2147483647, fate = "died",
        started = "20271228-000000", callsign = "WWWWWWWWWWWW", ship = "gone", lost = {}, survivors = {}, films = {} })
    end
    save:write()]]):format(SAVE))
  app.keyboard:tap("Escape")
  new_run(app)
  fly(app, "Safe", "Stop")
  app.shows("run result", "Not among your best runs")
  test.equal(films(app, "films/runs/"), lowest)
  app.choose(app.keyboard, "Same seed again")
  fly(app, "Safe", "Safe", "Stop")
  app.shows("run result", "10th in your best runs", "Beat 100 by 100")
  test.equal({ #films(app, "films/runs/"), io.open(lowest[1]) == nil }, { 2, true })
  app.choose(app.keyboard, "Best runs")
  app.shows("best runs", "999999 200 Died gone 2147483647 28 Dec")
end)

test("a damaged or newer file is reported and never overwritten, and runs can still be flown", function()
  for text, problem in pairs({ ['{"version": 1,\n"best": ['] = SAVE .. ".json:2:", ['{"version": 2}'] = "newer" }) do
    local path = player_files.write({ home = shell.path("damaged") }, SAVE, text)
    local app <close> = open(shell.path("damaged"))
    test.contains(app.text():gsub(" ", ""), problem)
    new_run(app)
    fly(app, "Safe", "Stop")
    test.contains(app.text(), "Not saved")
    test.equal(shell.read(path), text)
  end
end)

test("a full disk is marked and tried again, and a file that changes in mid-sortie is kept too", function()
  local app <close> = open()
  new_run(app)
  player_files.fill_disk(true)
  fly(app, "Safe")
  test.contains(app.text(), "NOT SAVED")
  player_files.fill_disk(false)
  runtime.frame(5.1)
  test.equal(stored(app).campaign.run.sorties, 1)
  pick(app, "Safe")
  local path = player_files.write(app, SAVE, "changed")
  skip_to(app, "contacts")
  test.equal({ shell.read(path), player_files.stored(app, SAVE .. "-backup-1").campaign.run.sorties }, { "changed", 2 })
end)

test("an export carries the run and the table, and an import merges tables and asks before replacing a run", function()
  local path
  do
    local app <close> = open()
    new_run(app)
    fly(app, "Safe", "Stop")
    app.keyboard:tap("Escape")
    new_run(app)
    fly(app, "Costly")
    skip_to(app, "title")
    app.choose(app.keyboard, "Options", "Saves", "Export saves")
    path = shell.lines({ "find", app.home, "-name", "*.saves" })[1]
  end
  local app <close> = open()
  new_run(app)
  fly(app, "Safe", "Safe", "Stop")
  app.keyboard:tap("Escape")
  new_run(app)
  app.drop(path)
  app.shows("import", "Best runs: The Ladder", "Run: The Ladder")
  app.keyboard:tap("Return")
  app.shows("question", "Replace your run")
  app.keyboard:tap("Right", "Return", "Return")
  app.shows("contacts", "SORTIE 2")
  test.equal({ stored(app).best[1].score, stored(app).best[2].score, stored(app).campaign.pilots[2].death.mission },
    { 200, 100, "A rung" })
  test.equal(player_files.stored(app, SAVE .. "-backup-1").campaign.run.sorties, 0)
  fly(app, "Fatal")
  app.drop(path)
  test.contains(app.text(), "You already have everything")
end)
