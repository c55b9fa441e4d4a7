-- Exporting all saves as one file, and importing it.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local player_files = require("support.player_files")
local records = require("support.causeway_records")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local FIXTURE = "tests/fixtures/saved/export-1.saves"
local CAMPAIGN = shell.read("tests/fixtures/saved/1/campaign-1.json")

local stored, snapshot = player_files.stored, player_files.snapshot

local function campaign(kills)
  return (CAMPAIGN:gsub('"kills":%s*74', '"kills": ' .. kills))
end

local function road(name, row)
  return ('{"version": 1, "name": "%s", "rows": ["=======", "%s"]}'):format(name, row or "=======")
end

local function json_text(text)
  return '"' .. text:gsub('[%c"\\]', function(character)
    return ("\\u%04x"):format(character:byte())
  end) .. '"'
end

-- Takes a name and a text for each file.
local function export_of(...)
  local words, files = { ... }, {}
  for i = 1, #words, 2 do
    files[#files + 1] = ('{"name": %s, "text": %s}'):format(json_text(words[i]), json_text(words[i + 1]))
  end
  return shell.write("made.saves", ('{"version": 1, "files": [%s]}'):format(table.concat(files, ", ")))
end

local homes = 0

-- Opens the game on a player's folder that has these files.
local function open_with(files, options)
  homes, options = homes + 1, options or {}
  options.home = shell.path("player" .. homes)
  for name, text in pairs(files) do
    player_files.write(options, name, text)
  end
  return App.open(options)
end

-- Returns the path of the export.
local function export(app)
  app.choose(app.keyboard, "Options", "Saves", "Export saves")
  test.equal(app.screen(), "exported")
  return shell.lines({ "find", app.home, "-name", "*.saves" })[1]
end

local function exported_texts(path)
  local texts = {}
  for _, file in ipairs(decode.json(shell.read(path)).files) do
    texts[file.name] = file.text
  end
  return texts
end

local function import(app, path)
  app.drop(path)
  test.equal(app.screen(), "import")
  app.keyboard:tap("Return")
  test.contains(app.text(), "Everything was imported")
  app.keyboard:tap("Return")
end

local function check_fixture_is_imported(app)
  test.equal(stored(app, "campaign-1").flags.note, "déjà vu")
  test.equal({ stored(app, "mod-long-night-campaign-2").kills, stored(app, "options").music }, { 74, 7 })
  test.equal(stored(app, "controls").devices[1].bindings.drive, { "k", "mouse_4" })
  test.equal(stored(app, "causeway-01").ghost, decode.json(shell.read("tests/fixtures/saved/1/causeway-01.json")).ghost)
  test.equal({ stored(app, "road-c-te-d-or").name, stored(app, "road-c-te-d-or").gravity }, { "Côte d'Or", 7.3 })
end

test("a version 1 export changes nothing until it is agreed, and then shows in the running game", function()
  local app <close> = App.open()
  app.keyboard:tap("Return")
  app.drop(FIXTURE)
  test.contains(app.text(), "Campaign 1 ◀ ▶ Slot 1 Campaign 2: long-night ◀ ▶ Slot 2 Options")
  app.keyboard:tap("Escape")
  test.equal({ app.screen(), snapshot(app) }, { "campaigns", {} })
  import(app, FIXTURE)
  check_fixture_is_imported(app)
  test.contains(app.text(), "1. Act IV, mission 10")
  test.equal({ app.key_names("{key:drive}"), runtime.eval('return require("lib.options").get("music")') }, { "K", 7 })
  local before = snapshot(app)
  app.drop(FIXTURE)
  test.contains(app.text(), "You already have everything in export-1.saves.")
  test.equal(snapshot(app), before)
end)

test("a gamepad exports in Picket, and imports from the Downloads folder in Causeway", function()
  local path
  do
    local app <close> = App.open()
    import(app, FIXTURE)
    app.choose(app.gamepad(), "Options", "Saves", "Export saves")
    test.contains(app.text(), "Saves exported: 6")
    path = shell.lines({ "find", app.home, "-name", "picket-*.saves" })[1]
  end
  shell.write("second/.config/user-dirs.dirs", '# XDG_DOWNLOAD_DIR="/"\nXDG_DOWNLOAD_DIR="$HOME/Téléchargements"\n')
  shell.write("second/Téléchargements/mine (1).saves", "\xef\xbb\xbf" .. shell.read(path):gsub("\n", "\r\n"))
  local app <close> = App.open({ home = shell.path("second"), causeway = {} })
  app.choose(app.gamepad(), "Options", "Saves", "Import mine (1)", "Import these", "✓ Campaign 1")
  check_fixture_is_imported(app)
  test.equal({ app.screen(), runtime.eval('return require("causeway.records").finished()') }, { "title", 1 })
end)

test("the mouse finds an export in the player's folder, and skips a row", function()
  local app <close> = App.open()
  shell.write(app.home:match("[^/]*$") .. "/picket/old.saves", shell.read(FIXTURE))
  for _, label in ipairs({ "Options", "Saves", "Import old", "Campaign 1" }) do
    app:click(label)
  end
  assert(app.find("Skip", "Campaign 1"))
  app:click("Import these")
  test.equal(stored(app, "options").music, 7)
  assert(not pcall(stored, app, "campaign-1"))
end)

test("a campaign goes to a free slot if its own has another, and leaves the others their own", function()
  local app <close> = open_with({ ["campaign-1"] = campaign(1) })
  import(app, export_of("campaign-1", campaign(2), "campaign-2", campaign(3)))
  test.equal({ stored(app, "campaign-1").kills, stored(app, "campaign-2").kills, stored(app, "campaign-3").kills },
    { 1, 3, 2 })
end)

test("with no free slot, replacing asks, spares a damaged save, and keeps a backup that can be imported", function()
  local app <close> = open_with({ ["campaign-1"] = "{", ["campaign-2"] = campaign(2), ["campaign-3"] = campaign(3) })
  local before = snapshot(app)
  app.drop(export_of("campaign-1", campaign(9)))
  app.keyboard:tap("Return")
  test.contains(app.text(), "Replace the campaign in slot 2?")
  app.keyboard:tap("Return")
  test.equal({ app.screen(), snapshot(app) }, { "import", before })
  app.keyboard:tap("Return", "Right", "Return", "Return")
  test.equal({ stored(app, "campaign-2").kills, stored(app, "campaign-2-backup-1").kills }, { 9, 2 })
  app.choose(app.keyboard, "Options", "Saves", "Import campaign-2-backup-1", "Import these")
  app.keyboard:tap("Right", "Return")
  test.equal({ stored(app, "campaign-2").kills, stored(app, "campaign-2-backup-2").kills }, { 2, 9 })
  test.equal(shell.read(app.home .. "/picket/campaign-1.json"), "{")
end)

test("a campaign is not replaced if its backup cannot be written", function()
  local app <close> = open_with({ ["campaign-1"] = campaign(1) })
  player_files.fill_disk("backup")
  app.drop(export_of("campaign-1", campaign(9)))
  app.keyboard:tap("Down", "Right", "Up", "Return", "Right", "Return")
  test.contains(app.text(), "Not imported. No space left")
  test.equal(stored(app, "campaign-1").kills, 1)
end)

test("replacing the campaign that is open shows the new one", function()
  local app <close> = open_with({ ["campaign-1"] = campaign(1) })
  app:page_to("wardroom")
  app.drop(export_of("campaign-1", (campaign(9):gsub(',%s*"09%-two%-ships"', ""))))
  app.keyboard:tap("Down", "Right", "Up", "Return", "Right", "Return", "Return")
  test.equal(app.screen(), "wardroom")
  test.contains(app.text(), "Two Ships")
end)

test("a campaign's backups travel too, and take no slot", function()
  local path
  do
    local app <close> = open_with({ ["campaign-1-backup-3"] = campaign(5), ["options-backup-1"] = '{"version": 1}' })
    path = export(app)
  end
  local app <close> = App.open()
  import(app, path)
  test.equal({ #snapshot(app), stored(app, "campaign-1-backup-1").kills }, { 1, 5 })
  app.drop(path)
  test.contains(app.text(), "You already have everything")
end)

test("each road keeps its faster record", function()
  local record = '{"version": 1, "ticks": 1100, "par": 1000, "ghost": "1 2 3 4 5 6"}'
  local app <close> = App.open({ home = records.home("racer", 3), causeway = {} })
  import(app, export_of("causeway-01", record, "causeway-03", record, "causeway-04", record))
  test.equal({ stored(app, "causeway-01").ticks, stored(app, "causeway-03").ghost, stored(app, "causeway-04").ticks },
    { 1000, "1 2 3 4 5 6", 1100 })
end)

test("a different road of the same name gets a new name, once", function()
  local long = ("é"):rep(100)
  local app <close> = open_with({ ["road-loop"] = road("Loop"), ["road-1"] = road(long) })
  local path = export_of("road-loop", road("Loop", "===...="), "road-x", road("Loop"), "road-1", road(long, "=.=.=.="))
  import(app, path)
  test.equal({ stored(app, "road-loop").rows[2], stored(app, "road-loop-2").name, stored(app, "road-2").name },
    { "=======", "Loop (2)", ("é"):rep(96) .. " (2)" })
  app.drop(path)
  test.equal({ app.screen(), #snapshot(app) }, { "title", 4 })
end)

test("an export names a damaged file that it leaves out, and takes a road whatever its file is called", function()
  local path
  do
    local app <close> = open_with({ ["campaign-2"] = "{", ["road-A: b..c\\\xff"] = road("Odd"), notes = "{}" })
    path = export(app)
    test.contains(app.text(), "× campaign-2.json")
  end
  local app <close> = App.open()
  import(app, path)
  test.equal({ #snapshot(app), stored(app, "road-odd").name }, { 1, "Odd" })
end)

test("an export rescues a death that could not be saved", function()
  local mod = game.campaign({ { "wait(0.1) wing[1]:destroy(0) wait(600)", 'wing = { "Vane" },' } })
  local app <close> = App.open({ mods = { mod } })
  player_files.fill_disk("json")
  app:page_to("Mission 1")
  app.run(12)
  app.keyboard:tap("Escape")
  local path = export(app)
  assert(decode.json(exported_texts(path)["mod-campaign-campaign-1"]).pilots[1].death)
  app.drop(FIXTURE)
  test.contains(app.text(), "Finish or leave this flight first.")
  test.equal(app.screen(), "exported")
end)

test("neither side's machine settings or default keys reach the other", function()
  local path
  do
    local app <close> = open_with({ options = '{"version": 1, "music": 2, "effects": 10, "last_slot": 3}',
      controls = [[{"version": 1, "devices": [{"kind": "keyboard",
        "bindings": {"fire": ["left_ctrl"], "drive": ["k", "left_alt"], "screenshot": ["f12"]}}]}]] })
    path = export(app)
    test.equal(exported_texts(path).options:gsub("%s", ""), '{"music":2,"version":1}')
  end
  local app <close> = open_with({ options = '{"version": 1, "music": 5, "effects": 4}', controls = [[{"version": 1,
    "devices": [{"kind": "keyboard", "bindings": {"missiles": ["k", "l"]}}]}]] }, { browser = true })
  import(app, path)
  test.equal(app.key_names("{key:screenshot} {key:fire} {key:drive} {key:missiles}"), "F9 Space K L")
  test.equal(stored(app, "controls").devices[1].bindings.drive, { "k" })
  test.equal({ stored(app, "options").music, stored(app, "options").effects, stored(app, "options").last_slot },
    { 2, 4, 1 })
  test.equal({ stored(app, "options-backup-1").music, stored(app, "controls-backup-1").devices[1].bindings.missiles },
    { 5, { "k", "l" } })
end)

test("a write that fails part way says what was and was not imported, and the rest follows when it can", function()
  local app <close> = App.open()
  player_files.fill_disk("/[cr][ao][ua][sd]")
  app.drop(FIXTURE)
  app.keyboard:tap("Return")
  test.contains(app.text(), "2 of 6 could not be saved ▶ × Causeway records: 1 × Road: Côte d'Or ✓ Campaign 1")
  test.contains(app.text(), "In use now, but not saved. The game will keep trying. Roads 1: No space left")
  app.check_layout()
  app.keyboard:tap("Down")
  test.contains(app.text(), "Not imported. No space left")
  player_files.fill_disk(false)
  runtime.frame(6)
  import(app, FIXTURE)
  check_fixture_is_imported(app)
end)

test("a damaged, newer or hostile export is refused whole", function()
  local app <close> = App.open()
  local function check_refused(path, cause)
    app.drop(path)
    test.equal({ app.screen(), snapshot(app) }, { "title", {} })
    test.contains(app.text(), "Nothing was imported")
    test.contains(app.text(), cause)
  end
  local whole = shell.read(FIXTURE)
  for text, cause in pairs({
    [whole:sub(1, #whole // 2)] = "bad.saves:",
    [""] = "bad.saves:1",
    ["\xff\xfe{\0"] = "UTF-16",
    ["[1]"] = "version: missing",
    [whole:gsub('\t"version": %d', '"version": 3')] = "version 3 is from a newer Picket",
    ['{"version": 1, "files": 7}'] = "files: expected a list",
    ['{"version": 1, "files": [' .. ("{},"):rep(1000) .. "{}]}"] = "expected at most 1000",
    [(" "):rep(9 << 20)] = "larger than the limit",
    [("["):rep(100000)] = "bad.saves:1",
  }) do
    check_refused(shell.write("bad.saves", text), cause)
  end
  for _, name in ipairs({ "../campaign-1", "mod-../../x-campaign-1", "road-a/b", "road-a\\b", "road-c:d", "road-..",
    "road-\n", "Campaign-1", "road-" .. ("x"):rep(300) }) do
    check_refused(export_of("campaign-1", CAMPAIGN, name, road("x")), "files[1].name: expected the name of a save")
  end
  for _, name in ipairs({ "campaign-4", "causeway-31", "con", "" }) do
    check_refused(export_of("campaign-1", CAMPAIGN, name, CAMPAIGN), "not a save that Picket knows")
  end
  check_refused(export_of("campaign-1", CAMPAIGN, "road-x", road("x", "=?")), "road-x:1")
  check_refused(export_of("campaign-1", CAMPAIGN, "options", '{"version": 7}'), "options: version 7 is from a newer")
  check_refused(export_of("campaign-1", campaign(-1)), "campaign-1: kills: expected a whole number")
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("every page fits, in " .. language, function()
    local app <close> = open_with({ ["campaign-1"] = campaign(1), ["campaign-2"] = campaign(2), ["campaign-3"] = "{",
      ["road-a"] = road("Côte d'Or"), ["campaign-1-backup-1"] = CAMPAIGN }, { causeway = { language = language } })
    local function see(screen, ...)
      app.keyboard:tap(...)
      test.equal(app.screen(), screen)
      app.check_layout()
      assert(not app.find("…"), app.text())
    end
    see("options", "Up", "Up", "Return", "Up", "Up")
    see("saves", "Return")
    see("exported", "Return", "Down")
    see("saves", "Escape", "Down")
    see("saves", "Up", "Up", "Up")
    app.drop(FIXTURE)
    see("import")
    for _ = 1, 6 do
      see("import", "Down")
    end
    see("import", "Down", "Down", "Right")
    see("import", "Right")
    see("question", "Right", "Up", "Return")
    see("imported", "Right", "Return")
  end)
end
