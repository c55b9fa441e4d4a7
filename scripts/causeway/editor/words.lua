-- What the editor and the list both say about a road.
local campaign = require("causeway.campaign")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")

local words = {}

---@param layout Layout
---@return string
function words.name(layout)
  return layout.name:find("%S") and layout.name:gsub("%c", " ") or strings.get("drive.untitled")
end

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

---Where the JSON itself is broken there is no row to name, so it names the line.
---@param fault RoadFault
---@return string
function words.fault(fault)
  local line = fault.kind == "file" and fault.message:match(":(%d+):%d+: ")
  return road_file.explain(fault) .. (line and line ~= "1" and " " .. strings.get("editor.line", { line = line }) or "")
end

return words
