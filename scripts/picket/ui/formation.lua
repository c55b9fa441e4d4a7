-- Draws the player's ship and the survivors', flying away. Dead pilots leave gaps in the formation.

-- Each pilot's place to the right of the player and behind, in metres.
local FORMATION = { { -30, 16 }, { 30, 16 }, { -60, 32 }, { 60, 32 }, { -90, 48 }, { 90, 48 } }

---@param space SpaceView
---@param pilots PilotState[]
---@param hulls Fleet
---@param at { x: number, y: number, z: number, yaw: number }
---@param time number
return function(space, pilots, hulls, at, time)
  local sin, cos = math.sin(math.rad(at.yaw)), math.cos(math.rad(at.yaw))
  local ships = { { hull = hulls.player, x = at.x, z = at.z, bob = math.sin(time * 0.7) } }
  for i, pilot in ipairs(pilots) do
    local right, behind = table.unpack(FORMATION[i])
    ships[#ships + 1] = not pilot.death and { hull = hulls.wing[pilot.name],
      x = at.x + right * cos - behind * sin, z = at.z - right * sin - behind * cos,
      bob = math.sin(time * 0.7 + i * 2) } or nil
  end
  table.sort(ships, function(a, b)
    return a.z > b.z
  end)
  for _, ship in ipairs(ships) do
    space:hull(ship.hull, ship.x, at.y + ship.bob * 0.7, ship.z, 14, at.yaw, ship.bob * 3, 0.9)
  end
end
