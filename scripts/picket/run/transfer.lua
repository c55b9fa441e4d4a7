-- Exports and imports runs. Tables of best runs are merged. A run in progress is replaced only when the player
-- agrees, and is then kept as a backup.
local Campaign = require("picket.campaign.state")
local RunSave = require("picket.run.saves")
local Store = require("lib.store")
local results = require("picket.run.results")
local same_data = require("lib.same_data")
local strings = require("lib.strings")

---@param best EndedRun[]
---@param run EndedRun|RunRecord
---@return boolean
local function is_listed(best, run)
  for _, result in ipairs(best) do
    if result.started == run.started and result.seed == run.seed then
      return true
    end
  end
  return false
end

---@param best EndedRun[]
---@param incoming EndedRun[]
---@return EndedRun[]
local function merged(best, incoming)
  local all = table.move(best, 1, #best, 1, {})
  for _, result in ipairs(incoming) do
    if not is_listed(all, result) then
      results.enter(all, result)
    end
  end
  return all
end

---@param save RunSave
---@param change fun(): string? returns any problem
---@return fun(): string?, boolean?
local function applying(save, change)
  return function()
    local problem = save.problem or change()
    if problem then
      return problem
    end
    return save:write_and_tidy(), true
  end
end

---@param save RunSave
---@param incoming EndedRun[]
---@return ImportStep?
local function table_step(save, incoming)
  return not same_data(merged(save.best, incoming), save.best) and {
    label = strings.get("files.best_runs", { name = save.title }),
    choices = { { label = strings.get("files.import"), note = strings.get("files.about_best_runs"),
      apply = applying(save, function()
        save.best = merged(save.best, incoming)
      end) } },
  } or nil
end

---@param save RunSave
---@param campaign? RunCampaign
---@return ImportStep?
local function run_step(save, campaign)
  local old = save.campaign
  if not campaign or same_data(campaign, old) or is_listed(save.best, campaign.run) then
    return nil
  end
  local values = { name = save.title, sorties = campaign.run.sorties }
  return { label = strings.get("files.run", values), choices = { {
    label = strings.get(old and "files.replace" or "files.import"),
    note = strings.get("files.about_run", values),
    question = old and strings.get("files.ask_replace_run"),
    apply = applying(save, function()
      local problem = save.campaign and select(2, save.store:write_backup(save:contents()))
      save.campaign = problem and save.campaign or Campaign.from(campaign) --[[@as RunCampaign]]
      return problem
    end),
  } } }
end

---@type SaveKind
return {
  owns = RunSave.is_name,
  read = function(text, source, name)
    return RunSave.new_store(name):parse(text, source)
  end,
  portable = function(contents, name)
    return not Store.original_of(name) and RunSave.new_store(name):encode(contents) or nil
  end,
  plan = function(files)
    local steps = {}
    for _, file in ipairs(files) do
      local save = RunSave.open(file.name, file.contents.title)
      steps[#steps + 1] = table_step(save, file.contents.best)
      steps[#steps + 1] = run_step(save, file.contents.campaign)
    end
    return steps
  end,
}
