-- The player flies along an assembly line, through five gantries, to trip their guards. On the way back, with
-- revenants behind and the ring closing, the player shoots the motors that the guards were covering.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local YARD_RING = vec(500, -100, 5400)
local GATE_SENTRIES = { vec(50, 100, 4900), vec(900, -250, 5800) }
local WAY_OUT = vec(0, 0, -500)
local BAYS = {
  { name = "Frames", at = vec(0, 0, 1700) },
  { name = "Engines", at = vec(-150, 40, 3200) },
  { name = "Guns", at = vec(100, -50, 4700) },
  { name = "Plating", at = vec(-130, 30, 6200) },
  { name = "Paint", at = vec(0, 0, 7700) },
}
local HALL_SENTRIES = { vec(450, -220, 2450), vec(-450, -220, 3950), vec(450, -220, 5450) }
local STORE = vec(420, -150, 8900)
local FAR_DOOR = vec(0, 0, 11000)
local UP_THE_HALL = vec(0, 0, -1)
local BAY_RANGE = 90 -- from a gantry's middle, so the player must be inside it
local SENTRY_SKILL = 10
local RAIDER_SKILL = 32
local WATCHMAN_SKILL = 35
local FIGHTERS = 5 -- revenants, and raiders to make up the number
-- Seconds.
local RING_GUARD = 150 -- to clear the sentries off the first ring
local TRIP_HOLDS = 40 -- to reach the next bay before the line resets
local STORE_LEAVES = 50
local REVENANT_INTERVAL, SOLO_REVENANT_INTERVAL = 20, 40 -- before the next revenant joins in
local RING_CLOSES = 170

local saw_the_names = false

---@param name string
---@param places Vec[]
---@return Ship[]
local function post_sentries(name, places)
  local sentries = {}
  for i, at in ipairs(places) do
    sentries[i] = spawn("sentry", { name = name .. " " .. i, at = at, facing = UP_THE_HALL, skill = SENTRY_SKILL })
  end
  return sentries
end

local function force_the_ring()
  local ring = spawn_ring({ at = YARD_RING, to = "tessellate_yard/interior" })
  local sentries = post_sentries("Gate sentry", GATE_SENTRIES)
  radio("Control", "Two sentries on the ring. They outrange you, so open with missiles: {key:missiles}.")
  radio("Koto", "Gate Three. I was late through it every morning for four years.")
  radio("Tender", "NOTICE. This is a working yard. Visitors must report to the gatehouse.")
  small_talk({
    { "Ash", "Reporting to the gatehouse now." },
    { "Bril", "Who's been paying for the lights?" },
  })
  await(objective.destroy("Clear the sentries off the ring", sentries,
    { deadline = RING_GUARD, fail = "The yard shut its ring with you outside." }))
  unlock("sentry")
  radio("Control", "Stop in the ring's throat and hold {key:drive}. I'll stay with you on the yard's own channel.")
  await(objective.warp("Take the ring into the hall", ring))
end

