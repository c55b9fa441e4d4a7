-- The player scans a wreck while under attack. Both need the ship's nose, so the player must choose, or use the wing.
-- The last scan has a deadline, while the wreck's log buoy is drifting the other way.

local make_debrief = require("picket_debrief")
local scenes = require("picket_scenes")

local BOW_SECONDS, KEEL_SECONDS, REACTOR_SECONDS, BUOY_SECONDS = 25, 58, 42, 12
local DRIVE_READY_SECONDS, BUOY_BATTERY_SECONDS, PLOT_SECONDS = 170, 65, 18
local CORRIGAN_HEALTH = 0.35
local CUTTER_SKILL = 38
local BOW = vec(1, 0, 0.25):unit()
local NEAR_SIDE = vec(0.25, 0, -1):unit()

local corrigan ---@type Ship
local cutters = {} ---@type Ship[]
local approaches = {
  vec(-0.3, 0.2, 0.9), vec(0.8, 0.45, 0.4), vec(-0.85, -0.35, 0.4), vec(0.2, -0.5, 0.85), vec(0.7, 0.3, 0.65),
}

---Waits until a scan has made this much progress, with a hint if it stalls while there is nothing to fight.
---@param scan Objective
---@param share number
local function await_scan_progress(scan, share)
  local before = scan:progress()
  while not scenes.await_progress(scan, share, 20) do
    if scan:progress() == before and not present(cutters)[1] then
      radio("Control", "The scan has paused. Nose on her, inside 400 metres.")
    end
    before = scan:progress()
  end
end

---@param text string
---@param offset Vec from the Corrigan
local function take_station(text, offset)
  local station = objective.reach(text, corrigan:position() + offset, { range = 180 })
  while await(station, 35) == nil do
    radio("Control", "The yellow diamond, please, Picket. The scanner wants you there first.")
  end
end

