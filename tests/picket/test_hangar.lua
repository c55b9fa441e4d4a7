-- The hangar: how a campaign's ships arrive, how one is chosen, and which flights use the choice.
local App = require("support.embedded_app")
local frames = require("support.frames")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = "mod-campaign-campaign-1"
local RELEASED = shell.read("tests/fixtures/saved/1/campaign-1.json")
local SHIPS = '{"hull": "picket"}, {"hull": "barge"}'
local BARGE = [[{"extends": "picket", "name": "Barge", "hp": 500, "about": "Holds a lot.", "missiles": {"count": 2},
  "stores": [{"id": "darts", "name": "Darts", "kind": "rocket", "count": 40}]}]]
local REPORT = 'objective.survive(("Flew %.0f with %d"):format(player:hp(), player:missiles()), 0.1) wait(0.2)'
local IN_BARGE, IN_PICKET = "Flew 500 with 40", "with 6"

local shows, stored = App.shows, player_files.stored

local function campaign_with(ships, missions, more)
  shell.run({ "rm", "-rf", shell.path("campaign") })
  local mod = game.campaign(missions)
  local text = shell.read(mod .. "/missions/campaign.json")
  game.mod("campaign", { ["hulls/barge.json"] = BARGE,
    ["missions/campaign.json"] = ('{"ships": [\n%s],\n%s %s'):format(ships, more or "", text:sub(2)) })
  return mod
end

local function to_launch_button(app)
  app:page_to("briefing")
  app:page_to_text("Launch")
end

local function choose_barge_with_darts(app)
  to_launch_button(app)
  app.keyboard:tap("Up", "Return", "Right", "Down")
  shows("hangar", "Holds a lot.", "40 Darts")
  app.keyboard:tap("Return")
end

-- Presses Enter through menus and scenes, and runs flights in long frames.
local function go_on_to(app, text)
  for _ = 1, 200 do
    if app.text():find(text, 1, true) then
      return
    elseif app.screen():find("^Mission") then
      runtime.frame(0.25)
    else
      app.keyboard:tap("Return")
    end
  end
  error(("never saw %q, and stopped at: %s"):format(text, app.text()), 2)
end

local function assert_flew(app, expected)
  go_on_to(app, "Flew")
  test.contains(app.text(), expected)
end

-- The released save, with only its first wins.
local function open_after(wins, name)
  local options = { home = shell.path(name) }
  player_files.write(options, "campaign-1", (RELEASED:gsub((',%%s*"%02d%%-.-%%]'):format(wins + 1), "]")))
  return App.open(options)
end

test("the first act has no hangar, the lancer comes with mission 4, and the bomber with mission 7", function()
  for wins, case in pairs({ [2] = {}, [3] = { "another lancer", "Lancer" }, [6] = { "tender's bombers", "Bomber" } }) do
    local app <close> = open_after(wins, "story" .. wins)
    app:page_to("briefing")
    app:page_to_text(case[1] or "Launch")
    app:page_to_text("Launch")
    app.check_layout()
    test.equal(app.find("Hangar") ~= nil, wins > 2)
    if case[2] then
      app:click("Hangar")
      shows("hangar", "Picket", case[2])
      test.equal(app.find("Bomber") ~= nil, wins == 6)
    end
  end
end)

test("a released save has every ship that it has passed, and their dossier entries", function()
  local app <close> = open_after(9, "released")
  app:page_to("wardroom")
  app:click("Dossier")
  local picture = shell.path("dossier.png")
  app.picture(picture)
  for _, title in ipairs({ "The fifth lancer", "Number 31" }) do
    assert(frames.find(frames.read(picture), frames.text_stencil(title)), title)
  end
  app.keyboard:tap("Escape")
  app:click("Briefing")
  to_launch_button(app)
  app:click("Hangar")
  for _, ship in ipairs({ "all-rounder", "thin-skinned", "Torpedoes" }) do
    shows("hangar", ship)
    app.keyboard:tap("Right")
  end
  app.keyboard:tap("Left", "Return")
  test.equal(stored(app, "campaign-1").loadout, { ship = "bomber", store = "torpedoes" })
end)

test("the choice is saved at once, keeps the wing, and lasts through a restart", function()
  local mod = campaign_with(SHIPS, { { REPORT, 'wing = { "Vane" },' }, { REPORT } })
  local home
  do
    local app <close> = App.open({ mods = { mod } })
    to_launch_button(app)
    app:click("Koto")
    choose_barge_with_darts(app)
    shows("briefing", "Barge", "40 Darts", "Enter: launch")
    test.equal(stored(app, SAVE).loadout, { ship = "barge", store = "darts" })
    assert_flew(app, IN_BARGE)
    test.equal({ stored(app, SAVE).pilots[1].sorties, stored(app, SAVE).pilots[3].sorties }, { 0, 1 })
    home = app.home
  end
  local app <close> = App.open({ mods = { mod }, home = home })
  assert_flew(app, IN_BARGE)
end)

