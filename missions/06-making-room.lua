-- An endless ambush: every enemy that is shot down is replaced. The player must hold out until
-- the jump is plotted, decide how long the wing stays too, and then find 700 metres of room.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local ADAMANT_AT, SECTION_AT, LAMP_AT = vec(-700, 350, 4800), vec(1000, -400, 9300), vec(-200, 300, 14000)
local PLOT_SECONDS = 125
local PLOT_RANGE = 2500 -- metres from the lamp, beyond which the plot stops
local TALLY_SECONDS, TALLY_DEADLINE = 4, 45
local ARRIVAL_RANGE = { raider = 3000, gunboat = 5200 }
local REPLACEMENT_SECONDS = 10
local APPROACHES = { vec(0, 0.1, 1), vec(0.5, -0.5, -1), vec(-0.3, 1, 0.2), vec(0.2, -1, 0.3), vec(-0.4, 0.3, -1) }

local lamp, marker ---@type Ship, Ship the lifeboat that is the bait, and the yard's beacon
local arrivals = 0
local plotted = 0 -- seconds

---Keeps one ship of this kind in the fight, each from the next side in turn, for as long as it has prey.
---@param hull string
---@param skill integer
---@param quarry? Ship[] its prey is the least skilled of these. Default: the player
local function keep_sending(hull, skill, quarry)
  local range = ARRIVAL_RANGE[hull]
  ---@return Ship?
  local function choose_prey()
    if quarry then
      return present(quarry):least_skilled()
    end
    return player
  end
  task(function()
    local prey = choose_prey()
    while prey do
      arrivals = arrivals + 1
      local at = player:position() + APPROACHES[arrivals % #APPROACHES + 1]:unit() * (range + math.random(0, 900))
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

local function lay_out_the_field()
  for i = -1, 1 do
    local at = LAMP_AT + vec(i * 420, -110, 520)
    spawn("hulk", { name = "Lot " .. 205 + i, side = "neutral", at = at, facing = vec(0.6, 0, 1) }):invulnerable()
  end
  lamp = spawn("lifeboat", { name = "Lifeboat", side = "neutral", at = LAMP_AT, facing = vec(1, 0, 0.3) })
  marker = spawn("beacon", { name = "Yard marker", side = "neutral", at = LAMP_AT + vec(700, 250, 1400) })
  lamp:invulnerable()
  marker:invulnerable()
end

local function count_the_wrecks()
  unlock("marrow")
  radio("Control", "The chart has two hundred and twelve wrecks. Begin with the Adamant.")
  radio("Bril", "In the pictures you can't see the moon for them.", "Koto", "This is too tidy. Somebody's swept.")
  await(objective.reach("Find the wreck of the Adamant", ADAMANT_AT, { range = 400 }))

  radio("Vane", "She was here. I watched her burn for an hour.",
    "Control", "You are in the middle of a seven-hundred-metre cruiser, Picket. According to the chart.")
  radio("Control", "Try her fighters. Second Section.")
  await(objective.reach("Find Second Section", SECTION_AT, { range = 400 }))

  radio("Vane", "Dunn. Sayle. Orrin. I marked them myself. They were still in their seats.",
    "Control", "Dunn, Sayle and Orrin. They were left in their seats, as the custom was. All gone.")
end

local function answer_the_lamp()
  radio("Bril", "There's a lifeboat with its lamp on. After nine years?",
    "Control", "There is a lifeboat ahead with its lamp lit. We have to look.")
  await(objective.scan("Scan the lifeboat", lamp, 5))
  radio("Koto", "Empty. The lamp's new. Picket, the lamp's new.", "Control", "It is empty. The lamp is new.")
  radio("Tender", "NOTICE. This is Fleet Tender Four. Thank you for reporting to the collection point.")
  wait(12)
end

local function copy_the_tally()
  local options = { optional = true, deadline = TALLY_DEADLINE, range = 700 }
  local scan = objective.scan("Scan the yard marker", marker, TALLY_SECONDS, options)
  scenes.advise(scan, "Koto", "That marker has a tally. Scan it.")
  if await(scan) then
    flag("marrow_survey", true)
    unlock("marrow_survey")
    radio("Control", "Oh, dear God. Later.")
  end
end

local function threaten_the_wing()
  local prey, other = wing:least_skilled(), present(wing)[2]
  if not prey then
    return
  end
  keep_sending("gunboat", 28, wing)
  if other and other ~= prey then
    keep_sending("gunboat", 45, { other })
    radio("Control", ("Gunboats, making for %s and %s."):format(prey:name(), other:name()))
  else
    radio("Control", ("A gunboat, making for %s."):format(prey:name()))
  end
end

---@param share number
local function await_plot(share)
  wait_until(function() return plotted >= share * PLOT_SECONDS end)
end

---Plays the dialogue and sends reinforcements as the jump plot advances.
local function escalate()
  await_plot(0.2)
  task(copy_the_tally)
  await_plot(0.32)
  checkpoint("The plot")
  threaten_the_wing()
  await_plot(0.43)
  radio("Tender", "NOTICE. Damaged units will be replaced.")
  radio("Bril", "It won't run out, will it?")
  if not present(wing)[1] then
    keep_sending("raider", 16)
  end
  await_plot(0.55)
  if present(wing)[1] then
    radio("Control", "{key:wing_home} sends the wing home. Please.")
  else
    radio("Control", "Halfway. I am still here.")
  end
  await_plot(0.75)
  keep_sending("gunboat", 0)
  keep_sending("gunboat", 0)
  scenes.tell("Vane", "Two more gunboats. Save your burner.")
  await_plot(0.98)
  spawn_flight("raider", 2, { at = player:offset(0, 0, 3200), toward = player, speed = 190, skill = 0 })
    :order("attack", player)
end

local function spring_the_trap()
  unlock("gunboat")
  keep_sending("raider", 16)
  for _, wingman in ipairs(present(wing)) do
    keep_sending("raider", 40, { wingman })
  end
  radio("Control", "Contacts all round. Stay near the lifeboat while I plot. Don't try to win.")
  task(escalate)
end

---The jump plot advances only while the player is near the lamp.
local function hold_for_the_plot()
  objective.custom("Stay within 2,500 m of the lifeboat", function() return plotted >= PLOT_SECONDS end,
    { at = lamp, range = 900 })
  while plotted < PLOT_SECONDS do
    local clock = objective.survive("Survive until the plot is ready", PLOT_SECONDS - plotted)
    local began = now() - plotted
    wait_until(function()
      plotted = clock:state() == "done" and PLOT_SECONDS or now() - began
      return clock:state() == "done" or distance(player, lamp) > PLOT_RANGE
    end)
    if plotted < PLOT_SECONDS then
      clock:cancel()
      radio_warning("Control", "The plot has stopped. Back to the lifeboat.")
      wait_until(function() return distance(player, lamp) < PLOT_RANGE * 0.8 end)
    end
  end
end

local function escape()
  local home = objective.jump_out("Make room and jump")
  home:radio("Control", "Plotted. Burn, and hold {key:drive}.")
  scenes.remind(home, 15, "Control", "Turn into them. Let them pass. Then burn.")
  scenes.remind(home, 35, "Tender", "NOTICE. Please do not leave. Your place will be kept.")
  task(function()
    for _ = 1, 4 do
      wait(40)
      keep_sending("gunboat", 70)
    end
  end)
  await(home)
end

local MOURNING = {
  Vane = { "Bril", "Vane said their names, and now she's out there with them. Who says hers?",
    "Control", "Vane left Marrow alive nine years ago. I am the one who sent her back." },
  Ash = { "Koto", "Ash said we could win. I keep hearing how she said it.",
    "Vane", "Ash wanted to win one. I should have let her think we had." },
  Koto = { "Vane", "A tug had Koto's ship inside a minute. It was careful with her." },
  Bril = { "Ash", "Bril would have stayed as long as we let her. And we let her." },
}

---@param report Report
---@return Line[]
local function victory(report)
  local lines = {
    { "Control", "Fleet Tender Four, the Providence. An automatic dockyard, nine kilometres long. It was ordered to "
      .. "recover, repair and return to service, and nobody has told it that the war is over." },
    { "Control", flag("marrow_survey")
      and "Its tally has every ship that it took from Marrow, by name. The column headed Completed is the longer one."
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
  jumped = "You jumped without a plot, Picket. We listened for you for three days.",
  other = "It sent us a receipt: one picket, one seat assembly. "
    .. "Keep away from the gunboats, put the power to your shields, and save the burner for leaving.",
}

return {
  title = "Making Room",
  location = "marrow_field",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", (flag("signal") and "The scouts' report was going by way of" or "Every bearing runs back to")
      .. " Marrow Field. I would like you to go and count the wrecks. Only that." },
    scenes.or_control("Vane", "Last battle of the war. Two hundred ships in an afternoon. It's a grave."),
    { "Control", "You will carry the survey pack, and with that mass aboard you must not jump out of the field until I "
      .. "have plotted it. That takes two minutes."
      .. scenes.if_wing(" The lancers can leave whenever you press {key:wing_home}.") },
    { "Bril", "What do we do for the two minutes, if something's there?" },
    scenes.or_control("Vane", "If it goes wrong, stay alive. Then make room: 700 metres. Let them come at you, go past "
      .. "them on the burner, and hold {key:drive} before they can turn."),
    { "Ash", "Or we could win." },
    { "Control", "I would rather have you home than have anything shot down. Please." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    lay_out_the_field()
    count_the_wrecks()
    answer_the_lamp()
    checkpoint("The lamp")
    spring_the_trap()
    hold_for_the_plot()
    checkpoint("The way out")
    escape()
  end,
}
