-- Causeway's controls screen: lists actions with their keys on the active device, and rebinds them.
local Menu = require("lib.menu")
local actions = require("lib.input.actions")
local commands = require("causeway.editor.commands")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local rebind_dialog = require("lib.input.rebind_dialog")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")
local ui = require("lib.ui")

local BOX = { x = 24, y = 6, width = 272, height = 178 }
local TOP, ROW = 27, 13

---@type table<string, string> by key label, the string that describes the key's use
local EDITOR_KEYS = { ["Page Up"] = "editor.key_page", ["Page Down"] = "editor.key_page",
  ["Middle button"] = "editor.do_pick" }

---@param label string
---@param chord string
---@return string?
local function editor_use(label, chord)
  local command = commands.BY_SHORTCUT[label]
  return command and "editor.do_" .. command or EDITOR_KEYS[label] or chord:find("^%d$") and "editor.key_brush"
    or chord:find("_trigger_") and "editor.key_page" or nil
end

---The editor's fixed shortcuts cannot be bound to an action that is active in the editor.
---@param device integer
---@param binding Binding
---@return string? reason why the binding is refused
local function refuse_reserved_key(device, binding)
  local label = controls.label(device, binding.chord)
  local use = actions.BY_NAME[binding.action].context ~= "road" and editor_use(label, binding.chord)
  return use and strings.get("controls.reserved", { key = label, use = strings.get(use) }) or nil
end

---@param action string
---@return string
local function caption(action)
  return strings.get(actions.BY_NAME[action].caption_key or "controls.other")
end

---@param device integer
---@param action string
---@return string
local function key_labels(device, action)
  local found = {}
  for i, chord in ipairs(controls.bound(device, action)) do
    found[i] = controls.label(device, chord)
  end
  found[#found + 1] = controls.fixed_labels(device, action)[1]
  return found[1] and table.concat(found, ", ") or strings.get("shared.unbound")
end

---@param background MenuBackground
---@param names string[]
---@param others MenuItem[] listed under the actions
---@param go { back: fun() }
---@return Screen
return function(background, names, others, go)
  local items = {}
  ---@type Screen, string?
  local screen, message
  for i, action in ipairs(names) do
    items[i] = { label = caption(action), choose = function()
      local device = controls.active_device().id
      rebind_dialog({ device = device, action = action, replaces = controls.bound(device, action)[1],
        caption = caption, refusal = refuse_reserved_key, behind = screen, show = screens.show,
        done = function(result)
          message = result
          screens.show(screen)
        end })
    end }
  end
  table.move(others, 1, #others, #items + 1, items)
  items[#items + 1] = { label = strings.get("options.back"), choose = go.back }
  local menu = Menu.new(160, TOP, items, 264)
  screen = ui.screen({
    name = "controls",
    menu = menu,
    press = function(press)
      message = nil
      menu:press(press, go.back)
    end,
    update = background.update,
    draw = function()
      local device = controls.active_device()
      ui.dialog(background, BOX)
      draw.text(strings.get("controls.title"), 32, 13, ega.light_cyan)
      local name = device.kind == "keyboard" and strings.get("controls.keyboard") or ui.truncate_code(device.name, 170)
      draw.text(name, 288, 13, ega.yellow, "right")
      menu:draw()
      for i, action in ipairs(names) do
        local keys = ui.truncate_code(key_labels(device.id, action), 160)
        draw.text(keys, 288, TOP + 2 + (i - 1) * ROW, ega.light_cyan, "right")
      end
      ui.paragraph(message or strings.get("controls.which"), 32, 162, 256, message and ega.yellow or ega.grey)
      ui.hint_bar(strings.raw("controls.hint"))
    end,
  })
  return screen
end
