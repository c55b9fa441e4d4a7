-- Opens the help, options and controls screens over another screen, and returns to that screen.
local binding_rules = require("lib.input.binding_rules")
local callback = require("lib.callback_with_args")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local input_actions = require("lib.input.actions")
local lazy = require("lib.lazy")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")

local controls_screen = lazy.module("causeway.screens.controls") ---@module "causeway.screens.controls"
local help_screens = lazy.module("causeway.screens.help") ---@module "causeway.screens.help"
local options_screen = lazy.module("causeway.screens.options") ---@module "causeway.screens.options"
local saves_menu = lazy.module("app.saves_menu") ---@module "app.saves_menu"

local modal_screens = {}

local DRIVING, EDITING = input_actions.names_in("road"), input_actions.names_in("editor")
table.insert(DRIVING, "pause")

---The animated scene behind a menu.
---@alias MenuBackground { update: fun(seconds: number), draw: fun() }

function modal_screens.help()
  screens.push(help_screens.game, DRIVING)
end

local function ask_to_restore_controls()
  local page, device = screens.current, controls.active_device().id
  local actions = table.move(EDITING, 1, #EDITING, #DRIVING + 1, { table.unpack(DRIVING) })
  local defaults, lost = binding_rules.defaults(device, actions)
  local text = strings.get("controls.ask_restore")
  if lost[1] then
    text = text .. "\n" .. strings.get("controls.takes_back", { keys = table.concat(lost, ", ") })
  end
  screens.confirm({ text = text, yes = strings.get("controls.restore_yes"),
    no = strings.get("shared.cancel") }, function()
    binding_rules.bind_all(device, defaults)
    controls_file.save()
    screens.show(page)
  end)
end

---@param background MenuBackground
---@param back fun() rebuilds the previous screen, because the language may have changed
function modal_screens.options(background, back)
  local editor_controls = callback(screens.push, controls_screen, background, EDITING, {})
  screens.show(options_screen(background, {
    back = back,
    saves = saves_menu.open,
    controls = function()
      screens.push(controls_screen, background, DRIVING, {
        { label = strings.get("controls.editor"), choose = editor_controls },
        { label = strings.get("controls.restore"), choose = ask_to_restore_controls },
      })
    end,
  }))
end

return modal_screens
