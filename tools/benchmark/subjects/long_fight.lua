-- A fight that never lets up, among large hulls, for the films' benchmark.
return {
  title = "Long fight",
  location = "marrow_field",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  run = function()
    player:invulnerable(true)
    spawn("carrier", { side = "friend", at = vec(-900, 0, 0) }):invulnerable(true)
    while true do
      local at = player:position() + vec(0, 300, 1500)
      local raiders = spawn_flight("raider", 8, { at = at, toward = player })
      spawn("gunboat", { at = at + vec(400, 0, 0) })
      await(objective.destroy("Fight", raiders), 60)
      wait(1)
    end
  end,
}
