-- Replays a flight unseen after F5, and shows a progress bar.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local SECONDS_PER_FRAME = 0.25 -- long, because each frame drawn slows the replay

---@param sortie Sortie
---@param before_error boolean
---@param go { done: fun(replay: Replay), cancel: fun() }
---@return Screen
return function(sortie, before_error, go)
  ---@type Replay
  local replay = { done = false, at = 0, goal = 1 }
  local is_on_screen = false -- the flight behind the bar is drawn only once
  sortie:begin_replay(before_error)
  return {
    name = "reloading",
    press = function(press)
      if press.back then
        go.cancel()
      end
    end,
    update = function()
      replay = sortie:replay(SECONDS_PER_FRAME)
      if replay.done then
        go.done(replay)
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
      local doing = (replay.change or before_error) and "Going back" or "Looking for the change"
      draw.text(doing, 160, 49, ega.yellow, "centre")
      draw.rect(88, 61, 144, 3, ega.blue)
      draw.rect(88, 61, 144 * replay.at / math.max(replay.goal, 1), 3, ega.light_cyan)
    end,
  }
end
