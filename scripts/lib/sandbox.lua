-- Runs the sandbox's script, and makes every error point at a line of it. Positions are written
-- "script:LINE:", and the engine puts the file's real name in.
local native = require("native.sandbox")
local ordered = require("lib.ordered")
local stdlib = require("lib.sandbox_stdlib")

local sandbox = {}

local LONGEST_MESSAGE = 1000

---@type table
local globals = {}

---@param message string
---@return string
local function with_suggestion(message)
  local name = message:match("a nil value %(global '([%w_]+)'%)$")
  local hint = name and native.unknown("name", name, ordered.keys(globals)):match("; did you mean .*")
  return message .. (hint or "")
end

---@param failure any
---@return string
local function describe(failure)
  local described, text = pcall(stdlib.tostring, failure)
  return described and text:sub(1, LONGEST_MESSAGE) or "failed with a value whose __tostring fails too"
end

---@param failure any
---@param fallback integer the line to name if the script is not on the stack
---@return string
local function blame(failure, fallback)
  local message = describe(failure):gsub("^scripts/[%w_/]+%.lua:%d+: ", "")
  if not message:find("^script:%d+:") then
    local line = native.line()
    message = ("script:%d: %s"):format(line > 0 and line or math.max(fallback, 1), message)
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

---Calls a function for the script. An error with no line of its own is put down to `line`.
---@param line integer
---@param body function
---@param ... any
---@return any ...
function sandbox.call_at(line, body, ...)
  return results_or_raise(xpcall(body, function(failure)
    -- Once the script is aborted `blame` would fail too, and Lua would call this handler again and again.
    return native.is_aborted() and failure or blame(failure, line)
  end, ...))
end

---The line that the script is on, or 0.
---@return integer
function sandbox.line()
  return native.line()
end

---The line that one of the script's functions starts on.
---@param body function
---@return integer
function sandbox.line_of(body)
  return native.line(body)
end

---Calls one of the script's functions.
---@param body function
---@param ... any
---@return any ...
function sandbox.call(body, ...)
  return sandbox.call_at(sandbox.line_of(body), body, ...)
end

---The first line that holds this text outside a comment, for a mistake in a value that the script
---has returned and so is no longer running. Tries each text in turn.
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

---Has these functions blame the right line even when they are called as `return f()`.
---@param functions table<string, any> anything else in it is left alone
---@param names? string[] all, if left out
function sandbox.keep_callers(functions, names)
  for _, name in ipairs(names or ordered.keys(functions)) do
    if type(functions[name]) == "function" then
      functions[name] = native.keeping_caller(functions[name])
    end
  end
end

---@return table globals the script's, once it has been run
function sandbox.globals()
  return globals
end

---@param mistake string in the script's syntax
---@return string
local function with_spelling_hint(mistake)
  if mistake:find("near '<\\%d+>'$") then -- which is how Lua shows a byte that it cannot read
    return mistake .. "; outside text, use straight quotes, plain spaces and no accents"
  end
  return mistake .. (mistake:find("near '!'$") and "; Lua writes != as ~=, and ! as not" or "")
end

---Runs the script and returns what it returns.
---@param api table<string, any> globals to add to the standard ones
---@param write fun(text: string) where `print` goes
---@return any
function sandbox.run(api, write)
  globals = stdlib.globals(write)
  for name, value in pairs(api) do
    globals[name] = value
  end
  sandbox.keep_callers(globals, ordered.keys(api))
  local compiled, chunk = pcall(native.load, globals)
  if not compiled then
    error(with_spelling_hint(tostring(chunk)), 0)
  end
  return sandbox.call(chunk)
end

return sandbox
