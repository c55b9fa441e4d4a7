-- Enemy tugs are towing a corvette away, so the time limit is the distance that they have left to go.
-- The tow stops whenever the line is cut, until the next tug has hooked on.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local RING_AT = vec(0, 0, 6100)
local GUARDS_AT = vec(0, 500, 7700)
local MOORING = vec(-2100, 400, 3200) -- at the far end: the empty berth on the breaker's rail
local MOORED_RANGE = 350 -- metres from it
local TUG_FLEE_HEALTH = 0.2
local STRIPPING_SECONDS = 45
local RELIGHTING_SECONDS = 40
-- Where the far end's tugs are when the player arrives. The farther off, the later they join in.
local WAITING_TUGS = {
  vec(-60, 30, 1250), vec(-500, -200, 1500), vec(350, 250, 1700), vec(-900, 400, 2100), vec(-1500, -700, 3000),
  vec(300, 1500, 3900), vec(-4000, -900, -500), vec(-1300, -600, 6200), vec(-4200, -1200, 6400),
}

local halyard ---@type Ship
local towing_tug ---@type Ship? the tug that was last sent to hook her

---@param tugs Ship[]
---@param load Ship
---@return Ship? tug the nearest that can pull, preferably not the one whose line was just cut
local function choose_next_tug(tugs, load)
  local best, least = nil, math.huge
  for _, tug in ipairs(tugs) do
    local cost = distance(tug, load) + (tug == towing_tug and 1000 or 0)
    if tug:present() and tug:health() > TUG_FLEE_HEALTH and cost < least then
      best, least = tug, cost
    end
  end
  return best
end

---One tug pulls. The rest keep station, and the nearest takes over when the line parts.
---@param tugs Ship[]
---@param load Ship
---@param place Place
---@param job Objective they work for as long as this is open
local function tow_in_turns(tugs, load, place, job)
  present(tugs):order("escort", load)
  task(function()
    while job:state() == "open" do
      local tug = choose_next_tug(tugs, load)
      if not tug then
        return
      end
      towing_tug = tug
      tug:order("tow", load, place)
      wait(0.5)
      wait_until(function()
        return load:towed() or job:state() ~= "open" or tug:health() <= TUG_FLEE_HEALTH
      end)
      wait_until(function()
        return not load:towed() or job:state() ~= "open"
      end)
      if job:state() == "open" then
        tug:order("escort", load)
      end
    end
  end)
end

---@return Ship prey whoever leads the wing, or the player if nobody does
local function lead_ship()
  return present(wing)[1] or player
end

---A player with no wing meets fewer raiders, with less skill.
---@param count integer
---@param at Vec
---@param skill integer
---@return Flight
local function send_raiders(count, at, skill)
  if lead_ship() == player then
    count, skill = count - 1, skill // 3
  end
  return spawn_flight("raider", count, { at = at, toward = player, speed = 180, skill = skill })
end

local function watch_halyard_damage()
  scenes.warn_of_damage(halyard, 0.4,
    halyard, "Four compartments open to space. She will not take much more, Picket, from anyone.")
  on(halyard, "destroyed", function()
    lose("The Halyard was destroyed, with all sixty-one aboard.", "wrecked")
  end)
end

---Ends when the tugs are beaten, or have taken her through the ring.
---@param ring Ring
local function break_the_tow(ring)
  local tugs = {}
  for i, offset in ipairs({ vec(0, 0, 230), vec(-260, 60, 120), vec(240, 90, 160), vec(60, -200, 60) }) do
    tugs[i] = spawn("tug", { name = "Tug " .. i, at = halyard:position() + offset })
  end
  send_raiders(2, vec(-500, 400, 5600), 45):order("attack", lead_ship())
  local broken = objective.destroy("Break the tow", tugs)
  tow_in_turns(tugs, halyard, ring, broken)
  radio(halyard, "Sool, commanding. Sixty-one aboard, four tugs in attendance. You are very welcome.")
  radio("Koto", "One pulls, three wait their turn. Five bolts part the line, but it's the tugs we want.",
    "Control", "One tug pulls, and the rest wait their turn. All four, please.")
  radio("Ash", "Raiders, coming down the lane. I'll go and be rude to them.",
    "Control", "You have company, coming down the lane.")
  small_talk({
    { tugs[1], "NOTICE. Tow in progress. Other traffic is asked to keep clear." },
    { halyard, "We have told them eleven times that there are people aboard. They thank us each time." },
    { "Vane", "Mind your backstop, Picket. She's behind most of what you're shooting at." },
    { "Control", "If they reach the ring, you will have to follow them through it." },
  })
  wait_until(function()
    return broken:state() ~= "open" or not halyard:present()
  end)
  broken:cancel()
  small_talk()
end

