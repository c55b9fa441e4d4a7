-- Validates text that a mission shows to the player.
local check = require("lib.argcheck")
local ordered = require("lib.ordered")
local story = require("native.story")

local ACTIONS = story.actions()
local DEVICES = { "any", table.unpack(ordered.keys(story.text_by_device(""))) }

---Returns the text without its indentation and trailing spaces, so that reformatting a file cannot change a flight.
---@param text any
---@param what string
---@param max_bytes integer
---@return string
return function(text, what, max_bytes)
  for action in check.text(text, what, max_bytes):gmatch("{key:([^{}]*)}") do
    check.choice(action, "key action", ACTIONS)
  end
  for device in text:gmatch("{device:([^{}]*)}") do
    check.choice(device, "device", DEVICES)
  end
  return (text:gsub("^%s+", ""):gsub("[ \t]*\n[ \t]*", "\n"))
end
