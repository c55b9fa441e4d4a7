---@meta native.check_loaders
-- engine/authoring/bind_check_loaders.c

local loaders = {}

---Reads one file with the game's own loader, and raises that loader's error.
---@param kind "hull"|"location"|"patch"|"effect"|"tune"|"font"|"portrait"|"plate"|"world"
---@param path string
---@param id? string of a hull or a location, or "location/place"
---@param shelf? string for a hull that is no ship, the folder in hulls/
---@return string name of a hull or a location
---@return string[] places of a location
function loaders.load(kind, path, id, shelf) end

return loaders
