-- Replays a flight unseen after F5, and shows a progress bar.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local SECONDS_PER_FRAME = 0.25 -- long, because each frame drawn slows the replay

---@param sortie Sortie
---@param before? number the time to go back to just before
---@param go { done: fun(progress: ReloadProgress), cancel: fun() }
---@return Screen
return function(sortie, before, go)
  ---@type ReloadProgress
  local progress = { done = false, at = 0, goal = 1 }
  local is_on_screen = false -- the flight behind the bar is drawn only once
  sortie:begin_reload(before)
  return ui.screen({
    name = "reloading",
    back = go.cancel,
    update = function()
      progress = sortie:step_reload(SECONDS_PER_FRAME)
      if progress.done then
        go.done(progress)
      end
    end,
    draw = function()
      if not is_on_screen then
        sortie:draw()
        ui.hint_bar("{key:back}: cancel the reload", true)
      end
      is_on_screen = true
      draw.rect(80, 44, 160, 25, ega.black)
      ui.panel(80, 44, 160, 25)
      local doing = (progress.flight_change or before) and "Going back" or "Looking for the change"
      draw.text(doing, 160, 49, ega.yellow, "centre")
      draw.rect(88, 61, 144, 3, ega.blue)
      draw.rect(88, 61, 144 * progress.at / math.max(progress.goal, 1), 3, ega.light_cyan)
    end,
  })
end
