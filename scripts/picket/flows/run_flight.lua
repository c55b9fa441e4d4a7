-- Keeps a run's save in step with a sortie, as for a campaign. The write that saves the result also ends the sortie,
-- so it can never be flown again.
local CampaignFlight = require("picket.flows.campaign_flight")
local library = require("picket.films.library")
local state = require("picket.run.state")

local PLAYER_NAME = "Player" -- in a report

---@class RunFlightListener: CampaignFlight
---@field protected slot RunSave
---@field protected campaign RunCampaign
---@field private unwritten_film? string
local RunFlight = setmetatable({}, { __index = CampaignFlight })
RunFlight.__index = RunFlight

---@param save RunSave whose run has a choice
---@return RunFlightListener
function RunFlight.new(save)
  local run = assert(save.campaign).run
  local self = CampaignFlight.new(save, assert(run.choice).mission, function(events)
    for _, event in ipairs(events) do
      run.has_died = event.kind == "destroyed" and event.who == PLAYER_NAME or run.has_died
    end
  end)
  run.has_died = nil
  return setmetatable(self, RunFlight) --[[@as RunFlightListener]]
end

---@protected
---@param won boolean
function RunFlight:on_end(won)
  local run, debrief = self.campaign.run, self.sortie:debrief()
  if self.slot.store then
    self.unwritten_film = library.new_name("runs")
    table.insert(run.films, { name = self.unwritten_film, sortie = run.sorties + 1, title = run.choice.title,
      died = debrief and debrief.dead[1] })
  end
  state.end_sortie(self.campaign, won)
end

---@return FlightRewards?
function RunFlight:update()
  local rewards, run = CampaignFlight.update(self), self.campaign.run
  if run.has_died and run.choice then -- the script has failed in the same tick
    self:on_end(false)
    CampaignFlight.drop_suspended(self.slot)
  end
  return rewards
end

---The whole sortie's film is kept instead of one for each death.
function RunFlight.link_films() end

function RunFlight:finish_films()
  if self.unwritten_film then
    library.save(self.sortie, "runs", self.unwritten_film)
    self.unwritten_film = nil
  end
end

---@return boolean is_saved
function RunFlight:suspend()
  return self.slot.store ~= nil and CampaignFlight.suspend(self)
end

return RunFlight
