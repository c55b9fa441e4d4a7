-- missions/campaign.json: the missions in order, and the acts that they fall into.
local data = require("native.data")
local shape = require("lib.shape")

---@class Act
---@field number integer
---@field first integer the number of its first mission
---@field title string
---@field text string
---@field location string
---@field hull? string

---@class Itinerary
---@field missions string[]
---@field acts Act[]

local FILE = shape.record({
  missions = shape.list(shape.text),
  acts = shape.optional(shape.list(shape.record({
    first = shape.whole(1),
    title = shape.text,
    text = shape.text,
    location = shape.text,
    hull = shape.optional(shape.text),
  }))),
})

local itinerary = {}

---Reads it afresh. A mistake in it raises an error.
---@return Itinerary
function itinerary.read()
  local contents, name = data.read("missions/campaign.json")
  shape.check_file(contents, FILE, name)
  shape.check_file(contents.missions[1], shape.text, name .. ": missions[0]")
  contents.acts = contents.acts or {}
  for number, act in ipairs(contents.acts) do
    act.number = number
  end
  return contents
end

---@param plan Itinerary
---@param mission integer
---@return Act?
function itinerary.act_of(plan, mission)
  local found
  for _, act in ipairs(plan.acts) do
    found = act.first <= mission and act or found
  end
  return found
end

return itinerary
