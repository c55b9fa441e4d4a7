-- Runs the game's real window on a private X server. A test sends input with xdotool and reads the pixels.
local frames = require("support.frames")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")

local TIMEOUT = 30 -- seconds; only a failing test waits this long
local MAX_PAGES = 300
local TITLE = "^(Picket|Causeway)"

local Desktop = {}
Desktop.__index = Desktop

local function start(words, redirections)
  local pipe = assert(io.popen("echo $$; exec " .. shell.quote(words) .. " " .. redirections))
  return { pipe = pipe, id = pipe:read("n") }
end

local function stop(process, signal)
  if process and io.type(process.pipe) == "file" then
    shell.run({ "kill", signal, process.id })
    process.pipe:close()
  end
end

-- Keep the result in a <close> variable. `environment` lists NAME=VALUE settings, then any wrapper command.
function Desktop.open(arguments, environment)
  local self = setmetatable({}, Desktop)
  self.server = start({ "Xvfb", "-displayfd", 1, "-screen", 0, "800x600x24", "-fbdir", shell.scratch,
    "-nolisten", "tcp", "-noreset", "-nocursor" }, "2>/dev/null")
  self.display = "DISPLAY=:" .. assert(self.server.pipe:read("n"), "Xvfb did not start")
  self:launch(arguments, environment)
  return self
end

-- The player's folder is "picket" in the scratch folder. Closing the desktop deletes it.
function Desktop:launch(arguments, environment)
  local words = { "env", self.display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
    "XDG_DATA_HOME=" .. shell.scratch, table.unpack(environment or {}) }
  words[#words + 1] = game.program
  table.move(arguments, 1, #arguments, #words + 1, words)
  shell.write("terminal", "")
  self.game = start(words, ">" .. shell.quote({ shell.path("terminal") }) .. " 2>&1")
end

-- Ends the game as a crash would.
function Desktop:kill()
  stop(self.game, "-KILL")
end

function Desktop:__close()
  self:kill() -- on SIGTERM the game would ask about anything unsaved
  stop(self.server, "-TERM")
  shell.run({ "rm", "-rf", shell.path("picket") })
end

function Desktop.terminal()
  return shell.read(shell.path("terminal"))
end

function Desktop:xdotool(...)
  return shell.run({ "env", self.display, "xdotool", ... }).out
end

function Desktop:window()
  return self:xdotool("search", "--name", TITLE):match("%d+")
end

-- Polls `condition` until it returns a true value, and returns its results.
function Desktop:await(what, condition)
  local give_up, pause = os.time() + TIMEOUT, 0.03
  repeat
    local results = table.pack(condition())
    if results[1] then
      return table.unpack(results)
    end
    runtime.sleep(pause)
    pause = math.min(pause + 0.005, 0.2) -- reading the screen is costly, so a long wait polls less often
  until os.time() > give_up
  error(("never saw %s. The terminal says:\n%s"):format(what, self.terminal():sub(-2000)), 2)
end

-- The current screen's name, from the window's title.
function Desktop:screen()
  return self:xdotool("search", "--name", TITLE, "getwindowname"):match(": ([^\n]*)")
end

function Desktop:await_screen(name)
  self:await("the screen " .. name, function()
    return self:screen() == name
  end)
end

-- Presses a key, and waits until the game has handled it: for three new pictures, or a new screen. If the picture
-- stays still, it gives up after 2.5 seconds.
function Desktop:press(key, screen)
  screen = screen or self:screen()
  self:xdotool("key", key)
  local changes, last = -1, nil
  for poll = 1, 125 do
    local dump = shell.read(shell.path("Xvfb_screen0"))
    changes, last = changes + (dump == last and 0 or 1), dump
    if changes == 3 or poll % 10 == 0 and self:screen() ~= screen then
      return
    end
    runtime.sleep(0.02)
  end
end

-- Presses Enter through pages, and any screens on the way.
function Desktop:page_to(name)
  for _ = 1, MAX_PAGES do
    local screen = self:screen()
    if screen == name then
      return
    end
    assert(screen ~= "error", self.terminal())
    self:press("Return", screen)
  end
  error(("never reached the screen %s, and stopped at %s"):format(name, self:screen()), 2)
end

-- Clicks a pixel of the 320x200 frame.
function Desktop:click(x, y)
  local width, height = self:xdotool("getwindowgeometry", self:window()):match("(%d+)x(%d+)")
  self:xdotool("mousemove", "--window", self:window(), x * width // 320, y * height // 200, "sleep", 0.1, "click", 1)
end

function Desktop:click_text(text)
  local x, y = self:await_text(text)
  self:click(x + 3, y + 3)
end

-- Presses keys, and waits for the screen that they lead to.
function Desktop:go(screen, ...)
  self:xdotool("key", ...)
  self:await_screen(screen)
end

-- Chooses an entry of the title's menu, wherever it is, and waits for the screen that it opens.
function Desktop:choose(label, screen)
  self:await_screen("title")
  self:click_text(label)
  self:await_screen(screen)
end

-- The 320x200 frame as 0xRRGGBB, indexed by y * 320 + x. The frame must fill the largest 4:3 box in the window.
function Desktop:frame()
  local geometry = self:xdotool("getwindowgeometry", "--shell", self:window() or 0)
  local left, top, width, height = geometry:match("X=(%d+)%s+Y=(%d+)%s+WIDTH=(%d+)%s+HEIGHT=(%d+)")
  if not left then
    return {}
  end
  local scale = math.min(width / 320, height / 240)
  left, top = left + (width - 320 * scale) / 2, top + (height - 240 * scale) / 2

  local dump = shell.read(shell.path("Xvfb_screen0"))
  local first = string.unpack(">I4", dump) + 12 * string.unpack(">I4", dump, 77) + 1
  local stride = string.unpack(">I4", dump, 49)
  local frame, columns, unpack = {}, {}, string.unpack
  for x = 0, 319 do
    columns[x] = 4 * math.floor(left + (x + 0.5) * scale)
  end
  for y = 0, 199 do
    local row = first + stride * math.floor(top + (y + 0.5) * scale * 1.2)
    for x = 0, 319 do
      frame[y * 320 + x] = unpack("<I3", dump, row + columns[x])
    end
  end
  return frame
end

-- The position of this text, in any colour, or nil. If the text is there, the frame must have only 12-bit colours.
function Desktop:find(text, font)
  local frame = self:frame()
  local at = frames.find(frame, frames.text_stencil(text, font))
  if not at then
    return nil
  end
  assert(frames.is_12_bit(frame), "a pixel is not a 12-bit colour")
  return at % 320, at // 320
end

function Desktop:await_text(text, font)
  return self:await('"' .. text .. '" on screen', function()
    return self:find(text, font)
  end)
end

function Desktop:await_terminal(pattern)
  return self:await('"' .. pattern .. '" in the terminal', function()
    return self.terminal():match(pattern)
  end)
end

-- Waits for the game to end by itself, and returns its exit status.
function Desktop:exit_status()
  self:await("the window close", function()
    return not self:window()
  end)
  local _, how, code = self.game.pipe:close()
  return how == "exit" and code or 128 + code
end

return Desktop
