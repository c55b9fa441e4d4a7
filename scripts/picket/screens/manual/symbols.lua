-- HUD symbols and weapon effects, for the manual's figures.
local canvas = require("picket.screens.manual.figure_canvas")
local draw = require("native.draw")
local ega = require("lib.ega")

local symbols = {}

---@param x number
---@param y number
function symbols.sight(x, y)
  canvas.rect(x, y - 9, 1, 3, ega.light_green)
  canvas.rect(x - 9, y, 4, 1, ega.light_green)
  canvas.rect(x + 6, y, 4, 1, ega.light_green)
  canvas.rect(x, y, 1, 1, ega.light_green)
end

---@param x number
---@param y number
---@param half integer
function symbols.target(x, y, half)
  for inset, color in ipairs({ ega.light_red, ega.white }) do
    local across, down = half - inset, half * 5 // 6 - inset
    for _, right in ipairs({ 0, 1 }) do
      for _, low in ipairs({ 0, 1 }) do
        local corner_x, corner_y = x - across + 2 * across * right, y - down + 2 * down * low
        canvas.rect(corner_x - 4 * right, corner_y, 5, 1, color)
        canvas.rect(corner_x, corner_y - 3 * low, 1, 4, color)
      end
    end
  end
end

---@param x number
---@param y number
function symbols.lead(x, y)
  canvas.circle(x, y, 5.5, ega.black)
  canvas.circle(x, y, 4.5, ega.white)
end

---@param x number
---@param y number
---@param bearing number
---@param size number
---@param color integer
function symbols.arrowhead(x, y, bearing, size, color)
  canvas.ray(x, y, bearing + 140, size, color)
  canvas.ray(x, y, bearing - 140, size, color)
end

---Four chevrons, which make a diamond when they are close.
---@param x number
---@param y number
---@param radius number
---@param color integer
function symbols.diamond(x, y, radius, color)
  for bearing = 0, 270, 90 do
    local tip_x, tip_y = canvas.polar(x, y, bearing, radius)
    canvas.ray(tip_x, tip_y, bearing + 135, math.min(radius, 8), color)
    canvas.ray(tip_x, tip_y, bearing - 135, math.min(radius, 8), color)
  end
end

---@param x number
---@param y number
---@param radius number
---@param color integer
function symbols.dashed_circle(x, y, radius, color)
  for bearing = 0, 350, 10 do
    canvas.circle(x, y, radius, color, bearing - 2, bearing + 2)
  end
end

---One bolt, part of the way along a path.
---@param path number[] x and y of each end
---@param share number of the way; outside 0 to 1 nothing is drawn
---@param color integer
function symbols.bolt(path, share, color)
  local x, y, across, down = path[1], path[2], path[3] - path[1], path[4] - path[2]
  local tail = math.max(share - 7 / math.sqrt(across * across + down * down), 0)
  if share > 0 and share < 1 then
    canvas.line(x + across * tail, y + down * tail, x + across * share, y + down * share, color)
  end
end

---@param x number
---@param y number
---@param radius number
---@param age number outside 0 to 1 nothing is drawn
function symbols.blast(x, y, radius, age)
  if age <= 0 or age >= 1 then
    return
  end
  local size = radius * (0.5 + 0.5 * math.sqrt(age))
  canvas.disc(x, y, size, ega.red, 1.2 - age)
  canvas.disc(x + 1, y, size * 0.75, ega.light_red, 1.1 - age)
  if draw.effect_enabled("flashes") then
    canvas.disc(x, y - 1, size * 0.55 * (1 - age), ega.yellow)
  end
  for bearing = 10, 360, 47 do
    local spark_x, spark_y = canvas.polar(x, y, bearing, radius * age * (1.3 + bearing % 5 / 5))
    canvas.rect(spark_x, spark_y, 1, 1, ega.yellow)
  end
end

---The streak that a ship leaves as it jumps off to the right.
---@param x number
---@param y number
---@param age number outside 0 to 1 nothing is drawn
function symbols.jump(x, y, age)
  if age > 0 and age < 1 then
    canvas.rect(x + 120 * age * age, y, 160 * age, 1, ega.light_cyan)
    canvas.circle(x, y, 4 + 14 * age, age < 0.5 and ega.light_cyan or ega.light_blue)
  end
end

return symbols
