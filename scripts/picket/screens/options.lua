-- The options screen.
local DIFFICULTY_NOTES = require("picket.ui.difficulty_notes")
local Menu = require("lib.menu")
local cast = require("picket.campaign.cast")
local draw = require("native.draw")
local ega = require("lib.ega")
local option_item = require("lib.option_item")
local options = require("lib.options")
local ui = require("lib.ui")

local SAMPLE = "How fast briefings are typed out. It does not affect the radio, which has a log in the pause menu."

---@param seconds number
---@return string
local function typed_sample(seconds)
  local typing = #SAMPLE / options.letters_per_second()
  return SAMPLE:sub(1, math.floor(math.min(seconds % (typing + 3) * options.letters_per_second(), #SAMPLE)))
end

---@param go { back: fun(), controls: fun(), saves: fun() }
---@return Screen
return function(go)
  local space = draw.space_view("anvil_picket")
  local hull = cast.builtin().pilots[1].hull
  local items = {
    option_item.choice("Difficulty", "difficulty", options.DIFFICULTIES, function()
      return DIFFICULTY_NOTES[options.get("difficulty")]
    end),
    { label = "Controls…", choose = go.controls, note = "Keys, mouse, gamepads, sticks and throttles." },
    option_item.volume("Music", "music", "The volume of the music."),
    option_item.volume("Effects", "effects", "The volume of sound effects. Warnings are also shown on screen."),
    option_item.switch("Full screen", "full_screen", "{key:full_screen} also switches this."),
    option_item.choice("Text speed", "text_speed", options.TEXT_SPEEDS, typed_sample),
    option_item.switch("Shake", "shake", "Whether hits and the burner shake the view."),
    option_item.switch("Flashes", "flashes", "When this is off, nothing glares, blinks or flickers."),
    { label = "Saves…", choose = go.saves, note = "Export or import all your saves as one file." },
    { label = "Back", choose = go.back, note = "Changes are saved as you make them." },
  }
  local menu = Menu.new(104, 31, items, 184)
  return ui.screen({
    name = "options",
    menu = menu,
    back = go.back,
    draw = function(time)
      space:sky(-4, 20 + 3 * math.sin(time * 0.05), 0, time)
      space:hull(hull, 33, 3, 78, -20, time * 20 + 150, 0, 0.4)
      ui.heading("OPTIONS", "Settings", "")
      ui.panel(8, 29, 192, 133)
      menu:draw()
      ui.panel(8, 163, 304, 23)
      local note = assert(items[menu.selected].note)
      ui.paragraph(type(note) == "string" and note or note(time), 14, 166, 292, ega.white)
      local keys = items[menu.selected].adjust and "{key:menu_left}: less      {key:menu_right}: more"
        or "{key:accept}: choose"
      ui.hint_bar(keys .. "      {key:back}: back")
    end,
  })
end
