-- Reloading with F5 during a flight.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
local decode = require("decode")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local LONG_FIGHT = [[
  player:invulnerable(true)
  objective.survive("Hold on", 600)
  wait(20)
  spawn_flight("raider", 2, { at = vec(0, 0, 1500) })
  wait(260)
  spawn_flight("raider", 3, { at = player:position() + vec(0, 0, 700), facing = vec(0, 0, -1) })
  wait(10)
  radio("Control", "Ten seconds to the hour.")]]

local TIMELINE = [[
  objective.survive("Hold on", 600)
  wait(10) spawn("beacon", { side = "neutral", at = vec(0, 0, 900) })
  wait(10) objective.reach("There", vec(0, 0, 9000), { optional = true, deadline = 100 })
  wait(10) music("patrol")
  wait(10) radio("Control", "Forty.")
  wait(100) radio("Control", "Much later.")]]

-- Flies a running flight up to this time, and freezes it there.
local function freeze_at(app, seconds)
  app.keyboard:tap("F6")
  local minutes, rest = app.text():match("(%d+):(%d+%.%d+)%s+PAUSED")
  app.keyboard:hold("F6") -- flies one tick
  workbench.fly((math.floor((seconds - minutes * 60 - rest) * 60 + 0.5) - 2) / 60)
  app.keyboard:release("F6")
  app.keyboard:tap("F6")
  test.contains(app.text(), ("%d:%05.2f"):format(seconds // 60, seconds % 60))
end

test("going to a line changed at 4:50 gives back control at 4:47, with the same pixels and throttle", function()
  local app <close> = App.open({ mission = LONG_FIGHT })
  local keys = app.keyboard
  for _, key in ipairs({ "W", "Left", "F3", "Space" }) do
    keys:hold(key)
    workbench.fly(key == "F3" and 200 or 0.5)
    keys:release(key)
  end
  freeze_at(app, 284)
  keys:tap("F3", "F6")
  keys:hold("W")
  workbench.fly(1.5)
  keys:release("W")
  freeze_at(app, 287)
  local before = workbench.picture()
  keys:tap("F7")
  local a_tick_later = workbench.picture()
  workbench.console(app, "ship('Raider 3'):destroy()")
  keys:tap("F6")
  keys:hold("S")
  workbench.fly(13)
  keys:release("S")

  -- That console line is part of the flight, so a reload that changes nothing keeps it.
  test.equal(workbench.reload(app), "paused at 5:00")
  test.contains(app.text(), "Nothing has changed so far")
  workbench.edit("mission.lua", "Ten seconds", "Nine seconds")
  test.equal(workbench.reload(app), "paused at 5:00")
  app.check_layout()
  test.equal(workbench.reload(app, "C"), "paused at 4:47")
  test.contains(app.text(), "First change at 4:50. Control: Nine seconds to the hour.")
  app.check_layout()
  keys:tap("F2", "F2") -- dismisses the notice
  assert(workbench.picture() == before, "the picture differs")
  keys:tap("F7")
  assert(workbench.picture() == a_tick_later, "the controls differ")
  keys:tap("F7")
  test.equal(workbench.console(app, "ship('Raider 3'):alive()"), "true") -- the console's line is still to come

  workbench.edit("mission.lua", '"raider", 2', '"raider", 3')
  test.equal(workbench.reload(app), "paused at 0:17")
  test.contains(app.text(), "The flight changes at 0:20. Raider 3 arrives")
end)

test("F5 goes back only if the flight changes, and C goes to whatever else is seen or heard differently", function()
  local app <close> = App.open({ mission = TIMELINE })
  freeze_at(app, 50)
  -- The old text, the new text, the second that F5 goes to, the second that C then goes to, and the notice.
  for _, edit in ipairs({
    { "Much later.", "Later still.", 50, 50, "Nothing has changed" },
    { "objective.survive", "-- A remark.\nlocal unused = {}\nobjective.survive", 50, 50, "Nothing has changed" },
    { 'radio("Control", "Forty.")', "", 50, 37, "First change at 0:40. Removed: Control: Forty." },
    { "music(", 'print("Here") music(', 50, 27, "The script prints Here" },
    { 'print("Here")', "", 50, 27, "Removed: The script prints Here" },
    { '"patrol"', '"combat"', 50, 27, "You keep your place. First change at 0:30." },
    { '"There"', '"Over there"', 50, 17, "Over there" },
    { 'side = "neutral"', 'name = "Post", side = "neutral"', 50, 7, "Post arrives" },
    { "kestrel_gate", "anvil_picket", 50, 0 },
    { "deadline = 100", "deadline = 90", 17, 17, "The flight changes at 0:20." },
    { "vec(0, 0, 9000)", "vec(0, 0, 8000)", 17, 17 },
    { "wait(10) objective.reach(", 'print("Early") wait(9) objective.reach(', 16, 7, "0:19. First change at 0:10" },
    { "vec(0, 0, 900)", "vec(0, 0, 800)", 7, 7 },
    { "spawn(", "type(", 7, 7, "Removed: Post arrives" },
    { "music(", 'lose("No") music(', 26, 26 },
  }) do
    workbench.edit("mission.lua", edit[1], edit[2])
    test.equal(workbench.reload(app), ("paused at 0:%02d"):format(edit[3]))
    test.contains(app.text(), edit[5] or "Reloaded.")
    test.equal(app.text():find("C: go to the change") ~= nil, edit[4] < edit[3])
    test.equal(workbench.reload(app, "C"), ("paused at 0:%02d"):format(edit[4]))
    app.keyboard:tap("Return")
    workbench.fly(50 - edit[4])
  end
end)

test("ships that are added far from a fight keep your place, through later reloads too", function()
  local app <close> = App.open({ mission = "wait(600)" })
  game.mission([[
    player:invulnerable(true)
    radio("Control", "Well, here they come.")
    for _ = 1, 9 do
      await(objective.destroy("Fight", spawn_flight("raider", 2, { at = player:position() + vec(0, 0, 900) })))
      wait(1)
    end]], 'wing = { "Vane" },')
  workbench.restart(app)
  app.keyboard:tap("F3")
  freeze_at(app, 90)
  test.equal(workbench.console(app, "ship('Raider 5') ~= nil"), "true") -- so slots have been reused
  for _, edit in ipairs({
    { "Well, here", "Well here" },
    { "radio(", 'spawn("beacon", { side = "neutral", at = vec(0, 0, -20000) }) radio(' },
    { "wait(1)", 'spawn("beacon", { side = "neutral", at = vec(900 * _, 0, -30000) }) wait(1)' },
    { "player:inv", 'spawn("tug", { side = "neutral", at = vec(0, 0, -40000) }):order("hold") player:inv' },
  }) do
    workbench.edit("mission.lua", edit[1], edit[2])
    test.equal(workbench.reload(app), "paused at 1:30")
    test.contains(app.text(), "You keep your place")
  end
  test.equal(workbench.reload(app), "paused at 1:30")
  test.contains(app.text(), "Nothing has changed")
  test.equal(workbench.console(app, "ship('Tug'):position().z"), "-40000.0")

  -- A new ship changes the flight when it first affects one that was there.
  workbench.edit("mission.lua", "radio(",
    'task(function() wait(60) spawn("raider", { at = player:position() + vec(0, 200, 0) }) end) radio(')
  workbench.reload(app)
  test.contains(app.text(), "The flight changes at 1:0")
end)

test("correcting a line that the script waits for keeps your place, and adding a word does not", function()
  local app <close> = App.open({ mission = 'say("Control", "Well, here thy come.") spawn("tug") wait(600)' })
  freeze_at(app, 20)
  for _, edit in ipairs({ { "Well,", "Well", 20 }, { "thy", "they", 20 }, { "they", "they all", 0 } }) do
    workbench.edit("mission.lua", edit[1], edit[2])
    test.equal(workbench.reload(app), ("paused at 0:%02d"):format(edit[3]))
  end
end)

test("a hull is read again: its numbers change the flight, and its paint only the picture", function()
  local app <close> = App.open({ mission = "wait(600)" })
  shell.write("mod/hulls/crate.json", [=[{"name": "Crate", "hp": 40,
    "vertices": [[0,0,12], [-8,0,-8], [8,0,-8], [0,4,-8]],
    "faces": [{"v": [0,1,2], "color": "#889"}, {"v": [0,3,1], "color": "#aab"},
              {"v": [0,2,3], "color": "#aab"}, {"v": [1,3,2], "color": "#f80"}]}]=])
  local mission = shell.write("mod/missions/crate.lua", shell.read(game.mission(
    'wait(10) spawn("crate", { side = "neutral", at = vec(0, 0, 60) }):order("hold") wait(600)')))
  runtime.eval(('require("picket.flows.flight_launcher").play_standalone(%q, {})'):format(mission))
  freeze_at(app, 20)
  local before = workbench.picture()
  workbench.edit("mod/hulls/crate.json", "#f80", "#0f0")
  test.equal(workbench.reload(app), "paused at 0:20")
  app.keyboard:tap("F2", "F2")
  assert(workbench.picture() ~= before, "the paint is the same")
  workbench.edit("mod/hulls/crate.json", "40", "50")
  test.equal(workbench.reload(app), "paused at 0:07")
  local tune = shell.write("mod/assets/music/bad.tune", "tempo fast")
  test.equal(workbench.restart(app), "error")
  app.keyboard:tap("Escape")
  os.remove(tune)
  workbench.edit("mod/hulls/crate.json", "50", "50,")
  test.equal(workbench.reload(app), "paused at 0:07")
  app.run()
  test.contains(app.text(), "Error ahead: crate.json:1:") -- though it has not been spawned yet
end)

test("a broken edit shows its file and line, and the old flight is kept", function()
  local app <close> = App.open({ mission = TIMELINE })
  freeze_at(app, 35)
  for _, edit in ipairs({
    { "wait(10) music", "wait(10 music", "mission.lua:5: ')' expected", workbench.reload },
    { '"beacon"', '"becon"', "mission.lua:3: unknown hull 'becon'", workbench.reload },
    { "return", "retrun", "mission.lua:1:", workbench.restart },
  }) do
    workbench.edit("mission.lua", edit[1], edit[2])
    test.equal(edit[4](app), "error")
    test.contains(app.text():gsub(" ", ""), (edit[3]:gsub(" ", "")))
    app.keyboard:tap("Escape")
    test.equal(app.screen(), "paused at 0:35")
    workbench.edit("mission.lua", edit[2], edit[1])
  end
  app.keyboard:tap("Return")
  workbench.fly(10)
  test.equal(workbench.reload(app), "paused at 0:45")
  test.equal(workbench.restart(app), "Test")
  test.between(tonumber(workbench.console(app, "now()")), 0, 0.2)
end)

test("the error screen shows the failing line and the lines around it", function()
  local app <close> = App.open({ mission = TIMELINE })
  workbench.edit("mission.lua", "wait(10) music", "wait(10 music")
  workbench.reload(app)
  test.contains(app.text(), '5   wait(10 music("patrol") 6 ')
  app.check_layout()
end)

test("an error later in the mission is reported at once", function()
  local app <close> = App.open({ mission = TIMELINE })
  workbench.edit("mission.lua", "deadline", "dedline")
  test.equal(workbench.reload(app), "paused at 0:00")
  app.run()
  test.contains(app.text(), "Error ahead: mission.lua:4: unknown objective option 'dedline'")
  app.check_layout()
end)

test("after an error in flight, Esc or fixing the file goes back to just before the error", function()
  local app <close> = App.open({ mission = 'wait(29.5) wait(1) spawn("radier") wait(600)' })
  workbench.fly(30)
  app.run(60)
  test.equal(app.screen(), "error")
  workbench.edit("mission.lua", "return", "?")
  app.keyboard:tap("Escape", "F2")
  test.contains(app.text(), "Esc: leave") -- there is no going back under a file that cannot be read
  workbench.edit("mission.lua", "?", "return")
  test.equal(workbench.reload(app), "error")
  app.keyboard:tap("Escape")
  while app.screen() == "reloading" do
    app.run()
  end
  test.equal(app.screen(), "paused at 0:27")
  test.contains(app.text(), "Three seconds before the error. mission.lua:2: unknown hull")
  app.keyboard:tap("Return")
  app.run(200)
  workbench.edit("mission.lua", "radier", "raider")
  test.equal(workbench.reload(app), "paused at 0:27")
end)

test("at the debrief, F5 shows an edited debrief, or goes back into the flight", function()
  local app <close> = App.open({ mission = "wait(600)" })
  game.mission("wait(20)", 'debrief = { { "Control", "Well flown." } },')
  workbench.restart(app)
  workbench.fly(21)
  workbench.fly(5)
  test.equal(app.screen(), "debrief")
  workbench.edit("mission.lua", "Well flown", "Badly flown")
  test.equal(workbench.reload(app), "debrief")
  app.run(60)
  test.contains(app.text(), "Badly flown.")
  workbench.edit("mission.lua", "wait(20)", 'print("New") wait(20)')
  test.equal(workbench.reload(app), "paused at 0:20")
  test.contains(app.text(), "C: go to the change")
  app.keyboard:tap("Return")
  test.equal(app.screen(), "debrief")
  workbench.edit("mission.lua", "wait(20)", "wait(25)")
  test.equal(workbench.reload(app), "paused at 0:17")
end)

test("in a campaign F5 keeps a death, counts it once, and restarts rather than undo it", function()
  local mission = shell.read(game.mission([[
    wait(10) radio("Vane", "Early.")
    wait(10) if pilot("Ash").flying then pilot("Ash").ship:destroy() end
    wait(10) radio("Control", "Late.") flag("heard", "late")
    wait(20)]], 'wing = { "Vane", "Ash" },'))
  shell.write("changed/missions/01-beacon-line.lua", mission)
  local app <close> = App.open({ mods = { shell.path("changed") } })
  local function saved()
    return decode.json(shell.read(app.home .. "/picket/campaign-1.json"))
  end
  local function change(old, new)
    workbench.edit("changed/missions/01-beacon-line.lua", old, new)
    return workbench.reload(app)
  end
  local function fly_on(seconds)
    for _ = 1, 50 do
      if app.screen() ~= "Test" then
        app.keyboard:tap("Return")
      end
    end
    workbench.fly(seconds)
  end

  app.choose(app.keyboard, "Campaign")
  fly_on(15)
  app.keyboard:tap("F4", "F6")
  test.equal(app.screen(), "Test") -- the author's tools are not for campaigns
  test.equal(change("Early.", "Very early."), "paused at 0:15")
  test.equal(workbench.reload(app, "C"), "paused at 0:07")
  test.equal(saved().pilots[1].said, {})
  fly_on(28)
  test.equal(change('"Late.") flag("heard", "late")', '"Later.")'), "paused at 0:35")
  test.equal(workbench.reload(app, "C"), "paused at 0:27")
  test.equal({ saved().pilots[2].death.seconds, saved().pilots[2].sorties }, { 20, 1 })
  fly_on(5)
  test.equal(change("Very early.", "Too early."), "paused at 0:32")
  test.equal(workbench.reload(app, "C"), "paused at 0:32") -- which would undo the death
  test.equal(change('radio("Vane"', 'player:invulnerable(true) radio("Vane"'), "paused at 0:00")
  test.contains(app.text(), "would undo Ash's death")
  app.check_layout()
  fly_on(35)
  test.equal(change('"Later.")', '"Last.") flag("kept", true)'), "paused at 0:35")
  fly_on(30)
  test.equal(workbench.reload(app), "debrief")
  local campaign = saved()
  test.equal(campaign.pilots[1].said[#campaign.pilots[1].said], "Too early.")
  test.equal(campaign.won, { "01-beacon-line" })
  test.equal({ campaign.pilots[1].sorties, campaign.pilots[2].sorties, campaign.pilots[2].death.seconds }, { 1, 1, 20 })
  assert(campaign.flags.heard == nil and campaign.flags.kept)
end)

test("F5 does not undo a death at time 0", function()
  local name = "at_once/missions/01-beacon-line.lua"
  shell.write(name, shell.read(game.mission("print(#wing) wing[1]:destroy() wait(600)", 'wing = { "Ash" },')))
  local app <close> = App.open({ mods = { shell.path("at_once") } })
  app.choose(app.keyboard, "Campaign")
  while app.screen() ~= "Test" do
    app.keyboard:tap("Return")
  end
  workbench.edit(name, "wing[1]:destroy()", "")
  workbench.reload(app)
  test.contains(app.text(), "would undo Ash's death")
end)

test("a hundred reloads, some of them broken, leave no more memory in use", function()
  local app <close> = App.open({ mission = 'wait(0.5) spawn("raider") wait(0.5) print("A") wait(600)' })
  local launcher = ('require("picket.flows.flight_launcher").%%s(%q, {})'):format(shell.path("mission.lua"))
  local function reload_many(count)
    runtime.eval(launcher:format("play_standalone"))
    workbench.fly(1.2)
    for i = 1, count do
      local hull = i % 20 == 5 and "radier" or "raider"
      game.mission(('wait(0.5) spawn("%s") wait(0.5) flag("n", %d) wait(600)'):format(hull, i))
      test.equal(workbench.reload(app) == "error", i % 20 == 5)
      workbench.reload(app, "C")
      app.keyboard:tap(i % 20 == 5 and "Escape" or "F2", "Return")
      workbench.fly(1.2)
    end
    -- A flight's thousands of small blocks are padded differently each time, so none is open for the count.
    runtime.eval(launcher:format("open") .. ":close() collectgarbage() collectgarbage()")
    collectgarbage()
    return runtime.bytes_in_use()
  end
  local before = reload_many(10)
  local after = reload_many(100)
  test.between(after and after - before or 0, -8192, 8192) -- the allocator's padding varies by 2 KB
end)
