-- Quitting after a failed save: one more try, and then a question.
local Bench = require("support.embedded_app")
local author = require("support.workbench")
local decode = require("decode")
local driver = require("support.causeway_driver")
local game = require("support.game")
local machine = require("machine")
local shell = require("support.shell")
local test = require("support.test")

local MOD = game.campaign({ { "wait(0.1) wing[1]:destroy(0) wait(600)", 'wing = { "Vane" },' } })
local SLOT = "mod-campaign-campaign-"

local function fill_disk(is_full)
  machine.ask(([[local storage = require("native.storage")
    storage.real_write = storage.real_write or storage.write
    storage.write = %s and function() return nil, "No space left" end or storage.real_write]]):format(is_full))
end

local function stored(bench, name)
  return decode.json(shell.read(("%s/picket/%s.json"):format(bench.home, name)))
end

local function plant(bench, name, text)
  return shell.write(("%s/picket/%s.json"):format(bench.home:match("[^/]*$"), name), text)
end

local function page_to(bench, screen)
  for _ = 1, 100 do
    if bench.screen() == screen then
      return
    end
    bench.keyboard:tap("Return")
  end
  error("stuck at " .. bench.screen())
end

local function lose_vane(bench, spoil)
  page_to(bench, "briefing")
  spoil(true)
  page_to(bench, "Mission 1")
  bench.run(12)
end

local KINDS = {
  { name = "campaign 1", open = { mods = { MOD } }, change = lose_vane, is_saved = function(bench)
    return stored(bench, SLOT .. 1).pilots[1].death
  end },
  { name = "your options", change = function(bench, spoil)
    spoil(true)
    bench.choose(bench.keyboard, "Options")
    bench.keyboard:tap("Left")
  end, is_saved = function(bench)
    return stored(bench, "options").difficulty == "easy"
  end },
  { name = "your controls", change = function(bench, spoil)
    spoil(true)
    bench.choose(bench.keyboard, "Options", "Controls")
    bench.keyboard:tap("Return", "Return", "I")
  end, is_saved = function(bench)
    return stored(bench, "controls").devices[1].bindings.nose_up[1] == "i"
  end },
  { name = "your record on road 1", open = { causeway = { command = "play", operand = "1" } },
    change = function(bench, spoil)
      spoil(true)
      driver.finish(bench.keyboard, 1)
    end, is_saved = function(bench)
      return stored(bench, "causeway-01").ghost
    end },
}

for _, kind in ipairs(KINDS) do
  test("closing the window asks about " .. kind.name .. " only while it cannot be saved", function()
    local bench <close> = Bench.open(kind.open)
    kind.change(bench, fill_disk)
    local before = bench.screen()
    test.equal({ bench.close_window(), bench.screen() }, { false, "question" })
    test.contains(bench.words(), "Could not save " .. kind.name .. ".")
    assert(not bench.find("Save a copy"))
    bench.keyboard:tap("Return")
    test.equal({ machine.has_quit(), bench.screen() }, { false, before })
    fill_disk(false)
    assert(bench.close_window())
    assert(kind.is_saved(bench))
  end)
end

for name, agree in pairs({
  ["closing the window again"] = Bench.close_window,
  ["Quit anyway"] = function(bench)
    bench:click("Quit anyway")
    return machine.has_quit()
  end,
  ["waiting at the question"] = function()
    machine.frame(6)
    return machine.has_quit()
  end,
}) do
  test(name .. " tries once more and quits", function()
    local bench <close> = Bench.open({ mods = { MOD } })
    lose_vane(bench, fill_disk)
    assert(not bench.close_window())
    fill_disk(false)
    assert(agree(bench))
    assert(stored(bench, SLOT .. 1).pilots[1].death)
  end)
end

test("a save that never works does not keep the window open, even on an error screen", function()
  local bench <close> = Bench.open({ mods = { MOD } })
  lose_vane(bench, fill_disk)
  author.edit("campaign/missions/m1.lua", "wait(600)", "wait(600")
  test.equal(author.reload(bench), "error")
  author.edit("campaign/missions/m1.lua", "wait(600", "wait(600)")
  test.equal({ bench.close_window(), bench.screen(), bench.close_window() }, { false, "question", true })
end)

