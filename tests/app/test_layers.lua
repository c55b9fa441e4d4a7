-- Holds the engine's includes to the table in docs/developing/architecture.md.
local shell = require("support.shell")
local test = require("support.test")

local OWNERS = { SDL = "platform", lua = "script", lauxlib = "script", lualib = "script", physfs = "base",
  utf8proc = "base", png = "gfx" }

local allowed = {}
for layer, others in shell.read("docs/developing/architecture.md"):gmatch("\n| `(%l+)/` |[^|]*|([^|]*)|") do
  allowed[layer] = { [layer] = true }
  for other in others:gmatch("%l+") do
    allowed[layer][other] = true
  end
end

test("only base/console.c prints", function()
  for _, path in ipairs(shell.lines({ "find", "engine", "-name", "*.[ch]", "!", "-name", "console.c" })) do
    local source = shell.read(path)
    for _, call in ipairs({ "%f[%w_]v?printf%(", "%f[%w_]puts%(", "putchar%(", "perror%(", "fprintf%(std",
      "fput[sc]%([^;]*std[eo]" }) do
      assert(not source:find(call), path .. " should call console_print")
    end
  end
end)

test("each folder includes only what it may", function()
  local files = shell.lines({ "find", "engine", "-name", "*.[ch]" })
  test.between(#files, 100, math.huge)
  for _, path in ipairs(files) do
    local layer, source = path:match("^engine/(%l+)/"), shell.read(path)
    assert(allowed[layer], path .. " is in no known folder")
    for header in source:gmatch('#include "(.-)"') do
      assert(allowed[layer][header:match("^(%l+)/")], path .. " includes " .. header)
    end
    for library in source:gmatch("#include <(%w+)") do
      assert((OWNERS[library] or layer) == layer, path .. " includes " .. library)
    end
  end
end)
