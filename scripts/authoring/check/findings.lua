-- What has been found. It is held back until a file is finished, and then printed in the order of the lines.
local files = require("native.check_files")

local findings = {}

local MAX_AT_ONCE = 200

---How many have been printed, here or by a flight.
findings.errors, findings.warnings = 0, 0

---@type { file: string, line: integer, text: string, is_warning: boolean, number: integer }[]
local pending = {}
---@type table<string, true>
local seen = {}
local real_prefix, typed_prefix = "", ""

---From now on, a file at or under the real path is named as the person typed it.
---@param real string
---@param typed string
function findings.spell_as(real, typed)
  real_prefix, typed_prefix = real, typed
end

---@param file string
---@param line integer 0 for none
---@param rest string from the colon after the line
---@param is_warning boolean
local function hold(file, line, rest, is_warning)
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
---@param is_warning? boolean
function findings.add(file, line, message, is_warning)
  hold(file, line, (is_warning and ": warning: " or ": ") .. message, is_warning or false)
end

---@param raised any one of the game's errors
---@return string file, integer line, string rest
function findings.split(raised)
  local file, line, rest = tostring(raised):match("^(.-):(%d+)(:.*)")
  if file then
    return file, math.tointeger(tonumber(line)) or 0, rest
  end
  file, rest = tostring(raised):match("^(.-)(: .*)")
  return file or tostring(raised), 0, rest or ""
end

---@param raised any one of the game's errors, which names its own file
function findings.add_raised(raised)
  local file, line, rest = findings.split(raised)
  hold(file, line, rest, false)
end

---As pcall, with the error made a finding.
---@param work function
---@param ... any
---@return boolean ok, any ...
function findings.try(work, ...)
  local results = table.pack(pcall(work, ...))
  if not results[1] then
    findings.add_raised(results[2])
  end
  return table.unpack(results, 1, results.n)
end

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
    if i <= MAX_AT_ONCE then
      files.say((finding.text:gsub("%c", " ")), true)
    end
  end
  if #pending > MAX_AT_ONCE then
    files.say(("... and %d more"):format(#pending - MAX_AT_ONCE), true)
  end
  pending = {}
  return first_error
end

return findings
