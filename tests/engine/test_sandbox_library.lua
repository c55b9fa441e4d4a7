-- The sandbox has its own patterns, and table and math functions. The same seeded calls are made there and in this
-- process, which has the system's Lua, and must give the same results and the same errors.
local game = require("support.game")
local test = require("support.test")

local BATCHES = 5

-- Leaves `batch(make_call)`, which prints a line for each of 1,000 calls.
local DRIVER = [[
  local state = 1993
  local function roll(limit)
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 33) % limit + 1
  end
  local function pick(...) return (select(roll(select("#", ...)), ...)) end
  local function spell(...)
    local words = ""
    for i = 1, select("#", ...) do
      local value = select(i, ...)
      words = words .. " " .. ((type(value) == "table" or type(value) == "function") and type(value)
        or ("%q"):format(value))
    end
    return words
  end
  local function batch(make_call)
    for _ = 1, 1000 do print(make_call()) end
  end
]]

local PATTERNS = [=[
  local LETTERS = { "a", "a", "a", "b", "b", "Z", "z", "1", " ", "(", ")", "-", "]", "%", "^", "\0", "é" }
  local SOUND = { "a", "a", "b", ".", ".", "%a", "%A", "%d", "%s", "%S", "%w", "%l", "%u", "%p", "%c", "%x", "%g",
    "%z", "%Z", "[ab]", "[^a]", "[a-z]", "[%d%s]", "[]]", "[^]]", "[a-]", "[%]-a]", "[+-%]]", "%(", "%-", "\0", "é" }
  local ODD = { "(", "(", ")", ")", "()", "%1", "%2", "%0", "%b()", "%baa", "%b", "%f[a]", "%f[^a]", "%f[%w]", "%f",
    "^", "$", "[", "[^", "]", "%", "*", "+", "-", "?" }
  local function text()
    local made = ""
    for _ = 2, roll(12) do made = made .. LETTERS[roll(pick(5, #LETTERS))] end
    return made
  end
  local function pattern(depth)
    local made = ""
    for _ = 2, roll(5) do
      local kind = roll(10)
      made = made .. (kind <= 2 and ODD[roll(#ODD)] or kind == 3 and depth < 3 and "(" .. pattern(depth + 1) .. ")"
        or SOUND[roll(pick(5, #SOUND))] .. pick("", "", "*", "+", "-", "?"))
    end
    return made
  end
  local function all_matches(subject, wanted, start)
    local found, next_match = "", string.gmatch(subject, wanted, start)
    for _ = 1, 16 do found = found .. ";" .. spell(pcall(next_match)) end
    return found
  end
  local function make_call()
    local subject, wanted = text(), pick("", "", "", "^") .. pattern(1) .. pick("", "", "", "", "$", "%1")
    local start = pick(nil, nil, nil, roll(27) - 14, pick(math.mininteger, math.maxinteger))
    local with = pick("", "x", "%0%0", "<%1>", "%2%1", "%%", "%", "%a", 7, { a = "A", b = false, [1] = 2.5, aa = {} },
      function(first, ...) return first ~= "a" and spell(first, ...) end, pick(type, true))
    return spell(subject, wanted, start, with) .. " find" .. spell(pcall(string.find, subject, wanted, start))
      .. " plain" .. spell(pcall(string.find, subject, text():sub(1, roll(3)), start, true))
      .. " match" .. spell(pcall(string.match, subject, wanted, start))
      .. " gsub" .. spell(pcall(string.gsub, subject, wanted, with, start))
      .. (roll(4) == 1 and " gmatch" .. all_matches(subject, wanted, start) or "")
  end
]=]

local TABLES = [[
  local function index() return pick(nil, roll(9) - 2, roll(9) - 2, roll(4), roll(4), pick("2", 1.5, "x")) end
  local function make_call()
    local items, log = {}, ""
    for i = 1, roll(6) - 1 do items[i] = pick(i, i + 0.5, "s" .. i, "t", pick("u", true)) end
    local length = pick(#items, #items, roll(6) - 1)
    local list = pick(items, setmetatable({}, {
      __len = function() return length end,
      __index = function(_, i) log = log .. " get" .. i return items[i] end,
      __newindex = function(_, i, value) log = log .. " set" .. i items[i] = value end }))
    local call = pick({ "insert", "new" }, { "insert", index(), "new", n = 3 }, { "insert" }, { "remove", index() },
      { "concat", pick(nil, ",", 0), index(), index(), n = 4 }, { "unpack", index(), index(), n = 3 },
      { "move", index(), index(), index(), pick(nil, list, {}), n = 5 },
      { "move", pick(0, 1, math.mininteger), math.maxinteger, 2 }, { "unpack", pick(0, math.mininteger), 1 << 40 })
    local results = spell(pcall(table[ call[1] ], list, table.unpack(call, 2, call.n or #call)))
    -- Some releases of Lua put the wrong number on `remove`'s position.
    return spell(table.unpack(call, 1, 5)) .. " gives" .. results:gsub("#1( to 'table.remove')", "#2%1") .. log
      .. " leaves" .. spell(table.unpack(items, -2, 14))
  end
]]

local function compare(calls)
  local source = DRIVER .. calls .. ("for _ = 1, %d do batch(make_call) wait(2) end"):format(BATCHES)
  local expected = {}
  local globals = setmetatable({ wait = type, print = function(line)
    expected[#expected + 1] = line
  end }, { __index = _G })
  assert(load("\n" .. source, "=script", "t", globals))() -- a mission's body starts on line 2
  local actual = game.printed(game.fly(source))
  test.equal(#actual, BATCHES * 1000)
  for i, line in ipairs(expected) do
    -- A capture may cut a character in two, and `print` then puts '?' for its bytes.
    test.equal(actual[i]:gsub("[\128-\255?]+", "?"), (line:gsub("[\128-\255?]+", "?")))
  end
end

test("find, match, gmatch and gsub agree with the system's", function()
  compare(PATTERNS)
end)

test("insert, remove, move, concat and unpack agree with the system's", function()
  compare(TABLES)
end)

test("math functions take and refuse the same arguments as the system's", function()
  compare([[
    local function argument() return pick(nil, roll(9) - 3, roll(999) / 500 - 1, "0.5", "x", true, {}, math.huge) end
    local function make_call()
      local name = pick("sin", "cos", "tan", "asin", "acos", "atan", "exp", "log")
      local arguments = { argument(), argument() }
      local ok, result = pcall(function() return (math[name](table.unpack(arguments, 1, roll(3) - 1))) end)
      return name .. spell(arguments[1], arguments[2], math.type(result))
        .. (ok and result == result and ("%.9g"):format(result) or ok and "nan" or result)
    end
  ]])
end)

test("math functions give exact bits, and numbers are written alike on every platform", function()
  test.equal(game.sim("tests/fixtures/portability.lua").outcome, "won")
end)

test("a long string does not change how objects are numbered", function()
  local before, after = game.printed(game.fly('print({}, #("x"):rep(5000), {})'))[1]:match("#(%d+).*#(%d+)")
  test.equal(after - before, 1)
end)

test("patterns keep Lua's limits on captures and repeats", function()
  test.equal(game.printed(game.fly([[
    local text = ("a"):rep(300)
    print(select("#", text:match(("(a)"):rep(32))), pcall(string.match, text, ("(a)"):rep(33)))
    print(#text:match(("a?"):rep(199)), pcall(string.match, text, ("a?"):rep(300)))]])),
    { "32\tfalse\ttoo many captures", "199\tfalse\tpattern too complex" })
end)
