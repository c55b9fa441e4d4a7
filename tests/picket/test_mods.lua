-- Flying a mod's missions and campaign from the Mods menu.
local App = require("support.embedded_app")
local as_version_1 = require("support.player_files").as_version_1
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local STORED = shell.read("tests/fixtures/saved/1/campaign-1.json")
local ASH_DIES = 'if pilot("Ash").ship then pilot("Ash").ship:destroy(0) end wait(0.05)'

local function mission(title, body)
  return ('return { title = %q, location = "kestrel_gate", wing = { "Vane", "Ash" }, run = function() %s end }')
    :format(title, body or "")
end

local mod = game.mod

local function campaign_mod(name, fields, about)
  return mod(name, {
    ["missions/campaign.json"] = '{"missions": ["m1", "m2"]' .. (fields or "") .. "}",
    ["missions/m1.lua"] = mission(name .. " one", ASH_DIES .. ' flag("posted", true)'),
    ["missions/m2.lua"] = mission(name .. " two"),
    ["mod.json"] = about,
  })
end

local homes = 0

local function home_with(saves)
  homes = homes + 1
  saves["options"] = '{"version": 1, "text_speed": "instant"}'
  for name, text in pairs(saves) do
    shell.write(("player%d/picket/%s.json"):format(homes, name), text)
  end
  return shell.path("player" .. homes)
end

local function having_won(ids)
  return (STORED:gsub('"won":%s*%b[]', '"won": [' .. ids .. "]"))
end

local function stored(app, name)
  return shell.read(("%s/picket/%s.json"):format(app.home, name))
end

local function files_of(app)
  return shell.lines({ "env", "LC_ALL=C", "ls", app.home .. "/picket" })
end

local function press_to(hand, screen, ...)
  hand:tap(...)
  test.equal(App.screen(), screen)
  App.check_layout()
end

