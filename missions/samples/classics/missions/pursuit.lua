-- Flown only if the Magpie got away. A deadline stands for her drive charging.
local guard = require("guard")

---@type Mission
return {
  title = "Trail of Parts",
  location = "kestrel_gate",
  wing = { "Imre", "Sato" },
  briefing = {
    { "Harbour", "The Magpie has stopped to mend herself. The Bulwark can't come until we have her pinned." },
    { "Harbour", "Destroy her jump coil before it is charged. This time there is nothing else to do." },
  },
  debrief = guard.debrief({
    won = "That is the Harrow run clear. It will not last, but it is clear.",
    escaped = "She has jumped again. The coil is on top of her stern. Go straight there.",
    lost = "She is still out there. Go again.",
  }),

  run = function()
    local magpie = spawn("wrecker", { name = "Magpie", at = vec(0, -400, 3200), health = 0.3 })
    for _, turret in ipairs(magpie:parts("turret")) do
      if math.random() < 0.6 then
        turret:remove() -- lost in the duel
      end
    end
    local escort = spawn_flight("raider", 2, { from = magpie, skill = 30 })
    radio(magpie, "You again. We're closed.")
    await(objective.destroy("Destroy her jump coil", magpie:part("Jump coil"),
      { deadline = 120, fail = "The Magpie jumped again.", cause = "escaped" }))

    local bulwark = spawn("monitor",
      { name = "Bulwark", side = "friend", at = magpie:offset(1500, -100, 0), toward = magpie, arrive = "jump" })
    objective.protect("Keep the Bulwark alive", bulwark)
    radio(bulwark, "Good morning, Magpie. Where were we?")
    await(objective.destroy("Drive off her fighters", escort))
    await(objective.destroy("Finish the Magpie", magpie))
    await(objective.jump_out("Jump home"))
  end,
}