---@return Ship[] motors
local function build_the_line()
  local motors = {}
  for i, bay in ipairs(BAYS) do
    local gantry = spawn("gantry", { name = bay.name .. " bay", at = bay.at })
    gantry:invulnerable()
    for _, motor in ipairs(gantry:parts("node")) do
      motor:invulnerable()
      motors[#motors + 1] = motor
    end
    if i < #BAYS then
      for side = -1, 1, 2 do
        local slip = bay.at + vec(side * 62, -62, side * 130)
        spawn("revenant", { name = "Unfinished hull", side = "neutral", at = slip }):order("hold")
      end
    end
  end
  return motors
end

---A new ship for everyone on the roster, living or dead, and one more.
---@return Ship the player's own
local function fill_the_last_slip()
  local slip = BAYS[#BAYS].at + vec(0, -45, 650)
  for i, name in ipairs({ "VANE", "ASH", "KOTO", "BRIL" }) do
    local at = slip + vec(i <= 2 and 45 * i - 135 or 45 * i - 90, 0, 0)
    spawn("revenant", { name = "Hull for " .. name, side = "neutral", at = at, facing = vec(0, 0.5, -1) }):order("hold")
  end
  local own = spawn("picket", { name = "Hull for PICKET", side = "neutral", at = slip, facing = vec(0, 0.5, -1) })
  own:order("hold")
  own:invulnerable()
  return own
end

-- One for each bay but the last, as the player leaves it.
local BAY_LINES = {
  { "Koto", "That's one tripped. Lancer frames, and truer than we ever got them.",
    "Control", "That's one tripped. Those are lancer frames." },
  { "Tender", "NOTICE. Foreign object on the line. Please do not be alarmed while it is removed." },
  { "Bril", "These aren't repairs. They're new. Who are they for?",
    "Ash", "These aren't wrecks. It's building spares.", "Control", "Those are new hulls. It's building for stock." },
  { "Koto", "That's my old bench. It's put my tools back in the right order.", "Control", "One more bay, Picket." },
}

local function thread_the_bays()
  radio("Koto", "Straight through the middle of each bay, Picket. Don't stop for the sentries.",
    "Control", "Through the middle of each bay, please. Don't stop for the sentries.")
  small_talk({ { "Ash", "Indoors, at this speed. I was told off for less at school." } })
  for i, bay in ipairs(BAYS) do
    await(objective.reach(("Fly through bay %d of %d: %s"):format(i, #BAYS, bay.name), bay.at, {
      range = BAY_RANGE,
      deadline = TRIP_HOLDS,
      fail = "The line reset before you had flown through the next bay.",
    }))
    if BAY_LINES[i] then
      radio(table.unpack(BAY_LINES[i]))
    end
  end
  unlock("gantry")
end

---@param own Ship
local function read_the_stencils(own)
  small_talk()
  radio("Control", "All five tripped. There are five finished hulls ahead. Slow down and scan the middle one.")
  await(objective.scan("Scan the hull on the last slip", own, 9,
    { range = 450, deadline = 60, fail = "The guards closed again while you were away from the last slip." }))
  saw_the_names = true
  radio("Control", "They're stencilled. Vane, Ash, Koto, Bril. The middle one says Picket.")
  radio("Bril", "But I'm not dead. Why has it got mine? I'm not dead.",
    "Ash", "It's spelt me right. Payroll never has.",
    "Koto", "Mine has the seat set for my back. I never told anyone about my back.")
  radio("Tender", "NOTICE. To reduce waiting times, replacements are now prepared in advance.")
end

---@param store Ship
local function raid_the_store(store)
  if store:hp() > 0 then
    store:order("go", FAR_DOOR + vec(0, 0, 9000))
    radio("Control", "That lighter is making for the far door, unmanned and full of torpedoes. If you can, please.")
  end
  if await(objective.destroy("Burn the torpedo store", store, { optional = true, deadline = STORE_LEAVES })) then
    flag("bomber_racks", true)
    unlock("work_order")
    radio("Ash", "Whoever those were for, you're welcome.", "Control", "Thank you. Those were meant for somebody.")
  else
    store:order("flee")
    radio("Control", "The torpedoes have gone. I expect we shall see them again.")
  end
end

---The revenants attack the player in turn. The rest go for the wing or, if there is none, wait outside the door.
---@return Flight raiders that came with them
local function fight_the_revenants()
  local dead = spawn_revenants({ at = FAR_DOOR, facing = UP_THE_HALL, overnight = true })
  local raiders = spawn_flight("raider", present(wing)[1] and math.min(FIGHTERS - #dead, 3) or 0,
    { at = FAR_DOOR + vec(0, 150, 300), facing = UP_THE_HALL, skill = RAIDER_SKILL })
  music("revenants")
  radio("Control", "The guards are slow to open, and " .. dead[1]:name() .. " is at the far door. Stand and fight.")
  scenes.challenge_in_turn(dead, 4, function(waiting)
    local quarry = wing:least_skilled()
    raiders:order(quarry and "attack" or "flee", quarry)
    waiting:order(quarry and "attack" or "hold", quarry)
    return quarry and REVENANT_INTERVAL or SOLO_REVENANT_INTERVAL
  end)
  music()
  return raiders
end

---@param raiders Flight
local function finish_off(raiders)
  local cleared = objective.destroy("Clear the hall of raiders", raiders)
  if cleared:state() == "open" then
    raiders:order("attack", player)
    radio("Control", "The raiders have turned on you. See them off while the guards wind back, please.")
    small_talk({
      { "Tender", "NOTICE. Running in the hall is the commonest cause of accidents." },
      { "Koto", "Mind the roof cranes. They were never where you'd left them." },
      { "Control", "The guards are nearly open." },
    })
  end
  await(cleared)
end

---@param motors Ship[]
local function stop_the_line(motors)
  for _, motor in ipairs(motors) do
    motor:invulnerable(false)
  end
  local ring = spawn_ring({ at = WAY_OUT, to = "anvil_picket", facing = UP_THE_HALL })
  radio("Tender", "NOTICE. The hall is closing for stocktaking. Items left inside will be counted.")
  radio("Control", "Guards are open. The ring is shutting, so work back to it. Each bay has a motor above and below.")
  small_talk({
    { "Control", "A sentry left standing will have you while you aim. Deal with it first." },
    { "Koto", "I greased that one. Go on. Don't mind me." },
    { "Ash", "Nine years I've wanted to break something expensive." },
    { "Tender", "NOTICE. Damage to plant should be reported to a supervisor." },
    { "Bril", "If we stop it, does mine stay here? With my name on, in the dark?" },
    { "Control", "The ring is narrowing, Picket. I don't want to hurry you, but I am." },
    { "Tender", "NOTICE. No supervisor is available. Your report is important." },
    { "Control", "If you can't see a motor, it is on the other side of the frame." },
  })
  local closes = now() + RING_CLOSES
  local shut_in = "The ring closed with you still in the hall."
  local stopped = objective.destroy("Shoot the motors before the ring shuts", motors,
    { deadline = RING_CLOSES, fail = shut_in })
  task(function()
    wait(RING_CLOSES - 60)
    radio("Control", "One minute on the ring, Picket. Please don't be in there.")
  end)
  scenes.await_progress(stopped, 0.5)
  radio("Koto", "Half of them. Hear it running down? That was the best line on the Ridge.",
    "Control", "Half the motors. The line is slowing.")
  local watchman = spawn("raider", { name = "Watchman", at = FAR_DOOR, facing = UP_THE_HALL, skill = WATCHMAN_SKILL })
  watchman:order("attack", player)
  radio("Control", "One more raider, coming up the hall behind you.")
  await(stopped)
  small_talk({
    { "Koto", "Somebody should turn the lights off. No. Leave them." },
    { "Control", "Stop dead in the ring's throat, Picket, and hold {key:drive}." },
    { "Tender", "NOTICE. Please check that you have all your parts with you before leaving." },
  })
  radio("Tender", "NOTICE. The line has stopped. Days without an incident: nought.")
  radio("Control", "Now the ring. It won't take you with one of them inside 700 metres.")
  await(objective.warp("Get out through the ring", ring, { deadline = closes - now(), fail = shut_in }))
end

-- Debrief lines about a wingman who died.
local MOURNING = {
  Vane = { "Ash", "Vane wasn't even down for this one. She came because I'd have been rude if she hadn't.",
    "Control", "Vane never liked a new ship. She said that they took years to learn any manners." },
  Ash = { "Bril", "Ash went in first so that I wouldn't have to. Did she always do that? Was that what it was?",
    "Koto", "I kept Ash's ship flying for three years out of spite and wire. It will throw all that away.",
    "Control", "The channel is very clear without Ash. I find that I keep checking it." },
  Koto = { "Vane", "Koto learnt her trade in that hall. She knew the way out better than any of us.",
    "Ash", "She showed us where to hit it. Her own yard. And we left her on the floor of it.",
    "Control", "The yard's gate log has Koto clocking in. There is no second entry." },
  Bril = { "Koto", "I was nineteen in that yard. I got to knock off at six. Bril should have had that.",
    "Vane", "Bril's chair stays where it is. Nobody is to tidy it.",
    "Control", "Bril had put in for leave, to see her brother. It came through this morning." },
}

local VICTORY = {
  { "Control", "The hall has gone dark. It can still mend what it has, but it will build no more there." },
  { "Koto", "Nine years with no foreman, and it swept the floor. We have stopped the only yard "
    .. "that ever ran the way I said one should." },
  { "Vane", "So there was one for me. It's the first time the fleet has had a spare of anything.",
    "Ash", "Five hulls, five names. It's got us down for later." },
}

---@return Line[]
local function defeat()
  return { { "Control", saw_the_names
    and "Picket has not come out of the hall. There was a hull ready on the last slip, and I would "
      .. "rather not think about that."
    or "The line is still running. Speed is the only cover in that yard." } }
end

---@return Line[]
local function closing()
  return { { "Control", flag("bomber_racks")
    and "A work order came out of the torpedo store. Two jobs, at Anvil. One of them is the ship we are standing in."
    or "The torpedoes left on a bearing for Anvil. There is nothing at Anvil but the hospital ship, and us." } }
end

return {
  title = "The Assembly Line",
  location = "tessellate_yard",
  wing = { "Koto", "Ash", "Bril" },
  briefing = {
    { "Control", "The ships we met at Marrow came from Tessellate Yard. It was shut after the war. The tender was "
      .. "built there, and it seems to have kept a key." },
    { "Koto", "I served my time in that hall. You go in by ring. Five bays in a row, two motors on each, and guards "
      .. "over the motors that no gun of ours will mark.",
      "Control", "The hall is entered by ring. It has five bays, two motors on each, and guards over the motors that "
      .. "no gun of ours will mark." },
    { "Koto", "But put a foreign object through a bay, and it trips. Trip all five and the "
      .. "guards open for inspection. I did it once with a sandwich.",
      "Control", "The yard's manual says that a foreign object passing through all five bays will open the guards. "
      .. "Koto would have known it without looking." },
    { "Ash", "So Picket's the foreign object. It's nice to see someone get on." },
    { "Control", "Down the line through every bay, quickly, before they reset. Then back up it, shooting motors, and "
      .. "out by the ring. The drive alone won't get you out of there." },
    { "Bril", "It's mended everyone it's found. So what is it still building?" },
  },
  debrief = make_debrief({ won = VICTORY, lost = { other = defeat }, mourning = MOURNING, closing = closing }),

  run = function()
    force_the_ring()
    local motors = build_the_line()
    local own = fill_the_last_slip()
    post_sentries("Sentry", HALL_SENTRIES)
    local store = spawn("lighter", { name = "Torpedo store", at = STORE })

    thread_the_bays()
    read_the_stencils(own)
    wait_until(radio_clear, 15)
    scenes.start(raid_the_store, store)
    finish_off(fight_the_revenants())
    stop_the_line(motors)
  end,
}
