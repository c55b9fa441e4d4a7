-- The thirty campaign roads: ten worlds of three grades. campaign_roads.json sets each world's gravity and each
-- road's seed. docs/developing/causeway-roads.md explains how the roads are generated.
local data = require("native.data")
local generate_road = require("causeway.generator.generate_road")

local campaign = {}

-- Mods cannot replace this file, because records and ghosts depend on it.
---@type WorldPlan[]
local PLANS = data.read("scripts/causeway/campaign_roads.json").worlds

campaign.GRADES = 3
campaign.ROADS = #PLANS * campaign.GRADES

---@type string[], table<string, number> the worlds' ids in order, and their gravity by id
campaign.WORLDS, campaign.GRAVITY = {}, {}
for index, plan in ipairs(PLANS) do
  campaign.WORLDS[index], campaign.GRAVITY[plan.id] = plan.id, plan.gravity
end

---@param number integer of a road
---@return integer world an index in `WORLDS`
---@return integer grade
function campaign.locate(number)
  return (number - 1) // campaign.GRADES + 1, (number - 1) % campaign.GRADES + 1
end

---The inverse of `locate`. Both arguments wrap round.
---@param world integer
---@param grade integer
---@return integer
function campaign.number(world, grade)
  return (world - 1) % #PLANS * campaign.GRADES + (grade - 1) % campaign.GRADES + 1
end

---@param number integer
---@return RoadLayout
function campaign.layout(number)
  local world, grade = campaign.locate(number)
  return generate_road(PLANS[world], grade)
end

return campaign
