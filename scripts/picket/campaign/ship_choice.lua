-- Which of a campaign's ships have arrived, and which of them the player flies in a mission.
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local index_of = require("lib.index_of")

local ship_choice = {}

---@param campaign Campaign
---@return ShipEntry[]
local function arrived(campaign)
  local plan, place, entries = definition.read(), select(3, campaign:next_mission()), {}
  for _, entry in ipairs(plan.ships) do
    entries[#entries + 1] = (index_of(plan.missions, entry.from) or 1) <= place and entry or nil
  end
  return entries
end

---@class ShipOffer
---@field ships string[] hulls
---@field loadout Loadout the player's choice, or the default if that is not among them
---@field summary string[] the names of that ship and its store
---@field has_choice boolean

---@param campaign Campaign
---@param mission? string leaves out the ships that are withheld from it
---@return ShipOffer? offer nil if the campaign leaves the ship to `player_hull`
function ship_choice.offer(campaign, mission)
  local ships, saved = {}, campaign.loadout or {}
  for _, entry in ipairs(arrived(campaign)) do
    ships[#ships + 1] = not index_of(entry.not_in or {}, mission) and entry.hull or nil
  end
  if not ships[1] then
    return nil
  end
  local id = ships[index_of(ships, saved.ship) or 1]
  local ship = draw.player_ship(id)
  local store = ship.stores[1]
  for _, other in ipairs(id == saved.ship and ship.stores or {}) do
    store = other.id == saved.store and other or store
  end
  return { ships = ships, loadout = { ship = id, store = store.id }, has_choice = #ships > 1 or #ship.stores > 1,
    summary = { ship.name, store.count > 0 and store.count .. " " .. store.name or nil } }
end

---@param campaign Campaign
---@param mission string
---@return SpokenLine[] lines that announce the ships that arrive for this mission
function ship_choice.announcements(campaign, mission)
  local lines = {}
  for _, entry in ipairs(definition.read().ships) do
    for _, line in ipairs(entry.from == mission and entry.arrival or {}) do
      if not (campaign:pilot(line.speaker) or {}).death then
        lines[#lines + 1] = { who = line.speaker, text = line.text }
        break
      end
    end
  end
  return lines
end

---@param campaign Campaign
---@return table<string, true> entries those that missions have unlocked, and those of the ships that have arrived
function ship_choice.dossier(campaign)
  local entries = {}
  for id, is_unlocked in pairs(campaign.dossier) do
    entries[id] = is_unlocked
  end
  for _, entry in ipairs(arrived(campaign)) do
    if entry.dossier then
      entries[entry.dossier] = true
    end
  end
  return entries
end

return ship_choice
