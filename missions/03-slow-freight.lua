-- An escort in which the enemy wants the freighter whole. A feint draws the player off, drones unbolt her
-- engines, and a tug comes to collect, just as a lifeboat calls from the other side.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local BERTH = vec(-1300, -800, 9900)
local BAIT_SECONDS = 50 -- how long the raiders keep Ash busy
local DRONES_SECONDS, LIFEBOAT_SECONDS, TUG_SECONDS, WAVE_SECONDS = 90, 55, 65, 26
local STRIPPED_HP = 150 -- of the Marigold's 220; the drones stop here, because they want to capture her
local ESCORT_SECONDS = 15 -- how long the tug's raiders stay on without it
local RAIDER_SKILL, CUTTER_SKILL = 30, 28

local marigold, orla ---@type Ship, Ship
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

local function set_out()
  radio(marigold, "Marigold, Fenn, master. This is full speed. I've heard all the jokes.")
  wait_until(radio_clear)
  if has_used("power") then
    return wait(21)
  end
  radio("Ash", "Lesson, new one. {key:power_guns} puts spare power in the guns. That's the lesson.",
    "Control", "You have power to spare. {key:power_guns} gives it to the guns.")
  radio("Bril", "There's also {key:power_shields} for shields and {key:power_engines} for engines. For living.",
    "Control", "{key:power_shields} gives it to the shields, and {key:power_engines} to the engines.")
  wait(21)
end

local function first_missiles()
  local cutters = send("cutter", 2, vec(600, 700, 7500), 15)
  cutters:order("attack", marigold)
  local fight = objective.destroy("Try a missile on the cutters", cutters)
  fight:radio("Control", "Two cutters ahead. {key:missiles} changes to missiles, and back. Hold one near the sight.")
  fight:radio("Ash", "Brackets close, it screams, you hit {key:fire}. Best noise in the world.",
    "Control", "When the brackets close and the tone holds, {key:fire} launches.")
  if await(fight, 45) ~= nil then
    radio_story(marigold, "I've had worse from customs.")
  end
  fight:cancel()
  wait(6)
end

local function raider_feint()
  local raiders, ash = send("raider", 3, vec(4300, 1600, 2000), RAIDER_SKILL), pilot("Ash").flying
  raiders:order("hold")
  local chase = objective.destroy("Drive off the raiders", raiders)
  radio("Control", "Three raiders, just sitting there. Move them on, please.")
  if ash then
    radio(ash, "For me? It's not even my birthday.")
    ash:order("attack", raiders[1])
  end
  radio("Bril", "Why would they let us see them?", "Vane", "We're meant to see those.")
  wait_until(function() return distance(player, raiders[1]) < 1700 or ash and distance(ash, raiders[1]) < 900 end, 22)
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
  drones[#drones + 1] = spawn("recovery_drone", { name = "Stowaway", at = marigold:position() + vec(-40, -45, -30) })
  drones:order("attack", marigold)
  local cleared = objective.destroy("Clear the drones off the Marigold", drones,
    { deadline = DRONES_SECONDS, fail = "The drones got into the Marigold, and put her crew outside." })
  radio_warning(marigold, "Escort, I've stopped. Something's had my fuel pump.")
  cleared:radio("Control", distance(player, marigold) > 1500 and "That was bait. Burn back to her."
    or "That was bait. You were right to stay.")
  cleared:radio("Ash", "Go on. I'll keep this lot.")
  radio(drones[4], "NOTICE. This vessel is overdue for refit. Its contents will be set aside.")
  scenes.remind(cleared, 35, "Control", "Attack from the side. Your misses hit her.")
  scenes.remind(cleared, DRONES_SECONDS - 30, marigold, "They're at my airlock. Half a minute.")
  wait_until(function() return marigold:hp() < STRIPPED_HP or cleared:state() ~= "open" end)
  marigold:invulnerable()
  await(cleared)
  marigold:invulnerable(false)

  radio_story(marigold, "They undid that pump, and left me the washers. I'll fit a spare.")
  radio_story("Bril", "They aren't trying to kill her, are they? They want her to keep still.",
    "Control", "They don't want her dead. They want her stopped, and whole.")
  wait(12)
end

---@return Objective
local function rescue_the_lifeboat()
  local at = marigold:position() + vec(-3400, 400, 300)
  local boat = spawn("lifeboat", { name = "Lifeboat", side = "neutral", at = at })
  local drone = spawn("recovery_drone", { name = "Towing drone", at = at + vec(0, 0, 150) })
  drone:order("tow", boat, at + vec(0, 0, 20000))
  radio(boat, "Anyone. Boat from the Teasel, six days out. Something's got hold of me.")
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
      radio_story(boat, "Oh, you beauty. I can row from here.")
    else
      drone:order("flee")
      boat:order("flee")
      await(boat)
      radio_story("Bril", "They've jumped the boat. He was in the middle of a word.",
        "Control", "They've taken the boat.")
    end
  end)
  return rescue
