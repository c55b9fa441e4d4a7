-- Watches every device for the one thing that the player presses or moves on purpose.
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")

local MIDDLE, PUSHED, END = 0.25, 0.55, 0.75 -- distances from the middle of an axis
local MIN_MOVE, TREMBLE = 0.5, 0.05
local SPRING_SECONDS = 0.3 -- an axis that stays this long in its middle rests there
local LEVER_SECONDS = 1 -- a lever that stays this long at one end has been left there
local FIRST_TRIGGER = 5 -- among a gamepad's axes

---What has been seen of one axis.
---@class AxisTracker
---@field rest number where it seems to sit when left alone
---@field position number where it last came to a stop
---@field still number for how many seconds
---@field moved boolean far from its rest, at some time

---@class InputCapture
---@field private action string
---@field private watches table<string, AxisTracker>
---@field private lone_shift? KeyPress it is bound itself if it is let go with nothing else pressed
local InputCapture = {}
InputCapture.__index = InputCapture

---@param action string
---@return InputCapture
function InputCapture.new(action)
  return setmetatable({ action = action, watches = {} }, InputCapture)
end

---@param watch AxisTracker
---@param position number
---@param seconds number
local function follow(watch, position, seconds)
  if math.abs(position - watch.position) > TREMBLE then
    watch.position, watch.still = position, 0
  end
  watch.still = watch.still + seconds
  watch.moved = watch.moved or math.abs(position - watch.rest) > MIN_MOVE
end

---@param watch AxisTracker
---@return string? way toward the end at which it has been left
local function lever_way(watch)
  if watch.moved and watch.still > LEVER_SECONDS and math.abs(watch.position) > END then
    return watch.position > 0 and "rising" or "falling"
  end
end

---A gamepad's trigger rests at its low end, even if it was being held when the listening began.
---@param watch AxisTracker
---@return string? way
local function trigger_way(watch)
  watch.rest = math.min(watch.rest, watch.position)
  return watch.rest < -END and watch.position > 0 and "rising" or nil
end

---@param watch AxisTracker
---@param sprung boolean it is known to rest in its middle
---@return string? way
local function pushed_way(watch, sprung)
  local position = watch.position
  if math.abs(position) < MIDDLE and (sprung or watch.still > SPRING_SECONDS) then
    watch.rest = 0
  end
  if math.abs(position) < PUSHED or math.abs(position - watch.rest) < MIN_MOVE then
    return nil
  elseif math.abs(watch.rest) > END and not sprung then
    return position > 0 and "rising" or "falling"
  end
  return position > 0 and "plus" or "minus"
end

---@private
---@param device Device
---@param number integer
---@param seconds number
---@return string? key
function InputCapture:hear_axis(device, number, seconds)
  local axis, name = controls.axis(device.id, number), device.id .. " " .. number
  if not axis.position then
    self.watches[name] = nil
    return nil
  end
  local watch = self.watches[name] or { rest = axis.position, position = axis.position, still = 0, moved = false }
  self.watches[name] = watch
  follow(watch, axis.position, seconds)
  local way
  if self.action == "throttle" then
    way = lever_way(watch)
  elseif device.kind == "gamepad" and number >= FIRST_TRIGGER then
    way = trigger_way(watch)
  else
    way = pushed_way(watch, device.kind == "gamepad" or device.kind == "stick" and number <= 2)
  end
  return way and binding_rules.of_movement(axis, way)
end

---@param device integer
---@param key string
---@return boolean
local function is_shift(device, key)
  for _, chord in ipairs(controls.bound(device, "shift")) do
    if chord == key then
      return true
    end
  end
  return false
end

---Call it every frame. While it is called, presses mean nothing to the rest of the game.
---@param seconds number
---@return integer? device, string? chord
function InputCapture:hear(seconds)
  local presses, shift_held = controls.listen()
  for _, device in ipairs(controls.devices()) do
    for number = 1, device.axes do
      local key = self:hear_axis(device, number, seconds)
      presses[#presses + 1] = key and { device = device.id, key = key, shifted = shift_held }
    end
  end
  local has_layers = self.action ~= "shift" and self.action ~= "throttle"
  for _, press in ipairs(presses) do
    if not has_layers or not is_shift(press.device, press.key) then
      return press.device, (has_layers and press.shifted and "shift+" or "") .. press.key
    end
    self.lone_shift = press
  end
  if self.lone_shift and not shift_held then
    return self.lone_shift.device, self.lone_shift.key
  end
end

return InputCapture
