-- What an expression can come to, as far as that shows without running anything.
local work_budget = require("lib.work_budget")

---A literal of the file's, a text joined from such, or something that the host provides under a tag of its own.
---@class Value
---@field tag string
---@field [string] any as for an expression with that tag
---@field members? table<string, Value>
---@field item? Value what any number indexes
---@field result? Value what a call gives
---@field has_arithmetic? boolean sums and products with it are of its own kind

---A list is doubtful if it merges what different paths bring: a parameter's arguments, a table's items, a
---variable's assignments. The code may then well keep some of them from where they seem to arrive.
---@alias Possible { doubtful?: boolean, [integer]: Value }

---@class Values
---@field private givens table<string, Value>
---@field private keys table<any, string> the outline's
---@field private known table<Expression|SourceVariable, Possible>
---@field private passed table<SourceVariable, Expression[]> to each parameter
---@field private depth integer
local Values = {}
Values.__index = Values

---Stands in a text for a part that is only known in flight.
Values.HOLE = "\0"

local DEEPEST, MAX_JOINED, LONGEST_JOINED, BYTES_A_UNIT = 100, 64, 1 << 14, 16
local UNKNOWN, NIL, BOOLEAN, NUMBER = { tag = "unknown" }, { tag = "nil" }, { tag = "boolean" }, { tag = "number" }
local ANYTHING, NOTHING = { UNKNOWN }, { tag = "nothing" } -- as from a function that never returns a value
local GIVE_BOOLEANS = { ["<"] = true, [">"] = true, ["<="] = true, [">="] = true, ["=="] = true, ["~="] = true }

