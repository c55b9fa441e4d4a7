-- A flight in progress, and its screens: cockpit, pause, reload and debrief. The flight chooses its own music, and its
-- last tune plays on through the debrief.
local callback = require("lib.callback_with_args")
local checkpoint_items = require("picket.ui.checkpoint_items")
local debrief_screen = require("picket.screens.debrief")
local flight_choice_screen = require("picket.screens.flight_choice")
local flight_screen = require("picket.screens.flight")
local frozen_flight_screen = require("picket.screens.frozen_flight")
local host = require("native.host")
local hot_reload = require("picket.flows.hot_reload")
local lazy = require("lib.lazy")
local library = require("picket.films.library")
local list_checkpoints = require("picket.campaign.checkpoints")
local modals = require("picket.flows.modals")
local notices = require("lib.notices")
local options = require("lib.options")
local pause_screen = require("picket.screens.pause")
local quit = require("lib.quit")
local radio_log_screen = require("picket.screens.radio_log")
local screens = require("lib.screen_manager")
local workbench = require("picket.flows.workbench")

local film_room = lazy.module("picket.flows.film_room") ---@module "picket.flows.film_room"

local TICKS_PER_SECOND = 60
local MIN_FILM_SECONDS = 10 -- so that false starts do not push out the recent films

---@class ActiveFlight
---@field private request FlightRequest
---@field private sortie Sortie
---@field private launch fun(notice?: ReloadNotice) restarts the mission
---@field private go_back fun(checkpoint: Checkpoint)
---@field private film? { seconds: number, path: string? } the last that was saved of this flight
---@field private started_at number seconds, when the player took over
---@field private suspended_at? number seconds
---@field private is_left? boolean to be resumed later
---@field private session ActiveFlightHooks is no longer the screens' once the flight has been left
---@field private cockpit Screen
---@field private tools? WorkbenchTools
---@field private rewards? FlightRewards|CareerStanding
---@field private rewind_failed? boolean the files were too broken to go back to before the error
local ActiveFlight = {}
ActiveFlight.__index = ActiveFlight

---Returns a method as a callback.
---@private
---@param method function
---@return function
function ActiveFlight:bound(method)
  return function(...)
    method(self, ...)
  end
end

---@private
---@return boolean
function ActiveFlight:counts_toward_a_save()
  return self.request.kind == "campaign" or self.request.kind == "run"
end

---Wraps an action so that it asks first if it would abandon a flight that counts.
---@private
---@param label string
---@param action fun()
---@return fun()
function ActiveFlight:confirmed(label, action)
  return function()
    if not self:counts_toward_a_save() or self.sortie:outcome() ~= "open" then
      action()
    elseif screens.current.name ~= "question" then
      screens.confirm({ text = "This flight will not count. Anyone who has died in it stays dead.", yes = label,
        no = "Go back" }, action)
    end
  end
end

---@private
function ActiveFlight:resume()
  screens.show(self.cockpit)
end

---@private
---@param seconds number
---@param silent boolean
function ActiveFlight:advance(seconds, silent)
  local request = self.request
  self.sortie:fly(seconds, request.difficulty or options.get("difficulty"), silent)
  self.rewards = request.listener and request.listener:update()
  if self.tools then
    self.tools.after_advance()
  end
  local outcome, reason = self.sortie:outcome()
  if outcome == "error" then
    error(reason, 0)
  elseif outcome ~= "open" and screens.current ~= self.cockpit then
    self:resume()
  end
  -- The result of a campaign flight is already saved, so F5 must not go back into it.
  if request.kind == "campaign" and outcome == "won" or request.kind == "run" and outcome ~= "open" then
    screens.set_recovery(self:bound(self.debrief), request.continue)
  elseif request.kind == "campaign" and outcome == "lost" then
    screens.set_recovery(self:checkpoints()[1] and self:bound(self.debrief) or self.launch, request.leave, true)
  end
end

---Saves a campaign flight so that it can be resumed, or after a loss so that its checkpoints can.
---@private
---@return boolean is_saved
function ActiveFlight:suspend()
  local listener, seconds, outcome = self.request.listener, self.sortie:seconds(), self.sortie:outcome()
  local can_resume = outcome == "open" and screens.session == self.session
    or outcome == "lost" and self:checkpoints()[1]
  if listener and can_resume and self.suspended_at ~= seconds then
    listener:finish_films()
    self.suspended_at = listener:suspend() and seconds or nil
  end
  return self.suspended_at == seconds
