-- A transfer under attack: a shuttle carries the wounded from a wreck to a hospital ship, in two trips.
local guard = require("guard")

---Covers one trip there and back.
---@param shuttle Ship
---@param wreck Ship
---@param hospital Ship
---@param attack fun() starts when the shuttle is loading
local function ferry(shuttle, wreck, hospital, attack)
  local loading = objective.dock("Cover the loading", shuttle, wreck, 12, { cause = "shuttle" })
  wait_until(function() return shuttle:docked() == wreck end)
  attack()
  await(loading)
  await(objective.dock("Cover the shuttle's way back", shuttle, hospital, 5, { cause = "shuttle" }))
end

---@type Mission
return {
  title = "Stretcher Cases",
  location = "harrow_reach",
  wing = { "Imre", "Dacosta" },
  briefing = {
    { "Harbour", "The ore carrier Good Intent has been holed, and has forty hurt. The Clemency will take them off." },
    { "Harbour", "Her shuttle holds twenty, so that is two trips. Whoever did it will be back for the cargo." },
    { "Dacosta", "I've been in that shuttle. You can hear every shot. Keep them off it, will you?" },
  },
  debrief = guard.debrief({
    won = "Forty aboard, and forty alive. One of them saw a name on the ship that did it: Magpie.",
    shuttle = "The shuttle has no guns and no armour. Stay by it, and take the cutters first.",
    lost = "We have lost them. Go again.",
  }),

  run = function()
    local wreck = spawn("lighter", { name = "Good Intent", side = "friend", at = vec(-250, 0, 1300), health = 0.7 })
    wreck:disable()
    radio(wreck, "Good Intent to anyone. We have no power, and a lot of people on the floor.")
    wait(3)

    local hospital = spawn("hospital_ship",
      { name = "Clemency", side = "friend", at = vec(450, 50, 1500), facing = vec(0.2, 0, 1), arrive = "jump" })
    objective.protect("Keep the Clemency safe", hospital)
    say(hospital, "This is the Clemency. Our shuttle is on its way to you.")
    local shuttle = spawn("shuttle", { side = "friend", from = hospital })
    on(shuttle, "health", 0.6, function()
      radio(shuttle, "We're being hit. There are people lying down in here.")
    end)

    ferry(shuttle, wreck, hospital, function()
      guard.ambush("raider", 2, player, vec(-1500, 400, 2200))
      radio("Imre", "Two jumping in. They want us out of the way first.", "Harbour", "Two raiders, jumping in.")
    end)
    shuttle:repair()
    radio(hospital, "Twenty aboard. We've patched the shuttle, and it's going back for the rest.")

    local cutters
    ferry(shuttle, wreck, hospital, function()
      cutters = guard.ambush("cutter", 3, shuttle, vec(1200, -300, -3200))
      radio("Dacosta", "Cutters, and they're going for the shuttle.", "Harbour", "Cutters, going for the shuttle.")
    end)
    await(objective.destroy("Drive off the cutters", cutters))

    say(hospital, "That's everyone. Thank you, Coast Guard.")
    hospital:jump_out()
    await(objective.jump_out("Jump home"))
  end,
}
