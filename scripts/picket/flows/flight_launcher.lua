-- Opens missions, shows their briefings and launches flights.
local callback = require("lib.callback_with_args")
local lazy = require("lib.lazy")
local native_sortie = require("native.sortie")
local notices = require("lib.notices")
local quit = require("lib.quit")
local replay = require("native.replay")
local route_preview = require("native.route_preview")
local screens = require("lib.screen_manager")

local ActiveFlight = lazy.module("picket.flows.active_flight") ---@module "picket.flows.active_flight"
local briefing_screen = lazy.module("picket.screens.briefing") ---@module "picket.screens.briefing"
local catch_up_screen = lazy.module("picket.screens.catch_up") ---@module "picket.screens.catch_up"
local run_flow = lazy.module("picket.flows.run") ---@module "picket.flows.run"
local workbench = lazy.module("picket.flows.workbench") ---@module "picket.flows.workbench"

local flight_launcher = {}

---@alias FlightStart "launch"|"checkpoint"|"film"

---What a campaign hears of its flights.
---@class FlightListener
---@field start fun(self, sortie: Sortie, how: FlightStart): string[] returns the wingmen who have died since that tick
---@field update fun(self, is_reloaded?: boolean): FlightRewards? after each frame and reload; has rewards at the end
---@field suspend fun(self): boolean saves the flight so that it can be resumed
---@field finish_films fun(self) the sortie is about to be left

---"single" is a mod's mission chosen from a menu, and "standalone" is one from a file. "campaign" and "run" are
---saved, and a "run" flight cannot be restarted or reloaded.
---@alias FlightKind "campaign"|"run"|"simulator"|"single"|"standalone"

---@class FlightRequest
---@field mission string
---@field kind FlightKind
---@field situation fun(): MissionStartSituation called at each launch, because the dead stay dead after a restart
---@field seed? integer by default, another for each launch
---@field difficulty? Difficulty in place of the player's option
---@field listener? FlightListener
---@field play_run? fun(briefing: Briefing) in place of a flight, if the mission is a run's script
---@field check? fun(proceed: fun(), is_launch?: boolean) called before the files are read, at each launch and reload
---@field rate? fun(sortie: Sortie): CareerStanding for a flight that has no listener, once it has ended
---@field land? fun(briefing: Briefing, proceed: fun()) between a win and its debrief
---@field overlay? fun() draws over the flight, except in a cutscene
---@field debrief? fun(sortie: Sortie, go: { film: fun()? }) shows a screen of its own, in place of the debrief
---@field before_retry? fun(proceed: fun()) between a loss's debrief and another try
---@field retry? fun() after a loss; by default the mission launches again
---@field continue fun() after a win
---@field leave fun()
---@field settings? FlightSettings in place of the configured ones

---@class FlightSettings
---@field seed integer
---@field speed integer
---@field pilot? string an autopilot
---@field losses? { callsign: string, tick: integer, kind: "destroy"|"flee"|"withdraw" }[]
---@field from? string a checkpoint to start at

---@type FlightSettings
local configured = { seed = math.random(1 << 30), speed = 1 }
local launches = 0
---@type Sortie?
local current
---@type ActiveFlight? that flies it
local active

---@param settings FlightSettings for every flight that the menus lead to
function flight_launcher.configure(settings)
  configured = settings
end

---@return integer times real time
function flight_launcher.speed()
  return configured.speed
end

---@return integer
local function next_seed()
  return (configured.seed + launches) % (1 << 32)
end

---@param sortie? Sortie
local function make_current(sortie)
  if active then
    active:close()
  end
  if current then
    current:close()
  end
  current, active, quit.before_exit = sortie, nil, nil
end

---Keeps the current flight open while others are flown, as they can be from its film.
---@return fun() restore makes it current again
function flight_launcher.set_aside()
  local sortie, flight, before_exit = current, active, quit.before_exit
  current, active = nil, nil
  return function()
    make_current(sortie)
    active, quit.before_exit = flight, before_exit
  end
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
  end
  make_current(sortie)
  return sortie
end

---@param mission string
---@param pilots PilotState[]
---@param situation MissionStartSituation
---@param last { wing: string[]?, was_lost: boolean? } the previous attempt
---@param go { launch: fun(wing: string[], briefing: Briefing), back: fun(), hangar: HangarDoor? }
function flight_launcher.brief(mission, pilots, situation, last, go)
  local briefing = flight_launcher.open(mission, situation):briefing()
  briefing.wing = last.wing or briefing.wing
  local route = route_preview.open(mission, next_seed(), situation)
  screens.show(briefing_screen(briefing, route, pilots, last.was_lost, {
    back = go.back,
    hangar = go.hangar,
    launch = function(wing)
      go.launch(wing, briefing)
    end,
  }))
end

---@param request FlightRequest
---@return string? autopilot
local function pilot_for(request)
  return request.settings and workbench.pilot() or not request.settings and configured.pilot or nil
end

