-- File paths as the player is shown them. In a browser the folders are not real, so messages leave them out.
local host = require("native.host")
local storage = require("native.storage")

local paths = {}

---@param path string
---@return string name without the folders
function paths.name_of(path)
  return path:match("([^/\\]*)[/\\]*$")
end

---@param message string
---@return string
function paths.for_player(message)
  if not host.is_browser() then
    return message
  end
  local players_folder = (storage.path("") or ""):gsub("%p", "%%%0")
  return (message:gsub(players_folder, ""):gsub("/?dropped/%d+/", "")) -- the page numbers a folder for each drop
end

return paths
