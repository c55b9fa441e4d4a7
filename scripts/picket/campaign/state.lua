-- The state of one player's campaign: everything that a save holds.
local career = require("picket.campaign.career")
local cast = require("picket.campaign.cast")
local data = require("native.data")
local definition = require("picket.campaign.definition")
local index_of = require("lib.index_of")

---@class DeathRecord
---@field mission string the mission's title
---@field number integer the mission's number; 0 if she died before this campaign
---@field place string
---@field seconds integer into the flight
---@field by string the killer's name, or ""; for a turret, its ship's
---@field hull? string the killer's
---@field killer? "player"|"revenant"
---@field how "shot"|"collision"|"unknown"
---@field last_words? string
---@field film? string its name among the films of deaths
---@field is_funeral_owed? boolean

---@class PilotState
---@field name string
---@field skill integer
---@field sorties integer
---@field kills integer
---@field said string[] her recent radio lines, oldest first
---@field death? DeathRecord
---@field returned? boolean she has appeared as a revenant

---What the end of a flight adds to.
---@class CampaignTotals
---@field sorties integer
---@field kills integer
---@field seconds integer
---@field pilots table<string, { sorties: integer, kills: integer, skill: integer }>

---A flight that was paused or left, or that was lost after a checkpoint.
---@class SuspendedFlight
---@field mission string
---@field film string its name
---@field seconds integer
---@field before_loss? CampaignTotals only if it was lost

---@class Campaign
---@field career Career
---@field pilots PilotState[] in the cast's order
---@field flags table<string, PackedFlag>
---@field dossier table<string, true>
---@field won string[] ids of missions
---@field acts_seen integer
---@field ending_seen? boolean
---@field sorties integer the player's total, as are `kills` and `seconds`
---@field kills integer
---@field seconds integer
---@field loadout? Loadout the last choice in the hangar
---@field suspended? SuspendedFlight
---@field mods? ModRecord[] the mod files that it uses; nil if it has never used any
local Campaign = {}
Campaign.__index = Campaign

---@param stored table as read from a save
---@return Campaign
function Campaign.from(stored)
  return setmetatable(stored, Campaign)
end

---@return Campaign
function Campaign.new()
  local campaign = Campaign.from({ pilots = {}, flags = {}, dossier = {}, won = {}, acts_seen = 0, sorties = 0,
    kills = 0, seconds = 0, career = career.new() })
  campaign:adopt_cast()
  return campaign
end

---Makes the pilots those of the current campaign.json. Any who were here already keep their records.
function Campaign:adopt_cast()
  local pilots = {}
  for i, entry in ipairs(cast.read().pilots) do
    pilots[i] = self:pilot(entry.name) or { name = entry.name, skill = entry.skill, sorties = 0, kills = 0, said = {} }
  end
  self.pilots = pilots
end

---Takes the flags and the dead from a command line.
---@param situation MissionStartSituation
function Campaign:start_from(situation)
  self.flags = situation.flags
  for name in pairs(situation.pilots) do
    self:pilot(name).death = { mission = "", number = 0, place = "", seconds = 0, by = "", how = "unknown" }
  end
end

---@return Campaign
function Campaign:copy()
  return Campaign.from(data.decode(data.encode(self), "a campaign"))
end

---Returns a campaign at mission 1 that keeps this one's pilots, flags, dossier, rank and medals.
---@return Campaign
function Campaign:sequel()
  local sequel = self:copy()
  sequel.won, sequel.acts_seen, sequel.ending_seen, sequel.suspended = {}, 0, nil, nil
  sequel.career.flights, sequel.career.unseen = {}, {}
  for _, pilot in ipairs(sequel.pilots) do
    if pilot.death then
      pilot.death.number, pilot.returned = 0, nil
    end
  end
  return sequel
end

---@param name string
---@return PilotState?
function Campaign:pilot(name)
  return cast.find(self.pilots, name)
end

---@return CampaignTotals
function Campaign:totals()
  local pilots = {}
  for _, pilot in ipairs(self.pilots) do
    pilots[pilot.name] = { sorties = pilot.sorties, kills = pilot.kills, skill = pilot.skill }
  end
  return { sorties = self.sorties, kills = self.kills, seconds = self.seconds, pilots = pilots }
end

---Takes back what a lost flight counted for, because it is to go on from a checkpoint. Deaths stand.
---@param totals CampaignTotals
function Campaign:restore_totals(totals)
  self.sorties, self.kills, self.seconds = totals.sorties, totals.kills, totals.seconds
  for _, pilot in ipairs(self.pilots) do
    local was = totals.pilots[pilot.name] or pilot
    pilot.sorties, pilot.kills, pilot.skill = was.sorties, was.kills, was.skill
  end
end

---@param mission string an id
---@return boolean
function Campaign:has_won(mission)
  return index_of(self.won, mission) ~= nil
end

---@return integer count wins of missions that the current campaign.json lists
function Campaign:count_listed_wins()
  local count = 0
  for _, id in ipairs(definition.read().missions) do
    count = count + (self:has_won(id) and 1 or 0)
  end
  return count
end

---Returns the first mission that has not been won, passing over those whose conditions did not hold in their turn.
---Flags change only at a win, so a conditional mission has had its turn if a later one has been won.
---@return integer number as the player counts, without those passed over; one past the last if none is left
---@return string? id
---@return integer place in the campaign's list
function Campaign:next_mission()
  local entries, is_won, last_won, number = definition.read().entries, {}, 0, 1
  for _, id in ipairs(self.won) do
    is_won[id] = true
  end
  for place, entry in ipairs(entries) do
    last_won = is_won[entry.mission] and place or last_won
  end
  for place, entry in ipairs(entries) do
    if is_won[entry.mission] then
      number = number + 1
    elseif not (entry.flag or entry.unless) or place > last_won and definition.holds(entry, self.flags) then
      return number, entry.mission, place
    end
  end
  return number, nil, #entries + 1
end

---@return boolean
function Campaign:is_finished()
  return select(2, self:next_mission()) == nil
end

---@param wing? string[] the player's choice of wingmen
---@return MissionStartSituation
function Campaign:situation(wing)
  local pilots = {}
  for _, pilot in ipairs(self.pilots) do
    pilots[pilot.name] = { skill = pilot.skill, dead = pilot.death ~= nil, said = pilot.death and pilot.said }
  end
  return { pilots = pilots, flags = self.flags, wing = wing }
end

return Campaign
