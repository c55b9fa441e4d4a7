-- Versions and migrations of the player's files, tried on a store that has had three versions.
local App = require("support.embedded_app")
local decode = require("decode")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

-- Version 2 renamed `score` to `points`. Version 3 made it a list, and cannot convert a negative one.
local READ_THEN_WRITE = [[
  local schema = require("lib.schema")
  local store = require("lib.store").new("scores", 3, schema.record({ points = schema.list(schema.integer(0, 99)) }), {
    [1] = function(old)
      return { points = old.score }
    end,
    [2] = function(old)
      assert(old.points >= 0, "negative points")
      old.points = { old.points }
      return old.points[1] ~= 13 and old or nil
    end,
  })
  local contents, problem = store:read()
  local result = { contents = contents, problem = problem, newer = store.newer }
  result.after_read = require("native.storage").read(store:path())
  result.written = store:write(contents or { points = { 0 } })
  return result]]

local function read_then_write(text)
  local app <close> = App.open()
  shell.run({ "mkdir", "-p", app.home .. "/picket" })
  local path = app.home .. "/picket/scores.json"
  assert(io.open(path, "w")):write(text):close()
  local result = runtime.eval(READ_THEN_WRITE)
  test.equal(result.after_read, text)
  result.after_write = shell.read(path)
  return result
end

test("a file of any version is migrated in order, and is saved as the current version", function()
  for _, text in ipairs({ '{"version": 1, "score": 7}', '{"version": 2, "points": 7}',
    '{"version": 3, "points": [7]}' }) do
    local result = read_then_write(text)
    test.equal(result.contents, { points = { 7 } })
    test.equal(decode.json(result.after_write), { version = 3, points = { 7 } })
  end
end)

test("a file that is newer, or that cannot be migrated, is refused and never overwritten", function()
  for text, cause in pairs({
    ['{"version": 4, "points": [7]}'] = "version 4 is from a newer Picket",
    ['{"version": 1, "score": -1}'] = "negative points",
    ['{"version": 1}'] = "cannot upgrade from version 2",
    ['{"version": 2, "points": 13}'] = "the migration returned no table",
    ['{"version": 1, "score": 100}'] = "points[0]: expected a whole number",
    ['{"version": 0, "score": 7}'] = "version: expected a whole number",
    ['{"score": 7}'] = "version: missing",
  }) do
    local result = read_then_write(text)
    test.contains(result.problem, "scores.json: ")
    test.contains(result.problem, cause)
    test.equal(result.newer, cause:find("newer") ~= nil)
    test.equal(result.written, nil)
    test.equal(result.after_write, text)
  end
end)

test("a store must have a migration from every older version", function()
  local _ <close> = App.open()
  local problem = runtime.eval([[
    return select(2, pcall(require("lib.store").new, "scores", 3, print, { [2] = print }))]])
  test.contains(problem, "no migration from version 1")
end)
