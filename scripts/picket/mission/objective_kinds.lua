-- The mission's `objective` table: what each kind asks for, and when it is done or lost.
local check = require("lib.check")
local fleet = require("picket.mission.fleet")
local native = require("native.ships")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local sandbox = require("lib.sandbox")
local ship = require("picket.mission.ship")
local tasks = require("picket.mission.tasks")

local objective = {}

local USUAL_RANGE = 200 -- metres from a place that count as being there

local player = fleet.player

---@return boolean
local function has_jumped()
  return ship.fate(player) == "jumped"
end

---@param gone Ship
---@return false, string
local function lost(gone)
  return false, gone:name() .. (ship.doomed(gone) and " was destroyed." or " has gone.")
end

---@param traveller Ship
---@param place Place
---@param options ObjectiveOptions
---@return Rules
local function journey(traveller, place, options)
  local range = options.range or USUAL_RANGE
  local whole_way = ship.distance(traveller, place) - range
  return {
    goal = traveller == player and "reach" or "guard",
    judge = function()
      if traveller ~= player and (ship.doomed(traveller) or not traveller:present()) then
        return lost(traveller)
      elseif place ~= player and ship.is(place) and ship.id(place) == 0 then
        return lost(place --[[@as Ship]])
      end
      return ship.distance(traveller, place) <= range or traveller ~= player and native.has_arrived(ship.id(traveller))
        or nil
    end,
    marker = function()
      return traveller == player and place or traveller
    end,
    progress = function()
      return 1 - (ship.distance(traveller, place) - range) / math.max(whole_way, 1)
    end,
  }
end

---@param text string
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.reach(text, place, options)
  options = objectives.check(text, options)
  return objectives.open(text, options, journey(player, ship.check_place(place, "the place to reach"), options))
end

---@param text string
---@param charge Ship
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.escort(text, charge, place, options)
  options = objectives.check(text, options)
  ship.check(charge, "what is escorted")
  place = ship.check_place(place, "where it is going")
  charge:order("go", place)
  return objectives.open(text, options, journey(charge, place, options))
end

---The player's target if that is one of them, or else the nearest.
---@param ships Ship[]
---@return Ship?
local function next_to_destroy(ships)
  local target, seat = native.target(), player:position()
  local nearest, least = nil, math.huge
  for _, quarry in ipairs(ships) do
    if quarry:present() then
      if ship.id(quarry) == target then
        return quarry
      end
      local distance = (quarry:position() - seat):length()
      if distance < least then
        nearest, least = quarry, distance
      end
    end
  end
  return nearest
end

---@param text string
---@param ships Ship|Ship[]
---@param options? ObjectiveOptions
---@return Objective
function objective.destroy(text, ships, options)
  options = objectives.check(text, options, "kill")
  local must_kill = check.type(options.kill or false, "boolean", "'kill'")
  check.that(ships, ship.is(ships) or type(getmetatable(ships)) ~= "string" and type(ships) == "table",
    "what to destroy", "a ship or a list of ships")
  local quarry = {}
  for i, member in ipairs(ship.is(ships) and { ships } or check.list(ships, "what to destroy")) do
    quarry[i] = ship.check(member, "each thing to destroy")
  end

  ---@return integer gone, Ship? escaped
  local function tally()
    local gone, escaped = 0, nil
    for _, member in ipairs(quarry) do
      local fate = ship.fate(member)
      gone = gone + (fate == "present" and 0 or 1)
      escaped = fate ~= "present" and fate ~= "destroyed" and member or escaped
    end
    return gone, escaped
  end

  return objectives.open(text, options, {
    goal = "destroy",
    judge = function()
      local gone, escaped = tally()
      if escaped and must_kill then
        return false, escaped:name() .. " got away."
      end
      return gone == #quarry or nil
    end,
    marker = function()
      return next_to_destroy(quarry)
    end,
    progress = function()
      return tally() / #quarry
    end,
  })
end

---@param text string
---@param charge Ship
---@param options? ObjectiveOptions
---@return Objective
function objective.protect(text, charge, options)
  options = objectives.check(text, options)
  ship.check(charge, "what to protect")
  return objectives.open(text, options, {
    goal = "guard",
    standing = true,
    judge = function()
      if ship.doomed(charge) then
        return lost(charge)
      end
      return not charge:present() or nil
    end,
    marker = function()
      return charge
    end,
  })
end

---@param text string
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function objective.survive(text, seconds, options)
  options = objectives.check(text, options)
  local start, ticks = tasks.tick(), tasks.ticks_in(seconds, "the time to survive")
  return objectives.open(text, options, {
    goal = "wait",
    met_by_jump = true,
    clock = start + ticks,
    judge = function()
      return player:alive() and tasks.tick() >= start + ticks or has_jumped() or nil
    end,
    progress = function()
      return (tasks.tick() - start) / ticks
    end,
  })
end

---@param text string
---@param options? ObjectiveOptions
---@return Objective
function objective.jump_out(text, options)
  return objectives.open(text, objectives.check(text, options), {
    goal = "jump",
    met_by_jump = true,
    judge = function()
      return has_jumped() or nil
    end,
  })
end

---@param text string
---@param test fun(): boolean?, string?
---@param options? ObjectiveOptions
---@return Objective
function objective.custom(text, test, options)
  options = objectives.check(text, options, "at")
  check.type(test, "function", "a custom objective's test")
  local place = options.at and ship.check_place(options.at, "'at'")
  return objectives.open(text, options, {
    goal = place and "reach" or "wait",
    judge = function()
      local verdict, reason = sandbox.call(test)
      -- A bare false is only "not yet", as from `return kills >= 3`.
      if verdict or reason == nil then
        return verdict and true or nil
      end
      return false, sandbox.call_at(sandbox.line_of(test), objectives.check_reason, reason)
    end,
    marker = function()
      return place
    end,
  })
end

return setmetatable(objective, {
  __index = function(_, kind)
    check.choice(kind, "objective", ordered.keys(objective))
  end,
})
