local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local options = require("picket.options")
local panel = require("picket.screens.panel")

local LINGER_SECONDS = 4 -- between the end of the mission and its debrief
local BANNER_AFTER = 0.6
local FASTEST_HEARD = 4 -- times real time; beyond that the sound is only a din

---@param won boolean
---@param reason string
local function draw_banner(won, reason)
  local rows = draw.wrap(reason, 220)
  local count = math.min(#rows, 5)
  panel.glass(42, 36, 236, 19 + 10 * count, not won and ega.light_red or nil)
  draw.text(won and "MISSION COMPLETE" or "MISSION FAILED", 160, 42, won and ega.light_green or ega.light_red, "centre")
  for i = 1, count do
    draw.text(rows[i], 160, 43 + 10 * i, ega.white, "centre")
  end
end

---@param sortie Sortie
---@param speed integer times real time
---@param simulated boolean
---@param go { flown: fun(), pause: fun(why?: string), finish: fun() }
---@return Screen
return function(sortie, speed, simulated, go)
  local since_end = 0
  return {
    name = sortie:briefing().title,
    flying = true,
    press = function(press)
      if press.pause and since_end > 0 then
        go.finish()
      elseif press.pause then
        go.pause()
      end
    end,
    update = function(seconds)
      sortie:fly(since_end > 0 and seconds or seconds * speed, options.get("difficulty"), speed > FASTEST_HEARD)
      go.flown()
      local outcome, reason = sortie:outcome()
      since_end = outcome == "open" and 0 or since_end + seconds * speed
      if outcome == "error" then
        error(reason, 0)
      elseif since_end > LINGER_SECONDS then
        go.finish()
      elseif outcome == "open" and host.interrupted() then
        go.pause(host.interrupted())
      end
    end,
    draw = function()
      sortie:draw()
      if simulated then
        draw.text("SIMULATOR", 3, 44, ega.light_green, "left", "label")
      end
      if since_end > BANNER_AFTER then
        local outcome, reason = sortie:outcome()
        draw_banner(outcome == "won", reason)
      end
    end,
  }
end
