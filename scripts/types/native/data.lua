---@meta native.data
-- engine/script/bind_data.c. Bad JSON raises an error that names its file, line and column.

local data = {}

---@param text string
---@param name string of its file
---@return any
function data.decode(text, name) end

---An empty table becomes a list.
---@param value any
---@return string
function data.encode(value) end

---Reads a JSON file from the game's data or a mod.
---@param path string such as "missions/campaign.json"
---@return any value, string name where it really is
function data.read(path) end

---@param folder string
---@param extension? string ".json" unless it is given
---@return string[] ids of its files, sorted
function data.list(folder, extension) end

return data
