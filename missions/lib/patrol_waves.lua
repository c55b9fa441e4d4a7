-- Enemy waves, which grow with each sortie, and with each half minute that the player stays.
local field = require("patrol_field")
local state = require("patrol_state")

-- The first wave is in range at about the time when the drive is ready, so the player has the choice to leave.
local FIRST_WAVE, INTERVAL, ARRIVAL_RANGE = 44, 25, 2600
local REVENANTS_COME, MAX_PRESENT = 54, 10
-- What each ship counts for in a wave's strength.
local STRENGTH = { cutter = 0.7, raider = 1, gunboat = 2.5 }
local NOTICES = {
  [2] = { "NOTICE. Further staff have been assigned.", "NOTICE. You have been moved up the list.",
    "NOTICE. Please remain where you are." },
  [4] = { "NOTICE. Overtime has been approved.", "NOTICE. The next shift has been called in early.",
    "NOTICE. Thank you for waiting." },
}

local sent = 0

---@param number integer of the wave
---@param risk integer
---@return number
local function strength_of(number, risk)
  return 0.08 * field.level + 0.1 * risk + (0.2 + 0.01 * field.level) * (number - 1)
end

---@return Hull
local function choose_hull(strength)
  return strength >= STRENGTH.gunboat and math.random(3) == 1 and "gunboat" or math.random(4) == 1 and "cutter"
    or "raider"
end

---Every second ship comes for the player. The others go for what she is guarding, or for her weakest wingman.
---@param hull Hull
---@return Ship
local function choose_target(hull)
  local guarded = field.guarded
  sent = sent + 1
  return sent % 2 == 0 and player or hull == "cutter" and guarded and guarded:present() and guarded or wing:weakest()
    or player
end

local function send_revenants()
  wait(REVENANTS_COME)
  local dead = spawn_revenants({ at = field.around(player:position(), ARRIVAL_RANGE), toward = player, speed = 180,
    arrive = "jump", overnight = true })
  table.move(dead, 1, #dead, #field.hostiles + 1, field.hostiles)
  dead:order("attack", player)
  local name, lines = dead[1]:name(), {}
  field.revenant = state.dead()[1] and name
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
---@param has_revenants boolean
return function(risk, head_start, has_revenants)
  task(has_revenants and send_revenants or function() end)
  wait(FIRST_WAVE - head_start)
  local budget = has_revenants and -STRENGTH.raider or 0
  for number = 1, math.huge do
    budget = budget + strength_of(number, risk)
    if NOTICES[number] then
      radio_story("Tender", state.pick(NOTICES[number]))
    end
    local from = field.around(player:position(), ARRIVAL_RANGE)
    while budget >= STRENGTH.cutter and #present(field.hostiles) < MAX_PRESENT do
      local hull = choose_hull(budget)
      local target = choose_target(hull)
      local skill = hull == "gunboat" and field.skill() // 2 or field.skill() + (target == player and 0 or 35)
      field.send(hull, 1, field.around(from, 150), target, { arrive = "jump", skill = math.min(skill, 100) })
      budget = budget - STRENGTH[hull]
    end
    budget = math.min(budget, 1)
    wait(INTERVAL)
  end
end
