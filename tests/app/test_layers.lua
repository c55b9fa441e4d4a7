-- Checks the engine's includes against the table in docs/developing/architecture.md, and the scripts' requires.
local shell = require("support.shell")
local test = require("support.test")

local function set_of(words)
  local set = {}
  for word in words:gmatch("[%w/]+") do
    set[word] = true
  end
  return set
end

local STANDARD_HEADERS = set_of("assert ctype errno float inttypes limits math stdarg stdbool stddef stdint stdio "
  .. "stdlib string cJSON immintrin sanitizer")
local LUA_USERS = set_of("lua picket/flight picket/bindings causeway/bindings authoring app")
-- Any other system header belongs in os/.
local LIBRARY_USERS = {
  SDL = set_of("platform"), png = set_of("gfx"), lua = LUA_USERS, lauxlib = LUA_USERS, lualib = LUA_USERS,
  physfs = set_of("base"), utf8proc = set_of("base"), zlib = set_of("base"),
}

local allowed, shared = {}, {}
for folder, others in shell.read("docs/developing/architecture.md"):gmatch("\n| `([%l/]+)/` |[^|]*|([^|]*)|") do
  allowed[folder] = set_of(others .. " " .. folder)
  if not folder:find("/") and folder ~= "authoring" and folder ~= "app" then
    shared[#shared + 1] = folder
  end
end
for _, others in pairs(allowed) do
  for _, folder in ipairs(others.shared and shared or {}) do
    others[folder] = true
  end
end

-- Returns why a file in engine/ breaks the rules, or nil.
local function include_error(path, source)
  local folder = path:match("^(.*)/")
  if not allowed[folder] then
    return path .. " is in no known folder"
  end
  for header in source:gmatch('#include "(.-)"') do
    local is_allowed = allowed[folder][header:match("^(.*)/") or ""] or allowed[folder][header:match("^%l+")]
    if not is_allowed or header:find("..", 1, true) then
      return path .. " includes " .. header
    end
  end
  if folder ~= "os" and (source:find("%f[%w_]fopen%(") or source:find("#define _[%u_]*SOURCE")) then
    return path .. " should call the system through os/"
  end
  for library in source:gmatch("#include <(%w+)") do
    if not (STANDARD_HEADERS[library] or (LIBRARY_USERS[library] or { os = true })[folder]) then
      return path .. " includes " .. library
    end
  end
end

test("each folder includes only what the table allows", function()
  local files = shell.lines({ "find", "engine", "-name", "*.[ch]" })
  test.between(#files, 100, math.huge)
  for _, path in ipairs(files) do
    test.equal(include_error(path:sub(#"engine/" + 1), shell.read(path)), nil)
  end
end)

test("the table keeps shared code, the two games, and the sim and its pilots apart", function()
  local function assert_refused(from, to)
    assert(include_error(from .. "/a.c", ('#include "%s/b.h"'):format(to)), from .. " may include " .. to)
  end
  test.equal(#shared, 8)
  for folder in pairs(allowed) do
    local game = folder:match("^(%l+)/")
    for other in pairs(game and allowed or {}) do
      if other:match("^%l+") ~= game and other ~= "authoring" and other ~= "app" then
        assert_refused(other, folder)
      end
    end
  end
  assert_refused("picket/sim", "picket/ai")
  assert_refused("picket/flight", "picket/bindings")
  assert_refused("authoring", "app")
  assert_refused("picket/bindings", "picket/../causeway/sim")
  assert(include_error("base/a.c", "#include <unistd.h>"))
  assert(include_error("lua/a.c", "#include <SDL.h>"))
end)

test("no two folders may include each other", function()
  for folder, others in pairs(allowed) do
    for other in pairs(others) do
      assert(other == folder or not (allowed[other] or {})[folder], folder .. " and " .. other)
    end
  end
end)

test("scripts/lib names neither game, and only scripts/app and the wardroom's cabinet join the two", function()
  local MAY_REQUIRE = { lib = {}, picket = set_of("app"), causeway = set_of("app"), app = set_of("picket causeway"),
    authoring = set_of("picket causeway") }
  local exceptions = {}
  for _, path in ipairs(shell.lines({ "find", "scripts", "-name", "*.lua" })) do
    local folder = path:match("^scripts/(%l+)/")
    for module, top in shell.read(path):gmatch('"((%l+)%.[%w_.]+)"') do
      if MAY_REQUIRE[top] and top ~= "lib" and top ~= folder and not MAY_REQUIRE[folder][top] then
        exceptions[#exceptions + 1] = folder .. " requires " .. module
      end
    end
  end
  test.equal(table.concat(exceptions, ", "), "picket requires causeway.game")
end)

test("only base/console.c prints", function()
  for _, path in ipairs(shell.lines({ "find", "engine", "-name", "*.[ch]", "!", "-name", "console.c" })) do
    local source = shell.read(path)
    for _, call in ipairs({ "%f[%w_]v?printf%(", "%f[%w_]puts%(", "putchar%(", "perror%(", "fprintf%(std",
      "fput[sc]%([^;]*std[eo]" }) do
      assert(not source:find(call), path .. " should call console_print")
    end
  end
end)
