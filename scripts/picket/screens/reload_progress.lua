-- Replays a flight unseen after F5, and shows a progress bar.
local draw_progress = require("picket.ui.progress_panel")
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
      local doing = (progress.flight_change or before) and "Going back" or "Looking for the change"
      draw_progress(doing, progress.at / math.max(progress.goal, 1))
    end,
  })
end
