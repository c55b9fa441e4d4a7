-- `picket listen`, and the mission's `music`.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local WAV, HEADER_BYTES, BYTES_A_SECOND = shell.path("heard.wav"), 44, 4 * 44100
local HUM = "tempo 120\ntrack t flute gain -12\nsection a\nt A4:16 | C5\nloop a\n"

local function samples()
  return shell.read(WAV):sub(HEADER_BYTES + 1)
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
  test.contains(game.run("listen", "combta").err, "unknown tune or effect 'combta'; did you mean 'combat'?")
  local path = shell.write("broken/assets/music/hum.tune", HUM:gsub("C5", "C5:15"))
  local result = game.run("listen", "hum", "--mod", shell.path("broken"))
  test.equal({ result.status, result.err }, { 1, path .. ":4: bar 2 of this part has 15 steps; it needs 16\n" })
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
  local page = shell.read("docs/sound.md")
  local patch, effect = page:match("```json\n(.-)```.-```json\n(.-)```")
  shell.write("manual/assets/sounds/patches/example.json", patch)
  shell.write("manual/assets/sounds/effects/example_effect.json", effect)
  shell.write("manual/assets/music/example_tune.tune", page:match("```\n(# A comment.-)```"))
  for _, name in ipairs({ "example_effect", "example_tune" }) do
    test.between(select(2, listen(name, "--mod", shell.path("manual"))), -40, -10)
  end
end)
