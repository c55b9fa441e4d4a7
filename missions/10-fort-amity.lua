-- A siege against the clock. The fort's guns must be gone before the Halyard reaches them; halfway through she is
-- made to run early, and drones start fitting new guns where the old ones stood.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local FORT_AT = vec(400, -160, 4200)
local HALYARD_AT = vec(-450, 0, -3500)
local RING_AT = vec(-450, 0, 8400)
local FORT_SKILL = 0
local GUNS_BEFORE_THE_TURN, LATEST_TURN = 5, 85
local SECONDS_TO_THE_ARCS = 98 -- of the Halyard's run; the fort is abeam 14 seconds later
local SECONDS_FOR_REACTORS = 125
local FITTERS, FITTER_INTERVAL, FITTING_SECONDS = 4, 7, 8
local OLD_DAMAGE = 200 -- the Halyard's damage from mission 4, unless she was rescued intact
local PURSUIT_GAP, PURSUIT_SKILL = 5200, 20
local SECONDS_BEFORE_REVENANTS, REVENANT_INTERVAL = 50, 36
local SECONDS_TO_LEAVE = 100

local fort ---@type Ship
local halyard ---@type Ship

local function station_the_halyard()
  halyard = spawn("corvette", { name = "Halyard", side = "friend", at = HALYARD_AT })
  halyard:damage(flag("halyard_whole") and 0 or OLD_DAMAGE)
  objective.protect("Keep the Halyard whole", halyard,
    { fail = "The Halyard was lost, and the transmitter with her.", cause = "wrecked" })
  scenes.warn_of_damage(halyard, 0.7,
    halyard, "Two compartments open. The transmitter is dry. Could you get them off us, Picket?")
  scenes.warn_of_damage(halyard, 0.35,
    halyard, "Six compartments. We will not reach the ring like this. Picket, please.")
end

