-- The tutorial patrol. It teaches steering, stopping, looking around, matching speed, guns, the burner and a fight.
-- Last, it teaches that the jump drive needs clear space.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local BEACON_RANGE = 500 -- metres from a beacon that count as being there
local READ_OUT_SECONDS = 10
local TAIL_RANGE, TAIL_SECONDS = 450, 26
local ABOVE_THE_BEACON = vec(0, 600, 0)
local CORE_SECONDS = 55

local one, two, three, four ---@type Ship, Ship, Ship, Ship the beacons

---Vane does the teaching, and Control says the same words if she is not there.
---@param text string
local function teach(text)
  radio("Vane", text, "Control", text)
end

---A lesson about wing commands, from the first wingman. It is skipped if there is no wing.
---@param text string
local function teach_orders(text)
  local leader = present(wing)[1]
  if leader then
    radio(leader, text)
  end
end

---@param number integer
---@param at Vec
---@return Ship
local function beacon(number, at)
  return spawn("beacon", { name = "Beacon " .. number, side = "neutral", at = at })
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
    teach(hint)
  end
end

---Sends the player to a beacon, with a hint if the player sits still or flies away.
---@param text string
---@param place Ship
---@param range number
local function lead_to(text, place, range)
  local arrival = objective.reach(text, place, { range = range })
  local before = distance(player, place)
  while await(arrival, 25) == nil do
    local gained = before - distance(player, place)
    if math.abs(gained) < 100 then
      teach("It won't come to us. {key:faster} for throttle, and {key:help} lists the rest.")
    elseif gained < 0 then
      teach("Wrong way, Picket. Turn toward the yellow arrow until it becomes a diamond.")
    end
    before = distance(player, place)
  end
end

local function watch_for_damage()
  on({ one, two, three }, "health", 1, function(damaged)
    radio("Control", damaged:name() .. " is ours, Picket. Lose a beacon and you've lost the patrol.")
    await(damaged)
    lose(damaged:name() .. " was destroyed.")
  end)
  on(player, "health", 0.5, function()
    teach("You're losing pieces, Picket. Keep turning and let the shields come back.")
  end)
end

local function learn_to_steer()
  teach("Hold {key:faster} to open the throttle, Picket. It stays where you leave it.")
  teach("{key:nose_left} turns you left and {key:nose_up} lifts the nose. You can guess the rest.")
  radio("Control", "Put the yellow diamond in your sight, and keep it there.")
  small_talk({ { "Control", "If a green line grows from your sight, you're turning. Bring it back to stop." } })
  lead_to("Fly to Beacon 1", one, BEACON_RANGE)

  unlock("beacon")
  radio(one, "Kestrel One. This is Ridge space. All's well.")
  radio("Control", "One reads good. Two is high on your left. Follow the yellow arrow.")
  teach("{key:roll_left} and {key:roll_right} roll you, if you miss having a floor.")
  small_talk()
  lead_to("Fly to Beacon 2", two, 1100)
end

local function learn_to_stop()
  radio("Control", "Two is slow to read. Stop beside it, please. {key:slower} closes the throttle.")
  await_with_hint(stay_near("Stop beside Beacon 2", two, BEACON_RANGE, READ_OUT_SECONDS),
    "Two needs you within 500 metres. Come back to it gently, and hold {key:slower}.")
  radio(two, "Kestrel Two. This is Ridge space. All's well.")
  if pilot("Vane").flying and pilot("Bril").flying then
    radio("Bril", "Whose voice is that? It sounds about my age.")
    radio("Vane", "Orrin. We laid these together. And yes, about that.")
    radio("Bril", "Does Orrin still fly?")
    radio("Vane", "No.")
  else
    radio("Vane", "That's Orrin's voice. We laid these together. I still nearly answer.",
      "Bril", "Someone recorded that in the war. Did anybody check what happened to them?",
      "Control", "That's a pilot called Orrin, recorded in the war. We've never liked to change it.")
  end
  radio("Control", "The round screen is your radar. Its middle is straight ahead, and its rim is behind you.")
  teach("Hold {key:look_left} or {key:look_right} to look to the side. Make it a habit.")
  radio("Bril", "I'm waving. Can you see me waving?")
  await(objective.custom("Take a breath, and look around", radio_clear, { at = two, range = BEACON_RANGE }))
end

