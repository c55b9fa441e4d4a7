-- Not part of the campaign: one objective of each kind, for trying the ship and the wing.

---@return Ship corvette
local function break_the_tow()
  local corvette = spawn("corvette", { name = "Halyard", side = "friend", at = vec(500, 0, 2600) })
  local tugs = spawn_flight("tug", 2, { at = vec(900, 0, 2900) })
  corvette:order("hold")
  tugs:order("tow", corvette, vec(9000, 0, 9000))
  objective.protect("Keep the Halyard whole", corvette)
  radio("Halyard", "Two tugs, and our power is out. Shoot them, or shoot the lines.")
  spawn_flight("raider", 3, { at = vec(-1200, 300, 3200), facing = vec(0, 0, -1), speed = 190 })
  radio("Control", "Raiders too. Press {key:wing_cover} for cover from the wing, and {key:missiles} to arm missiles.")
  await(objective.destroy("Stop the tugs", tugs))
  corvette:order("free")
  return corvette
end

---@param corvette Ship
local function beat_off_the_strike(corvette)
  local from = corvette:position() + vec(2500, 400, 2500)
  local strike = spawn_flight("bomber", 2, { at = from })
  strike[3] = spawn("cutter", { at = from + vec(0, 300, 0) })
  strike[4] = spawn("gunboat", { at = from + vec(600, 0, 900), skill = 30 })
  radio("Halyard", "Bombers. Their torpedoes can be shot down, if you are quick.")
  radio("Control", "And a gunboat. When your cockpit says break, turn hard and hold {key:burner}.")
  await(objective.destroy("Beat off the strike", strike))
end

local function fly_the_slipway()
  local tender = spawn("tender", { at = vec(0, 0, 7000), skill = 20 })
  tender:invulnerable(true)
  local nodes = tender:parts("node")
  radio("Control", "That is nine kilometres long. Read the nearest node before you touch it.")
  await(objective.scan("Scan the first slip node", nodes[#nodes], 4, { optional = true }))
  radio("Control", "Now all twelve, end to end. {key:target_part} goes round its turrets and nodes.")
  await(objective.destroy("Destroy the slip nodes", nodes))
  await(objective.jump_out("Get clear of its hull, and jump"))
end

return {
  title = "Proving ground",
  location = "kestrel_gate",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  debrief = { { "Control", "Exercise over. None of it happened." } },

  run = function()
    local corvette = break_the_tow()
    beat_off_the_strike(corvette)

    local ring = spawn_ring({ at = corvette:position() + vec(0, 0, 1400), to = "sable_deep/berth" })
    radio("Control", "Take the ring. Stop in its throat and hold {key:drive}.")
    await(objective.warp("Go through the ring", ring))
    fly_the_slipway()
  end,
}
