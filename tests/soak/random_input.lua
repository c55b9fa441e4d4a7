-- Random input from a keyboard, a mouse, and controllers that are plugged in and out.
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

-- These keys move between screens, so they are pressed most often.
local MENU_KEYS = words("Return Return Return Return Space Up Up Down Down Down Left Left Right Right Escape")
local OTHER_KEYS = words([[A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 - = [ ] ; ' , . / `
  Tab Backspace Delete Insert Home End PageUp PageDown F1 F2 F3 F4 F6 F7 F8 F9 F10 F11]])
local HELD_KEYS = { "Up", "Up", "Up", "Left", "Right", "Down", "Space", "W", "J", "Tab", "V", "Left Shift" }
local SLOW_KEYS = { "F5", "F5", "F5", "F12" }
local TEXTS = { "a", "7", " ", '"', "(", "%", "\\", "{key:", "é", "コ", "🚀", "win()", "player", 'spawn("raider")' }
local MODELS = { { "gamepad", "Pad", 6, 15, 0 }, { "stick", "Stick", 4, 12, 1 }, { "throttle", "Lever", 2, 4, 1 },
  { "unknown", "Panel", 20, 40, 1 } }
local MAX_PLUGGED = 3

local function any(list)
  return list[math.random(#list)]
end

local function coin_flip()
  return math.random(2) == 1
end

local function tap(key, with_control)
  virtual.key(key, true, with_control)
  virtual.key(key, false)
end

local function random_position()
  return math.random(-4, 323), math.random(-4, 203)
end

local function click(button, x, y)
  virtual.mouse_button(button, true, x, y)
  virtual.mouse_button(button, false, x, y)
end

-- An action that needs a controller plugs one in if there is none.
local function with_controller(action)
  return function(self)
    action(any(self.plugged[1] and self.plugged or { self:plug() }))
  end
end

function RandomInput:plug()
  local model = any(MODELS)
  local joystick = virtual.plug(table.unpack(model))
  local controller = { joystick = joystick, axes = model[3], buttons = model[4], hats = model[5] }
  table.insert(self.plugged, controller)
  return controller
end

function RandomInput:unplug()
  virtual.unplug(table.remove(self.plugged, math.random(#self.plugged)).joystick)
end

-- Each entry is { weight, action }.
local ACTIONS = {
  { 500, function() tap(any(MENU_KEYS)) end },
  { 400, function() tap(any(OTHER_KEYS)) end },
  { 60, function() tap(any(OTHER_KEYS), true) end },
  { 1, function() tap(any(SLOW_KEYS)) end },
  { 300, function() virtual.key(any(HELD_KEYS), coin_flip()) end },
  { 60, function() virtual.text(any(TEXTS)) end },
  { 120, function() click(1, random_position()) end },
  { 40, function() virtual.mouse_button(math.random(5), coin_flip(), random_position()) end },
  { 300, function() virtual.mouse_motion(math.random(-300, 300), math.random(-300, 300), random_position()) end },
  { 30, function() virtual.wheel(math.random(-3, 3)) end },
  { 2, virtual.lose_focus },
  { 80, with_controller(function(pad) virtual.button(pad.joystick, math.random(pad.buttons) - 1, coin_flip()) end) },
  { 80, with_controller(function(pad)
    virtual.axis(pad.joystick, math.random(pad.axes) - 1, any({ -1, 0, 0, 1, 2 * math.random() - 1 }))
  end) },
  { 20, with_controller(function(pad)
    return pad.hats > 0 and virtual.hat(pad.joystick, coin_flip() and math.random(15) or 0)
  end) },
  { 7, function(self)
    (math.random(MAX_PLUGGED) > #self.plugged and self.plug or self.unplug)(self)
  end },
}

local weighted_actions = {}
for _, action in ipairs(ACTIONS) do
  for _ = 1, action[1] do
    weighted_actions[#weighted_actions + 1] = action[2]
  end
end

-- Uses math.random. Keep the result in a <close> variable, which must close before the app does.
function RandomInput.new()
  return setmetatable({ plugged = {} }, RandomInput)
end

function RandomInput:send()
  any(weighted_actions)(self)
end

function RandomInput:__close()
  while self.plugged[1] do
    self:unplug()
  end
end

return RandomInput
