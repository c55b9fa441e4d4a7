-- Finds acts and lines in a campaign.json that the game would never show, or would show wrongly.
local data = require("native.data")
local roster = require("picket.campaign.roster")

---@param check FileCheck
---@param path string
---@param campaign CampaignDefinition
local function check_acts(check, path, campaign)
  for number, act in ipairs(campaign.acts) do
    local previous = campaign.acts[number - 1]
    if act.first > #campaign.missions then
      check:report(data.line(path, "acts", number, "first"),
        ("this act starts at mission %d of %d, so it is never shown"):format(act.first, #campaign.missions))
    elseif previous and act.first <= previous.first and previous.first <= #campaign.missions then
      check:report(data.line(path, "acts", number, "first"),
        ("this act starts at mission %d, so the one before it, which starts at %d, is never shown")
        :format(act.first, previous.first))
    end
  end
end

---@param line StoryLine
---@return string?
local function problem_with(line)
  if type(line) == "string" then
    return nil
  elseif line.flag and line.flag == line.unless then
    return ("this line needs flag '%s' both set and not set, so it is never shown"):format(line.flag)
  end
  for _, pilot in ipairs(line.speaker and roster or {}) do
    if line.speaker ~= pilot.name and line.speaker:lower() == pilot.name:lower() then
      return ("write '%s' as '%s', or she will say this line even after her death"):format(line.speaker, pilot.name)
    end
  end
end

---@param check FileCheck
---@param path string
---@param campaign CampaignDefinition
return function(check, path, campaign)
  ---@param lines? StoryLine[]
  ---@param ... string|integer the keys that lead to the lines in the JSON
  local function check_lines(lines, ...)
    for number, line in ipairs(lines or {}) do
      local problem, keys = problem_with(line), { ... }
      if problem then
        keys[#keys + 1] = number
        check:report(data.line(path, table.unpack(keys)), problem)
      end
    end
  end
  check_acts(check, path, campaign)
  check_lines(campaign.ending.lines, "ending", "lines")
  for _, pilot in ipairs(roster) do
    check_lines((campaign.ending.talk or {})[pilot.name], "ending", "talk", pilot.name)
    for _, mission in ipairs(campaign.missions) do
      check_lines((campaign.talk[mission] or {})[pilot.name], "talk", mission, pilot.name)
    end
  end
end
