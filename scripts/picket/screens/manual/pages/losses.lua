local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local CALL, ORDERED, ENDED, LOOP_SECONDS = 1, 3.5, 6.5, 11

---A wingman under attack, who either is sent home or dies.
---@param left number
---@param moment number
---@param sent_home boolean
local function draw_fate(left, moment, sent_home)
  local health = 1 - tween.ramp(sent_home and math.min(moment, ORDERED + 0.5) or moment, CALL, ENDED)
  local away = sent_home and tween.ease(moment, ORDERED, ENDED) or 0
  local x, y = left + 92 + 26 * away, 40 + 5 * math.sin(math.min(moment, ENDED) * 1.6)
  local chaser_x, chaser_y = left + 28 - 60 * away, 40 + 5 * math.sin(moment * 1.6 - 0.8)
  canvas.top_view("raider", chaser_x, chaser_y, 26, 90)
  if moment < (sent_home and ORDERED + 0.5 or ENDED) then
    symbols.bolt({ chaser_x + 10, chaser_y, x - 8, y }, moment * 2.5 % 1, ega.light_red)
  end
  if moment < ENDED then
    canvas.top_view("lancer", x, y, 32, 90, 1 + away)
  elseif sent_home then
    symbols.jump(x, y, moment - ENDED)
    canvas.hull("carrier", { x = left + 220 - 140 * tween.ease(moment, ENDED + 0.5, ENDED + 2), y = 40, length = 96,
      tilt = 20, yaw = 245, thrust = 0.5 })
  else
    symbols.blast(x, y, 22, (moment - ENDED) / 1.6)
  end

  local over = moment >= ENDED
  canvas.label(sent_home and "SENT HOME IN TIME" or "NOT SENT HOME", left + 4, 4, ega.white)
  canvas.rect(left, 72, 151, 15, ega.black)
  canvas.label("TWO", left + 6, 77, over and ega.grey or ega.light_cyan)
  if not over then
    instruments.bar(left + 24, 78, 40, health)
  elseif not sent_home then
    canvas.rect(left + 4, 79, 60, 1, ega.light_red)
  end
  local fate = over and (sent_home and "FLIES TOMORROW" or "GONE FOR GOOD")
    or away > 0 and "LEAVING" or moment > CALL and "CALLING FOR HELP" or ""
  canvas.label(fate, left + 146, 77, not over and ega.yellow or sent_home and ega.light_green or ega.light_red, "right")
end

---@type ManualPage
return {
  tab = "LOSSES",
  title = "Keeping wingmen alive",
  text = {
    "A wingman who dies is dead for the whole campaign. The death is saved at once, and no restart, quit or "
      .. "reload undoes it. Only the simulator is safe.",
    "She calls for help when her hull is first hit. Kill her attacker, or send her home. If any wingmen are below "
      .. "half health, only they go.",
  },
  keys = { { "Target attacker", "target_attacker" }, { "Go home", "wing_home" }, { "Recall", "wing_form_up" } },
  figure = function(time)
    for _, left in ipairs({ 0, 153 }) do
      canvas.pane(left, 151)
      canvas.grid(time * 30)
      draw_fate(left, time % LOOP_SECONDS, left == 0)
    end
  end,
}
