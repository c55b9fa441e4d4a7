-- The editor: the grid at the left, the tools at the right, and between them the road as it will look.
local PaintTool = require("causeway.editor.paint_tool")
local RoadPreview = require("causeway.editor.preview")
local Toolbar = require("causeway.editor.toolbar")
local controls_file = require("lib.input.controls_file")
local commands = require("causeway.editor.commands")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local ui = require("lib.ui")
local road_file = require("causeway.road_file")
local grid_renderer = require("causeway.editor.grid_renderer")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local MESSAGE_LEFT, MESSAGE_TOP = grid_renderer.RIGHT + 1, 13
local MESSAGE_WIDTH = Toolbar.LEFT - MESSAGE_LEFT
local HINT_WIDTH = 316
local MOUSE_BUTTONS = { ["Right button"] = true, ["Middle button"] = true }

---@param editor EditorState
local function draw_heading(editor)
  local layout = editor.document.layout
  local facts = strings.get("editor.facts",
    { world = words.world(layout.world), gravity = words.amount(layout.gravity), rows = #layout.rows })
  facts = ui.truncate_code(facts, 220)
  draw.tint(0, 0, 320, 12, ega.black, 0.85)
  draw.rect(0, 12, 320, 1, ega.blue)
  draw.text(facts, 316, 2, ega.grey, "right")
  local name = ui.truncate_code(road_file.title(layout.name), 295 - draw.width(facts))
  draw.text(name .. (editor.document:is_unsaved() and " *" or ""), 4, 2, ega.yellow)
end

---@param text string
---@param color integer
---@param share? number of a bar under it
local function draw_message(text, color, share)
  local rows = draw.wrap(text, MESSAGE_WIDTH - 8)
  local bottom = MESSAGE_TOP + #rows * 10 + 4
  draw.tint(MESSAGE_LEFT, MESSAGE_TOP, MESSAGE_WIDTH, bottom - MESSAGE_TOP, ega.black, 0.85)
  for i, row in ipairs(rows) do
    draw.text(row, MESSAGE_LEFT + 4, MESSAGE_TOP - 7 + i * 10, color)
  end
  draw.rect(MESSAGE_LEFT, bottom, MESSAGE_WIDTH, share and 3 or 0, ega.dark_grey)
  draw.rect(MESSAGE_LEFT, bottom, math.floor(MESSAGE_WIDTH * (share or 1)), share and 3 or 1, color)
end

---Some gamepads' buttons have long names, and then the last hint gives way.
---@return string
local function hint()
  local whole = strings.raw("editor.hint")
  return draw.width(input.expand_keys(whole)) <= HINT_WIDTH and whole or whole:match("^(.*)  ")
end

---If Pause has lost its key, the one that goes back must open the menu.
---@return boolean
local function menu_has_a_key()
  local device = controls_file.device_in_use()
  return device.kind == "gamepad" or controls.bound(device.id, "pause")[1] ~= nil
end

---@param editor EditorState
---@param go table<EditorCommand, fun()>
---@return Screen
return function(editor, go)
  local paint_tool, preview = PaintTool.new(editor), RoadPreview.new(editor)

  ---@param command EditorCommand
  local function obey(command)
    paint_tool:lift()
    go[command]()
    editor.document:commit()
  end

  local toolbar = Toolbar.new(editor, obey)

  ---Ctrl comes first, since S is also a direction. Other shortcuts come last, so that they yield to rebound keys.
  ---@param press Press
  local function answer_key(press)
    local command, digit = commands.asked_by(press), tostring(press.label):match("^%d$")
    if command and press.with_control_key then
      obey(command)
    elseif press.back and (editor.check or editor.grid.corner) then
      editor.check, editor.grid.corner = nil, nil
    elseif press.back or press.pause then
      obey(press.back and menu_has_a_key() and "leave" or "menu")
    elseif press.next_brush or press.previous_brush then
      editor:take_brush(editor.brush + (press.next_brush and 1 or -1))
    elseif press.next_height then
      editor:take_height(editor.height + 1)
    elseif paint_tool:press(press) then
      return
    elseif command then
      obey(command)
    elseif digit then
      editor:take_brush(tonumber(digit) + 1 --[[@as integer]])
    end
  end

  return {
    name = "editor",
    help = function()
      obey("keys")
    end,
    press = function(press)
      if not (press.click or MOUSE_BUTTONS[press.label]) then
        return answer_key(press)
      end
      paint_tool:click(press)
      if press.click then
        toolbar:click(press)
      elseif not press.back then
        obey("pick")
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
