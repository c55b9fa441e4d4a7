-- A stealth mission. The player poses as a tug's load as far as the berth, enters the tender without firing, and sends
-- it an order to stop. A player who also looks for the lifeboats is still under its keel when it answers.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local TOO_NEAR, TOO_FAR = 250, 900 -- metres from the tug
local NEAR_PATIENCE, FAR_PATIENCE = 8, 20 -- total seconds too near or too far before the player is noticed
local LANE = { vec(500, 100, 2500), vec(-900, 650, 3900), vec(-700, -300, 5600) }
local WEIGHING_BEND = 2 -- where the tug stops dead
local BOAT_AT, RING_AT, WAY_BACK = vec(500, -500, 6200), vec(900, -400, 7500), vec(0, 0, -450)
local TENDER_AT, TENDER_FACING = vec(0, 200, 6200), vec(-0.96, 0, -0.28)
local SCAN_SECONDS, SECONDS_IN_THE_QUEUE = 5, 240
local AERIAL_RANGE, SECONDS_TO_SEND = 600, 34
local TURRET_SKILL, CUTTER_SKILL = 10, 60
local WAKING_INTERVAL, SECONDS_TO_CUT, SECONDS_TO_LEAVE = 20, 100, 44

-- The nodes to scan, counted from the bow, and what is said after each.
local CHART = {
  { node = 2, line = scenes.or_control("Koto", "A slip node. They hold the keel in tension.") },
  { node = 4, line = { "Tender", "NOTICE. Picket fighter, one. Seat assembly shows signs of fatigue." } },
  { node = 5, line = { "Koto", "Not a cold joint on her. God help me, she's lovely." } },
  { node = 10, line = { "Control", "That gives us all twelve. Now its aerial, by the red light." } },
}

local tug, boat ---@type Ship, Ship the boat is the one that the tug collects
local tender, aerial, mast ---@type Ship, Ship, Ship
local dead, stores ---@type Flight, Flight the revenants, and the lifeboats under the dock
local way_back ---@type Ring
local inspection_time = 0
local answered, warned = false, false

---Until the tender has answered, the first hit on any of these ships brings a warning, and a kill loses the mission.
---@param ships Ship|Ship[]
local function forbid_fire_on(ships)
  on(ships, "health", 1, function(ship)
    if not answered and not warned then
      warned = true
      radio_warning("Control", "Guns cold, Picket. Break one thing and it will never listen.")
    end
    await(ship)
    if not answered and not ship:alive() then
      lose("You broke the quiet, and the tender closed its channel before the order could be sent.")
    end
  end)
end

---@param ring Ring
local function fly_the_tug_route(ring)
  for i, bend in ipairs(LANE) do
    tug:order("go", bend)
    wait_until(function() return distance(tug, bend) < 200 end)
    if i == WEIGHING_BEND then
      radio("Tender", "NOTICE. Tug 31, stop for weighing.")
      wait(9)
      radio("Tender", "NOTICE. Your load is warmer than declared. Proceed.")
    end
  end
  tug:order("tow", boat, ring)
  checkpoint("The lifeboat")
  scenes.tell("Vane", "It's slowing. Come off the throttle.")
  wait_until(function() return boat:towed() end)
  radio("Tender", "NOTICE. Collected: one lifeboat. Contents: stores, perishable, nine.")
  radio("Bril", "There's a light on in it. Are we just going to watch?")
  scenes.tell("Vane", "Let it be taken. See where it goes.")
end

---@return fun(): boolean?, string? test for the objective to shadow the tug, which also gives the warnings
local function distance_test()
  local near, far, last_tick, next_warning = 0, 0, now(), 0
  return function()
    local gap, elapsed = distance(player, tug), now() - last_tick
    last_tick = now()
    near, far = near + (gap < TOO_NEAR and elapsed or 0), far + (gap > TOO_FAR and elapsed or 0)
    if tug:health() < 1 then
      return false, "You damaged the tug, and it called in the fault."
    elseif not tug:present() then
      return true
    elseif near > NEAR_PATIENCE then
      return false, "You crowded the tug, and it turned to see what it was towing."
    elseif far > FAR_PATIENCE then
      return false, "You fell out of the tug's shadow, and the sentries reported you."
    elseif (gap < TOO_NEAR + 60 or gap > TOO_FAR) and now() > next_warning then
      next_warning = now() + 7
      radio_warning("Control", gap > TOO_FAR and "Too far. The sentries can see you." or "Too near. Drop back.")
    end
  end
end

