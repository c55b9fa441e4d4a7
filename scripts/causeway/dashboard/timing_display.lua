-- The right display: the time, the gap to the ghost, the speed and the road's gravity.
local Run = require("causeway.run")
local crt = require("causeway.dashboard.crt")
local draw = require("native.draw")
local recorded_path = require("causeway.recorded_path")
local strings = require("lib.strings")

local timing_display = {}

local AMBER, GREEN, RED = crt.COLORS.amber, crt.COLORS.green, crt.COLORS.red
local WIDTH = 74
local SEGMENTS, UNBOOSTED, SEGMENTS_PER_SPEED = 24, 20, 4
local MAX_GAP = 99

---@param run Run
---@param ghost RecordedPath
---@return string text, CrtPalette color
local function gap_to_ghost(run, ghost)
  local gap = (run.state.ticks - recorded_path.ticks_at(ghost, run.reached)) / Run.TICKS_PER_SECOND
  if math.abs(gap) < 0.05 then
    return "0.0", AMBER
  end
  return ("%+.1f"):format(math.max(-MAX_GAP, math.min(gap, MAX_GAP))), gap > 0 and RED or GREEN
end

---Draws a bar that curves upward, like a rev counter.
---@param speed number
---@param x integer
---@param bottom integer
local function draw_speed(speed, x, bottom)
  local lit = math.floor(speed * SEGMENTS_PER_SPEED + 0.5)
  for index = 1, SEGMENTS do
    local height = 2 + math.floor(11 * (index / SEGMENTS) ^ 3)
    local state = index > lit and "unlit" or index == lit and "hot" or "lit"
    crt.segment(x, bottom, index, height, index > UNBOOSTED and RED or AMBER, state)
  end
  local boost_width = (SEGMENTS - UNBOOSTED) * crt.SEGMENT_PITCH - 1
  draw.rect(x + UNBOOSTED * crt.SEGMENT_PITCH, bottom + 1, boost_width, 1, RED.lit)
end

---@param box Box
---@param run Run
---@param gravity number
---@param ghost? RecordedPath
function timing_display.draw(box, run, gravity, ghost)
  local state, x, y = run.state, box.x + 4, box.y + 2
  crt.clear(box, AMBER)
  local time = ("%6s"):format(Run.format_time(state.ticks)):sub(1, 6) -- a very long run loses its decimals
  crt.digits(time, x + WIDTH - 41, y + 1, AMBER)
  if ghost and state.ticks > 0 then
    local gap, color = gap_to_ghost(run, ghost)
    crt.write(gap, x, y + 3, color)
  else
    crt.write(strings.get("dash.time"), x, y + 3, AMBER)
  end
  draw_speed(state.speed, x + 2, y + 27)
  crt.write(strings.get("dash.speed"), x, y + 15, AMBER)
  crt.write(strings.get("dash.gravity"), x, y + 31, AMBER)
  crt.write(("%g"):format(math.floor(gravity * 10 + 0.5) / 10), x + WIDTH, y + 31, AMBER, "right")
end

return timing_display
