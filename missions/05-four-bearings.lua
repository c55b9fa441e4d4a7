-- The player plans a route to four scouts, each with a deadline. The nearest has the latest. Going in deadline order
-- works, but crosses the area twice. A better route saves time for the relay that appears halfway through.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

-- A clock is the seconds from launch until it sends.
local BEARINGS = {
  { name = "Sunward scout", at = vec(-2600, 900, 7200), clock = 56, guards = 0 },
  { name = "Astern scout", at = vec(-2200, -900, -5200), clock = 120, guards = 2 },
  { name = "High scout", at = vec(-3400, 3300, 600), clock = 155, guards = 1 },
  { name = "Lane scout", at = vec(3300, -500, -2300), clock = 185, guards = 0 },
}
local RELAY_AT, RELAY_CLOCK = vec(5800, -1800, 3000), 245
local ADDRESS_LEAD = 22 -- seconds before it sends that the relay stops calling its addressee
local READING_SECONDS, WARNING_SECONDS = 9, 25
local GUARD_WAKE_RANGE = 2800 -- metres

local scouts = {} ---@type Ship[]

---@param sender Ship
---@param clock number
---@return Objective
local function start_the_clock(sender, clock)
  local name, seconds = sender:name(), clock - now()
  local silenced = objective.destroy(name, sender,
    { kill = true, deadline = seconds, fail = name .. " got the Tallow Hill's position away.", cause = "sent" })
  scenes.remind(silenced, seconds - WARNING_SECONDS, "Control", name .. " is about to send.")
  return silenced
end

---Raiders that lie quiet beside a ship until the player comes for it, and leave when it is gone.
---@param charge Ship
---@param count integer
---@param skill integer
local function post_guards(charge, count, skill)
  local at = charge:position() + vec(0, 300, 0)
  local guards = spawn_flight("raider", count, { at = at, facing = -at, skill = skill })
  guards:order("hold")
  task(function()
    wait_until(function() return distance(player, charge) < GUARD_WAKE_RANGE or not charge:present() end)
    guards:order("free")
    await(charge)
    guards:order("flee")
  end)
end

