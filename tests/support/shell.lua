-- Commands, and files in this test's own scratch folder.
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

function shell.write(name, text)
  local path = shell.path(name)
  os.execute(shell.quote({ "mkdir", "-p", path:match("(.*)/") }))
  local file <close> = assert(io.open(path, "wb"))
  file:write(text)
  return path
end

-- Returns { out, err, status }. A death by signal has a status above 128.
function shell.run(words)
  local errors = shell.path("stderr")
  local pipe = assert(io.popen(shell.quote(words) .. " 2>" .. shell.quote({ errors })))
  local out = pipe:read("a")
  local _, how, code = pipe:close()
  return { out = out, err = shell.read(errors), status = how == "exit" and code or 128 + code }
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
