-- Another copy of the game, or another tab, writes the player's files while this one runs. Nothing is lost.
local App = require("support.embedded_app")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local MOD = game.campaign({
  { "wait(0.2) wing[1]:destroy(0) wait(0.2) wing[2]:destroy(0) wait(600)", 'wing = { "Vane", "Ash" },' },
  { "wait(600)" },
})
local SLOT = "mod-campaign-campaign-"

local stored = player_files.stored

local function after_a_win(app)
  return (shell.read(("%s/picket/%s1.json"):format(app.home, SLOT)):gsub('"won":%s*%[%]', '"won": ["m1"]'))
end

test("a death is on disk at the end of the frame that reports it", function()
  local app <close> = App.open({ mods = { MOD } })
  runtime.eval([[local sortie = require("native.sortie") local open = sortie.open
    function sortie.open(...) sortie.last = open(...) return sortie.last end]])
  app:page_to("Mission 1")
  repeat
    assert(not stored(app, SLOT .. 1).pilots[1].death)
    app.run()
  until runtime.eval([[for _, event in ipairs(require("native.sortie").last:events(0)) do
    if event.kind == "destroyed" then return true end
  end]])
  assert(stored(app, SLOT .. 1).pilots[1].death)
end)

for _, screen in ipairs({ "wardroom", "briefing" }) do
  test("a copy that is left at the " .. screen .. " takes up the other's progress", function()
    local app <close> = App.open({ mods = { MOD } })
    app:page_to(screen)
    player_files.write(app, SLOT .. 1, after_a_win(app))
    app:page_to("Mission 2")
    test.equal(#player_files.snapshot(app), 1)
  end)
end

for copy, taken in pairs({ [SLOT .. 2] = { 1 }, [SLOT .. "1-backup-2"] = { 1, 2, 3, "1-backup-1" } }) do
  test("a campaign that is changed during a flight goes on as " .. copy .. ", with no question", function()
    local app <close> = App.open({ mods = { MOD } })
    app:page_to("Mission 1")
    local theirs, paths = after_a_win(app), {}
    for i, name in ipairs(taken) do
      paths[i] = player_files.write(app, SLOT .. name, theirs)
    end
    app.run(15)
    assert(stored(app, copy).pilots[1].death and not stored(app, copy).pilots[2].death)
    test.contains(app.text(), "Something else has changed slot 1. Both are kept")
    app.run(15)
    assert(stored(app, copy).pilots[2].death)
    test.equal({ #player_files.snapshot(app), app.close_window() }, { #taken + 1, true })
    for _, path in ipairs(paths) do
      test.equal(shell.read(path), theirs)
    end
  end)
end

test("beginning in a slot that the other copy has just filled takes the next", function()
  local app <close> = App.open()
  app:page_to("campaigns")
  player_files.write(app, "campaign-1", shell.read("tests/fixtures/saved/1/campaign-1.json"))
  app.keyboard:tap("Return", "Return")
  test.equal({ stored(app, "campaign-1").kills, stored(app, "campaign-2").kills, stored(app, "options").last_slot },
    { 74, 0, 2 })
end)

test("controls are merged by device and action, and the later binding of a key wins", function()
  local app <close> = App.open()
  player_files.write(app, "controls", [[{"version": 1, "devices": [
    {"kind": "keyboard", "mouse_steers": true, "bindings": {"drive": ["k"], "missiles": ["i", "l"]}},
    {"kind": "gamepad", "name": "Pad", "guid": "1", "bindings": {"fire": ["a"]}}]}]])
  app.choose(app.keyboard, "Options", "Controls")
  app.keyboard:tap("Return", "Return", "I")
  app.run(30)
  app.keyboard:tap("Down", "Return", "9")
  local keyboard, pad = table.unpack(stored(app, "controls").devices)
  local keys = keyboard.bindings
  test.equal({ keys.nose_up, keys.nose_down, keys.drive, keys.missiles, pad.bindings.fire },
    { { "i" }, { "9" }, { "k" }, { "l" }, { "a" } })
end)
