-- Parses a Lua file into a SourceIndex, and resolves each name to its variable. It records what the statements declare,
-- assign and return, but no control flow.
local lex = require("authoring.analysis.lexer")

---An expression. Each tag uses a few of the fields.
---@class Expression: InferredValue
---@field tag string name, index, call, binary, unary, element (a loop's value), unknown, or a Lua type
---@field line integer
---@field text string
---@field number? number
---@field variable SourceVariable that a name refers to
---@field scope? SourceVariable the latest local that is in scope at a name
---@field object Expression what is indexed or looped over
---@field key Expression
---@field callee Expression
---@field arguments Expression[] for a method, starting with its object
---@field library? Expression for a call of `require`: the file that it runs, as a function
---@field operator string
---@field left Expression
---@field right Expression
---@field entries TableEntry[]
---@field parameters SourceVariable[]
---@field returns Expression[][]
---@field use? "assigned"|"called"|"method"|"tested"|"operand"|"dropped"

---@alias TableEntry { key: Expression, value: Expression, is_assignment?: boolean }

---@class SourceVariable
---@field name string
---@field line integer where it is declared, or a global is first mentioned
---@field role "global"|"local"|"parameter"|"loop variable"
---@field sources Expression[] everything that is assigned to it
---@field mentions Expression[]
---@field previous? SourceVariable the local that was declared before it
---@field hidden? SourceVariable the local of the same name that it hides

---A parsed file, as flat lists in source order, so that no check has to walk a tree.
---@class SourceIndex
---@field main Expression the first file, as a function
---@field locals SourceVariable[]
---@field globals SourceVariable[]
---@field global_named table<string, SourceVariable>
---@field calls Expression[]
---@field indexes Expression[]
---@field operations Expression[] binary ones
---@field strings Expression[]
---@field stores { target: Expression, value: Expression }[] assignments to fields
---@field keys table<string, "listed"|"stored"> fields that the file sets: "listed" only in { }, or "stored" by =

---@class Parser
---@field source SourceIndex
---@field token Token
---@field scope? SourceVariable
---@field current_function Expression the function that is being parsed
---@field tokens Token[]
---@field position integer
---@field locals table<string, SourceVariable> those in scope
local Parser = {}
Parser.__index = Parser

local UNARY = { ["not"] = true, ["-"] = true, ["#"] = true, ["~"] = true }
local RIGHT_ASSOCIATIVE = { [".."] = true, ["^"] = true }
local UNARY_PRIORITY = 11
---@type table<string, integer>
local PRIORITIES = {}
for priority, operators in ipairs({ "or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "",
  "^" }) do
  for operator in operators:gmatch("%S+") do
    PRIORITIES[operator] = priority
  end
end
local KEYWORD_TAGS = { ["nil"] = "nil", ["false"] = "false", ["true"] = "boolean", ["..."] = "unknown" }
local ENDS_A_BLOCK = { ["end"] = true, ["else"] = true, ["elseif"] = true, ["until"] = true, ["end of file"] = true }

---@return Token
function Parser:take()
  self.position = self.position + 1
  self.token = self.tokens[self.position]
  return self.tokens[self.position - 1]
end

---@param kind string
---@return Token?
function Parser:accept(kind)
  return self.token.kind == kind and self:take() or nil
end

---@param fields table
---@param list? Expression[] a list of the SourceIndex to add the node to
---@return Expression
function Parser:node(fields, list)
  fields.line = fields.line or self.token.line
  if list then
    list[#list + 1] = fields
  end
  return fields
end

---@param name Token
---@param role "local"|"parameter"|"loop variable"
---@param value? Expression
---@return SourceVariable
function Parser:declare(name, role, value)
  local variable = { name = name.value, line = name.line, role = role, sources = { value }, mentions = {},
    previous = self.scope, hidden = self.locals[name.value] }
  self.scope, self.locals[name.value] = variable, variable
  table.insert(self.source.locals, variable)
  return variable
end

---Takes the locals that were declared after `scope` out of scope.
---@param scope? SourceVariable
function Parser:leave_scope(scope)
  while self.scope ~= scope do
    self.locals[self.scope.name], self.scope = self.scope.hidden, self.scope.previous
  end
end

---@return Expression
function Parser:name()
  local token = self:take()
  local variable = self.locals[token.value] or self.source.global_named[token.value]
  if not variable then
    variable = { name = token.value, line = token.line, role = "global", sources = {}, mentions = {} }
    self.source.global_named[token.value] = variable
    table.insert(self.source.globals, variable)
  end
  return self:node({ tag = "name", line = token.line, variable = variable, scope = self.scope }, variable.mentions)
end

---A name that is used as a string key, as after a dot.
---@return Expression
function Parser:field_name()
  local token = self:take()
  return self:node({ tag = "string", line = token.line, text = token.value })
end

---@param object Expression
---@param key Expression
---@return Expression
function Parser:index(object, key)
  return self:node({ tag = "index", line = key.line, object = object, key = key }, self.source.indexes)
end

---@param closing string
---@return Expression
function Parser:enclosed(closing)
  local inner = self:expression()
  self:accept(closing)
  return inner
end

---@param list? Expression[] to append to
---@return Expression[]
function Parser:expressions(list)
  list = list or {}
  repeat
    table.insert(list, self:expression())
  until not self:accept(",")
  return list
end

---@return Expression
function Parser:table()
  local node, count = self:node({ tag = "table", line = self:take().line, entries = {} }), 0
  while not self:accept("}") do
    local key = self:accept("[") and self:enclosed("]")
      or self.token.kind == "name" and self.tokens[self.position + 1].kind == "=" and self:field_name()
    if not key then
      count = count + 1
      key = self:node({ tag = "number", number = count })
    elseif self:take() and key.text then
      self.source.keys[key.text] = self.source.keys[key.text] or "listed"
    end
    table.insert(node.entries, { key = key, value = self:expression() })
    local _ = self:accept(",") or self:accept(";")
  end
  return node
end

---Parses from the opening bracket of a function's parameters to its `end`.
---@param is_method? boolean
---@return Expression
function Parser:function_body(is_method)
  local scope, outer = self.scope, self.current_function
  local node = self:node({ tag = "function", line = self:take().line, parameters = {}, returns = {} })
  node.parameters[1] = is_method and self:declare({ kind = "name", value = "self", line = node.line }, "parameter")
    or nil
  while not self:accept(")") do
    local token = self:take()
    node.parameters[#node.parameters + 1] = token.kind == "name" and self:declare(token, "parameter") or nil
  end
  self.current_function = node
  self:block()
  self.current_function = outer
  self:leave_scope(scope)
  return node
end

---@param callee Expression
---@param object? Expression of a method
---@return Expression
function Parser:call(callee, object)
  local node = self:node({ tag = "call", callee = callee, arguments = { object } }, self.source.calls)
  callee.use = object and "method" or "called"
  if not self:accept("(") then
    table.insert(node.arguments, self:literal())
  elseif not self:accept(")") then
    self:expressions(node.arguments)
    self:take()
  end
  return node
end

---A name or a bracket, with all the fields and calls that follow it.
---@return Expression
function Parser:suffixed_expression()
  local node = self:accept("(") and self:enclosed(")") or self:name()
  while true do
    local kind = self.token.kind
    if self:accept(".") then
      node = self:index(node, self:field_name())
    elseif self:accept("[") then
      node = self:index(node, self:enclosed("]"))
    elseif self:accept(":") then
      node = self:call(self:index(node, self:field_name()), node)
    elseif kind == "(" or kind == "{" or kind == "string" then
      node = self:call(node)
    else
      return node
    end
  end
end

---@return Expression? literal nil if none comes next
function Parser:literal()
  local kind, line = self.token.kind, self.token.line
  if kind == "string" then
    return self:node({ tag = "string", line = line, text = self:take().value }, self.source.strings)
  elseif kind == "number" then
    return self:node({ tag = "number", line = line, number = self:take().value })
  elseif kind == "{" then
    return self:table()
  elseif self:accept("function") then
    return self:function_body()
  end
  return KEYWORD_TAGS[kind] and self:node({ tag = KEYWORD_TAGS[self:take().kind], line = line })
end

---@param above? integer stop at an operator whose priority is no higher than this
---@return Expression
function Parser:expression(above)
  local node
  if UNARY[self.token.kind] then
    local operator = self:take()
    node = self:node({ tag = "unary", line = operator.line, operator = operator.kind,
      right = self:expression(UNARY_PRIORITY) })
    node.right.use = operator.kind == "not" and "tested" or "operand"
  else
    node = self:literal() or self:suffixed_expression()
  end
  while (PRIORITIES[self.token.kind] or 0) > (above or 0) do
    local operator = self:take().kind
    local right = self:expression(PRIORITIES[operator] - (RIGHT_ASSOCIATIVE[operator] and 1 or 0))
    local is_logic = operator == "and" or operator == "or"
    node.use, right.use = is_logic and "tested" or "operand", not is_logic and "operand" or nil
    node = self:node({ tag = "binary", line = node.line, operator = operator, left = node, right = right },
      self.source.operations)
  end
  return node
end

---By keyword. Each function starts after the keyword.
---@type table<string, fun(parser: Parser)>
local STATEMENTS = {}

---@param target Expression
---@param value Expression
function Parser:assign(target, value)
  target.use = "assigned"
  if target.tag == "name" then
    table.insert(target.variable.sources, value)
    return
  end
  table.insert(self.source.stores, { target = target, value = value })
  if target.key.text then
    self.source.keys[target.key.text] = "stored"
  end
end

function Parser:call_or_assignment()
  local targets = self:expressions()
  if self:accept("=") then
    local values = self:expressions()
    for i, target in ipairs(targets) do
      self:assign(target, values[i] or self:node({ tag = "unknown" }))
    end
  else
    targets[1].use = "dropped"
  end
end

function Parser:statements()
  while not ENDS_A_BLOCK[self.token.kind] do
    local read = STATEMENTS[self.token.kind] and STATEMENTS[self:take().kind] or Parser.call_or_assignment
    read(self)
  end
end

---@return string closing the keyword that ended the block
function Parser:block()
  local scope = self.scope
  self:statements()
  self:leave_scope(scope)
  return self:take().kind
end

---@return string closing
function Parser:conditional_block()
  self:expression().use = "tested"
  self:take()
  return self:block()
end

---@return Token[]
function Parser:names()
  local tokens = {}
  repeat
    table.insert(tokens, self:take())
    if self:accept("<") then -- an attribute, such as <const>
      self:take()
      self:take()
    end
  until not self:accept(",")
  return tokens
end

STATEMENTS["do"], STATEMENTS["while"], STATEMENTS["goto"] = Parser.block, Parser.conditional_block, Parser.take
STATEMENTS[";"] = function() end
STATEMENTS["break"] = STATEMENTS[";"]

STATEMENTS["::"] = function(parser)
  parser:take()
  parser:take()
end

STATEMENTS["if"] = function(parser)
  local closing
  repeat
    closing = parser:conditional_block()
  until closing ~= "elseif"
  if closing == "else" then
    parser:block()
  end
end

STATEMENTS["repeat"] = function(parser)
  local scope = parser.scope
  parser:statements()
  parser:take()
  parser:expression().use = "tested"
  parser:leave_scope(scope)
end

STATEMENTS["for"] = function(parser)
  local scope, variables = parser.scope, parser:names()
  parser:take()
  local first = parser:expressions()[1]
  local iterator = first.tag == "call" and first.callee.variable and first.callee.variable.name
  local object = (iterator == "ipairs" or iterator == "pairs") and first.arguments[1]
  for i, name in ipairs(variables) do
    parser:declare(name, "loop variable", parser:node({ tag = i == 2 and object and "element" or "unknown",
      object = object }))
  end
  parser:take()
  parser:block()
  parser:leave_scope(scope)
end

STATEMENTS["function"] = function(parser)
  local target, separator = parser:name(), nil
  while parser.token.kind ~= "(" do
    separator = parser:take().kind
    target = parser:index(target, parser:field_name())
  end
  parser:assign(target, parser:function_body(separator == ":"))
end

STATEMENTS["local"] = function(parser)
  if parser:accept("function") then
    local variable = parser:declare(parser:take(), "local")
    table.insert(variable.sources, 1, parser:function_body())
    return
  end
  local variables = parser:names()
  local values = parser:accept("=") and parser:expressions() or {}
  for i, name in ipairs(variables) do
    parser:declare(name, "local", values[i] or values[1] and parser:node({ tag = "unknown" }))
  end
end

STATEMENTS["return"] = function(parser)
  local is_bare = ENDS_A_BLOCK[parser.token.kind] or parser.token.kind == ";"
  table.insert(parser.current_function.returns, is_bare and {} or parser:expressions())
end

---Several files can share one index, and so their globals. Give them line numbers that do not overlap.
---@param text string which must compile
---@param source? SourceIndex to add the file to
---@param first_line? integer
---@return SourceIndex, Expression file as a function
return function(text, source, first_line)
  local tokens = lex(text, first_line or 1)
  local main = { tag = "function", line = first_line or 1, parameters = {}, returns = {} }
  source = source or { main = main, locals = {}, globals = {}, global_named = {}, calls = {}, indexes = {},
    operations = {}, strings = {}, stores = {}, keys = {} }
  local parser = { source = source, tokens = tokens, position = 1, token = tokens[1], current_function = main,
    locals = {} }
  setmetatable(parser, Parser):statements()
  return source, main
end
