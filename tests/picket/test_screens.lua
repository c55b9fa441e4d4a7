-- Every screen, by gamepad alone, with no text cut off or overlapping.
local Bench = require("support.embedded_app")
local decode = require("decode")
local machine = require("machine")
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
  test.equal(Bench.screen(), screen)
  Bench.check_layout()
end

local function page_through(pad, is_there)
  for _ = 1, 200 do
    if is_there() then
      return Bench.check_layout()
    end
    Bench.check_layout()
    pad:tap("A")
  end
  error("stuck at " .. Bench.screen())
end

local function until_screen(name)
  return function()
    return Bench.screen() == name
  end
end

test("the title, and all that leads off it", function()
  local _ <close> = Bench.open()
  local pad = Bench.gamepad()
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
  local bench <close> = Bench.open()
  machine.ask('require("native.draw").ink = require("native.draw").text')
  bench.keyboard:tap("F1")
  test.contains(bench.words(), "Pause P Esc Full screen")
  test.contains(bench.words(), "Fire Space Missiles")
end)

test("the hints name only keys that work on the selected row", function()
  local bench <close> = Bench.open({ home = home_at(1) })
  bench.choose(bench.keyboard, "Options")
  assert(bench.find("→: more") and not bench.find("Enter"))
  bench.go_to(bench.keyboard, "Controls")
  assert(bench.find("Enter: choose") and not bench.find("→: more"))
  bench.keyboard:tap("Escape", "Up", "Up")
  page_through(Bench.gamepad(), until_screen("wardroom"))
  arrive(bench.keyboard, "simulator", "Right", "Right", "Right", "Return")
  assert(not bench.find("Enter: fly"))
end)

test("the wardroom, and all that leads off it", function()
  local _ <close> = Bench.open({ home = home_at(12) })
  local pad = Bench.gamepad()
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
  test.contains(Bench.words(), "Bril's chair")
  pad:tap("left")
  test.contains(Bench.words(), "Talk to Koto")
  arrive(pad, "wardroom", "A", "A")
  test.contains(Bench.words(), "A: more")
end)

for number, mission in ipairs(MISSIONS) do
  test("the briefing of " .. mission .. ", and its pause menu", function()
    local _ <close> = Bench.open({ home = home_at(number) })
    local pad = Bench.gamepad()
    page_through(pad, function()
      return Bench.find("Launch")
    end)
    pad:tap("A")
    arrive(pad, "paused", "Start")
    arrive(pad, "radio log", "down", "A")
    arrive(pad, "manual", "B", "down", "A")
  end)
end

test("the first briefing's plot has room to name every beacon", function()
  local _ <close> = Bench.open({ home = home_at(1) })
  page_through(Bench.gamepad(), until_screen("briefing"))
  Bench.run(300)
  test.contains(Bench.words(), "BEACON 4 BEACON 3 BEACON 2 BEACON 1 YOU")
  Bench.check_layout()
end)

test("no name on the seventh briefing's plot lies across its route", function()
  local _ <close> = Bench.open({ home = home_at(7) })
  page_through(Bench.gamepad(), until_screen("briefing"))
  Bench.run(420)
  machine.ask([[local draw = require("native.draw")
    draw.legs = {}
    function draw.line(x, y, to_x, to_y, color)
      draw.legs[#draw.legs + 1] = color == 0xff5 and { x, y, to_x, to_y } or nil
    end]])
  Bench.run()
  local legs = machine.ask('return require("native.draw").legs')
  assert(legs[1])
  for _, name in ipairs({ "ADMIRAL'S BARGE", "BOAT 1", "BOAT 2", "BOAT 4", "BOAT 5", "YOU" }) do
    local label = assert(Bench.find(name), name)
    for _, leg in ipairs(legs) do
      for share = 0, 1, 0.02 do
        local x, y = leg[1] + (leg[3] - leg[1]) * share - label.x, leg[2] + (leg[4] - leg[2]) * share - label.y
        assert(x < 0 or x > label.width or y < 0 or y > label.height, name .. " is on the route")
      end
    end
  end
end)

test("the ending and the credits", function()
  local _ <close> = Bench.open({ home = home_at(#MISSIONS + 1) })
  local pad = Bench.gamepad()
  arrive(pad, "ending", "A", "A")
  page_through(pad, until_screen("credits"))
  arrive(pad, "wardroom", "B")
end)

test("the files of format 1 open whole", function()
  shell.run({ "mkdir", shell.path("stored") })
  shell.run({ "cp", "-r", "tests/fixtures/saved/1", shell.path("stored/picket") })
  local _ <close> = Bench.open({ home = shell.path("stored") })
  local pad = Bench.gamepad()
  test.equal(Bench.spell("{key:drive}"), "K")
  arrive(pad, "options", "down", "down", "A")
  test.contains(Bench.words(), "Hard")
  arrive(pad, "campaigns", "B", "up", "up", "A")
  test.contains(Bench.words(), "Act IV, mission 10")
  arrive(pad, "roster", "A", "right", "A", "down")
  Bench.run(240)
  for _, words in ipairs({ "IN SERVICE — NOT OURS", "RECOVERABLE", "Gunboat 2", "Marrow Field" }) do
    test.contains(Bench.words(), words)
  end
  pad:tap("B", "left")
  page_through(pad, function()
    return Bench.find("Skill 89")
  end)
end)
