-- Runs commands, and reads and writes files. Requiring this module empties the test's scratch folder.
local shell = {}

shell.scratch = assert(os.getenv("SCRATCH"), "run the tests through ctest or tools/test")

function shell.quote(words)
  local quoted = {}
  for i, word in ipairs(words) do
    quoted[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
  end
  return table.concat(quoted, " ")
end

function shell.path(name)
  return shell.scratch .. "/" .. name
end

function shell.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

-- Writes a file in the scratch folder, making its folder if necessary. Returns its path.
function shell.write(name, text)
  local path = shell.path(name)
  local file <close> = io.open(path, "wb")
    or os.execute(shell.quote({ "mkdir", "-p", path:match("(.*)/") })) and io.open(path, "wb")
    or error("cannot write " .. path, 2)
  file:write(text)
  return path
end

-- Returns { out, err, status }. A process that a signal ends has a status above 128.
function shell.run(words)
  local errors = shell.path("stderr")
  local pipe = assert(io.popen(shell.quote(words) .. " 2>" .. shell.quote({ errors })))
  local out = pipe:read("a")
  local _, how, code = pipe:close()
  return { out = out, err = shell.read(errors), status = how == "exit" and code or 128 + code }
end

-- Runs a command that must succeed, and returns its standard output.
function shell.output(words)
  local result = shell.run(words)
  assert(result.status == 0, result.out .. result.err)
  return result.out
end

function shell.lines(words)
  local lines = {}
  for line in shell.run(words).out:gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  return lines
end

assert(os.execute(shell.quote({ "rm", "-rf", shell.scratch })))
assert(os.execute(shell.quote({ "mkdir", "-p", shell.scratch })))

return shell
