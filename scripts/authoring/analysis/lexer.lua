-- Splits Lua source into tokens. The source must already have compiled, because this reports no syntax errors.
local work_budget = require("authoring.work_budget")

local WORK_PER_TOKEN = 10

---@class Token
---@field kind string "name", "string", "number" or "end of file"; or else the keyword or symbol itself
---@field value? any
---@field line integer

---The keywords, and the symbols that are longer than one character.
---@type table<string, true>
local RESERVED = {}
for word in ([[and break do else elseif end false for function goto if in local nil not or repeat return then true
  until while ... .. :: << >> // == ~= <= >=]]):gmatch("%S+") do
  RESERVED[word] = true
end

---@param source string
---@param at integer
---@return integer? last nil if no long bracket opens here
local function end_of_long_bracket(source, at)
  local level = source:match("^%[(=*)%[", at)
  return level and select(2, source:find("]" .. level .. "]", at, true))
end

---@param source string
---@param at integer
---@return integer last
local function end_of_quote(source, at)
  local stops = "[\\" .. source:sub(at, at) .. "]"
  local stop = assert(source:find(stops, at + 1))
  while source:sub(stop, stop) == "\\" do
    work_budget.spend(1)
    stop = assert(source:find(stops, stop + 2))
  end
  return stop
end

---@param source string
---@param at integer
---@return string
local function numeral_at(source, at)
  local numeral = source:match("^[%w.]+", at)
  local exponent = numeral:find("^0[xX]") and "^[pP][+-]%d+" or "^[eE][+-]%d+"
  return numeral .. (source:match(exponent, at + #numeral - 1) or ""):sub(2)
end

---@param source string
---@param at integer
---@return string? kind nil for a comment
---@return integer last
---@return any value
local function token_at(source, at)
  local word = source:match("^[%a_][%w_]*", at)
  if word then
    return RESERVED[word] and word or "name", at + #word - 1, word
  elseif source:find("^%-%-", at) then
    return nil, end_of_long_bracket(source, at + 2) or source:find("\n", at, true) or #source
  elseif source:find("^%.?%d", at) then
    local numeral = numeral_at(source, at)
    return "number", at + #numeral - 1, tonumber(numeral)
  end
  local last = source:find("^['\"]", at) and end_of_quote(source, at) or end_of_long_bracket(source, at)
  if last then
    -- Evaluates just this literal, to decode its escapes.
    return "string", last, assert(load("return " .. source:sub(at, last), "=literal", "t", {}))()
  end
  local three, two = source:sub(at, at + 2), source:sub(at, at + 1)
  local symbol = RESERVED[three] and three or RESERVED[two] and two or source:sub(at, at)
  return symbol, at + #symbol - 1
end

---@param source string
---@param first_line integer the number to give to its first line
---@return Token[]
return function(source, first_line)
  source = source:gsub("\r\n?", "\n")
  local tokens, line, line_end = {}, first_line, source:find("\n", 1, true)
  local at = source:find("%S")
  while at do
    work_budget.spend(WORK_PER_TOKEN)
    while line_end and line_end < at do
      line, line_end = line + 1, source:find("\n", line_end + 1, true)
    end
    local kind, last, value = token_at(source, at)
    tokens[#tokens + 1] = kind and { kind = kind, value = value, line = line }
    at = source:find("%S", last + 1)
  end
  tokens[#tokens + 1] = { kind = "end of file", line = line }
  return tokens
end
