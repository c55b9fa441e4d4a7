-- Flies a sortie unseen to where the player takes over, and shows a progress bar.
local draw = require("native.draw")
local draw_progress = require("picket.ui.progress_panel")
local ega = require("lib.ega")
local options = require("lib.options")
local replay = require("native.replay")
local ui = require("lib.ui")

local SECONDS_PER_FRAME = 0.1
local HALF_BAR_SECONDS = 120 -- of flight, when the time of the checkpoint is not known

---@param sortie Sortie
---@param checkpoint? string for an autopilot to fly to; or else the sortie has a replay
---@param go { done: fun(), fail: fun(problem: string), cancel: fun() }
---@return Screen
return function(sortie, checkpoint, go)
  local share = 0
  return ui.screen({
    name = "catching up",
    back = go.cancel,
    update = function()
      local is_done, progress = replay.catch_up(sortie, SECONDS_PER_FRAME, options.get("difficulty"), checkpoint)
      if is_done == nil then
        return go.fail(progress --[[@as string]])
      end
      share = checkpoint and sortie:seconds() / (sortie:seconds() + HALF_BAR_SECONDS) or progress --[[@as number]]
      if is_done then
        go.done()
      end
    end,
    draw = function()
      draw.rect(0, 0, 320, 200, ega.black)
      draw_progress(checkpoint and "Flying to the checkpoint" or "Replaying the flight", share)
      ui.hint_bar("{key:back}: cancel")
    end,
  })
end
