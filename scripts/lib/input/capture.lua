-- Detects the key, button or axis that the player presses or moves on purpose, while choosing a binding.
local actions = require("lib.input.actions")
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")
local index_of = require("lib.index_of")

local CENTRED, PUSHED, AT_END = 0.25, 0.55, 0.75 -- distances from the centre of an axis
local MIN_MOVE, JITTER = 0.5, 0.05
local CENTRED_SECONDS = 0.3 -- an axis that stays centred this long is taken to rest there
local LEVER_SECONDS = 1 -- a lever that stays at one end this long has been left there
local FIRST_TRIGGER = 5 -- among a gamepad's axes

---The recent history of one axis.
---@class AxisTracker
---@field rest number where the axis seems to sit when it is left alone
---@field position number where it last stopped
---@field still_seconds number
---@field moved boolean it has been far from `rest`

---@class InputCapture
---@field private action string
---@field private trackers table<string, AxisTracker>
---@field private shift_press? KeyPress the result, if the shift key is released with nothing else pressed
local InputCapture = {}
InputCapture.__index = InputCapture

---@param action string the action that is being bound
---@return InputCapture
function InputCapture.new(action)
  return setmetatable({ action = action, trackers = {} }, InputCapture)
end

---@param tracker AxisTracker
---@param position number
---@param seconds number
local function track(tracker, position, seconds)
  if math.abs(position - tracker.position) > JITTER then
    tracker.position, tracker.still_seconds = position, 0
  end
  tracker.still_seconds = tracker.still_seconds + seconds
  tracker.moved = tracker.moved or math.abs(position - tracker.rest) > MIN_MOVE
end

---@param tracker AxisTracker
---@return string? direction toward the end at which the lever has been left
local function lever_direction(tracker)
  if tracker.moved and tracker.still_seconds > LEVER_SECONDS and math.abs(tracker.position) > AT_END then
    return tracker.position > 0 and "rising" or "falling"
  end
end

---A gamepad's trigger rests at its low end, even if it was held when the capture began.
---@param tracker AxisTracker
---@return string? direction
local function trigger_direction(tracker)
  tracker.rest = math.min(tracker.rest, tracker.position)
  return tracker.rest < -AT_END and tracker.position > 0 and "rising" or nil
end

---@param tracker AxisTracker
---@param sprung boolean the axis is known to rest at its centre
---@return string? direction
local function push_direction(tracker, sprung)
  local position = tracker.position
  if math.abs(position) < CENTRED and (sprung or tracker.still_seconds > CENTRED_SECONDS) then
    tracker.rest = 0
  end
  if math.abs(position) < PUSHED or math.abs(position - tracker.rest) < MIN_MOVE then
    return nil
  elseif math.abs(tracker.rest) > AT_END and not sprung then
    return position > 0 and "rising" or "falling"
  end
  return position > 0 and "plus" or "minus"
end

---@private
---@param device Device
---@param number integer
---@param seconds number
---@return string? key
function InputCapture:update_axis(device, number, seconds)
  local axis, id = controls.axis(device.id, number), device.id .. " " .. number
  if not axis.position then
    self.trackers[id] = nil
    return nil
  end
  local tracker = self.trackers[id]
    or { rest = axis.position, position = axis.position, still_seconds = 0, moved = false }
  self.trackers[id] = tracker
  track(tracker, axis.position, seconds)
  local direction
  if actions.BY_NAME[self.action].is_lever then
    direction = lever_direction(tracker)
  elseif device.kind == "gamepad" and number >= FIRST_TRIGGER then
    direction = trigger_direction(tracker)
  else
    direction = push_direction(tracker, device.kind == "gamepad" or device.kind == "stick" and number <= 2)
  end
  return direction and binding_rules.chord_of_movement(axis, direction)
end

---@param press KeyPress
---@return boolean
local function is_shift_key(press)
  for _, action in ipairs(actions.ALL) do
    if action.is_shift and index_of(controls.bound(press.device, action.name), press.key) then
      return true
    end
  end
  return false
end

---Call this every frame until it returns a chord. Meanwhile, presses trigger no actions.
---@param seconds number
---@return integer? device, string? chord
function InputCapture:update(seconds)
  local presses, shift_held = controls.capture_presses()
  for _, device in ipairs(controls.devices()) do
    for number = 1, device.axes do
      local key = self:update_axis(device, number, seconds)
      presses[#presses + 1] = key and { device = device.id, key = key, shifted = shift_held }
    end
  end
  for _, press in ipairs(presses) do
    if binding_rules.ignores_shift(self.action) then
      return press.device, press.key
    elseif not is_shift_key(press) then
      return press.device, (press.shifted and "shift+" or "") .. press.key
    end
    self.shift_press = press
  end
  if self.shift_press and not shift_held then
    return self.shift_press.device, self.shift_press.key
  end
end

return InputCapture
