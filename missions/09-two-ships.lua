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

local carrier ---@type Ship
local orla ---@type Ship
local bombers = {} ---@type Ship[]

---True from the fatal hit. She counts as alive until she has finished breaking up.
---@return boolean
local function orla_is_lost()
  return orla:hp() <= 0
end

---@param due number when the Adamant reaches the carrier
---@return table options for an objective of any kind
local function before_capture(due)
  return { deadline = due - now(), fail = "The Adamant got her claws into the Tallow Hill.", cause = "captured" }
end

---Sets fires where torpedoes hit, and reports as each quarter of the hull goes.
---@param ship Ship
---@param speaker string
---@param reports string[]
local function watch_hull_damage(ship, speaker, reports)
  local said = 0
  while ship:hp() > 0 do
    local before = ship:hp()
    wait(0)
    if before - ship:hp() >= TORPEDO_HIT then
      ship:damage(FIRE_DAMAGE)
    end
    if reports[said + 1] and ship:hp() > 0 and ship:health() < 0.9 - said * 0.3 then
      said = said + 1
      radio(speaker, reports[said])
    end
  end
end

local function watch_the_carrier()
  watch_hull_damage(carrier, "Control", {
    "We're hit. That was the laundry, I think. Carry on, please.",
    "Fires on three decks. I would be glad of you here, Picket.",
    "The Tallow Hill won't take many more. If she goes, there is nowhere to land. Please.",
  })
end

local function watch_the_orla()
  watch_hull_damage(orla, "Saint Orla", {
    "We are hit. We're moving whoever can be moved.",
    "Wards Two and Three are holed. We had just cleared them. We have a man on the table.",
    "Two more will finish us. We have told the patients that it's a drill.",
  })
  small_talk({
    { "Control", "I am still calling her. I'll stop in a minute." },
    { "Tender", "NOTICE. Perishable stores will be kept cool." },
    { "Control", "There are lamps in the wreck. Some of them are moving. Stay with us, Picket." },
    { "Tender", "NOTICE. A tug has been booked. There is no need to wait with the vessel." },
    { "Control", "The ground is asking what the light was. I have said that I'll ring back." },
    { "Tender", "NOTICE. One vessel remains in use at this site." },
  })
  radio("Tender", "NOTICE. Saint Orla is out of use. Four hundred items of perishable stores, signed for.")
  radio("Bril", "Ward Six is aft. Is the aft part still there? Can anyone see the aft part?",
    "Control", "The Saint Orla is gone. Come back to us, Picket. There's nothing to be done there.")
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
---@return Flight
local function raid_the_carrier(count)
  local flight = send_bombers(count, carrier, CARRIER_FLANK)
  objective.destroy("Stop the bombers: Tallow Hill", flight)
  return flight
end

---If the hospital ship is lost, these bombers attack the carrier instead.
---@param count integer
---@param warning string[] a radio line, with its stand-ins
---@return Flight
local function raid_the_orla(count, warning)
  if orla_is_lost() then
    radio("Control", "More bombers. There's only us for them now.")
    return raid_the_carrier(count)
  end
  local flight = send_bombers(count, orla, ORLA_FLANK)
  radio(table.unpack(warning))
  objective.destroy("Head off the bombers: Saint Orla", flight, { optional = true, deadline = ORLA_WARNING })
  return flight
end

local function single_raids()
  raid_the_carrier(2)
  radio("Control", "Two bombers, high on your left, for us. Meet them well out, please.")
  radio("Tender", "NOTICE. Vessels in use cannot be repaired. They will first be taken out of use.")
  unlock("bomber")
  small_talk({
    { "Koto", "They turn like barns, and there's no tail gun. Get behind one and stay there." },
    { "Saint Orla", "We've put the lights out in the wards. It seemed the thing to do." },
    { "Control", "All hands are at fire stations. I am told that mine is here." },
    { "Ash", "My good boots are on that carrier. I want that understood." },
    { "Bril", "Emmet's bed is by a window. Do you think he can tell which one's me?" },
    { "Saint Orla", "Some of ours were at Marrow. They know the sound. They keep asking who's winning." },
    { "Control", "They can see this from the ground, you know. I expect it looks rather pretty." },
  })
  scenes.await_gone(bombers, 40)
  raid_the_orla(2, { "Saint Orla", "Two coming for us. We are showing the lamp, if that still means anything." })
  if present(wing)[1] then
    radio("Control", "The wing can be where you aren't. Target a bomber and press {key:wing_attack}.")
  end
  scenes.await_gone(bombers, 50)
