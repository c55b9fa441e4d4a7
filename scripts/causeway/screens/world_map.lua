-- The map on the road selection screen: the ten worlds as globes along a road, with their medals.
local campaign_roads = require("causeway.campaign_roads")
local draw = require("native.draw")
local ega = require("lib.ega")
local medals = require("causeway.medals")
local records = require("causeway.records")
local worlds = require("causeway.worlds")

local world_map = {}

world_map.TOP = 122
local BOTTOM, LEFT, STEP = 200, 20, 31
local STARS = 70
local LOCKED_COLORS = { lit = 0x445, dark = 0x223, band = 0x334 }

---`y` is from the map's top, and `bands` are rows from the globe's centre.
---@type table<string, { y: integer, radius: integer, bands: integer[], ring: boolean?, is_black_hole: boolean? }>
local GLOBES = {
  zarah = { y = 42, radius = 10, bands = { -8, -7, -6, 6, 7 } },
  vela = { y = 18, radius = 10, bands = { -3, 1, 2 } },
  karst = { y = 38, radius = 8, bands = {} },
  sirocco = { y = 19, radius = 12, bands = {} },
  nimbus = { y = 44, radius = 7, bands = {}, ring = true },
  erebus = { y = 21, radius = 9, bands = { 2 } },
  sere = { y = 43, radius = 9, bands = { -1, 0 } },
  moloch = { y = 20, radius = 14, bands = { -7, -3, -2, 2, 5, 6 } },
  halcyon = { y = 43, radius = 10, bands = { -4, 3 } },
  tenebra = { y = 24, radius = 9, bands = {}, ring = true, is_black_hole = true },
}

---@param world integer
---@return integer x, integer y
local function centre(world)
  return LEFT + (world - 1) * STEP, world_map.TOP + GLOBES[campaign_roads.WORLDS[world]].y
end

---@param x number
---@param y number
---@return integer? world
function world_map.world_at(x, y)
  local world = math.floor((x - LEFT) / STEP + 1.5)
  return y >= world_map.TOP and y < 187 and campaign_roads.WORLDS[world] and world or nil
end

---@param seconds number
local function draw_space(seconds)
  draw.rect(0, world_map.TOP, 320, BOTTOM - world_map.TOP, 0x001)
  draw.disc(70, 190, 70, 0x113, 0.3)
  draw.disc(250, 130, 80, 0x213, 0.2)
  for star = 1, STARS do
    local x = (star * star * 37 - seconds * (1 + star % 3)) % 320
    draw.rect(x, world_map.TOP + star * 29 % 65, 1, 1, ({ 0x335, 0x558, 0xaac })[star % 3 + 1])
  end
end

---@param world integer
local function draw_road_to(world)
  local from_x, from_y = centre(world - 1)
  local x, y = centre(world)
  local tiles = 10
  for tile = 0, tiles - 1 do
    local t = tile / tiles
    local left, top = from_x + (x - from_x) * t, from_y + (y - from_y) * t * t * (3 - 2 * t)
    if records.is_unlocked(world) then
      draw.rect(left, top - 1, 4, 5, 0x424)
      draw.rect(left, top - 2, 4, 4, tile % 2 == 0 and 0xdcf or 0x98b)
    else
      draw.rect(left, top, 1, 1, 0x557)
    end
  end
end

---@param x integer
---@param y integer
---@param radius number
---@param color integer
---@param half 1|-1 near or far
local function draw_ring(x, y, radius, color, half)
  for step = 0, 40 do
    local angle = step * math.pi / 40
    local across = math.cos(angle) * radius
    draw.rect(x + across, y + half * math.sin(angle) * radius / 5 - across / 4, 1, 1, color)
  end
end

---@param world integer
local function draw_globe(world)
  local id = campaign_roads.WORLDS[world]
  local globe, palette, x, y = GLOBES[id], worlds.backdrop(id):palette(), centre(world)
  local radius, is_unlocked = globe.radius, records.is_unlocked(world)
  local colors = is_unlocked and { lit = palette.accent, dark = palette.accent >> 2 & 0x333, band = palette.edge }
    or LOCKED_COLORS
  if globe.ring then
    draw_ring(x, y, radius + 6, colors.band, -1)
  end
  draw.disc(x, y, radius, globe.is_black_hole and colors.lit or colors.dark)
  if globe.is_black_hole then
    draw.disc(x, y, radius - 1.5, ega.black)
  else
    draw.disc(x - radius * 0.05, y - radius * 0.04, radius * 0.93, colors.lit, 0.4)
    draw.disc(x - radius * 0.18, y - radius * 0.14, radius * 0.75, colors.lit)
    draw.disc(x - radius * 0.4, y - radius * 0.33, radius * 0.28, colors.band, 0.5)
  end
  for _, row in ipairs(globe.bands) do
    draw.clip(0, y + row, 320, 1)
    draw.disc(x - radius * 0.08, y, radius * 0.92, colors.band, 0.75)
  end
  draw.clip(0, world_map.TOP, 320, BOTTOM - world_map.TOP)
  if globe.ring then
    draw_ring(x, y, radius + 6, colors.band, 1)
  end
  for grade = 1, campaign_roads.GRADES do
    local number = campaign_roads.number(world, grade)
    if is_unlocked or records.file_problem(number) then
      medals.draw_road_badge(number, x - 14 + grade * 6, y + radius * 5 // 6 + 5)
    end
  end
end

---@param selected integer a world
---@param seconds number
function world_map.draw(selected, seconds)
  draw.clip(0, world_map.TOP, 320, BOTTOM - world_map.TOP)
  draw_space(seconds)
  for world = 2, #campaign_roads.WORLDS do
    draw_road_to(world)
  end
  for world = 1, #campaign_roads.WORLDS do
    draw_globe(world)
  end
  local x, y = centre(selected)
  for quarter = 0, 3 do
    local from = quarter * 90 + seconds * 60 % 90
    draw.circle(x, y, GLOBES[campaign_roads.WORLDS[selected]].radius + 3.5, ega.yellow, from, from + 55)
  end
  draw.clip()
  draw.rect(0, world_map.TOP, 320, 1, ega.blue)
end

return world_map
