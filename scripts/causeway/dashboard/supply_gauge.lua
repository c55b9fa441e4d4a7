-- The fuel or oxygen gauge on the left display.
local crt = require("causeway.dashboard.crt")
local draw = require("native.draw")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local SEGMENTS, WIDTH = 25, 74
local REFILL_RATE = 1 / 20 -- the fraction of a tank by which the bar can rise each tick
local BLINK_TICKS = 15
local LOW_FRACTION = 0.25

-- `rows` is the distance that one unit lasts. Oxygen's assumes a little less than top speed.
local SUPPLIES = { fuel = { rows = 1, low = 50 }, oxygen = { rows = 4.5, low = 12 } }

---@class SupplyGauge
---@field private name "fuel"|"oxygen"
---@field private tank number the capacity
---@field private road_length integer
---@field private shown number the fraction displayed, which lags behind a refill
local SupplyGauge = {}
SupplyGauge.__index = SupplyGauge

---@param name "fuel"|"oxygen"
---@param layout RoadLayout
---@return SupplyGauge
function SupplyGauge.new(name, layout)
  return setmetatable({ name = name, tank = layout[name], road_length = #layout.rows, shown = 1 }, SupplyGauge)
end

function SupplyGauge:reset()
  self.shown = 1
end

---@param state CraftState
function SupplyGauge:tick(state)
  self.shown = math.min(self.shown + REFILL_RATE, state[self.name] / self.tank)
end

---@param state CraftState
---@return boolean
function SupplyGauge:is_low(state)
  return state[self.name] < math.min(self.tank * LOW_FRACTION, SUPPLIES[self.name].low)
end

---Low, and not enough to reach the gate.
---@param state CraftState
---@return boolean
function SupplyGauge:is_critical(state)
  return self:is_low(state) and state[self.name] * SUPPLIES[self.name].rows < self.road_length - state.z
end

---@param run Run
---@param x integer
---@param y integer
function SupplyGauge:draw(run, x, y)
  local state = run.state
  local color = self:is_low(state) and crt.COLORS.red or crt.COLORS.green
  local blinks = self:is_critical(state) and draw.effect_enabled("flashes") and run.ticks // BLINK_TICKS % 2 == 0
  local is_hot = blinks or self.shown < state[self.name] / self.tank
  local lit = math.ceil(self.shown * SEGMENTS)
  for index = 1, SEGMENTS do
    crt.segment(x, y + 17, index, 7, color, index > lit and "unlit" or (is_hot or index == lit) and "hot" or "lit")
  end
  tiles.draw_icon(self.name, x, y + 1, color.hot)
  crt.write(strings.get("tile." .. self.name), x + 8, y, color)
  draw.plain_text(("%d"):format(math.min(math.ceil(state[self.name]), 9999)), x + WIDTH, y + 2, color.lit,
    "right", "label")
end

return SupplyGauge
