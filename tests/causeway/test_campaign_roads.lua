-- Measures Causeway's thirty roads from their exported files. Each rule is also run on a control road that must fail.
-- tools/roads runs the long version, for docs/developing/causeway-roads.md.
local App = require("support.embedded_app")
local crc32 = require("encode").crc32
local decode = require("decode")
local draw_overview = require("support.road_overview")
local game = require("support.game")
local runtime = require("runtime")
local measures = require("support.road_measures")
local road_line = require("support.road_racing_line")
local roads = require("support.roads")
local shell = require("support.shell")
local test = require("support.test")

local IS_FULL = os.getenv("PICKET_FULL")
local TRIES = IS_FULL and 100 or 20
local SHARP, PRACTISED, NEWCOMER = 0.05, 0.08, 0.12 -- the model player's timing error, in seconds
local MIN_FINISH_RATES = { 1 / 2, 1 / 4, 1 / 20 } -- the fraction of practised tries that must finish, by grade
local FINALE_ROWS = 20

-- Players' records and ghosts are valid only for these exact roads.
local CHECKSUMS = {
  "ffbd251d", "54179fd0", "168eb4a0", "b9e8e4ac", "d8c240af", "b4c76c40",
  "56fb90a4", "26588e1d", "b04bf56d", "69d7182f", "aef557cd", "299dda4d",
  "90590558", "d10b5f90", "8e8a2c78", "03d8d11d", "4a406455", "1b94afa1",
  "7f3fbc0f", "0cde37f6", "16103094", "b7386da4", "bfeebbc5", "0c3d9d13",
  "6c84793c", "ffed5445", "d23029e7", "57a99ac8", "7c4fd7ba", "5f588431",
}

local _ <close> = App.open()

local function measure(layout, grade)
  local line, dead_end = road_line.find(layout)
  return { layout = layout, grade = grade, line = line, dead_end = dead_end, moves = roads.solve(layout),
    driven = roads.drive(layout, line, TRIES, PRACTISED), difficulty = measures.difficulty(line) }
end

-- Builds a control road from alternating counts and rows. A digit in a row is road at that height.
local function control(stretches, fields)
  local layout = { name = "The control", world = "zarah", gravity = 8, fuel = 150, oxygen = 60,
    rows = {}, heights = {} }
  for index = 1, #stretches, 2 do
    for _ = 1, stretches[index] do
      table.insert(layout.rows, (stretches[index + 1]:gsub("%d", "=")))
      table.insert(layout.heights, (stretches[index + 1]:gsub("%D", ".")))
    end
  end
  for key, value in pairs(fields or {}) do
    layout[key] = value
  end
  return measure(layout, 1)
end

