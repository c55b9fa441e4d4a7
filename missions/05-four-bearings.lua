-- The player plans a route to four scouts, each with a deadline. The nearest has the latest. Going in deadline order
-- works, but crosses the area twice. A better route saves time for the relay that appears halfway through.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

---@class Bearing
---@field name string
---@field at Vec
---@field clock number seconds until it sends
---@field guards integer

---@type Bearing[]
local BEARINGS = {
  { name = "Sunward", at = vec(-2600, 900, 7200), clock = 56, guards = 0 },
  { name = "Astern", at = vec(-2200, -900, -5200), clock = 120, guards = 2 },
  { name = "High", at = vec(-3400, 3300, 600), clock = 155, guards = 1 },
  { name = "Lane", at = vec(3300, -500, -2300), clock = 185, guards = 0 },
}
local RELAY_AT = vec(5800, -1800, 3000)
local RELAY_CLOCK = 245 -- from launch, like the others
local ADDRESS_LEAD = 22 -- seconds before it sends that the relay stops calling its addressee
local READING_SECONDS = 9
local WARNING_SECONDS = 25
local GUARD_WAKE_RANGE = 2800 -- metres

---@param job Objective
---@param seconds number until it sends
---@param name string
local function warn_before_deadline(job, seconds, name)
  scenes.remind(job, seconds - WARNING_SECONDS, "Control", name .. " is about to send. Now, please, Picket.")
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
    wait_until(function()
      return distance(player, charge) < GUARD_WAKE_RANGE or not charge:present()
    end)
    guards:order("free")
    await(charge)
    guards:order("flee")
  end)
end

---@param bearing Bearing
---@return Objective
local function post_scout(bearing)
  local name = bearing.name .. " scout"
  local scout = spawn("scout", { name = name, at = bearing.at, skill = 95 })
  post_guards(scout, bearing.guards, 35)
  local silenced = objective.destroy(name, scout, {
    kill = true,
    deadline = bearing.clock,
    fail = "The " .. name .. " got the Tallow Hill's position away.",
    cause = "sent",
  })
  warn_before_deadline(silenced, bearing.clock, "The " .. name)
  return silenced
end

---@param scouts Objective[]
---@return integer
local function count_done(scouts)
  local done = 0
  for _, silenced in ipairs(scouts) do
    done = done + (silenced:state() == "done" and 1 or 0)
  end
  return done
end

---@param scouts Objective[]
---@param count integer
local function await_kills(scouts, count)
  wait_until(function()
    return count_done(scouts) >= count
  end)
end

---@return Objective[]
local function post_scouts()
  local scouts = {}
  for i, bearing in ipairs(BEARINGS) do
    scouts[i] = post_scout(bearing)
  end
  unlock("scout")
  radio("Control", "Four clocks running. Sunward has the shortest. {key:next_objective} steps through them.")
  radio("Koto", "{key:power_engines} for engines, and keep burning. It's only fuel.",
    "Control", "{key:power_engines} puts your power to the engines. You will want it.")
  radio("Ash", "They bolt when you get close. Missiles don't care.", "Control", "They dodge. Use your missiles.")
  small_talk({
    { "Sunward scout", "NOTICE. One carrier located, eleven years overdue for refit. Preparing report." },
    { "Control", "If you wing one, finish it. It can carry the report home by hand." },
    { "Bril", "It's got an eye. Why would you give it an eye?" },
  })
  return scouts
end

local function note_the_first_dish()
  radio("Control", "One. High is on your way to Astern, Picket, if you want to save some time.")
  radio("Koto", "Its dish was tiny, Control. That wouldn't carry ten kilometres.",
    "Control", "That was a very small dish, for such a long way. Let me look into it.")
  small_talk({
    { "Bril", "It already knows about the Saint Orla. If it gets us, who stops it?" },
    { "Control", "We are all that stands between it and the Saint Orla. So let us not be found." },
    { "Ash", "Nine years I've complained about that ship. Nobody else gets to take it apart." },
    { "Vane", "We used to do this to them. Same scouts." },
    { "Control", "We have put the lights out, for what that is worth." },
  })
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
  radio("Control", ("Two raiders, both on %s. If she is hurt, {key:wing_home} sends her in."):format(prey:name()))
  return hunters
