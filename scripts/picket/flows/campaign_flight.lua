-- Keeps a campaign's save in step with one mission's flights: each death at once, the result at the end, and the
-- flight itself whenever it is paused, left, or lost after a checkpoint.
local FlightTracker = require("picket.campaign.flight_tracker")
local library = require("picket.films.library")
local saves = require("picket.campaign.saves")
local storage = require("native.storage")

local DEATH_FILM_SECONDS = 5 -- that the film of a death runs on after it

---@class CampaignFlight: FlightListener
---@field protected slot SaveSlot|RunSave
---@field protected campaign Campaign the slot may come to hold another
---@field private mission string an id
---@field private check_events fun(events: table[], spawned: table<string, true>)
---@field protected sortie Sortie
---@field private tracker FlightTracker
---@field private seen integer how many of the sortie's events
---@field private spawned table<string, true>
---@field private rewards? FlightRewards
---@field private before_loss? CampaignTotals
---@field private unfilmed? { name: string, due: number } the film of the latest deaths, until it is written
---@field protected on_end? fun(self, won: boolean) called before the result is saved
local CampaignFlight = {}
CampaignFlight.__index = CampaignFlight

---@param slot SaveSlot|RunSave
---@return string? problem
local function write(slot)
  return (slot.write or saves.write)(slot)
end

---@param slot SaveSlot|RunSave
---@param mission string
---@param check_events fun(events: table[], spawned: table<string, true>) may raise an error to stop the flight
---@return CampaignFlight
function CampaignFlight.new(slot, mission, check_events)
  return setmetatable({ slot = slot, campaign = assert(slot.campaign), mission = mission, check_events = check_events },
    CampaignFlight)
end

---Forgets the campaign's suspended flight, if it has one, and saves.
---@param slot SaveSlot|RunSave
---@param keep_as? FilmKind where its film goes
---@param name? string for that film
function CampaignFlight.drop_suspended(slot, keep_as, name)
  local campaign = assert(slot.campaign)
  local path = campaign.suspended and library.find("suspended", campaign.suspended.film)
  local is_copied = not (path and keep_as) or library.copy(path, keep_as, name)
  campaign.suspended = nil
  if not write(slot) and path and is_copied then
    storage.remove(path)
  end
end

---@private
function CampaignFlight:open_tracker()
  self.tracker = FlightTracker.open(self.campaign, self.mission, self.sortie:briefing())
  self.seen = 0
end

---@param sortie Sortie
---@param how FlightStart
---@return string[] withdrawn
function CampaignFlight:start(sortie, how)
  local suspended = self.campaign.suspended
  local totals = how ~= "launch" and (self.before_loss or suspended and suspended.before_loss)
  if totals then
    self.campaign:restore_totals(totals)
  end
  if totals or suspended and how ~= "film" then
    local has_no_other_film = not self.sortie and not totals and suspended and not suspended.before_loss
    CampaignFlight.drop_suspended(self.slot, has_no_other_film and "recent" or nil)
  end
  self.sortie, self.spawned, self.rewards, self.before_loss = sortie, {}, nil, nil
  self:open_tracker()
  return self.tracker:died_since(sortie:events(0), sortie:seconds())
end

function CampaignFlight:finish_films()
  if self.unfilmed then
    library.save(self.sortie, "deaths", self.unfilmed.name)
    self.unfilmed = nil
  end
end

---@protected
---@param events table[]
function CampaignFlight:link_films(events)
  for _, event in ipairs(events) do
    local death = event.wingman and self.tracker:new_death(event.who)
    if death and not death.film then
      death.film = self.unfilmed and self.unfilmed.name or library.new_name("deaths")
      self.unfilmed = { name = death.film, due = event.t + DEATH_FILM_SECONDS }
    end
  end
end

---@param is_reloaded? boolean
---@return FlightRewards?
function CampaignFlight:update(is_reloaded)
  local sortie = self.sortie
  if is_reloaded then
    self.tracker:discard_lines()
    self:open_tracker()
  end
  local events, outcome = sortie:events(self.seen), sortie:outcome()
  self.seen = self.seen + #events
  if self.tracker:record(events) or is_reloaded then
    self:link_films(events)
    write(self.slot)
  end
  self.check_events(events, self.spawned)
  if not self.rewards and (outcome == "won" or outcome == "lost") then
    self.before_loss = outcome == "lost" and self.campaign:totals() or nil
    self.rewards = self.tracker:close(outcome == "won", sortie:debrief())
    if self.on_end then
      self:on_end(outcome == "won")
    end
    CampaignFlight.drop_suspended(self.slot)
  elseif self.unfilmed and outcome == "open" and sortie:seconds() >= self.unfilmed.due then
    self:finish_films()
  end
  return self.rewards
end

---@return boolean is_saved
function CampaignFlight:suspend()
  local campaign = self.campaign
  local name = campaign.suspended and library.find("suspended", campaign.suspended.film) and campaign.suspended.film
    or library.new_name("suspended")
  if self.slot.campaign ~= campaign or not library.save(self.sortie, "suspended", name) then
    return false
  end
  campaign.suspended = { mission = self.mission, film = name, seconds = math.floor(self.sortie:seconds()),
    before_loss = self.before_loss }
  return not write(self.slot)
end

return CampaignFlight
