-- Finds the safest line along a road at full throttle, from its rows alone, and the pressure on a driver who takes it.
-- The line moves at most half a lane per row, which is two thirds of the craft's limit, and half that on ice.
local Grid = require("support.road_grid")

local road_line = {}

-- The craft, as docs/modding/road-format.md gives it. Distances are in rows.
local TOP_SPEED, BOOSTED_SPEED, DRAGGED_SPEED, ACCELERATION, FADING = 5, 6, 2, 3.5, 0.4
local JUMP_SPEED, ACCELERATION_PER_GRAVITY = 9.09, 27.5 / 8
local NOSE, LEDGE, GRACE_SECONDS = 0.15, 0.2, 4 / 60

-- Pressure: a row adds 1 / margin², in lanes, and a jump adds 1 / window², in seconds. These terms add more.
local STEERING = 1 -- for half a lane
local SLIPPING = 3 -- multiplies the margin and steering terms on ice and in the air
local UNSETTLED = 1 -- extra margin pressure while steering, which decays with each row after
local DRAG = 5

local REFILL_WORTH, REFILLS_APART = 200, 6

local Search = {}
Search.__index = Search

-- The seconds after takeoff at which the craft rises through a height, and falls through it.
function Search:times_at(climb, height)
  local square = climb * climb - 2 * self.gravity * height
  if square >= 0 then
    return math.max(climb - math.sqrt(square), 0) / self.gravity, (climb + math.sqrt(square)) / self.gravity
  end
end

function Search:speed_after(speed, row, spot)
  if self.grid:touches(row, spot, ">") then
    return math.min(speed + 2, BOOSTED_SPEED)
  elseif self.grid:touches(row, spot, ":") then
    return math.max(speed - 2, DRAGGED_SPEED)
  end
  return speed > TOP_SPEED and math.max(speed - FADING / speed, TOP_SPEED)
    or math.min(math.sqrt(speed * speed + 2 * ACCELERATION), TOP_SPEED)
end

-- Keeps a step if it is the cheapest way to its position so far. `since` is where a jump first became possible.
function Search:add_step(from, row, spot, height, effort, flight)
  local grid = self.grid
  local footing = grid:footing(row, spot, height)
  if not footing then
    return
  end
  local is_icy, is_guided = grid:touches(row, spot, "~"), footing == "roofed" and from.footing == "roofed"
  local margin = grid:margin(row, spot, height)
  local steered = spot == from.spot and from.steered or row
  local tightness = ((is_icy or flight) and SLIPPING or 1) / margin ^ 2 * (1 + UNSETTLED / (row - steered + 1))
  local pressure = effort + (is_guided and 1 or tightness) + (grid:touches(row, spot, ":") and DRAG or 0)
  local fills = row > from.filled + REFILLS_APART and grid:refills(row, spot)
  local cost, key = from.cost + pressure - (fills and REFILL_WORTH or 0), spot + height * Grid.SPOTS
  table.insert(from.successors, { row, key })
  if not self.steps[row][key] or cost < self.steps[row][key].cost then
    self.steps[row][key] = { before = from, row = row, spot = spot, height = height, footing = footing, cost = cost,
      pressure = pressure, margin = margin, is_icy = is_icy, flight = flight, filled = fills and row or from.filled,
      speed = self:speed_after(from.speed, row, spot), steered = steered, successors = {},
      since = footing == "roofed" and row + NOSE or flight and flight.to or from.since }
  end
end

