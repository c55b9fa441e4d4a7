-- Collects errors and warnings until a file is finished, then prints them in line order.
local files = require("native.check_files")

local findings = {}

local MAX_PRINTED_PER_FILE = 200

---The totals so far, including findings that the test flights printed.
findings.errors, findings.warnings = 0, 0

---@type { file: string, line: integer, text: string, is_warning: boolean, number: integer }[]
local pending = {}
---@type table<string, true>
local seen = {}
local real_prefix, typed_prefix = "", ""

---From now on, findings show this path, and the paths under it, as the user typed it.
---@param real string
---@param typed string
function findings.show_path_as(real, typed)
  real_prefix, typed_prefix = real, typed
end

---@param file string
---@param line integer 0 for none
---@param rest string the message, starting with the colon after the line number
---@param is_warning boolean
local function add(file, line, rest, is_warning)
  local text = (line > 0 and file .. ":" .. line or file) .. rest
  if seen[text] then
    return
  end
  seen[text] = true
  if (file .. "/"):sub(1, #real_prefix + 1) == real_prefix .. "/" then
    text = typed_prefix .. text:sub(#real_prefix + 1)
  end
  pending[#pending + 1] = { file = file, line = line, text = text, is_warning = is_warning, number = #pending }
end

---@param file string
---@param line integer 0 for the file as a whole
---@param message string
function findings.error(file, line, message)
  add(file, line, ": " .. message, false)
end

---@param file string
---@param line integer 0 for the file as a whole
---@param message string
function findings.warning(file, line, message)
  add(file, line, ": warning: " .. message, true)
end

---@param raised any an error from the game
---@return string file, integer line, string rest
function findings.parse_error(raised)
  local file, line, rest = tostring(raised):match("^(.-):(%d+)(:.*)")
  if file then
    return file, math.tointeger(tonumber(line)) or 0, rest
  end
  file, rest = tostring(raised):match("^(.-)(: .*)")
  return file or tostring(raised), 0, rest or ""
end

---@param raised any an error from the game, which starts with its file and line
function findings.add_raised(raised)
  local file, line, rest = findings.parse_error(raised)
  add(file, line, rest, false)
end

---Like pcall, but also adds the error as a finding.
---@param body function
---@param ... any
---@return boolean ok, any ...
function findings.try(body, ...)
  local results = table.pack(pcall(body, ...))
  if not results[1] then
    findings.add_raised(results[2])
  end
  return table.unpack(results, 1, results.n)
end

---Prints the pending findings.
---@return string? first_error
function findings.flush()
  local first_error
  table.sort(pending, function(a, b)
    return a.file < b.file or a.file == b.file and (a.line < b.line or a.line == b.line and a.number < b.number)
  end)
  for i, finding in ipairs(pending) do
    findings.warnings = findings.warnings + (finding.is_warning and 1 or 0)
    findings.errors = findings.errors + (finding.is_warning and 0 or 1)
    first_error = first_error or not finding.is_warning and finding.text or nil
    if i <= MAX_PRINTED_PER_FILE then
      files.print((finding.text:gsub("%c", " ")), true)
    end
  end
  if #pending > MAX_PRINTED_PER_FILE then
    files.print(("... and %d more"):format(#pending - MAX_PRINTED_PER_FILE), true)
  end
  pending = {}
  return first_error
end

return findings
