-- Draws the ending's scenes. There is a painter for each value of EpilogueScene.set.
local WardroomScene = require("picket.ui.wardroom_scene")
local backdrops = require("picket.ui.backdrops")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")

local drift = cinematic.drift

---@alias ScenePainter fun(time: number, passage: EpiloguePassage)

---@type table<string, fun(campaign: Campaign, scene: EpilogueScene): ScenePainter>
local painters = {}

local BREAK = { x = 150, y = 72, embers = 70 } -- where the tender has broken in two, in pixels
local EMBERS = { 0xffb, 0xfd5, 0xf92, 0xd41, 0x821 }
local RELEASE_AFTER = 3.5 -- seconds until a dead pilot's status changes to "released"

-- Each pilot's place to the right of the player and behind, in metres.
local FORMATION = { { -30, 16 }, { 30, 16 }, { -60, 32 }, { 60, 32 }, { -90, 48 }, { 90, 48 } }

---@param time number
local function draw_embers(time)
  for i = 1, BREAK.embers do
    local age, angle = (time / (9 + i % 7) + i * 0.618) % 1, i * 2.4
    local reach = age * (14 + i * 37 % 50)
    draw.rect(math.floor(BREAK.x + math.cos(angle) * reach * 0.7),
      math.floor(BREAK.y + (i * 13 % 41 - 20) + math.sin(angle) * reach), 1, 1, EMBERS[math.floor(age * #EMBERS) + 1])
  end
end

---The player's ship and the survivors', flying away. Dead pilots leave gaps in the formation.
---@param space SpaceView
---@param pilots PilotState[]
---@param hulls Fleet
---@param at { x: number, y: number, z: number, yaw: number }
---@param time number
local function draw_formation(space, pilots, hulls, at, time)
  local sin, cos = math.sin(math.rad(at.yaw)), math.cos(math.rad(at.yaw))
  local ships = { { hull = hulls.player, x = at.x, z = at.z, bob = math.sin(time * 0.7) } }
  for i, pilot in ipairs(pilots) do
    local right, behind = table.unpack(FORMATION[i])
    ships[#ships + 1] = not pilot.death and { hull = hulls.wing[pilot.name],
      x = at.x + right * cos - behind * sin, z = at.z - right * sin - behind * cos,
      bob = math.sin(time * 0.7 + i * 2) } or nil
  end
  table.sort(ships, function(a, b)
    return a.z > b.z
  end)
  for _, ship in ipairs(ships) do
    space:hull(ship.hull, ship.x, at.y + ship.bob * 0.7, ship.z, 14, at.yaw, ship.bob * 3, 0.9)
  end
end

---Draws each half of the tender at a different angle, so that it looks broken.
function painters.wreck(campaign)
  local space = draw.space_view("sable_deep/berth")
  return function(time)
    local parted = math.floor(drift(3, 9, time, 30))
    space:sky(1, drift(-17, -11, time, 30), 0, time)
    draw.clip(0, 0, BREAK.x - parted, 200)
    space:hull("tender", -500 - parted * 45, 1500, 11500, 13 + parted, 76, 20, 0)
    draw.clip(BREAK.x + parted, 0, 320, 200)
    space:hull("tender", -500 + parted * 45, 1500, 11500, -9 - parted, 76, -25, 0)
    draw.clip()
    draw.tint(0, 0, 320, 200, 0x100, drift(0.1, 0.5, time, 20))
    draw_embers(time)
    space:hull("corvette", drift(620, 120, time, 25), -130, 950, 0, -80, 0, 0.4)
    for i = 1, campaign.flags.stores_freed and 5 or 0 do
      space:hull("lifeboat", drift(-150, 10, time, 25) - i * 26, -36 + i * 3 + i % 2 * 5, 230 + i * 25, 0, 70, 0, 0.5)
    end
  end
end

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
  local pilot, hulls = scene.pilot, fleet.read()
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

function painters.way_home(campaign)
  local hulls = fleet.read()
  local space = draw.space_view("anvil_picket")
  return function(time)
    space:sky(drift(-2, -6, time, 25), 3, 0, time)
    if not campaign.flags.orla_lost then
      space:hull("hospital_ship", -620, 420, drift(1700, 1300, time, 25), 0, 120, 0, 0.2)
    end
    space:hull("carrier", 900, 760, drift(2900, 2200, time, 25), 0, 235, 0, 0.3)
    draw_formation(space, campaign.pilots, hulls,
      { x = 0, y = -13, z = drift(135, 220, time, 25), yaw = 6 }, time)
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

function painters.beacons(campaign)
  local hulls = fleet.read()
  local space = draw.space_view("kestrel_gate")
  return function(time)
    space:sky(drift(-3, 0, time, 25), drift(-2, 5, time, 25), 0, time)
    for i = 3, 1, -1 do
      space:hull("beacon", -125 + i * i * 22, 30 + i * i * 34, 210 + i * i * 330, 0, 30, 0, 0)
    end
    draw_formation(space, campaign.pilots, hulls,
      { x = drift(10, 70, time, 30), y = drift(-16, 90, time, 20), z = drift(150, 420, time, 30), yaw = 14 }, time)
    space:hull("beacon", -92, 18, 190, 0, 30 + time * 3, 0, 0)
  end
end

function painters.formation(campaign, scene)
  local hulls = fleet.read()
  local space, pitch, yaw = draw.space_view(scene.location), backdrops.angles(scene.location)
  return function(time)
    space:sky(pitch + drift(2, -2, time, 25), yaw + drift(6, 12, time, 25), 0, time)
    draw_formation(space, campaign.pilots, hulls,
      { x = 0, y = -13, z = drift(135, 220, time, 25), yaw = yaw + 14 }, time)
  end
end

---Every pilot's portrait, above the survivors' ships.
function painters.portraits(campaign, scene)
  local hulls = fleet.read()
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