---A drone comes up from astern, and goes by toward the next beacon.
---@return Ship stray
local function learn_to_follow()
  local ahead = player:facing()
  local stray = spawn("recovery_drone", {
    name = "Stray drone",
    side = "neutral",
    at = player:position() - ahead * 1100 + vec(0, 120, 0),
    facing = ahead,
    speed = 100,
  })
  stray:order("go", player:position() + ahead * 2000 + vec(0, 60, 0))
  radio("Control", "Small contact astern of you, closing. Hold {key:look_back} to look behind.")
  radio("Ash", "If that's ice, it's steering.", "Koto", "That's a motor. A very well tuned one.",
    "Bril", "Does ice have a tail light?", "Control", "It isn't ice. It's under power.")
  wait(11)

  stray:order("go", three:position() + ABOVE_THE_BEACON)
  radio("Control", "It doesn't answer. Follow it, please. I'd like to read its plate.")
  teach("Put it in your sight and press {key:target_ahead}. Now it's your target.")
  teach("Close to 300 metres. Then {key:match_speed} matches its speed, and you need only steer.")
  radio("Control", "It's a small plate. I'll need you on its tail for half a minute or so.")
  await_with_hint(stay_near("Follow the stray drone closely", stray, TAIL_RANGE, TAIL_SECONDS),
    "Nearer, Picket. Throttle up until you're on its tail, then {key:match_speed}.")
  return stray
end

---@param stray Ship
local function learn_to_shoot(stray)
  unlock("recovery_drone")
  if stray:present() then
    local twin = { name = stray:name(), at = stray:position(), facing = stray:facing(), speed = 100 }
    stray:remove()
    local quarry = spawn("recovery_drone", twin) -- hostile, and as good as new
    quarry:order("go", three:position() + ABOVE_THE_BEACON)
    wing:order("go", three:position() - ABOVE_THE_BEACON)
    radio("Control", "A fleet recovery drone, with Beacon 4's aerial in its claw. I've marked it hostile.")
    teach("Yours, Picket. The white ring shows where to aim. Sight on the ring, {key:fire} to fire.")
    await_with_hint(objective.destroy("Shoot the stray drone", quarry),
      "The ring shows inside 900 metres. Put your sight on it, and hold {key:fire}.")
    wing:order("free")
  else
    radio("Control", "I did say read it, Picket. From the pieces, a fleet recovery drone.")
  end
  radio("Vane", "They stopped building those when the war ended.", "Control", "None has been built since the war.")
  radio("Bril", "Then why did it look new?", "Koto", "That one was built this year.", "Control", "It looked new.")
end

local function learn_to_burn()
  lead_to("Fly to Beacon 3", three, BEACON_RANGE)
  radio(three, "Kestrel Three. This is Ridge space. All's well.")
  radio(four, "Kestrel ... This is ... All's ...")
  radio("Control", "That was Four, and now it's stopped. Quickly, please.")
  teach("Hold {key:burner} for the burner. It runs dry, and it fills again.")
  radio("Bril", "Stopped like broken, or stopped like somebody stopped it?")
  lead_to("Get to Beacon 4", four, 3400)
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
  radio("Bril", "Four drones. They're taking it apart. Neatly.", "Control", "Four drones, cutting into the beacon.")
  teach("{key:target_nearest} targets the nearest, and {key:target_next} the next. Slow down to shoot.")
  task(function()
    wait_until(radio_clear)
    if cleared:state() == "open" then
      teach_orders("Press {key:wing_attack} and your wing goes for your target. You still have to finish it.")
    end
  end)
  small_talk({
    { "Vane", "Short bursts. The guns run down, and they fill again. Most things do.",
      "Control", "Short bursts, please. The guns run down, and they fill again." },
    { "Control", "If you've lost them, turn toward a red blip on the radar until it's in the middle." },
  })
  scenes.warn_of_damage(four, 0.5, "Control", "Half of Four has gone, Picket. Shoot the drones, and mind the beacon.")

  scenes.await_progress(cleared, 0.5)
  local survivor = present(drones)[1]
  if survivor then
    survivor:order("attack", player)
    teach("They notice you in the end. Shields come back. Hull doesn't.")
  end
  await(cleared)
  guard:cancel()
  small_talk()
  radio(four, "... well. All's well. All's well.")
end

