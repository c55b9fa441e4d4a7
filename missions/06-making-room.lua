-- An endless ambush: every enemy that is shot down is replaced. The player must hold out until
-- the jump is plotted, decide how long the wing stays too, and then find 700 metres of room.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local ADAMANT_AT = vec(-700, 350, 4800)
local SECTION_AT = vec(1000, -400, 9300)
local LAMP_AT = vec(-200, 300, 14000)
local PLOT_SECONDS = 125
local PLOT_RANGE = 2500 -- metres from the lamp, beyond which the plot stops
local TALLY_SECONDS, TALLY_DEADLINE = 4, 45
local RAIDER_RANGE, GUNBOAT_RANGE = 3000, 5200 -- where they come from
local REPLACEMENT_SECONDS = 10
local APPROACHES = { vec(0, 0.1, 1), vec(0.5, -0.5, -1), vec(-0.3, 1, 0.2), vec(0.2, -1, 0.3), vec(-0.4, 0.3, -1) }

local lamp ---@type Ship the lifeboat that is the bait
local marker ---@type Ship
local arrivals = 0
local plotted = 0 -- seconds

---Keeps one ship of this kind in the fight, each from the next side in turn, for as long as it has prey.
---@param hull string
---@param range number
---@param skill integer
---@param choose_prey fun(): Ship?
local function keep_sending(hull, range, skill, choose_prey)
  task(function()
    local prey = choose_prey()
    while prey do
      arrivals = arrivals + 1
      local way = APPROACHES[arrivals % #APPROACHES + 1]:unit()
      local at = player:position() + way * (range + math.random(0, 900))
      local ship = spawn_flight(hull, 1, { at = at, toward = player, speed = 120, skill = skill })[1]
      ship:order("attack", prey)
      wait_until(function()
        if not prey:present() then
          prey = choose_prey() or player
          ship:order("attack", prey)
        end
        return not ship:present() or distance(player, ship) > 2 * range
      end)
      ship:remove()
      wait(REPLACEMENT_SECONDS)
      prey = choose_prey()
    end
  end)
end

---@return Ship
local function the_player()
  return player
end

local function lay_out_the_field()
  for i = -1, 1 do
    local offset = vec(i * 420, -110, 520)
    spawn("hulk", { name = "Lot " .. 205 + i, side = "neutral", at = LAMP_AT + offset, facing = vec(0.6, 0, 1) })
      :invulnerable()
  end
  lamp = spawn("lifeboat", { name = "Lifeboat", side = "neutral", at = LAMP_AT, facing = vec(1, 0, 0.3) })
  marker = spawn("beacon", { name = "Yard marker", side = "neutral", at = LAMP_AT + vec(700, 250, 1400) })
  lamp:invulnerable()
  marker:invulnerable()
end

local function count_the_wrecks()
  unlock("marrow")
  radio("Control", "The chart has two hundred and twelve wrecks. Begin with the Adamant, please.")
  radio("Bril", "I thought there'd be more. In the pictures you can't see the moon for them.",
    "Koto", "This is too tidy. Somebody's swept.", "Control", "Your radar shows rather fewer.")
  small_talk({ { "Control", "The marker is on her charted position." }, { "Control", "Keep going, Picket." } })
  await(objective.reach("Find the wreck of the Adamant", ADAMANT_AT, { range = 400 }))

  radio("Vane", "She was here. Seven hundred metres of cruiser. I watched her burn for an hour.",
    "Control", "You are in the middle of a seven-hundred-metre cruiser, Picket. According to the chart.")
  radio("Control", "Try her fighters. Second Section, three lancers.")
  await(objective.reach("Find Second Section", SECTION_AT, { range = 400 }))

  radio("Vane", "Dunn. Sayle. Orrin. I put the marker on them myself. They were still in their seats.",
    "Control", "Dunn, Sayle and Orrin. They were left in their seats, as the custom was. All gone.")
end

local function answer_the_lamp()
  local looked = objective.scan("Scan the lifeboat", lamp, 5)
  radio("Bril", "There's a lifeboat with its lamp on. After nine years?",
    "Control", "There is a lifeboat ahead with its lamp lit. We have to look.")
  small_talk({
    { "Ash", "Three wrecks in a row and a night light. Oh, I love this." },
    { "Control", "Get within 400 metres, and hold your nose on it." },
  })
  await(looked)
  small_talk()
  radio("Koto", "Empty. The lamp's new. Picket, the lamp's new.", "Control", "It is empty. The lamp is new.")
  radio("Tender", "NOTICE. This is Fleet Tender Four. Thank you for reporting to the collection point.")
  wait_until(radio_clear, 15)
end

local function spring_the_trap()
  unlock("gunboat")
  keep_sending("raider", RAIDER_RANGE, 16, the_player)
  for _, wingman in ipairs(wing) do
    keep_sending("raider", RAIDER_RANGE, 40, function()
      return wingman:present() and wingman or nil
    end)
  end
  radio("Control", "Contacts on every side. I am plotting your jump from that lifeboat. Stay near it, and live.")
end

local function copy_the_tally()
  local options = { optional = true, deadline = TALLY_DEADLINE, range = 700 }
  local copied = objective.scan("Scan the yard marker", marker, TALLY_SECONDS, options)
  radio("Koto", "That marker's woken up to book us in. Its whole tally's open, if you can stand to fly straight.",
    "Control", "That marker has opened its tally to book you in. A scan would get it. I do not ask.")
  if await(copied) then
    flag("marrow_survey", true)
    unlock("marrow_survey")
    radio("Control", "We have the tally. Oh, dear God. Later. Keep turning.")
  end
end

local function threaten_the_wing()
  local prey, other = wing:least_skilled(), present(wing)[2]
  if not prey then
    radio("Control", "A third done. Do not chase them, Picket. It is the one behind you that matters.")
    return
  end
  keep_sending("gunboat", GUNBOAT_RANGE, 28, function()
    return wing:least_skilled()
  end)
  if other and other ~= prey then
    keep_sending("gunboat", GUNBOAT_RANGE, 45, function()
      return other:present() and other or nil
    end)
    radio("Control", ("Two gunboats, a long way out. They are making for %s and %s."):format(prey:name(), other:name()))
  else
    radio("Control", ("A gunboat, a long way out. It is slow, and it is making for %s."):format(prey:name()))
  end
end

local function offer_the_wing_a_way_out()
  if present(wing)[1] then
    radio("Control", "The lancers need no plot, Picket. {key:wing_home} sends them home. It would be a kindness.")
    radio("Ash", "Don't you dare. I mean, do. But don't you dare.", "Vane", "He's right. It's your call.",
      "Koto", "What's on us will come for you. You know that.", "Bril", "I can stay. I'm all right. I can stay.")
  else
    radio("Control", "Past halfway. There is nobody out there but you, and I am not going anywhere.")
  end
end

local function close_the_net()
  for _ = 1, 2 do
    keep_sending("gunboat", GUNBOAT_RANGE, 0, the_player)
  end
  radio("Tender", "NOTICE. Movement during recovery may cause further damage. More units have been assigned.")
  radio("Vane", "Two gunboats, for you. They'll sit at 450 and hold your drive shut. Don't trade with them.",
    "Control", "Two gunboats, for you. They will sit close and block your drive. Do not trade with them.")
end

---@param share number
local function await_plot(share)
  wait_until(function()
    return plotted >= share * PLOT_SECONDS
  end)
end

---Plays the dialogue and sends reinforcements as the jump plot advances.
local function escalate()
  await_plot(0.1)
  radio("Ash", "It's got one for each of us, and spares. It's like fighting a stores counter.",
    "Control", "Whatever you kill will be replaced. Do not try to win this.")
  await_plot(0.2)
  task(copy_the_tally)
  await_plot(0.32)
  threaten_the_wing()
  await_plot(0.43)
  radio("Tender", "NOTICE. Units damaged by the casualty will be replaced at no charge.")
  if not present(wing)[1] then
    keep_sending("raider", RAIDER_RANGE, 16, the_player)
  end
  await_plot(0.55)
  offer_the_wing_a_way_out()
  await_plot(0.75)
  close_the_net()
  await_plot(0.85)
  if pilot("Bril").flying then
    radio("Bril", "It's not going to run out, is it?")
    wait_until(radio_clear, 10)
  end
  if pilot("Bril").flying and radio_clear() then
    radio("Vane", "No. Keep turning, Bril. You're doing well.", "Control", "No, Bril. Not long now.")
  end
  await_plot(0.92)
  radio("Control", "Nearly there. Save your burner now, Picket. You will need all of it.")
  await_plot(0.98)
  spawn_flight("raider", 2, { at = player:offset(0, 0, 2500), toward = player, speed = 190, skill = 0 })
    :order("attack", player)
end

---The jump plot advances only while the player is near the lamp.
local function hold_for_the_plot()
  objective.custom("Stay within 2,500 m of the lifeboat", function()
    return plotted >= PLOT_SECONDS
  end, { at = lamp, range = 900 })
  while plotted < PLOT_SECONDS do
    local clock = objective.survive("Survive until the plot is ready", PLOT_SECONDS - plotted)
    local began = now() - plotted
    wait_until(function()
      plotted = clock:state() == "done" and PLOT_SECONDS or now() - began
      return clock:state() == "done" or distance(player, lamp) > PLOT_RANGE
    end)
    if plotted < PLOT_SECONDS then
      clock:cancel()
      radio("Control", "I have lost you against the wrecks, and the plot has stopped. Back to the lifeboat.")
      scenes.await_near(player, lamp, PLOT_RANGE * 0.8)
    end
  end
end

local function escape()
  local home = objective.jump_out("Make room and jump")
  radio("Control", "Plotted. Two more inbound. Let them pass, burn, and hold {key:drive} when the lamp says clear.")
  small_talk({
    { "Vane", "Straight and level won't do it. Turn into them, then burn.",
      "Control", "They will follow a straight run. Turn into them first, then burn." },
    { "Tender", "NOTICE. Please do not leave the collection point. Your place will be kept." },
    { "Control", "{key:power_engines} for engines. Follow RUN. Seven hundred metres, and under three seconds." },
    { "Ash", "Any time, Picket. I've seen the sights." },
    { "Control", "Come home, please." },
  })
  task(function()
    for _ = 1, 4 do
      wait(40)
      keep_sending("gunboat", GUNBOAT_RANGE, 70, the_player)
    end
  end)
  await(home)
end

local MOURNING = {
  Vane = { "Bril", "Vane said their names, and now she's out there with them. Who says hers?",
    "Ash", "Vane got out of Marrow once. We took her back.",
    "Control", "Vane left Marrow alive nine years ago. I am the one who sent her back." },
  Ash = { "Koto", "Ash was halfway through a joke. I keep trying to work out the end.",
    "Vane", "Ash was frightened the whole time. Every time. She went anyway.",
    "Control", "Ash's channel is still open. I have not liked to close it." },
  Koto = { "Vane", "A tug had Koto's ship before we'd jumped. It was careful with her.",
    "Ash", "It's got Koto. She'd say it'll do a lovely job. God damn it.",
    "Control", "It has Koto's ship. She would have been able to tell us what happens next." },
  Bril = { "Ash", "Bril would have stayed as long as we let her. And we let her.",
    "Vane", "Bril was ten when I was last here. I should have sent her home myself.",
    "Control", "Bril's brother has asked what time she is visiting. I have not answered yet." },
}

---@param report Report
---@return Line[]
local function victory(report)
  local lines = {
    { "Control", "Fleet Tender Four, the Providence. An automatic dockyard, nine kilometres long. It was ordered to "
      .. "recover, repair and return to service, and nobody has told it that the war is over." },
    { "Control", flag("marrow_survey") and "Its tally has every ship that it took from Marrow, by name. The column "
      .. "headed Completed is the longer one."
      or "We did not get its tally. We can subtract, though. It has had most of two fleets." },
    { "Koto", "It wasn't an ambush. It put a lamp out for anyone who was hurt, and sent enough to carry them.",
      "Vane", "We didn't lose that fight. There wasn't one. It was collecting." },
  }
  if #wing > 0 and #report.dead == 0 then
    lines[#lines + 1] = { "Control", "Everyone who went has come back. I did not expect to be saying that." }
  end
  return lines
end

local LOSSES = {
  jumped = { { "Control", "You jumped without a plot, Picket. We listened for you for three days." } },
  other = {
    { "Control", "It sent us a receipt: one picket, one seat assembly." },
    { "Vane", "Don't fight the gunboats. Shields up, keep moving, save the burner. Then go.",
      "Control", "Keep away from the gunboats, put the power to your shields, and save the burner for leaving." },
  },
}

return {
  title = "Making Room",
  location = "marrow_field",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", flag("signal") and "The scouts' report was going by way of Marrow Field. I would like you to go and "
      .. "count the wrecks. Only that."
      or "Every bearing that we have taken runs back to Marrow Field. I would like you to go and count the wrecks. "
      .. "Only that." },
    { "Vane", "Last battle of the war. Two hundred ships in an afternoon. It's a grave, so fly like it.",
      "Control", "It was the last battle of the war, and it is a grave. Nobody has been there for nine years." },
    { "Control", "You will carry the survey pack, and with that mass aboard you must not jump out of the field until I "
      .. "have plotted it. That takes two minutes. The lancers can leave whenever you press {key:wing_home}." },
    { "Bril", "What do we do for the two minutes, if something's there?" },
    { "Vane", "If it goes wrong, stay alive. Then make room: 700 metres. Let them come at you, go past them on the "
      .. "burner, and hold {key:drive} before they can turn.",
      "Control", "If anything is there, stay alive, and then make 700 metres of room. Let them come at you, go past "
      .. "on the burner, and hold {key:drive} before they can turn." },
    { "Ash", "Or we could win." },
    { "Control", "I would rather have everyone back than have anything shot down. Please." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    lay_out_the_field()
    count_the_wrecks()
    answer_the_lamp()
    spring_the_trap()
    task(escalate)
    hold_for_the_plot()
    escape()
  end,
}
