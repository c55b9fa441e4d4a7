local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local SHIP = { x = 52, y = 40 }
local SYSTEMS = { "GUNS", "SHIELDS", "ENGINES" }
local BOOSTED, REDUCED = 2, 0.7
local SHOTS, SHOT_GAP, FLIGHT = 6, 0.35, 0.5

---Four hits strip the shield, and two more reach the hull.
---@param moment number
local function draw_attack(moment)
  local hits = math.min(math.max((moment - 1 - FLIGHT) // SHOT_GAP + 1, 0), SHOTS)
  local fore = math.max(1 - hits / 4, 0) + tween.ramp(moment, 7.25, 19.25)
  local raider_x = 200 - 45 * tween.ease(moment, 0, 1.2)
  local gone = tween.ramp(moment, 3, 5) ^ 2
  for shot = 0, SHOTS - 1 do
    local share, stop = (moment - 1 - shot * SHOT_GAP) / FLIGHT, SHIP.x + (shot < 4 and 36 or 16)
    symbols.bolt({ 146, SHIP.y, stop, SHIP.y }, share, ega.light_red)
    symbols.blast(stop, SHIP.y, 7, shot >= 4 and share - 1 or 0)
  end
  canvas.top_view("picket", SHIP.x, SHIP.y, 44, 90, 0.5)
  canvas.top_view("raider", raider_x - 40 * gone, SHIP.y - 80 * gone, 28, 270 + 70 * math.sqrt(gone))
  instruments.shield({ x = SHIP.x, y = SHIP.y, radius = 32, bearing = 90 }, fore)
  instruments.shield({ x = SHIP.x, y = SHIP.y, radius = 32, bearing = 270 }, 1)
  canvas.label("REAR", 14, 6, ega.light_cyan)
  canvas.label("FRONT", 76, 6, ega.light_cyan)
  canvas.label("HULL", 6, 77, ega.grey)
  instruments.bar(26, 78, 60, 1 - 0.15 * math.max(hits - 4, 0))
  canvas.label(moment < 3.5 and "UNDER FIRE" or moment < 7.25 and "NO HITS FOR 4 S" or "SHIELD RECOVERING", 170, 77,
    ega.yellow, "right")
end

---@param time number
local function draw_shares(time)
  local step = math.floor(time / 2.5)
  ---@param system integer
  ---@param boosted integer 0 for none
  ---@return number
  local function rate(system, boosted)
    return boosted == 0 and 1 or boosted == system and BOOSTED or REDUCED
  end
  canvas.label("RATE OF RECOVERY", 241, 6, ega.grey, "centre")
  for system, name in ipairs(SYSTEMS) do
    local x, chosen = 162 + 40 * system, step % 4 == system
    local share = tween.mix(rate(system, math.max(step - 1, 0) % 4), rate(system, step % 4),
      tween.ease(time % 2.5, 0, 0.5))
    for lamp = 1, 20 do
      local lit = lamp <= share * 10 + 0.5
      canvas.rect(x - (lit and 10 or 1), 71 - 2 * lamp, lit and 20 or 2, 1,
        not lit and ega.dark_grey or chosen and ega.light_green or ega.cyan)
    end
    canvas.text(("×%g"):format(rate(system, step % 4)), x, 19, chosen and ega.white or ega.grey, "centre")
    canvas.rect(x - 18, 75, 36, 9, chosen and ega.blue or ega.black)
    canvas.lamp_text(name, x, 77, chosen and ega.white or ega.cyan)
  end
end

---@type ManualPage
return {
  tab = "POWER",
  title = "Shields and power",
  text = {
    "You have a front and a rear shield. They start to recover after four seconds without a hit. The hull does "
      .. "not, and a hit on it can knock out a system.",
    "Sending power to one system doubles its recovery rate and slows the others. Engine power also adds 15% to "
      .. "your speed. Press the same key again to share power evenly.",
  },
  keys = { { "Guns", "power_guns" }, { "Shields", "power_shields" }, { "Engines", "power_engines" } },
  figure = function(time)
    canvas.pane(0, 176)
    canvas.grid(time * 14)
    draw_attack(time % 20)
    canvas.pane(178, 126)
    draw_shares(time)
  end,
}
