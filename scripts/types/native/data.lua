---@meta native.data
-- engine/lua/bind_data.c. Bad JSON raises an error that names its file, line and column.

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

---@param path string of a JSON file
---@param ... string|integer the keys that lead to a value; lists count from 1
---@return integer line that the value starts on, or 1 if there is no such value
function data.line(path, ...) end

---@param id string such as "beacon-line"
---@return string name of the file in missions/ that it stands for, less the .lua, such as "01-beacon-line"
function data.mission_file(id) end

return data
