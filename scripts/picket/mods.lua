-- Lists the loaded mods for the menus, and reads each mod.json. Runs none of a mod's code.
local cast = require("picket.campaign.cast")
local data = require("native.data")
local draw = require("native.draw")
local host = require("native.host")
local native_mods = require("native.mods")
local schema = require("lib.schema")

local mods = {}

local MAX_ID_LENGTH = 60

---@class Mod
---@field number integer in the order of loading
---@field path string
---@field name string of its folder or zip
---@field id string part of the names of its save files
---@field title string
---@field author? string
---@field about? string
---@field missions string[] their ids
---@field has_campaign boolean
---@field is_zip boolean
---@field declared? { title: string?, author: string? } from its mod.json, if that gives it an id
---@field overrides? boolean it replaces one of the game's files; set only by `mods.inspect`
---@field problem? string an error in mod.json, or an id that another mod has too

local FILE = schema.record({
  id = schema.optional(schema.text_up_to(MAX_ID_LENGTH)),
  title = schema.optional(schema.text_up_to(60)),
  author = schema.optional(schema.text_up_to(60)),
  about = schema.optional(schema.text_up_to(200)),
})

-- Suffixes that browsers, Git hosts and releases add to a name. They are removed in this order.
local SUFFIXES = { " ?%(%d+%)$", "%-main$", "%-master$", "[-_ ]v?%d+%.[%d.]+$", "[-_ ]v%d+$" }

---@param name string
---@return string
local function without_version(name)
  for _, suffix in ipairs(SUFFIXES) do
    name = name:gsub(suffix, "")
  end
  return name
end

---Keeps only letters, digits and hyphens, so that the id is safe in a file name.
---@param text string
---@return string
local function as_id(text)
  local id = text:lower():gsub("[^a-z0-9\128-\255]+", "-"):gsub("^%-", ""):gsub("%-$", "")
  return id == "" and "unnamed" or #id > MAX_ID_LENGTH and id:sub(1, utf8.offset(id, 0, MAX_ID_LENGTH + 1) - 1) or id
end

---@param number integer
---@return table
local function read_mod_json(number)
  local text, file = native_mods.read(number, "mod.json")
  if not text then
    return {}
  end
  local contents = data.decode(text, file)
  schema.check_file(contents, FILE, file)
  return contents
end

---@param number integer
---@return Mod
local function read(number)
  local name, path, has_campaign, is_zip = native_mods.describe(number)
  local missions = {}
  for _, id in ipairs(native_mods.list(number, "missions", ".lua")) do
    missions[#missions + 1] = not cast.is_scene(id) and id or nil
  end
  local ok, result = pcall(read_mod_json, number)
  local info = ok and result or {}
  return { number = number, path = path, name = name, missions = missions, has_campaign = has_campaign,
    is_zip = is_zip, declared = info.id and { title = info.title, author = info.author },
    id = as_id(info.id or without_version(name:lower())), title = info.title or name, author = info.author,
    about = info.about, problem = not ok and tostring(result) or nil }
end

---Reads each mod.json again on every call.
---@return Mod[]
function mods.list()
  local list, by_id = {}, {}
  for number = 1, native_mods.count() do
    local mod = read(number)
    if mod.has_campaign and not mod.problem then
      mod.problem = by_id[mod.id] and ('%s: its campaign would share its saves with %s; give it an "id" in mod.json')
        :format(mod.path, by_id[mod.id].path)
      by_id[mod.id] = by_id[mod.id] or mod
    end
    list[number] = mod
  end
  return list
end

---@return boolean
function mods.any()
  return native_mods.count() > 0
end

---@type integer|string|nil
local loaded_priority

---@param priority integer|"last"|"own campaign"
local function reload(priority)
  native_mods.set_priority(priority)
  draw.reload_assets()
  if loaded_priority ~= priority then
    host.reload_sounds()
    loaded_priority = priority
  end
end

---Sets which mod's files take priority, and reloads pictures and sounds to match. Raises an error for a broken file.
---@param priority integer|"last"|"own campaign" one mod; all mods, the last winning; or only mods with no campaign
function mods.set_priority(priority)
  if mods.any() then
    reload(priority)
  end
end

---@return string[] paths of the loaded mods, in order
function mods.paths()
  local paths = {}
  for number = 1, native_mods.count() do
    paths[number] = select(2, native_mods.describe(number))
  end
  return paths
end

---Loads exactly these mods. Any that cannot be opened is left out.
---@param paths string[]
---@return boolean has_changed if so, call `mods.reload`
function mods.set_loaded(paths)
  local loaded, same = mods.paths(), 0
  while paths[same + 1] and paths[same + 1] == loaded[same + 1] do
    same = same + 1
  end
  for number = #loaded, same + 1, -1 do
    native_mods.remove(number)
  end
  for i = same + 1, #paths do
    pcall(native_mods.add, paths[i])
  end
  return same < #loaded or same < native_mods.count()
end

---Reloads pictures and sounds after the list of mods has changed. Raises an error for a broken file.
function mods.reload()
  loaded_priority = nil
  reload("last")
end

---Reads a folder or zip, without leaving it loaded. Raises an error if it is not a mod.
---@param path string
---@return Mod
function mods.inspect(path)
  local count, number = native_mods.count(), native_mods.add(path)
  local mod = read(number)
  for _, file in ipairs(native_mods.files(number)) do
    mod.overrides = mod.overrides or native_mods.game_has(file)
  end
  if number > count then
    native_mods.remove(number)
  end
  return mod
end

---Raises an error if the folder or zip is not a mod that `mods.add` could open. Changes nothing.
---@param path string
function mods.check(path)
  local problem = mods.inspect(path).problem
  if problem then
    error(problem, 0)
  end
end

---Loads a mod in place of any other with its id. If its pictures or sounds are broken, raises their error instead.
---@param path string
---@return integer number
function mods.add(path)
  local count, number = native_mods.count(), native_mods.add(path)
  loaded_priority = nil
  local is_sound, problem = pcall(reload, number)
  if not is_sound then
    mods.set_loaded(table.move(mods.paths(), 1, count, 1, {}))
    pcall(mods.reload) -- this reloads the other mods, and the first error is the one to report
    error(problem, 0)
  end
  local id = read(number).id
  for other = count, 1, -1 do
    if other ~= number and read(other).id == id then
      native_mods.remove(other)
      number, loaded_priority = other < number and number - 1 or number, nil
    end
  end
  return number
end

return mods
