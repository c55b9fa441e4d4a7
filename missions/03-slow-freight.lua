-- An escort in which the enemy wants the freighter whole. A feint draws the player off, drones unbolt her
-- engines, and a tug comes to collect, just as a lifeboat calls from the other side.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local BERTH = vec(-1300, -800, 9900)
local BAIT_SECONDS = 50 -- how long the raiders keep Ash busy
local DRONES_SECONDS = 90
local STRIPPED_HP = 150 -- of the Marigold's 220; the drones stop here, because they want to capture her
local LIFEBOAT_SECONDS = 55
local TUG_SECONDS = 65
local ESCORT_SECONDS = 15 -- how long the tug's raiders stay on without it
local WAVE_SECONDS = 26
local RAIDER_SKILL, CUTTER_SKILL = 30, 28

local marigold ---@type Ship
local orla ---@type Ship
local hostiles = {} ---@type Ship[]

---Spawns a flight at an offset from the Marigold, facing her.
---@param hull string
---@param count integer
---@param offset Vec
---@param skill number
---@return Flight
local function send(hull, count, offset, skill)
  local options = { at = marigold:position() + offset, toward = marigold, speed = 100, skill = skill }
  return scenes.add_to(hostiles, spawn_flight(hull, count, options))
end

local function watch_marigold_damage()
  scenes.warn_of_damage(marigold, 0.551, -- at 121 hit points or fewer
    marigold, "That was the galley. I'm about half the ship I was, Picket, if you're interested.")
  scenes.warn_of_damage(marigold, 0.25, marigold, "I've put the crew in suits. Get them off me now, or don't trouble.")
end

local function set_out()
  radio(marigold, "Marigold, Fenn, master. This is full speed. I've heard all the jokes.")
  radio("Ash", "You haven't heard mine. I've been passed by a moon, Fenn.")
  radio("Control", "Target her with {key:target_ahead}, please, and {key:match_speed} will keep you alongside.")
  radio("Ash", "Lesson, new one. {key:power_guns} puts spare power in the guns. That's the lesson.",
    "Control", "You have power to spare. {key:power_guns} gives it to the guns.")
  say("Bril", "There's also {key:power_shields} for shields and {key:power_engines} for engines. For living.",
    "Control", "{key:power_shields} gives it to the shields, and {key:power_engines} to the engines.")
end

local function first_missiles()
  radio("Control", "Two cutters, a long way ahead. {key:missiles} arms your missiles. Hold one near the sight.")
  local cutters = send("cutter", 2, vec(600, 700, 7500), 15)
  cutters:order("attack", marigold)
  radio("Ash", "Brackets close, it screams, you hit {key:fire}. Best noise in the world.",
    "Control", "When the brackets close and the tone holds, {key:fire} launches.")
  radio("Control", "{key:missiles} again for guns. You have six, so please keep three for something big.")
  local fight = objective.destroy("Try a missile on the cutters", cutters)
  if await(fight, 45) ~= nil then
    radio(marigold, "Was that it? I've had worse from customs.")
  end
  fight:cancel()
  wait_until(radio_clear, 6)
end

local function raider_feint()
  local raiders = send("raider", 3, vec(4300, 1600, 2000), RAIDER_SKILL)
  raiders:order("hold")
  local chase = objective.destroy("Drive off the raiders", raiders)
  radio("Control", "Three raiders, high on the right, just sitting there. Move them on, please.")
  local ash = pilot("Ash").flying
  if ash then
    radio(ash, "Sitting still, for me? And it's not even my birthday.")
    ash:order("attack", raiders[1])
  end
  radio("Bril", "Why would they let us see them?", "Vane", "We're meant to see those.")
  wait_until(function()
    return distance(player, raiders[1]) < 1700 or ash and distance(ash, raiders[1]) < 900
  end, 22)
  wait_until(radio_clear, 6)
  if ash and ash:present() then
    raiders:order("attack", ash)
  end
  task(function()
    wait_until(function() return not pilot("Ash").flying end, BAIT_SECONDS)
    raiders:order("flee")
  end)
  chase:cancel()
end

