-- The mission's `objective` table: when each kind of objective is done, and when it fails.
---@topic objectives

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local native = require("native.ships")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local outcome = require("picket.mission.outcome")
local rings = require("picket.mission.rings")
local sandbox = require("lib.sandbox")
local spawning = require("picket.mission.spawning")
local state = require("native.ship_state")
local tasks = require("picket.mission.tasks")

-- Metres
local DEFAULT_RANGE, DEFAULT_SCAN_RANGE = 200, 400
local BLOCKED_MARGIN = 1000 -- added to an escort's range when its ship can get no nearer

local DISABLED_HEALTH = 1 / 3

local player = spawning.player

---Each function opens an objective and returns it at once. `await` the objective to wait for its end.
api.objective = {}

---@param ship Ship
---@return string? reason why an objective that needs this ship has failed, if it has
local function loss_reason(ship)
  if entity.is_doomed(ship) then
    return ship:name() .. " was destroyed."
  elseif not rings.is_reachable(ship) then
    return ship:name() .. (entity.status(ship) == "left" and " was left behind." or " has gone.")
  end
  return nil
end

---@param place Place
---@return fun(): string? get_loss_reason returns nil for as long as the place is still there
local function watch_place(place)
  local warps_before = #rings.warps
  return function()
    if entity.is_ship(place) then
      ---@cast place Ship
      -- A ship that is breaking up still counts. The runner deals with the player's death.
      return place ~= player and not entity.present(place) and loss_reason(place) or nil
    end
    local is_left = #rings.warps > warps_before or entity.is_ring(place) and entity.present_id(place) == 0
    return is_left and (entity.is_ring(place) and "The ring" or "The marker") .. " was left behind." or nil
  end
end

---@return boolean
local function has_jumped()
  return entity.status(player) == "jumped"
end

---@param ship Ship
---@param place Place
---@param range number
---@return fun(): number
local function progress_toward(ship, place, range)
  local total = math.max(entity.distance(ship, place) - range, 1)
  return function()
    return 1 - (entity.distance(ship, place) - range) / total
  end
end

---@options DestroyOptions: ObjectiveOptions
local DESTROY_OPTIONS = {
  "kill", -- (boolean?) For `destroy` only. If true, the objective fails when a ship gets away.
}

