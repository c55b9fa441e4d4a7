-- The Windows program's commands, compared with the native program's.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local wine = require("ports.support.wine")
local zip = require("support.zip")

local IS_FULL = os.getenv("PICKET_FULL") ~= nil
local FOLDER = "Größe 日本語" -- no one code page has all of these
local MISSION = 'return { title = "Test", location = "kestrel_gate", run = function()\n%s\nend }'
local STUCK = MISSION:format([[
  local courier = spawn("lighter", { name = "Al's Hope & Co", side = "friend", at = vec(200, 0, 300) })
  courier:order("go", vec(0, 0, 1000))
  wait_until(function() return distance(courier, vec(0, 0, 1000)) < 300 end)]])

local function typed(name)
  return wine.path(shell.path(name))
end

local function succeed(...)
  local result = wine.picket(...)
  assert(result.status == 0, result.out .. result.err)
  return result.out
end

-- Leaves out what must differ: the drive, the progress lines and the commands that repeat a flight.
local function comparable(result)
  local err = result.err:gsub("[^\n]* s to go\n", ""):gsub("To see it:\n[^\n]*", "")
  return { (result.out:gsub("Z:/", "/")), (err:gsub("Z:/", "/")), result.status }
end

-- Runs a command in both programs, and gives the Windows one its absolute paths with backslashes.
local function assert_as_native(...)
  local words = { ... }
  for i, word in ipairs(words) do
    words[i] = tostring(word):find("^/") and wine.path(word) or word
  end
  local result = wine.picket(table.unpack(words))
  test.equal(comparable(result), comparable(game.run(...)))
  return result
end

test("the programs need only the system's DLLs, and only picket.com has a console", function()
  for program, kind in pairs({ ["picket.exe"] = "GUI", ["causeway.exe"] = "GUI", ["picket.com"] = "CUI" }) do
    local path = wine.UNPACKED .. "/" .. program
    local headers = shell.output({ "x86_64-w64-mingw32-objdump", "--private-headers", path })
    test.contains(headers, "(Windows " .. kind .. ")")
    for library in headers:gmatch("DLL Name: (%S+)") do
      assert(io.open(wine.DRIVE_C .. "/windows/system32/" .. library:lower()), library):close()
    end
    local resources = shell.output({ "wrestool", path })
    test.contains(resources, "type=group_icon")
    test.contains(resources, "type=version")
  end
  local notices = shell.read(wine.UNPACKED .. "/NOTICES.txt")
  test.contains(notices, "=== SDL ===")
  test.contains(notices, "=== The MinGW-w64 runtime ===")
end)

for number, id in ipairs(game.CAMPAIGN_MISSIONS) do
  test(id .. " gives the native report and hash", function()
    test.contains(assert_as_native("sim", number, "--json").out, '"hash"')
    if IS_FULL then
      assert_as_native("sim", number, "--pilot", "rookie", "--seed", 7, "--difficulty", "hard")
    end
  end)
end

test("a seed gives the native run of the Long Patrol", function()
  test.contains(assert_as_native("sim", "long-patrol", "--ship", "bomber", "--json").out, '"sortie":3')
end)

test("a film that was made natively gives the native picture, and can be taken over", function()
  local film = shell.write(FOLDER .. "/flight.film", "")
  local report = game.run("sim", 4, "--json", "--film", film).out
  test.equal(succeed("film", wine.path(film), "--json"), report)
  test.equal(succeed("sim", wine.path(film), "--from", 120, "--json"), report)
  succeed("film", wine.path(film), "--camera", "chase", "--shot", "100:" .. typed("windows.png"))
  game.run("film", film, "--camera", "chase", "--shot", "100:" .. shell.path("native.png"))
  test.between(frames.differences(frames.read(shell.path("windows.png")), frames.read(shell.path("native.png"))), 0, 64)
end)