-- Presses accept until this screen appears. Returns all the text that was shown on the way.
local function page_to(hand, screen)
  local words = {}
  while App.screen() ~= screen do
    assert(#words < 300, "stuck at " .. App.screen())
    words[#words + 1] = App.text()
    hand:tap(hand.accept)
  end
  return table.concat(words, " ")
end

local function shows(text)
  test.contains(App.text(), text)
end

test("a mod's missions are listed a page at a time, and a broken one does not hide the others", function()
  local files = { ["mod.json"] = '{"title": "Night Mail", "author": "Inès", "about": "Twelve short runs."}' }
  for i = 1, 12 do
    files["missions/m" .. i .. ".lua"] = i == 2 and "return {\n oops" or mission("Run " .. i)
  end
  local app <close> = App.open({ mods = { mod("many", files) } })
  local keys = app.keyboard
  press_to(keys, "mod", "Return")
  for _, text in ipairs({ "Night Mail", "by Inès", "Twelve short runs.", "Run 1 m2.lua Run 3", "PAGE 1 OF 2" }) do
    shows(text)
  end
  press_to(keys, "mod", "Down")
  shows("missions/m2.lua:2:")
  shell.write("many/missions/m2.lua", mission("Fixed"))
  press_to(keys, "mod", "F5")
  test.equal(App.find("Fixed").color, 0xfff)
  app:click("→: next page")
  shows("Run 10 ▶ Run 11 Run 12 All mods PAGE 2 OF 2")
  app:click("Run 12")
  shows("BRIEFING")
  shows("Run 12")
end)

test("by gamepad, each mod flies its own mission, through briefing and debrief, and only films are saved", function()
  local app <close> = App.open({ home = home_with({}), mods = {
    mod("Hers", { ["missions/first.lua"] = mission("Her first", ASH_DIES) }),
    shell.write("His.zip", zip({ { "missions/first.lua", mission("His first") } })),
  } })
  local pad = App.gamepad()
  press_to(pad, "mods", "A")
  shows("Hers His")
  press_to(pad, "briefing", "A", "A")
  shows("Her first")
  page_to(pad, "debrief")
  test.contains(page_to(pad, "mod"), "Nobody stays dead.")
  press_to(pad, "mod", "B", "down", "A")
  shows("His first")
  test.equal(files_of(app), { "films", "options.json" })
end)

test("a mod's campaign has its own slots, talk, ending and credits", function()
  local story = [[,
    "talk": {"m2": {"Bril": [{"text": "It went.", "flag": "posted"}, {"text": "No.", "unless": "posted"}]}},
    "ending": {"lines": ["The sacks go aboard.", {"speaker": "Ash", "text": "I lived."}]}]]
  local app <close> = App.open({ home = home_with({ ["campaign-1"] = STORED }),
    mods = { campaign_mod("Night", story, '\u{feff}{"$schema": "x",\r\n"author": "Inès"}') } })
  local keys = app.keyboard
  press_to(keys, "campaigns", "Return", "Return")
  shows("1. Empty")
  page_to(keys, "debrief")
  page_to(keys, "wardroom")
  app:click("Bril")
  shows("I owe Ash nineteen.")
  keys:tap("Return")
  shows("It went.")
  press_to(keys, "wardroom", "Return")
  shows("Talk to Bril")
  app:click("Briefing")
  page_to(keys, "ending")
  local ending = page_to(keys, "credits")
  for _, text in ipairs({ "The sacks go aboard.", "into Night one.", "Vane, Koto and Bril are still with you" }) do
    test.contains(ending, text)
  end
  test.equal({ ending:find("I lived"), (ending:find("Providence")) }, {})
  shows("by Inès")
  test.equal(decode.json(stored(app, "mod-night-campaign-1")).won, { "m1", "m2" })
  test.equal(stored(app, "campaign-1"), STORED)
end)

test("Picket's campaign and two mods' each use their own missions when ids collide", function()
  local mods = { campaign_mod("Dawn"), campaign_mod("Dusk") }
  shell.write("Dusk/missions/01-beacon-line.lua", mission("Impostor"))
  local app <close> = App.open({ mods = mods })
  local keys = app.keyboard
  for _, way in ipairs({ { "Dawn one", "Return" }, { "Dusk one", "Return", "Down" }, { "The Beacon" } }) do
    app.go_to(keys, way[2] and "Mods" or "Campaign")
    keys:tap(table.unpack(way, 2))
    page_to(keys, "wardroom")
    shows("Mission 1: " .. way[1])
    press_to(keys, "title", "Escape", "Return")
  end
  test.equal(files_of(app), { "campaign-1.json", "mod-dawn-campaign-1.json", "mod-dusk-campaign-1.json" })
end)

test("a mod keeps its saves when moved, zipped or updated, and its id cannot change their folder", function()
  local home = home_with({ ["mod-long-night-campaign-1"] = having_won('"m1"') })
  local function packed(name, inner, about)
    return shell.write(name, zip({ { inner .. "missions/campaign.json", '{"missions": ["m1", "m2", "m3"]}' },
      about and { "mod.json", about } }))
  end
  for _, path in ipairs({ campaign_mod("moved/Long Night"), packed("long_night-1.2 (1).zip", ""),
    packed("Archive.zip", "long-night-main/"), packed("other.zip", "", '{"id": "../../Long/Night"}') }) do
    local app <close> = App.open({ home = home, mods = { path } })
    press_to(app.keyboard, "campaigns", "Return", "Return")
    shows("1. Mission 2")
  end
end)

test("two campaigns that would share their saves are not both offered", function()
  local app <close> = App.open({ mods = { campaign_mod("a/twin"), campaign_mod("b/twin") } })
  app.keyboard:tap("Return", "Down", "Return")
  assert(not pcall(app.keyboard.tap, app.keyboard, "Return"))
  test.equal(App.screen(), "error")
  shows("would share its saves")
end)

test("a mod can import one of Picket's saves, with its progress or only its roster", function()
  local old = having_won('"m1"')
  local app <close> = App.open({ home = home_with({ ["campaign-1"] = STORED, ["campaign-2"] = old }),
    mods = { campaign_mod("Sequel") } })
  local keys = app.keyboard
  press_to(keys, "saves to copy", "Return", "Return", "Right", "Return")
  shows("Go on: Picket 2 Roster: Picket 1 Roster: Picket 2")
  press_to(keys, "wardroom", "Return")
  shows("Mission 2: Sequel two")
  test.equal(as_version_1(stored(app, "mod-sequel-campaign-1"):gsub('"mods":%s*%b[],', "")), (old:gsub("%s", "")))

  press_to(keys, "wardroom", "Escape", "Return", "Return", "Return", "Down", "Right", "Return", "Down", "Return")
  shows("Mission 1: Sequel one")
  local sequel, before = decode.json(stored(app, "mod-sequel-campaign-2")), decode.json(STORED)
  test.equal({ sequel.won, sequel.pilots[1].skill, sequel.pilots[2].death.by },
    { {}, before.pilots[1].skill, before.pilots[2].death.by })
  test.equal({ stored(app, "campaign-1"), stored(app, "campaign-2") }, { STORED, old })
end)

test("a mistake in campaign.json or mod.json is named, and the missions can still be flown", function()
  local app <close> = App.open({ mods = { campaign_mod("Slip") } })
  app.keyboard:tap("Return")
  for _, case in ipairs({
    { "missions/campaign.json", '{"missions": ["m1"], "talk": {"m9": {}}}', "talk.m9" },
    { "missions/campaign.json", '{"missions": ["m1"], "ending": {"location": "../x"}}', "ending.location" },
    { "missions/campaign.json", '{"missions": ["m1",\n"m1"]}', "campaign.json:2: mission 'm1' is listed twice" },
    { "mod.json", '{"title": 4}', "mod.json: title:" },
  }) do
    shell.write("Slip/" .. case[1], case[2])
    press_to(app.keyboard, "mod", "F5")
    shows(case[3])
    shows("Slip one")
  end
end)
