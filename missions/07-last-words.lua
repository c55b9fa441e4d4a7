-- A race against drones for seven flight recorders, each of which plays a little more of an admiral's last hour.
-- While the player sits still to read the sixth, the revenants arrive, and one of them is carrying the seventh.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local RECORDERS, NEEDED = 7, 5
local BOATS = {
  vec(-200, 100, 4600), vec(-1600, 800, 8800), vec(1200, -500, 7000), vec(-1200, -900, 2600), vec(-700, 400, -2200),
}
local BARGE = vec(900, 400, 3900)
local PICKUP_RANGE, DRONE_SPEED, RAIDER_SKILL = 130, 100, 66
local FIGHTERS = 5 -- revenants, and raiders to make up the number
-- Seconds.
local FIRST_RACE, RACE, CHASE = 50, 42, 50
local CUTTING_SECONDS = 12 -- that a drone spends at a boat before it has the recorder
local REPRIEVE_SECONDS = 20 -- won by shooting it
local SECONDS_PER_LINE = 4.6 -- of the barge's recorder, for each thing that is said meanwhile
local BREAK_AWAY_SECONDS = 12 -- between the revenants' turning away and their first pass
local REVENANT_INTERVAL = 24 -- before the next joins in
local OVERWRITING = 60 -- until the last recorder has recorded over itself

-- The recordings play in this order, whichever recorders are recovered.
local RECORDINGS = {
  "Adamant to all ships. We are hit forward. Hold the line; it's only the bow.",
  "Is that Second Section, still holding? Tell them I'm sorry. There's no deck.",
  "How many are out there? No, all of them. Both sides. ... Get me a tender.",
  "Providence, this is Quill. Recover them. Repair them. Return them to service.",
  "Every one, Providence. Don't stop until I tell you.",
  "Is that thing still running? Leave it. It's company.",
  "I'll just shut my eyes. Remind me to call off the tender in the morning.",
}

-- The reactions to each revenant's first words, from those who are present.
local GREETINGS = {
  Vane = { "Bril", "She's checking my spacing. Vane, it's me. I kept up.",
    "Koto", "It's kept her trim. She flew a degree nose down, and never let me fix it.",
    "Control", "Vane, Control. Say your state, please. ... I'm sorry. That was habit." },
  Ash = { "Koto", "That's my patch on her port wing. She wouldn't wait for the paint to dry.",
    "Bril", "That's Ash. But she's waiting. Ash never waited for anything.",
    "Control", "I used to ask Ash to keep this channel clear. I wish I had let her talk." },
  Koto = { "Ash", "Look at the seams on her. She'd have loved them. Oh, I'm going to be sick.",
    "Bril", "Koto? I've still got your torque key. I didn't know who to give it to.",
    "Control", "The fitters still leave Koto's bench as it was. I shan't tell them about this." },
  Bril = { "Vane", "She was always too close. Ease out, Bril. Ease out, there's a good girl.",
    "Ash", "Not her. Have the rest of us, you tidy bastard. She was nineteen.",
    "Control", "I told Bril's brother that it was over. I used that word." },
  Dunn = { "Vane", "That's Dunn. My leader. I closed her canopy myself.",
    "Control", "That is Dunn, who led Vane's section. Vane is here beside me. She has sat down." },
  Sayle = { "Vane", "Sayle ran dry. There was one slot left, and I had it.",
    "Control", "Sayle. Out of fuel, waiting to land. It's nine years since I typed that." },
  Orrin = { "Vane", "And Orrin. They've left a gap on the end. That's my place.",
    "Control", "And Orrin. They're flying a four, with a gap in it. Vane says the gap is hers." },
}

local read, missed = 0, 0
local barge ---@type Ship
local dead ---@type Flight the revenants, once they have come

