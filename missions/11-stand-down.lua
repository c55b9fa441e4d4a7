-- A stealth mission. The player poses as a tug's load as far as the berth, enters the tender without firing, and sends
-- it an order to stop. A player who also looks for the lifeboats is still under its keel when it answers.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local TOO_NEAR, TOO_FAR = 250, 900 -- metres from the tug
local NEAR_PATIENCE, FAR_PATIENCE = 8, 20 -- total seconds too near or too far before the player is noticed
local LANE = { vec(500, 100, 2500), vec(-900, 650, 3900), vec(-700, -300, 5600) }
local CHECKPOINT = 2 -- the bend at which the tug stops dead
local BOAT_AT, RING_AT = vec(500, -500, 6200), vec(900, -400, 7500)
local TENDER_AT, TENDER_FACING = vec(0, 200, 6200), vec(-0.96, 0, -0.28)
local WAY_BACK = vec(0, 0, -450)
local NODES_TO_SCAN = { 2, 4, 5, 10 } -- which of its nodes, counted from the bow
local SCAN_SECONDS, SECONDS_IN_THE_QUEUE = 5, 240
local AERIAL_RANGE, SECONDS_TO_SEND = 600, 34
local TURRET_SKILL, CUTTER_SKILL = 10, 60
local WAKING_INTERVAL = 20
local SECONDS_TO_CUT, SECONDS_TO_LEAVE = 100, 44

local tug ---@type Ship
local boat ---@type Ship the lifeboat that the tug collects
local answered, warned = false, false

---@param starboard number
---@param up number
---@param forward number
---@return Vec point that far from the tender's middle, along its own axes
local function tender_position(starboard, up, forward)
  return TENDER_AT + vec(TENDER_FACING.z, 0, -TENDER_FACING.x) * starboard + vec(0, up, 0) + TENDER_FACING * forward
end

---Until the tender has answered, the first hit on any of these ships brings a warning, and a kill loses the mission.
---@param ships Ship[]
local function forbid_fire_on(ships)
  on(ships, "health", 1, function(ship)
    if not answered and not warned then
      warned = true
      radio("Control", "Guns cold, Picket. Break one thing and it will never listen.")
    end
    await(ship)
    if not answered and not ship:alive() then
      lose("You broke the quiet, and the tender closed its channel before the order could be sent.")
    end
  end)
end

