-- Adds up what the player and each wingman did in one flight, from its events and its debrief.
local cast = require("picket.campaign.cast")

---@class WingmanSummary
---@field name string
---@field kills integer
---@field drawn_off integer attackers
---@field death? DeathRecord
---@field is_withdrawn? boolean she died in an earlier attempt, after this flight's checkpoint

---The fields from `kills` on are set by `finish`.
---@class FlightSummary
---@field wing WingmanSummary[]
---@field revenant_hull string
---@field private title string
---@field private place string
---@field private collided table<string, number> the time of each ship's last collision
---@field kills integer
---@field shots integer without those that hit a large hull, which are no test of aim
---@field accuracy? integer per cent; nil if there were no shots
---@field damage integer per cent of the hull, rounded up
---@field rescues integer
---@field optional { done: integer, count: integer } objectives
---@field losses integer wingmen
local FlightSummary = {}
FlightSummary.__index = FlightSummary

---@param briefing Briefing
---@return FlightSummary
function FlightSummary.new(briefing)
  local wing = {}
  for i, name in ipairs(briefing.wing) do
    wing[i] = { name = name, kills = 0, drawn_off = 0 }
  end
  return setmetatable({ wing = wing, title = briefing.title, place = briefing.place, collided = {},
    revenant_hull = cast.read_or_builtin().revenants.hull }, FlightSummary)
end

---@param sortie Sortie that has been won or lost
---@return FlightSummary
function FlightSummary.of(sortie)
  local summary = FlightSummary.new(sortie:briefing())
  for _, event in ipairs(sortie:events(0)) do
    summary:read(event)
  end
  return summary:finish(sortie:debrief())
end

---@param name? string
---@return WingmanSummary summary nil if she is not in the wing
function FlightSummary:wingman(name)
  return cast.find(self.wing, name or "")
end

---@param wingman WingmanSummary
---@return boolean
function FlightSummary.is_lost(wingman)
  return wingman.death ~= nil or wingman.is_withdrawn == true
end

---@private
---@param event table
---@return DeathRecord
function FlightSummary:death_record(event)
  return { mission = self.title, number = 0, place = self.place, seconds = math.floor(event.t),
    by = event.by_host or event.by, hull = event.by_hull,
    killer = event.by_player and "player" or event.by_hull == self.revenant_hull and "revenant" or nil,
    how = self.collided[event.who] == event.t and "collision" or event.by ~= "" and "shot" or "unknown" }
end

---@param event table
function FlightSummary:read(event)
  local kind, wingman, killer = event.kind, self:wingman(event.who), self:wingman(event.by)
  if kind == "warp" then
    self.place = event.place
  elseif kind == "collision" then
    self.collided[event.who], self.collided[event.with] = event.t, event.t
  elseif kind == "destroyed" and event.wingman and wingman then
    wingman.death = self:death_record(event)
  elseif kind == "destroyed" and killer and not event.of then
    killer.kills = killer.kills + 1
  elseif kind == "drawn_off" and wingman then
    wingman.drawn_off = wingman.drawn_off + 1
  elseif kind == "withdrawn" and wingman then
    wingman.is_withdrawn = true
  elseif kind == "radio" and event.call == "last_words" and wingman and wingman.death then
    wingman.death.last_words = event.text
  end
end

---@param debrief Debrief
---@return FlightSummary self
function FlightSummary:finish(debrief)
  local shots, optional = debrief.shots, { done = 0, count = 0 }
  for _, objective in ipairs(debrief.objectives) do
    if objective.optional and objective.state ~= "cancelled" then
      optional.done, optional.count = optional.done + (objective.state == "done" and 1 or 0), optional.count + 1
    end
  end
  self.kills, self.rescues, self.optional = debrief.kills.player, debrief.rescues, optional
  self.shots = shots.fired - shots.hit_large
  self.accuracy = self.shots > 0 and 100 * (shots.hit - shots.hit_large) // self.shots or nil
  self.damage = (math.floor(debrief.damage * 1000 + 0.5) + 9) // 10
  self.losses = 0
  for _, wingman in ipairs(self.wing) do
    self.losses = self.losses + (FlightSummary.is_lost(wingman) and 1 or 0)
  end
  return self
end

return FlightSummary
