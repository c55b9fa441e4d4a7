-- Attract mode: when the title is left idle, the autopilot flies a fight unseen, and the director's cut is shown.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local native_demo = require("native.demo")
local ui = require("lib.ui")

local WORK_SECONDS = 0.008 -- of flying in each frame, so that the music and the keys are not held up

---@param backdrop fun() draws the screen until the film is ready
---@param leave fun()
---@return Screen
return function(backdrop, leave)
  local demo = native_demo.open("attract", math.random(1 << 30), {})
  local is_ready = false
  local function finish()
    leave()
    demo:close()
  end
  return ui.screen({
    name = "demonstration",
    press = finish,
    update = function(seconds)
      if not is_ready then
        is_ready = demo:prepare(WORK_SECONDS)
      elseif demo:play(seconds) then
        finish()
      end
    end,
    draw = function()
      if not is_ready then
        backdrop()
        return
      end
      demo:draw()
      draw.rect(0, 187, 320, 13, ega.black)
      draw.text(input.expand_keys("DEMONSTRATION  •  {key:accept} to play"), 160, 190, ega.yellow, "centre")
    end,
  })
end
