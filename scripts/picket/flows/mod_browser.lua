-- The Mods menu: choose a mod, then its campaign or one of its missions. It also installs and removes mods.
local Campaign = require("picket.campaign.state")
local callback = require("lib.callback_with_args")
local checker = require("native.checker")
local choose_slot = require("picket.flows.slot_select")
local definition = require("picket.campaign.definition")
local host = require("native.host")
local flight_launcher = require("picket.flows.flight_launcher")
local index_of = require("lib.index_of")
local input = require("native.input")
local library = require("picket.mod_library")
local mod_lists = require("picket.screens.mod_lists")
local mods = require("picket.mods")
local notices = require("lib.notices")
local paths = require("lib.paths")
local route_preview = require("native.route_preview")
local run_menu = require("picket.flows.run_menu")
local screens = require("lib.screen_manager")
local ui = require("lib.ui")

local mod_browser = {}

local ERROR_WIDTH, MAX_ERROR_ROWS = 212, 5 -- in the question about installing

---@type fun()
local to_title
---@type table<string, integer> the selected row of each list, by the mod's path or "all_mods"
local rows = {}
---@type table<string, true> ids of the dropped mods that the player has chosen not to install
local declined = {}
---@type fun(), fun(path: string, back: fun())
local all_mods, open_mod

---Briefs and flies a single mission with the starting roster. Nothing is saved.
---@param mission string
---@param back fun()
---@param wing? string[] the wingmen of the attempt that was just lost
local function brief(mission, back, wing)
  screens.set_recovery(callback(brief, mission, back), back)
  flight_launcher.brief(mission, Campaign.new().pilots, {}, { wing = wing, was_lost = wing ~= nil }, {
    back = back,
    launch = function(chosen)
      flight_launcher.launch({
        mission = mission,
        kind = "single",
        situation = function()
          return { wing = chosen }
        end,
        retry = callback(brief, mission, back, chosen),
        continue = back,
        leave = back,
      })
    end,
  })
  host.play_music("briefing")
end

---@param path string
---@param back fun()
local function open_campaign(path, back)
  screens.set_recovery(callback(open_campaign, path, back), back)
  local mod = library.open(path)
  if mod.problem then
    error(mod.problem, 0)
  elseif mod.has_campaign then
    choose_slot(mod, { back = back, title = to_title })
  else
    back()
  end
end

---@param mod Mod
local function install(mod)
  local is_installed, result = pcall(library.install, mod)
  if not is_installed then
    return notices.refuse("The mod was not installed. " .. tostring(result))
  end
  rows = {}
  open_mod(result, all_mods)
  notices.info(mod.title .. " is installed. It is now listed under Mods.")
end

---@param mod Mod
---@return ConfirmQuestion? question nil if the mod is already in mods/, or a folder there has its id
local function install_question(mod)
  local old = library.installed_version(mod)
  if old and (old.path == mod.path or not old.mod.is_zip) then
    return nil
  end
  local text = old and ("Install %s, in place of the installed %s? Your saves are kept."):format(mod.title,
    old.mod.title) or ("Install %s? It will be listed under Mods from now on."):format(mod.title)
  return { name = "install", text = text, yes = old and "Replace" or "Install", no = "Not now" }
end

