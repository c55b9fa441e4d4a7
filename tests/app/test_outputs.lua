-- Output files: which files a command may overwrite, and how it writes to links and pipes.
local App = require("support.embedded_app")
local crc32 = require("encode").crc32
local game = require("support.game")
local runtime = require("runtime")
local png = require("support.png")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local SOURCE = 'return { title = "T", location = "kestrel_gate", run = function() wait(0.2) end }'
local TRIANGLE = "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n"
local MISSION, MODEL = shell.write("m.lua", SOURCE), shell.write("m.obj", TRIANGLE)
local PLATE = shell.write("a plate.png", shell.read("assets/cockpit/plate.png"))
shell.write("m.mtl", "newmtl a\nKd 1 0 0\n")

-- Each command that writes, with @ where its output goes.
local WRITERS = {
  { kind = "wav", "sim", MISSION, "--wav", "@" },
  { kind = "wav", "listen", "own_gun", "--wav", "@" },
  { kind = "picture", "sim", MISSION, "--shot", "0:@" },
  { kind = "picture", "causeway", "sim", 1, "--shot", "0:@" },
  { kind = "picture", "view", "raider", "--png", "@" },
  { kind = "plate", "key-plate", PLATE, "@" },
  { kind = "hull", "import-hull", MODEL, "@" },
}

local function words(writer, path)
  local all = { game.program }
  for i, word in ipairs(writer) do
    all[i + 1] = tostring(word):gsub("@$", function()
      return path
    end)
  end
  return all
end

local function write(writer, path)
  local result = shell.run(words(writer, path))
  assert(result.status == 0, result.err)
  return result
end

local function sh(script, ...)
  return shell.run({ "sh", "-c", 'cd "$0" && ' .. script, shell.scratch, ... })
end

local function assert_kept(path, command, message)
  local before, result = shell.read(path), shell.run(command)
  assert(shell.read(path) == before, shell.quote(command) .. " changed " .. path)
  test.equal({ result.status, result.out }, { 1, "" })
  test.contains(result.err, message or "will not be replaced")
end

local outputs = {}
for i, writer in ipairs(WRITERS) do
  write(writer, shell.path(i .. ".json"))
  writer.bytes = shell.read(shell.path(i .. ".json"))
  outputs[writer.kind] = writer.bytes
end

