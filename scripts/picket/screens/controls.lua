-- The controls screen: a backdrop, and whichever of the pages in controls/ is open on it.
local devices_page = require("picket.screens.controls.devices_page")
local draw = require("native.draw")

---How a page opens another, or a question over itself.
---@alias ShowPage fun(page: Screen)

---@param go { back: fun() }
---@return Screen
return function(go)
  local stage = draw.stage("anvil_picket")
  local time = 0
  ---@type Screen
  local page
  page = devices_page(function(next_page)
    page = next_page
  end, go.back)
  return {
    name = "controls",
    press = function(press)
      page.press(press)
    end,
    update = function(seconds)
      time = time + seconds
      page.update(seconds)
    end,
    draw = function()
      stage:sky(-4, 20 + 3 * math.sin(time * 0.05), 0, time)
      page.draw()
    end,
  }
end
