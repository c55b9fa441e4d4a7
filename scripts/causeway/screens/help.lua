-- The F1 screens: one for the game, and one for the editor.
local actions = require("lib.input.actions")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local keycap = require("lib.input.keycap")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local touch_buttons = require("causeway.touch_buttons")
local ui = require("lib.ui")

local help_screens = {}

local GAME_BOX, LISTS_TOP = { x = 6, y = 6, width = 308, height = 177 }, 58
local EDITOR_BOX, COLUMN_SPLIT, ROW = { x = 2, y = 1, width = 316, height = 184 }, 116, 12

---@param back fun()
---@param draw_page fun()
---@return Screen
local function page(back, draw_page)
  return {
    name = "keys",
    press = function(press)
      if press.back or press.accept or press.click or press.help then
        back()
      end
    end,
    draw = draw_page,
  }
end

---The goal, the keys and the special tiles.
---@param names string[] the actions to list
---@param go { back: fun() }
---@param behind Screen
---@return Screen
function help_screens.game(names, go, behind)
  return page(go.back, function()
    ui.dialog(behind, GAME_BOX)
    draw.text(strings.get("title.help"), 160, 12, ega.yellow, "centre")
    ui.paragraph(strings.get("help.aim"), 14, 25, 292, ega.white)
    for i, action in ipairs(names) do
      local y = LISTS_TOP + 4 + (i - 1) * 17
      draw.text(strings.get(actions.BY_NAME[action].caption_key or "controls.other"), 14, y, ega.grey)
      keycap.draw(host.uses_touch() and { touch_buttons[action] } or keycap.names_with_fixed(action), 82, y)
    end
    for i, name in ipairs(tiles.SPECIALS) do
      local kind, y = tiles.by_name[name], LISTS_TOP + (i - 1) * 20
      draw.rect(184, y + 2, 18, 14, kind.color)
      tiles.draw_icon(name, 188, y + 4, kind.icon_color, 2)
      draw.text(strings.get("tile." .. name), 208, y, ega.white)
      draw.text(strings.get("help." .. name), 208, y + 9, ega.grey)
    end
    ui.hint_bar(strings.raw("help.hint"))
  end)
end

---The editor's keys.
---@param go { back: fun() }
---@param behind Screen
---@return Screen
function help_screens.editor(go, behind)
  local lines = {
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
  return page(go.back, function()
    ui.dialog(behind, EDITOR_BOX)
    for i, line in ipairs(lines) do
      local y = EDITOR_BOX.y - 6 + i * ROW
      draw.text(input.expand_keys(line[1]), COLUMN_SPLIT - 5, y, ega.light_cyan, "right")
      draw.text(strings.get(line[2]), COLUMN_SPLIT + 5, y, ega.white)
    end
    ui.paragraph(strings.get("editor.key_reach"), EDITOR_BOX.x + 8, 163, EDITOR_BOX.width - 16, ega.yellow)
    ui.hint_bar(strings.raw("editor.hint_back"))
  end)
end

return help_screens
