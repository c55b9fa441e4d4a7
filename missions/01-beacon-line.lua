-- The first patrol. It teaches one thing at each beacon: steering, guns, the burner, a fight, and
-- last of all that leaving takes room.

local function beacon(number, at)
  return spawn("beacon", { name = "Beacon " .. number, side = "neutral", at = at })
end

local function heading_for(place, from)
  return (place:position() - from):unit()
end

local function learn_to_steer(one, two)
  radio("Vane", "Picket, Vane. Hold {key:faster} to open the throttle. {key:slower} closes it.",
    "Control", "Picket, Control. Hold {key:faster} to open the throttle. {key:slower} closes it.")
  radio("Vane", "Steer with the arrows or the mouse. Put the yellow diamond in your sight.",
    "Control", "Steer with the arrows or the mouse. Put the yellow diamond in your sight.")
  await(objective.reach("Fly to Beacon 1", one, { range = 300 }))

  radio("Control", "One reads good. Two is high on your left. Follow the yellow arrow.")
  radio("Bril", "Does anything ever come down this line?")
  radio("Vane", "Ice, mostly. {key:roll_left} and {key:roll_right} roll you, if you miss having a floor.")
  await(objective.reach("Fly to Beacon 2", two, { range = 300 }))
end

local function learn_to_shoot(three)
  local at = player:position() + heading_for(three, player:position()) * 1300
  local stray = spawn("recovery_drone", { name = "Dead drone", at = at, facing = vec(1, 0.4, -0.5) })
  stray:order("hold")
  for _, wingman in ipairs(wing) do
    wingman:order("hold")
  end
  radio("Control", "Two reads good. There is something adrift in the lane. Clear it, please.")
  radio("Vane", "Yours, Picket. Close to 800, sight on the red box, {key:fire} to fire.",
    "Control", "Close to 800, sight on the red box, {key:fire} to fire.")
  await(objective.destroy("Shoot the dead drone", stray))

  wing:order("escort", player)
  radio("Vane", "That was a fleet recovery drone. I have not seen one since the war.")
  radio("Bril", "It looked new.")
end

local function learn_to_burn(three, four)
  await(objective.reach("Fly to Beacon 3", three, { range = 300 }))
  radio("Control", "Three reads good. Four has just gone quiet. Get there.")
  radio("Vane", "Hold {key:burner} for the burner. It runs dry, and it fills again.",
    "Control", "Hold {key:burner} for the burner. It runs dry, and it fills again.")
  await(objective.reach("Get to Beacon 4", four, { range = 1700 }))
end

local function save_the_beacon(four)
  objective.protect("Keep Beacon 4 in one piece", four, { fail = "Beacon 4 was cut up and carried off." })
  local drones = {}
  for i, offset in ipairs({ vec(-260, 90, 60), vec(230, -70, 150), vec(40, 240, -120), vec(-90, -220, 260) }) do
    local at = four:position() + offset
    drones[i] = spawn("recovery_drone", { name = "Drone " .. i, at = at, facing = -offset, speed = 60, skill = 60 })
    drones[i]:order("attack", four)
  end
  local cleared = objective.destroy("Clear the drones off Beacon 4", drones)
  radio("Bril", "Four of them. They are taking it apart. Neatly.", "Control", "Four drones, cutting into the beacon.")
  radio("Vane", "{key:target_nearest} targets the nearest. Shoot at the white ring, not the drone.",
    "Control", "{key:target_nearest} targets the nearest. Shoot at the white ring, not the drone.")

  wait_until(function()
    return cleared:progress() >= 0.5
  end)
  radio("Vane", "The others have noticed you. Keep moving.")
  for _, drone in ipairs(drones) do
    if drone:present() then
      drone:order("attack", player)
      break
    end
  end
  await(cleared)
end

local function chase_the_core(four)
  local away = vec(0.5, 0.25, 1):unit()
  local carrier = spawn("recovery_drone", {
    name = "Laden drone", at = four:position() + away * 900, facing = away, speed = 100,
  })
  carrier:order("go", four:position() + away * 20000)
  radio("Control", "A fifth is leaving with the beacon's log core. We would like that back.")
  local stopped = await(objective.destroy("Stop the laden drone", carrier, { optional = true, deadline = 45 }))
  if stopped then
    radio("Bril", "I have the core. It has been labelled. There is a part number.", "Control", "We have a fix on the core.")
  else
    carrier:order("flee")
    radio("Vane", "Let it go. Note the bearing.", "Control", "Let it go. We have the bearing.")
  end
end

local function make_room_and_jump()
  wait(5)
  local at = player:position() + player:facing() * 2400 + vec(0, 250, 0)
  local raiders = spawn_flight("raider", 3, { at = at, facing = heading_for(player, at), speed = 180, skill = 30 })
  raiders[1]:order("attack", player)
  radio("Control", "Three more, dead ahead and fast. Those are not drones.")
  radio(raiders[1], "NOTICE. Three unserviced hulls found adrift. Remain still for recovery.")
  wait_until(function()
    return distance(player, raiders[1]) < 500
  end, 15)
  wait(3)

  local home = objective.jump_out("Make room and jump home")
  radio("Control", "You were sent to look, and you have looked. Come home.")
  radio("Vane", "The drive needs 700 clear. Let one pass, burn the other way, then hold {key:drive}.",
    "Control", "The drive needs 700 clear. Let one pass, burn the other way, then hold {key:drive}.")
  await(home)
end

local function core_was_saved(report)
  for _, entry in ipairs(report.objectives) do
    if entry.optional then
      return entry.state == "done"
    end
  end
  return false
end

return {
  title = "The Beacon Line",
  location = "kestrel_gate",
  wing = { "Vane", "Bril" },

  briefing = {
    { "Control", "Four beacons mark the edge of Ridge space. Once a week someone flies past each and sees that it "
      .. "is still there. This week it is you." },
    { "Vane", "Nine years, and they have always been there. I will talk you round." },
    { "Bril", "Number four has been dropping words since Tuesday. Is that normal?" },
    { "Vane", "It is old. So am I.", "Control", "It is old." },
  },

  debrief = function(report)
    if report.outcome ~= "won" then
      return { { "Control", "The line is open, and we do not know who opened it." } }
    end
    local lines = {
      { "Control", core_was_saved(report)
        and "The core shows eleven visits to Beacon 4. Each time they took one part, and signed for it."
        or "The core went out along the old fleet lane. There has been nothing down there since the last battle." },
      { "Bril", "It called us unserviced. Who talks like that?" },
      { "Vane", "A dockyard.", "Control", "That notice was on a fleet maintenance channel. One of ours." },
    }
    for _, name in ipairs(report.dead) do
      lines[#lines + 1] = { "Control", name .. " did not come back. We went for the wreck, and it had gone." }
    end
    return lines
  end,

  run = function()
    local one = beacon(1, vec(-250, 60, 2600))
    local two = beacon(2, vec(-2500, 1300, 4400))
    local three = beacon(3, vec(-1900, 1100, 8200))
    local four = beacon(4, vec(-200, 1700, 14000))

    learn_to_steer(one, two)
    learn_to_shoot(three)
    learn_to_burn(three, four)
    save_the_beacon(four)
    chase_the_core(four)
    make_room_and_jump()
  end,
}
