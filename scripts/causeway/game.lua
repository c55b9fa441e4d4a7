-- What the engine calls for `picket causeway`, and what the cabinet in Picket's wardroom calls.
require("lib.strict")
local bindings = require("lib.bindings")
local director = require("lib.director")
local front = require("causeway.flows.front")
local host = require("native.host")
local options = require("lib.options")
local road_file = require("causeway.road_file")
local scenery = require("causeway.scenery")
local shell = require("lib.shell")
local strings = require("lib.strings")
local workshop = require("causeway.flows.workshop")

local game = { frame = shell.frame }

---@class CausewayCommand
---@field command? "play"|"edit"|"export"|"sim"
---@field operand? string a road's number or a path
---@field language? string
---@field json? boolean
---@field shots? { tick: integer, path: string }[]

---@type Game
local CAUSEWAY = { name = "Causeway", help = front.help, after_frame = front.after_frame, forget = scenery.forget,
  is_translated = true }

---@param wanted CausewayCommand
function game.start(wanted)
  director.game = CAUSEWAY
  options.load({ language = wanted.language })
  bindings.load()
  shell.start(function()
    if wanted.command == "play" then
      front.play(road_file.open(wanted.operand))
    elseif wanted.command == "edit" then
      workshop.edit_file(wanted.operand, host.quit)
    else
      front.start(host.quit)
    end
  end)
end

---Plays it inside another game.
---@param back fun()
function game.visit(back)
  local outer = director.game
  director.game, strings.language = CAUSEWAY, options.get("language")
  front.start(function()
    director.game, strings.language = outer, "en"
    back()
  end)
end

return game
