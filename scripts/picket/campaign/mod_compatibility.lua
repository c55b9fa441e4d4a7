-- Finds the mod files (missions, hulls and locations) that a campaign uses, and compares them with the record in a
-- save. The game's own files are not recorded, so upgrading the game makes no difference.
local cast = require("picket.campaign.cast")
local data = require("native.data")
local definition = require("picket.campaign.definition")
local index_of = require("lib.index_of")
local mods = require("picket.mods")
local native_mods = require("native.mods")
local route_preview = require("native.route_preview")

local compatibility = {}

local CAMPAIGN_FILE = cast.FILE
local FOLDERS = { { "missions", ".lua" }, { "hulls", ".json" }, { "hulls/parts", ".json" },
  { "hulls/player", ".json" }, { "hulls/gates", ".json" }, { "hulls/scenery", ".json" }, { "locations", ".json" } }
local MISSING_FILE = "%s no longer supplies %s."
local GENERATED_ID = "%-" .. ("%x"):rep(12) .. "$" -- the suffix that `picket new` gives an id

---What a save records of one mod.
---@class ModRecord
---@field id string
---@field name string
---@field declared? { title: string?, author: string? } from its mod.json, if that gives it an id
---@field files table<string, string> checksums by path

---@class ModFilesInUse
---@field mods ModRecord[]
---@field missions string[] the ids in campaign.json
---@field pilots CastPilot[]
---@field needed table<string, true> paths that exist, or that the campaign lists
---@field overrides table<string, true> paths of the game's files that are replaced by a mod other than the campaign's
---@field is_zip table<string, boolean> by mod id

---Raises the error that is shown when a mod, or part of one, has gone missing.
---@param problem string
function compatibility.stop(problem)
  error(problem .. "\nThe campaign's save is unchanged. Restore the mod's files to continue.", 0)
end

---@param owner? Mod
---@return Mod[]
local function reopen_mods(owner)
  local ok, problem = pcall(native_mods.reopen)
  if not ok then
    compatibility.stop(tostring(problem))
  end
  local loaded = mods.list()
  local mod = owner and loaded[owner.number]
  if not (owner and mod) then
    return loaded
  elseif mod.problem then
    error(mod.problem, 0)
  elseif not mod.has_campaign then
    compatibility.stop(MISSING_FILE:format(owner.title, CAMPAIGN_FILE))
  elseif mod.id ~= owner.id then
    compatibility.stop(("%s is now the mod '%s', and this campaign belongs to '%s'.")
      :format(mod.path, mod.id, owner.id))
  end
  return loaded
end

