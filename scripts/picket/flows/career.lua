-- The parts of a campaign's career that are saved between its missions: the callsign, and the simulator's grades.
local FlightSummary = require("picket.campaign.flight_summary")
local callsign_screen = require("picket.screens.callsign")
local career = require("picket.campaign.career")
local grade = require("picket.campaign.grade")
local kill_board_screen = require("picket.screens.kill_board")
local saves = require("picket.campaign.saves")
local screens = require("lib.screen_manager")

local career_flow = {}

---@param slot SaveSlot
---@param back fun()
function career_flow.show_kill_board(slot, back)
  screens.show(kill_board_screen(assert(slot.campaign), {
    back = back,
    rename = function()
      screens.show(callsign_screen({ callsign = slot.campaign.career.callsign, pilots = slot.campaign.pilots }, {
        back = screens.bookmark(),
        done = function(callsign)
          saves.catch_up(slot)
          slot.campaign.career.callsign = callsign
          saves.write(slot)
          career_flow.show_kill_board(slot, back)
        end,
      }))
    end,
  }))
end

---@param slot SaveSlot
---@param mission string
---@param sortie Sortie
---@return CareerStanding
function career_flow.rate_simulator_flight(slot, mission, sortie)
  saves.catch_up(slot)
  local campaign = assert(slot.campaign)
  local standing = career.standing(campaign, mission)
  if sortie:outcome() == "won" and campaign:has_won(mission)
    and career.offer_best(campaign, mission, grade.score(FlightSummary.of(sortie))) then
    saves.write(slot)
  end
  return standing
end

return career_flow