local campaign, worlds = {}, {}
for number = 1, roads.COUNT do
  local layout, text = roads.export(number)
  local road = measure(layout, (number - 1) % 3 + 1)
  road.checksum, road.report = crc32(text), decode.json(game.run("causeway", "sim", number, "--json").out)
  campaign[number], worlds[(number + 2) // 3] = road, layout.world
end

local WIDE, VOID = ".=====.", "......."
local PLAIN_ROAD = control({ 100, WIDE })

local function rule(name, failing_road, holds)
  test(name, function()
    local broken = {}
    for number, road in ipairs(campaign) do
      broken[#broken + 1] = not holds(road, number) and road.layout.name or nil
    end
    test.equal(broken, {})
    assert(not holds(failing_road, 2), "the control road passes this rule too")
  end)
end

---- They can be finished

test("the roads have not changed", function()
  local sums = {}
  for number, road in ipairs(campaign) do
    sums[number] = ("%08x"):format(road.checksum)
  end
  test.equal(sums, CHECKSUMS)
end)

test("the solver wins each, and its moves take the craft to the gate in that time", function()
  for _, road in ipairs(campaign) do
    local craft = roads.replay(road.layout, road.moves)
    test.equal({ road.layout.name, road.report.outcome, craft.outcome }, { road.layout.name, "won", "finished" })
    test.between(craft.ticks / 60 - road.report.seconds, -0.01, 0.01)
  end
end)

local rapid_inputs = { layout = PLAIN_ROAD.layout, moves = {} }
for index = 1, 6 do
  rapid_inputs.moves[index] = { steer = 0, throttle = index % 2, jump = false, ticks = 11 }
end

rule("no second holds more than five changes of the solver's controls", rapid_inputs, function(road)
  local changes = roads.replay(road.layout, road.moves).changes
  for index = 6, #changes do
    if changes[index] - changes[index - 5] < 60 then
      return false
    end
  end
  return true
end)

rule("the throttle alone finishes none", PLAIN_ROAD, function(road)
  local outcome = roads.replay(road.layout, { { steer = 0, throttle = 1, jump = false, ticks = 60 * 120 } }).outcome
  return outcome ~= "finished"
end)

local LAST_MOMENT_BOOST = control({ 96, WIDE, 1, ".>>>>>.", 3, WIDE })

rule("where there is a boost, full throttle alone is too slow for gold", LAST_MOMENT_BOOST, function(road)
  local flat_out = roads.flat_out(#road.layout.rows)
  local par = roads.replay(road.layout, road.moves).ticks
  local gold = runtime.eval(('local medals = require("causeway.medals") return medals.target(medals.ALL[1], %d)')
    :format(par))
  return gold < flat_out or not table.concat(road.layout.rows):find(">")
end)

rule("each has 50 to 240 rows", control({ 49, WIDE }), function(road)
  return #road.layout.rows >= 50 and #road.layout.rows <= 240
end)

---- They differ

-- The highest score for a world's theme on any road outside that world.
local function best_score_elsewhere(world)
  local most = 0
  for _, road in ipairs(campaign) do
    most = road.layout.world == world and most or math.max(most, measures.theme_score(road.layout, world))
  end
  return most
end

rule("each has more of its world's theme than any road of another world", PLAIN_ROAD, function(road)
  return measures.theme_score(road.layout, road.layout.world) > best_score_elsewhere(road.layout.world)
end)

rule("gravity is low on nimbus, heavy on moloch and normal elsewhere", control({ 9, WIDE }, { world = "moloch" }),
  function(road)
    local world, gravity = road.layout.world, road.layout.gravity
    return (gravity < 8) == (world == "nimbus") and (gravity > 8) == (world == "moloch")
  end)

rule("each is a tenth harder than the last in its world", PLAIN_ROAD, function(road, number)
  return number % 3 == 1 or road.difficulty >= 1.1 * campaign[number - 1].difficulty
end)

rule("the pressure rises and falls at least twice", PLAIN_ROAD, function(road)
  return measures.waves(road.line) >= 2
end)

rule("there is a jump or a climb by halfway", control({ 60, WIDE, 2, VOID, 38, WIDE }), function(road)
  return measures.level_reach(road.layout) < 0.5
end)

rule("the theme is densest in the last quarter", control({ 100, ".~~~~~." }), function(road)
  return measures.finale(road.layout) > 1
end)

rule("no other road has the same ending", { layout = campaign[1].layout }, function(road, number)
  local ending = table.concat(road.layout.rows, " ", #road.layout.rows - FINALE_ROWS + 1)
  for other, elsewhere in ipairs(campaign) do
    if other ~= number and table.concat(elsewhere.layout.rows, " "):find(ending, 1, true) then
      return false
    end
  end
  return true
end)

---- They are fair

local CHASMS = control({ 9, WIDE, 3, VOID, 1, WIDE, 2, VOID, 1, WIDE, 3, VOID, 1, WIDE, 3, VOID, 5, WIDE })

rule("no jump must be timed within a fifth of a second", CHASMS, function(road)
  return measures.tightest_jump(road.line) >= 0.2
end)

rule("the practised model finishes often enough for the grade", CHASMS, function(road)
  return road.driven.finish_rate >= MIN_FINISH_RATES[road.grade]
end)

test("a newcomer finishes the first road one try in three, and even practice rarely finishes the last", function()
  local function newcomer(road)
    return roads.drive(road.layout, road.line, TRIES, NEWCOMER).finish_rate
  end
  test.between(newcomer(campaign[1]), 1 / 3, 1)
  test.between(newcomer(CHASMS), 0, 1 / 4)
  test.between(campaign[roads.COUNT].driven.finish_rate, 0, 1 / 4)
  test.equal(PLAIN_ROAD.driven.finish_rate, 1)
end)

rule("no dead end is longer than ten rows", control({ 9, WIDE, 20, ".==.==.", 20, ".==...." }), function(road)
  return road.dead_end <= 10
end)

rule("four rows are clear beyond a tunnel", control({ 9, WIDE, 3, "2NNNNN2", 2, WIDE, 1, VOID, 9, WIDE }),
  function(road)
    return measures.tunnel_runout(road.layout) >= 4
  end)

rule("a drop has its floor straight ahead", control({ 9, "..22...", 2, VOID, 9, "....==." }), function(road)
  return measures.blind_drops(road.layout, road.line) == 0
end)

-- How much longer than the model a driver may take between oxygen refills.
local function oxygen_margin(road)
  return road.driven.oxygen / (road.layout.oxygen - road.driven.oxygen)
end

rule("the oxygen lasts a drive 60% longer, or 25% on halcyon", control({ 100, WIDE }, { oxygen = 30 }), function(road)
  return oxygen_margin(road) >= (road.layout.world == "halcyon" and 0.25 or 0.6)
end)

rule("ten rows of fuel are left over, or five on sere", control({ 100, WIDE }, { fuel = 105 }), function(road)
  return road.driven.fuel >= (road.layout.world == "sere" and 5 or 10)
end)

---- The tables and the overview picture for the manual

local function print_roads()
  for number, road in ipairs(campaign) do
    local layout, line = road.layout, road.line
    print(("| %d %s | %d | %.1f | %.2f | %d | %.0f | %.0f | %.0f%% | %.0f, %.0f, %.0f |"):format(number, layout.name,
      #layout.rows, road.report.seconds, road.difficulty, measures.waves(line), 1000 * measures.tightest_jump(line),
      road.driven.fuel, 100 * oxygen_margin(road), 100 * roads.drive(layout, line, TRIES, SHARP).finish_rate,
      100 * road.driven.finish_rate, 100 * roads.drive(layout, line, TRIES, NEWCOMER).finish_rate))
  end
end

local function print_worlds()
  for index, world in ipairs(worlds) do
    local own = {}
    for grade = 1, 3 do
      own[grade] = ("%.2f"):format(measures.theme_score(campaign[3 * index - 3 + grade].layout, world))
    end
    print(("| %s | %s | %.2f |"):format(world, table.concat(own, ", "), best_score_elsewhere(world)))
  end
end

if IS_FULL then
  print_worlds()
  print_roads()
  local layouts = {}
  for number, road in ipairs(campaign) do
    layouts[number] = road.layout
  end
  draw_overview(shell.path("roads.png"), layouts)
end
