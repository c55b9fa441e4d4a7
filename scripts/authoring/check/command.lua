-- `picket check`: works out what each path is, checks all that is in it, and sums up.
local FileCheck = require("authoring.check.file_check")
local check_mission = require("authoring.check.mission")
local files = require("native.check_files")
local findings = require("authoring.check.findings")
local definition = require("picket.campaign.definition")
local mods = require("picket.mods")
local native_mods = require("native.mods")
local shelves = require("authoring.check.content_types")
local stock = require("authoring.check.references")
local strays = require("authoring.check.unused_files")

local command = {}

local NEVER_READ = "the game never reads this; "
local GIVEN_MODS = native_mods.count() -- by --mod

local tally = { missions = 0, unflown = 0, files = 0 }
---@type table<string, true> by real name, since a mod's file can also stand in for one of the game's
local checked = {}

---@param wanted string
---@param zip? string
local function check_one_mission(wanted, zip)
  tally.missions = tally.missions + 1
  tally.unflown = tally.unflown + (check_mission.check(wanted, zip) and 0 or 1)
  findings.flush()
end

---@param shelf ContentType
---@param path string
---@param id string
local function check_data(shelf, path, id)
  tally.files = tally.files + 1
  findings.try(FileCheck.within_reason, files.name(path), shelf.check, path, id)
  findings.flush()
end

---@param paths string[] of files on shelves, in any order
---@param name_mission fun(id: string): string, string? as for check_one_mission
local function check_shelved(paths, name_mission)
  local by_shelf = {}
  for _, path in ipairs(paths) do
    local shelf = shelves.holding(path)
    if shelf then
      by_shelf[shelf] = by_shelf[shelf] or {}
      table.insert(by_shelf[shelf], path)
    end
  end
  for _, shelf in ipairs(shelves.all) do
    for _, path in ipairs(by_shelf[shelf] or {}) do
      local _, id = shelves.holding(path)
      local name = files.name(path)
      if not checked[name] and shelf.check then
        check_data(shelf, path, id)
      elseif not checked[name] then
        check_one_mission(name_mission(id))
      end
      checked[name] = true
    end
  end
end

---@param id string
---@return string mission
local function by_id(id)
  return id:find("^%d+$") and definition.by_id(id) or id
end

---@param front integer|"last"
local function set_priority(front)
  stock.forget()
  findings.try(function()
    native_mods.set_priority(front)
    require("native.draw").reload_assets()
  end)
end

