-- How far a jump at top speed goes over level road. It is measured with the real craft, so it cannot go out of date.
local RoadDocument = require("causeway.editor.document")
local road_file = require("causeway.road_file")

local ROWS, RUN_UP_TICKS = 60, 120

---@type table<number, number>
local measured = {}

---@param gravity number
---@return number
local function measure(gravity)
  local layout = RoadDocument.blank()
  layout.gravity = gravity
  for row = 2, ROWS do
    layout.rows[row], layout.heights[row] = layout.rows[1], layout.heights[1]
  end
  local craft = assert(road_file.build(layout)):craft()
  for _ = 1, RUN_UP_TICKS do
    craft:step(0, 1)
  end
  local from = craft:state().z
  repeat
    craft:step(0, 1, true)
    local state = craft:state()
  until state.surface ~= "void" or state.outcome
  return craft:state().z - from
end

---@param gravity number
---@return number rows
return function(gravity)
  measured[gravity] = measured[gravity] or measure(gravity)
  return measured[gravity]
end
