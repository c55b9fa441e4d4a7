-- What both games run inside: the frame, the keys that work everywhere, and the error screen.
local screens = require("lib.screen_manager")
local error_screen = require("lib.error_screen")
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
local function run_guarded(action, ...)
  local ok, message = pcall(action, ...)
  if not ok then
    host.complain(tostring(message))
    host.set_failed(true)
    host.play_effect("error")
    local error_exit = screens.session and screens.session.error_exit()
    local exit = error_exit or { label = strings.get("shared.leave"), go = screens.leave }
    screens.show(error_screen(tostring(message), exit))
  end
end

---A mission can bring a mod along, so the sounds come second. In flight that has been done, and they come first,
---so that a broken one does not cost the flight.
---@param restart? boolean
local function reload_all(restart)
  local session = screens.session
  strings.clear_cache()
  if screens.game.clear_caches then
    screens.game.clear_caches()
  end
  if session then
    local reload = restart and session.restart or screens.reload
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
local function handle_press(press)
  if not screens.current.is_gameplay and (press.accept or press.back or press.click) then
    notices.shorten()
  end
  if press.reload then
    host.set_failed(false)
    reload_all(press.with_shift_key)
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
  run_guarded(reload_all)
end

---@param seconds number
function main_loop.frame(seconds)
  for _, press in ipairs(input.presses()) do
    run_guarded(handle_press, ui.clicked_hint(press) or press)
  end
  run_guarded(function()
    if screens.current.update then
      screens.current.update(seconds)
    end
    draw_screen()
  end)
  options.sync_full_screen()
  unsaved.update(seconds)
  run_guarded(quit.update) -- last, so that it knows of a save that failed in this frame
  if screens.game.after_frame then
    screens.game.after_frame()
  end
  notices.update(seconds)
  notices.draw()
end

return main_loop
