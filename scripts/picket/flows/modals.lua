-- Screens that can open from several places, and return to the previous screen: keys, manual and options.
local callback = require("lib.callback_with_args")
local lazy = require("lib.lazy")
local screens = require("lib.screen_manager")

local controls_screen = lazy.module("picket.screens.controls") ---@module "picket.screens.controls"
local keys_screen = lazy.module("picket.screens.key_reference") ---@module "picket.screens.key_reference"
local manual_screen = lazy.module("picket.screens.manual") ---@module "picket.screens.manual"
local options_screen = lazy.module("picket.screens.options") ---@module "picket.screens.options"
local saves_menu = lazy.module("app.saves_menu") ---@module "app.saves_menu"

local modals = {}

function modals.keys()
  screens.show(keys_screen(screens.current, screens.session and screens.session.has_tools, screens.bookmark()))
end

function modals.manual()
  screens.push(manual_screen)
end

function modals.options()
  screens.show(options_screen({ back = screens.bookmark(), controls = callback(screens.push, controls_screen),
    saves = saves_menu.open }))
end

return modals
