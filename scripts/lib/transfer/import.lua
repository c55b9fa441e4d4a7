-- Shows what an import would do, lets the player change that, does it, and shows what became of each part.
local ega = require("lib.ega")
local list_dialog = require("lib.transfer.list_dialog")
local notices = require("lib.notices")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")

---@param step ImportStep
---@param choice ImportChoice
---@return ListDialogItem result, boolean has_failed
local function apply(step, choice)
  local problem, is_retried = choice.apply()
  if not problem then
    return { label = "✓ " .. step.label, color = ega.light_green, note = strings.get("files.was_imported") }, false
  end
  local note = strings.get(is_retried and "files.was_not_saved" or "files.was_not_imported", { problem = problem })
  return { label = "× " .. step.label, color = ega.light_red, note = note }, true
end

---@param steps ImportStep[]
---@param chosen ImportChoice[] by step; none for a step that is skipped
---@param done fun()
---@param behind Screen
local function apply_all(steps, chosen, done, behind)
  local items, failures = {}, 0
  for i, step in ipairs(steps) do
    if chosen[i] then
      local item, has_failed = apply(step, chosen[i])
      item.choose, failures = done, failures + (has_failed and 1 or 0)
      table.insert(items, has_failed and failures or #items + 1, item)
    end
  end
  notices.clear() -- the list repeats each warning
  if not items[1] then
    return done()
  end
  local title = failures == 0 and strings.get("files.imported")
    or strings.get("files.partly_imported", { failed = failures, count = #items })
  screens.show(list_dialog({ name = "imported", title = title, color = failures > 0 and ega.light_red or nil,
    items = items }, done, behind))
end

---A row that cycles through the step's choices, and then to skipping it.
---@param step ImportStep
---@param choose fun(choice?: ImportChoice)
---@return ListDialogItem
local function step_item(step, choose)
  local number = 1
  choose(step.choices[1])
  return {
    label = step.label,
    color = step.choices[1].question and ega.yellow or nil,
    value = function()
      return step.choices[number] and step.choices[number].label or strings.get("files.skip")
    end,
    note = function()
      return step.choices[number] and step.choices[number].note or strings.get("files.about_skip")
    end,
    adjust = function(by)
      number = (number - 1 + by) % (#step.choices + 1) + 1
      choose(step.choices[number])
    end,
  }
end

---@param kinds SaveKind[] in the order of the list
---@param contents Archive
---@param name string of the file
return function(kinds, contents, name)
  local steps = {}
  for _, kind in ipairs(kinds) do
    local planned = contents[kind] and kind.plan(contents[kind]) or {}
    table.move(planned, 1, #planned, #steps + 1, steps)
  end
  if not steps[1] then
    return notices.info(strings.get("files.nothing_new", { name = name }))
  end
  local back, behind, chosen = screens.bookmark(), screens.current.behind or screens.current, {}
  local function run()
    -- A menu is built again, to show what has been imported.
    apply_all(steps, chosen, screens.is_in_play and back or screens.reload, behind)
  end
  local function ask_and_run()
    local questions = {}
    for i = 1, #steps do
      questions[#questions + 1] = chosen[i] and chosen[i].question
    end
    if not questions[1] then
      return run()
    end
    local text = questions[2] and strings.get("files.ask_replace_many", { count = #questions }) or questions[1]
    screens.confirm({ text = text, yes = strings.get("files.replace"), no = strings.get("shared.cancel") }, run)
  end
  local items = { { label = strings.get("files.import_these"), note = strings.get("files.about_import"),
    color = ega.light_green, choose = ask_and_run } }
  for i, step in ipairs(steps) do
    items[i + 1] = step_item(step, function(choice)
      chosen[i] = choice
    end)
  end
  screens.show(list_dialog({ name = "import", title = name, items = items }, back, behind))
end