for _, script in ipairs({
  "while true do pcall(function() while true do end end) end",
  '("x"):gsub(".", function() while true do end end)',
  'local function f() ("x"):gsub(".", f) end f()',
  "local function f() return 1 + f() end f()",
  'string.find(("a"):rep(99), ("a*"):rep(30) .. "b")',
  'local s, t = ("a"):rep(1e6), {} while true do t[#t + 1] = s .. #t end',
  'local a, b = ("\\0"):rep(1e6), ("\\0"):rep(1e6) while a <= b do end',
}) do
  test(script .. " is stopped as it is natively", function()
    test.contains(assert_as_native("sim", game.mission(script), "--pilot", "idle").err, "mission.lua:2: ")
  end)
end

test("a sweep of a mod under a non-ASCII path finds what the native sweep finds", function()
  shell.write(FOLDER .. "/mod/missions/späť.lua", STUCK)
  shell.write(FOLDER .. "/mod.zip", zip({ { "missions/späť.lua", STUCK } }))
  for _, mod in ipairs({ "/mod", "/mod.zip" }) do
    local result = assert_as_native("check", shell.path(FOLDER .. mod), "--sweep", "--seconds", 60)
    test.contains(result.err, FOLDER .. mod .. "/missions/späť.lua:4: the flight never ends")
  end
end)

test("a worker has the stack to stop a runaway script", function()
  local mission = game.mission('local function f() ("x"):gsub(".", f) end if not pilot("Ash").alive then f() end')
  test.contains(assert_as_native("check", mission, "--sweep").err, "stack overflow")
end)

if IS_FULL then
  test("the first mission's sweep, and the check of the game's files, pass", function()
    test.contains(assert_as_native("check", 1, "--sweep").out, " 0 stuck")
    test.contains(succeed("check"), "no errors")
  end)
end

