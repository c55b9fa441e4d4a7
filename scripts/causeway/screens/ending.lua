-- The ending, shown once when all thirty roads are finished.
local Run = require("causeway.run")
local TitleText = require("lib.title_text")
local attract_mode = require("causeway.attract_mode")
local campaign_roads = require("causeway.campaign_roads")
local draw = require("native.draw")
local ega = require("lib.ega")
local medals = require("causeway.medals")
local records = require("causeway.records")
local strings = require("lib.strings")
local ui = require("lib.ui")

---@param back fun()
---@return Screen
return function(back)
  local background, name, ticks = attract_mode(), TitleText.new("Causeway", 300), 0
  for number = 1, campaign_roads.ROADS do
    ticks = ticks + assert(records.best(number)).ticks
  end
  local total = ui.format_time(ticks / Run.TICKS_PER_SECOND)
  return {
    name = "ending",
    press = function(press)
      if press.accept or press.back or press.click then
        back()
      end
    end,
    update = background.update,
    draw = function()
      background.draw()
      draw.tint(0, 4, 320, 84, ega.black, 0.6)
      name:draw(160, 9, medals.ALL[1].shades)
      draw.text(strings.get("results.ending"), 160, 44, ega.white, "centre")
      draw.text(strings.get("results.total", { time = total }), 156, 59, ega.yellow, "right")
      medals.draw_tally(208, 59)
      draw.text(strings.get("results.more"), 160, 74, ega.light_cyan, "centre")
      ui.hint_bar(strings.raw("help.hint"))
    end,
  }
end
