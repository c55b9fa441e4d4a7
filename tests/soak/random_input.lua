-- Random input from a keyboard, a mouse, and controllers that come and go.
local virtual = require("virtual_devices")

local RandomInput = {}
RandomInput.__index = RandomInput

local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

-- These are what move through the screens, so they come oftenest.
local MENU_KEYS = words("Return Return Return Return Space Up Up Down Down Down Left Left Right Right Escape")
local OTHER_KEYS = words([[A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 - = [ ] ; ' , . / `
  Tab Backspace Delete Insert Home End PageUp PageDown F1 F2 F3 F4 F6 F7 F8 F9 F10 F11]])
local HELD_KEYS = { "Up", "Up", "Up", "Left", "Right", "Down", "Space", "W", "J", "Tab", "V", "Left Shift" }
local SLOW_KEYS = { "F5", "F5", "F5", "F12" }
local TEXTS = { "a", "7", " ", '"', "(", "%", "\\", "{key:", "é", "コ", "🚀", "win()", "player", 'spawn("raider")' }
local MAKES = { { "gamepad", "Pad", 6, 15, 0 }, { "stick", "Stick", 4, 12, 1 }, { "throttle", "Lever", 2, 4, 1 },
  { "unknown", "Panel", 20, 40, 1 } }
local MAX_PLUGGED = 3

local function any(list)
  return list[math.random(#list)]
end

local function either()
  return math.random(2) == 1
end

local function tap(key, with_control)
  virtual.key(key, true, with_control)
  virtual.key(key, false)
end

local function somewhere()
  return math.random(-4, 323), math.random(-4, 203)
end

local function click(button, x, y)
  virtual.mouse_button(button, true, x, y)
  virtual.mouse_button(button, false, x, y)
end

-- An act that needs a controller plugs one in if there is none.
local function with_controller(act)
  return function(self)
    act(any(self.plugged[1] and self.plugged or { self:plug() }))
  end
end

function RandomInput:plug()
  local make = any(MAKES)
  local controller = { joystick = virtual.plug(table.unpack(make)), axes = make[3], buttons = make[4], hats = make[5] }
  table.insert(self.plugged, controller)
  return controller
end

function RandomInput:unplug()
  virtual.unplug(table.remove(self.plugged, math.random(#self.plugged)).joystick)
end

-- Each act, after its weight.
local ACTS = {
  { 500, function() tap(any(MENU_KEYS)) end },
  { 400, function() tap(any(OTHER_KEYS)) end },
  { 60, function() tap(any(OTHER_KEYS), true) end },
  { 1, function() tap(any(SLOW_KEYS)) end },
  { 300, function() virtual.key(any(HELD_KEYS), either()) end },
  { 60, function() virtual.text(any(TEXTS)) end },
  { 120, function() click(1, somewhere()) end },
  { 40, function() virtual.mouse_button(math.random(5), either(), somewhere()) end },
  { 300, function() virtual.mouse_motion(math.random(-300, 300), math.random(-300, 300), somewhere()) end },
  { 30, function() virtual.wheel(math.random(-3, 3)) end },
  { 2, virtual.lose_focus },
  { 80, with_controller(function(it) virtual.button(it.joystick, math.random(it.buttons) - 1, either()) end) },
  { 80, with_controller(function(it)
    virtual.axis(it.joystick, math.random(it.axes) - 1, any({ -1, 0, 0, 1, 2 * math.random() - 1 }))
  end) },
  { 20, with_controller(function(it)
    return it.hats > 0 and virtual.hat(it.joystick, either() and math.random(15) or 0)
  end) },
  { 7, function(self)
    (math.random(MAX_PLUGGED) > #self.plugged and self.plug or self.unplug)(self)
  end },
}

local lots = {}
for _, act in ipairs(ACTS) do
  for _ = 1, act[1] do
    lots[#lots + 1] = act[2]
  end
end

-- It draws on math.random. Use it as a to-be-closed variable, within a app's life.
function RandomInput.new()
  return setmetatable({ plugged = {} }, RandomInput)
end

function RandomInput:act()
  any(lots)(self)
end

function RandomInput:__close()
  while self.plugged[1] do
    self:unplug()
  end
end

return RandomInput
