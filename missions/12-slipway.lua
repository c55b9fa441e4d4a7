-- The finale. The player flies through the tender from bow to stern, and destroys its twelve nodes against deadlines.
-- Halfway through, tugs start towing the lifeboats to its foundry. The deadlines keep running during the rescue.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local TENDER_AT = vec(0, 0, 11500) -- bow on to the player
local GUN_SKILL, RAIDER_SKILL = 25, 55
local NODE_REACH = 750 -- turrets this near to a node go with it
local SECONDS_AT_THE_DOOR, SECONDS_FORE, SECONDS_IN_THE_SHED, SECONDS_AFT = 70, 100, 105, 120
local SECONDS_FOR_BOATS, FOREWARNING = 80, 15 -- the second is added if the boats were found beforehand
local STRIKE_SIZE = 3 -- raiders bring the revenants up to this many
local SECONDS_TO_SPLICE, SECONDS_UNSHIELDED = 60, 45
local SAFE_RANGE, SECONDS_TO_GET_CLEAR, SECONDS_TO_BREAK_UP = 1800, 30, 42
local WATCH_RANGE = 2200
local CAUGHT_REASON = "You were too near the tender when it went up."
-- By the number of nodes that have been broken.
local FAULT_NOTICES = {
  [1] = "NOTICE. A fault will be attended to.",
  [8] = "NOTICE. 4,112 jobs are outstanding. Please. They are nearly finished.",
}

-- The mouth, the bridge, and the length of the hull as the chain runs down it. A cut comes every 3.5 seconds.
---@type CutsceneOptions[]
local LAST_SHOTS = {
  { from = vec(-300, -250, 7000), to = vec(-800, -350, 6500), look = vec(0, 0, 3000) },
  { from = vec(-2500, 1300, 1500), to = vec(-2100, 1250, 500), look = vec(0, 800, -900) },
  { from = vec(-5600, 500, 2600), to = vec(-6000, 700, 200), look = vec(0, 0, 2200), look_to = vec(0, 0, -2000) },
}

local tender, halyard ---@type Ship, Ship
local nodes ---@type Ship[] from bow to stern
local boats, dead ---@type Flight, Flight
local launched = {} ---@type Ship[] everything that stops when the tender does, and is destroyed with it
local broken = 0 -- nodes
local gone_at = 0 -- when the tender will have broken up
local is_end_shown = false

---@param hull string
---@param count integer
---@param at Vec
---@return Flight
local function launch(hull, count, at)
  local options = { at = at, toward = player, speed = 120, skill = RAIDER_SKILL }
  return scenes.add_to(launched, spawn_flight(hull, count, options))
end

---@param text string
---@param first integer
---@param last integer
---@param seconds number
local function break_nodes(text, first, last, seconds)
  local work = objective.destroy(text, { table.unpack(nodes, first, last) },
    { deadline = seconds, fail = "The tender took up the strain, and mended its slipway.", cause = "mended" })
  scenes.remind(work, seconds - 30, "Control", "Thirty seconds. Nothing but nodes.")
  await(work)
end

---@param node Ship
local function node_broken(node)
  for _, turret in ipairs(tender:parts("turret")) do
    if distance(node, turret) < NODE_REACH then
      turret:destroy(math.random())
    end
  end
  broken = broken + 1
  if FAULT_NOTICES[broken] then
    radio("Tender", FAULT_NOTICES[broken])
  end
end

