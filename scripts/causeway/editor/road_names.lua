-- Names the roads that arrive from elsewhere, so that none is saved twice and no two look alike in the list.
local road_file = require("causeway.road_file")
local road_storage = require("causeway.editor.road_storage")

---@class RoadNames
---@field private names table<string, true>
---@field private texts table<string, true> each road, encoded
local RoadNames = {}
RoadNames.__index = RoadNames

---@private
---@param layout RoadLayout
function RoadNames:add(layout)
  self.names[layout.name], self.texts[road_file.encode(layout)] = true, true
end

---@return RoadNames
function RoadNames.of_saved_roads()
  local self = setmetatable({ names = {}, texts = {} }, RoadNames)
  for _, stored in ipairs(road_storage.list()) do
    if stored.road then
      self:add(stored.road:layout())
    end
  end
  return self
end

---Adds a number to the road's name if a different road has that name.
---@param layout RoadLayout
---@return RoadLayout? layout nil if the road is already there, under its name or a numbered one
function RoadNames:claim(layout)
  local name, number = layout.name, 1
  while self.names[layout.name] do
    if self.texts[road_file.encode(layout)] then
      return nil
    end
    number = number + 1
    local suffix = (" (%d)"):format(number)
    local cut = utf8.offset(name, road_file.MAX_NAME_LENGTH - #suffix + 1) or #name + 1
    layout.name = name:sub(1, cut - 1) .. suffix
  end
  self:add(layout)
  return layout
end

return RoadNames
