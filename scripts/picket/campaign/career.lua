-- The player's career in a campaign: her callsign, grades, rank and medals. Only a win adds to it. A mission is won
-- once, so a checkpoint, a resume or a reload has nothing to take back.
local MEDALS = require("picket.campaign.medals")
local RANKS = require("picket.campaign.ranks")
local definition = require("picket.campaign.definition")
local grade = require("picket.campaign.grade")
local index_of = require("lib.index_of")
local schema = require("lib.schema")

local career = {}

career.DEFAULT_CALLSIGN = "Picket"
career.MAX_CALLSIGN = 12 -- characters
career.MAX_CALLSIGN_WIDTH = 72 -- pixels

local UNGRADED_SCORE = 60

---@alias Honour { kind: "rank"|"medal", id: string }

---@class FlightRecord
---@field score? integer of the campaign's own win; nil if that was not graded
---@field best integer the simulator can raise it
---@field damage? integer per cent of the hull
---@field optional? boolean every optional objective was done; nil if the mission had none

---@class Career
---@field callsign string
---@field rank string the id of the highest that has been awarded
---@field medals string[] ids
---@field rescues integer
---@field flights table<string, FlightRecord> by mission
---@field unseen Honour[] awarded, and not yet presented

---@type table<string, string[]> by the kind of honour
local IDS = { rank = {}, medal = {} }
for kind, list in pairs({ rank = RANKS, medal = MEDALS }) do
  for i, entry in ipairs(list) do
    IDS[kind][i] = entry.id
  end
end

local SCORE = schema.integer(0, 100)
local HONOUR = schema.record({ kind = schema.one_of({ "rank", "medal" }), id = schema.text })

career.SCHEMA = schema.record({
  callsign = schema.text_up_to(career.MAX_CALLSIGN),
  rank = schema.one_of(IDS.rank),
  medals = schema.list(schema.one_of(IDS.medal)),
  rescues = schema.integer(0),
  flights = schema.map(schema.record({ score = schema.optional(SCORE), best = SCORE,
    damage = schema.optional(schema.integer(0)), optional = schema.optional(schema.boolean) })),
  unseen = schema.list(function(honour, field)
    HONOUR(honour, field)
    schema.one_of(IDS[honour.kind])(honour.id, field .. ".id")
  end),
})

---@return Career
function career.new()
  return { callsign = career.DEFAULT_CALLSIGN, rank = RANKS[1].id, medals = {}, rescues = 0, flights = {}, unseen = {} }
end

---@param honour Honour
---@return Rank|CareerMedal
function career.find(honour)
  return (honour.kind == "rank" and RANKS or MEDALS)[index_of(IDS[honour.kind], honour.id)]
end

---For a win that has no grade. The save shows only whether the wing came home.
---@param campaign Campaign
---@param mission string
---@return integer
local function ungraded_score(campaign, mission)
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death and campaign.won[pilot.death.number] == mission then
      return UNGRADED_SCORE - grade.POINTS.wing
    end
  end
  return UNGRADED_SCORE
end

---Ranks go by a share of the campaign, so that they suit one of any length.
---@param campaign Campaign
---@return integer points
---@return integer missions those that are won, and those that are still to fly as the flags stand
local function count_points(campaign)
  local points, missions, next_place = 0, 0, select(3, campaign:next_mission())
  for place, entry in ipairs(definition.read().entries) do
    local id, is_won = entry.mission, campaign:has_won(entry.mission)
    if is_won then
      points = points + ((campaign.career.flights[id] or {}).score or ungraded_score(campaign, id))
    end
    if is_won or place >= next_place and definition.holds(entry, campaign.flags) then
      missions = missions + 1
    end
  end
  return points, math.max(missions, 1)
end

---Reads the campaign's file, so a screen should call this once.
---@param campaign Campaign
---@return Rank rank
---@return Rank? next
---@return integer points that the next rank still needs
function career.rank(campaign)
  local points, missions = count_points(campaign)
  local level = assert(index_of(IDS.rank, campaign.career.rank))
  while RANKS[level + 1] and points >= RANKS[level + 1].from * missions do
    level = level + 1
  end
  local above = RANKS[level + 1]
  return RANKS[level], above, above and above.from * missions - points or 0
end

---@param campaign Campaign
---@return string name such as "Ensign Kite"
function career.full_name(campaign)
  return career.rank(campaign).title .. " " .. campaign.career.callsign
end

---@param campaign Campaign
---@return CareerMedal[] in order of precedence
function career.medals(campaign)
  local held = {}
  for _, medal in ipairs(MEDALS) do
    if index_of(campaign.career.medals, medal.id) or medal.for_campaign and medal.for_campaign(campaign) then
      held[#held + 1] = medal
    end
  end
  return held
end

---Stores the rank and medals that the campaign shows, so that a change to its missions cannot take them away.
---@param campaign Campaign
local function settle(campaign)
  if pcall(definition.read) then -- a file that was broken during the flight must not cost the win
    local ids = {}
    for i, medal in ipairs(career.medals(campaign)) do
      ids[i] = medal.id
    end
    campaign.career.rank, campaign.career.medals = career.rank(campaign).id, ids
  end
end

---@param campaign Campaign
---@param mission string
---@return integer? score
function career.best(campaign, mission)
  return (campaign.career.flights[mission] or {}).best
end

---How the player stood before a flight.
---@class CareerStanding
---@field campaign Campaign
---@field rank Rank
---@field best? integer her best score in the mission

---Call this before the flight's result is added.
---@param campaign Campaign
---@param mission string
---@return CareerStanding
function career.standing(campaign, mission)
  settle(campaign)
  return { campaign = campaign, rank = RANKS[index_of(IDS.rank, campaign.career.rank)],
    best = career.best(campaign, mission) }
end

---All that a win in the simulator changes.
---@param campaign Campaign
---@param mission string
---@param score integer
---@return boolean is_better
function career.offer_best(campaign, mission, score)
  local record = campaign.career.flights[mission] or { best = -1 }
  local is_better = score > record.best
  campaign.career.flights[mission], record.best = record, math.max(record.best, score)
  return is_better
end

---@param campaign Campaign that already has the win and its flags
---@param mission string
---@param flight FlightSummary
function career.record_win(campaign, mission, flight)
  local record, score, optional = campaign.career, grade.score(flight), flight.optional
  record.flights[mission] = { score = score, best = score, damage = flight.damage }
  if optional.count > 0 then
    record.flights[mission].optional = optional.done == optional.count
  end
  record.rescues = record.rescues + flight.rescues
  local old_rank, old_medals = record.rank, { table.unpack(record.medals) }
  for _, medal in ipairs(MEDALS) do
    if medal.for_flight and medal.for_flight(flight) and not index_of(record.medals, medal.id) then
      table.insert(record.medals, medal.id)
    end
  end
  settle(campaign)
  for i = #record.medals, 1, -1 do
    if not index_of(old_medals, record.medals[i]) then
      table.insert(record.unseen, { kind = "medal", id = record.medals[i] })
    end
  end
  if record.rank ~= old_rank then
    table.insert(record.unseen, { kind = "rank", id = record.rank })
  end
end

return career
