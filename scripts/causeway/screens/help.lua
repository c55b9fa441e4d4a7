-- Causeway's F1 screen: the goal, the keys and the special tiles.
local actions = require("lib.input.actions")
local draw = require("native.draw")
local ega = require("lib.ega")
local keycap = require("lib.input.keycap")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local ui = require("lib.ui")

local TOP = 58

---@param behind Screen
---@param names string[]
---@param back fun()
---@return Screen
return function(behind, names, back)
  return {
    name = "keys",
    press = function(press)
      if press.back or press.accept or press.click or press.help then
        back()
      end
    end,
    draw = function()
      ui.dialog(behind, { x = 6, y = 6, width = 308, height = 177 })
      draw.text(strings.get("title.help"), 160, 12, ega.yellow, "centre")
      ui.paragraph(strings.get("help.aim"), 14, 25, 292, ega.white)
      for i, action in ipairs(names) do
        local y = TOP + 4 + (i - 1) * 17
        draw.text(strings.get(actions.BY_NAME[action].caption_key or "controls.other"), 14, y, ega.grey)
        keycap.draw(keycap.names_with_fixed(action), 82, y)
      end
      for i, name in ipairs(tiles.SPECIALS) do
        local kind, y = tiles.by_name[name], TOP + (i - 1) * 20
        draw.rect(184, y + 2, 18, 14, kind.color)
        tiles.draw_icon(name, 188, y + 4, kind.icon_color, 2)
        draw.text(strings.get("tile." .. name), 208, y, ega.white)
        draw.text(strings.get("help." .. name), 208, y + 9, ega.grey)
      end
      ui.hint_bar(strings.raw("help.hint"))
    end,
  }
end
