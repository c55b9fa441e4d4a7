-- The view during a flight, and the banner when the mission ends.
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local flight_view_keys = require("picket.screens.flight_view_keys")
local input = require("native.input")
local skipping = require("picket.ui.skipping")
local ui = require("lib.ui")

local LINGER_SECONDS = 4 -- between the end of the mission and its debrief
local BANNER_AFTER = 0.6
local SKIP_AFTER = 1.5 -- seconds into a cutscene; an earlier key was meant for the ship
local MAX_AUDIBLE_SPEED = 4 -- times real time; a faster flight is silent

---@param won boolean
---@param reason string
local function draw_banner(won, reason)
  local rows = draw.wrap(reason, 220)
  local count = math.min(#rows, 5)
  ui.panel(42, 36, 236, 19 + 10 * count, not won and ega.light_red or nil)
  draw.text(won and "MISSION COMPLETE" or "MISSION FAILED", 160, 42, won and ega.light_green or ega.light_red, "centre")
  for i = 1, count do
    draw.text(rows[i], 160, 43 + 10 * i, ega.white, "centre")
  end
end

---@class FlightCallbacks
---@field advance fun(seconds: number, silent: boolean)
---@field pause fun(why?: string)
---@field radio_log fun()
---@field finish fun()
---@field overlay? fun()

---@param sortie Sortie
---@param base_speed integer times real time
---@param simulated boolean
---@param tools? WorkbenchTools
---@param go FlightCallbacks
---@return Screen
return function(sortie, base_speed, simulated, tools, go)
  local since_end = 0
  local view_keys = flight_view_keys(sortie)
  local skip = skipping.on_any_key(callback(sortie.skip_cutscene, sortie))

  ---@return boolean
  local function can_skip()
    return (sortie:cutscene() or 0) >= SKIP_AFTER
  end

  return {
    name = sortie:briefing().title,
    is_gameplay = true,
    press = function(press)
      if can_skip() or sortie:cutscene() and press.pause then
        skip(press)
      elseif press.pause and since_end > 0 then
        go.finish()
      elseif press.pause then
        go.pause()
      elseif press.radio_log and since_end == 0 then
        go.radio_log()
      elseif not view_keys.press(press) and tools then
        tools.press(press, false)
      end
    end,
    update = function(seconds)
      local speed = base_speed * (tools and tools.speed() or 1)
      go.advance(since_end > 0 and seconds or seconds * speed, speed > MAX_AUDIBLE_SPEED)
      view_keys.update(seconds)
      local is_open = sortie:outcome() == "open"
      since_end = is_open and 0 or since_end + seconds * speed
      since_end = sortie:cutscene() and math.min(since_end, BANNER_AFTER) or since_end
      if since_end > LINGER_SECONDS then
        go.finish()
      elseif is_open and input.interrupted() then
        go.pause(input.interrupted())
      end
    end,
    draw = function()
      sortie:draw(view_keys.notice())
      if can_skip() then
        skipping.draw_hint()
      end
      if go.overlay and not sortie:cutscene() then
        go.overlay()
      end
      if simulated then
        draw.text("SIMULATOR", 3, 44, ega.light_green, "left", "label")
      elseif tools then
        tools.draw(false)
      end
      if since_end > BANNER_AFTER then
        local outcome, reason = sortie:outcome()
        draw_banner(outcome == "won", reason)
      end
    end,
  }
end
