-- Finds misspelt speakers. In flight any name can speak, so a typo would silently make a new speaker.
local FileCheckContext = require("authoring.check.file_check_context")
local Inference = require("authoring.analysis.inference")
local data = require("native.data")
local limits = require("picket.mission.api_argument_limits")
local lists = require("authoring.lists")
local work_budget = require("authoring.work_budget")

---The known speakers of one mission.
---@class Speakers
---@field private names string[] for suggestions
---@field private is_name table<string, true>
---@field private is_flight_name table<string, true> without the ships' numbers
---@field private patterns { prefix: string, suffix: string, is_flight?: boolean }[] names that are completed in flight
---@field private has_portrait table<string, true> by portrait id
---@field private uses { name: string, line: integer, uncertain?: boolean }[] not yet checked
---@field private warned table<string, true>
local Speakers = {}
Speakers.__index = Speakers

---@param name string
---@return string
local function portrait_id(name)
  return (name:lower():gsub(" ", "_"))
end

---@param declared Cast
---@return Speakers
function Speakers.new(declared)
  local self = setmetatable({ names = {}, is_name = {}, is_flight_name = {}, patterns = {}, has_portrait = {},
    uses = {}, warned = {} }, Speakers)
  for _, group in ipairs({ lists.pluck(declared.pilots, "name"), lists.pluck(declared.revenants.stand_ins, "name"),
    lists.sorted_keys(declared.speakers) }) do
    for _, name in ipairs(group) do
      self:add(name --[[@as string]])
    end
  end
  for _, id in ipairs(data.list("assets/portraits", ".png")) do
    local name = id:gsub("_", " "):gsub("%f[%w\128-\255]%l", string.upper)
    -- The names above must be spelt exactly. Any other name with a portrait is known, whatever its capitals.
    self.has_portrait[portrait_id(id)] = not self.is_name[name] or nil
    self:add(name)
  end
  return self
end

---@param name string which may have holes
---@param is_flight? boolean the name is followed by a number
function Speakers:add(name, is_flight)
  local known = is_flight and self.is_flight_name or self.is_name
  if known[name] then
    return
  end
  known[name] = true
  if name:find(Inference.HOLE, 1, true) then
    table.insert(self.patterns, { prefix = name:match("^[^\0]*"), suffix = name:reverse():match("^[^\0]*"):reverse(),
      is_flight = is_flight })
  else
    table.insert(self.names, is_flight and name .. " 1" or name)
  end
end

---Records that a name speaks. `check_uses` checks it later, once all the ships are known.
---@param name string
---@param line integer
---@param uncertain? boolean
function Speakers:note_use(name, line, uncertain)
  if not name:find(Inference.HOLE, 1, true) and #name <= limits.NAME then
    table.insert(self.uses, { name = name, line = line, uncertain = uncertain })
  end
end

---@private
---@param name string
---@return boolean is_known
---@return boolean might_be_known it could be the name of a ship that is named in flight
function Speakers:look_up(name)
  local flight_name = name:match("^(.*) %d+$")
  local is_known = self.is_name[name] or self.is_flight_name[flight_name] or self.has_portrait[portrait_id(name)]
  local might_be_known = false
  work_budget.spend(#self.patterns)
  for _, pattern in ipairs(self.patterns) do
    local prefix, suffix, stem = pattern.prefix, pattern.suffix, name ---@type string, string, string?
    if pattern.is_flight then
      stem = flight_name
    end
    if stem and stem:sub(1, #prefix) == prefix and stem:sub(#stem - #suffix + 1) == suffix then
      might_be_known, is_known = true, is_known or (prefix .. suffix):find("%S") ~= nil
    end
  end
  return is_known or false, might_be_known
end

---@param name string
---@return boolean
function Speakers:is_known_or_reported(name)
  return self.warned[name] or (self:look_up(name))
end

---Checks the uses that were noted since the last call.
---@param check FileCheckContext
---@param has_flown? boolean every ship's name is now known
---@param is_library? boolean the file that is being checked is one
function Speakers:check_uses(check, has_flown, is_library)
  for _, use in ipairs(self.uses) do
    local name = use.name
    local is_known, might_be_known = self:look_up(name)
    local nearest = not is_known and select(2, FileCheckContext.suggest("speaker", name, self.names))
    local fix = ('voices = { "%s" } to the mission'):format(name)
    local needs_flight = might_be_known and not has_flown
    -- A line in a library may be for the ships of another mission.
    local may_be_unused = use.uncertain or not has_flown and (is_library or check:locate(use.line) ~= check.file)
    if nearest and not (needs_flight and name:find("%d$")) then
      check:error(use.line, ("unknown speaker '%s'; did you mean '%s'? If not, add %s"):format(name, nearest, fix))
    elseif not (is_known or self.warned[name] or may_be_unused or needs_flight) then
      self.warned[name] = true
      check:warn(use.line, ("unknown speaker '%s', who is not a pilot or a ship here; if that is intended, add %s")
        :format(name, fix))
    end
  end
  self.uses = {}
end

return Speakers
