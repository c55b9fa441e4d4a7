-- `picket listen`, and the mission's `music`.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local WAV, BYTES_A_SECOND = shell.path("heard.wav"), 4 * 44100
local HUM = "tempo 120\ntrack t flute gain -12\nsection a\nt A4:16 | C5\nloop a\n"

local function samples()
  return game.samples(shell.read(WAV))
end

local function listen(...)
  local result = game.run("listen", "--wav", WAV, ...)
  test.equal({ result.status, result.err }, { 0, "" })
  return #samples() / BYTES_A_SECOND, game.levels(samples())
end

test("no audio sample is among the game's files, by name or by content", function()
  local endings = " wav ogg oga opus mp3 flac aif aiff au voc raw pcm m4a aac sf2 mod s3m xm it "
  local function is_audio(path)
    local file <close> = assert(io.open(path, "rb"))
    local head = file:read(12) or ""
    for _, magic in ipairs({ "^RIFF....WAVE", "^FORM....AIF", "^OggS", "^fLaC", "^ID3", "^%.snd", "^Creative Voi" }) do
      if head:find(magic) then
        return true
      end
    end
    return endings:find(" " .. (path:match("%.(%w+)$") or "?"):lower() .. " ", 1, true) ~= nil
  end
  local paths = shell.lines({ "find", "assets", "docs", "engine", "hulls", "locations", "missions", "scripts", "tests",
    "tools", "-type", "f" })
  test.between(#paths, 300, math.huge)
  for _, path in ipairs(paths) do
    assert(not is_audio(path), path)
  end
  listen("lock")
  assert(is_audio(shell.write("disguised.json", shell.read(WAV))))
end)

test("listen saves a tune once through, an effect to its end, or as long as asked", function()
  shell.write("mod/assets/music/hum.tune", HUM)
  local seconds, rms = listen("hum", "--mod", shell.path("mod"))
  test.equal(seconds, 4)
  test.between(rms, -25, -12)
  test.equal(samples():sub(-4), "\0\0\0\0")
  test.equal(listen("title", "--seconds", 1.5), 1.5)
  test.between(listen("own_gun"), 0.1, 0.5)
  test.equal(listen("engine"), 4)
end)

test("listen plays to the sound card, and says when there is none", function()
  local raw = shell.path("card.raw")
  local function play(driver)
    return shell.run({ "env", "SDL_AUDIODRIVER=" .. driver, "SDL_DISKAUDIOFILE=" .. raw, game.program,
      "listen", "lock" })
  end
  test.equal(play("disk").status, 0)
  test.equal(select(2, game.levels(shell.read(raw))), select(3, listen("lock")))
  test.equal(play("none").status, 1)
  test.contains(play("none").err, "--wav FILE")
end)

test("listen names an unknown sound, and the line of a broken one", function()
  test.contains(game.run("listen", "combta").err, "unknown tune, effect or patch 'combta'; did you mean 'combat'?")
  test.contains(game.run("listen", "trumpte").err, "did you mean 'trumpet'?")
  local lost = game.run("listen", "zzzzzzzz")
  test.equal(lost.status, 1)
  test.contains(lost.err, "such as title, own_gun or horn, or a path")
  test.between(#lost.err, 1, 160)
  local path = shell.write("broken/assets/music/hum.tune", HUM:gsub("C5", "C5:15"))
  local result = game.run("listen", "hum", "--mod", shell.path("broken"))
  test.equal({ result.status, result.err }, { 1, path .. ":4: bar 2 of this part has 15 steps; it needs 16\n" })
end)

test("listen plays a patch from low to high", function()
  shell.write("mod/assets/sounds/patches/pure.json", "{}")
  local seconds, rms = listen("pure", "--mod", shell.path("mod"))
  test.between(seconds, 4, 5)
  test.between(rms, -25, -15)
  local heard = samples()
  local function hertz_at(time)
    local first, rises = math.floor(time * 44100), 0
    for frame = first, first + 44100 // 5 do
      local before, _, after = string.unpack("<i2i2i2", heard, 4 * frame + 1)
      rises = rises + (before < 0 and after >= 0 and 1 or 0)
    end
    return 5 * rises
  end
  test.between(hertz_at(0.05), 60, 70)
  test.between(hertz_at(2.47), 1040, 1055)
end)

test("a file sounds by its path as it does by its name, in its folder or loose", function()
  for _, path in ipairs({ "music/victory.tune", "sounds/effects/lock.json", "sounds/effects/engine.json",
    "sounds/patches/horn.json" }) do
    local seconds = path:find("tune$") and { "--seconds", 2 } or {}
    listen(path:match("(%w+)%."), table.unpack(seconds))
    local by_name = samples()
    local loose = shell.write("loose/" .. path:match("[^/]+$"), shell.read("assets/" .. path))
    for _, file in ipairs({ "assets/" .. path, loose }) do
      listen(file, table.unpack(seconds))
      assert(samples() == by_name, file)
    end
  end
end)

test("a sound's path brings its mod along, and a bad path or file is named", function()
  shell.write("own/assets/sounds/patches/mine.json", "{}")
  local tune = HUM:gsub("flute", "mine")
  test.equal(listen(shell.write("own/assets/music/hum.tune", tune)), 4)
  listen(shell.write("own/assets/sounds/effects/ping.json", '{"notes": [{"patch": "mine", "pitch": "A4", "hold": 1}]}'))
  for path, cause in pairs({
    [shell.write("astray.tune", tune)] = ":2: unknown patch 'mine'",
    [shell.write("astray.json", '{\n"depth": 99}')] = ":2: ",
    [shell.write("list.json", "[1]")] = ":1: ",
    [shell.write("empty.json", "")] = ":1:",
    ["absent.tune"] = ": No such file",
  }) do
    local result = game.run("listen", path, "--wav", WAV)
    test.equal(result.status, 1)
    test.contains(result.err, path .. cause)
  end
end)

test("a sound that cannot be read fails a flight, even when nobody is listening", function()
  local tune = shell.write("flat/assets/music/hum.tune", (HUM:gsub("C5", "C5:15")))
  local mission = shell.write("flat/missions/flat.lua", shell.read(game.mission('music("hum") wait(1) win()')))
  for _, options in ipairs({ {}, { "--json" }, { "--runs", 2 }, { "--wav", WAV } }) do
    local result = game.run("sim", mission, table.unpack(options))
    test.equal({ result.status, result.err }, { 1, tune .. ":4: bar 2 of this part has 15 steps; it needs 16\n" })
  end
  shell.write("flat/assets/music/hum.tune", HUM)
  test.equal(game.run("sim", mission).status, 0)
  local patch = shell.write("flat/assets/sounds/patches/flute.json", '{"depth": 99}')
  test.contains(game.run("sim", mission).err, patch .. ":1: ")
end)

test("a mission can name the tune of the mod that it lies in, and that changes only the sound", function()
  shell.write("mod/assets/music/hum.tune", HUM)
  local function fly(call)
    local source = shell.read(game.mission(call .. ' spawn("raider", { at = vec(0, 0, 5000) }) wait(3)'))
    local report = game.sim(shell.write("mod/missions/tuneful.lua", source), "--pilot", "idle", "--wav", WAV)
    return report.hash, (game.levels(samples()))
  end
  local plain_hash, plain_rms = fly("")
  local hash, rms = fly('music("hum")')
  test.equal(hash, plain_hash)
  test.between(rms, plain_rms + 3, 0)
end)

test("an unknown tune is an error with its line, even when nobody is listening", function()
  local mission = game.mission('wait(1)\nmusic("finalle")')
  local result = game.run("sim", mission)
  test.equal({ result.status, result.err }, { 1, mission .. ":3: unknown tune 'finalle'; did you mean 'finale'?\n" })
end)

test("the manual's tune, patch and effect can be heard", function()
  local page = shell.read("docs/modding/sound.md")
  local effect, patch = page:match("```json[^\n]*\n(.-)```.-```json[^\n]*\n(.-)```")
  shell.write("manual/assets/sounds/patches/example.json", patch)
  shell.write("manual/assets/sounds/effects/example_effect.json", effect)
  shell.write("manual/assets/music/example_tune.tune", page:match("```tune[^\n]*\n(.-)```"))
  for _, name in ipairs({ "example_effect", "example_tune" }) do
    test.between(select(2, listen(name, "--mod", shell.path("manual"))), -40, -10)
  end
end)
