-- The tutorial patrol. It teaches steering, stopping, looking around, matching speed, guns, the burner and a fight.
-- Last, it teaches that the jump drive needs clear space.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local BEACON_RANGE = 500 -- metres from a beacon that count as being there
local READ_OUT_SECONDS = 10
local TAIL_RANGE, TAIL_SECONDS = 450, 26
local ABOVE_THE_BEACON = vec(0, 600, 0)
local CORE_SECONDS = 55
local LEAST_GAIN = 600 -- metres toward a beacon, from one hint to the next
local GREEN_LINE = "{device:mouse}The green line is your turn. Bring it back to fly straight."
local OR_THE_WHEEL = "{device:mouse}, or roll the wheel{device:any}."

local one, two, three, four ---@type Ship, Ship, Ship, Ship the beacons

---@param text string
local function teach(text)
  scenes.tell("Vane", text)
end

---Teaches a control when the radio is next clear, unless the player has found it or the job has ended.
---@param job Objective
---@param control Control
---@param text string
local function teach_control(job, control, text)
  task(function()
    wait_until(radio_clear)
    if not has_used(control) then
      scenes.advise(job, "Vane", text)
    end
  end)
end

---An objective that is done when the player has spent this long in total near a ship, or when the ship has gone.
---@param text string
---@param ship Ship
---@param range number
---@param seconds number
---@return Objective
local function stay_near(text, ship, range, seconds)
  local held, last = 0, now()
  return objective.custom(text, function()
    held, last = held + (distance(player, ship) < range and now() - last or 0), now()
    return held >= seconds or not ship:present()
  end, { at = ship, range = range })
end

---Waits for an objective, and repeats a hint for as long as it takes.
---@param job Objective
---@param hint string
local function await_with_hint(job, hint)
  while await(job, 30) == nil do
    scenes.advise(job, "Vane", hint)
  end
end

---Sends the player to a beacon, with a hint if the player sits still, circles or flies away.
---@param text string
---@param place Ship
---@param range number
---@param lessons? { [1]: Control, [2]: string }[] for on the way
local function lead_to(text, place, range, lessons)
  local arrival = objective.reach(text, place, { range = range })
  for _, lesson in ipairs(lessons or {}) do
    teach_control(arrival, lesson[1], lesson[2])
  end
  local before = distance(player, place)
  while await(arrival, 25) == nil do
    local gained = before - distance(player, place)
    local is_ahead = player:facing():dot((place:position() - player:position()):unit()) > 0.95
    local from = player:position()
    await(arrival, 0.2)
    if distance(player, from) < 1 then
      scenes.advise(arrival, "Vane",
        "It won't come to us. {key:faster} for throttle" .. OR_THE_WHEEL .. " {key:help} lists the rest.")
    elseif gained < LEAST_GAIN and not is_ahead then
      scenes.advise(arrival, "Vane", "Wrong way, Picket. Follow the yellow arrow to the diamond. " .. GREEN_LINE)
    end
    before = distance(player, place)
  end
end

local function learn_to_steer()
  teach("Beacon 1 is the yellow diamond, Picket. You lead.")
  -- A nudge of the mouse skips the steering lesson, and leaves the ship turning.
  task(function()
    wait_until(function() return has_used("steering") end)
    teach(GREEN_LINE .. "{device:keys}Tap for a small turn, and hold for a big one."
      .. "{device:controller}A small push makes a small turn.")
  end)
  lead_to("Fly to Beacon 1", one, BEACON_RANGE, {
    { "throttle", "Hold {key:faster} for throttle" .. OR_THE_WHEEL .. " It stays where you leave it." },
    { "steering", "{device:controller}{key:nose_left} turns left, and {key:nose_up} lifts the nose."
      .. "{device:keys}{key:nose_left} turns left, {key:nose_up} lifts the nose. Or steer with the mouse."
      .. "{device:mouse}The mouse points the nose." },
  })
  unlock("beacon")
  radio(one, "Kestrel One. This is Ridge space. All's well.")
  teach("Follow the arrow.")
  lead_to("Fly to Beacon 2", two, 1100, {
    { "roll", "{key:roll_left} and {key:roll_right} roll, if you miss having a floor." },
  })
end

local function learn_to_stop()
  local stop = stay_near("Stop beside Beacon 2", two, BEACON_RANGE, READ_OUT_SECONDS)
  stop:radio("Control",
    "Stop beside it, please. {key:slower} {device:mouse}or the wheel {device:any}closes the throttle.")
  await_with_hint(stop, "Two needs you within 500 metres. Come back to it gently, and hold {key:slower}.")
  radio(two, "Kestrel Two. All's well.")
  if pilot("Vane").flying and pilot("Bril").flying then
    radio("Bril", "Whose voice is that? It sounds about my age.")
    radio("Vane", "Orrin. We laid these together.")
    radio("Bril", "Does Orrin still fly?")
    radio("Vane", "No.")
  else
    radio("Vane", "That's Orrin's voice. We laid these together. I still nearly answer.",
      "Control", "That's a pilot called Orrin, recorded in the war. We've never liked to change it.")
  end
  radio("Control", "The round screen is your radar. Its middle is ahead, its rim behind.")
  teach("Hold {key:look_left} or {key:look_right} to look to the side.")
  radio("Bril", "Can you see me waving?")
  await(objective.custom("Take a breath, and look around", radio_clear, { at = two, range = BEACON_RANGE }))
