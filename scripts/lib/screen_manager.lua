-- Holds the current game and screen, and what F5 and the error screen do from there.
--
-- A screen is made by a function whose last argument is usually `go`: a table of callbacks, one for each way out of
-- the screen. Screens never open each other. A game's flows/ supply the callbacks.
local callback = require("lib.callback_with_args")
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
---@field is_gameplay? boolean captures the mouse, and lets the flight's sounds play
---@field typing? boolean the keyboard enters text
---@field draw_picture? fun() replaces `draw` for a screenshot
---@field help? fun() replaces the game's help
---@field behind? Screen for a dialog that another can replace: the screen to draw them over

---@class Game
---@field name string for the window's title
---@field title fun() shows the title screen
---@field help fun()
---@field open_files fun(paths: string[]) that were dropped on the window
---@field after_frame? fun()
---@field clear_caches? fun() called at F5
---@field is_translated? boolean

---@type Game
screens.game = nil
---@type Screen
screens.current = nil
---@type fun() what F5 does
screens.reload = nil
---@type fun() where Esc leads from the error screen
screens.leave = nil
---@type boolean? F5 would restart or replay what the player is doing, and not only refresh a menu
screens.is_in_play = nil

---What Esc does on the error screen, and how the screen labels it.
---@class ErrorExit
---@field heading? string
---@field label string
---@field go fun()

---A flight in progress, which F5 and errors must not throw away.
---@class ActiveFlightHooks
---@field restart fun() what Shift+F5 does
---@field error_exit fun(): ErrorExit? replaces `screens.leave`
---@field has_tools boolean the authoring keys work
---@field is_under_way fun(): boolean it has not ended, so nothing may replace it unasked
---@field is_saved boolean it counts toward a save, so only the player may leave it
---@field source string what it was started from

---@type ActiveFlightHooks? cleared by `set_recovery`
screens.session = nil

---@param screen Screen
function screens.show(screen)
  screens.current = screen
  host.set_title(screens.game.name .. ": " .. screen.name)
  input.capture_mouse(screen.is_gameplay)
  input.set_typing(screen.typing)
  if not screen.is_gameplay then
    host.stop_loops()
  end
end

---Sets what F5 and Esc do after an error. Call this before reading files, so that a broken one can be retried.
---@param reload fun()
---@param leave fun()
---@param is_in_play? boolean
function screens.set_recovery(reload, leave, is_in_play)
  screens.reload, screens.leave, screens.is_in_play, screens.session = reload, leave, is_in_play, nil
end

---@return fun() back shows the screen that is current now
function screens.bookmark()
  return callback(screens.show, screens.current)
end

---Shows the screen `make(..., go, behind)`, where `go.back` returns to the current screen.
---@param make fun(...): Screen
---@param ... any
function screens.push(make, ...)
  local arguments = table.pack(...)
  arguments[arguments.n + 1], arguments[arguments.n + 2] = { back = screens.bookmark() }, screens.current
  screens.show(make(table.unpack(arguments, 1, arguments.n + 2)))
end

---Asks a question over the current screen, and returns to that screen if the answer is no.
---@param question ConfirmQuestion
---@param agreed fun()
function screens.confirm(question, agreed)
  screens.show(confirm_screen(screens.current, question, { yes = agreed, no = screens.bookmark() }))
end

return screens
