-- What a piece of road is drawn with.
--
-- A pattern is written as a row of a road file is, and lies at the pen's floor. It may also hold 0, 1 and 2, which are
-- plain road at that height: walls, pillars and steps.

---@alias RoadPiece fun(road: RoadBuilder)

---@class BuilderRow one row
---@field pattern string of seven lanes
---@field floor integer

---@class RoadBuilder
---@field random RoadRandom
---@field grade integer 1 to 3: how well the driver knows this piece's hazard
---@field difficulty integer 1 to 9: how far into the campaign the driver is
---@field floor integer
---@field flipped? boolean
---@field strokes BuilderRow[]
---@field leap? integer the first row that takes a jump to reach
local RoadBuilder = {}
RoadBuilder.__index = RoadBuilder

RoadBuilder.LANES = 7
local HOTTEST = 9

---@param random RoadRandom
---@param grade integer
---@param difficulty integer
---@param floor integer
---@return RoadBuilder
function RoadBuilder.new(random, grade, difficulty, floor)
  return setmetatable({ random = random, grade = grade, difficulty = difficulty, floor = floor, strokes = {} }, RoadBuilder)
end

---@generic T
---@param introduction T
---@param examination T
---@param ordeal T
---@return T
function RoadBuilder:graded(introduction, examination, ordeal)
  return (select(self.grade, introduction, examination, ordeal))
end

---@param coolest integer
---@param hottest integer
---@return integer between them, by the difficulty
function RoadBuilder:scaled(coolest, hottest)
  local steps = HOTTEST - 1
  return coolest + ((hottest - coolest) * (self.difficulty - 1) + steps // 2) // steps
end

---@param rows integer
---@param pattern string
---@param lane? integer of its left end; it is centred otherwise
---@param ground? string seven lanes that show beside it; void otherwise
---@return RoadBuilder
function RoadBuilder:lay(rows, pattern, lane, ground)
  lane, ground = lane or (RoadBuilder.LANES - #pattern) // 2 + 1, ground or "......."
  local whole = ground:sub(1, lane - 1) .. pattern .. ground:sub(lane + #pattern)
  assert(lane >= 1 and #whole == RoadBuilder.LANES, "a pattern runs off the road")
  for _ = 1, rows do
    table.insert(self.strokes, { pattern = self.flipped and whole:reverse() or whole, floor = self.floor })
  end
  return self
end

---One centred row of each.
---@param ... string
---@return RoadBuilder
function RoadBuilder:draw(...)
  for _, pattern in ipairs({ ... }) do
    self:lay(1, pattern)
  end
  return self
end

---@param floor integer
---@return RoadBuilder
function RoadBuilder:at(floor)
  if floor > self.floor and self.strokes[1] then
    self.leap = self.leap or #self.strokes + 1
  end
  self.floor = floor
  return self
end

---Rows whose tiles stand a block above the floor, which goes on beside them, so that the climb is a choice.
---@param rows integer
---@param pattern string
---@return RoadBuilder
function RoadBuilder:perch(rows, pattern)
  self.floor = self.floor + 1
  self:lay(rows, pattern)
  self.floor = self.floor - 1
  return self
end

---@param rows integer
---@param floor? integer of the far side
---@return RoadBuilder
function RoadBuilder:gap(rows, floor)
  floor = floor or self.floor
  self:lay(rows, ".")
  if floor == self.floor then
    self.leap = self.leap or #self.strokes + 1
  end
  return self:at(floor)
end

---Places for something of this width. The first is central; they swing from side to side, and now and then turn early.
---@param count integer
---@param width integer
---@param stride? integer lanes from each to the next; 1 otherwise
---@return integer[] lanes of its left end
function RoadBuilder:wander(count, width, stride)
  local lanes, step = { (RoadBuilder.LANES - width) // 2 + 1 }, stride or 1
  for index = 2, count do
    local from = lanes[index - 1]
    step = self.random:roll(1, 4) == 1 and -step or step
    step = (from + step < 1 or from + step + width - 1 > RoadBuilder.LANES) and -step or step
    lanes[index] = from + step
  end
  return lanes
end

---A band that holds each lane for some rows. It takes in the next lane before it gives up the last.
---@param lanes integer[]
---@param pattern string of one kind of tile
---@param rows integer in each lane
---@param overlap integer rows more that cover two
---@param ground? string
---@return RoadBuilder
function RoadBuilder:ribbon(lanes, pattern, rows, overlap, ground)
  for index, lane in ipairs(lanes) do
    self:lay(rows, pattern, lane, ground)
    local following = lanes[index + 1]
    if following then
      self:lay(overlap, pattern:sub(1, 1):rep(#pattern + math.abs(following - lane)), math.min(lane, following), ground)
    end
  end
  return self
end

---What is drawn from now on changes sides.
---@return RoadBuilder
function RoadBuilder:flip()
  self.flipped = not self.flipped
  return self
end

return RoadBuilder