local function come_to_the_door()
  radio("Control", "All of the Ridge is listening. Count off, please.")
  radio("Vane", "Vane.")
  radio("Ash", "Ash. Look at the size of its mouth.")
  radio("Koto", "Koto. Sorry about this, old girl.")
  radio("Bril", flag("orla_lost") and "Bril. For Ward Six." or "Bril. Hello, Emmet.")
  radio("Halyard", "Halyard, sixty-one. And Picket. That is everybody.")
  local ushers = launch("raider", 2 + #wing // 2, tender:offset(0, 0, 4400))
  ushers:order("attack", player)
  local door = objective.destroy("Clear the raiders from its mouth", ushers)
  wait_until(function() return door:state() ~= "open" or not nodes[1]:alive() end, SECONDS_AT_THE_DOOR)
  door:cancel()
  scenes.tell("Koto", "In you go. The nodes are blue.")
end

local function go_through_the_shed()
  scenes.tell("Koto", "Two bulkheads. Slow down. Follow the arrows.")
  local per_wingman = flag("amity_dark") and 0.25 or 0.5 -- Amity sends some, if it still has power
  launch("raider", 1 + math.floor(#wing * per_wingman), tender:offset(-5000, 2000, 5000))
  break_nodes("Break the four nodes in the shed", 6, 9, SECONDS_IN_THE_SHED)
end

---Tugs drag the lifeboats from under the dock to the foundry.
local function save_the_boats()
  local foundry, found = tender:offset(0, -1750, -800), flag("stores_found")
  local tugs = launch("tug", 3, tender:offset(2700, -1100, found and 3400 or 1800))
  for i, tug in ipairs(tugs) do
    tug:order("tow", boats[i], foundry)
  end
  radio("Tender", "NOTICE. Perishable stores will be melted down.")
  radio("Bril", "The lifeboats! Picket, is there time?", "Control", "The lifeboats. There may be time.")
  local deadline = SECONDS_FOR_BOATS + (found and FOREWARNING or 0)
  if not await(objective.destroy("Stop the tugs at the lifeboats", tugs, { optional = true, deadline = deadline })) then
    radio("Control", "We've lost the boats. Don't look.")
    scenes.add_to(launched, boats)
  elseif #present(boats) > 0 then
    boats:order("go", tender:offset(7000, -2500, -2000))
    flag("stores_freed", true)
    unlock("survivors")
    radio(halyard, "Boats away. Thank you.")
  end
end

---The revenants attack the Halyard, with a bomber, while raiders single out a wingman.
local function cover_the_halyard()
  radio("Halyard", "The twelfth is shielded. I have a shameful idea. Cover us.")
  local from = tender:offset(1500, 600, -9000)
  dead = spawn_revenants({ at = from, facing = vec(0, 0, -1), speed = 180, overnight = true })
  scenes.add_to(launched, dead):order("attack", halyard)
  launch("bomber", 1, from + vec(0, 300, 1200)):order("attack", halyard)
  launch("raider", math.max(STRIKE_SIZE - #dead, 0), from + vec(0, 200, 0)):order("attack", halyard)
  if wing[1] then
    launch("raider", #wing - 1, from + vec(-900, 0, 0)):order("attack", wing[math.random(#wing)])
  end
  scenes.recognise(dead,
    { "Vane", "Four here, Dunn. I'm the relief. Sorry I'm late.", "Control", "Second Section, for the last time." },
    scenes.or_control("Koto", "Finish this, and %s can stop."))
  scenes.warn_of_damage(halyard, 0.5, halyard, "Half our compartments are open.")
  local splice = objective.survive("Buy Sool some time", SECONDS_TO_SPLICE)
  scenes.remind(splice, SECONDS_TO_SPLICE - 15, halyard, "Be ready at the last node.")
  await(splice)
end

---The last node is shielded, until the tender is told the one thing that it wants to hear.
local function trick_the_tender()
  radio("Quill", "Providence, this is Quill. I am returned to service. Open for inspection.")
  radio("Tender", "NOTICE. Admiral. You are better. All guards are lowered.")
  radio("Tender", "NOTICE. We kept everything, Admiral. We did not lose any of them.")
  wait(5)
  nodes[#nodes]:invulnerable(false)
  local last = objective.destroy("Break the last node", nodes[#nodes], {
    deadline = SECONDS_UNSHIELDED,
    fail = "It found the Admiral where it had left her, and raised the shield again.",
    cause = "late",
  })
  scenes.remind(last, 20, "Tender", "NOTICE. The Admiral is still in store. Who is this, please?")
  await(last)
end

---@param seconds number until it goes up
local function show_the_end(seconds)
  is_end_shown = true
  cutscene(tender, { seconds = seconds + 7, from = vec(-4300, -700, 6300), to = vec(-6000, -900, 8600),
    look = vec(0, 100, 1000) })
end

---Waits until this many seconds before the end. True if the player will stay clear with nobody at the stick.
---@param seconds number
---@return boolean
local function can_look_away_at(seconds)
  wait(gone_at - seconds - 0.25 - now())
  local range = distance(player, tender)
  wait(0.25)
  local closing_speed = math.max(range - distance(player, tender), 0) / 0.25
  return range - closing_speed * seconds > SAFE_RANGE / 2
end

local function film_the_end()
  for i, shot in ipairs(LAST_SHOTS) do
    if can_look_away_at(14 - 3.5 * i) then
      cutscene(tender, shot)
    end
  end
  wait(gone_at - 0.5 - now())
  show_the_end(0.5)
  wait(gone_at + 5 - now())
  local behind = halyard:position() + (halyard:position() - TENDER_AT):unit() * 230
  cutscene(halyard, { seconds = 4.5, frame = "world", from = behind + vec(75, 30, 0), to = behind + vec(55, 40, 40),
    look = TENDER_AT })
end

local function get_clear()
  gone_at = now() + SECONDS_TO_BREAK_UP
  halyard:invulnerable()
  tender:destroy(SECONDS_TO_BREAK_UP)
  task(film_the_end)
  present(launched):order("hold")
  local exit = tender:offset(-2200, 900, -6800)
  for i, wingman in ipairs(wing) do
    wingman:order("go", exit + vec(i * 150 - 375, 200, 0))
  end
  scenes.tell("Koto", "She's going. Burner, not the drive.")
  await(objective.custom("Get clear before it goes up", function() return distance(player, tender) > SAFE_RANGE end,
    { at = exit, deadline = SECONDS_TO_GET_CLEAR, fail = CAUGHT_REASON, cause = "caught" }))
end

local function see_it_out()
  music("lament")
  radio("Control", "You're clear. Stop, and turn round. Somebody ought to see this.")
  local watch = objective.custom("Stand off and see it out", function()
    if now() > gone_at - 1 and distance(player, tender) < SAFE_RANGE / 3 then
      return false, CAUGHT_REASON
    end
    return now() > gone_at - 1
  end, { at = tender, range = WATCH_RANGE, cause = "caught" })
  for _, revenant in ipairs(dead) do
    radio(revenant)
  end
  radio("Tender", "NOTICE. All jobs have been closed as incomplete.")
  radio("Koto", "She never turned a job away.", "Halyard", "I have let the hands go to the windows.")
  task(function()
    if wait_until(function() return distance(player, tender) < SAFE_RANGE * 0.85 end, gone_at - now() - 3) then
      radio_warning("Control", "Too near, Picket. Turn away and burn.")
    end
  end)
  wait(gone_at - 8 - now())
  radio("Tender", "NOTICE. Fleet Tender Four is unserviceable. Requesting recovery.")
  await(watch)
  await(tender)
  for _, ship in ipairs(launched) do
    ship:destroy(math.random() * 4)
  end
  unlock("final_notice")
  wait(6)
  say("Bril", "Is anyone going to come for it?")
  radio("Control", "Nobody is being sent. Picket, you are relieved. Hold {key:drive} when you're ready.")
  await(objective.jump_out("Go home"))
end

-- For after a win, when nothing will bring her back.
local MOURNING = {
  Vane = scenes.or_control("Koto", "Vane stays with Second Section. Nothing is going to wake any of them."),
  Ash = { "Bril", "Ash was first in. I keep looking at the door for her to be last out." },
  Koto = { "Vane", "Koto helped build it, and she saw it finished. She'd have called that a whole job." },
  Bril = { "Control", "Bril was nineteen, and it was the last day. I have checked it several times." },
}

---@param report Report
---@return table<string, Line>
local function mourn(report)
  local taken = {}
  for _, name in ipairs(report.dead) do
    taken[name] = { "Control", name .. " is still in there. It will have her ready by the time you go back." }
  end
  return report.outcome == "won" and MOURNING or taken
end

---@return Line[]
local function victory()
  return {
    { "Koto", "We went past frame sixty. I was so proud of that seam. It was the last thing to go." },
    { "Control", "I acknowledged its request, after you had gone. It seemed rude not to." },
    { "Control", flag("stores_freed") and "The people from the lifeboats are aboard. They keep asking what day it is."
      or "No lifeboats came out. I have asked for the names." },
  }
end

local LOSSES = {
  jumped = function()
    return broken == #nodes and "You jumped from inside its wash, and we never found you. Wait to be called, please."
      or "You're home, and it is still out there working. That was the last of the fuel."
  end,
  mended = "It has mended everything, and thanked us for reporting the faults. Nodes first, please.",
  late = "It won't believe that twice. When the Admiral speaks, go straight for the node.",
  wrecked = "Sool was still counting when the set went. Keep a missile or two for the stern.",
  caught = "We kept the deck lit for you. After the twelfth, there is only the burner.",
  other = "It has you now. Break the nodes and their guns go with them. Don't sit still.",
}

local debrief_lines = make_debrief({ won = victory, lost = LOSSES, mourning = mourn })

---A jump finishes the tender at once, and a player who is caught has little time left. Either still sees it go.
---@param report Report
---@return Line[]
local function debrief(report)
  local seconds = tender:alive() and gone_at - now() or 0
  if gone_at > 0 and not is_end_shown and seconds < SECONDS_TO_BREAK_UP - SECONDS_TO_GET_CLEAR + 1 then
    cutscene()
    show_the_end(seconds)
  end
  return debrief_lines(report)
end

return {
  title = "Nine Kilometres",
  location = "sable_deep/berth",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", flag("orla_lost")
      and "It has had the Saint Orla, and it is laying keels for more. We have one carrier, and fuel for one sortie."
      or "It is laying keels again, and we can't save the Saint Orla twice. We have fuel for one sortie." },
    scenes.or_control("Koto", "Twelve nodes hold the slipway in tension, bow to stern. Each feeds the guns round it. "
      .. "Break them all and her own keel does the rest. Dawdle, and she shifts the load and mends them."),
    { "Control", "Your chart lets us jump straight to the berth. In at the mouth and out at the stern. Five nodes in "
      .. "the open, four in the shed, three beyond. After the last you will have half a minute." },
    { "Halyard", flag("stores_found")
      and "Thanks to your scan, we have told the lifeboats to douse their lamps. It will be slower to find them."
      or "It has lifeboats somewhere aboard, with people in them. If any get loose, we shall be on its flank." },
    { "Ash", "Everybody's being very nice to each other this morning. I hate it." },
    scenes.or_control("Vane", "It will send everyone it has. Whoever you hear, keep going."),
    { "Control", "I have said please a great many times, Picket. Please come back." },
  },
  debrief = debrief,

  run = function()
    tender = spawn("tender", { name = "Providence", at = TENDER_AT, facing = vec(0, 0, -1), skill = GUN_SKILL })
    halyard = spawn("corvette", { name = "Halyard", side = "friend", at = tender:offset(3800, -900, -1000) })
    boats = spawn_flight("lifeboat", 5, { side = "neutral", at = tender:offset(2100, -800, -600) })
    nodes = tender:parts("node")
    tender:invulnerable()
    nodes[#nodes]:invulnerable()
    halyard:order("go", tender:offset(1300, -500, -5700))
    boats:order("hold")
    local guard = objective.protect("Keep the Halyard whole", halyard, { cause = "wrecked" })
    on(nodes, "destroyed", node_broken)
    music("finale")

    come_to_the_door()
    checkpoint("The mouth")
    break_nodes("Break the five forward nodes", 1, 5, SECONDS_FORE)
    checkpoint("The shed")
    go_through_the_shed()
    checkpoint("Aft of the shed")
    task(save_the_boats)
    break_nodes("Break the two nodes aft of the shed", 10, 11, SECONDS_AFT)
    checkpoint("The Halyard")
    cover_the_halyard()
    checkpoint("The last node")
    trick_the_tender()
    guard:cancel()
    get_clear()
    see_it_out()
  end,
}
