-- Screens that can open from several places, and return to the previous screen: keys, manual and options.
local lazy = require("lib.lazy")
local screens = require("lib.screen_manager")

local controls_screen = lazy.module("picket.screens.controls") ---@module "picket.screens.controls"
local keys_screen = lazy.module("picket.screens.key_reference") ---@module "picket.screens.key_reference"
local manual_screen = lazy.module("picket.screens.manual") ---@module "picket.screens.manual"
local options_screen = lazy.module("picket.screens.options") ---@module "picket.screens.options"

local modals = {}

function modals.keys()
  screens.push(function(go, behind)
    return keys_screen(behind, screens.session and screens.session.has_tools, go.back)
  end)
end

function modals.manual()
  screens.push(manual_screen)
end

function modals.options()
  screens.push(function(go)
    return options_screen({
      back = go.back,
      controls = function()
        screens.push(controls_screen)
      end,
    })
  end)
end

return modals
