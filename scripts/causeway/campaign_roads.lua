-- The thirty campaign roads: ten worlds of three grades. campaign_roads.json sets each world's gravity and each
-- road's seed. docs/developing/causeway-roads.md explains how the roads are generated.
local data = require("native.data")
local generate_road = require("causeway.generator.generate_road")

local campaign_roads = {}

-- Mods cannot replace this file, because records and ghosts depend on it.
---@type WorldPlan[]
local PLANS = data.read("scripts/causeway/campaign_roads.json").worlds

campaign_roads.GRADES = 3
campaign_roads.ROADS = #PLANS * campaign_roads.GRADES

---@type string[], table<string, number> the worlds' ids in order, and their gravity by id
campaign_roads.WORLDS, campaign_roads.GRAVITY = {}, {}
for index, plan in ipairs(PLANS) do
  campaign_roads.WORLDS[index], campaign_roads.GRAVITY[plan.id] = plan.id, plan.gravity
end

---@param number integer of a road
---@return integer world an index in `WORLDS`
---@return integer grade
function campaign_roads.locate(number)
  return (number - 1) // campaign_roads.GRADES + 1, (number - 1) % campaign_roads.GRADES + 1
end

---The inverse of `locate`. Both arguments wrap round.
---@param world integer
---@param grade integer
---@return integer
function campaign_roads.number(world, grade)
  return (world - 1) % #PLANS * campaign_roads.GRADES + (grade - 1) % campaign_roads.GRADES + 1
end

---@param number integer
---@return RoadLayout
function campaign_roads.layout(number)
  local world, grade = campaign_roads.locate(number)
  return generate_road(PLANS[world], grade)
end

return campaign_roads
