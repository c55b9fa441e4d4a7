-- The player's controls, kept in controls.json. Only a device that the player has changed is written there.
local Store = require("lib.store")
local controls = require("native.controls")
local lazy = require("lib.lazy")
local notices = require("lib.notices")
local schema = require("lib.schema")
local strings = require("lib.strings")
local unsaved = require("lib.unsaved")

local binding_rules = lazy.module("lib.input.binding_rules") ---@module "lib.input.binding_rules"

local controls_file = {}

controls_file.LIMITS = { dead_zone = { least = 0, most = 0.9 }, sensitivity = { least = 0.2, most = 4 } }

local MAX_AXES = 16
local SCOPES = controls.actions()

---@class SavedDevice
---@field kind DeviceKind
---@field name? string
---@field guid? string
---@field serial? string
---@field twin? integer
---@field mouse_steers? boolean
---@field axes? AxisSettings[]
---@field bindings? table<string, string[]>

---@param limits { least: number, most: number }
---@return Schema
local function number_within(limits)
  return schema.custom(("a number from %g to %g"):format(limits.least, limits.most), function(value)
    return type(value) == "number" and value >= limits.least and value <= limits.most
  end)
end

---@param most integer
---@param item Schema
---@return Schema
local function short_list(most, item)
  local is_short = schema.custom(("at most %d"):format(most), function(list)
    return #list <= most
  end)
  return function(value, field)
    schema.list(item)(value, field)
    is_short(value, field)
  end
end

---@param kind DeviceKind
---@return Schema
local function device_shape(kind)
  local chord = schema.custom("the name of a key that this kind of device has", function(name)
    return type(name) == "string" and controls.knows(kind, name)
  end)
  local actions = {}
  for action in pairs(SCOPES) do
    actions[action] = schema.optional(short_list(binding_rules.most(action), chord))
  end
  local identifier = kind == "keyboard" and schema.optional(schema.text) or schema.text
  return schema.record({
    kind = schema.text,
    name = identifier,
    guid = identifier,
    serial = schema.optional(schema.text),
    twin = schema.optional(schema.integer(1, 99)),
    mouse_steers = schema.optional(schema.boolean),
    bindings = schema.optional(schema.record(actions)),
    axes = schema.optional(short_list(MAX_AXES, schema.record({
      invert = schema.boolean,
      dead_zone = number_within(controls_file.LIMITS.dead_zone),
      sensitivity = number_within(controls_file.LIMITS.sensitivity),
    }))),
  })
end

local ANY_KIND = schema.one_of({ "keyboard", "gamepad", "stick", "throttle", "other" })

local store = Store.new("controls", 1, schema.record({
  devices = short_list(32, function(device, field)
    ANY_KIND(type(device) == "table" and device.kind or nil, field .. ".kind")
    device_shape(device.kind)(device, field)
  end),
}))

---An action that the file does not mention keeps those of its defaults that the player has not put to other use.
---@param id integer
---@param kept table<string, string[]>
local function restore_bindings(id, kept)
  for action, list in pairs(kept) do
    controls.bind(id, action, table.unpack(list))
  end
  for action, list in pairs(kept) do
    for _, chord in ipairs(list) do
      for _, rival in ipairs(binding_rules.rivals(id, { action = action, chord = chord })) do
        if not kept[rival.action] then
          binding_rules.replace(id, rival.action, rival.chord, nil)
        end
      end
    end
  end
end

---@param kept SavedDevice
local function restore(kept)
  local axes = kept.axes or {}
  local id = controls.remember(kept.kind, kept.name or "", kept.guid or "", kept.serial or "", kept.twin or 1, #axes)
  if not id then
    notices.warn(strings.get("shared.too_many_devices", { name = kept.name }))
    return
  end
  controls.reset(id, kept.kind)
  restore_bindings(id, kept.bindings or {})
  for axis, tuning in ipairs(axes) do
    controls.tune(id, axis, tuning.invert, tuning.dead_zone, tuning.sensitivity)
  end
  if kept.kind == "keyboard" then
    controls.steer_by_mouse(kept.mouse_steers ~= false)
  end
end

function controls_file.load()
  local contents, problem = store:read()
  if problem then
    notices.warn(strings.get("shared.controls_not_read", { problem = problem }))
  end
  for _, kept in ipairs(contents and contents.devices or {}) do
    restore(kept)
  end
end

---@param device Device
---@return SavedDevice
local function describe(device)
  local kept = { kind = device.kind, axes = {}, bindings = {} }
  if device.kind == "keyboard" then
    kept.mouse_steers = device.mouse_steers
  else
    kept.name, kept.guid, kept.serial, kept.twin = device.name, device.guid, device.serial, device.twin
  end
  for number = 1, device.axes do
    local axis = controls.axis(device.id, number)
    kept.axes[number] = { invert = axis.invert, dead_zone = axis.dead_zone, sensitivity = axis.sensitivity }
  end
  for action in pairs(SCOPES) do
    kept.bindings[action] = not controls.is_guessed(device.id, action) and controls.bound(device.id, action) or nil
  end
  return kept
end

---@return Device
function controls_file.device_in_use()
  local devices = controls.devices()
  for _, device in ipairs(devices) do
    if device.in_use then
      return device
    end
  end
  return devices[1]
end

function controls_file.save()
  local devices = {}
  for _, device in ipairs(controls.devices()) do
    devices[#devices + 1] = device.customised and describe(device) or nil
  end
  local problem = unsaved.write({
    store = store,
    label = function()
      return strings.get("shared.your_controls")
    end,
    contents = function()
      return { devices = devices }
    end,
  })
  if problem then
    notices.warn(strings.get("shared.controls_not_saved", { problem = problem }), store.name)
  end
end

return controls_file