end

local function stop_the_tug()
  local rescue = rescue_the_lifeboat()
  local tug = send("tug", 1, vec(3600, -1500, 3400), 50)[1]
  tug:order("tow", marigold, marigold:position() + vec(30000, -12000, 0))
  radio("Control", "And a tug's coming for the Marigold. The boat is your choice.")
  wait_until(function() return rescue:state() ~= "open" or distance(tug, marigold) < 1000 end)
  wait(5)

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
    scenes.advise(stopped, "Ash", "That tug is what missiles are for.")
  end
  task(function()
    wait_until(function() return marigold:towed() end)
    stopped:radio(marigold, "It has a line on me. The cheek.")
  end)
  scenes.remind(stopped, TUG_SECONDS - 25, "Control", "That tug jumps in twenty-five seconds.")
  await(stopped)
  radio(marigold, "Pump's in. It was the hospital's, so you can explain. Under way.")
  marigold:order("go", BERTH)
end

---@param delivery Objective
local function final_approach(delivery)
  radio_story(orla, "Marigold, Saint Orla. We've been on half water since Sunday.")
  radio_story("Bril", "Ward Six is the second row of windows. Emmet counts the ships in.")
  wait(20)
  local first, side = send("cutter", 3, vec(3000, 900, -3000), CUTTER_SKILL), 1
  first:order("attack", marigold)
  radio(first[1], "NOTICE. This vessel will now be recovered in sections.")
  radio("Control", "Cutters astern, and these mean it. Stay close to her.")
  scenes.banter({ { "Ash", "I'm not shaking, if anyone was looking. My heater's broken." } })
  scenes.checkpoint_if_open(delivery, 50, "In sight of the Orla")
  while await(delivery, WAVE_SECONDS) == nil do
    side = -side
    if distance(marigold, BERTH) > 900 then
      send("cutter", 2, vec(3000 * side, 900, -1500), CUTTER_SKILL):order("attack", marigold)
    end
  end
end

local function tie_up()
  small_talk()
  marigold:invulnerable()
  present(hostiles):order("flee")
  unlock("hospital_ship")
  local watcher = spawn("scout", { name = "Faint contact", at = orla:position() + vec(1500, 2500, 3500) })
  radio(marigold, "Alongside, one pump short. Thank you, escort.")
  radio(watcher, "NOTICE. Recovery deferred. One further vessel noted, with 400 items in need of repair.")
  radio("Bril", "Control, which vessel does it mean?")
  radio("Control", "That will do for tonight. Thank you.")
  await(objective.custom("See the Marigold tied up", radio_clear, { at = marigold, range = 600 }))
end

local MOURNING = {
  Ash = { "Bril", "Ash made a joke just before. I didn't laugh. I was busy, and I didn't laugh." },
  Bril = { "Ash", "Bril's brother counted us out and counted us in. He knew before I got to the ward." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The Saint Orla has her water. The Marigold was no wreck, and they came for her all the same. "
      .. "I think it has run out of wrecks." },
    { "Control", flag("lifeboat")
      and "The man in the boat is the Teasel's cook. He saw her towed off toward Harrow Reach, with four still aboard."
      or "That boat was all we had of the Teasel. We'll have to find out for ourselves where she was taken." },
    { "Ash", "Contents, it said. There are five people on that ship. I'm going to find whatever "
      .. "writes those notices, and give it something to fill in a form about." },
    { "Bril", "I got ten minutes with Emmet. He asked if it was dangerous, and I said it was mostly ice." },
  }
end

local LOSSES = {
  jumped = "You left her out there. Fenn's last message was short, and I won't read it out.",
  towed = "She was still transmitting when it jumped. Keep missiles for the tug, please.",
  died = "We lost you, and then we lost her. {key:power_shields} feeds the shields.",
  other = "Five crew, and the Orla's water. When she calls, drop everything and go, please.",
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
    { "Control", "Her water must not be late. Please stay near the Marigold: target her, and {key:match_speed} keeps "
      .. "you alongside. You have been signed out six missiles. Keep three for something big." },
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
    scenes.warn_of_damage(marigold, 0.55, marigold, "That was the galley.")
    scenes.warn_of_damage(marigold, 0.25, marigold, "Crew's in suits. Now, or don't trouble.")

    set_out()
    first_missiles()
    checkpoint("The raiders")
    raider_feint()
    engines_unbolted()
    checkpoint("The tug")
    stop_the_tug()
    checkpoint("The last leg")
    final_approach(delivery)
    tie_up()
  end,
}
