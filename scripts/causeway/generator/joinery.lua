-- Joins pieces into one road. A piece is entered by its first row and left by its last.
local RoadBuilder = require("causeway.generator.road_builder")

local joinery = {}

local ROWS_A_LANE = 2 -- to move over by one, without haste at top speed
local ROWS_A_STEP = 4 -- between a change of height and whatever follows it

---@param stroke BuilderRow
---@return integer left, integer right of the stretch of floor that is nearest the middle
local function doorway(stroke)
  local best_left, best_right, least = 0, 0, math.huge
  for left, beyond in stroke.pattern:gmatch("()[=FO>~:nN]+()") do
    local distance = math.abs(left + beyond - RoadBuilder.LANES - 2)
    if distance < least then
      best_left, best_right, least = left --[[@as integer]], beyond - 1, distance
    end
  end
  return best_left, best_right
end

---Plain road that widens at once, steps to the right height, and then funnels into the piece.
---@param road RoadBuilder
---@param entry BuilderRow
local function lead_into(road, entry)
  local left, right = doorway(road.strokes[#road.strokes])
  local to_left, to_right = doorway(entry)
  local must_move = left < to_left or right > to_right
  left, right = math.min(left, to_left), math.max(right, to_right)
  while road.floor ~= entry.floor do
    road:at(math.min(road.floor + 1, entry.floor)):lay(ROWS_A_STEP, ("="):rep(right - left + 1), left)
  end
  while must_move do
    road:lay(ROWS_A_LANE, ("="):rep(right - left + 1), left)
    left, right = math.min(left + 1, to_left), math.max(right - 1, to_right)
    must_move = left < to_left or right > to_right
  end
end

---@param road RoadBuilder
---@param piece RoadBuilder
function joinery.append(road, piece)
  if road.strokes[1] then
    lead_into(road, piece.strokes[1])
  end
  road.leap = road.leap or piece.leap and #road.strokes + piece.leap
  table.move(piece.strokes, 1, #piece.strokes, #road.strokes + 1, road.strokes)
  road.floor = piece.floor
end

---@param road RoadBuilder
---@return string[] rows, string[] heights as in a road file
function joinery.finish(road)
  local rows, heights = {}, {}
  for index, stroke in ipairs(road.strokes) do
    rows[index] = stroke.pattern:gsub("%d", "=")
    heights[index] = stroke.pattern:gsub("[^.%d]", stroke.floor):gsub("0", ".")
  end
  return rows, heights
end

return joinery
