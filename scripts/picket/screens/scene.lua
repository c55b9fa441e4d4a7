-- Plays a scene between flights: a small sortie that nobody flies. Any key or button ends it.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local skipping = require("picket.ui.skipping")

local FADE_SECONDS = 0.4
local FUNERAL_GUARD_SECONDS = 1 -- so that one press too many in the debrief does not skip it for good

---@param name string
---@param sortie Sortie
---@param speed integer times real time
---@param finish fun()
---@return Screen
return function(name, sortie, speed, finish)
  local is_held = false -- the player has gone elsewhere, and must not come back to a flight in progress
  local skip, guard = skipping.on_any_key(finish), name == "funeral" and FUNERAL_GUARD_SECONDS or 0
  sortie:leave_music()
  sortie:fly(0, "normal")
  return {
    name = name,
    is_gameplay = true, -- a page can only capture the mouse for the flight at the key that starts the launch
    press = function(press)
      if guard <= 0 or press.pause then
        skip(press)
      end
    end,
    update = function(seconds)
      guard = guard - seconds
      is_held = is_held or name == "launch" and input.interrupted() ~= nil
      sortie:fly(is_held and 0 or seconds * speed, "normal", speed > 1)
      if sortie:outcome() ~= "open" then
        finish()
      end
    end,
    draw = function()
      sortie:draw()
      draw.tint(0, 0, 320, 200, ega.black, math.max(1 - sortie:seconds() / FADE_SECONDS, 0))
      if guard <= 0 then
        skipping.draw_hint()
      end
    end,
  }
end
