-- The last run: in at the tender's mouth and out at its stern, breaking twelve nodes faster than it can take up the
-- strain. Halfway down it starts feeding the lifeboats to its foundry, and the clock does not stop for them.

local TENDER_AT = vec(0, 0, 8200) -- bow on to the player
local GUNNERY = 45
local FORE_NODES = 5 -- those before the shed
local SECONDS_FORE, SECONDS_AFT = 130, 215
local SECONDS_FOR_BOATS, FOREWARNING = 80, 15 -- the second is added if the boats were found beforehand
local FIGHTERS = 5 -- at the turn, revenants and raiders together
local SAFE_RANGE, SECONDS_TO_GET_CLEAR, SECONDS_TO_BREAK_UP = 1200, 40, 48

---Everything that the tender has launched, so that it can all stop together.
---@type Ship[]
local launched = {}
local boats_saved = 0

---@param starboard number
---@param up number
---@param forward number
---@return Vec point that far from the tender's middle, along its own axes
local function aboard(starboard, up, forward)
  return TENDER_AT + vec(-starboard, up, -forward)
end

---@param flight Flight
---@return Flight
local function enlist(flight)
  table.move(flight, 1, #flight, #launched + 1, launched)
  return flight
end

---@param hull string
---@param count integer
---@param at Vec
---@param skill number
---@return Flight
local function launch(hull, count, at, skill)
  return enlist(spawn_flight(hull, count, { at = at, facing = player:position() - at, speed = 120, skill = skill }))
end

---@param nodes Ship[]
---@param broken integer
local function wait_for_nodes(nodes, broken)
  wait_until(function()
    local count = 0
    for _, node in ipairs(nodes) do
      count = count + (node:alive() and 0 or 1)
    end
    return count >= broken
  end)
end

---@param text string
---@param nodes Ship[]
---@param seconds number
local function break_nodes(text, nodes, seconds)
  local work = objective.destroy(text, nodes, {
    deadline = seconds,
    fail = "The tender took up the strain and mended its slipway. It will not let you in again.",
  })
  if not wait_until(function()
    return work:state() ~= "open"
  end, seconds - 30) then
    radio("Koto", "It's taking up the strain. Thirty seconds, Picket. Nothing but nodes.",
      "Control", "Thirty seconds, and it will have mended itself. Nothing but nodes now, please.")
  end
  await(work)
end

---@param nodes Ship[]
local function call_the_nodes(nodes)
  for _, call in ipairs({
    { 1, "Tender", "NOTICE. A fault has been found on the slipway. It will be attended to." },
    { 3, "Koto", "Three. I felt that through the stick. I'm sorry, old girl.", "Halyard", "I make that three." },
    { 7, "Tender", "NOTICE. Faults are being reported faster than they can be recorded." },
    { 9, "Halyard", "Nine. Her keel is bending, Picket. We can see it from here.", "Control", "Nine. Three to go." },
    { 10, "Tender", "NOTICE. There are 4,112 jobs outstanding. Please. They are nearly finished." },
    { 11, "Vane", "One more. Know your way out before you fire.", "Control", "One more. Then run, please." },
  }) do
    wait_for_nodes(nodes, call[1])
    radio(table.unpack(call, 2))
  end
end

local function go_in()
  radio("Control", "All of the Ridge is listening, Picket. I've told them to keep quiet. In you go, please.")
  radio("Tender", "NOTICE. Welcome back. Please enter by the bow.")
  radio("Vane", "Count off. Vane.")
  radio("Ash", "Ash. Look at the size of its mouth.")
  radio("Koto", "Koto. The blue lights are the nodes. The turrets are between them.")
  radio("Bril", flag("orla_lost") and "Bril. For Ward Six." or "Bril. Emmet's got the ward radio on. Hello, Emmet.")
  small_talk({
    { "Control", "The guns in the slipway are frail. Take any that are in your way." },
    { "Ash", "Nine kilometres. I've had longer walks home from a dance." },
    { "Tender", "NOTICE. Live ammunition should be handed in at the gate." },
    { "Bril", "What happens to the ones it's half finished?" },
    { "Halyard", "Halyard, moving up on its flank. We have every hatch open and the kettles on." },
  })
  launch("raider", 3, aboard(0, 1500, -1800), 55)
end

---@return Flight
local function send_the_dead()
  local at = aboard(0, 700, -2600)
  local dead = enlist(spawn_revenants({ at = at, facing = vec(0, 0, -1), speed = 180 }))
  radio(dead[1])
  if dead[1]:name() == "Dunn" then
    radio("Vane", "Four here, Dunn. I'm the relief. Sorry I'm late.",
      "Control", "Second Section, for the last time. Their relief is nine years late.")
  else
    radio("Koto", ("It's sent %s. Finish this and she can stop."):format(dead[1]:name()),
      "Control", ("It has sent %s. Finish this, and it can't send her again."):format(dead[1]:name()))
  end
  return dead
end

---@param dead Flight
local function press_the_wing(dead)
  local quarry = wing[math.random(math.max(#wing, 1))] or player
  dead:order("attack", quarry)
  launch("raider", FIGHTERS - #dead, aboard(0, 1200, -3000), 70):order("attack", quarry)
  if not flag("amity_dark") then
    launch("gunboat", 1, aboard(0, 0, -6500), 60)
    radio("Control", "A gunboat from Amity has come in astern of it. You'll meet it on your way out.")
  end
end

---Tugs drag the lifeboats from under the dock to the foundry.
---@param boats Flight
---@param halyard Ship
local function save_the_boats(boats, halyard)
  local foundry, found = aboard(0, -1750, -800), flag("stores_found")
  local tugs = launch("tug", 2, aboard(2100, -1100, found and -4300 or -2700), 50)
  for i, tug in ipairs(tugs) do
    tug:order("tow", boats[i], foundry)
  end
  radio("Tender", "NOTICE. Material is needed for repairs. Perishable stores will be melted down.")
  radio("Bril", "The lifeboats. Two tugs, outside, under the dock. Is there time? Picket, is there time?",
    "Control", "Two tugs are going for the lifeboats, under the dock. There may be time for both jobs. Only may.")
  local deadline = SECONDS_FOR_BOATS + (found and FOREWARNING or 0)
  if not await(objective.destroy("Stop the tugs at the lifeboats", tugs, { optional = true, deadline = deadline })) then
    radio("Control", "It's too late for the boats. Finish it, Picket.")
    return
  end
  boats:order("go", halyard)
  for _, boat in ipairs(boats) do
    boats_saved = boats_saved + (boat:present() and 1 or 0)
  end
  if boats_saved > 0 then
    flag("stores_freed", true)
    unlock("survivors")
    radio(halyard, "The boats are under way. We shall take it from here. Back to the slipway, Picket.",
      "Control", "The boats are under way. Back to the slipway, please.")
  end
end

---@param nodes Ship[]
---@param dead Flight
local function break_the_keel(nodes, dead)
  small_talk({
    { "Control", "Two bulkheads in the shed. The arrows show the gaps." },
    { dead[#dead] },
    { "Ash", "If I stop talking, it's because I'm concentrating. Don't read anything into it." },
    { "Tender", "NOTICE. This yard has worked 3,301 days without an accident." },
    { dead[1] },
    { "Koto", "My initials are on frame sixty. I was so proud of that seam." },
    { "Control", "We're all still here, Picket. Keep going." },
    { "Vane", "Steady. It's only a long corridor." },
    { "Tender", "NOTICE. All hulls will be seen in turn. Nobody will be left." },
    { "Halyard", "We can see your flashes through the ribs." },
    { "Tender", "NOTICE. Work continues." },
  })
  break_nodes("Break the rest of the slip nodes", nodes, SECONDS_AFT)
end

---@param tender Ship
local function get_clear(tender)
  small_talk()
  tender:destroy(SECONDS_TO_BREAK_UP)
  for _, ship in ipairs(launched) do
    ship:order("hold")
  end
  local exit = aboard(0, 0, player:position().z > TENDER_AT.z and -6200 or 6200)
  for i, wingman in ipairs(wing) do
    wingman:order("go", exit + vec(i * 150 - 375, 200, 0))
  end
  radio("Koto", "That's twelve. She's going, end to end. Burner, Picket. Get out.",
    "Control", "Twelve. It's going up, end to end. Hold {key:burner} and get out.")
  await(objective.custom("Get clear before it goes up", function()
    return distance(player, tender) > SAFE_RANGE
  end, { at = exit, deadline = SECONDS_TO_GET_CLEAR, fail = "You were still in the tender when it went up." }))
end

---@param tender Ship
---@param dead Flight
local function see_it_out(tender, dead)
  radio("Control", "You're clear. Its ships have all stopped. Turn round, Picket. Somebody ought to see this.")
  local watch = objective.custom("See it out", function()
    return not tender:alive()
  end, { at = TENDER_AT, range = 20000 })
  for _, revenant in ipairs(dead) do
    radio(revenant)
  end
  radio("Tender", "NOTICE. Work has stopped. All jobs have been closed as incomplete.")
  small_talk({ { "Tender", "NOTICE. Fleet Tender Four is unserviceable. Requesting recovery." } })
  await(watch)
  for _, ship in ipairs(launched) do
    ship:destroy(math.random() * 4)
  end
  unlock("final_notice")
  wait(6)
  radio("Bril", "Is anyone going to answer it?")
  radio("Control", "Nothing further on that channel. Picket is relieved. Come home, please.")
  wait_until(radio_clear)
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

---@param report table
---@return string[][]
local function debrief(report)
  local lines
  if report.outcome == "won" then
    lines = {
      { "Control", "It repeated the request for eleven minutes. I listened to all of it. It seemed only right." },
      { "Control", flag("stores_freed") and "The people from the lifeboats are aboard. They keep asking what day it is."
        or "No lifeboats came out. I have asked for the names." },
    }
  elseif report.reason:find("strain") then
    lines = { { "Control", "It has mended everything, and thanked us for reporting the faults. Nodes first, please." } }
  elseif report.reason:find("went up") then
    lines = { { "Control", "We kept the deck lit for you. After the twelfth, there is only the burner." } }
  else
    lines = { { "Control", "It has you now. Kill the guns as you come to them, and let the shields come back." } }
  end
  for _, name in ipairs(report.dead) do
    lines[#lines + 1] = MOURNING[name]
  end
  return lines
end

return {
  title = "Nine Kilometres",
  location = "sable_deep/berth",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", flag("orla_lost")
      and "It has had the Saint Orla, and it is laying keels for more. We have one carrier, and fuel for one sortie."
      or "It is laying keels again, and we can't turn it away from the Saint Orla twice. We have fuel for one sortie." },
    { "Koto", "Twelve nodes hold the slipway in tension, bow to stern. Break them all and her own keel does the rest. "
      .. "Dawdle, and she shifts the load and mends them.",
      "Control", "Twelve nodes hold its slipway in tension. Break them all, before it can shift the load and mend "
      .. "them, and its own keel will do the rest." },
    { "Control", "In at the mouth and out at the stern. Five nodes in the open, four in the shed, three beyond. "
      .. "After the last you will have forty seconds." },
    { "Halyard", flag("stores_found")
      and "Thanks to your scan, we have told the lifeboats to douse their lamps. It will be slower to find them."
      or "It has lifeboats somewhere aboard, with people in them. If any get loose, we shall be on its flank." },
    { "Ash", "Everybody's being very nice to each other this morning. I hate it." },
    { "Vane", "It will send everyone it has. Whoever you hear, keep going.",
      "Control", "It will send everyone it has. Whoever you hear, keep going." },
    { "Control", "I have said please a great many times, Picket. Please come back." },
  },
  debrief = debrief,

  run = function()
    local tender = spawn("tender", { name = "Providence", at = TENDER_AT, facing = vec(0, 0, -1), skill = GUNNERY })
    local halyard = spawn("corvette", { name = "Halyard", side = "friend", at = vec(-420, -120, 500) })
    local boats = spawn_flight("lifeboat", 5, { side = "neutral", at = aboard(2100, -800, -600) })
    local nodes = tender:parts("node")
    tender:invulnerable(true)
    halyard:order("go", aboard(4200, -1200, 0))
    boats:order("hold")
    music("finale")
    task(function()
      call_the_nodes(nodes)
    end)

    go_in()
    break_nodes("Break the five forward slip nodes", { table.unpack(nodes, 1, FORE_NODES) }, SECONDS_FORE)
    task(function()
      save_the_boats(boats, halyard)
    end)
    local dead = send_the_dead()
    press_the_wing(dead)
    break_the_keel(nodes, dead)
    get_clear(tender)
    see_it_out(tender, dead)
  end,
}