---@return string[] paths of every file that can affect a flight, including the game's own
local function all_paths()
  local paths = { CAMPAIGN_FILE }
  for _, folder in ipairs(FOLDERS) do
    for _, id in ipairs(data.list(folder[1], folder[2])) do
      paths[#paths + 1] = folder[1] .. "/" .. id .. folder[2]
    end
  end
  return paths
end

---Reopens the mods and lists the files in use. Raises an error if a mod cannot be opened.
---@param owner? Mod the mod that the campaign belongs to; its files must have priority
---@return ModFilesInUse
function compatibility.read(owner)
  local loaded = reopen_mods(owner)
  local plan = definition.read()
  local now = { mods = {}, missions = plan.missions, pilots = plan.cast.pilots, needed = {}, overrides = {},
    is_zip = {} }
  local listed, records, flies_mod_missions = { [CAMPAIGN_FILE] = true }, {}, false
  for _, id in ipairs(plan.mission_files) do
    local path = "missions/" .. id .. ".lua"
    listed[path], now.needed[path] = true, true
    flies_mod_missions = flies_mod_missions or native_mods.provider(path) ~= nil
  end
  for _, path in ipairs(loaded[1] and all_paths() or {}) do
    local mod = loaded[native_mods.provider(path)]
    local is_owner = mod and owner and mod.number == owner.number
    now.needed[path] = true
    -- A new hull or location counts only if a mod's mission could use it. Other campaigns' mods do not count.
    local may_be_used = mod and not path:find("^missions/") and not mod.has_campaign
      and (flies_mod_missions or native_mods.game_has(path))
    if mod and (is_owner or listed[path] or may_be_used) then
      now.overrides[path] = not is_owner and native_mods.game_has(path) or nil
      if not records[mod] then
        records[mod] = { id = mod.id, name = mod.title, declared = mod.declared, files = {} }
        now.mods[#now.mods + 1], now.is_zip[mod.id] = records[mod], mod.is_zip
      end
      records[mod].files[path] = native_mods.checksum(path)
    end
  end
  return now
end

---@param list ModRecord[]
---@return table<string, ModRecord> by_path, table<string, ModRecord> by_id
local function index(list)
  local by_path, by_id = {}, {}
  for _, mod in ipairs(list) do
    by_id[mod.id] = mod
    for path in pairs(mod.files) do
      by_path[path] = mod
    end
  end
  return by_path, by_id
end

---@param old table<string, ModRecord> by path
---@param new table<string, ModRecord>
---@return string[] paths sorted
local function changed_paths(old, new)
  local paths = {}
  for path, mod in pairs(old) do
    paths[#paths + 1] = not (new[path] and new[path].files[path] == mod.files[path]) and path or nil
  end
  for path in pairs(new) do
    paths[#paths + 1] = not old[path] and path or nil
  end
  table.sort(paths)
  return paths
end

---Whether `new` is a version of `old`, and not an unrelated mod with the same id.
---@param old ModRecord
---@param new ModRecord
---@param may_be_edited boolean the mod is a folder, and matched `old` earlier in this session
---@return boolean
local function is_same_mod(old, new, may_be_edited)
  local changed, shares_a_file = 0, false
  for path, checksum in pairs(old.files) do
    changed = changed + (new.files[path] == checksum and 0 or 1)
    shares_a_file = shares_a_file or new.files[path] == checksum and path ~= CAMPAIGN_FILE
  end
  local was, is = old.declared, new.declared
  if may_be_edited and changed <= 1 then
    return true
  elseif not (was and is) then
    return false
  end
  local same_author, same_title = not was.author or was.author == is.author, not was.title or was.title == is.title
  if new.id:find(GENERATED_ID) then -- unique, unless the folder was copied to start another mod
    return shares_a_file or same_author and same_title
  end
  return same_author and (shares_a_file or was.title ~= nil and same_title)
end

---@class ModDifference
---@field kind "update"|"other"|"missing" a new version of a mod; different files; or a file lost while playing
---@field text string

---@param recorded ModRecord[]
---@param now ModFilesInUse
---@param was_checked boolean
---@return ModDifference? difference the most serious
local function compare_files(recorded, now, was_checked)
  local old_by_path, old_by_id = index(recorded)
  local new_by_path, new_by_id = index(now.mods)
  local found, is_same = {}, {}
  for id, mod in pairs(new_by_id) do
    is_same[id] = old_by_id[id] and is_same_mod(old_by_id[id], mod, was_checked and not now.is_zip[id])
  end
  for _, path in ipairs(changed_paths(old_by_path, new_by_path)) do
    local old, new = old_by_path[path], new_by_path[path]
    local is_gone = old and not (new and new.id == old.id)
    local mod = is_gone and old or new
    local kind, text = "other", "The mod %s differs in %s. It may be a new version, or another mod."
    if is_gone and (was_checked or new_by_id[mod.id] and now.needed[path]) then
      kind, text = was_checked and "missing" or "other", MISSING_FILE
    elseif not new_by_id[mod.id] then
      text = "It was flown with the mod %s, which is not loaded (%s)."
    elseif not old_by_id[mod.id] or not old and now.overrides[path] then
      text = "The mod %s now supplies %s."
    elseif is_same[mod.id] then
      kind, text = "update", "%s has been updated since this campaign was saved."
    end
    found[kind] = found[kind] or { kind = kind, text = text:format(mod.name, path) }
  end
  return found.missing or found.other or found.update
end

---@param list ModRecord[]
---@return string?
local function campaign_checksum(list)
  local mod = index(list)[CAMPAIGN_FILE]
  return mod and mod.files[CAMPAIGN_FILE]
end

---@param campaign Campaign
---@param now ModFilesInUse
---@return string?
local function unlisted_win(campaign, now)
  for _, id in ipairs(campaign.won) do
    if not index_of(now.missions, id) then
      return ("It has won mission %s, which this campaign does not have."):format(id)
    end
  end
end

---@param campaign Campaign
---@param now ModFilesInUse
---@return string?
local function unlisted_pilot(campaign, now)
  for _, pilot in ipairs(campaign.pilots) do
    if not cast.find(now.pilots, pilot.name) and (pilot.sorties > 0 or pilot.death) then
      return ("It has a record of the pilot %s, who is not in this campaign."):format(pilot.name)
    end
  end
end

---A death records its mission's title. In a save that records no mods, a different title suggests a different mod.
---@param campaign Campaign
---@return string?
local function death_in_other_mission(campaign)
  for _, pilot in ipairs(campaign.pilots) do
    local death = pilot.death
    local id = death and death.number > 0 and (campaign.won[death.number] or select(2, campaign:next_mission()))
    if death and id then
      local is_read, briefing = pcall(route_preview.briefing, definition.by_id(id), campaign:situation())
      if is_read and briefing.title ~= death.mission then
        return ("%s died in %s, but here that mission is %s."):format(pilot.name, death.mission, briefing.title)
      end
    end
  end
end

---A mod with no id is known only by its folder's name, which two mods can share.
---@param campaign Campaign
---@param owner Mod
---@return string?
local function unknown_owner(campaign, owner)
  return not owner.declared and campaign.sorties > 0
    and ("The save does not say which mod named %s it belongs to."):format(owner.title) or nil
end

---@param campaign Campaign
---@param now ModFilesInUse
---@param owner? Mod
---@param was_checked boolean the campaign has already been compared in this session
---@return ModDifference?
function compatibility.compare(campaign, now, owner, was_checked)
  local recorded = campaign.mods
  if not recorded then -- assume that only the owner's files were used
    recorded = { owner and select(2, index(now.mods))[owner.id] }
  end
  local difference = compare_files(recorded, now, was_checked)
  if difference and difference.kind ~= "update" then
    return difference
  end
  local has_new_list = not was_checked and campaign_checksum(recorded) ~= campaign_checksum(now.mods)
  local evidence = (has_new_list or not campaign.mods) and unlisted_win(campaign, now)
    or unlisted_pilot(campaign, now)
    or owner and not campaign.mods and (death_in_other_mission(campaign) or unknown_owner(campaign, owner))
  return evidence and { kind = "other", text = evidence } or difference
end

---A flight loads hulls and locations on first use. If a mod's file has gone, the flight would silently get the game's.
---@param recorded ModRecord[]
---@param hull? string that has just been spawned
---@return string? problem
function compatibility.missing_in_flight(recorded, hull)
  for path, mod in pairs((index(recorded))) do
    local may_be_read = path == ("hulls/%s.json"):format(hull) or path:find("^hulls/.*/") or path:find("^locations/")
    if may_be_read and not native_mods.provider(path) then
      return MISSING_FILE:format(mod.name, path)
    end
  end
end

return compatibility
