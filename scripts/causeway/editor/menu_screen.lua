-- Every command on one page, with its shortcut. It is how a gamepad reaches them.
local Hotspots = require("lib.hotspots")
local commands = require("causeway.editor.commands")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local strings = require("lib.strings")

local COLUMNS = {
  { "drive", "drive_here", "check", "watch", "settings", "save", "save_new", "copy", "paste", "new" },
  { "undo", "redo", "mark", "insert", "delete", "pick", "to_start", "to_gate", "keys", "leave" },
}
local BOX = { x = 6, y = 22, width = 308, height = 150 }
local WIDTHS, GAP, ROW = { 151, 140 }, 7, 14

---It keeps its place from one visit to the next.
---@param behind Screen
---@param go table<EditorCommand, fun()>
---@param back fun()
---@return Screen
return function(behind, go, back)
  local list, shortcuts = {}, {}
  for column, names in ipairs(COLUMNS) do
    for row, command in ipairs(names) do
      local box = { x = BOX.x + 5 + (column - 1) * (WIDTHS[1] + GAP), y = BOX.y + 6 + (row - 1) * ROW,
        width = WIDTHS[column], height = ROW - 1 }
      list[#list + 1] = { label = commands.label(command), box = box, choose = function()
        back()
        go[command]()
      end }
      shortcuts[#list] = commands.SHORTCUTS[command] or ""
    end
  end
  local spots = Hotspots.new(list)
  return {
    name = "editor menu",
    help = go.keys,
    press = function(press)
      local command = commands.asked_by(press)
      if press.back or press.pause then
        back()
      elseif command and not (press.accept or press.menu_down and not press.with_control_key) then
        back()
        go[command]()
      else
        spots:press(press)
      end
    end,
    update = function()
      spots:update()
    end,
    draw = function()
      ui.dialog(behind, BOX)
      draw.rect(BOX.x + 5 + WIDTHS[1] + GAP // 2, BOX.y + 6, 1, BOX.height - 12, ega.blue)
      for i, spot in ipairs(list) do
        local box, is_lit = spot.box, spot == spots.selected
        draw.rect(box.x, box.y, box.width, is_lit and box.height or 0, ega.blue)
        draw.text(spot.label, box.x + 4, box.y + 3, is_lit and ega.white or ega.grey)
        draw.text(shortcuts[i], box.x + box.width - 4, box.y + 3, is_lit and ega.light_cyan or ega.cyan, "right")
      end
      ui.hint_bar(strings.raw("editor.hint_choose"))
    end,
  }
end
