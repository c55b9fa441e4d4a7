-- Two sides of fighters, mixed through a cube that grows with their number. None can die.
local SPACING = 350 -- metres

---@return Vec point in a unit cube about the origin
local function random_point()
  return vec(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5)
end

return {
  title = "Crowd",
  location = "sable_deep",
  run = function()
    local count = flag("ships") --[[@as integer]]
    local size = SPACING * count ^ (1 / 3)
    player:invulnerable(true)
    for i = 2, count do
      local is_friend = i % 2 == 1
      local how = { side = is_friend and "friend" or "hostile", at = random_point() * size, facing = random_point() }
      spawn(is_friend and "lancer" or "raider", how):invulnerable(true)
    end
    wait(3600)
  end,
}
