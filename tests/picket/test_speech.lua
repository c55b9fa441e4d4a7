-- Speakers' voices and the music's break at a death, as heard in real flights.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local RATE, SILENT, TUNE_LEVEL = 44100, -55, -22
local LONG_LINE = "Stay on my wing and do not go chasing after all of that lot now"

local function write_effect(name, vary, gain, hold)
  shell.write("mod/assets/sounds/effects/" .. name .. ".json", ([[{"vary": %s, "notes": [
    {"pitch": "A5", "gain": %s, "hold": %s, "patch": {"carrier": {"release": 0.02}}}]}]]):format(vary, gain, hold))
end

for _, name in ipairs({ "engine", "radio", "radio_warning", "call", "explosion_small", "explosion_medium" }) do
  write_effect(name, 0, -60, 0.05)
end
write_effect("voice_mother_carey", 0, -12, 0.08)
write_effect("voice_slow", 0, -12, 0.3)
write_effect("voice_lively", 1, -12, 0.08)
shell.write("mod/assets/music/quiet.tune", "tempo 120\ntrack t flute gain -60\nsection a\nt A4:16\nloop a\n")
shell.write("mod/assets/music/hum.tune", "tempo 20\ntrack t flute gain -12\nsection a\nt A6:16\nloop a\n")

-- Returns a function that cuts a span of seconds from the flight's sound.
local function record(body, fields)
  local source = shell.read(game.mission('music("quiet") ' .. body, fields))
  game.sim(shell.write("mod/missions/m.lua", source), "--pilot", "idle", "--wav", shell.path("m.wav"))
  local samples = game.samples(shell.read(shell.path("m.wav")))
  return function(from, to)
    return samples:sub(4 * math.floor(from * RATE) + 1, 4 * math.floor(to * RATE))
  end
end

local function say(who, text, call)
  return record(("%s(%q, %q) wait(2)"):format(call or "radio", who, text))
end

local function level(samples)
  return (game.levels(samples))
end

local function hertz(samples)
  local rises = 0
  for at = 1, #samples - 7, 4 do
    local before, _, after = string.unpack("<i2i2i2", samples, at)
    rises = rises + (before < 0 and after >= 0 and 1 or 0)
  end
  return rises * RATE * 4 / #samples
end

-- The middle of a syllable, counting from 0.
local function syllable(heard, index)
  return heard(index / 9 + 0.04, index / 9 + 0.08)
end

local function rhythm(heard)
  local marks = {}
  for index = 0, 11 do
    marks[#marks + 1] = level(syllable(heard, index)) > SILENT and "x" or "."
  end
  return table.concat(marks)
end

test("a voice is found by name, and follows the line's syllables", function()
  local heard = say("Mother Carey", "Picket, come about.")
  test.equal(rhythm(heard), ".xx..x.xx...")
  test.between(hertz(syllable(heard, 1)), 850, 910)
  assert(say("Mother Carey 2", "Picket, come about.")(0, 2) == heard(0, 2))
  test.equal(rhythm(say("Mother Carey", "カタ、ナ")), ".xx.x.......")
end)

test("a voice with a long note skips syllables", function()
  test.equal(rhythm(say("Slow", "Banana")), ".xxx........") -- one note, and not three that overlap
  test.equal(rhythm(say("Slow", "Bananas go")), ".xxx.xxx....")
end)

test("the mouth is open for the syllables that are heard", function()
  local mission, marks = game.mission('radio("Control", "Picket, come about.") wait(4)'), {}
  local shots = {}
  for index = 0, 11 do
    shots[#shots + 1] = "--shot"
    shots[#shots + 1] = ("%.3f:%s"):format((index + 0.5) / 9, shell.path(index .. ".png"))
  end
  game.sim(mission, "--pilot", "idle", table.unpack(shots))
  local at_rest
  for index = 0, 11 do
    local frame, face = frames.read(shell.path(index .. ".png")), ""
    for y = 22, 34 do
      face = face .. table.concat(frame, " ", y * 320 + 8, y * 320 + 34)
    end
    at_rest = at_rest or face
    marks[#marks + 1] = face == at_rest and "." or "x"
  end
  test.equal(table.concat(marks), rhythm(say("Mother Carey", "Picket, come about.")))
end)

test("every voice is about as loud as the tune, differs from the others, and stops within two seconds", function()
  local owners = {}
  for _, who in ipairs({ "Vane", "Ash", "Koto", "Bril", "Control", "Tender", "Halyard", "Marsh", "Stranger" }) do
    local heard = record(("radio(%q, %q) wait(4)"):format(who, LONG_LINE), 'wing = { "Vane", "Ash", "Koto", "Bril" },')
    test.between(level(heard(0.1, 1.2)), TUNE_LEVEL - 7, TUNE_LEVEL)
    test.between(level(heard(2.1, 4)), -math.huge, SILENT)
    assert(not owners[heard(0, 2)], who)
    owners[heard(0, 2)] = who
  end
end)

test("a question rises unless the voice is flat, and a warning is higher and louder", function()
  local function last_pitch(who, text)
    return hertz(syllable(say(who, text), 7))
  end
  test.between(last_pitch("Lively", "Is it on fire?") / last_pitch("Lively", "Is it on fire."), 1.25, 1.5)
  test.equal(last_pitch("Mother Carey", "Is it on fire?"), last_pitch("Mother Carey", "Is it on fire."))
  local calm, urgent = syllable(say("Mother Carey", "Go"), 1), syllable(say("Mother Carey", "Go", "radio_warning"), 1)
  test.between(hertz(urgent) / hertz(calm), 1.12, 1.26)
  test.between(level(urgent) - level(calm), 1, 4)
end)

test("a revenant has her own voice, flat in pitch and with gaps", function()
  write_effect("voice_dunn", 0, -12, 0.08)
  local text = "Babababababababababababa"
  local heard = record(("radio(spawn_revenants({ at = vec(0, 0, 30000) })[1], %q) wait(3)"):format(text))
  test.equal(rhythm(say("Dunn", text)), ".xxxxxxxxxxx")
  test.between(select(2, rhythm(heard):gsub("x", "")), 4, 10)
  test.between(hertz(syllable(heard, 1)), 780, 850)
end)

test("a death cuts the mission's tune at once, for last words, static and the lament, and it comes back", function()
  shell.write("mod/assets/voices/ash.json", '{"last_words": ["I am not going to get out of this"]}')
  local heard = record('music("hum") wait(1) wing[1]:destroy() wait(22)', 'wing = { "Ash" },')
  local hum = level(heard(0.5, 1))
  test.between(hum, -25, -10)
  test.between(level(heard(1.07, 1.11)), -math.huge, SILENT)
  test.between(level(heard(2.8, 2.95)), -30, -10) -- past where another line's voice stops
  test.between(hertz(heard(3.03, 3.12)), 3000, 20000)
  test.between(level(heard(4.5, 4.85)), -math.huge, SILENT)
  test.between(level(heard(5, 7)), TUNE_LEVEL - 4, TUNE_LEVEL + 4)
  test.between(hertz(heard(5, 17)), 50, 1000)
  test.between(hertz(heard(20, 22)), 1700, 1820)
end)
