-- The game asks before it uses a save with different mod files from the ones that the save records.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
local as_version_1 = require("support.player_files").as_version_1
local decode = require("decode")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local RELEASED = shell.read("tests/fixtures/saved/1/campaign-1.json")
local RAIDER = shell.read("hulls/raider.json"):gsub('"hp": %d+', '"hp": 1')
local GENERATED = '{"id": "my_mod-0123456789ab"}'
local SLOT = "mod-my-mod-campaign-1"

local function mission(title, body)
  return ('return { title = %q, location = "kestrel_gate", wing = { "Vane", "Ash" },\nrun = function() %s end }')
    :format(title, body or "")
end

-- A value of false leaves a file out.
local function campaign_files(changes)
  local files = {
    ["missions/campaign.json"] = '{"missions": ["m1", "m2"]}',
    ["missions/m1.lua"] = mission("One", 'pilot("Ash").ship:destroy(0) wait(0.05)'),
    ["missions/m2.lua"] = mission("Two", 'wait(1) wing[1]:destroy(0) wait(1) spawn("raider") wait(0.1)'),
    ["hulls/raider.json"] = RAIDER,
  }
  for path, text in pairs(changes or {}) do
    files[path] = text or nil
  end
  return files
end

local count = 0

local function unique(name)
  count = count + 1
  return count .. "/" .. name
end

local function folder(name, files)
  name = unique(name)
  for path, text in pairs(files) do
    shell.write(name .. "/" .. path, text)
  end
  return shell.path(name)
end

