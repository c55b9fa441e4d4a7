-- A mission's variables: globals that nothing sets, and names that take the place of the API's.
local FileCheck = require("authoring.check.file_check")
local work_budget = require("lib.work_budget")
local words = require("authoring.check.words")

local MAX_LOCALS_SUGGESTED = 200
-- Lua's own, which a mission does not get.
local WITHHELD = { collectgarbage = true, debug = true, dofile = true, io = true, load = true, loadfile = true,
  os = true, package = true, require = true, warn = true }

---@param study FileCheck
---@param variable SourceVariable
local function check_hiding(study, variable)
  local source = variable.sources[1]
  local is_alias = source and source.variable and source.variable.name == variable.name and not variable.sources[2]
  if words.is_api[variable.name] and not is_alias then
    study:report(variable.line, ("the %s '%s' hides the game's own '%s'; give it another name")
      :format(variable.role, variable.name, variable.name))
  end
end

---@param study FileCheck
---@param mention Expression
---@return string[] names that could have been meant there, the likeliest first
local function names_in_reach(study, mention)
  local names, variable = {}, mention.scope
  while variable and #names < MAX_LOCALS_SUGGESTED do
    names[#names + 1], variable = variable.name, variable.previous
  end
  work_budget.spend(#study.outline.globals)
  for _, global in ipairs(study.outline.globals) do
    names[#names + 1] = global.sources[1] and global ~= mention.variable and global.name or nil
  end
  local given = {}
  for name in pairs(words.globals) do
    given[#given + 1] = name
  end
  table.sort(given)
  return table.move(given, 1, #given, #names + 1, names)
end

---@param study FileCheck
---@param mention Expression
---@return SourceVariable? variable the nearest local of the same name
local function local_out_of_reach(study, mention)
  local nearest
  work_budget.spend(#study.outline.locals // 8)
  for _, variable in ipairs(study.outline.locals) do
    local is_nearer = not nearest or math.abs(variable.line - mention.line) < math.abs(nearest.line - mention.line)
    nearest = variable.name == mention.variable.name and variable.role == "local" and is_nearer and variable or nearest
  end
  return nearest
end

---@param study FileCheck
---@param mention Expression
---@return string hint, boolean is_specific
local function hint_for(study, mention)
  local name, elsewhere = mention.variable.name, local_out_of_reach(study, mention)
  if elsewhere then
    return ("; the local on line %d cannot be seen from here, so declare it further up"):format(elsewhere.line), true
  elseif WITHHELD[name] then
    return "; missions cannot use it (see docs/modding/sandbox.md)", false
  end
  local _, nearest = FileCheck.unknown("global", name, names_in_reach(study, mention))
  return nearest and ("; did you mean '%s'?"):format(nearest)
    or mention.use and "" or ('; if it is text, write "%s"'):format(FileCheck.shorten(name)), nearest ~= nil
end

---One that is only tested, as in `if DEBUG then`, does no harm; and through _G a mission can set any.
---@param study FileCheck
---@param variable SourceVariable
local function check_unset(study, variable)
  local may_be_set = study:mentions("_G") or study:mentions("_ENV")
  if may_be_set and study.outline.keys[variable.name] then
    return
  end
  for _, mention in ipairs(variable.mentions) do
    local hint, is_specific = hint_for(study, mention)
    study:report(mention.line, ("unknown global '%s'%s"):format(FileCheck.shorten(variable.name), hint),
      may_be_set or mention.use == "tested" and not is_specific)
  end
end

---A global that is set and never read is often a misspelt local.
---@param study FileCheck
---@param variable SourceVariable
local function check_unread(study, variable)
  for _, mention in ipairs(#variable.mentions == #variable.sources and variable.mentions or {}) do
    local hint, is_specific = hint_for(study, mention)
    if is_specific and mention.use == "assigned" and variable.sources[1].tag ~= "function" then
      study:report(mention.line, ("nothing reads the global '%s'%s"):format(FileCheck.shorten(variable.name), hint), true)
    end
  end
end

---@param study FileCheck
---@param variable SourceVariable
local function check_api_use(study, variable)
  local name = variable.name
  for _, mention in ipairs(variable.mentions) do
    local tag = study.values:of(mention)[1].tag
    if mention.use == "assigned" then
      study:report(mention.line, ("this replaces the game's own '%s'; use another name"):format(name))
    elseif tag == "function" and (mention.use == "tested" or mention.use == "operand") then
      study:report(mention.line, ("'%s' is a function; call it, as in %s()"):format(name, name))
    elseif tag ~= "function" and tag ~= "unknown" and mention.use == "called" then
      study:report(mention.line, tag == "library"
        and ("'%s' needs a kind, as in %s.%s(...)"):format(name, name, words.globals[name][2])
        or ("'%s' is not a function; leave out the brackets"):format(name))
    end
  end
end

---@param study FileCheck
return function(study)
  local has_own_globals = false
  for _, variable in ipairs(study.outline.locals) do
    check_hiding(study, variable)
    has_own_globals = has_own_globals or variable.name == "_ENV"
  end
  for _, variable in ipairs(has_own_globals and {} or study.outline.globals) do
    if words.is_api[variable.name] then
      check_api_use(study, variable)
    elseif not words.globals[variable.name] and variable.name ~= "_ENV" then
      (variable.sources[1] and check_unread or check_unset)(study, variable)
    end
  end
end
