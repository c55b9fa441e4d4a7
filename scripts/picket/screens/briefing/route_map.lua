-- The briefing's map of the route: waypoints on stems above a slowly turning disc. The waypoints come from flying the
-- mission unseen (native.route_preview), a little each frame.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local PREVIEW_TICKS = 150 -- flown per frame
local MAX_WAYPOINTS = 9
local MIN_REACH = 1500 -- metres from the centre of the map to its rim
local SAME_PLACE = 1200 -- waypoints closer than this many metres count as one
local TILT = 0.34
local ACROSS, SWAY = -1.3, 0.25 -- radians: the route runs from left to right, where there is room for its labels
local MAX_STEM_HEIGHT = 12
local LEG_SECONDS = 0.7
local COLORS = { destroy = ega.light_red, warp = ega.light_cyan, guard = ega.light_green }
local MAX_LABEL_WIDTH = 70
local DOT_PITCH = 3 -- pixels

---@alias Waypoint { x: number, y: number, z: number, goal?: string, name?: string, ship?: integer, side?: integer }
---@alias MapMark { x: integer, y: integer, color: integer } a waypoint on the screen

---The map's centre and size, and the bearing of the farthest waypoint from the launch point.
---@alias RouteMapView { x: number, z: number, reach: number, height: number, bearing: number }

---@class RouteMap
---@field private preview RoutePreview
---@field private waypoints Waypoint[] starting with the launch
---@field private is_branching boolean several objectives are open at launch, so each gets its own leg
---@field private drawn number how many legs have been drawn so far
---@field private view RouteMapView
---@field private time number
local RouteMap = {}
RouteMap.__index = RouteMap

---@param waypoints Waypoint[]
---@return RouteMapView
local function view_of(waypoints)
  local view, farthest = { x = 0, z = 0, reach = MIN_REACH, height = 1 }, waypoints[1]
  for _, point in ipairs(waypoints) do
    view.x, view.z = view.x + point.x / #waypoints, view.z + point.z / #waypoints
    farthest = point.x ^ 2 + point.z ^ 2 > farthest.x ^ 2 + farthest.z ^ 2 and point or farthest
  end
  view.bearing = math.atan(farthest.x, farthest.z)
  for _, point in ipairs(waypoints) do
    local across = math.sqrt((point.x - view.x) ^ 2 + (point.z - view.z) ^ 2)
    view.reach = math.max(view.reach, across * 1.05)
    view.height = math.max(view.height, math.abs(point.y))
  end
  return view
end

---@param preview RoutePreview
---@return RouteMap
function RouteMap.new(preview)
  local waypoints = { { x = 0, y = 0, z = 0 } }
  return setmetatable({ preview = preview, waypoints = waypoints, is_branching = false, drawn = 0, time = 0,
    view = view_of(waypoints) }, RouteMap)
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

---@param waypoints Waypoint[]
---@param ship integer
---@return Waypoint? waypoint the first that is named after the ship
local function find_ship(waypoints, ship)
  for _, point in ipairs(waypoints) do
    if ship ~= 0 and point.ship == ship then
      return point
    end
  end
end

---Plots the first objectives and the travel after them. Later fights are left off, so that they stay a surprise.
---@private
function RouteMap:find_next_waypoint()
  local goal, x, y, z, name, at_launch, ship = self.preview:fly(PREVIEW_TICKS)
  if not goal or goal == "jump" then
    return
  end
  local earlier = find_ship(self.waypoints, ship)
  if earlier and earlier.x == x and earlier.y == y and earlier.z == z then
    return
  end
  local is_first = #self.waypoints == 1
  self.is_branching = self.is_branching or at_launch and not is_first
  local is_travel = not self.is_branching and goal ~= "destroy" and not is_plotted(self.waypoints, x, y, z)
  if at_launch or is_first or is_travel then
    table.insert(self.waypoints, { x = x, y = y, z = z, goal = goal, ship = ship,
      name = not earlier and (goal == "warp" and "Ring" or name) or nil })
  end
end

---@param seconds number
function RouteMap:update(seconds)
  if #self.waypoints <= MAX_WAYPOINTS then
    self:find_next_waypoint()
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
local function draw_rings(middle_x, middle_y, radius, turn)
  for ring = 1, 3 do
    for i = 1, 24 * ring do
      local angle = turn + 2 * math.pi * i / (24 * ring)
      draw.rect(math.floor(middle_x + math.cos(angle) * radius * ring / 3),
        math.floor(middle_y - math.sin(angle) * radius * ring / 3 * TILT), 1, 1,
        ring == 3 and ega.cyan or ega.light_blue)
    end
  end
end

---@param label Box
---@param box Box
---@param taken Box[]
---@return boolean
local function has_room(label, box, taken)
  return label.y >= box.y and label.y + label.height <= box.y + box.height and not ui.touches_any(label, taken, 1)
