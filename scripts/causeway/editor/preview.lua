-- The road in its world.
local scenery = require("causeway.scenery")

---@class Preview
local Preview = {}
Preview.__index = Preview

function Preview.new()
  return setmetatable({}, Preview)
end

function Preview:draw(layout, lane, row)
  scenery.backdrop(layout.world):draw(lane, 2, row, 0)
end

return Preview
