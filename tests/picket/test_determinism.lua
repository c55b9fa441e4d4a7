-- A flight depends only on its content, seed and controls. test_second_build compares two builds.
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local FIXTURES = "tests/fixtures/"

for _, mission in ipairs({ "1", FIXTURES .. "escort.lua", FIXTURES .. "nondeterminism.lua",
  FIXTURES .. "melee.lua" }) do
  local words = { game.program, "sim", mission, "--json", "--seed", 7 }
  local first = shell.run(words).out
  local hash = decode.json(first).hash

  test(mission .. ": every run gives the same report", function()
    test.equal(decode.json(first).outcome, "won")
    for _ = 1, 4 do
      test.equal(shell.run(words).out, first)
    end
  end)

  test(mission .. ": pictures and sound change nothing", function()
    local shots = { "--shot", "2:" .. shell.path("a.png"), "--shot", "19.5:" .. shell.path("b.png") }
    test.equal(game.sim(mission, "--seed", 7, table.unpack(shots)).hash, hash)
    test.equal(game.sim(mission, "--seed", 7, "--wav", shell.path("a.wav")).hash, hash)
  end)

  test(mission .. ": other seeds differ, and a flight does not depend on the one before", function()
    local reports = game.sims(mission, "--seed", 6, "--runs", 3)
    test.equal(reports[2].hash, hash)
    assert(reports[1].hash ~= hash and reports[3].hash ~= hash)
  end)
end

test("the hash covers radio text, and a ship that was later removed", function()
  local function hash_of(body)
    return game.fly(body .. " wait(5)").hash
  end
  assert(hash_of('radio("Control", "Left.")') ~= hash_of('radio("Control", "Lift.")'))
  local visit = 'local s = spawn("beacon", { at = vec(%d, 0, 900) }) wait(1) s:remove()'
  assert(hash_of(visit:format(1)) ~= hash_of(visit:format(2)))
end)
