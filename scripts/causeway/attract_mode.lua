-- The solver driving through one world after another, behind a menu.
local Run = require("causeway.run")
local campaign = require("causeway.campaign")
local draw = require("native.draw")
local ega = require("lib.ega")
local lazy = require("lib.lazy")

local View = lazy.module("causeway.chase_view") ---@module "causeway.chase_view"
local road_file = lazy.module("causeway.road_file") ---@module "causeway.road_file"

local GRADE = 2
local SHOWN, FADE = 900, 24 -- ticks

---@class Reel
---@field private world integer
---@field private due number ticks
---@field private run? Run none until the first tick, since it fades in from black
---@field private view View
---@field private drive fun(): Handling
local Reel = {}
Reel.__index = Reel

---@param world integer the first
---@return Reel
function Reel.new(world)
  return setmetatable({ due = 0, world = world }, Reel)
end

---@private
---@param world integer
function Reel:cut_to(world)
  local road = road_file.of_campaign((world - 1) * campaign.GRADES + GRADE)
  self.world, self.run, self.view = world, Run.new(road), View.new(road, campaign.WORLDS[world])
  self.drive = Run.driver(assert(road:solver():work()).moves)
end

---@param seconds number
function Reel:update(seconds)
  self.due = self.due + seconds * Run.TICKS_A_SECOND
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

---@param aside? number pixels to the right that the road is moved by
function Reel:draw(aside)
  if not self.run then
    return draw.rect(0, 0, 320, 200, ega.black)
  end
  self.view:draw(self.run, self.due, nil, aside)
  View.fringe()
  local dark = 1 - math.min(self.run.ticks, SHOWN - self.run.ticks) / FADE
  if dark > 0 then
    draw.tint(0, 0, 320, 200, ega.black, dark)
  end
end

return Reel
