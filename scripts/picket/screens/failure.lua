-- A mistake in a mission or a data file.
local draw = require("native.draw")
local ega = require("lib.ega")
local panel = require("picket.screens.panel")

local WIDTH, MOST_ROWS = 284, 13

---@param message string
---@param way_out Refuge
---@return Screen
return function(message, way_out)
  local place, cause = message:match("^(.-:%d[%d:]*) (.*)$")
  local place_rows = draw.wrap(place or "", WIDTH)
  local cause_rows = draw.wrap(cause or message, WIDTH)
  return {
    name = "error",
    press = function(press)
      if press.back then
        way_out.go()
      end
    end,
    draw = function()
      draw.clip()
      draw.rect(0, 0, 320, 200, ega.black)
      panel.heading(way_out.heading or "STOPPED", "Something needs mending", "", ega.light_red)
      panel.glass(8, 34, 304, 147, ega.light_red)
      for i = 1, math.min(#place_rows + #cause_rows, MOST_ROWS) do
        if i <= #place_rows then
          draw.text(place_rows[i], 18, 31 + 10 * i, ega.yellow)
        else
          draw.text(cause_rows[i - #place_rows], 18, 35 + 10 * i, ega.white)
        end
      end
      panel.hint("Save the fix, then {key:reload}: reload      {key:back}: " .. way_out.label)
    end,
  }
end
