-- The second build (Debug, with no vector code) must give the same bytes as this build. With --sanitize, a memory
-- error, a leak or undefined behaviour also fails these tests.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local ROADS = 30
local SHOT, LATE_SHOT, WAV = shell.path("a.png"), shell.path("b.png"), shell.path("a.wav")

-- Runs both builds with these arguments. Their output and these files must be the same. Returns the output.
local function compare_builds(arguments, files)
  local results = {}
  for i, program in ipairs({ game.program, os.getenv("PICKET_SECOND") }) do
    local result = shell.run({ program, table.unpack(arguments) })
    assert(result.status == 0 and result.err == "", result.err)
    results[i] = { ["the output"] = result.out }
    for _, path in ipairs(files) do
      results[i][path] = shell.read(path)
      os.remove(path)
    end
  end
  for name, bytes in pairs(results[1]) do
    assert(bytes == results[2][name], name .. " differs")
  end
  return results[1]["the output"]
end

for _, mission in ipairs({ "1", "tests/fixtures/escort.lua", "tests/fixtures/nondeterminism.lua",
  "tests/fixtures/melee.lua" }) do
  test("the report of " .. mission, function()
    test.contains(compare_builds({ "sim", mission, "--json", "--seed", 7 }, {}), '"outcome":"won"')
  end)
end

test("the whole campaign", function()
  test.contains(compare_builds({ "sim", "campaign" }, {}):sub(-400), "The campaign was won")
end)

test("a run of the Long Patrol", function()
  test.contains(compare_builds({ "sim", "long-patrol", "--home-after", 3 }, {}):sub(-400), "after 3 sorties")
end)

for _, mission in ipairs(game.CAMPAIGN_MISSIONS) do
  test("the start of " .. mission .. ", with a picture and sound", function()
    compare_builds({ "sim", mission, "--seconds", 8, "--shot", "8:" .. SHOT, "--wav", WAV }, { SHOT, WAV })
  end)
end

test("a fight, with a picture and sound", function()
  compare_builds({ "sim", "proving-ground", "--seconds", 40, "--shot", "25:" .. SHOT,
    "--shot", "40:" .. LATE_SHOT, "--wav", WAV }, { SHOT, LATE_SHOT, WAV })
end)

test("every road, with a picture", function()
  for road = 1, ROADS do
    test.contains(compare_builds({ "causeway", "sim", road, "--shot", "10:" .. SHOT }, { SHOT }), "won in")
  end
end)