---@return Ship[]
local function line_the_lane()
  local sentries = {}
  for _, bend in ipairs(LANE) do
    for _, side in ipairs({ vec(-330, 140, 0), vec(330, -140, 0) }) do
      sentries[#sentries + 1] = spawn("sentry", { side = "neutral", at = bend + side, toward = bend })
      sentries[#sentries]:order("hold")
    end
  end
  return sentries
end

---@param ring Ring
local function fly_the_tug_route(ring)
  for i, bend in ipairs(LANE) do
    tug:order("go", bend)
    scenes.await_near(tug, bend, 200)
    if i == CHECKPOINT then
      radio("Tender", "NOTICE. Tug 31, stop for weighing.")
      wait(9)
      radio("Tender", "NOTICE. Your load is warmer than declared. Proceed.")
    end
  end
  tug:order("tow", boat, ring)
  radio("Vane", "It's slowing. Come off the throttle.", "Control", "It's stopping for something. Don't overrun it.")
  small_talk({ { "Tender", "NOTICE. Tug 31 has one collection to make." } })
  wait_until(function()
    return boat:towed()
  end)
  small_talk({ { "Tender", "NOTICE. Collected: one lifeboat. Contents: stores, perishable, nine." } })
  radio("Bril", "That's a lifeboat. There's a light on in it. Are we just going to watch?",
    "Control", "That is a lifeboat, and it's warm. I'm sorry, Picket. Let it be taken.")
  if pilot("Bril").flying then
    radio("Vane", "Yes. And see where it goes.", "Control", "Yes, Bril. I'm sorry. See where it's taken.")
  end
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
      radio("Control", gap > TOO_FAR and "Too far. The sentries can see you. Close up." or "Too near. Drop back.")
    end
    return nil
  end
end

local function shadow_the_tug()
  local ring = spawn_ring({ at = RING_AT, to = "sable_deep/berth", facing = RING_AT - BOAT_AT })
  tug = spawn("tug", { side = "neutral", at = vec(60, 10, 420) })
  boat = spawn("lifeboat", { side = "neutral", at = BOAT_AT })
  boat:order("hold")
  forbid_fire_on({ boat, table.unpack(line_the_lane()) })
  local shadow = objective.custom("Keep 250 to 900 m from the tug", distance_test(),
    { at = tug, range = 650, cause = "noticed" })
  radio("Control", "Throttle shut, please. Target the tug with {key:target_ahead}; {key:match_speed} keeps pace.")
  small_talk({
    { "Tender", "NOTICE. Tug 31 is cleared through the outer marks, with load." },
    { "Koto", "That sentry looked straight at me and put me down as scrap.",
      "Control", "The sentries have you down as scrap. Do keep it up." },
    { "Bril", "Why am I whispering?", "Halyard", "Halyard, listening. We have turned off everything that hums." },
    { "Vane", "No stars. It picked somewhere it wouldn't be disturbed.", "Control", "You're doing nicely." },
  })
  wait(9)
  scenes.start(fly_the_tug_route, ring)
  await(shadow)

  small_talk({ { "Control", "It won't stay open, Picket." }, { "Control", "The ring is fading. Now, please." } })
  radio("Control", "It's through. Stop in the ring's throat and hold {key:drive}.")
  await(objective.warp("Follow it through the ring", ring,
    { deadline = 40, fail = "The ring closed behind the tug.", cause = "late" }))
end

---@param dead Flight
local function pass_the_revenants(dead)
  wait_until(function()
    return distance(player, dead[1]) < 700 or answered
  end)
  if answered then
    return
  end
  radio(dead[1])
  if scenes.are_stand_ins(dead) then
    radio("Vane", "That's Dunn, parked. She never could sleep before a show. Go by quietly.",
      "Control", "Second Section, parked, with their engines cold. Go by quietly.")
  else
    radio("Bril", ("Is that %s? Does she know we're here?"):format(dead[1]:name()),
      "Control", ("That is %s's ship, parked. It talks in its sleep. Go by quietly."):format(dead[1]:name()))
  end
end

---@param nodes Ship[]
---@param closing number when the player's turn for inspection comes
local function scan_the_nodes(nodes, closing)
  local findings = {
    { "Koto", "That's a slip node. They hold the whole keel in tension. I wound one, once.",
      "Control", "One. The engineers say that those hold the keel in tension." },
    { "Tender", "NOTICE. Picket fighter, one. Worn. Seat assembly shows signs of fatigue." },
    { "Koto", "Nine years, and not a cold joint on her. God help me, she's lovely." },
    { "Control", "That gives us all twelve. Now its aerial, please. Beside the tower with the red light." },
  }
  for i, number in ipairs(NODES_TO_SCAN) do
    await(objective.scan(("Chart the slip nodes: %d of %d"):format(i, #NODES_TO_SCAN), nodes[number], SCAN_SECONDS, {
      deadline = closing - now(),
      fail = "Your turn for inspection came before the nodes were charted.",
    }))
    radio(table.unpack(findings[i]))
  end
end

---@param stores Ship one of the lifeboats under the dock
---@param closing number
local function find_the_stores(stores, closing)
  radio("Bril", "There are more lifeboats, under the far dock. Is there time to see if anyone's alive?",
    "Control", "There's something warm under the far dock. Look first if you have the time, and only then.")
  local options = { optional = true, deadline = math.max(closing - now() - SECONDS_TO_SEND - 15, 1) }
  if await(objective.scan("Scan the lifeboats", stores, SCAN_SECONDS, options)) then
    flag("stores_found", true)
    unlock("stores_list")
    radio("Control", "Heartbeats. It has been topping up their air. We have the place marked.")
  end
end

---The order goes out only while the player's nose is on the aerial.
---@param aerial Ship
---@param closing number
local function send_the_order(aerial, closing)
  local whole = flag("all_recorders")
  local sending = objective.scan("Hold your nose on its aerial", aerial, SECONDS_TO_SEND, {
    range = AERIAL_RANGE,
    deadline = closing - now(),
    fail = "Your turn for inspection came before the order was sent.",
  })
  for _, line in ipairs({
    { 0, "Halyard", "Sending, through your set. Hold it there. Quiet on the net, please." },
    { 5, "Quill", whole and "Fleet Tender Four, this is Maren Quill. The war is over. You have done very well."
      or "Fleet Tender Four, this is... Quill. The war is... over. You have... done." },
    { 11, "Quill", whole and "Stand down. Let them lie." or "Stand... down." },
    { 16, "Tender", "NOTICE. Voice recognised. Cipher correct. Good evening, Admiral. Checking." },
    { 25, "Tender", "NOTICE. Admiral Quill is listed as awaiting repair." },
    { 29, "Tender", "NOTICE. Her orders stand until she is returned to service." },
  }) do
    wait_until(function()
      return sending:progress() * SECONDS_TO_SEND > line[1]
    end)
    small_talk()
    radio(line[2], line[3])
  end
  await(sending)
  answered = true
  unlock("standing_orders")
end

---The revenants wake one by one. Two hunt a wingman; the rest take turns at the player.
---@param dead Flight
local function wake_revenants(dead)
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

---@param dead Flight
---@param ring Ring
---@param mast Ship
local function get_out(dead, ring, mast)
  music("revenants")
  wing:order("free")
  scenes.start(wake_revenants, dead)
  local launch = { at = WAY_BACK + vec(0, -600, -3000), speed = 200, skill = CUTTER_SKILL }
  local cutters = spawn_flight("cutter", #wing > 1 and 4 or 3, launch)
  cutters:order("attack", mast)
  radio("Vane", "That's a no. Cutters, on the mast that holds the ring open. Get back here and kill them.",
    "Control", "That's a no. Cutters are going for the ring's mast. Guns free, and stop them, please.")
  radio("Tender", "NOTICE. Your inspection is now due. Thank you for waiting.")
  small_talk({
    { dead[#dead] },
    { "Koto", "It said good evening to her. It's been saving that for nine years." },
    { "Tender", "NOTICE. The berth is closing. Please remain where you are." },
    { dead[1] },
    { "Halyard", "We are holding the far end, Picket. We shall stay as long as there is a ring." },
    { "Control", "The ring is flickering, Picket. Quickly, please." },
    { "Tender", "NOTICE. This ring is surplus to requirements." },
    { "Halyard", "Still here, Picket." },
    { "Tender", "NOTICE. Delays are regretted." },
  })
  local fail = "The ring shut, with you on the tender's side of it."
  await(objective.destroy("Get the cutters off the mast", cutters, { deadline = SECONDS_TO_CUT, fail = fail }))
  radio("Control", "The mast won't last. Into the ring, with none of them inside 700 metres, and hold {key:drive}.")
  await(objective.warp("Get back through the ring", ring, { deadline = SECONDS_TO_LEAVE, fail = fail }))
  small_talk()
  music()
  say("Halyard", "We have you. The order was correctly sent. I checked it twice.")
end

local function visit_the_berth()
  local tender = spawn("tender", { name = "Providence", at = TENDER_AT, facing = TENDER_FACING, skill = TURRET_SKILL })
  local ring = spawn_ring({ at = WAY_BACK, to = "sable_deep" })
  local dead = spawn_revenants({ at = tender_position(0, -110, 1600), facing = TENDER_FACING, overnight = true })
  local stores = spawn_flight("lifeboat", 4, { side = "neutral", at = tender_position(1900, -700, -700) })
  local aerial = spawn("beacon", { name = "Aerial", side = "neutral", at = tender_position(520, 1000, -800) })
  local mast = spawn("beacon", { name = "Ring mast", side = "neutral", at = WAY_BACK + vec(420, 0, 0) })
  mast:invulnerable(true)
  tender:invulnerable(true)
  tender:order("hold")
  dead:order("hold")
  stores:order("hold")
  tug:order("tow", boat, tender_position(2100, -700, -400))
  for i, wingman in ipairs(wing) do
    wingman:order("go", vec(i * 120 - 500, 100, 1500))
  end
  for _, ships in ipairs({ tender:parts(), dead, stores, { aerial } }) do
    forbid_fire_on(ships)
  end
  unlock("tender")

  radio("Bril", "Where is it? Is it behind that... oh.", "Control", "We have your picture. Is the scale right?")
  radio("Tender", "NOTICE. Welcome to Fleet Tender Four. You are in a queue for inspection.")
  radio("Vane", "One ship's a spare part. More is a raid. We'll wait here. Go in between the ribs.",
    "Control", "Go in alone, between the ribs. Chart four nodes before your turn comes.")
  small_talk({
    { "Koto", "Six corvettes on the racks, and each has one real plate. It calls that a repair." },
    { "Tender", "NOTICE. You are third in the queue." },
    { "Vane", "The big one on the crane is the Resolute. She never looked that well in service." },
    { "Tender", "NOTICE. You are second in the queue." },
    { "Halyard", "The transmitter is warm, Picket. We are waiting on your chart." },
  })
  scenes.start(pass_the_revenants, dead)
  local closing = now() + SECONDS_IN_THE_QUEUE
  task(function()
    wait(SECONDS_IN_THE_QUEUE - 60)
    if not answered and distance(player, aerial) > AERIAL_RANGE then
      radio("Tender", "NOTICE. You are next.")
      radio("Control", "One minute, Picket, and the order takes more than half of that.")
    end
  end)
  scan_the_nodes(tender:parts("node"), closing)
  scenes.start(find_the_stores, stores[1], closing)
  send_the_order(aerial, closing)
  tender:order("free")
  get_out(dead, ring, mast)
end

local MOURNING = {
  Vane = { "Bril", "Vane's in the same queue as the Admiral now, isn't she? Somebody say she isn't.",
    "Control", "Vane is listed as awaiting repair. It sent us the docket." },
  Ash = { "Vane", "Ash kept quiet for five whole minutes out there. I meant to tell her I'd noticed.",
    "Control", "Ash said that asking was a waste of time. I wish she were here to go on about it." },
  Koto = { "Ash", "Koto called it lovely, and it killed her. I'm going to burn every weld on it.",
    "Control", "Koto's notes on the slipway stop in the middle of a word. They are very good notes." },
  Bril = { "Koto", "Bril would ask now whether it was worth it. Someone else will have to.",
    "Control", "It has Bril. It didn't have to carry her far." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "It knew her voice and it took her cipher. It has had her body for nine years, and it believes "
      .. "that she is going to get better." },
    { "Koto", "There's no fault in it. I kept looking for one. It's doing exactly what we built it for." },
    { "Control", flag("stores_found")
      and "The lifeboats are under the starboard dock, alive. Sool is working out how many she can carry."
      or "We don't know where it put that lifeboat. We shall have to find out on the day." },
  }
end

local LOSSES = {
  jumped = { { "Control", "I don't blame you. But somebody has to go back and ask it." } },
  late = { { "Control", "It stays open for forty seconds. Stop in the throat and hold {key:drive}." } },
  noticed = { { "Control", "We never got as far as the door. Match its speed, and sit about 500 metres back." } },
  other = function()
    return { { "Control", answered and "You have passed inspection, it says. Cutters slow down to fire. Take them then."
      or "The Admiral never got her say. Guns cold, four nodes, and no sightseeing, please." } }
  end,
}

local CLOSING = { { "Vane", "We asked. I wanted it on record that we asked.", "Control", "Well. We did ask." } }

return {
  title = "Stand Down",
  location = "sable_deep",
  wing = { "Vane", "Koto", "Bril" },
  voices = { "Halyard" },
  briefing = {
    { "Control", "The tender is berthed somewhere in Sable Deep, behind a ring that opens only for its own tugs. "
      .. "You are going to follow one home." },
    { "Koto", "Inside 900 metres, the sentries take you for its load. Inside 250, the tug notices it hasn't got one.",
      "Control", "Within 900 metres, the sentries will take you for its load. Within 250, the tug will notice you." },
    { "Control", "At the berth, chart the nodes on its slipway. Then the Halyard will send the order to stand down, "
      .. "through your set, in Admiral Quill's voice." },
    { "Halyard", flag("all_recorders")
      and "With every recorder, we had all the words we needed. It sounds just like her. I had to leave the room."
      or "We have spliced it from what recorders there were. There are gaps, but the cipher is good." },
    { "Bril", "If it's going to stand down, why do we need a chart?" },
    { "Control", "The chart is in case it says no. Guns cold until it has answered, please, whatever you see." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING, closing = CLOSING }),

  run = function()
    shadow_the_tug()
    visit_the_berth()
  end,
}