---Done when each ship is destroyed, has got away, or has stopped being hostile. Fails if one is left behind by a warp.
---@param text ObjectiveText
---@param ships Ship|Ship[]
---@param options? DestroyOptions
---@return Objective
function api.objective.destroy(text, ships, options)
  options = objectives.check(text, options, DESTROY_OPTIONS)
  local must_kill = check.type(options.kill or false, "boolean", "'kill'")
  local targets, ids, was_hostile = entity.check_ships(ships, "to destroy"), {}, {}
  for i, ship in ipairs(targets) do
    was_hostile[i] = entity.record(ship).side == "hostile"
  end

  local gone_for_good = 0 -- a cached count, which holds while all the other targets are present
  local side_changes = -1

  ---@return integer gone, string? failure
  local function count_gone()
    if side_changes ~= entity.side_changes then
      side_changes, gone_for_good = entity.side_changes, 0
      for i, ship in ipairs(targets) do
        local record = entity.record(ship)
        ids[i] = was_hostile[i] and record.side ~= "hostile" and 0 or record.id
      end
    end
    if native.count_present(ids) + gone_for_good == #targets then
      return gone_for_good
    end
    local gone, failure, may_return = 0, nil, false
    for i, ship in ipairs(targets) do
      local status = entity.status(ship)
      may_return = may_return or status == "through" or status == "jumped"
      if ids[i] == 0 then
        gone = gone + 1
      elseif status == "left" then
        failure = loss_reason(ship)
      elseif status ~= "present" and not rings.is_reachable(ship) then
        gone = gone + 1
        failure = must_kill and status ~= "destroyed" and ship:name() .. " got away." or failure
      end
    end
    gone_for_good = (failure or may_return) and gone_for_good or gone
    return gone, failure
  end

  return objectives.open(text, options, {
    goal = "destroy",
    evaluate = function()
      local gone, failure = count_gone()
      return gone == #targets, failure
    end,
    marker = function()
      return entity.with_id(native.next_to_destroy(ids))
    end,
    progress = function()
      return count_gone() / math.max(#targets, 1)
    end,
  })
end

---Done when the ship is under a third of its hit points, and disables it. The shot that does so cannot also kill it.
---The cockpit tells the player to stop firing, and the wing stops. Fails if the ship is destroyed or gets away.
---@param text ObjectiveText
---@param ship Ship
---@param options? ObjectiveOptions
---@return Objective
function api.objective.disable(text, ship, options)
  options = objectives.check(text, options)
  check.that(ship, entity.check_ship(ship, "what to disable") ~= player, "what to disable", "another ship")
  entity.check_not_part(ship, "disabled")
  return objectives.open(text, options, {
    goal = "disable",
    evaluate = function()
      local failure = entity.status(ship) == "jumped" and ship:name() .. " got away." or loss_reason(ship)
      if not failure and ship:present() and entity.health(ship) < DISABLED_HEALTH then
        state.set_disabled(entity.present_id(ship), true)
      end
      return entity.is_disabled(ship), failure
    end,
    marker = ship,
    progress = function()
      return (1 - entity.health(ship)) / (1 - DISABLED_HEALTH)
    end,
  })
end

---Done when the mission is won, or the ship has left safely. It stays open through a ring. Fails if the ship is
---destroyed or breaking up, is towed away by a hostile, or is left behind among hostiles. It usually stays open to the
---end, so `cancel` it rather than `await` it.
---@param text ObjectiveText
---@param ship Ship
---@param options? ObjectiveOptions
---@return Objective
function api.objective.protect(text, ship, options)
  options = objectives.check(text, options)
  local record = entity.record(entity.check_ship(ship, "what to protect"))
  local took_a_ring = false
  return objectives.open(text, options, {
    goal = "guard",
    passive = true,
    evaluate = function()
      local status, last_warp = entity.status(ship), rings.warps[#rings.warps]
      took_a_ring = status == "through" or took_a_ring and status == "left"
      if entity.is_doomed(ship) or status == "left" and not took_a_ring and last_warp.left_enemies then
        return false, loss_reason(ship)
      elseif rings.is_reachable(ship) then
        return false
      elseif took_a_ring and not record.last_state and native.is_captive(record.id) then
        return false, ship:name() .. " was towed away."
      end
      return true
    end,
    marker = ship,
  })
end

---Orders a ship to go to a place. A tug takes its load along.
---@param ship Ship
---@param place Place
local function send(ship, place)
  entity.check_not_part(ship, "escorted")
  local load = ship:present() and entity.with_id(native.load(entity.present_id(ship)))
  if not entity.is_here(place) and entity.is_ring(place) then
    return
  elseif load then
    ship:order("tow", load, place)
  else
    ship:order("go", place)
  end
end

---Sends the ship to the place; a tug takes its load. Done when the ship is within `range`, is at its
---[berth](#traffic), or has gone through the ring. Also done if it can get no nearer and is within 1,000 m more. Fails
---if the ship or the place is gone, or the ship is breaking up. Also fails after ten seconds in which the ship has had
---no route, or neither engines nor a tug.
---@param text ObjectiveText
---@param ship Ship
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function api.objective.escort(text, ship, place, options)
  options = objectives.check(text, options)
  entity.check_ship(ship, "what is escorted")
  place = entity.check_place(place, "where it is going")
  send(ship, place)
  local range, place_loss_reason = options.range or DEFAULT_RANGE, watch_place(place)
  local last_mobile_tick, last_moving_tick = tasks.tick, tasks.tick
  return objectives.open(text, options, {
    goal = "guard",
    evaluate = function()
      local tick = tasks.tick
      if rings.taken_by(ship) == place then
        return true
      elseif not ship:present() or native.can_move(entity.present_id(ship)) then
        last_mobile_tick = tick
      end
      local failure = loss_reason(ship) or place_loss_reason()
        or tick > last_mobile_tick + tasks.GRACE_TICKS and ship:name() .. " is adrift, with no tug."
        or tick > last_moving_tick + tasks.GRACE_TICKS and ship:name() .. " can find no way there."
      if failure then
        return false, failure
      end
      local can_arrive = ship:present() and entity.is_here(place) and not entity.is_ring(place)
      local has_stopped, displacement = false, 0
      if can_arrive then
        has_stopped, displacement = native.has_arrived(entity.present_id(ship))
      end
      last_moving_tick = has_stopped and last_moving_tick or tick
      local margin = has_stopped and BLOCKED_MARGIN + displacement or 0
      return can_arrive and entity.distance(ship, place) <= range + margin
    end,
    marker = ship,
    progress = progress_toward(ship, place, range),
  })
end

---Done when the player is within `range` of the place. Fails if the place is gone.
---@param text ObjectiveText
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function api.objective.reach(text, place, options)
  options = objectives.check(text, options)
  place = entity.check_place(place, "the place to reach")
  local range, place_loss_reason = options.range or DEFAULT_RANGE, watch_place(place)
  return objectives.open(text, options, {
    goal = "reach",
    range = range,
    evaluate = function()
      return entity.is_here(place) and entity.distance(player, place) <= range, place_loss_reason()
    end,
    marker = place,
    progress = progress_toward(player, place, range),
  })
end

---Done when the ship has been within `range`, and within 12 degrees of the player's nose, for this long in total. Fails
---if the ship is gone or breaking up.
---@param text ObjectiveText
---@param ship Ship
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function api.objective.scan(text, ship, seconds, options)
  options = objectives.check(text, options)
  check.that(ship, entity.check_ship(ship, "what to scan") ~= player, "what to scan", "another ship")
  local range = options.range or DEFAULT_SCAN_RANGE
  local ticks_needed, ticks_scanned = math.max(tasks.to_ticks(seconds, "the time to scan"), 1), 0
  return objectives.open(text, options, {
    goal = "scan",
    range = range,
    evaluate = function()
      local failure = loss_reason(ship)
      if not failure and ship:present() and native.is_being_scanned(entity.present_id(ship), range) then
        ticks_scanned = ticks_scanned + 1
      end
      return ticks_scanned >= ticks_needed, failure
    end,
    marker = ship,
    progress = function()
      return ticks_scanned / ticks_needed
    end,
  })
end

---Sends the ship to [dock](#docking) with the host. Done when it has been docked this long. If the ship is the player,
---done when the player has stayed within `range` of the host, at its speed, for this long. Fails if either is gone or
---breaking up, or after ten seconds in which the ship has had no engines.
---@param text ObjectiveText
---@param ship Ship
---@param host Ship
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function api.objective.dock(text, ship, host, seconds, options)
  options = objectives.check(text, options)
  local is_player = entity.check_ship(ship, "what docks") == player
  check.that(host, entity.check_ship(host, "what it docks with") ~= ship, "what it docks with", "another ship")
  check.that(host, host ~= player, "what it docks with", "a ship other than the player; put the player first")
  entity.check_not_part(host, "docked with")
  local range = options.range or DEFAULT_RANGE
  local ticks_needed, ticks_docked = tasks.to_ticks(seconds, "the time to stay docked"), 0
  local last_mobile_tick = tasks.tick
  if not is_player then
    ship:order("dock", host)
  end
  return objectives.open(text, options, {
    goal = is_player and "dock" or "guard",
    range = range,
    evaluate = function()
      local is_docked = is_player and host:present() and state.is_player_alongside(entity.present_id(host), range)
        or entity.docked_with(ship) == host
      if is_docked or not ship:present() or native.can_move(entity.present_id(ship)) then
        last_mobile_tick = tasks.tick
      end
      local failure = not is_player and loss_reason(ship) or loss_reason(host)
        or tasks.tick > last_mobile_tick + tasks.GRACE_TICKS and ship:name() .. " is adrift."
      ticks_docked = is_docked and ticks_docked + 1 or 0
      if is_player and ticks_docked > ticks_needed and not failure then
        state.report_player_docked(entity.present_id(host))
      end
      return ticks_docked > ticks_needed, failure or nil
    end,
    marker = is_player and host or ship,
    progress = function()
      return ticks_docked / math.max(ticks_needed, 1)
    end,
  })
end

---Opens the ring to the player. Done when the player has gone through. Fails if the player takes another ring.
---@param text ObjectiveText
---@param ring Ring
---@param options? ObjectiveOptions
---@return Objective
function api.objective.warp(text, ring, options)
  options = objectives.check(text, options)
  check.that(ring, entity.is_ring(ring), "what to warp through", "a ring from spawn_ring")
  local warps_before, ring_loss_reason = #rings.warps, watch_place(ring)
  rings.count_objective(ring, 1)
  return objectives.open(text, options, {
    goal = "warp",
    evaluate = function()
      local warp = rings.warps[warps_before + 1]
      if warp and warp.ring == ring then
        return true
      end
      return false, ring_loss_reason()
    end,
    marker = ring,
    on_close = function()
      rings.count_objective(ring, -1)
    end,
  })
end

---Done when the time is up, or the player has jumped.
---@param text ObjectiveText
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function api.objective.survive(text, seconds, options)
  options = objectives.check(text, options)
  local start, ticks = tasks.tick, tasks.to_ticks(seconds, "the time to survive")
  return objectives.open(text, options, {
    goal = "wait",
    done_by_jump = true,
    countdown_tick = start + ticks,
    evaluate = function()
      return player:alive() and tasks.tick >= start + ticks or has_jumped()
    end,
    progress = function()
      return (tasks.tick - start) / ticks
    end,
  })
end

---Done when the player jumps. While the drive is blocked, its marker leads to clear space. A jump with no `jump_out`
---open loses the mission.
---@param text ObjectiveText
---@param options? ObjectiveOptions
---@return Objective
function api.objective.jump_out(text, options)
  return objectives.open(text, objectives.check(text, options), {
    goal = "jump",
    done_by_jump = true,
    evaluate = has_jumped,
  })
end

---@options CustomOptions: ObjectiveOptions
local CUSTOM_OPTIONS = {
  "at", -- (Place?) For `custom` only. Shows a marker, which the autopilots fly to, for as long as the place is there.
}

---@alias ObjectiveTest fun(): any, Reason?

---Calls `test` every tick. Done when it returns true. Fails when it returns `false, reason`. Nil or a bare false leaves
---the objective open.
---@param text ObjectiveText
---@param test ObjectiveTest
---@param options? CustomOptions
---@return Objective
function api.objective.custom(text, test, options)
  options = objectives.check(text, options, CUSTOM_OPTIONS)
  check.type(test, "function", "a custom objective's test")
  local place = options.at and entity.check_place(options.at, "'at'")
  local place_loss_reason = place and watch_place(place)
  return objectives.open(text, options, {
    goal = place and "reach" or "wait",
    range = options.range or DEFAULT_RANGE,
    evaluate = function()
      local is_done, reason = sandbox.call(test)
      if is_done or reason == nil then -- a bare false means "not yet", as in `return kills >= 3`
        return is_done
      end
      return false, sandbox.call_at(sandbox.line(test), outcome.check_reason, reason)
    end,
    marker = function()
      return place_loss_reason and not place_loss_reason() and place or nil
    end,
  })
end

sandbox.keep_callers(api.objective)

return setmetatable(api.objective, {
  __metatable = false,
  __index = function(kinds, kind)
    check.choice(kind, "objective", ordered.keys(kinds))
  end,
})
