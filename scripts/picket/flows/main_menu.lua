-- The title screen, and the screens that its menu opens.
local callback = require("lib.callback_with_args")
local home = require("lib.home")
local host = require("native.host")
local lazy = require("lib.lazy")
local library = require("picket.mod_library")
local modals = require("picket.flows.modals")
local mods = require("picket.mods")
local options = require("lib.options")
local quit = require("lib.quit")
local screens = require("lib.screen_manager")
local title_screen = require("picket.screens.title")

local attract_screen = lazy.module("picket.screens.attract") ---@module "picket.screens.attract"
local choose_slot = lazy.module("picket.flows.slot_select") ---@module "picket.flows.slot_select"
local credits_screen = lazy.module("picket.screens.credits") ---@module "picket.screens.credits"
local film_room = lazy.module("picket.flows.film_room") ---@module "picket.flows.film_room"
local instant_action = lazy.module("picket.flows.instant_action") ---@module "picket.flows.instant_action"
local mod_browser = lazy.module("picket.flows.mod_browser") ---@module "picket.flows.mod_browser"
local run_menu = lazy.module("picket.flows.run_menu") ---@module "picket.flows.run_menu"
local switch_game = lazy.module("app.switch_game") ---@module "app.switch_game"

local main_menu = {}

local function open_campaign()
  screens.set_recovery(open_campaign, main_menu.title)
  choose_slot(nil, { back = main_menu.title, title = main_menu.title })
end

local function open_mods()
  mod_browser.enter(main_menu.title)
end

local function open_films()
  film_room.browse(screens.bookmark())
end

local function attract()
  screens.show(attract_screen(screens.current.draw, main_menu.title))
end

---@param selected? string the label of the entry that the player has come back from
local function show_title(selected)
  screens.set_recovery(main_menu.title, home.recover)
  library.refresh()
  mods.set_priority("last")
  host.play_music("title")
  screens.show(title_screen(selected or library.loaded_paths()[1] and "Mods", options.get("best_score"), {
    campaign = open_campaign,
    instant_action = function()
      instant_action.fly({ leave = callback(show_title, "Instant action") })
    end,
    long_patrol = function()
      mods.set_priority("own campaign")
      run_menu("long-patrol", nil, callback(show_title, "Long Patrol"))
    end,
    custom_fight = function()
      instant_action.set_up({ leave = callback(show_title, "Custom fight") })
    end,
    mods = open_mods,
    films = open_films,
    manual = modals.manual,
    options = modals.options,
    credits = callback(screens.push, credits_screen, nil, nil),
    quit = not host.is_browser() and quit.request or nil,
    causeway = callback(switch_game, "causeway"),
    attract = attract,
  }))
end

function main_menu.title()
  show_title()
end

return main_menu
