-- A duel of capital ships. The enemy jumps out when it is losing, unless the player has destroyed its jump coil.
-- The flag "magpie_sunk" then chooses the next mission, in campaign.json.
local guard = require("guard")

local BOMBER_WAVES = { vec(-3500, 800, 2500), vec(3200, -600, 3000) }

---@param bulwark Ship
local function send_bombers(bulwark)
  for _, offset in ipairs(BOMBER_WAVES) do
    wait(20)
    local bombers = guard.ambush("bomber", 2, bulwark, offset)
    radio(bulwark, "Bombers. Our big guns can't touch them. They're yours.")
    await(objective.destroy("Stop the bombers", bombers))
  end
end

---@type Mission
return {
  title = "Broadside",
  location = "marrow_field",
  wing = { "Imre", "Sato", "Dacosta" },
  briefing = {
    { "Harbour", "The Magpie is a cruiser, or most of three. The monitor Bulwark can beat her, if nothing else hits." },
    { "Harbour", "Keep the bombers off the Bulwark. You can rearm alongside her." },
    { "Imre", "She'll run when it turns. There's a jump coil on her stern, if you can find the time.",
      "Harbour", "She will run when it turns, unless you destroy the jump coil on her stern." },
  },
  debrief = guard.debrief({
    won = "The Bulwark's captain sends her compliments, and a bill for paint.",
    bulwark = "The bombers did that, not the Magpie. Meet them farther out.",
    lost = "The Magpie has the field. Go again.",
  }),

  run = function()
    local magpie = spawn("wrecker", { name = "Magpie", at = vec(900, -250, 3000), facing = vec(-1, 0, 0) })
    local bulwark = spawn("monitor", { name = "Bulwark", side = "friend", at = vec(-300, -150, 600) })
    objective.protect("Keep the Bulwark alive", bulwark, { cause = "bulwark" })
    bulwark:order("go", vec(0, -350, 1300))
    say(bulwark, "Magpie, this is the Coast Guard. Heave to.")
    say(magpie, "What a nice old ship. We'll get a good price for the brass.")

    local coil = magpie:part("Jump coil")
    on(coil, "destroyed", function()
      radio(magpie, "That was a new coil. Well, new to us.")
    end)
    on(magpie, "health", 0.15, function()
      say(magpie, coil:alive() and "We'll call that a draw." or "Boats! Everybody to the boats!")
      if coil:alive() then
        magpie:jump_out()
      end
    end)

    objective.destroy("Destroy her jump coil", coil, { optional = true, kill = true })
    send_bombers(bulwark)
    if player:missiles() == 0 and magpie:present() then
      radio(bulwark, "You're out of missiles. Come alongside, and we'll pass some across.")
      if await(objective.dock("Rearm at the Bulwark", player, bulwark, 4, { optional = true, deadline = 40 })) then
        player:rearm()
      end
    end

    await(magpie)
    flag("magpie_sunk", not magpie:alive())
    say(bulwark, magpie:alive() and "She's gone, but she has left a trail of parts." or "That's the end of her.")
    await(objective.jump_out("Jump home"))
  end,
}
