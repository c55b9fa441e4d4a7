-- The title screen and main menu.
local TitleMenu = require("picket.ui.title_menu")
local cast = require("picket.campaign.cast")
local draw = require("native.draw")
local draw_logo = require("picket.ui.logo")
local ega = require("lib.ega")
local input = require("native.input")
local ui = require("lib.ui")

local IDLE_SECONDS = 20 -- before the attract flight
local PITCH = 3 -- keeps the planet between the tagline and the menu

---@class TitleCallbacks
---@field campaign fun()
---@field instant_action fun()
---@field long_patrol fun()
---@field custom_fight fun()
---@field mods fun()
---@field films fun()
---@field manual fun()
---@field options fun()
---@field credits fun()
---@field quit? fun() nil in a browser
---@field causeway fun() offered in its place
---@field attract fun()

---@param selected? string an entry's label
---@param best_score integer of instant action
---@param go TitleCallbacks
---@return Screen
return function(selected, best_score, go)
  local space = draw.space_view("kestrel_gate")
  local hull, idle = cast.builtin().player_hull, 0
  local last = { label = go.quit and "Quit" or "Causeway", choose = go.quit or go.causeway }
  -- Instant action is second, which puts it two presses from a fight.
  local menu = TitleMenu.new({
    { label = "Campaign", choose = go.campaign, note = "The story. Its first mission teaches you to fly." },
    { label = "Instant action", choose = go.instant_action,
      note = "Straight into a fight, wave after wave." .. (best_score > 0 and " Best: " .. best_score or "") },
    { label = "Long Patrol", choose = go.long_patrol, note = "One life, sortie after sortie. Turn for home in time." },
    { label = "Custom fight", choose = go.custom_fight,
      note = "Choose your ship and the enemy, or fly the proving ground." },
  }, {
    { label = "Mods", choose = go.mods },
    { label = "Film room", choose = go.films },
    { label = "Flight manual", choose = go.manual },
    { label = "Options", choose = go.options },
    { label = "Credits", choose = go.credits },
    last,
  }, selected)
  return ui.screen({
    name = "title",
    menu = menu,
    press = function(press)
      idle = 0
      if press.back then
        menu:select(last)
      end
      menu:press(press)
    end,
    update = function(seconds)
      local _, _, moved = input.pointer()
      idle = moved and 0 or idle + seconds
      if idle > IDLE_SECONDS then
        go.attract()
      end
    end,
    draw = function(time)
      space:sky(PITCH + 0.5 * math.sin(time * 0.07), 1 + 2 * math.sin(time * 0.05), 0, time)
      -- The ship banks toward the camera as it swings, so that it is never seen edge on.
      local swing = math.sin(time * 0.35)
      space:hull(hull, -13, -9 + math.sin(time * 0.8) * 0.5, 47, -16, 142 + 34 * swing, 16 - 22 * swing, 0.8)
      draw_logo(160, 9)
      draw.text("The outermost patrol is the first to see", 160, 42, ega.grey, "centre")
      menu:draw()
    end,
  })
end