test("cmd.exe can run the command that a finding prints", function()
  shell.write("my mod/missions/post.lua", STUCK)
  local finding = wine.batch('picket check "my mod\\missions\\post.lua" --sweep --seconds 60').err
  local seen = wine.batch((assert(finding:match("To see it:\n%s*([^\n]*)"), finding))).out
  test.contains(seen, [[destroyed     Al's Hope & Co]])
end)

test("cmd.exe gets the exit status, and can redirect and use wildcards", function()
  shell.write("two/a.lua", MISSION:format("wait(1)"))
  shell.write("two/b.lua", MISSION:format("wait(2)"))
  local result = wine.batch("picket sim absent 2>errors.txt", "echo %ERRORLEVEL%", "picket --absent 2>NUL",
    "echo %ERRORLEVEL%", "picket check two\\*.lua >report.txt", "echo %ERRORLEVEL%")
  test.equal({ result.out, result.err }, { "1\r\n2\r\n0\r\n", "" })
  test.contains(shell.read(shell.path("errors.txt")), "unknown mission 'absent'")
  test.contains(shell.read(shell.path("report.txt")), "a: ace won in 0:01.0\nb: ace won in 0:02.0\n")
end)

test("both programs write Unicode to the console that started them", function()
  for _, program in ipairs({ "picket.com", "picket.exe" }) do
    local batch = shell.write("console.bat", ("@C:\\picket\\%s sim %%1\r\n"):format(program))
    local command = shell.quote({ "wine", "cmd", "/c", wine.path(batch), "Größe日本語" })
    test.contains(shell.run({ "script", "--quiet", "--command", command, "/dev/null" }).out, "'Größe日本語'")
  end
end)

test("a mission's id comes from its file's name, however the path is typed", function()
  shell.write("ids/missions/post.lua", MISSION:format("wait(1)"))
  local drive_relative, long_form = "Z:ids\\missions\\post.lua", "\\\\?\\" .. typed("ids/missions/post.lua")
  for _, path in ipairs({ "ids\\missions\\post.lua", ".\\ids/missions\\post.lua", drive_relative, long_form }) do
    local result = shell.run({ "env", "--chdir", shell.scratch, "wine", "C:\\picket\\picket.com", "sim", path })
    test.contains(result.out .. result.err, "\npost, seed 1")
  end
end)

test("new, import-hull, view, key-plate and listen work under a non-ASCII path", function()
  local mod = FOLDER .. "/new/mod"
  test.contains(succeed("new", typed(mod)), '"Z:' .. shell.path(mod) .. "/missions/")
  local model = shell.write(FOLDER .. "/modèle.obj", shell.read("tests/fuzz/seed.obj"))
  for _ = 1, 2 do
    succeed("import-hull", wine.path(model), typed(mod .. "/hulls/ship.json"))
    succeed("view", "ship", "--mod", typed(mod), "--png", typed(FOLDER .. "/vue.png"))
  end
  assert(not shell.read(shell.path(mod .. "/hulls/ship.json")):find("\r"))
  assert(shell.read(shell.path(FOLDER .. "/vue.png")) ==
    game.run("view", "ship", "--mod", shell.path(mod), "--png", "-").out)
  succeed("key-plate", "assets\\cockpit\\source.png", typed(FOLDER .. "/plaque é.png"))
  test.contains(succeed("check", typed(mod) .. "\\"), "no errors")
  succeed("listen", "assets\\music\\title.tune", "--seconds", 1, "--wav", typed(FOLDER .. "/thème.wav"))
  test.between(game.levels(game.samples(shell.read(shell.path(FOLDER .. "/thème.wav")))), -50, -3)
end)

test("~ is the user's folder", function()
  test.contains(succeed("new", "~/my_mod"), "C:/users/")
  test.equal(#shell.lines({ "find", wine.DRIVE_C .. "/users", "-path", "*/my_mod/mod.json" }), 1)
end)

test("Causeway's commands print what the native ones do", function()
  local road = shell.write(FOLDER .. "/straße.json", assert_as_native("causeway", "export", 9).out)
  test.equal(assert_as_native("causeway", "sim", road, "--json").status, 0)
  test.contains(succeed("--help"), "C:/picket/data/README.md")
  assert_as_native("--version")
end)

test("a picture on standard output has the native bytes", function()
  local pilot = game.pilot("pitch = 0.2, fire = true")
  local picture = assert_as_native("sim", 3, "--pilot", pilot, "--seconds", 20, "--shot", "20:-").out
  test.equal(picture:sub(1, 8), "\137PNG\r\n\26\n")
end)

test("an output replaces only its own kind, and never an input", function()
  local mission = game.mission("wait(1)")
  local text, picture = shell.read(mission), typed("shot.png")
  test.contains(wine.picket("sim", 1, "--shot", "0:" .. wine.path(mission)).err, "will not be replaced")
  test.equal(shell.read(mission), text)
  succeed("sim", mission, "--shot", "0:" .. picture, "--shot", "0:" .. typed("other.png"), "--wav", "NUL")
  test.contains(wine.picket("sim", mission, "--shot", "0:" .. picture, "--shot", "1:" .. typed("SHOT.PNG")).err,
    "two outputs")
  shell.output({ "cp", "assets/cockpit/source.png", shell.path("source.png") })
  test.contains(wine.picket("key-plate", typed("source.png"), typed("two/../Source.png")).err, "will not be replaced")
  test.contains(wine.picket("sim", mission, "--wav", typed("absent/a.wav")).err, "a.wav: No such file")
  test.contains(wine.picket("sim", mission, "--wav", typed("shot.png:a.wav")).err, "a.wav: Invalid argument")
  test.equal(shell.lines({ "find", shell.scratch, "-name", "*.part" }), {})
end)

test("a path can be longer than 260 characters", function()
  local folder = ("long "):rep(19):rep(4, "name/") .. "name"
  local mission = shell.write(folder .. "/post.lua", MISSION:format("wait(1)"))
  succeed("sim", wine.path(mission), "--shot", "0:" .. typed(folder .. "/shot.png"))
  test.contains(shell.read(shell.path(folder .. "/shot.png")), "PNG")
end)

test("a zip's names can be in a Western or a Japanese code page", function()
  for id, stored in pairs({ ["größe"] = "gr\x94\xe1e", ["日本"] = "\x93\xfa\x96\x7b" }) do
    local mod = zip({ { "missions/" .. stored .. ".lua", MISSION:format("wait(1)"), dos = true } })
    test.equal(assert_as_native("sim", id, "--mod", shell.write("names.zip", mod)).status, 0)
  end
end)
