-- Runs cmake --install, and tries the installed game.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

-- With --component, CMake does not overwrite the manifest of a real installation from this build.
local build = game.program:match("(.*)/")
shell.output({ "cmake", "--install", build, "--component", "Unspecified", "--prefix", shell.path("prefix") })

-- The prefix is moved and the program is run through a link, so it must find its data from its own real path.
local prefix = shell.path("moved here")
assert(os.rename(shell.path("prefix"), prefix))
shell.output({ "ln", "-s", prefix .. "/bin/picket", shell.path("link") })

local function installed(...)
  return { "sh", "-c", 'cd "$0" && exec ./link "$@"', shell.scratch, ... }
end

test("both games run from another folder", function()
  test.contains(shell.output(installed("sim", 1, "--shot", "1:flight.png")), "ace: won")
  test.contains(shell.output(installed("causeway", "sim", 1, "--shot", "1:road.png")), ": won")
end)

test("a new mod passes its check, and is sent to the installed tutorial", function()
  local tutorial = shell.output(installed("new", "mod")):match("The tutorial is ([^\n]*)")
  test.contains(tutorial, "moved here/share/games/picket/docs/")
  test.equal(shell.read(tutorial), shell.read("docs/modding/tutorial.md"))
  shell.output(installed("check", "mod"))
end)

test("every command's help ends with an installed page of the manual", function()
  local function try(...)
    local words = { ... }
    table.insert(words, "--help")
    local help = shell.output(installed(table.unpack(words)))
    local page = help:match("For more, see ([^\n]*)\n$")
    test.contains(page, "moved here/share/games/picket/")
    test.contains(shell.read(page), "# ")
    for child in help:gmatch("\n +picket " .. ("%S+ "):rep(#words - 1) .. "(%S+)") do
      words[#words] = child
      try(table.unpack(words))
    end
  end
  try()
end)

test("each launcher has a command and an icon", function()
  for _, id in ipairs({ "picket", "picket-causeway" }) do
    local entry = shell.read(("%s/share/applications/%s.desktop"):format(prefix, id))
    local command, icon = entry:match("\nExec=([^\n]*)"), entry:match("\nIcon=([^\n]*)")
    test.contains(shell.output({ "sh", "-c", '"$0"/bin/' .. command .. " --help", prefix }), "usage: " .. command)
    test.contains(shell.read(("%s/share/icons/hicolor/48x48/apps/%s.png"):format(prefix, icon)), "PNG")
  end
end)

test("the man page has every word of the help, including subcommands", function()
  local page = shell.output({ "gzip", "-dc", prefix .. "/share/man/man6/picket.6.gz" })
  page = page:gsub("\\%-", "-"):gsub("\\&", ""):gsub("\n%.%u+", ""):gsub("%s+", " ")
  for _, command in ipairs({ {}, { "sim" }, { "causeway", "sim" } }) do
    table.insert(command, "--help")
    local help = shell.output(installed(table.unpack(command))):gsub(" /[^\n]*/share/games/picket/", " ")
    test.contains(page, (help:gsub("^usage:", ""):gsub("%s+", " ")))
  end
end)

test("without its data the program says where the data should be, and does not use the checkout's", function()
  shell.output({ "rm", "-r", prefix .. "/share/games" })
  local result = shell.run(installed("sim", 1))
  test.equal(result.status, 1)
  test.contains(result.err, "it should be in ")
  test.contains(result.err, "moved here/bin/../share/games/picket")
end)
