-- Roads as files: `picket causeway export` and `sim`.
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local FIRST_GAP = [[{"version": 1, "name": "First gap", "world": "zarah", "gravity": 8, "fuel": 150, "oxygen": 60,
 "rows": ["..===..", "..===..", "..=F=..",
  ".......", "..===..", "..===.."]}]]

local function causeway(command, text, ...)
  return game.run("causeway", command, shell.write("road.json", text), ...)
end

local function changed(from, to)
  local first, last = assert(FIRST_GAP:find(from, 1, true))
  return FIRST_GAP:sub(1, first - 1) .. to .. FIRST_GAP:sub(last + 1)
end

local function report(text)
  local result = causeway("sim", text, "--json")
  test.equal({ result.status, result.err }, { 0, "" })
  return decode.json(result.out)
end

test("the solver jumps a gap, and reports it", function()
  local run = report(FIRST_GAP)
  test.equal({ run.outcome, run.reason, run.jumps }, { "won", "", 1 })
  test.between(run.seconds, 1.7, 2)
  test.contains(causeway("sim", FIRST_GAP).out, "First gap: won in 1.")
end)

for reason, text in pairs({
  ["row 3: it fell off the road"] = changed('"......."', ('".......", '):rep(5) .. '"......."'),
  ["row 2: it hit a wall"] = [=[{"version": 1, "gravity": 20, "rows": [">>>>>>>", ">>>>>>>", "======="],
    "heights": [".......", ".......", "2222222"]}]=],
  ["it ran out of fuel"] = changed('"fuel": 150', '"fuel": 1'),
  ["it ran out of oxygen"] = changed('"oxygen": 60', '"oxygen": 0.5'),
}) do
  test("a road that cannot be finished: " .. reason, function()
    local run = report(text)
    test.equal(run.outcome, "lost")
    test.contains(run.reason, reason)
  end)
end

test("what is exported reads back as the same text", function()
  local text = [[{"version": 1, "name": "Zoë’s \"%s\" {key:jump} コース", "world": "vela", "gravity": 7.3, "fuel": 20.1,
    "oxygen": 9, "rows": [".=FO>~:", "*nN===="], "heights": ["0120000", "2.1...."]}]]
  local once = causeway("export", text).out
  test.equal(causeway("export", once).out, once)
  local road = decode.json(once)
  test.equal({ road.name, road.world, road.gravity, road.fuel, road.oxygen, road.rows, road.heights },
    { 'Zoë’s "%s" {key:jump} コース', "vela", 7.3, 20.1, 9, { ".=FO>~:", "*nN====" }, { ".12....", "2.1...." } })
  test.equal(report(text).road, road.name)
end)

test("a file as Windows saves it is the same road", function()
  test.equal(causeway("export", "\u{feff}" .. FIRST_GAP:gsub("\n", "\r\n")).out, causeway("export", FIRST_GAP).out)
end)

for _, case in ipairs({
  { '"......."', '"......"', "road.json:3: rows[3]: row 4 must have 7 lanes, but has 6" },
  { '"......."', '"........"', "row 4 must have 7 lanes, but has 8" },
  { '"..=F=.."', '"..=é=.."', "road.json:2: rows[2]: row 3 has 'é' in lane 4" },
  { '"......."', "7", "row 4 must be a string" },
  { '["..===.."', '["..*.*.."', "row 1 has no tile to start on" },
  { '"rows"', '"heights": ["..1...."], "rows"', "one entry for each of the 6 rows" },
  { '"rows"', '"heights": [".......", "...3...", "", "", "", ""], "rows"', "heights[1]: row 2 has '3' in lane 4" },
  { '"zarah"', '"zara"', "did you mean 'zarah'?" },
  { '"gravity": 8', '"gravity": 0', "road.json:1: gravity:" },
  { '"oxygen"', '"oxigen"', "did you mean 'oxygen'?" },
  { '"version": 1', '"version": 2, "weather": 3', "from a newer Picket" },
  { "]}", "]", "road.json:3:" },
}) do
  test("a malformed road: " .. case[3], function()
    for _, command in ipairs({ "sim", "export", "play", "edit" }) do
      local result = causeway(command, changed(case[1], case[2]))
      test.equal({ result.status, result.out }, { 1, "" })
      test.contains(result.err, case[3])
    end
  end)
end

test("a truncated file is reported as ending too soon", function()
  local text = '{"a\\"": [true, null, -1.5e3],\n "rows": ["."]}'
  for length = 1, #text - 1 do
    local cut = text:sub(1, length) .. ("\n"):rep(length % 2)
    test.contains(cut .. causeway("export", cut).err, "the file ends too soon")
  end
end)

test("the error for a missing road names it", function()
  for operand, message in pairs({ ["31"] = "no road 31", ["0"] = "no road 0", ["lost.json"] = "lost.json: " }) do
    local result = game.run("causeway", "sim", operand)
    test.equal(result.status, 1)
    test.contains(result.err, message)
  end
end)

test("a wrong command line says how to correct it", function()
  for message, words in pairs({
    ["did you mean 'export'?"] = { "exprot", "1" },
    ["missing argument ROAD"] = { "sim" },
    ["unknown language 'fr'"] = { "sim", "1", "--lang", "fr" },
    ["unexpected argument 'b'"] = { "edit", "a", "b" },
  }) do
    local result = game.run("causeway", table.unpack(words))
    test.equal(result.status, 2)
    test.contains(result.err, message)
  end
end)

test("a shot is 1600x1200, and in the language that was asked for", function()
  local pictures = {}
  for _, language in ipairs({ "en", "ja", "ur" }) do
    local path = shell.path(language .. ".png")
    test.equal(causeway("sim", FIRST_GAP, "--shot", "0.8:" .. path, "--lang", language).status, 0)
    local width, height, pixels = decode.png(path)
    test.equal({ width, height }, { 1600, 1200 })
    assert(not pictures[pixels], "two languages gave one picture")
    pictures[pixels] = true
  end
end)
