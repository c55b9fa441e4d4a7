-- Infers the possible values of an expression, without running the file.
local lists = require("authoring.lists")
local work_budget = require("authoring.work_budget")

---A literal in the file, a string that is concatenated from literals, or a value that the host provides.
---@class InferredValue
---@field tag string
---@field [string] any as for an expression with that tag
---@field members? table<string, InferredValue>
---@field item? InferredValue the result of indexing it with a number
---@field result? InferredValue the result of calling it
---@field result_of? fun(values: Inference, call: Expression): InferredValue a more exact `result`
---@field has_arithmetic? boolean arithmetic on it gives the same type

---A set is uncertain if it merges values from several places, such as a parameter's arguments or a variable's
---assignments. The code may filter some of those values out before it uses them.
---@alias ValueSet { uncertain?: boolean, [integer]: InferredValue }

---@class Inference
---@field private host_globals table<string, InferredValue>
---@field private keys table<any, string> from the SourceIndex
---@field private cache table<Expression|SourceVariable, ValueSet>
---@field private arguments_of table<SourceVariable, Expression[]> by parameter
---@field private depth integer
---@field private is_for_one_call? boolean
local Inference = {}
Inference.__index = Inference

---In a string's text, a hole stands for a part that is only known at run time.
Inference.HOLE = "\0"

local MAX_DEPTH, MAX_JOINED, MAX_JOINED_BYTES, BYTES_PER_WORK_UNIT = 100, 64, 1 << 14, 16
local UNKNOWN, NIL, BOOLEAN, NUMBER = { tag = "unknown" }, { tag = "nil" }, { tag = "boolean" }, { tag = "number" }
local ANYTHING, NOTHING = { UNKNOWN }, { tag = "nothing" } -- as from a function that never returns a value
local COMPARISONS = { ["<"] = true, [">"] = true, ["<="] = true, [">="] = true, ["=="] = true, ["~="] = true }

