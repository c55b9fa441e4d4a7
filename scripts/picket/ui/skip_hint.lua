-- Draws the reminder in the corner of a scene.
local draw = require("native.draw")
local ega = require("lib.ega")

return function()
  draw.text("ANY KEY SKIPS", 317, 194, ega.dark_grey, "right", "label")
end
