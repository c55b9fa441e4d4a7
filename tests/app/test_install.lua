-- cmake --install, and the game that it leaves.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function output_of(words)
  local result = shell.run(words)
  assert(result.status == 0, result.out .. result.err)
  return result.out
end

-- Naming the one component spares the manifest of any real installation from this build.
local build = game.program:match("(.*)/")
output_of({ "cmake", "--install", build, "--component", "Unspecified", "--prefix", shell.path("prefix") })

-- Moved and then run through a link, so that only the executable's real place can lead it to its data.
local prefix = shell.path("moved here")
assert(os.rename(shell.path("prefix"), prefix))
output_of({ "ln", "-s", prefix .. "/bin/picket", shell.path("link") })

local function installed(...)
  return { "sh", "-c", 'cd "$0" && exec ./link "$@"', shell.scratch, ... }
end

test("both games run from another folder", function()
  test.contains(output_of(installed("sim", 1, "--shot", "1:flight.png")), "ace: won")
  test.contains(output_of(installed("causeway", "sim", 1, "--shot", "1:road.png")), ": won")
end)

test("a new mod passes its check, and is sent to the installed tutorial", function()
  local tutorial = output_of(installed("new", "mod")):match("The tutorial is ([^\n]*)")
  test.contains(tutorial, "moved here/share/games/picket/docs/")
  test.equal(shell.read(tutorial), shell.read("docs/modding/tutorial.md"))
  output_of(installed("check", "mod"))
end)

test("every command's help ends with an installed page of the manual", function()
  local function try(...)
    local words = { ... }
    table.insert(words, "--help")
    local help = output_of(installed(table.unpack(words)))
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
    test.contains(output_of({ "sh", "-c", '"$0"/bin/' .. command .. " --help", prefix }), "usage: " .. command)
    test.contains(shell.read(("%s/share/icons/hicolor/48x48/apps/%s.png"):format(prefix, icon)), "PNG")
  end
end)

test("the man page has every word of the help, down to a command's commands", function()
  local page = output_of({ "gzip", "-dc", prefix .. "/share/man/man6/picket.6.gz" })
  page = page:gsub("\\%-", "-"):gsub("\\&", ""):gsub("\n%.%u+", ""):gsub("%s+", " ")
  for _, command in ipairs({ {}, { "sim" }, { "causeway", "sim" } }) do
    table.insert(command, "--help")
    local help = output_of(installed(table.unpack(command))):gsub(" /[^\n]*/share/games/picket/", " ")
    test.contains(page, (help:gsub("^usage:", ""):gsub("%s+", " ")))
  end
end)

test("without its data it says where that should be, and does not turn to the source's", function()
  output_of({ "rm", "-r", prefix .. "/share/games" })
  local result = shell.run(installed("sim", 1))
  test.equal(result.status, 1)
  test.contains(result.err, "it should be in ")
  test.contains(result.err, "moved here/bin/../share/games/picket")
end)
