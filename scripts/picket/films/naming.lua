-- Names films. A named film's file is "NAME 20270104-153000.film", because a film does not hold its own date.
local library = require("picket.films.library")
local paths = require("lib.paths")
local storage = require("native.storage")

local naming = {}

naming.MAX_CHARACTERS = 40

local STAMP = "(%d%d%d%d%d%d%d%d%-%d%d%d%d%d%d)"
local MONTHS = { "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec" }

---@param path string
---@return string name without the folder or the extension
local function stem_of(path)
  return (paths.name_of(path):gsub("%.[^.]*$", ""))
end

---@param stem string a file's name without its extension
---@return string label, string? stamp as from storage.timestamp
function naming.split(stem)
  local label, stamp = stem:match("^(.+)[ -]" .. STAMP .. "$")
  return label or stem, stamp
end

---@param stamp? string
---@return string? short such as "4 Jan", or "15:30" for today
---@return string? in_full such as "4 Jan 2027, 15:30"
function naming.date(stamp)
  local year, month, day, hour, minute = (stamp or ""):match("^(%d%d%d%d)(%d%d)(%d%d)%-(%d%d)(%d%d)")
  if MONTHS[tonumber(month or "")] then
    local short = ("%d %s"):format(tonumber(day), MONTHS[tonumber(month)])
    local is_today = storage.timestamp():sub(1, 8) == year .. month .. day
    return is_today and hour .. ":" .. minute or short, ("%s %s, %s:%s"):format(short, year, hour, minute)
  end
end

---Makes any text fit to start a file's name. With no dot in it, and more after it, it is never a device on Windows.
---@param text string
---@return string
function naming.safe(text)
  local characters = {}
  for character in text:gsub("\194[\128-\159]", " "):gsub('[%c<>:"/\\|?*.]', " "):gmatch(utf8.charpattern) do
    characters[#characters + 1] = utf8.len(character) and character or " "
  end
  local words = table.concat(characters):gsub(" +", " "):match("^ ?(.*)")
  local safe = words:sub(1, (utf8.offset(words, naming.MAX_CHARACTERS + 1) or 0) - 1):gsub(" $", "")
  return safe ~= "" and safe or "Film"
end

---@param path? string
---@return boolean
local function exists(path)
  return path ~= nil and select("#", storage.read(path)) > 0
end

---@param path string
---@return string? label if the film is one of the named ones
function naming.label_of(path)
  local stem = stem_of(path)
  return library.find("named", stem) == path and naming.split(stem) or nil
end

---@param label string
---@param is_taken fun(label: string): boolean
---@return string label with a number after it, if it needs one
local function unused(label, is_taken)
  local numbered, number = label, 1
  while is_taken(numbered) do
    number = number + 1
    numbered = ("%s (%d)"):format(label, number)
  end
  return numbered
end

---Renames a named film, or keeps a named copy of any other. It never replaces a film.
---@param path string
---@param text string as typed
---@return string? path, string? problem
function naming.keep(path, text)
  local old_label, own_stem = naming.label_of(path), stem_of(path)
  if text == old_label then
    return path
  end
  local stamp = select(2, naming.split(own_stem)) or storage.timestamp()
  local taken = {}
  for _, stem in ipairs(library.list("named")) do
    taken[naming.split(stem):lower()] = not (old_label and stem == own_stem) or nil
  end
  local label = unused(naming.safe(text), function(label)
    return taken[label:lower()] or exists(library.path("named", label .. " " .. stamp))
  end)
  local new_path, problem = library.copy(path, "named", label .. " " .. stamp)
  if new_path and old_label then
    storage.remove(path)
  end
  return new_path, problem
end

---Copies a film to where the player can take it away. It never replaces a file.
---@param path string
---@param text string what to call it
---@return string? path, string? problem
function naming.export(path, text)
  local stamp = select(2, naming.split(stem_of(path))) or storage.timestamp()
  local function path_for(label)
    return storage.export_path(("%s %s%s"):format(label, stamp, library.EXTENSION))
  end
  local to, problem = path_for(unused(naming.safe(text), function(label)
    return exists(path_for(label))
  end))
  problem = problem or select(2, storage.copy(path, assert(to)))
  return not problem and to or nil, problem
end

return naming
