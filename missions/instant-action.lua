-- Instant action: waves that never stop, and a score that only a jump keeps whole. With `enemies`, a custom fight.
--
-- It reads these flags:
--   sky         a location. Default: any of SKIES
--   wingmen     how many, in the roster's order. Default: any two
--   first_wave  Default: 1
--   best        the score to beat
--   enemies     such as "raider:3,gunboat:1", for one fight in place of the waves
--   skill       of those enemies. Default: 50
-- It sets `wave`, `score`, and `kept`, which is what the player would have if the flight ended now.

local lessons = require("picket_lessons")
local waves = require("picket_waves")

local SKIES = { "kestrel_gate", "anvil_picket", "harrow_reach", "marrow_field", "tessellate_yard", "sable_deep" }
local REST_SECONDS, REPAIR_SECONDS = 4, 10
local FIRST_REST_SECONDS = 6 -- long enough to hear the rule
local LIGHTER_RANGE = 300 -- metres
local LIGHTER_REPAIR, WING_REPAIR = 0.35, 0.3 -- shares of a whole hull
local REPAIR_HEALTH, LOW_HEALTH = 0.9, 0.35
local SPIN_UP_SECONDS = 3 -- a jump that was begun between waves has this long to finish
local MAX_HOSTILES = 10 -- the next wave waits while there are more
local WAVE_BONUS, CORVETTE_BONUS, POINTS_PER_SECOND = 100, 200, 2 -- each times the wave's number

---@type Control[][] by wave
local LESSONS = { { "fire", "steering", "throttle" }, { "targeting", "missiles" }, { "burner" }, { "wing_orders" } }
local REST_ADVICE = { "Jump between waves to keep your score. Die, and you keep half.", "Your rack is full again." }
local AFTER_A_WIN = {
  Vane = { "Everyone home. That is the whole job.", "Tidy. Don't get used to it." },
  Ash = { "Is that all? I was just getting warm.", "I was never worried. Don't check the tape." },
  Koto = { "Every seam held.", "I would like a look at the pieces." },
  Bril = { "Can we go again?", "Is it like that when it's real?" },
  Control = { "Alone, and home. Logged.", "Exercise over. None of it happened." },
}

local score, wave_number = 0, 1
local hostiles = {} ---@type Ship[]
local full_hp = {} ---@type table<Ship, number>
local job ---@type Objective? the wave
local exit ---@type Objective? open between waves, and while the hull is failing
local is_hull_failing = false

---@param name string
---@param min integer
---@param max integer
---@return integer?
local function whole_number_flag(name, min, max)
  local value = flag(name)
  if value ~= nil and not (type(value) == "number" and value % 1 == 0 and value >= min and value <= max) then
    error(("the flag '%s' must be a whole number from %d to %d, not %s"):format(name, min, max, value), 2)
  end
  return value and math.tointeger(value)
end

local best = whole_number_flag("best", 0, math.maxinteger) or 0

