-- The title, the map, and what leads off them.
local driving = require("causeway.flows.driving")
local host = require("native.host")
local road_file = require("causeway.road_file")

local front = {}

---Drives one road at once, for `picket causeway play`.
---@param road Road
---@param number? integer in the campaign
function front.play(road, number)
  driving.start({
    road = road,
    title = function()
      return number and tostring(number) or road:layout().name
    end,
    finished = function(_, _, again)
      again()
    end,
    leave = host.quit,
  })
end

---@param leave fun() quits, or goes back to the wardroom
function front.start(leave)
  front.play(road_file.open("1"))
  return leave
end

function front.help() end

---@param _ number seconds
function front.after_frame(_) end

return front
