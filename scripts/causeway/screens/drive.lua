-- On the road: a wait at the line, the run, and straight back to the line if it goes wrong.
local Cockpit = require("causeway.cockpit")
local PlayerInput = require("causeway.player_input")
local Run = require("causeway.run")
local banner = require("causeway.screens.banner")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local run_sounds = require("causeway.run_sounds")
local notices = require("lib.notices")
local options = require("lib.options")
local strings = require("lib.strings")

-- In ticks.
local WRECK_SHOWN, GLIDE_SHOWN = 42, 70
local SETTLING = 12 -- at the line, so that a key that was meant for the last run does not spoil this one
local FATE_LINGERS, STUCK_AFTER = 60, 120

---@class DriveScreen: Screen
---@field restart fun()
---@field draw_view fun() with no words over it

---@param config DriveConfig
---@param go { pause: fun(), crossed: fun(run: Run), finished: fun(run: Run) }
---@return DriveScreen
return function(config, go)
  local cockpit, player_input = Cockpit.new(config.road), PlayerInput.new()
  local run, ghost = Run.new(config.road), config.ghost
  local due, waited, still = 0, 0, 0 -- ticks: owed to the clock, spent at the line, and spent at rest
  ---@type RunOutcome?
  local last_fate

  local function restart()
    last_fate = run.state.outcome ~= "finished" and run.state.outcome or nil
    run, ghost, waited, still = Run.new(config.road), config.ghost, 0, 0
    cockpit:reset()
    host.hush()
  end

  ---The clock starts with the first touch of the throttle.
  ---@param input CraftInput
  ---@return boolean
  local function is_waiting(input)
    waited = waited + 1
    if run.ticks == 0 and waited > SETTLING and input.throttle > 0 then
      host.play_effect("road_go")
      notices.clear() -- they would hide the scope
      return false
    end
    return run.ticks == 0
  end

  ---@return boolean goes_on
  local function tick()
    local input = config.driver and config.driver(run) or player_input:take()
    if not is_waiting(input) then
      run:tick(input)
      run_sounds.follow(run, input, cockpit:is_low(run))
      still = run.state.speed == 0 and run.state.lateral_speed == 0 and still + 1 or 0
    end
    cockpit:follow(run)
    local outcome, since = run.state.outcome, run.ticks - run.state.ticks
    if outcome == "finished" and since == 0 then
      go.crossed(run)
    elseif outcome == "finished" and since == GLIDE_SHOWN then
      go.finished(run)
      return false
    elseif outcome and outcome ~= "finished" and since >= WRECK_SHOWN then
      restart()
    end
    return true
  end

  local function draw_view()
    cockpit:draw(run, math.min(due, 1), options.get("ghost") and ghost or nil)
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
        player_input:press(press)
      end
    end,
    update = function(seconds)
      if input.interrupted() then
        return go.pause()
      end
      due = due + seconds * Run.TICKS_PER_SECOND
      while due >= 1 do
        due = tick() and due - 1 or 0
      end
    end,
    draw = function()
      draw_view()
      if run.state.outcome or last_fate and (run.ticks == 0 or waited < FATE_LINGERS) then
        banner.outcome(run.state.outcome or last_fate)
      elseif run.ticks == 0 or config.is_watched then
        banner.say(1, config.title(), ega.yellow)
      elseif still > STUCK_AFTER then
        banner.say(1, strings.get("drive.stuck"), ega.white)
      end
      if run.ticks == 0 and not config.is_watched and (not last_fate or waited > STUCK_AFTER) then
        banner.say(2, strings.get("drive.ready"), ega.white)
      end
    end,
  }
end
