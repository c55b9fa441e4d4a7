-- What each call of the mission API takes. The names that it may be given come from the library, through `words`.
local Values = require("lib.source.inference")
local roster = require("picket.campaign.roster")
local rules = require("authoring.check.rules")
local stock = require("authoring.check.references")
local talk = require("authoring.check.dialogue")
local texts = require("authoring.check.display_text")
local words = require("authoring.check.words")

local signatures = {}

---@alias Signature fun(study: FileCheck, call: Expression)

local optional = rules.optional

---@param ... string|Rule for each argument, what to call it and then its rule
---@return Signature
local function takes(...)
  local parameters = { ... }
  return function(study, call)
    local skipped = call.callee.use == "method" and 1 or 0
    for i = 1, #parameters // 2 do
      parameters[2 * i](study, study.values:argument(call, i + skipped), tostring(parameters[2 * i - 1]))
    end
  end
end

---@param check StockCheck
---@return Rule
local function in_stock(check)
  return rules.name(function(study, value, doubtful)
    check(study, value.line, value.text, doubtful)
  end)
end

local pilot_names = {}
for i, pilot in ipairs(roster) do
  pilot_names[i] = pilot.name
end
local PILOT, LOCATION = rules.choice("pilot", pilot_names), in_stock(stock.location)
local SPEED = rules.number_up_to(words.fleet.most_speed)

signatures.mission = rules.options("mission field", words.flight.fields, {
  title = rules.text(texts.TITLE),
  location = LOCATION,
  wing = rules.list(PILOT),
  voices = talk.voices,
  briefing = talk.briefing,
  debrief = talk.debrief,
  run = rules.callback,
}, { "title", "location", "run" })

---Checks the hull and the options, and adds the ships to the cast.
---@param study FileCheck
---@param call Expression
---@param is_flight boolean
local function launch(study, call, is_flight)
  local options, is_named = study.values:argument(call, is_flight and 3 or 2), false
  ---@param name string
  local function christen(name)
    study.cast:add(name, is_flight)
  end
  rules.options("spawn option", words.fleet.options, {
    side = rules.choice("side", words.fleet.sides),
    at = rules.place,
    facing = rules.vector,
    speed = SPEED,
    skill = rules.number_up_to(words.fleet.most_skill),
    name = function(_, node, what)
      for _, value in ipairs(study.values:of(node)) do
        christen(value.text or Values.HOLE)
      end
      is_named = node.tag == "string"
      rules.kind("string", "text, in quotes", function(_, value)
        texts.check(study, value.line, is_flight and value.text .. " 1" or value.text, texts.SHIP_NAME)
      end)(study, node, what)
    end,
  })(study, options, "the options")
  local hull, has_a_name = study.values:argument(call, 1), is_named
  rules.name(function(_, value, doubtful)
    local name = stock.hull(study, value.line, value.text, doubtful)
    if name and not is_named then
      christen(name)
      has_a_name = true
    end
  end)(study, hull, "the hull")
  if not has_a_name or study.values:of(options)[1].tag == "unknown" then
    christen(Values.HOLE)
  end
end

local COUNT = rules.number_up_to(words.fleet.most_in_a_flight)
local TIMEOUT = optional(rules.number)
local SHIPS = "flight parts table"