---One cutter for each of the targets, from a new side each time.
---@param targets Ship[]
---@return Flight
local function send_cutters(targets)
  local from = table.remove(approaches, 1)
  local options = { at = corrigan:position() + from * 5000, toward = corrigan, speed = 230, skill = CUTTER_SKILL }
  local flight = spawn_flight("cutter", #targets, options)
  for i, cutter in ipairs(flight) do
    cutter:order("attack", targets[i])
  end
  return scenes.add_to(cutters, flight)
end

---@return Ship
local function last_wingman()
  return table.remove(present(wing)) or player
end

local function scan_the_bow()
  radio("Vane", "That's her. She had that dent before Marrow.", "Control", "That's the Corrigan. Bow first, please.")
  take_station("Take station off her bow", BOW * 230 + NEAR_SIDE * 330)
  local scan = objective.scan("Scan the Corrigan's bow", corrigan, BOW_SECONDS)
  scenes.advise(scan, "Koto", "Stop there, nose on her. Inside 400 metres the scanner runs itself.")
  await_scan_progress(scan, 0.3)
  radio_story("Koto", "That seam goes right round her. One pass. Oh, that's lovely.",
    "Control", "There's a weld right round her bow. It's about three weeks old.")
  if pilot("Koto").flying and pilot("Vane").flying then
    radio_story("Vane", "Two hundred people died in that, Koto.")
    radio_story("Koto", "I know. It's still the best weld I ever saw.")
  end
  await_scan_progress(scan, 0.7)
  radio_story("Control", "No crew, and no remains. The bunks have been made.")
  await_scan_progress(scan, 1)
  unlock("hulk")
end

local function scan_the_keel()
  radio("Control", "Amidships next. If you look away, the scan keeps what it has.")
  take_station("Take station amidships", BOW * -200 + NEAR_SIDE * 330)
  local scan = objective.scan("Scan the Corrigan's keel", corrigan, KEEL_SECONDS)
  if present(wing)[1] and not has_used("wing_orders") then
    scenes.tell("Vane", "{key:wing_cover} has the wing guard you, {key:wing_break} sends it hunting, "
      .. "{key:wing_form_up} calls it back.")
  end
  wait(18)

  local first = send_cutters({ corrigan, player })
  unlock("cutter")
  radio(first[1], "NOTICE. For visitors' safety, this hull will be sectioned and moved.")
  scenes.tell("Koto", "Two cutters. Break off, and take them when they slow to cut.")
  scenes.await_gone(first, 45)
  await_scan_progress(scan, 0.6)
  checkpoint("The second cutters")
  scenes.mention("Koto", "A new keel. Somebody went and found both halves.")
  send_cutters({ corrigan, corrigan, player })
  radio("Control", "Three more. If one hits you, {key:target_attacker} finds it.")
  await_scan_progress(scan, 0.85)
  radio_story("Koto", "Eleven years in the yards, and I couldn't do this. I keep wanting to meet them.",
    "Bril", "Who mends a ship that everybody's finished with?")
  await_scan_progress(scan, 1)
end

local function hail_the_corrigan()
  take_station("Take station off her stern", BOW * -400 - NEAR_SIDE * 220)
  say("Control", "Corrigan, this is the Tallow Hill. Is there anyone aboard?")
  wait(2)
  say(corrigan, "NOTICE. There is no one aboard. This hull will move itself.")
end

---@return Objective log which may outlast the ship
local function launch_the_buoy()
  local away = (NEAR_SIDE - BOW * 0.4 + vec(0, 0.5, 0)):unit()
  local at = corrigan:position() - BOW * 90 + vec(0, 110, 0)
  local buoy = spawn("lifeboat", { name = "Log buoy", side = "neutral", at = at, facing = away, speed = 200 })
  buoy:order("go", at + away * 20000)
  scenes.tell("Vane", "There goes her log buoy, nine years late.")
  wait(5)
  local log = objective.scan("Scan her log buoy", buoy, BUOY_SECONDS,
    { optional = true, deadline = BUOY_BATTERY_SECONDS })
  log:radio("Control", "It has a minute of battery. {key:next_objective} marks it, {key:match_speed} keeps pace.")
  task(function()
    if await(log) then
      flag("corrigan_log", true)
      unlock("corrigan_log")
      radio(buoy, "Corrigan, abandoning. Would somebody please come and get us.")
      radio("Vane", "We heard you. We had four on our tails.")
    else
      radio_story("Vane", "The buoy's gone quiet. I remember roughly what it said.",
        "Control", "We have lost the buoy.")
    end
  end)
  return log
end

---@return Objective log
local function scan_the_reactor()
  local scan = objective.scan("Scan her reactor before she jumps", corrigan, REACTOR_SECONDS,
    { deadline = DRIVE_READY_SECONDS, fail = "The Corrigan jumped before her reactor was scanned.", cause = "late" })
  scenes.tell("Koto", "She's charging to jump. Scan the reactor before she goes.")
  scenes.remind(scan, DRIVE_READY_SECONDS - 60, "Control", "One minute. Only the reactor now, please.")
  wait(6)
  local log = launch_the_buoy()
  send_cutters({ corrigan, last_wingman(), corrigan })
  await_scan_progress(scan, 0.5)
  checkpoint("Half of the reactor")
  scenes.mention("Koto", "That core is from three ships. One was on the other side.")
  send_cutters({ player, last_wingman(), player })
  radio("Control", "Three more, and these are for you.")
  await_scan_progress(scan, 0.8)
  scenes.mention("Vane", "She's piping the hands to dinner.")
  await_scan_progress(scan, 1)
  return log
end

local function watch_the_corrigan_leave()
  corrigan:invulnerable()
  say(corrigan, "NOTICE. Frigate Corrigan, returning to service. Thank you for your patience.")
  corrigan:order("flee")
  await(corrigan)
  radio("Vane", "That's twice I've watched her go.", "Bril", "Whose service?", "Control", "She's gone.")
end

local function go_home()
  send_cutters({ player, last_wingman(), last_wingman(), player })
  radio("Control", "Four more. I'm plotting your jump.")
  if present(wing)[1] then
    scenes.tell("Vane", "{key:wing_home} sends the wing home, the hurt first. Learn that one.")
  end
  await(objective.survive("Hold on while Control plots the jump", PLOT_SECONDS))
  local home = objective.jump_out("Make room and jump home")
  home:radio("Control", "Plotted. Get clear, and hold {key:drive}.")
  scenes.remind(home, 20, "Control", "You needn't beat them. Let them overshoot, and follow RUN.")
  await(home)
end

local MOURNING = {
  Koto = scenes.or_control("Vane", "Koto's notes stop halfway down a page. The last word is 'beautiful', crossed out."),
  Vane = { "Koto", "Vane knew the name of everyone on that ship. I never asked her for one of them." },
  Bril = { "Vane", "Bril asked me at breakfast whether wrecks were dangerous. I said no." },
}

---@return Line[]
local function victory()
  return {
    { "Control", "The scans agree. This isn't salvage. Something is collecting the war's wrecks and repairing "
      .. "them, and it has had nine years." },
    { "Koto", "It works to the fleet manual. Our manual, with the misprint on page ninety. I'd have given a "
      .. "finger to weld like that, and I keep washing my hands." },
    { "Control", flag("corrigan_log")
      and "Her log ends at Marrow, and then starts again. The next entry is 'Received, one frigate, in two parts.'"
      or "Without her log we can't say where she has been. I'd have liked to tell the families something." },
    { "Vane", "There were two hundred wrecks and more at Marrow. Somebody should go and count them." },
    { "Bril", "What does it do when it's mended them all?" },
  }
end

local LOSSES = {
  jumped = "You left before the survey was done. We sent another ship, and she had gone.",
  late = "We needed that reactor. Scan in every gap, please, and let the buoy go if you must.",
  died = "A ship that sits still to scan is easy to cut. Turn and fight when they come for you.",
  other = "She's in pieces again. When cutters come, leave the scan. It keeps what it has.",
}

return {
  title = "New Welds",
  location = "kestrel_gate",
  wing = { "Vane", "Koto" },
  briefing = {
    { "Control", "There's a ship adrift beyond Beacon 4 that wasn't there on Friday. By her outline she is the "
      .. "frigate Corrigan, lost with all hands at Marrow nine years ago." },
    { "Vane", "She isn't. The Corrigan covered our launch, and I saw her break in two. I flew between the halves.",
      "Control", "The record says that she broke in two." },
    { "Control", "She is in one piece. Please scan her bow, her keel and her stern, and keep her whole while you do." },
    { "Koto", "Koto. I built ships at Tessellate Yard, until they were shorter of pilots than of ships. Hold the "
      .. "scanner steady and I'll tell you who did the work. Everybody's welding has an accent." },
    { "Koto", "And your port engine mount was loose. It isn't now. You don't have to say anything." },
    { "Control", (flag("core") and "Whoever signed for the parts of Beacon 4" or "Whoever sent those drones")
      .. " may be about." .. scenes.if_wing(" The wing takes your orders, so please give some.") },
  },
  debrief = make_debrief({ won = victory, lost = LOSSES, mourning = MOURNING }),

  run = function()
    corrigan = spawn("hulk",
      { name = "Corrigan", side = "neutral", at = vec(-120, 60, 1350), facing = BOW, health = CORRIGAN_HEALTH })
    objective.protect("Keep the Corrigan whole", corrigan, { fail = "The Corrigan was cut to pieces." })
    on(corrigan, "health", CORRIGAN_HEALTH, function()
      if not cutters[1] then
        radio("Vane", "She's been shot enough, Picket.", "Control", "Please don't damage the evidence, Picket.")
      end
    end)
    scenes.warn_of_damage(corrigan, 0.6, "Control", "She is coming apart. Leave the scan.")
    scenes.warn_of_damage(corrigan, 0.3, "Control", "She won't take much more, Picket.")

    scan_the_bow()
    checkpoint("The keel")
    scan_the_keel()
    hail_the_corrigan()
    checkpoint("The reactor")
    local log = scan_the_reactor()
    watch_the_corrigan_leave()
    await(log)
    checkpoint("The way home")
    go_home()
  end,
}
