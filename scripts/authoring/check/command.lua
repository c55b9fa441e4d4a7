-- The entry point of `picket check`: works out what each path is, checks its contents, and prints a summary.
-- A `typed` path is as the user wrote it, and a `real` path is resolved. Any other path is relative to a mod's root.
local FileCheckContext = require("authoring.check.file_check_context")
local cast = require("picket.campaign.cast")
local campaign_flags = require("authoring.check.campaign_flags")
local check_mission = require("authoring.check.mission")
local content_types = require("authoring.check.content_types")
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local files = require("native.check_files")
local findings = require("authoring.check.findings")
local mods = require("picket.mods")
local native_mods = require("native.mods")
local references = require("authoring.check.file_references")
local unused_files = require("authoring.check.unused_files")

local command = {}

local NEVER_READ = "the game never reads this; "
local COMMAND_LINE_MODS = native_mods.count()

local totals = { missions = 0, unflown = 0, files = 0 }
---@type table<string, true> by real path, because a mod's file may be reached again in place of the game's
local checked = {}

---@param name string
---@param zip? string
local function check_one_mission(name, zip)
  totals.missions = totals.missions + 1
  -- Without its cast, every wingman in a mission would be reported too.
  local has_cast = findings.try(cast.read)
  totals.unflown = totals.unflown + (has_cast and check_mission.check(name, zip) and 0 or 1)
  findings.flush()
end

---@param content_type ContentType
---@param path string
---@param id string
local function check_data(content_type, path, id)
  totals.files = totals.files + 1
  findings.try(FileCheckContext.with_budget, files.real_name(path), content_type.check, path, id)
  findings.flush()
end

---@param paths string[] of missions, which are put in the campaign's order so that flags can be carried
local function sort_missions(paths)
  local places = {}
  for _, path in ipairs(paths) do
    places[path] = campaign_flags.place_of_id(select(2, content_types.of_path(path))) or math.huge
  end
  table.sort(paths, function(a, b)
    return places[a] < places[b] or places[a] == places[b] and a < b
  end)
end

---Checks the files in the order of their types.
---@param paths string[]
---@param mission_name fun(id: string): string, string? gives the arguments for check_one_mission
local function check_content(paths, mission_name)
  local by_type = {}
  for _, path in ipairs(paths) do
    local content_type = content_types.of_path(path)
    if content_type then
      by_type[content_type] = by_type[content_type] or {}
      table.insert(by_type[content_type], path)
    end
  end
  for _, content_type in ipairs(content_types.all) do
    if not content_type.check then
      sort_missions(by_type[content_type] or {})
    end
    for _, path in ipairs(by_type[content_type] or {}) do
      local _, id = content_types.of_path(path)
      local name = files.real_name(path)
      if not checked[name] and content_type.check then
        check_data(content_type, path, id)
      elseif not checked[name] then
        check_one_mission(mission_name(id))
      end
      checked[name] = true
    end
  end
end

---How to name a mission with this id. An id of only digits must not be taken for a number in the campaign.
---@param id string
---@return string mission
local function by_id(id)
  return id:find("^%d+$") and definition.by_id(id) or id
end

---@param priority integer|"last"
local function set_priority(priority)
  references.clear_cache()
  campaign_flags.clear()
  findings.try(function()
    native_mods.set_priority(priority)
    draw.reload_assets()
  end)
end

