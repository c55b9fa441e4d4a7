-- All that the driver sees: the road, the plate over it, and the instruments in the plate's wells.
local Gauge = require("causeway.dashboard.supply_gauge")
local Route = require("causeway.dashboard.progress_bar")
local TileLamp = require("causeway.dashboard.tile_indicator")
local View = require("causeway.chase_view")
local image = require("native.image")
local pace = require("causeway.dashboard.timing_display")
local phosphor = require("causeway.dashboard.crt")
local scope = require("causeway.dashboard.minimap")
local track = require("causeway.trajectory")

---As tools/paint_cockpit/racer.c paints them.
---@type table<string, Well>
local WELLS = {
  supplies = { x = 5, y = 155, width = 82, height = 42 },
  pace = { x = 233, y = 155, width = 82, height = 42 },
  scope = { x = 142, y = 2, width = 36, height = 30 },
  tile_lamp = { x = 124, y = 180, width = 72, height = 11 },
  route = { x = 108, y = 193, width = 104, height = 7 },
}

---@class Cockpit
---@field private layout Layout
---@field private view View
---@field private plate Image
---@field private fuel Gauge
---@field private oxygen Gauge
---@field private tile_lamp TileLamp
---@field private route Route
local Cockpit = {}
Cockpit.__index = Cockpit

---@param road Road
---@return Cockpit
function Cockpit.new(road)
  local layout = road:layout()
  return setmetatable({
    layout = layout,
    view = View.new(road, layout.world),
    plate = image.load("assets/cockpit/racer.png"),
    fuel = Gauge.new("fuel", layout),
    oxygen = Gauge.new("oxygen", layout),
    tile_lamp = TileLamp.new(),
    route = Route.new(WELLS.route, layout),
  }, Cockpit)
end

---For a new run on the same road.
function Cockpit:reset()
  self.view:reset()
  self.fuel:reset()
  self.oxygen:reset()
  self.tile_lamp:reset()
end

---Once for each tick, including those spent waiting at the line, when `run.ticks` is 0.
---@param run Run
function Cockpit:follow(run)
  self.view:follow(run)
  self.fuel:follow(run.state)
  self.oxygen:follow(run.state)
  self.tile_lamp:follow(run)
end

---Whether a gauge is low enough to beep about.
---@param run Run
---@return boolean
function Cockpit:is_low(run)
  return self.fuel:is_short(run.state) or self.oxygen:is_short(run.state)
end

---@param run Run
---@param blend number between the last two ticks
---@param ghost? Track
function Cockpit:draw(run, blend, ghost)
  self.view:draw(run, blend, ghost)
  self.plate:draw(0, 0)
  View.fringe()

  local supplies = WELLS.supplies
  phosphor.clear(supplies, phosphor.COLORS.green)
  self.fuel:draw(run, supplies.x + 4, supplies.y + 2)
  self.oxygen:draw(run, supplies.x + 4, supplies.y + 22)
  pace.draw(WELLS.pace, run, self.layout.gravity, ghost)
  self.tile_lamp:draw(WELLS.tile_lamp)

  local craft, rival = run:pose(blend), ghost and track.pose(ghost, math.max(run.ticks - 1 + blend, 0))
  scope.draw(WELLS.scope, self.layout, craft, rival)
  self.route:draw(craft, rival)
end

return Cockpit
