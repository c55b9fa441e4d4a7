-- The twin has no vector code, and must give the same bytes. With `tools/test --sanitize`, any memory error, leak or
-- undefined behaviour on the way ends it with a complaint.
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local ROADS = 30
local SHOT, LATE_SHOT, WAV = shell.path("a.png"), shell.path("b.png"), shell.path("a.wav")

-- Both are given these arguments, and must print the same and leave the same in these files.
local function agree(arguments, files)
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

test("the whole campaign", function()
  test.contains(agree({ "sim", "campaign" }, {}):sub(-400), "The campaign was won")
end)

for _, mission in ipairs(decode.json(shell.read("missions/campaign.json")).missions) do
  test("the start of " .. mission .. ", seen and heard", function()
    agree({ "sim", mission, "--seconds", 8, "--shot", "8:" .. SHOT, "--wav", WAV }, { SHOT, WAV })
  end)
end

test("a fight, seen and heard", function()
  agree({ "sim", "proving-ground", "--seconds", 40, "--shot", "25:" .. SHOT, "--shot", "40:" .. LATE_SHOT,
    "--wav", WAV }, { SHOT, LATE_SHOT, WAV })
end)

test("every road, driven and seen", function()
  for road = 1, ROADS do
    test.contains(agree({ "causeway", "sim", road, "--shot", "10:" .. SHOT }, { SHOT }), "won in")
  end
end)
