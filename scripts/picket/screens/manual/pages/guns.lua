local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local PASS_SECONDS = 4
local FIRST_SHOT, SHOT_GAP, SHOTS, FLIGHT = 1.2, 0.25, 4, 0.8
local KILL = FIRST_SHOT + (SHOTS - 1) * SHOT_GAP + FLIGHT

---The same pass is shown from above and from the cockpit.
---@class GunFigureViewpoint
---@field from number x at which the raider starts
---@field speed number
---@field y number
---@field muzzles number[][]

---@type GunFigureViewpoint
local ABOVE = { from = 8, speed = 32, y = 24, muzzles = { { 74, 62 } } }
---@type GunFigureViewpoint
local SEAT = { from = 166, speed = 30, y = 40, muzzles = { { 170, 87 }, { 286, 87 } } }

---@param view GunFigureViewpoint
---@param moment number
---@param leading boolean
---@return number raider its x
---@return number ring its x
local function draw_pass(view, moment, leading)
  for shot = 0, SHOTS - 1 do
    local fired, muzzle = FIRST_SHOT + shot * SHOT_GAP, view.muzzles[shot % #view.muzzles + 1]
    local aim = view.from + view.speed * (fired + (leading and FLIGHT or 0))
    symbols.bolt({ muzzle[1], muzzle[2], aim, view.y }, (moment - fired) / FLIGHT, ega.light_green)
    symbols.blast(aim, view.y, shot == SHOTS - 1 and 18 or 5,
      leading and (moment - fired - FLIGHT) / (shot == SHOTS - 1 and 1.1 or 0.3) or 0)
  end
  local x = view.from + view.speed * moment
  return x, x + view.speed * FLIGHT
end

---@type ManualPage
return {
  tab = "GUNS",
  title = "Guns and lead",
  text = {
    "A bolt takes almost a second to fly its 900 m, so aim ahead. Put the sight on the white ring, which shows "
      .. "where the target will be. If there is no ring, the target is out of range.",
    "Fire in bursts, because the guns slow down when their charge is low. Your bolts cannot hit wingmen, but can "
      .. "hit other friends.",
  },
  keys = { { "Fire", "fire" }, { "Match speed", "match_speed" } },
  figure = function(time)
    local moment, leading = time % PASS_SECONDS, time // PASS_SECONDS % 2 == 0
    local alive = not leading or moment < KILL

    canvas.pane(0, 150)
    canvas.grid()
    local x, ring = draw_pass(ABOVE, moment, leading)
    local aim = math.min(leading and ring or x, tween.mix(ABOVE.from, ABOVE.from + ABOVE.speed, KILL + FLIGHT))
    canvas.top_view("picket", 74, 68, 24, math.deg(math.atan(aim - 74, (68 - ABOVE.y) * 1.2)))
    if alive then
      canvas.top_view("raider", x, ABOVE.y, 20, 90)
      symbols.lead(ring, ABOVE.y)
    end
    canvas.label(leading and "AT THE RING: A HIT" or "AT THE SHIP: A MISS", 4, 4,
      leading and ega.light_green or ega.light_red)

    canvas.pane(152, 152)
    canvas.sky("kestrel_gate", 14, -75)
    x, ring = draw_pass(SEAT, moment, leading)
    if alive then
      canvas.hull("raider", { x = x, y = SEAT.y, length = 24, tilt = 20, yaw = 80, roll = 30, thrust = 1 })
      symbols.target(x, SEAT.y, 17)
      symbols.lead(ring, SEAT.y)
      symbols.sight(leading and ring or x, SEAT.y)
    end
    canvas.label("FROM THE COCKPIT", 156, 4, ega.grey)
  end,
}