local function engines_unbolted()
  marigold:order("hold")
  local drones = send("recovery_drone", 4, vec(-1300, -1600, 3200), 50)
  local stowaway = spawn("recovery_drone", { name = "Stowaway", at = marigold:position() + vec(-40, -45, -30) })
  drones[#drones + 1] = stowaway
  drones:order("attack", marigold)
  local cleared = objective.destroy("Clear the drones off the Marigold", drones,
    { deadline = DRONES_SECONDS, fail = "The drones got into the Marigold, and put her crew outside." })
  radio(marigold, "Escort, I've stopped. Something's been riding under my keel, and it's had my fuel pump.")
  radio("Control", distance(player, marigold) > 1500
    and "That was bait, and I sent you. Four more coming up at her. {key:power_engines} for engines, and burn."
    or "That was bait. You were right to stay. Four more are coming up at her, out of the town lights.")
  radio("Ash", "Go on, I'll keep this lot. If I start being funny, {key:target_attacker} finds what's on me.")
  small_talk({
    { marigold, "I can hear them walking about on the roof. They wipe their feet." },
    { "Control", "Come at them from the side, please, so that your misses don't land on her." },
  })
  radio(drones[4], "NOTICE. This vessel is overdue for refit. Its contents will be set aside.")
  task(function()
    wait_until(function() return marigold:hp() < STRIPPED_HP or cleared:state() ~= "open" end)
    marigold:invulnerable()
    await(cleared)
    marigold:invulnerable(false)
  end)
  scenes.remind(cleared, DRONES_SECONDS - 30,
    marigold, "They're working on my airlock now, Picket. I'd call it half a minute.")
  await(cleared)

  small_talk({
    { marigold, "Four bolts in, and two to go. Don't mind me." },
    { "Control", "{key:next_objective} moves the marker from one job to the next, if you've lost your place." },
    { marigold, "Whoever designed this pump had three hands and a grudge." },
    { "Control", "Guns will do, if you're out of missiles. It just takes longer." },
  })
  radio(marigold, "They didn't cut that pump off. They undid it, and left me the washers. I'll fit a spare.")
  radio("Bril", "They aren't trying to kill her, are they? They just want her to keep still.",
    "Control", "They don't want her dead. They want her stopped, and whole.")
  wait_until(radio_clear, 20)
end

---@return Objective
local function rescue_the_lifeboat()
  local at = marigold:position() + vec(-3400, 400, 300)
  local boat = spawn("lifeboat", { name = "Lifeboat", side = "neutral", at = at })
  local drone = spawn("recovery_drone", { name = "Towing drone", at = at + vec(0, 0, 150) })
  drone:order("tow", boat, at + vec(0, 0, 20000))
  radio(boat, "Anyone. Boat from the lighter Teasel, six days out. Something's just taken hold of me.")
  local rescue = objective.destroy("Shoot the drone off the lifeboat", drone,
    { optional = true, deadline = LIFEBOAT_SECONDS })
  task(function()
    wait_until(function() return rescue:state() ~= "open" or not boat:alive() end)
    boat:invulnerable()
    if not boat:alive() then
      rescue:cancel()
      radio("Control", "That was the lifeboat. There was a man in it.")
    elseif rescue:state() == "done" then
      boat:order("go", BERTH)
      flag("lifeboat", true)
      unlock("lifeboat")
      radio(boat, "It's let go. Oh, you beauty. Is that the Orla? I can row from here.")
    else
      drone:order("flee")
      boat:order("flee")
      await(boat)
      radio("Bril", "They've jumped the boat. He was in the middle of a word.", "Control", "They've taken the boat.")
    end
  end)
  return rescue
end

local function stop_the_tug()
  local rescue = rescue_the_lifeboat()
  local tug = send("tug", 1, vec(3600, -1500, 3400), 50)[1]
  tug:order("tow", marigold, marigold:position() + vec(30000, -12000, 0))
  radio("Control", "And a tug's coming for the Marigold, from the other side. The boat's your choice, Picket.")
  wait_until(function() return rescue:state() ~= "open" or distance(tug, marigold) < 1000 end)
  wait_until(radio_clear, 8)

  local stopped = objective.destroy("Stop the tug", tug,
    { deadline = TUG_SECONDS, fail = "The tug took the Marigold, with five people aboard.", cause = "towed" })
  if tug:present() then
    local escorts = send("raider", 2, vec(3400, -1400, 3200), RAIDER_SKILL)
    escorts:order("attack", pilot("Bril").flying or marigold)
    task(function()
      await(stopped)
      wait(ESCORT_SECONDS)
      escorts:order("flee")
    end)
    radio("Ash", "That tug's what missiles are for. {key:missiles}, Picket, and don't be polite.",
      "Control", "Now the tug, please. It's thick, so {key:missiles} for missiles if you have any.")
  end
  task(function()
    wait_until(function() return marigold:towed() end)
    radio(marigold, "It has a line on me. I've never been towed in my life, Picket.")
  end)
  scenes.remind(stopped, TUG_SECONDS - 25,
    "Control", "That tug is charging to jump, and she'll go with it. Twenty-five seconds.")
  await(stopped)
  radio(marigold, "Pump's in. It was meant for the hospital, so you can explain it. Under way.")
  marigold:order("go", BERTH)
  small_talk()
end

---@param delivery Objective
local function final_approach(delivery)
  radio(orla, "Marigold, Saint Orla. We have your lights. We've been on half water since Sunday.")
  radio("Bril", "Ward Six is the second row of windows. Emmet counts the ships in. He'll have counted us.")
  wait_until(radio_clear, 15)
  small_talk({
    { "Ash", "I'm not shaking, if anyone was looking. My heater's broken." },
    { marigold, "Thirty years on this run. I used to complain that it was dull." },
    { orla, "Keep coming, Marigold. The ones who can walk are at the windows." },
    { marigold, "No, it doesn't go any faster. I've looked." },
    { "Control", "You're doing well, Picket. Stay with her." },
    { orla, "Number two lock, Marigold. Mind the paint, it's all that holds us together." },
    { marigold, "I've been minding that paint since before the war." },
  })
  local side = 1
  local first = send("cutter", 3, vec(3000, 900, -3000), CUTTER_SKILL)
  first:order("attack", marigold)
  radio(first[1], "NOTICE. This vessel cannot be recovered whole. It will be recovered in sections.")
  radio("Control", "Cutters, astern, and these mean it. Stay close to her. {key:power_guns} for guns.")
  while await(delivery, WAVE_SECONDS) == nil do
    side = -side
    if distance(marigold, BERTH) > 900 then
      send("cutter", 2, vec(3000 * side, 900, -1500), CUTTER_SKILL):order("attack", marigold)
    end
  end
  small_talk()
end

local function closing_dialogue()
  marigold:invulnerable()
  present(hostiles):order("flee")
  unlock("hospital_ship")
  local watcher = spawn("scout", { name = "Faint contact", at = orla:position() + vec(1500, 2500, 3500) })
  radio(marigold, "Alongside. One pump short, and otherwise as ordered. Thank you, escort.")
  radio(watcher, "NOTICE. Recovery deferred. One further vessel noted, with 400 items in need of repair.")
  radio("Bril", "Which vessel? Control, which vessel does it mean?")
  radio("Control", "That will do for tonight, Picket. Thank you.")
  await(objective.custom("See the Marigold tied up", radio_clear, { at = marigold, range = 600 }))
end

local MOURNING = {
  Ash = { "Bril", "Ash made a joke just before. I didn't laugh. I was busy, and I didn't laugh.",
    "Control", "Ash went in first, as she always did. The Marigold's crew have asked for her full name." },
  Bril = { "Ash", "Her brother counted us out and counted us in. He knew before I got to the ward. I want a target.",
    "Control", "Bril's brother was at the window. I am going across to see him now." },
  Vane = { "Ash", "Vane. For a water run. Don't anybody talk to me.", "Control", "Vane is dead, on a water run." },
  Koto = { "Ash", "Koto would have had that pump back on in a minute. She'd have been unbearable.",
    "Control", "Koto is dead. The fitters have left her bench as it was." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The Saint Orla has her water. The Marigold was no wreck, and they came for her all the same. "
      .. "I think it has run out of wrecks." },
    { "Control", flag("lifeboat")
      and "The man in the boat is the Teasel's cook. He saw her towed off toward Harrow Reach, with her lights on "
        .. "and the other four still aboard."
      or "That boat was all we had of the Teasel. We'll have to find out for ourselves where she was taken." },
    { "Ash", "Contents, it said. There are five people on that ship. I'm going to find whatever "
      .. "writes those notices, and give it something to fill in a form about." },
    { "Bril", "I got ten minutes with Emmet. He asked if it was dangerous, and I said it was mostly ice." },
  }
end

local LOSSES = {
  jumped = { { "Control", "You left her out there. Fenn's last message was short, and I won't read it out." } },
  towed = { { "Control", "She was still transmitting when it jumped. Keep missiles for the tug, please." } },
  died = { { "Control", "We lost you, and then we lost her. {key:power_shields} feeds the shields." } },
  other = { { "Control", "Five crew, and the Orla's water. When she calls, drop everything and go, please." } },
}

return {
  title = "Slow Freight",
  location = "anvil_picket",
  wing = { "Ash", "Bril" },
  briefing = {
    { "Control", "The lighter Marigold is taking water and reactor spares over the night side to the hospital ship "
      .. "Saint Orla. She has no guns, and she does sixty metres a second." },
    { "Control", "This run has never needed an escort. Last week the lighter Teasel set out on it and didn't "
      .. "arrive. There was no wreckage." },
    { "Ash", "Ash. I've had two weeks of hearing how tidy these things are, and I'd like to make a mess of one. "
      .. "Stay out of my way and we'll be great friends." },
    { "Bril", "My brother's on the Orla. Emmet, Ward Six, since the war. Four hundred beds, and nobody says "
      .. "what happens if the water's late. What happens?",
      "Control", "The Orla has four hundred beds, most of them filled since the war. Bril's brother is in Ward Six." },
    { "Control", "Her water must not be late. You have been signed out six missiles, Picket. Please stay near "
      .. "the Marigold." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    marigold = spawn("lighter",
      { name = "Marigold", side = "friend", at = vec(70, -20, 260), facing = BERTH, speed = 30 })
    orla = spawn("hospital_ship",
      { name = "Saint Orla", side = "friend", at = BERTH + vec(-350, 0, 350), facing = vec(1, 0, 0.6) })
    orla:invulnerable()
    unlock("lighter")
    local delivery = objective.escort("Escort the Marigold to the Saint Orla", marigold, BERTH,
      { fail = "The Marigold was cut apart, with five people aboard." })
    watch_marigold_damage()

    set_out()
    first_missiles()
    raider_feint()
    engines_unbolted()
    stop_the_tug()
    final_approach(delivery)
    closing_dialogue()
  end,
}
