-- Acts and lines in a campaign.json that the game would never show, or would show wrongly.
local data = require("native.data")
local roster = require("picket.campaign.roster")

---@param study FileCheck
---@param path string
---@param plan CampaignDefinition
local function check_acts(study, path, plan)
  for number, act in ipairs(plan.acts) do
    local before = plan.acts[number - 1]
    if act.first > #plan.missions then
      study:report(data.line(path, "acts", number, "first"),
        ("this act starts at mission %d of %d, so it is never shown"):format(act.first, #plan.missions))
    elseif before and act.first <= before.first and before.first <= #plan.missions then
      study:report(data.line(path, "acts", number, "first"),
        ("this act starts at mission %d, so the one before it, which starts at %d, is never shown")
        :format(act.first, before.first))
    end
  end
end

---@param line StoryLine
---@return string?
local function fault_of(line)
  if type(line) == "string" then
    return nil
  elseif line.flag and line.flag == line.unless then
    return ("this line needs flag '%s' both set and not set, so it is never shown"):format(line.flag)
  end
  for _, pilot in ipairs(line.speaker and roster or {}) do
    if line.speaker ~= pilot.name and line.speaker:lower() == pilot.name:lower() then
      return ("write '%s' as '%s', or she says this line even if she is dead"):format(line.speaker, pilot.name)
    end
  end
end

---@param study FileCheck
---@param path string
---@param plan CampaignDefinition
return function(study, path, plan)
  ---@param lines? StoryLine[]
  ---@param ... string|integer the keys that lead to them
  local function check_lines(lines, ...)
    for number, line in ipairs(lines or {}) do
      local fault, keys = fault_of(line), { ... }
      if fault then
        keys[#keys + 1] = number
        study:report(data.line(path, table.unpack(keys)), fault)
      end
    end
  end
  check_acts(study, path, plan)
  check_lines(plan.ending.lines, "ending", "lines")
  for _, pilot in ipairs(roster) do
    check_lines((plan.ending.talk or {})[pilot.name], "ending", "talk", pilot.name)
    for _, mission in ipairs(plan.missions) do
      check_lines((plan.talk[mission] or {})[pilot.name], "talk", mission, pilot.name)
    end
  end
end
