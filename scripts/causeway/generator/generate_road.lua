-- Generates a campaign road: a start, hard pieces with rests between them, and a finale.
local RoadBuilder = require("causeway.generator.road_builder")
local RoadRandom = require("causeway.generator.random")
local common = require("causeway.generator.themes.common")

---One road's entry in campaign_roads.json.
---@class RoadPlan
---@field name string
---@field seed integer
---@field rows integer the approximate length
---@field difficulty integer 1 to 9
---@field fuel integer
---@field oxygen number

---One world's entry in campaign_roads.json.
---@class WorldPlan
---@field id string
---@field theme string a file in themes/
---@field gravity integer for all three roads
---@field floor? integer the height at which pieces start
---@field theme_pieces WeightedNames the theme's hard pieces
---@field other_pieces WeightedNames pieces from other files, as "FILE.PIECE"
---@field roads RoadPlan[]

---A file in themes/: its pieces, by name. Besides its hard pieces, a world's theme has `rest`, `tutorial`, and
---`finale_1` to `finale_3`. It may have a `fuel_refill` or an `oxygen_refill` to replace the common one.
---@alias RoadTheme table<string, RoadPiece>

local MIN_SPEED = 4 -- rows per second that a driver must average for the oxygen to last
local FUEL_RESERVE = 6 -- rows of fuel to keep in hand
local REFILL_DISTANCE = 12 -- rows from a piece's end to the next refill tile, with some to spare
local JOIN_ROWS = 4 -- rows allowed for the join between two pieces
local SHORTEST_STRETCH = 20

---@class RoadGenerationState
---@field world WorldPlan
---@field plan RoadPlan
---@field theme RoadTheme
---@field road RoadBuilder
local RoadGenerationState = {}
RoadGenerationState.__index = RoadGenerationState

---@param name string
---@return RoadTheme
local function load_theme(name)
  return (require("causeway.generator.themes." .. name))
end

---Builds one piece on its own, mirrored at random.
---@param piece RoadPiece
---@param grade? integer
---@return RoadBuilder
function RoadGenerationState:build_piece(piece, grade)
  local road = self.road
  local builder = RoadBuilder.new(road.random, grade or road.grade, road.difficulty, self.world.floor or 0)
  builder.flipped = road.random:roll(0, 1) == 1
  piece(builder)
  return builder
end

---@param rows BuilderRow[]
---@param tile string
---@return integer? first, integer? last the rows that contain the tile
local function rows_with(rows, tile)
  local first, last
  for row, entry in ipairs(rows) do
    if entry.pattern:find(tile, 1, true) then
      first, last = first or row, row
    end
  end
  return first, last
end

---Appends a piece, after a refill if a tank would not last through it.
---@param builder RoadBuilder
---@param is_last? boolean
function RoadGenerationState:add(builder, is_last)
  local tanks = { { tile = "F", refill = "fuel_refill", rows = self.plan.fuel - FUEL_RESERVE },
    { tile = "O", refill = "oxygen_refill", rows = self.plan.oxygen * MIN_SPEED } }
  for _, tank in ipairs(tanks) do
    local _, filled = rows_with(self.road.rows, tank.tile)
    local needed = rows_with(builder.rows, tank.tile) or #builder.rows + (is_last and 0 or REFILL_DISTANCE)
    if #self.road.rows - (filled or 0) + JOIN_ROWS + needed > tank.rows then
      self.road:append(self:build_piece(self.theme[tank.refill] or common[tank.refill]))
    end
  end
  self.road:append(builder)
end

---Appends a piece, after a jump if the road would otherwise reach halfway without one.
---@param builder RoadBuilder
function RoadGenerationState:add_hard(builder)
  local soonest = #self.road.rows + JOIN_ROWS + (builder.first_jump or #builder.rows + SHORTEST_STRETCH)
  if not self.road.first_jump and soonest > self.plan.rows // 2 then
    self:add(self:build_piece(common.easy_jump))
  end
  self:add(builder)
end

---Two pieces in three come from the theme. The others are built at grade 1.
---@return fun(): RoadBuilder
function RoadGenerationState:piece_picker()
  local theme_deck = self.road.random:deck(self.world.theme_pieces)
  local other_deck = self.road.random:deck(self.world.other_pieces)
  local count = self.road.grade == 1 and 1 or 0 -- the tutorial counts as one
  return function()
    count = count + 1
    if count % 3 ~= 2 then
      return self:build_piece(self.theme[theme_deck()])
    end
    local file, name = other_deck():match("^(.-)%.(.*)$")
    return self:build_piece(load_theme(file)[name], 1)
  end
end

---@param world WorldPlan
---@param grade integer
---@return RoadLayout
return function(world, grade)
  local plan, theme = world.roads[grade], load_theme(world.theme)
  local road = RoadBuilder.new(RoadRandom.new(plan.seed), grade, plan.difficulty, 0)
  local self = setmetatable({ world = world, plan = plan, theme = theme, road = road }, RoadGenerationState)
  local finale, next_piece = self:build_piece(theme["finale_" .. grade]), self:piece_picker()
  local last_start = plan.rows - #finale.rows - SHORTEST_STRETCH

  self:add(self:build_piece(common.start))
  if grade == 1 then
    self:add(self:build_piece(theme.tutorial))
  end
  repeat
    self:add_hard(next_piece())
    if road.random:roll(1, 3) <= grade and #road.rows + SHORTEST_STRETCH // 2 < last_start then
      self:add_hard(next_piece())
    end
    self:add(self:build_piece(theme.rest))
  until #road.rows > last_start
  self:add(finale, true)

  local rows, heights = road:finish()
  return { name = plan.name, world = world.id, gravity = world.gravity, fuel = plan.fuel, oxygen = plan.oxygen,
    rows = rows, heights = heights }
end
