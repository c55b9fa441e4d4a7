-- The stubs and the reference, which are generated from doc comments, have the names that a mission really sees.
local decode = require("decode")
local game = require("support.game")
local names = require("support.name_lists")
local shell = require("support.shell")
local test = require("support.test")

local function read_all(pattern)
  return shell.run({ "sh", "-c", "cat " .. pattern }).out
end

game.run("new", shell.path("mod"))
local STUBS = read_all(shell.quote({ shell.path("mod/.picket") }) .. "/*.lua")
local REFERENCE = shell.read("docs/modding/missions.md")

---- What the game says

local function printed(body)
  return game.printed(game.fly(body))
end

local function keys_of(expression)
  return printed(("for key in pairs(%s) do print(key) end"):format(expression))
end

-- What a call would take where it has a "?".
local function choices(call)
  local body = 'local ship = spawn("raider") print(select(2, pcall(function() %s end)))'
  return names.choices(printed(body:format((call:gsub("?", names.UNKNOWN))))[1])
end

-- A mission cannot list an object's methods, so it tries every word of the code that could have made one.
local function methods_of(expression)
  local words = names.keys(names.set(names.matching(read_all("scripts/picket/mission/*.lua") .. STUBS, "[%a_][%w_]*")))
  return printed(([[local object = %s
    for word in ("%s"):gmatch("%%S+") do
      if type(object[word]) == "function" then print(word) end
    end]]):format(expression, table.concat(words, " ")))
end

---- What the stubs say

-- The names of this form that are defined as functions, or assigned.
local function declared_in(stubs, form)
  return names.matching(stubs:gsub("\nfunction (" .. form .. ")%(", "\n%1 = "), "\n(" .. form .. ") = ")
end

