-- A dialog with some text above a row of buttons.
local Hotspots = require("lib.hotspots")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

---In pixels. `left` is the first button's x, and `step` is the distance to the next.
---@alias AnswerLayout { width: integer, text_width: integer, left: integer, step: integer, button_width: integer }

---@param behind Screen
---@param text string
---@param answers { label: string, choose: fun(), box: Box? }[] the first is selected; each is given its box
---@param layout AnswerLayout
---@return Hotspots buttons, fun() draw
return function(behind, text, answers, layout)
  local rows = draw.wrap(text, layout.text_width)
  local height = #rows * 10 + 38
  local box = { x = 160 - layout.width // 2, y = (190 - height) // 2, width = layout.width, height = height }
  for i, answer in ipairs(answers) do
    answer.box = { x = layout.left + (i - 1) * layout.step, y = box.y + height - 22, width = layout.button_width,
      height = 15 }
  end
  local buttons = Hotspots.new(answers)
  return buttons, function()
    ui.dialog(behind, box, ega.light_red)
    for i, row in ipairs(rows) do
      draw.text(row, 160, box.y - 1 + 10 * i, ega.white, "centre")
    end
    buttons:draw()
  end
end