local function hunt_the_first_scouts()
  for i, bearing in ipairs(BEARINGS) do
    scouts[i] = spawn("scout", { name = bearing.name, at = bearing.at, skill = 95 })
    post_guards(scouts[i], bearing.guards, 35)
    start_the_clock(scouts[i], bearing.clock)
  end
  unlock("scout")
  radio("Control", "Four clocks. Sunward's is the shortest. {key:next_objective} steps through them.")
  scenes.tell("Koto", "{key:power_engines} for engines, and keep burning.")
  radio("Ash", "They bolt when you get close. Missiles don't care.", "Control", "They dodge. Use your missiles.")
  radio_story(scouts[1], "NOTICE. One carrier located, eleven years overdue for refit. Preparing report.")
  wait_until(function() return #present(scouts) <= 3 end)

  radio("Control", "One. High is on your way to Astern.")
  scenes.mention("Koto", "That dish was tiny. It wouldn't carry ten kilometres.")
  scenes.banter({
    { "Bril", "It knows about the Saint Orla. If it gets us, who stops it?",
      "Control", "We are all that stands between it and the Saint Orla." },
    { "Ash", "Nine years I've complained about that ship. Nobody else gets to take it apart." },
  })
  wait_until(function() return #present(scouts) <= 2 end)
end

---@return Ship relay, Objective silenced
local function find_the_relay()
  local relay = spawn("beacon", { name = "Relay", at = RELAY_AT })
  local silenced = start_the_clock(relay, RELAY_CLOCK)
  post_guards(relay, present(wing)[1] and 3 or 1, 45)
  scenes.tell("Koto", "Two. Both dishes were on one spot. There's a relay, listening.")
  radio("Control", "That is a fifth clock, Picket. I am sorry.")
  scenes.banter({
    { "Control", "The cook has asked whether to start dinner. I have said yes." },
    { "Ash", "If it's the fish, let the thing send.",
      "Halyard", "We make it six hundred people aboard the two of us." },
  })
  return relay, silenced
end

---Two raiders go for the weakest of the wing, while the deadlines keep running.
---@return Ship[]
local function hunt_the_wing()
  local prey = wing:least_skilled()
  if not prey then
    return {}
  end
  local at = player:position() + (RELAY_AT - player:position()):unit() * 3500
  local hunters = spawn_flight("raider", 2, { at = at, toward = player, speed = 180, skill = 50 })
  hunters:order("attack", prey)
  radio("Control", ("Two raiders on %s. {key:wing_home} sends her home."):format(prey:name()))
  return hunters
end

---The relay must be intact to be scanned, and its deadline keeps running.
---@param relay Ship
local function read_the_address(relay)
  wait_until(function() return #present(scouts) == 0 or distance(player, relay) < GUARD_WAKE_RANGE end)
  checkpoint("Near the relay")
  local options = { optional = true, deadline = RELAY_CLOCK - ADDRESS_LEAD - now() }
  if options.deadline <= READING_SECONDS or not relay:present() then
    return
  end
  local read = objective.scan("Scan the relay before you kill it", relay, READING_SECONDS, options)
  read:radio("Control", "It is calling someone. Scan it first, if there's time.")
  if await(read) then
    flag("signal", true)
    unlock("signal_text")
    radio("Control", "“For Fleet Tender Four, by way of Marrow Field.” Now kill it.")
    radio("Koto", "Did you say Four?")
  elseif relay:hp() > 0 then
    radio("Control", "Never mind who. I would rather be alive than informed.")
  end
end

---@param hunters Ship[]
local function turn_and_fight(hunters)
  local at = player:position() + RELAY_AT:unit() * 3000
  local raiders = spawn_flight("raider", hunters[1] and 2 or 3, { at = at, toward = player, speed = 180, skill = 50 })
  scenes.add_to(raiders, hunters)
  small_talk()
  radio("Control", "No more clocks. Only raiders.")
  await(objective.destroy("Drive off the raiders", raiders))
  if scenes.is_everyone_alive() then
    radio("Halyard", "That is twice, Picket. I am keeping a list.")
  end
  say("Control", scenes.is_everyone_alive() and "Come in, please. Dinner is getting cold." or "Come in, please.")
end

local MOURNING = {
  Bril = { "Ash", "Bril died in sight of the deck. She was nineteen, and we were all looking at a clock." },
  Ash = { "Bril", "Could we have turned back for Ash? I only want someone to say." },
  Koto = { "Vane", "There was time to go back for Koto, or there wasn't. Don't do the sum." },
}

---@return Line[]
local function victory()
  local lines = {
    { "Control", "Nothing got out. We move as soon as the Halyard can, and it will have to start looking again." },
    { "Bril", "It will start looking again, though. Won't it? It doesn't get tired.",
      "Ash", "Four scouts. It can make four scouts before breakfast." },
    { "Control", flag("signal")
      and "The report was for Fleet Tender Four. The Navy List has a Fleet Tender Four. It says: not returned."
      or "We do not know who the report was for. The relay was pointing at Marrow, where there is nobody to tell." },
  }
  if flag("signal") then
    lines[#lines + 1] = { "Koto", "The Providence. Tessellate built her. I was fifteen, I carried rods for the "
      .. "men who did the keel. Excuse me." }
  end
  return lines
end

local LOSSES = {
  sent = "It took a second and a half to send. We have had an acknowledgement, and an appointment. "
    .. "Take Sunward first, whatever is nearer. High lies on the way to Astern, and Lane can wait.",
  jumped = "You had somewhere to jump to, Picket. We did not.",
  other = "We watched it from the flight deck. Then we watched the clocks run out.",
}

return {
  title = "Four Bearings",
  location = "harrow_reach",
  wing = { "Koto", "Bril", "Ash" },
  briefing = {
    { "Control", "We have the Halyard alongside and her reactor in pieces on our deck, so for six hours we cannot "
      .. "move. Ten minutes ago four scouts took a bearing on us." },
    scenes.or_control("Koto", "They can't send until they've charged, and I've put a clock on each. If you wing one, "
      .. "finish it, or it will carry the report home by hand. Take seekers. Rockets will never touch them."),
    { "Control", "Sunward is the farthest, and sends in under a minute. Then Astern, then High. Lane is nearest, and "
      .. "has three. If any one of them sends, it knows where we live." },
    { "Ash", "So we hit the near one and work outward." },
    { "Control", "Nearest first will lose us the ship. The order of the clocks will do, if you waste nothing. "
      .. "I doubt that it is the shortest way round. Look at your radar as you go." },
    { "Bril", "Who are they sending it to?", "Vane", "I'd like to know who's listening." },
    { "Control", "Save what time you can, and we may find out whom they work for." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    for _, ship in ipairs({
      spawn("carrier", { name = "Tallow Hill", side = "friend", at = vec(420, 30, 1150), facing = vec(0.5, 0, 1) }),
      spawn("corvette", { name = "Halyard", side = "friend", at = vec(40, -70, 950), facing = vec(0.5, 0, 1) }),
    }) do
      ship:order("hold")
      ship:invulnerable()
    end

    hunt_the_first_scouts()
    checkpoint("The relay")
    local relay, silenced = find_the_relay()
    local hunters = hunt_the_wing()
    read_the_address(relay)
    await(silenced)
    scenes.await_gone(scouts)
    checkpoint("The raiders")
    turn_and_fight(hunters)
  end,
}
