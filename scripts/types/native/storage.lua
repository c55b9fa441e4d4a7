---@meta native.storage
-- engine/lua/bind_storage.c

local storage = {}

---@param name string of a file in the player's folder
---@return string? path, string? problem
function storage.path(name) end

---@return string[] names of the JSON files in the player's folder, sorted, less the extension
function storage.list() end

---@param path string
---@return string? text, string? problem neither, if there is no such file
function storage.read(path) end

---All or nothing: after a failure or a crash, the file is as it was.
---@param path string
---@param text string
---@return true? written, string? problem
function storage.write(path, text) end

---Does some work on a file while no other copy of the game is doing any in its folder.
---@param path string
---@param work fun(): ...
---@return any ... what the work returns
function storage.with_lock(path, work) end

---Saves what has been drawn.
---@param path string
---@return string? path, string? problem
function storage.write_picture(path) end

---The same, under a new name in the player's folder.
---@return string? path, string? problem
function storage.screenshot() end

return storage
