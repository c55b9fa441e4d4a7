-- Flown only if the Magpie was sunk. Her lifeboats are picked up, while her own raiders try to silence them.
local guard = require("guard")

---@type Mission
return {
  title = "Whoever They Are",
  location = "marrow_field",
  wing = { "Dacosta", "Imre" },
  briefing = {
    { "Harbour", "Three lifeboats got away from the Magpie. The Clemency is going in for them." },
    { "Dacosta", "They're wreckers.", "Harbour", "Yes, they are wreckers." },
    { "Harbour", "They are people in lifeboats. Bring in at least one, and all three if you can." },
  },
  debrief = guard.debrief({
    won = "They have had soup, and have started giving names.",
    all_lost = "Nobody is left to pick up. Meet the raiders before they reach the boats.",
    lost = "We have lost them. Go again.",
  }),

  run = function()
    local hospital = spawn("hospital_ship", { name = "Clemency", side = "friend", at = vec(-350, 0, 600) })
    objective.protect("Keep the Clemency safe", hospital)
    local boats = spawn_flight("lifeboat", 3, { side = "friend", at = vec(300, 100, 2000), toward = hospital })
    on(boats, "docked", function(boat)
      radio(hospital, boat:name() .. " is alongside.")
    end)
    on(boats, "destroyed", function(boat)
      radio("Dacosta", "They've killed their own people.", "Harbour", boat:name() .. " is gone.")
    end)

    local pickups = {}
    for i, boat in ipairs(boats) do
      pickups[i] = objective.dock("Bring in " .. boat:name(), boat, hospital, 0, { optional = true })
    end
    wait(8)
    local raiders = guard.ambush("raider", 3, boats[1], vec(1500, 500, 3500))
    radio("Imre", "Raiders. They don't want those boats talking.", "Harbour", "Raiders, going for the boats.")
    await(objective.destroy("Drive off the raiders", raiders))

    local saved = 0
    for _, pickup in ipairs(pickups) do
      saved = saved + (await(pickup) and 1 or 0)
    end
    if saved == 0 then
      lose("All three lifeboats were lost.", "all_lost")
    end
    say(hospital, saved == #boats and "All three. We'll take them from here." or "We'll take those we have.")
    hospital:jump_out()
    await(objective.jump_out("Jump home"))
  end,
}
