-- What the engine calls in the screens' state, and the way from each screen to the next.
require("lib.strict")
local briefing_screen = require("picket.screens.briefing")
local debrief_screen = require("picket.screens.debrief")
local failure_screen = require("picket.screens.failure")
local flight_screen = require("picket.screens.flight")
local host = require("native.host")
local keys_screen = require("picket.screens.keys")
local native_sortie = require("native.sortie")
local pause_screen = require("picket.screens.pause")
local survey = require("native.survey")
local title_screen = require("picket.screens.title")
local wardroom_screen = require("picket.screens.wardroom")

local game = {}

local FIRST_MISSION = "1"

---@class Screen
---@field name string for the window's title
---@field draw fun()
---@field press fun(press: Press)
---@field update? fun(seconds: number)
---@field flying? boolean it has the mouse, and the ship can be heard

---@type Screen
local screen
---@type Sortie?
local sortie
---@type fun() what F5 does
local reload
---@type fun() where giving up leads
local leave
---@type string, integer
local mission, seed
---@type string as for native.sortie
local dead
local in_campaign = false
local showing_keys = false

---@param next_screen Screen
local function show(next_screen)
  screen = next_screen
  host.set_title("Picket: " .. screen.name)
  host.capture_mouse(screen.flying)
  if not screen.flying then
    host.hush()
  end
end

---@param message string
local function show_failure(message)
  host.set_failure(message)
  host.play_effect("error")
  show(failure_screen(message, leave))
end

local function show_keys()
  local behind = screen
  showing_keys = true
  show(keys_screen(behind, function()
    showing_keys = false
    show(behind)
  end))
end

---Reads the mission from disk. A broken one raises its error.
---@return Sortie
local function open_sortie()
  if sortie then
    sortie:close()
  end
  sortie = native_sortie.open(mission, seed, dead)
  local outcome, reason = sortie:outcome()
  if outcome == "error" then
    error(reason, 0)
  end
  return sortie
end

---The flight chooses its own music, and the tune that it ends on plays through the debrief.
local function fly()
  reload = fly
  local flown = open_sortie()
  local flight
  flight = flight_screen(flown, {
    pause = function()
      show(pause_screen(flight, {
        resume = function()
          show(flight)
        end,
        restart = fly,
        keys = show_keys,
        leave = leave ~= host.quit and leave or nil,
      }))
    end,
    finish = function()
      if in_campaign then
        dead = dead .. " " .. table.concat(flown:debrief().dead, " "):lower()
      end
      show(debrief_screen(flown, { again = fly, leave = leave }))
    end,
  })
  show(flight)
end

local function brief()
  reload = brief
  host.play_music("briefing")
  show(briefing_screen(open_sortie():briefing(), survey.open(mission, seed, dead), { launch = fly, back = leave }))
end

---@type fun()
local show_title

local function show_wardroom()
  reload, leave = show_wardroom, show_title
  host.play_music("wardroom")
  show(wardroom_screen({ location = open_sortie():briefing().location, dead = dead }, {
    brief = function()
      leave, seed = show_wardroom, seed + 1
      brief()
    end,
    leave = show_title,
  }))
end

function show_title()
  reload, leave = show_title, host.quit
  host.play_music("title")
  show(title_screen({
    begin = show_wardroom,
    keys = show_keys,
  }))
end

---Anything that goes wrong, in a mission or any other file, is shown until F5 tries again.
---@param action function
---@param ... any
local function attempt(action, ...)
  local ok, failure = pcall(action, ...)
  if not ok then
    showing_keys = false
    show_failure(tostring(failure))
  end
end

---The sounds come second, since a mission can bring a mod along.
local function read_everything()
  reload()
  host.reload_sounds()
end

---@param press Press
local function answer(press)
  if press.reload then
    showing_keys = false
    host.set_failure(nil)
    read_everything()
  elseif press.help and not showing_keys then
    show_keys()
  else
    screen.press(press)
  end
end

---@param wanted? string a mission to fly at once
---@param first_seed integer
---@param died_earlier string
function game.start(wanted, first_seed, died_earlier)
  dead, in_campaign = died_earlier, not wanted
  mission, seed, leave = wanted or FIRST_MISSION, first_seed, host.quit
  reload = wanted and fly or show_title
  attempt(read_everything)
end

---@param seconds number
function game.frame(seconds)
  for _, press in ipairs(host.presses()) do
    attempt(answer, press)
  end
  attempt(function()
    if screen.update then
      screen.update(seconds)
    end
    screen.draw()
  end)
end

return game
