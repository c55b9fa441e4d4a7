-- Compares and merges the devices of controls.json, for two copies of the game that share it, and for an import.
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")
local same_data = require("lib.same_data")

local saved_devices = {}

local KEYBOARD = 1

---@param device SavedDevice
---@return string
local function identity(device)
  return device.kind == "keyboard" and device.kind
    or table.concat({ device.name, device.guid, device.serial or "", device.twin or 1 }, "\n")
end

---@param list SavedDevice[]
---@param wanted SavedDevice
---@return SavedDevice? device the same hardware in the list
function saved_devices.find(list, wanted)
  for _, device in ipairs(list) do
    if identity(device) == identity(wanted) then
      return device
    end
  end
end

---@param device SavedDevice
---@return SavedDevice copy with no bindings
local function without_bindings(device)
  local copy = {}
  for key, value in pairs(device) do
    copy[key] = value
  end
  copy.bindings = {}
  return copy
end

---Returns the device with only the settings that differ from `before`. Without that, a keyboard's bindings are compared
---with the defaults. Other devices' defaults depend on the hardware, so they keep every binding.
---@param device SavedDevice
---@param before? SavedDevice
---@return SavedDevice
function saved_devices.changes(device, before)
  local changes = without_bindings(device)
  for action, chords in pairs(device.bindings or {}) do
    local old = before and before.bindings[action] or device.kind == "keyboard" and controls.defaults(KEYBOARD, action)
    changes.bindings[action] = not same_data(chords, old) and chords or nil
  end
  for _, field in ipairs(before and { "axes", "mouse_steers" } or {}) do
    if same_data(device[field], assert(before)[field]) then
      changes[field] = nil
    end
  end
  return changes
end

---@param bindings table<string, string[]>
---@param binding Binding
---@return boolean
local function any_conflicts(bindings, binding)
  for action, chords in pairs(bindings) do
    for _, chord in ipairs(chords) do
      if binding_rules.are_in_conflict(binding, { action = action, chord = chord }) then
        return true
      end
    end
  end
  return false
end

---Lays changes over a device's settings. An action loses any chord that a changed action now has.
---@param device? SavedDevice
---@param changes SavedDevice
---@return SavedDevice
function saved_devices.apply(device, changes)
  if not device or device.kind ~= changes.kind then
    return changes
  end
  local merged, rebound = without_bindings(device), changes.bindings or {}
  for action, chords in pairs(device.bindings or {}) do
    local kept = {}
    for _, chord in ipairs(chords) do
      kept[#kept + 1] = not any_conflicts(rebound, { action = action, chord = chord }) and chord or nil
    end
    merged.bindings[action] = kept
  end
  for action, chords in pairs(rebound) do
    merged.bindings[action] = chords
  end
  merged.axes = changes.axes or device.axes
  if changes.mouse_steers ~= nil then
    merged.mouse_steers = changes.mouse_steers
  end
  return merged
end

---Adds this copy's changes to what another copy may have saved.
---@param ours SavedDevice[]
---@param before SavedDevice[] ours, when they were last loaded or saved
---@param theirs SavedDevice[] in the file now
---@return SavedDevice[]
function saved_devices.merge(ours, before, theirs)
  local merged = {}
  for _, device in ipairs(ours) do
    local old, other = saved_devices.find(before, device), saved_devices.find(theirs, device)
    if same_data(device, old) then
      merged[#merged + 1] = other
    elseif other and other.kind == device.kind and not same_data(other, old) then
      merged[#merged + 1] = saved_devices.apply(other, saved_devices.changes(device, old))
    else
      merged[#merged + 1] = device
    end
  end
  for _, device in ipairs(theirs) do
    local is_new = not saved_devices.find(ours, device) and not saved_devices.find(before, device)
    merged[#merged + 1] = is_new and device or nil
  end
  return merged
end

return saved_devices
