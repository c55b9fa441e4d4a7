local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local symbols = require("picket.screens.manual.symbols")
local tween = require("picket.screens.manual.tween")

local ORDER_SECONDS = 4
local LEADER, TARGET, STRAY, PURSUER = { 214, 38 }, { 284, 22 }, { 282, 60 }, { 160, 38 }
local STATIONS = { { 194, 20 }, { 194, 56 } }

---Each order has a name, a caption, and for each of two wingmen her final x and y and her target.
---@type any[][]
local ORDERS = {
  { "Form up", "THEY FOLLOW YOU AND HOLD FIRE", STATIONS[1], STATIONS[2] },
  { "Break and attack", "THEY FIGHT ANYTHING WITHIN 6 KM", { 244, 14, TARGET }, { 242, 62, STRAY } },
  { "Attack my target", "THEY ATTACK IT UNTIL IT IS GONE", { 244, 12, TARGET }, { 250, 44, TARGET } },
  { "Cover me", "THEY FIGHT WHOEVER ATTACKS YOU", { 126, 18, PURSUER }, { 126, 58, PURSUER } },
  { "Go home", "THEY LEAVE THE FIGHT, ALIVE", { 330, -20 }, { 330, 100 } },
}

---@param from table
---@param to table
---@param moment number
local function draw_wingman(from, to, moment)
  local share, foe = tween.ease(moment, 0, 1.5), to[3]
  local x, y = tween.mix(from[1], to[1], share), tween.mix(from[2], to[2], share)
  local heading = foe and math.deg(math.atan(foe[1] - to[1], (to[2] - foe[2]) * 1.2)) or 90
  if foe and share == 1 then
    symbols.bolt({ x, y, foe[1], foe[2] }, moment * 2.5 % 1, ega.light_green)
  end
  canvas.top_view("lancer", x, y, 20, tween.mix(90, heading, share))
end

---@type ManualPage
return {
  tab = "WING",
  title = "The wing and its orders",
  text = {
    "With no orders, wingmen follow you and fight enemies within 2,200 m. They draw fire and finish crippled "
      .. "ships, but most of the kills must be yours.",
    "To give an order to one wingman, choose her first. One whom the mission has sent elsewhere says that she is busy.",
  },
  keys = { { "Form up", "wing_form_up" }, { "Break", "wing_break" }, { "Attack", "wing_attack" },
    { "Cover", "wing_cover" }, { "Go home", "wing_home" }, { "Choose", "wing_select" } },
  figure = function(time)
    local number = math.floor(time / ORDER_SECONDS) % #ORDERS + 1
    local order, before = ORDERS[number], ORDERS[math.max(number - 1, 1)]
    canvas.pane(0, 98)
    for i, listed in ipairs(ORDERS) do
      canvas.rect(3, 15 * i - 8, 92, 13, i == number and ega.blue or ega.black)
      canvas.text(listed[1], 8, 15 * i - 5, i == number and ega.white or ega.grey)
    end
    canvas.pane(100, 204)
    canvas.grid(time * 24)
    for _, foe in ipairs({ TARGET, STRAY, PURSUER }) do
      canvas.top_view("raider", foe[1], foe[2] + 1.5 * math.sin(time * 2 + foe[1]), 16, 90)
    end
    symbols.target(TARGET[1], TARGET[2], 14)
    canvas.top_view("picket", LEADER[1], LEADER[2], 22, 90)
    for slot = 3, 4 do
      draw_wingman(before[slot], order[slot], time % ORDER_SECONDS)
    end
    canvas.label(order[2], 202, 77, ega.yellow, "centre")
  end,
}