---@param was_read? boolean
local function count_recorder(was_read)
  read, missed = read + (was_read and 1 or 0), missed + (was_read and 0 or 1)
  if not was_read then
    radio("Control", not dead and missed == RECORDERS - NEEDED and "Gone. We need all the rest." or "That one is lost.")
  elseif read < RECORDERS then -- the last is kept until the fight is over
    radio_story("Quill", RECORDINGS[read])
  end
end

---@param name string
---@param at Vec
---@return Ship
local function boat_at(name, at)
  local boat = spawn("lifeboat", { name = name, side = "neutral", at = at, facing = vec(1, 0.3, 0.4) })
  boat:order("hold")
  boat:invulnerable()
  return boat
end

---One drone's try for a boat. If it is shot, the next has further to come.
---@param boat Ship
---@param seconds number
local function race_for(boat, seconds)
  local due, beyond = now() + seconds, (boat:position() - player:position()):unit()
  local start = boat:position() + beyond * (seconds - CUTTING_SECONDS) * DRONE_SPEED
  local drone = spawn("recovery_drone", { name = "Drone", at = start, toward = boat, speed = DRONE_SPEED })
  drone:order("go", boat:position() + vec(0, 40, 0))
  local race = objective.reach("Beat the drone to " .. boat:name(), boat,
    { optional = true, deadline = seconds, range = PICKUP_RANGE })
  wait_until(function() return race:state() ~= "open" or not drone:present() end)
  if race:state() == "open" then
    race:cancel()
    race_for(boat, math.max(due - now() + REPRIEVE_SECONDS, RACE))
  else
    drone:order("flee")
    count_recorder(race:state() == "done")
  end
end

---@param boat Ship
local function chase_from(boat)
  local away = (boat:position() - player:position()):unit()
  local thief = spawn("recovery_drone", { name = "Laden drone", at = boat, facing = away, speed = DRONE_SPEED })
  thief:order("go", boat:position() + away * 20000)
  local chase = objective.destroy("Shoot down the laden drone", thief, { optional = true, deadline = CHASE })
  chase:radio("Control", "That drone has the third. Shoot it.")
  count_recorder(await(chase))
  thief:order("flee")
end

---They go for the first wingman. A player with no wing meets none.
---@param count integer
---@return Flight
local function send_raiders(count)
  local raiders = spawn_flight("raider", present(wing)[1] and count or 0,
    { at = player:offset(0, 0, 3000), toward = player, speed = 180, skill = RAIDER_SKILL })
  raiders:order("attack", present(wing)[1] or player)
  return raiders
end

---@param boats Ship[]
local function run_the_boats(boats)
  scenes.tell("Vane", "Burner, Picket. Close past each boat, and don't stop.")
  race_for(boats[1], FIRST_RACE)
  race_for(boats[2], RACE)
  chase_from(boats[3])
  local raiders = send_raiders(2)
  if raiders[1] then
    radio("Control", "Two raiders, making for " .. present(wing)[1]:name() .. ".")
  end
  checkpoint("The fourth boat")
  race_for(boats[4], RACE)
  race_for(boats[5], RACE)
  raiders:order("flee")
  radio("Control", "Her barge has no aerial. Stop, and scan it.")
  radio("Vane", "They've all pulled off. I don't care for that.", "Ash", "They've left. Why have they left?")
  await(objective.reach("Go to the admiral's barge", barge, { range = 600 }))
end

