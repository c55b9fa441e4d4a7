-- The chase camera, which follows a run and draws the road, the craft and the ghost.
local Run = require("causeway.run")
local draw = require("native.draw")
local recorded_path = require("causeway.recorded_path")
local worlds = require("causeway.worlds")

local MIDDLE = 3.5 -- lanes
local BEHIND, ABOVE = 3.6, 3.45 -- rows and blocks from the craft
-- The fractions of the craft's sideways position and of its ground height that the camera follows.
local FOLLOW_X, FOLLOW_HEIGHT = 0.88, 0.7
-- The fractions of the remaining distance that the camera closes each tick.
local X_SMOOTHING, HEIGHT_SMOOTHING, LAG_SMOOTHING = 0.2, 0.09, 0.04
local HEADROOM = 3.6 -- blocks that the craft can jump before the camera pulls back
local FULL_SPEED, LAG_AT_FULL_SPEED = 5, 0.25
local SHAKE, SHAKE_SECONDS = 0.12, 0.35
local WRECKS = { wall = true, mine = true }

---@alias ChaseCamera { x: number, level: number, lag: number } `lag` is extra rows behind the craft

---@class ChaseView
---@field private road Road
---@field private world string
---@field private ticks integer since the view was created
---@field private camera? ChaseCamera
---@field private before ChaseCamera a tick earlier
---@field private ground_height number the height of the last floor that the craft touched
---@field private flame number
local ChaseView = {}
ChaseView.__index = ChaseView

---@param road Road
---@param world string
---@return ChaseView
function ChaseView.new(road, world)
  local self = setmetatable({ road = road, world = world, ticks = 0 }, ChaseView)
  self:reset()
  return self
end

function ChaseView:reset()
  self.camera, self.ground_height, self.flame = nil, 0, 0
end

---Where the camera should be. It sinks early before a drop, to keep the craft's shadow above the dashboard.
---@private
---@param craft CraftState
---@return ChaseCamera
function ChaseView:target(craft)
  self.ground_height = craft.surface ~= "void" and math.floor(craft.y + 0.5) or self.ground_height
  local beneath = self.road:floor(craft.x, craft.y, craft.z + craft.speed / 8) or self.ground_height
  return {
    x = MIDDLE + (craft.x - MIDDLE) * FOLLOW_X,
    level = math.min(self.ground_height, beneath + 0.5) * FOLLOW_HEIGHT,
    lag = LAG_AT_FULL_SPEED * (craft.speed / FULL_SPEED) ^ 2,
  }
end

---@param run Run
function ChaseView:tick(run)
  local craft = run.state
  local target = self:target(craft)
  local from = self.camera or target
  self.ticks, self.before = self.ticks + 1, from
  self.camera = craft.outcome and from or {
    x = from.x + (target.x - from.x) * X_SMOOTHING,
    level = from.level + (target.level - from.level) * HEIGHT_SMOOTHING,
    lag = from.lag + (target.lag - from.lag) * LAG_SMOOTHING,
  }
  local acceleration = craft.speed - run.before.speed
  local flame = (craft.outcome == "fuel" or craft.outcome == "oxygen" or acceleration < -0.03) and 0
    or craft.speed > FULL_SPEED + 0.1 and 1.5 or acceleration > 0 and 1 or 0.3 + 0.4 * craft.speed / FULL_SPEED
  self.flame = flame > 0 and self.flame + (flame - self.flame) * 0.3 or 0
end

---@param pose CraftPose
---@return CraftVisual
local function visual_of(pose)
  return { x = pose.x, y = pose.y, z = pose.z, roll = pose.lateral_speed * 0.1, yaw = pose.lateral_speed * 0.06,
    pitch = math.max(pose.vertical_speed * 0.03, -0.9) }
end

---@private
---@param craft CraftPose
---@param reached number
---@param blend number
---@return RoadViewpoint
function ChaseView:eye(craft, reached, blend)
  local camera = {}
  for key, value in pairs(self.camera) do
    camera[key] = self.before[key] + (value - self.before[key]) * blend
  end
  -- Rising and pulling back together keeps the shadow at the same place on the screen.
  local zoom = math.max((craft.y - camera.level) / HEADROOM, 1)
  -- When the run is over, the camera eases to a stop and the craft goes on.
  local z = craft.z > reached and reached + 1 - math.exp(reached - craft.z) or craft.z
  return { x = camera.x, y = camera.level + ABOVE * zoom, z = z - (BEHIND + camera.lag) * zoom,
    seconds = (self.ticks + blend) / Run.TICKS_PER_SECOND }
end

---@param run Run
---@param blend number between the last two ticks
---@param ghost? RecordedPath
---@param offset_x? number pixels to shift the road to the right
function ChaseView:draw(run, blend, ghost, offset_x)
  if not self.camera then
    self:tick(run)
  end
  local pose = run:pose(blend)
  local eye, craft = self:eye(pose, run.reached, blend), visual_of(pose)
  eye.offset_x, craft.flame = offset_x, self.flame
  if WRECKS[run.state.outcome] then
    craft.wreck_seconds = (run.ticks - run.state.ticks + blend) / Run.TICKS_PER_SECOND
    local shake = draw.effect_enabled("shake") and SHAKE * math.max(1 - craft.wreck_seconds / SHAKE_SECONDS, 0) or 0
    eye.x, eye.y = eye.x + shake * math.sin(eye.seconds * 90), eye.y + shake * math.sin(eye.seconds * 71)
  end
  local ghost_visual = ghost and run.ticks > 0 and visual_of(recorded_path.pose(ghost, run.ticks - 1 + blend)) or nil
  worlds.draw_road(self.road, self.world, eye, craft, ghost_visual)
end

return ChaseView
