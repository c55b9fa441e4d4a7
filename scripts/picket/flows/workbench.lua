-- The author's tools in `picket play`. What she switches on stays on from one launch to the next.
local screens = require("lib.screen_manager")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local lazy = require("lib.lazy")
local notices = require("lib.notices")

local console_screen = lazy.module("picket.screens.workbench.console") ---@module "picket.screens.workbench.console"
local overlay = lazy.module("picket.screens.workbench.overlay") ---@module "picket.screens.workbench.overlay"

local workbench = {}

local TICK_SECONDS = 1 / 60
local FAST_FORWARD = 10 -- times as fast
local ABOVE_THE_HINTS = 186

local overlay_on = false
---@type string the one that the key hands the ship to
local autopilot = "ace"
local autopilot_on = false

---@param pilot string from the command line
function workbench.hand_over(pilot)
  autopilot, autopilot_on = pilot, true
end

---@return string? name of the autopilot, if it has the ship
function workbench.pilot()
  return autopilot_on and autopilot or nil
end

---@class Tools
---@field press fun(press: Press, held: boolean): boolean true if it was theirs
---@field speed fun(): integer times the usual
---@field hurry fun(seconds: number): boolean flies a held flight on, and says so, while fast-forward is down
---@field follow fun() after the flight has moved
---@field draw fun(held: boolean)

---@return integer
local function speed()
  return input.held("fast_forward") and FAST_FORWARD or 1
end

---@param sortie Sortie
---@param held boolean
local function draw_status(sortie, held)
  local seconds, words = sortie:seconds(), {}
  words[#words + 1] = (held or overlay_on) and ("%d:%05.2f"):format(seconds // 60, seconds % 60) or nil
  words[#words + 1] = speed() > 1 and "FAST-FORWARD" or held and "PAUSED" or nil
  words[#words + 1] = autopilot_on and autopilot .. " IS FLYING" or nil
  draw.text(table.concat(words, "   "), 316, 37, ega.light_green, "right", "label")
end

---@param sortie Sortie
---@param go { advance: fun(seconds: number, silent: boolean), hold: fun() }
---@return Tools
function workbench.tools(sortie, go)
  local skipped, longest = 0, 0

  local events_seen, last_seconds = 0, 0

  -- A line that waits is answered after the console has closed.
  local function pass_on_answers()
    local is_wound_back = sortie:seconds() < last_seconds
    local events = sortie:events(is_wound_back and 0 or events_seen)
    events_seen, last_seconds = (is_wound_back and 0 or events_seen) + #events, sortie:seconds()
    for _, event in ipairs((is_wound_back or screens.current.typing) and {} or events) do
      if event.kind == "answer" or event.kind == "refusal" then
        notices.info("Console: " .. event.text)
      end
    end
  end

  local function step()
    go.advance(TICK_SECONDS, true)
  end

  local function open_console()
    screens.push(function(ways)
      return console_screen(sortie, { step = step, back = ways.back })
    end)
  end

  return {
    speed = speed,
    follow = pass_on_answers,
    press = function(press, held)
      local scroll = (press.scroll_down or press.menu_down) and 1 or (press.scroll_up or press.menu_up) and -1
      if press.overlay then
        overlay_on = not overlay_on
      elseif press.autopilot then
        autopilot_on = not autopilot_on
        sortie:hand_to(workbench.pilot())
      elseif sortie:outcome() ~= "open" then
        return false
      elseif press.console then
        open_console()
      elseif press.step and held then
        step()
      elseif press.step or press.hold then
        go.hold()
      elseif scroll and held then
        skipped = math.max(0, math.min(skipped + scroll, longest - 1))
      else
        return false
      end
      return true
    end,
    hurry = function(seconds)
      local is_down = speed() > 1
      if is_down then
        go.advance(seconds * FAST_FORWARD, true)
      end
      return is_down
    end,
    draw = function(held)
      if overlay_on and sortie:outcome() == "open" then
        longest = overlay.draw(sortie, screens.current.flying and 200 or ABOVE_THE_HINTS, held and skipped or 0)
      end
      draw_status(sortie, held)
    end,
  }
end

return workbench
