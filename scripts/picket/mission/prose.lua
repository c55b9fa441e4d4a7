-- Text that the player will read.
local check = require("lib.argcheck")
local story = require("native.story")

local prose = {}

local ACTIONS = story.actions()

---How an editor indents a long string, and what it leaves at the ends of lines, must not change a flight.
---@param text any
---@param what string
---@param most_bytes integer
---@return string
function prose.check(text, what, most_bytes)
  for action in check.text(text, what, most_bytes):gmatch("{key:([^{}]*)}") do
    check.choice(action, "key action", ACTIONS)
  end
  return (text:gsub("^%s+", ""):gsub("[ \t]*\n[ \t]*", "\n"))
end

return prose
