-- A dialog that asks before something that cannot be undone. The safe answer is selected first.
local answer_dialog = require("lib.answer_dialog")
local callback = require("lib.callback_with_args")
local ui = require("lib.ui")

local TWO_ANSWERS = { width = 232, text_width = 212, left = 54, step = 110, button_width = 102 }
local THREE_ANSWERS = { width = 306, text_width = 286, left = 17, step = 98, button_width = 90 }

---@class ConfirmQuestion
---@field name? string of the screen
---@field text string
---@field yes string
---@field no string
---@field other? { label: string, choose: fun(close: fun()) } a third answer, shown between no and yes

---@param behind Screen
---@param question ConfirmQuestion
---@param go { yes: fun(), no: fun() }
---@return Screen
return function(behind, question, go)
  local answers = { { label = question.no, choose = go.no }, { label = question.yes, choose = go.yes } }
  local other = question.other
  if other then
    table.insert(answers, 2, { label = other.label, choose = callback(other.choose, go.no) })
  end
  local buttons, draw = answer_dialog(behind, question.text, answers, other and THREE_ANSWERS or TWO_ANSWERS)
  return ui.screen({ name = question.name or "question", menu = buttons, back = go.no, draw = draw })
end