---@return Wingman[]
local function choose_wing()
  local roster, names = { "Vane", "Ash", "Koto", "Bril" }, {}
  local count = whole_number_flag("wingmen", 0, #roster)
  for _, name in ipairs(roster) do
    names[#names + 1] = pilot(name).alive and name or nil
  end
  while #names > (count or 2) do
    table.remove(names, count and #names or math.random(#names))
  end
  return names
end

---@param points number before the wave's multiplier
local function add_score(points)
  local before = score
  score = score + math.floor(points / 10 + 0.5) * 10 * wave_number
  flag("score", score)
  flag("kept", score // 2)
  if before <= best and score > best and best > 0 then
    radio("Control", "That beats your best, if you bring it home.")
  end
end

---A kill is worth more for a tougher hull, and half if it is not the player's.
---@param ship Ship
local function score_when_destroyed(ship)
  local points = 10 * math.sqrt(ship:hp())
  on(ship, "destroyed", function(_, killer)
    add_score(killer == player and points or points / 2)
  end)
end

---@return boolean
local function is_clear()
  return #present(hostiles) == 0
end

---@param open? Objective
local function cancel(open)
  if open then
    open:cancel()
  end
end

---@param text string
local function open_exit(text)
  cancel(exit)
  exit = objective.jump_out(text, { optional = not is_hull_failing })
end

---@param wave Wave
---@return Ship? corvette
local function bring_in(wave)
  local ships, corvette = waves.spawn(wave)
  hostiles = { table.unpack(present(hostiles)) }
  for _, ship in ipairs(ships) do
    hostiles[#hostiles + 1] = ship
    score_when_destroyed(ship)
    for _, part in ipairs(ship:parts()) do
      score_when_destroyed(part)
    end
  end
  return corvette
end

---@param corvette Ship
---@param attackers Ship[]
local function guard(corvette, attackers)
  local duty = objective.protect("Keep the Halyard whole", corvette, { optional = true })
  wait_until(function() return #present(attackers) == 0 or duty:state() ~= "open" end)
  if duty:state() == "open" then
    duty:cancel()
    add_score(CORVETTE_BONUS)
    radio(corvette, "Still in one piece. Thank you, Picket.")
    wait_until(radio_clear, 8)
    corvette:jump_out()
  end
end

local function fight_wave()
  local wave, started = waves.numbered(wave_number), now()
  flag("wave", wave_number)
  local corvette = bring_in(wave)
  if corvette then
    task(function() guard(corvette, hostiles) end)
  end
  cancel(job)
  job = not is_hull_failing and objective.destroy(("Wave %d: %s"):format(wave_number, wave.name), hostiles) or nil
  if wave.call then
    radio(table.unpack(wave.call))
  end
  task(function()
    wait(1.5) -- so that a player who knows the keys has used them
    lessons.teach(LESSONS[wave_number] or {})
  end)
  if not wait_until(is_clear, SPIN_UP_SECONDS) and not is_hull_failing then
    cancel(exit)
  end
  if wait_until(is_clear, wave.seconds - SPIN_UP_SECONDS) then
    wait(0) -- for the last kill to be scored
    add_score(WAVE_BONUS + POINTS_PER_SECOND * (started + wave.seconds - now()))
  end
end

---Shows a countdown and a marker, and takes them away before the cockpit can call the objective failed.
---@param seconds number
---@param open fun(options: ObjectiveOptions): Objective
---@return boolean? is_done
local function count_down(seconds, open)
  local shown = open({ optional = true, range = LIGHTER_RANGE, deadline = seconds + 0.1 })
  local is_done = await(shown, seconds)
  shown:cancel()
  return is_done
end

---@return Ship lighter
local function offer_repair()
  local lighter = spawn("lighter", { name = "Dray", side = "friend", at = player:offset(200, -70, 900),
    facing = player:facing(), arrive = "jump" })
  local has_passed = count_down(REPAIR_SECONDS, function(options)
    return objective.reach("Fly by for repairs", lighter, options)
  end)
  if has_passed then
    player:repair(full_hp[player] * LIGHTER_REPAIR)
    radio(lighter, waves.pick({ "Patched. Mind the paint.", "That will hold.", "Best we can do in passing." }))
  end
  return lighter
end

---The player is rearmed, and chooses whether to stay.
local function rest()
  player:rearm()
  for _, wingman in ipairs(wing) do
    wingman:repair(full_hp[wingman] * WING_REPAIR)
  end
  is_hull_failing = false
  open_exit(("Jump home with %d"):format(score))
  if REST_ADVICE[wave_number] then
    radio("Control", REST_ADVICE[wave_number])
  end
  local lighter = player:health() < REPAIR_HEALTH and offer_repair()
  count_down(wave_number == 1 and not lighter and FIRST_REST_SECONDS or REST_SECONDS, function(options)
    ---@cast options CustomOptions
    options.at = player:offset(0, 0, 2000)
    return objective.custom(("Stay for wave %d"):format(wave_number + 1), function() end, options)
  end)
  if lighter then
    lighter:jump_out()
  end
end

local function send_waves()
  while true do
    fight_wave()
    if is_clear() then
      rest()
    else
      wait_until(function() return #present(hostiles) <= MAX_HOSTILES end)
      radio("Control", "It has not waited. That is the next wave.")
    end
    wave_number = wave_number + 1
  end
end

---With a failing hull, the cockpit points the way out instead of at the enemy.
local function watch_hull()
  while true do
    wait_until(function() return job and job:state() == "open" and player:health() < LOW_HEALTH end)
    is_hull_failing = true
    cancel(job)
    open_exit("Get clear, and jump with {key:drive}")
    radio_warning("Control", "Your hull is going. Hold {key:burner} until you are 700 m clear, then hold {key:drive}.")
  end
end

local function fly_waves()
  wave_number = whole_number_flag("first_wave", 1, 99) or 1
  for _, ship in ipairs({ player, table.unpack(wing) }) do
    full_hp[ship] = ship:hp()
  end
  task(send_waves)
  task(watch_hull)
  wait_until(function() return exit and exit:state() == "done" end)
  cancel(job)
  flag("kept", score)
end

---@param enemies string
local function fly_custom_fight(enemies)
  local ships, corvette = waves.spawn(waves.parse(enemies, whole_number_flag("skill", 0, 100) or 50))
  if corvette then
    objective.protect("Keep the Halyard whole", corvette, { optional = true })
  end
  task(function()
    wait(4)
    lessons.teach({ "steering", "throttle" })
  end)
  await(objective.destroy("Destroy the enemy", ships))
end

local enemies = flag("enemies")

---@param report Report
---@return Line[]
local function debrief(report)
  if report.outcome ~= "won" then
    return { { "Control", not enemies and ("You keep half of %d. Jump between waves to keep it all."):format(score)
      or report.cause == "died" and "Try fewer, or bring more of us." or "They were still there." } }
  elseif report.dead[1] then
    return { { "Control", ("%s says that one does not count. She is ready to go again."):format(report.dead[1]) } }
  end
  local speaker = wing[1] and waves.pick(wing):name() or "Control"
  return { { speaker, waves.pick(AFTER_A_WIN[speaker]) } }
end

---@type Mission
return {
  title = enemies and "Custom fight" or "Instant action",
  location = flag("sky") or waves.pick(SKIES),
  wing = choose_wing(),
  debrief = debrief,

  run = function()
    if enemies then
      fly_custom_fight(tostring(enemies))
    else
      fly_waves()
    end
    win()
  end,
}
