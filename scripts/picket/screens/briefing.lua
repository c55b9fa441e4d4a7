local Pages = require("lib.pages")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("picket.screens.panel")

---@param briefing Briefing
---@param go { launch: fun(), back: fun() }
---@return Screen
return function(briefing, go)
  local stage = draw.stage(briefing.location)
  local pages = Pages.new(panel.speeches(briefing.lines), { x = 16, y = 97, width = 288, height = 84 })
  local wing = #briefing.wing > 0 and "With you: " .. table.concat(briefing.wing, ", ") or "You fly alone"
  local time = 0
  return {
    name = "briefing",
    press = function(press)
      if press.back then
        go.back()
      elseif press.accept or press.click then
        host.play_effect("menu_select")
        if not pages:turn() then
          go.launch()
        end
      end
    end,
    update = function(seconds)
      time = time + seconds
      pages:update(seconds)
    end,
    draw = function()
      stage:sky(-4, 4 * math.sin(time * 0.04) - 8, 0)
      for i = #briefing.wing, 0, -1 do
        local bob = math.sin(time * 0.7 + i * 2)
        local x, y, z = -24 - 21 * i, 16 + 13 * i + bob * 0.6, 88 + 42 * i
        stage:hull(i == 0 and "picket" or "lancer", x + 20, y, z, 6, 62, -24 + bob * 2, 0.9)
      end
      panel.heading("BRIEFING", briefing.title, briefing.place)
      draw.text(wing, 310, 81, ega.grey, "right")
      panel.glass(8, 91, 304, 93)
      pages:draw()
      local onward = pages.number < pages:count() and "more" or "launch"
      panel.hint("{key:accept}: " .. onward .. "      {key:help}: keys      {key:back}: back")
    end,
  }
end
