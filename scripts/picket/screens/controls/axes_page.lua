-- One device's axes: invert, dead zone and sensitivity, each with a meter that shows what they do.
local SettingsList = require("picket.screens.controls.settings_list")
local controls_file = require("lib.input.controls_file")
local captions = require("picket.screens.controls.captions")
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local METER_LEFT, METER_WIDTH = 191, 110
local STEPS = { dead_zone = 0.01, sensitivity = 0.1 }
local USES = {
  nose_up = "Pitch", nose_down = "Pitch", nose_left = "Yaw", nose_right = "Yaw",
  roll_left = "Roll", roll_right = "Roll", faster = "Throttle", slower = "Throttle",
}

---What a meter shows. All run from -1 at its left to 1 at its right.
---@class MeterReading
---@field position? number where the axis is
---@field response number what it asks for
---@field origin number where asking for nothing is

---@param device integer
---@param axis Axis
---@return string use, string? way in which it is bound
local function find_use(device, axis)
  for _, group in ipairs(captions.GROUPS) do
    for _, action in ipairs(group.actions) do
      for _, chord in ipairs(controls.bound(device, action[1])) do
        local name, way = binding_rules.axis_of(chord)
        if name == axis.name then
          return USES[action[1]] or action[2], way
        end
      end
    end
  end
  return "Not used"
end

---@param device integer
---@param axis Axis
---@param way? string
---@return MeterReading
local function read_axis(device, axis, way)
  local function pressure(toward)
    return axis.position and controls.pressure(device, axis.name .. "_" .. toward, axis.position) or 0
  end
  local position = axis.position and axis.position * (axis.invert ~= (way == "falling") and -1 or 1)
  if way == "rising" or way == "falling" then
    return { position = position, response = 2 * pressure(way) - 1, origin = -1 }
  end
  return { position = position, response = pressure("plus") - pressure("minus"), origin = 0 }
end

---@param reading MeterReading
---@param dead_zone number
---@param y integer
local function draw_meter(reading, dead_zone, y)
  local function across(value)
    return METER_LEFT + 1 + math.floor((math.max(-1, math.min(value, 1)) + 1) / 2 * (METER_WIDTH - 3) + 0.5)
  end
  local function band(from, to, top, height, color)
    draw.rect(math.min(across(from), across(to)), top, math.abs(across(to) - across(from)) + 1, height, color)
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
    return { text = text, x = x, width = width, note = note, color = color, bare = true, choose = function()
      adjust(step)
    end }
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
---@param field string of its Tuning
---@param label string
---@param note string
---@return SettingsRow
local function tuning_row(device, number, field, label, note)
  return setting_row(label, note, function()
    local value = controls.axis(device, number)[field]
    return value == true and "On" or value == false and "Off" or ("%.0f%%"):format(value * 100)
  end, function(step)
    local axis, limits = controls.axis(device, number), controls_file.LIMITS[field]
    if limits then
      axis[field] = math.max(limits.least, math.min(axis[field] + step * STEPS[field], limits.most))
    else
      axis.invert = not axis.invert
    end
    controls.tune(device, number, axis.invert, axis.dead_zone, axis.sensitivity)
  end)
end

---@param rows SettingsRow[]
---@param device Device
---@param number integer
---@param mouse MeterReading[]
local function add_axis_rows(rows, device, number, mouse)
  local is_mouse = device.kind == "keyboard"
  local use, way = find_use(device.id, controls.axis(device.id, number))
  rows[#rows + 1] = {
    draw = function(y)
      local axis = controls.axis(device.id, number)
      draw.text(axis.label, 15, y, ega.white)
      draw.text(is_mouse and (number == 1 and "Yaw" or "Pitch") or use, METER_LEFT - 5, y, ega.cyan, "right")
      draw_meter(is_mouse and mouse[number] or read_axis(device.id, axis, way), axis.dead_zone, y)
    end,
  }
  for above, setting in ipairs({
    { "invert", "Invert", "The meter's white mark is where it is, and the green bar is what the ship is asked for." },
    { "dead_zone", "Dead zone", "The red part of the meter, where it does nothing. Widen it if the ship drifts." },
    { "sensitivity", "Sensitivity", is_mouse and "How far the stick goes for a given move of the mouse."
      or "How much a small movement does. The end of its travel always gives all there is." },
  }) do
    rows[#rows + 1] = tuning_row(device.id, number, table.unpack(setting))
    rows[#rows].above = above
  end
end

---@param id integer
---@param leave fun()
---@return Screen
return function(id, leave)
  local device = controls.devices()[id]
  local mouse = { { position = 0, response = 0, origin = 0 }, { position = 0, response = 0, origin = 0 } }
  local rows = {}
  if device.kind == "keyboard" then
    rows[1] = setting_row("Steer with the mouse", "It is a stick that stays where you put it. Its buttons and wheel "
      .. "work either way.", function()
      return device.mouse_steers and "On" or "Off"
    end, function()
      controls.steer_by_mouse(not controls.devices()[id].mouse_steers)
    end)
  end
  for number = 1, device.axes do
    add_axis_rows(rows, device, number, mouse)
  end
  local list = SettingsList.new(rows)
  -- Trying an axis against its meter must not work the menu, unless the device has no other way to.
  local axes_navigate = device.kind == "stick" and device.hats == 0
  return {
    name = "axes",
    press = function(press)
      if press.back then
        leave()
      elseif axes_navigate or not press.by_axis then
        list:press(press)
      end
    end,
    update = function()
      local x, y = mouse[1], mouse[2]
      x.position, y.position, x.response, y.response = controls.move_mouse_stick(x.position, y.position)
      device = controls.devices()[id]
      list:update()
    end,
    draw = function()
      ui.heading("CONTROLS: AXES", captions.device(device, 300), device.connected and "" or "Unplugged")
      list:draw()
      ui.hint_bar("{key:menu_left}: less      {key:menu_right}: more      {key:back}: back")
    end,
  }
end
