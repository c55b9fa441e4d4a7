-- The title card of an act: its name and text, with a hull passing in front of its sky.
local PagedText = require("lib.paged_text")
local TitleText = require("lib.title_text")
local cinematic = require("picket.ui.cinematic")
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local TEXT = { x = 20, y = 151, width = 280, height = 36 }

---@param act Act
---@param go { continue: fun() }
---@return Screen
return function(act, go)
  local space = draw.space_view(act.location)
  local number = "ACT " .. definition.numeral(act)
  local title = TitleText.new(act.title, 304)
  local pages = PagedText.new({ { text = act.text, color = ega.white } }, TEXT, go.continue)
  local length = act.hull and draw.model(act.hull):stats() or 0
  return ui.screen({
    name = "act " .. act.number,
    back = go.continue,
    pages = pages,
    draw = function(time)
      space:sky(cinematic.drift(-4, 0, time, 15), cinematic.drift(-8, 8, time, 15), 0, time)
      if act.hull then -- its position is in proportion to its length, so that every hull looks the same size
        local x, z = cinematic.drift(-0.9, 0.9, time, 12), cinematic.drift(1.45, 2, time, 12)
        space:hull(act.hull, length * x, length * 0.2, length * z, -6, cinematic.drift(128, 104, time, 12),
          20 + 3 * math.sin(time * 0.4), 0.8)
      end
      cinematic.fade_in(time)
      cinematic.title(number, title, time)
      cinematic.bars()
      pages:draw()
      ui.hint_bar(pages:has_more() and "{key:accept}: more" or "{key:accept}: continue")
    end,
  })
end
