-- Screens that open over another, and lead back to it.
local confirm_screen = require("lib.confirm")
local controls_screen = require("causeway.screens.controls")
local director = require("lib.director")
local help_screen = require("causeway.screens.help")
local options_screen = require("causeway.screens.options")
local records = require("causeway.records")
local strings = require("lib.strings")

local errands = {}

---What goes on behind a menu.
---@alias Scene { update: fun(seconds: number), draw: fun() }

---@param question Question
---@param agreed fun()
function errands.confirm(question, agreed)
  director.visit(function(go, behind)
    return confirm_screen(behind, question, { yes = agreed, no = go.back })
  end)
end

---It asks first if a record would be lost.
---@param leave fun()
function errands.quit(leave)
  if records.any_unsaved() then
    errands.confirm({ text = strings.get("results.lose"), yes = strings.get("results.go_anyway"),
      no = strings.get("results.stay") }, leave)
  else
    leave()
  end
end

function errands.help()
  director.visit(function(go, behind)
    return help_screen(behind, go.back)
  end)
end

---@param scene Scene
---@param back fun() shows the screen afresh, since the language may have changed
function errands.options(scene, back)
  director.show(options_screen(scene, {
    back = back,
    controls = function()
      director.visit(function(go)
        return controls_screen(scene, go.back)
      end)
    end,
  }))
end

return errands