---@param paths string[]
---@param prefix string
---@return string[]
local function with_prefix(paths, prefix)
  local kept = {}
  for _, path in ipairs(paths) do
    kept[#kept + 1] = path:sub(1, #prefix) == prefix and path or nil
  end
  return kept
end

---@param prefix string of the paths to check
local function check_built_in(prefix)
  local paths = {}
  for _, content_type in ipairs(content_types.all) do
    for _, id in ipairs(content_type.built_in) do
      paths[#paths + 1] = content_type.folder .. "/" .. id .. content_type.extension
    end
  end
  set_priority("last")
  check_content(with_prefix(paths, prefix), by_id)
end

---@param root string
---@param paths string[]
---@param links string[]
local function report_unused_files(root, paths, links)
  local is_used, has_scripts = {}, false
  for _, path in ipairs(paths) do
    if content_types.of_path(path) then
      is_used[path:match("^(.*)%.")] = true
    end
  end
  for _, path in ipairs(paths) do
    local is_script = path:find("^scripts/") ~= nil
    local reason = not (is_script and has_scripts) and unused_files.explain(path, is_used)
    if reason then
      findings.warning(root .. "/" .. (is_script and "scripts" or path), 0, NEVER_READ .. reason)
    end
    has_scripts = has_scripts or is_script
  end
  for _, path in ipairs(links) do
    if content_types.of_path(path) or select(2, content_types.find_mod_root("/" .. path)) == path then
      findings.warning(root .. "/" .. path, 0, NEVER_READ .. "links in a mod are not followed; use a copy instead")
    end
  end
  findings.flush()
end

---@param root string
---@param paths string[]
---@param has_guessed_names boolean
---@return string[] paths without those that must be renamed
local function check_file_names(root, paths, has_guessed_names)
  local kept = {}
  for _, path in ipairs(paths) do
    local is_read = content_types.of_path(path) ~= nil
    local problem = is_read and files.name_problem(path)
    if problem then
      findings.error(root .. "/" .. path, 0, problem)
    elseif is_read and has_guessed_names and path:find("[\128-\255]") then
      findings.warning(root .. "/" .. path, 0,
        "this name is not marked as UTF-8 and may have been misread, so zip the mod again with UTF-8 names")
    end
    kept[#kept + 1] = not problem and path or nil
  end
  return kept
end

---@param mod Mod
---@param typed string its folder or zip
---@param prefix string of the paths to check
local function check_mod(mod, typed, prefix)
  local paths, links, inner, has_guessed_names = files.list_mod(mod.number)
  local _, kind = files.find(mod.path)
  set_priority(mod.number)
  if mod.problem and (prefix == "" or prefix == "mod.json") then
    findings.add_raised(mod.problem)
  end
  paths = check_file_names(mod.path .. inner, with_prefix(paths, prefix), has_guessed_names)
  report_unused_files(mod.path .. inner, paths, with_prefix(links, prefix))
  check_content(paths, function(id)
    local path = typed .. inner .. "/missions/" .. id .. ".lua"
    if kind == "folder" and files.find(path) then -- this fails for a name with decomposed accents
      return path
    end
    return by_id(id), mod.number > COMMAND_LINE_MODS and typed or nil
  end)
end

---@param root string resolved
---@param typed string
---@param prefix string
local function check_mod_at(root, typed, prefix)
  findings.show_path_as(root, typed)
  if not findings.try(files.add_mod, typed) then
    return
  end
  for _, mod in ipairs(mods.list()) do
    if mod.path == root then
      return check_mod(mod, typed, prefix)
    end
  end
  check_built_in(prefix) -- the only folder that is not mounted as a mod is the game's own
end

---The part of a typed path that names its mod's root.
---@param typed string
---@param inside string the same path, relative to the root
---@param root string resolved
---@return string
local function root_as_typed(typed, inside, root)
  local start = typed == inside and "." or typed:sub(-#inside - 1) == "/" .. inside and typed:sub(1, -#inside - 2)
  return start and files.find(start) == root and start or root
end

---Checks a file outside the content folders, whose type must be guessed from its contents.
---@param typed string
---@param real string
local function check_loose_file(typed, real)
  local folder, name = real:match("^(.*/)(.*)")
  local path = files.mount_folder(folder) .. "/" .. name
  findings.show_path_as(path, typed)
  local content_type = content_types.guess(path)
  if content_type then
    check_data(content_type, path, name:match("^(.*)%."))
  else
    findings.error(typed, 0, "this is not a mission, a mod or a known kind of data file; see docs/modding/check.md")
  end
end

---@param typed string
---@param real string
local function check_file(typed, real)
  local folder, name = real:match("^(.*)/(.*)")
  local root, inside = content_types.find_mod_root(folder)
  local path = inside .. "/" .. name
  if root then
    findings.show_path_as(root, root_as_typed(typed, path, root))
    files.add_mod(root .. "/")
  end
  set_priority("last")
  local content_type, id = content_types.of_path(path)
  local reason = root and unused_files.explain(path, {})
  if reason then
    findings.warning(typed, 0, NEVER_READ .. reason)
  end
  local problem = content_type and files.name_problem(path)
  if problem then
    findings.error(typed, 0, problem)
  elseif content_type and content_type.noun == "library" then
    check_data(content_type, path, id)
  elseif name:lower():find("%.lua$") or name:find("%.lua%.txt$") or not name:find(".", 1, true) then
    check_one_mission((typed:find("/") or typed:find("%.lua$")) and typed or "./" .. typed)
  elseif name == "mod.json" then
    check_mod_at(folder, root_as_typed(typed, name, folder), name)
  elseif content_type and (files.real_name(path) == real or files.real_name(path) == path) then
    check_data(content_type, path, id)
  else
    check_loose_file(typed, real)
  end
end

---@type fun(typed: string)
local check_path

---@param typed string
---@param real string
local function check_folder(typed, real)
  local root, inside = content_types.find_mod_root(real)
  local loose, is_mod = {}, false
  for _, name in ipairs(files.list_folder(real)) do
    local path = typed .. "/" .. name
    is_mod = is_mod or content_types.find_mod_root("/" .. name) ~= nil
    local is_mission = not root and name:find("%.lua$") and not check_mission.is_pilot_file(path)
    loose[#loose + 1] = (is_mission or name:find("%.json$") and name ~= "mod.json" or name:find("%.tune$")) and path
      or nil
  end
  if root and not is_mod then
    check_mod_at(root, root_as_typed(typed, inside, root), inside .. "/")
  elseif is_mod or not loose[1] then
    check_mod_at(real, typed, "")
  else
    for _, path in ipairs(loose) do
      check_path(path)
    end
  end
end

---@param typed string
local function check_by_kind(typed)
  local real, kind = files.find(typed)
  if kind == "special" then
    findings.error(typed, 0, "this must be a file or a folder, because it is read more than once")
  elseif not real and typed:find("%.%a+$") and not typed:find("%.lua$") then
    findings.error(typed, 0, "there is no such file")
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
  findings.try(check_by_kind, typed)
  findings.flush()
  findings.show_path_as("", "")
  files.unmount_after(COMMAND_LINE_MODS)
end

---@param count integer
---@param noun string
---@return string
local function count_of(count, noun)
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
      files.unmount_after(COMMAND_LINE_MODS)
    end
    check_built_in("")
  end
  findings.flush()
  files.print(("Checked %s and %s: %s, %s.%s"):format(count_of(totals.missions, "mission"),
    count_of(totals.files, "data file"), count_of(findings.errors, "error"), count_of(findings.warnings, "warning"),
    totals.unflown > 0 and (" %s not flown."):format(count_of(totals.unflown, "mission")) or ""))
  return findings.errors == 0
end

return command