---@type table<string, Signature>
signatures.globals = {
  await = takes("what is awaited", rules.kind("objective ship", "an objective or a ship"), "the timeout", TIMEOUT),
  distance = takes("distance's first place", rules.place, "distance's second place", rules.place),
  flag = takes("a flag's name", rules.kind("string", "text, in quotes")),
  lose = takes("the reason", optional(rules.text(texts.REASON))),
  music = takes("the tune", optional(in_stock(stock.tune))),
  pilot = takes("the pilot", PILOT),
  present = takes("what is given to present", rules.kind(SHIPS, "a list of ships")),
  radio = function(study, call)
    talk.takes(study, call.arguments[1] and call.arguments or { study.values:argument(call, 1) }, true)
  end,
  small_talk = takes("the small talk", optional(talk.small_talk)),
  spawn = function(study, call)
    launch(study, call, false)
  end,
  spawn_flight = function(study, call)
    COUNT(study, study.values:argument(call, 2), "the number of ships")
    launch(study, call, true)
  end,
  spawn_revenants = takes("the options", rules.options("revenant option", words.revenants.options,
    { at = rules.place, facing = rules.vector, speed = SPEED, overnight = rules.boolean })),
  spawn_ring = takes("the options", rules.options("ring option", words.rings.options,
    { at = rules.place, to = LOCATION, facing = rules.vector }, { "at", "to" })),
  task = takes("a task", rules.callback),
  unlock = takes("the dossier entry", in_stock(stock.dossier_entry)),
  vec = takes("a vector's x", rules.number, "a vector's y", rules.number, "a vector's z", rules.number),
  wait = takes("the time to wait", rules.number),
  wait_until = takes("the condition to wait for", rules.callback, "the timeout", TIMEOUT),
}

---@param extra? string the option that only this kind takes
---@param ... string|Rule as for `takes`, for the arguments between its text and its options
---@return Signature
local function objective(extra, ...)
  local keys, position = { table.unpack(words.objectives.options) }, select("#", ...) // 2 + 2
  keys[#keys + 1] = extra
  local between = takes("", function() end, ...)
  return function(study, call)
    local text, options = study.values:argument(call, 1), study.values:argument(call, position)
    local is_optional = study.values:of_field(options, { tag = "string", text = "optional" })[1].tag == "boolean"
    local reason, errors = rules.text(is_optional and texts.OPTIONAL_REASON or texts.REASON), study.errors
    rules.text(texts.objective(is_optional))(study, text, "an objective's first argument, its text,")
    if study.errors > errors and Values.common_tag(study.values:of(text)) ~= "string" then
      return -- it was left out, so all the rest are out of place
    end
    between(study, call)
    rules.options("objective option", keys, { optional = rules.boolean, deadline = rules.number, range = rules.number,
      fail = reason, kill = rules.boolean, at = rules.place })(study, options, "the options")
  end
end

local TEST = rules.kind("function", "a function", function(study, test)
  for _, results in ipairs(test.returns or {}) do
    if results[2] then
      optional(rules.text(texts.REASON))(study, results[2], "the reason")
    end
  end
end)

---@type table<string, Signature>
signatures.objectives = {
  custom = objective("at", "a custom objective's test", TEST),
  destroy = objective("kill", "what to destroy", rules.kind("ship " .. SHIPS, "a ship or a list of ships")),
  escort = objective(nil, "what is escorted", rules.ship, "where it is going", rules.place),
  jump_out = objective(),
  protect = objective(nil, "what to protect", rules.ship),
  reach = objective(nil, "the place to reach", rules.place),
  scan = objective(nil, "what to scan", rules.ship, "the time to scan", rules.number),
  survive = objective(nil, "the time to survive", rules.number),
  warp = objective(nil, "what to warp through", rules.kind("ring", "a ring from spawn_ring")),
}

local VERB = rules.choice("order", words.ship.verbs)
local ORDERS = {
  attack = takes("the order", VERB, "what to attack", rules.ship),
  escort = takes("the order", VERB, "what to escort", rules.ship),
  go = takes("the order", VERB, "where to go", rules.place),
  tow = takes("the order", VERB, "what to tow", rules.ship, "where to tow it", rules.place),
}

---Those of ships and of lists of ships.
---@type table<string, Signature>
signatures.methods = {
  damage = takes("the damage", rules.number),
  destroy = takes("the time to break up", TIMEOUT),
  invulnerable = takes("what is given to invulnerable", optional(rules.boolean)),
  order = function(study, call)
    (ORDERS[study.values:argument(call, 2).text] or takes("the order", VERB))(study, call)
  end,
  parts = takes("the kind of part", optional(rules.choice("kind of part", words.ship.part_kinds))),
}

return signatures
