-- What a run sounds like.
local host = require("native.host")

local noises = {}

local ENGINE_SLOT, SURFACE_SLOT = 1, 2
local FASTEST, ENGINE_RANGE = 6, 14 -- rows a second; semitones
local WARNING_TICKS = 30
local GIFTS = { fuel = "road_fuel", oxygen = "road_oxygen", boost = "road_boost" }
local SURFACES = { ice = "road_slide", drag = "road_grind" }
local FATES = { finished = "road_gate", fell = "road_fall", wall = "road_crash", mine = "road_mine",
  fuel = "road_empty", oxygen = "road_empty" }

---Once after each tick.
---@param run Run
---@param handling Handling
---@param is_low boolean a gauge is
function noises.follow(run, handling, is_low)
  local state, before = run.state, run.before
  if state.fate then
    if not before.fate then
      host.hush()
      host.play_effect(FATES[state.fate])
    end
    return
  end
  local pace, effort = state.speed / FASTEST, handling.throttle > 0 and 1 or 0.75
  host.hold_effect(ENGINE_SLOT, "road_engine", (0.55 + 0.45 * pace) * effort,
    ENGINE_RANGE * pace + (state.surface == "void" and 1.5 or 0), effort)
  host.hold_effect(SURFACE_SLOT, SURFACES[state.surface], pace)
  if state.jolt then
    host.play_effect("road_" .. state.jolt)
  end
  if state.surface ~= before.surface and GIFTS[state.surface] then
    host.play_effect(GIFTS[state.surface])
  end
  if is_low and state.ticks % WARNING_TICKS == 0 then
    host.play_effect("road_warning")
  end
end

return noises
