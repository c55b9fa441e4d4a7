-- The first patrol. It teaches one thing at each beacon: steering, guns, the burner, a fight, and
-- last of all that leaving takes room.

---Vane does the teaching, and Control says the same words if she is not there.
---@param text string
local function teach(text)
  radio("Vane", text, "Control", text)
end

---@param number integer
---@param at Vec
---@return Ship
local function beacon(number, at)
  return spawn("beacon", { name = "Beacon " .. number, side = "neutral", at = at })
end

---@param place Ship
---@param metres number
---@return Vec point that far from the player, toward the place
local function on_the_way_to(place, metres)
  return player:position() + (place:position() - player:position()):unit() * metres
end

---Sends the player to a beacon, with a word for one who sits still or wanders off.
---@param text string
---@param place Ship
---@param range number
local function lead_to(text, place, range)
  local arrival = objective.reach(text, place, { range = range })
  local function has_arrived()
    return arrival:state() ~= "open"
  end
  local before = distance(player, place)
  while not wait_until(has_arrived, 25) do
    local gained = before - distance(player, place)
    if math.abs(gained) < 100 then
      teach("It won't come to us. {key:faster} for throttle, and {key:help} lists the rest.")
    elseif gained < 0 then
      teach("Wrong way, Picket. Turn toward the yellow arrow until it becomes a diamond.")
    end
    before = distance(player, place)
  end
end

---@param beacons Ship[]
local function mind_the_beacons(beacons)
  for _, watched in ipairs(beacons) do
    local whole = watched:hp()
    task(function()
      wait_until(function()
        return watched:hp() < whole
      end)
      radio("Control", watched:name() .. " is ours, Picket. Lose a beacon and you've lost the patrol.")
    end)
  end
end

local function mind_the_player()
  local whole = player:hp()
  wait_until(function()
    return player:hp() < whole / 2
  end)
  teach("You're losing pieces, Picket. Keep turning and let the shields come back.")
end

---@param one Ship
---@param two Ship
local function learn_to_steer(one, two)
  teach("Hold {key:faster} to open the throttle, Picket. {key:slower} closes it.")
  teach("Arrows or mouse to steer. Put the yellow diamond in your sight.")
  teach("The mouse is a stick. While the green line shows, you keep turning.")
  lead_to("Fly to Beacon 1", one, 400)

  radio("Control", "One reads good. Two is high on your left. Follow the yellow arrow.")
  radio("Bril", "Does anything ever come down this line?")
  radio("Vane", "Ice, mostly. {key:roll_left} and {key:roll_right} roll you, if you miss having a floor.")
  lead_to("Fly to Beacon 2", two, 400)
end

---@param three Ship
local function learn_to_shoot(three)
  radio("Control", "Two reads good. There's something adrift in the lane. Clear it, please.")
  local stray = spawn("recovery_drone", {
    name = "Dead drone",
    at = on_the_way_to(three, 3200),
    facing = vec(1, 0.4, -0.5),
  })
  stray:order("hold")
  wing:order("go", stray:position() + vec(0, 160, 200))
  teach("Yours, Picket. When a white ring shows, it's in range. Sight on the ring, {key:fire} to fire.")
  await(objective.destroy("Shoot the dead drone", stray))

  wing:order("free")
  radio("Vane", "That was a fleet recovery drone. Haven't seen one since the war.")
  radio("Bril", "It looked new.")
end

---@param three Ship
---@param four Ship
local function learn_to_burn(three, four)
  lead_to("Fly to Beacon 3", three, 400)
  radio("Control", "Three reads good. Four has just gone quiet. Get there.")
  teach("Hold {key:burner} for the burner. It runs dry, and it fills again.")
  radio("Bril", "Quiet like broken, or quiet like switched off?")
  lead_to("Get to Beacon 4", four, 2400)
end

---@param four Ship
local function save_the_beacon(four)
  local guard = objective.protect("Keep Beacon 4 whole", four, { fail = "Beacon 4 was cut up and carried off." })
  local drones = {}
  for i, offset in ipairs({ vec(-260, 90, 60), vec(230, -70, 150), vec(40, 240, -120), vec(-90, -220, 260) }) do
    local at = four:position() + offset
    drones[i] = spawn("recovery_drone", { name = "Drone " .. i, at = at, facing = -offset, speed = 60, skill = 60 })
    drones[i]:order("attack", four)
  end
  local cleared = objective.destroy("Clear the drones off Beacon 4", drones)
  radio("Bril", "Four drones. They're taking it apart. Neatly.", "Control", "Four drones, cutting into the beacon.")
  teach("{key:target_nearest} targets the nearest. Shoot the ring, not the drone. It leads for you.")

  wait_until(function()
    return cleared:progress() >= 0.5
  end)
  for _, drone in ipairs(drones) do
    if drone:present() then
      drone:order("attack", player)
      teach("One's noticed you. Shields come back. Hull doesn't.")
      break
    end
  end
  await(cleared)
  guard:cancel()
