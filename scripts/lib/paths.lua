-- File paths as the player is shown them. In a browser the folders are not real, so messages leave them out.
local host = require("native.host")
local storage = require("native.storage")

local paths = {}

local DROPPED_FOLDER = "/?dropped/%d+/" -- where the page copies a dropped file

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
  return (message:gsub(players_folder, ""):gsub(DROPPED_FOLDER, ""))
end

---Whether the message is about the page's copy of a file, which editing the file does not change.
---@param message string
---@return boolean
function paths.names_a_copy(message)
  return host.is_browser() and message:find(DROPPED_FOLDER) ~= nil
end

return paths
