-- The page of the controls screen that lists and changes one device's bindings.
local SettingsList = require("picket.screens.controls.settings_list")
local actions = require("lib.input.actions")
local binding_rules = require("lib.input.binding_rules")
local callback = require("lib.callback_with_args")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local rebind_dialog = require("lib.input.rebind_dialog")

local CELLS_LEFT, CELLS_RIGHT = 108, 303
local SMALL_CELL, PADDING, GAP = 11, 6, 3

---Narrows the widest cells until the total width fits.
---@param widths integer[]
---@param room integer
local function shrink_to_fit(widths, room)
  while #widths > 0 do
    local total, widest = 0, 1
    for i, width in ipairs(widths) do
      total, widest = total + width, width > widths[widest] and i or widest
    end
    if total <= room then
      return
    end
    widths[widest] = widths[widest] - 1
  end
end

---@param device integer
---@param action string
---@param note string
---@param change fun(old?: string)
---@return SettingsCell[]
local function binding_cells(device, action, note, change)
  local bound, fixed = controls.bound(device, action), controls.fixed_labels(device, action)[1]
  local x = CELLS_LEFT + (fixed and draw.width(fixed) + PADDING + GAP or 0)
  local has_room = #bound < binding_rules.max_chords(action)
  local cells, labels, widths = {}, {}, {}
  for i, chord in ipairs(bound) do
    labels[i] = controls.label(device, chord)
    widths[i] = math.max(draw.width(labels[i]) + PADDING, SMALL_CELL)
  end
  shrink_to_fit(widths, CELLS_RIGHT - x - #bound * (SMALL_CELL - 1 + GAP) - (has_room and SMALL_CELL or -GAP))
  for i, chord in ipairs(bound) do
    local label = labels[i]
    local function clear()
      binding_rules.replace(device, action, chord, nil)
      controls_file.save()
    end
    cells[#cells + 1] = { text = label, x = x, width = widths[i], choose = callback(change, chord),
      note = ("Replace %s with another key.\n%s"):format(label, note) }
    x = x + widths[i] - 1
    cells[#cells + 1] = { text = "×", x = x, width = SMALL_CELL, color = ega.light_red, choose = clear,
      note = ("Clear %s."):format(label) }
    x = x + SMALL_CELL + GAP
  end
  if has_room then
    local text = #bound == 0 and not fixed and "none" or "+"
    cells[#cells + 1] = { text = text, x = x, width = math.max(draw.width(text) + PADDING, SMALL_CELL),
      color = ega.white, choose = change,
      note = "Add a binding.\n" .. (fixed and fixed .. " always does this, and cannot be changed." or note) }
  end
  return cells
end

---@param text string
---@return SettingsRow
local function heading_row(text)
  return {
    draw = function(y)
      draw.text(text, 15, y + 2, ega.cyan, "left", "label")
      draw.rect(19 + draw.width(text, "label"), y + 4, 283 - draw.width(text, "label"), 1, ega.blue)
    end,
  }
end

---@param name string
---@return string
local function caption(name)
  local action = actions.BY_NAME[name]
  return action.caption or ("%s's %s"):format(action.game, (name:gsub("_", " ")))
end

---@param navigation ControlsNavigation
---@param page { device: integer, list: SettingsList }
---@param action ActionInfo
---@return SettingsRow
local function action_row(navigation, page, action)
  local function change(old)
    rebind_dialog({ device = page.device, action = action.name, replaces = old, caption = caption,
      behind = navigation.behind,
      show = function(dialog)
        navigation.dialog = dialog
      end,
      done = function(message, bound_on)
        navigation.dialog, page.device = nil, bound_on or page.device
        page.list.message = message
      end })
  end
  return {
    draw = function(y, selected)
      local fixed = controls.fixed_labels(page.device, action.name)[1]
      draw.text(caption(action.name), 15, y, selected and ega.white or ega.grey)
      draw.text(fixed or "", CELLS_LEFT + PADDING // 2, y, ega.grey)
    end,
    cells = function()
      return binding_cells(page.device, action.name, action.note or "", change)
    end,
  }
end

---@param device integer the page switches to another device if the player binds a key on that one
---@param navigation ControlsNavigation
---@return ControlsPage
return function(device, navigation)
  local page, rows, heading = { title = "CONTROLS: BINDINGS", device = device }, {}, nil
  for _, action in ipairs(actions.of_game("Picket")) do
    if action.in_options then
      rows[#rows + 1] = action.heading ~= heading and heading_row(action.heading) or nil
      rows[#rows + 1], heading = action_row(navigation, page, action), action.heading
    end
  end
  page.list = SettingsList.new(rows)
  return page
end
