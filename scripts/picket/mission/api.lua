-- The globals that a mission can use, beside Lua's own. docs/modding/missions.md is their reference.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local ending = require("picket.mission.ending")
local fleet = require("picket.mission.spawning")
local keepsakes = require("picket.mission.campaign_state")
local objectives = require("picket.mission.objectives")
local pilots = require("picket.mission.pilots")
local revenants = require("picket.mission.revenants")
local rings = require("picket.mission.rings")
local speech = require("picket.mission.dialogue")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local api = {
  vec = vec.new,
  player = fleet.player,
  wing = fleet.wing,
  pilot = pilots.describe,
  present = fleet.present,
  spawn = fleet.spawn,
  spawn_flight = fleet.spawn_flight,
  spawn_revenants = revenants.spawn,
  spawn_ring = rings.spawn,
  unlock = keepsakes.unlock,
  flag = keepsakes.flag,
  radio = speech.radio,
  radio_clear = speech.radio_clear,
  small_talk = speech.small_talk,
  music = require("picket.mission.music"),
  now = tasks.now,
  wait = tasks.wait,
  wait_until = tasks.wait_until,
  objective = require("picket.mission.objective_kinds"),
}

---@param a Place
---@param b Place
---@return number metres
function api.distance(a, b)
  return entity.distance(entity.check_place(a, "distance's first place"), entity.check_place(b, "distance's second place"))
end

---@param work function
function api.task(work)
  tasks.start(work)
end

---@param awaited Objective|Ship
---@param timeout? number
---@return boolean? done for an objective, whether it was done; for a ship, true; nil if the timeout came first
function api.await(awaited, timeout)
  if entity.is_ship(awaited) then
    return tasks.wait_until(function()
      return not awaited --[[@as Ship]]:present()
    end, timeout) or nil
  end
  check.that(awaited, objectives.is(awaited), "what is awaited", "an objective or a ship")
  ---@cast awaited Objective
  local ended = tasks.wait_until(function()
    return awaited:state() ~= "open"
  end, timeout)
  if ended then
    return awaited:state() == "done"
  end
  return nil
end

function api.win()
  ending.declare("won", "")
end

---@param reason? string
function api.lose(reason)
  ending.declare("lost", objectives.check_reason(reason or "The mission failed."))
end

return api
