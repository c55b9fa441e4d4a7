-- Draws the scenes that only Picket's own ending has. screens/ending_scenes.lua has the rest.
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_formation = require("picket.ui.formation")
local fleet = require("picket.ui.fleet")

local drift = cinematic.drift

---@type table<string, fun(campaign: Campaign): ScenePainter>
local painters = {}

local BREAK = { x = 150, y = 72, embers = 70 } -- where the tender has broken in two, in pixels
local EMBERS = { 0xffb, 0xfd5, 0xf92, 0xd41, 0x821 }

---@param time number
local function draw_embers(time)
  for i = 1, BREAK.embers do
    local age, angle = (time / (9 + i % 7) + i * 0.618) % 1, i * 2.4
    local reach = age * (14 + i * 37 % 50)
    draw.rect(math.floor(BREAK.x + math.cos(angle) * reach * 0.7),
      math.floor(BREAK.y + (i * 13 % 41 - 20) + math.sin(angle) * reach), 1, 1, EMBERS[math.floor(age * #EMBERS) + 1])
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

function painters.way_home(campaign)
  local hulls = fleet.of(campaign)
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

return painters
