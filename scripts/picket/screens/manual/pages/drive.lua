local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local instruments = require("picket.screens.manual.instruments")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local CLEARANCE = 46 -- pixels for 700 m
local PASSED, HOLD, LOOP_SECONDS = 2.6, 5, 10
local JUMP = HOLD + instruments.SPIN_SECONDS
local TURN_START, TURN_END, TURN_RADIUS = 5, 7.4, 13
local STEPS = { { "1 LET IT PASS", 0 }, { "2 BURN AWAY", PASSED }, { "3 HOLD THE DRIVE", HOLD } }

---The raider attacks head on, flies past and turns back too late.
---@param moment number
---@return number x, number y, number heading
local function raider_at(moment)
  local turned = 180 * tween.ramp(moment, TURN_START, TURN_END)
  local x, y = canvas.polar(232 - 26 * math.min(moment, TURN_START) + 26 * math.max(moment - TURN_END, 0),
    24 + TURN_RADIUS / 1.2, -turned, TURN_RADIUS)
  return x, y, 270 - turned
end

---@type ManualPage
return {
  tab = "JUMP",
  title = "The jump drive",
  text = {
    "Hold the drive key for 2.6 seconds. Any enemy hull within 700 m blocks the drive. Enemies stay close while "
      .. "you hold the key, so get clear of them first.",
    "A marker labelled RUN leads to clear space. The wing jumps with you. If you jump before you are told to, you "
      .. "lose the mission.",
  },
  keys = { { "Burner", "burner" }, { "Hold to jump", "drive" } },
  figure = function(time)
    local moment = time % LOOP_SECONDS
    local flown = math.min(moment, JUMP)
    local x, y = 138 + 10 * flown + 8 * math.max(flown - PASSED, 0), 44
    local raider_x, raider_y, heading = raider_at(moment)
    local blocked = (raider_x - x) ^ 2 + ((raider_y - y) * 1.2) ^ 2 < (CLEARANCE + 6) ^ 2
    canvas.grid()
    if moment < JUMP then
      canvas.disc(x, y, CLEARANCE, blocked and ega.red or ega.green, 0.2)
      canvas.circle(x, y, CLEARANCE, blocked and ega.light_red or ega.light_green)
      canvas.label("700 M", x, y + 28, ega.white, "centre")
      canvas.top_view("picket", x, y, 20, 90, moment > PASSED and 2.4 or 1)
    end
    symbols.jump(x, y, moment - JUMP)
    canvas.top_view("raider", raider_x, raider_y, 17, heading)
    canvas.rect(0, 0, 78, 87, ega.black)
    for i, step in ipairs(STEPS) do
      local current = moment >= step[2] and moment < (STEPS[i + 1] and STEPS[i + 1][2] or LOOP_SECONDS)
      canvas.label(step[1], 6, 12 * i, current and ega.yellow or ega.dark_grey)
    end
    instruments.drive_lamp(7, 66,
      blocked and "blocked" or moment < HOLD and "clear" or tween.ramp(moment, HOLD, JUMP))
  end,
}
