-- The right display: the time, how it compares with the ghost's, the speed, and the road's gravity.
local Run = require("causeway.run")
local draw = require("native.draw")
local crt = require("causeway.dashboard.crt")
local strings = require("lib.strings")
local trajectory = require("causeway.trajectory")

local timing_display = {}

local AMBER, GREEN, RED = crt.COLORS.amber, crt.COLORS.green, crt.COLORS.red
local WIDTH = 74
local SEGMENTS, UNBOOSTED, SEGMENTS_A_ROW = 24, 20, 4 -- the last: for each row a second
local MAX_LAG = 99

---@param ticks integer
---@return string figures five of them, so a very long run loses its decimals
local function clock_face(ticks)
  return ("%6s"):format(Run.clock(ticks)):sub(1, 6)
end

---@param run Run
---@param ghost Trajectory
---@return string text, CrtPalette color
local function lag_behind(run, ghost)
  local lag = (run.state.ticks - trajectory.ticks_at(ghost, run.reached)) / Run.TICKS_PER_SECOND
  if math.abs(lag) < 0.05 then
    return "0.0", AMBER
  end
  return ("%+.1f"):format(math.max(-MAX_LAG, math.min(lag, MAX_LAG))), lag > 0 and RED or GREEN
end

---A ramp that steepens, like a rev counter's.
---@param speed number
---@param x integer
---@param bottom integer
local function draw_speed(speed, x, bottom)
  local lit = math.floor(speed * SEGMENTS_A_ROW + 0.5)
  for index = 1, SEGMENTS do
    local height = 2 + math.floor(11 * (index / SEGMENTS) ^ 3)
    local state = index > lit and "unlit" or index == lit and "hot" or "lit"
    crt.segment(x, bottom, index, height, index > UNBOOSTED and RED or AMBER, state)
  end
  draw.rect(x + UNBOOSTED * crt.SEGMENT_PITCH, bottom + 1, (SEGMENTS - UNBOOSTED) * crt.SEGMENT_PITCH - 1, 1,
    RED.lit)
end

---@param box Box
---@param run Run
---@param gravity number
---@param ghost? Trajectory
function timing_display.draw(box, run, gravity, ghost)
  local state, x, y = run.state, box.x + 4, box.y + 2
  crt.clear(box, AMBER)
  crt.figures(clock_face(state.ticks), x + WIDTH - 41, y + 1, AMBER)
  if ghost and state.ticks > 0 then
    local lag, color = lag_behind(run, ghost)
    crt.write(lag, x, y + 3, color)
  else
    crt.write(strings.get("dash.time"), x, y + 3, AMBER)
  end
  draw_speed(state.speed, x + 2, y + 27)
  crt.write(strings.get("dash.speed"), x, y + 15, AMBER)
  crt.write(strings.get("dash.gravity"), x, y + 31, AMBER)
  crt.write(("%g"):format(math.floor(gravity * 10 + 0.5) / 10), x + WIDTH, y + 31, AMBER, "right")
end

return timing_display
