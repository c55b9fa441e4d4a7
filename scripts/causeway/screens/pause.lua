-- The pause menu.
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local ui = require("lib.ui")

local CHOICES = { "resume", "restart", "options", "leave" }

---@param drive_screen DriveScreen
---@param title string
---@param go table<"resume"|"restart"|"options"|"leave", fun()>
---@return Screen
return function(drive_screen, title, go)
  local items = {}
  for i, choice in ipairs(CHOICES) do
    items[i] = { label = strings.get("drive." .. choice), choose = go[choice] }
  end
  local menu = Menu.new(160, 69, items, 140)
  return ui.screen({
    name = "pause",
    menu = menu,
    back = go.resume,
    press = function(press)
      if press.pause then
        go.resume()
      elseif press.restart then
        go.restart()
      else
        menu:press(press)
      end
    end,
    draw = function()
      drive_screen.draw_view()
      draw.tint(0, 0, 320, 200, ega.black, 0.45)
      ui.panel(80, 36, 160, 92)
      draw.text(strings.get("drive.paused"), 160, 43, ega.light_cyan, "centre")
      draw.text(ui.truncate_code(title, 150), 160, 54, ega.yellow, "centre")
      menu:draw()
    end,
  })
end
