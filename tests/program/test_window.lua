local Desktop = require("support.desktop")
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

test("title, briefing, launch, turn, fire, quit, with sound", function()
  local audio = shell.path("audio.raw")
  local desktop <close> = Desktop.open({}, { "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. audio })
  desktop:await_text("Fly the patrol")
  desktop:xdotool("key", "Return")
  desktop:await_text("Four beacons mark")
  desktop:xdotool("key", "Return")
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
  desktop:await_text("Jump drive")
  desktop:xdotool("key", "F1", "key", "Escape")
  desktop:await_text("PAUSED")
  desktop:xdotool("key", "Up", "key", "Return")
  test.equal(desktop:exit_status(), 0)

  local rms, peak = game.levels(shell.read(audio))
  test.between(rms, -40, -10)
  test.between(peak, -30, -1)
end)

test("F5 shows an edit, survives a broken one, and carries on after the fix", function()
  local function save(text)
    return game.mission(('await(objective.reach("%s", vec(0, 0, 9000)))'):format(text))
  end
  local mission = save("Before the edit")
  local desktop <close> = Desktop.open({ "play", mission })
  desktop:await_text("Before the edit")
  save("After the edit")
  desktop:xdotool("key", "F5")
  desktop:await_text("After the edit")

  game.mission("wait(1)\nlocal = 1")
  desktop:xdotool("key", "F5")
  desktop:await_text("<name> expected near")
  desktop:await_text("lua:3:")
  test.contains(desktop.terminal(), mission .. ":3: <name> expected")

  game.mission('wait(0.2)\n\nspawn("radier")')
  desktop:xdotool("key", "F5")
  desktop:await_text("unknown hull 'radier'")
  test.contains(desktop.terminal(), mission .. ":4: unknown hull")

  save("Mended at last")
  desktop:xdotool("key", "F5")
  desktop:await_text("Mended at last")
  desktop:xdotool("key", "Escape", "key", "Up", "key", "Return")
  test.equal(desktop:exit_status(), 0)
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
  test.equal(desktop:exit_status(), 0)
end)

test("with no sound card it says so once and plays on, at 4:3 in any window", function()
  local desktop <close> = Desktop.open({ "play", "1" }, { "SDL_AUDIODRIVER=none" })
  local x, y = desktop:await_text("Fly to Beacon 1")
  test.equal(select(2, desktop.terminal():gsub("playing in silence", "")), 1)
  desktop:xdotool("windowmove", desktop:window(), 0, 0, "windowsize", "--sync", desktop:window(), 790, 540)
  test.equal({ desktop:await_text("Fly to Beacon 1") }, { x, y })
end)
