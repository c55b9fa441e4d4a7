-- The controls screen. Its first page lists the devices, and opens the pages in controls/ for each.
local SettingsList = require("picket.screens.controls.settings_list")
local bindings_page = require("picket.screens.controls.bindings_page")
local axes_page = require("picket.screens.controls.axes_page")
local callback = require("lib.callback_with_args")
local confirm_screen = require("lib.confirm_screen")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local NEXT_KIND = { stick = "throttle", throttle = "other", other = "stick" }
local KIND_WORDS = { stick = "a stick", throttle = "a throttle", other = "something else" }

---@class ControlsPage
---@field title string
---@field list SettingsList
---@field device? integer named under the title
---@field hint? string
---@field update? fun()
---@field ignores_axes? boolean axes do not move through the list

---How a page opens another page, or a dialog over itself.
---@class ControlsNavigation
---@field page ControlsPage
---@field dialog? Screen
---@field behind Screen draws the page, for the dialog to cover

---@param device Device
---@param width integer
---@return string
local function device_name(device, width)
  local number = device.instance > 1 and (" (%d)"):format(device.instance) or ""
  return ui.truncate(device.name:gsub("%s+", " "), width - draw.width(number) - 1) .. number
end

---@param device Device
---@param in_use boolean
---@return SettingsRow
local function title_row(device, in_use)
  return {
    draw = function(y)
      local state, color = "UNPLUGGED", ega.light_red
      if device.connected then
        state, color = in_use and "IN USE" or "READY", in_use and ega.light_green or ega.cyan
      end
      draw.text(device_name(device, 236), 15, y, device.connected and ega.white or ega.grey)
      draw.text(state, 301, y + 1, color, "right", "label")
    end,
  }
end

---@param navigation ControlsNavigation
---@param device Device
---@return SettingsCell[]
local function button_cells(navigation, device)
  local cells, x = {}, 23
  local function add(text, note, choose)
    cells[#cells + 1] = { text = text, x = x, width = draw.width(text) + 12, note = note, choose = choose }
    x = x + cells[#cells].width + 4
  end
  local function close_dialog()
    navigation.dialog = nil
  end
  local function ask_to_reset(question, kind)
    navigation.dialog = confirm_screen(navigation.behind, question, { no = close_dialog, yes = function()
      controls.reset(device.id, kind)
      controls_file.save()
      close_dialog()
    end })
  end
  local name, is_keyboard = device_name(device, 200), device.kind == "keyboard"
  add("Bindings", "What each key, button, hat and axis does.", function()
    navigation.page = bindings_page(device.id, navigation)
  end)
  if device.axes > 0 then
    add(is_keyboard and "Mouse" or "Axes", "Invert, dead zone and sensitivity.", function()
      navigation.page = axes_page(device.id)
    end)
  end
  if device.connected then
    add("Reset", "Restore this device's default controls.", callback(ask_to_reset,
      { text = name .. "\nRestore all its default bindings and settings?", yes = "Reset", no = "Keep mine" }))
  else
    add("Forget", "Delete this device's saved controls. Otherwise they are kept for next time.", callback(ask_to_reset,
      { text = name .. "\nForget its bindings and settings?", yes = "Forget", no = "Keep them" }))
  end
  local kind = device.connected and NEXT_KIND[device.kind]
  if kind then
    local text = ("%s\nUse it as %s? That resets its controls."):format(name, KIND_WORDS[kind])
    add("Used as " .. KIND_WORDS[device.kind], "The game guesses the kind of device. Change it if that is wrong.",
      callback(ask_to_reset, { text = text, yes = "Change it", no = "Leave it" }, kind))
  end
  return cells
end

---@param navigation ControlsNavigation
---@return SettingsRow[] rows, integer? row of the device in use
local function device_rows(navigation)
  local rows, active_id, active_row = {}, controls.active_device().id, nil
  for _, device in ipairs(controls.devices()) do
    if device.connected or device.customised then
      rows[#rows + 1] = title_row(device, device.id == active_id)
      active_row = device.id == active_id and #rows or active_row
      rows[#rows + 1] = {
        draw = function(y, selected)
          draw.text(selected and "▶" or "", 15, y, ega.yellow)
        end,
        cells = callback(button_cells, navigation, device),
      }
    end
  end
  rows[#rows + 1] = {
    draw = function(y)
      draw.text("Plug in a gamepad, stick or throttle at any time.", 15, y + 1, ega.cyan)
    end,
  }
  return rows, active_row
end

---@param page ControlsPage
local function draw_page(page)
  local device = page.device and controls.devices()[page.device]
  ui.heading(page.title, device and device_name(device, 300) or "Your devices",
    device and not device.connected and "Unplugged" or "")
  page.list:draw()
  ui.hint_bar(page.hint or "{key:accept}: choose      {key:back}: back")
end

---@param go { back: fun() }
---@return Screen
return function(go)
  local space = draw.space_view("anvil_picket")
  local navigation = {}
  navigation.behind = { draw = function()
    draw_page(navigation.page)
  end }
  local devices_page = { title = "CONTROLS", list = SettingsList.new(device_rows(navigation)) }
  function devices_page.update()
    devices_page.list.rows = device_rows(navigation)
  end
  navigation.page = devices_page
  return ui.screen({
    name = "controls",
    press = function(press)
      if navigation.dialog then
        navigation.dialog.press(press)
      elseif press.back and navigation.page == devices_page then
        go.back()
      elseif press.back then
        navigation.page = devices_page
      elseif not (press.by_axis and navigation.page.ignores_axes) then
        navigation.page.list:press(press)
      end
    end,
    update = function(seconds)
      if navigation.dialog then
        return navigation.dialog.update(seconds)
      elseif navigation.page.update then
        navigation.page.update()
      end
      navigation.page.list:update()
    end,
    draw = function(time)
      space:sky(-4, 20 + 3 * math.sin(time * 0.05), 0, time)
      local front = navigation.dialog or navigation.behind
      front.draw()
    end,
  })
end
