-- Launching a flight.
local screens = require("lib.screen_manager")
local lazy = require("lib.lazy")
local native_sortie = require("native.sortie")
local quit = require("lib.quit")

local ActiveFlight = lazy.module("picket.flows.active_flight") ---@module "picket.flows.active_flight"
local workbench = lazy.module("picket.flows.workbench") ---@module "picket.flows.workbench"

local launcher = {}

---It is called after each frame and each reload. Once the flight has ended, it says what came of it.
---@alias FlightListener fun(is_reloaded?: boolean): FlightRewards?

---A "single" mission is chosen from a menu, and one flown "standalone" is `picket play`. Only a campaign's is saved.
---@alias FlightKind "campaign"|"simulator"|"single"|"standalone"

---What is to be flown, and who needs to hear how it goes.
---@class FlightRequest
---@field mission string
---@field kind FlightKind
---@field situation fun(): Situation asked at each launch, since a restart does not bring back the dead
---@field listener? fun(sortie: Sortie): FlightListener given the flight at launch
---@field check? fun(proceed: fun()) called before the files are read, at each launch and reload
---@field retry? fun() after a loss; otherwise it launches again
---@field continue fun() after a win
---@field leave fun()

---@type CommandLine
local settings
local launches = 0
---@type Sortie?
local current

---@param command_line CommandLine
function launcher.configure(command_line)
  settings = command_line
  if command_line.pilot then
    workbench.enable_autopilot(command_line.pilot)
  end
end

---A mission flown alone keeps its seed, so that an author sees the same flight after an edit.
---@return integer
function launcher.next_seed()
  return (settings.seed + (settings.mission and 0 or launches)) % (1 << 32)
end

---Reads a mission from disk, in place of the last one. A broken one raises its error, and the last one lives on.
---@param mission string
---@param situation Situation
---@param autopilot? string
---@return Sortie
function launcher.open(mission, situation, autopilot)
  local sortie = native_sortie.open(mission, launcher.next_seed(), situation, autopilot)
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

---@param request FlightRequest
---@param launch fun(notice?: ReloadNotice)
---@param notice? ReloadNotice
local function start_flight(request, launch, notice)
  local sortie = launcher.open(request.mission, request.situation(), workbench.pilot())
  for _, victim in ipairs(settings.victims or {}) do
    sortie:destroy(victim.callsign, victim.tick)
  end
  launches = launches + 1
  local flight = ActiveFlight.begin(request, sortie, settings.speed, launch)
  if notice then
    flight:freeze(notice)
  end
end

---@param request FlightRequest
---@param notice? ReloadNotice it starts paused, to say this
function launcher.launch(request, notice)
  local function launch(told)
    launcher.launch(request, told)
  end
  if not screens.session then
    screens.set_recovery(launch, request.leave)
  end
  if not request.check then
    return start_flight(request, launch, notice)
  end
  request.check(function()
    start_flight(request, launch, notice)
  end)
end

---`picket play`.
---@param mission string
---@param situation Situation
function launcher.play_standalone(mission, situation)
  launcher.launch({
    mission = mission,
    kind = "standalone",
    situation = function()
      return situation
    end,
    continue = quit.request,
    leave = quit.request,
  })
end

return launcher
