-- What the editor and the list both say about a road.
local campaign = require("causeway.campaign")
local ui = require("lib.ui")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")

local words = {}

local LONGEST_CAUSE = 700 -- pixels; it may quote any amount of the file

---@param world string
---@return boolean
function words.is_campaign_world(world)
  for _, id in ipairs(campaign.WORLDS) do
    if id == world then
      return true
    end
  end
  return false
end

---@param world string a mod's goes by its id
---@return string
function words.world(world)
  return words.is_campaign_world(world) and strings.get("world." .. world) or world
end

---@param value number
---@return string
function words.amount(value)
  return ("%.7g"):format(value)
end

---What is wrong in the player's language, and under it the line and the cause as the command line gives them.
---@param road_error RoadError
---@return string
function words.road_error(road_error)
  local line, cause = road_error.message:match(":(%d+):[%d:]* (.*)")
  cause = (cause or road_error.message:match(".*: (.*)") or road_error.message):gsub("^%a+%[%d+%]: ", ""):gsub("%c", " ")
  local place = line and strings.get("editor.line", { line = line }) .. " " or ""
  return road_file.explain(road_error) .. "\n" .. place .. ui.truncate_code(cause, LONGEST_CAUSE)
end

return words