end

---@return Ship relay, Objective silenced
local function find_the_relay()
  local relay = spawn("beacon", { name = "Relay", at = RELAY_AT })
  local silenced = objective.destroy("Relay", relay, {
    deadline = RELAY_CLOCK - now(),
    fail = "The relay sent the Tallow Hill's position.",
    cause = "sent",
  })
  warn_before_deadline(silenced, RELAY_CLOCK - now(), "The relay")
  radio("Koto", "Two. And both dishes were on the same spot. There's a relay, and it's been listening.",
    "Control", "Two. Both dishes were on the same spot. There is a relay, and it has been listening.")
  radio("Control", "It will have overheard enough. That is a fifth clock, Picket. I am sorry.")
  small_talk({
    { relay, "NOTICE. Survey units are not responding. Partial results will be forwarded." },
    { "Koto", "That relay's one of our beacons. It's been rewired. It's better than it was." },
    { "Control", "The cook has asked whether to start dinner. I have said yes." },
    { "Ash", "If it's the fish, let the thing send." },
    { "Bril", "Is anyone else's hand cramping? Just mine?" },
    { "Halyard", "Sool here. We make it a little over six hundred people aboard the two of us." },
  })
  return relay, silenced
end

---The relay must be intact to be scanned, and its deadline keeps running.
---@param relay Ship
local function read_the_address(relay)
  local seconds = RELAY_CLOCK - ADDRESS_LEAD - now()
  if seconds <= READING_SECONDS or not relay:present() then
    return
  end
  local read = objective.scan("Scan the relay before you kill it", relay, READING_SECONDS, {
    optional = true,
    deadline = seconds,
  })
  radio("Control", "It is calling someone. If you have time, scan it first. I should like to know who.")
  small_talk({
    { "Control", "A scan needs 400 metres and a steady nose. Mind who is behind you while you do it." },
    { "Koto", "Leave twenty seconds for killing it. Those beacons were built to last.",
      "Control", "Leave twenty seconds for killing it. It is stoutly made." },
    { relay, "NOTICE. This relay is in use. Thank you for your patience." },
    { "Control", "If it comes to a choice, Picket, I would rather be alive than informed." },
    { "Control", "Watch the clock, please." },
  })
  local has_address = await(read)
  small_talk()
  if has_address then
    flag("signal", true)
    unlock("signal_text")
    radio("Control", "We have it. “For Fleet Tender Four, by way of Marrow Field.” Now kill it, please.")
    small_talk({ { "Koto", "Four? Control, did you say Four?" }, { "Control", "It is still going to send, Picket." } })
  elseif relay:hp() > 0 then
    radio("Control", "Never mind who. Kill it.")
  end
end

---@param hunters Ship[]
local function turn_and_fight(hunters)
  local at = player:position() + RELAY_AT:unit() * 3000
  local count = hunters[1] and 2 or 3
  local raiders = spawn_flight("raider", count, { at = at, toward = player, speed = 180, skill = 50 })
  scenes.add_to(raiders, hunters)
  local cleared = objective.destroy("Drive off the raiders", raiders)
  radio("Control", "No clocks. Thank you. Raiders carry no transmitter, so take as long over them as you like.")
  radio("Ash", "Oh, at last. I get to turn round.")
  small_talk({
    { "Koto", "All that time on the burner. I'm going to have to look at all your nozzles." },
    { "Control", "We have put the lights back on." },
    { "Bril", "I can see them. I can see the wardroom." },
    { "Vane", "Eyes on the raider. It isn't over because the clock is." },
    { "Control", "Finish up, please. Dinner is getting cold." },
    { "Halyard", "That is twice, Picket. I am keeping a list." },
    { "Control", "One that runs can be left to run." },
  })
  await(cleared)
  small_talk()
  say("Control", "That will do. Stay where you are, please. The deck crew will wave you in.")
end