---With no tugs left, the enemy takes control of the Halyard, and sends raiders until she is through.
---@param ring Ring
local function hijack_the_halyard(ring)
  local function has_gone()
    return not halyard:present()
  end
  halyard:order("go", ring)
  objective.custom("Stay with the Halyard", has_gone, { at = halyard, range = 700 })
  local raiders = send_raiders(2, GUARDS_AT, 45)
  radio(halyard, "The line is gone. Thank you. Engines are answering, and... that was not my order.")
  radio(raiders[1], "NOTICE. No tugs are available. The hull will proceed under dockyard pilotage.")
  radio("Koto", "Docking override. Every fleet hull has one. I used to fit them.",
    "Control", "That is the fleet's docking override. It has her helm.")
  small_talk({
    { halyard, "We are pulling the reactor's fuses by hand. There are forty. Please do not lose us." },
    { "Ash", "Sixty-one people, and it's parking them." },
    { "Vane", "Harrow had a breaker's yard, in the war. Other side of that ring." },
    { "Control", "You cannot stop her, Picket. Clear the raiders, and be ready to follow." },
    { halyard, "Nineteen fuses. They are rather hot." },
  })
  wait_until(function()
    return has_gone() or #present(raiders) == 0
  end)
  if distance(halyard, ring) > 1000 and distance(player, GUARDS_AT) > 2500 then
    send_raiders(2, GUARDS_AT, 45)
  end
  await(halyard)
end

---@param ring Ring
local function follow_through_the_ring(ring)
  local through = objective.warp("Follow the Halyard through the ring", ring)
  radio("Control", "She is through. Stop in the ring, with nothing hostile inside 700, and hold {key:drive}.")
  small_talk({
    { "Ash", "Come on, come on. They're not waiting for us." },
    { "Control", "A ring needs the same room as a jump. Kill what is near it, or draw it off." },
    { "Koto", "That ring's built out of hull plate. I can read a ship's name on it." },
    { "Control", "Close the throttle in the middle of the ring, Picket, and hold {key:drive}." },
    { "Control", "We have lost the Halyard's signal. We shan't hear her until you are through." },
    { "Vane", "One at a time, Picket. Then the ring." },
    { "Control", "As soon as you can, please." },
  })
  await(through)
end

local function defend_the_turrets()
  local drones = spawn_flight("recovery_drone", 4, { name = "Drone", at = halyard:position() + vec(0, 220, -150) })
  drones:order("attack", halyard)
  wait_until(radio_clear, 12)
  local options = { optional = true, deadline = STRIPPING_SECONDS }
  local saved = objective.destroy("Get the drones off her turrets", drones, options)
  if saved:state() == "open" then
    radio(halyard, "Drones are unbolting our three turrets. I would like to keep them. The tugs come first.")
  end
  if await(saved) then
    radio(halyard, "The drones are gone. Our gunners will join in whenever the line is off.")
    halyard:order("free")
    flag("halyard_whole", true)
    unlock("sool_statement")
  else
    for _, turret in ipairs(halyard:parts("turret")) do
      turret:destroy()
    end
    drones:order("flee")
    radio(halyard, "They have had the turrets. They left a receipt.")
  end
end

---@param range number
local function await_towed_within(range)
  wait_until(function()
    return halyard:towed() and distance(halyard, MOORING) < range
  end)
end

local function call_out_the_distance()
  await_towed_within(2400)
  radio(halyard, "Two thousand metres to the mooring. We can see the hooks.")
  await_towed_within(1500)
  radio(halyard, "Eleven hundred metres. Shoot the line if it is quicker, Picket. We stop when it parts.")
  await_towed_within(850)
  radio(halyard, "Five hundred. I have sent everyone aft. It will not help, but it is something to do.")
  await_towed_within(MOORED_RANGE)
  lose("The tugs got the Halyard to the breaker's mooring.", "moored")
end