---@param into Possible
---@param more Possible
---@param unless? fun(value: Value): boolean
---@return Possible into
local function merge(into, more, unless)
  into.doubtful = into.doubtful or more.doubtful
  for _, value in ipairs(more) do
    into[#into + 1] = not (unless and unless(value)) and value or nil
  end
  return into
end

---@param value Value
---@return boolean
function Values.is_false(value)
  return value.tag == "nil" or value.tag == "false"
end

---The tag that all of them have, leaving aside nil and false.
---@param possible Possible
---@return string? tag, Value? first
function Values.common_tag(possible)
  local present = merge({}, possible, Values.is_false)
  for _, value in ipairs(present) do
    if value.tag ~= present[1].tag then
      return nil
    end
  end
  return present[1] and present[1].tag, present[1]
end

---@private
---@param nodes Expression[]
---@param doubtful boolean
---@return Possible
function Values:of_any(nodes, doubtful)
  local possible = { doubtful = doubtful }
  for _, node in ipairs(nodes) do
    merge(possible, self:of(node))
  end
  return possible
end

---@private
---@param variable SourceVariable
---@return Possible
function Values:of_variable(variable)
  local sources = {}
  for _, source in ipairs(variable.sources) do
    sources[#sources + 1] = source.tag ~= "nil" and source or nil
  end
  if variable.role == "parameter" then
    return merge(self:of_any(sources, true), self:of_any(self.passed[variable] or {}, true))
  elseif variable.role == "global" and self.givens[variable.name] then
    return { not sources[1] and self.givens[variable.name] or nil }
  end
  return self:of_any(sources, #sources > 1)
end

---@param object Expression
---@param key? table an expression; any key, if it is left out
---@return Possible
function Values:of_field(object, key)
  local keys, holders = key and self:of(key) or ANYTHING, self:of(object)
  local wanted = #keys == 1 and (keys[1].number or keys[1].text)
  wanted = not (type(wanted) == "string" and wanted:find(Values.HOLE, 1, true)) and wanted
  local possible = { doubtful = holders.doubtful }
  for _, holder in ipairs(holders) do
    local found = {}
    work_budget.spend(#(holder.entries or {}))
    for _, entry in ipairs(holder.entries or {}) do
      found[#found + 1] = (not wanted or (entry.key.number or entry.key.text) == wanted) and entry.value or nil
    end
    local given = (holder.members or {})[wanted] or type(wanted) ~= "string" and holder.item
    local doubtful = #found > 1 or not wanted or self.keys[wanted] == "stored"
    merge(possible, found[1] and self:of_any(found, doubtful) or { given or UNKNOWN })
  end
  return possible
end

---@param value Value
---@return string
local function spelling(value)
  return value.text or value.number and tostring(value.number) or Values.HOLE
end

---@param lefts Possible
---@param rights Possible
---@param line integer
---@return Possible
local function join(lefts, rights, line)
  local possible = { doubtful = lefts.doubtful or rights.doubtful }
  if #lefts * #rights > MAX_JOINED then
    lefts, rights = #lefts < #rights and lefts or ANYTHING, #lefts < #rights and ANYTHING or rights
  end
  for _, left in ipairs(lefts) do
    for _, right in ipairs(rights) do
      local text = spelling(left) .. spelling(right)
      work_budget.spend(1 + #text // BYTES_A_UNIT)
      possible[#possible + 1] = #text > LONGEST_JOINED and UNKNOWN or { tag = "string", text = text, line = line }
    end
  end
  return possible
end

---@private
---@param node Expression
---@return Possible
function Values:of_operation(node)
  local operator = node.operator
  if operator == "not" or GIVE_BOOLEANS[operator] then
    return { BOOLEAN }
  elseif operator == "#" then
    return { NUMBER }
  elseif operator == "and" then
    return merge({ { tag = "false" } }, self:of(node.right))
  elseif operator == "or" then
    return merge(merge({}, self:of(node.left), Values.is_false), self:of(node.right))
  elseif operator == "-" and not node.left and node.right.number then
    return { { tag = "number", number = -node.right.number, line = node.line } }
  end
  local lefts, rights = self:of(node.left or node.right), self:of(node.right)
  if operator == ".." then
    return join(lefts, rights, node.line)
  end
  local left_tag, left = Values.common_tag(lefts)
  local right_tag, right = Values.common_tag(rights)
  local result = left and left.has_arithmetic and left or right and right.has_arithmetic and right
    or left_tag == "number" and right_tag == "number" and NUMBER
  return { result or UNKNOWN, doubtful = lefts.doubtful or rights.doubtful }
end

---@private
---@param call Expression
---@return Possible
function Values:of_call(call)
  local possible = {}
  if call.callee.key and call.callee.key.text == "format" and call.arguments[1] then
    local patterns = self:of(call.arguments[1])
    for i, pattern in ipairs(patterns) do
      work_budget.spend(#spelling(pattern) // BYTES_A_UNIT)
      possible[i] = pattern.text and { tag = "string", line = pattern.line,
        text = pattern.text:gsub("%%[-+ #.%d]*(.)", function(letter)
          return letter == "%" and "%" or Values.HOLE
        end) } or UNKNOWN
    end
    return merge(possible, { doubtful = patterns.doubtful })
  end
  local callees = self:of(call.callee)
  for _, callee in ipairs(callees) do
    merge(possible, callee.returns and self:returned_by(callee) or { callee.result or UNKNOWN })
  end
  return merge(possible, { doubtful = callees.doubtful })
end

---@private
---@param body Value a function of the file's
---@return Possible
function Values:returned_by(body)
  local results = {}
  work_budget.spend(#body.returns)
  for _, list in ipairs(body.returns) do
    results[#results + 1] = list[1]
  end
  return results[1] and self:of_any(results, #results > 1) or { NOTHING }
end

---@private
---@param node Expression
---@return Possible
function Values:work_out(node)
  if node.tag == "name" then
    return self:of_variable(node.variable)
  elseif node.tag == "index" or node.tag == "element" then
    return self:of_field(node.object, node.key)
  elseif node.tag == "call" then
    return self:of_call(node)
  end
  return node.operator and self:of_operation(node) or { node }
end

---Never empty.
---@param node Expression
---@return Possible
function Values:of(node)
  local subject = node.variable or node
  if not self.known[subject] and self.depth < DEEPEST then
    self.known[subject], self.depth = ANYTHING, self.depth + 1 -- which is all that it can learn from itself
    local possible = self:work_out(node)
    self.known[subject], self.depth = possible[1] and possible or ANYTHING, self.depth - 1
  end
  local possible = self.known[subject] or ANYTHING
  work_budget.spend(#possible)
  return possible
end

---A call's argument, or what stands for one that is not written.
---@param call Expression
---@param position integer
---@return Expression
function Values:argument(call, position)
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
function Values:store(object, key, value)
  local entry = { key = key, value = value, is_later = true }
  for _, holder in ipairs(self:of(object)) do
    if holder.entries then
      table.insert(holder.entries, entry)
    end
  end
end

---@private
---@param call Expression
function Values:follow(call)
  local callee, arguments = call.callee, call.arguments
  if callee.key and callee.key.text == "insert" and arguments[2] then
    self:store(arguments[1], { tag = "unknown", line = call.line }, arguments[#arguments])
  end
  for _, body in ipairs(self:of(callee)) do
    for i, parameter in ipairs(body.parameters or {}) do
      work_budget.spend(1)
      self.passed[parameter] = self.passed[parameter] or {}
      table.insert(self.passed[parameter], arguments[i] or UNKNOWN)
    end
  end
end

---What the file later puts in its tables is added to their entries in the outline.
---@param outline Outline
---@param givens table<string, Value> the host's globals
---@return Values
function Values.new(outline, givens)
  local self = setmetatable({ givens = givens, keys = outline.keys, known = {}, passed = {}, depth = 0 }, Values)
  for _, store in ipairs(outline.stores) do
    self:store(store.target.object, store.target.key, store.value)
  end
  self.known = {}
  for _, call in ipairs(outline.calls) do
    self:follow(call)
  end
  self.known = {} -- all so far was worked out with less to go on
  return self
end

return Values
