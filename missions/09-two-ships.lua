-- Bombers come for the carrier and the hospital ship, five kilometres apart, and then a cruiser comes for the carrier.
-- Only the carrier has to live. Saving both takes the wing, sent to wherever the player is not.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local CARRIER, ORLA = vec(-900, -250, 1300), vec(3300, -700, 4300)
local CARRIER_FLANK, ORLA_FLANK = vec(-0.6, 0.35, 0.7):unit(), vec(0.5, 0.3, 0.8):unit()
local ADAMANT_BEARING = vec(-0.15, 0.1, 1):unit()
local RUN_IN, ADAMANT_RUN_IN = 5500, 8700 -- metres
local TORPEDO_HIT = 60 -- no gun takes this many hit points at once
local FIRE_DAMAGE = 300 -- that follows each torpedo, in hulls as old as these
local UNARMED_BOMBERS = flag("bomber_racks") and 1 or 0 -- bombers in each later raid that have no torpedoes to carry
local RAIDER_SKILL, TURRET_SKILL = 50, 35
local FIGHTERS = 6 -- revenants, and raiders to make up the number
-- Seconds.
local ORLA_WARNING = 60
local REVENANT_INTERVAL, SOLO_REVENANT_INTERVAL = 17, 26 -- before the next revenant joins in
local GRAPPLE = 230 -- until the Adamant reaches the carrier

local carrier, orla, adamant ---@type Ship, Ship, Ship
local bombers = {} ---@type Ship[]
local grapple_time = 0

---@return table options for an objective of any kind
local function before_capture()
  return { deadline = grapple_time - now(), fail = "The Adamant got her claws into the carrier.", cause = "captured" }
end

---Sets fires where torpedoes hit, and reports the damage. Returns at the fatal hit, before the ship has broken up.
---@param ship Ship
---@param speaker string
---@param reports string[]
local function watch_hull_damage(ship, speaker, reports)
  for i, report in ipairs(reports) do
    on(ship, "health", 1.2 - i * 0.3, function()
      if ship:hp() > 0 then
        radio_warning(speaker, report)
      end
    end)
  end
  while ship:hp() > 0 do
    local before = ship:hp()
    wait(0)
    if before - ship:hp() >= TORPEDO_HIT then
      ship:damage(FIRE_DAMAGE)
    end
  end
end

local function watch_the_orla()
  watch_hull_damage(orla, "Saint Orla", {
    "We are hit. Moving the patients.",
    "Two wards holed. We're still operating.",
    "We have told them it's a drill.",
  })
  flag("orla_lost", true)
  radio("Bril", "Ward Six is aft. Can anyone see the aft part?", "Control", "The Saint Orla is gone. Come back to us.")
  radio_story("Tender", "NOTICE. Saint Orla is out of use. Four hundred items of perishable stores, signed for.")
  small_talk({ { "Control", "I am still calling her. I'll stop in a minute." } })
end

---@param count integer
---@param target Ship
---@param flank Vec
---@return Flight
local function send_bombers(count, target, flank)
  local at = target:position() + flank * RUN_IN
  local flight = spawn_flight("bomber", count, { at = at, toward = target, speed = 125 })
  flight:order("attack", target)
  return scenes.add_to(bombers, flight)
end

---@param count integer
---@param warning string
local function raid_the_carrier(count, warning)
  objective.destroy("Stop the bombers: Tallow Hill", send_bombers(count, carrier, CARRIER_FLANK))
  radio("Control", warning)
end

---If the hospital ship is lost, these bombers attack the carrier instead.
---@param count integer
---@param warning Line
local function raid_the_orla(count, warning)
  if orla:hp() <= 0 then
    return raid_the_carrier(count, "More bombers. There's only us for them now.")
  end
  objective.destroy("Head off the bombers: Saint Orla", send_bombers(count, orla, ORLA_FLANK),
    { optional = true, deadline = ORLA_WARNING })
  radio(table.unpack(warning))
end

local function single_raids()
  raid_the_carrier(2, "Two bombers, for us. Meet them well out, please.")
  radio_story("Tender", "NOTICE. Vessels in use cannot be repaired. They will first be taken out of use.")
  unlock("bomber")
  scenes.await_gone(bombers, 40)
  raid_the_orla(2, { "Saint Orla", "Two for us. We are showing the lamp, if that still means anything." })
  if present(wing)[1] and not has_used("wing_orders") then
    radio("Control", "Target a bomber, and {key:wing_attack} sends the wing.")
  end
  small_talk({
    { "Bril", "Emmet's bed is by a window. Can he tell which one's me?" },
    { "Saint Orla", "Some of ours were at Marrow. They keep asking who's winning." },
  })
  scenes.await_gone(bombers, 50)
