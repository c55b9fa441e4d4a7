-- Reads Lua's expressions, and keeps track of which variable each name means. Its statements are in outline.lua.
local tokenise = require("lib.source.lexer")

---An expression. Each tag uses a few of the fields.
---@class Expression: Value
---@field tag string name, index, call, binary, unary, element (of a loop), unknown, or a type of Lua's
---@field line integer
---@field text string
---@field number? number
---@field variable SourceVariable what a name means
---@field scope? SourceVariable the latest local that a name can see
---@field object Expression what is indexed or looped over
---@field key Expression
---@field callee Expression
---@field arguments Expression[] for a method, starting with its object
---@field operator string
---@field left Expression
---@field right Expression
---@field entries TableEntry[]
---@field parameters SourceVariable[]
---@field returns Expression[][]
---@field use? "assigned"|"called"|"method"|"tested"|"operand"|"dropped"

---@alias TableEntry { key: Expression, value: Expression, is_later?: boolean }

---@class SourceVariable
---@field name string
---@field line integer where it is declared, or a global is first mentioned
---@field role "global"|"local"|"parameter"|"loop variable"
---@field sources Expression[] everything that is assigned to it
---@field mentions Expression[]
---@field previous? SourceVariable the local that was declared before it
---@field hidden? SourceVariable the local of the same name that it hides

---Everything of one sort in a file, in the order of the source, so that nothing has to walk a tree.
---@class Outline
---@field main Expression the file, as a function
---@field locals SourceVariable[]
---@field globals SourceVariable[]
---@field calls Expression[]
---@field indexes Expression[]
---@field operations Expression[] those with two sides
---@field strings Expression[]
---@field stores { target: Expression, value: Expression }[] assignments to fields
---@field keys table<string, "listed"|"stored"> the fields that the file sets: only in { }, or by assignment too

---@class Parser
---@field outline Outline
---@field token Token
---@field scope? SourceVariable
---@field within Expression the function that is being read
---@field private block fun(parser: Parser)
---@field private tokens Token[]
---@field private position integer
---@field private locals table<string, SourceVariable>
---@field private globals table<string, SourceVariable>
local Parser = {}
Parser.__index = Parser

local UNARY = { ["not"] = true, ["-"] = true, ["#"] = true, ["~"] = true }
local RIGHT_FIRST = { [".."] = true, ["^"] = true }
local UNARY_PRIORITY = 11
---@type table<string, integer>
local PRIORITIES = {}
for priority, operators in ipairs({ "or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "",
  "^" }) do
  for operator in operators:gmatch("%S+") do
    PRIORITIES[operator] = priority
  end
end
local PLAIN_TAGS = { ["nil"] = "nil", ["false"] = "false", ["true"] = "boolean", ["..."] = "unknown" }

---@param source string
---@param block fun(parser: Parser) reads statements up to the word that ends them
---@return Parser
function Parser.new(source, block)
  local tokens, main = tokenise(source), { tag = "function", line = 1, parameters = {}, returns = {} }
  local outline = { main = main, locals = {}, globals = {}, calls = {}, indexes = {}, operations = {}, strings = {},
    stores = {}, keys = {} }
  return setmetatable({ outline = outline, tokens = tokens, position = 1, token = tokens[1], within = main,
    block = block, locals = {}, globals = {} }, Parser)
end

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
---@param list? Expression[] of the outline's, which it joins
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
---@param source? Expression
---@return SourceVariable
function Parser:declare(name, role, source)
  local variable = { name = name.value, line = name.line, role = role, sources = { source }, mentions = {},
    previous = self.scope, hidden = self.locals[name.value] }
  self.scope, self.locals[name.value] = variable, variable
  table.insert(self.outline.locals, variable)
  return variable
end

---Forgets the locals that were declared after this one.
---@param scope? SourceVariable
function Parser:leave(scope)
  while self.scope ~= scope do
    self.locals[self.scope.name], self.scope = self.scope.hidden, self.scope.previous
  end
end

