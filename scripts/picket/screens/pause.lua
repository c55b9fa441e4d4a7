-- The pause menu.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local HEADINGS = { controller = "CONTROLLER UNPLUGGED" }

---@class PauseCallbacks
---@field resume fun()
---@field log fun()
---@field manual fun()
---@field options fun()
---@field restart? fun()
---@field checkpoint? fun()
---@field is_suspended boolean the flight is saved, so it can be left and resumed
---@field leave? fun()
---@field quit? fun()

---@param flight Screen
---@param why? string as from input.interrupted
---@param has_tools boolean
---@param go PauseCallbacks
---@return Screen
return function(flight, why, has_tools, go)
  local items = {
    { label = "Resume", choose = go.resume },
    { label = "Radio log", choose = go.log },
    { label = "Flight manual", choose = go.manual },
    { label = "Options", choose = go.options },
  }
  items[#items + 1] = go.checkpoint and { label = "Checkpoints", choose = go.checkpoint }
  items[#items + 1] = go.restart and { label = "Start again", choose = go.restart }
  items[#items + 1] = go.leave and { label = "Leave the flight", choose = go.leave }
  items[#items + 1] = go.quit and { label = "Quit", choose = go.quit }
  local menu = Menu.new(160, 50, items)
  return ui.screen({
    name = "paused",
    menu = menu,
    back = go.resume,
    press = function(press)
      if press.pause then
        go.resume()
      elseif has_tools and (press.overlay or press.autopilot or press.console or press.map) then
        go.resume()
        flight.press(press)
      else
        menu:press(press)
      end
    end,
    draw = function()
      flight.draw()
      draw.rect(90, 29, 140, 26 + 13 * #items, ega.black)
      ui.panel(90, 29, 140, 26 + 13 * #items)
      draw.text(HEADINGS[why] or "PAUSED", 160, 36, ega.yellow, "centre")
      menu:draw()
      if has_tools then
        ui.hint_bar("{key:reload}: reload      {key:map}: map      {key:help}: list the authoring keys", true)
      elseif go.is_suspended then
        ui.hint_bar("The flight is saved. You can leave, and resume it later.", true)
      end
    end,
  })
end