end

local function simultaneous_raids()
  raid_the_carrier(3 - UNARMED_BOMBERS, UNARMED_BOMBERS > 0 and "Two for us. More, if you hadn't burnt their store."
    or "Three for us. {key:next_objective} moves your marker between the raids.")
  wait(12)
  raid_the_orla(2 - UNARMED_BOMBERS, { "Bril", "And more for the Orla. I won't ask, Picket. I won't ask.",
    "Control", "More for the Orla. I am not telling you to stay." })
  scenes.await_gone(bombers, 70)
end

local function the_adamant_arrives()
  local at = carrier:position() + ADAMANT_BEARING * ADAMANT_RUN_IN
  spawn_ring({ at = at + ADAMANT_BEARING * 300, to = "sable_deep", facing = ADAMANT_BEARING })
  adamant = spawn("rebuilt_cruiser", { name = "Adamant", at = at, toward = carrier, speed = 35, skill = TURRET_SKILL })
  adamant:invulnerable()
  adamant:order("go", carrier)
  unlock("rebuilt_cruiser")
  music("revenants")
  radio(adamant, "NOTICE. Adamant, returning to the line. Tallow Hill will prepare to be taken in hand.")
  radio_story("Vane", "That's my ship. The wardroom was where they've put the claw.",
    "Control", "That is the Adamant. I was at her launch.")
  grapple_time = now() + GRAPPLE
  task(function()
    if not wait_until(function() return adamant:hp() <= 0 end, GRAPPLE - 40) then
      radio_warning("Control", "Forty seconds. I can read her name.")
    end
  end)
end

