-- A road from the clipboard, where it may be wrapped in whatever it was sent with.
local host = require("native.host")
local input = require("native.input")
local road_storage = require("causeway.editor.road_storage")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local clipboard = {}

---Drops the chat or the Markdown fence round it, but keeps its lines' numbers.
---@param text string
---@return string
local function unwrap(text)
  local before, rest = text:match('^(.-)({%s*".*)')
  return before and before:gsub("[^\n]", "") .. (rest:match("^.*}") or rest:match("^(.-)```") or rest) or text
end

---@return RoadLayout?, string? refusal in the player's language
function clipboard.read()
  local text = input.clipboard()
  if not text:find("%S") then
    return nil, strings.get("editor.nothing_to_paste") -- SDL gives the same for one that it cannot read
  end
  local road, road_error = road_storage.parse(unwrap(text), "clipboard")
  if road_error then
    host.complain(road_error.message)
    return nil, strings.get("editor.not_pasted") .. " " .. words.road_error(road_error)
  end
  return assert(road):layout()
end

return clipboard
