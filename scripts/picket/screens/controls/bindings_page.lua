-- One device's bindings, action by action.
local SettingsList = require("picket.screens.controls.settings_list")
local controls_file = require("lib.input.controls_file")
local captions = require("picket.screens.controls.captions")
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local rebind_dialog = require("lib.input.rebind_dialog")

local CELLS_LEFT, CELLS_RIGHT = 108, 303
local SMALL_CELL, PADDING, GAP = 11, 6, 3

---Narrows the widest until they all fit.
---@param widths integer[]
---@param room integer
local function squeeze(widths, room)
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
  local bound, fixed = controls.bound(device, action), controls.fixed_label(device, action)
  local x = CELLS_LEFT + (fixed and draw.width(fixed) + PADDING + GAP or 0)
  local has_room = #bound < binding_rules.most(action)
  local cells, labels, widths = {}, {}, {}
  for i, chord in ipairs(bound) do
    labels[i] = controls.label(device, chord)
    widths[i] = math.max(draw.width(labels[i]) + PADDING, SMALL_CELL)
  end
  squeeze(widths, CELLS_RIGHT - x - #bound * (SMALL_CELL - 1 + GAP) - (has_room and SMALL_CELL or -GAP))
  for i, chord in ipairs(bound) do
    local label = labels[i]
    local function replace()
      change(chord)
    end
    local function clear()
      binding_rules.replace(device, action, chord, nil)
      controls_file.save()
    end
    cells[#cells + 1] = { text = label, x = x, width = widths[i], choose = replace,
      note = ("Change %s for something else.\n%s"):format(label, note) }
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

---@param device integer to begin with; binding something on another device turns the page to that one
---@param show ShowPage
---@param leave fun()
---@return Screen
return function(device, show, leave)
  local page, list

  ---@param action string
  ---@param caption string
  ---@param note? string
  ---@return SettingsRow
  local function action_row(action, caption, note)
    local function change(old)
      local place = { device = device, action = action, replaces = old, caption = captions.action }
      rebind_dialog(place, page, show, function(message, bound_on)
        device = bound_on or device
        list:tell(message)
        show(page)
      end)
    end
    return {
      draw = function(y, selected)
        draw.text(caption, 15, y, selected and ega.white or ega.grey)
        draw.text(controls.fixed_label(device, action) or "", CELLS_LEFT + PADDING // 2, y, ega.grey)
      end,
      cells = function()
        return binding_cells(device, action, note or "", change)
      end,
    }
  end

  local rows = {}
  for _, group in ipairs(captions.GROUPS) do
    rows[#rows + 1] = heading_row(group.heading)
    for _, action in ipairs(group.actions) do
      rows[#rows + 1] = action_row(action[1], action[2], action[3])
    end
  end
  list = SettingsList.new(rows)
  page = {
    name = "bindings",
    press = function(press)
      if press.back then
        leave()
      else
        list:press(press)
      end
    end,
    update = function()
      list:update()
    end,
    draw = function()
      local shown = controls.devices()[device]
      ui.heading("CONTROLS: BINDINGS", captions.device(shown, 300), shown.connected and "" or "Unplugged")
      list:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  }
  return page
end
