-- The briefing's plot of the route: waypoints on stalks above a slowly turning chart.
local draw = require("native.draw")
local ega = require("lib.ega")

local SURVEY_TICKS = 150 -- a frame
local MOST_WAYPOINTS = 9
local LEAST_REACH = 1500 -- metres from the middle of the chart to its rim
local SAME_PLACE = 1200 -- metres
local TILT = 0.34
local TALLEST_STALK = 12
local LEG_SECONDS = 0.7
local MARKS = { destroy = { "×", ega.light_red }, warp = { "O", ega.light_cyan } }

---@alias Waypoint { x: number, y: number, z: number, goal?: string }

---@class RoutePlot
---@field private survey Survey
---@field private waypoints Waypoint[] starting with the launch
---@field private drawn number how many legs have been drawn so far
---@field private view { x: number, z: number, reach: number, height: number }
---@field private time number
local RoutePlot = {}
RoutePlot.__index = RoutePlot

---@param survey Survey
---@return RoutePlot
function RoutePlot.new(survey)
  return setmetatable({ survey = survey, waypoints = { { x = 0, y = 0, z = 0 } }, drawn = 0, time = 0,
    view = { x = 0, z = 0, reach = LEAST_REACH, height = 1 } }, RoutePlot)
end

---@param waypoints Waypoint[]
---@return { x: number, z: number, reach: number, height: number }
local function view_of(waypoints)
  local view = { x = 0, z = 0, reach = LEAST_REACH, height = 1 }
  for _, point in ipairs(waypoints) do
    view.x, view.z = view.x + point.x / #waypoints, view.z + point.z / #waypoints
  end
  for _, point in ipairs(waypoints) do
    local across = math.sqrt((point.x - view.x) ^ 2 + (point.z - view.z) ^ 2)
    view.reach = math.max(view.reach, across * 1.05)
    view.height = math.max(view.height, math.abs(point.y))
  end
  return view
end

---@param waypoints Waypoint[]
---@param x number
---@param y number
---@param z number
---@return boolean
local function is_plotted(waypoints, x, y, z)
  for _, point in ipairs(waypoints) do
    if (point.x - x) ^ 2 + (point.y - y) ^ 2 + (point.z - z) ^ 2 < SAME_PLACE ^ 2 then
      return true
    end
  end
  return false
end

---@param seconds number
function RoutePlot:update(seconds)
  if #self.waypoints <= MOST_WAYPOINTS then
    local goal, x, y, z = self.survey:fly(SURVEY_TICKS)
    -- A fight is plotted only if it is what the flight sets out for. Later ones are surprises.
    local is_first = #self.waypoints == 1
    if goal and goal ~= "jump" and (is_first or goal ~= "destroy" and not is_plotted(self.waypoints, x, y, z)) then
      table.insert(self.waypoints, { x = x, y = y, z = z, goal = goal })
    end
  end
  self.time = self.time + seconds
  self.drawn = math.min(self.drawn + seconds / LEG_SECONDS, #self.waypoints - 1)
  for key, wanted in pairs(view_of(self.waypoints)) do
    self.view[key] = wanted + (self.view[key] - wanted) * math.exp(-6 * seconds)
  end
end

---@param middle_x number
---@param middle_y number
---@param radius number
---@param turn number
local function draw_chart(middle_x, middle_y, radius, turn)
  for ring = 1, 3 do
    for i = 1, 24 * ring do
      local angle = turn + 2 * math.pi * i / (24 * ring)
      draw.rect(math.floor(middle_x + math.cos(angle) * radius * ring / 3),
        math.floor(middle_y - math.sin(angle) * radius * ring / 3 * TILT), 1, 1,
        ring == 3 and ega.cyan or ega.light_blue)
    end
  end
end

---A label that would touch an earlier one is left out.
---@param placed number[][] where the earlier ones are
---@param mark { [1]: string, [2]: integer }
---@param x number
---@param y number
local function draw_label(placed, mark, x, y)
  for _, other in ipairs(placed) do
    if math.abs(other[1] - x) < 7 and math.abs(other[2] - y) < 9 then
      return
    end
  end
  placed[#placed + 1] = mark[1] ~= "" and { x, y } or nil
  draw.text(mark[1], math.floor(x) - 3, math.floor(y) - 10, mark[2], "centre")
end

---@param box Box
function RoutePlot:draw(box)
  local view, turn = self.view, math.sin(self.time * 0.25) * 0.4 - 1.3
  local middle_x, middle_y = box.x + box.width / 2, box.y + box.height / 2 + 4
  local radius = math.min(box.width / 2 - 4, (box.height / 2 - 6) / TILT)
  local scale, cos, sin = radius / view.reach, math.cos(turn), math.sin(turn)
  draw.clip(box.x, box.y, box.width, box.height)
  draw_chart(middle_x, middle_y, radius, turn)

  local labels = {}
  local last_x, last_y
  for i = 1, math.ceil(self.drawn) + 1 do
    local point = self.waypoints[i]
    local east, north = (point.x - view.x) * scale, (point.z - view.z) * scale
    local x, floor = middle_x + east * cos - north * sin, middle_y - (east * sin + north * cos) * TILT
    local y, share = floor - point.y * math.min(scale, TALLEST_STALK / view.height), math.min(1, self.drawn + 2 - i)
    if last_x then
      draw.line(last_x, last_y, last_x + (x - last_x) * share, last_y + (y - last_y) * share, ega.yellow)
    end
    if share == 1 then
      local mark = MARKS[point.goal] or { i == 1 and "" or tostring(i - 1), ega.white }
      draw.line(x, y, x, floor, ega.cyan)
      draw.rect(math.floor(x) - 1, math.floor(y) - 1, 3, 3, i == 1 and ega.light_green or mark[2])
      draw_label(labels, mark, x, y)
    end
    last_x, last_y = x, y
  end
  draw.clip()
  draw.text(("%.0f KM"):format(view.reach * 2 / 1000), box.x + box.width - 2, box.y + box.height - 6,
    ega.cyan, "right", "label")
end

return RoutePlot
