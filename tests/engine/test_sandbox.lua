local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function prints(body)
  return game.printed(game.fly(body))
end

test("a script cannot reach files, processes or bytecode", function()
  test.equal(prints([[
    print(io, os, debug, package, load, loadfile, dofile, collectgarbage, string.dump, ("").dump, _G.io)
    print(getmetatable(""), getmetatable(player))]]), { ("nil\t"):rep(10) .. "nil", "string\tship" })
end)

test("a script that changes its own library does not change the game's", function()
  test.equal(prints([[
    table.remove, string.format, math.floor, pairs, ipairs = nil
    radio("Control", "Still here.")
    wait(1)
    print(vec(1, 2, 3))]]), { "vec(1, 2, 3)" })
end)

test("pairs and next go in order, and allow clearing as they go", function()
  test.equal(prints([[
    local early, late, seen = {}, {}, {}
    local t = { b = 4, a = 3, [late] = 7, [true] = 5, [early] = 6, [10] = 2, [2] = 1, gone = 0 }
    for _, value in pairs(t) do seen[#seen + 1] = value t.gone = nil end
    for key, value in next, t do seen[#seen + 1] = value t[key] = nil end
    print(table.concat(seen), next(t))]]), { "12345671234567\tnil" })
end)

test("table.sort sorts, and keeps ties in order", function()
  test.equal(prints([[
    for count = 0, 70 do
      local list = {}
      for i = 1, count do list[i] = { rank = math.random(5), id = i } end
      table.sort(list, function(a, b) return a.rank < b.rank end)
      assert(#list == count)
      for i = 2, count do
        assert(list[i - 1].rank * 100 + list[i - 1].id < list[i].rank * 100 + list[i].id)
      end
    end
    local words = { "c", "a", "b" }
    table.sort(words)
    print(table.concat(words))]]), { "abc" })
end)

test("math.random covers its range and no more", function()
  test.equal(prints([[
    local seen, low, high = {}, 1, 0
    for _ = 1, 500 do
      seen[math.random(-1, 1)], seen[math.random(2) + 10] = true, true
      local x = math.random()
      low, high = math.min(low, x), math.max(high, x)
    end
    for key in pairs(seen) do print(key) end
    print(low >= 0 and low < 0.05, high < 1 and high > 0.95)]]), { "-1", "0", "1", "11", "12", "true\ttrue" })
end)

test("the library's own metatables and methods are out of reach", function()
  test.equal(prints([[
    print(getmetatable(wing), getmetatable(objective), getmetatable(vec(0, 0, 0)), (pcall(setmetatable, wing, {})))
    player.note = "mine"
    print(player.note, pcall(rawset, player, "name", print))]]),
    { "false\tfalse\tvector\tfalse", "mine\tfalse\t'name' is one of a ship's methods, and cannot be set" })
end)

test("an argument cannot change after it has been checked", function()
  local mission = shell.write("shifty.lua", [[
    local loop, asked = {}, {}
    loop[1] = loop
    local function at_first(value, later)
      return function(_, key)
        asked[key] = (asked[key] or 0) + 1
        return asked[key] == 1 and value[key] or later[key]
      end
    end
    return setmetatable({ title = "T", wing = setmetatable({ "Ash" }, { __len = function() return loop end }),
      run = function()
        local options = setmetatable({}, { __index = at_first({ range = 5 }, { range = 0 / 0 }) })
        await(objective.reach("R", player, options))
      end }, { __index = at_first({ location = "kestrel_gate" }, { location = loop }) })]])
  test.equal(game.sim(mission).outcome, "won")
end)

test("no control character reaches the terminal", function()
  local result = game.run("sim", game.mission([[print("a\27[2J\tb\u{9b}\xff") error("c\27]0;\a")]]))
  test.contains(result.out, "a?[2J\tb???")
  test.contains(result.err, "mission.lua:2: c?]0;?")
  result = game.run("sim", game.mission("wait(0)"), "--pilot", shell.write("pilot.lua", [[print("d\27") return type]]))
  test.contains(result.err, "d?")
end)

test("a wingman's name on another ship does not make that ship's death count as the wingman's", function()
  local report = game.fly('spawn("lancer", { name = "Ash", side = "friend" }):destroy() wait(1)', 'wing = { "Ash" },')
  test.equal(game.events(report, "destroyed", "who"), { "Ash" })
  test.equal(game.events(report, "destroyed", "wingman"), {})
  test.equal(report.dead, {})
end)

test("heavy work is allowed once in a while, and garbage does not count as memory", function()
  test.equal(prints([[
    local kept, piece = {}, ("x"):rep(1e6)
    for i = 1, 55 do kept[i] = piece .. i end
    for round = 1, 2 do
      wait(1)
      for i = 1, 50 do kept[56] = piece .. i end
      for _ = 1, 8e6 do end
    end
    print(#kept, #(""):rep(1e15))]]), { "56\t0" })
end)
