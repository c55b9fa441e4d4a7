-- The state of one player's campaign: everything that a save holds.
local data = require("native.data")
local definition = require("picket.campaign.definition")
local index_of = require("lib.index_of")
local roster = require("picket.campaign.roster")

---@class DeathRecord
---@field mission string the mission's title
---@field number integer the mission's number; 0 if she died before this campaign
---@field place string
---@field seconds integer into the flight
---@field by string the killer's name, or ""
---@field how "shot"|"collision"|"unknown"
---@field last_words? string

---@class PilotState
---@field name string
---@field skill integer
---@field sorties integer
---@field kills integer
---@field said string[] her recent radio lines, oldest first
---@field death? DeathRecord
---@field returned? boolean she has appeared as a revenant

---@class Campaign
---@field pilots PilotState[] in the roster's order
---@field flags table<string, PackedFlag>
---@field dossier table<string, true>
---@field won string[] ids of missions
---@field acts_seen integer
---@field ending_seen? boolean
---@field sorties integer the player's total, as are `kills` and `seconds`
---@field kills integer
---@field seconds integer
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
  local pilots = {}
  for i, entry in ipairs(roster) do
    pilots[i] = { name = entry.name, skill = entry.skill, sorties = 0, kills = 0, said = {} }
  end
  return Campaign.from({ pilots = pilots, flags = {}, dossier = {}, won = {}, acts_seen = 0, sorties = 0, kills = 0,
    seconds = 0 })
end

---@return Campaign
function Campaign:copy()
  return Campaign.from(data.decode(data.encode(self), "a campaign"))
end

---Returns a campaign at mission 1 that keeps this one's pilots, flags and dossier.
---@return Campaign
function Campaign:sequel()
  local sequel = self:copy()
  sequel.won, sequel.acts_seen, sequel.ending_seen = {}, 0, nil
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
  for _, pilot in ipairs(self.pilots) do
    if pilot.name == name then
      return pilot
    end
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

---Returns the first mission that has not been won.
---@return integer number one past the last if all are won
---@return string? id
function Campaign:next_mission()
  local missions = definition.read().missions
  for number, id in ipairs(missions) do
    if not self:has_won(id) then
      return number, id
    end
  end
  return #missions + 1, nil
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
