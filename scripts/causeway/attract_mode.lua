-- The solver driving through one world after another, behind a menu.
local Run = require("causeway.run")
local campaign = require("causeway.campaign")
local draw = require("native.draw")
local ega = require("lib.ega")
local lazy = require("lib.lazy")

local ChaseView = lazy.module("causeway.chase_view") ---@module "causeway.chase_view"
local road_file = lazy.module("causeway.road_file") ---@module "causeway.road_file"

local GRADE = 2
local SHOWN, FADE = 900, 24 -- ticks

---@class AttractMode
---@field private world integer
---@field private due number ticks
---@field private run? Run none until the first tick, since it fades in from black
---@field private view ChaseView
---@field private drive fun(): CraftInput
local AttractMode = {}
AttractMode.__index = AttractMode

---@param world integer the first
---@return AttractMode
function AttractMode.new(world)
  return setmetatable({ due = 0, world = world }, AttractMode)
end

---@private
---@param world integer
function AttractMode:cut_to(world)
  local road = road_file.of_campaign((world - 1) * campaign.GRADES + GRADE)
  self.world, self.run, self.view = world, Run.new(road), ChaseView.new(road, campaign.WORLDS[world])
  self.drive = Run.driver(assert(road:solver():work()).moves)
end

---@param seconds number
function AttractMode:update(seconds)
  self.due = self.due + seconds * Run.TICKS_PER_SECOND
  if not self.run then
    if self.due < 1 then
      return
    end
    self:cut_to(self.world)
  end
  while self.due >= 1 do
    self.due = self.due - 1
    self.run:tick(self.drive())
    self.view:follow(self.run)
  end
  if self.run.ticks >= SHOWN then
    self:cut_to(self.world % #campaign.WORLDS + 1)
  end
end

---@param offset_x? number pixels to the right that the road is moved by
function AttractMode:draw(offset_x)
  if not self.run then
    return draw.rect(0, 0, 320, 200, ega.black)
  end
  self.view:draw(self.run, self.due, nil, offset_x)
  ChaseView.fringe()
  local dark = 1 - math.min(self.run.ticks, SHOWN - self.run.ticks) / FADE
  if dark > 0 then
    draw.tint(0, 0, 320, 200, ega.black, dark)
  end
end

return AttractMode
