-- Attract mode: when the title is left idle, the autopilot flies a real fight.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local ui = require("lib.ui")

local MAX_SECONDS = 60

---@param sortie Sortie
---@param leave fun()
---@return Screen
return function(sortie, leave)
  return ui.screen({
    name = "demonstration",
    press = leave,
    update = function(seconds, time)
      sortie:fly(seconds, "normal")
      if time > MAX_SECONDS or sortie:outcome() ~= "open" then
        leave()
      end
    end,
    draw = function()
      sortie:draw()
      draw.rect(0, 187, 320, 13, ega.black)
      draw.text(input.expand_keys("DEMONSTRATION  •  {key:accept} to play"), 160, 190, ega.yellow, "centre")
    end,
  })
end
