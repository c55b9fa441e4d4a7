-- What both games run inside: the frame, the keys that work everywhere, and the error screen.
local screens = require("lib.screen_manager")
local failure_screen = require("lib.error_screen")
local host = require("native.host")
local input = require("native.input")
local notices = require("lib.notices")
local options = require("lib.options")
local ui = require("lib.ui")
local quit = require("lib.quit")
local storage = require("native.storage")
local strings = require("lib.strings")
local unsaved = require("lib.unsaved")

local main_loop = {}

---Anything that goes wrong, in a mission or any other file, is shown until F5 tries again.
---@param action function
---@param ... any
local function attempt(action, ...)
  local ok, failure = pcall(action, ...)
  if not ok then
    host.complain(tostring(failure))
    host.set_failed(true)
    host.play_effect("error")
    local refuge = screens.in_flight and screens.in_flight.refuge()
    local way_out = refuge or { label = strings.get("shared.leave"), go = screens.leave }
    screens.show(failure_screen(tostring(failure), way_out))
  end
end

---A mission can bring a mod along, so the sounds come second. In flight that has been done, and they come first,
---so that a broken one does not cost the flight.
---@param from_the_top? boolean
local function read_everything(from_the_top)
  local flight = screens.in_flight
  strings.clear_cache()
  if screens.game.forget then
    screens.game.forget()
  end
  if flight then
    local reload = from_the_top and flight.restart or screens.reload
    host.reload_sounds()
    reload()
  else
    screens.reload()
    host.reload_sounds()
  end
end

local function draw_screen()
  ui.clear_hints()
  screens.current.draw()
end

local function take_screenshot()
  draw_screen() -- without the notices
  local path, problem = storage.screenshot()
  if path then
    notices.info(strings.get("shared.screenshot_saved", { path = path }))
  else
    notices.warn(strings.get("shared.screenshot_not_saved", { problem = problem }))
  end
end

---@param press Press
local function answer(press)
  if not screens.current.flying and (press.accept or press.back or press.click) then
    notices.hurry()
  end
  if press.reload then
    host.set_failed(false)
    read_everything(press.with_shift_key)
  elseif press.screenshot then
    take_screenshot()
  elseif press.help and screens.current.name ~= "keys" then
    (screens.current.help or screens.game.help)()
  else
    screens.current.press(press)
  end
end

---@param first_screen fun()
function main_loop.start(first_screen)
  screens.set_recovery(first_screen, quit.request)
  attempt(read_everything)
end

---@param seconds number
function main_loop.frame(seconds)
  for _, press in ipairs(input.presses()) do
    attempt(answer, ui.clicked_hint(press) or press)
  end
  attempt(function()
    if screens.current.update then
      screens.current.update(seconds)
    end
    draw_screen()
  end)
  options.notice_window()
  unsaved.update(seconds)
  attempt(quit.update) -- last, so that it knows of a save that failed in this frame
  if screens.game.after_frame then
    screens.game.after_frame()
  end
  notices.update(seconds)
  notices.draw()
end

return main_loop
