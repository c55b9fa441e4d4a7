-- Enemy tugs are towing a corvette away, so the time limit is the distance that they have left to go.
-- The tow stops whenever the line is cut, until the next tug has hooked on.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local RING_AT, GUARDS_AT = vec(0, 0, 6100), vec(0, 500, 7700)
local MOORING = vec(-2100, 400, 3200) -- at the far end: the empty berth on the breaker's rail
local MOORED_RANGE = 350 -- metres from it
local TUG_FLEE_HEALTH = 0.2
local STRIPPING_SECONDS, RELIGHTING_SECONDS = 45, 40
-- Where the far end's tugs are when the player arrives. The farther off, the later they join in.
local WAITING_TUGS = {
  vec(-60, 30, 1250), vec(-500, -200, 1500), vec(350, 250, 1700), vec(-900, 400, 2100), vec(-1500, -700, 3000),
  vec(300, 1500, 3900), vec(-4000, -900, -500), vec(-1300, -600, 6200), vec(-4200, -1200, 6400),
}

local halyard ---@type Ship
local towing_tug ---@type Ship? the tug that was last sent to hook her

---@param tugs Ship[]
---@return Ship? tug the nearest that can pull, preferably not the one whose line was just cut
local function choose_next_tug(tugs)
  local best, least = nil, math.huge
  for _, tug in ipairs(present(tugs)) do
    local cost = distance(tug, halyard) + (tug == towing_tug and 1000 or 0)
    if tug:health() > TUG_FLEE_HEALTH and cost < least then
      best, least = tug, cost
    end
  end
  return best
end

---One tug pulls the Halyard. The rest keep station, and the nearest takes over when the line parts.
---@param tugs Ship[]
---@param place Place
---@param job Objective they work for as long as this is open
local function tow_in_turns(tugs, place, job)
  present(tugs):order("escort", halyard)
  local tug = choose_next_tug(tugs)
  while tug do
    towing_tug = tug
    tug:order("tow", halyard, place)
    wait(0.5)
    wait_until(function() return halyard:towed() or job:state() ~= "open" or tug:health() <= TUG_FLEE_HEALTH end)
    wait_until(function() return not halyard:towed() or job:state() ~= "open" end)
    if job:state() ~= "open" then
      return
    end
    tug:order("escort", halyard)
    tug = choose_next_tug(tugs)
  end
end

---A player with no wing meets fewer raiders, with less skill.
---@param count integer
---@param at Vec
---@param skill integer
---@return Flight
local function send_raiders(count, at, skill)
  if not present(wing)[1] then
    count, skill = count - 1, skill // 3
  end
  return spawn_flight("raider", count, { at = at, toward = player, speed = 180, skill = skill })
end

---Ends when the tugs are beaten, or have taken her through the ring.
---@param ring Ring
local function break_the_tow(ring)
  local tugs = {}
  for i, offset in ipairs({ vec(0, 0, 230), vec(-260, 60, 120), vec(240, 90, 160), vec(60, -200, 60) }) do
    tugs[i] = spawn("tug", { name = "Tug " .. i, at = halyard:position() + offset })
  end
  send_raiders(2, vec(-500, 400, 5600), 45):order("attack", present(wing)[1] or player)
  local broken = objective.destroy("Break the tow", tugs)
  scenes.start(tow_in_turns, tugs, ring, broken)
  radio(halyard, "Sool, commanding. Sixty-one aboard, four tugs in attendance. You are very welcome.")
  broken:radio("Ash", "Raiders. I'll go and be rude.", "Control", "Raiders, coming down the lane.")
  wait_until(function() return broken:state() ~= "open" or not halyard:present() end)
  broken:cancel()
end

