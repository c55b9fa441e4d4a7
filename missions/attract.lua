-- What the title screen shows when it is left alone. Nobody from the roster flies, since any of them may be dead.
return {
  title = "Demonstration",
  location = "anvil_picket",

  run = function()
    local corvette = spawn("corvette", { name = "Lapwing", side = "friend", at = vec(-260, -60, 1100),
      facing = vec(0.6, 0, 1), speed = 30 })
    corvette:order("go", vec(3000, 0, 6000))
    spawn_flight("lancer", 2, { name = "Blue", side = "friend", at = vec(90, 30, 260), speed = 150 })
    local raiders = spawn_flight("raider", 4, { at = vec(500, 200, 2700), facing = vec(0, 0, -1), speed = 180 })
    radio("Control", "Four contacts, closing on the Lapwing. They're yours, Picket.")
    await(objective.destroy("Break up the attack", raiders))

    local gunboat = spawn("gunboat", { at = corvette:position() + vec(1800, 400, 1500), speed = 100 })
    radio(gunboat, "NOTICE. Remain still for recovery.")
    await(objective.destroy("Stop the gunboat", gunboat))
    wait(3)
  end,
}