local function zipped(files)
  local entries = {}
  for path, text in pairs(files) do
    entries[#entries + 1] = { path, text }
  end
  return zip(entries)
end

local function overwrite(path, text)
  shell.write(path:sub(#shell.scratch + 2), text)
end

local function home_with(saves)
  local files = { ["picket/options.json"] = '{"version": 1, "text_speed": "instant"}' }
  for name, text in pairs(saves or {}) do
    files["picket/" .. name .. ".json"] = text
  end
  return folder("home", files)
end

local function stored(home, name)
  return shell.read(("%s/picket/%s.json"):format(home, name))
end

local function snapshot(home)
  return shell.lines({ "sh", "-c", 'cksum "$0"/picket/*campaign*', home })
end

local function page_to(screen)
  for _ = 1, 400 do
    if App.screen() == screen then
      return
    end
    assert(App.screen() ~= "question" and App.screen() ~= "error", App.text())
    runtime.eval('require("lib.screen_manager").current.press({ accept = true, label = "" })')
    runtime.frame(0.2)
  end
  error("stuck at " .. App.screen())
end

-- Continues slot 1 of Picket's campaign or, unless `is_pickets`, of the first mod's.
local function open_slot(home, mods, is_pickets)
  local app = App.open({ home = home, mods = mods })
  if is_pickets then
    app:click("Campaign")
  else
    page_to("campaigns")
  end
  app.keyboard:tap("Return")
  return app
end

local function home_after_first_mission(mods, is_pickets)
  local home = home_with()
  local _ <close> = open_slot(home, mods, is_pickets)
  page_to("debrief")
  page_to("wardroom") -- past the funeral, which would otherwise be owed
  return home
end

-- Opens the slot, and expects a question that gives `reason`, or the wardroom if there is no `reason`.
local function expect(home, mods, is_pickets, reason)
  local before = snapshot(home)
  local app <close> = open_slot(home, mods, is_pickets)
  test.equal(app.screen(), reason and "question" or "wardroom")
  if reason then
    test.contains(app.text(), reason)
    app.check_layout()
    app.keyboard:tap("Return")
    test.contains(app.text(), "Other missions or hulls")
    app.check_layout()
  end
  test.equal(snapshot(home), before)
end

local OTHER_TWO = mission("Another")
local ALL_NEW = { ["missions/m1.lua"] = mission("Uno"), ["missions/m2.lua"] = OTHER_TWO,
  ["hulls/raider.json"] = RAIDER .. " " }

-- Each case saves a slot with one my_mod, then opens the slot with a my_mod that has these changes.
for name, case in pairs({
  ["an unrelated mod of the same name asks"] = { changes = { ["missions/m2.lua"] = OTHER_TWO },
    asks = "my_mod differs in missions/m2.lua" },
  ["Windows line ends and new music do not ask"] = { changes = { ["assets/music/notes.txt"] = "",
    ["hulls/raider.json"] = "\u{feff}" .. RAIDER:gsub("\n", "\r\n") } },
  ["a mod from picket new can change in every file"] = { json = GENERATED, changes = ALL_NEW },
  ["a copy of such a mod with a new title and files asks"] = { json = GENERATED:gsub("}", ', "title": "A"}'),
    asks = "B differs in", changes = { ["mod.json"] = GENERATED:gsub("}", ', "title": "B"}'),
      ["missions/m1.lua"] = mission("Uno"), ["missions/m2.lua"] = OTHER_TWO, ["hulls/raider.json"] = RAIDER .. " " } },
  ["an update can add missions and drop a file that nothing needs"] = { json = GENERATED,
    had = { ["missions/draft.lua"] = OTHER_TWO },
    changes = { ["missions/campaign.json"] = '{"missions": ["m1", "m3", "m2"]}', ["missions/m3.lua"] = OTHER_TWO } },
  ["an update that drops a won mission asks"] = { json = GENERATED, asks = "has won mission m1",
    changes = { ["missions/campaign.json"] = '{"missions": ["m2"]}' } },
  ["an update that drops a hull override asks"] = { json = GENERATED, changes = { ["hulls/raider.json"] = false },
    asks = "no longer supplies hulls/raider.json" },
  ["an edit under an id chosen by hand does not ask"] = { json = '{"id": "mine"}',
    changes = { ["missions/m2.lua"] = OTHER_TWO } },
  ["a rewrite under the same id and title does not ask"] = { json = '{"id": "mine", "title": "A"}', changes = ALL_NEW },
  ["an unrelated mod with the same id asks"] = { json = '{"id": "mine"}', changes = ALL_NEW, asks = "differs in" },
  ["another author's mod with the same id asks"] = { json = '{"id": "mine", "author": "A"}', asks = "differs in",
    changes = { ["missions/m2.lua"] = OTHER_TWO, ["mod.json"] = '{"id": "mine", "author": "B"}' } },
}) do
  test(name, function()
    local old, new = campaign_files(case.had), campaign_files(case.changes)
    old["mod.json"], new["mod.json"] = case.json, new["mod.json"] or case.json
    expect(home_after_first_mission({ folder("my_mod", old) }), { folder("my_mod", new) }, false, case.asks)
  end)
end

local MUSIC = folder("Tunes", { ["assets/music/extra.tune"] = shell.read("assets/music/title.tune") })
local WEAK = folder("Weak", { ["hulls/raider.json"] = RAIDER })

test("a mod's slot accepts it as a zip and ignores other campaigns, but asks about an overriding mod", function()
  local mod = folder("my_mod", campaign_files())
  local home = home_after_first_mission({ mod })
  expect(home, { shell.write(unique("My Mod-1.0.zip"), zipped(campaign_files())), MUSIC,
    folder("Other", campaign_files({ ["missions/m9.lua"] = OTHER_TWO })) })
  local over = folder("Over", { ["locations/sable_deep.json"] = '{"name": "Elsewhere"}' })
  expect(home, { mod, over }, false, "Over now supplies locations/sable_deep.json")
end)

test("a Picket slot with no mod record asks only about mods that replace its missions or hulls", function()
  local home = home_with({ ["campaign-1"] = RELEASED })
  local additions = folder("Additions", { ["missions/extra.lua"] = "", ["hulls/barge.json"] = "" })
  expect(home, { MUSIC, additions, folder("Other", campaign_files()) }, true)
  for _, path in ipairs({ "missions/12-slipway.lua", "hulls/raider.json", "hulls/parts/turret.json" }) do
    expect(home, { folder("Changes", { [path] = "" }) }, true, "Changes now supplies " .. path)
  end
end)

test("a slot asks again when its mod starts to replace another of the game's files", function()
  local files = { ["mod.json"] = GENERATED, ["missions/01-beacon-line.lua"] = mission("Quick") }
  local home = home_after_first_mission({ folder("Quick", files) }, true)
  files["hulls/raider.json"] = RAIDER
  expect(home, { folder("Quick", files) }, true, "Quick now supplies hulls/raider.json")
end)

test("a slot begun with a mod asks if the mod is gone, but not if it is renamed", function()
  local files = { ["missions/01-beacon-line.lua"] = mission("Quick") }
  local home = home_after_first_mission({ folder("Quick", files) }, true)
  expect(home, { folder("Renamed", files) }, true)
  expect(home, {}, true, "flown with the mod Quick")
end)

test("a mod's slot with no mod record asks if the mod has no id, or its wins or deaths do not match", function()
  local saved = stored(home_after_first_mission({ folder("my_mod", campaign_files()) }), SLOT)
  local home = home_with({ [SLOT] = saved:gsub('"mods":%s*%b[],', "") })
  test.equal(decode.json(stored(home, SLOT)).mods, nil)
  expect(home, { folder("my_mod", campaign_files({ ["mod.json"] = '{"id": "my_mod"}' })) })
  expect(home, { folder("my_mod", campaign_files()) }, false, "does not say which mod named my_mod")
  expect(home, { folder("my_mod", campaign_files(ALL_NEW)) }, false, "Ash died in One, but here that mission is Uno")
  expect(home, { folder("my_mod", campaign_files({ ["missions/campaign.json"] = '{"missions": ["m2"]}' })) }, false,
    "has won mission m1")
end)

test("a slot that is flown with no mods records none", function()
  local home = home_with()
  local _ <close> = open_slot(home, { MUSIC }, true)
  page_to("wardroom")
  test.equal(decode.json(stored(home, "campaign-1")).mods, nil)
end)

test("by gamepad, a copy goes to an empty slot and leaves the original", function()
  local home = home_with({ ["campaign-1"] = RELEASED, ["campaign-2"] = "damaged" })
  do
    local app <close> = open_slot(home, { WEAK }, true)
    App.gamepad():tap("right", "A")
    test.equal(app.screen(), "wardroom")
  end
  local copy = decode.json(stored(home, "campaign-3"))
  test.equal({ stored(home, "campaign-1"), stored(home, "campaign-2"), copy.won, copy.mods[1].name },
    { RELEASED, "damaged", decode.json(RELEASED).won, "Weak" })
  expect(home, { WEAK }, true) -- the copy is now the slot that is offered first
end)

test("with no empty slot, using the slot keeps a backup that opens, and asks no more", function()
  local home = home_with({ ["campaign-1"] = RELEASED, ["campaign-2"] = RELEASED, ["campaign-3"] = RELEASED })
  do
    local app <close> = open_slot(home, { WEAK }, true)
    app.check_layout()
    assert(not app.find("Use a copy"))
    app:click("Use this slot")
  end
  expect(home, { WEAK }, true)
  test.equal(as_version_1(stored(home, "campaign-1-backup-1")), (RELEASED:gsub("%s", "")))
end)

local function remove(path)
  return function(mod)
    assert(os.rename(mod .. path, shell.path("removed")))
    return function()
      assert(os.rename(shell.path("removed"), mod .. path))
    end
  end
end

local function replace_zip(mod)
  local bytes = shell.read(mod)
  overwrite(mod, zipped(campaign_files({ ["missions/m2.lua"] = OTHER_TWO })))
  return function()
    overwrite(mod, bytes)
  end
end

for name, loss in pairs({
  ["its folder"] = { remove(""), "No such file" },
  ["its zip"] = { remove(""), "No such file", is_zip = true },
  ["the contents of its zip"] = { replace_zip, "differs in", is_zip = true },
  ["its campaign.json"] = { remove("/missions/campaign.json"), "no longer supplies missions/campaign.json" },
  ["a mission"] = { remove("/missions/m2.lua"), "no longer supplies missions/m2.lua" },
  ["a hull"] = { remove("/hulls/raider.json"), "no longer supplies hulls/raider.json" },
}) do
  for screen, key in pairs({ debrief = "Return", wardroom = "Return", briefing = "Return", Two = "F5" }) do
    test(("a mod that loses %s at the screen '%s' writes nothing"):format(name, screen), function()
      local mod = loss.is_zip and shell.write(unique("my_mod.zip"), zipped(campaign_files()))
        or folder("my_mod", campaign_files())
      local home = home_with()
      local app <close> = open_slot(home, { mod })
      page_to("debrief")
      app:page_to_text("Accuracy")
      page_to(screen)
      local before, restore = snapshot(home), loss[1](mod)
      for _ = 1, 5 do
        if app.screen() == screen then
          app.keyboard:tap(key)
        end
      end
      local words = app.text()
      restore()
      test.contains(words, loss[2])
      test.equal(snapshot(home), before)
      workbench.reload(app)
      page_to(screen == "Two" and "debrief" or "Two")
    end)
  end
end

test("F5 does not fall back to Picket's mission when the mod's has been deleted", function()
  local mod, home = folder("Quick", { ["missions/01-beacon-line.lua"] = mission("Quick", "wait(9)") }), home_with()
  local app <close> = open_slot(home, { mod }, true)
  page_to("Quick")
  local before = snapshot(home)
  os.remove(mod .. "/missions/01-beacon-line.lua")
  test.equal({ workbench.reload(app), snapshot(home) }, { "error", before })
  test.contains(app.text(), "Quick no longer supplies missions/01-beacon-line.lua")
end)

test("if a mod is deleted in flight, a death is saved, but a win against the game's own hull is not", function()
  local mod, home = folder("my_mod", campaign_files()), home_with()
  local app <close> = open_slot(home, { mod })
  page_to("Two")
  shell.run({ "rm", "-r", mod })
  workbench.fly(1.1)
  assert(decode.json(stored(home, SLOT)).pilots[1].death)
  runtime.frame(2)
  app.run()
  test.contains(app.text(), "no longer supplies hulls/raider.json")
  test.equal(decode.json(stored(home, SLOT)).won, { "m1" })
end)

test("a folder that is swapped in flight asks at F5, and the flight can go on in a copy", function()
  local mod, home = folder("my_mod", campaign_files()), home_with()
  local app <close> = open_slot(home, { mod })
  page_to("Two")
  local before = stored(home, SLOT)
  for path, text in pairs(ALL_NEW) do
    overwrite(mod .. "/" .. path, text)
  end
  test.equal(workbench.reload(app), "question")
  app:click("Use a copy")
  page_to("debrief")
  test.equal({ stored(home, SLOT), decode.json(stored(home, "mod-my-mod-campaign-2")).won }, { before, { "m1", "m2" } })
end)
