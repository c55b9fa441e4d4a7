-- The globals that a mission can use, beside Lua's own. docs/missions.md is their reference.
local check = require("lib.check")
local ending = require("picket.mission.ending")
local fleet = require("picket.mission.fleet")
local objectives = require("picket.mission.objectives")
local ship = require("picket.mission.ship")
local speech = require("picket.mission.speech")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local api = {
  vec = vec.new,
  player = fleet.player,
  wing = fleet.wing,
  pilot = fleet.pilot,
  spawn = fleet.spawn,
  spawn_flight = fleet.spawn_flight,
  radio = speech.radio,
  radio_clear = speech.radio_clear,
  now = tasks.now,
  wait = tasks.wait,
  wait_until = tasks.wait_until,
  objective = require("picket.mission.objective_kinds"),
}

---@param a Place
---@param b Place
---@return number metres
function api.distance(a, b)
  return ship.distance(ship.check_place(a, "distance's first place"), ship.check_place(b, "distance's second place"))
end

---@param body function
function api.task(body)
  tasks.start(body)
end

---@param awaited Objective|Ship
---@return boolean done for an objective, whether it was done; for a ship, true
function api.await(awaited)
  if ship.is(awaited) then
    return tasks.wait_until(function()
      return not awaited --[[@as Ship]]:present()
    end)
  end
  check.that(awaited, objectives.is(awaited), "what is awaited", "an objective or a ship")
  ---@cast awaited Objective
  tasks.wait_until(function()
    return awaited:state() ~= "open"
  end)
  return awaited:state() == "done"
end

function api.win()
  ending.declare("won", "")
end

---@param reason? string
function api.lose(reason)
  ending.declare("lost", objectives.check_reason(reason or "The mission failed."))
end

return api
