-- The eye that follows a run, and how the craft carries itself.
local Run = require("causeway.run")
local draw = require("native.draw")
local options = require("lib.options")
local worlds = require("causeway.worlds")
local trajectory = require("causeway.trajectory")
local road_renderer = require("native.road_renderer")

local MIDDLE = 3.5 -- lanes
local BEHIND, ABOVE = 3.6, 3.45 -- rows and blocks from the craft
-- The eye takes these shares of the craft's place across the road and of the height of its footing.
local ACROSS_SHARE, HEIGHT_SHARE = 0.88, 0.7
-- Each tick it makes up these shares of the way to where it should be.
local ACROSS_PACE, HEIGHT_PACE, LAG_PACE = 0.2, 0.09, 0.04
local HEADROOM = 3.6 -- blocks over its footing that the craft can jump before the eye must draw back
local FULL_SPEED, LAG_AT_FULL_SPEED = 5, 0.25
local SHAKE, SHAKE_SECONDS = 0.12, 0.35
local WRECKS = { wall = true, mine = true }

---@alias ChaseCamera { x: number, level: number, lag: number }

---@class ChaseView
---@field private road Road
---@field private world string
---@field private ticks integer since it was made
---@field private chase? ChaseCamera
---@field private before ChaseCamera a tick earlier
---@field private footing number the height that the craft last stood on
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
  self.chase, self.footing, self.flame = nil, 0, 0
end

---Over a drop it sinks early, which keeps the shadow above the sill.
---@private
---@param craft CraftState
---@return ChaseCamera
function ChaseView:goal(craft)
  self.footing = craft.surface ~= "void" and math.floor(craft.y + 0.5) or self.footing
  local beneath = self.road:floor(craft.x, craft.y, craft.z + craft.speed / 8) or self.footing
  return {
    x = MIDDLE + (craft.x - MIDDLE) * ACROSS_SHARE,
    level = math.min(self.footing, beneath + 0.5) * HEIGHT_SHARE,
    lag = LAG_AT_FULL_SPEED * (craft.speed / FULL_SPEED) ^ 2,
  }
end

---Once for each tick.
---@param run Run
function ChaseView:follow(run)
  local craft = run.state
  local goal = self:goal(craft)
  local from = self.chase or goal
  self.ticks, self.before = self.ticks + 1, from
  self.chase = craft.outcome and from or {
    x = from.x + (goal.x - from.x) * ACROSS_PACE,
    level = from.level + (goal.level - from.level) * HEIGHT_PACE,
    lag = from.lag + (goal.lag - from.lag) * LAG_PACE,
  }
  local gained = craft.speed - run.before.speed
  local flame = (craft.outcome == "fuel" or craft.outcome == "oxygen" or gained < -0.03) and 0
    or craft.speed > FULL_SPEED + 0.1 and 1.5 or gained > 0 and 1 or 0.3 + 0.4 * craft.speed / FULL_SPEED
  self.flame = flame > 0 and self.flame + (flame - self.flame) * 0.3 or 0
end

---@param pose CraftPose
---@return CraftVisual
local function carriage(pose)
  return { x = pose.x, y = pose.y, z = pose.z, roll = pose.lateral_speed * 0.1, yaw = pose.lateral_speed * 0.06,
    pitch = math.max(pose.vertical_speed * 0.03, -0.9) }
end

---@private
---@param craft CraftPose
---@param reached number
---@param blend number
---@return RoadViewpoint
function ChaseView:eye(craft, reached, blend)
  local chase = {}
  for key, value in pairs(self.chase) do
    chase[key] = self.before[key] + (value - self.before[key]) * blend
  end
  -- Rising and drawing back together leaves the shadow where it was in the frame.
  local zoom = math.max((craft.y - chase.level) / HEADROOM, 1)
  -- Once the run is over it comes to rest, and lets the craft go on.
  local z = craft.z > reached and reached + 1 - math.exp(reached - craft.z) or craft.z
  return { x = chase.x, y = chase.level + ABOVE * zoom, z = z - (BEHIND + chase.lag) * zoom,
    seconds = (self.ticks + blend) / Run.TICKS_PER_SECOND }
end

---@param run Run
---@param blend number between the last two ticks
---@param ghost? Trajectory
---@param offset_x? number pixels to the right that the road is moved by
function ChaseView:draw(run, blend, ghost, offset_x)
  if not self.chase then
    self:follow(run)
  end
  local pose, backdrop = run:pose(blend), worlds.backdrop(self.world)
  local eye, craft = self:eye(pose, run.reached, blend), carriage(pose)
  eye.offset_x, craft.flame = offset_x, self.flame
  if WRECKS[run.state.outcome] then
    craft.wreck_seconds = (run.ticks - run.state.ticks + blend) / Run.TICKS_PER_SECOND
    local shake = draw.allows("shake") and SHAKE * math.max(1 - craft.wreck_seconds / SHAKE_SECONDS, 0) or 0
    eye.x, eye.y = eye.x + shake * math.sin(eye.seconds * 90), eye.y + shake * math.sin(eye.seconds * 71)
  end
  local rival = ghost and run.ticks > 0 and carriage(trajectory.pose(ghost, run.ticks - 1 + blend)) or nil
  backdrop:draw(eye.x, eye.y, eye.z, eye.seconds)
  road_renderer.draw(self.road, backdrop, eye, craft, rival)
end

---Unless the player has switched it off.
function ChaseView.fringe()
  if options.get("fringing") then
    road_renderer.fringe()
  end
end

return ChaseView
