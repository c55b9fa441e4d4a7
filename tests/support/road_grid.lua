-- A road's rows as tiles, and where a craft can stand on them. A `spot` is a sideways position in half lanes:
-- 1 is the middle of the left lane, and 13 is the middle of the right lane.
local Grid = { LANES = 7, SPOTS = 13 }
Grid.__index = Grid

local ROOFS = { n = 1, N = 2 }
local VOID = { kind = ".", top = -9 }

-- How far the craft's middle may stray past the edge of its floor, in lanes.
local OVER_A_DROP, OVER_A_MINE, AT_A_WALL = 0.3, 0, -0.1

function Grid.new(layout)
  local self = setmetatable({}, Grid)
  for row, kinds in ipairs(layout.rows) do
    self[row] = {}
    for lane, kind in kinds:gmatch("()([^.])") do
      local floor = layout.heights and tonumber(layout.heights[row]:sub(lane, lane)) or 0
      self[row][lane] = { kind = kind, floor = floor, top = floor + (ROOFS[kind] or 0) }
    end
  end
  return self
end

function Grid:tile(row, lane)
  return self[row] and self[row][lane] or VOID
end

-- The left and right tiles under a spot. They are the same in the middle of a lane.
function Grid:under(row, spot)
  return self:tile(row, (spot + 1) // 2), self:tile(row, spot // 2 + 1)
end

function Grid:top(row, spot)
  local left, right = self:under(row, spot)
  return math.max(left.top, right.top)
end

function Grid:touches(row, spot, kind)
  local left, right = self:under(row, spot)
  return left.kind == kind or right.kind == kind
end

function Grid:refills(row, spot)
  local left, right = self:under(row, spot)
  return left.kind == right.kind and (left.kind == "F" or left.kind == "O")
end

-- Returns "open" or "roofed" if the craft can stand on the tile at this height, or else false.
local function footing(tile, height)
  return tile.kind ~= "*" and (tile.top == height and "open" or tile.floor == height and "roofed")
end

function Grid:footing(row, spot, height)
  local left, right = self:under(row, spot)
  return footing(left, height) == footing(right, height) and footing(left, height)
end

-- How far the craft may stray to the nearer side, in lanes.
function Grid:margin(row, spot, height)
  local own, least = self:footing(row, spot, height), math.huge
  for way = -1, 1, 2 do
    local lane = (spot + 1) // 2
    repeat
      lane = lane + way
    until footing(self:tile(row, lane), height) ~= own
    local top = self:tile(row, lane).top
    local beyond = (own == "roofed" or top > height) and AT_A_WALL or top == height and OVER_A_MINE or OVER_A_DROP
    least = math.min(least, math.abs(lane - 0.5 - spot / 2) - 0.5 + beyond)
  end
  return least
end

return Grid