end

local function simultaneous_raids()
  raid_the_carrier(3 - UNARMED_BOMBERS)
  radio("Control", UNARMED_BOMBERS > 0 and "Two for us. There'd be more, if you hadn't burnt their store."
    or "Three more for us. {key:next_objective} changes your marker from one raid to the other.")
  wait(12)
  raid_the_orla(2 - UNARMED_BOMBERS, {
    "Bril", "And more for the Orla. I won't ask, Picket. I know what the orders are. I won't ask.",
    "Control", "And more for the Saint Orla. I can't tell you to leave us. I am not telling you to stay.",
  })
  scenes.await_gone(bombers, 70)
end

---The revenants attack the player in turn. The rest go for the wing or, if there is none, for the carrier.
---@param adamant Ship
local function fight_the_escorts(adamant)
  local dead = spawn_revenants({ at = adamant, facing = -ADAMANT_BEARING, speed = 200, overnight = true })
  local raiders = spawn_flight("raider", present(wing)[1] and math.min(FIGHTERS - #dead, 3) or 0,
    { at = adamant:position() + ADAMANT_BEARING * 600, facing = -ADAMANT_BEARING, skill = RAIDER_SKILL })
  radio("Control", dead[1]:name() .. " has launched, and wants a landing slot. I have said no. Fighters first, Picket.")
  scenes.challenge_in_turn(dead, 4, function(waiting)
    local quarry = wing:least_skilled()
    raiders:order("attack", quarry or carrier)
    waiting:order("attack", quarry or carrier)
    return quarry and REVENANT_INTERVAL or SOLO_REVENANT_INTERVAL
  end)
  raiders:order("flee")
end

---@param adamant Ship
---@param due number when she reaches the carrier
local function disable(adamant, due)
  await(objective.destroy("Shoot the fire control on her mast", adamant:part("Fire control"), before_capture(due)))
  for _, turret in ipairs(adamant:parts("turret")) do
    turret:destroy()
  end
  local rest = objective.destroy("Shoot her reactor and drive coil",
    { adamant:part("Reactor"), adamant:part("Drive coil") }, before_capture(due))
  if rest:state() == "open" then
    radio("Koto", "That's her turrets. Reactor's on her back, drive coil's underneath. Both, please.",
      "Control", "Her turrets have burnt out. Now the reactor on her back, and the drive coil underneath.")
  end
  await(rest)
end

local function stop_the_adamant()
  local at = carrier:position() + ADAMANT_BEARING * ADAMANT_RUN_IN
  spawn_ring({ at = at + ADAMANT_BEARING * 300, to = "sable_deep", facing = ADAMANT_BEARING })
  local adamant = spawn("rebuilt_cruiser",
    { name = "Adamant", at = at, toward = carrier, speed = 35, skill = TURRET_SKILL })
  adamant:invulnerable()
  adamant:order("go", carrier)
  unlock("rebuilt_cruiser")
  music("revenants")
  radio(adamant, "NOTICE. Adamant, returning to the line. Tallow Hill will prepare to be taken in hand.")
  radio("Vane", "That's my ship. The wardroom was about where they've put the claw.",
    "Control", "That is the Adamant. I was at her launch.")
  local due = now() + GRAPPLE
  task(function()
    wait(GRAPPLE - 40)
    if adamant:hp() > 0 then
      radio("Control", "Forty seconds. I can read her name from the window, Picket.")
    end
  end)
  local screened = true
  for _, node in ipairs(adamant:parts("node")) do
    node:invulnerable()
  end
  objective.custom("Clear her fighters before she arrives", function()
    return not screened
  end, before_capture(due))
  wait_until(radio_clear, 12)
  fight_the_escorts(adamant)
  screened = false
  for _, node in ipairs(adamant:parts("node")) do
    node:invulnerable(false)
  end
  radio("Control", "Stop her before she reaches us. Mast first, for her turrets. A missile outranges them.")
  raid_the_orla(3 - UNARMED_BOMBERS, { "Saint Orla", "More for us. We can see that you're busy. We only mention it." })
  small_talk({
    { "Koto", "That's three different ships from the waist back. You can't see where one stops." },
    { adamant, "NOTICE. Hands to stations for coming alongside. The admiral is indisposed." },
    { "Ash", "Seven hundred metres of her and I've got two popguns. Lovely." },
    { "Control", "The cooks have drawn rifles. I hadn't the heart to stop them." },
    { "Vane", "Port side, third window from the bow. I left a book open in there." },
    { adamant, "NOTICE. Loose contents should be secured before the hull is opened." },
    { "Control", "I have put the roster in the safe. I don't know who for." },
    { adamant, "NOTICE. We appreciate that this is a busy time." },
    { "Control", "If you can't see a node, go round her. She can't turn to follow you." },
    { adamant, "NOTICE. Damage to this vessel will be made good. Please do not feel responsible." },
    { "Control", "Somebody has brought me tea. I think that's a bad sign." },
    { adamant, "NOTICE. Tallow Hill, your refit is eleven years overdue." },
  })
  disable(adamant, due)
  small_talk()
  adamant:destroy(8)
  radio("Vane", "Twice, now. Stay down, old girl.", "Control", "She's breaking up. Stand clear.")
end

local function clear_remaining_enemies()
  local last = objective.destroy("Stop the last bombers", bombers)
  if last:state() == "open" then
    radio("Control", "There are still bombers out, Picket. Finish it, please.")
    small_talk({
      { "Tender", "NOTICE. Work at this site is running late." },
      { "Control", "They leave when their racks are empty. I would rather not wait for that." },
      { "Tender", "NOTICE. We regret any disturbance to neighbouring vessels." },
    })
  end
  await(last)
  small_talk()
  music()
  radio("Tender", "NOTICE. We were unable to gain access today. We will call again.")
  if not orla_is_lost() then
    radio("Saint Orla", "We're putting the lights back on. Ward Six is at the windows, waving.")
  end
  radio("Control", "That is all of them, Picket. Stay close, and we'll talk you down.")
  wait_until(radio_clear, 30)
end

-- Debrief lines about a wingman who died.
local MOURNING = {
  Vane = { "Koto", "Vane said once that she'd been on leave from the Adamant for nine years. I thought it was a joke.",
    "Bril", "Who knows the names now? On the wrecks. Did she write them down?",
    "Control", "I saw Vane go from the window. I have only ever had it as a light on a board." },
  Ash = { "Vane", "Ash's boots are outside her door. Leave them.",
    "Bril", "Ash was in the middle of a joke. Does anyone know how it ends?",
    "Control", "Ash died within sight of her own bunk. I had the deck lit for her." },
  Koto = { "Bril", "The fitters keep coming to ask for Koto. Who do I send them to?",
    "Ash", "Half this ship is held together with Koto's opinions. I keep waiting for it to notice.",
    "Control", "Koto's last message was a list of what to mend aboard us, in order. We are following it." },
  Bril = { "Ash", "Bril kept asking which ship I'd pick. I told her to shut up. That's what I told her.",
    "Vane", "Bril spent the whole fight looking over her shoulder at that hospital. I'd have done the same.",
    "Control", "Bril would have been twenty next month. The galley had been told." },
}

---@return Line[]
local function news_of_the_orla()
  if orla_is_lost() then
    return {
      { "Control", "The Saint Orla had four hundred beds. The tugs had her before we could get a boat across. "
        .. "You kept to your orders, Picket, and they were mine." },
      { "Bril", "It said stores. It keeps stores, doesn't it? It doesn't throw anything away. So Emmet could be "
        .. "somewhere. Couldn't he?", "Vane", "Nine years they lay there, getting better." },
    }
  end
  return {
    { "Control", "Both ships. I had the letter drafted for one, and I have never been so glad to waste paper. The "
      .. "Saint Orla has sent over her ward list, with everyone on it." },
    { "Bril", "Emmet wouldn't leave the window. In a raid. I'm going to kill him. Can I borrow the shuttle?",
      "Control", "Bril's brother would not leave the window. He counted you all in, and then went on looking." },
  }
end

local LOSSES = {
  captured = {
    { "Control", "This is Control, from a lifeboat. Her fighters first, then the mast, the reactor and the coil." },
  },
  died = { { "Control", "We lost Picket's signal, and the rest did not take long." } },
  other = {
    { "Control", "This is Control, from a lifeboat. It had to be the Tallow Hill first, Picket. I did put it in "
      .. "writing." },
  },
}

local CLOSING = {
  { "Ash", "It says it'll call again. I say we save it the trip.",
    "Koto", "It will have the Adamant mended in a month. We can't mend anything in a month." },
  { "Control", "We can't do that twice. The Adamant's ring shut behind her, but we saw where it "
    .. "led: Sable Deep. We are going to the tender." },
}

return {
  title = "Two Ships",
  location = "anvil_picket",
  wing = { "Vane", "Ash", "Koto", "Bril" },
  briefing = {
    { "Control", "I'll be brief, because they are nearly here. Bombers, in several raids. There are two ships at "
      .. "Anvil: this one and the Saint Orla, five kilometres off. Neither can run." },
    { "Koto", "Both hulls are forty years old and burn when they're hit. We can take a dozen torpedoes. The Orla can "
      .. "take four. A torpedo can be shot down, but it's easier to shoot the bomber.",
      "Control", "We can take a dozen torpedoes. The Saint Orla can take four. They can be shot down, but it is "
      .. "easier to shoot the bomber." },
    { "Control", "Your orders are to keep the Tallow Hill. Without her there is no wing, and nobody to go after the "
      .. "tender. The Saint Orla is to be covered if circumstances allow. I wrote that myself." },
    { "Bril", "There are four hundred people in her. What does it mean, if circumstances allow?" },
    { "Vane", "It means Picket can't be in two places, and a wing can. Mark a bomber and send the wing with "
      .. "{key:wing_attack}. We're slow to kill things, so send us early.",
      "Ash", "Picket can't be at both, so use us. Mark a bomber, press {key:wing_attack}, and go to the other lot.",
      "Control", "You can't be at both. Meet each raid as far out as you can, and keep the burner for crossing over." },
    { "Control", "There is something larger behind them. We can't make it out yet." },
  },
  debrief = make_debrief({ won = news_of_the_orla, lost = LOSSES, mourning = MOURNING, closing = CLOSING }),

  run = function()
    carrier = spawn("carrier", { name = "Tallow Hill", side = "friend", at = CARRIER, facing = vec(0.5, 0, 1) })
    orla = spawn("hospital_ship", { name = "Saint Orla", side = "friend", at = ORLA, facing = vec(1, 0, -0.3) })
    objective.protect("The Tallow Hill must live", carrier, { fail = "The Tallow Hill was torpedoed and lost." })
    objective.protect("Save the Saint Orla", orla, { optional = true })
    task(watch_the_carrier)
    task(watch_the_orla)

    single_raids()
    simultaneous_raids()
    stop_the_adamant()
    clear_remaining_enemies()
    if orla_is_lost() then
      flag("orla_lost", true)
    else
      unlock("ward_list")
    end
  end,
}
