-- The editor's main screen: the grid on the left, the toolbar on the right, and the 3D preview between them.
local PaintTool = require("causeway.editor.paint_tool")
local RoadPreview = require("causeway.editor.preview")
local Toolbar = require("causeway.editor.toolbar")
local commands = require("causeway.editor.commands")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local grid_renderer = require("causeway.editor.grid_renderer")
local input = require("native.input")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local ui = require("lib.ui")
local worlds = require("causeway.worlds")

local MESSAGE_LEFT, MESSAGE_TOP = grid_renderer.RIGHT + 1, 13
local MESSAGE_WIDTH = Toolbar.LEFT - MESSAGE_LEFT
local HINT_WIDTH = 316
local MOUSE_BUTTONS = { ["Right button"] = true, ["Middle button"] = true }

---@param editor EditorState
local function draw_heading(editor)
  local layout = editor.document.layout
  local summary = strings.get("editor.facts",
    { world = worlds.name(layout.world), gravity = road_file.format_number(layout.gravity), rows = #layout.rows })
  summary = ui.truncate_code(summary, 220)
  draw.tint(0, 0, 320, 12, ega.black, 0.85)
  draw.rect(0, 12, 320, 1, ega.blue)
  draw.text(summary, 316, 2, ega.grey, "right")
  local name = ui.truncate_code(road_file.title(layout.name), 295 - draw.width(summary))
  draw.text(name .. (editor.document:is_unsaved() and " *" or ""), 4, 2, ega.yellow)
end

---@param text string
---@param color integer
---@param progress? number from 0 to 1, for a bar under the text
local function draw_message(text, color, progress)
  local rows = draw.wrap(text, MESSAGE_WIDTH - 8)
  local bottom = MESSAGE_TOP + #rows * 10 + 4
  draw.tint(MESSAGE_LEFT, MESSAGE_TOP, MESSAGE_WIDTH, bottom - MESSAGE_TOP, ega.black, 0.85)
  for i, row in ipairs(rows) do
    draw.text(row, MESSAGE_LEFT + 4, MESSAGE_TOP - 7 + i * 10, color)
  end
  draw.rect(MESSAGE_LEFT, bottom, MESSAGE_WIDTH, progress and 3 or 0, ega.dark_grey)
  draw.rect(MESSAGE_LEFT, bottom, math.floor(MESSAGE_WIDTH * (progress or 1)), progress and 3 or 1, color)
end

---Drops the last hint if a gamepad's long button names make the line too wide.
---@return string
local function hint()
  local whole = strings.raw("editor.hint")
  return draw.width(input.expand_keys(whole)) <= HINT_WIDTH and whole or whole:match("^(.*)  ")
end

---If Pause has no key, Back opens the menu instead of leaving.
---@return boolean
local function menu_has_a_key()
  local device = controls.active_device()
  return device.kind == "gamepad" or controls.bound(device.id, "pause")[1] ~= nil
end

---@param editor EditorState
---@param go table<EditorCommand, fun()>
---@return Screen
return function(editor, go)
  local paint_tool, preview = PaintTool.new(editor), RoadPreview.new(editor)

  ---@param command EditorCommand
  local function run_command(command)
    paint_tool:end_stroke()
    go[command]()
    editor.document:commit()
  end

  local toolbar = Toolbar.new(editor, run_command)

  ---Ctrl shortcuts come first, because S is also a direction. Other shortcuts come last, so rebound keys win.
  ---@param press Press
  local function handle_key(press)
    local command, digit = commands.for_press(press), tostring(press.label):match("^%d$")
    if command and press.with_control_key then
      run_command(command)
    elseif press.back and (editor.check or editor.grid.corner) then
      editor.check, editor.grid.corner = nil, nil
    elseif press.back or press.pause then
      run_command(press.back and menu_has_a_key() and "leave" or "menu")
    elseif press.next_brush or press.previous_brush then
      editor:select_brush(editor.brush + (press.next_brush and 1 or -1))
    elseif press.next_height then
      editor:select_height(editor.height + 1)
    elseif paint_tool:press(press) then
      return
    elseif command then
      run_command(command)
    elseif digit then
      editor:select_brush(tonumber(digit) + 1 --[[@as integer]])
    end
  end

  return {
    name = "editor",
    help = function()
      run_command("keys")
    end,
    press = function(press)
      if not (press.click or MOUSE_BUTTONS[press.label]) then
        return handle_key(press)
      end
      paint_tool:click(press)
      if press.click then
        toolbar.hotspots:press(press)
      elseif not press.back then
        run_command("pick")
      end
    end,
    update = function(seconds)
      paint_tool:update(seconds)
      editor:update()
      preview:update(seconds)
    end,
    draw = function()
      preview:draw(MESSAGE_LEFT + MESSAGE_WIDTH // 2)
      grid_renderer.draw(editor)
      toolbar:draw()
      draw_heading(editor)
      local advice = editor:advice()
      if editor.check then
        local row = editor.check.row
        draw_message(strings.get("editor.checking", { row = row }), ega.light_cyan,
          math.min(row / editor.document:length(), 1))
      elseif editor.grid.corner then
        local area = editor.grid:area()
        draw_message(strings.get("editor.marked", { lanes = area.right - area.left + 1,
          rows = area.last - area.first + 1 }), ega.yellow)
      elseif editor.message then
        draw_message(editor.message.text, editor.message.color)
      elseif advice then
        draw_message(advice, ega.yellow)
      end
      draw.rect(0, 187, 320, 13, ega.black)
      ui.hint_bar(editor.check and strings.raw("editor.hint_checking") or hint())
    end,
  }
end