end

---A drone comes up from astern, and goes by toward the next beacon.
---@return Ship stray
local function learn_to_follow()
  local ahead = player:facing()
  local at = player:position() - ahead * 1100 + vec(0, 120, 0)
  local stray = spawn("recovery_drone",
    { name = "Stray drone", side = "neutral", at = at, facing = ahead, speed = 100 })
  stray:order("go", player:position() + ahead * 2000 + vec(0, 60, 0))
  radio("Control", "Small contact astern. Hold {key:look_back} to look.")
  radio("Bril", "Does ice have a tail light?", "Ash", "If that's ice, it's steering.")
  wait(11)

  stray:order("go", three:position() + ABOVE_THE_BEACON)
  local follow = stay_near("Follow the stray drone closely", stray, TAIL_RANGE, TAIL_SECONDS)
  follow:radio("Control", "Follow it for half a minute, please. I'd like to read its plate.")
  teach_control(follow, "targeting", "Point at it, and {key:target_ahead} targets it.")
  scenes.remind(follow, 10, "Control", "From 300 metres, {key:match_speed} matches your target's speed.")
  await_with_hint(follow, "Nearer, Picket. Throttle up until you're on its tail, then {key:match_speed}.")
  return stray
end

---@param stray Ship
local function learn_to_shoot(stray)
  unlock("recovery_drone")
  if stray:present() then
    radio("Control", "A fleet recovery drone, with Beacon 4's aerial in its claw.")
    teach(has_used("fire") and "When it's marked hostile, aim at the white ring."
      or "When it's marked hostile, put your sight on the white ring. {key:fire} to fire.")
    await(objective.custom("Stay on its tail", radio_clear, { at = stray, range = TAIL_RANGE }))
  end
  if stray:present() then
    stray:side("hostile")
    wing:order("go", three:position() - ABOVE_THE_BEACON)
    await_with_hint(objective.destroy("Shoot the stray drone", stray),
      "The ring shows inside 900 metres. Put your sight on it, and hold {key:fire}.")
    wing:order("free")
  else
    radio("Control", "I did say read it, Picket. That was a fleet recovery drone.")
  end
  scenes.mention("Vane", "None has been built since the war.")
  radio_story("Bril", "Then why did it look new?", "Koto", "That one was built this year.", "Control", "It looked new.")
end

local function learn_to_burn()
  lead_to("Fly to Beacon 3", three, BEACON_RANGE)
  radio(four, "Kestrel ... This is ... All's ...")
  radio("Control", "That was Four. Quickly, please.")
  radio_story("Bril", "Did it stop, or did somebody stop it?")
  lead_to("Get to Beacon 4", four, 3400, { { "burner", "Hold {key:burner} for the burner. It runs dry." } })
end

local function save_the_beacon()
  local guard = objective.protect("Keep Beacon 4 whole", four, { fail = "Beacon 4 was cut up and carried off." })
  local drones = {}
  for i, offset in ipairs({ vec(-260, 90, 60), vec(230, -70, 150), vec(40, 240, -120), vec(-90, -220, 260) }) do
    local at = four:position() + offset
    drones[i] = spawn("recovery_drone", { name = "Drone " .. i, at = at, toward = four, speed = 60, skill = 60 })
    drones[i]:order("attack", four)
  end
  local cleared = objective.destroy("Clear the drones off Beacon 4", drones)
  cleared:radio("Bril", "They're taking it apart. Neatly.", "Control", "Four drones, cutting into the beacon.")
  scenes.advise(cleared, "Vane", "{key:target_nearest} targets the nearest. Slow down to shoot.")
  task(function()
    if await(cleared, 20) == nil and wing[1] and not has_used("wing_orders") then
      cleared:radio(wing[1], "{key:wing_attack} sends us at your target.")
    end
  end)
  scenes.remind(cleared, 35, "Control", "Short bursts, please. The guns run down.")
  scenes.warn_of_damage(four, 0.5, "Control", "Half of Four has gone. Mind your misses.")

  scenes.await_progress(cleared, 0.5)
  local survivor = present(drones)[1]
  if survivor then
    survivor:order("attack", player)
  end
  await(cleared)
  guard:cancel()
  say(four, "... well. All's well. All's well.")
end

