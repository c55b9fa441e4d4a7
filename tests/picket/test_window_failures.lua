-- A full disk, a read-only folder, a second copy of the game or a lost sound card must not damage any saved file.
local App = require("support.embedded_app")
local decode = require("decode")
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local FOLDER = shell.path("picket")
local SAVE = FOLDER .. "/mod-campaign-campaign-1.json"
local MOD = game.campaign({ { "wait(0.2) wing[1]:destroy(0) wait(600)", 'wing = { "Vane" },' } })

local function stored(path)
  return decode.json(shell.read(path))
end

-- Every file's name and contents.
local function snapshot()
  return shell.lines({ "find", FOLDER, "-type", "f", "-exec", "cksum", "{}", "+" })
end

local function open_at_briefing(wrapper)
  shell.output({ "cp", "-r", "tests/fixtures/saved/1", FOLDER })
  local desktop = Desktop.open({ "--mod", MOD }, wrapper)
  desktop:await_screen("title")
  desktop:page_to("briefing")
  return desktop
end

local IS_ROOT = shell.lines({ "id", "-u" })[1] == "0"

for _, failure in ipairs({
  {
    name = "a full disk", -- a file size limit stops a write part way, as a full disk does
    wrapper = { "env", "--ignore-signal=XFSZ" },
    set = function(desktop, is_on)
      shell.output({ "prlimit", "--pid", desktop.game.id, is_on and "--fsize=100:" or "--fsize=unlimited:" })
    end,
  },
  {
    name = "a folder that cannot be written",
    wrapper = IS_ROOT and { "setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override" } or {},
    set = function(_, is_on)
      shell.output({ "chmod", is_on and "u-w" or "u+w", FOLDER })
    end,
  },
}) do
  test(failure.name .. " is reported and damages nothing, and a death is saved when it can be", function()
    local desktop <close> = open_at_briefing(failure.wrapper)
    local before = snapshot()
    failure.set(desktop, true)
    desktop:page_to("Mission 1")
    desktop:await_text("NOT SAVED", "label")
    desktop:go("paused", "F12", "Escape")
    desktop:click_text("Options")
    desktop:await_screen("options")
    desktop:go("paused", "Left", "Escape")
    test.equal(snapshot(), before)
    failure.set(desktop, false)
    desktop:await("the save", function()
      return stored(SAVE).pilots[1].death
    end)
  end)

  test("after " .. failure.name .. ", closing the terminal asks, and a kill saves the death", function()
    local desktop <close> = open_at_briefing(failure.wrapper)
    failure.set(desktop, true)
    desktop:page_to("Mission 1")
    desktop:await_text("NOT SAVED")
    shell.output({ "kill", "-HUP", desktop.game.id })
    desktop:await_text("Quit anyway")
    failure.set(desktop, false)
    shell.run({ "kill", "-TERM", desktop.game.id }) -- the regular retry may already have saved and quit
    test.equal(desktop:exit_status(), 0)
    assert(stored(SAVE).pilots[1].death)
  end)
end

test("of two copies on one campaign, the outdated copy takes up the other's death and overwrites nothing", function()
  local desktop <close> = open_at_briefing()
  do
    local other <close> = App.open({ home = shell.scratch, mods = { MOD } })
    while other.screen() ~= "Mission 1" do
      other.keyboard:tap("Return")
    end
    other.run(30)
  end
  local before = snapshot()
  assert(stored(SAVE).pilots[1].death)
  desktop:page_to("funeral")
  test.equal(snapshot(), before)
end)

test("two copies each keep the other's options and controls", function()
  local other <close> = App.open({ home = shell.scratch })
  local desktop <close> = Desktop.open({})
  desktop:await_text("Campaign")
  desktop:choose("Options", "options")
  desktop:go("controls", "Left", "Down", "Return")
  other.choose(other.keyboard, "Options")
  other.go_to(other.keyboard, "Music")
  other.keyboard:tap("Left")
  local options = stored(FOLDER .. "/options.json")
  test.equal({ options.difficulty, options.music }, { "easy", 9 })

  other.choose(other.keyboard, "Controls")
  other.keyboard:tap("Return", "Return", "I")
  test.equal(stored(other.file).devices[1].bindings.nose_up[1], "i")
  desktop:xdotool("key", "Return", "Down", "Return")
  desktop:await_text("Press or move")
  desktop:xdotool("key", "k")
  desktop:await("the second binding", function()
    return stored(other.file).devices[1].bindings.nose_down[1] == "k"
  end)
  test.equal(stored(other.file).devices[1].bindings.nose_up[1], "i")
end)

test("with its sound card pulled out the game flies on and saves, and the sound comes back with the card", function()
  -- SDL plays into a pipe, in a folder that can be taken away.
  local card = shell.path("slot/card")
  shell.output({ "mkdir", shell.path("slot") })
  shell.output({ "mkfifo", card })
  local speaker = assert(io.popen("echo $$; exec " .. shell.quote({ "cat", card }) .. " >/dev/null"))
  local desktop <close> = open_at_briefing({ "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. card })
  shell.output({ "rm", "-r", shell.path("slot") })
  shell.output({ "kill", speaker:read("n") })
  speaker:close()
  desktop:page_to("Mission 1")
  desktop:await("the save", function()
    return stored(SAVE).pilots[1].death
  end)
  shell.write("slot/card", "")
  desktop:await("sound", function()
    local heard = shell.read(card)
    return #heard > 40000 and game.levels(heard:sub(1, 40000)) > -50
  end)
end)
