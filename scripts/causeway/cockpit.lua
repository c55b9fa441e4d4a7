-- All that the driver sees: the road, the plate over it, and the instruments in the plate's wells.
local SupplyGauge = require("causeway.dashboard.supply_gauge")
local ProgressBar = require("causeway.dashboard.progress_bar")
local TileIndicator = require("causeway.dashboard.tile_indicator")
local ChaseView = require("causeway.chase_view")
local image = require("native.image")
local timing_display = require("causeway.dashboard.timing_display")
local crt = require("causeway.dashboard.crt")
local minimap = require("causeway.dashboard.minimap")
local trajectory = require("causeway.trajectory")

---As tools/paint_cockpit/racer.c paints them.
---@type table<string, Box>
local WELLS = {
  supplies = { x = 5, y = 155, width = 82, height = 42 },
  timing_display = { x = 233, y = 155, width = 82, height = 42 },
  minimap = { x = 142, y = 2, width = 36, height = 30 },
  tile_indicator = { x = 124, y = 180, width = 72, height = 11 },
  progress_bar = { x = 108, y = 193, width = 104, height = 7 },
}

---@class Cockpit
---@field private layout RoadLayout
---@field private view ChaseView
---@field private plate Image
---@field private fuel SupplyGauge
---@field private oxygen SupplyGauge
---@field private tile_indicator TileIndicator
---@field private progress_bar ProgressBar
local Cockpit = {}
Cockpit.__index = Cockpit

---@param road Road
---@return Cockpit
function Cockpit.new(road)
  local layout = road:layout()
  return setmetatable({
    layout = layout,
    view = ChaseView.new(road, layout.world),
    plate = image.load("assets/cockpit/racer.png"),
    fuel = SupplyGauge.new("fuel", layout),
    oxygen = SupplyGauge.new("oxygen", layout),
    tile_indicator = TileIndicator.new(),
    progress_bar = ProgressBar.new(WELLS.progress_bar, layout),
  }, Cockpit)
end

---For a new run on the same road.
function Cockpit:reset()
  self.view:reset()
  self.fuel:reset()
  self.oxygen:reset()
  self.tile_indicator:reset()
end

---Once for each tick, including those spent waiting at the line, when `run.ticks` is 0.
---@param run Run
function Cockpit:follow(run)
  self.view:follow(run)
  self.fuel:follow(run.state)
  self.oxygen:follow(run.state)
  self.tile_indicator:follow(run)
end

---Whether a gauge is low enough to beep about.
---@param run Run
---@return boolean
function Cockpit:is_low(run)
  return self.fuel:is_short(run.state) or self.oxygen:is_short(run.state)
end

---@param run Run
---@param blend number between the last two ticks
---@param ghost? Trajectory
function Cockpit:draw(run, blend, ghost)
  self.view:draw(run, blend, ghost)
  self.plate:draw(0, 0)
  ChaseView.fringe()

  local supplies = WELLS.supplies
  crt.clear(supplies, crt.COLORS.green)
  self.fuel:draw(run, supplies.x + 4, supplies.y + 2)
  self.oxygen:draw(run, supplies.x + 4, supplies.y + 22)
  timing_display.draw(WELLS.timing_display, run, self.layout.gravity, ghost)
  self.tile_indicator:draw(WELLS.tile_indicator)

  local craft, rival = run:pose(blend), ghost and trajectory.pose(ghost, math.max(run.ticks - 1 + blend, 0))
  minimap.draw(WELLS.minimap, self.layout, craft, rival)
  self.progress_bar:draw(craft, rival)
end

return Cockpit
