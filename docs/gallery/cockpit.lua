-- The fight in the README's picture.
return {
  title = "Gallery",
  location = "kestrel_gate",
  wing = { "Vane", "Koto" },
  run = function()
    spawn("rebuilt_cruiser", { at = vec(-380, 90, 1250), facing = vec(1, -0.1, -0.6) }):order("hold")
    local raider = spawn("raider", { at = vec(-45, -26, 215), facing = vec(1, 0, -0.3) })
    local doomed = spawn("cutter", { at = vec(105, 12, 330) })
    radio("Koto", "That bow was ours once. I know the weld. Somebody has made a better job of it.")
    objective.destroy("Clear the gate", raider, { deadline = 120 })
    wait(0.6)
    doomed:destroy(0)
    wait(9)
  end,
}
