local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("picket.screens.panel")

local LINGER_SECONDS = 4 -- between the end of the mission and its debrief
local BANNER_AFTER = 0.6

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
---@param go { pause: fun(), finish: fun() }
---@return Screen
return function(sortie, go)
  local since_end = 0
  return {
    name = sortie:briefing().title,
    flying = true,
    press = function(press)
      if press.pause or press.back then
        go.pause()
      end
    end,
    update = function(seconds)
      sortie:fly(seconds)
      local outcome, reason = sortie:outcome()
      since_end = outcome == "open" and 0 or since_end + seconds
      if outcome == "error" then
        error(reason, 0)
      elseif since_end > LINGER_SECONDS then
        go.finish()
      elseif host.focus_lost() then
        go.pause()
      end
    end,
    draw = function()
      sortie:draw()
      if since_end > BANNER_AFTER then
        local outcome, reason = sortie:outcome()
        draw_banner(outcome == "won", reason)
      end
    end,
  }
end
