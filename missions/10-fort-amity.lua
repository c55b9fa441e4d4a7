-- A siege against the clock. The fort's guns must be gone before the Halyard reaches them; halfway through she is
-- made to run early, and drones start fitting new guns where the old ones stood.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local FORT_AT, HALYARD_AT, RING_AT = vec(400, -160, 4200), vec(-450, 0, -3500), vec(-450, 0, 8400)
local OUT_OF_THE_RING = vec(0, 0, -1)
local FORT_SKILL = 0
local GUNS_BEFORE_THE_TURN, LATEST_TURN = 5, 85
local SECONDS_TO_THE_ARCS = 98 -- of the Halyard's run; the fort is abeam 14 seconds later
local SECONDS_FOR_REACTORS, SECONDS_TO_LEAVE = 125, 100
local FITTERS, FITTER_INTERVAL, FITTING_SECONDS = 4, 7, 8
local OLD_DAMAGE = 200 -- the Halyard's damage from mission 4, unless she was rescued intact
local PURSUIT_GAP, PURSUIT_SKILL = 5200, 20
local SECONDS_BEFORE_REVENANTS, REVENANT_INTERVAL = 50, 36

local halyard ---@type Ship
local guns, reactors ---@type Ship[], Ship[] the fort's

local function open_the_siege()
  local strip = objective.destroy("Strip the fort's twelve guns", guns)
  scenes.tell("Koto", "Six on top, six under. One side at a time. {key:target_part} goes round them.")
  radio("Tender", "NOTICE. This fort has been returned to service. Please do not obstruct its arcs.")
  radio("Koto", "It matched our blue. Nobody can match our blue.")
  spawn_flight("raider", math.max(#wing - 1, 0), { at = RING_AT, facing = OUT_OF_THE_RING, speed = 150, skill = 15 })
  wait_until(function() return #present(guns) <= #guns - GUNS_BEFORE_THE_TURN end, LATEST_TURN)
  strip:cancel()
end

---A drone flies to an empty mount and bolts itself on as a gun, which lasts as long as the fort has power.
---@param mount Ship
local function refit(mount)
  local site = mount:position() + vec(0, mount:position().y > FORT_AT.y and 70 or -70, 0)
  local fitter = spawn("recovery_drone", { name = "Fitter", at = RING_AT, facing = OUT_OF_THE_RING, speed = 100 })
  fitter:order("go", site)
  wait_until(function() return distance(fitter, site) < 80 end)
  wait(FITTING_SECONDS)
  if not fitter:present() or #present(reactors) == 0 then
    fitter:order("flee")
    return
  end
  fitter:remove()
  local gun = spawn("sentry", { name = "New gun", at = fitter:position(), skill = FORT_SKILL })
  gun:order("attack", halyard)
  scenes.await_gone(reactors)
  gun:destroy()
end

local function send_the_fitters()
  wait(6)
  local sent = 0
  for _, mount in ipairs(guns) do
    if not mount:alive() and sent < FITTERS and #present(reactors) > 0 then
      sent = sent + 1
      scenes.start(refit, mount)
      wait(FITTER_INTERVAL)
    end
  end
end

local function destroy_the_reactors()
  local options = { optional = true, deadline = SECONDS_FOR_REACTORS }
  local dark = objective.destroy("Put out the three reactors", reactors, options)
  scenes.remind(dark, 6, "Control", "It's fitting new guns. The reactors feed those.")
  if await(dark) then
    flag("amity_dark", true)
    unlock("amity_log")
    radio("Ash", "There. Now it's peaceful.", "Control", "The fort is dead.")
  end
end

---The revenants attack in turn: one for a wingman, then one for the Halyard.
local function send_the_revenants()
  wait(SECONDS_BEFORE_REVENANTS)
  local dead = spawn_revenants(
    { at = RING_AT + vec(0, 120, 0), facing = OUT_OF_THE_RING, speed = 180, overnight = true })
  dead:order("hold")
  scenes.recognise(dead, scenes.or_control("Vane", "Second Section. Too late for the signing."),
    { "Ash", "That's %s. Don't listen.", "Control", "It is only %s's ship." })
  local quarry = wing[math.random(math.max(#wing, 1))]
  for i, revenant in ipairs(dead) do
    if quarry and quarry:present() and i % 2 == 1 then
      revenant:order("attack", quarry)
    else
      revenant:order("attack", halyard)
      await(revenant, REVENANT_INTERVAL)
    end
  end
end

local function run_for_the_arcs()
  local behind = halyard:position() - vec(0, 0, PURSUIT_GAP)
  local pursuers = spawn_flight("gunboat", #wing > 2 and 2 or 1, { at = behind, speed = 120, skill = PURSUIT_SKILL })
  pursuers:order("attack", halyard)
  radio(halyard, "Something heavy astern. I must start my run.")
  local strip = objective.destroy("Strip the guns before she arrives", guns, {
    deadline = SECONDS_TO_THE_ARCS,
    fail = "The Halyard ran in under the fort's guns, and they shot away her transmitter.",
    cause = "guns",
  })
  task(send_the_fitters)
  task(destroy_the_reactors)
  task(send_the_revenants)
  if await(strip, SECONDS_TO_THE_ARCS - 30) == nil then
    radio_warning(halyard, ("Thirty seconds. Guns standing: %d."):format(#present(guns)))
  end
  await(strip)
  radio(halyard, "Twelve. Thank you." .. (#present(pursuers) > 0 and " Now astern of us, please." or ""))
end

---@param passage Objective
local function escort_to_the_ring(passage)
  scenes.banter({
    { "Vane", "That lit room is where they signed. I held the door." },
    { halyard, "The cook has the transmitter wrapped in mattresses." },
    { halyard, "Engines at a hundred and four per cent. The chief has stopped speaking to me." },
  })
  scenes.remind(passage, 40, halyard, "Still here, Picket. Stay close.")
  scenes.remind(passage, 80, halyard, "The ring is larger than the drawing.")
  scenes.remind(passage, 120, halyard, "Nearly there. Nobody is to cheer yet.")
  scenes.checkpoint_if_open(passage, 70, "Near the ring")
  await(passage)
  small_talk()
end

local function go_home()
  radio("Control", "She's through. Come home, please.")
  local home = objective.jump_out("Make room and jump home",
    { deadline = SECONDS_TO_LEAVE, fail = "The Halyard got through, but the yard closed round you.", cause = "late" })
  scenes.remind(home, 20, "Control", "Nothing is left to guard. Make room.")
  scenes.remind(home, SECONDS_TO_LEAVE - 35, "Control", "Your plot is going. Now, please.")
  await(home)
end

local MOURNING = {
  Vane = { "Ash", "Vane saw the peace signed there. Nine years, she got out of it. Nine." },
  Ash = { "Control", "Ash has an entry in the defaulters' book for Friday. I am leaving it in." },
  Koto = { "Control", "Koto's next of kin is given as Tessellate Yard. I don't know who to write to." },
  Bril = { "Vane", "Bril was ten when they signed. It was meant to be for her." },
}

---@return Line[]
local function victory()
  return {
    { "Halyard", "Halyard, by relay from Sable Deep. One transmitter, in working order. It is very dark here." },
    { "Control", flag("amity_dark")
      and "Amity is cold, and will send nothing after us. It dumped its log as it went, and you may read it."
      or "Amity still has power. It will have twelve guns again by Sunday, and boats to send after us." },
    { "Koto", "There was a plaque by the main dock, for the peace. It's been polished." },
    { "Control", "Tomorrow we go and ask it to stop. Politely, I'm told." },
  }
end

local LOSSES = {
  guns = "One gun is enough. Clear one deck, then the other, and spend your missiles on them.",
  wrecked = "Sixty-one, and the only transmitter. When the guns are down, go back for her.",
  jumped = "Sool has asked where you went. I said that I would find out.",
  late = "She was through, Picket. There was nothing left to stay for.",
  other = "The fort has signed for one picket fighter. Draw off and let the shields come back.",
}

return {
  title = "Fort Amity",
  location = "tessellate_yard",
  wing = { "Vane", "Ash", "Koto" },
  briefing = {
    { "Control", "We have Admiral Quill's voice and her cipher. The fleet has one command transmitter left, and it "
      .. "is bolted into the Halyard. She has to get to Sable Deep." },
    { "Control", "The only ring that goes there is in Tessellate Yard. The tender has moored Fort Amity before it." },
    { "Vane", "Where we signed the peace. I stood guard. It took four minutes, and the pen ran out.",
      "Control", "The peace was signed there. We left it empty, as a gesture." },
    { "Halyard", flag("halyard_whole") and "Sool here. You brought us out of the tow lane whole, and whole we remain."
      or "Sool here. We are still patched from the tow lane." },
    { "Halyard", "I asked for volunteers, and I am afraid I got sixty-one. The aerial will not stand one salvo, so we "
      .. "shall wait until the guns are down." },
    scenes.or_control("Koto", "Twelve turrets, each on its own cell, so there's no plug to pull. They outrange you. "
      .. "Put the hull between you and the rest, and if your shields go, draw off past a thousand metres."),
    { "Ash", "My brother died of Marrow the morning they signed. I've always wanted to shoot that place." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    local fort = spawn("fortress", { name = "Fort Amity", at = FORT_AT, skill = FORT_SKILL })
    local ring = spawn_ring({ at = RING_AT, to = "sable_deep" })
    guns, reactors = fort:parts("turret"), fort:parts("node")
    fort:invulnerable()
    unlock("fortress")
    halyard = spawn("corvette", { name = "Halyard", side = "friend", at = HALYARD_AT })
    halyard:damage(flag("halyard_whole") and 0 or OLD_DAMAGE)
    objective.protect("Keep the Halyard whole", halyard,
      { fail = "The Halyard was lost, and the transmitter with her.", cause = "wrecked" })
    scenes.warn_of_damage(halyard, 0.7, halyard, "Two compartments open, Picket.")
    scenes.warn_of_damage(halyard, 0.35, halyard, "Six compartments. We shall not get there.")

    open_the_siege()
    checkpoint("The Halyard's run")
    local passage = objective.escort("See the Halyard to the ring", halyard, ring)
    run_for_the_arcs()
    checkpoint("Past the fort")
    escort_to_the_ring(passage)
    checkpoint("The way home")
    go_home()
  end,
}
