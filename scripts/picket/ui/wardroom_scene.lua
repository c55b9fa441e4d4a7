-- Draws the wardroom from the pictures in assets/wardroom/. docs/modding/art.md describes them.
local cast = require("picket.campaign.cast")
local data = require("native.data")
local draw = require("native.draw")
local ega = require("lib.ega")
local image = require("native.image")
local index_of = require("lib.index_of")
local portraits = require("picket.ui.portraits")

-- A pilot's picture is a row of cells: three poses, then her empty chair.
local CELLS, EMPTY_CELL = 4, 4
local FURNITURE = { "room", "road" }

---@alias PoseLoop { [1]: integer, [2]: number }[] a cell and its seconds, in a loop

---@class WardroomSeat
---@field x integer of the cell's top left corner
---@field name_x integer the centre of the name label
---@field crowded_name_x? integer the same, when more than four seats are taken
---@field box Box the clickable area
---@field poses PoseLoop
---@field mourning_poses? PoseLoop used once any pilot has died
---@field flash_cell? integer the cell to skip when flashes are off

---@class WardroomPlace
---@field pilot PilotState
---@field seat WardroomSeat
---@field picture Image
---@field name_x integer

-- In the cast's order. The pose loops differ in length, so that the pilots never move in step.
---@type WardroomSeat[]
local SEATS = {
  { x = 96, name_x = 139, box = { x = 118, y = 66, width = 42, height = 68 },
    poses = { { 1, 4.6 }, { 2, 0.2 }, { 3, 1.5 }, { 2, 0.6 } } },
  { x = 0, name_x = 99, crowded_name_x = 55, box = { x = 42, y = 100, width = 66, height = 68 },
    poses = { { 1, 1.9 }, { 2, 0.3 }, { 1, 0.3 }, { 2, 0.3 }, { 1, 1.1 }, { 3, 1.4 } },
    mourning_poses = { { 1, 3.7 }, { 2, 0.6 } } },
  { x = 160, name_x = 181, flash_cell = 2, box = { x = 161, y = 66, width = 42, height = 68 },
    poses = { { 1, 0.8 }, { 2, 0.3 }, { 1, 0.4 }, { 2, 0.5 }, { 1, 1.2 }, { 2, 0.2 }, { 1, 0.5 }, { 3, 1.8 } } },
  { x = 192, name_x = 221, crowded_name_x = 265, box = { x = 212, y = 100, width = 56, height = 68 },
    poses = { { 1, 0.35 }, { 2, 0.2 }, { 3, 0.35 }, { 2, 0.2 } },
    mourning_poses = { { 1, 2.9 }, { 2, 0.8 } } },
  { x = 64, name_x = 97, flash_cell = 2, box = { x = 84, y = 66, width = 33, height = 33 },
    poses = { { 1, 2.3 }, { 3, 1.4 }, { 1, 0.6 }, { 2, 0.3 } } },
  { x = 184, name_x = 223, box = { x = 204, y = 62, width = 33, height = 37 }, poses = { { 1, 3.9 }, { 2, 1.8 } } },
}
local SEAT_Y, DRAWING_ORDER, ROOMY_SEATS = 56, { 5, 6, 1, 3, 2, 4 }, 4

---@alias NameStyle { font: FontName, middle: integer, alive: integer, dead: integer, stroke: integer }
---@type NameStyle
local ON_TABLE = { font = "text", middle = 4, alive = ega.white, dead = ega.grey, stroke = ega.light_red }
---@type NameStyle
local SMALL_ON_TABLE = { font = "label", middle = 2, alive = ega.white, dead = ega.grey, stroke = ega.light_red }
---@type NameStyle
local ON_ROSTER = { font = "label", middle = 2, alive = ega.grey, dead = ega.grey, stroke = ega.red }

local NAME_Y, NAME_WIDTH = 138, 40
local ROSTER = { x = 71, y = 40, row = 7, width = 30 }
local CURSOR = { x = 90, y = 94 }
local CABINET = { x = 277, y = 49, cells = 4, cells_per_second = 10 }

-- Pitch and yaw that put each location's main feature in the window.
local WINDOW_ANGLES = {
  kestrel_gate = { -9, 8 },
  anvil_picket = { -13, 0 },
  harrow_reach = { -10, -14 },
  marrow_field = { -6, 14 },
  tessellate_yard = { -2, 32 },
  sable_deep = { -6, 8 },
}

-- The escort outside, in metres and seconds. It starts and ends out of sight, and is already in view at time 0.
local ESCORT = { from = -520, to = 680, y = 320, z = 1100, seconds = 70, head_start = 19 }

---@param poses PoseLoop
---@param time number
---@return integer
local function pose_at(poses, time)
  local length = 0
  for _, step in ipairs(poses) do
    length = length + step[2]
  end
  local left = time % length
  for _, step in ipairs(poses) do
    left = left - step[2]
    if left < 0 then
      return step[1]
    end
  end
  return 1
end