---@param into ValueSet
---@param more ValueSet
---@param unless? fun(value: InferredValue): boolean
---@return ValueSet into
local function merge(into, more, unless)
  into.uncertain = into.uncertain or more.uncertain
  for _, value in ipairs(more) do
    into[#into + 1] = not (unless and unless(value)) and value or nil
  end
  return into
end

---@param value InferredValue
---@return boolean
function Inference.is_false(value)
  return value.tag == "nil" or value.tag == "false"
end

---The tag that all the values share, ignoring nil and false.
---@param possible ValueSet
---@return string? tag, InferredValue? first
function Inference.common_tag(possible)
  local present = merge({}, possible, Inference.is_false)
  for _, value in ipairs(present) do
    if value.tag ~= present[1].tag then
      return nil
    end
  end
  return present[1] and present[1].tag, present[1]
end

---@private
---@param nodes Expression[]
---@param uncertain boolean
---@return ValueSet
function Inference:of_any(nodes, uncertain)
  local possible = { uncertain = uncertain }
  for _, node in ipairs(nodes) do
    merge(possible, self:of(node))
  end
  return possible
end

---@private
---@param variable SourceVariable
---@return ValueSet
function Inference:of_variable(variable)
  local sources = {}
  for _, source in ipairs(variable.sources) do
    sources[#sources + 1] = source.tag ~= "nil" and source or nil
  end
  if variable.role == "parameter" then
    return merge(self:of_any(sources, true), self:of_any(self.arguments_of[variable] or {}, true))
  elseif variable.role == "global" and self.host_globals[variable.name] then
    return { not sources[1] and self.host_globals[variable.name] or nil }
  end
  return self:of_any(sources, #sources > 1)
end

---@param object Expression
---@param key? table an expression; any key, if it is left out
---@return ValueSet
function Inference:of_field(object, key)
  local keys, tables = key and self:of(key) or ANYTHING, self:of(object)
  local wanted = #keys == 1 and (keys[1].number or keys[1].text)
  wanted = not (type(wanted) == "string" and wanted:find(Inference.HOLE, 1, true)) and wanted
  local possible = { uncertain = tables.uncertain }
  for _, container in ipairs(tables) do
    local found = {}
    work_budget.spend(#(container.entries or {}))
    for _, entry in ipairs(container.entries or {}) do
      found[#found + 1] = (not wanted or (entry.key.number or entry.key.text) == wanted) and entry.value or nil
    end
    local member = (container.members or {})[wanted] or type(wanted) ~= "string" and container.item
    local uncertain = #found > 1 or not wanted or self.keys[wanted] == "stored"
    merge(possible, found[1] and self:of_any(found, uncertain) or { member or UNKNOWN })
  end
  return possible
end

---@param value InferredValue
---@return string
local function as_text(value)
  return value.text or value.number and tostring(value.number) or Inference.HOLE
end

---@param lefts ValueSet
---@param rights ValueSet
---@param line integer
---@return ValueSet
local function concatenate(lefts, rights, line)
  local possible = { uncertain = lefts.uncertain or rights.uncertain }
  if #lefts * #rights > MAX_JOINED then
    lefts, rights = #lefts < #rights and lefts or ANYTHING, #lefts < #rights and ANYTHING or rights
  end
  for _, left in ipairs(lefts) do
    for _, right in ipairs(rights) do
      local text = as_text(left) .. as_text(right)
      work_budget.spend(1 + #text // BYTES_PER_WORK_UNIT)
      possible[#possible + 1] = #text > MAX_JOINED_BYTES and UNKNOWN or { tag = "string", text = text, line = line }
    end
  end
  return possible
end

---@private
---@param node Expression
---@return ValueSet
function Inference:of_operation(node)
  local operator = node.operator
  if operator == "not" or COMPARISONS[operator] then
    return { BOOLEAN }
  elseif operator == "#" then
    return { NUMBER }
  elseif operator == "and" then
    return merge({ { tag = "false" } }, self:of(node.right))
  elseif operator == "or" then
    return merge(merge({}, self:of(node.left), Inference.is_false), self:of(node.right))
  elseif operator == "-" and not node.left and node.right.number then
    return { { tag = "number", number = -node.right.number, line = node.line } }
  end
  local lefts, rights = self:of(node.left or node.right), self:of(node.right)
  if operator == ".." then
    return concatenate(lefts, rights, node.line)
  end
  local left_tag, left = Inference.common_tag(lefts)
  local right_tag, right = Inference.common_tag(rights)
  local result = left and left.has_arithmetic and left or right and right.has_arithmetic and right
    or left_tag == "number" and right_tag == "number" and NUMBER
  return { result or UNKNOWN, uncertain = lefts.uncertain or rights.uncertain }
end

---@private
---@param call Expression
---@return ValueSet
function Inference:of_call(call)
  local possible = {}
  if call.library then
    return call.library.returns[1] and self:returned_by(call.library) or ANYTHING
  elseif call.callee.key and call.callee.key.text == "format" and call.arguments[1] then
    local patterns = self:of(call.arguments[1])
    for i, pattern in ipairs(patterns) do
      work_budget.spend(#as_text(pattern) // BYTES_PER_WORK_UNIT)
      possible[i] = pattern.text and { tag = "string", line = pattern.line,
        text = pattern.text:gsub("%%[-+ #.%d]*(.)", function(letter)
          return letter == "%" and "%" or Inference.HOLE
        end) } or UNKNOWN
    end
    return merge(possible, { uncertain = patterns.uncertain })
  end
  local callees = self:of(call.callee)
  for _, callee in ipairs(callees) do
    merge(possible, callee.returns and self:returned_to(call, callee)
      or { callee.result_of and callee.result_of(self, call) or callee.result or UNKNOWN })
  end
  return merge(possible, { uncertain = callees.uncertain })
end

---@private
---@param body InferredValue a function in the file
---@return ValueSet
function Inference:returned_by(body)
  work_budget.spend(#body.returns)
  local results = lists.pluck(body.returns, 1)
  return results[1] and self:of_any(results, #results > 1) or { NOTHING }
end

---A function such as `pick(list)` returns part of what this call gave it, and not of what its other calls did.
---@private
---@param call Expression
---@param body InferredValue a function in the file
---@return ValueSet
function Inference:returned_to(call, body)
  local possible = self:returned_by(body)
  if self.is_for_one_call or not (possible.uncertain and possible[2]) then
    return possible
  end
  local arguments_of = setmetatable({}, { __index = self.arguments_of })
  for i, parameter in ipairs(body.parameters) do
    arguments_of[parameter] = { call.arguments[i] or UNKNOWN }
  end
  local one_call = { is_for_one_call = true, arguments_of = arguments_of, cache = {} }
  return setmetatable(one_call, { __index = self }):returned_by(body)
end

---@private
---@param node Expression
---@return ValueSet
function Inference:evaluate(node)
  if node.tag == "name" then
    return self:of_variable(node.variable)
  elseif node.tag == "index" or node.tag == "element" then
    return self:of_field(node.object, node.key)
  elseif node.tag == "call" then
    return self:of_call(node)
  end
  return node.operator and self:of_operation(node) or { node }
end

---The result is never empty.
---@param node Expression
---@return ValueSet
function Inference:of(node)
  local subject = node.variable or node
  if not self.cache[subject] and self.depth < MAX_DEPTH then
    self.cache[subject], self.depth = ANYTHING, self.depth + 1 -- ends any recursion
    local possible = self:evaluate(node)
    self.cache[subject], self.depth = possible[1] and possible or ANYTHING, self.depth - 1
  end
  local possible = self.cache[subject] or ANYTHING
  work_budget.spend(#possible)
  return possible
end

---A call's argument. One that is not written is nil, or unknown if the last argument can give several values.
---@param call Expression
---@param position integer
---@return Expression
function Inference:argument(call, position)
  local last = call.arguments[#call.arguments] or NIL
  local may_be_more = last.tag == "unknown" or last.tag == "call" and not self:of(last.callee)[1].result
  ---@type table
  local unwritten = { tag = may_be_more and "unknown" or "nil", line = call.line }
  return call.arguments[position] or unwritten
end

---@private
---@param object Expression
---@param key table an expression
---@param value Expression
function Inference:record_store(object, key, value)
  local entry = { key = key, value = value, is_assignment = true }
  for _, container in ipairs(self:of(object)) do
    if container.entries then
      table.insert(container.entries, entry)
    end
  end
end

---@private
---@param call Expression
function Inference:record_call(call)
  local callee, arguments = call.callee, call.arguments
  if callee.key and callee.key.text == "insert" and arguments[2] then
    self:record_store(arguments[1], { tag = "unknown", line = call.line }, arguments[#arguments])
  end
  for _, body in ipairs(self:of(callee)) do
    for i, parameter in ipairs(body.parameters or {}) do
      work_budget.spend(1)
      self.arguments_of[parameter] = self.arguments_of[parameter] or {}
      table.insert(self.arguments_of[parameter], arguments[i] or UNKNOWN)
    end
  end
end

---This adds the fields that the file assigns to the `entries` of their tables' nodes.
---@param source_index SourceIndex
---@param host_globals table<string, InferredValue> the host's globals
---@return Inference
function Inference.new(source_index, host_globals)
  local self = setmetatable({ host_globals = host_globals, keys = source_index.keys, cache = {},
    arguments_of = {}, depth = 0 }, Inference)
  for _, store in ipairs(source_index.stores) do
    self:record_store(store.target.object, store.target.key, store.value)
  end
  self.cache = {}
  for _, call in ipairs(source_index.calls) do
    self:record_call(call)
  end
  self.cache = {} -- the results so far came from incomplete information
  return self
end

return Inference
