-- Plays Picket in the real window, with real keys and a real mouse.
local decode = require("decode")
local Desktop = require("support.desktop")
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local BOLT_GREEN = 0x22ee66

local function count_of(color, frame)
  local count = 0
  for _, pixel in ipairs(frame) do
    count = count + (pixel == color and 1 or 0)
  end
  return count
end

test("title, wardroom, briefing, launch, turn, fire, quit, with sound", function()
  local audio = shell.path("audio.raw")
  local desktop <close> = Desktop.open({}, { "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. audio })
  desktop:await_text("Campaign")
  desktop:page_to("briefing")
  desktop:await_text("Four beacons mark")
  desktop:page_to("The Beacon Line")
  desktop:await_text("Fly to Beacon 1")

  -- The marker starts left of the sight, so turning left carries it to the right.
  test.between(desktop:await_text("3.4K", "label"), 100, 150)
  desktop:xdotool("keydown", "Left")
  desktop:await("the marker move right", function()
    return (desktop:find("3.4K", "label") or 0) > 175
  end)
  desktop:xdotool("keyup", "Left")

  test.equal(count_of(BOLT_GREEN, desktop:frame()), 0)
  desktop:xdotool("keydown", "space")
  desktop:await("a bolt", function()
    return count_of(BOLT_GREEN, desktop:frame()) > 3
  end)
  desktop:xdotool("keyup", "space", "key", "F1")
  desktop:await_text("Hold to jump or warp")
  desktop:xdotool("key", "F1", "key", "Escape")
  desktop:await_text("PAUSED")
  desktop:xdotool("key", "Up", "Return")
  test.equal(desktop:exit_status(), 0)

  local rms, peak = game.levels(shell.read(audio))
  test.between(rms, -40, -10)
  test.between(peak, -30, -1)
end)

test("F5 shows an edit, survives a broken one, and carries on after the fix", function()
  -- The space lets the error screen wrap a long path before the line number.
  local function write_mission(body)
    return shell.write("edited mission.lua", shell.read(game.mission(body)))
  end
  local function save(text)
    return write_mission(('await(objective.reach("%s", vec(0, 0, 9000)))'):format(text))
  end
  local mission = save("Before the edit")
  local desktop <close> = Desktop.open({ "play", mission })
  desktop:await_text("Before the edit")
  save("After the edit")
  desktop:xdotool("key", "F5")
  desktop:await_text("After the edit")

  write_mission("wait(1)\nlocal = 1")
  desktop:xdotool("key", "F5")
  desktop:await_text("<name> expected near")
  desktop:await_text("lua:3:")
  test.contains(desktop.terminal(), mission .. ":3: <name> expected")

  write_mission('\n\nspawn("radier")')
  desktop:xdotool("key", "F5")
  desktop:await_text("unknown hull 'radier'")
  test.contains(desktop.terminal(), mission .. ":4: unknown hull")

  save("Mended at last")
  desktop:xdotool("key", "F5")
  desktop:await_text("Mended at last")
  desktop:go("Test", "Return")
  desktop:go("console", "F4")
  desktop:xdotool("type", 'print("Typed: " .. 6 * 7)')
  desktop:go("Test", "Return", "Escape")
  desktop:await_terminal("Typed: 42")
  desktop:xdotool("key", "Escape", "key", "Up", "key", "Return")
  test.equal(desktop:exit_status(), 0)
end)

test("F5 reads the music again, and a broken tune leaves the old one playing", function()
  local audio = shell.write("reload.raw", "") -- the game opens it only after its first frame
  local function save(notes)
    local tune = "tempo 400\ntrack t flute\nsection a\nt " .. notes .. "\nloop a"
    return shell.write("tunes/assets/music/title.tune", tune)
  end
  save("r:16")
  local desktop <close> = Desktop.open({ "--mod", shell.path("tunes") },
    { "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. audio })
  local function await_music_after(offset)
    desktop:await("the tune", function()
      local heard = shell.read(audio):sub(offset + 1)
      return #heard > 40000 and game.levels(heard:sub(-40000)) > -20
    end)
  end
  desktop:await_text("Campaign")
  save("A4:16")
  desktop:xdotool("key", "F5")
  await_music_after(0)
  local path = save("H4:16")
  desktop:xdotool("key", "F5")
  desktop:await_text("cannot read 'H4:16'")
  test.contains(desktop.terminal(), path .. ":4: cannot read")
  await_music_after(#shell.read(audio) + 200000)
end)

test("F5 reads a zipped mod that has been packed again", function()
  local zip = shell.path("mod.zip")
  local function pack(text)
    local mission = game.mission(('await(objective.survive("%s", 600))'):format(text))
    shell.write("mod/missions/packed.lua", shell.read(mission))
    shell.run({ "env", "-C", shell.path("mod"), "cmake", "-E", "tar", "cf", zip, "--format=zip", "missions" })
  end
  pack("First packing")
  local desktop <close> = Desktop.open({ "play", "packed", "--mod", zip })
  desktop:await_text("First packing")
  pack("A second and longer packing")
  desktop:xdotool("key", "F5")
  desktop:await_text("A second and longer packing")
end)

test("the mouse flies and fires, pause stops the clock, and a jump leads to the debrief", function()
  local mission = game.mission([[
    print("launched")
    wait_until(function() return player:facing().x > 0.2 end)
    print("turned right")
    local drone = spawn("lighter", { name = "Butt", at = player:position() + player:facing() * 150 })
    drone:order("hold")
    task(function() while true do print("clock", now()) wait(0.1) end end)
    await(objective.custom("Waiting for the wheel", function() return distance(player, vec(0, 0, 0)) > 1 end))
    drone:remove()
    await(objective.jump_out("Leave"))]], 'debrief = { { "Control", "Welcome back." } },')
  local desktop <close> = Desktop.open({ "play", mission })
  desktop:await_terminal("launched")
  desktop:await_text("NO TARGET", "label")
  desktop:xdotool("mousemove_relative", 5, 0, "sleep", 0.1, "mousemove_relative", 150, 0)
  desktop:await_terminal("turned right")
  desktop:await_text("Move the mouse back to stop turning")
  desktop:xdotool("click", 2, "mousedown", 1)
  desktop:await("a bolt", function()
    return count_of(BOLT_GREEN, desktop:frame()) > 3
  end)
  desktop:xdotool("mouseup", 1, "key", "p")
  desktop:await_text("PAUSED")
  local at_pause = desktop.terminal()
  os.execute("sleep 0.5")
  test.equal(desktop.terminal(), at_pause)

  desktop:xdotool("key", "p")
  desktop:await_text("Waiting for the wheel")
  desktop:xdotool("click", 4)
  desktop:await_text("Clear to jump: hold J")
  desktop:xdotool("keydown", "j")
  desktop:await_text("Welcome back.")
  desktop:xdotool("keyup", "j", "key", "Return")
  desktop:await_text("Accuracy")
  desktop:xdotool("key", "Return")
  test.equal(desktop:exit_status(), 0)
end)

test("the keys for the wing, power, missiles, the rear view and a ring", function()
  local mission = game.mission([[
    local butt = spawn("raider", { name = "Butt", at = vec(0, 0, 1200) })
    butt:order("hold")
    wing:order("hold")
    objective.survive("Begin", 600)
    wait_until(function() return butt:hp() < 100 end)
    butt:remove()
    wing:order("free")
    await(objective.warp("Go through", spawn_ring({ at = vec(0, 0, 50), to = "anvil_picket" })))
    objective.survive("Arrived", 600)]], 'wing = { "Vane" },')
  local desktop <close> = Desktop.open({ "play", mission })
  desktop:await_text("Begin")
  desktop:xdotool("key", "f")
  desktop:await_text("LOCK", "label")
  desktop:xdotool("key", "space")
  desktop:await_text("In the ring: stop, and hold J")
  desktop:xdotool("key", "4")
  desktop:await_text("WING: COVERING", "label")
  desktop:xdotool("keydown", "v")
  desktop:await_text("ASTERN")
  desktop:xdotool("keyup", "v", "keydown", "j")
  desktop:await_text("ARRIVED", "label") -- among the clocks
  desktop:await("the power move", function()
    desktop:xdotool("key", "x", "sleep", 0.1)
    return desktop:find("POWER TO SHIELDS", "label")
  end)
end)

test("each side and rear view has its plate, and the right is the left mirrored", function()
  local desktop <close> = Desktop.open({ "play", game.mission('await(objective.survive("Begin", 600))') })
  desktop:await_text("Begin")
  for _, glance in ipairs({ { "q", "LEFT", "side" }, { "e", "RIGHT", "side" }, { "v", "ASTERN", "astern" } }) do
    local key, word, name = table.unpack(glance)
    local _, _, plate = decode.png("assets/cockpit/" .. name .. ".png")
    desktop:xdotool("keydown", key)
    desktop:await_text(word)
    local frame = desktop:frame()
    for at = 176 * 320, 184 * 320 - 1 do -- all metal, and above the text
      local from = word == "RIGHT" and at - at % 320 + 319 - at % 320 or at
      test.equal(frame[at], (string.unpack(">I3", plate, 3 * from + 1)))
    end
    desktop:xdotool("keyup", key)
  end
end)

test("with no sound card it says so once and plays on, at 4:3 in any window", function()
  local desktop <close> = Desktop.open({ "play", "1" }, { "SDL_AUDIODRIVER=none" })
  local x, y = desktop:await_text("Fly to Beacon 1")
  desktop:await_terminal("playing in silence")
  test.equal(select(2, desktop.terminal():gsub("playing in silence", "")), 1)
  desktop:xdotool("windowmove", desktop:window(), 0, 0, "windowsize", "--sync", desktop:window(), 790, 540)
  test.equal({ desktop:await_text("Fly to Beacon 1") }, { x, y })
end)

test("the turntable turns, and F5 shows an edit and survives a broken one", function()
  local function save(name, shape)
    return shell.write("thing.json", ('{"name": "%s",\n"shapes": [{"%s": [9, 2, 30]}]}'):format(name, shape))
  end
  local desktop <close> = Desktop.open({ "view", save("First try", "box") })
  desktop:await_text("First try")
  local first = desktop:frame()
  desktop:await("the hull turn", function()
    return frames.differences(desktop:frame(), first) > 500
  end)
  save("Second try", "bocks")
  desktop:xdotool("key", "F5")
  desktop:await_terminal("thing.json:2:")
  desktop:await_text("bocks")
  desktop:await_text("First try")
  save("Third try", "box")
  desktop:xdotool("key", "F5")
  desktop:await_text("Third try")
  desktop:xdotool("key", "Escape")
  test.equal(desktop:exit_status(), 0)
end)
