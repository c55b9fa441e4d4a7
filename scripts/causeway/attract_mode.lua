-- A menu background in which the solver drives one road of each world in turn.
local Run = require("causeway.run")
local campaign_roads = require("causeway.campaign_roads")
local draw = require("native.draw")
local ega = require("lib.ega")
local lazy = require("lib.lazy")
local worlds = require("causeway.worlds")

local ChaseView = lazy.module("causeway.chase_view") ---@module "causeway.chase_view"
local road_file = lazy.module("causeway.road_file") ---@module "causeway.road_file"

local GRADE = 2
local TICKS_PER_WORLD, FADE_TICKS = 900, 24

---@param offset_x? number pixels to shift the road to the right
---@return MenuBackground
return function(offset_x)
  local world, pending_ticks = 0, 0
  -- Nothing loads before the first tick, so that the menu appears at once.
  ---@type Run, ChaseView
  local run, view

  local function next_world()
    world = world % #campaign_roads.WORLDS + 1
    local road = road_file.of_campaign(campaign_roads.number(world, GRADE))
    run, view = Run.new(road, assert(road:solver():work()).moves), ChaseView.new(road, campaign_roads.WORLDS[world])
  end

  return {
    update = function(seconds)
      pending_ticks = pending_ticks + seconds * Run.TICKS_PER_SECOND
      while pending_ticks >= 1 do
        if not run then
          next_world()
        end
        pending_ticks = pending_ticks - 1
        run:tick()
        view:tick(run)
      end
      if run and run.ticks >= TICKS_PER_WORLD then
        next_world()
      end
    end,
    draw = function()
      if not run then
        return draw.rect(0, 0, 320, 200, ega.black)
      end
      view:draw(run, pending_ticks, nil, offset_x)
      worlds.apply_fringe()
      local darkness = 1 - math.min(run.ticks, TICKS_PER_WORLD - run.ticks) / FADE_TICKS
      if darkness > 0 then
        draw.tint(0, 0, 320, 200, ega.black, darkness)
      end
    end,
  }
end
