local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

test("every command has help", function()
  for _, case in ipairs({ { "picket sim", "--help" }, { "--seed", "play", "--help" }, { "--wav", "sim", "-h" } }) do
    local result = game.run(table.unpack(case, 2))
    test.contains(result.out, case[1])
    test.equal(result.status, 0)
  end
end)

for _, case in ipairs({
  { "did you mean 'sim'", "sin" },
  { "missing argument MISSION", "sim" },
  { "missing argument PLATE.png", "key-plate", "source.png" },
  { "unexpected argument '2'", "sim", "1", "2" },
  { "unexpected argument '2'", "causeway", "edit", "1", "2" },
  { "did you mean '--seed'", "sim", "1", "--sead", "2" },
  { "--seed takes N", "sim", "1", "--seed" },
  { "--seed takes a whole number", "sim", "1", "--seed", "1.5" },
  { "--runs takes a whole number from 1", "sim", "1", "--runs=0" },
  { "--seconds takes a number", "sim", "1", "--seconds", "nan" },
  { "--shot takes SECONDS:FILE.png", "sim", "1", "--shot", "a.png" },
  { "--shot takes SECONDS:FILE.png", "sim", "1", "--shot", "1:30:a.png" },
  { "--wav can be given only once", "sim", "1", "--wav", "/dev/null", "--wav=/dev/null" },
  { "--wav can be given only once", "listen", "own_gun", "--wav", "/dev/null", "--wav", "/dev/null" },
  { "--png can be given only once", "view", "raider", "--png", "/dev/null", "--png", "/dev/null" },
  { "the command must come before", "--mod", "m", "sim", "1" },
  { "did you mean 'ace'", "sim", "1", "--pilot", "ase" },
  { "unknown option '--json'", "play", "1", "--json" },
}) do
  test("picket " .. table.concat(case, " ", 2) .. " is a wrong command line", function()
    local result = game.run(table.unpack(case, 2))
    test.contains(result.err, case[1])
    test.equal({ result.status, result.out }, { 2, "" })
  end)
end

test("a mission goes by its number, name or path, from any folder", function()
  local hash = game.sim("1", "--seconds", 5).hash
  for _, mission in ipairs({ "01-beacon-line", "beacon-line", "missions/01-beacon-line.lua" }) do
    local report = game.sim(mission, "--seconds", 5)
    test.equal({ report.mission, report.hash, report.seconds }, { "01-beacon-line", hash, 5 })
  end
  test.contains(shell.run({ "sh", "-c", 'cd / && "$0" sim 1 --seconds 5', game.program }).out, hash)
end)

test("picket FILE names a file that is missing", function()
  local result = game.run("night.zip")
  test.equal({ result.status, result.err }, { 1, "night.zip: No such file or directory\n" })
end)

test("a lost flight is still a success", function()
  local result = game.run("sim", game.mission('lose("Too bad.")'))
  test.contains(result.out, "Too bad.")
  test.equal(result.status, 0)
end)

test("with no display it says so and names picket sim", function()
  for _, words in ipairs({ {}, { "play", "1" } }) do
    local result = shell.run({ "env", "-i", game.program, table.unpack(words) })
    test.contains(result.err, "no display")
    test.contains(result.err, "picket sim")
    test.equal(result.status, 1)
  end
end)

test("a shot is 1600x1200, in 5x6 blocks on the sixteen-level ramp", function()
  game.sim("1", "--seconds", 2, "--shot", "1:" .. shell.path("shot.png"))
  local width, height, bytes = decode.png(shell.path("shot.png"))
  test.equal({ width, height }, { 1600, 1200 })
  local colors, count = {}, 0
  for y = 0, height - 1, 6 do
    local row = bytes:sub(y * width * 3 + 1, (y + 1) * width * 3)
    assert(bytes:sub(y * width * 3 + 1, (y + 6) * width * 3) == row:rep(6))
    for block in row:gmatch(("."):rep(15)) do
      local r, g, b = block:byte(1, 3)
      assert(block == block:sub(1, 3):rep(5) and r % 17 + g % 17 + b % 17 == 0)
      count, colors[block] = count + (colors[block] and 0 or 1), true
    end
  end
  test.between(count, 100, 4096)
end)

test("a WAV lasts as long as the flight, and a fight is loud without clipping", function()
  game.fly('player:invulnerable(true) spawn_flight("raider", 8) wait(20)', 'wing = { "Vane", "Ash" },',
    "--pilot", "ace", "--wav", shell.path("fight.wav"))
  local wav = shell.read(shell.path("fight.wav"))
  local riff, size, pcm, channels, rate, bits, data_size =
    string.unpack("<c4I4 xxxxxxxxxxxx I2I2I4 xxxxxx I2 xxxx I4", wav)
  test.equal({ riff, size, pcm, channels, rate, bits }, { "RIFF", #wav - 8, 1, 2, 44100, 16 })
  test.equal(wav:sub(45 + data_size), "LIST" .. string.pack("<s4", "INFOISFT" .. string.pack("<s4", "Picket\0\0")))
  test.between(data_size / 4 / rate, 20, 20.02)
  local rms, peak = game.levels(game.samples(wav))
  test.between(rms, -24, -10)
  test.between(peak, -12, -1)
end)
