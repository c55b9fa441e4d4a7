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

---@param one Ship
---@param two Ship
local function learn_to_steer(one, two)
  teach("Hold {key:faster} to open the throttle, Picket. {key:slower} closes it.")
  teach("Steer with the arrows or the mouse. Put the yellow diamond in your sight.")
  local arrival = objective.reach("Fly to Beacon 1", one, { range = 400 })
  task(function()
    wait(40)
    if arrival:state() == "open" and distance(player, vec(0, 0, 0)) < 200 then
      teach("It will not come to us. {key:faster} for throttle. {key:help} lists the rest.")
    end
  end)
  await(arrival)

  radio("Control", "One reads good. Two is high on your left. Follow the yellow arrow.")
  radio("Bril", "Does anything ever come down this line?")
  radio("Vane", "Ice, mostly. {key:roll_left} and {key:roll_right} roll you, if you miss having a floor.")
  await(objective.reach("Fly to Beacon 2", two, { range = 400 }))
end

---@param three Ship
local function learn_to_shoot(three)
  radio("Control", "Two reads good. There is something adrift in the lane. Clear it, please.")
  local stray = spawn("recovery_drone", {
    name = "Dead drone",
    at = on_the_way_to(three, 3200),
    facing = vec(1, 0.4, -0.5),
  })
  stray:order("hold")
  wing:order("go", stray:position() + vec(0, 160, 200))
  teach("Yours, Picket. Close to 800, sight on the red box, {key:fire} to fire.")
  await(objective.destroy("Shoot the dead drone", stray))

  wing:order("free")
  radio("Vane", "That was a fleet recovery drone. I have not seen one since the war.")
  radio("Bril", "It looked new.")
end

---@param three Ship
---@param four Ship
local function learn_to_burn(three, four)
  await(objective.reach("Fly to Beacon 3", three, { range = 400 }))
  radio("Control", "Three reads good. Four has just gone quiet. Get there.")
  teach("Hold {key:burner} for the burner. It runs dry, and it fills again.")
  radio("Bril", "Quiet like broken, or quiet like switched off?")
  await(objective.reach("Get to Beacon 4", four, { range = 2400 }))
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
  radio("Bril", "Four drones. They are taking it apart. Neatly.", "Control", "Four drones, cutting into the beacon.")
  teach("{key:target_nearest} targets the nearest. Shoot at the white ring, where it is going to be.")

  wait_until(function()
    return cleared:progress() >= 0.5
  end)
  for _, drone in ipairs(drones) do
    if drone:present() then
      drone:order("attack", player)
      teach("One has noticed you. Shields come back. Hull does not.")
      break
    end
  end
  await(cleared)
  guard:cancel()
end

---@param four Ship
local function chase_the_core(four)
  wait_until(radio_clear)
  local away = vec(0.5, 0.25, 1):unit()
  local thief = spawn("recovery_drone", {
    name = "Laden drone",
    at = player:position() + away * 2300,
    facing = away,
    speed = 100,
  })
  thief:order("go", four:position() + away * 50000)
  wing:order("escort", player)
  radio("Control", "A fifth is leaving with the beacon's log core. We would like that back.")
  if await(objective.destroy("Stop the laden drone", thief, { optional = true, deadline = 50 })) then
    radio("Bril", "I have the core. Someone has put a part number on it.", "Control", "We have a fix on the core.")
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
  wait_until(radio_clear)
  local raiders = raiders_ahead(7500)
  for i, raider in ipairs(raiders) do
    raider:order("attack", wing[i] or player)
  end
  radio("Control", "Three more, dead ahead and fast. Those are not drones.")
  radio(raiders[1], "NOTICE. Unserviced hulls found adrift. Remain still for recovery.")
  teach("We are leaving. The drive needs 700 clear, so let them pass, then burn.")
  local give_up = now() + 30
  await(objective.custom("Stand by while Control plots the jump", function()
    return distance(player, raiders[3]) < 600 or now() > give_up
  end))

  local home = objective.jump_out("Make room and jump home")
  radio("Control", "Plotted. {key:burner} to get clear, then hold {key:drive} until you jump.")
  -- The longer the player stays, the more arrive.
  task(function()
    wait(30)
    raiders_ahead(4000)
    radio("Control", "Three more. You were sent to look, and you have looked. Come home.")
    wait(45)
    raiders_ahead(4000)
    teach("Follow the yellow marker on the burner. When the lamp says clear, hold {key:drive}.")
  end)
  await(home)
end

---@param report table
---@return string[][]
local function debrief(report)
  if report.outcome ~= "won" then
    return { { "Control", "Something came down the beacon line, and we still do not know what." } }
  end
  local core = "The core went out along the old fleet lane. There has been nothing down there since the last battle."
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
  return lines
end

return {
  title = "The Beacon Line",
  location = "kestrel_gate",
  wing = { "Vane", "Bril" },
  briefing = {
    { "Control", "Four beacons mark the edge of Ridge space. Once a week somebody flies past each one and sees "
      .. "that it is still there. This week it is you." },
    { "Vane", "Nine years since the war, and they have always been there. I will talk you round." },
    { "Bril", "Number four has been dropping words since Tuesday." },
    { "Vane", "It is old. So am I.", "Control", "It is old." },
  },
  debrief = debrief,

  run = function()
    local one = beacon(1, vec(-420, -130, 3400))
    local two = beacon(2, vec(-3900, 1500, 5600))
    local three = beacon(3, vec(-3000, 1300, 11600))
    local four = beacon(4, vec(-900, 2200, 18800))

    learn_to_steer(one, two)
    learn_to_shoot(three)
    learn_to_burn(three, four)
    save_the_beacon(four)
    chase_the_core(four)
    make_room_and_jump()
  end,
}
