-- Parses a Lua file into a SourceIndex. It records what the statements declare, assign and return, but no control flow.
local Parser = require("authoring.analysis.parser")

local ENDS_A_BLOCK = { ["end"] = true, ["else"] = true, ["elseif"] = true, ["until"] = true, ["end of file"] = true }

---By keyword. Each function starts after the keyword.
---@type table<string, fun(parser: Parser)>
local STATEMENTS = {}

---@param parser Parser
---@param target Expression
---@param value Expression
local function assign(parser, target, value)
  target.use = "assigned"
  if target.tag == "name" then
    table.insert(target.variable.sources, value)
    return
  end
  table.insert(parser.source.stores, { target = target, value = value })
  if target.key.text then
    parser.source.keys[target.key.text] = "stored"
  end
end

---@param parser Parser
local function call_or_assignment(parser)
  local targets = {}
  repeat
    table.insert(targets, parser:suffixed_expression())
  until not parser:accept(",")
  if parser:accept("=") then
    local values = parser:expressions()
    for i, target in ipairs(targets) do
      assign(parser, target, values[i] or parser:node({ tag = "unknown" }))
    end
  else
    targets[1].use = "dropped"
  end
end

---@param parser Parser
local function statements(parser)
  while not ENDS_A_BLOCK[parser.token.kind] do
    local read = STATEMENTS[parser.token.kind] and STATEMENTS[parser:take().kind] or call_or_assignment
    read(parser)
  end
end

---@param parser Parser
---@return string closing the keyword that ended the block
local function block(parser)
  local scope = parser.scope
  statements(parser)
  parser:leave_scope(scope)
  return parser:take().kind
end

---@param parser Parser
---@return string closing
local function conditional_block(parser)
  parser:expression().use = "tested"
  parser:take()
  return block(parser)
end

---@param parser Parser
---@return Token[]
local function names(parser)
  local tokens = {}
  repeat
    table.insert(tokens, parser:take())
    if parser:accept("<") then
      parser:take()
      parser:take()
    end
  until not parser:accept(",")
  return tokens
end

STATEMENTS["do"], STATEMENTS["while"], STATEMENTS["goto"] = block, conditional_block, Parser.take
STATEMENTS[";"] = function() end
STATEMENTS["break"] = STATEMENTS[";"]

STATEMENTS["::"] = function(parser)
  parser:take()
  parser:take()
end

STATEMENTS["if"] = function(parser)
  local closing
  repeat
    closing = conditional_block(parser)
  until closing ~= "elseif"
  if closing == "else" then
    block(parser)
  end
end

STATEMENTS["repeat"] = function(parser)
  local scope = parser.scope
  statements(parser)
  parser:take()
  parser:expression().use = "tested"
  parser:leave_scope(scope)
end

STATEMENTS["for"] = function(parser)
  local scope, variables = parser.scope, names(parser)
  parser:take()
  local first = parser:expressions()[1]
  local iterator = first.tag == "call" and first.callee.variable and first.callee.variable.name
  local object = (iterator == "ipairs" or iterator == "pairs") and first.arguments[1]
  for i, name in ipairs(variables) do
    parser:declare(name, "loop variable", parser:node({ tag = i == 2 and object and "element" or "unknown",
      object = object }))
  end
  parser:take()
  block(parser)
  parser:leave_scope(scope)
end

STATEMENTS["function"] = function(parser)
  local target, separator = parser:name(), nil
  while parser.token.kind ~= "(" do
    separator = parser:take().kind
    target = parser:index(target, parser:field_name())
  end
  assign(parser, target, parser:function_body(separator == ":"))
end

STATEMENTS["local"] = function(parser)
  if parser:accept("function") then
    local variable = parser:declare(parser:take(), "local")
    table.insert(variable.sources, 1, parser:function_body())
    return
  end
  local variables = names(parser)
  local values = parser:accept("=") and parser:expressions() or {}
  for i, name in ipairs(variables) do
    parser:declare(name, "local", values[i] or values[1] and parser:node({ tag = "unknown" }))
  end
end

STATEMENTS["return"] = function(parser)
  local is_bare = ENDS_A_BLOCK[parser.token.kind] or parser.token.kind == ";"
  table.insert(parser.current_function.returns, is_bare and {} or parser:expressions())
end

---@param text string which must compile
---@return SourceIndex
return function(text)
  local parser = Parser.new(text, statements)
  statements(parser)
  return parser.source
end
