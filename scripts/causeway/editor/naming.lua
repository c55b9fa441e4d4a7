-- Typing a road's name.
local LineEditor = require("lib.input.line_editor")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local ui = require("lib.ui")
local strings = require("lib.strings")

local LONGEST_NAME = 100 -- characters
local BOX = { x = 24, y = 70, width = 272, height = 42 }
local LEFT, Y, WIDTH = BOX.x + 12, BOX.y + 24, BOX.width - 24

---@param behind Screen
---@param name string
---@param go { named: fun(name: string), back: fun() }
---@return Screen
return function(behind, name, go)
  local line = LineEditor.new()
  line:insert(name)

  ---@param character string
  local function take(character)
    if utf8.len(character) and utf8.len(line:text()) < LONGEST_NAME then
      line:insert(character:find("%c") and " " or character)
    else
      host.play_effect("refusal")
    end
  end

  return {
    name = "name",
    typing = true,
    press = function(press)
      if press.back then
        go.back()
      elseif press.accept then
        go.named(line:text())
      end
    end,
    update = function()
      for _, stroke in ipairs(input.typed()) do
        if stroke.key == "enter" then
          return go.named(line:text())
        elseif stroke.text then
          take(stroke.text)
        else
          line:press(stroke.key)
        end
      end
    end,
    draw = function()
      ui.dialog(behind, BOX)
      draw.text(strings.get("editor.type_name"), 160, BOX.y + 7, ega.yellow, "centre")
      draw.rect(LEFT - 4, Y - 3, WIDTH + 8, 14, ega.blue)
      local cursor = draw.width(line.before)
      local x = LEFT - math.max(cursor - WIDTH, 0)
      draw.clip(LEFT - 2, Y - 3, WIDTH + 4, 14)
      draw.ink(line:text(), x, Y, ega.white)
      draw.rect(x + cursor, Y - 1, 1, 10, ega.yellow)
      draw.clip()
      ui.hint_bar(strings.raw("editor.hint_name"))
    end,
  }
end
