-- Follows flags through the campaign that has priority: which missions set them, and what the test flights have left.
local FileCheckContext = require("authoring.check.file_check_context")
local definition = require("picket.campaign.definition")
local findings = require("authoring.check.findings")
local flag_uses = require("authoring.check.flag_uses")
local index_of = require("lib.index_of")
local lists = require("authoring.lists")
local mission_source = require("authoring.check.mission_source")
local missions = require("native.check_missions")

local campaign_flags = {}

---By name. A value is text, as `--flag` takes it.
---@alias FlagValues table<string, string>

---@type CampaignDefinition|false|nil false if it cannot be read
local campaign
---@type table<integer, FlagUse[]> by the mission's place in the campaign
local sets_by_place = {}
---@type FlagValues what the test flights have left so far, in the campaign's order
local carried = {}

---Call it when the mods have changed.
function campaign_flags.clear()
  campaign, sets_by_place, carried = nil, {}, {}
end

---@return CampaignDefinition|false
local function current_campaign()
  if campaign == nil then
    local is_read, result = pcall(definition.read)
    campaign = is_read and result
  end
  return campaign --[[@as CampaignDefinition|false]]
end

---@param id string a file's name in missions/
---@return integer? place
function campaign_flags.place_of_id(id)
  local current = current_campaign()
  return current and index_of(current.mission_files, id) or nil
end

---@param file string
---@param text string
---@return integer? place nil unless this is the file that the campaign flies
function campaign_flags.place_of_file(file, text)
  local id = file:match("([^/]*)%.lua$") or ""
  local place = campaign_flags.place_of_id(id)
  return place and select(2, pcall(missions.source, definition.by_id(id))) == text and place or nil
end

---@param place integer
---@return FlagUse[]
local function sets_of(place)
  if not sets_by_place[place] then
    local is_read, text, file = pcall(missions.source, definition.by_id(assert(campaign).mission_files[place]))
    local check = is_read and missions.compiles(text) and FileCheckContext.new(file)
    sets_by_place[place] = flag_uses.ANY.sets
    if check then
      FileCheckContext.with_budget(file, function()
        mission_source.read(check, text)
        sets_by_place[place] = flag_uses.find(check).sets
      end)
    end
  end
  return sets_by_place[place]
end

---@param place? integer by default, after the last mission
---@return FlagUse[][] sets for each mission before that place
function campaign_flags.sets_before(place)
  local current, all = current_campaign(), {}
  for earlier = 1, current and (place or #current.missions + 1) - 1 or 0 do
    all[earlier] = sets_of(earlier)
  end
  return all
end

---@param name string
---@param all FlagUse[][]
---@return boolean
local function is_set_by(name, all)
  for _, sets in ipairs(all) do
    if flag_uses.include(sets, name) then
      return true
    end
  end
  return missions.given_flags()[name] ~= nil
end

---@param name string
---@param all FlagUse[][]
---@return string? nearest
local function nearest_set(name, all)
  local names = {}
  for _, sets in ipairs(all) do
    for _, use in ipairs(sets) do
      names[#names + 1] = not flag_uses.is_computed(use) and use.name or nil
    end
  end
  return (select(2, FileCheckContext.suggest("flag", name, names)))
end

---Reports a flag that is read but cannot have been set. The mission can still be flown, so `check` counts no error.
---@param check FileCheckContext
---@param read FlagUse
---@param place? integer|false of the reader: nil for after the last mission, and false for outside the campaign
---@param own_sets FlagUse[]
function campaign_flags.check_read(check, read, place, own_sets)
  if flag_uses.is_computed(read) or is_set_by(read.name, { own_sets })
    or place ~= false and is_set_by(read.name, campaign_flags.sets_before(place)) then
    return
  end
  local all = { own_sets, table.unpack(place ~= false and campaign_flags.sets_before() or {}) }
  local file, line = check:locate(read.line)
  local name, nearest = FileCheckContext.shorten(read.name), nearest_set(read.name, all)
  if is_set_by(read.name, all) then
    -- A library may serve later missions too.
    if file == check.file and not read.uncertain then
      findings.warning(file, line, ("the flag '%s' is read before any mission sets it"):format(name))
    end
  elseif nearest then
    findings.error(file, line, ("the flag '%s' is read but never set; did you mean '%s'?"):format(name, nearest))
  elseif place ~= false and not read.uncertain then
    findings.warning(file, line, ("the flag '%s' is read but never set"):format(name))
  end
end

---@return FlagValues
function campaign_flags.carried()
  return carried
end

---@param place integer
---@return FlagCondition
function campaign_flags.condition(place)
  return assert(campaign).entries[place]
end

---@param values FlagValues
---@param condition FlagCondition
---@return boolean
function campaign_flags.satisfy(values, condition)
  local given, is_set = missions.given_flags(), {}
  for _, name in pairs({ condition.flag, condition.unless }) do
    is_set[name] = (given[name] or values[name] or "false") ~= "false"
  end
  return definition.holds(condition, is_set)
end

---Learns from a won flight which values its mission can give to flags.
---@param place integer
---@param events table[]
---@param is_on_path boolean the campaign would have flown it, so its flags are carried on
function campaign_flags.record_win(place, events, is_on_path)
  local sets, last = { table.unpack(sets_of(place)) }, {}
  for _, event in ipairs(events) do
    if event.kind == "flag" then
      last[event.name] = event.type ~= "nil" and event.text
    end
  end
  for _, name in ipairs(lists.sorted_keys(last)) do
    local value = last[name] or nil
    sets[#sets + 1] = value and { name = name, line = 1, value = value }
    if is_on_path then
      carried[name] = value
    end
  end
  sets_by_place[place] = sets
end

return campaign_flags