---@param guns Ship[]
local function open_the_siege(guns)
  local strip = objective.destroy("Strip the fort's twelve guns", guns)
  radio("Halyard", "Halyard, stopped astern of you. Twelve guns, Picket. I shall count them off.")
  radio("Koto", "Six on top, six under. They can't fire through the deck, so take one side at a time.",
    "Control", "Six above and six below, and they can't fire through the deck. One side at a time, please.")
  radio("Control", "{key:target_part} goes round its guns. If your shields go, draw off past a thousand metres.")
  radio("Tender", "NOTICE. This fort has been returned to service. Please do not obstruct its arcs.")
  small_talk({
    { "Vane", "I stood guard at the signing. It took four minutes. The pen ran out." },
    { "Ash", "My brother died of Marrow the morning they signed. I've always wanted to shoot this place." },
    { "Koto", "It's repainted the blue. It matched our blue. Nobody can match our blue." },
    { "Bril", "We had a picture of it at school. Is it meant to look that small?" },
    { "Tender", "NOTICE. Any gun that is damaged will be replaced." },
    { "Halyard", "We have the plans of the fort here. They are marked: never to be needed." },
    { "Tender", "NOTICE. The conference room is available." },
    { "Control", "Steadily does it, Picket. One gun at a time." },
  })
  spawn_flight("raider", math.max(#wing - 1, 0), { at = RING_AT, facing = vec(0, 0, -1), speed = 150, skill = 30 })
  wait_until(function()
    return #present(guns) <= #guns - GUNS_BEFORE_THE_TURN
  end, LATEST_TURN)
  strip:cancel()
end

---@param guns Ship[]
---@param strip Objective
local function call_out_gun_kills(guns, strip)
  for _, call in ipairs({ { 60, "One minute" }, { 30, "Thirty seconds" }, { 12, "Twelve seconds" } }) do
    task(function()
      wait(SECONDS_TO_THE_ARCS - call[1])
      if strip:state() == "open" then
        radio("Halyard", ("%s to their arcs. Guns standing: %d."):format(call[2], #present(guns)))
      end
    end)
  end
end

---A drone flies to an empty mount and bolts itself on as a gun, which lasts as long as the fort has power.
---@param mount Ship
---@param reactors Ship[]
local function refit(mount, reactors)
  local site = mount:position() + vec(0, mount:position().y > FORT_AT.y and 70 or -70, 0)
  local fitter = spawn("recovery_drone", { name = "Fitter", at = RING_AT, facing = vec(0, 0, -1), speed = 100 })
  fitter:order("go", site)
  scenes.await_near(fitter, site, 80)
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
  local reactors, sent = fort:parts("node"), 0
  if #present(reactors) > 0 then
    radio("Koto", "Fitters, out of the ring. They're bringing new guns. Those will run off the reactors, underneath.",
      "Control", "Drones are bringing new guns for the empty mounts. Those will need the three reactors, underneath.")
  end
  for _, mount in ipairs(fort:parts("turret")) do
    if not mount:alive() and sent < FITTERS and #present(reactors) > 0 then
      sent = sent + 1
      scenes.start(refit, mount, reactors)
      wait(FITTER_INTERVAL)
    end
  end
end

local function destroy_the_reactors()
  local options = { optional = true, deadline = SECONDS_FOR_REACTORS }
  if await(objective.destroy("Put out the three reactors", fort:parts("node"), options)) then
    flag("amity_dark", true)
    unlock("amity_log")
    radio("Tender", "NOTICE. Fort Amity has suffered a loss of power. It has been added to the list.")
    radio("Ash", "There. Now it's peaceful.", "Control", "The fort is dead. Nothing fitted there will fire again.")
  end
end

---The revenants attack in turn: one for a wingman, then one for the Halyard.
---@param dead Flight
local function release_revenants(dead)
  local quarry = wing[math.random(math.max(#wing, 1))]
  for i, revenant in ipairs(dead) do
    if i > 1 then
      radio(revenant)
    end
    if quarry and quarry:present() and i % 2 == 1 then
      revenant:order("attack", quarry)
    else
      revenant:order("attack", halyard)
      await(revenant, REVENANT_INTERVAL)
    end
  end
end

local function send_the_revenants()
  wait(SECONDS_BEFORE_REVENANTS)
  local dead = spawn_revenants({ at = RING_AT + vec(0, 120, 0), facing = vec(0, 0, -1), speed = 180, overnight = true })
  dead:order("hold")
  radio(dead[1])
  if scenes.are_stand_ins(dead) then
    radio("Vane", "Second Section. They missed the signing by a week. Watch the Halyard.",
      "Control", "Second Section again, out of the ring. Mind the Halyard, please.")
  else
    radio("Ash", ("That's %s. Don't listen to her. I never did."):format(dead[1]:name()),
      "Control", ("That is %s's ship, out of the ring. It is only her ship."):format(dead[1]:name()))
  end
  release_revenants(dead)
end

---@return Flight pursuers
local function run_for_the_arcs()
  local guns = fort:parts("turret")
  local behind = halyard:position() - vec(0, 0, PURSUIT_GAP)
  local pursuers = spawn_flight("gunboat", #wing > 2 and 2 or 1, { at = behind, speed = 120, skill = PURSUIT_SKILL })
  pursuers:order("attack", halyard)
  radio(halyard, "Something heavy is closing from astern. I am starting my run now, and I shall not be able to stop.")
  local strip = objective.destroy("Strip the guns before she arrives", guns, {
    deadline = SECONDS_TO_THE_ARCS,
    fail = "The Halyard ran in under the fort's guns, and they shot away her transmitter.",
    cause = "guns",
  })
  call_out_gun_kills(guns, strip)
  task(send_the_fitters)
  task(destroy_the_reactors)
  task(send_the_revenants)
  await(strip)
  return pursuers
end

---@param pursuers Flight
---@param passage Objective
local function escort_through_the_ring(pursuers, passage)
  radio(halyard, "Twelve. Thank you." .. (#present(pursuers) > 0 and " Now what is astern of us, please." or ""))
  small_talk({
    { halyard, "Sixty-one aboard. I asked for volunteers, and I am afraid I got sixty-one." },
    { "Vane", "The lit room in the lantern. That's where they signed. I held the door." },
    { "Koto", "I used to eat my lunch on that girder." },
    { "Ash", "Can that thing go any faster? I could get out and push." },
    { halyard, "The cook has the transmitter wrapped in mattresses. It was not an order." },
    { "Control", "We have you on the plot, Halyard. Keep on as you are, please." },
    { halyard, "Engines at a hundred and four per cent. The chief has stopped speaking to me." },
    { "Tender", "NOTICE. A corvette is being operated beyond its limits. Assistance has been sent." },
    { halyard, "Helm steady. All hands are strapped in for the ring." },
    { "Control", "Stay with her, please. It is the last mile that it will try for." },
    { halyard, "The ring fills the window. It is larger than the drawing." },
    { "Tender", "NOTICE. The corvette is asked to wait for an escort." },
  })
  await(passage)
end

local function go_home()
  small_talk({
    { "Control", "There's nothing left there to guard, Picket. Let them pass, burn away, and jump." },
    { "Tender", "NOTICE. One corvette has left the yard unsigned for." },
    { "Control", "Follow RUN until the lamp says clear, then hold {key:drive}." },
    { "Tender", "NOTICE. The yard is closing for repairs. Remaining hulls will be kept." },
    { "Control", "We can't hold your plot much longer. Now, please." },
    { "Control", "Turn into the nearest, and burn as it goes by." },
  })
  radio("Control", "She's through, and lying dark in Sable Deep. Come home, please.")
  await(objective.jump_out("Make room and jump home", {
    deadline = SECONDS_TO_LEAVE,
    fail = "The Halyard got through, but the yard closed round you.",
    cause = "late",
  }))
end

local MOURNING = {
  Vane = { "Ash", "Vane saw the peace signed there. Nine years, she got out of it. Nine.",
    "Control", "Vane stood guard at that fort on the first day of the peace. I have put that in the letter." },
  Ash = { "Koto", "Ash had my torque driver. I keep thinking I'll have to ask her for it.",
    "Control", "Ash has an entry in the defaulters' book for Friday. I am leaving it in." },
  Koto = { "Vane", "Koto had eleven years in that yard. She always said she'd go back.",
    "Control", "Koto's next of kin is given as Tessellate Yard. I don't know who to write to." },
  Bril = { "Vane", "Bril was ten when they signed. It was meant to be for her.",
    "Control", "Bril left a question in my tray this morning. I hadn't got to it." },
}

---@return Line[]
local function victory()
  return {
    { "Halyard", "Halyard, by relay from Sable Deep. One transmitter, in working order. It is very dark here." },
    { "Control", flag("amity_dark")
      and "Amity is cold, and will send nothing after us. It dumped its log as it went, and you may read it."
      or "Amity still has power. It will have twelve guns again by Sunday, and boats to send after us." },
    { "Koto", "There was a plaque by the main dock, for the peace. It's been polished." },
  }
end

local LOSSES = {
  guns = { { "Control", "One gun is enough. Clear one deck, then the other, and spend your missiles on them." } },
  wrecked = { { "Control", "Sixty-one, and the only transmitter. When the guns are down, go back for her." } },
  jumped = { { "Control", "Sool has asked where you went. I said that I would find out." } },
  late = { { "Control", "She was through, Picket. There was nothing left to stay for." } },
  other = { { "Control", "The fort has signed for one picket fighter. Draw off and let the shields come back." } },
}

local CLOSING = { { "Control", "Tomorrow we go and ask it to stop. Politely, I'm told." } }

return {
  title = "Fort Amity",
  location = "tessellate_yard",
  wing = { "Vane", "Ash", "Koto" },
  briefing = {
    { "Control", "We have Admiral Quill's voice and her cipher. The fleet has one command transmitter left, and it "
      .. "is bolted into the Halyard. She has to get to Sable Deep." },
    { "Control", "The only ring that goes there is at the far end of Tessellate Yard. The tender has moored Fort "
      .. "Amity in front of it." },
    { "Vane", "Where we signed the peace. We left it empty, as a gesture.",
      "Control", "The peace was signed there. We left it empty, as a gesture." },
    { "Halyard", flag("halyard_whole")
      and "Sool here. You brought us out of the tow lane whole, and we are whole still. The aerial will not stand one "
        .. "salvo, however. We shall wait until the guns are down."
      or "Sool here. We are still patched from the tow lane, and the aerial will not stand one salvo. We shall wait "
        .. "until the guns are down." },
    { "Koto", "Twelve turrets, each on its own cell, so there's no one plug to pull. They outrange you by a hundred "
      .. "metres. Get in, kill one, and put the hull between you and the rest.",
      "Control", "Twelve turrets, each with its own power. They outrange you. Use the fort's hull for cover." },
    { "Ash", "So we shoot up the peace memorial. Finally, a job with some meaning." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING, closing = CLOSING }),

  run = function()
    fort = spawn("fortress", { name = "Fort Amity", at = FORT_AT, skill = FORT_SKILL })
    local ring = spawn_ring({ at = RING_AT, to = "sable_deep" })
    station_the_halyard()
    fort:invulnerable(true)
    unlock("fortress")

    open_the_siege(fort:parts("turret"))
    local passage = objective.escort("See the Halyard to the ring", halyard, ring)
    local pursuers = run_for_the_arcs()
    escort_through_the_ring(pursuers, passage)
    go_home()
  end,
}
