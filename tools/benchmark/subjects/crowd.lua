-- Two sides of fighters, mixed through a cube that grows with their number. None can die.
local SPACING = 350 -- metres

return {
  title = "Crowd",
  location = "sable_deep",
  run = function()
    local count = flag("ships") --[[@as integer]]
    local side = SPACING * count ^ (1 / 3)
    local function somewhere()
      return vec(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5)
    end
    player:invulnerable(true)
    for i = 2, count do
      local is_friend = i % 2 == 1
      spawn(is_friend and "lancer" or "raider",
        { side = is_friend and "friend" or "hostile", at = somewhere() * side, facing = somewhere() }):invulnerable(true)
    end
    wait(3600)
  end,
}