local function stop_the_mooring()
  local tugs = { halyard:towed() and towing_tug or nil }
  towing_tug = nil
  halyard:order("hold")
  for i, at in ipairs(WAITING_TUGS) do
    tugs[#tugs + 1] = spawn("tug", { name = "Yard tug " .. i, at = at, facing = -at })
  end
  local freed = objective.destroy("Stop the tugs short of the mooring", tugs)
  tow_in_turns(tugs, halyard, MOORING, freed)
  radio(halyard, "We have pulled the reactor's fuses, to be awkward. It has sent for more tugs. Look to your left.")
  radio("Vane", "Breaker's mooring. They go on the hook whole.", "Control", "That is a breaker's. Keep her off it.")
  small_talk({
    { tugs[#tugs], "NOTICE. Hull contains 61 loose items, perishable. These will be removed before cutting.",
      halyard, "It has sent us our manifest. We are sixty-one loose items, perishable." },
    { "Koto", "It isn't being cruel. It just has no column for people." },
    { "Ash", "Loose items. I'll give it loose items." },
    { halyard, "The youngest loose item is seventeen. He has asked me what perishable means." },
    { "Control", "Every tug in the yard is coming for her. Take the one with the line first." },
    { "Bril", "Were there people in the ones on the rail?" },
  })
  task(defend_the_turrets)
  task(call_out_the_distance)
  wait(15)
  send_raiders(2, MOORING + vec(900, -900, 1500), 50):order("attack", lead_ship())
  await(freed)
end

local function escort_the_halyard_home()
  local raiders = send_raiders(4, player:position() + vec(900, -900, 2700), 60)
  local covered = objective.destroy("Cover her while she relights", raiders)
  radio(halyard, "No lines, no tugs. Forty fuses to put back, and then we can go. Relighting now.")
  radio("Ash", "More. Good. I wasn't finished.", "Control", "More raiders. Keep them busy, please.")
  small_talk({
    { halyard, "Thirty-one fuses in. Thirty-two." },
    { "Koto", "Don't rush a cold reactor, Halyard. Well. Rush it a bit." },
    { halyard, "We need 700 metres clear to jump, the same as you." },
    { "Control", "The surgeons are standing by, Halyard." },
    { halyard, "Thirty-nine. Somebody has the fortieth in a pocket." },
    { "Control", "Nearly done, Picket." },
  })
  wait(RELIGHTING_SECONDS)
  await(covered)
  small_talk()
  radio(halyard, "Reactor lit. I have counted twice, and it is sixty-one. Halyard, jumping.")
  wait_until(radio_clear, 12)
  halyard:order("flee")
  await(halyard, 6)
  halyard:remove()
end

local MOURNING = {
  Ash = { "Vane", "Ash went in first. I kept meaning to speak to her about that.",
    "Koto", "Ash's mug is still on the rail. I told her it would get knocked off.",
    "Control", "Ash was first in, as always. I have been asked to clear her locker, and have not." },
  Koto = { "Ash", "Koto would have known which bit of her ship failed. She'd have told us for an hour.",
    "Bril", "Koto was fixing my heater. It's still all laid out on her bunk, in order.",
    "Control", "Koto had a list of things to mend aboard. Nobody else can read it." },
  Vane = { "Koto", "Vane got through the whole war. It took a tow job.",
    "Ash", "The whole war, and Vane buys it over a scrapyard. Don't talk to me.",
    "Control", "I knew Vane for fourteen years. I am sorry. I have nothing prepared." },
  Bril = { "Vane", "Bril wasn't down for this one. I'll write to her brother.",
    "Control", "Bril has a brother on the Saint Orla. I will go across and tell him myself." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The Halyard is alongside. Lieutenant Sool would not leave the gangway until all sixty-one had "
      .. "gone past, and then asked to count again." },
    { "Control", flag("halyard_whole") and "She has kept her turrets, and Sool says that they are at your disposal."
      or "She has three neat holes where her turrets were. The yard will fit what it can find." },
    { "Koto", "I've read its manifest. The crew are on it, between the bedding and the paint. It doesn't know "
      .. "that they aren't parts.",
      "Control", "Its manifest lists the crew between the bedding and the paint. It does not know that they are "
      .. "not parts." },
    { "Ash", "I'd like it better if it hated us.", "Vane", "There were five ships on that rail already." },
  }
end

local LOSSES = {
  moored = {
    { "Control", "Sool stayed on the air until they cut the aerial. The last thing we had was the crew list." },
    { "Vane", "A line takes five bolts. Every time it parts, she stops. Always take the tug that is pulling.",
      "Control", "She stops whenever the line parts. Take the tug that is pulling first, or the line itself." },
  },
  jumped = { { "Control", "The Halyard called you twice after you left. Then she called us." } },
  wrecked = { { "Control", "She broke up with everyone aboard. The tugs came back for the pieces." } },
  other = { { "Control", "Sool logged the time that you were hit. There was a tug free for you almost at once." } },
}

return {
  title = "The Tow Lane",
  location = "harrow_reach",
  wing = { "Ash", "Koto", "Vane" },
  briefing = {
    { "Control", flag("lifeboat")
      and "Your man from the lifeboat said Harrow Reach, so we sent the corvette Halyard to look. She found the tow. "
        .. "Since 0410 she has been part of it."
      or "The corvette Halyard was searching Harrow Reach for our missing ships. At 0410 she reported four tugs "
        .. "alongside. At 0412 she reported that she was moving." },
    { "Ash", "She's a warship. Why isn't she shooting?" },
    { "Koto", "A yard line carries a safety signal. While one is on her she has no engines and no guns. It's so "
      .. "that nobody gets hurt.",
      "Control", "While a yard line is on her she has no engines and no guns. It is a safety feature." },
    { "Control", "There are sixty-one people aboard. Kill the tugs. If time is short, shoot the line: she stops "
      .. "until the next tug has hooked on." },
    { "Vane", "That lane ends in a ring. It's been dark since the war.", "Control", "The lane ends in an old ring." },
    { "Control", "It was lit this morning. Please do not let her out of your sight." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    local ring = spawn_ring({ at = RING_AT, to = "harrow_reach/far_end" })
    halyard = spawn("corvette", { name = "Halyard", side = "friend", at = vec(-190, 20, 950) })
    halyard:order("hold")
    unlock("tug")
    unlock("corvette")
    watch_halyard_damage()

    break_the_tow(ring)
    if halyard:present() then
      hijack_the_halyard(ring)
    end
    follow_through_the_ring(ring)
    stop_the_mooring()
    escort_the_halyard_home()
    await(objective.jump_out("Jump home"))
  end,
}