test("a mouse and a gamepad each choose, and going back changes nothing", function()
  local app <close> = App.open({ mods = { campaign_with(SHIPS, { { REPORT } }) } })
  to_launch_button(app)
  app:click("Hangar")
  app:click("Barge")
  app:click("40 Darts")
  app:click("Take")
  test.equal(stored(app, SAVE).loadout, { ship = "barge", store = "darts" })
  local pad = App.gamepad()
  pad:tap("up", "A", "left", "B")
  shows("briefing", "Barge")
  pad:tap("up", "A", "left", "down", "A")
  test.equal(stored(app, SAVE).loadout, { ship = "picket", store = "rockets" })
end)

test("a retry, a checkpoint, a resumed flight and the simulator all have the chosen ship", function()
  local mission = [[wait(0.5) checkpoint("Out") wait(0.5) ]] .. REPORT
    .. [[ if pilot("Ash").alive then pilot("Ash").ship:destroy() wait(0.2) lose() end]]
  local mod = campaign_with(SHIPS, { { mission, 'wing = { "Ash" },' }, { REPORT } }, '"scenes": {"funeral": false},')
  for _, way in ipairs({ "From the start", "0:00  Out" }) do
    local app <close> = App.open({ mods = { mod } })
    choose_barge_with_darts(app)
    app:page_to("Mission 1")
    app.run(10)
    app.keyboard:tap("Escape")
    app.choose(app.keyboard, "Leave")
    app:page_to("flight in progress")
    app.choose(app.keyboard, "Resume")
    assert_flew(app, IN_BARGE)
    app:page_to("try again")
    app.choose(app.keyboard, way)
    assert_flew(app, IN_BARGE)
    app:page_to("wardroom")
    app:click("Simulator")
    assert_flew(app, IN_BARGE)
    app:page_to("simulator")
    app.choose(app.keyboard, "Hangar")
    app.keyboard:tap("Left", "Return")
    shows("simulator", "Picket, 6 Seekers")
    app.choose(app.keyboard, "1. Mission 1")
    assert_flew(app, IN_PICKET)
  end
end)

test("the launch and the landing show the chosen ship", function()
  local scene = [[error("%s in " .. scene_setup().player_hull, 0)]]
  local mod = campaign_with(SHIPS, { { REPORT } })
  game.mod("campaign", { ["missions/scene_launch.lua"] = scene:format("Out"),
    ["missions/scene_landing.lua"] = scene:format("Home") })
  local app <close> = App.open({ mods = { mod } })
  choose_barge_with_darts(app)
  go_on_to(app, "Out in barge")
  go_on_to(app, "Home in barge")
end)

test("a mission that names the hull or the store, or that a ship is withheld from, overrules the choice", function()
  local mod = campaign_with('{"hull": "picket"}, {"hull": "barge", "not_in": ["m4"]}', { { REPORT },
    { REPORT, 'player = { hull = "barge" },' }, { REPORT, 'player = { store = "rockets", missiles = 9 },' }, { REPORT },
    { REPORT } })
  local app <close> = App.open({ mods = { mod } })
  choose_barge_with_darts(app)
  for number, flown in ipairs({ IN_BARGE, "Flew 500 with 2", "with 9", IN_PICKET, IN_BARGE }) do
    to_launch_button(app)
    test.equal(app.find("Hangar") ~= nil, number ~= 2 and number ~= 3)
    assert_flew(app, flown)
  end
end)

test("a ship arrives with the first speaker who is alive", function()
  local ships = [[{"hull": "barge", "from": "m2", "arrival": [{"speaker": "Ash", "text": "Mine."},
    {"speaker": "Control", "text": "It was hers."}, {"speaker": "Control", "text": "Unsaid."}]}]]
  local mod = campaign_with(ships, { { "wing[1]:destroy(0) " .. REPORT, 'wing = { "Ash" },' }, { REPORT } })
  local app <close> = App.open({ mods = { mod } })
  assert_flew(app, IN_PICKET)
  app:page_to("briefing")
  app.keyboard:tap("Return")
  shows("briefing", "It was hers.")
  app.keyboard:tap("Return")
  shows("briefing", "Launch", "Barge", "NEW SHIP")
end)

test("a saved choice that the campaign no longer has gives way to the default", function()
  local home
  do
    local app <close> = App.open({ mods = { campaign_with(SHIPS, { { REPORT } }) } })
    choose_barge_with_darts(app)
    home = app.home
  end
  local path = ("%s/picket/%s.json"):format(home, SAVE)
  local saved = shell.read(path)
  for lost, flown in pairs({ ['"darts"'] = "Flew 500 with 2", ['"barge"'] = IN_PICKET }) do
    player_files.write({ home = home }, SAVE, (saved:gsub(lost, '"gone"')))
    local app <close> = App.open({ mods = { shell.path("campaign") }, home = home })
    assert_flew(app, flown)
  end
end)