end

---Saves the flight's film, unless it is saved already. Call this before the sortie is closed.
function ActiveFlight:close()
  if self.request.listener then
    self.request.listener:finish_films()
  end
  local seconds = self.sortie:seconds()
  local is_worth_keeping = seconds - self.started_at >= MIN_FILM_SECONDS or self.sortie:debrief()
  if is_worth_keeping and not self.is_left and not (self.film and self.film.seconds == seconds) then
    self.film = { seconds = seconds, path = library.save(self.sortie, "recent") }
  end
end

---For when the player leaves the flight or the game, or it has ended.
function ActiveFlight:put_away()
  self.is_left = self:suspend() and self.sortie:outcome() == "open"
  self:close()
end

---@private
function ActiveFlight:leave()
  self:put_away()
  self.request.leave()
end

---@private
---@return Checkpoint[]
function ActiveFlight:checkpoints()
  return self.request.kind == "run" and {} or list_checkpoints(self.sortie:events(0), self.sortie:seconds())
end

---@private
---@param restart? fun() for a flight from the start
function ActiveFlight:choose_checkpoint(restart)
  local items = checkpoint_items(self:checkpoints(), self.go_back)
  items[#items + 1] = restart and { label = "From the start", choose = restart }
  local text = "Choose a checkpoint." .. (self.request.listener and "\nAnyone who has died since stays dead." or "")
  screens.push(flight_choice_screen, "TRY AGAIN", text, items)
end

---@private
function ActiveFlight:retry()
  local restart, back = self.request.retry or self.launch, screens.bookmark()
  local function try_again()
    if self:checkpoints()[1] then
      back()
      self:choose_checkpoint(restart)
    else
      restart()
    end
  end
  if self.request.before_retry then
    self.request.before_retry(try_again)
  else
    try_again()
  end
end

---@private
function ActiveFlight:debrief()
  self:put_away()
  local request, path = self.request, self.film and self.film.path
  self.rewards = self.rewards or request.rate and request.rate(self.sortie)
  local go = {
    retry = self:bound(self.retry),
    continue = request.continue,
    leave = request.leave,
    film = path and function()
      film_room.watch(path, {}, screens.bookmark())
    end,
  }
  if request.debrief then
    request.debrief(self.sortie, go)
  else
    screens.show(debrief_screen(self.sortie, request.kind, self.rewards, go))
  end
end

---@private
function ActiveFlight:finish()
  if self.request.land and self.sortie:outcome() == "won" then
    self:put_away()
    self.request.land(self.sortie:briefing(), self:bound(self.debrief))
  else
    self:debrief()
  end
end

---Shows the flight with time stopped, or the debrief if the flight is over and there is no change to go back to.
---@param notice? ReloadNotice
function ActiveFlight:freeze(notice)
  host.set_failed(false)
  self.sortie:set_compression(false) -- so that a step is one tick
  self:advance(0, true) -- a flight that has only just been opened has no ships yet
  local is_open = self.sortie:outcome() == "open"
  if is_open or notice and notice.go_to_change then
    self:suspend()
    screens.show(frozen_flight_screen(self.sortie, notice, self.tools,
      self:bound(is_open and self.resume or self.debrief), self.request.kind ~= "run"))
    return
  end
  self:debrief()
  if notice then
    notices.info(notice.headline)
  end
end

---@private
function ActiveFlight:show_radio_log()
  screens.push(radio_log_screen, self.sortie:events(0))
end

---@private
---@param why? string
function ActiveFlight:pause(why)
  local request = self.request
  local can_quit = not host.is_browser()
  local can_leave = not (can_quit and request.leave == quit.request)
  local is_suspended = self:suspend()
  local function unless_suspended(label, action)
    return is_suspended and action or self:confirmed(label, action)
  end
  screens.show(pause_screen(screens.current, why, self.tools ~= nil, {
    resume = screens.bookmark(),
    log = self:bound(self.show_radio_log),
    manual = modals.manual,
    options = modals.options,
    restart = request.kind ~= "run" and self:confirmed("Start again", self.launch) or nil,
    checkpoint = self:checkpoints()[1] and callback(self.choose_checkpoint, self),
    leave = can_leave and unless_suspended("Leave the flight", self:bound(self.leave)) or nil,
    quit = can_quit and unless_suspended("Quit", quit.request) or nil,
    is_suspended = is_suspended,
  }))
end

---@private
---@param before_the_error? boolean
function ActiveFlight:reload(before_the_error)
  local how = { deaths_are_saved = self.request.kind == "campaign", before_the_error = before_the_error }
  self.rewind_failed = before_the_error
  hot_reload.begin(self.sortie, how, {
    reloaded = function(notice)
      self.cockpit.name = self.sortie:briefing().title
      self.rewind_failed = false
      self.rewards = self.request.listener and self.request.listener:update(true)
      self.film, self.suspended_at = nil, nil
      self:freeze(notice)
    end,
    restart = self.launch,
    cancel = self:bound(self.freeze),
  })
end

---Takes the place of F5 in a run. Only a sortie whose script has failed is flown again.
---@private
function ActiveFlight:refuse_reload()
  if self.sortie:outcome() == "error" then
    self.request.retry()
  else
    notices.info("A run's sortie cannot be reloaded or restarted.")
  end
end

---After a failed reload, Esc returns to the old flight. After a script error, an author can go back to just before it.
---@package
---@return ErrorExit?
function ActiveFlight:error_exit()
  if self.sortie:outcome() ~= "error" then
    return { heading = "NOT RELOADED", label = "keep the old flight", go = self:bound(self.freeze) }
  end
  local can_go_back = self.tools and not self.rewind_failed and self.sortie:seconds() > 0
  return can_go_back and { label = "rewind 3 seconds", go = callback(self.reload, self, true) } or nil
end

---@param request FlightRequest
---@param sortie Sortie
---@param speed integer times real time
---@param go { restart: fun(notice?: ReloadNotice), checkpoint: fun(checkpoint: Checkpoint) }
---@return ActiveFlight
function ActiveFlight.new(request, sortie, speed, go)
  local self = setmetatable({ request = request, sortie = sortie, launch = go.restart, go_back = go.checkpoint,
    started_at = sortie:seconds() }, ActiveFlight)
  local advance, freeze = self:bound(self.advance), self:bound(self.freeze)
  self.tools = request.kind == "standalone" and workbench.tools(sortie, { advance = advance, freeze = freeze }) or nil
  self.cockpit = flight_screen(sortie, speed, request.kind == "simulator", self.tools, { advance = advance,
    pause = self:bound(self.pause), radio_log = self:bound(self.show_radio_log), finish = self:bound(self.finish),
    overlay = request.overlay })
  return self
end

---Takes wingmen out of the flight, in a tick of its own so that the player does not see them vanish.
---@private
---@param names string[]
function ActiveFlight:withdraw(names)
  local tick = math.floor(self.sortie:seconds() * TICKS_PER_SECOND + 0.5)
  for _, name in ipairs(names) do
    self.sortie:schedule_loss(name, tick + 1, "withdraw")
  end
  self:advance(1 / TICKS_PER_SECOND, true)
end

---Shows the cockpit.
---@param how FlightStart
---@param notice? ReloadNotice if given, the flight starts frozen and shows this
function ActiveFlight:begin(how, notice)
  local request, sortie, launch = self.request, self.sortie, self.launch
  local dead = request.listener and request.listener:start(sortie, how) or {}
  local reload = self:bound(request.kind == "run" and self.refuse_reload or self.reload)
  screens.set_recovery(request.check and callback(request.check, reload) or reload, request.leave, true)
  screens.session = {
    restart = request.kind == "run" and reload or self:confirmed("Start again", launch),
    error_exit = callback(self.error_exit, self),
    has_tools = self.tools ~= nil,
    is_under_way = function()
      return sortie:outcome() == "open"
    end,
    is_saved = self:counts_toward_a_save(),
    source = request.mission,
  }
  self.session = screens.session
  self:resume()
  if notice and dead[1] then
    self:withdraw(dead)
    notice.detail = ("You fly on without %s."):format(table.concat(dead, " and "))
  end
  if notice then
    self:freeze(notice)
  end
end

return ActiveFlight
