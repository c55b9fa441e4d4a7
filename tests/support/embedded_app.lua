-- Runs the real game inside the test's process. A test presses virtual keys and reads the text that is drawn.
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")

local WHITE = 0xfff
local HAT_DIRECTIONS = { up = 1, right = 2, down = 4, left = 8 }
local GAMEPAD_BUTTONS = { A = 0, B = 1, X = 2, Y = 3, Back = 4, Start = 6, LS = 7, RS = 8, LB = 9, RB = 10,
  up = 11, down = 12, left = 13, right = 14 }
local GAMEPAD_AXES = { left_x = 0, left_y = 1, right_x = 2, right_y = 3, LT = 4, RT = 5 }

-- Records each frame's text. A dialog dims the whole screen, which hides the text drawn before it.
local RECORD_DRAWN_TEXT = [[
  local draw, game = require("native.draw"), require(%q)
  local text, tint, frame = draw.text, draw.tint, game.frame
  function draw.text(words, x, y, color, align, font)
    local width = draw.width(words, font)
    local left = x - (align == "right" and width or align == "centre" and width // 2 or 0)
    draw.drawn[#draw.drawn + 1] = words ~= "" and { text = words, x = left, y = y, width = width,
      height = font == "label" and 5 or 8, color = color } or nil
    text(words, x, y, color, align, font)
  end
  function draw.tint(x, y, width, height, ...)
    draw.drawn = width == 320 and height == 200 and {} or draw.drawn
    tint(x, y, width, height, ...)
  end
  function game.frame(seconds)
    draw.drawn = {}
    frame(seconds)
  end]]

local App = {}
App.__index = App

-- A virtual keyboard, mouse, gamepad or joystick. Each method runs a frame and returns the flight controls.
local Device = {}
Device.__index = Device

function Device:hold(key, down)
  self.set(key, down ~= false)
  return runtime.frame()
end

function Device:release(key)
  return self:hold(key, false)
end

function Device:tap(...)
  local controls
  for _, key in ipairs({ ... }) do
    controls = self:hold(key)
    self:release(key)
  end
  return controls
end

-- A gamepad's axes have names. A joystick's axes count from 1, as on the controls screen.
function Device:move(axis, position)
  virtual.axis(self.joystick, GAMEPAD_AXES[axis] or axis - 1, position)
  return runtime.frame()
end

function Device:unplug()
  virtual.unplug(self.joystick)
  return runtime.frame()
end

local homes = 0

-- Keep the result in a <close> variable. Options:
--   mission    the body of a mission to fly at once
--   fields     that mission's other fields
--   home       the data folder; pass an earlier app's `home` to test a restart
--   mods       a list of paths
--   pilot      an autopilot to fly every mission
--   browser    true to behave as in a page
--   causeway   a Causeway command line, as a table; starts Causeway and not Picket
function App.open(options)
  options, homes = options or {}, homes + 1
  local self = setmetatable({ home = options.home or shell.path("home" .. homes) }, App)
  self.file = self.home .. "/picket/controls.json"
  local launch = options.causeway
    or { seed = 1, speed = 1, situation = {}, pilot = options.pilot,
      mission = options.mission and game.mission(options.mission, options.fields) }
  launch.program = options.causeway and "causeway.game" or "picket.game"
  launch.browser = options.browser
  runtime.start(self.home, launch, table.unpack(options.mods or {}))
  runtime.eval(RECORD_DRAWN_TEXT:format(launch.program))
  runtime.eval('require("native.host").show_folder = function() return true end') -- start no file manager
  self.keyboard = setmetatable({ set = virtual.key, accept = "Return", down = "Down" }, Device)
  self.mouse = setmetatable({}, Device)
  function self.mouse.set(button, down)
    virtual.mouse_button(button, down, self.mouse.x or 0, self.mouse.y or 0)
  end
  self.run(2)
  return self
end

App.__close = runtime.stop
App.picture = runtime.picture

function App.run(frames)
  local controls
  for _ = 1, frames or 1 do
    controls = runtime.frame()
  end
  return controls
end

function App.gamepad(name)
  local joystick = virtual.plug("gamepad", name or "Test Pad", 6, 15, 0)
  virtual.axis(joystick, GAMEPAD_AXES.LT, -1)
  virtual.axis(joystick, GAMEPAD_AXES.RT, -1)
  runtime.frame()
  return setmetatable({ joystick = joystick, accept = "A", down = "down", set = function(key, down)
    if GAMEPAD_AXES[key] then
      virtual.axis(joystick, GAMEPAD_AXES[key], down and 1 or -1)
    else
      virtual.button(joystick, GAMEPAD_BUTTONS[key], down)
    end
  end }, Device)
end

-- `spec.axes` lists the axes' starting positions. `spec.on` is a button that is down from the start. The device's
-- keys are button numbers and hat directions.
function App.joystick(spec)
  local joystick = virtual.plug(spec.type or "unknown", spec.name, #spec.axes, spec.buttons or 12, spec.hats or 1,
    spec.vendor, spec.product)
  local function set(key, down)
    if HAT_DIRECTIONS[key] then
      virtual.hat(joystick, down and HAT_DIRECTIONS[key] or 0)
    else
      virtual.button(joystick, key - 1, down)
    end
  end
  for axis, position in ipairs(spec.axes) do
    virtual.axis(joystick, axis - 1, position)
  end
  if spec.on then
    set(spec.on, true)
  end
  local device = setmetatable({ joystick = joystick, accept = 1, down = "down", set = set }, Device)
  return device, runtime.frame()
end

-- Returns whether the game quit.
function App.close_window()
  runtime.eval('return require("native.host").close_requested(true)')
  runtime.frame()
  local has_quit = runtime.has_quit() or runtime.eval('return require("native.host").close_requested()')
  runtime.frame()
  runtime.has_quit()
  return has_quit
end

-- Drops files on the window.
function App.drop(...)
  for _, path in ipairs({ ... }) do
    virtual.drop(path)
  end
  App.run(2)
end

function App.screen()
  return runtime.eval('return require("lib.screen_manager").current.name')
end

function App.key_names(text)
  return runtime.eval(('return require("native.input").expand_keys(%q)'):format(text))
end

function App.labels()
  return runtime.eval('return require("native.draw").drawn')
end

function App.text()
  local words = {}
  for i, drawn in ipairs(App.labels()) do
    words[i] = drawn.text
  end
  return table.concat(words, " ")
end

-- The first label that begins with `start`. With `beside`, only labels in the same row as that label count.
function App.find(start, beside)
  local row = beside and assert(App.find(beside), beside).y
  for _, drawn in ipairs(App.labels()) do
    if drawn.text:sub(1, #start) == start and (not row or drawn.y == row) then
      return drawn
    end
  end
end

-- Moves down a menu until `label` is selected.
function App.go_to(device, label)
  for _ = 1, 100 do
    local drawn = App.find(label)
    if drawn and drawn.color == WHITE then
      return
    end
    device:tap(device.down)
  end
  error(("never reached %q in: %s"):format(label, App.text()), 2)
end

function App.choose(device, ...)
  for _, label in ipairs({ ... }) do
    App.go_to(device, label)
    device:tap(device.accept)
  end
end

function App.run_to(screen)
  for _ = 1, 2000 do
    if App.screen() == screen then
      return
    end
    App.run(1)
  end
  error(("never reached %s, and stopped at %s: %s"):format(screen, App.screen(), App.text()), 2)
end

-- Presses Enter through pages, and any screens on the way.
function App:page_to(screen)
  for _ = 1, 100 do
    if self.screen() == screen then
      return
    end
    self.keyboard:tap("Return")
  end
  error(("never reached %s, and stopped at %s"):format(screen, self.screen()), 2)
end

-- Presses Enter until the text is shown.
function App:page_to_text(text)
  for _ = 1, 100 do
    if self.text():find(text, 1, true) then
      return
    end
    self.keyboard:tap("Return")
  end
  error(("never saw %q, and stopped at: %s"):format(text, self.text()), 2)
end

function App:click(start, beside)
  local drawn = assert(self.find(start, beside), start)
  self.mouse.x, self.mouse.y = drawn.x + drawn.width / 2, drawn.y + 4
  self.mouse:tap(1)
end

local pictures = 0

-- Fails if a label runs off the screen, into the hint line or into another label. If PICKET_PICTURES names a
-- folder, saves a screenshot there.
function App.check_layout()
  if os.getenv("PICKET_PICTURES") then
    pictures = pictures + 1
    App.picture(("%s/%03d-%s.png"):format(os.getenv("PICKET_PICTURES"), pictures, App.screen()))
  end
  local texts = App.labels()
  for i, one in ipairs(texts) do
    assert(one.x >= 0 and one.x + one.width <= 320 and (one.y + one.height <= 185 or one.y == 190),
      one.text .. " is cut off")
    for j = i + 1, #texts do
      local other = texts[j]
      assert(one.x >= other.x + other.width or other.x >= one.x + one.width or one.y >= other.y + other.height
        or other.y >= one.y + one.height, one.text .. " overlaps " .. other.text)
    end
  end
end

-- Fails unless this screen is current, fits, and has each text.
function App.shows(screen, ...)
  App.run(2)
  test.equal(App.screen(), screen)
  App.check_layout()
  for _, text in ipairs({ ... }) do
    test.contains(App.text(), text)
  end
end

return App
