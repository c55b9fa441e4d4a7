-- Loads and saves controls.json, which lists only the devices whose settings the player has changed.
local Store = require("lib.store")
local actions = require("lib.input.actions")
local callback = require("lib.callback_with_args")
local controls = require("native.controls")
local lazy = require("lib.lazy")
local notices = require("lib.notices")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local strings = require("lib.strings")

local binding_rules = lazy.module("lib.input.binding_rules") ---@module "lib.input.binding_rules"
local saved_devices = lazy.module("lib.input.saved_devices") ---@module "lib.input.saved_devices"

local controls_file = {}

controls_file.AXIS_LIMITS = { dead_zone = { min = 0, max = 0.9 }, sensitivity = { min = 0.2, max = 4 } }

local MAX_AXES, MAX_DEVICES = 16, 32

---@class SavedDevice
---@field kind DeviceKind
---@field name? string
---@field guid? string
---@field serial? string
---@field twin? integer the Device's `instance`
---@field mouse_steers? boolean
---@field axes? AxisSettings[]
---@field bindings? table<string, string[]>

---@param limits { min: number, max: number }
---@return Schema
local function number_within(limits)
  return schema.custom(("a number from %g to %g"):format(limits.min, limits.max), function(value)
    return type(value) == "number" and value >= limits.min and value <= limits.max
  end)
end

---@param max integer
---@param item Schema
---@return Schema
local function list_up_to(max, item)
  local is_short = schema.custom(("at most %d"):format(max), function(list)
    return #list <= max
  end)
  return function(value, field)
    schema.list(item)(value, field)
    is_short(value, field)
  end
end

---@param kind DeviceKind
---@return Schema
local function device_schema(kind)
  local chord = schema.custom("the name of a key that this kind of device has", function(name)
    return type(name) == "string" and controls.is_valid_chord(kind, name)
  end)
  local bindings = {}
  for action in pairs(actions.BY_NAME) do
    bindings[action] = schema.optional(list_up_to(binding_rules.max_chords(action), chord))
  end
  local identifier = kind == "keyboard" and schema.optional(schema.text) or schema.text
  return schema.record({
    kind = schema.text,
    name = identifier,
    guid = identifier,
    serial = schema.optional(schema.text),
    twin = schema.optional(schema.integer(1, 99)),
    mouse_steers = schema.optional(schema.boolean),
    bindings = schema.optional(schema.record(bindings)),
    axes = schema.optional(list_up_to(MAX_AXES, schema.record({
      invert = schema.boolean,
      dead_zone = number_within(controls_file.AXIS_LIMITS.dead_zone),
      sensitivity = number_within(controls_file.AXIS_LIMITS.sensitivity),
    }))),
  })
end

local ANY_KIND = schema.one_of({ "keyboard", "gamepad", "stick", "throttle", "other" })

local store = Store.new("controls", 1, schema.record({
  devices = list_up_to(MAX_DEVICES, function(device, field)
    ANY_KIND(type(device) == "table" and device.kind or nil, field .. ".kind")
    device_schema(device.kind)(device, field)
  end),
}))
controls_file.store = store

---@param saved SavedDevice
function controls_file.load_device(saved)
  local axes = saved.axes or {}
  local id = controls.find_or_add(saved.kind, saved.name or "", saved.guid or "", saved.serial or "",
    saved.twin or 1, #axes)
  if not id then
    notices.warn(strings.get("shared.too_many_devices", { name = saved.name }))
    return
  end
  controls.reset(id, saved.kind)
  binding_rules.bind_all(id, saved.bindings or {})
  for axis, settings in ipairs(axes) do
    controls.set_axis(id, axis, settings.invert, settings.dead_zone, settings.sensitivity)
  end
  if saved.kind == "keyboard" then
    controls.set_mouse_steers(saved.mouse_steers ~= false)
  end
end

---@param device Device
---@return SavedDevice
local function to_saved_device(device)
  local saved = { kind = device.kind, axes = {}, bindings = {} }
  if device.kind == "keyboard" then
    saved.mouse_steers = device.mouse_steers
  else
    saved.name, saved.guid, saved.serial, saved.twin = device.name, device.guid, device.serial, device.instance
  end
  for number = 1, device.axes do
    local axis = controls.axis(device.id, number)
    saved.axes[number] = { invert = axis.invert, dead_zone = axis.dead_zone, sensitivity = axis.sensitivity }
  end
  for action in pairs(actions.BY_NAME) do
    saved.bindings[action] = not controls.is_guessed(device.id, action) and controls.bound(device.id, action) or nil
  end
  return saved
end

---@return SavedDevice[] devices those that the player has changed, as they are in the running game
function controls_file.devices()
  local devices = {}
  for _, device in ipairs(controls.devices()) do
    devices[#devices + 1] = device.customised and to_saved_device(device) or nil
  end
  return devices
end

---@type SavedDevice[], SavedDevice[] the devices at the last load or successful write, and at the last attempt
local before, latest = {}, {}

function controls_file.load()
  local contents, problem = store:read()
  if problem then
    notices.warn(strings.get("shared.controls_not_read", { problem = problem }))
  end
  for _, saved in ipairs(contents and contents.devices or {}) do
    controls_file.load_device(saved)
  end
  latest = controls_file.devices()
end

---Another running copy of the game may have changed the file, so only this copy's changes overwrite it.
---@return table
local function merged_with_file()
  local stored = store:read()
  return { devices = stored and saved_devices.merge(latest, before, stored.devices) or latest }
end

---@return string? problem which the player has been told; the write is retried
function controls_file.save()
  before = save_retry_queue.has(store) and before or latest
  latest = controls_file.devices()
  local label = callback(strings.get, "shared.your_controls")
  local problem = save_retry_queue.write({ store = store, label = label, contents = merged_with_file })
  if problem then
    notices.warn(strings.get("shared.controls_not_saved", { problem = problem }), store.name)
  end
  return problem
end

return controls_file
