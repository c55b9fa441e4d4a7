-- A flight in progress, and its screens: cockpit, pause, reload and debrief. The flight chooses its own music, and its
-- last tune plays on through the debrief.
local callback = require("lib.callback_with_args")
local debrief_screen = require("picket.screens.debrief")
local flight_screen = require("picket.screens.flight")
local frozen_flight_screen = require("picket.screens.frozen_flight")
local host = require("native.host")
local hot_reload = require("picket.flows.hot_reload")
local modals = require("picket.flows.modals")
local notices = require("lib.notices")
local options = require("lib.options")
local pause_screen = require("picket.screens.pause")
local quit = require("lib.quit")
local radio_log_screen = require("picket.screens.radio_log")
local screens = require("lib.screen_manager")
local workbench = require("picket.flows.workbench")

---@class ActiveFlight
---@field private request FlightRequest
---@field private sortie Sortie
---@field private launch fun(notice?: ReloadNotice) restarts the mission
---@field private cockpit Screen
---@field private tools? WorkbenchTools
---@field private listener? FlightListener
---@field private rewards? FlightRewards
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

---Wraps an action so that it asks first if it would abandon a campaign flight.
---@private
---@param label string
---@param action fun()
---@return fun()
function ActiveFlight:confirmed(label, action)
  return function()
    if self.request.kind ~= "campaign" or self.sortie:outcome() ~= "open" then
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
  self.sortie:fly(seconds, options.get("difficulty"), silent)
  self.rewards = self.listener and self.listener()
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
  if request.kind == "campaign" and outcome == "won" then
    screens.set_recovery(self:bound(self.debrief), request.continue)
  elseif request.kind == "campaign" and outcome == "lost" then
    screens.set_recovery(self.launch, request.leave, true)
  end
end

---@private
function ActiveFlight:debrief()
  local request = self.request
  screens.show(debrief_screen(self.sortie, request.kind, self.rewards,
    { retry = request.retry or self.launch, continue = request.continue, leave = request.leave }))
end

---Shows the flight with time stopped, or the debrief if the flight is over and there is no change to go back to.
---@param notice? ReloadNotice
function ActiveFlight:freeze(notice)
  host.set_failed(false)
  self.sortie:set_compression(false) -- so that a step is one tick
  self:advance(0, true) -- a flight that has only just been opened has no ships yet
  local is_open = self.sortie:outcome() == "open"
  if is_open or notice and notice.go_to_change then
    screens.show(frozen_flight_screen(self.sortie, notice, self.tools,
      self:bound(is_open and self.resume or self.debrief)))
    return
  end
  self:debrief()
  if notice then
    notices.info(notice.headline)
  end
end

---@private
---@param why? string
function ActiveFlight:pause(why)
  local request = self.request
  local can_quit = not host.is_browser()
  local can_leave = not (can_quit and request.leave == quit.request)
  screens.show(pause_screen(screens.current, why, self.tools ~= nil, {
    resume = screens.bookmark(),
    log = function()
      screens.push(radio_log_screen, self.sortie:events(0))
    end,
    manual = modals.manual,
    options = modals.options,
    restart = self:confirmed("Start again", self.launch),
    leave = can_leave and self:confirmed("Leave the flight", request.leave) or nil,
    quit = can_quit and self:confirmed("Quit", quit.request) or nil,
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
      self.rewards = self.listener and self.listener(true)
      self:freeze(notice)
    end,
    restart = self.launch,
    cancel = self:bound(self.freeze),
  })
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

---Starts the flight and shows the cockpit.
---@param request FlightRequest
---@param sortie Sortie
---@param speed integer times real time
---@param launch fun(notice?: ReloadNotice)
---@return ActiveFlight
function ActiveFlight.begin(request, sortie, speed, launch)
  local self = setmetatable({ request = request, sortie = sortie, launch = launch }, ActiveFlight)
  local advance, freeze = self:bound(self.advance), self:bound(self.freeze)
  self.tools = request.kind == "standalone" and workbench.tools(sortie, { advance = advance, freeze = freeze }) or nil
  self.cockpit = flight_screen(sortie, speed, request.kind == "simulator", self.tools,
    { advance = advance, pause = self:bound(self.pause), finish = self:bound(self.debrief) })
  self.listener = request.listener and request.listener(sortie)
  local reload = self:bound(self.reload)
  screens.set_recovery(request.check and callback(request.check, reload) or reload, request.leave, true)
  screens.session = {
    restart = self:confirmed("Start again", launch),
    error_exit = callback(self.error_exit, self),
    has_tools = self.tools ~= nil,
    is_saved = request.kind == "campaign",
    source = request.mission,
  }
  self:resume()
  return self
end

return ActiveFlight
