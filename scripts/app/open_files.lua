-- Opens a file that is dropped on the window or given to `picket`, in whichever game it belongs to.
-- KINDS lists what can be opened.
local archive = require("lib.transfer.archive")
local callback = require("lib.callback_with_args")
local causeway_game = require("causeway.game")
local custom_roads = require("causeway.flows.custom_roads")
local film_room = require("picket.flows.film_room")
local flight_launcher = require("picket.flows.flight_launcher")
local home = require("lib.home")
local host = require("native.host")
local library = require("picket.mod_library")
local mod_browser = require("picket.flows.mod_browser")
local mods = require("picket.mods")
local notices = require("lib.notices")
local paths = require("lib.paths")
local picket_game = require("picket.game")
local quit = require("lib.quit")
local road_file = require("causeway.road_file")
local saves_menu = require("app.saves_menu")
local screens = require("lib.screen_manager")
local storage = require("native.storage")
local strings = require("lib.strings")

---@class FileKind
---@field extension string in small letters
---@field takes_folders? boolean
---@field game? Game that `open` leaves the current screen for; nil if it only shows a dialog over that screen
---@field check? fun(path: string) raises an error if the file cannot be opened, and changes nothing
---@field open fun(path: string)

---@type FileKind[]
local KINDS = {
  { extension = ".zip", takes_folders = true, game = picket_game.INFO, check = mods.check, open = function(path)
    local number = mods.add(path)
    home.clear_caches()
    mod_browser.enter_dropped(home.go, mods.list()[number])
  end },
  { extension = ".lua", game = picket_game.INFO, open = function(path)
    mods.set_priority("last")
    flight_launcher.play_standalone(path, {}, home.go)
    host.reload_sounds() -- a mission in a mod's folder has loaded that mod
  end },
  { extension = ".film", game = picket_game.INFO, check = film_room.check, open = function(path)
    film_room.watch(path, {}, home.go)
  end },
  { extension = ".json", game = causeway_game.INFO, check = road_file.open, open = function(path)
    custom_roads.try(road_file.open(path), home.go)
  end },
  { extension = archive.EXTENSION, open = saves_menu.import },
}

---@param path string
---@return FileKind?
local function kind_of(path)
  local is_folder, extension = storage.is_folder(path), path:lower():match("%.[^./]*$")
  for _, kind in ipairs(KINDS) do
    if is_folder and kind.takes_folders or not is_folder and kind.extension == extension then
      return kind
    end
  end
end

---Leaves the current screen for the file's game. An error from here on shows the error screen, where F5 tries again.
---@param kind FileKind
---@param path string
local function leave_for(kind, path)
  quit.unsaved_edits = nil
  screens.set_recovery(function()
    leave_for(kind, path)
  end, home.go)
  home.visit(kind.game)
  library.refresh()
  kind.open(path)
end

---@type { question: Screen, behind: Screen }? the last time that a flight was in the way
local asked

---@param path string
---@param agreed fun()
local function ask_to_end_flight(path, agreed)
  if asked and screens.current == asked.question then
    screens.show(asked.behind) -- the newer file replaces the older
  end
  local behind = screens.current
  screens.confirm({ text = strings.get("files.end_flight", { name = paths.name_of(path) }),
    yes = strings.get("files.open"), no = strings.get("shared.stay") }, agreed)
  asked = { question = screens.current, behind = behind }
end

---@param dropped string[]
return function(dropped)
  local path, session, edits = dropped[1], screens.session, quit.unsaved_edits
  local kind = kind_of(path)
  notices.dismiss(notices.REFUSAL)
  if dropped[2] then
    return notices.refuse(strings.get("files.one_at_a_time"))
  elseif not kind then
    return notices.refuse(strings.get("files.unknown", { name = paths.name_of(path) }))
  elseif not kind.game then
    return kind.open(path)
  elseif session and session.is_saved then
    return notices.refuse(strings.get("files.leave_first"))
  end
  if kind.check then
    local is_valid, problem = pcall(kind.check, path)
    if not is_valid then
      return notices.refuse(strings.get("files.not_opened", { problem = tostring(problem) }))
    end
  end
  host.set_failed(false)
  local leave = callback(leave_for, kind, path)
  if session and session.source == path then
    screens.reload()
  elseif session and session.is_under_way() then
    ask_to_end_flight(path, leave)
  elseif edits and not edits.retry() then
    edits.ask(leave)
  else
    leave()
  end
end