test("once a failed save has worked, its warning goes", function()
  local bench <close> = Bench.open({ mods = { MOD } })
  lose_vane(bench, fill_disk)
  bench.keyboard:tap("Escape")
  test.contains(bench.words(), "NOT SAVED")
  fill_disk(false)
  machine.frame(4.5)
  bench.run(40)
  test.contains(bench.words(), "Saved now: campaign 1.")
  assert(not bench.words():find("NOT SAVED"))
end)

test("leaving a mission that is flown alone asks too", function()
  local bench <close> = Bench.open({ mission = "wait(0.1)" })
  fill_disk(true)
  machine.ask('require("lib.options").set("music", 3)')
  bench.run(12)
  bench.keyboard:tap("Escape")
  page_to(bench, "question")
  assert(not machine.has_quit())
end)

test("a record that was not saved in the cabinet is saved when Picket quits", function()
  local bench <close> = Bench.open({ mods = { MOD } })
  page_to(bench, "wardroom")
  machine.ask([[local director = require("lib.director")
    require("causeway.game").visit(director.reload)]])
  fill_disk(true)
  page_to(bench, "road")
  driver.finish(bench.keyboard, 1)
  bench.keyboard:tap("Escape", "Escape", "Up", "Return")
  test.equal({ bench.screen(), bench.close_window() }, { "wardroom", false })
  fill_disk(false)
  assert(bench.close_window() and stored(bench, "causeway-01").ghost)
end)

for copy, taken in pairs({ [SLOT .. 2] = { 1 }, [SLOT .. "1-backup-2"] = { 1, 2, 3, "1-backup-1" } }) do
  test("a campaign that another copy has changed can be saved as " .. copy, function()
    local bench <close> = Bench.open({ mods = { MOD } })
    local theirs, paths = shell.read("tests/fixtures/saved/1/campaign-1.json"), {}
    lose_vane(bench, function()
      for i, name in ipairs(taken) do
        paths[i] = plant(bench, SLOT .. name, theirs)
      end
    end)
    local pad = Bench.gamepad()
    assert(not bench.close_window())
    pad:tap("right", "A")
    test.equal(stored(bench, copy).pilots[1].death.mission, "Mission 1")
    assert(bench.close_window())
    for _, path in ipairs(paths) do
      test.equal(shell.read(path), theirs)
    end
  end)
end

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("options that a damaged file keeps out can be saved beside it, in " .. language, function()
    local bench <close> = Bench.open({ causeway = { language = language } })
    local path = plant(bench, "options", "\xff")
    machine.ask('require("lib.options").set("music", 3) require("lib.notices").clear()')
    assert(not bench.close_window())
    bench.check_layout()
    bench.keyboard:tap("Right", "Return")
    test.equal({ stored(bench, "options-backup-1").music, shell.read(path), bench.close_window() }, { 3, "\xff", true })
  end)
end

test("a road whose save failed is saved at quitting, unless it has been edited since", function()
  for _, is_edited in ipairs({ false, true }) do
    local bench <close> = Bench.open({ causeway = { command = "edit" } })
    local keys = bench.keyboard
    fill_disk(true)
    keys:tap("X")
    keys:hold("Left Ctrl")
    keys:tap("S")
    keys:release("Left Ctrl")
    test.equal(bench.screen(), "not saved")
    keys:tap("Escape", table.unpack(is_edited and { "Up", "X" } or {}))
    fill_disk(false)
    test.equal(bench.close_window(), not is_edited)
    test.equal(shell.lines({ "ls", bench.home .. "/picket" }), is_edited and {} or { "road-1.json" })
  end
end)

test("agreeing to lose the options does not lose a road", function()
  local bench <close> = Bench.open({ causeway = { command = "edit" } })
  fill_disk(true)
  machine.ask('require("lib.options").set("music", 3)')
  bench.keyboard:tap("X")
  test.equal({ bench.close_window(), bench.screen(), bench.close_window(), bench.screen(), bench.close_window() },
    { false, "question", false, "unsaved", true })
end)
