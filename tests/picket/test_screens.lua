-- Visits every screen with only a gamepad, and checks that no text is cut off or overlaps.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local MISSIONS = decode.json(shell.read("missions/campaign.json")).missions
local SAVE = shell.read("tests/fixtures/saved/1/campaign-1.json")

-- Returns a player's folder that holds the fixture campaign, set to just before this mission.
local function home_at(number)
  local won = number > 1 and '"' .. table.concat(MISSIONS, '", "', 1, number - 1) .. '"' or ""
  shell.write("at" .. number .. "/picket/campaign-1.json", (SAVE:gsub('"won":%s*%b[]', '"won": [' .. won .. "]")))
  return shell.path("at" .. number)
end

local function press_to(pad, screen, ...)
  pad:tap(...)
  test.equal(App.screen(), screen)
  App.check_layout()
end

local function page_through(pad, is_done)
  for _ = 1, 200 do
    if is_done() then
      return App.check_layout()
    end
    App.check_layout()
    pad:tap("A")
  end
  error("stuck at " .. App.screen())
end

local function until_screen(name)
  return function()
    return App.screen() == name
  end
end

test("every screen that opens from the title fits", function()
  local _ <close> = App.open()
  local pad = App.gamepad()
  for _, entry in ipairs({ { "Custom fight", "custom fight" }, { "Mods", "mods" }, { "Film room", "film room" },
    { "Flight manual", "manual" }, { "Options", "options", 9 }, { "Credits", "credits" } }) do
    App.go_to(pad, entry[1])
    App.check_layout()
    press_to(pad, entry[2], "A")
    for _ = 1, entry[3] or 0 do
      press_to(pad, entry[2], "down")
    end
    press_to(pad, "title", "B")
  end
  App.go_to(pad, "Campaign")
  press_to(pad, "campaigns", "A")
  press_to(pad, "callsign", "A")
  press_to(pad, "act 1", "A")
  page_through(pad, until_screen("wardroom"))
end)

test("the demonstration plays its film to the end, and goes back to the title", function()
  local _ <close> = App.open()
  runtime.frame(21)
  test.equal(App.screen(), "demonstration")
  local seconds = 0
  for _ = 1, 2000 do
    runtime.frame(0.25)
    if App.screen() ~= "demonstration" then
      break
    end
    if App.text():find("DEMONSTRATION") then
      seconds = seconds + 0.25
    end
  end
  test.between(seconds, 40, 91)
  test.equal(App.screen(), "title")
end)

test("the key reference shows both pause keys", function()
  local app <close> = App.open()
  runtime.eval('require("native.draw").plain_text = require("native.draw").text')
  app.keyboard:tap("F1")
  test.contains(app.text(), "Pause P Esc Full screen")
  test.contains(app.text(), "Fire Space Missiles")
end)

test("the hints name only keys that work on the selected row", function()
  local app <close> = App.open({ home = home_at(1) })
  app.choose(app.keyboard, "Options")
  assert(app.find("→: more") and not app.find("Enter"))
  app.go_to(app.keyboard, "Controls")
  assert(app.find("Enter: choose") and not app.find("→: more"))
  app.keyboard:tap("Escape")
  app.go_to(app.keyboard, "Campaign")
  page_through(App.gamepad(), until_screen("wardroom"))
  press_to(app.keyboard, "simulator", "Right", "Right", "Right", "Return")
  assert(not app.find("Enter: fly"))
end)

test("every screen that opens from the wardroom fits", function()
  local _ <close> = App.open({ home = home_at(12) })
  local pad = App.gamepad()
  press_to(pad, "campaigns", "A")
  press_to(pad, "wardroom", "A")
  for _, screen in ipairs({ "roster", "dossier", "simulator", "film room", "manual", "options" }) do
    press_to(pad, screen, "right", "A")
    for _ = 1, 4 do
      press_to(pad, screen, "down")
    end
    press_to(pad, "wardroom", "B")
  end
  pad:tap("up")
  test.contains(App.text(), "Bril's chair")
  pad:tap("left")
  test.contains(App.text(), "Talk to Koto")
  press_to(pad, "wardroom", "A", "A")
  test.contains(App.text(), "A: more")
end)

for number, mission in ipairs(MISSIONS) do
  test("the briefing of " .. mission .. ", and its pause menu", function()
    local _ <close> = App.open({ home = home_at(number) })
    local pad = App.gamepad()
    page_through(pad, function()
      return App.find("Launch")
    end)
    pad:tap("A")
    test.equal(App.screen(), "launch")
    pad:tap("B")
    press_to(pad, "paused", "Start")
    press_to(pad, "radio log", "down", "A")
    press_to(pad, "manual", "B", "down", "A")
  end)
end

test("the first briefing's map has room to name every beacon", function()
  local _ <close> = App.open({ home = home_at(1) })
  page_through(App.gamepad(), until_screen("briefing"))
  App.run(300)
  test.contains(App.text(), "BEACON 4 BEACON 3 BEACON 2 BEACON 1 YOU")
  App.check_layout()
end)

