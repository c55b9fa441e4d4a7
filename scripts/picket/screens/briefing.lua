local Pages = require("lib.pages")
local RoutePlot = require("picket.screens.route_plot")
local draw = require("native.draw")
local panel = require("picket.screens.panel")

-- Where the player and each wingman are, nearest first.
local FORMATION = { { 84, 12, 150 }, { 100, 12, 290 }, { 42, 70, 300 }, { 40, 20, 380 }, { 250, 130, 420 } }

---@param briefing Briefing
---@param survey Survey
---@param go { launch: fun(), back: fun() }
---@return Screen
return function(briefing, survey, go)
  local stage = draw.stage(briefing.location)
  local pages = Pages.new(panel.speeches(briefing.lines), { x = 13, y = 105, width = 294, height = 76 })
  local wing = #briefing.wing > 0 and ", with " .. table.concat(briefing.wing, ", ") or ", alone"
  local plot = RoutePlot.new(survey)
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
      plot:update(seconds)
    end,
    draw = function()
      stage:sky(-5, 4 * math.sin(time * 0.04) + 1, 0, time)
      for i = #briefing.wing, 0, -1 do
        local bob = math.sin(time * 0.7 + i * 2)
        local x, y, depth = table.unpack(FORMATION[i + 1])
        stage:hull(i == 0 and "picket" or "lancer", x, y + bob * 0.6, depth, 4, 68, 38 + bob * 3, 0.9)
      end
      panel.heading("BRIEFING", briefing.title, briefing.place .. wing)
      panel.glass(8, 100, 304, 86)
      pages:draw()
      panel.glass(8, 31, 160, 70)
      plot:draw({ x = 10, y = 33, width = 156, height = 66 })
      local onward = pages:has_more() and "more" or "launch"
      panel.hint("{key:accept}: " .. onward .. "      {key:help}: keys      {key:back}: back")
    end,
  }
end
