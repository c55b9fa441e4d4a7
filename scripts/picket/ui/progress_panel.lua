-- The panel that shows while a flight is flown unseen.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

---@param text string
---@param share number from 0 to 1
return function(text, share)
  draw.rect(80, 44, 160, 25, ega.black)
  ui.panel(80, 44, 160, 25)
  draw.text(text, 160, 49, ega.yellow, "centre")
  draw.rect(88, 61, 144, 3, ega.blue)
  draw.rect(88, 61, 144 * share, 3, ega.light_cyan)
end
