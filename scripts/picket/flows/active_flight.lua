-- One flight, and the screens that it passes through: the cockpit, pauses, reloads and the debrief. It chooses its
-- own music, and the tune that it ends on plays through the debrief.
local debrief_screen = require("picket.screens.debrief")
local screens = require("lib.screen_manager")
local errands = require("picket.flows.modals")
local flight_screen = require("picket.screens.flight")
local held_screen = require("picket.screens.frozen_flight")
local host = require("native.host")
local log_screen = require("picket.screens.radio_log")
local notices = require("lib.notices")
local options = require("lib.options")
local pause_screen = require("picket.screens.pause")
local quit = require("lib.quit")
local reloading = require("picket.flows.hot_reload")
local workbench = require("picket.flows.workbench")

---@class Underway
---@field private orders Orders
---@field private sortie Sortie
---@field private launch fun(news?: News) starts it again from the top
---@field private cockpit Screen
---@field private tools? Tools
---@field private witness? Witness
---@field private gains? Gains
---@field private is_stranded? boolean going back from an error has been tried, and the files are too broken for it
local Underway = {}
Underway.__index = Underway

---A method, as a function to be called later.
---@private
---@param method function
---@return function
function Underway:does(method)
  return function(...)
    method(self, ...)
  end
end

---A campaign's flight is not thrown away without asking.
---@private
---@param label string
---@param action fun()
---@return fun()
function Underway:asking_first(label, action)
  return function()
    if self.orders.kind ~= "campaign" or self.sortie:outcome() ~= "open" then
      action()
    elseif screens.current.name ~= "question" then
      screens.confirm({ text = "This flight will not count. Anyone who has died in it stays dead.", yes = label,
        no = "Go back" }, action)
    end
  end
end

---@private
function Underway:resume()
  screens.show(self.cockpit)
end

---@private
---@param seconds number
---@param silent boolean
function Underway:advance(seconds, silent)
  local orders = self.orders
  self.sortie:fly(seconds, options.get("difficulty"), silent)
  self.gains = self.witness and self.witness()
  if self.tools then
    self.tools.follow()
  end
  local outcome, reason = self.sortie:outcome()
  if outcome == "error" then
    error(reason, 0)
  elseif outcome ~= "open" and screens.current ~= self.cockpit then
    self:resume()
  end
  -- A campaign's flight is saved as it ended, so there is no going back into it.
  if orders.kind == "campaign" and outcome == "won" then
    screens.set_recovery(self:does(self.debrief), orders.onward)
  elseif orders.kind == "campaign" and outcome == "lost" then
    screens.set_recovery(self.launch, orders.leave)
  end
end

---@private
function Underway:debrief()
  local orders = self.orders
  screens.show(debrief_screen(self.sortie, orders.kind, self.gains,
    { again = orders.again or self.launch, onward = orders.onward, leave = orders.leave }))
end

---Shows it standing still or, if it is over, its debrief.
---@param news? News
function Underway:hold(news)
  host.set_failed(false)
  self:advance(0, true) -- so that one which has only just been opened has its ships
  if self.sortie:outcome() == "open" then
    screens.show(held_screen(self.sortie, news, self.tools, self:does(self.resume)))
    return
  end
  self:debrief()
  if news then
    notices.info(news.headline)
  end
end

---@private
---@param why? string
function Underway:pause(why)
  local orders = self.orders
  screens.push(function(go, flight)
    return pause_screen(flight, why, self.tools ~= nil, {
      resume = go.back,
      log = function()
        screens.push(function(from_log)
          return log_screen(self.sortie:events(0), from_log)
        end)
      end,
      manual = errands.manual,
      options = errands.options,
      restart = self:asking_first("Start again", self.launch),
      leave = orders.kind ~= "alone" and self:asking_first("Leave the flight", orders.leave) or nil,
      quit = self:asking_first("Quit", quit.request),
    })
  end)
end

---@private
---@param before_the_error? boolean
function Underway:reload(before_the_error)
  local how = { deaths_are_saved = self.orders.kind == "campaign", before_the_error = before_the_error }
  self.is_stranded = before_the_error
  reloading.begin(self.sortie, how, {
    reloaded = function(news)
      self.cockpit.name = self.sortie:briefing().title
      self.is_stranded = false
      self.gains = self.witness and self.witness(true)
      self:hold(news)
    end,
    restart = self.launch,
    give_up = self:does(self.hold),
  })
end

---An author can go back to just before an error, to look at what leads to it.
---@package
---@return Refuge?
function Underway:refuge()
  if self.sortie:outcome() ~= "error" then
    return { heading = "NOT RELOADED", label = "the old flight", go = self:does(self.hold) }
  end
  local can_go_back = self.tools and not self.is_stranded and self.sortie:seconds() > 0
  return can_go_back and { label = "just before it", go = function()
    self:reload(true)
  end } or nil
end

---Shows the cockpit.
---@param orders Orders
---@param sortie Sortie
---@param speed integer times real time
---@param launch fun(news?: News)
---@return Underway
function Underway.begin(orders, sortie, speed, launch)
  local self = setmetatable({ orders = orders, sortie = sortie, launch = launch }, Underway)
  local advance, hold = self:does(self.advance), self:does(self.hold)
  self.tools = orders.kind == "alone" and workbench.tools(sortie, { advance = advance, hold = hold }) or nil
  self.cockpit = flight_screen(sortie, speed, orders.kind == "simulator", self.tools,
    { advance = advance, pause = self:does(self.pause), finish = self:does(self.debrief) })
  self.witness = orders.witness and orders.witness(sortie)
  local reload = self:does(self.reload)
  screens.set_recovery(orders.check and function()
    orders.check(reload)
  end or reload, orders.leave)
  screens.in_flight = {
    restart = self:asking_first("Start again", launch),
    refuge = function()
      return self:refuge()
    end,
    has_tools = self.tools ~= nil,
  }
  self:resume()
  return self
end

return Underway
