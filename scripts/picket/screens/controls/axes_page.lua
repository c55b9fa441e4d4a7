-- The page of the controls screen for one device's axes: invert, dead zone, sensitivity and a live meter.
local SettingsList = require("picket.screens.controls.settings_list")
local actions = require("lib.input.actions")
local binding_rules = require("lib.input.binding_rules")
local callback = require("lib.callback_with_args")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")

local METER_LEFT, METER_WIDTH = 191, 110
local STEPS = { dead_zone = 0.01, sensitivity = 0.1 }

---What a meter shows. Each value runs from -1 at the left to 1 at the right.
---@class MeterReading
---@field position? number where the axis is
---@field response number the axis's effect, after its settings
---@field origin number the response that means no input

---What the axis controls, and the direction in which it is bound.
---@param device integer
---@param axis Axis
---@return string use, string? direction
local function find_use(device, axis)
  for _, action in ipairs(actions.of_game("Picket")) do
    for _, chord in ipairs(action.in_options and controls.bound(device, action.name) or {}) do
      local name, direction = binding_rules.axis_of(chord)
      if name == axis.name then
        return action.axis or action.caption or action.name, direction
      end
    end
  end
  return "Not used"
end

---@param device integer
---@param axis Axis
---@param direction? string
---@return MeterReading
local function read_axis(device, axis, direction)
  local function amount(toward)
    return axis.position and controls.axis_amount(device, axis.name .. "_" .. toward, axis.position) or 0
  end
  local position = axis.position and axis.position * (axis.invert ~= (direction == "falling") and -1 or 1)
  if direction == "rising" or direction == "falling" then
    return { position = position, response = 2 * amount(direction) - 1, origin = -1 }
  end
  return { position = position, response = amount("plus") - amount("minus"), origin = 0 }
end

---@param reading MeterReading
---@param dead_zone number
---@param y integer
local function draw_meter(reading, dead_zone, y)
  local function to_x(value)
    return METER_LEFT + 1 + math.floor((math.max(-1, math.min(value, 1)) + 1) / 2 * (METER_WIDTH - 3) + 0.5)
  end
  local function band(from, to, top, height, color)
    draw.rect(math.min(to_x(from), to_x(to)), top, math.abs(to_x(to) - to_x(from)) + 1, height, color)
  end
  draw.rect(METER_LEFT, y - 1, METER_WIDTH, 9, ega.black)
  draw.frame(METER_LEFT, y - 1, METER_WIDTH, 9, ega.dark_grey)
  band(reading.origin - dead_zone, reading.origin + dead_zone, y, 7, ega.red)
  if reading.origin ~= 0 then
    band(1 - dead_zone, 1, y, 7, ega.red)
  end
  if reading.position then
    band(reading.origin, reading.response, y + 2, 3, ega.light_green)
    band(reading.position, reading.position, y - 1, 9, ega.white)
  end
end

---@param label string
---@param note string
---@param value fun(): string
---@param change fun(step: integer)
---@return SettingsRow
local function setting_row(label, note, value, change)
  local function adjust(step)
    change(step)
    controls_file.save()
  end
  local function cell(text, x, width, step, color)
    return { text = text, x = x, width = width, note = note, color = color, borderless = true,
      choose = callback(adjust, step) }
  end
  return {
    adjust = adjust,
    draw = function(y, selected)
      draw.text(label, 27, y, selected and ega.white or ega.grey)
    end,
    cells = function()
      return { cell("◀", 204, 20, -1, ega.white), cell(value(), 224, 44, 1), cell("▶", 268, 20, 1, ega.white) }
    end,
  }
end

---@param device integer
---@param number integer
---@param field string of AxisSettings
---@param label string
---@param note string
---@return SettingsRow
local function axis_setting_row(device, number, field, label, note)
  return setting_row(label, note, function()
    local value = controls.axis(device, number)[field]
    return value == true and "On" or value == false and "Off" or ("%.0f%%"):format(value * 100)
  end, function(step)
    local axis, limits = controls.axis(device, number), controls_file.AXIS_LIMITS[field]
    if limits then
      axis[field] = math.max(limits.min, math.min(axis[field] + step * STEPS[field], limits.max))
    else
      axis.invert = not axis.invert
    end
    controls.set_axis(device, number, axis.invert, axis.dead_zone, axis.sensitivity)
  end)
end

---@param rows SettingsRow[]
---@param device Device
---@param number integer
---@param mouse MeterReading[]
local function add_axis_rows(rows, device, number, mouse)
  local is_mouse = device.kind == "keyboard"
  local use, direction = find_use(device.id, controls.axis(device.id, number))
  rows[#rows + 1] = {
    draw = function(y)
      local axis = controls.axis(device.id, number)
      draw.text(axis.label, 15, y, ega.white)
      draw.text(is_mouse and (number == 1 and "Yaw" or "Pitch") or use, METER_LEFT - 5, y, ega.cyan, "right")
      draw_meter(is_mouse and mouse[number] or read_axis(device.id, axis, direction), axis.dead_zone, y)
    end,
  }
  for above, setting in ipairs({
    { "invert", "Invert", "Reverses the axis. The white mark shows its position, and the green bar shows its effect." },
    { "dead_zone", "Dead zone", "The axis does nothing in the red part of the meter. Widen this if the ship drifts." },
    { "sensitivity", "Sensitivity", is_mouse and "How far the ship's stick moves when you move the mouse."
      or "How much a small movement does. Full travel always gives the full effect." },
  }) do
    rows[#rows + 1] = axis_setting_row(device.id, number, table.unpack(setting))
    rows[#rows].above = above
  end
end

---@param id integer
---@return ControlsPage
return function(id)
  local device = controls.devices()[id]
  local mouse = { { position = 0, response = 0, origin = 0 }, { position = 0, response = 0, origin = 0 } }
  local rows = {}
  if device.kind == "keyboard" then
    rows[1] = setting_row("Steer with the mouse", "The mouse acts as a stick that stays where you put it. "
      .. "Its buttons and wheel always work.", function()
      return controls.devices()[id].mouse_steers and "On" or "Off"
    end, function()
      controls.set_mouse_steers(not controls.devices()[id].mouse_steers)
    end)
  end
  for number = 1, device.axes do
    add_axis_rows(rows, device, number, mouse)
  end
  return {
    title = "CONTROLS: AXES",
    device = id,
    list = SettingsList.new(rows),
    hint = "{key:menu_left}: less      {key:menu_right}: more      {key:back}: back",
    -- Testing an axis must not move through the list, unless the device has no other way to do that.
    ignores_axes = device.kind ~= "stick" or device.hats > 0,
    update = function()
      local x, y = mouse[1], mouse[2]
      x.position, y.position, x.response, y.response = controls.move_mouse_stick(x.position, y.position)
    end,
  }
end
