local canvas = require("picket.screens.manual.figure_canvas")
local ega = require("lib.ega")
local symbols = require("picket.screens.manual.symbols")

---@param time number
local function draw_others(time)
  local x, y = 92 + 6 * math.sin(time * 0.7), 60 + 2 * math.cos(time * 0.9)
  canvas.hull("lancer", { x = x, y = y, length = 22, tilt = 12, yaw = 25, roll = 15 * math.cos(time * 0.7),
    thrust = 1 })
  symbols.arrowhead(x, y - 13, 0, 3, ega.light_cyan)
  canvas.callout("FRIEND", 86, 78, x - 3, y + 8)

  x, y = 110 + 9 * math.sin(time * 0.5), 27
  canvas.hull("raider", { x = x, y = y, length = 11, tilt = 10, yaw = 160, thrust = 1 })
  for row = 0, 2 do
    canvas.rect(x - 2 + row, y - 9 + row, 5 - 2 * row, 1, row == 0 and ega.white or ega.light_red)
  end
  canvas.callout("OTHER ENEMY", 110, 4, x, y - 12)

  symbols.diamond(34.5, 46.5, 5, ega.yellow)
  canvas.label("4.2K", 35, 53, ega.yellow, "centre")
  canvas.callout("OBJECTIVE", 34, 4, 34, 38)
end

---@type ManualPage
return {
  tab = "TARGET",
  title = "Choosing a target",
  text = {
    "If you have no target, the nearest enemy is chosen for you. An arrow points to a target that is off screen. "
      .. "If the target's corners turn all white, a hull is in the way.",
    "Enemies trail orange, and friends blue. One whose red wedge flashes is attacking you.",
  },
  keys = { { "Nearest", "target_nearest" }, { "Next", "target_next" }, { "Ahead", "target_ahead" },
    { "Attacker", "target_attacker" }, { "Objective", "next_objective" } },
  figure = function(time)
    canvas.sky("kestrel_gate", 14, -75 + 2 * math.sin(time * 0.2))
    draw_others(time)
    local swing = math.sin(time * 0.6)
    local x, y = 226 + 10 * swing, 42 + 4 * math.cos(time * 0.8)
    canvas.hull("raider", { x = x, y = y, length = 36, tilt = 16, yaw = 235, roll = 25 * swing, thrust = 1 })
    symbols.target(x, y, 25)
    symbols.lead(x - 38, y + 6)
    symbols.sight(152, 44)
    canvas.callout("SIGHT", 146, 78, 151, 49)
    canvas.callout("SHOOT HERE", 196, 78, x - 38, y + 13)
    canvas.callout("YOUR TARGET", 270, 4, x + 26, y - 21)
  end,
}
