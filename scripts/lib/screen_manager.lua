-- Which game and screen are up, and where F5 and a failure lead from it.
local host = require("native.host")
local input = require("native.input")
local lazy = require("lib.lazy")

local confirm_screen = lazy.module("lib.confirm_screen") ---@module "lib.confirm_screen"

local screens = {}

---@class Screen
---@field name string for the window's title
---@field draw fun()
---@field press fun(press: Press)
---@field update? fun(seconds: number)
---@field is_gameplay? boolean it has the mouse, and the ship or craft can be heard
---@field typing? boolean the keyboard types
---@field help? fun() in place of the game's

---@class Game
---@field name string
---@field help fun()
---@field after_frame? fun()
---@field clear_caches? fun() drops what it has read, at F5
---@field is_translated? boolean

---@type Game
screens.game = nil
---@type Screen
screens.current = nil
---@type fun() what F5 does
screens.reload = nil
---@type fun() where giving up on an error leads
screens.leave = nil

---The way from an error back to a flight.
---@class ErrorExit
---@field heading? string
---@field label string
---@field go fun()

---@class Session
---@field restart fun() what Shift+F5 does
---@field error_exit fun(): ErrorExit?
---@field has_tools boolean

---@type Session? until the next arrival
screens.session = nil

---@param screen Screen
function screens.show(screen)
  screens.current = screen
  host.set_title(screens.game.name .. ": " .. screen.name)
  input.capture_mouse(screen.is_gameplay)
  input.set_typing(screen.typing)
  if not screen.is_gameplay then
    host.hush()
  end
end

---Say this before reading anything, so that a broken file can be mended and tried again.
---@param reload fun()
---@param leave fun()
function screens.set_recovery(reload, leave)
  screens.reload, screens.leave, screens.session = reload, leave, nil
end

---Shows a screen that leads back to this one.
---@param make fun(go: { back: fun() }, behind: Screen): Screen
function screens.push(make)
  local behind = screens.current
  screens.show(make({
    back = function()
      screens.show(behind)
    end,
  }, behind))
end

---Asks over this screen, and leads back to it if the answer is no.
---@param question Question
---@param agreed fun()
function screens.confirm(question, agreed)
  screens.push(function(go, behind)
    return confirm_screen(behind, question, { yes = agreed, no = go.back })
  end)
end

return screens