end

---@param four Ship
local function chase_the_core(four)
  wait_until(radio_clear, 10)
  local away = vec(-0.7, -0.2, 0.7):unit()
  local thief = spawn("recovery_drone", {
    name = "Laden drone",
    at = player:position() + away * 2300,
    facing = away,
    speed = 100,
  })
  thief:order("go", four:position() + away * 50000)
  wing:order("escort", player)
  radio("Control", "A fifth is leaving with the beacon's log core. We'd like that back.")
  if await(objective.destroy("Stop the laden drone", thief, { optional = true, deadline = 50 })) then
    radio("Bril", "Got the core. Someone's put a part number on it.", "Control", "We have a fix on the core.")
  else
    thief:order("flee")
    radio("Vane", "Let it go. Note the bearing.", "Control", "Let it go. We have the bearing.")
  end
  wing:order("free")
end

---@param metres number
---@return Flight
local function raiders_ahead(metres)
  local ahead = player:facing()
  local at = player:position() + ahead * metres
  return spawn_flight("raider", 3, { at = at, facing = -ahead, speed = 180, skill = 20 })
end

local function make_room_and_jump()
  wait_until(radio_clear, 10)
  local raiders = raiders_ahead(7500)
  for i, raider in ipairs(raiders) do
    raider:order("attack", wing[i] or player)
  end
  radio("Control", "Three more, dead ahead and fast. Those aren't drones.")
  radio(raiders[1], "NOTICE. Unserviced hulls found adrift. Remain still for recovery.")
  teach("We're leaving. But the jump drive won't start with one of them inside 700 metres.")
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

---@param report table
---@return string[][]
local function debrief(report)
  if report.outcome ~= "won" then
    if report.reason:find("jumped") then
      return { { "Control", "You're back early, and the line hasn't been walked. Go round again." } }
    elseif report.reason:find("Beacon") then
      return { { "Control", "There's a gap in the line now, and the Ridge can't afford another beacon." } }
    end
    return { { "Control", "We went out for the wreck. Something had got there first." } }
  end
  local core = "The core went out along the old fleet lane. There's been nothing down there since the last battle."
  for _, entry in ipairs(report.objectives) do
    if entry.optional and entry.state == "done" then
      core = "The core shows eleven visits to Beacon 4. Each time they took one part, and signed for it."
    end
  end
  local lines = {
    { "Control", core },
    { "Bril", "It called us unserviced. Who talks like that?" },
    { "Vane", "A dockyard.", "Control", "That notice came on a fleet maintenance channel. One of ours." },
  }
  for _, name in ipairs(report.dead) do
    lines[#lines + 1] = { "Control", name .. " did not come back. We went for the wreck, and it had gone." }
  end
  lines[#lines + 1] = { "Control", "Get some sleep. The line is walked daily from now on." }
  return lines
end

return {
  title = "The Beacon Line",
  location = "kestrel_gate",
  wing = { "Vane", "Bril" },
  briefing = {
    { "Control", "Four beacons mark the edge of Ridge space. Once a week somebody flies past each one and sees "
      .. "that it's still there. This week it's you." },
    { "Vane", "Nine years since the war, and they've always been there. I'll talk you round." },
    { "Bril", "Number four's been dropping words since Tuesday." },
    { "Vane", "It's old. So am I.", "Control", "It's old." },
  },
  debrief = debrief,

  run = function()
    local one = beacon(1, vec(-420, -130, 3400))
    local two = beacon(2, vec(-3900, 1500, 5600))
    local three = beacon(3, vec(-7000, -300, 10400))
    local four = beacon(4, vec(-10200, -2600, 16800))

    mind_the_beacons({ one, two, three })
    task(mind_the_player)

    learn_to_steer(one, two)
    learn_to_shoot(three)
    learn_to_burn(three, four)
    save_the_beacon(four)
    chase_the_core(four)
    make_room_and_jump()
  end,
}
