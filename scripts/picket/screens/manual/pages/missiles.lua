local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local GATE = { x = 75, y = 43, radius = 47 }
local IN_GATE, LOCKED, LAUNCH, HIT = 1, 1.8, 3.2, 4.4
local BREAK, DODGED, TURN_RADIUS = 2.4, 3.2, 40

---@param moment number
local function draw_lock(moment)
  local x, y = 92 - 100 * math.exp(-moment * 0.5), 36 + 5 * math.sin(moment)
  local locked = moment >= LOCKED and moment < LAUNCH
  local color = locked and ega.light_red or ega.yellow
  symbols.dashed_circle(GATE.x, GATE.y, GATE.radius, color)
  if moment < HIT then
    canvas.hull("raider", { x = x, y = y, length = 20, tilt = 15, yaw = 40, roll = 20, thrust = 1 })
  end
  symbols.sight(GATE.x, GATE.y)
  if moment >= IN_GATE and moment < LAUNCH then
    symbols.diamond(x, y, tween.mix(40, 14, tween.ramp(moment, IN_GATE, LOCKED)), color)
  end
  for puff = 0, 12 do
    local share = (moment - LAUNCH) / (HIT - LAUNCH) - puff * 0.04
    if share > 0 and share < 1 then
      canvas.disc(tween.mix(120, x, share * (2 - share)), tween.mix(90, y, share), 3 - 2 * share + puff / 8,
        puff == 0 and ega.yellow or ega.grey, 1 - puff / 14)
    end
  end
  symbols.blast(x, y, 20, (moment - HIT) / 1.2)
  canvas.label("YOURS", 4, 4, ega.grey)
  canvas.label(locked and "LOCK" or "", GATE.x, 62, ega.white, "centre")
end

---@param moment number
---@return number x, number y, number heading
local function dodger_at(moment)
  local turned = math.max(moment - BREAK, 0) * 60
  local x, y = canvas.polar(214 + 16 * math.min(moment, BREAK), 64 - TURN_RADIUS / 1.2, 180 - turned, TURN_RADIUS)
  return x, y, 90 - turned
end

---@param moment number
local function draw_dodge(moment)
  for past = 0, moment, 0.12 do
    local x, y = dodger_at(past)
    canvas.rect(x, y, 1, 1, ega.cyan)
    canvas.rect(140 + 33 * past, 64 + math.max(past - DODGED, 0) ^ 2 * 4, 1, 1, ega.magenta)
  end
  local x, y, heading = dodger_at(moment)
  canvas.top_view("picket", x, y, 22, heading, moment > BREAK and 2.4 or 1)
  x, y = 140 + 33 * moment, 64 + math.max(moment - DODGED, 0) ^ 2 * 4
  canvas.disc(x - 2, y, 3, ega.light_magenta, 0.6)
  canvas.rect(x - 1, y, 6, 1, ega.white)
  canvas.label("THEIRS", 156, 4, ega.grey)
  canvas.text(moment < BREAK and "MISSILE" or moment < DODGED + 0.8 and "BREAK!" or "Dodged", 156, 24,
    moment < BREAK and ega.light_magenta or moment < DODGED + 0.8 and ega.light_red or ega.light_green)
end

---@type ManualPage
return {
  tab = "MISSILES",
  title = "Missiles, and how to dodge them",
  text = {
    "Arm them, and keep an enemy in the dashed circle until the brackets close. Torpedoes lock only on large hulls. "
      .. "Rockets need no lock.",
    "To dodge a missile, wait for BREAK. Then turn hard with the burner on for half a second. Your guns can also "
      .. "shoot down missiles and torpedoes.",
  },
  keys = { { "Arm", "missiles" }, { "Launch", "fire" }, { "Burner", "burner" } },
  figure = function(time)
    canvas.pane(0, 150)
    canvas.sky("anvil_picket", 12, -40)
    draw_lock(time % 6)
    canvas.pane(152, 152)
    canvas.grid()
    draw_dodge(time % 6)
  end,
}