end

---A return leg is dotted, so that it is not confused with the outward legs.
---@param route Box[] gets points along an outward leg, for labels to avoid
---@param from MapMark
---@param x number
---@param y number
---@param color? integer nil for a return leg
local function draw_leg(route, from, x, y, color)
  local across, down = x - from.x, y - from.y
  local count = math.max(math.abs(across), math.abs(down)) // DOT_PITCH
  for i = 1, count - 1 do
    local dot = { x = from.x + across * i / count, y = from.y + down * i / count, width = 0, height = 0 }
    if color then
      route[#route + 1] = dot
    else
      draw.rect(math.floor(dot.x), math.floor(dot.y), 1, 1, ega.brown)
    end
  end
  if color then
    draw.line(from.x, from.y, x, y, color)
  end
end

---Draws a label beside its mark, clear of the route if possible. A label that has no room is left out.
---@param taken Box[] the marks and the earlier labels
---@param route Box[] points along the route
---@param box Box
---@param text string
---@param mark MapMark
---@param last_side? integer tried first, so that the label does not jump about as the map turns
---@return integer? side
local function draw_label(taken, route, box, text, mark, last_side)
  text = ui.truncate(text, MAX_LABEL_WIDTH):upper():gsub("…", ".")
  local width = draw.width(text, "label")
  local offsets = { { -width // 2, -8 }, { -width // 2, 3 }, { 4, -2 }, { -3 - width, -2 },
    { 2 - width, -8 }, { -1, 3 }, { -1, -8 }, { 2 - width, 3 } }
  for _, also_taken in ipairs({ route, {} }) do
    for try = 0, #offsets do
      local side = try > 0 and try or last_side or 1
      local offset = offsets[side]
      local left = math.max(box.x + 1, math.min(mark.x + offset[1], box.x + box.width - width - 1))
      local label = { x = left, y = mark.y + offset[2], width = width, height = 5 }
      if has_room(label, box, taken) and has_room(label, box, also_taken) then
        taken[#taken + 1] = label
        draw.text(text, label.x, label.y, mark.color, "left", "label")
        return side
      end
    end
  end
end

---@param box Box
function RouteMap:draw(box)
  local view = self.view
  local turn = view.bearing + ACROSS + math.sin(self.time * 0.25) * SWAY
  local middle_x, middle_y = box.x + box.width / 2, box.y + box.height / 2 + 2
  local radius = math.min(box.width / 2 - 4, (box.height / 2 - 9) / TILT)
  local scale, cos, sin = radius / view.reach, math.cos(turn), math.sin(turn)
  draw.clip(box.x, box.y, box.width, box.height)
  draw_rings(middle_x, middle_y, radius, turn)

  local marks, taken, route, farthest = {}, {}, {}, 0
  for i = 1, math.ceil(self.drawn) + 1 do
    local point, from = self.waypoints[i], marks[self.is_branching and 1 or i - 1]
    local east, north = (point.x - view.x) * scale, (point.z - view.z) * scale
    local x, floor = middle_x + east * cos - north * sin, middle_y - (east * sin + north * cos) * TILT
    local y, share = floor - point.y * math.min(scale, MAX_STEM_HEIGHT / view.height), math.min(1, self.drawn + 2 - i)
    x, y = math.floor(x), math.floor(math.max(box.y + 2, math.min(y, box.y + box.height - 3)))
    if from then
      local out = math.sqrt(point.x ^ 2 + point.z ^ 2)
      farthest = math.max(farthest, out)
      draw_leg(route, from, from.x + (x - from.x) * share, from.y + (y - from.y) * share,
        self.is_branching and ega.brown or out == farthest and ega.yellow or nil)
    end
    if share == 1 then
      marks[i] = { x = x, y = y, color = i == 1 and ega.yellow or COLORS[point.goal] or ega.white }
      draw.line(x, y, x, floor, ega.cyan)
      draw.rect(x - 1, y - 1, 3, 3, marks[i].color)
      taken[i] = { x = x - 1, y = y - 1, width = 3, height = 3 }
    end
  end
  draw.clip()

  local span = ("%.0f KM"):format(view.reach * 2 / 1000)
  local width = draw.width(span, "label")
  local corner = { x = box.x + box.width - 2 - width, y = box.y + box.height - 6, width = width, height = 5 }
  draw.text(span, corner.x, corner.y, ega.cyan, "left", "label")
  taken[#taken + 1] = corner
  for i = #marks, 1, -1 do
    local point = self.waypoints[i]
    local name = i == 1 and "You" or point.name or not self.is_branching and tostring(i - 1)
    if name then
      point.side = draw_label(taken, route, box, name, marks[i], point.side)
    end
  end
end

return RouteMap
