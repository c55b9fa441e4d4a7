-- The tender's answer: waves that grow with each sortie, and with each half minute that the player stays.
local field = require("patrol_field")
local state = require("patrol_state")

local FIRST_WAVE, INTERVAL, ARRIVAL_RANGE = 32, 27, 2600
local MAX_PRESENT = 10
local REVENANTS_WAVE = 2
-- What each ship counts for in a wave's strength.
local STRENGTH = { cutter = 0.7, raider = 1, gunboat = 2.5 }
local NOTICES = {
  [2] = { "NOTICE. Further staff have been assigned.", "NOTICE. You have been moved up the list.",
    "NOTICE. Please remain where you are." },
  [4] = { "NOTICE. Overtime has been approved.", "NOTICE. The next shift has been called in early.",
    "NOTICE. Thank you for waiting." },
}

---@param number integer of the wave
---@param risk integer
---@return number
local function strength_of(number, risk)
  return 0.1 * field.level + 0.1 * risk + (0.22 + 0.02 * field.level) * (number - 1)
end

---@return Hull
local function choose_hull(strength)
  return strength >= STRENGTH.gunboat and math.random(3) == 1 and "gunboat" or math.random(4) == 1 and "cutter"
    or "raider"
end

---The first of each wave comes for the player. The rest may go for the wing, or for what it is guarding.
---@param hull Hull
---@param is_first boolean
---@return Ship
local function choose_prey(hull, is_first)
  local charge = field.charge
  return not is_first and (hull == "cutter" and charge and charge:present() and charge
    or math.random(2) == 1 and present(wing)[1] and state.pick(present(wing))) or player
end

local function send_revenants()
  local dead = spawn_revenants({ at = field.around(player:position(), ARRIVAL_RANGE), toward = player, speed = 180,
    arrive = "jump", overnight = true })
  table.move(dead, 1, #dead, #field.hostiles + 1, field.hostiles)
  dead:order("attack", player)
  local name, lines = dead[1]:name(), {}
  field.revenant = name
  radio(dead[1])
  radio(table.unpack(field.line({ Vane = "That's only " .. name .. "'s ship.", Ash = "Don't listen to her.",
    Koto = "It's mended " .. name .. ".", Bril = "Does " .. name .. " know it's us?",
    Control = "It has sent " .. name .. "." })))
  for i, revenant in ipairs(dead) do
    lines[i] = { revenant }
  end
  small_talk(lines)
end

---Runs for as long as the sortie does.
---@param risk integer
---@param head_start number seconds
---@param has_dead boolean
return function(risk, head_start, has_dead)
  wait(FIRST_WAVE - head_start)
  local owed = 0
  for number = 1, math.huge do
    owed = owed + strength_of(number, risk)
    if number == REVENANTS_WAVE and has_dead then
      send_revenants()
      owed = owed - 1
    elseif NOTICES[number] then
      radio_story("Tender", state.pick(NOTICES[number]))
    end
    local from, is_first = field.around(player:position(), ARRIVAL_RANGE), true
    while owed >= STRENGTH.cutter and #present(field.hostiles) < MAX_PRESENT do
      local hull = choose_hull(owed)
      field.send(hull, 1, field.around(from, 150), choose_prey(hull, is_first),
        { arrive = "jump", skill = hull == "gunboat" and field.skill() // 2 or nil })
      owed, is_first = owed - STRENGTH[hull], false
    end
    owed = math.min(owed, 1)
    wait(INTERVAL)
  end
end
