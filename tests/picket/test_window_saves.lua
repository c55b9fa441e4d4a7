-- Saving of campaigns and options, tested in a real window.
local decode = require("decode")
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local SAVE = shell.path("picket/mod-campaign-campaign-1.json")
local PAIR = 'wing = { "Vane", "Ash" },'

local ASH_DIES = [[
  objective.reach("Out", vec(0, 0, 6000))
  print("Ash launched:", pilot("Ash").ship ~= nil)
  wait(0.3)
  if pilot("Ash").ship then pilot("Ash").ship:destroy(0) end
  wait(0.3)
  print("She is dead")]]

local function saved()
  return decode.json(shell.read(SAVE))
end

local function open(missions, ...)
  local arguments = { "--mod", game.campaign(missions), ... }
  local desktop = Desktop.open(arguments)
  desktop:await_screen("title")
  return desktop, arguments
end

local function restart(desktop, arguments)
  desktop:kill()
  desktop:await("the window close", function()
    return not desktop:window()
  end)
  desktop:launch(arguments)
  desktop:await_screen("title")
end

test("killed just after a wingman dies, the game starts again with her dead", function()
  local desktop <close>, arguments = open({ { ASH_DIES, PAIR } })
  desktop:page_to("briefing")
  desktop:await_text("6 KM", "label")
  desktop:page_to("Mission 1")
  desktop:await_terminal("She is dead")
  restart(desktop, arguments)

  desktop:page_to("wardroom")
  desktop:await_text("Koto")
  test.equal(desktop:find("Ash"), nil) -- it is struck through
  desktop:go("roster", "Right", "Return")
  desktop:await_text("RECOVERABLE")
  local death = saved().pilots[2].death
  test.equal({ death.mission, death.place }, { "Mission 1", "Kestrel Gate" })
  test.contains(shell.read("assets/voices/ash.json"), death.last_words)

  desktop:go("wardroom", "Escape")
  desktop:go("briefing", "Left", "Return")
  desktop:page_to("Mission 1")
  desktop:await_terminal("Ash launched:\tfalse")
end)

test("no restart revives a wingman, and her record changes when she becomes a revenant", function()
  local desktop <close> = open({ { ASH_DIES .. " if not wing[2] then spawn_revenants() end", PAIR } })
  desktop:page_to("Mission 1")
  desktop:await_terminal("She is dead")
  test.equal(saved().pilots[2].returned, nil)
  desktop:go("question", "Shift_R+F5", "Shift_R+F5")
  desktop:xdotool("key", "Right", "Return")
  desktop:await_terminal("launched:\tfalse\nShe is dead")
  desktop:go("question", "Escape", "Up", "Up", "Up", "Return")
  desktop:xdotool("key", "Right", "Return")
  desktop:await_terminal("false\n.*false\n")
  desktop:go("funeral", "Escape", "Up", "Up", "Return")
  desktop:go("wardroom", "Escape")
  desktop:go("roster", "Right", "Return")
  desktop:await_text("IN SERVICE — NOT OURS")
end)

test("a death is saved even if the script then fails", function()
  local desktop <close> = open({ { 'wait(0.3) pilot("Ash").ship:destroy(0) error("oops")', PAIR } })
  desktop:page_to("briefing")
  desktop:go("launch", "Return")
  desktop:go("error", "x")
  assert(saved().pilots[2].death)
end)

test("the player chooses who flies, by mouse, and whoever stays is safe and says nothing of the flight", function()
  local desktop <close> = open({ { 'print("Flying:", wing[1], wing[2], #wing)',
    PAIR .. 'debrief = { { "Ash", "I saw it all.", "Control", "So they tell me." } },' } }, "--speed", 10)
  desktop:click_text("Mods")
  desktop:await("the title go", function() -- it has a Campaign too
    return not desktop:find("Flight manual")
  end)
  desktop:click_text("Campaign")
  desktop:click_text("Begin")
  desktop:await_screen("callsign")
  desktop:click_text("Begin")
  desktop:await_screen("wardroom")
  desktop:click(20, 80) -- the door
  desktop:await_screen("briefing")
  desktop:click_text("Ash")
  desktop:click_text("Bril")
  desktop:click_text("Launch")
  desktop:await_terminal("Flying:\tVane\tBril\t2")
  desktop:await_text("So they tell me.")
  local sorties = {}
  for i, pilot in ipairs(saved().pilots) do
    sorties[i] = pilot.sorties
  end
  test.equal(sorties, { 1, 0, 0, 1 })
end)

test("a retry keeps the chosen wing, and a quick loss gives no skill", function()
  local desktop <close> = open({ { 'print("Flying:", #wing) lose("Again")', PAIR } }, "--speed", 10)
  desktop:page_to("briefing")
  desktop:click_text("Ash")
  desktop:click_text("Launch")
  desktop:await_screen("debrief")
  desktop:page_to("briefing")
  desktop:go("debrief", "Return")
  test.equal(desktop.terminal(), "Flying:\t1\nFlying:\t1\n")
  test.equal(saved().pilots[1].skill, 82)
end)

