-- Runs a mission's functions when something happens to a ship.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local state = require("native.ship_state")
local tasks = require("picket.mission.tasks")

local listeners = {}

---@choices ShipEvent "event"
local EVENTS = {
  "hit", -- A shot or a collision struck its shield or hull. `other` did it.
  "destroyed", -- `other` did it, or is nil if the script did. A part that goes with its hull has no event.
  "fled", -- It jumped out, for any reason.
  "disabled", -- It was disabled. `other` hit it last.
  "docked", -- It docked with `other`.
  "health", -- (share: number) Its health fell under the share. This happens once for each ship, even if that hit
  -- destroyed it.
}

---@alias ShipListener fun(ship: Ship, other: Ship?)

---@type table<string, table<Ship, ShipListener[]>>
local by_event = {}
---@type { ship: Ship, share: number, body: ShipListener }[]
local health_watches = {}
local events_read, events_tick = 0, 0

---@param body ShipListener
---@param ship Ship
---@param other? Ship
local function start(body, ship, other)
  tasks.start(body, "task", ship, other)
end

---Passes over the events that have happened since the last call.
local function read_events()
  events_read, events_tick = events_tick == tasks.tick and events_read or 0, tasks.tick
  repeat
    local name, id, other_id
    events_read, name, id, other_id = state.next_event(events_read)
    local ship = entity.with_id(id)
    for _, body in ipairs(by_event[name] and by_event[name][ship] or {}) do
      local other = entity.with_id(other_id)
      start(body, ship, entity.is_ship(other) and other or nil)
    end
  until not name
end

local function check_health()
  local index = 1
  while health_watches[index] do
    local watch = health_watches[index]
    if entity.health(watch.ship) < watch.share then
      table.remove(health_watches, index)
      start(watch.body, watch.ship)
    else
      index = index + 1
    end
  end
end

---Starts a task for each thing that has happened since the last call.
function listeners.start_tasks()
  if next(by_event) then
    read_events()
  end
  check_health()
end

---Runs `body(ship, other)` as a task at each such [event](#events) from now on, for one ship or for each in a list. For
---`"health"`, give the share first, as in `on(ship, "health", 0.5, body)`.
---@param ships Ship|Ship[]
---@param event ShipEvent
---@param body ShipListener|number
---@param health_body? ShipListener
function api.on(ships, event, body, health_body)
  local list = entity.check_ships(ships, "to listen to")
  if check.choice(event, "event", EVENTS) == "health" then
    local share = check.number(body, "the share of health", 0, 1)
    local listener = check.type(health_body, "function", "what to do on that event")
    for _, ship in ipairs(list) do
      health_watches[#health_watches + 1] = { ship = ship, share = share, body = listener }
    end
    return
  end
  check.type(body, "function", "what to do on that event")
  read_events() -- so that it hears nothing that has already happened
  by_event[event] = by_event[event] or {}
  for _, ship in ipairs(list) do
    by_event[event][ship] = by_event[event][ship] or {}
    table.insert(by_event[event][ship], body)
  end
end

return listeners
