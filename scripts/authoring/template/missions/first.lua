-- Fly this, change something, and press F5. In an editor of your own, save first. The manual's tutorial goes on.

---@type Mission
return {
  title = "First light",
  location = "kestrel_gate",
  wing = { "Vane", "Koto" },
  briefing = { { "Control", "Something is moving on the line. Go and look." } },
  debrief = { { "Control", "The line is quiet again." } },

  run = function()
    radio("Control", "Good morning, Picket. Press {key:faster} for speed.")
    wait(6)

    -- Metres to the right, up and ahead of where you start.
    local raiders = spawn_flight("raider", 2, { at = vec(-600, 200, 2400), skill = 30 })
    radio("Vane", "Raiders, ahead and to the left.")
    await(objective.destroy("Drive off the raiders", raiders))

    await(objective.jump_out("Hold {key:drive} to jump home"))
  end,
}
