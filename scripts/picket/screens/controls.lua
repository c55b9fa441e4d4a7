-- The controls screen. Its first page lists the devices, and opens the pages in controls/ for each.
local SettingsList = require("picket.screens.controls.settings_list")
local bindings_page = require("picket.screens.controls.bindings_page")
local axes_page = require("picket.screens.controls.axes_page")
local confirm_screen = require("lib.confirm_screen")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local NEXT_KIND = { stick = "throttle", throttle = "other", other = "stick" }
local KIND_WORDS = { stick = "a stick", throttle = "a throttle", other = "something else" }

---What a page needs from this screen.
---@class ControlsScreen
---@field show fun(page: Screen)
---@field back fun() returns to the list of devices
---@field draw_heading fun(title: string, device: integer)

---@param device Device
---@param width integer
---@return string
local function device_name(device, width)
  local number = device.instance > 1 and (" (%d)"):format(device.instance) or ""
  return ui.truncate(device.name:gsub("%s+", " "), width - draw.width(number) - 1) .. number
end

---@param title string
---@param id integer
local function draw_heading(title, id)
  local device = controls.devices()[id]
  ui.heading(title, device_name(device, 300), device.connected and "" or "Unplugged")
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

---@param show fun(page: Screen)
---@param leave fun()
---@return Screen
local function devices_page(show, leave)
  local page, list
  local function back()
    show(page)
  end
  local screen = { show = show, back = back, draw_heading = draw_heading }

  ---@param device Device
  ---@param question Question
  ---@param kind? DeviceKind
  local function ask_to_reset(device, question, kind)
    show(confirm_screen(page, question, {
      no = back,
      yes = function()
        controls.reset(device.id, kind)
        controls_file.save()
        back()
      end,
    }))
  end

  ---@param device Device
  ---@return SettingsCell[]
  local function button_cells(device)
    local cells, x = {}, 23
    local function add(text, note, choose)
      cells[#cells + 1] = { text = text, x = x, width = draw.width(text) + 12, note = note, choose = choose }
      x = x + cells[#cells].width + 4
    end
    local name, is_keyboard = device_name(device, 200), device.kind == "keyboard"
    add("Bindings", "What each key, button, hat and axis does.", function()
      show(bindings_page(device.id, screen))
    end)
    if device.axes > 0 then
      add(is_keyboard and "Mouse" or "Axes", "Invert, dead zone and sensitivity.", function()
        show(axes_page(device.id, screen))
      end)
    end
    if device.connected then
      add("Reset", "Restore this device's default controls.", function()
        ask_to_reset(device, { text = name .. "\nRestore all its default bindings and settings?",
          yes = "Reset", no = "Keep mine" })
      end)
    else
      add("Forget", "Delete this device's saved controls. Otherwise they are kept for next time.", function()
        ask_to_reset(device, { text = name .. "\nForget its bindings and settings?", yes = "Forget", no = "Keep them" })
      end)
    end
    local kind = device.connected and NEXT_KIND[device.kind]
    if kind then
      add("Used as " .. KIND_WORDS[device.kind], "The game guesses the kind of device. Change it if that is wrong.",
        function()
          ask_to_reset(device, { text = ("%s\nUse it as %s? That resets its controls."):format(name, KIND_WORDS[kind]),
            yes = "Change it", no = "Leave it" }, kind)
        end)
    end
    return cells
  end

  ---@return SettingsRow[] rows, integer? row of the device in use
  local function make_rows()
    local rows, active_id, active_row = {}, controls.active_device().id, nil
    for _, device in ipairs(controls.devices()) do
      if device.connected or device.customised then
        rows[#rows + 1] = title_row(device, device.id == active_id)
        active_row = device.id == active_id and #rows or active_row
        rows[#rows + 1] = {
          draw = function(y, selected)
            draw.text(selected and "▶" or "", 15, y, ega.yellow)
          end,
          cells = function()
            return button_cells(device)
          end,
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

  list = SettingsList.new(make_rows())
  page = {
    name = "devices",
    press = function(press)
      if press.back then
        leave()
      else
        list:press(press)
      end
    end,
    update = function()
      list.rows = make_rows()
      list:update()
    end,
    draw = function()
      ui.heading("CONTROLS", "Your devices", "")
      list:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  }
  return page
end

---@param go { back: fun() }
---@return Screen
return function(go)
  local stage = draw.stage("anvil_picket")
  local time = 0
  ---@type Screen
  local page
  page = devices_page(function(next_page)
    page = next_page
  end, go.back)
  return {
    name = "controls",
    press = function(press)
      page.press(press)
    end,
    update = function(seconds)
      time = time + seconds
      page.update(seconds)
    end,
    draw = function()
      stage:sky(-4, 20 + 3 * math.sin(time * 0.05), 0, time)
      page.draw()
    end,
  }
end
