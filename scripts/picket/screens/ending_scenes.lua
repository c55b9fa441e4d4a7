-- Draws the ending's scenes. There is a painter for each value of EpilogueScene.set.
local WardroomScene = require("picket.ui.wardroom_scene")
local backdrops = require("picket.ui.backdrops")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_formation = require("picket.ui.formation")
local ega = require("lib.ega")
local epilogue_scenes = require("picket.story.epilogue_scenes")
local fleet = require("picket.ui.fleet")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")

local drift = cinematic.drift

---@alias ScenePainter fun(time: number, passage: EpiloguePassage)

---@type table<string, fun(campaign: Campaign, scene: EpilogueScene): ScenePainter>
local painters = setmetatable({}, { __index = epilogue_scenes })

local RELEASE_AFTER = 3.5 -- seconds until a dead pilot's status changes to "released"

---A dead pilot's record. Her status changes after a moment, and her portrait regains its colour.
---@param pilot PilotState
---@param time number
local function draw_record(pilot, time)
  local status = time > RELEASE_AFTER and "released" or pilot.returned and "returned" or "recoverable"
  local x, y = 10, 102
  draw.frame(x - 1, y - 1, portraits.SIDE + 2, portraits.SIDE + 2, ega.blue)
  portraits.draw_record(pilot.name, status, x, y, time)
  draw.text(pilot.name:upper(), x + 43, y + 6, ega.white)
  draw.text(record_text.totals(pilot), x + 43, y + 17, ega.grey)
  draw.text(record_text.STATUS[status], x + 43, y + 28, portraits.STATUS_COLORS[status])
end

function painters.marker(campaign, scene)
  local pilot, hulls = scene.pilot, fleet.of(campaign)
  local mourner = pilot and hulls.player or hulls.wing[campaign.pilots[1].name]
  local location = pilot and backdrops.location_of_death(assert(pilot.death), scene.location) or "marrow_field"
  local space, pitch, yaw = draw.space_view(location), backdrops.angles(location)
  return function(time)
    space:sky(pitch, yaw + drift(26, 32, time, 20), 0, time)
    space:hull(hulls.marker, 78, 22, drift(190, 230, time, 20), 0, time * 4, 0, 0)
    space:hull(mourner, drift(-6, 12, time, 12), 6 + math.sin(time * 0.5) * 0.6, 105,
      4, yaw + 95, -18, 0.15)
    if pilot then
      cinematic.shade(60, 1)
      draw_record(pilot, time)
    end
  end
end

---Darkens everything except an oval around a seat.
---@param seat Box
local function spotlight(seat)
  local middle_x, middle_y = seat.x + seat.width // 2, math.min(seat.y + seat.height // 2, 112)
  for radius = 38, 54, 8 do
    for y = 0, 199 do
      local half = math.floor(math.sqrt(math.max(0, radius ^ 2 - (y - middle_y) ^ 2)) + y % 2)
      half = math.abs(y - middle_y) < radius and half or 0
      draw.tint(0, y, middle_x - half, 1, ega.black, 0.22)
      draw.tint(middle_x + half, y, 320, 1, ega.black, 0.22)
    end
  end
end

function painters.wardroom(campaign)
  local room = WardroomScene.new("anvil_picket", campaign.pilots)
  return function(time, passage)
    room:draw(time)
    for _, place in ipairs(room.places) do
      if place.pilot.name == passage.about then
        spotlight(place.seat.box)
      end
    end
  end
end

function painters.formation(campaign, scene)
  local hulls = fleet.of(campaign)
  local space, pitch, yaw = draw.space_view(scene.location), backdrops.angles(scene.location)
  return function(time)
    space:sky(pitch + drift(2, -2, time, 25), yaw + drift(6, 12, time, 25), 0, time)
    draw_formation(space, campaign.pilots, hulls,
      { x = 0, y = -13, z = drift(135, 220, time, 25), yaw = yaw + 14 }, time)
  end
end

---Every pilot's portrait, above the survivors' ships.
function painters.portraits(campaign, scene)
  local hulls = fleet.of(campaign)
  local space, pitch, yaw = draw.space_view(scene.location), backdrops.angles(scene.location)
  return function(time)
    space:sky(pitch, yaw + drift(-4, 4, time, 25), 0, time)
    draw_formation(space, campaign.pilots, hulls,
      { x = 0, y = 14, z = drift(200, 280, time, 30), yaw = yaw }, time)
    for i, pilot in ipairs(campaign.pilots) do
      local x, status = 118 - 24 * #campaign.pilots + 48 * i, pilot.death and "recoverable" or "home"
      draw.frame(x - 1, 18, portraits.SIDE + 2, portraits.SIDE + 2, ega.blue)
      portraits.draw_record(pilot.name, status, x, 19, time + i * 1.3)
      portraits.draw_name(pilot.name, x + portraits.SIDE // 2, 59, 46, pilot.death and ega.grey or ega.white)
    end
  end
end

return painters
