-- Inputs that the fuzzers found. Some fail only under the sanitizers, so these tests run the second build.
local App = require("support.embedded_app")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local function refused_with(expected, ...)
  local result = shell.run({ os.getenv("PICKET_SECOND"), ... })
  test.contains(result.err, expected)
  test.equal({ result.status, select(2, result.err:gsub("\n", "")) }, { 1, 1 })
end

local function hull_refused_with(expected, text)
  refused_with(expected, "view", shell.write("hulls/it.json", text), "--png", shell.path("it.png"))
end

test("a hull that uses a piece and has none", function()
  hull_refused_with('the file has no "pieces"', '{"shapes": [{"use": "wing"}]}')
end)

test("a road whose version is the largest whole number", function()
  local road = shell.write("road.json", '{"version": 2147483647, "rows": ["======="]}')
  refused_with("version 2147483647 is from a newer Picket", "causeway", "export", road)
end)

test("a model whose only face has no area", function()
  local model = shell.write("line.obj", "v 0 0 0\nv 0 0 1\nv 0 0 2\nf 1 2 3\n")
  refused_with("none of its faces has any area", "import-hull", model, shell.path("hulls/line.json"))
end)

test("a count that overflows does not overwrite the save", function()
  local text = shell.read("tests/fixtures/saved/1/campaign-1.json"):gsub('"kills": 74', '"kills": 2147483647')
  local path = shell.write("home/picket/campaign-1.json", text)
  local _ <close> = App.open({ home = shell.path("home") })
  assert(runtime.eval([[
    local saves = require("picket.campaign.saves")
    local slot = saves.open(1)
    slot.campaign.kills = slot.campaign.kills + 1
    saves.write(slot)
    return require("lib.save_retry_queue").has_progress()]]))
  test.equal(shell.read(path), text)
end)
