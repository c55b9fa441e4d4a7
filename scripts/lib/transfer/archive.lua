-- The export file: the texts of all the player's files, in one JSON file. Each SaveKind knows some of them.
local Store = require("lib.store")
local data = require("native.data")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local storage = require("native.storage")

local archive = {}

archive.EXTENSION = ".saves"

local VERSION = 2
---@type Migrations
local MIGRATIONS = {
  function(old) -- version 2 can also hold runs
    return old
  end,
}
local MAX_FILES, MAX_NAME_BYTES = 1000, 120
local MAX_BYTES = 8000000 -- under the limit of storage.read
local BYTES_AROUND_A_FILE = MAX_NAME_BYTES + 40
local UNSAFE_IN_NAME = "[^a-z0-9\128-\255%-]"

---One of the player's files, read and found valid.
---@class SavedFile
---@field name string without ".json"
---@field contents any as its kind reads it

---@class SaveKind
---@field owns fun(name: string): any whether a file is of this kind
---@field read fun(text: string, source: string, name: string): any raises an error if the text is not valid
---@field portable? fun(contents: any, name: string): string? the text to export in place of the file's; nil for nothing
---@field plan fun(files: SavedFile[]): ImportStep[] changes nothing; leaves out what the player already has

---Something that an import would add or change.
---@class ImportStep
---@field label string
---@field choices ImportChoice[] the first is the default

---@class ImportChoice
---@field label string a word or two
---@field note string what will happen
---@field question? string to ask before the import starts
---@field apply fun(): string?, boolean? returns any problem, and true if only the write failed and will be retried

local CONTENTS = schema.record({
  files = schema.list(schema.record({
    name = schema.custom("the name of a save, in small letters, digits and hyphens", function(name)
      return type(name) == "string" and #name <= MAX_NAME_BYTES and utf8.len(name) and not name:find(UNSAFE_IN_NAME)
    end),
    text = schema.text,
  })),
})

---@param kinds SaveKind[]
---@param name string
---@return SaveKind?
function archive.kind_of(kinds, name)
  for _, kind in ipairs(kinds) do
    if kind.owns(name) then
      return kind
    end
  end
end

---A file that could not be written counts with its unsaved contents, so an export rescues it.
---@return string[] names sorted
---@return table<string, string> unsaved texts by name
local function current_files()
  local names, unsaved = {}, {}
  for _, request in ipairs(save_retry_queue.list()) do
    local contents = request.contents()
    if contents then
      names[#names + 1], unsaved[request.store.name] = request.store.name, request.store:encode(contents)
    end
  end
  for _, name in ipairs(storage.list()) do
    names[#names + 1] = not unsaved[name] and name or nil
  end
  table.sort(names)
  return names, unsaved
end

---Raises an error if the file is damaged.
---@param kind SaveKind
---@param name string
---@param unsaved? string
---@return string? text
local function text_to_export(kind, name, unsaved)
  local text, problem = unsaved, nil
  if not text then
    text, problem = storage.read(assert(storage.path(name .. ".json")))
  end
  local contents = kind.read(text or error(problem or name .. ".json: no such file", 0), name .. ".json", name)
  if kind.portable then
    return kind.portable(contents, name)
  end
  return text
end

---A player may give a road's file any name, but an import accepts only safe ones.
---@param name string
---@return string
local function safe_name(name)
  local is_usable = utf8.len(name) and #name <= MAX_NAME_BYTES
  return (name:lower():sub(1, MAX_NAME_BYTES):gsub(is_usable and UNSAFE_IN_NAME or "[^a-z0-9]", "-"))
end

---@param kinds SaveKind[] the earlier ones come first if there is no room for all
---@return string text of the export
---@return integer count of the files in it
---@return string[] problems one for each file that is left out
function archive.pack(kinds)
  local files, problems, size = {}, {}, 0
  local names, unsaved = current_files()
  local function add(kind, name)
    local text = text_to_export(kind, name, unsaved[name])
    local needed = text and #data.encode(text) + BYTES_AROUND_A_FILE or 0
    if text and (size + needed > MAX_BYTES or #files == MAX_FILES) then
      error(("%s.json: an export holds at most %d files and %d MB"):format(name, MAX_FILES, MAX_BYTES // 1000000), 0)
    end
    files[#files + 1], size = text and { name = safe_name(name), text = text }, size + needed
  end
  for _, kind in ipairs(kinds) do
    for _, name in ipairs(names) do
      problems[#problems + 1] = kind.owns(name) and select(2, pcall(add, kind, name)) or nil
    end
  end
  return data.encode({ version = VERSION, files = files }), #files, problems
end

---@alias Archive table<SaveKind, SavedFile[]>

---@param kinds SaveKind[]
---@param entries { name: string, text: string }[]
---@param source string for errors
---@return Archive
local function read_entries(kinds, entries, source)
  local found = {}
  for _, entry in ipairs(entries) do
    local place = ("%s: %s"):format(source, entry.name)
    local kind = archive.kind_of(kinds, entry.name) or error(place .. ": this is not a save that Picket knows", 0)
    found[kind] = found[kind] or {}
    table.insert(found[kind], { name = entry.name, contents = kind.read(entry.text, place, entry.name) })
  end
  return found
end

---@param path string
---@return string
local function read_text(path)
  local text, problem = storage.read(path)
  return text or error(problem or path .. ": no such file", 0)
end

---Raises an error if anything at all in the export is wrong.
---@param kinds SaveKind[]
---@param path string
---@return Archive
function archive.read(kinds, path)
  local contents = data.decode(read_text(path), path)
  schema.check_file(contents, function()
    contents = Store.migrate(contents, VERSION, MIGRATIONS)
    if type(contents.files) == "table" and #contents.files > MAX_FILES then
      error(("files: expected at most %d"):format(MAX_FILES), 0)
    end
    CONTENTS(contents)
  end, path)
  return read_entries(kinds, contents.files, path)
end

---Reads a backup in the player's folder as if it were an export of the one file that it is a backup of.
---@param kinds SaveKind[]
---@param name string
---@return Archive
function archive.read_backup(kinds, name)
  local path = assert(storage.path(name .. ".json"))
  return read_entries(kinds, { { name = assert(Store.original_of(name)), text = read_text(path) } }, path)
end

return archive
