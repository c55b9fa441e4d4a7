-- Draws a custom fight as it will start: the sky, the player and the wing from behind, and the enemy facing them.
local backdrops = require("picket.ui.backdrops")
local custom_fight = require("picket.instant.custom_fight")
local draw = require("native.draw")
local lazy = require("lib.lazy")

local WING_PLACES = { { -38, 30 }, { 38, 30 }, { -72, 80 }, { 72, 80 } } -- metres right of the player, and ahead

---Metres from the camera at which each hull is small enough for its row. Others are at DEFAULT_DEPTH.
local DEPTHS, DEFAULT_DEPTH = { recovery_drone = 260, bomber = 360, gunboat = 520, rebuilt_cruiser = 1500 }, 280

---@param fight CustomFight
---@return { hull: string, count: integer }[] rows from the back
local function enemy_rows(fight)
  local rows = {}
  for i = #custom_fight.ENEMIES, 1, -1 do
    local hull = custom_fight.ENEMIES[i].hull
    rows[#rows + 1] = fight.enemies[hull] > 0 and { hull = hull, count = fight.enemies[hull] } or nil
  end
  return rows
end

---@param player_hull string
---@param wingmen CastPilot[]
---@return fun(fight: CustomFight, box: Box, time: number) draw
return function(player_hull, wingmen)
  ---@type table<string, SpaceView>
  local space_views = lazy.cache(draw.space_view)
  return function(fight, box, time)
    local space, rows = space_views[fight.sky], enemy_rows(fight)
    local pitch, yaw = backdrops.angles(fight.sky)
    draw.clip(box.x, box.y, box.width, box.height)
    space:sky(pitch + 6, yaw + 14 + 3 * math.sin(time * 0.1), 0, time)
    local step = math.min(0.11, 0.3 / math.max(#rows - 1, 1))
    for i, row in ipairs(rows) do
      local depth = (DEPTHS[row.hull] or DEFAULT_DEPTH) * math.max(1, row.count / 6, #rows / 5)
      local gap = math.min(0.14, 0.56 / row.count)
      for n = 1, row.count do
        local out, bob = n - (row.count + 1) / 2, math.sin(time * 0.8 + n * 2 + i)
        local up = 0.12 + step * ((#rows + 1) / 2 - i) + 0.006 * math.abs(out) + 0.003 * bob
        space:hull(row.hull, out * gap * depth, up * depth, depth, -24, row.count == 1 and 130 or 160, 6 * bob, 0.8)
      end
    end
    for i = fight.wingmen, 1, -1 do
      local place, bob = WING_PLACES[i], math.sin(time * 0.7 + i * 2)
      space:hull(wingmen[i].hull, place[1] * 0.85, -34 + bob, 150 + place[2], 10, 0, 4 * bob, 0.9)
    end
    space:hull(player_hull, 0, -26 + 0.5 * math.sin(time * 0.7), 100, 10, 0,
      6 * math.sin(time * 0.5), 0.9)
    draw.clip()
  end
end