---@param strip Image
---@param cells integer
---@param cell integer from 1
---@param x integer
---@param y integer
local function draw_cell(strip, cells, cell, x, y)
  local width, height = strip:size()
  strip:draw(x, y, (cell - 1) * width // cells, 0, width // cells, height)
end

---@param name string
---@param x integer centre
---@param y integer
---@param style NameStyle
---@param dead boolean?
local function draw_name(name, x, y, style, dead)
  draw.text(name, x, y, dead and style.dead or style.alive, "centre", style.font)
  if dead then
    local width = draw.width(name, style.font) + 4
    draw.rect(x - width // 2, y + style.middle, width, 1, style.stroke)
  end
end

---@param space SpaceView
---@param angles number[]
---@param escort string a hull
---@param time number
local function draw_outside(space, angles, escort, time)
  local pitch, yaw = angles[1], angles[2]
  space:sky(pitch, yaw + 3 * math.sin(time * 0.03), 0, time)
  local crossed = (time + ESCORT.head_start) / ESCORT.seconds % 1
  local x = ESCORT.from + (ESCORT.to - ESCORT.from) * crossed
  space:hull(escort, x, ESCORT.y, ESCORT.z, 0, yaw + 90, -25, 0.8)
end

---@class WardroomScene
---@field private space SpaceView
---@field private angles number[]
---@field private escort string
---@field private pictures table<string, Image>
---@field private is_mourning boolean
---@field places WardroomPlace[] in the cast's order
local WardroomScene = {}
WardroomScene.__index = WardroomScene

---A pilot's own picture, or else the seat's. The pictures of Picket's pilots fit only their usual seats.
---@param name string
---@param seat integer
---@return Image
local function load_pilot(name, seat)
  local builtin = cast.builtin().pilots
  local fits = (index_of(builtin, cast.find(builtin, name)) or seat) == seat and not index_of(FURNITURE, name:lower())
  local has_own = fits and index_of(data.list("assets/wardroom", ".png"), name:lower())
  return image.load(("assets/wardroom/%s.png"):format(has_own and name:lower() or "seat_" .. seat))
end

---@param location string what is outside the window
---@param pilots PilotState[]
---@return WardroomScene
function WardroomScene.new(location, pilots)
  local sky = location:match("[^/]*") -- the carrier never enters a location's sub-places
  local pictures, places, is_mourning = {}, {}, false
  for _, name in ipairs(FURNITURE) do
    pictures[name] = image.load("assets/wardroom/" .. name .. ".png")
  end
  for i, pilot in ipairs(pilots) do
    places[i] = { pilot = pilot, seat = SEATS[i], picture = load_pilot(pilot.name, i),
      name_x = #pilots > ROOMY_SEATS and SEATS[i].crowded_name_x or SEATS[i].name_x }
    is_mourning = is_mourning or pilot.death ~= nil
  end
  return setmetatable({ space = draw.space_view(sky), angles = WINDOW_ANGLES[sky] or { 0, 0 }, pictures = pictures,
    places = places, is_mourning = is_mourning, escort = cast.read().scenery.escort }, WardroomScene)
end

---@param time number
function WardroomScene:draw(time)
  local mourning, flickering = self.is_mourning, draw.effect_enabled("flashes")
  draw_outside(self.space, self.angles, self.escort, time)
  self.pictures.room:draw(0, 0)
  local road_cell = flickering and math.floor(time * CABINET.cells_per_second) % CABINET.cells + 1 or 1
  draw_cell(self.pictures.road, CABINET.cells, road_cell, CABINET.x, CABINET.y)
  if not flickering or time % 1 < 0.5 then
    draw.rect(CURSOR.x, CURSOR.y, 2, 2, ega.light_green)
  end
  local row_height = #self.places > ROOMY_SEATS and ROSTER.row - 1 or ROSTER.row
  for i, place in ipairs(self.places) do
    local name = portraits.short_name(place.pilot.name:upper(), ROSTER.width)
    draw_name(name, ROSTER.x, ROSTER.y + (i - 1) * row_height, ON_ROSTER, place.pilot.death ~= nil)
  end
  for _, number in ipairs(DRAWING_ORDER) do
    local place, seat = self.places[number], SEATS[number]
    if place then
      local cell = place.pilot.death and EMPTY_CELL or pose_at(mourning and seat.mourning_poses or seat.poses, time)
      draw_cell(place.picture, CELLS, cell == seat.flash_cell and not flickering and 1 or cell, seat.x, SEAT_Y)
    end
  end
  for _, place in ipairs(self.places) do
    local name, is_dead = place.pilot.name, place.pilot.death ~= nil
    if draw.width(name) <= NAME_WIDTH then
      draw_name(name, place.name_x, NAME_Y, ON_TABLE, is_dead)
    else
      draw_name(portraits.short_name(name, NAME_WIDTH), place.name_x, NAME_Y + 2, SMALL_ON_TABLE, is_dead)
    end
  end
end

return WardroomScene
