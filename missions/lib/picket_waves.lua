-- What instant action sends at the player: the waves in order, and how each one arrives.
local waves = {}

local ARRIVAL_RANGE = 1700 -- metres
local SPREAD = 15 -- degrees between groups that have no bearing of their own
local SHORT_NAMES = { recovery_drone = "Drone" } -- the full name leaves no room for a large number
local MAX_SKILL, MAX_EXTRA_RAIDERS = 95, 8

---A hull, and how many. `bearing` is in degrees to the right of the player's nose.
---@alias WaveGroup { [1]: Hull, [2]: integer, bearing?: number, skill?: integer, health?: number }

---@class Wave
---@field name string
---@field groups WaveGroup[]
---@field skill? integer
---@field seconds? number before the next wave comes anyway
---@field call? Line
---@field range? number metres at which it arrives

---Each step has a choice of waves. After the last, they go round again from REPEAT_FROM, with more raiders.
---@type Wave[][]
local STEPS = {
  {
    { name = "drones", groups = { { "recovery_drone", 3 } }, range = 1100 },
  }, {
    { name = "raiders", groups = { { "raider", 2 } }, call = { "Control", "Two raiders. These ones shoot back." } },
    { name = "a raider and drones", groups = { { "raider", 1 }, { "recovery_drone", 3 } },
      call = { "Control", "More drones, and a raider to mind them." } },
  }, {
    { name = "a pincer", groups = { { "cutter", 2, bearing = -50 }, { "cutter", 2, bearing = 50 } },
      call = { "Ash", "Cutters, both sides. Quick, and made of tin.", "Control", "Cutters, left and right." } },
    { name = "sentries", groups = { { "sentry", 2, skill = 10 }, { "recovery_drone", 3 } }, range = 1400,
      call = { "Koto", "Sentries. They can't move, so we should.", "Control", "Sentries. Keep moving." } },
    { name = "a swarm", groups = { { "recovery_drone", 4 }, { "recovery_drone", 4 }, { "cutter", 1 } }, range = 1400,
      call = { "Bril", "How many of those does it have?", "Control", "Drones, and plenty of them." } },
  }, {
    { name = "bombers", groups = { { "bomber", 2 }, { "raider", 1 } }, range = 2600,
      call = { "Control", "Bombers, going for the corvette. Torpedoes can be shot down." } },
    { name = "an ambush", groups = { { "recovery_drone", 2 }, { "raider", 2, bearing = 180 } },
      call = { "Vane", "The drones are bait. Look behind you.", "Control", "Raiders, behind you." } },
  }, {
    { name = "a gunboat", groups = { { "gunboat", 1, skill = 20 }, { "raider", 1 } },
      call = { "Vane", "Gunboat. Don't meet it head on.", "Control", "A gunboat. Get behind it." } },
    { name = "a squadron", groups = { { "raider", 3 }, { "cutter", 2, bearing = 70 } },
      call = { "Bril", "I count five. Is that right?", "Control", "Five contacts." } },
  }, {
    { name = "revenants", groups = { { "revenant", 3 } },
      call = { "Vane", "Those were ours. They fly like it.", "Control", "Those were ours once. They have missiles." } },
    { name = "two aces", groups = { { "revenant", 1, bearing = -35, skill = 100 },
      { "revenant", 1, bearing = 35, skill = 100 } },
      call = { "Ash", "Only two? I don't like that.", "Control", "Two of ours, rebuilt. They are good." } },
  }, {
    { name = "a cruiser", groups = { { "rebuilt_cruiser", 1, skill = 20, health = 0.3 }, { "raider", 1 } },
      seconds = 100, range = 2200,
      call = { "Tender", "NOTICE. A larger unit has been assigned. It is not finished." } },
  },
}
local REPEAT_FROM = 3

---@generic T
---@param list T[]
---@return T
function waves.pick(list)
  return list[math.random(#list)]
end

---@param number integer from 1
---@return Wave
function waves.numbered(number)
  local past, cycle = number - REPEAT_FROM, #STEPS - REPEAT_FROM + 1
  local wave, extra = waves.pick(STEPS[past < 0 and number or REPEAT_FROM + past % cycle]), number - #STEPS
  local groups = { table.unpack(wave.groups) }
  groups[#groups + 1] = extra > 0 and { "raider", math.min(extra, MAX_EXTRA_RAIDERS) } or nil
  return { name = wave.name, groups = groups, range = wave.range, seconds = wave.seconds or 75,
    skill = math.min(5 + 8 * number, MAX_SKILL),
    call = extra > 0 and { "Control", ("%s, with more raiders."):format((wave.name:gsub("^%l", string.upper))) }
      or wave.call }
end

---@param text string such as "raider:3,gunboat:1"
---@param skill integer
---@return Wave
function waves.parse(text, skill)
  local groups = {}
  for entry in (text .. ","):gmatch("(.-),") do
    local hull, count = entry:match("^%s*([%w_/-]+):(%d+)%s*$")
    if not hull then
      error(("the flag 'enemies' must be like raider:3,gunboat:1, but it has '%s'"):format(entry))
    end
    groups[#groups + 1] = { hull, tonumber(count) }
  end
  return { name = "the enemy", groups = groups, skill = skill, range = 1900 }
end

---Bombers attack only large hulls, so a wave that has them brings one.
---@return Ship corvette
local function spawn_corvette()
  local corvette = spawn("corvette", { name = "Halyard", side = "friend", at = player:offset(-450, -120, 500),
    facing = player:facing(), arrive = "jump" })
  corvette:order("hold")
  return corvette
end

---Brings a wave in around the player.
---@param wave Wave
---@return Ship[] hostiles
---@return Ship? corvette that the bombers attack
function waves.spawn(wave)
  local hostiles, corvette = {}, nil
  for i, group in ipairs(wave.groups) do
    local hull, range = group[1], (wave.range or ARRIVAL_RANGE) + 150 * (i - 1)
    local bearing = math.rad(group.bearing or SPREAD * (i // 2) * (i % 2 == 0 and 1 or -1))
    local flight = spawn_flight(hull, group[2], { toward = player, arrive = "jump", skill = group.skill or wave.skill,
      at = player:offset(range * math.sin(bearing), 60 + 110 * (i - 1), range * math.cos(bearing)),
      health = group.health, name = SHORT_NAMES[hull] })
    if hull == "bomber" then
      corvette = corvette or spawn_corvette()
      flight:order("attack", corvette)
    elseif hull ~= "raider" and hull ~= "revenant" then
      flight:order("attack", player) -- the others share themselves out among the player and the wing
    end
    table.move(flight, 1, #flight, #hostiles + 1, hostiles)
  end
  return hostiles, corvette
end

return waves
