-- A random number generator that uses only integers, so that a seed gives the same road on every machine.

---@class RoadRandom
---@field private state integer
local RoadRandom = {}
RoadRandom.__index = RoadRandom

---@param seed integer
---@return RoadRandom
function RoadRandom.new(seed)
  return setmetatable({ state = seed }, RoadRandom)
end

---SplitMix64, which gives unrelated results for neighbouring seeds.
---@param min integer
---@param max integer
---@return integer
function RoadRandom:roll(min, max)
  self.state = self.state + 0x9e3779b97f4a7c15
  local bits = (self.state ~ self.state >> 30) * 0xbf58476d1ce4e5b9
  bits = (bits ~ bits >> 27) * 0x94d049bb133111eb
  return min + (bits >> 33) % (max - min + 1)
end

---@generic T
---@param choices T[]
---@return T
function RoadRandom:pick(choices)
  return choices[self:roll(1, #choices)]
end

---Names, each with its weight. Reordering the list changes what a seed picks.
---@alias WeightedNames [string, integer][]

---@param weights WeightedNames
---@return fun(): string deal returns every name once before any repeats, and heavier names sooner
function RoadRandom:deck(weights)
  local cards = {}
  return function()
    if not cards[1] then
      for _, entry in ipairs(weights) do
        for _ = 1, entry[2] do
          table.insert(cards, entry[1])
        end
      end
    end
    local dealt = self:pick(cards)
    for index = #cards, 1, -1 do
      if cards[index] == dealt then
        table.remove(cards, index)
      end
    end
    return dealt
  end
end

return RoadRandom
