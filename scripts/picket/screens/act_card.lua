-- The title of an act, under its sky, with a hull going by.
local TitleText = require("lib.title_text")
local Pages = require("lib.paged_text")
local cinema = require("picket.ui.cinematic")
local draw = require("native.draw")
local ega = require("lib.ega")
local definition = require("picket.campaign.definition")
local ui = require("lib.ui")

local TEXT = { x = 20, y = 151, width = 280, height = 36 }

---@param stage Stage
---@param hull string
---@param length number metres; the camera stands off in proportion
---@param time number
local function draw_passing(stage, hull, length, time)
  local x, z = cinema.glide(-0.9, 0.9, time, 12), cinema.glide(1.45, 2, time, 12)
  stage:hull(hull, length * x, length * 0.2, length * z, -6, cinema.glide(128, 104, time, 12),
    20 + 3 * math.sin(time * 0.4), 0.8)
end

---@param act Act
---@param go { onward: fun() }
---@return Screen
return function(act, go)
  local stage = draw.stage(act.location)
  local number = "ACT " .. definition.numeral(act)
  local title = TitleText.new(act.title, 304)
  local pages = Pages.new({ { text = act.text, color = ega.white } }, TEXT)
  local length = act.hull and draw.model(act.hull):figures() or 0
  local time = 0
  return {
    name = "act " .. act.number,
    press = function(press)
      if press.back then
        go.onward()
      else
        pages:press(press, go.onward)
      end
    end,
    update = function(seconds)
      time = time + seconds
      pages:update(seconds)
    end,
    draw = function()
      stage:sky(cinema.glide(-4, 0, time, 15), cinema.glide(-8, 8, time, 15), 0, time)
      if act.hull then
        draw_passing(stage, act.hull, length, time)
      end
      cinema.fade_in(time)
      cinema.title(number, title, time)
      cinema.bars()
      pages:draw()
      ui.hint_bar(pages:has_more() and "{key:accept}: more" or "{key:accept}: go on")
    end,
  }
end
