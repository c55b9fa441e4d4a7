-- Launching a flight.
local screens = require("lib.screen_manager")
local lazy = require("lib.lazy")
local native_sortie = require("native.sortie")
local quit = require("lib.quit")

local Underway = lazy.module("picket.flows.active_flight") ---@module "picket.flows.active_flight"
local workbench = lazy.module("picket.flows.workbench") ---@module "picket.flows.workbench"

local flying = {}

---It is called after each frame and each reload. Once the flight has ended, it says what came of it.
---@alias Witness fun(is_reloaded?: boolean): Gains?

---A "single" mission is chosen from a menu, and one flown "alone" is `picket play`. Only a campaign's is saved.
---@alias FlightKind "campaign"|"simulator"|"single"|"alone"

---What is to be flown, and who needs to hear how it goes.
---@class Orders
---@field mission string
---@field kind FlightKind
---@field situation fun(): Situation asked at each launch, since a restart does not bring back the dead
---@field witness? fun(sortie: Sortie): Witness given the flight at launch
---@field check? fun(go_on: fun()) called before the files are read, at each launch and reload
---@field again? fun() after a loss; otherwise it launches again
---@field onward fun() after a win
---@field leave fun()

---@type CommandLine
local settings
local launches = 0
---@type Sortie?
local current

---@param wanted CommandLine
function flying.configure(wanted)
  settings = wanted
  if wanted.pilot then
    workbench.hand_over(wanted.pilot)
  end
end

---A mission flown alone keeps its seed, so that an author sees the same flight after an edit.
---@return integer
function flying.next_seed()
  return (settings.seed + (settings.mission and 0 or launches)) % (1 << 32)
end

---Reads a mission from disk, in place of the last one. A broken one raises its error, and the last one lives on.
---@param mission string
---@param situation Situation
---@param autopilot? string
---@return Sortie
function flying.open(mission, situation, autopilot)
  local sortie = native_sortie.open(mission, flying.next_seed(), situation, autopilot)
  local outcome, reason = sortie:outcome()
  if outcome == "error" then
    sortie:close()
    error(reason, 0)
  elseif current then
    current:close()
  end
  current = sortie
  return sortie
end

---@param orders Orders
---@param launch fun(news?: News)
---@param news? News
local function take_off(orders, launch, news)
  local sortie = flying.open(orders.mission, orders.situation(), workbench.pilot())
  for _, victim in ipairs(settings.victims or {}) do
    sortie:destroy(victim.callsign, victim.tick)
  end
  launches = launches + 1
  local underway = Underway.begin(orders, sortie, settings.speed, launch)
  if news then
    underway:hold(news)
  end
end

---@param orders Orders
---@param news? News it starts paused, to say this
function flying.launch(orders, news)
  local function launch(told)
    flying.launch(orders, told)
  end
  if not screens.in_flight then
    screens.set_recovery(launch, orders.leave)
  end
  if not orders.check then
    return take_off(orders, launch, news)
  end
  orders.check(function()
    take_off(orders, launch, news)
  end)
end

---`picket play`.
---@param mission string
---@param situation Situation
function flying.play_standalone(mission, situation)
  flying.launch({
    mission = mission,
    kind = "alone",
    situation = function()
      return situation
    end,
    onward = quit.request,
    leave = quit.request,
  })
end

return flying
