-- What a custom fight can be, the player's last choice, and the flags that give it to the mission.
local cast = require("picket.campaign.cast")
local options = require("lib.options")

local custom_fight = {}

---@class CustomFight
---@field sky string a location
---@field wingmen integer
---@field skill integer
---@field enemies table<string, integer> by hull

custom_fight.PROVING_GROUND_NOTE = "A set exercise: a tow, a strike, a ring and the tender."

---@type { id: string, name: string }[]
custom_fight.SKIES = {
  { id = "kestrel_gate", name = "Kestrel Gate" },
  { id = "anvil_picket", name = "Anvil Picket" },
  { id = "harrow_reach", name = "Harrow Reach" },
  { id = "marrow_field", name = "Marrow Field" },
  { id = "tessellate_yard", name = "Tessellate Yard" },
  { id = "sable_deep", name = "Sable Deep" },
}

---@type { id: integer, name: string }[]
custom_fight.SKILLS = {
  { id = 10, name = "Raw" },
  { id = 30, name = "Green" },
  { id = 50, name = "Regular" },
  { id = 75, name = "Veteran" },
  { id = 100, name = "Ace" },
}

---`threat` is roughly how many raiders one is worth.
---@alias EnemyKind { hull: string, label: string, max: integer, threat: number, note: string }

---@type EnemyKind[]
custom_fight.ENEMIES = {
  { hull = "recovery_drone", label = "Drones", max = 12, threat = 0.55, note = "Fragile, but deadly in a crowd." },
  { hull = "cutter", label = "Cutters", max = 8, threat = 0.6, note = "Fast, with no shields." },
  { hull = "raider", label = "Raiders", max = 8, threat = 1, note = "The tender's line fighter." },
  { hull = "revenant", label = "Revenants", max = 4, threat = 1.2, note = "Our own ships, rebuilt, with missiles." },
  { hull = "bomber", label = "Bombers", max = 4, threat = 0.4, note = "They attack a corvette, which you defend." },
  { hull = "gunboat", label = "Gunboats", max = 3, threat = 3.3, note = "Tough, with turrets and missiles." },
  { hull = "rebuilt_cruiser", label = "Cruisers", max = 1, threat = 5, note = "A capital ship. Strip its turrets." },
}

---@type CustomFight
local DEFAULT = { sky = "anvil_picket", wingmen = 2, skill = 50, enemies = { raider = 3, cutter = 2 } }

---@param choices { id: any }[]
---@param id any
---@return integer? index
function custom_fight.find(choices, id)
  for i, choice in ipairs(choices) do
    if choice.id == id then
      return i
    end
  end
end

---@param saved table
---@return CustomFight copy with the default for whatever is missing, or is not on offer
local function complete(saved)
  local enemies = {}
  for _, kind in ipairs(custom_fight.ENEMIES) do
    enemies[kind.hull] = math.min((saved.enemies or DEFAULT.enemies)[kind.hull] or 0, kind.max)
  end
  return {
    sky = custom_fight.find(custom_fight.SKIES, saved.sky) and saved.sky or DEFAULT.sky,
    wingmen = math.min(saved.wingmen or DEFAULT.wingmen, #cast.builtin().pilots),
    skill = custom_fight.find(custom_fight.SKILLS, saved.skill) and saved.skill or DEFAULT.skill,
    enemies = enemies,
  }
end

---@return CustomFight
function custom_fight.read()
  return complete(options.get("custom_fight"))
end

---@param fight CustomFight
function custom_fight.save(fight)
  options.set("custom_fight", complete(fight))
end

---@param fight CustomFight
---@return number threat in regular raiders against a player alone; 0 if there is no enemy
function custom_fight.threat(fight)
  local total = 0
  for _, kind in ipairs(custom_fight.ENEMIES) do
    total = total + kind.threat * fight.enemies[kind.hull]
  end
  return total * (0.5 + fight.skill / 100) / (1 + 0.2 * fight.wingmen)
end

---@param fight CustomFight
---@return table<string, PackedFlag>
function custom_fight.flags(fight)
  local groups = {}
  for _, kind in ipairs(custom_fight.ENEMIES) do
    local count = fight.enemies[kind.hull]
    groups[#groups + 1] = count > 0 and kind.hull .. ":" .. count or nil
  end
  return { sky = fight.sky, enemies = table.concat(groups, ","), wingmen = { number = tostring(fight.wingmen) },
    skill = { number = tostring(fight.skill) } }
end

return custom_fight
