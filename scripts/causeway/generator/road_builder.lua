-- Builds a road, or one piece of a road, row by row.
--
-- A pattern uses the characters of a road file, at the builder's current floor height. It may also contain 0, 1 and
-- 2, which are plain road at that height, for walls, pillars and steps.

---@alias RoadPiece fun(road: RoadBuilder)

---@class BuilderRow
---@field pattern string seven lanes wide
---@field floor integer

---@class RoadBuilder
---@field random RoadRandom
---@field grade integer 1 to 3: the road's place in its world
---@field difficulty integer 1 to 9: rises through the campaign
---@field floor integer the height of the next row
---@field flipped? boolean mirrors the next rows
---@field rows BuilderRow[]
---@field first_jump? integer the first row that can be reached only by jumping
local RoadBuilder = {}
RoadBuilder.__index = RoadBuilder

local LANES, MAX_DIFFICULTY = 7, 9
local JOIN_ROWS_PER_LANE = 2 -- enough to change lane comfortably at top speed
local JOIN_ROWS_PER_STEP = 4 -- after each change of height

---@param random RoadRandom
---@param grade integer
---@param difficulty integer
---@param floor integer
---@return RoadBuilder
function RoadBuilder.new(random, grade, difficulty, floor)
  local self = { random = random, grade = grade, difficulty = difficulty, floor = floor, rows = {} }
  return setmetatable(self, RoadBuilder)
end

---Chooses one of three values.
---@generic T
---@param ... T
---@return T
function RoadBuilder:by_grade(...)
  return (select(self.grade, ...))
end

---Interpolates between two values.
---@param easiest integer
---@param hardest integer
---@return integer
function RoadBuilder:by_difficulty(easiest, hardest)
  local steps = MAX_DIFFICULTY - 1
  return easiest + ((hardest - easiest) * (self.difficulty - 1) + steps // 2) // steps
end

---Adds identical rows.
---@param count integer
---@param pattern string
---@param lane? integer of the pattern's left end; centred by default
---@param ground? string seven lanes to show beside the pattern; void by default
---@return RoadBuilder
function RoadBuilder:add(count, pattern, lane, ground)
  lane, ground = lane or (LANES - #pattern) // 2 + 1, ground or "......."
  local whole = ground:sub(1, lane - 1) .. pattern .. ground:sub(lane + #pattern)
  assert(lane >= 1 and #whole == LANES, "a pattern runs off the road")
  for _ = 1, count do
    table.insert(self.rows, { pattern = self.flipped and whole:reverse() or whole, floor = self.floor })
  end
  return self
end

---Adds one centred row for each pattern.
---@param ... string
---@return RoadBuilder
function RoadBuilder:add_each(...)
  for _, pattern in ipairs({ ... }) do
    self:add(1, pattern)
  end
  return self
end

---Sets the floor height for the rows that follow.
---@param floor integer
---@return RoadBuilder
function RoadBuilder:at(floor)
  if floor > self.floor and self.rows[1] then
    self.first_jump = self.first_jump or #self.rows + 1
  end
  self.floor = floor
  return self
end

---Adds rows one block above the floor. The floor height is unchanged, so the climb is optional.
---@param rows integer
---@param pattern string
---@return RoadBuilder
function RoadBuilder:add_raised(rows, pattern)
  self.floor = self.floor + 1
  self:add(rows, pattern)
  self.floor = self.floor - 1
  return self
end

---@param rows integer
---@param floor? integer the height of the far side
---@return RoadBuilder
function RoadBuilder:gap(rows, floor)
  floor = floor or self.floor
  self:add(rows, ".")
  if floor == self.floor then
    self.first_jump = self.first_jump or #self.rows + 1
  end
  return self:at(floor)
end

---Chooses lanes that start in the middle, swing from side to side, and sometimes turn early.
---@param count integer
---@param width integer
---@param stride? integer lanes between one and the next; 1 by default
---@return integer[] lanes for the left end of a pattern of this width
function RoadBuilder:zigzag(count, width, stride)
  local lanes, step = { (LANES - width) // 2 + 1 }, stride or 1
  for index = 2, count do
    local from = lanes[index - 1]
    step = self.random:roll(1, 4) == 1 and -step or step
    step = (from + step < 1 or from + step + width - 1 > LANES) and -step or step
    lanes[index] = from + step
  end
  return lanes
end

---Adds a strip through the given lanes. It widens into each new lane before it leaves the old one.
---@param lanes integer[]
---@param pattern string of one kind of tile
---@param rows integer in each lane
---@param overlap integer extra rows that cover both lanes
---@param ground? string
---@return RoadBuilder
function RoadBuilder:strip(lanes, pattern, rows, overlap, ground)
  for index, lane in ipairs(lanes) do
    self:add(rows, pattern, lane, ground)
    local next_lane = lanes[index + 1]
    if next_lane then
      self:add(overlap, pattern:sub(1, 1):rep(#pattern + math.abs(next_lane - lane)), math.min(lane, next_lane), ground)
    end
  end
  return self
end

---Adds a strip that zigzags through `count` lanes.
---@param count integer
---@param pattern string of one kind of tile
---@param rows integer in each lane
---@param overlap integer extra rows that cover both lanes
---@return RoadBuilder
function RoadBuilder:winding(count, pattern, rows, overlap)
  return self:strip(self:zigzag(count, #pattern), pattern, rows, overlap)
end

---Mirrors the rows that follow.
---@return RoadBuilder
function RoadBuilder:flip()
  self.flipped = not self.flipped
  return self
end

---@param row BuilderRow
---@return integer left, integer right the lanes of the drivable stretch nearest the middle
local function opening(row)
  local best_left, best_right, best_distance = 0, 0, math.huge
  for left, beyond in row.pattern:gmatch("()[=FO>~:nN]+()") do
    local distance = math.abs(left + beyond - LANES - 2)
    if distance < best_distance then
      best_left, best_right, best_distance = left --[[@as integer]], beyond - 1, distance
    end
  end
  return best_left, best_right
end

---Adds plain road that widens, steps to the height of `entry`, and then narrows to its opening.
---@private
---@param entry BuilderRow
function RoadBuilder:join_to(entry)
  local left, right = opening(self.rows[#self.rows])
  local to_left, to_right = opening(entry)
  local must_move = left < to_left or right > to_right
  left, right = math.min(left, to_left), math.max(right, to_right)
  while self.floor ~= entry.floor do
    self:at(math.min(self.floor + 1, entry.floor)):add(JOIN_ROWS_PER_STEP, ("="):rep(right - left + 1), left)
  end
  while must_move do
    self:add(JOIN_ROWS_PER_LANE, ("="):rep(right - left + 1), left)
    left, right = math.min(left + 1, to_left), math.max(right - 1, to_right)
    must_move = left < to_left or right > to_right
  end
end

---@param piece RoadBuilder
function RoadBuilder:append(piece)
  if self.rows[1] then
    self:join_to(piece.rows[1])
  end
  self.first_jump = self.first_jump or piece.first_jump and #self.rows + piece.first_jump
  table.move(piece.rows, 1, #piece.rows, #self.rows + 1, self.rows)
  self.floor = piece.floor
end

---@return string[] rows, string[] heights as in a road file
function RoadBuilder:finish()
  local rows, heights = {}, {}
  for index, row in ipairs(self.rows) do
    rows[index] = row.pattern:gsub("%d", "=")
    heights[index] = row.pattern:gsub("[^.%d]", row.floor):gsub("0", ".")
  end
  return rows, heights
end

return RoadBuilder