local function shadow_the_tug()
  local ring = spawn_ring({ at = RING_AT, to = "sable_deep/berth", facing = RING_AT - BOAT_AT })
  tug = spawn("tug", { side = "neutral", at = vec(60, 10, 420) })
  boat = spawn("lifeboat", { side = "neutral", at = BOAT_AT })
  boat:order("hold")
  forbid_fire_on(boat)
  for _, bend in ipairs(LANE) do
    for _, side in ipairs({ vec(-330, 140, 0), vec(330, -140, 0) }) do
      local sentry = spawn("sentry", { side = "neutral", at = bend + side, toward = bend })
      sentry:order("hold")
      forbid_fire_on(sentry)
    end
  end
  local shadow = objective.custom("Keep 250 to 900 m from the tug", distance_test(),
    { at = tug, range = 650, cause = "noticed" })
  radio("Control", "Throttle shut, please. Target the tug, and {key:match_speed} keeps pace.")
  small_talk({ scenes.or_control("Koto", "That sentry has put us down as scrap."), { "Bril", "Why am I whispering?" } })
  wait(9)
  scenes.start(fly_the_tug_route, ring)
  await(shadow)
  radio("Control", "Into the ring, and hold {key:drive}. It won't stay open.")
  await(objective.warp("Follow it through the ring", ring,
    { deadline = 40, fail = "The ring closed behind the tug.", cause = "late" }))
end

---@param starboard number
---@param up number
---@param forward number
---@return Vec point that far from the tender's middle, along its own axes
local function tender_position(starboard, up, forward)
  return TENDER_AT + vec(TENDER_FACING.z, 0, -TENDER_FACING.x) * starboard + vec(0, up, 0) + TENDER_FACING * forward
end

---The tender and its revenants are no threat until it has answered.
local function arrive_at_the_berth()
  music("revenants")
  tender = spawn("tender",
    { name = "Providence", side = "neutral", at = TENDER_AT, facing = TENDER_FACING, skill = TURRET_SKILL })
  way_back = spawn_ring({ at = WAY_BACK, to = "sable_deep" })
  dead = spawn_revenants(
    { side = "neutral", at = tender_position(0, -110, 1600), facing = TENDER_FACING, overnight = true })
  stores = spawn_flight("lifeboat", 4, { side = "neutral", at = tender_position(1900, -700, -700) })
  aerial = spawn("beacon", { name = "Aerial", side = "neutral", at = tender_position(520, 1000, -800) })
  mast = spawn("beacon", { name = "Ring mast", side = "neutral", at = WAY_BACK + vec(420, 0, 0) })
  mast:invulnerable()
  tender:invulnerable()
  tender:order("hold")
  dead:order("hold")
  stores:order("hold")
  tug:order("tow", boat, tender_position(2100, -700, -400))
  for i, wingman in ipairs(wing) do
    wingman:order("go", vec(i * 120 - 500, 100, 1500))
  end
  for _, ships in ipairs({ tender:parts(), dead, stores, aerial }) do
    forbid_fire_on(ships)
  end
  unlock("tender")
  inspection_time = now() + SECONDS_IN_THE_QUEUE
  radio("Bril", "Where is it? Is it behind that... oh.", "Control", "We have your picture. Is the scale right?")
  radio("Tender", "NOTICE. Welcome to Fleet Tender Four. You are in a queue for inspection.")
  radio("Vane", "One ship's a spare part. More is a raid. We'll wait. Go in between the ribs.",
    "Control", "Go in alone, between the ribs. Chart four nodes before your turn comes.")
end

