-- Runs the sandboxed script, and gives every error a line number in that script. Positions are written "script:LINE:"
-- or "lib/NAME:LINE:", and engine/lua/sandbox.c puts in the file's real name.
local native = require("native.sandbox")
local ordered = require("lib.ordered")
local stdlib = require("lib.sandbox_stdlib")

local sandbox = {}

local MAX_MESSAGE = 1000

---The script's globals, after sandbox.run.
---@type table
sandbox.globals = {}

---While an error from `sandbox.raise_at` is on its way to a handler, its position.
---@type string?
local raised_at = nil
local RESETS_RAISED_AT = setmetatable({}, { __close = function()
  raised_at = nil
end })

---@param message string
---@return string
local function with_suggestion(message)
  local name = message:match("a nil value %(global '([%w_]+)'%)$")
  local hint = name and native.describe_unknown("name", name, ordered.keys(sandbox.globals)):match("; did you mean .*")
  return message .. (hint or "")
end

---@param failure any
---@return string
local function describe(failure)
  local described, text = pcall(stdlib.tostring, failure)
  return described and text:sub(1, MAX_MESSAGE) or "failed with a value whose __tostring fails too"
end

---@param failure any
---@param fallback integer the line to name if the script is not on the stack
---@return string
local function with_position(failure, fallback)
  local message = describe(failure):gsub("^scripts/[%w_/]+%.lua:%d+: ", "")
  if not message:find("^script:%d+:") and not message:find("^lib/[^:]+:%d+:") then
    message = ("%s: %s"):format(raised_at or native.position() or "script:" .. math.max(fallback, 1), message)
  end
  return with_suggestion(message)
end

---@param ok boolean
---@param ... any
---@return any ...
local function results_or_raise(ok, ...)
  if not ok then
    error((...), 0)
  end
  return ...
end

---Calls a function on the script's behalf. An error that has no line number is reported at `line`.
---@param line integer
---@param body function
---@param ... any
---@return any ...
function sandbox.call_at(line, body, ...)
  return results_or_raise(xpcall(body, function(failure)
    -- After an abort `with_position` would fail too, and Lua would call this handler recursively.
    return native.is_aborted() and failure or with_position(failure, line)
  end, ...))
end

---Raises again an error that was caught in another coroutine. A `pcall` sees it unchanged.
---@param position? string where it was first raised
---@param failure any
function sandbox.raise_at(position, failure)
  local _ <close> = RESETS_RAISED_AT
  raised_at = position
  error(failure, 0)
end

---The line that one of the script's functions starts on or, with no argument, the line that the script is on; or 0.
sandbox.line = native.line

---Calls one of the script's functions.
---@param body function
---@param ... any
---@return any ...
function sandbox.call(body, ...)
  return sandbox.call_at(native.line(body), body, ...)
end

---The first line that has one of these texts outside a comment, or 1. Locates a mistake in a value that the script
---has already returned, when there is no call stack to use.
---@param ... string
---@return integer
function sandbox.line_with(...)
  for _, wanted in ipairs({ ... }) do
    local line = native.line_with(wanted)
    if line > 0 then
      return line
    end
  end
  return 1
end

---Wraps functions so that their errors have the right line even in a tail call, `return f()`.
---@param functions table<string, any> values that are not functions are left alone
---@param names? string[] defaults to every key
function sandbox.keep_callers(functions, names)
  for _, name in ipairs(names or ordered.keys(functions)) do
    if type(functions[name]) == "function" then
      functions[name] = native.without_tail_call(functions[name])
    end
  end
end

---@param message string a syntax error
---@return string
local function with_syntax_hint(message)
  if message:find("near '<\\%d+>'$") then -- how Lua shows a byte that is not ASCII
    return message .. "; outside text, use straight quotes, plain spaces and no accents"
  elseif message:find("unexpected symbol near '[,}]'$") then
    return message .. "; is an 'end' missing above?"
  end
  return message .. (message:find("near '!'$") and "; Lua writes != as ~=, and ! as not" or "")
end

---Calls a function that compiles a file, and adds a hint to any syntax error.
---@param load fun(...): function, any
---@param ... any
---@return function chunk, any
function sandbox.compile(load, ...)
  local compiled, chunk, extra = pcall(load, ...)
  if not compiled then
    error(with_syntax_hint(tostring(chunk)), 0)
  end
  return chunk, extra
end

---Runs the script and returns what it returns.
---@param api table<string, any> globals to add to the standard ones
---@param write fun(text: string) where `print` goes
---@return any
function sandbox.run(api, write)
  local globals = stdlib.globals(write)
  sandbox.globals = globals
  for name, value in pairs(api) do
    globals[name] = value
  end
  sandbox.keep_callers(globals, ordered.keys(api))
  return sandbox.call((sandbox.compile(native.load, globals)))
end

return sandbox
