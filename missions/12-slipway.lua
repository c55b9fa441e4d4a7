-- The finale. The player flies through the tender from bow to stern, and destroys its twelve nodes against deadlines.
-- Halfway through, tugs start towing the lifeboats to its foundry. The deadlines keep running during the rescue.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local TENDER_AT = vec(0, 0, 11500) -- bow on to the player
local GUN_SKILL, RAIDER_SKILL = 25, 55
local NODE_REACH = 750 -- turrets this near to a node go with it
local SECONDS_AT_THE_DOOR = 70
local SECONDS_FORE, SECONDS_IN_THE_SHED, SECONDS_AFT = 100, 105, 120
local SECONDS_FOR_BOATS, FOREWARNING = 80, 15 -- the second is added if the boats were found beforehand
local STRIKE_SIZE = 3 -- raiders bring the revenants up to this many
local SECONDS_TO_SPLICE, SECONDS_UNSHIELDED = 60, 45
local SAFE_RANGE, SECONDS_TO_GET_CLEAR, SECONDS_TO_BREAK_UP = 1800, 30, 42
local CAUGHT_REASON = "You were too near the tender when it went up."

local tender ---@type Ship
local halyard ---@type Ship
---Everything that stops when the tender does, and is destroyed with it.
---@type Ship[]
local launched = {}
local broken = false -- the last node has been destroyed

---@param hull string
---@param count integer
---@param at Vec
---@return Flight
local function launch(hull, count, at)
  local options = { at = at, toward = player, speed = 120, skill = RAIDER_SKILL }
  return scenes.add_to(launched, spawn_flight(hull, count, options))
end

---@param text string
---@param nodes Ship[]
---@param seconds number
local function break_nodes(text, nodes, seconds)
  local work = objective.destroy(text, nodes, {
    deadline = seconds,
    fail = "The tender took up the strain and mended its slipway. It will not let you in again.",
    cause = "mended",
  })
  if await(work, seconds - 30) == nil then
    radio("Koto", "It's taking up the strain. Thirty seconds, Picket. Nothing but nodes.",
      "Control", "Thirty seconds, and it will have mended itself. Nothing but nodes now, please.")
  end
  await(work)
end

---@param nodes Ship[]
local function call_out_node_kills(nodes)
  local calls = {
    [1] = { "Tender", "NOTICE. A fault has been found on the slipway. It will be attended to." },
    [3] = { "Koto", "Three. I felt that through the stick.", "Halyard", "I make that three." },
    [7] = { "Tender", "NOTICE. Faults are being reported faster than they can be recorded." },
    [9] = { "Tender", "NOTICE. There are 4,112 jobs outstanding. Please. They are nearly finished." },
  }
  for count, line in pairs(calls) do
    wait_until(function()
      return #nodes - #present(nodes) >= count
    end)
    radio(table.unpack(line))
  end
end

local function tie_turrets_to_nodes()
  on(tender:parts("node"), "destroyed", function(node)
    for _, turret in ipairs(tender:parts("turret")) do
      if distance(node, turret) < NODE_REACH then
        turret:destroy(math.random())
      end
    end
  end)
end

