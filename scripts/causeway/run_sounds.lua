-- What a run sounds like.
local host = require("native.host")

local run_sounds = {}

local ENGINE_SLOT, SURFACE_SLOT = 1, 2
local FASTEST, ENGINE_RANGE = 6, 14 -- rows a second; semitones
local WARNING_TICKS = 30
local GIFTS = { fuel = "road_fuel", oxygen = "road_oxygen", boost = "road_boost" }
local SURFACES = { ice = "road_slide", drag = "road_grind" }
local FATES = { finished = "road_gate", fell = "road_fall", wall = "road_crash", mine = "road_mine",
  fuel = "road_empty", oxygen = "road_empty" }

---Once after each tick.
---@param run Run
---@param input CraftInput
---@param is_low boolean a gauge is
function run_sounds.follow(run, input, is_low)
  local state, before = run.state, run.before
  if state.outcome then
    if not before.outcome then
      host.hush()
      host.play_effect(FATES[state.outcome])
    end
    return
  end
  local pace, effort = state.speed / FASTEST, input.throttle > 0 and 1 or 0.75
  host.hold_effect(ENGINE_SLOT, "road_engine", (0.55 + 0.45 * pace) * effort,
    ENGINE_RANGE * pace + (state.surface == "void" and 1.5 or 0), effort)
  host.hold_effect(SURFACE_SLOT, SURFACES[state.surface], pace)
  if state.event then
    host.play_effect("road_" .. state.event)
  end
  if state.surface ~= before.surface and GIFTS[state.surface] then
    host.play_effect(GIFTS[state.surface])
  end
  if is_low and state.ticks % WARNING_TICKS == 0 then
    host.play_effect("road_warning")
  end
end

return run_sounds