---With no tugs left, the enemy takes control of the Halyard, and sends raiders until she is through.
---@param ring Ring
local function hijack_the_halyard(ring)
  checkpoint("The hijack")
  halyard:order("go", ring)
  local stay = objective.custom("Stay with the Halyard", function() return not halyard:present() end,
    { at = halyard, range = 700 })
  local raiders = send_raiders(2, GUARDS_AT, 45)
  radio(halyard, "Engines are answering, and... that was not my order.")
  scenes.tell("Koto", "Docking override. It has her helm.")
  radio_story(halyard, "We keep telling it that there are people aboard. It thanks us each time.")
  scenes.remind(stay, 30, halyard, "We are pulling the reactor's fuses. There are forty.")
  wait_until(function() return not halyard:present() or #present(raiders) == 0 end)
  if distance(halyard, ring) > 1000 and distance(player, GUARDS_AT) > 2500 then
    send_raiders(2, GUARDS_AT, 45)
  end
  await(halyard)
end

---@param ring Ring
local function follow_through_the_ring(ring)
  local through = objective.warp("Follow the Halyard through the ring", ring)
  through:radio("Control", "Follow her. Stop in the ring, and hold {key:drive}.")
  scenes.remind(through, 25, "Control", "A ring needs 700 metres of room, like a jump.")
  await(through)
end

local function defend_the_turrets()
  local drones = spawn_flight("recovery_drone", 4, { name = "Drone", at = halyard:position() + vec(0, 220, -150) })
  drones:order("attack", halyard)
  wait(11)
  local options = { optional = true, deadline = STRIPPING_SECONDS }
  local saved = objective.destroy("Get the drones off her turrets", drones, options)
  saved:radio(halyard, "Drones, on our turrets. Tugs first.")
  if await(saved) then
    radio(halyard, "Turrets saved. We shall join in.")
    halyard:order("free")
    flag("halyard_whole", true)
    unlock("sool_statement")
  else
    for _, turret in ipairs(halyard:parts("turret")) do
      turret:destroy()
    end
    drones:order("flee")
    radio(halyard, "Turrets gone. They left a receipt.")
  end
end

---@param range number
local function await_towed_within(range)
  wait_until(function() return halyard:towed() and distance(halyard, MOORING) < range end)
end

local function call_out_the_distance()
  await_towed_within(1500)
  radio(halyard, "Eleven hundred metres. Shoot the line.")
  await_towed_within(850)
  radio_warning(halyard, "Five hundred. I have sent everyone aft.")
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
  scenes.start(tow_in_turns, tugs, MOORING, freed)
  radio(tugs[#tugs], "NOTICE. Hull contains 61 loose items, perishable. These will be removed.")
  scenes.advise(freed, "Vane", "Take whichever tug has the line.")
  task(defend_the_turrets)
  task(call_out_the_distance)
  wait(15)
  send_raiders(2, MOORING + vec(900, -900, 1500), 50):order("attack", present(wing)[1] or player)
  scenes.checkpoint_if_open(freed, 80, "The last tugs")
  await(freed)
end

local function cover_the_relighting()
  local raiders = send_raiders(4, player:position() + vec(900, -900, 2700), 60)
  local covered = objective.destroy("Cover her while she relights", raiders)
  radio(halyard, "Forty fuses to put back, and we can go. Raiders coming.")
  wait(RELIGHTING_SECONDS - 8)
  radio_story(halyard, "Thirty-nine. Somebody has the fortieth in a pocket.")
  wait(8)
  await(covered)
  wait_until(radio_clear)
  say(halyard, "Reactor lit. I have counted twice, and it is sixty-one. Jumping.")
  checkpoint("The way home")
  halyard:order("flee")
  await(halyard, 6)
  halyard:remove()
end

local MOURNING = {
  Ash = { "Vane", "Ash went in first. I kept meaning to speak to her about that." },
  Koto = { "Ash", "Koto would have known which bit of her ship failed. She'd have told us for an hour." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The Halyard is alongside. Lieutenant Sool would not leave the gangway until all sixty-one had "
      .. "gone past. The youngest is seventeen, and has been asking what perishable means." },
    { "Control", flag("halyard_whole") and "She has kept her turrets, and Sool says that they are at your disposal."
      or "She has three neat holes where her turrets were. The yard will fit what it can find." },
    scenes.or_control("Koto", "Its manifest has the crew between the bedding and the paint: loose items, perishable. "
      .. "It isn't being cruel. It just has no column for people."),
    { "Ash", "I'd like it better if it hated us.", "Vane", "There were five ships on that rail already." },
  }
end

local LOSSES = {
  moored = "Sool stayed on the air until they cut the aerial. The last thing we had was the crew list. "
    .. "She stops whenever the line parts, Picket. Take the tug that is pulling, or the line itself.",
  jumped = "The Halyard called you twice after you left. Then she called us.",
  wrecked = "She broke up with everyone aboard. The tugs came back for the pieces.",
  other = "Sool logged the time that you were hit. There was a tug free for you almost at once.",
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
    scenes.or_control("Koto", "A yard line carries a safety signal. While one is on her she has no engines and no "
      .. "guns. It's so that nobody gets hurt."),
    { "Control", "There are sixty-one people aboard, so mind what is behind your target. Kill the tugs. If time is "
      .. "short, five bolts will part the line, and she stops until the next tug has hooked on." },
    scenes.or_control("Vane", "That lane ends in a ring, and then a breaker's yard. It's been dark since the war."),
    { "Control", "It was lit this morning. Please do not let her out of your sight." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    local ring = spawn_ring({ at = RING_AT, to = "harrow_reach/far_end" })
    halyard = spawn("corvette", { name = "Halyard", side = "friend", at = vec(-190, 20, 950) })
    halyard:order("hold")
    unlock("tug")
    unlock("corvette")
    scenes.warn_of_damage(halyard, 0.4, halyard, "Four compartments open. Mind your fire.")
    on(halyard, "destroyed", function() lose("The Halyard was destroyed, with all sixty-one aboard.", "wrecked") end)

    break_the_tow(ring)
    if halyard:present() then
      hijack_the_halyard(ring)
    end
    checkpoint("The ring")
    follow_through_the_ring(ring)
    checkpoint("The far end")
    stop_the_mooring()
    checkpoint("Relighting")
    cover_the_relighting()
    await(objective.jump_out("Jump home"))
  end,
}
