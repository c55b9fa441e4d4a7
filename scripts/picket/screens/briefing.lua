local Pages = require("lib.pages")
local draw = require("native.draw")
local panel = require("picket.screens.panel")

-- Where the player and each wingman are, nearest first.
local FORMATION = { { -8, 20, 95 }, { -68, 20, 135 }, { -78, 58, 175 }, { -138, 50, 230 }, { -60, 24, 260 } }

---@param briefing Briefing
---@param go { launch: fun(), back: fun() }
---@return Screen
return function(briefing, go)
  local stage = draw.stage(briefing.location)
  local pages = Pages.new(panel.speeches(briefing.lines), { x = 16, y = 97, width = 288, height = 84 })
  local wing = #briefing.wing > 0 and ", with " .. table.concat(briefing.wing, ", ") or ", alone"
  local time = 0
  return {
    name = "briefing",
    press = function(press)
      if press.back then
        go.back()
      else
        pages:press(press, go.launch)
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
        local x, y, depth = table.unpack(FORMATION[i + 1])
        stage:hull(i == 0 and "picket" or "lancer", x, y + bob * 0.6, depth, 4, 68, 38 + bob * 3, 0.9)
      end
      panel.heading("BRIEFING", briefing.title, briefing.place .. wing)
      panel.glass(8, 91, 304, 93)
      pages:draw()
      local onward = pages:has_more() and "more" or "launch"
      panel.hint("{key:accept}: " .. onward .. "      {key:help}: keys      {key:back}: back")
    end,
  }
end