test("the briefing's map labels a ship once, however many objectives mark it", function()
  shell.write("twice/missions/01-beacon-line.lua", shell.read(game.mission([[
    local mule = spawn("tug", { name = "Mule", side = "friend", at = vec(0, 0, 3000) })
    objective.scan("Scan it", mule, 8)
    objective.reach("Meet it", mule)
    mule:order("go", vec(4000, 0, 6000))
    objective.protect("Guard it", mule)
    for x = -3000, -6000, -3000 do
      objective.reach("Visit", spawn("beacon", { name = "Post", side = "neutral", at = vec(x, 0, 0) }))
    end
    wait(600)]], 'briefing = { { "Control", "Go." } },')))
  local _ <close> = App.open({ mods = { shell.path("twice") } })
  local pad = App.gamepad()
  App.choose(pad, "Campaign")
  page_through(pad, until_screen("briefing"))
  App.run(300)
  test.contains(App.text(), "KM POST POST MULE YOU")
end)

test("the briefing's map keeps ships that arrive late a secret", function()
  for _, opening in ipairs({ "wait(20)", 'objective.reach("Visit", post) wait(2)' }) do
    shell.write("ambush/missions/01-beacon-line.lua", shell.read(game.mission([[
      wait(3)
      local post = spawn("beacon", { name = "Post", side = "neutral", at = vec(0, 0, 3000) })
      ]] .. opening .. [[
      objective.destroy("Fight", spawn("raider", { name = "Ambush", at = vec(-4000, 0, 0) }), { optional = true })
      objective.protect("Guard", spawn("tug", { name = "Rescue", side = "friend", at = vec(4000, 0, 0) }))
      objective.reach("Visit", post)
      objective.reach("Meet", spawn("tug", { name = "Stranger", side = "neutral", at = vec(3000, 0, 6000) }))
      wait(600)]], 'briefing = { { "Control", "Go." } },')))
    local _ <close> = App.open({ mods = { shell.path("ambush") } })
    local pad = App.gamepad()
    App.choose(pad, "Campaign")
    page_through(pad, until_screen("briefing"))
    App.run(300)
    test.contains(App.text(), "KM POST YOU")
  end
end)

test("no label on the seventh briefing's map lies across its route", function()
  local _ <close> = App.open({ home = home_at(7) })
  page_through(App.gamepad(), until_screen("briefing"))
  App.run(420)
  runtime.eval([[local draw = require("native.draw")
    draw.legs = {}
    function draw.line(x, y, to_x, to_y, color)
      draw.legs[#draw.legs + 1] = color == 0xff5 and { x, y, to_x, to_y } or nil
    end]])
  App.run()
  local legs = runtime.eval('return require("native.draw").legs')
  assert(legs[1])
  for _, name in ipairs({ "ADMIRAL'S BARGE", "BOAT 1", "BOAT 2", "BOAT 4", "BOAT 5", "YOU" }) do
    local label = assert(App.find(name), name)
    for _, leg in ipairs(legs) do
      for share = 0, 1, 0.02 do
        local x, y = leg[1] + (leg[3] - leg[1]) * share - label.x, leg[2] + (leg[4] - leg[2]) * share - label.y
        assert(x < 0 or x > label.width or y < 0 or y > label.height, name .. " is on the route")
      end
    end
  end
end)

test("the ending and the credits fit", function()
  local _ <close> = App.open({ home = home_at(#MISSIONS + 1) })
  local pad = App.gamepad()
  press_to(pad, "ending", "A", "A")
  page_through(pad, until_screen("credits"))
  press_to(pad, "wardroom", "B")
end)

test("saved files of format version 1 load completely", function()
  shell.run({ "mkdir", shell.path("stored") })
  shell.run({ "cp", "-r", "tests/fixtures/saved/1", shell.path("stored/picket") })
  local _ <close> = App.open({ home = shell.path("stored") })
  local pad = App.gamepad()
  test.equal(App.key_names("{key:drive}"), "K")
  App.choose(pad, "Options")
  test.contains(App.text(), "Hard")
  pad:tap("B")
  App.choose(pad, "Campaign")
  test.contains(App.text(), "Act IV, mission 10")
  press_to(pad, "roster", "A", "right", "A", "down")
  App.run(240)
  for _, words in ipairs({ "IN SERVICE — NOT OURS", "RECOVERABLE", "Shot down by a gunboat", "Marrow Field" }) do
    test.contains(App.text(), words)
  end
  pad:tap("B", "left")
  page_through(pad, function()
    return App.find("Skill 89")
  end)
end)

test("one key opens the radio log in flight, and closes it again", function()
  local app <close> = App.open({ mission = 'radio("Control", "Mind the gap.") wait(100)' })
  app.run(0.5)
  app.keyboard:tap("7")
  test.equal(App.screen(), "radio log")
  test.contains(app.text(), "Mind the gap.")
  app.keyboard:tap("7")
  assert(App.screen() ~= "radio log" and App.screen() ~= "pause", App.screen())
end)

test("the radio log has the wing's answers to orders", function()
  local app <close> = App.open({ mods = { game.campaign({ { "wait(100)", 'wing = { "Vane" },' } }) } })
  app:page_to("Mission 1")
  app.run(10)
  app.keyboard:tap("6", "2")
  app.run(10)
  app.keyboard:tap("7")
  App.shows("radio log", "Vane: ")
end)
