-- Hulls and locations that would take too long, or too much memory, are refused.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function list(count, item)
  local items = {}
  for i = 1, count do
    items[i] = type(item) == "string" and item:gsub("@", i) or item(i)
  end
  return table.concat(items, ",")
end

local function spawn(hull)
  shell.write("mod/hulls/big.json", hull)
  return game.run("sim", game.mission('spawn("big", { at = vec(0, 0, 9000) })'), "--mod", shell.path("mod"))
end

local function copies(shape, count, how)
  return ('{"shapes": [{%s, "repeat": {"count": %d, %s}}]}'):format(shape, count, how or '"step": [0, 0.1, 0]')
end

local ORIGINS = '"vertices": [' .. list(30000, "[0,0,0]") .. '], "faces": []'
local FLAT_LOFT = '"section": 32, "loft": [' .. list(32, '{"z": 0, "size": [0, 0]}') .. "]"
local DEEP = ('{"shapes": ['):rep(90) .. '{"use": "p"}' .. ("]}"):rep(90)
local NINE_OF_THE_NEXT = list(60, function(i)
  return ('"p%d": {"shapes": [%s]}'):format(i, list(9, ('{"use": "p%d"}'):format(i + 1)))
end)

for _, case in ipairs({
  { "faces", copies('"box": [1, 1, 1]', 2800), "at most 16384 faces" },
  { "crossing faces", copies('"box": [100, 3, 3]', 99, '"turn": [7, 11, 13]'), "more than 50000 pieces" },
  { "copies of vertices", copies(ORIGINS, 16000), "takes too long to make" },
  { "copies of faces with no area", copies(FLAT_LOFT, 16000), "takes too long to make" },
  { "pieces of pieces", '{"shapes": [{"use": "p1"}], "pieces": {"p61": {}, ' .. NINE_OF_THE_NEXT .. "}}", "16384" },
  { "groups in a piece in itself", '{"shapes": [{"use": "p"}], "pieces": {"p": ' .. DEEP .. "}}", "at most 128 deep" },
  { "metres", copies('"box": [1, 1, 1]', 9, '"step": [20000, 0, 0]'), "and the limit is 100000" },
  { "bytes in a name", '{"colors": {"' .. ("x"):rep(101) .. '": "#fff"}}', "colors: a name is longer" },
  { "values", '{"vertices": [' .. ("0,"):rep(500000) .. "0]}", "at most 500000 values" },
  { "brackets", ("["):rep(201) .. ("]"):rep(201), "big.json:1:201: a file can hold" },
  { "keys", "{" .. list(100000, '"k@": 0') .. ', "k7": 0}', "k7: duplicate key" },
}) do
  test("too many " .. case[1], function()
    local result = spawn(case[2])
    test.contains(result.err, case[3])
    test.equal(result.status, 1)
  end)
end

test("a round solid of 16,000 faces loads", function()
  test.equal(spawn(copies('"mark": [90, 1], "at": [0, 3000, 0]', 16000, '"turn": [0.0225, 0, 0]')).err, "")
end)

test("a hull's kinds of part share their steps, and a kind counts once", function()
  for _, id in ipairs({ "a", "b" }) do
    local heavy = copies(ORIGINS, 20):gsub("^{", '{"vertices": [[0,0,0],[1,0,0],[0,1,0]], "faces": [{"v": [0,1,2]}], ')
    shell.write("mod/hulls/parts/" .. id .. ".json", heavy)
  end
  local hull = '{"shapes": [{"box": [99, 9, 9]}, {"part": "a"}, {"part": "%s", "at": [9, 0, 0]}]}'
  test.equal(spawn(hull:format("a")).err, "")
  test.contains(spawn(hull:format("b")).err, "shapes[2].part: the hull's parts take too long to make")
end)

test("too many places, or wreckage that takes too long", function()
  shell.write("sky/hulls/scenery/a.json", (copies(ORIGINS, 20):gsub("%]}$", ', {"box": [1, 1, 1]}]}')))
  for location, cause in pairs({
    ['{"places": {' .. list(257, '"p@": {}') .. "}}"] = "places.p257: a location can have at most 256 places",
    ['{"wreckage": {"kinds": ["a", "a"]}}'] = "wreckage.kinds[1]: the wreckage takes too long",
  }) do
    shell.write("sky/locations/kestrel_gate.json", location)
    test.contains(game.run("sim", game.mission(""), "--mod", shell.path("sky")).err, cause)
  end
end)

test("the keys of a solid that a shape lacks are not read, nor is an unused piece", function()
  local unread = '"thickness": "x", "section": 1, "edge": 2, "front": "x"'
  test.equal(spawn('{"shapes": [{"box": [1, 1, 1], ' .. unread .. '}], "pieces": {"p": {"x": 1}}}').err, "")
  test.contains(spawn('{"shapes": [{"beam": [[0, 0, 0], [1, 1, 1]], ' .. unread .. "}]}").err, "shapes[0].thickness")
end)
