-- The editor's F1 screen, which lists its keys.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local strings = require("lib.strings")
local ui = require("lib.ui")

local BOX = { x = 2, y = 1, width = 316, height = 184 }
local MIDDLE, ROW = 116, 12

---@return string[][] lines of keys, and what they do
local function lines()
  return {
    { "{key:menu_left} {key:menu_right} {key:menu_up} {key:menu_down}", "editor.key_move" },
    { "PgUp, PgDn, LT, RT", "editor.key_page" },
    { "{key:accept}", "editor.key_paint" },
    { "{key:erase}", "editor.key_erase" },
    { "Shift", "editor.key_wide" },
    { "{key:previous_brush}, {key:next_brush}, 0-9", "editor.key_brush" },
    { "{key:next_height}", "editor.key_height" },
    { "{key:pause}", "editor.key_menu" },
    { strings.get("editor.left_button"), "editor.key_paint" },
    { "Ctrl+" .. strings.get("editor.left_button"), "editor.do_mark" },
    { strings.get("editor.right_button"), "editor.key_erase" },
    { strings.get("editor.middle_button"), "editor.do_pick" },
    { strings.get("editor.wheel"), "editor.key_scroll" },
  }
end

---@param behind Screen
---@param back fun()
---@return Screen
return function(behind, back)
  return {
    name = "keys",
    press = function(press)
      if press.back or press.accept or press.click or press.help then
        back()
      end
    end,
    draw = function()
      ui.dialog(behind, BOX)
      for i, line in ipairs(lines()) do
        local y = BOX.y - 6 + i * ROW
        draw.text(input.expand_keys(line[1]), MIDDLE - 5, y, ega.light_cyan, "right")
        draw.text(strings.get(line[2]), MIDDLE + 5, y, ega.white)
      end
      ui.paragraph(strings.get("editor.key_reach"), BOX.x + 8, 163, BOX.width - 16, ega.yellow)
      ui.hint_bar(strings.raw("editor.hint_back"))
    end,
  }
end
