-- Which game and screen are up, and where F5 and a failure lead from it.
local host = require("native.host")
local input = require("native.input")
local later = require("lib.lazy")

local confirm_screen = later("lib.confirm_screen") ---@module "lib.confirm_screen"

local director = {}

---@class Screen
---@field name string for the window's title
---@field draw fun()
---@field press fun(press: Press)
---@field update? fun(seconds: number)
---@field flying? boolean it has the mouse, and the ship or craft can be heard
---@field typing? boolean the keyboard types
---@field help? fun() in place of the game's

---@class Game
---@field name string
---@field help fun()
---@field after_frame? fun()
---@field forget? fun() drops what it has read, at F5
---@field is_translated? boolean

---@type Game
director.game = nil
---@type Screen
director.screen = nil
---@type fun() what F5 does
director.reload = nil
---@type fun() where giving up on an error leads
director.leave = nil

---The way from an error back to a flight.
---@class Refuge
---@field heading? string
---@field label string
---@field go fun()

---@class InFlight
---@field restart fun() what Shift+F5 does
---@field refuge fun(): Refuge?
---@field has_tools boolean

---@type InFlight? until the next arrival
director.in_flight = nil

---@param screen Screen
function director.show(screen)
  director.screen = screen
  host.set_title(director.game.name .. ": " .. screen.name)
  input.capture_mouse(screen.flying)
  input.set_typing(screen.typing)
  if not screen.flying then
    host.hush()
  end
end

---Say this before reading anything, so that a broken file can be mended and tried again.
---@param reload fun()
---@param leave fun()
function director.arrive(reload, leave)
  director.reload, director.leave, director.in_flight = reload, leave, nil
end

---Shows a screen that leads back to this one.
---@param make fun(go: { back: fun() }, behind: Screen): Screen
function director.visit(make)
  local behind = director.screen
  director.show(make({
    back = function()
      director.show(behind)
    end,
  }, behind))
end

---Asks over this screen, and leads back to it if the answer is no.
---@param question Question
---@param agreed fun()
function director.confirm(question, agreed)
  director.visit(function(go, behind)
    return confirm_screen(behind, question, { yes = agreed, no = go.back })
  end)
end

return director