test("six ships with long names and four stores fit the screen", function()
  local ships, hulls = {}, {}
  local store = '{"id": "s%d", "name": "WWWWWWWWWW", "kind": "%s", "count": 99, "damage": 1000000}'
  for i = 1, 6 do
    ships[i] = ('{"hull": "long%d"}'):format(i)
    hulls[("hulls/long%d.json"):format(i)] = ([[{"extends": "picket", "name": "%s", "hp": 1000000,
      "about": "%s", "stores": [%s, %s, %s]}]]):format(("W"):rep(56), ("Wide words. "):rep(16),
      store:format(1, "rocket"), store:format(2, "torpedo"), store:format(3, "seeker"))
  end
  campaign_with(table.concat(ships, ","), { { REPORT } })
  local mod = game.mod("campaign", hulls)
  test.contains(game.run("check", mod .. "/hulls/long1.json").err, "is cut off in the hangar")
  local app <close> = App.open({ mods = { mod } })
  to_launch_button(app)
  app.check_layout()
  app:click("Hangar")
  for _ = 1, 3 do
    app.keyboard:tap("Down")
    shows("hangar")
  end
  app.keyboard:tap("Return")
  shows("briefing")
  test.equal(stored(app, SAVE).loadout, { ship = "long1", store = "s3" })
end)

test("a mistake in the ships is reported with its line", function()
  for ships, cause in pairs({
    ['{"hull": "brage"}'] = "ships[0].hull: expected",
    ['{"hull": "barge", "from": "m9"}'] = 'ships[0].from: expected a mission as "missions" lists it',
    ['{"hull": "barge", "not_in": ["m9"]}'] = "ships[0].not_in[0]: expected a mission",
    ['{"hull": "barge"}, {"hull": "barge"}'] = "ships[1].hull: 'barge' is listed twice",
    ['{"hull": "barge", "arrival": []}'] = 'ships[0].arrival: it needs "from"',
    ['{"hull": "barge", "from": "m1", "arrival": [{"speaker": "ash", "text": "Hm."}]}'] = "ships[0].arrival[0].speaker",
  }) do
    local result = game.run("check", campaign_with(ships, { { REPORT } }))
    test.equal(result.status, 1)
    test.contains(result.out .. result.err, "campaign.json:2: " .. cause)
  end
end)

local function cockpit_of(ship, mod)
  local path = shell.path(ship .. ".png")
  game.sim(game.mission("wait(1)"), "--ship", ship, "--mod", mod, "--shot", "0.1:" .. path, "--film", path .. ".film")
  return frames.read(path), path .. ".film"
end

test("a hull's cockpit is seen in flight and in its film, and a mod can add one with its own gun", function()
  local mod = game.mod("own", {
    ["hulls/plain.json"] = '{"extends": "picket"}',
    ["hulls/borrowed.json"] = '{"extends": "picket", "cockpit": "bomber"}',
    ["hulls/painted.json"] = '{"extends": "picket", "cockpit": "mine", "guns": {"sound": "my_gun"}}',
    ["assets/cockpit/mine_plate.png"] = shell.read("assets/cockpit/bomber_plate.png"),
    ["assets/sounds/effects/my_gun.json"] = shell.read("assets/sounds/effects/lock.json"),
  })
  local checked = game.run("check", mod)
  test.equal({ checked.status, (checked.out .. checked.err):match("never reads") }, { 0 })
  local plain, borrowed = cockpit_of("plain", mod), cockpit_of("borrowed", mod)
  local painted, film = cockpit_of("painted", mod)
  test.between(frames.differences(plain, borrowed), 5000, 30000)
  test.equal(frames.differences(painted, borrowed), 0)
  game.run("film", film, "--mod", mod, "--camera", "cockpit", "--shot", "0.1:" .. shell.path("film.png"))
  test.between(frames.differences(frames.read(shell.path("film.png")), painted), 0, 1000)
  shell.write("own/hulls/plain.json", '{"extends": "picket",\n"cockpit": "bombr"}')
  test.contains(game.run("sim", 1, "--ship", "plain", "--mod", mod).err,
    "plain.json:2: cockpit: unknown cockpit 'bombr'")
end)

test("no ship's own hull hides what is dead astern", function()
  local views = {}
  for i, ship in ipairs({ "picket", "lancer", "bomber" }) do
    local app <close> = App.open({ mission = "wait(9)", fields = ('player = { hull = "%s" },'):format(ship) })
    app.keyboard:hold("V")
    app.run(2)
    app.picture(shell.path("astern.png"))
    views[i] = frames.read(shell.path("astern.png"))
    test.equal(frames.count(views[i], function(color, at)
      return math.abs(at % 320 - 160) < 10 and math.abs(at // 320 - 90) < 10 and color ~= views[1][at]
    end) < 20, true)
  end
  test.between(frames.differences(views[1], views[2]), 10000, 64000)
end)
