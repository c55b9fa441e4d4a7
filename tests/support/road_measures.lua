-- Statistics of a road, from its exported rows alone. docs/developing/causeway-roads.md explains each one.
local Grid = require("support.road_grid")

local measures = {}

local TOP_SPEED = 5
local WINDOW_ROWS = 7 -- rows in the moving average of pressure
local EMPTY = "......."

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

local function share_of(pattern)
  return function(layout, row)
    return count(layout.rows[row], pattern) / math.max(count(layout.rows[row], "[^.]"), 1)
  end
end

local function holds(pattern)
  return function(layout, row)
    return layout.rows[row]:find(pattern) and 1 or 0
  end
end

-- The length of the full-width gap that contains a row.
local function gap_at(layout, row)
  local first, last = row, row
  while layout.rows[first] == EMPTY do
    first = first - 1
  end
  while layout.rows[last] == EMPTY do
    last = last + 1
  end
  return math.max(last - first - 1, 0)
end

-- The height of the lowest tile, so that walls and pillars count only if they must be climbed.
local function height_at(layout, row)
  local lowest = math.huge
  for lane in layout.rows[row]:gmatch("()[^.]") do
    lowest = math.min(lowest, layout.heights and tonumber(layout.heights[row]:sub(lane, lane)) or 0)
  end
  return lowest < math.huge and lowest or height_at(layout, row - 1)
end

-- How much of each world's theme a row has.
local THEME_IN_ROW = {
  zarah = share_of("~"),
  vela = height_at,
  karst = holds("[nN]"),
  sirocco = share_of(">"),
  nimbus = function(layout, row) return gap_at(layout, row) >= 4 and 1 or 0 end,
  erebus = share_of("%*"),
  sere = holds("F"),
  moloch = function(layout, row) return gap_at(layout, row) == 1 and 1 or 0 end,
  halcyon = holds("O"),
  tenebra = function(layout, row) return count(layout.rows[row], "[^.]") == 1 and 1 or 0 end,
}

local function mean(first, last, value_at)
  local sum = 0
  for row = first, last do
    sum = sum + value_at(row)
  end
  return sum / (last - first + 1)
end

local function density(layout, world, first, last)
  return mean(first, last, function(row) return THEME_IN_ROW[world](layout, row) end)
end

-- For the fuel and oxygen themes, the score is the number of tanks used at top speed.
function measures.theme_score(layout, world)
  return world == "sere" and #layout.rows / layout.fuel
    or world == "halcyon" and #layout.rows / TOP_SPEED / layout.oxygen
    or density(layout, world, 1, #layout.rows)
end

-- The theme's density in the last quarter, divided by its density in the densest other quarter.
function measures.finale(layout)
  local rows, quarters = #layout.rows, {}
  for quarter = 1, 4 do
    quarters[quarter] = density(layout, layout.world, rows * (quarter - 1) // 4 + 1, rows * quarter // 4)
  end
  return quarters[4] / math.max(quarters[1], quarters[2], quarters[3])
end

-- The pressure in each row. A jump's pressure is spread over the rows that it covers.
local function pressures_of(line)
  local pressures = {}
  for _, step in ipairs(line) do
    local rows = step.row - #pressures
    for _ = 1, rows do
      pressures[#pressures + 1] = step.pressure / rows
    end
  end
  return pressures
end

-- The mean pressure.
function measures.difficulty(line)
  local pressures = pressures_of(line)
  return mean(1, #pressures, function(row) return pressures[row] end)
end

-- How often the pressure over a stretch rises a quarter above the road's mean, and then falls to half of that mean.
function measures.waves(line)
  local pressures, overall, waves, is_high = pressures_of(line), measures.difficulty(line), 0, false
  for last = WINDOW_ROWS, #pressures do
    local average = mean(last - WINDOW_ROWS + 1, last, function(row) return pressures[row] end)
    waves = waves + (is_high and average <= overall / 2 and 1 or 0)
    is_high = average >= overall * 1.25 or is_high and average > overall / 2
  end
  return waves
end

-- The shortest time window for a jump, in seconds.
function measures.tightest_jump(line)
  local least = math.huge
  for _, step in ipairs(line) do
    least = math.min(least, step.flight and step.flight.window or least)
  end
  return least
end

-- The fewest rows that can be driven straight on out of a tunnel, whose walls hide what follows.
function measures.tunnel_runout(layout)
  local grid, least = Grid.new(layout), math.huge
  for row = 1, #grid do
    for lane, tile in pairs(grid[row]) do
      local last = row
      while tile.top > tile.floor and grid:footing(last + 1, 2 * lane - 1, tile.floor) do
        last = last + 1
      end
      least = tile.top > tile.floor and last < #grid and math.min(least, last - row) or least
    end
  end
  return least
end

-- An edge hides what lies below it, so this counts the drops that have no floor straight ahead.
function measures.blind_drops(layout, line)
  local grid, blind = Grid.new(layout), 0
  for index = 2, #line do
    local from, to = line[index - 1], line[index]
    local is_blind = to.height < from.height
    for spot = 1, Grid.SPOTS, 2 do
      is_blind = is_blind and not (grid:footing(from.row, spot, from.height) and grid:footing(to.row, spot, to.height))
    end
    blind = blind + (is_blind and 1 or 0)
  end
  return blind
end

-- The fraction of the road that can be driven without a jump. It assumes unlimited steering, and that the craft
-- travels three rows for each block that it drops.
function measures.level_reach(layout)
  local grid, furthest, seen = Grid.new(layout), 0, {}
  local function visit(row, lane, height)
    local tile, key = grid:tile(row, lane), (row * 9 + lane) * 9 + height
    if seen[key] or row > #grid or lane < 1 or lane > Grid.LANES then
      return
    end
    seen[key] = true
    for floor = 0, height do
      if grid:footing(row, 2 * lane - 1, floor) then
        furthest = math.max(furthest, row)
        for way = -1, 1 do
          visit(row, lane + way, floor)
          visit(row + 1, lane + way, floor)
        end
      end
    end
    for ahead = 1, tile.top < height and 3 * height or 0 do
      visit(row + ahead, lane, height - 1)
    end
  end
  visit(1, 4, grid:top(1, 7))
  return furthest / #grid
end

return measures
