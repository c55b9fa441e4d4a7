-- The real window on an X server of its own, worked with xdotool and read from its pixels.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")

local PATIENCE = 30 -- seconds; only a failure ever waits this long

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

-- Use it as a to-be-closed variable. `environment` is a list of NAME=VALUE, and then any command to run it under.
function Desktop.open(arguments, environment)
  local self = setmetatable({}, Desktop)
  self.server = start({ "Xvfb", "-displayfd", 1, "-screen", 0, "800x600x24", "-fbdir", shell.scratch,
    "-nolisten", "tcp", "-noreset", "-nocursor" }, "2>/dev/null")
  self.display = "DISPLAY=:" .. assert(self.server.pipe:read("n"), "Xvfb did not start")
  self:launch(arguments, environment)
  return self
end

-- The player's folder is "picket" in the scratch folder, and goes with the desktop.
function Desktop:launch(arguments, environment)
  local words = { "env", self.display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
    "XDG_DATA_HOME=" .. shell.scratch, table.unpack(environment or {}) }
  words[#words + 1] = game.program
  table.move(arguments, 1, #arguments, #words + 1, words)
  shell.write("terminal", "")
  self.game = start(words, ">" .. shell.quote({ shell.path("terminal") }) .. " 2>&1")
end

-- As a crash would.
function Desktop:kill()
  stop(self.game, "-KILL")
end

function Desktop:__close()
  self:kill() -- asked politely, it would wait for an answer if anything is unsaved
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

-- Returns what `test` does, once that is true.
function Desktop:await(what, test)
  local give_up = os.time() + PATIENCE
  repeat
    local results = table.pack(test())
    if results[1] then
      return table.unpack(results)
    end
    os.execute("sleep 0.05")
  until os.time() > give_up
  error(("never saw %s. The terminal says:\n%s"):format(what, self.terminal():sub(-2000)), 2)
end

-- The name of the screen that is up, from the window's title.
function Desktop:screen()
  return self:xdotool("search", "--name", TITLE, "getwindowname"):match(": ([^\n]*)")
end

function Desktop:await_screen(name)
  self:await("the screen " .. name, function()
    return self:screen() == name
  end)
end

-- Presses a key, and waits for the picture to move on a few frames, by when the game has answered it.
function Desktop:press(key)
  self:xdotool("key", key)
  local changes, last, give_up = -1, nil, os.time() + 3
  while changes < 3 and os.time() < give_up do
    local dump = shell.read(shell.path("Xvfb_screen0"))
    changes, last = changes + (dump == last and 0 or 1), dump
    os.execute("sleep 0.02")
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
    self:press("Return")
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

-- The 320x200 frame as 0xRRGGBB, indexed by y * 320 + x. It must fill the largest 4:3 box in the window.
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
  local frame = {}
  for y = 0, 199 do
    local row = first + stride * math.floor(top + (y + 0.5) * scale * 1.2)
    for x = 0, 319 do
      frame[y * 320 + x] = string.unpack("<I3", dump, row + 4 * math.floor(left + (x + 0.5) * scale))
    end
  end
  return frame
end

-- Where this text is on the screen, in any colour, or nil. A screen that shows it is held to the ramp.
function Desktop:find(text, font)
  local frame = self:frame()
  local at = frames.find(frame, frames.text_stencil(text, font))
  if not at then
    return nil
  end
  assert(frames.is_12_bit(frame), "a pixel is off the sixteen-level ramp")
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
