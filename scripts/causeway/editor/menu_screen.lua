-- The editor's menu of every command and its shortcut. A gamepad reaches the commands through it.
local Hotspots = require("lib.hotspots")
local callback = require("lib.callback_with_args")
local commands = require("causeway.editor.commands")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local strings = require("lib.strings")
local ui = require("lib.ui")

local COLUMNS = {
  { "drive", "drive_here", "check", "watch", "settings", "save", "save_new", "copy", "paste", "new" },
  { "undo", "redo", "mark", "insert", "delete", "pick", "to_start", "to_gate", "keys", "leave" },
}
table.insert(COLUMNS[1], host.is_browser() and "download" or nil)
local WIDTHS, GAP, ROW = { 151, 140 }, 7, 14
local BOX = { x = 6, y = 92 - #COLUMNS[1] * ROW // 2, width = 308, height = #COLUMNS[1] * ROW + 10 }

---@param behind Screen
---@param go table<EditorCommand, fun()>
---@param back fun()
---@return Screen
return function(behind, go, back)
  ---@param command EditorCommand
  local function run_command(command)
    back()
    go[command]()
  end
  local list = {}
  for column, names in ipairs(COLUMNS) do
    for row, command in ipairs(names) do
      local box = { x = BOX.x + 5 + (column - 1) * (WIDTHS[1] + GAP), y = BOX.y + 6 + (row - 1) * ROW,
        width = WIDTHS[column], height = ROW - 1 }
      list[#list + 1] = { label = commands.label(command), shortcut = commands.SHORTCUTS[command] or "", box = box,
        choose = callback(run_command, command) }
    end
  end
  local hotspots = Hotspots.new(list)
  return {
    name = "editor menu",
    help = go.keys,
    press = function(press)
      local command = commands.for_press(press)
      if press.back or press.pause then
        back()
      elseif command and not (press.accept or press.menu_down and not press.with_control_key) then
        run_command(command)
      else
        hotspots:press(press)
      end
    end,
    update = function()
      hotspots:update()
    end,
    draw = function()
      ui.dialog(behind, BOX)
      draw.rect(BOX.x + 5 + WIDTHS[1] + GAP // 2, BOX.y + 6, 1, BOX.height - 12, ega.blue)
      for _, hotspot in ipairs(list) do
        local box, is_selected = hotspot.box, hotspot == hotspots.selected
        draw.rect(box.x, box.y, box.width, is_selected and box.height or 0, ega.blue)
        draw.text(hotspot.label, box.x + 4, box.y + 3, is_selected and ega.white or ega.grey)
        draw.text(hotspot.shortcut, box.x + box.width - 4, box.y + 3, is_selected and ega.light_cyan or ega.cyan,
          "right")
      end
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  }
end
