-- Quitting after a failed save: the game retries, and asks if the save fails again.
local App = require("support.embedded_app")
local workbench = require("support.workbench")
local driver = require("support.causeway_driver")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local MOD = game.campaign({ { "wait(0.1) wing[1]:destroy(0) wait(600)", 'wing = { "Vane" },' } })
local SLOT = "mod-campaign-campaign-"

local fill_disk, stored = player_files.fill_disk, player_files.stored

local function lose_vane(app, break_saving)
  app:page_to("briefing")
  break_saving(true)
  app:page_to("Mission 1")
  app.run(12)
end

local KINDS = {
  { name = "campaign 1", open = { mods = { MOD } }, change = lose_vane, is_saved = function(app)
    return stored(app, SLOT .. 1).pilots[1].death
  end },
  { name = "your options", change = function(app, break_saving)
    break_saving(true)
    app.choose(app.keyboard, "Options")
    app.keyboard:tap("Left")
  end, is_saved = function(app)
    return stored(app, "options").difficulty == "easy"
  end },
  { name = "your controls", change = function(app, break_saving)
    break_saving(true)
    app.choose(app.keyboard, "Options", "Controls")
    app.keyboard:tap("Return", "Return", "I")
  end, is_saved = function(app)
    return stored(app, "controls").devices[1].bindings.nose_up[1] == "i"
  end },
  { name = "your record on road 1", open = { causeway = { command = "play", operand = "1" } },
    change = function(app, break_saving)
      break_saving(true)
      driver.finish(app.keyboard, 1)
    end, is_saved = function(app)
      return stored(app, "causeway-01").ghost
    end },
}

for _, kind in ipairs(KINDS) do
  test("closing the window asks about " .. kind.name .. " only while it cannot be saved", function()
    local app <close> = App.open(kind.open)
    kind.change(app, fill_disk)
    local before = app.screen()
    test.equal({ app.close_window(), app.screen() }, { false, "question" })
    test.contains(app.text(), "Could not save " .. kind.name .. ".")
    assert(not app.find("Save a copy"))
    app.keyboard:tap("Return")
    test.equal({ runtime.has_quit(), app.screen() }, { false, before })
    fill_disk(false)
    assert(app.close_window())
    assert(kind.is_saved(app))
  end)
end

for name, agree in pairs({
  ["closing the window again"] = App.close_window,
  ["Quit anyway"] = function(app)
    app:click("Quit anyway")
    return runtime.has_quit()
  end,
  ["waiting at the question"] = function()
    runtime.frame(6)
    return runtime.has_quit()
  end,
}) do
  test(name .. " tries once more and quits", function()
    local app <close> = App.open({ mods = { MOD } })
    lose_vane(app, fill_disk)
    assert(not app.close_window())
    fill_disk(false)
    assert(agree(app))
    assert(stored(app, SLOT .. 1).pilots[1].death)
  end)
end

test("a save that never works does not keep the window open, even on an error screen", function()
  local app <close> = App.open({ mods = { MOD } })
  lose_vane(app, fill_disk)
  workbench.edit("campaign/missions/m1.lua", "wait(600)", "wait(600")
  test.equal(workbench.reload(app), "error")
  workbench.edit("campaign/missions/m1.lua", "wait(600", "wait(600)")
  test.equal({ app.close_window(), app.screen(), app.close_window() }, { false, "question", true })
end)

test("once a failed save has worked, its warning goes", function()
  local app <close> = App.open({ mods = { MOD } })
  lose_vane(app, fill_disk)
  app.keyboard:tap("Escape")
  test.contains(app.text(), "NOT SAVED")
  fill_disk(false)
  runtime.frame(4.5)
  app.run(40)
  test.contains(app.text(), "Saved now: campaign 1.")
  assert(not app.text():find("NOT SAVED"))
end)

test("leaving `picket play` asks too", function()
  local app <close> = App.open({ mission = "wait(0.1)" })
  fill_disk(true)
  runtime.eval('require("lib.options").set("music", 3)')
  app.run(12)
  app.keyboard:tap("Escape")
  app:page_to("question")
  assert(not runtime.has_quit())
end)

test("a record that was not saved in the cabinet is saved when Picket quits", function()
  local app <close> = App.open({ mods = { MOD } })
  app:page_to("wardroom")
  runtime.eval([[local screens = require("lib.screen_manager")
    require("causeway.game").visit(screens.reload)]])
  fill_disk(true)
  app:page_to("road")
  driver.finish(app.keyboard, 1)
  app.keyboard:tap("Escape", "Escape", "Up", "Return")
  test.equal({ app.screen(), app.close_window() }, { "wardroom", false })
  fill_disk(false)
  assert(app.close_window() and stored(app, "causeway-01").ghost)
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("options that cannot replace a damaged file can be saved beside it, in " .. language, function()
    local app <close> = App.open({ causeway = { language = language } })
    local path = player_files.write(app, "options", "\xff")
    runtime.eval('require("lib.options").set("music", 3) require("lib.notices").clear()')
    assert(not app.close_window())
    app.check_layout()
    app.keyboard:tap("Right", "Return")
    test.equal({ stored(app, "options-backup-1").music, shell.read(path), app.close_window() }, { 3, "\xff", true })
  end)
end

test("a road whose save failed is saved at quitting, unless it has been edited since", function()
  for _, is_edited in ipairs({ false, true }) do
    local app <close> = App.open({ causeway = { command = "edit" } })
    local keys = app.keyboard
    fill_disk(true)
    keys:tap("X")
    keys:hold("Left Ctrl")
    keys:tap("S")
    keys:release("Left Ctrl")
    test.equal(app.screen(), "not saved")
    keys:tap("Escape", table.unpack(is_edited and { "Up", "X" } or {}))
    fill_disk(false)
    test.equal(app.close_window(), not is_edited)
    test.equal(shell.lines({ "ls", app.home .. "/picket" }), is_edited and {} or { "road-1.json" })
  end
end)

test("agreeing to lose the options does not lose a road", function()
  local app <close> = App.open({ causeway = { command = "edit" } })
  fill_disk(true)
  runtime.eval('require("lib.options").set("music", 3)')
  app.keyboard:tap("X")
  test.equal({ app.close_window(), app.screen(), app.close_window(), app.screen(), app.close_window() },
    { false, "question", false, "unsaved", true })
end)
