-- The editor's commands and their shortcuts. session.lua adds the commands that open other screens.
local host = require("native.host")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local commands = {}

---@alias EditorCommand string as a rule, its label is the string "editor.do_COMMAND"

---By the labels printed on the keys.
---@type table<EditorCommand, string>
commands.SHORTCUTS = {
  drive = "T", drive_here = "Shift+T", check = "C", watch = "Shift+C", settings = "Tab", pick = "I",
  undo = "Ctrl+Z", redo = "Ctrl+Y", mark = "M", insert = "Insert", delete = "-", to_start = "Home", to_gate = "End",
  save = "Ctrl+S", copy = "Ctrl+C", paste = "Ctrl+V",
  new = host.is_browser() and "Shift+N" or "Ctrl+N", -- a browser never passes on Ctrl+N
}

---@type table<string, EditorCommand>
commands.BY_SHORTCUT = { ["Ctrl+Shift+Z"] = "redo", ["="] = "insert", ["Shift+="] = "insert", ["+"] = "insert",
  ["Num +"] = "insert", ["Num -"] = "delete" }
for command, shortcut in pairs(commands.SHORTCUTS) do
  commands.BY_SHORTCUT[shortcut] = command
end

---@param press Press
---@return EditorCommand?
function commands.for_press(press)
  local modifiers = (press.with_control_key and "Ctrl+" or "") .. (press.with_shift_key and "Shift+" or "")
  return commands.BY_SHORTCUT[modifiers .. tostring(press.label)]
end

---@param command EditorCommand
---@return string
function commands.label(command)
  return strings.get(command == "download" and "files.download" or "editor.do_" .. command)
end

---@param succeeded boolean
local function play_feedback(succeeded)
  host.play_effect(succeeded and "road_paint" or "refusal")
end

---@param editor EditorState
---@return table<EditorCommand, fun()>
function commands.handlers(editor)
  local document, grid = editor.document, editor.grid
  ---Scrolls to the changed row, if it is off the screen.
  ---@param succeeded boolean
  local function after_undo(succeeded)
    play_feedback(succeeded)
    if succeeded and document.changed_row and not grid:is_visible(1, document.changed_row) then
      grid:centre_on(grid.lane, document.changed_row)
    end
  end
  return {
    undo = function()
      after_undo(document:undo())
    end,
    redo = function()
      after_undo(document:redo())
    end,
    mark = function()
      grid.corner = not grid.corner and { lane = grid.lane, row = grid.row } or nil
    end,
    insert = function()
      local area = grid:area()
      local first, last = math.min(area.first, document:length()), math.min(area.last, document:length())
      local succeeded = document:repeat_rows(first, last)
      play_feedback(succeeded)
      -- Move the selection to the copy, so that it can be repeated again.
      if succeeded and grid.corner then
        grid.corner.row = last + 1
      end
      grid:go_to(grid.lane, succeeded and 2 * last - first + 1 or last)
    end,
    delete = function()
      local area = grid:area()
      play_feedback(document:delete_rows(area.first, area.last))
      grid.corner = nil
      grid:go_to(grid.lane, math.min(area.first, document:length()))
    end,
    pick = function()
      local kind, height = tiles.at(document.layout, grid.lane, grid.row)
      for brush, each in ipairs(tiles.KINDS) do
        editor.brush = each == kind and brush or editor.brush
      end
      editor:select_height(height)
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
