-- What can be asked of the editor, from its menu, its buttons or a shortcut.
local RoadDocument = require("causeway.editor.document")
local host = require("native.host")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local commands = {}

---@alias EditorCommand string its label is the string "editor.do_" and this

---As they are printed on the keys.
---@type table<EditorCommand, string>
commands.SHORTCUTS = {
  drive = "T", drive_here = "Shift+T", check = "C", watch = "Shift+C", settings = "Tab", pick = "I",
  undo = "Ctrl+Z", redo = "Ctrl+Y", mark = "M", insert = "Insert", delete = "-", to_start = "Home", to_gate = "End",
  save = "Ctrl+S", copy = "Ctrl+C", paste = "Ctrl+V", new = "Ctrl+N",
}

---@type table<string, EditorCommand>
commands.BY_SHORTCUT = { ["Ctrl+Shift+Z"] = "redo", ["="] = "insert", ["Shift+="] = "insert", ["+"] = "insert",
  ["Num +"] = "insert", ["Num -"] = "delete" }
for command, shortcut in pairs(commands.SHORTCUTS) do
  commands.BY_SHORTCUT[shortcut] = command
end

---@param press Press
---@return EditorCommand?
function commands.asked_by(press)
  local held = (press.with_control_key and "Ctrl+" or "") .. (press.with_shift_key and "Shift+" or "")
  return commands.BY_SHORTCUT[held .. tostring(press.label)]
end

---@param command EditorCommand
---@return string
function commands.label(command)
  return strings.get("editor.do_" .. command)
end

---@param could boolean
local function sound(could)
  host.play_effect(could and "road_paint" or "refusal")
end

---Those that need no other screen.
---@param editor EditorState
---@return table<EditorCommand, fun()>
function commands.at(editor)
  local document, grid = editor.document, editor.grid
  ---Shows the place, if that is not on the screen.
  ---@param could boolean
  local function retraced(could)
    sound(could)
    if could and document.touched and not grid:shows(1, document.touched) then
      grid:centre_on(grid.lane, document.touched)
    end
  end
  return {
    undo = function()
      retraced(document:undo())
    end,
    redo = function()
      retraced(document:redo())
    end,
    mark = function()
      grid.corner = not grid.corner and { lane = grid.lane, row = grid.row } or nil
    end,
    insert = function()
      local area = grid:area()
      local first, last = math.min(area.first, document:length()), math.min(area.last, document:length())
      local could = document:repeat_rows(first, last)
      sound(could)
      -- The box moves on to the copy, ready to be repeated again.
      if could and grid.corner then
        grid.corner.row = last + 1
      end
      grid:go_to(grid.lane, could and 2 * last - first + 1 or last)
    end,
    delete = function()
      local area = grid:area()
      sound(document:delete_rows(area.first, area.last))
      grid.corner = nil
      grid:go_to(grid.lane, math.min(area.first, document:length()))
    end,
    pick = function()
      local kind, height = RoadDocument.tile(document.layout, grid.lane, grid.row)
      for brush, each in ipairs(tiles.KINDS) do
        editor.brush = each == kind and brush or editor.brush
      end
      editor:take_height(height)
    end,
    to_start = function()
      grid:go_to(grid.lane, 1)
    end,
    to_gate = function()
      grid:go_to(grid.lane, document:length())
    end,
    check = function()
      editor:start_check()
    end,
    copy = function()
      editor:copy()
    end,
  }
end

return commands