---@return Expression
function Parser:name()
  local token = self:take()
  local variable = self.locals[token.value] or self.globals[token.value]
  if not variable then
    variable = { name = token.value, line = token.line, role = "global", sources = {}, mentions = {} }
    self.globals[token.value] = variable
    table.insert(self.outline.globals, variable)
  end
  return self:node({ tag = "name", line = token.line, variable = variable, scope = self.scope }, variable.mentions)
end

---A name that stands for its own spelling, as after a dot.
---@return Expression
function Parser:word()
  local token = self:take()
  return self:node({ tag = "string", line = token.line, text = token.value })
end

---@param object Expression
---@param key Expression
---@return Expression
function Parser:index(object, key)
  return self:node({ tag = "index", line = key.line, object = object, key = key }, self.outline.indexes)
end

---@param closing string
---@return Expression
function Parser:enclosed(closing)
  local inner = self:expression()
  self:accept(closing)
  return inner
end

---@param list? Expression[] to add them to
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
      or self.token.kind == "name" and self.tokens[self.position + 1].kind == "=" and self:word()
    if not key then
      count = count + 1
      key = self:node({ tag = "number", number = count })
    elseif self:take() and key.text then
      self.outline.keys[key.text] = self.outline.keys[key.text] or "listed"
    end
    table.insert(node.entries, { key = key, value = self:expression() })
    local _ = self:accept(",") or self:accept(";")
  end
  return node
end

---From the opening bracket of its parameters to its `end`.
---@param is_method? boolean
---@return Expression
function Parser:function_body(is_method)
  local scope, outer = self.scope, self.within
  local node = self:node({ tag = "function", line = self:take().line, parameters = {}, returns = {} })
  node.parameters[1] = is_method and self:declare({ kind = "name", value = "self", line = node.line }, "parameter")
    or nil
  while not self:accept(")") do
    local token = self:take()
    node.parameters[#node.parameters + 1] = token.kind == "name" and self:declare(token, "parameter") or nil
  end
  self.within = node
  self:block()
  self:take()
  self.within = outer
  self:leave(scope)
  return node
end

---@param callee Expression
---@param object? Expression of a method
---@return Expression
function Parser:call(callee, object)
  local node = self:node({ tag = "call", callee = callee, arguments = { object } }, self.outline.calls)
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
function Parser:chain()
  local node = self:accept("(") and self:enclosed(")") or self:name()
  while true do
    local kind = self.token.kind
    if self:accept(".") then
      node = self:index(node, self:word())
    elseif self:accept("[") then
      node = self:index(node, self:enclosed("]"))
    elseif self:accept(":") then
      node = self:call(self:index(node, self:word()), node)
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
    return self:node({ tag = "string", line = line, text = self:take().value }, self.outline.strings)
  elseif kind == "number" then
    return self:node({ tag = "number", line = line, number = self:take().value })
  elseif kind == "{" then
    return self:table()
  elseif self:accept("function") then
    return self:function_body()
  end
  return PLAIN_TAGS[kind] and self:node({ tag = PLAIN_TAGS[self:take().kind], line = line })
end

---@param above? integer it stops at an operator that binds no tighter than this
---@return Expression
function Parser:expression(above)
  local node
  if UNARY[self.token.kind] then
    local operator = self:take()
    node = self:node({ tag = "unary", line = operator.line, operator = operator.kind,
      right = self:expression(UNARY_PRIORITY) })
    node.right.use = operator.kind == "not" and "tested" or "operand"
  else
    node = self:literal() or self:chain()
  end
  while (PRIORITIES[self.token.kind] or 0) > (above or 0) do
    local operator = self:take().kind
    local right = self:expression(PRIORITIES[operator] - (RIGHT_FIRST[operator] and 1 or 0))
    local is_logic = operator == "and" or operator == "or"
    node.use, right.use = is_logic and "tested" or "operand", not is_logic and "operand" or nil
    node = self:node({ tag = "binary", line = node.line, operator = operator, left = node, right = right },
      self.outline.operations)
  end
  return node
end

return Parser
