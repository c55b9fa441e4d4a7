-- Screens that open over another, and lead back to it.
local confirm_screen = require("lib.confirm")
local director = require("lib.director")

local errands = {}

---@param question Question
---@param agreed fun()
function errands.confirm(question, agreed)
  director.visit(function(go, behind)
    return confirm_screen(behind, question, { yes = agreed, no = go.back })
  end)
end

---@param back fun() shows the screen afresh, since the language may have changed
function errands.options(back)
  back()
end

return errands
