local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local tween = require("picket.screens.manual.tween")

local RING = { x = 190, y = 43, throat = 34 }
local INSIDE, HOLD, LOOP_SECONDS = 2.4, 3.6, 9.5
local WARP = HOLD + instruments.SPIN_SECONDS

---@param time number
local function draw_ring(time)
  canvas.disc(RING.x, RING.y, RING.throat, ega.blue, 0.35)
  for ripple = 0, 2 do
    local fallen = (time * 0.4 + ripple / 3) % 1
    for bearing = 0, 330, 30 do
      canvas.circle(RING.x, RING.y, RING.throat * (1 - fallen * fallen),
        fallen < 0.5 and ega.light_blue or ega.light_cyan, bearing + fallen * 110, bearing + fallen * 110 + 18)
    end
  end
  canvas.hull("gates/ring", { x = RING.x, y = RING.y, length = 100, yaw = 14, roll = time * 3 })
end

---@type ManualPage
return {
  tab = "RINGS",
  title = "Warp rings",
  text = {
    "An open ring has light falling into it. Stop within 150 m of its centre and hold the drive key. Enemies "
      .. "within 700 m block the drive here too, so deal with them before you stop.",
    "The wing warps with you, and the mission continues in another location.",
  },
  keys = { { "Slow down", "slower" }, { "Hold to warp", "drive" } },
  figure = function(time)
    local moment = time % LOOP_SECONDS
    if moment < WARP then
      local near = 1 - (1 - tween.ramp(moment, 0, HOLD)) ^ 2
      canvas.sky("harrow_reach", 16, -70)
      draw_ring(time)
      canvas.hull("picket", { x = tween.mix(50, RING.x, near), y = tween.mix(52, RING.y, near),
        length = tween.mix(64, 20, near), tilt = 14, yaw = 40, thrust = 1 - near })
      instruments.drive_lamp(7, 7,
        moment < INSIDE and "clear" or moment < HOLD and "ring" or tween.ramp(moment, HOLD, WARP))
    else
      local gone = tween.ramp(moment, WARP, LOOP_SECONDS)
      canvas.sky("kestrel_gate", 7, 4)
      for i, hull in ipairs({ "lancer", "picket", "lancer" }) do
        canvas.hull(hull, { x = 40 + 34 * i + 50 * gone, y = 30 + 12 * i - 14 * gone, length = 26 + 4 * i - 12 * gone,
          tilt = 14, yaw = 50, thrust = 1 })
      end
      instruments.drive_lamp(7, 7, "clear")
    end
  end,
}