---@param request FlightRequest
---@param proceed fun()
---@param is_launch? boolean
local function checked(request, proceed, is_launch)
  if request.check then
    request.check(proceed, is_launch)
  else
    proceed()
  end
end

---Flies a sortie unseen to where the player takes over. The previous flight stays open until that has worked.
---@param sortie Sortie
---@param checkpoint? string
---@param go { done: fun(), fail: fun(problem: string), cancel: fun() }
local function catch_up(sortie, checkpoint, go)
  local function abandon(next_step)
    return function(problem)
      sortie:close()
      next_step(problem)
    end
  end
  screens.show(catch_up_screen(sortie, checkpoint, { done = go.done, fail = abandon(go.fail),
    cancel = abandon(go.cancel) }))
end

---@param request FlightRequest
---@param sortie Sortie
---@param how FlightStart
---@param restart fun(notice?: ReloadNotice)
---@param notice? ReloadNotice
local function begin(request, sortie, how, restart, notice)
  if sortie ~= current then
    make_current(sortie)
  end
  ---@param checkpoint Checkpoint
  local function go_back(checkpoint)
    local again, back = replay.from_sortie(sortie, checkpoint.t, pilot_for(request)), screens.bookmark()
    catch_up(again, nil, {
      done = callback(begin, request, again, "checkpoint", restart, { headline = "Checkpoint: " .. checkpoint.name }),
      fail = function(problem)
        back()
        notices.warn(("Cannot go back to the checkpoint: %s."):format(problem))
      end,
      cancel = back,
    })
  end
  local flight = ActiveFlight.new(request, sortie, (request.settings or configured).speed, {
    restart = restart,
    checkpoint = function(checkpoint)
      checked(request, callback(go_back, checkpoint))
    end,
  })
  active, quit.before_exit = flight, callback(flight.put_away, flight)
  flight:begin(how, notice)
end

---@param request FlightRequest
---@param notice? ReloadNotice if given, the flight starts frozen and shows this
function flight_launcher.launch(request, notice)
  local restart = function(reason)
    flight_launcher.launch(request, reason)
  end
  local function start()
    local own = request.settings
    local sortie = flight_launcher.open(request.mission, request.situation(), pilot_for(request),
      own and own.seed or request.seed)
    if request.play_run and sortie:briefing().step then
      return request.play_run(sortie:briefing())
    end
    for _, loss in ipairs((own or configured).losses or {}) do
      sortie:schedule_loss(loss.callsign, loss.tick, loss.kind)
    end
    launches = launches + 1
    local from = own and own.from
    if not from then
      return begin(request, sortie, "launch", restart, notice)
    end
    screens.set_recovery(restart, request.leave)
    catch_up(sortie, from, {
      done = callback(begin, request, sortie, "launch", restart, notice or { headline = "Checkpoint: " .. from }),
      fail = function(problem)
        error(problem, 0)
      end,
      cancel = request.leave,
    })
  end
  if not screens.session then
    screens.set_recovery(restart, request.leave)
  end
  checked(request, start, true)
end

---@class FilmStart
---@field path string
---@field seconds? number the film's end, by default
---@field headline string
---@field restart fun(notice?: ReloadNotice)
---@field fail fun(problem: string) the flight cannot be flown again that far
---@field cancel fun()

---Starts a flight at a moment of a film.
---@param request FlightRequest
---@param film FilmStart
function flight_launcher.launch_from_film(request, film)
  local sortie, problem = replay.from_film(film.path, film.seconds, pilot_for(request))
  if not sortie then
    return film.fail(assert(problem))
  end
  catch_up(sortie, nil, {
    done = function()
      if sortie:outcome() ~= "open" then
        sortie:close()
        return film.fail("the flight had ended by then")
      end
      begin(request, sortie, "film", film.restart, { headline = film.headline })
    end,
    fail = film.fail,
    cancel = film.cancel,
  })
end

---Takes the controls in a film, as a simulator flight. Starting again goes back to the same moment.
---@param path string
---@param seconds number
---@param go { leave: fun(), fail: fun(message: string) }
---@param settings? FlightSettings
function flight_launcher.take_over(path, seconds, go, settings)
  if settings and settings.pilot then
    workbench.enable_autopilot(settings.pilot)
  end
  ---@type FlightRequest
  local request = { mission = "", kind = "simulator", continue = go.leave, leave = go.leave, settings = settings,
    situation = function()
      return {}
    end }
  flight_launcher.launch_from_film(request, {
    path = path,
    seconds = seconds,
    headline = "You have the controls.",
    restart = callback(flight_launcher.take_over, path, seconds, go, settings),
    fail = function(problem)
      go.fail(("Cannot take the controls: %s. The film can still be watched."):format(problem))
    end,
    cancel = go.leave,
  })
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
    play_run = function(briefing)
      run_flow.play_standalone(mission, briefing, situation, leave, settings)
    end,
    continue = leave,
    leave = leave,
  })
end

return flight_launcher
