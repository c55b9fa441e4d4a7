-- The run is held.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local strings = require("lib.strings")

local CHOICES = { "resume", "restart", "options", "leave" }

---@param road DriveScreen
---@param title string
---@param go table<"resume"|"restart"|"options"|"leave", fun()>
---@return Screen
return function(road, title, go)
  local items = {}
  for i, choice in ipairs(CHOICES) do
    items[i] = { label = strings.get("drive." .. choice), choose = go[choice] }
  end
  local menu = Menu.new(160, 69, items, 140)
  return {
    name = "pause",
    press = function(press)
      if press.back or press.pause then
        go.resume()
      elseif press.restart then
        go.restart()
      else
        menu:press(press)
      end
    end,
    update = function()
      menu:update()
    end,
    draw = function()
      road.draw_view()
      draw.tint(0, 0, 320, 200, ega.black, 0.45)
      ui.panel(80, 36, 160, 92)
      draw.text(strings.get("drive.paused"), 160, 43, ega.light_cyan, "centre")
      draw.text(ui.truncate_code(title, 150), 160, 54, ega.yellow, "centre")
      menu:draw()
    end,
  }
end
