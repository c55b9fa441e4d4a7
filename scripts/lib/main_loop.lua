-- Runs each frame for both games: input, the keys that work on every screen, updating, drawing and error handling.
local error_screen = require("lib.error_screen")
local host = require("native.host")
local input = require("native.input")
local notices = require("lib.notices")
local options = require("lib.options")
local quit = require("lib.quit")
local save_retry_queue = require("lib.save_retry_queue")
local screens = require("lib.screen_manager")
local storage = require("native.storage")
local strings = require("lib.strings")
local ui = require("lib.ui")

local main_loop = {}

---Calls `action`, and shows the error screen if it fails.
---@param action function
---@param ... any
local function run_guarded(action, ...)
  local ok, message = pcall(action, ...)
  if not ok then
    host.print_error(tostring(message))
    host.set_failed(true)
    host.play_effect("error")
    local error_exit = screens.session and screens.session.error_exit()
    local exit = error_exit or { label = strings.get("shared.leave"), go = screens.leave }
    screens.show(error_screen(tostring(message), exit))
  end
end

---Handles F5. Opening a mission can load its mod, so sounds normally reload second. In flight the mod is already
---loaded, and sounds reload first so that a broken sound does not end the flight.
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
  (screens.current.draw_picture or draw_screen)() -- without the notices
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

---@param paths string[]
function main_loop.open_files(paths)
  run_guarded(screens.game.open_files, paths)
end

---@param seconds number
function main_loop.frame(seconds)
  for _, press in ipairs(input.presses()) do
    run_guarded(handle_press, ui.clicked_hint(press) or press)
  end
  local dropped = host.dropped_files()
  if dropped[1] then
    main_loop.open_files(dropped)
  end
  run_guarded(function()
    if screens.current.update then
      screens.current.update(seconds)
    end
    draw_screen()
  end)
  options.sync_full_screen()
  save_retry_queue.update(seconds)
  run_guarded(quit.update) -- last, so that it sees a save that failed in this frame
  if screens.game.after_frame then
    screens.game.after_frame()
  end
  notices.update(seconds)
  notices.draw()
end

return main_loop