---Finds what `picket check` would without flying, which takes too long.
---@param mod Mod its files must have priority
---@return string? problem
local function first_error(mod)
  local missions = {}
  for i, id in ipairs(mod.missions) do
    missions[i] = definition.by_id(id)
  end
  if mod.has_campaign then
    local is_read, plan = pcall(definition.read)
    if not is_read then
      return tostring(plan)
    end
    for _, id in ipairs(plan.missions) do -- one may be missing
      missions[#missions + 1] = not index_of(mod.missions, id) and definition.by_id(id) or nil
    end
  end
  return checker.lint(missions)
end

---@param mod Mod its files must have priority
---@param question ConfirmQuestion
---@param agreed fun()
local function ask_to_install(mod, question, agreed)
  local problem = first_error(mod)
  if problem then
    local rows_of_error = ui.wrap_message(ui.strip_folders(problem), ERROR_WIDTH, MAX_ERROR_ROWS)
    question = { name = question.name, yes = question.yes .. " anyway", no = question.no,
      text = ("This mod has an error.\n%s\n\n%s"):format(table.concat(rows_of_error, "\n"), question.text) }
  end
  screens.confirm(question, agreed)
end

---@param entry ModEntry
local function ask_to_remove(entry)
  local text = ("Remove %s? Its zip is deleted, and its saves are kept."):format(entry.file)
  screens.confirm({ text = entry.problem and paths.for_player(entry.problem) .. "\n" .. text or text, yes = "Remove",
    no = "Keep it" }, function()
    local problem = library.remove(assert(entry.file))
    all_mods()
    if problem then
      notices.refuse("The mod was not removed. " .. problem)
    end
  end)
end

---@param entry ModEntry
---@param redraw fun()
local function toggle(entry, redraw)
  local problem = library.switch(assert(entry.file), not entry.is_on)
  redraw()
  if problem then
    notices.refuse("The switch was not saved. " .. problem)
  end
end

---@param path string
---@return ModEntry
local function entry_at(path)
  for _, entry in ipairs(library.list()) do
    if entry.path == path then
      return entry
    end
  end
  return { source = "loaded", path = path }
end

function open_mod(path, back)
  local return_here = callback(open_mod, path, back)
  screens.set_recovery(return_here, back)
  local mod, entry = library.open(path), entry_at(path)
  local question = entry.source == "loaded" and declined[mod.id] and install_question(mod)
  host.play_music("title")
  screens.show(mod_lists.contents(mod, entry, rows[path], {
    back = back,
    moved = function(row)
      rows[path] = row
    end,
    campaign = callback(open_campaign, path, return_here),
    fly = function(id)
      local is_read, briefing = pcall(route_preview.briefing, definition.by_id(id), {})
      if is_read and briefing.step then
        run_menu(id, mod, return_here)
      else
        brief(definition.by_id(id), return_here)
      end
    end,
    switch = library.has_switch(entry) and callback(toggle, entry, return_here) or nil,
    install = question and callback(ask_to_install, mod, question, callback(install, mod)) or nil,
    remove = entry.file and mod.is_zip and callback(ask_to_remove, entry) or nil,
    all_mods = back ~= all_mods and all_mods or nil,
  }))
end

local function show_folder()
  local path, problem = library.folder()
  if not path then
    notices.refuse(tostring(problem))
  elseif host.show_folder(path) then
    notices.info(input.expand_keys("Put mods in this folder, and then press {key:reload} here: ") .. path)
  else
    notices.refuse("No file manager could be started. The folder is " .. path)
  end
end

function all_mods()
  screens.set_recovery(all_mods, to_title)
  library.refresh()
  mods.set_priority("last")
  screens.show(mod_lists.all_mods(library.list(), rows.all_mods, {
    back = to_title,
    moved = function(row)
      rows.all_mods = row
    end,
    open = function(entry)
      if entry.problem and entry.file and entry.file:lower():find("%.zip$") then
        ask_to_remove(entry)
      else
        open_mod(entry.path, all_mods)
      end
    end,
    add = host.is_browser() and host.choose_file or show_folder,
  }))
end

---Goes straight to a mod's page if it is the only one from the command line or a drop.
---@param leave fun()
function mod_browser.enter(leave)
  local loaded = library.loaded_paths()
  to_title = leave
  if #loaded == 1 then
    open_mod(loaded[1], leave)
  else
    all_mods()
  end
end

---Opens a mod that has just been dropped, and offers to install it.
---@param leave fun()
---@param mod Mod
function mod_browser.enter_dropped(leave, mod)
  local question = not declined[mod.id] and install_question(mod)
  to_title, rows, declined[mod.id] = leave, {}, true
  open_mod(mod.path, leave)
  if question then
    ask_to_install(mod, question, function()
      install(mod)
      declined[mod.id] = index_of(library.loaded_paths(), mod.path) and true
    end)
  end
end

return mod_browser
