-- Makes a road from its world's plan: a start, hard stretches with rests between them, and a finale.
local RoadRandom = require("causeway.generator.random")
local RoadBuilder = require("causeway.generator.road_builder")
local common = require("causeway.generator.themes.common")
local joinery = require("causeway.generator.joinery")

---@class RoadPlan
---@field name string
---@field seed integer
---@field rows integer about
---@field difficulty integer 1 to 9
---@field fuel integer
---@field oxygen number

---@class WorldPlan
---@field id string
---@field theme string a file of this folder
---@field gravity integer
---@field floor? integer on which its pieces stand
---@field theme_pieces table<string, integer> the weight of each of its signature's pieces
---@field other_pieces table<string, integer> and of the rest, as FILE.PIECE
---@field roads RoadPlan[]

---@class RoadTheme a world's theme
---@field rest RoadPiece an easy stretch in the world's motif
---@field lesson RoadPiece shows the hazard where it can do little harm
---@field pieces table<string, RoadPiece>
---@field finales RoadPiece[] one for each grade
---@field stations? table<string, RoadPiece> by their tile, in place of the plain ones

local PACE = 4 -- rows a second that a driver must average for the oxygen to last
local RESERVE = 6 -- rows of fuel that are never counted on
local STATION_REACH = 12 -- rows from the end of a piece to the tile of a station that follows it, with some to spare
local JOIN = 4 -- rows that are allowed for one
local SHORTEST_STRETCH = 20

---@class RoadGenerator
---@field world WorldPlan
---@field plan RoadPlan
---@field theme RoadTheme
---@field road RoadBuilder
local RoadGenerator = {}
RoadGenerator.__index = RoadGenerator

---@param name string
---@return RoadTheme
local function bag(name)
  return (require("causeway.generator.themes." .. name))
end

---@param piece RoadPiece
---@param grade? integer
---@return RoadBuilder
function RoadGenerator:sketch(piece, grade)
  local road = self.road
  local builder = RoadBuilder.new(road.random, grade or road.grade, road.difficulty, self.world.floor or 0)
  builder.flipped = road.random:roll(0, 1) == 1
  piece(builder)
  return builder
end

---@param strokes BuilderRow[]
---@param tile string
---@return integer? first, integer? last row that holds it
local function rows_with(strokes, tile)
  local first, last
  for row, stroke in ipairs(strokes) do
    if stroke.pattern:find(tile, 1, true) then
      first, last = first or row, row
    end
  end
  return first, last
end

---Lays a station first if a tank would not last through the piece.
---@param builder RoadBuilder
---@param is_last? boolean
function RoadGenerator:add(builder, is_last)
  local stations = self.theme.stations or {}
  local tanks = { { tile = "F", rows = self.plan.fuel - RESERVE }, { tile = "O", rows = self.plan.oxygen * PACE } }
  for _, tank in ipairs(tanks) do
    local _, filled = rows_with(self.road.strokes, tank.tile)
    local needed = rows_with(builder.strokes, tank.tile) or #builder.strokes + (is_last and 0 or STATION_REACH)
    if #self.road.strokes - (filled or 0) + JOIN + needed > tank.rows then
      joinery.append(self.road, self:sketch(stations[tank.tile] or common.stations[tank.tile]))
    end
  end
  joinery.append(self.road, builder)
end

---Lays a jump first if the road would otherwise reach halfway without one.
---@param builder RoadBuilder
function RoadGenerator:add_hard(builder)
  local soonest = #self.road.strokes + JOIN + (builder.leap or #builder.strokes + SHORTEST_STRETCH)
  if not self.road.leap and soonest > self.plan.rows // 2 then
    self:add(self:sketch(common.leap))
  end
  self:add(builder)
end

---Two pieces in three are the signature's. The others are drawn at their mildest.
---@return fun(): RoadBuilder
function RoadGenerator:dealer()
  local own, others = self.road.random:deck(self.world.theme_pieces), self.road.random:deck(self.world.other_pieces)
  local dealt = self.road.grade == 1 and 1 or 0 -- a lesson counts as one
  return function()
    dealt = dealt + 1
    if dealt % 3 ~= 2 then
      return self:sketch(self.theme.pieces[own()])
    end
    local file, name = others():match("^(.-)%.(.*)$")
    return self:sketch(bag(file).pieces[name], 1)
  end
end

---@param world WorldPlan
---@param grade integer
---@return RoadLayout
return function(world, grade)
  local plan, theme = world.roads[grade], bag(world.theme)
  local road = RoadBuilder.new(RoadRandom.new(plan.seed), grade, plan.difficulty, 0)
  local self = setmetatable({ world = world, plan = plan, theme = theme, road = road }, RoadGenerator)
  local finale, deal = self:sketch(theme.finales[grade]), self:dealer()
  local last_start = plan.rows - #finale.strokes - SHORTEST_STRETCH

  self:add(self:sketch(common.start))
  if grade == 1 then
    self:add(self:sketch(theme.lesson))
  end
  repeat
    self:add_hard(deal())
    if road.random:roll(1, 3) <= grade and #road.strokes + SHORTEST_STRETCH // 2 < last_start then
      self:add_hard(deal())
    end
    self:add(self:sketch(theme.rest))
  until #road.strokes > last_start
  self:add(finale, true)

  local rows, heights = joinery.finish(road)
  return { name = plan.name, world = world.id, gravity = world.gravity, fuel = plan.fuel, oxygen = plan.oxygen,
    rows = rows, heights = heights }
end
