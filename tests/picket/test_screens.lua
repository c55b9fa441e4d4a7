-- Every screen, by gamepad alone, with no text cut off or overlapping.
local App = require("support.embedded_app")
local decode = require("decode")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local MISSIONS = decode.json(shell.read("missions/campaign.json")).missions
local SAVE = shell.read("tests/fixtures/saved/1/campaign-1.json")

-- The stored campaign, moved to just before this mission.
local function home_at(number)
  local won = number > 1 and '"' .. table.concat(MISSIONS, '", "', 1, number - 1) .. '"' or ""
  shell.write("at" .. number .. "/picket/campaign-1.json", (SAVE:gsub('"won":%s*%b[]', '"won": [' .. won .. "]")))
  return shell.path("at" .. number)
end

local function arrive(pad, screen, ...)
  pad:tap(...)
  test.equal(App.screen(), screen)
  App.check_layout()
end

local function page_through(pad, is_there)
  for _ = 1, 200 do
    if is_there() then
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

test("the title, and all that leads off it", function()
  local _ <close> = App.open()
  local pad = App.gamepad()
  arrive(pad, "manual", "down", "A")
  arrive(pad, "title", "B")
  arrive(pad, "options", "down", "A")
  for _ = 1, 9 do
    arrive(pad, "options", "down")
  end
  arrive(pad, "title", "B")
  arrive(pad, "credits", "down", "A")
  arrive(pad, "title", "B")
  arrive(pad, "campaigns", "up", "up", "up", "A")
  arrive(pad, "act 1", "A")
  page_through(pad, until_screen("wardroom"))
end)

test("the card of keys shows both that pause", function()
  local app <close> = App.open()
  runtime.eval('require("native.draw").ink = require("native.draw").text')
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
  app.keyboard:tap("Escape", "Up", "Up")
  page_through(App.gamepad(), until_screen("wardroom"))
  arrive(app.keyboard, "simulator", "Right", "Right", "Right", "Return")
  assert(not app.find("Enter: fly"))
end)

test("the wardroom, and all that leads off it", function()
  local _ <close> = App.open({ home = home_at(12) })
  local pad = App.gamepad()
  arrive(pad, "campaigns", "A")
  arrive(pad, "wardroom", "A")
  for _, screen in ipairs({ "roster", "dossier", "simulator", "manual", "options" }) do
    arrive(pad, screen, "right", "A")
    for _ = 1, 4 do
      arrive(pad, screen, "down")
    end
    arrive(pad, "wardroom", "B")
  end
  pad:tap("up")
  test.contains(App.text(), "Bril's chair")
  pad:tap("left")
  test.contains(App.text(), "Talk to Koto")
  arrive(pad, "wardroom", "A", "A")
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
    arrive(pad, "paused", "Start")
    arrive(pad, "radio log", "down", "A")
    arrive(pad, "manual", "B", "down", "A")
  end)
end

test("the first briefing's plot has room to name every beacon", function()
  local _ <close> = App.open({ home = home_at(1) })
  page_through(App.gamepad(), until_screen("briefing"))
  App.run(300)
  test.contains(App.text(), "BEACON 4 BEACON 3 BEACON 2 BEACON 1 YOU")
  App.check_layout()
end)

test("no name on the seventh briefing's plot lies across its route", function()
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

test("the ending and the credits", function()
  local _ <close> = App.open({ home = home_at(#MISSIONS + 1) })
  local pad = App.gamepad()
  arrive(pad, "ending", "A", "A")
  page_through(pad, until_screen("credits"))
  arrive(pad, "wardroom", "B")
end)

test("the files of format 1 open whole", function()
  shell.run({ "mkdir", shell.path("stored") })
  shell.run({ "cp", "-r", "tests/fixtures/saved/1", shell.path("stored/picket") })
  local _ <close> = App.open({ home = shell.path("stored") })
  local pad = App.gamepad()
  test.equal(App.key_names("{key:drive}"), "K")
  arrive(pad, "options", "down", "down", "A")
  test.contains(App.text(), "Hard")
  arrive(pad, "campaigns", "B", "up", "up", "A")
  test.contains(App.text(), "Act IV, mission 10")
  arrive(pad, "roster", "A", "right", "A", "down")
  App.run(240)
  for _, words in ipairs({ "IN SERVICE — NOT OURS", "RECOVERABLE", "Gunboat 2", "Marrow Field" }) do
    test.contains(App.text(), words)
  end
  pad:tap("B", "left")
  page_through(pad, function()
    return App.find("Skill 89")
  end)
end)