---@param first Ship the node in its mouth
local function come_to_the_door(first)
  radio("Control", "All of the Ridge is listening, Picket. I've told them to keep quiet. Count off, please.")
  radio("Vane", "Vane.")
  radio("Ash", "Ash. Look at the size of its mouth.")
  radio("Koto", "Koto. Sorry about this, old girl.")
  radio("Bril", flag("orla_lost") and "Bril. For Ward Six." or "Bril. Emmet's got the ward radio on. Hello, Emmet.")
  radio("Halyard", "Halyard, sixty-one. And Picket. That is everybody.")
  small_talk({
    { "Tender", "NOTICE. Welcome back. Please enter by the bow." },
    { "Ash", "Nine kilometres. I've had longer walks home from a dance." },
    { "Tender", "NOTICE. Live ammunition should be handed in at the gate." },
    { "Bril", "What happens to the ones it's half finished?" },
    { "Halyard", "Moving down its flank. We have every hatch open and the kettles on." },
    { "Vane", "Steady. It's only a long corridor." },
    { "Tender", "NOTICE. Visitors are asked not to touch the work." },
    { "Halyard", "The chief asks me to say that he has never seen anything so well kept." },
    { "Control", "You're on every screen in the ship, Picket. I thought that you would rather know." },
    { "Tender", "NOTICE. Your patience is appreciated." },
  })
  local ushers = launch("raider", 2 + #wing // 2, tender:offset(0, 0, 4400))
  ushers:order("attack", player)
  local door = objective.destroy("Clear the raiders from its mouth", ushers)
  wait_until(function()
    return door:state() ~= "open" or not first:alive()
  end, SECONDS_AT_THE_DOOR)
  door:cancel()
  radio("Koto", "In you go. The blue lights are the nodes. Each one feeds the guns round it.",
    "Control", "In you go, please. The blue lights are the nodes, and each one feeds the guns round it.")
end

---The revenants attack the Halyard, with a bomber, while raiders single out a wingman.
---@return Flight
local function send_the_revenants()
  local from = tender:offset(1500, 600, -9000)
  local dead = spawn_revenants({ at = from, facing = vec(0, 0, -1), speed = 180, overnight = true })
  scenes.add_to(launched, dead):order("attack", halyard)
  launch("bomber", 1, from + vec(0, 300, 1200)):order("attack", halyard)
  launch("raider", math.max(STRIKE_SIZE - #dead, 0), from + vec(0, 200, 0)):order("attack", halyard)
  if wing[1] then
    launch("raider", #wing - 1, from + vec(-900, 0, 0)):order("attack", wing[math.random(#wing)])
  end
  radio(dead[1])
  if scenes.are_stand_ins(dead) then
    radio("Vane", "Four here, Dunn. I'm the relief. Sorry I'm late.",
      "Control", "Second Section, for the last time. Their relief is nine years late.")
  else
    radio("Koto", ("It's sent %s. Finish this and she can stop."):format(dead[1]:name()),
      "Control", ("It has sent %s. Finish this, and it can't send her again."):format(dead[1]:name()))
  end
  return dead
end

---Tugs drag the lifeboats from under the dock to the foundry.
---@param boats Flight
local function save_the_boats(boats)
  local foundry, found = tender:offset(0, -1750, -800), flag("stores_found")
  local tugs = launch("tug", 3, tender:offset(2700, -1100, found and 3400 or 1800))
  for i, tug in ipairs(tugs) do
    tug:order("tow", boats[i], foundry)
  end
  radio("Tender", "NOTICE. Material is needed for repairs. Perishable stores will be melted down.")
  radio("Bril", "The lifeboats. Three tugs, outside, under the dock. Is there time? Picket, is there time?",
    "Control", "Tugs are going for the lifeboats, under the dock. There may be time for both jobs. Only may.")
  local deadline = SECONDS_FOR_BOATS + (found and FOREWARNING or 0)
  if not await(objective.destroy("Stop the tugs at the lifeboats", tugs, { optional = true, deadline = deadline })) then
    radio("Control", "We've lost the boats. Don't look, Picket.")
    scenes.add_to(launched, boats)
    return
  end
  boats:order("go", tender:offset(7000, -2500, -2000))
  if #present(boats) > 0 then
    flag("stores_freed", true)
    unlock("survivors")
    radio(halyard, "The boats are under way. We shall collect them afterwards. Thank you, Picket.")
  end
end

---@param nodes Ship[]
local function go_through_the_shed(nodes)
  radio("Koto", "Now the shed. Two bulkheads, so come off the burner. The arrows show the gaps.",
    "Control", "Now the shed. There are two bulkheads, and arrows to show the gaps. Gently, please.")
  small_talk({
    { "Ash", "If I stop talking, it's because I'm concentrating. Don't read anything into it." },
    { "Tender", "NOTICE. This yard has worked 3,301 days without an accident." },
    { "Koto", "My initials are on frame sixty. I was so proud of that seam." },
    { "Control", "We're all still here, Picket. Keep going." },
    { "Tender", "NOTICE. All hulls will be seen in turn. Nobody will be left." },
    { "Halyard", "Her keel is bending. We can see it from here." },
    { "Control", "The wardroom has stopped pretending to eat." },
    { "Tender", "NOTICE. Work continues." },
  })
  local per_wingman = flag("amity_dark") and 0.25 or 0.5 -- Amity sends some, if it still has power
  launch("raider", 1 + math.floor(#wing * per_wingman), tender:offset(-5000, 2000, 5000))
  break_nodes("Break the four nodes in the shed", nodes, SECONDS_IN_THE_SHED)
end

---The last node is shielded, until the tender is told the one thing that it wants to hear.
---@param last Ship
---@return Flight dead
local function trick_the_tender(last)
  radio("Halyard", "The twelfth is shielded. I have an idea, and I am not proud of it. Come astern and cover us.")
  local dead = send_the_revenants()
  scenes.warn_of_damage(halyard, 0.5, halyard, "Half our compartments are open. We cannot take as much again, Picket.")
  small_talk({
    { "Halyard", "We are cutting up the Admiral's words again. It takes a minute. Keep them off us." },
    { dead[#dead] },
    { "Halyard", "Nearly spliced. When it goes out, make for the last node." },
    { "Tender", "NOTICE. Please do not transmit in the yard." },
  })
  await(objective.survive("Cover the Halyard while Sool works", SECONDS_TO_SPLICE))
  small_talk({ { "Tender", "NOTICE. The Admiral is still in store. Who is this, please?" } })
  radio("Quill", "Providence, this is Quill. I am returned to service. Open for inspection.")
  radio("Tender", "NOTICE. Admiral. You are better. All guards are lowered.")
  radio("Tender", "NOTICE. We kept everything, Admiral. We did not lose any of them.")
  wait(5)
  last:invulnerable(false)
  await(objective.destroy("Break the last node", last, {
    deadline = SECONDS_UNSHIELDED,
    fail = "It found the Admiral where it had left her, and raised the shield again.",
    cause = "late",
  }))
  return dead
end

local function get_clear()
  small_talk()
  broken = true
  tender:destroy(SECONDS_TO_BREAK_UP)
  present(launched):order("hold")
  local exit = tender:offset(-2200, 900, -6800)
  for i, wingman in ipairs(wing) do
    wingman:order("go", exit + vec(i * 150 - 375, 200, 0))
  end
  radio("Koto", "That's twelve. She's going, end to end. Burner, Picket, not the drive. Get out.",
    "Control", "Twelve. It's going up, end to end. Hold {key:burner} and get out. Do not jump.")
  await(objective.custom("Get clear before it goes up", function()
    return distance(player, tender) > SAFE_RANGE
  end, { at = exit, deadline = SECONDS_TO_GET_CLEAR, fail = CAUGHT_REASON, cause = "caught" }))
end

---@param dead Flight
---@param gone_at number
local function play_the_ending(dead, gone_at)
  music("lament")
  radio("Control", "You're clear. Close the throttle and turn round, Picket. No nearer. Somebody ought to see this.")
  local watch = objective.custom("Stand off and see it out", function()
    if now() > gone_at - 1 and distance(player, tender) < SAFE_RANGE / 3 then
      return false, CAUGHT_REASON
    end
    return now() > gone_at - 1
  end, { at = player:position() + (TENDER_AT - player:position()):unit() * 500, cause = "caught" })
  task(function()
    if wait_until(function() return distance(player, tender) < SAFE_RANGE * 0.7 end, gone_at - now() - 3) then
      radio("Control", "Too near, Picket. It hasn't finished. Turn away and burn.")
    end
  end)
  for _, revenant in ipairs(dead) do
    radio(revenant)
  end
  radio("Tender", "NOTICE. Work has stopped. All jobs have been closed as incomplete.")
  small_talk({ { "Koto", "She never turned a job away.", "Halyard", "I have let the hands go to the windows." } })
  wait_until(function()
    return now() > gone_at - 8
  end)
  small_talk()
  radio("Tender", "NOTICE. Fleet Tender Four is unserviceable. Requesting recovery.")
  await(watch)
  await(tender)
  for _, ship in ipairs(launched) do
    ship:destroy(math.random() * 4)
  end
  unlock("final_notice")
  wait(6)
  say("Bril", "Is anyone going to come for it?")
  radio("Control", "Nobody is being sent. Picket, you are relieved. Come home, please.")
  small_talk({ { "Control", "Take as long as you like. Hold {key:drive} when you're ready." } })
  await(objective.jump_out("Go home"))
end

local MOURNING = {
  Vane = { "Koto", "Vane's out there with Second Section. Nothing is going to wake any of them.",
    "Control", "Vane stays with her section. Nothing will disturb them now." },
  Ash = { "Bril", "Ash was first in. I keep looking at the door for her to be last out.",
    "Control", "Ash was first in. I have put that, and nothing else." },
  Koto = { "Vane", "Koto helped build it, and she saw it finished. She'd have called that a whole job.",
    "Control", "Koto told us where to hit it. She knew what she was asking." },
  Bril = { "Ash", "Last day. She was nineteen, and it was the last day.",
    "Control", "Bril was nineteen. I have checked it several times." },
}

---@param name string
---@param report Report
---@return Line[]
local function mourn(name, report)
  return { report.outcome == "won" and MOURNING[name]
    or { "Control", name .. " is still in there. It will have her ready by the time you go back." } }
end

---@return Line[]
local function victory()
  return {
    { "Control", "I acknowledged its request, after you had gone. It seemed rude not to." },
    { "Control", flag("stores_freed") and "The people from the lifeboats are aboard. They keep asking what day it is."
      or "No lifeboats came out. I have asked for the names." },
  }
end

local LOSSES = {
  jumped = function()
    return { { "Control", broken
      and "You jumped from inside its wash, and we never found you. Wait to be called, please."
      or "You're home, and it is still out there working. That was the last of the fuel." } }
  end,
  mended = { { "Control", "It has mended everything, and thanked us for reporting the faults. Nodes first, please." } },
  late = { { "Control", "It won't believe that twice. When the Admiral speaks, go straight for the node." } },
  wrecked = { { "Control", "Sool was still counting when the set went. Keep a missile or two for the stern." } },
  caught = { { "Control", "We kept the deck lit for you. After the twelfth, there is only the burner." } },
  other = { { "Control", "It has you now. Break the nodes and their guns go with them. Don't sit still." } },
}

return {
  title = "Nine Kilometres",
  location = "sable_deep/berth",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", flag("orla_lost")
      and "It has had the Saint Orla, and it is laying keels for more. We have one carrier, and fuel for one sortie."
      or "It is laying keels again, and we can't save the Saint Orla twice. We have fuel for one sortie." },
    { "Koto", "Twelve nodes hold the slipway in tension, bow to stern. Break them all and her own keel does the rest. "
      .. "Dawdle, and she shifts the load and mends them.",
      "Control", "Twelve nodes hold its slipway in tension. Break them all, before it can shift the load and mend "
      .. "them, and its own keel will do the rest." },
    { "Control", "Your chart lets us jump straight to the berth. In at the mouth and out at the stern. Five nodes in "
      .. "the open, four in the shed, three beyond. After the last you will have half a minute." },
    { "Halyard", flag("stores_found")
      and "Thanks to your scan, we have told the lifeboats to douse their lamps. It will be slower to find them."
      or "It has lifeboats somewhere aboard, with people in them. If any get loose, we shall be on its flank." },
    { "Ash", "Everybody's being very nice to each other this morning. I hate it." },
    { "Vane", "It will send everyone it has. Whoever you hear, keep going.",
      "Control", "It will send everyone it has. Whoever you hear, keep going." },
    { "Control", "I have said please a great many times, Picket. Please come back." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = mourn }),

  run = function()
    tender = spawn("tender", { name = "Providence", at = TENDER_AT, facing = vec(0, 0, -1), skill = GUN_SKILL })
    halyard = spawn("corvette", { name = "Halyard", side = "friend", at = tender:offset(3800, -900, -1000) })
    local boats = spawn_flight("lifeboat", 5, { side = "neutral", at = tender:offset(2100, -800, -600) })
    local nodes = tender:parts("node")
    tender:invulnerable(true)
    nodes[#nodes]:invulnerable(true)
    halyard:order("go", tender:offset(1300, -500, -5700))
    local guard = objective.protect("Keep the Halyard whole", halyard,
      { fail = "The Halyard was destroyed.", cause = "wrecked" })
    boats:order("hold")
    music("finale")
    scenes.start(call_out_node_kills, nodes)
    tie_turrets_to_nodes()

    come_to_the_door(nodes[1])
    break_nodes("Break the five forward nodes", { table.unpack(nodes, 1, 5) }, SECONDS_FORE)
    go_through_the_shed({ table.unpack(nodes, 6, 9) })
    scenes.start(save_the_boats, boats)
    break_nodes("Break the two nodes aft of the shed", { table.unpack(nodes, 10, 11) }, SECONDS_AFT)
    local dead = trick_the_tender(nodes[#nodes])
    local gone_at = now() + SECONDS_TO_BREAK_UP
    guard:cancel()
    halyard:invulnerable(true)
    get_clear()
    play_the_ending(dead, gone_at)
  end,
}