---The fewer revenants there are, the more lines each gets.
---@return RadioLine[]
local function reunion_lines()
  local own = not scenes.are_stand_ins(dead)
  local lines = {
    { "Control", own and "I have " .. dead[1]:name() .. "'s transponder. It must be a fault. Keep reading."
      or "Three lancers, with very old codes. Hold your fire, and keep reading." },
  }
  for _, revenant in ipairs(dead) do
    local greetings, turns = GREETINGS[revenant:name()], math.max(4 - #dead, 1)
    for i = 1, #greetings, 2 do
      if turns > 0 and (greetings[i] == "Control" or pilot(greetings[i] --[[@as Wingman]]).flying) then
        lines[#lines + 1] = { revenant }
        lines[#lines + 1] = { greetings[i], greetings[i + 1] }
        turns = turns - 1
      end
    end
  end
  lines[#lines + 1] = { "Bril", own and "Is she in there? Somebody say. Is she in there?" or "Is anyone in them?" }
  lines[#lines + 1] = { "Tender", "NOTICE. The seat assembly could not be saved. Its habits have been retained." }
  lines[#lines + 1] = { "Tender", "NOTICE. Returned to service. There is no charge." }
  return lines
end

---The revenants show as no threat. They stop nose to nose with the player, and wait until the dialogue ends or one
---of them is hurt.
local function meet_the_revenants()
  local ahead = (barge:position() - player:position()):unit()
  dead = spawn_revenants(
    { side = "neutral", at = barge:position() + ahead * 2200, toward = barge, speed = 200, overnight = true })
  local lines, provoked, seat = reunion_lines(), false, nil
  local reading = objective.scan("Hold the scanner on the barge", barge, #lines * SECONDS_PER_LINE + BREAK_AWAY_SECONDS,
    { range = 600 })
  task(function() count_recorder(await(reading)) end)
  on(dead, "health", 1, function() provoked = true end)
  music("revenants")
  unlock("revenant")
  wing:order("hold")
  while lines[1] and not provoked do
    if not seat or distance(player, seat) > 100 then
      seat, ahead = player:position(), (barge:position() - player:position()):unit()
      for i, revenant in ipairs(dead) do
        local abreast = ((i - 1) // 2 + 0.5) * (i % 2 == 0 and 85 or -85)
        revenant:order("go", seat + ahead * 230 + vec(ahead.z, 0, -ahead.x) * abreast)
      end
    end
    if radio_clear() then
      radio(table.unpack(table.remove(lines, 1)))
    end
    wait(0.25)
  end
end

local function break_formation()
  for i, revenant in ipairs(dead) do
    revenant:order("go", revenant:position() + vec(i % 2 == 0 and 900 or -900, 1200 - 500 * i, 700) * (i + 1))
  end
  radio("Control", "The last recorder is in " .. dead[1]:name() .. "'s ship, recording over itself.")
  radio("Vane", "It's nobody we know, Picket. Say that until it helps.",
    "Control", "You are cleared to fire, Picket. That is my order, and not your choice.")
  wait(BREAK_AWAY_SECONDS)
  for _, revenant in ipairs(dead) do
    revenant:side("hostile")
  end
  wing:order("free")
end

---The revenants attack the player in turn. Those who are waiting go for the wing, if there is one.
local function fight_the_revenants()
  local raiders, bearer = send_raiders(math.min(FIGHTERS - #dead, 3)), dead[1]
  task(function()
    count_recorder(await(objective.destroy("Shoot " .. bearer:name() .. " down for the recorder", bearer,
      { optional = true, deadline = OVERWRITING, kill = true })))
    await(bearer)
    radio_story("Tender", "NOTICE. " .. bearer:name() .. " is booked in for repair.")
  end)
  scenes.challenge_in_turn(dead, function(waiting)
    if present(wing)[1] then
      waiting:order("attack", present(wing)[1])
    end
    return REVENANT_INTERVAL
  end)
  raiders:order("flee")
  wait_until(function() return read + missed == RECORDERS end)
end

local function go_home()
  music()
  if read == RECORDERS then
    flag("all_recorders", true)
    unlock("recorder_transcript")
    radio_story("Quill", RECORDINGS[RECORDERS])
  end
  radio_story("Ash", "Somebody say something. No, not you, Control.", "Vane", "Count off, please. I'd like to hear it.")
  wait_until(radio_clear)
  say("Control", "Come home, Picket. Please.")
  await(objective.jump_out("Bring the recorders home"))
end

-- For after the meeting, when the speakers know that she will return as a revenant.
local MOURNING = {
  Vane = { "Bril", "Vane got out of Marrow once. Will she know it's us, when it sends her?" },
  Ash = { "Vane", "Ash will be back by the end of the week. I used to like saying that." },
  Koto = { "Control", "Koto left a note on her bench. It says which of her welds to aim for." },
  Bril = { "Koto", "Bril talked all the way out. It will have every word." },
}

---@return Line[]
local function victory()
  return {
    { "Control", read == RECORDERS
      and "All seven: her whole last hour, and the cipher entire. She meant to call it off in the morning."
      or "We have the cipher, and enough of her voice to patch an order from. It will have joins in it." },
    { "Koto", "She only wanted her people brought in. It's a good order. I'd have given it." },
    scenes.are_stand_ins(dead) and { "Vane", "Dunn still drops a wing before turning. I never mentioned it. Now it's "
      .. "useful.", "Control", "Second Section is listed as in service. I have added NOT OURS, by hand." }
      or { "Control", "The roster has amended itself. Where it read RECOVERABLE, for " .. dead[1]:name() .. ", it now "
        .. "reads IN SERVICE. I have added NOT OURS, by hand." },
    { "Bril", "If it's me, one day, will you shoot? Don't say. I only want you to have thought about it.",
      "Ash", "If I come back like that, don't stand there listening. I never said anything worth hearing twice.",
      "Control", "Those ships were built somewhere. We are going to find out where." },
  }
end

---@return string
local function defeat()
  return missed > RECORDERS - NEEDED
    and "Too few. We have an admiral clearing her throat. Keep the burner lit, and fly straight past each boat."
    or dead and "They fly as they always did. Turn in to meet each one, and never leave one on your tail."
    or "The recorders did not reach us. The drones will have had the rest by now."
end

---The briefing's last line points to whoever is going to come back.
---@return Line
local function missing_ships()
  for _, name in ipairs({ "Vane", "Ash", "Koto", "Bril" }) do
    if not pilot(name).alive then
      return { "Control", "One more thing. We went back for " .. name .. "'s ship, and it had been collected. So has "
        .. "every lancer that we ever lost. We don't know what for." }
    end
  end
  return { "Vane", "I flew off the Adamant. Second Section: Dunn, Sayle, Orrin and me. I looked for their ships last "
    .. "time. They weren't where I left them." }
end

return {
  title = "Last Words",
  location = "marrow_field",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", "We can't outfight the tender, so we mean to give it an order. It takes them from one person: "
      .. "Admiral Maren Quill, who died aboard the Adamant at Marrow. I used to put her calls through." },
    { "Control", "The Adamant has gone from the field. But her seven flight recorders were put off in her boats, and "
      .. "they hold the admiral's voice and cipher. Five would do. All seven would be better." },
    scenes.or_control("Koto", "Pass within a hundred metres of a boat and its recorder copies itself across. The "
      .. "drones will be making for the same boats."),
    { "Ash", "So we race the dustmen. Robbing graves on a timer, and my mother thinks I'm in signals." },
    { "Control", "If a drone is going to beat you, shoot it. The next has further to come." },
    missing_ships(),
  },
  debrief = make_debrief({
    won = victory, lost = { other = defeat }, mourning = function() return dead and MOURNING or {} end,
  }),

  run = function()
    objective.custom("Read five of the seven recorders", function()
      return read >= NEEDED, missed > RECORDERS - NEEDED and "The tender has too many of the recorders." or nil
    end)
    local boats = {}
    for i, at in ipairs(BOATS) do
      boats[i] = boat_at("Boat " .. i, at)
    end
    barge = boat_at("Admiral's barge", BARGE)

    run_the_boats(boats)
    checkpoint("The barge")
    meet_the_revenants()
    break_formation()
    checkpoint("The fight")
    fight_the_revenants()
    checkpoint("The way home")
    go_home()
  end,
}
