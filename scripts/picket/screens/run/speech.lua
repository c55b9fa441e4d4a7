-- Lines that turn their own pages, so that the player can do something else meanwhile.
local PagedText = require("lib.paged_text")
local portraits = require("picket.ui.portraits")

local READING_SECONDS = 3.5

---@class RunSpeech
---@field is_heard boolean the last page has been turned
---@field private pages PagedText
---@field private waited number seconds since the page was typed
local Speech = {}
Speech.__index = Speech

---@param lines SpokenLine[]
---@param box Box
---@return RunSpeech
function Speech.new(lines, box)
  local self = setmetatable({ waited = 0, is_heard = not lines[1] }, Speech)
  self.pages = PagedText.new(portraits.speeches(lines), box, function()
    self.is_heard = true
  end)
  return self
end

---@param press Press
function Speech:press(press)
  self.waited = 0
  self.pages:press(press)
end

---@param seconds number
function Speech:update(seconds)
  self.pages:update(seconds)
  self.waited = self.pages:is_typing() and 0 or self.waited + seconds
  if self.waited > READING_SECONDS and self.pages:has_more() then
    self.pages:turn()
  end
end

function Speech:draw()
  self.pages:draw()
end

return Speech