test("an output replaces only an earlier one of its kind, whatever the file is called", function()
  local samples, comment = ("\1\2\3\4"):rep(735), "tEXtComment\0mine"
  local files = {
    mission = SOURCE, model = TRIANGLE, zip = zip({ { "missions/m.lua", SOURCE } }),
    road = game.run("causeway", "export", 1).out, location = shell.read("locations/kestrel_gate.json"),
    recording = "RIFF" .. string.pack("<s4", outputs.wav:sub(9, 40) .. string.pack("<s4", samples)),
    painting = shell.read("assets/cockpit/source.png"), portrait = shell.read("assets/portraits/control.png"),
    small_painting = png.encode({ width = 320, height = 200, kind = png.RGBA }, function()
      return ("\x33\xaa\x33\xff"):rep(320)
    end),
    annotated = outputs.picture:sub(1, 33) .. string.pack(">I4", #comment - 4) .. comment
      .. string.pack(">I4", crc32(comment)) .. outputs.picture:sub(34),
    drawn_on = png.encode({ width = 1600, height = 1200 }, function(y)
      return (y == 601 and "\xff" or "\0"):rep(4800)
    end),
  }
  for kind, bytes in pairs(outputs) do
    files[kind] = bytes
  end
  for kind, bytes in pairs(files) do
    for _, writer in ipairs(WRITERS) do
      local path = shell.write("target.json", bytes)
      if kind == writer.kind then
        write(writer, path)
        assert(shell.read(path) == writer.bytes)
      else
        assert_kept(path, words(writer, path))
      end
    end
    if kind ~= "road" then
      assert_kept(shell.path("target.json"), words({ "causeway", "edit", "@" }, shell.write("target.json", bytes)),
        "target.json")
    end
  end
  write(WRITERS[3], shell.write("old.png", shell.read("docs/gallery/cockpit.png")))
  assert_kept(shell.write("kit/.picket/lua.lua", outputs.plate), { game.program, "new", shell.path("kit") })
end)

test("an input is never replaced, even if it is empty or of the output's kind", function()
  local reads = "this command reads this file"
  sh("ln -s 'a plate.png' soft.png; ln 'a plate.png' hard.png; ln -s . here")
  for _, name in ipairs({ "a plate.png", "soft.png", "hard.png", "here/./a plate.png" }) do
    assert_kept(PLATE, words(WRITERS[6], shell.path(name)), reads)
  end
  local portrait = shell.write("mod/assets/portraits/extra.png", outputs.picture)
  assert_kept(portrait, words({ "sim", MISSION, "--mod", shell.path("mod"), "--shot", "0:@" }, portrait), reads)
  local empty = shell.write("empty.lua", "")
  assert_kept(empty, words({ "sim", MISSION, "--pilot", empty, "--wav", "@" }, empty), reads)
  assert_kept(empty, words({ "sim", empty, "--shot", "0:@" }, empty), reads)
  local library = shell.write("colors.json", "")
  assert_kept(library, words({ "import-hull", shell.write("n.obj", (TRIANGLE:gsub("m.mtl", "colors.json"))), "@" },
    library), reads)
end)

test("a command that is refused, or fails, writes none of its outputs", function()
  local wav, new = shell.write("kept.wav", WRITERS[2].bytes), shell.path("new.png")
  assert_kept(wav, { game.program, "sim", MISSION, "--wav", wav, "--shot", "0:" .. new, "--shot", "9:" .. MISSION })
  assert_kept(wav, { game.program, "sim", MISSION, "--wav", wav, "--shot", "0:" .. new, "--shot", "9:absent/a.png" },
    "absent/a.png: No such file")
  assert_kept(wav, { game.program, "sim", "absent", "--wav", wav }, "unknown mission")
  assert(not io.open(new))
end)

test("two outputs cannot share a file, but can share a pipe or /dev/null", function()
  sh("ln -s shared link-to-shared")
  for _, options in ipairs({ { "--wav", shell.path("./shared") },
    { "--shot", "1:" .. shell.path("link-to-shared") } }) do
    local result = game.run("sim", MISSION, "--shot", "0:" .. shell.path("shared"), table.unpack(options))
    test.contains(result.err, "two outputs would be written to this file")
    assert(result.status == 1 and not io.open(shell.path("shared")))
  end
  test.contains(write({ "sim", MISSION, "--wav", "@", "--shot", "0:@" }, "/dev/null").out, "won")
  assert(write({ "sim", MISSION, "--shot", "0:@", "--shot", "0:@" }, "/dev/stdout").out == WRITERS[3].bytes:rep(2))
end)

test("empty files, pipes and standard output get the same bytes as a new file, and no report", function()
  for _, writer in ipairs(WRITERS) do
    write(writer, shell.write("6.json", ""))
    assert(writer.kind == "hull" or shell.read(shell.path("6.json")) == writer.bytes)
    if writer.kind ~= "hull" then
      local to_stdout = words(writer, "/dev/stdout")
      assert(shell.run(to_stdout).out == writer.bytes)
      sh('{ printf x; "$@"; } >redirected', table.unpack(to_stdout))
      assert(shell.read(shell.path("redirected")) == "x" .. writer.bytes)
      assert(sh('"$@" 3>&1 >/dev/null', table.unpack(words(writer, "/dev/fd/3"))).out == writer.bytes)
      test.equal(sh('"$@" >&-', table.unpack(to_stdout)).status, 1)
    end
  end
  test.contains(write(WRITERS[1], "/dev/stdout").err, "won")
end)

test("an option's output named - is standard output", function()
  for _, writer in ipairs(WRITERS) do
    if writer.kind == "wav" or writer.kind == "picture" then
      assert(sh('"$@"', table.unpack(words(writer, "-"))).out == writer.bytes)
    end
  end
  assert(not io.open(shell.path("-")))
  test.contains(sh('"$@"', table.unpack(words({ "sim", MISSION, "--wav", "@", "--shot", "0:@" }, "-"))).err,
    "two outputs")
end)

local function mode_and_owner(path)
  return { shell.run({ "ls", "-lnL", path }).out:match("^(%S+)%s+%d+%s+(%d+)%s+(%d+)") }
end

test("a replaced file keeps its permissions and owner, and a dangling link stays a link", function()
  for i, writer in ipairs(WRITERS) do
    local link, target = shell.path(("links/%d.json"):format(i)), shell.path(("linked-%d"):format(i))
    sh('mkdir -p links; ln -s "../linked-$1" "$2"', i, link)
    write(writer, link)
    sh('chmod 640 "$1"; chown 123:456 "$1"', target) -- chown works only for root
    local before = mode_and_owner(target)
    write(writer, link)
    test.equal({ before[1]:sub(1, 10), sh('test -L "$1"', link).status }, { "-rw-r-----", 0 })
    test.equal(mode_and_owner(target), before)
  end
  write(WRITERS[2], shell.path(("n"):rep(255)))
end)

test("a replaced save keeps its permissions, and a link to it stays a link", function()
  sh("mkdir -p home/picket; ln -s ../synced.json home/picket/probe.json")
  local app <close> = App.open({ home = shell.path("home") })
  local save = [[local store = require("lib.store").new("probe", 1, function() end)
    assert(not select(2, store:read())) assert(store:write({ n = %d }))]]
  runtime.eval(save:format(1))
  sh("chmod 600 home/synced.json")
  runtime.eval(save:format(2))
  test.contains(shell.read(app.home .. "/synced.json"), "2")
  test.equal(mode_and_owner(app.home .. "/synced.json")[1]:sub(1, 10), "-rw-------")
end)

test("the road editor takes an empty file for a new road", function()
  local path = shell.write("road.json", "")
  test.contains(shell.run({ "env", "-i", game.program, "causeway", "edit", path }).err, "no display")
  local app <close> = App.open({ causeway = { command = "edit", operand = path } })
  app.keyboard:hold("Left Ctrl")
  app.keyboard:tap("S")
  test.equal(game.run("causeway", "export", path).out, shell.read(path))
  test.contains(shell.read(path), '"rows"')
end)
