-- A page of actions and their keys, on whichever device was last used.
local Menu = require("lib.menu")
local controls_file = require("lib.input.controls_file")
local controls = require("native.controls")
local screens = require("lib.screen_manager")
local draw = require("native.draw")
local ega = require("lib.ega")
local reserved_keys = require("causeway.editor.reserved_keys")
local ui = require("lib.ui")
local rebind_dialog = require("lib.input.rebind_dialog")
local strings = require("lib.strings")

local BOX = { x = 24, y = 6, width = 272, height = 178 }
local TOP, ROW = 27, 13

---@type Caption
local function caption(action)
  local scope = controls.actions()[action]
  local is_ours = scope == "road" or scope == "editor" or action == "pause"
  return strings.get("controls." .. (is_ours and action or "other"))
end

---@param device integer
---@param action string
---@return string
local function labels(device, action)
  local found = {}
  for i, chord in ipairs(controls.bound(device, action)) do
    found[i] = controls.label(device, chord)
  end
  found[#found + 1] = controls.fixed_label(device, action)
  return found[1] and table.concat(found, ", ") or strings.get("shared.unbound")
end

---@param background MenuBackground
---@param actions string[]
---@param others MenuItem[] to go under them
---@param back fun()
---@return Screen
return function(background, actions, others, back)
  local items = {}
  ---@type Screen, string?
  local screen, news
  for i, action in ipairs(actions) do
    items[i] = { label = caption(action), choose = function()
      local device = controls_file.device_in_use().id
      local first = controls.bound(device, action)[1]
      local place = { device = device, action = action, replaces = first, caption = caption,
        refusal = reserved_keys.refusal }
      rebind_dialog(place, screen, screens.show, function(message)
        news = message
        screens.show(screen)
      end)
    end }
  end
  table.move(others, 1, #others, #items + 1, items)
  items[#items + 1] = { label = strings.get("options.back"), choose = back }
  local menu = Menu.new(160, TOP, items, 264)
  screen = {
    name = "controls",
    press = function(press)
      news = nil
      if press.back then
        back()
      else
        menu:press(press)
      end
    end,
    update = function(seconds)
      background.update(seconds)
      menu:update()
    end,
    draw = function()
      local device = controls_file.device_in_use()
      ui.dialog(background, BOX)
      draw.text(strings.get("controls.title"), 32, 13, ega.light_cyan)
      draw.text(device.kind == "keyboard" and strings.get("controls.keyboard") or ui.truncate_code(device.name, 170), 288,
        13, ega.yellow, "right")
      menu:draw()
      for i, action in ipairs(actions) do
        draw.text(ui.truncate_code(labels(device.id, action), 160), 288, TOP + 2 + (i - 1) * ROW, ega.light_cyan, "right")
      end
      ui.paragraph(news or strings.get("controls.which"), 32, 162, 256, news and ega.yellow or ega.grey)
      ui.hint_bar(strings.raw("controls.hint"))
    end,
  }
  return screen
end