-- The row, height and distance at which a flight lands, or nothing if the craft crashes or falls.
function Search:landing(from, spot, start, climb)
  for row = from.row + 1, math.min(from.row + 12, #self.grid) do
    local top = self.grid:top(row, spot)
    local _, falls = self:times_at(climb, top - from.height)
    local _, too_low = self:times_at(climb, top - from.height - (climb > 0 and LEDGE or 0))
    if top >= 0 and (not too_low or start + too_low * from.speed < row - 1 - NOSE) then
      return
    elseif top >= 0 and start + (falls or too_low) * from.speed <= row then
      return row, top, start + (falls or too_low) * from.speed
    end
  end
end

-- The first and last distances from which a jump reaches the next floor, and stays on it.
function Search:window(from, spot)
  local grid, speed, row = self.grid, from.speed, from.row + 1
  while not grid:footing(row, spot, grid:top(row, spot)) or grid:top(row, spot) < 0 or grid:touches(row, spot, ":") do
    if row > from.row + 8 or grid:top(row, spot) > from.height then
      return
    end
    row = row + 1
  end
  local top, last = grid:top(row, spot), row
  local rises, falls = self:times_at(JUMP_SPEED, top - from.height - LEDGE)
  local lands = select(2, self:times_at(JUMP_SPEED, top - from.height)) or falls
  if not rises then
    return
  end
  while last < row + 6 and grid:footing(last + 1, spot, top) == "open" do
    last = last + 1
  end
  local after = grid:top(last + 1, spot)
  local overshoot = (after >= 0 and after < top or last == #grid) and math.huge or last - lands * speed
  local edge = from.row + (grid:top(from.row + 1, from.spot) < from.height and NOSE + GRACE_SECONDS * speed or 0)
  local short = grid:top(row - 1, spot) == top and row - 1 - lands * speed or row - 1 - NOSE - falls * speed
  return math.max(short, from.since), math.min(edge, overshoot, row - 1 - NOSE - rises * speed)
end

function Search:fly(from, spot, start, climb, effort, window)
  local row, height, to = self:landing(from, spot, start, climb)
  if row then
    self:add_step(from, row, spot, height, effort + math.abs(spot - from.spot) * STEERING * SLIPPING,
      { from = start, to = to, window = window })
  end
end

function Search:expand(from)
  local row, grid = from.row + 1, self.grid
  local reach = from.is_icy and row % 2 or 1
  for spot = math.max(from.spot - reach, 1), math.min(from.spot + reach, Grid.SPOTS) do
    local effort = math.abs(spot - from.spot) * STEERING * (from.is_icy and SLIPPING or 1)
    if spot == from.spot or from.footing == "open" and grid:footing(row, spot, from.height) == "open"
      or grid:footing(from.row, spot, from.height) == from.footing then
      self:add_step(from, row, spot, from.height, effort)
    end
  end
  if grid:footing(row, from.spot, from.height) and not grid:touches(row, from.spot, ":") then
    return
  end
  self:fly(from, from.spot, from.row + NOSE, 0, 0)
  for spot = math.max(from.spot - self.air_reach, 1), math.min(from.spot + self.air_reach, Grid.SPOTS) do
    local first, last = self:window(from, spot)
    if first and first < last then
      local window = (last - first) / from.speed
      self:fly(from, spot, (first + last) / 2, JUMP_SPEED, 1 / window ^ 2, window)
    end
  end
end

-- The most rows that can be driven after the gate has gone out of reach.
function Search:longest_dead_end()
  local longest = 0
  for row = #self.grid, 1, -1 do
    for _, step in pairs(self.steps[row]) do
      step.furthest = row
      for _, place in ipairs(step.successors) do
        step.furthest = math.max(step.furthest, self.steps[place[1]][place[2]].furthest)
      end
      step.successors = nil
      longest = math.max(longest, step.furthest < #self.grid and step.furthest - row or 0)
    end
  end
  return longest
end

-- Returns a step for each row on the line, and the longest dead end. The line takes every refill that it can.
function road_line.find(layout)
  local grid, gravity = Grid.new(layout), layout.gravity * ACCELERATION_PER_GRAVITY
  local air_reach = 16 // layout.gravity + 1
  local self = setmetatable({ grid = grid, gravity = gravity, steps = {}, air_reach = air_reach }, Search)
  for row = 1, #grid do
    self.steps[row] = {}
  end
  self:add_step({ cost = 0, speed = 0, since = 0, filled = 0, successors = {} }, 1, 7, grid:top(1, 7), 0)
  local best
  for row = 1, #grid do
    for key = 1, 5 * Grid.SPOTS do
      local step = self.steps[row][key]
      best = step and (not best or best.row < row or step.cost < best.cost) and step or best
      if step and row < #grid then
        self:expand(step)
      end
    end
  end
  assert(best.row == #grid, ("%s has no line past row %d"):format(layout.name, best.row))
  local line = {}
  while best.row do
    table.insert(line, 1, best)
    best, best.before = best.before, nil
  end
  return line, self:longest_dead_end()
end

return road_line
