-- What reaches standard output and standard error, and what happens when it cannot.
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local MISSION = 'return { title = "T", location = "kestrel_gate", run = function() end }'
local TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl %s\nf 1 2 3\n"

test("a failed write to standard output is an error, in every command", function()
  local mission = shell.write("m.lua", MISSION)
  local commands = {
    { "--help" }, { "--version" }, { "sim", "--help" }, { "sim", mission }, { "sim", mission, "--json" },
    { "sim", mission, "--json", "--runs", 1000000 }, { "sim", mission, "--wav", shell.path("m.wav") },
    { "check", mission }, { "new", shell.path("mod") }, { "causeway", "export", 1 }, { "causeway", "sim", 1 },
    { "import-hull", shell.write("m.obj", TRIANGLE:format("a")), shell.path("m.json") },
    { "key-plate", "assets/cockpit/plate.png", shell.path("plate.png") },
  }
  local causes = { [">&-"] = "Bad file descriptor", [">/dev/full"] = io.open("/dev/full") and "No space left" }
  for redirection, cause in pairs(causes) do
    for _, command in ipairs(commands) do
      local result = shell.run({ "sh", "-c", '"$@" ' .. redirection, "sh", game.program, table.unpack(command) })
      test.contains(result.err, "cannot write to standard output: " .. cause)
      test.equal(result.status, 1)
    end
    assert(not shell.read(shell.path("m.wav")):find("seed 1"), "the report went into the WAV")
  end
end)

test("no control character in a name or argument is printed", function()
  for _, bad in ipairs({ "\27[31m", "\u{9b}31m", "\x9b31m", "\r", "\a\b\127", "\n", "\t" }) do
    local name = "left" .. bad .. "right"
    local mission, mod = shell.write(name .. ".lua", MISSION), shell.path(name .. "-mod")
    shell.write(name .. "-mod/missions/" .. name .. ".lua", (MISSION:gsub("end", "error('no') end")))
    local road = shell.write(name .. "-road.json", (game.run("causeway", "export", 1).out:gsub('"name": "[^"]*"',
      '"name": ""')))
    for _, command in ipairs({
      { name }, { "sim", "--" .. name }, { "sim", name }, { "sim", mission }, { "sim", mission, "--json" },
      { "sim", mission, "--shot", "9:" .. shell.path(name .. ".png") }, { "sim", 1, "--mod", shell.path(name) },
      { "sim", mission, "--pilot", shell.write(name .. "-pilot.lua", "return function() return {} end") },
      { "sim", "left", "--mod", shell.write("a.zip", zip({ { "missions/" .. name .. ".lua", MISSION } })) },
      { "sim", 1, "--mod", shell.write("b.zip", zip({ { "../" .. name } })) },
      { "check", mission }, { "check", mod }, { "new", shell.path(name .. "-new") }, { "listen", name },
      { "view", shell.write(name .. ".json", "{"), "--png", shell.path("view.png") },
      { "import-hull", shell.write(name .. ".obj", TRIANGLE:format("a")), shell.path(name .. "-hull.json") },
      { "key-plate", name, shell.path("plate.png") }, { "causeway", "export", name }, { "causeway", "sim", road },
    }) do
      local result = game.run(table.unpack(command))
      local text = result.out .. result.err
      local context = ("%q from %s"):format(text, command[1])
      assert(text:find("left") and utf8.len(text), context)
      assert(not text:find("[\0-\9\11-\31\127]") and not text:find("\xc2[\x80-\x9f]"), context)
      assert(not text:find("left\nright"), context)
    end
  end
end)

test("escaping leaves JSON's meaning as it was", function()
  local result = game.run("sim", shell.write("a\u{9b}\127é.lua", MISSION), "--json")
  test.contains(result.out, '"a\\u009b\\u007fé"')
  test.equal(decode.json(result.out).mission, "a\u{9b}\127é")
end)
