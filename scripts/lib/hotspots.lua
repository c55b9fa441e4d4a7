-- Freely placed buttons and clickable areas. The pointer selects one, and an arrow selects the nearest in its
-- direction.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")

---@class Hotspot
---@field box Box
---@field extra_box? Box a second area that the pointer can select it in
---@field label? string if given, the hotspot is drawn as a button
---@field choose fun()

---@class Hotspots
---@field selected Hotspot
---@field private list Hotspot[]
local Hotspots = {}
Hotspots.__index = Hotspots

local DIRECTIONS = { menu_left = { -1, 0 }, menu_right = { 1, 0 }, menu_up = { 0, -1 }, menu_down = { 0, 1 } }
local SIDEWAYS_COST = 3 -- a pixel sideways counts as this many in the arrow's direction

---@param list Hotspot[]
---@param first? Hotspot
---@return Hotspots
function Hotspots.new(list, first)
  return setmetatable({ list = list, selected = first or list[1] }, Hotspots)
end

---@param box? Box
---@return boolean
function Hotspots.has_pointer(box)
  local x, y = input.pointer()
  return box ~= nil and x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---@private
---@return Hotspot?
function Hotspots:under_pointer()
  for _, spot in ipairs(self.list) do
    if Hotspots.has_pointer(spot.box) or Hotspots.has_pointer(spot.extra_box) then
      return spot
    end
  end
end

---@private
---@param direction integer[]
---@return Hotspot?
function Hotspots:nearest(direction)
  local from, best, best_cost = self.selected.box, nil, math.huge
  for _, spot in ipairs(self.list) do
    local dx = spot.box.x + spot.box.width / 2 - from.x - from.width / 2
    local dy = spot.box.y + spot.box.height / 2 - from.y - from.height / 2
    local along, sideways = dx * direction[1] + dy * direction[2], math.abs(dx * direction[2] + dy * direction[1])
    local min_along = direction[1] == 0 and (from.height + spot.box.height) / 2 or (from.width + spot.box.width) / 2
    if along >= min_along and along + sideways * SIDEWAYS_COST < best_cost then
      best, best_cost = spot, along + sideways * SIDEWAYS_COST
    end
  end
  return best
end

---@param spot? Hotspot
function Hotspots:select(spot)
  if spot and spot ~= self.selected then
    self.selected = spot
    host.play_effect("menu_move")
  end
end

---@param press Press
function Hotspots:press(press)
  for action, direction in pairs(DIRECTIONS) do
    if press[action] then
      self:select(self:nearest(direction))
    end
  end
  local chosen = press.click and self:under_pointer() or press.accept and self.selected
  if chosen then
    self.selected = chosen
    host.play_effect("menu_select")
    chosen.choose()
  end
end

function Hotspots:update()
  local _, _, moved = input.pointer()
  self:select(moved and self:under_pointer() or nil)
end

---Draws the hotspots that have labels.
function Hotspots:draw()
  for _, spot in ipairs(self.list) do
    local box, selected = spot.box, spot == self.selected
    if spot.label then
      draw.tint(box.x, box.y, box.width, box.height, selected and ega.blue or ega.black, selected and 1 or 0.7)
      draw.frame(box.x, box.y, box.width, box.height, selected and ega.yellow or ega.dark_grey)
      draw.text(spot.label, box.x + box.width // 2, box.y + (box.height - 7) // 2, selected and ega.white or ega.grey,
        "centre")
    end
  end
end

return Hotspots
