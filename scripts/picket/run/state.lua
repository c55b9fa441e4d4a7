-- A run: a campaign whose next mission a script chooses. The screens and `picket sim` share this.
local Campaign = require("picket.campaign.state")
local definition = require("picket.campaign.definition")

---@class RunRecord
---@field script string a mission argument
---@field seed integer
---@field ship? string
---@field store? string
---@field sorties integer that have ended
---@field is_lost boolean whether the last was
---@field choice? { mission: string, title: string, kind: string? } the sortie that has been chosen and has not ended
---@field score integer when that or the last sortie was chosen
---@field films RunFilm[]
---@field started? string as from storage.timestamp
---@field to_beat? integer a friend's score, or the player's own
---@field has_died? boolean the player, in the last sortie

---@class RunCampaign: Campaign
---@field run RunRecord

---What to open: the script, whose briefing has the `step`, or the sortie.
---@alias RunFlight { mission: string, seed: integer, situation: MissionStartSituation }

local state = {}

local SEED_MULTIPLIER = 1000003

---@param script string
---@param seed integer
---@param loadout { ship: string?, store: string? }
---@return RunCampaign
function state.new(script, seed, loadout)
  local campaign = Campaign.new() --[[@as RunCampaign]]
  campaign.run = { script = script, seed = seed, ship = loadout.ship, store = loadout.store, sorties = 0,
    is_lost = false, score = 0, films = {} }
  return campaign
end

---The chosen sortie, or else the script. Each has a seed of its own, made from the run's.
---@param campaign RunCampaign
---@return RunFlight
function state.next_flight(campaign)
  local run, situation = campaign.run, campaign:situation()
  situation.ship, situation.store = run.ship, run.store
  situation.run = { sorties = run.sorties, is_lost = run.is_lost }
  return {
    mission = run.choice and definition.by_id(run.choice.mission) or run.script,
    seed = (run.seed * SEED_MULTIPLIER + 2 * run.sorties + (run.choice and 1 or 0)) % (1 << 32),
    situation = situation,
  }
end

---@param campaign RunCampaign
---@param choice table one of a CheckedRunStep's, with a mission
function state.choose(campaign, choice)
  for name, value in pairs(choice.flags) do
    campaign.flags[name] = value
  end
  campaign.run.choice = { mission = choice.mission, title = choice.title, kind = choice.kind }
end

---Call once the sortie's FlightTracker has been closed.
---@param campaign RunCampaign
---@param won boolean
function state.end_sortie(campaign, won)
  local run = campaign.run
  run.sorties, run.is_lost, run.choice = run.sorties + 1, not won, nil
end

return state
