-- A mission's globals as the checker sees them: what is in each, and what each call gives.
local Values = require("lib.source.inference")
local signatures = require("authoring.check.signatures")
local words = require("authoring.check.words")

local givens = {}

---@class Value
---@field name? string of a function or a library
---@field signature? Signature
---@field methods? string[] the names of its `members`, if it is a thing that has methods
---@field choices? string[] all that a text can be

local BOOLEAN, NUMBER, TEXT = { tag = "boolean" }, { tag = "number" }, { tag = "string", text = Values.HOLE }
local UNKNOWN, NOTHING = { tag = "unknown" }, { tag = "nothing" }
local SHIP, RING, OBJECTIVE = { tag = "ship" }, { tag = "ring" }, { tag = "objective" }
local VECTOR = { tag = "vector", has_arithmetic = true }
local FLIGHT, PARTS = { tag = "flight", item = SHIP }, { tag = "parts", item = SHIP }

---By the name of a global or of a method.
local RESULTS = {
  alive = BOOLEAN, distance = NUMBER, dot = NUMBER, facing = VECTOR, hp = NUMBER, length = NUMBER, name = TEXT,
  now = NUMBER, parts = PARTS, pilot = { tag = "pilot", members = { ship = SHIP, flying = SHIP } }, position = VECTOR,
  present = BOOLEAN, progress = NUMBER, radio_clear = BOOLEAN, spawn = SHIP, spawn_flight = FLIGHT,
  spawn_revenants = FLIGHT, spawn_ring = RING, towed = BOOLEAN, unit = VECTOR, vec = VECTOR,
  state = { tag = "string", text = Values.HOLE, choices = words.objectives.states },
  damage = NOTHING, destroy = NOTHING, order = NOTHING, radio = NOTHING, task = NOTHING, wait = NOTHING,
}

---@param name string
---@param signature? Signature
---@param result? table
---@return Value
local function given_function(name, signature, result)
  return { tag = "function", name = name, signature = signature, result = result }
end

---The methods of all kinds of thing, by name.
---@type table<string, Value>
givens.methods = {}

for thing, names in pairs({ [SHIP] = words.ship.methods, [RING] = words.rings.methods, [PARTS] = {},
  [OBJECTIVE] = words.objectives.methods, [VECTOR] = words.vec.methods, [FLIGHT] = words.fleet.methods }) do
  thing.methods, thing.members = names, {}
  for _, name in ipairs(names) do
    givens.methods[name] = givens.methods[name]
      or given_function(name, signatures.methods[name], RESULTS[name] or UNKNOWN)
    thing.members[name] = givens.methods[name]
  end
end

---@type table<string, Value>
givens.globals = {}

for name, members in pairs(words.globals) do
  local given = words.is_api[name] and given_function(name, signatures.globals[name], RESULTS[name] or UNKNOWN)
  if members[1] and name ~= "_G" then
    given = { tag = "library", name = name, members = {} }
    for _, member in ipairs(members) do
      given.members[member] = name == "objective" and given_function(member, signatures.objectives[member], OBJECTIVE)
        or UNKNOWN
    end
  end
  givens.globals[name] = given or UNKNOWN
end
givens.globals.player, givens.globals.wing, givens.globals.present.result = SHIP, FLIGHT, FLIGHT

return givens
