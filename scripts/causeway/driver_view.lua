-- Everything the driver sees: the chase view, the cockpit image over it, the instruments and the banners.
local ChaseView = require("causeway.chase_view")
local ProgressBar = require("causeway.dashboard.progress_bar")
local SupplyGauge = require("causeway.dashboard.supply_gauge")
local TileIndicator = require("causeway.dashboard.tile_indicator")
local crt = require("causeway.dashboard.crt")
local draw = require("native.draw")
local ega = require("lib.ega")
local image = require("native.image")
local minimap = require("causeway.dashboard.minimap")
local recorded_path = require("causeway.recorded_path")
local strings = require("lib.strings")
local timing_display = require("causeway.dashboard.timing_display")
local worlds = require("causeway.worlds")

---These must match the holes that tools/paint_cockpit/racer.c paints.
---@type table<string, Box>
local BOXES = {
  supplies = { x = 5, y = 155, width = 82, height = 42 },
  timing_display = { x = 233, y = 155, width = 82, height = 42 },
  minimap = { x = 142, y = 2, width = 36, height = 30 },
  tile_indicator = { x = 124, y = 180, width = 72, height = 11 },
  progress_bar = { x = 108, y = 193, width = 104, height = 7 },
}
local BANNER_TOP, BANNER_HEIGHT, BANNER_WIDTH = 38, 14, 280

---@class DriverView
---@field private layout RoadLayout
---@field private view ChaseView
---@field private overlay Image
---@field private fuel SupplyGauge
---@field private oxygen SupplyGauge
---@field private tile_indicator TileIndicator
---@field private progress_bar ProgressBar
local DriverView = {}
DriverView.__index = DriverView

---@param road Road
---@return DriverView
function DriverView.new(road)
  local layout = road:layout()
  return setmetatable({
    layout = layout,
    view = ChaseView.new(road, layout.world),
    overlay = image.load("assets/cockpit/racer.png"),
    fuel = SupplyGauge.new("fuel", layout),
    oxygen = SupplyGauge.new("oxygen", layout),
    tile_indicator = TileIndicator.new(),
    progress_bar = ProgressBar.new(BOXES.progress_bar, layout),
  }, DriverView)
end

---Prepares for a new run on the same road.
function DriverView:reset()
  self.view:reset()
  self.fuel:reset()
  self.oxygen:reset()
  self.tile_indicator:reset()
end

---Call on every tick, including those spent waiting at the start line.
---@param run Run
function DriverView:tick(run)
  self.view:tick(run)
  self.fuel:tick(run.state)
  self.oxygen:tick(run.state)
  self.tile_indicator:tick(run)
end

---Whether to sound the low-supply warning.
---@param run Run
---@return boolean
function DriverView:is_low(run)
  return self.fuel:is_critical(run.state) or self.oxygen:is_critical(run.state)
end

---@param run Run
---@param blend number between the last two ticks
---@param ghost? RecordedPath
function DriverView:draw(run, blend, ghost)
  self.view:draw(run, blend, ghost)
  self.overlay:draw(0, 0)
  worlds.apply_fringe()

  local supplies = BOXES.supplies
  crt.clear(supplies, crt.COLORS.green)
  self.fuel:draw(run, supplies.x + 4, supplies.y + 2)
  self.oxygen:draw(run, supplies.x + 4, supplies.y + 22)
  timing_display.draw(BOXES.timing_display, run, self.layout.gravity, ghost)
  self.tile_indicator:draw(BOXES.tile_indicator)

  local craft, ghost_pose = run:pose(blend), ghost and recorded_path.pose(ghost, math.max(run.ticks - 1 + blend, 0))
  minimap.draw(BOXES.minimap, self.layout, craft, ghost_pose)
  self.progress_bar:draw(craft, ghost_pose)
end

---Draws one line of text across the sky.
---@param line integer from 1
---@param text string
---@param color integer
function DriverView.draw_banner(line, text, color)
  local row = draw.wrap(text, BANNER_WIDTH)[1] or ""
  local width, y = draw.width(row) + 12, BANNER_TOP + (line - 1) * BANNER_HEIGHT
  draw.tint(160 - width // 2, y - 3, width, BANNER_HEIGHT - 1, ega.black, 0.65)
  draw.text(row, 160, y, color, "centre")
end

---@param outcome? RunOutcome
function DriverView.draw_outcome(outcome)
  if outcome then
    local color = outcome == "finished" and ega.light_green or ega.light_red
    DriverView.draw_banner(1, strings.get("drive." .. outcome), color)
  end
end

return DriverView
