-- picket check on the files that missions require.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

-- A new mod, whose campaign has one mission for each body.
local function mod_with(name, libraries, ...)
  local ids = {}
  for i, body in ipairs({ ... }) do
    shell.write(("%s/missions/m%d.lua"):format(name, i), shell.read(game.mission(body)))
    ids[i] = ('"m%d"'):format(i)
  end
  for id, text in pairs(libraries) do
    shell.write(("%s/missions/lib/%s.lua"):format(name, id), text)
  end
  shell.write(name .. "/missions/campaign.json", ('{"missions": [%s]}'):format(table.concat(ids, ", ")))
  return shell.path(name)
end

local function findings(result)
  local lines = {}
  for line in result.err:gmatch("[^\n]+") do
    lines[#lines + 1] = line:gsub("^%S*/missions/", "")
  end
  return lines
end

test("a library's globals, ships and flags count, and it is not flown", function()
  local mod = mod_with("good", {
    crew = 'require("names") return { launch = function() spawn("tug", { name = MULE, side = "friend" }) end }',
    names = 'MULE = "Mule" function record() flag("met_mule", true) end\nfunction unused() radio("Admiral", "Hi") end',
  }, 'require("crew").launch() radio("Mule", MULE) record()', 'print(flag("met_mule"))')
  local result = game.run("check", mod)
  test.equal({ result.err, result.status }, { "", 0 })
  test.contains(result.out, "(flags: met_mule)")
  test.contains(result.out, "Checked 2 missions")
  result = game.run("check", mod .. "/missions/lib/crew.lua")
  test.equal({ result.err, result.status }, { "", 0 })
  test.contains(result.out, "Checked no missions")
end)

test("a mistake in a library names that file, once, and one in an argument names the caller", function()
  local mod = mod_with("typos", { raid = [[
    local raid = {}
    function raid.send(hull) spawn(hull, { skil = 1 }) end
    function raid.warn() say("Contrl", flag("alrm") and "Again." or "Raid.") end
    return raid]] }, 'flag("alarm", true) require("raid").send("radier")', 'require("raid")')
  test.equal(findings(game.run("check", mod)), {
    "lib/raid.lua:2: unknown spawn option 'skil'; did you mean 'skill'?",
    "lib/raid.lua:3: unknown speaker 'Contrl'; did you mean 'Control'? If not, add "
      .. 'voices = { "Contrl" } to the mission',
    "lib/raid.lua:3: the flag 'alrm' is read but never set; did you mean 'alarm'?",
    "m1.lua:2: unknown hull 'radier'; did you mean 'raider'?",
  })
end)

test("a library that does not compile, or that nothing requires, is still checked", function()
  local mod = mod_with("broken", { bad = "\nif then", spare = "\n\nwiat(1)" }, 'if now() > 9 then require("bad") end')
  local result = game.run("check", mod)
  test.equal(findings(result), { "lib/bad.lua:2: unexpected symbol near 'then'",
    "lib/spare.lua:3: unknown global 'wiat'; did you mean 'wait'?" })
  test.contains(result.out, "1 mission not flown")
end)

test("libraries that require each other, or whose names are computed, are read", function()
  local mod = mod_with("loop", { a = 'function first() return require("b") end',
    b = 'function second() return require("a") end' }, 'for _, id in ipairs({ "a", "b" }) do require(id) end second()')
  local result = game.run("check", mod)
  test.equal({ result.err, result.status }, { "", 0 })
end)

test("the sweep sees each wait in a library, and says which is stuck", function()
  local mod = mod_with("waits", { watch = [[
    return function(ship)
      wait_until(function() return now() > 1 end)
      if ship:alive() then wait_until(function() return now() > 2 and ship:alive() end) end
    end]] }, 'require("watch")(spawn("tug", { side = "friend" }))')
  local result = game.run("check", mod, "--sweep", "--seconds", 30)
  test.contains(result.err, "m1.lua:2: the flight never ends")
  test.contains(result.err, "run waits in lib/watch.lua:3, from line 2: require")
  mod = mod_with("alone", { idle = "task(function() wait_until(function() return false end) end)" },
    'require("idle") wait(1e6)')
  test.contains(game.run("check", mod, "--seconds", 30).err, "a task waits in lib/idle.lua:1\n")
end)