local function chase_the_core()
  local away = vec(-0.7, -0.2, 0.7):unit()
  local at = player:position() + away * 2500
  local thief = spawn("recovery_drone", { name = "Laden drone", at = at, facing = away, speed = 100 })
  thief:order("go", four:position() + away * 50000)
  local chase = objective.destroy("Stop the laden drone", thief, { optional = true, deadline = CORE_SECONDS })
  chase:radio("Control", "A fifth is leaving with the log core. Burner, please.")
  if await(chase) then
    flag("core", true)
    unlock("log_core")
    say("Bril", "There's the core. Someone's put a part number on it.", "Control", "We have a fix on the core.")
  else
    thief:order("flee")
    say("Vane", "Let it go. Note the bearing.", "Control", "Let it go. We have the bearing.")
  end
end

---@param metres number
---@return Flight
local function raiders_ahead(metres)
  return spawn_flight("raider", 3, { at = player:offset(0, 0, metres), toward = player, speed = 180, skill = 20 })
end

local function make_room_and_jump()
  local raiders = raiders_ahead(8000)
  for i, raider in ipairs(raiders) do
    raider:order("attack", wing[i] and wing[i]:present() and wing[i] or player)
  end
  unlock("raider")
  radio(raiders[1], "NOTICE. Unserviced hulls found adrift. Remain still for recovery.")
  radio("Control", "Three ahead, and those aren't drones. Don't jump until I have your plot.")
  teach("The drive needs them outside 700 metres. Let them flash past, then burn away.")
  local give_up = now() + 30
  await(objective.custom("Stand by while Control plots the jump", function()
    return distance(player, raiders[3]) < 600 or now() > give_up
  end))

  local home = objective.jump_out("Make room and jump home")
  home:radio("Control", "Plotted. Get clear, and hold {key:drive}.")
  -- The longer the player stays, the more arrive.
  task(function()
    wait(30)
    raiders_ahead(4000)
    radio("Control", "Three more. You can't win this. Come home.")
    wait(45)
    raiders_ahead(4000)
    teach("Follow RUN on the burner. When the lamp says clear, hold {key:drive}.")
  end)
  await(home)
end

local MOURNING = {
  Vane = { "Bril", "Vane was in the middle of teaching me. Who do I ask now?" },
  Bril = { "Vane", "Bril. Nineteen, on a beacon patrol. I told her mother it was mostly ice." },
}

---@return Line[]
local function victory()
  return {
    { "Control", flag("core")
      and "The core shows eleven visits to Beacon 4. Each time they took one part, and signed for it."
      or "The core went out along the old fleet lane. There's been nothing down there since the last battle." },
    { "Control", "That notice came on a fleet maintenance channel. One of ours." },
    { "Bril", "It called us unserviced. It sounded sorry for us. Who talks like that?" },
    { "Vane", "It talks like a dockyard. I waited on enough of them." },
    { "Control", "Get some sleep, please. The line is walked daily from now on." },
  }
end

local LOSSES = {
  jumped = "You jumped before I had called you home. Go round again, please.",
  died = "We went out for your wreck. Something had got there first.",
  other = "There's a gap in the line now, and the Ridge can't afford another beacon.",
}

return {
  title = "The Beacon Line",
  location = "kestrel_gate",
  wing = { "Vane", "Bril" },
  briefing = {
    { "Control", "Four beacons mark the edge of Ridge space. Once a week somebody flies past each one and sees "
      .. "that it's still there. This week it's you." },
    { "Vane", "Vane. I flew in the war, and you needn't ask. Nine years of this patrol, and the worst I've met "
      .. "is ice." },
    { "Bril", "I'm Bril. I was the new one until you came, so thank you. Is nobody going to mention that number "
      .. "four's been dropping words since Tuesday?", "Control", "Number four has been dropping words since Tuesday." },
    { "Vane", "It's old. So am I.", "Control", "It's old." },
    { "Control", "On the radio you are Picket. You'll be talked round, one thing at a time. Please bring back "
      .. "everything you take out, pilots included. There are no more where they came from." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    one = spawn("beacon", { name = "Beacon 1", side = "neutral", at = vec(-420, -130, 3400) })
    two = spawn("beacon", { name = "Beacon 2", side = "neutral", at = vec(-3900, 1500, 5600) })
    three = spawn("beacon", { name = "Beacon 3", side = "neutral", at = vec(-7600, 300, 10400) })
    four = spawn("beacon", { name = "Beacon 4", side = "neutral", at = vec(-11400, -2200, 18200) })
    on({ one, two, three }, "health", 1, function(beacon)
      radio("Control", beacon:name() .. " is ours, Picket. Lose a beacon and you've lost the patrol.")
      await(beacon)
      lose(beacon:name() .. " was destroyed.")
    end)
    on(player, "health", 0.9, function() teach("Keep turning. Shields come back. Hull doesn't.") end)

    learn_to_steer()
    learn_to_stop()
    checkpoint("The stray drone")
    learn_to_shoot(learn_to_follow())
    learn_to_burn()
    checkpoint("Beacon 4")
    save_the_beacon()
    chase_the_core()
    checkpoint("The raiders")
    make_room_and_jump()
  end,
}
