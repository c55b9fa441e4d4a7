-- How a scene is skipped, and the reminder in its corner.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")

local skipping = {}

---A stick can drift, so only keys and buttons skip. The one that does then does nothing else.
---@param skip fun()
---@return fun(press: Press)
function skipping.on_any_key(skip)
  return function(press)
    if not press.by_axis then
      input.discard_presses()
      skip()
    end
  end
end

function skipping.draw_hint()
  draw.text("ANY KEY SKIPS", 317, 194, ega.dark_grey, "right", "label")
end

return skipping
