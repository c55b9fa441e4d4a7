-- A campaign's own pilots and voices, and its branches.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local PILOTS = '"pilots": [{"name": "Okoro", "skill": 70}, {"name": "McLind", "hull": "picket"}]'

local function mission(body, wing)
  return ('return { title = "Test", location = "kestrel_gate", wing = { %s }, run = function() %s end }')
    :format(wing or '"Okoro", "McLind"', body)
end

local mod = game.mod

local function fly(path, ...)
  local reports, flown = game.sims("campaign", "--mod", path, "--pilot", "idle", ...), {}
  for i, report in ipairs(reports) do
    flown[i] = report.mission .. " " .. report.outcome
  end
  return reports, flown
end

local function radio_of(report, who)
  local lines = {}
  for _, event in ipairs(report.events) do
    lines[#lines + 1] = event.kind == "radio" and event.who == who and event.text or nil
  end
  return lines
end

test("a mod's pilot flies her own hull, gains skill, dies for good and comes back as a revenant", function()
  local reports, flown = fly(mod("own", {
    ["missions/campaign.json"] = "{" .. PILOTS .. ', "revenants": {"hull": "raider"}, "missions": ["a", "b"]}',
    ["assets/voices/okoro.json"] = '{"last_words": ["Oh, bother."]}',
    ["missions/a.lua"] = mission('print(pilot("Okoro").skill, pilot("McLind").skill) wing[1]:destroy(0) wait(9)'),
    ["missions/b.lua"] = mission([[print(#wing, pilot("Okoro").alive, pilot("McLind").skill)
      local back = spawn_revenants({ at = vec(0, 0, 9000) }) radio(back[1]) wait(1)]]),
  }))
  test.equal(flown, { "a won", "b won" })
  test.equal({ game.printed(reports[1]), game.printed(reports[2]) }, { { "70\t60" }, { "1\tfalse\t62" } })
  test.equal(game.events(reports[1], "spawn", "hull"), { "lancer", "picket" })
  test.contains(radio_of(reports[1], "McLind")[1], "Okoro") -- in the neutral voice
  test.equal(game.events(reports[2], "spawn", "hull"), { "picket", "raider" })
  test.equal(radio_of(reports[2], "Okoro"), { "Oh, bother." })
end)

test("a branch is flown only if its flag agrees in its turn", function()
  local function branches(name, first)
    return select(2, fly(mod(name, {
      ["missions/campaign.json"] = [[{"missions": ["raid", {"mission": "chase", "unless": "dead"},
        {"mission": "salvage", "flag": "dead"}, "home"]}]],
      ["missions/raid.lua"] = mission(first, ""),
      ["missions/chase.lua"] = mission('flag("dead", true)', ""),
      ["missions/salvage.lua"] = mission('flag("dead", nil)', ""),
      ["missions/home.lua"] = mission("", ""),
    })))
  end
  test.equal(branches("killed", 'flag("dead", true)'), { "raid won", "salvage won", "home won" })
  test.equal(branches("missed", 'flag("dead", false)'), { "raid won", "chase won", "salvage won", "home won" })
  test.equal(game.sim("3", "--mod", shell.path("killed")).mission, "salvage")
end)

test("Picket's pilots are not in a mod's cast, but still fly Picket's missions", function()
  local path = mod("apart", { ["missions/campaign.json"] = "{" .. PILOTS .. ', "missions": ["a", "b"]}',
    ["missions/a.lua"] = mission("", '"Vane"'), ["missions/b.lua"] = mission('radio("Mclind", "Hello")') })
  test.contains(game.sims("1", "--mod", path)[1].reason, "a.lua:1: unknown pilot 'Vane'")
  test.contains(game.sims("2", "--mod", path)[1].reason, "McLind")
  test.equal(game.sim("new-welds", "--mod", path, "--seconds", 1).hash, game.sim("2", "--seconds", 1).hash)
end)

test("a mistake in the cast, a voice or a branch names its line", function()
  for number, case in ipairs({
    { '"pilots": []', "campaign.json:2: pilots: expected 1 to 6 pilots, found 0" },
    { '"pilots": [{"name": "Ao"},\n{"name": "AO"}]', "campaign.json:3: pilots[1].name: two pilots are called 'AO'" },
    { '"pilots": [\n{"skill": 5}]', "campaign.json:3: pilots[0].name: missing" },
    { '"pilots": [{"name": "../x"}]', "campaign.json:2: pilots[0].name: expected a name of 1 to 12 letters" },
    { '"pilots": [{"name": "Ao",\n"skill": 101}]', "campaign.json:3: pilots[0].skill: expected a whole number" },
    { '"pilots": [{"name": "Ao", "hull": "lanser"}]', "campaign.json:2: pilots[0].hull:" },
    { '"pilots": [{"name": "Ao", "voice": "none"}]', "campaign.json:2: pilots[0].voice:" },
    { '"pilots": [{"name": "Ao"}],\n"talk": {"a": {"Vane": []}}', "campaign.json:3: talk.a.Vane: unknown key" },
    { '"pilots": [{"name": "Mute"}]', "mute.json:2: kill: expected 1 to 100 lines, found 0" },
    { '"portraits": {"hostile": "nobody"}', "campaign.json:2: portraits.hostile:" },
    { '"acts": []', "campaign.json:1: missions[0].if: unknown key", '{"mission": "a", "if": "x"}' },
    { '"acts": []', "both set and not set", '{"mission": "a", "flag": "x", "unless": "x"}' },
  }) do
    local path = mod("bad" .. number, { ["missions/a.lua"] = mission("", ""),
      ["missions/campaign.json"] = ('{"missions": [%s],\n%s}'):format(case[3] or '"a"', case[1]),
      ["assets/voices/mute.json"] = '{\n"kill": []}' })
    local result = game.run("sim", "campaign", "--mod", path)
    test.contains(result.out .. result.err, case[2])
    assert(result.status ~= 0)
  end
end)

test("a hull's music must be a tune", function()
  local path = mod("tuneless", { ["hulls/boss.json"] = '{"extends": "raider",\n"battle_music": "finally"}' })
  test.contains(game.run("check", path).err, "boss.json:2")
  test.contains(game.run("check", path).err, "did you mean 'finale'")
end)

local function open_mod(path, home)
  shell.write(home .. "/picket/options.json", '{"version": 1, "text_speed": "instant"}')
  return App.open({ home = shell.path(home), mods = { path } })
end

local shows = App.shows

test("six pilots fit every screen of a campaign, and are saved", function()
  local names, pilots = { "Okoro", "Lind", "Featherstone", "Ñu", "D'Arcy", "Wu" }, {}
  for i, name in ipairs(names) do
    pilots[i] = ('{"name": "%s", "skill": %d}'):format(name, 50 + i)
  end
  local app <close> = open_mod(mod("six", {
    ["missions/campaign.json"] = ('{"pilots": [%s], "missions": ["a", {"mission": "x", "flag": "no"}, "b"]}')
      :format(table.concat(pilots, ", ")),
    ["missions/a.lua"] = mission('wing[3]:destroy(0) radio("Wu", "Oh no.") wait(1)',
      '"' .. table.concat(names, '", "') .. '"'),
    ["missions/x.lua"] = mission("", ""),
    ["missions/b.lua"] = mission("", ""),
  }), "six_home")
  local keys = app.keyboard
  app:page_to("campaigns")
  shows("campaigns", "Six pilots")
  keys:tap("Return", "Return")
  shows("wardroom", "Okoro", "D'Arcy", "Wu")
  keys:tap("Return")
  shows("briefing", "6 of 6")
  keys:tap("Return", "Return")
  App.run(30)
  test.equal(App.screen(), "Test")
  App.check_layout()
  App.run(400)
  app:page_to("debrief")
  app:page_to_text("Mission complete")
  shows("debrief", "Featherstone Killed")
  app:page_to_text("Accuracy")
  shows("debrief", "Featherstone 0 0 Killed")
  app:page_to("wardroom")
  shows("wardroom", "Mission 2")
  app:click("Kite")
  shows("kill board")
  keys:tap("Escape")
  app:click("Wu")
  App.run(2)
  test.contains(App.text(), "Featherstone")
  keys:tap("Escape")
  app:click("Roster")
  keys:tap("Up")
  shows("roster", "5 of 6")
  keys:tap("Escape")
  app:click("Briefing")
  shows("briefing", "You fly this one alone")
  assert(not App.find("WHO FLIES"))
  keys:tap("Return")
  App.run(400)
  app:page_to("ending")
  keys:tap("Return", "Return")
  App.run(200)
  shows("ending", "Okoro, Lind, Ñu, D'Arcy and Wu are still with you")
  app:page_to("credits")
  App.run(330)
  shows("credits")
  local save = decode.json(shell.read(shell.path("six_home/picket/mod-six-campaign-1.json")))
  test.equal({ save.won, #save.pilots, save.pilots[3].death.mission }, { { "a", "b" }, 6, "Test" })
end)

test("a pilot who is added joins a save, and one who is removed is dropped only after asking", function()
  local function edition(pilots)
    return mod("edited", { ["mod.json"] = '{"id": "edited", "title": "Edited"}',
      ["missions/campaign.json"] = '{"pilots": [' .. pilots .. '], "missions": ["a", "b"]}',
      ["missions/a.lua"] = mission("wing[1]:destroy(0) wait(0.1)", '"Ao"'), ["missions/b.lua"] = mission("", "") })
  end
  do
    local app <close> = open_mod(edition('{"name": "Ao"}'), "edited_home")
    app:page_to("Test")
    App.run(400)
    app:page_to("wardroom")
  end
  do
    local app <close> = open_mod(edition('{"name": "Bo"}, {"name": "Ao"}'), "edited_home")
    app:page_to("wardroom")
    app:click("Roster")
    test.contains(App.text(), "1 of 2")
  end
  local app <close> = open_mod(edition('{"name": "Bo"}'), "edited_home")
  app:page_to("campaigns")
  app.keyboard:tap("Return")
  test.contains(App.text(), "the pilot Ao")
  app:click("Use this slot")
  app:click("Roster")
  test.contains(App.text(), "1 of 1")
  assert(shell.read(shell.path("edited_home/picket/mod-edited-campaign-1-backup-1.json")):find('"Ao"'))
end)