local function chase_the_core()
  wait_until(radio_clear, 10)
  local away = vec(-0.7, -0.2, 0.7):unit()
  local at = player:position() + away * 2500
  local thief = spawn("recovery_drone", { name = "Laden drone", at = at, facing = away, speed = 100 })
  thief:order("go", four:position() + away * 50000)
  radio("Control", "A fifth is leaving with the beacon's log core. We'd like that back. Use the burner.")
  if await(objective.destroy("Stop the laden drone", thief, { optional = true, deadline = CORE_SECONDS })) then
    flag("core", true)
    unlock("log_core")
    radio("Bril", "There's the core. Someone's put a part number on it.", "Control", "We have a fix on the core.")
  else
    thief:order("flee")
    radio("Vane", "Let it go. Note the bearing.", "Control", "Let it go. We have the bearing.")
  end
end

---@param metres number
---@return Flight
local function raiders_ahead(metres)
  return spawn_flight("raider", 3, { at = player:offset(0, 0, metres), toward = player, speed = 180, skill = 20 })
end

local function make_room_and_jump()
  wait_until(radio_clear, 10)
  local raiders = raiders_ahead(8000)
  for i, raider in ipairs(raiders) do
    raider:order("attack", wing[i] and wing[i]:present() and wing[i] or player)
  end
  unlock("raider")
  radio("Control", "Three more contacts, dead ahead and fast. Those aren't drones.")
  radio(raiders[1], "NOTICE. Unserviced hulls found adrift. Remain still for recovery.")
  radio("Vane", "We jump when Control says, not before. The drive won't start with one inside 700 metres.",
    "Control", "Wait for my plot, please. Then your drive needs all of them outside 700 metres.")
  teach("So let them flash past, then burn away before they can turn.")
  local give_up = now() + 30
  await(objective.custom("Stand by while Control plots the jump", function()
    return distance(player, raiders[3]) < 600 or now() > give_up
  end))

  local home = objective.jump_out("Make room and jump home")
  radio("Control", "Plotted. Hold {key:burner} to get clear, then {key:drive} until you jump.")
  -- The longer the player stays, the more arrive.
  task(function()
    wait(30)
    raiders_ahead(4000)
    radio("Control", "Three more. You were sent to look, and you've looked. Come home.")
    wait(45)
    raiders_ahead(4000)
    teach("Follow RUN on the burner. When the lamp says clear, hold {key:drive}.")
  end)
  await(home)
end

local MOURNING = {
  Vane = { "Bril", "Vane was in the middle of teaching me. Who do I ask now?" },
  Bril = { "Vane", "Nineteen, on a beacon patrol. I told her mother it was mostly ice." },
  Ash = { "Koto", "Ash only came along because she was bored." },
  Koto = { "Ash", "Koto had my heater in bits on her bunk. It's still there." },
}

---@param name string
---@return Line[]
local function mourn(name)
  return { { "Control", name .. " did not come back. We looked for her ship, and it had gone." }, MOURNING[name] }
end

---@return Line[]
local function victory()
  return {
    { "Control", flag("core")
      and "The core shows eleven visits to Beacon 4. Each time they took one part, and signed for it."
      or "The core went out along the old fleet lane. There's been nothing down there since the last battle." },
    { "Control", "That notice came on a fleet maintenance channel. One of ours." },
    { "Bril", "It called us unserviced. It sounded sorry for us. Who talks like that?" },
    { "Vane", "It talks like a dockyard. I waited on enough of them." },
  }
end

local LOSSES = {
  jumped = { { "Control", "You jumped before I had called you home. Go round again, please." } },
  died = { { "Control", "We went out for your wreck. Something had got there first." } },
  other = { { "Control", "There's a gap in the line now, and the Ridge can't afford another beacon." } },
}

local CLOSING = { { "Control", "Get some sleep, please. The line is walked daily from now on." } }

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
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = mourn, closing = CLOSING }),

  run = function()
    one = beacon(1, vec(-420, -130, 3400))
    two = beacon(2, vec(-3900, 1500, 5600))
    three = beacon(3, vec(-7600, 300, 10400))
    four = beacon(4, vec(-11400, -2200, 18200))
    watch_for_damage()

    learn_to_steer()
    learn_to_stop()
    learn_to_shoot(learn_to_follow())
    learn_to_burn()
    save_the_beacon()
    chase_the_core()
    make_room_and_jump()
  end,
}
