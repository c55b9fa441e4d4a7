-- Follows the score that instant action's mission reports in its flags, and saves a new best as the flight ends.
local options = require("lib.options")

---@class Scorecard: FlightListener
---@field score integer
---@field kept integer
---@field wave integer 0 in a fight that has no waves
---@field wave_at number seconds
---@field best integer before this flight
---@field gain integer the latest points, which are added up while they come close together
---@field gained_at number seconds
---@field has_jumped boolean
---@field has_died boolean
---@field sortie Sortie
---@field private events_read integer
local Scorecard = {}
Scorecard.__index = Scorecard

Scorecard.NEWS_SECONDS = 2 -- for which a gain or a new wave stands out

---@return Scorecard
function Scorecard.new()
  return setmetatable({}, Scorecard)
end

---@private
function Scorecard:reset()
  self.score, self.kept, self.wave, self.gain, self.gained_at, self.events_read = 0, 0, 0, 0, -math.huge, 0
  self.wave_at, self.has_jumped, self.has_died = 0, false, false
end

---@param sortie Sortie
---@return string[] dead nobody stays dead
function Scorecard:start(sortie)
  self.sortie, self.best = sortie, options.get("best_score")
  self:reset()
  return {}
end

---@param is_reloaded? boolean
function Scorecard:update(is_reloaded)
  if is_reloaded then
    self:reset()
  end
  for _, event in ipairs(self.sortie:events(self.events_read)) do
    self.events_read = self.events_read + 1
    self.has_jumped = self.has_jumped or event.kind == "jump"
    self.has_died = self.has_died or event.kind == "destroyed" and event.who == "Player"
    local value = event.kind == "flag" and math.tointeger(tonumber(event.text))
    if value and event.name == "score" then
      self.gain = (event.t - self.gained_at < Scorecard.NEWS_SECONDS and self.gain or 0) + value - self.score
      self.gained_at = event.t
    end
    self.wave_at = value and event.name == "wave" and event.t or self.wave_at
    if value and (event.name == "score" or event.name == "kept" or event.name == "wave") then
      self[event.name] = value
    end
  end
  if self.sortie:outcome() ~= "open" then
    self:save_best()
  end
end

---@private
function Scorecard:save_best()
  if self.kept > options.get("best_score") then
    options.set("best_score", self.kept)
  end
end

---@return boolean is_saved never
function Scorecard.suspend()
  return false
end

---Leaving a flight keeps as much as dying in it would.
function Scorecard:finish_films()
  self:save_best()
end

return Scorecard
