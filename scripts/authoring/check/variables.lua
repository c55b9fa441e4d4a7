-- Checks a mission's variables: globals that nothing sets, and names that hide or replace the API's.
local FileCheckContext = require("authoring.check.file_check_context")
local lists = require("authoring.lists")
local api_symbols = require("authoring.check.api_symbols")
local work_budget = require("authoring.work_budget")

local MAX_LOCALS_SUGGESTED = 200
local BUILT_IN = lists.sorted_keys(api_symbols.globals)
-- Lua's globals that the sandbox removes.
local UNAVAILABLE = { collectgarbage = true, debug = true, dofile = true, io = true, load = true, loadfile = true,
  os = true, package = true, warn = true }
-- Names that an author may guess, and the calls that do the job.
local GUESSES = { camera = "cutscene", cinematic = "cutscene", shot = "cutscene", sleep = "wait", delay = "wait" }

---@param check FileCheckContext
---@param variable SourceVariable
local function check_shadowing(check, variable)
  local source = variable.sources[1]
  local is_alias = source and source.variable and source.variable.name == variable.name and not variable.sources[2]
  if api_symbols.declares(variable.name) and not (is_alias or api_symbols.REDEFINABLE[variable.name]) then
    check:error(variable.line, ("the %s '%s' hides the game's own '%s'; give it another name")
      :format(variable.role, variable.name, variable.name))
  end
end

---@param check FileCheckContext
---@param mention Expression
---@return string[] names the likeliest first
local function names_in_scope(check, mention)
  local names, variable = {}, mention.scope
  while variable and #names < MAX_LOCALS_SUGGESTED do
    names[#names + 1], variable = variable.name, variable.previous
  end
  work_budget.spend(#check.source.globals)
  for _, global in ipairs(check.source.globals) do
    names[#names + 1] = global.sources[1] and global ~= mention.variable and global.name or nil
  end
  return table.move(BUILT_IN, 1, #BUILT_IN, #names + 1, names)
end

---@param check FileCheckContext
---@param mention Expression
---@return SourceVariable? variable the nearest local of the same name
local function nearest_local_out_of_scope(check, mention)
  local nearest
  work_budget.spend(#check.source.locals // 8)
  for _, variable in ipairs(check.source.locals) do
    local is_nearer = not nearest or math.abs(variable.line - mention.line) < math.abs(nearest.line - mention.line)
    nearest = variable.name == mention.variable.name and variable.role == "local" and is_nearer
      and FileCheckContext.are_in_one_file(variable.line, mention.line) and variable or nearest
  end
  return nearest
end

---@param check FileCheckContext
---@param mention Expression
---@return string hint, boolean is_specific
local function hint_for(check, mention)
  local name, elsewhere = mention.variable.name, nearest_local_out_of_scope(check, mention)
  if elsewhere then
    return ("; the local on line %d is not in scope here, so declare it further up")
      :format(select(2, check:locate(elsewhere.line))), true
  elseif UNAVAILABLE[name] then
    return "; missions cannot use it (see docs/modding/sandbox.md)", false
  end
  local nearest = mention.use == "called" and GUESSES[name]
    or select(2, FileCheckContext.suggest("global", name, names_in_scope(check, mention)))
  return nearest and ("; did you mean '%s'?"):format(nearest)
    or mention.use and "" or ('; if it is text, write "%s"'):format(FileCheckContext.shorten(name)), nearest ~= nil
end

---This is only a warning for a global that is just tested, as in `if DEBUG then`, or that could be set through _G.
---@param check FileCheckContext
---@param variable SourceVariable
local function check_unset(check, variable)
  local may_be_set = (check.source.global_named._G or check.source.global_named._ENV) ~= nil
  if may_be_set and check.source.keys[variable.name] then
    return
  end
  for _, mention in ipairs(variable.mentions) do
    local hint, is_specific = hint_for(check, mention)
    check:error_or_warn(mention.line, ("unknown global '%s'%s"):format(FileCheckContext.shorten(variable.name), hint),
      may_be_set or mention.use == "tested" and not is_specific)
  end
end

---A global that is set and never read is often a misspelt local.
---@param check FileCheckContext
---@param variable SourceVariable
local function check_unread(check, variable)
  for _, mention in ipairs(#variable.mentions == #variable.sources and variable.mentions or {}) do
    local hint, is_specific = hint_for(check, mention)
    if is_specific and mention.use == "assigned" and variable.sources[1].tag ~= "function" then
      check:warn(mention.line, ("nothing reads the global '%s'%s")
        :format(FileCheckContext.shorten(variable.name), hint))
    end
  end
end

---@param check FileCheckContext
---@param variable SourceVariable
local function check_api_use(check, variable)
  local name = variable.name
  for _, mention in ipairs(variable.mentions) do
    local tag = check.values:of(mention)[1].tag
    if mention.use == "assigned" then
      check:error(mention.line, ("this replaces the game's own '%s'; use another name"):format(name))
    elseif tag == "function" and (mention.use == "tested" or mention.use == "operand") then
      check:error_or_warn(mention.line, ("'%s' is a function; call it, as in %s()"):format(name, name),
        api_symbols.REDEFINABLE[name])
    elseif tag ~= "function" and tag ~= "unknown" and mention.use == "called" then
      check:error(mention.line, tag == "library"
        and ("'%s' needs a kind, as in %s.%s(...)")
          :format(name, name, lists.sorted_keys(api_symbols.globals[name].members)[2])
        or ("'%s' is not a function; leave out the brackets"):format(name))
    end
  end
end

---@param check FileCheckContext
return function(check)
  local has_own_globals = false
  for _, variable in ipairs(check.source.locals) do
    check_shadowing(check, variable)
    has_own_globals = has_own_globals or variable.name == "_ENV"
  end
  for _, variable in ipairs(has_own_globals and {} or check.source.globals) do
    if check.globals[variable.name] and api_symbols.declares(variable.name) then
      check_api_use(check, variable)
    elseif not check.globals[variable.name] and variable.name ~= "_ENV" then
      (variable.sources[1] and check_unread or check_unset)(check, variable)
    end
  end
end
