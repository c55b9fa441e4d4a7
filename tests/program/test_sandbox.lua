local game = require("support.game")
local test = require("support.test")

local function prints(body)
  return game.printed(game.fly(body))
end

test("nothing reaches outside", function()
  test.equal(prints([[
    print(io, os, debug, package, require, load, loadfile, dofile, collectgarbage, string.dump, ("").dump, _G.io)
    print(getmetatable(""), getmetatable(player))]]), { ("nil\t"):rep(11) .. "nil", "string\tship" })
end)

test("a script that spoils its own library does not spoil the game's", function()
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

for _, case in ipairs({
  { "while true do end", ":2: ran 20 million instructions" },
  { "while true do pcall(function() while true do end end) end", ":2: ran 20 million" },
  { "xpcall(function() while true do end end, function() while true do end end)", ":2: ran 20 million" },
  { "while true do coroutine.resume(coroutine.create(function() while true do end end)) end", ":2: ran 20 million" },
  { '("x"):gsub(".", function() while true do end end)', ":2: ran 20 million" },
  { "local x <close> = setmetatable({}, { __close = function() while true do end end }) while true do end", ":2: ran" },
  { "local function f() return 1 + f() end f()", ":2: stack overflow" },
  { 'local s = "x" while true do s = s .. s end', "more than its 64 MB" },
  { 'print((""):rep(1e15))', ":2: one call cannot repeat" },
  { "table.move({}, 1, 1e15, 2)", ":2: one call cannot repeat" },
  { "setmetatable({}, { __gc = print })", ":2: __gc and __mode" },
  { 'for _ = 1, 1e6 do spawn("raider") end', ":2: there can be no more than 512 ships" },
  { 'while true do radio("Control", "Hello") end', ":2: 100 lines are already waiting" },
  { 'for _ = 1, 99 do objective.survive("S", 9) end', ":2: no more than 32 objectives" },
  { 'spawn("raider", { at = vec(0, 0, 1) / 0 })', ":2: a vector's x must be a number" },
  { "wait(0 / 0)", ":2: the time to wait must be" },
}) do
  test(case[1] .. " is stopped", function()
    local result = game.run("sim", game.mission(case[1]))
    test.equal(result.status, 1)
    test.contains(result.err, "mission.lua")
    test.contains(result.err, case[2])
  end)
end
