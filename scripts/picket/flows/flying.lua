-- From launch, by way of the pause menu, to the debrief.
local debrief_screen = require("picket.screens.debrief")
local director = require("picket.director")
local errands = require("picket.flows.errands")
local flight_screen = require("picket.screens.flight")
local host = require("native.host")
local log_screen = require("picket.screens.radio_log")
local native_sortie = require("native.sortie")
local pause_screen = require("picket.screens.pause")

local flying = {}

---@alias Witness fun(): Gains? called after each frame; once the flight has ended, it says what came of it

---A "single" mission is chosen from a menu, and one flown "alone" is `picket play`. Only a campaign's is saved.
---@alias FlightKind "campaign"|"simulator"|"single"|"alone"

---What is to be flown, and who needs to hear how it goes.
---@class Orders
---@field mission string
---@field kind FlightKind
---@field situation fun(): Situation asked at each launch, since a restart does not bring back the dead
---@field witness? fun(sortie: Sortie): Witness given the flight at launch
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
end

---A mission flown alone keeps its seed, so that an author sees the same flight after an edit.
---@return integer
function flying.next_seed()
  return (settings.seed + (settings.mission and 0 or launches)) % (1 << 32)
end

---Reads a mission from disk, in place of the last one. A broken one raises its error.
---@param mission string
---@param situation Situation
---@param autopilot? string
---@return Sortie
function flying.open(mission, situation, autopilot)
  if current then
    current:close()
  end
  current = native_sortie.open(mission, flying.next_seed(), situation, autopilot)
  local outcome, reason = current:outcome()
  if outcome == "error" then
    error(reason, 0)
  end
  return current
end

---A campaign's flight is not thrown away without asking.
---@param orders Orders
---@param sortie Sortie
---@param label string
---@param action fun()
---@return fun()
local function asking_first(orders, sortie, label, action)
  return function()
    if orders.kind ~= "campaign" or sortie:outcome() ~= "open" or director.screen.name == "error" then
      action()
    elseif director.screen.name ~= "question" then
      errands.confirm({ text = "This flight will not count. Anyone who has died in it stays dead.", yes = label,
        no = "Go back" }, action)
    end
  end
end

---@param orders Orders
---@param sortie Sortie
---@param why? string
local function pause(orders, sortie, why)
  director.visit(function(go, flight)
    return pause_screen(flight, why, {
      resume = go.back,
      log = function()
        director.visit(function(from_log)
          return log_screen(sortie:events(0), from_log)
        end)
      end,
      manual = errands.manual,
      options = errands.options,
      restart = director.reload,
      leave = orders.kind ~= "alone" and asking_first(orders, sortie, "Leave the flight", orders.leave) or nil,
      quit = asking_first(orders, sortie, "Quit", errands.quit),
    })
  end)
end

---The flight chooses its own music, and the tune that it ends on plays through the debrief.
---@param orders Orders
function flying.launch(orders)
  local function launch()
    flying.launch(orders)
  end
  director.arrive(launch, orders.leave)
  local sortie = flying.open(orders.mission, orders.situation(), settings.pilot)
  local witness, gains = orders.witness and orders.witness(sortie), nil
  launches = launches + 1
  director.arrive(asking_first(orders, sortie, "Start again", launch), orders.leave)
  director.show(flight_screen(sortie, settings.speed, orders.kind == "simulator", {
    flown = function()
      gains = witness and witness()
      if orders.kind == "campaign" and sortie:outcome() == "won" then
        director.arrive(orders.onward, orders.onward) -- it is saved as won, and cannot be won twice
      end
    end,
    pause = function(why)
      pause(orders, sortie, why)
    end,
    finish = function()
      director.show(debrief_screen(sortie, orders.kind, gains,
        { again = orders.again or launch, onward = orders.onward, leave = orders.leave }))
    end,
  }))
end

---`picket play`.
---@param mission string
---@param situation Situation
function flying.alone(mission, situation)
  flying.launch({
    mission = mission,
    kind = "alone",
    situation = function()
      return situation
    end,
    onward = host.quit,
    leave = host.quit,
  })
end

return flying
