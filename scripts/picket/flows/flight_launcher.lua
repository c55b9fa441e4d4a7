-- Opens missions, shows their briefings and launches flights.
local lazy = require("lib.lazy")
local native_sortie = require("native.sortie")
local route_preview = require("native.route_preview")
local screens = require("lib.screen_manager")

local ActiveFlight = lazy.module("picket.flows.active_flight") ---@module "picket.flows.active_flight"
local briefing_screen = lazy.module("picket.screens.briefing") ---@module "picket.screens.briefing"
local workbench = lazy.module("picket.flows.workbench") ---@module "picket.flows.workbench"

local flight_launcher = {}

---Called after each frame and each reload. Returns the rewards once the flight has ended.
---@alias FlightListener fun(is_reloaded?: boolean): FlightRewards?

---"single" is a mod's mission chosen from a menu, and "standalone" is one from a file. Only "campaign" is saved.
---@alias FlightKind "campaign"|"simulator"|"single"|"standalone"

---@class FlightRequest
---@field mission string
---@field kind FlightKind
---@field situation fun(): MissionStartSituation called at each launch, because the dead stay dead after a restart
---@field listener? fun(sortie: Sortie): FlightListener called at each launch
---@field check? fun(proceed: fun(), is_launch?: boolean) called before the files are read, at each launch and reload
---@field retry? fun() after a loss; by default the mission launches again
---@field continue fun() after a win
---@field leave fun()
---@field settings? FlightSettings in place of the configured ones

---@class FlightSettings
---@field seed integer
---@field speed integer
---@field pilot? string an autopilot
---@field losses? { callsign: string, tick: integer, flees: boolean }[] each --destroy and --flee

---@type FlightSettings
local configured = { seed = math.random(1 << 30), speed = 1 }
local launches = 0
---@type Sortie?
local current

---@param settings FlightSettings for every flight that the menus lead to
function flight_launcher.configure(settings)
  configured = settings
end

---@return integer
local function next_seed()
  return (configured.seed + launches) % (1 << 32)
end

---Opens a mission and closes the previous one. If the mission is broken, raises its error and keeps the previous one.
---@param mission string
---@param situation MissionStartSituation
---@param autopilot? string
---@param seed? integer by default, another for each launch
---@return Sortie
function flight_launcher.open(mission, situation, autopilot, seed)
  local sortie = native_sortie.open(mission, seed or next_seed(), situation, autopilot)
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

---@param mission string
---@param pilots PilotState[]
---@param situation MissionStartSituation
---@param last { wing: string[]?, was_lost: boolean? } the previous attempt
---@param go { launch: fun(wing: string[]), back: fun() }
function flight_launcher.brief(mission, pilots, situation, last, go)
  local briefing = flight_launcher.open(mission, situation):briefing()
  briefing.wing = last.wing or briefing.wing
  local route = route_preview.open(mission, next_seed(), situation)
  screens.show(briefing_screen(briefing, route, pilots, last.was_lost, go))
end

---@param request FlightRequest
---@param notice? ReloadNotice if given, the flight starts frozen and shows this
function flight_launcher.launch(request, notice)
  local function restart(reason)
    flight_launcher.launch(request, reason)
  end
  local function start()
    local own = request.settings
    local settings = own or configured
    local pilot = own and workbench.pilot() or not own and configured.pilot or nil
    local sortie = flight_launcher.open(request.mission, request.situation(), pilot, own and own.seed)
    for _, loss in ipairs(settings.losses or {}) do
      sortie:schedule_loss(loss.callsign, loss.tick, loss.flees)
    end
    launches = launches + 1
    local flight = ActiveFlight.begin(request, sortie, settings.speed, restart)
    if notice then
      flight:freeze(notice)
    end
  end
  if not screens.session then
    screens.set_recovery(restart, request.leave)
  end
  if request.check then
    request.check(start, true)
  else
    start()
  end
end

---Flies a mission as `picket play` does. It keeps one seed, so that an author sees the same flight after an edit.
---@param mission string
---@param situation MissionStartSituation
---@param leave fun()
---@param settings? FlightSettings
function flight_launcher.play_standalone(mission, situation, leave, settings)
  settings = settings or { seed = 1, speed = 1 }
  if settings.pilot then
    workbench.enable_autopilot(settings.pilot)
  end
  flight_launcher.launch({
    mission = mission,
    kind = "standalone",
    situation = function()
      return situation
    end,
    settings = settings,
    continue = leave,
    leave = leave,
  })
end

return flight_launcher
