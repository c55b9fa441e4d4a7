-- What the engine calls in the screens' state. The ways from screen to screen are in flows/.
require("lib.strict")
local bindings = require("picket.bindings")
local director = require("picket.director")
local draw = require("native.draw")
local ega = require("lib.ega")
local errands = require("picket.flows.errands")
local failure_screen = require("picket.screens.failure")
local flying = require("picket.flows.flying")
local front = require("picket.flows.front")
local host = require("native.host")
local notices = require("lib.notices")
local options = require("picket.options")
local panel = require("picket.screens.panel")
local saves = require("picket.saves")
local storage = require("native.storage")

local game = {}

---What the command line asks for.
---@class CommandLine
---@field mission? string to fly at once
---@field seed integer
---@field situation Situation
---@field difficulty? Difficulty
---@field pilot? string an autopilot
---@field speed integer
---@field victims? { callsign: string, tick: integer }[] ships to destroy

---Anything that goes wrong, in a mission or any other file, is shown until F5 tries again.
---@param action function
---@param ... any
local function attempt(action, ...)
  local ok, failure = pcall(action, ...)
  if not ok then
    host.complain(tostring(failure))
    host.set_failed(true)
    host.play_effect("error")
    local refuge = director.in_flight and director.in_flight.refuge()
    director.show(failure_screen(tostring(failure), refuge or { label = "leave", go = director.leave }))
  end
end

---A mission can bring a mod along, so the sounds come second. In flight that has been done, and they come first,
---so that a broken one does not cost the flight.
---@param from_the_top? boolean
local function read_everything(from_the_top)
  local flight = director.in_flight
  if flight then
    local reload = from_the_top and flight.restart or director.reload
    host.reload_sounds()
    reload()
  else
    director.reload()
    host.reload_sounds()
  end
end

local function draw_screen()
  panel.forget_hints()
  director.screen.draw()
end

local function take_screenshot()
  draw_screen() -- without the notices
  local path, problem = storage.screenshot()
  if path then
    notices.tell("Saved " .. path)
  else
    notices.warn("The screenshot was not saved. " .. problem)
  end
end

---@param press Press
local function answer(press)
  if not director.screen.flying and (press.accept or press.back or press.click) then
    notices.hurry()
  end
  if press.reload then
    host.set_failed(false)
    read_everything(press.with_shift_key)
  elseif press.screenshot then
    take_screenshot()
  elseif press.help and director.screen.name ~= "keys" then
    errands.keys()
  else
    director.screen.press(press)
  end
end

---@param wanted CommandLine
function game.start(wanted)
  options.load(wanted.difficulty)
  bindings.load()
  flying.configure(wanted)
  director.arrive(wanted.mission and function()
    flying.alone(wanted.mission, wanted.situation)
  end or front.title, host.quit)
  attempt(read_everything)
end

---@param seconds number
function game.frame(seconds)
  for _, press in ipairs(host.presses()) do
    attempt(answer, panel.press_on_hint(press) or press)
  end
  attempt(function()
    if director.screen.update then
      director.screen.update(seconds)
    end
    draw_screen()
  end)
  options.notice_window()
  saves.retry(seconds)
  if saves.any_unsaved() then
    draw.text("NOT SAVED", 318, 29, ega.light_red, "right", "label")
  end
  notices.update(seconds)
  notices.draw()
end

return game
