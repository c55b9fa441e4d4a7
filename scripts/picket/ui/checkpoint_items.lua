-- The menu items that go back to a flight's latest checkpoints. Earlier ones are offered too, because the last may be
-- too late to win from.
local callback = require("lib.callback_with_args")
local ui = require("lib.ui")

local MAX_OFFERED, NAME_WIDTH = 4, 120

---@param checkpoints Checkpoint[] from the latest
---@param choose fun(checkpoint: Checkpoint)
---@return MenuItem[]
return function(checkpoints, choose)
  local items = {}
  for i, checkpoint in ipairs({ table.unpack(checkpoints, 1, MAX_OFFERED) }) do
    local name = ui.truncate_code(checkpoint.name, NAME_WIDTH)
    items[i] = { label = ("%s  %s (hull %.0f%%)"):format(ui.format_time(checkpoint.t), name, 100 * checkpoint.health),
      choose = callback(choose, checkpoint) }
  end
  return items
end
