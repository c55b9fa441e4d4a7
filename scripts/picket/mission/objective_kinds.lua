-- The mission's `objective` table: what each kind asks for, and when it is done or lost.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local fleet = require("picket.mission.spawning")
local losses = require("picket.mission.losses")
local native = require("native.ships")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local rings = require("picket.mission.rings")
local sandbox = require("lib.sandbox")
local ship = require("picket.mission.ship")
local tasks = require("picket.mission.tasks")

local objective = {}

local NEAR_ENOUGH = 1000 -- metres more, for a ship that can get no nearer
local DEFAULT_RANGE = 200 -- metres from a place that count as being there
local SCAN_RANGE = 400

local player = fleet.player

---@return boolean
local function has_jumped()
  return entity.fate(player) == "jumped"
end

---@param traveller Ship
---@param place Place
---@param range number
---@return fun(): number
local function progress_toward(traveller, place, range)
  local whole_way = math.max(entity.distance(traveller, place) - range, 1)
  return function()
    return 1 - (entity.distance(traveller, place) - range) / whole_way
  end
end

---@param text string
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.reach(text, place, options)
  options = objectives.check(text, options)
  place = entity.check_place(place, "the place to reach")
  local range, loss_of_place = options.range or DEFAULT_RANGE, losses.watch(place)
  return objectives.open(text, options, {
    goal = "reach",
    range = range,
    judge = function()
      local loss = place ~= player and loss_of_place()
      if loss then
        return false, loss
      end
      return losses.here(place) and entity.distance(player, place) <= range or nil
    end,
    marker = function()
      return losses.here(place)
    end,
    progress = progress_toward(player, place, range),
  })
end

---@param text string
---@param charge Ship
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.escort(text, charge, place, options)
  options = objectives.check(text, options)
  ship.check(charge, "what is escorted")
  place = entity.check_place(place, "where it is going")
  ship.send(charge, place)
  local range, loss_of_place, last_mobile = options.range or DEFAULT_RANGE, losses.watch(place), tasks.tick()
  local last_under_way = tasks.tick()
  return objectives.open(text, options, {
    goal = "guard",
    judge = function()
      if rings.taken_by(charge) == place then
        return true
      elseif not charge:present() or native.can_move(entity.id(charge)) then
        last_mobile = tasks.tick()
      end
      local adrift = tasks.tick() > last_mobile + tasks.GRACE_TICKS and charge:name() .. " is adrift, with no tug."
      local walled_in = tasks.tick() > last_under_way + tasks.GRACE_TICKS and charge:name() .. " can find no way there."
      local loss = losses.of(charge) or place ~= player and loss_of_place() or adrift or walled_in
      if loss then
        return false, loss
      end
      local can_arrive = charge:present() and losses.here(place) and not entity.is_ring(place)
      local stopped, displaced = false, 0
      if can_arrive then
        stopped, displaced = native.has_arrived(entity.id(charge))
      end
      last_under_way = stopped and last_under_way or tasks.tick()
      return can_arrive and entity.distance(charge, place) <= range + (stopped and NEAR_ENOUGH + displaced or 0) or nil
    end,
    marker = function()
      return losses.here(charge)
    end,
    progress = progress_toward(charge, place, range),
  })
end

---@param text string
---@param ring Ring
---@param options? ObjectiveOptions
---@return Objective
function objective.warp(text, ring, options)
  options = objectives.check(text, options)
  check.that(ring, entity.is_ring(ring), "what to warp through", "a ring from spawn_ring")
  local sky, loss_of_ring = #rings.warps, losses.watch(ring)
  rings.want(ring, 1)
  return objectives.open(text, options, {
    goal = "warp",
    judge = function()
      local warp, loss = rings.warps[sky + 1], loss_of_ring()
      if warp and warp.ring == ring or not loss then
        return warp and true
      end
      return false, loss
    end,
    marker = function()
      return ring
    end,
    on_close = function()
      rings.want(ring, -1)
    end,
  })
end