test("the simulator flies what has been won, and changes nothing", function()
  local desktop <close> = open({
    { [[assert(not flag("won")) flag("won", true)
      if pilot("Vane").skill > 82 then wing[1]:destroy(0) wait(0.1) unlock("tug") end]], PAIR },
    { "wait(600)" },
  }, "--speed", 10)
  desktop:page_to("debrief")
  desktop:page_to("wardroom")
  local before = shell.read(SAVE)
  desktop:go("simulator", "Right", "Right", "Right", "Return")
  desktop:await_text("1. Mission 1")
  test.equal(desktop:find("2. Mission 2"), nil)
  desktop:xdotool("key", "Return")
  desktop:await_text("Killed")
  desktop:page_to("simulator")
  desktop:go("wardroom", "Escape")
  desktop:await_text("Vane")
  test.equal(shell.read(SAVE), before)
end)

test("a held Enter does not skip the callsign, and the keys that steer menus are typed", function()
  local desktop <close> = open({ { "wait(600)" } })
  desktop:page_to("campaigns")
  desktop:xdotool("keydown", "Return", "sleep", 1.2, "keyup", "Return")
  test.equal(desktop:screen(), "callsign")
  desktop:go("wardroom", "S", "a", "w", "space", "d", "x", "BackSpace", "Return")
  test.equal(saved().career.callsign, "Saw d")
end)

test("starting over asks first, and the safe answer is the one selected", function()
  local desktop <close> = open({ { "wait(0.1)", PAIR }, { "wait(600)" } }, "--speed", 10)
  desktop:page_to("debrief")
  desktop:page_to("wardroom")
  desktop:go("title", "Escape", "Return")
  desktop:go("question", "Return", "Return", "Right", "Return")
  desktop:go("campaigns", "Return")
  test.equal(saved().won, { "m1" })
  desktop:go("callsign", "Return", "Right", "Return")
  test.equal(saved().won, { "m1" })
  desktop:go("wardroom", "Return")
  test.equal(saved().won, {})
end)

test("damaged and newer files are reported, and never overwritten", function()
  local files = {
    ["campaign-1"] = '{"version": 1,\n"pilots": [{"name": "Va',
    ["campaign-2"] = '{"version": 3, "squadrons": []}',
    ["campaign-3"] = '{"version": 1, "pilots": 4}',
    options = '{"version": 1, "music": 11}',
  }
  for name, text in pairs(files) do
    shell.write("picket/" .. name .. ".json", text)
  end
  local desktop <close> = open({ { "wait(600)" } })
  desktop:choose("Options", "options")
  desktop:go("title", "Right", "Escape")
  desktop:choose("Campaign", "campaigns")
  desktop:await_text("2. Saved by a newer Picket")
  desktop:await_text("1. This save is damaged")
  desktop:go("title", "Return", "Right", "Return", "Down", "Return", "Down", "Return", "Escape")
  for _, complaint in ipairs({ "campaign-1.json:2:", "campaign-2.json: version 3 is from a newer", "campaign-3.json: ",
    "options.json: music: expected a whole number from 0 to 10", "options were not saved" }) do
    test.contains(desktop.terminal(), complaint)
  end
  for name, text in pairs(files) do
    test.equal(shell.read(shell.path("picket/" .. name .. ".json")), text)
  end
end)

test("play leaves the campaign alone", function()
  local desktop <close> = Desktop.open({ "play", game.mission(ASH_DIES, PAIR) })
  desktop:await_terminal("She is dead")
  test.equal(shell.lines({ "ls", shell.path("picket") }), {})
end)

test("options are saved, a command-line switch is not, and F12 saves the picture", function()
  local desktop <close>, arguments = open({ { "wait(600)" } }, "--no-shake")
  desktop:choose("Options", "options")
  desktop:xdotool("key", "Left", "Down", "Down", "Left", "Left", "Up", "Up", "Up", "Up", "Up", "Return")
  desktop:await_text("Easy")
  desktop:await("the options", function()
    return decode.json(shell.read(shell.path("picket/options.json"))).flashes == false
  end)
  local stored = decode.json(shell.read(shell.path("picket/options.json")))
  test.equal({ stored.difficulty, stored.music, stored.shake }, { "easy", 8, true })

  restart(desktop, { table.unpack(arguments, 1, 2) })
  desktop:choose("Options", "options")
  desktop:await_text("Easy")
  desktop:xdotool("key", "F12", "F12")
  desktop:go("title", "Escape")
  desktop:await_text("Saved")
  local shots = shell.lines({ "find", shell.path("picket"), "-name", "*.png" })
  test.equal(#shots, 2)
  test.equal({ table.unpack({ decode.png(shots[1]) }, 1, 2) }, { 1600, 1200 })
end)

test("with both volumes at 0, the game is silent", function()
  shell.write("picket/options.json", '\u{feff}{"version": 1,\r\n"music": 0, "effects": 0}')
  local audio = shell.write("silence.raw", "") -- the game opens it only after its first frame
  local desktop <close> = Desktop.open({ "play", "attract", "--pilot", "ace" },
    { "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. audio })
  desktop:await_text("Break up the attack")
  local from = #shell.read(audio)
  desktop:await("a second of sound", function()
    return #shell.read(audio) > from + 176400
  end)
  test.equal(shell.read(audio):find("[^%z]"), nil)
end)
