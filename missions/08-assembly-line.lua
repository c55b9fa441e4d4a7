-- The player flies along an assembly line, through five gantries, to trip their guards. On the way back, with
-- revenants behind and the ring closing, the player shoots the motors that the guards were covering.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local YARD_RING, WAY_OUT = vec(500, -100, 5400), vec(0, 0, -500)
local GATE_SENTRIES = { vec(50, 100, 4900), vec(900, -250, 5800) }
local BAYS = {
  { name = "Frames", at = vec(0, 0, 1700) },
  { name = "Engines", at = vec(-150, 40, 3200),
    line = { "Bril", "These aren't repairs. They're new.", "Control", "These hulls are new." } },
  { name = "Guns", at = vec(100, -50, 4700) },
  { name = "Plating", at = vec(-130, 30, 6200) },
  { name = "Paint", at = vec(0, 0, 7700) },
}
local HALL_SENTRIES = { vec(450, -220, 2450), vec(-450, -220, 3950), vec(450, -220, 5450) }
local STORE, FAR_DOOR = vec(420, -150, 8900), vec(0, 0, 11000)
local UP_THE_HALL = vec(0, 0, -1)
local BAY_RANGE = 90 -- from a gantry's middle, so the player must be inside it
local SENTRY_SKILL, RAIDER_SKILL, WATCHMAN_SKILL = 10, 32, 35
local FIGHTERS = 5 -- revenants, and raiders to make up the number
-- Seconds.
local RING_GUARD = 150 -- to clear the sentries off the first ring
local TRIP_HOLDS = 40 -- to reach the next bay before the line resets
local STORE_LEAVES, RING_CLOSES = 50, 170
local REVENANT_INTERVAL, SOLO_REVENANT_INTERVAL = 20, 40 -- before the next revenant joins in

local motors = {} ---@type Ship[]
local own_hull, store ---@type Ship, Ship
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
  radio("Control", "Two sentries on the ring. They outrange you, so use missiles.")
  radio("Tender", "NOTICE. Visitors must report to the gatehouse.")
  radio("Ash", "Reporting now.", "Koto", "Gate Three. I was late through it every morning for four years.")
  await(objective.destroy("Clear the sentries off the ring", post_sentries("Gate sentry", GATE_SENTRIES),
    { deadline = RING_GUARD, fail = "The yard shut its ring with you outside." }))
  unlock("sentry")
  await(objective.warp("Take the ring into the hall", ring))
end

