-- The driving screen: the wait at the start line, the run and its sounds, and the restart after a crash.
local DriverView = require("causeway.driver_view")
local Run = require("causeway.run")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local notices = require("lib.notices")
local options = require("lib.options")
local strings = require("lib.strings")
local touch_buttons = require("causeway.touch_buttons")

-- In ticks.
local RESTART_DELAY, RESULTS_DELAY = 42, 70
local START_DELAY = 12 -- input is ignored for this long after a restart, so that a late key does not start the clock
local OUTCOME_DURATION, STUCK_AFTER = 60, 120

local DRIVING_ACTIONS = { "steer_left", "steer_right", "accelerate", "brake", "jump" }

local ENGINE_SLOT, SURFACE_SLOT = 1, 2
local BOOSTED_SPEED, ENGINE_SEMITONES, WARNING_TICKS = 6, 14, 30
local PICKUP_SOUNDS = { fuel = "road_fuel", oxygen = "road_oxygen", boost = "road_boost" }
local SURFACE_SOUNDS = { ice = "road_slide", drag = "road_grind" }
local OUTCOME_SOUNDS = { finished = "road_gate", fell = "road_fall", wall = "road_crash", mine = "road_mine",
  fuel = "road_empty", oxygen = "road_empty" }

---Call after each tick.
---@param run Run
---@param throttle integer
---@param is_low boolean fuel or oxygen is running out
local function play_sounds(run, throttle, is_low)
  local state, before = run.state, run.before
  if state.outcome then
    if not before.outcome then
      host.stop_loops()
      host.play_effect(OUTCOME_SOUNDS[state.outcome])
    end
    return
  end
  local speed, effort = state.speed / BOOSTED_SPEED, throttle > 0 and 1 or 0.75
  host.loop_effect(ENGINE_SLOT, "road_engine", (0.55 + 0.45 * speed) * effort,
    ENGINE_SEMITONES * speed + (state.surface == "void" and 1.5 or 0), effort)
  host.loop_effect(SURFACE_SLOT, SURFACE_SOUNDS[state.surface], speed)
  if state.event then
    host.play_effect("road_" .. state.event)
  end
  if state.surface ~= before.surface and PICKUP_SOUNDS[state.surface] then
    host.play_effect(PICKUP_SOUNDS[state.surface])
  end
  if is_low and state.ticks % WARNING_TICKS == 0 then
    host.play_effect("road_warning")
  end
end

---Reads the player's controls for one tick.
---@param tapped table<string, boolean> actions pressed since the last tick, which count even if already released
---@param jump_was_held boolean in the last tick
---@return CraftInput input, table<string, boolean> tapped the taps to carry over to the next tick
local function read_controls(tapped, jump_was_held)
  local function amount(action)
    return tapped[action] and 1 or input.amount(action)
  end
  local function is_down(action)
    return tapped[action] or input.held(action)
  end
  -- The craft must see a release between two jump presses, however quick they were.
  local pressed_again = tapped.jump and jump_was_held
  return {
    steer = amount("steer_right") - amount("steer_left"),
    throttle = is_down("brake") and -1 or is_down("accelerate") and 1 or 0,
    jump = is_down("jump") and not pressed_again,
  }, { jump = pressed_again }
end

---@param for_keys string the key of a string
---@param for_touch string
---@return string
local function hint(for_keys, for_touch)
  return host.uses_touch() and strings.get(for_touch, touch_buttons) or strings.get(for_keys)
end

---@param config DriveConfig
---@return Run
local function new_run(config)
  local run = Run.new(config.road, config.moves)
  if config.started then
    config.started(run)
  end
  return run
end

---@class DriveScreen: Screen
---@field restart fun()
---@field draw_view fun() draws without the banners

---@param config DriveConfig
---@param go { pause: fun(), finished: fun(run: Run) }
---@return DriveScreen
return function(config, go)
  local driver_view, tapped, jump_was_held = DriverView.new(config.road), {}, false
  local run, ghost = new_run(config), config.ghost
  local pending, waited, stopped = 0, 0, 0 -- ticks: not yet simulated, spent at the start line, and spent at rest
  ---@type RunOutcome?
  local last_failure

  local function restart()
    last_failure = run.state.outcome ~= "finished" and run.state.outcome or nil
    run, ghost, waited, stopped = new_run(config), config.ghost, 0, 0
    driver_view:reset()
    host.stop_loops()
  end

  ---The clock starts with the first touch of the throttle.
  ---@param throttle integer
  ---@return boolean
  local function is_waiting(throttle)
    waited = waited + 1
    if run.ticks == 0 and waited > START_DELAY and throttle > 0 then
      host.play_effect("road_go")
      notices.clear() -- they would hide the minimap
      return false
    end
    return run.ticks == 0
  end

  ---@return boolean keep_ticking
  local function tick()
    local craft_input = config.moves and run:replay_input()
    if not craft_input then
      craft_input, tapped = read_controls(tapped, jump_was_held)
      jump_was_held = craft_input.jump
    end
    if not is_waiting(craft_input.throttle) then
      run:tick(craft_input)
      play_sounds(run, craft_input.throttle, driver_view:is_low(run))
      stopped = run.state.speed == 0 and run.state.lateral_speed == 0 and stopped + 1 or 0
    end
    driver_view:tick(run)
    local outcome, since = run.state.outcome, run.ticks - run.state.ticks
    if outcome == "finished" and since == 0 and config.crossed then
      config.crossed(run)
    elseif outcome == "finished" and since == RESULTS_DELAY then
      go.finished(run)
      return false
    elseif outcome and outcome ~= "finished" and since >= RESTART_DELAY then
      restart()
    end
    return true
  end

  local function draw_view()
    driver_view:draw(run, math.min(pending, 1), options.get("ghost") and ghost or nil)
  end

  return {
    name = "road",
    is_gameplay = true,
    restart = restart,
    draw_view = draw_view,
    press = function(press)
      if press.pause then
        go.pause()
      elseif press.restart then
        restart()
      else
        for _, action in ipairs(DRIVING_ACTIONS) do
          tapped[action] = tapped[action] or press[action]
        end
      end
    end,
    update = function(seconds)
      if input.interrupted() then
        return go.pause()
      end
      pending = pending + seconds * Run.TICKS_PER_SECOND
      while pending >= 1 do
        pending = tick() and pending - 1 or 0
      end
    end,
    draw = function()
      draw_view()
      if run.state.outcome or last_failure and (run.ticks == 0 or waited < OUTCOME_DURATION) then
        DriverView.draw_outcome(run.state.outcome or last_failure)
      elseif run.ticks == 0 or config.moves then
        DriverView.draw_banner(1, config.title(), ega.yellow)
      elseif stopped > STUCK_AFTER then
        DriverView.draw_banner(1, hint("drive.stuck", "shared.stuck_by_touch"), ega.white)
      end
      if run.ticks == 0 and not config.moves and (not last_failure or waited > STUCK_AFTER) then
        DriverView.draw_banner(2, hint("drive.ready", "shared.ready_by_touch"), ega.white)
      end
    end,
  }
end
