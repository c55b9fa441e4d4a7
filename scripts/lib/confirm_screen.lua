-- A dialog that asks before something that cannot be undone. The safe answer is selected first.
local Hotspots = require("lib.hotspots")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

---@class Question
---@field text string
---@field yes string
---@field no string
---@field other? { label: string, choose: fun(close: fun()) } a third answer, shown between no and yes

---@param behind Screen
---@param question Question
---@param go { yes: fun(), no: fun() }
---@return Screen
return function(behind, question, go)
  local buttons = { { label = question.no, choose = go.no }, { label = question.yes, choose = go.yes } }
  local other = question.other
  if other then
    table.insert(buttons, 2, { label = other.label, choose = function()
      other.choose(go.no)
    end })
  end
  local width = other and 306 or 232
  local left, step = 160 - width // 2, (width - 12) // #buttons
  local rows = draw.wrap(question.text, width - 20)
  local height = #rows * 10 + 38
  local top = (190 - height) // 2
  for i, button in ipairs(buttons) do
    button.box = { x = left + 10 + (i - 1) * step, y = top + height - 22, width = step - 8, height = 15 }
  end
  local answers = Hotspots.new(buttons)
  return ui.screen({
    name = "question",
    menu = answers,
    back = go.no,
    draw = function()
      ui.dialog(behind, { x = left, y = top, width = width, height = height }, ega.light_red)
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 1 + 10 * i, ega.white, "centre")
      end
      answers:draw()
    end,
  })
end
