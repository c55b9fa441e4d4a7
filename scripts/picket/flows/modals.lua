-- Screens that open over another, and lead back to it.
local director = require("lib.screen_manager")
local later = require("lib.lazy")

local controls_screen = later("picket.screens.controls") ---@module "picket.screens.controls"
local keys_screen = later("picket.screens.key_reference") ---@module "picket.screens.key_reference"
local manual_screen = later("picket.screens.manual") ---@module "picket.screens.manual"
local options_screen = later("picket.screens.options") ---@module "picket.screens.options"

local errands = {}

function errands.keys()
  director.visit(function(go, behind)
    return keys_screen(behind, director.in_flight and director.in_flight.has_tools, go.back)
  end)
end

function errands.manual()
  director.visit(manual_screen)
end

function errands.options()
  director.visit(function(go)
    return options_screen({
      back = go.back,
      controls = function()
        director.visit(controls_screen)
      end,
    })
  end)
end

return errands
