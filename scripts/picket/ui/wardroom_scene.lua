-- Draws the wardroom from the pictures in assets/wardroom/. docs/modding/art.md describes them.
local draw = require("native.draw")
local ega = require("lib.ega")
local image = require("native.image")

-- A pilot's picture is a row of cells: three poses, then her empty chair.
local CELLS, EMPTY_CELL = 4, 4

---@alias PoseLoop { [1]: integer, [2]: number }[] a cell and its seconds, in a loop

---@class WardroomPlace
---@field name string
---@field x integer of her cell's top left corner
---@field y integer
---@field name_x integer the centre of her name label
---@field seat Box the clickable area
---@field roster_row integer
---@field poses PoseLoop
---@field mourning_poses? PoseLoop used once any pilot has died
---@field flash_cell? integer the cell to skip when flashes are off

-- In drawing order. The pose loops differ in length, so that the pilots never move in step.
---@type WardroomPlace[]
local PLACES = {
  { name = "Vane", x = 96, y = 56, name_x = 139, roster_row = 1,
    seat = { x = 118, y = 66, width = 42, height = 68 },
    poses = { { 1, 4.6 }, { 2, 0.2 }, { 3, 1.5 }, { 2, 0.6 } } },
  { name = "Koto", x = 160, y = 56, name_x = 181, roster_row = 3, flash_cell = 2,
    seat = { x = 161, y = 66, width = 42, height = 68 },
    poses = { { 1, 0.8 }, { 2, 0.3 }, { 1, 0.4 }, { 2, 0.5 }, { 1, 1.2 }, { 2, 0.2 }, { 1, 0.5 }, { 3, 1.8 } } },
  { name = "Ash", x = 0, y = 56, name_x = 99, roster_row = 2,
    seat = { x = 42, y = 100, width = 66, height = 68 },
    poses = { { 1, 1.9 }, { 2, 0.3 }, { 1, 0.3 }, { 2, 0.3 }, { 1, 1.1 }, { 3, 1.4 } },
    mourning_poses = { { 1, 3.7 }, { 2, 0.6 } } },
  { name = "Bril", x = 192, y = 56, name_x = 221, roster_row = 4,
    seat = { x = 212, y = 100, width = 56, height = 68 },
    poses = { { 1, 0.35 }, { 2, 0.2 }, { 3, 0.35 }, { 2, 0.2 } },
    mourning_poses = { { 1, 2.9 }, { 2, 0.8 } } },
}

---@alias NameStyle { font: FontName, middle: integer, alive: integer, dead: integer, stroke: integer }
---@type NameStyle
local ON_TABLE = { font = "text", middle = 4, alive = ega.white, dead = ega.grey, stroke = ega.light_red }
---@type NameStyle
local ON_ROSTER = { font = "label", middle = 2, alive = ega.grey, dead = ega.grey, stroke = ega.red }

local NAME_Y = 138
local ROSTER = { x = 71, y = 40, row = 7 }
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

-- The corvette outside, in metres and seconds. It starts and ends out of sight, and is already in view at time 0.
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
---@param at { x: integer, y: integer }
local function draw_cell(strip, cells, cell, at)
  local width, height = strip:size()
  strip:draw(at.x, at.y, (cell - 1) * width // cells, 0, width // cells, height)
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
---@param time number
local function draw_outside(space, angles, time)
  local pitch, yaw = angles[1], angles[2]
  space:sky(pitch, yaw + 3 * math.sin(time * 0.03), 0, time)
  local crossed = (time + ESCORT.head_start) / ESCORT.seconds % 1
  local x = ESCORT.from + (ESCORT.to - ESCORT.from) * crossed
  space:hull("corvette", x, ESCORT.y, ESCORT.z, 0, yaw + 90, -25, 0.8)
end

---@class WardroomScene
---@field private space SpaceView
---@field private angles number[]
---@field private pictures table<string, Image>
---@field private is_dead table<string, true>
local WardroomScene = {}
WardroomScene.__index = WardroomScene

WardroomScene.PLACES = PLACES

---@param location string what is outside the window
---@param pilots PilotState[]
---@return WardroomScene
function WardroomScene.new(location, pilots)
  local sky = location:match("[^/]*") -- the carrier never enters a location's sub-places
  local pictures, is_dead = {}, {}
  for _, name in ipairs({ "room", "road" }) do
    pictures[name] = image.load("assets/wardroom/" .. name .. ".png")
  end
  for _, pilot in ipairs(pilots) do
    pictures[pilot.name] = image.load("assets/wardroom/" .. pilot.name:lower() .. ".png")
    is_dead[pilot.name] = pilot.death and true
  end
  return setmetatable({ space = draw.space_view(sky), angles = WINDOW_ANGLES[sky] or { 0, 0 }, pictures = pictures,
    is_dead = is_dead }, WardroomScene)
end

---@param time number
function WardroomScene:draw(time)
  local mourning, flickering = next(self.is_dead), draw.effect_enabled("flashes")
  draw_outside(self.space, self.angles, time)
  self.pictures.room:draw(0, 0)
  local road_cell = flickering and math.floor(time * CABINET.cells_per_second) % CABINET.cells + 1 or 1
  draw_cell(self.pictures.road, CABINET.cells, road_cell, CABINET)
  if not flickering or time % 1 < 0.5 then
    draw.rect(CURSOR.x, CURSOR.y, 2, 2, ega.light_green)
  end
  for _, place in ipairs(PLACES) do
    local dead = self.is_dead[place.name]
    draw_name(place.name:upper(), ROSTER.x, ROSTER.y + (place.roster_row - 1) * ROSTER.row, ON_ROSTER, dead)
    local cell = dead and EMPTY_CELL or pose_at(mourning and place.mourning_poses or place.poses, time)
    draw_cell(self.pictures[place.name], CELLS, cell == place.flash_cell and not flickering and 1 or cell, place)
  end
  for _, place in ipairs(PLACES) do
    draw_name(place.name, place.name_x, NAME_Y, ON_TABLE, self.is_dead[place.name])
  end
end

return WardroomScene
