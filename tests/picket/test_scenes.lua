-- The scenes between a campaign's flights: when each is shown, what skips it, and what is said at a funeral.
local App = require("support.embedded_app")
local game = require("support.game")
local player_files = require("support.player_files")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = "mod-campaign-campaign-1"
local PAIR = 'wing = { "Vane", "Ash" },'
local NAMES = { "Vane", "Ash", "Koto", "Bril" }
local ASH_DIES = 'wait(0.5) if pilot("Ash").alive then pilot("Ash").ship:destroy() wait(0.5) %s end'

local function campaign_with(first)
  return game.campaign({ { first, PAIR }, { "wait(1)" } })
end

-- Lists the screens up to `last`. It presses Enter on any but a scene or a flight, which run to their ends.
local function screens_to(app, last)
  local RUNS = { launch = true, landing = true, funeral = true, ceremony = true, ["Mission 1"] = true }
  local seen = { app.screen() }
  for _ = 1, 6000 do
    if app.screen() == last then
      return table.concat(seen, " "):gsub(" ceremony", ""), seen
    elseif RUNS[app.screen()] then
      app.run(1)
    else
      app.keyboard:tap("Return")
    end
    seen[#seen + 1] = app.screen() ~= seen[#seen] and app.screen() or nil
  end
  error("never reached " .. last .. ": " .. table.concat(seen, " "))
end

local function is_owed(app)
  return player_files.stored(app, SAVE).pilots[2].death.is_funeral_owed
end

test("a win with a death has a launch, a landing, a funeral and a ceremony, each of which ends by itself", function()
  local app <close> = App.open({ mods = { campaign_with(ASH_DIES:format("")) } })
  app:page_to("briefing")
  local order, seen = screens_to(app, "wardroom")
  test.equal(order, "briefing launch Mission 1 landing debrief funeral wardroom")
  test.equal(seen[#seen - 1], "ceremony")
  test.equal({ is_owed(app), player_files.stored(app, SAVE).career.unseen }, { nil, {} })
end)

test("the last mission's honours come between the ending and the credits", function()
  local app <close> = App.open({ mods = { game.campaign({ { "wait(1)", PAIR } }) } })
  app:page_to("Mission 1")
  app.run_to("debrief")
  test.equal(select(2, screens_to(app, "credits")), { "debrief", "ending", "ceremony", "credits" })
end)

test("after a loss, the funeral comes before the next try, which has no launch and no second funeral", function()
  local app <close> = App.open({ mods = { campaign_with(ASH_DIES:format("lose()")) } })
  app:page_to("Mission 1")
  app.run_to("debrief")
  app:page_to("funeral")
  app.keyboard:tap("Return")
  test.equal(app.screen(), "funeral") -- one press too many does not skip it
  app.run(60)
  app.keyboard:tap("X")
  test.equal(screens_to(app, "wardroom"), "briefing Mission 1 landing debrief wardroom")
end)

test("a funeral is owed until it has been seen, through a flight that is left and a game that is killed", function()
  local mod, home = campaign_with(ASH_DIES:format("wait(900)")), nil
  for visit, expected in ipairs({ true, true, false }) do
    local app <close> = App.open({ mods = { mod }, home = home })
    home = app.home
    if visit == 1 then
      app:page_to("Mission 1")
      app.run(90)
    elseif visit == 2 then
      app:page_to("funeral")
      app.run(60)
    else
      app:page_to("funeral")
      app.keyboard:tap("Escape")
      test.equal(app.screen(), "wardroom")
    end
    test.equal(is_owed(app) or false, expected)
  end
  local app <close> = App.open({ mods = { mod }, home = home })
  assert(not screens_to(app, "wardroom"):find("funeral"))
end)

test("any key or button skips the launch and does nothing else, and the flight is the same whenever it does", function()
  local mod, hashes = campaign_with("wait(1)"), {}
  for i, case in ipairs({ { 400 }, { 0, "keyboard", "Space" }, { 50, "keyboard", "W" }, { 120, "keyboard", "Escape" },
    { 200, "mouse", 1 }, { 330, "gamepad", "A" } }) do
    local app <close> = App.open({ mods = { mod } })
    local frames, device, key = table.unpack(case)
    app.gamepad = device == "gamepad" and app.gamepad()
    app:page_to("launch")
    app.run(frames)
    if device then
      app[device]:hold(key)
    end
    test.equal(app.screen(), "Mission 1")
    app.run_to("landing")
    local film = shell.lines({ "find", app.home, "-name", "*.film" })[1]
    hashes[i] = assert(game.run("film", film, "--json", "--mod", mod).out:match('"hash":%s*"(%x+)"'))
    test.equal(hashes[i], hashes[1])
  end
end)

test("a campaign can do without scenes, or replace one, and a broken one holds nothing up", function()
  local mod = campaign_with(ASH_DIES:format(""))
  shell.write("campaign/missions/campaign.json",
    '{"missions": ["m1", "m2"], "scenes": {"launch": false, "ceremony": false}}')
  shell.write("campaign/missions/scene_landing.lua", shell.read(game.mission("wait(0.2) nonsense()")))
  shell.write("campaign/missions/scene_funeral.lua", "return {")
  local app <close> = App.open({ mods = { mod } })
  app:page_to("briefing")
  local _, seen = screens_to(app, "debrief")
  test.equal(seen, { "briefing", "Mission 1", "landing", "debrief" })
  test.contains((app.text():gsub(" ", "")), "scene_landing.lua:2")
  test.equal(select(2, screens_to(app, "wardroom")), { "debrief", "wardroom" })
  shell.run({ "rm", "-r", mod })
end)

test("at every funeral, only the living speak, each of the dead is named, and no words are heard twice", function()
  for roster = 1, 15 do
    local dead, is_dead = {}, {}
    for i, name in ipairs(NAMES) do
      is_dead[name] = roster >> (i - 1) & 1 == 1
      dead[#dead + 1] = is_dead[name] and name or nil
    end
    local report = game.sim("scene_funeral", "--pilot", "idle", "--dead", table.concat(dead, ","))
    local speakers, lines, heard = game.events(report, "radio", "who"), game.events(report, "radio", "text"), {}
    test.equal(#lines, ({ 5, 6, 9, 8 })[#dead])
    for i, line in ipairs(lines) do
      assert(not is_dead[speakers[i]] and not heard[line], line)
      heard[line] = true
    end
    for _, name in ipairs(dead) do
      test.contains(table.concat(lines), name)
    end
  end
end)

test("a mod's pilots get their own words or plain ones, and their ships fly the scenes unharmed", function()
  local mod = "missions/samples/classics"
  local report = game.sim("scene_funeral", "--pilot", "idle", "--mod", mod, "--dead", "Sato,Dacosta")
  test.equal(game.events(report, "radio", "who"), { "Harbour", "Imre", "Harbour", "Imre", "Harbour" })
  test.contains(game.events(report, "radio", "text")[3], "Dacosta did not come home.")
  local crowd = game.mod("crowd", { ["missions/campaign.json"] = [[{"missions": ["attract"], "wing_hull": "bomber",
    "scenery": {"base": "corvette", "marker": "lifeboat"},
    "pilots": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}, {"name": "E"}, {"name": "F"}]}]] })
  for _, scene in ipairs({ "launch", "landing", "funeral" }) do
    for _, options in ipairs({ { "--dead", "Ash" }, { "--mod", crowd, "--dead", "B" } }) do
      report = game.sim("scene_" .. scene, "--pilot", "idle", table.unpack(options))
      test.equal({ report.outcome, game.events(report, "collision", "who") }, { "won", {} })
    end
  end
end)

test("a funeral's line for a speaker who is nobody is refused", function()
  local mod = game.mod("typo", { ["missions/campaign.json"] =
    '{"missions": ["attract"], "pilots": [{"name": "Lind",\n"funeral": [{"speaker": "Lnid", "text": "Bye."}]}]}' })
  local result = game.run("check", mod)
  test.contains(result.out .. result.err, "campaign.json:2: pilots[0].funeral[0].speaker")
end)
