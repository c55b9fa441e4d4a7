-- A question before something that cannot be undone. The safe answer is the one selected.
local Spots = require("lib.spots")
local draw = require("native.draw")
local ega = require("lib.ega")
local panel = require("lib.panel")

---@class Question
---@field text string
---@field yes string
---@field no string
---@field stands? fun(): boolean once this is false, it takes the safe answer and goes

---@param behind Screen
---@param question Question
---@param go { yes: fun(), no: fun() }
---@return Screen
return function(behind, question, go)
  local rows = draw.wrap(question.text, 212)
  local height = #rows * 10 + 38
  local top = (190 - height) // 2
  local answers = Spots.new({
    { label = question.no, choose = go.no, box = { x = 54, y = top + height - 22, width = 102, height = 15 } },
    { label = question.yes, choose = go.yes, box = { x = 164, y = top + height - 22, width = 102, height = 15 } },
  })
  return {
    name = "question",
    press = function(press)
      if press.back then
        go.no()
      else
        answers:press(press)
      end
    end,
    update = function()
      answers:update()
      if question.stands and not question.stands() then
        go.no()
      end
    end,
    draw = function()
      panel.draw_over(behind, { x = 44, y = top, width = 232, height = height }, ega.light_red)
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 1 + 10 * i, ega.white, "centre")
      end
      answers:draw()
    end,
  }
end
