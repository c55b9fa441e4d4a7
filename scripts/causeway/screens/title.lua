-- Causeway's title screen.
local Menu = require("lib.menu")
local TitleText = require("lib.title_text")
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local ui = require("lib.ui")

local SUNSET = { 0xfff, 0xffc, 0xfe8, 0xfd4, 0xfb2, 0xf81, 0x812, 0xc23, 0xe34, 0xf56, 0xf89, 0xfbc }
local TRAILS = { { 5, 22 }, { 11, 32 }, { 17, 26 }, { 23, 36 } } -- speed lines beside the logo: y offset and length

---@param background MenuBackground
---@param choices { name: string, caption_key: string?, choose: fun() }[] Back selects the last
---@param selected? string
---@return Screen
return function(background, choices, selected)
  local name, items, first = TitleText.new("Causeway", 300), {}, 1
  for i, choice in ipairs(choices) do
    items[i] = { label = strings.get(choice.caption_key or ("title." .. choice.name)), choose = choice.choose }
    first = choice.name == selected and i or first
  end
  local menu = Menu.new(62, 115, items, 100)
  menu.selected = first
  return ui.screen({
    name = "title",
    menu = menu,
    back = function()
      menu:select(#items)
    end,
    update = background.update,
    draw = function()
      background.draw()
      draw.tint(0, 10, 320, 52, ega.black, 0.5)
      for _, trail in ipairs(TRAILS) do
        local y, length, slant = 16 + trail[1], trail[2], trail[1] // 4
        draw.rect(58 - slant - length, y, length, 2, SUNSET[trail[1] // 2 + 1])
        draw.rect(268 - slant, y, 58 - length, 2, SUNSET[trail[1] // 2 + 1])
      end
      name:draw(160, 16, SUNSET)
      draw.text(strings.get("title.motto"), 160, 51, ega.white, "centre")
      ui.panel(8, 110, 108, 74)
      menu:draw()
    end,
  })
end
