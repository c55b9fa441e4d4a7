-- Causeway's records and ghosts, across restarts and when things go wrong.
local App = require("support.embedded_app")
local decode = require("decode")
local driver = require("support.causeway_driver")
local runtime = require("runtime")
local records = require("support.causeway_records")
local shell = require("support.shell")
local test = require("support.test")

local RECORD_GHOST = [[
  local road_renderer = require("native.road_renderer")
  local draw = road_renderer.draw
  function road_renderer.draw(road, world, eye, craft, ghost)
    road_renderer.seen = { craft = craft, ghost = ghost }
    draw(road, world, eye, craft, ghost)
  end]]

local function open(home)
  local app = App.open({ home = home, causeway = { command = "play", operand = "1" } })
  runtime.eval(RECORD_GHOST)
  return app
end

local function drive_once(home, delay)
  local app <close> = open(home)
  driver.finish(app.keyboard, 1, delay)
  return shell.read(records.path(home, 1))
end

local function seen()
  return runtime.eval('return require("native.road_renderer").seen')
end

local function notice()
  return runtime.eval('local draw = require("native.draw") draw.drawn = {} require("lib.notices").draw()')
    or App.text()
end

test("the best run comes back as a ghost, and follows the same path", function()
  local home = shell.path("ghost")
  drive_once(home)
  local app <close> = open(home)
  driver.cross(app.keyboard, 1)
  app.run()
  local frame = seen()
  for _, axis in ipairs({ "x", "y", "z" }) do
    test.between(frame.ghost[axis] - frame.craft[axis], -0.4, 0.4)
  end
  app.keyboard:tap("R")
  app.run(15)
  app.keyboard:tap("Up")
  app.run(120)
  frame = seen()
  test.between(frame.ghost.z - frame.craft.z, 4, 12)
end)

test("there is no ghost before a finish, nor when it is switched off", function()
  local home = shell.path("no-ghost")
  for _ = 1, 2 do
    local app <close> = open(home)
    app.run(15)
    app.keyboard:tap("Up")
    assert(seen().craft.z > 0.5 and not seen().ghost)
    records.plant(home, 1, 1000)
    shell.write("no-ghost/picket/options.json", '{"version": 1, "ghost": false}')
  end
end)

test("a slower run never replaces a record, and a faster one does", function()
  local home = shell.path("best")
  local first = drive_once(home, 20)
  test.equal(drive_once(home, 21), first)
  test.equal(drive_once(home, 20), first)
  assert(drive_once(home, 19) ~= first)
  test.equal(records.read(home, 1).ticks, records.read(home, 1).par + 19)
end)

test("the record is on disk in the tick that the craft crosses the gate", function()
  local app <close> = open()
  driver.cross(app.keyboard, 1)
  test.equal(app.screen(), "road")
  assert(records.read(app.home, 1).ticks > 0)
end)

test("of two copies of the game, the faster record is kept", function()
  for _, other in ipairs({ 100, 90000 }) do
    local app <close> = open()
    records.plant(app.home, 1, other)
    driver.finish(app.keyboard, 1)
    local kept = records.read(app.home, 1)
    test.equal(kept.ticks, math.min(other, kept.par))
  end
end)

for name, text in pairs({
  ["cut short"] = '{"version": 1, "ticks": 900, "par": 1000, "ghost": "350 0 50 3',
  ["from a newer release"] = '{"version": 2, "laps": 3}',
  ["with a broken ghost"] = '{"version": 1, "ticks": 900, "par": 1000, "ghost": "350 0 50 350 0"}',
  ["with a ghost out of range"] = '{"version": 1, "ticks": 900, "par": 1000, "ghost": "1 2 3 4 5 9999999999999999999"}',
}) do
  test("a record " .. name .. " is named and left alone, and the others open", function()
    local home = records.home("damaged " .. name, 3)
    records.write(home, 1, text)
    local app <close> = open(home)
    test.contains(notice():gsub(" ", ""), "causeway-01.json")
    driver.finish(app.keyboard, 1)
    app.keyboard:tap("Escape")
    assert(app.find("3/30") and app.find("Record not saved"))
    test.equal(shell.read(records.path(home, 1)), text)
  end)
end

test("every damaged record is counted and marked on the map, and the notice goes when a run starts", function()
  local home = records.home("several", 3)
  records.write(home, 1, "{")
  records.write(home, 3, "{")
  local app <close> = open(home)
  test.contains(notice(), "2 records could not be read")
  app.run(15)
  app.keyboard:tap("Up")
  test.equal(notice(), "")
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the road")
  for _, is_damaged in ipairs({ true, false, true }) do
    test.equal(app.find("Record unreadable") ~= nil, is_damaged)
    app.keyboard:tap("Down")
  end
end)

test("a record that could not be saved is asked about, and saved as soon as it can be", function()
  local app <close> = open()
  local path = records.path(app.home, 1)
  shell.run({ "mkdir", "-p", path })
  driver.finish(app.keyboard, 1)
  app.keyboard:tap("Escape", "Escape")
  app.choose(app.keyboard, "Quit")
  test.equal(app.screen(), "question")
  shell.run({ "rmdir", path })
  runtime.eval('require("lib.save_retry_queue").update(5)')
  assert(records.read(app.home, 1).ticks > 0)
  app.run()
  test.equal({ runtime.has_quit(), notice() }, { true, "Saved now: your record on road 1." })
end)

test("a mod cannot change the road that a record is set on", function()
  local world = decode.json(shell.read("scripts/causeway/campaign_roads.json")).worlds[1].id
  shell.write("easy/scripts/causeway/campaign_roads.json", '{"worlds": []}')
  shell.write("easy/assets/worlds/aaa.json", shell.read("assets/worlds/" .. world .. ".json"))
  shell.write("easy/assets/worlds/" .. world .. ".json", shell.read(shell.lines({ "find", "assets/worlds", "-name",
    "*.json", "!", "-name", world .. ".json" })[1]))
  local runs = {}
  for i, mods in ipairs({ {}, { shell.path("easy") } }) do
    local app <close> = App.open({ causeway = { command = "play", operand = "1" }, mods = mods })
    driver.finish(app.keyboard, 1)
    runs[i] = shell.read(records.path(app.home, 1))
  end
  test.equal(runs[2], runs[1])
end)

test("a version 1 record loads with its ghost", function()
  local home = shell.path("format-1")
  records.write(home, 1, shell.read("tests/fixtures/saved/1/causeway-01.json"))
  local app <close> = open(home)
  app.run(15)
  app.keyboard:tap("Up")
  app.run(60)
  assert(seen().ghost.z > 2)
  app.keyboard:tap("Escape")
  app.choose(app.keyboard, "Leave the road")
  assert(app.find("1/30"))
end)