---@param within string the start of every path that is wanted
local function check_ours(within)
  local paths = {}
  for _, shelf in ipairs(shelves.all) do
    for _, id in ipairs((shelf.folder .. "/"):sub(1, #within) == within and shelf.ours or {}) do
      paths[#paths + 1] = shelf.folder .. "/" .. id .. shelf.extension
    end
  end
  set_priority("last")
  check_shelved(paths, by_id)
end

---@param top string
---@param paths string[]
---@param links string[]
local function report_strays(top, paths, links)
  local is_used, has_scripts = {}, false
  for _, path in ipairs(paths) do
    if shelves.holding(path) then
      is_used[path:match("^(.*)%.")] = true
    end
  end
  for _, path in ipairs(paths) do
    local is_script = path:find("^scripts/") ~= nil
    local why = not (is_script and has_scripts) and strays.explain(path, is_used)
    if why then
      findings.add(top .. "/" .. (is_script and "scripts" or path), 0, NEVER_READ .. why, true)
    end
    has_scripts = has_scripts or is_script
  end
  for _, path in ipairs(links) do
    if shelves.holding(path) or select(2, shelves.mod_around("/" .. path)) == path then
      findings.add(top .. "/" .. path, 0, NEVER_READ .. "links in a mod are not followed, so copy it in", true)
    end
  end
  findings.flush()
end

---@param paths string[]
---@param within string
---@return string[]
local function those_within(paths, within)
  local kept = {}
  for _, path in ipairs(paths) do
    kept[#kept + 1] = path:sub(1, #within) == within and path or nil
  end
  return kept
end

---@param top string
---@param paths string[]
---@param has_guessed_names boolean
---@return string[] paths less those that must be renamed
local function check_file_names(top, paths, has_guessed_names)
  local kept = {}
  for _, path in ipairs(paths) do
    local is_read = shelves.holding(path) ~= nil
    local problem = is_read and files.name_problem(path)
    if problem then
      findings.add(top .. "/" .. path, 0, problem)
    elseif is_read and has_guessed_names and path:find("[\128-\255]") then
      findings.add(top .. "/" .. path, 0, "this name is not marked as UTF-8 and may have been misread, so zip the mod "
        .. "again with UTF-8 names", true)
    end
    kept[#kept + 1] = not problem and path or nil
  end
  return kept
end

---@param mod Mod
---@param typed string how its folder or zip is to be named
---@param within string the start of every path that is wanted
local function check_mod(mod, typed, within)
  local paths, links, inner, has_guessed_names = files.inventory(mod.number)
  local _, kind = files.find(mod.path)
  set_priority(mod.number)
  if mod.problem and (within == "" or within == "mod.json") then
    findings.add_raised(mod.problem)
  end
  paths = check_file_names(mod.path .. inner, those_within(paths, within), has_guessed_names)
  report_strays(mod.path .. inner, paths, those_within(links, within))
  check_shelved(paths, function(id)
    local path = typed .. inner .. "/missions/" .. id .. ".lua"
    if kind == "folder" and files.find(path) then -- not if its accents are stored decomposed
      return path
    end
    return by_id(id), mod.number > GIVEN_MODS and typed or nil
  end)
end

---@param top string resolved
---@param typed string
---@param within string
local function check_mod_at(top, typed, within)
  findings.spell_as(top, typed)
  if not findings.try(files.add_mod, typed) then
    return
  end
  for _, mod in ipairs(mods.list()) do
    if mod.path == top then
      return check_mod(mod, typed, within)
    end
  end
  check_ours(within) -- only the game's own folder is never added
end

---How the top of a mod was typed, given a path inside it.
---@param typed string
---@param inside string the same path, from that top
---@param top string resolved
---@return string
local function top_as_typed(typed, inside, top)
  local start = typed == inside and "." or typed:sub(-#inside - 1) == "/" .. inside and typed:sub(1, -#inside - 2)
  return start and files.find(start) == top and start or top
end

---A file on no shelf, whose contents must say what it is.
---@param typed string
---@param real string
local function check_loose(typed, real)
  local folder, name = real:match("^(.*/)(.*)")
  local path = files.invite(folder) .. "/" .. name
  findings.spell_as(path, typed)
  local shelf = shelves.guess(path)
  if shelf then
    check_data(shelf, path, name:match("^(.*)%."))
  else
    findings.add(typed, 0, "this is no mission, mod or data file that the game knows; see docs/modding/check.md")
  end
end

---@param typed string
---@param real string
local function check_file(typed, real)
  local folder, name = real:match("^(.*)/(.*)")
  local top, inside = shelves.mod_around(folder)
  local path = inside .. "/" .. name
  if top then
    findings.spell_as(top, top_as_typed(typed, path, top))
    files.add_mod(top .. "/")
  end
  set_priority("last")
  local shelf, id = shelves.holding(path)
  local why = top and strays.explain(path, {})
  if why then
    findings.add(typed, 0, NEVER_READ .. why, true)
  end
  local problem = shelf and files.name_problem(path)
  if problem then
    findings.add(typed, 0, problem)
  elseif name:lower():find("%.lua$") or name:find("%.lua%.txt$") or not name:find(".", 1, true) then
    check_one_mission((typed:find("/") or typed:find("%.lua$")) and typed or "./" .. typed)
  elseif name == "mod.json" then
    check_mod_at(folder, top_as_typed(typed, name, folder), name)
  elseif shelf and (files.name(path) == real or files.name(path) == path) then
    check_data(shelf, path, id)
  else
    check_loose(typed, real)
  end
end

---@type fun(typed: string)
local check_path

---@param typed string
---@param real string
local function check_folder(typed, real)
  local top, inside = shelves.mod_around(real)
  local loose, is_mod = {}, false
  for _, name in ipairs(files.names_in(real)) do
    local path = typed .. "/" .. name
    is_mod = is_mod or shelves.mod_around("/" .. name) ~= nil
    local is_mission = not top and name:find("%.lua$") and not check_mission.is_a_pilot(path)
    loose[#loose + 1] = (is_mission or name:find("%.json$") and name ~= "mod.json" or name:find("%.tune$")) and path
      or nil
  end
  if top and not is_mod then
    check_mod_at(top, top_as_typed(typed, inside, top), inside .. "/")
  elseif is_mod or not loose[1] then
    check_mod_at(real, typed, "")
  else
    for _, path in ipairs(loose) do
      check_path(path)
    end
  end
end

---@param typed string
local function check_as_found(typed)
  local real, kind = files.find(typed)
  if kind == "special" then
    findings.add(typed, 0, "this must be a file or a folder, since it is read more than once")
  elseif not real and typed:find("%.%a+$") and not typed:find("%.lua$") then
    findings.add(typed, 0, "there is no such file")
  elseif not real then
    set_priority("last")
    check_one_mission(typed)
  elseif kind == "folder" then
    check_folder(typed:match("^(.-[^/])/*$") or typed, real)
  elseif real:lower():find("%.zip$") then
    check_mod_at(real, typed, "")
  else
    check_file(typed, real)
  end
end

---@param typed string
function check_path(typed)
  findings.try(check_as_found, typed)
  findings.flush()
  findings.spell_as("", "")
  files.keep_mods(GIVEN_MODS)
end

---@param count integer
---@param noun string
---@return string
local function counted(count, noun)
  return ("%s %s%s"):format(count == 0 and "no" or count, noun, count == 1 and "" or "s")
end

---@param paths string[]
---@return boolean passed
function command.run(paths)
  for _, typed in ipairs(paths) do
    check_path(typed)
  end
  if not paths[1] then
    for _, mod in ipairs(mods.list()) do
      check_mod(mod, mod.path, "")
      files.keep_mods(GIVEN_MODS)
    end
    check_ours("")
  end
  findings.flush()
  files.say(("Checked %s and %s: %s, %s.%s"):format(counted(tally.missions, "mission"),
    counted(tally.files, "data file"), counted(findings.errors, "error"), counted(findings.warnings, "warning"),
    tally.unflown > 0 and (" %s not flown."):format(counted(tally.unflown, "mission")) or ""))
  return findings.errors == 0
end

return command