local function chart_the_nodes()
  task(function()
    wait_until(function() return distance(player, dead[1]) < 700 or answered end)
    if not answered then
      scenes.recognise(dead, scenes.or_control("Vane", "That's Dunn, parked. Go by quietly."),
        { "Bril", "Is that %s? Does she know we're here?", "Control", "That is %s's ship. It talks in its sleep." })
    end
  end)
  task(function()
    wait(SECONDS_IN_THE_QUEUE - 60)
    if not answered and distance(player, aerial) > AERIAL_RANGE then
      radio_warning("Control", "You are next in its queue. One minute, and the order takes more than half of that.")
    end
  end)
  for i, scan in ipairs(CHART) do
    await(objective.scan(("Chart the slip nodes: %d of %d"):format(i, #CHART), tender:parts("node")[scan.node],
      SCAN_SECONDS, { deadline = inspection_time - now(), fail = "Your inspection came before the chart was made." }))
    radio(table.unpack(scan.line))
  end
end

local function find_the_stores()
  radio("Bril", "More lifeboats, under the far dock. Is there time to look?",
    "Control", "There's something warm under the far dock. Look first, if you have the time.")
  local options = { optional = true, deadline = math.max(inspection_time - now() - SECONDS_TO_SEND - 15, 1) }
  if await(objective.scan("Scan the lifeboats", stores[1], SCAN_SECONDS, options)) then
    flag("stores_found", true)
    unlock("stores_list")
    radio("Control", "Heartbeats. It has been topping up their air.")
  end
end

---The order goes out only while the player's nose is on the aerial.
local function send_the_order()
  local whole = flag("all_recorders")
  local sending = objective.scan("Hold your nose on its aerial", aerial, SECONDS_TO_SEND,
    { range = AERIAL_RANGE, deadline = inspection_time - now(), fail = "Your inspection came before the order went." })
  for _, line in ipairs({
    { 0.1, "Halyard", "Sending. Hold it there." },
    { 5, "Quill", whole and "Fleet Tender Four, this is Maren Quill. The war is over. You have done very well."
      or "Fleet Tender Four, this is... Quill. The war is... over. You have... done." },
    { 11, "Quill", whole and "Stand down. Let them lie." or "Stand... down." },
    { 16, "Tender", "NOTICE. Voice recognised. Cipher correct. Good evening, Admiral. Checking." },
    { 25, "Tender", "NOTICE. Admiral Quill is listed as awaiting repair." },
    { 29, "Tender", "NOTICE. Her orders stand until she is returned to service." },
  }) do
    scenes.await_progress(sending, line[1] / SECONDS_TO_SEND)
    radio(line[2], line[3])
  end
  await(sending)
  answered = true
  unlock("standing_orders")
end

---The revenants wake one by one. Two hunt a wingman; the rest take turns at the player.
local function wake_the_revenants()
  local quarry = wing[math.random(math.max(#wing, 1))]
  for i, revenant in ipairs(dead) do
    if i <= 2 and quarry and quarry:present() then
      revenant:order("attack", quarry)
      wait(WAKING_INTERVAL)
    else
      wait(WAKING_INTERVAL)
      revenant:order("free")
      await(revenant)
    end
  end
end

local function get_out()
  for _, ship in ipairs({ tender, table.unpack(dead) }) do
    ship:side("hostile")
  end
  tender:order("free")
  wing:order("free")
  task(wake_the_revenants)
  local cutters = spawn_flight("cutter", #wing > 1 and 4 or 3,
    { at = WAY_BACK + vec(0, -600, -3000), speed = 200, skill = CUTTER_SKILL })
  cutters:order("attack", mast)
  scenes.tell("Vane", "That's a no. Cutters, on the ring's mast. Guns free.")
  small_talk({ { dead[#dead] } })
  local fail = "The ring shut, with you on the tender's side of it."
  await(objective.destroy("Get the cutters off the mast", cutters, { deadline = SECONDS_TO_CUT, fail = fail }))
  radio("Control", "The mast won't last. Into the ring.")
  checkpoint("The way back")
  await(objective.warp("Get back through the ring", way_back, { deadline = SECONDS_TO_LEAVE, fail = fail }))
  music()
  say("Halyard", "We have you. The order was correctly sent. I checked it twice.")
end

local MOURNING = {
  Vane = { "Bril", "Vane's in the same queue as the Admiral now, isn't she? Somebody say she isn't." },
  Ash = { "Vane", "Ash kept quiet for five whole minutes out there. I meant to tell her I'd noticed." },
  Koto = { "Ash", "Koto called it lovely, and it killed her. I'm going to burn every weld on it." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "It knew her voice and it took her cipher. It has had her body for nine years, and it believes "
      .. "that she is going to get better." },
    { "Koto", "It said good evening. It had been saving that for nine years. I kept looking for a fault, and there "
      .. "isn't one. It's doing exactly what we built it for." },
    { "Control", flag("stores_found")
      and "The lifeboats are under the starboard dock, alive. Sool is working out how many she can carry."
      or "We don't know where it put that lifeboat. We shall have to find out on the day." },
    { "Vane", "We asked. I wanted it on record that we asked.", "Control", "Well. We did ask." },
  }
end

local LOSSES = {
  jumped = "I don't blame you. But somebody has to go back and ask it.",
  late = "It stays open for forty seconds. Stop in the throat and hold {key:drive}.",
  noticed = "We never got as far as the door. Match its speed, and sit about 500 metres back.",
  other = function()
    return answered and "You have passed inspection, it says. Cutters slow down to fire. Take them then."
      or "The Admiral never got her say. Guns cold, four nodes, and no sightseeing, please."
  end,
}

return {
  title = "Stand Down",
  location = "sable_deep",
  wing = { "Vane", "Koto", "Bril" },
  voices = { "Halyard" },
  briefing = {
    { "Control", "The tender is berthed somewhere in Sable Deep, behind a ring that opens only for its own tugs. "
      .. "You are going to follow one home." },
    scenes.or_control("Koto", "Inside 900 metres, the sentries take you for its load. Inside 250, the tug notices."),
    { "Control", "At the berth, chart the nodes on its slipway. Then the Halyard will send the order to stand down, "
      .. "through your set, in Admiral Quill's voice." },
    { "Halyard", flag("all_recorders")
      and "With every recorder, we had all the words we needed. It sounds just like her. I had to leave the room."
      or "We have spliced it from what recorders there were. There are gaps, but the cipher is good." },
    { "Bril", "If it's going to stand down, why do we need a chart?" },
    { "Control", "The chart is in case it says no. Guns cold until it has answered, please, whatever you see." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    shadow_the_tug()
    checkpoint("The berth")
    arrive_at_the_berth()
    chart_the_nodes()
    checkpoint("The aerial")
    task(find_the_stores)
    send_the_order()
    checkpoint("The answer")
    get_out()
  end,
}
