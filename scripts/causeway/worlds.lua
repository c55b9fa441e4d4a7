-- Each world's backdrop, palette, tune and name, from assets/worlds/.
local backdrops = require("native.backdrop")
local campaign_roads = require("causeway.campaign_roads")
local options = require("lib.options")
local road_renderer = require("native.road_renderer")
local strings = require("lib.strings")

local worlds = {}

---@type table<string, Backdrop>
local cache = {}

---@param world string
---@return Backdrop
function worlds.backdrop(world)
  cache[world] = cache[world] or backdrops.open(world)
  return cache[world]
end

function worlds.clear_cache()
  cache = {}
end

---In the player's language. A mod's world is named by its id.
---@param world string
---@return string
function worlds.name(world)
  return campaign_roads.GRAVITY[world] and strings.get("world." .. world) or world
end

---@param number integer of a campaign road
---@return string name such as "Vela 2", in the player's language
function worlds.road_name(number)
  local world, grade = campaign_roads.locate(number)
  return worlds.name(campaign_roads.WORLDS[world]) .. " " .. grade
end

---Draws a road in front of its world's backdrop.
---@param road Road
---@param world string
---@param eye RoadViewpoint
---@param craft? CraftVisual
---@param ghost? CraftVisual
function worlds.draw_road(road, world, eye, craft, ghost)
  local backdrop = worlds.backdrop(world)
  backdrop:draw(eye.x, eye.y, eye.z, eye.seconds)
  road_renderer.draw(road, backdrop, eye, craft, ghost)
end

---Adds colour fringes to the canvas, if that option is on.
function worlds.apply_fringe()
  if options.get("fringing") then
    road_renderer.fringe()
  end
end

return worlds
