-- The authoring keys of `picket play`: overlay, console, map, autopilot, freeze, step and fast-forward. The overlay
-- and autopilot stay on across restarts.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local lazy = require("lib.lazy")
local notices = require("lib.notices")
local screens = require("lib.screen_manager")

local AuthorMap = lazy.module("picket.screens.workbench.map") ---@module "picket.screens.workbench.map"
local console_screen = lazy.module("picket.screens.workbench.console") ---@module "picket.screens.workbench.console"
local overlay = lazy.module("picket.screens.workbench.overlay") ---@module "picket.screens.workbench.overlay"

local workbench = {}

local TICK_SECONDS = 1 / 60
local FAST_FORWARD = 10 -- times as fast
local ABOVE_THE_HINTS = 186

local overlay_on = false
---@type string the autopilot that F3 turns on
local autopilot = "ace"
local autopilot_on = false

---@param pilot string from the command line
function workbench.enable_autopilot(pilot)
  autopilot, autopilot_on = pilot, true
end

---@return string? name of the autopilot, if it is on
function workbench.pilot()
  return autopilot_on and autopilot or nil
end

---@class WorkbenchTools
---@field press fun(press: Press, frozen: boolean): boolean true if the press was handled
---@field speed fun(): integer a multiple of the normal speed
---@field fast_forward fun(seconds: number): boolean advances a frozen flight while the key is down; true if it did
---@field after_advance fun()
---@field draw fun(frozen: boolean)

---@return integer
local function speed()
  return input.held("fast_forward") and FAST_FORWARD or 1
end

---@param sortie Sortie
---@param frozen boolean
local function draw_status(sortie, frozen)
  local seconds, labels = sortie:seconds(), {}
  labels[#labels + 1] = (frozen or overlay_on) and ("%d:%05.2f"):format(seconds // 60, seconds % 60) or nil
  labels[#labels + 1] = speed() > 1 and "FAST-FORWARD" or frozen and "PAUSED" or nil
  labels[#labels + 1] = autopilot_on and autopilot .. " IS FLYING" or nil
  draw.text(table.concat(labels, "   "), 316, 37, ega.light_green, "right", "label")
end

---@param sortie Sortie
---@param go { advance: fun(seconds: number, silent: boolean), freeze: fun() }
---@return WorkbenchTools
function workbench.tools(sortie, go)
  local scrolled, longest = 0, 0
  local events_seen, last_seconds = 0, 0
  local tools, map

  -- A console line that calls `wait` gets its answer after the console has closed.
  local function show_console_answers()
    local is_rewound = sortie:seconds() < last_seconds
    local events = sortie:events(is_rewound and 0 or events_seen)
    events_seen, last_seconds = (is_rewound and 0 or events_seen) + #events, sortie:seconds()
    for _, event in ipairs((is_rewound or screens.current.typing) and {} or events) do
      if event.kind == "answer" or event.kind == "refusal" then
        notices.info("Console: " .. event.text)
      end
    end
  end

  local function step()
    go.advance(TICK_SECONDS, true)
  end

  tools = {
    speed = speed,
    after_advance = show_console_answers,
    press = function(press, frozen)
      local scroll = (press.scroll_down or press.menu_down) and 1 or (press.scroll_up or press.menu_up) and -1
      if press.overlay then
        overlay_on = not overlay_on
      elseif press.autopilot then
        autopilot_on = not autopilot_on
        sortie:set_autopilot(workbench.pilot())
      elseif sortie:outcome() ~= "open" then
        return false
      elseif press.console then
        screens.show(console_screen(sortie, { step = step, back = screens.bookmark() }))
      elseif press.map then
        go.advance(0, true) -- launches a flight that has only just been opened
        map = map or AuthorMap.new(sortie)
        screens.show(map:screen(tools, screens.bookmark()))
      elseif press.step and frozen then
        step()
      elseif press.step or press.hold then
        go.freeze()
      elseif scroll and frozen then
        scrolled = math.max(0, math.min(scrolled + scroll, longest - 1))
      else
        return false
      end
      return true
    end,
    fast_forward = function(seconds)
      local is_down = speed() > 1
      if is_down then
        go.advance(seconds * FAST_FORWARD, true)
      end
      return is_down
    end,
    draw = function(frozen)
      if overlay_on and sortie:outcome() == "open" then
        longest = overlay.draw(sortie, screens.current.is_gameplay and 200 or ABOVE_THE_HINTS, frozen and scrolled or 0)
      end
      draw_status(sortie, frozen)
    end,
  }
  return tools
end

return workbench
