-- The first page: each device that is plugged in or remembered, and what can be done with it.
local SettingsList = require("picket.screens.controls.settings_list")
local bindings_page = require("picket.screens.controls.bindings_page")
local axes_page = require("picket.screens.controls.axes_page")
local controls_file = require("lib.input.controls_file")
local captions = require("picket.screens.controls.captions")
local confirm_screen = require("lib.confirm_screen")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local NEXT_KIND = { stick = "throttle", throttle = "other", other = "stick" }
local KIND_WORDS = { stick = "a stick", throttle = "a throttle", other = "something else" }

---@param device Device
---@return SettingsRow
local function title_row(device)
  return {
    draw = function(y)
      local state, color = "UNPLUGGED", ega.light_red
      if device.connected then
        state, color = device.in_use and "IN USE" or "READY", device.in_use and ega.light_green or ega.cyan
      end
      draw.text(captions.device(device, 236), 15, y, device.connected and ega.white or ega.grey)
      draw.text(state, 301, y + 1, color, "right", "label")
    end,
  }
end

---@param show ShowPage
---@param leave fun()
---@return Screen
return function(show, leave)
  local page, list
  local function come_back()
    show(page)
  end

  ---@param device Device
  ---@param question Question
  ---@param kind? DeviceKind
  local function ask_to_reset(device, question, kind)
    show(confirm_screen(page, question, {
      no = come_back,
      yes = function()
        controls.reset(device.id, kind)
        controls_file.save()
        come_back()
      end,
    }))
  end

  ---@param device Device
  ---@return SettingsCell[]
  local function choices(device)
    local cells, x = {}, 23
    local function add(text, note, choose)
      cells[#cells + 1] = { text = text, x = x, width = draw.width(text) + 12, note = note, choose = choose }
      x = x + cells[#cells].width + 4
    end
    local name, is_keyboard = captions.device(device, 200), device.kind == "keyboard"
    add("Bindings", "What each key, button, hat and axis does.", function()
      show(bindings_page(device.id, show, come_back))
    end)
    if device.axes > 0 then
      add(is_keyboard and "Mouse" or "Axes", "Invert, dead zone and sensitivity.", function()
        show(axes_page(device.id, come_back))
      end)
    end
    if device.connected then
      add("Reset", "Back to the controls that it came with.", function()
        ask_to_reset(device, { text = name .. "\nPut every binding and setting back as it came?",
          yes = "Reset", no = "Keep mine" })
      end)
    else
      add("Forget", "Its controls are kept for when it is plugged in again, unless you forget them.", function()
        ask_to_reset(device, { text = name .. "\nForget its bindings and settings?", yes = "Forget", no = "Keep them" })
      end)
    end
    local kind = device.connected and NEXT_KIND[device.kind]
    if kind then
      add("Used as " .. KIND_WORDS[device.kind], "The game has to guess what it is. Change this if it is wrong.",
        function()
          ask_to_reset(device, { text = ("%s\nUse it as %s? That resets its controls."):format(name, KIND_WORDS[kind]),
            yes = "Change it", no = "Leave it" }, kind)
        end)
    end
    return cells
  end

  ---@return SettingsRow[] rows, integer? row of the device in use
  local function make_rows()
    local rows, in_use = {}, nil
    for _, device in ipairs(controls.devices()) do
      if device.connected or device.customised then
        rows[#rows + 1] = title_row(device)
        in_use = device.in_use and #rows or in_use
        rows[#rows + 1] = {
          draw = function(y, selected)
            draw.text(selected and "▶" or "", 15, y, ega.yellow)
          end,
          cells = function()
            return choices(device)
          end,
        }
      end
    end
    rows[#rows + 1] = {
      draw = function(y)
        draw.text("Plug in a gamepad, stick or throttle at any time.", 15, y + 1, ega.cyan)
      end,
    }
    return rows, in_use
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
