-- The medals, and what earns each. Only flights that are won count.
local definition = require("picket.campaign.definition")

local RESCUES, UNTOUCHED_WINS = 3, 4
local MARKSMAN_ACCURACY, MARKSMAN_SHOTS = 80, 100
local ALONE_KILLS, MANY_KILLS = 5, 15

---A medal has one of the two tests.
---@class CareerMedal
---@field id string
---@field title string
---@field citation string
---@field rule string what earns it, for the player
---@field ribbon integer[] its stripes' colours, from the edge to the middle
---@field metal "gold"|"silver"|"bronze"
---@field shape "star"|"cross"|"disc"
---@field for_flight? fun(flight: FlightSummary): boolean
---@field for_campaign? fun(campaign: Campaign): boolean

---@param campaign Campaign
---@return boolean
local function brought_everyone_home(campaign)
  local has_flown = false
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death and pilot.death.number > 0 then
      return false
    end
    has_flown = has_flown or not pilot.death and pilot.sorties > 0
  end
  return has_flown and campaign:is_finished()
end

---A campaign with no acts counts as one act.
---@param campaign Campaign
---@return boolean
local function has_thorough_act(campaign)
  local plan, next_place, acts = definition.read(), select(3, campaign:next_mission()), {}
  for place, id in ipairs(plan.missions) do
    local act, record = definition.act_of(plan, place) or plan, campaign.career.flights[id] or {}
    if place >= next_place or campaign:has_won(id) and (not record.score or record.optional == false) then
      acts[act] = false
    elseif record.optional and acts[act] == nil then
      acts[act] = true
    end
  end
  for _, is_thorough in pairs(acts) do
    if is_thorough then
      return true
    end
  end
  return false
end

---@param campaign Campaign
---@return boolean
local function has_untouched_run(campaign)
  local run = 0
  for _, id in ipairs(campaign.won) do
    run = (campaign.career.flights[id] or {}).damage == 0 and run + 1 or 0
    if run == UNTOUCHED_WINS then
      return true
    end
  end
  return false
end

---@type CareerMedal[] in order of precedence
return {
  { id = "everyone_home", title = "Homecoming Star", citation = "Took them all out, and brought them all back.",
    rule = "Finish the campaign with no wingman lost.",
    ribbon = { 0x00a, 0x00a, 0xff5, 0xfff, 0xfff }, metal = "gold", shape = "star",
    for_campaign = brought_everyone_home },
  { id = "rescues", title = "Lifeline Cross", citation = "Was called, and came.",
    rule = ("Answer %d calls for help, by driving off the attacker."):format(RESCUES),
    ribbon = { 0xfff, 0xfff, 0xfff, 0xd22, 0xd22 }, metal = "silver", shape = "cross",
    for_campaign = function(campaign)
      return campaign.career.rescues >= RESCUES
    end },
  { id = "alone", title = "Lone Watch Star", citation = "Risked one ship, and one pilot.",
    rule = ("Win a mission with no wingmen, and %d kills."):format(ALONE_KILLS),
    ribbon = { 0x55f, 0x114, 0x114, 0x114, 0xfff }, metal = "silver", shape = "star",
    for_flight = function(flight)
      return #flight.wing == 0 and flight.kills >= ALONE_KILLS
    end },
  { id = "kills", title = "Combat Cross", citation = "Was outnumbered at the start.",
    rule = ("Win a mission with %d kills."):format(MANY_KILLS),
    ribbon = { 0xa00, 0xa00, 0xff5, 0xa00, 0xa00 }, metal = "gold", shape = "cross",
    for_flight = function(flight)
      return flight.kills >= MANY_KILLS
    end },
  { id = "marksman", title = "Gunnery Medal", citation = "Wasted very little.",
    rule = ("Win a mission with %d%% accuracy, over %d shots."):format(MARKSMAN_ACCURACY, MARKSMAN_SHOTS),
    ribbon = { 0x080, 0xfff, 0x080, 0x080, 0xf55 }, metal = "silver", shape = "disc",
    for_flight = function(flight)
      return flight.shots >= MARKSMAN_SHOTS and flight.accuracy >= MARKSMAN_ACCURACY
    end },
  { id = "untouched", title = "Fitters' Medal", citation = "Returned the ship as it was issued.",
    rule = ("Win %d missions in a row with no hull damage."):format(UNTOUCHED_WINS),
    ribbon = { 0x5ff, 0x0aa, 0x5ff, 0x0aa, 0x5ff }, metal = "bronze", shape = "cross",
    for_campaign = has_untouched_run },
  { id = "thorough", title = "Merit Star", citation = "Did what was asked, and then the rest.",
    rule = "Complete every extra objective of an act.",
    ribbon = { 0x808, 0x808, 0xf5f, 0x808, 0xfff }, metal = "bronze", shape = "star",
    for_campaign = has_thorough_act },
  { id = "finished", title = "Campaign Medal", citation = "Was there at the end.",
    rule = "Finish the campaign.",
    ribbon = { 0xa50, 0xfa3, 0xfa3, 0x00a, 0xaaa }, metal = "bronze", shape = "disc",
    for_campaign = function(campaign)
      return campaign:is_finished()
    end },
}
