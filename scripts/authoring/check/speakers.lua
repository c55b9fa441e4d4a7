-- Who can speak in a mission. In flight any name can, so a misspelt one would quietly be a stranger.
local FileCheck = require("authoring.check.file_check")
local Values = require("lib.source.inference")
local data = require("native.data")
local work_budget = require("lib.work_budget")
local old_dead = require("picket.voices.default_revenants")
local roster = require("picket.campaign.roster")
local words = require("authoring.check.words")

---@class Speakers
---@field private names string[]
---@field private has table<string, true>
---@field private flights table<string, true> less their numbers
---@field private outlines { starts: string, ends: string, is_numbered?: boolean }[] of names finished in flight
---@field private faces table<string, true>
---@field private heard { name: string, line: integer, doubtful?: boolean }[]
---@field private doubted table<string, true>
local Speakers = {}
Speakers.__index = Speakers

---@param name string
---@return string
local function portrait_id(name)
  return (name:lower():gsub(" ", "_"))
end

---@return Speakers
function Speakers.new()
  local self = setmetatable({ names = {}, has = {}, flights = {}, outlines = {}, faces = {}, heard = {},
    doubted = {} }, Speakers)
  for _, pilot in ipairs(roster) do
    self:add(pilot.name)
  end
  for _, pilot in ipairs(old_dead) do
    self:add(pilot.name)
  end
  self:add("Control")
  self:add(words.speech.enemy_voice)
  for _, id in ipairs(data.list("assets/portraits", ".png")) do
    local name = id:gsub("_", " "):gsub("%f[%w\128-\255]%l", string.upper)
    -- Those above have one spelling. Anyone else is found by her face, however she is capitalised.
    self.faces[portrait_id(id)] = not self.has[name] or nil
    self:add(name)
  end
  return self
end

---@param name string which may have holes
---@param is_numbered? boolean as the ships of a flight are
function Speakers:add(name, is_numbered)
  local first = is_numbered and name .. " 1" or name
  local known = is_numbered and self.flights or self.has
  if known[name] then
    return
  end
  known[name] = true
  if name:find(Values.HOLE, 1, true) then
    table.insert(self.outlines, { starts = name:match("^[^\0]*"), is_numbered = is_numbered,
      ends = name:reverse():match("^[^\0]*"):reverse() })
  else
    table.insert(self.names, first)
  end
end

---Takes note of a speaker, who is judged once all the ships are known.
---@param name string
---@param line integer
---@param doubtful? boolean
function Speakers:hear(name, line, doubtful)
  if not name:find(Values.HOLE, 1, true) and #name <= words.speech.longest_name then
    table.insert(self.heard, { name = name, line = line, doubtful = doubtful })
  end
end

---@private
---@param name string
---@return boolean is_known, boolean might_be since some ship's name is wholly made in flight
function Speakers:knows(name)
  local flight = name:match("^(.*) %d+$")
  local is_known, might_be = self.has[name] or self.flights[flight] or self.faces[portrait_id(name)] or false, false
  work_budget.spend(#self.outlines)
  for _, outline in ipairs(self.outlines) do
    local starts, ends, stem = outline.starts, outline.ends, name ---@type string, string, string?
    if outline.is_numbered then
      stem = flight
    end
    local fits = stem ~= nil and stem:sub(1, #starts) == starts and stem:sub(#stem - #ends + 1) == ends
    might_be, is_known = might_be or fits, is_known or fits and (starts .. ends):find("%S") ~= nil
  end
  return is_known, might_be
end

---@param name string
---@return boolean
function Speakers:has_met(name)
  return self.doubted[name] or (self:knows(name))
end

---Judges those heard since the last time.
---@param study FileCheck
---@param has_flown? boolean so every ship's name is known
function Speakers:judge(study, has_flown)
  for _, speaker in ipairs(self.heard) do
    local name = speaker.name
    local is_known, might_be = self:knows(name)
    local nearest = not is_known and select(2, FileCheck.unknown("speaker", name, self.names))
    local remedy = ('voices = { "%s" } to the mission'):format(name)
    local must_wait = might_be and not has_flown
    if nearest and not (must_wait and name:find("%d$")) then
      study:report(speaker.line, ("unknown speaker '%s'; did you mean '%s'? If not, add %s")
        :format(name, nearest, remedy))
    elseif not (is_known or self.doubted[name] or speaker.doubtful or must_wait) then
      self.doubted[name] = true
      study:report(speaker.line, ("unknown speaker '%s', who is no pilot or ship here; if that is meant, add %s")
        :format(name, remedy), true)
    end
  end
  self.heard = {}
end

return Speakers