---@param text string
---@param subject Ship
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function objective.scan(text, subject, seconds, options)
  options = objectives.check(text, options)
  check.that(subject, ship.check(subject, "what to scan") ~= player, "what to scan", "another ship")
  local range, needed, held = options.range or SCAN_RANGE, math.max(tasks.ticks_in(seconds, "the time to scan"), 1), 0
  return objectives.open(text, options, {
    goal = "scan",
    range = range,
    judge = function()
      local loss = losses.of(subject)
      if loss then
        return false, loss
      end
      held = held + (subject:present() and native.is_being_scanned(entity.id(subject), range) and 1 or 0)
      return held >= needed or nil
    end,
    marker = function()
      return losses.here(subject)
    end,
    progress = function()
      return held / needed
    end,
  })
end

---@param text string
---@param ships Ship|Ship[]
---@param options? DestroyOptions
---@return Objective
function objective.destroy(text, ships, options)
  options = objectives.check(text, options, "kill")
  local must_kill = check.type(options.kill or false, "boolean", "'kill'")
  check.that(ships, entity.is_ship(ships) or type(getmetatable(ships)) ~= "string" and type(ships) == "table",
    "what to destroy", "a ship or a list of ships")
  local quarry, ids = {}, {}
  for i, member in ipairs(entity.is_ship(ships) and { ships } or check.list(ships, "what to destroy")) do
    quarry[i] = ship.check(member, "each thing to destroy")
    ids[i] = entity.record(member).id
  end

  local settled = 0 -- how many are gone for good; while all the rest are present there is no more to know

  ---@return integer gone, string? failure
  local function tally()
    if native.count_present(ids) + settled == #quarry then
      return settled
    end
    local gone, failure, may_return = 0, nil, false
    for _, member in ipairs(quarry) do
      local fate = entity.fate(member)
      may_return = may_return or fate == "through"
      if fate == "left" then
        failure = losses.of(member)
      elseif fate ~= "present" and not rings.in_reach(member) then
        gone = gone + 1
        failure = must_kill and fate ~= "destroyed" and member:name() .. " got away." or failure
      end
    end
    settled = (failure or may_return) and settled or gone
    return gone, failure
  end

  return objectives.open(text, options, {
    goal = "destroy",
    judge = function()
      local gone, failure = tally()
      if failure then
        return false, failure
      end
      return gone == #quarry or nil
    end,
    marker = function()
      return entity.with_id(native.next_to_destroy(ids))
    end,
    progress = function()
      return tally() / math.max(#quarry, 1)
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
  local went_ahead = false -- through a ring
  return objectives.open(text, options, {
    goal = "guard",
    standing = true,
    judge = function()
      local fate, last_warp = entity.fate(charge), rings.warps[#rings.warps]
      went_ahead = fate == "through" or went_ahead and fate == "left"
      if ship.doomed(charge) or fate == "left" and not went_ahead and last_warp.left_enemies then
        return false, losses.of(charge)
      elseif rings.in_reach(charge) then
        return nil
      elseif went_ahead and ship.is_captive(charge) then
        return false, charge:name() .. " was towed away."
      end
      return true
    end,
    marker = function()
      return losses.here(charge)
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
---@param options? CustomOptions
---@return Objective
function objective.custom(text, test, options)
  options = objectives.check(text, options, "at")
  check.type(test, "function", "a custom objective's test")
  local place = options.at and entity.check_place(options.at, "'at'")
  local loss_of_place = place and losses.watch(place)
  return objectives.open(text, options, {
    goal = place and "reach" or "wait",
    range = options.range or DEFAULT_RANGE,
    judge = function()
      local verdict, reason = sandbox.call(test)
      -- A bare false is only "not yet", as from `return kills >= 3`.
      if verdict or reason == nil then
        return verdict and true or nil
      end
      return false, sandbox.call_at(sandbox.line_of(test), objectives.check_reason, reason)
    end,
    marker = function()
      return place and loss_of_place and not loss_of_place() and losses.here(place) or nil
    end,
  })
end

sandbox.keep_callers(objective)

return setmetatable(objective, {
  __metatable = false,
  __index = function(_, kind)
    check.choice(kind, "objective", ordered.keys(objective))
  end,
})
