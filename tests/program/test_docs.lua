-- The examples in the manual work as printed.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function examples(page, language)
  local blocks = {}
  for block in shell.read(page):gmatch("```" .. language .. "\n(.-)```") do
    blocks[#blocks + 1] = block
  end
  assert(blocks[1], "no examples in " .. page)
  return ipairs(blocks)
end

local function fly_with_pictures(body, ...)
  return game.fly(body, "", "--mod", shell.path("mod"), "--shot", "0:" .. shell.path("shot.png"), ...)
end

test("ace wins the missions", function()
  for _, source in examples("docs/missions.md", "lua") do
    test.equal(game.sim(shell.write("example.lua", source)).outcome, "won")
  end
end)

test("the pilot file flies", function()
  for _, source in examples("docs/commands.md", "lua") do
    local report = game.fly('await(objective.jump_out("Go"))', "", "--pilot", shell.write("example.lua", source))
    test.equal(report.outcome, "won")
  end
end)

test("the hulls spawn", function()
  for _, source in examples("docs/hulls.md", "json") do
    shell.write("mod/hulls/example.json", source)
    test.equal(game.events(fly_with_pictures('spawn("example")'), "spawn", "who"), { source:match('"name": "(.-)"') })
  end
end)

test("the location is drawn", function()
  for _, source in examples("docs/locations.md", "json") do
    fly_with_pictures("")
    local before = shell.read(shell.path("shot.png"))
    shell.write("mod/locations/kestrel_gate.json", source)
    fly_with_pictures("")
    assert(shell.read(shell.path("shot.png")) ~= before)
  end
end)