---The last slip has a new ship for everyone on the roster, living or dead, and one more.
local function build_the_line()
  for i, bay in ipairs(BAYS) do
    local gantry = spawn("gantry", { name = bay.name .. " bay", at = bay.at })
    gantry:invulnerable()
    for _, motor in ipairs(gantry:parts("node")) do
      motor:invulnerable()
      motors[#motors + 1] = motor
    end
    for _, side in ipairs(i < #BAYS and { -1, 1 } or {}) do
      local slip = bay.at + vec(side * 62, -62, side * 130)
      spawn("revenant", { name = "Unfinished hull", side = "neutral", at = slip }):order("hold")
    end
  end
  local slip, facing = BAYS[#BAYS].at + vec(0, -45, 650), vec(0, 0.5, -1)
  for i, name in ipairs({ "VANE", "ASH", "KOTO", "BRIL" }) do
    local at = slip + vec(i <= 2 and 45 * i - 135 or 45 * i - 90, 0, 0)
    spawn("revenant", { name = "Hull for " .. name, side = "neutral", at = at, facing = facing }):order("hold")
  end
  own_hull = spawn("picket", { name = "Hull for PICKET", side = "neutral", at = slip, facing = facing })
  own_hull:order("hold")
  own_hull:invulnerable()
  post_sentries("Sentry", HALL_SENTRIES)
  store = spawn("lighter", { name = "Torpedo store", at = STORE })
end

local function thread_the_bays()
  scenes.tell("Koto", "Through each bay. Ignore the sentries.")
  for i, bay in ipairs(BAYS) do
    await(objective.reach(("Fly through bay %d of %d: %s"):format(i, #BAYS, bay.name), bay.at,
      { range = BAY_RANGE, deadline = TRIP_HOLDS, fail = "The line reset before you had flown through the next bay." }))
    if bay.line then
      radio(table.unpack(bay.line))
    end
  end
  unlock("gantry")
end

local function read_the_stencils()
  radio("Control", "Five finished hulls. Scan the middle one.")
  await(objective.scan("Scan the hull on the last slip", own_hull, 9,
    { range = 450, deadline = 60, fail = "The guards closed again while you were away from the last slip." }))
  saw_the_names = true
  radio("Control", "They're stencilled. Vane, Ash, Koto, Bril. The middle one says Picket.")
  radio("Bril", "But I'm not dead. Why has it got mine?", "Ash", "It's spelt me right. Payroll never has.",
    "Koto", "Mine has the seat set for my back. I never told anyone about my back.")
  radio("Tender", "NOTICE. To reduce waiting times, replacements are now prepared in advance.")
  wait(15)
end

local function raid_the_store()
  local burnt = objective.destroy("Burn the torpedo store", store, { optional = true, deadline = STORE_LEAVES })
  store:order("go", FAR_DOOR + vec(0, 0, 9000))
  burnt:radio("Control", "That lighter holds torpedoes. Nobody aboard.")
  if await(burnt) then
    flag("bomber_racks", true)
    unlock("work_order")
  else
    store:order("flee")
  end
end

---The revenants attack the player in turn. The rest go for the wing or, if there is none, wait outside the door.
local function fight_the_revenants()
  local dead = spawn_revenants({ at = FAR_DOOR, facing = UP_THE_HALL, overnight = true })
  local raiders = spawn_flight("raider", present(wing)[1] and math.min(FIGHTERS - #dead, 3) or 0,
    { at = FAR_DOOR + vec(0, 150, 300), facing = UP_THE_HALL, skill = RAIDER_SKILL })
  music("revenants")
  radio("Control", dead[1]:name() .. " is coming. The motors must wait.")
  scenes.challenge_in_turn(dead, function(waiting)
    local quarry = wing:least_skilled()
    raiders:order(quarry and "attack" or "flee", quarry)
    waiting:order(quarry and "attack" or "hold", quarry)
    return quarry and REVENANT_INTERVAL or SOLO_REVENANT_INTERVAL
  end)
  music()
  checkpoint("The raiders")
  local cleared = objective.destroy("Clear the hall of raiders", raiders)
  raiders:order("attack", player)
  await(cleared)
end

local function stop_the_line()
  for _, motor in ipairs(motors) do
    motor:invulnerable(false)
  end
  local ring = spawn_ring({ at = WAY_OUT, to = "anvil_picket", facing = UP_THE_HALL })
  local closes, shut_in = now() + RING_CLOSES, "The ring closed with you still in the hall."
  local stopped = objective.destroy("Shoot the motors before the ring shuts", motors,
    { deadline = RING_CLOSES, fail = shut_in })
  radio("Tender", "NOTICE. The hall is closing for stocktaking.")
  stopped:radio("Control", "Guards open. Motors, back to the ring.")
  task(function()
    wait(RING_CLOSES - 60)
    radio_warning("Control", "One minute on the ring.")
  end)
  scenes.await_progress(stopped, 0.5)
  checkpoint("Half of the motors")
  spawn("raider", { name = "Watchman", at = FAR_DOOR, facing = UP_THE_HALL, skill = WATCHMAN_SKILL })
    :order("attack", player)
  radio("Control", "Raider, behind you.")
  await(stopped)
  radio("Tender", "NOTICE. The line has stopped. Days without an incident: nought.")
  await(objective.warp("Get out through the ring", ring, { deadline = closes - now(), fail = shut_in }))
end

local MOURNING = {
  Ash = { "Bril", "Ash went in first so that I wouldn't have to. Did she always do that? Was that what it was?" },
  Koto = { "Control", "The yard's gate log has Koto clocking in. There is no second entry." },
  Bril = { "Koto", "I was nineteen in that yard. I got to knock off at six. Bril should have had that." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The hall has gone dark. It can still mend what it has, but it will build no more there." },
    { "Koto", "We went past my old bench. It had put my tools in order. We have stopped the only yard "
      .. "that ever ran the way I said one should." },
    { "Bril", "Does mine just stay there now? With my name on, in the dark?" },
    { "Vane", "So there was one for me. It's the first time the fleet has had a spare of anything.",
      "Ash", "Five hulls, five names. It's got us down for later." },
    { "Control", flag("bomber_racks")
      and "A work order came out of the torpedo store. Two jobs, at Anvil. One of them is the ship we are standing in."
      or "The torpedoes left on a bearing for Anvil. There is nothing at Anvil but the hospital ship, and us." },
  }
end

---@return string
local function defeat()
  return saw_the_names
    and "Picket has not come out. There was a hull ready on the last slip, and I would rather not think about that."
    or "The line is still running. Speed is the only cover in that yard."
end

return {
  title = "The Assembly Line",
  location = "tessellate_yard",
  wing = { "Koto", "Ash", "Bril" },
  briefing = {
    { "Control", "The ships we met at Marrow came from Tessellate Yard. It was shut after the war. The tender was "
      .. "built there, and it seems to have kept a key." },
    scenes.or_control("Koto", "You go into the hall by ring. Five bays in a row, two motors on each, and guards over "
      .. "the motors that no gun of ours will mark."),
    { "Koto", "But put a foreign object through all five, and the guards open for inspection. I served my time in "
      .. "that hall. I did it once with a sandwich.",
      "Control", "The manual says that a foreign object in all five bays opens the guards. Koto would have known." },
    { "Ash", "So Picket's the foreign object. It's nice to see someone get on." },
    { "Control", "Down the line through every bay, quickly, before they reset. Then back up it: the sentries first, "
      .. "and the motors above and below each bay. Out by the ring. The drive alone won't get you out of there." },
    { "Bril", "It's mended everyone it's found. So what is it still building?" },
  },
  debrief = make_debrief({ won = victory, lost = { other = defeat }, mourning = MOURNING }),

  run = function()
    force_the_ring()
    checkpoint("The hall")
    build_the_line()
    thread_the_bays()
    read_the_stencils()
    checkpoint("The far door")
    task(raid_the_store)
    fight_the_revenants()
    checkpoint("The motors")
    stop_the_line()
  end,
}
