-- The thirty roads. docs/developing/causeway-roads.md says how they are made.
local compose = require("causeway.generator.generate_road")
local data = require("native.data")

local campaign = {}

-- No mod can replace this, since records and ghosts depend on it.
---@type WorldPlan[]
local PLANS = data.read("scripts/causeway/campaign_roads.json").worlds

---@type string[]
campaign.WORLDS = {}
campaign.GRADES = 3
campaign.ROADS = #PLANS * campaign.GRADES

---@type table<string, WorldPlan>
local plan_of = {}
for index, plan in ipairs(PLANS) do
  campaign.WORLDS[index], plan_of[plan.id] = plan.id, plan
end

---@param number integer
---@return string world, integer grade
function campaign.place(number)
  return campaign.WORLDS[(number - 1) // campaign.GRADES + 1], (number - 1) % campaign.GRADES + 1
end

---@param world string
---@return number
function campaign.gravity(world)
  return plan_of[world].gravity
end

---@param number integer
---@return RoadLayout
function campaign.layout(number)
  local world, grade = campaign.place(number)
  return compose(plan_of[world], grade)
end

return campaign
