-- Asks for a film's name. The suggestion can be accepted as it is, and typing replaces it.
local LineEditor = require("lib.input.line_editor")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local naming = require("picket.films.naming")
local ui = require("lib.ui")

local BOX = { x = 24, y = 62, width = 272, height = 58 }
local FIELD = { x = 32, y = 82, width = 256, height = 14 }

---@param suggestion string
---@param go { done: fun(text: string), back: fun() }
---@param behind Screen
---@return Screen
return function(suggestion, go, behind)
  local editor, is_untouched = LineEditor.new(), true
  editor:insert(suggestion)

  ---@return boolean is_entered
  local function read_keystrokes()
    for _, stroke in ipairs(input.typed()) do
      if stroke.key == "enter" then
        return true
      elseif is_untouched and (stroke.text or stroke.key == "backspace") then
        editor = LineEditor.new()
      end
      is_untouched = false
      if stroke.key then
        editor:press(stroke.key)
      elseif (utf8.len(editor:text()) or 0) < naming.MAX_CHARACTERS then
        editor:insert(stroke.text)
      end
    end
    return false
  end

  local function finish()
    go.done(editor:text():find("%S") and editor:text() or suggestion)
  end

  local screen = ui.screen({
    name = "name the film",
    back = go.back,
    press = function(press)
      if press.accept then
        finish()
      end
    end,
    update = function()
      if read_keystrokes() then
        finish()
      end
    end,
    draw = function(time)
      ui.dialog(behind, BOX)
      draw.text("NAME THE FILM", 160, BOX.y + 7, ega.yellow, "centre")
      draw.frame(FIELD.x, FIELD.y, FIELD.width, FIELD.height, ega.cyan)
      local cursor = FIELD.x + 4 + draw.width(editor.before)
      if is_untouched then
        draw.rect(FIELD.x + 3, FIELD.y + 2, math.min(cursor - FIELD.x - 2, FIELD.width - 6), 10, ega.blue)
      elseif time % 1 < 0.6 then
        draw.rect(cursor, FIELD.y + 2, 1, 10, ega.yellow)
      end
      draw.text(ui.cut(editor:text(), FIELD.width - 8), FIELD.x + 4, FIELD.y + 3, ega.white)
      draw.text("A named film is kept until you delete it.", 160, BOX.y + 42, ega.grey, "centre")
      ui.hint_bar("{key:accept}: keep      {key:back}: cancel")
    end,
  })
  screen.typing = true
  return screen
end
