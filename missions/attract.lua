-- What the title screen shows when it is left alone. Nobody from the roster flies, since any of them may be dead.
return {
  title = "Demonstration",
  location = "anvil_picket",

  run = function()
    local corvette = spawn("corvette", { name = "Lapwing", side = "friend", at = vec(-260, -60, 1100),
      facing = vec(0.6, 0, 1), speed = 30 })
    corvette:order("go", vec(3000, 0, 6000))
    spawn_flight("lancer", 2, { name = "Blue", side = "friend", at = vec(90, 30, 260), speed = 150 })
    radio("Lapwing", "Something is jumping in ahead of us.")
    wait(3.5)

    local raiders = spawn_flight("raider", 4, { at = vec(500, 200, 3200), facing = vec(0, 0, -1), speed = 180,
      arrive = "jump" })
    radio("Control", "Four contacts, closing on the Lapwing. They're yours, Picket.")
    await(objective.destroy("Break up the attack", raiders))
    wait(1.5)

    local gunboat = spawn("gunboat", { at = corvette:position() + vec(1200, 300, 1000), speed = 100, arrive = "jump" })
    radio(gunboat, "NOTICE. Remain still for recovery.")
    await(objective.destroy("Stop the gunboat", gunboat))
    radio("Lapwing", "Thank you, Picket. We'll find our own way from here.")
    wait(3)
    await(objective.jump_out("Go home"))
  end,
}