---@return Line[]
local function victory()
  local lines = {
    { "Control", "Nothing got out. We move as soon as the Halyard can, and it will have to start looking again." },
    { "Control", flag("signal") and "The report was for Fleet Tender Four, by way of Marrow Field. The Navy List "
      .. "has a Fleet Tender Four. It says: not returned."
      or "We do not know who the report was for. The relay's dish was pointing at Marrow Field, where there is "
      .. "nobody to tell." },
    { "Bril", "It will start looking again, though. Won't it? It doesn't get tired.",
      "Ash", "Four scouts. It can make four scouts before breakfast." },
  }
  if flag("signal") then
    table.insert(lines, 3, { "Koto", "The Providence. Tessellate built her. I was fifteen, I carried rods for the "
      .. "men who did the keel. Excuse me." })
  end
  return lines
end

local LOSSES = {
  sent = {
    { "Control", "It took a second and a half to send. We have had an acknowledgement, and an appointment." },
    { "Koto", "Sunward first, whatever's nearer. High is on the way to Astern. Engines, burner, missiles.",
      "Control", "Take Sunward first, whatever is nearer. High lies on the way to Astern, and Lane can wait." },
  },
  jumped = { { "Control", "You had somewhere to jump to, Picket. We did not." } },
  -- Nothing gives this cause while the carrier and the Halyard are invulnerable.
  friendly_fire = {
    { "Control", "Those were your guns, Picket. There will be an inquiry, if there is anyone to hold it." },
  },
  other = { { "Control", "We watched it from the flight deck. Then we watched the clocks run out." } },
}

---@param name string
---@return Line[]
local function mourn(name)
  return {
    { "Control", name .. " died within sight of the ship. The deck crew had her bay ready." },
    name == "Bril"
      and { "Ash", "She was nineteen, and we were all looking at a clock.", "Koto", "I heard Bril call. I was busy.",
        "Vane", "Her brother will ask for her on Sunday. I'll go." }
      or { "Bril", "Could we have turned back for " .. name .. "? I only want someone to say.",
        "Vane", "There was time to go back for " .. name .. ", or there wasn't. Don't do the sum." },
  }
end

return {
  title = "Four Bearings",
  location = "harrow_reach",
  wing = { "Koto", "Bril", "Ash" },
  briefing = {
    { "Control", "We have the Halyard alongside and her reactor in pieces on our deck, so for six hours we cannot "
      .. "move. Ten minutes ago four scouts took a bearing on us." },
    { "Koto", "They can't send until they've charged. You can hear them doing it. I've put a clock on each.",
      "Control", "Each must charge its transmitter before it can send. We have put a clock on each." },
    { "Control", "Sunward is the farthest, and sends in under a minute. Then Astern, then High. Lane is nearest, and "
      .. "has three. If any one of them sends, it knows where we live." },
    { "Ash", "So we hit the near one and work outward." },
    { "Control", "Nearest first will lose us the ship. The order of the clocks will do, if you waste nothing. "
      .. "I doubt that it is the shortest way round. Look at your radar as you go." },
    { "Bril", "Who are they sending it to?", "Vane", "I'd like to know who's listening." },
    { "Control", "Save what time you can, and we may find out whom they work for." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = mourn }),

  run = function()
    local ships = {
      spawn("carrier", { name = "Tallow Hill", side = "friend", at = vec(420, 30, 1150), facing = vec(0.5, 0, 1) }),
      spawn("corvette", { name = "Halyard", side = "friend", at = vec(40, -70, 950), facing = vec(0.5, 0, 1) }),
    }
    for _, ship in ipairs(ships) do
      ship:order("hold")
      ship:invulnerable()
    end

    local scouts = post_scouts()
    await_kills(scouts, 1)
    note_the_first_dish()

    await_kills(scouts, 2)
    local relay, silenced = find_the_relay()
    post_guards(relay, present(wing)[1] and 3 or 1, 45)
    local hunters = hunt_the_wing()

    wait_until(function()
      return count_done(scouts) == #scouts or distance(player, relay) < GUARD_WAKE_RANGE
    end)
    read_the_address(relay)
    await(silenced)
    small_talk()
    await_kills(scouts, #scouts)

    turn_and_fight(hunters)
  end,
}
