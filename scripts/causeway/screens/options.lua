-- Causeway's options menu.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local option_item = require("lib.option_item")
local strings = require("lib.strings")
local ui = require("lib.ui")

local BOX = { x = 64, y = 11, width = 192, height = 168 }
local SWITCHES = { "full_screen", "ghost", "fringing", "shake", "flashes" }

---@param go { back: fun(), controls: fun(), saves: fun() }
---@return Menu
local function make_menu(go)
  local language = option_item.choice(strings.get("options.language"), "language", strings.LANGUAGES)
  function language.value()
    return strings.get("options.language_name")
  end
  local items = {
    language,
    { label = strings.get("options.controls"), choose = go.controls },
    option_item.volume(strings.get("options.music"), "music"),
    option_item.volume(strings.get("options.effects"), "effects"),
  }
  for _, name in ipairs(SWITCHES) do
    items[#items + 1] = option_item.switch(strings.get("options." .. name), name)
  end
  items[#items + 1] = { label = strings.get("files.open_saves"), choose = go.saves }
  items[#items + 1] = { label = strings.get("options.back"), choose = go.back }
  return Menu.new(160, 32, items, 184)
end

---@param background MenuBackground
---@param go { back: fun(), controls: fun(), saves: fun() }
---@return Screen
return function(background, go)
  local menu, language = make_menu(go), strings.language
  return {
    name = "options",
    press = function(press)
      menu:press(press, go.back)
    end,
    update = function(seconds)
      if language ~= strings.language then
        menu, language = make_menu(go), strings.language
      end
      background.update(seconds)
      menu:update()
    end,
    draw = function()
      ui.dialog(background, BOX)
      draw.text(strings.get("title.options"), 160, 18, ega.light_cyan, "centre")
      menu:draw()
      ui.hint_bar(strings.raw("options.hint"))
    end,
  }
end