---The revenants attack the player in turn. The rest go for the wing or, if there is none, for the carrier.
local function fight_her_escorts()
  local screened = true
  for _, node in ipairs(adamant:parts("node")) do
    node:invulnerable()
  end
  objective.custom("Clear her fighters before she arrives", function() return not screened end, before_capture())
  wait(12)
  local dead = spawn_revenants({ at = adamant, facing = -ADAMANT_BEARING, speed = 200, overnight = true })
  local raiders = spawn_flight("raider", present(wing)[1] and math.min(FIGHTERS - #dead, 3) or 0,
    { at = adamant:position() + ADAMANT_BEARING * 600, facing = -ADAMANT_BEARING, skill = RAIDER_SKILL })
  radio("Control", dead[1]:name() .. " wants a landing slot. I have said no. Fighters first.")
  scenes.challenge_in_turn(dead, function(waiting)
    local quarry = wing:least_skilled()
    raiders:order("attack", quarry or carrier)
    waiting:order("attack", quarry or carrier)
    return quarry and REVENANT_INTERVAL or SOLO_REVENANT_INTERVAL
  end)
  raiders:order("flee")
  screened = false
end

local function stop_the_adamant()
  for _, node in ipairs(adamant:parts("node")) do
    node:invulnerable(false)
  end
  radio("Control", "Her mast runs the turrets. Use a missile.")
  raid_the_orla(3 - UNARMED_BOMBERS, { "Saint Orla", "More for us. We only mention it." })
  local mast = objective.destroy("Shoot the fire control on her mast", adamant:part("Fire control"), before_capture())
  scenes.banter({ { "Control", "The cooks have drawn rifles. I hadn't the heart to stop them." } })
  scenes.remind(mast, 44, adamant, "NOTICE. We appreciate that this is a busy time.")
  scenes.remind(mast, 87, "Control", "Go round her. She can't turn.")
  scenes.checkpoint_if_open(mast, 90, "Under her guns")
  await(mast)
  for _, turret in ipairs(adamant:parts("turret")) do
    turret:destroy()
  end
  checkpoint("Her reactor")
  local rest = objective.destroy("Shoot her reactor and drive coil",
    { adamant:part("Reactor"), adamant:part("Drive coil") }, before_capture())
  rest:radio("Control", "Reactor on her back. Drive coil underneath.")
  await(rest)
  small_talk()
  adamant:destroy(8)
  radio("Vane", "Twice, now. Stay down, old girl.", "Control", "She's breaking up. Stand clear.")
end

local function stop_the_last_bombers()
  local last = objective.destroy("Stop the last bombers", bombers)
  last:radio("Control", "There are still bombers out.")
  await(last)
  music()
  radio("Tender", "NOTICE. We were unable to gain access today. We will call again.")
  if orla:hp() > 0 then
    radio("Saint Orla", "Ward Six is at the windows, waving.")
  end
  say("Control", "Stay close, Picket, and we'll talk you down.")
  if orla:hp() > 0 then
    unlock("ward_list")
  end
end

local MOURNING = {
  Vane = { "Control", "I saw Vane go from the window. I have only ever had it as a light on a board." },
  Ash = { "Vane", "Ash's boots are outside her door. Leave them." },
  Koto = { "Ash", "Half this ship is held together with Koto's opinions. I keep waiting for it to notice." },
  Bril = { "Ash", "Bril kept asking which ship I'd pick. I told her to shut up. That's what I told her." },
}

---@return Line[]
local function victory()
  return {
    { "Control", flag("orla_lost") and "The Saint Orla had four hundred beds. The tugs had her before we could get a "
      .. "boat across. You kept to your orders, Picket, and they were mine."
      or "Both ships. I had the letter drafted for one, and I have never been so glad to waste paper. The Saint Orla "
      .. "has sent over her ward list, with everyone on it." },
    flag("orla_lost") and { "Bril", "It said stores. It keeps stores, doesn't it? It doesn't throw anything away. So "
      .. "Emmet could be somewhere. Couldn't he?", "Vane", "Nine years they lay there, getting better." }
      or { "Bril", "Emmet wouldn't leave the window. In a raid. I'm going to kill him. Can I borrow the shuttle?",
        "Control", "Bril's brother would not leave the window. He counted you all in, and then went on looking." },
    { "Vane", "I left a book open in the Adamant. Port side, third window. I expect it kept my place." },
    { "Ash", "It says it'll call again. I say we save it the trip.",
      "Koto", "It will have the Adamant mended in a month. We can't mend anything in a month." },
    { "Control", "We can't do that twice. We saw where the Adamant's ring led: Sable Deep. We are going there." },
  }
end

local LOSSES = {
  captured = "This is Control, from a lifeboat. Her fighters first, then the mast, the reactor and the coil.",
  died = "We lost Picket's signal, and the rest did not take long.",
  other = "This is Control, from a lifeboat. It had to be the Tallow Hill first, Picket. I did put it in writing.",
}

return {
  title = "Two Ships",
  location = "anvil_picket",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", "I'll be brief, because they are nearly here. Bombers, in several raids. There are two ships at "
      .. "Anvil: this one and the Saint Orla, five kilometres off. Neither can run." },
    scenes.or_control("Koto", "We can take a dozen torpedoes. The Orla can take four. A torpedo can be shot down, but "
      .. "it's easier to shoot the bomber. They turn like barns, and there's no tail gun."),
    { "Control", "Your orders are to keep the Tallow Hill. Without her there is no deck, and nobody to go after the "
      .. "tender. The Saint Orla is to be covered if circumstances allow. I wrote that myself." },
    { "Bril", "There are four hundred people in her. What does it mean, if circumstances allow?" },
    { "Vane", "Picket can't be in two places, and a wing can. Mark a bomber, and {key:wing_attack} sends us. Early.",
      "Ash", "Picket can't be at both, so use us. Mark a bomber, press {key:wing_attack}, and go to the other lot.",
      "Control", "You can't be at both. Meet each raid as far out as you can, and keep the burner for crossing over." },
    { "Control", "There is something larger behind them. We can't make it out yet." },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    carrier = spawn("carrier", { name = "Tallow Hill", side = "friend", at = CARRIER, facing = vec(0.5, 0, 1) })
    orla = spawn("hospital_ship", { name = "Saint Orla", side = "friend", at = ORLA, facing = vec(1, 0, -0.3) })
    objective.protect("The Tallow Hill must live", carrier, { fail = "The Tallow Hill was torpedoed and lost." })
    objective.protect("Save the Saint Orla", orla, { optional = true })
    scenes.start(watch_hull_damage, carrier, "Control", {
      "We're hit. The laundry, I think.",
      "Fires on three decks. Come back.",
      "We won't take many more. Please.",
    })
    task(watch_the_orla)

    single_raids()
    checkpoint("Two raids")
    simultaneous_raids()
    checkpoint("The Adamant")
    the_adamant_arrives()
    fight_her_escorts()
    checkpoint("Her mast")
    stop_the_adamant()
    checkpoint("The last bombers")
    stop_the_last_bombers()
  end,
}