local function fields(class)
  local parent, body = (STUBS .. "\n"):match("@class %(exact%) " .. class .. "%f[:\n]:? ?(%a*)(\n.-)\n\n")
  local found = parent ~= "" and fields(parent) or {}
  for name in body:gmatch("@field ([%w_]+)") do
    found[#found + 1] = name
  end
  return found
end

local function literals(alias)
  local one_line_each = STUBS:gsub('\n%-%-%-| (%b"")[^\n]*', "%1")
  return names.matching(one_line_each:match("@alias " .. alias .. "%f[%W][^\n]*"), '"(.-)"')
end

---- What the reference says

-- The code in the first column of each table that has this heading.
local function listed(heading, page)
  local spans = {}
  for rows in ((page or REFERENCE) .. "\n"):gmatch("\n| " .. heading .. " |[^\n]*\n[-|]+(\n.-)\n[\n<]") do
    for span in table.concat(names.matching(rows, "\n|(.-)|")):gmatch("`(.-)`") do
      spans[#spans + 1] = span
    end
  end
  return spans
end

-- What follows the prefix in each call that has it.
local function listed_calls(prefix)
  return names.matching("\n" .. table.concat(listed("call"), "\n") .. "\n", "%f[^\n]" .. prefix .. "([%w_]+)[(\n]")
end

---- The comparisons

test("the globals", function()
  local settings = setmetatable({ files = {} }, { __index = _G })
  assert(loadfile(".luacheckrc", "t", settings))()
  local basic = declared_in(shell.read(shell.path("mod/.picket/lua.lua")), "[%w_]+")
  local seen = names.without(keys_of("_G"), { "coroutine", "math", "string", "table", "utf8" })
  names.agree(seen, { ["the stubs"] = declared_in(STUBS, "[%w_]+") })
  names.agree(names.without(seen, basic), {
    ["the reference"] = { "objective", table.unpack(listed_calls("")) },
    [".luacheckrc"] = settings.files.missions.read_globals,
  })
end)

test("the kinds of objective", function()
  names.agree(keys_of("objective"), {
    ["the stubs"] = names.matching(STUBS, "\nfunction objective%.([%w_]+)"),
    ["the reference"] = listed_calls("objective%."),
  })
end)

for _, case in ipairs({
  { "Vec", "vec(0, 0, 0)" },
  { "Ship", "player" },
  { "Flight", "wing" },
  { "Ring", 'spawn_ring({ at = vec(0, 0, 900), to = "sable_deep" })' },
  { "Objective", 'objective.survive("Wait", 0)' },
}) do
  local class, expression = table.unpack(case)
  test("the methods of " .. class, function()
    names.agree(methods_of(expression), {
      ["the stubs"] = names.matching(STUBS, "\nfunction " .. class .. ":([%w_]+)"),
      ["the reference"] = listed_calls(class .. ":"),
    })
  end)
end

for _, case in ipairs({
  { "SpawnOptions", "spawn option", 'spawn("raider", { ? = 1 })' },
  { "RevenantOptions", "revenant option", "spawn_revenants({ ? = 1 })" },
  { "RingOptions", "ring option", "spawn_ring({ ? = 1 })" },
  { "ObjectiveOptions", "objective option", 'objective.jump_out("", { ? = 1 })', { "kill", "at" } },
  { "DestroyOptions", "objective option", 'objective.destroy("", ship, { ? = 1 })', { "at" } },
  { "CustomOptions", "objective option", 'objective.custom("", print, { ? = 1 })', { "kill" } },
}) do
  local class, heading, call, for_other_kinds = table.unpack(case)
  test("the keys of " .. class, function()
    names.agree(choices(call), {
      ["the stubs"] = fields(class),
      ["the reference"] = names.without(listed(heading), for_other_kinds or {}),
    })
  end)
end

test("a mission's fields", function()
  names.agree(names.choices(game.run("sim", game.mission("", names.UNKNOWN .. " = 1,")).err),
    { ["the stubs"] = fields("Mission"), ["the reference"] = listed("mission field") })
end)

test("the orders", function()
  names.agree(choices('ship:order("?")'), {
    ["the stubs"] = literals("Verb"),
    ["the reference"] = names.matching(table.concat(listed("order")), '"(.-)"'),
  })
end)

for _, case in ipairs({
  { "Side", 'spawn("raider", { side = "?" })' },
  { "Wingman", 'pilot("?")' },
  { "PartKind", 'ship:parts("?")' },
  { "Tune", 'music("?")' },
  { "Hull", 'spawn("?")' },
}) do
  test("the words that are a " .. case[1], function()
    names.agree(choices(case[2]), { ["the stubs"] = literals(case[1]) })
  end)
end

test("the locations and their places", function()
  local skies = {}
  for _, id in ipairs(choices('spawn_ring({ at = ship, to = "?" })')) do
    skies[#skies + 1] = id
    for place in pairs(decode.json(shell.read("locations/" .. id .. ".json")).places or {}) do
      skies[#skies + 1] = id .. "/" .. place
    end
  end
  names.agree(skies,
    { ["the stubs"] = literals("Location"), ["locations.md"] = listed("id", shell.read("docs/modding/locations.md")) })
end)

test("the reference names only real keys", function()
  local actions = names.matching(shell.read("docs/playing/controls.md"):match("### Flying(.-)### Causeway"),
    "| `([%l_]+)` |")
  test.between(#actions, 30, math.huge)
  test.equal(names.without(actions, choices('radio("Control", "{key:?}")')), {})
end)

test("a pilot's fields", function()
  local real = game.printed(game.fly('for key in pairs(pilot("Vane")) do print(key) end', 'wing = { "Vane" },'))
  names.agree(real, {
    ["the stubs"] = fields("Pilot"),
    ["the reference"] = listed("field"),
  })
end)

test("what a debrief is given", function()
  local body = 'objective.custom("Lost", function() return false, "Why" end, { optional = true })'
  for class, expression in pairs({ Report = "report", ReportObjective = "report.objectives[1]" }) do
    local debrief = ('debrief = function(report) for key in pairs(%s) do print(key) end end,'):format(expression)
    names.agree(game.printed(game.fly(body, debrief)), { ["the stubs"] = fields(class) })
  end
end)

test("the stubs list the kinds of event that a flight reports", function()
  local kinds = table.concat(literals("EventKind"), " ") .. " "
  for _, kind in ipairs({ "spawn", "destroyed", "fled", "jump", "radio", "flag" }) do
    test.contains(kinds, kind .. " ")
  end
end)
