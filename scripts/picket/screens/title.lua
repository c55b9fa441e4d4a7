local Menu = require("lib.menu")
local draw = require("native.draw")
local draw_logo = require("picket.screens.logo")
local ega = require("lib.ega")
local host = require("native.host")

---@param go { begin: fun(), keys: fun() }
---@return Screen
return function(go)
  local stage = draw.stage("kestrel_gate")
  local time = 0
  local menu = Menu.new(250, 146, {
    { label = "Fly the patrol", choose = go.begin },
    { label = "Keys", choose = go.keys },
    { label = "Quit", choose = host.quit },
  })
  return {
    name = "title",
    press = function(press)
      if press.back then
        menu:select(3)
      end
      menu:press(press)
    end,
    update = function(seconds)
      time = time + seconds
      menu:update()
    end,
    draw = function()
      stage:sky(7 + math.sin(time * 0.07), 1 + 2 * math.sin(time * 0.05), 0, time)
      -- Banked toward the camera as it swings, so that it never shows only an edge.
      local swing = math.sin(time * 0.35)
      stage:hull("picket", -13, -9 + math.sin(time * 0.8) * 0.5, 47, -16, 142 + 34 * swing, 16 - 22 * swing, 0.8)
      draw_logo(160, 16)
      draw.text("The outermost patrol is the first to see", 160, 51, ega.grey, "centre")
      menu:draw()
    end,
  }
end
