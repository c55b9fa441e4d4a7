-- The Saves page of both games' options: exporting everything, and the exports and backups that can be imported.
local Store = require("lib.store")
local archive = require("lib.transfer.archive")
local callback = require("lib.callback_with_args")
local causeway = require("causeway.transfer")
local ega = require("lib.ega")
local host = require("native.host")
local import = require("lib.transfer.import")
local list_dialog = require("lib.transfer.list_dialog")
local notices = require("lib.notices")
local paths = require("lib.paths")
local screens = require("lib.screen_manager")
local settings = require("lib.transfer.settings")
local storage = require("native.storage")
local strings = require("lib.strings")

local saves_menu = {}

---Every kind of file that the player's folder holds.
---@type SaveKind[]
local KINDS = { require("picket.campaign.transfer"), require("picket.run.transfer"), settings.OPTIONS,
  settings.CONTROLS, causeway.RECORDS, causeway.ROADS }

---@param read fun(kinds: SaveKind[], source: string): Archive
---@param source string
local function start_import(read, source)
  if screens.session and screens.session.is_saved then
    return notices.refuse(strings.get("files.leave_first"))
  end
  local is_valid, result = pcall(read, KINDS, source)
  if not is_valid then
    return notices.refuse(strings.get("files.not_an_export", { problem = tostring(result) }))
  end
  import(KINDS, result, paths.name_of(source))
end

---@param path string of an export
function saves_menu.import(path)
  start_import(archive.read, path)
end

---@param back fun()
---@param behind Screen
local function export(back, behind)
  local text, count, left_out = archive.pack(KINDS)
  if count == 0 and not left_out[1] then
    return notices.info(strings.get("files.nothing_to_export"))
  end
  local path, problem = storage.dated_export_path("picket", archive.EXTENSION)
  problem = problem or select(2, storage.write(assert(path), text))
  if problem then
    return notices.refuse(strings.get("files.not_exported", { problem = problem }))
  end
  local name = paths.name_of(assert(path))
  local note = host.is_browser() and strings.get("files.downloaded", { name = name })
    or strings.get("files.written", { path = path })
  local items = { { label = "✓ " .. name, color = ega.light_green, note = note, choose = back } }
  for i, cause in ipairs(left_out) do
    items[i + 1] = { label = "× " .. paths.name_of(cause:match("^(.-%.json)") or cause), color = ega.light_red,
      note = strings.get("files.left_out", { problem = cause }), choose = back }
  end
  screens.show(list_dialog({ name = "exported", title = strings.get("files.exported", { count = count }),
    items = items }, back, behind))
end

---@return string? path which the desktop may have named in the player's language
local function downloads_folder()
  local home = storage.home_folder()
  local user_folders = home and storage.read(home .. "/.config/user-dirs.dirs") or ""
  local named = ("\n" .. user_folders):match('\nXDG_DOWNLOAD_DIR="(.-)"')
  return home and (named and named:gsub("^%$HOME", function()
    return home
  end) or home .. "/Downloads")
end

---@param items ListDialogItem[]
---@param folder? string
local function add_exports(items, folder)
  local names = folder and storage.list(folder, archive.EXTENSION) or {}
  for i = #names, 1, -1 do -- the newest first
    local path = ("%s/%s%s"):format(assert(folder):gsub("/$", ""), names[i], archive.EXTENSION)
    items[#items + 1] = { label = strings.get("files.import_file", { name = names[i] }), note = path,
      choose = callback(saves_menu.import, path) }
  end
end

---@param back fun()
---@param behind Screen
local function show(back, behind)
  local items = { { label = strings.get("files.export"), note = strings.get("files.about_export"),
    choose = callback(export, callback(show, back, behind), behind) } }
  if host.is_browser() then
    items[2] = { label = strings.get("files.choose"), note = strings.get("files.about_choose"),
      choose = host.choose_file }
  else
    add_exports(items, downloads_folder())
    add_exports(items, (storage.path("")))
    items[2] = items[2] or { label = strings.get("files.none_found"), note = strings.get("files.about_none_found"),
      color = ega.dark_grey, choose = callback(show, back, behind) }
  end
  for _, name in ipairs(storage.list()) do
    local original = Store.original_of(name)
    if original and archive.kind_of(KINDS, original) then
      items[#items + 1] = { label = strings.get("files.import_file", { name = name }),
        note = strings.get("files.about_backup"), choose = callback(start_import, archive.read_backup, name) }
    end
  end
  items[#items + 1] = { label = strings.get("files.back"), note = "", choose = back }
  screens.show(list_dialog({ name = "saves", title = strings.get("files.saves"), items = items }, back, behind))
end

function saves_menu.open()
  show(screens.bookmark(), screens.current)
end

return saves_menu
