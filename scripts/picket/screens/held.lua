-- A flight that stands still, in full view: after a reload, or when its author has held it.
local draw = require("native.draw")
local ega = require("lib.ega")
local panel = require("picket.screens.panel")

local WIDTH, MOST_ROWS = 232, 4

---@class News
---@field headline string
---@field detail? string

---@param news News
---@param clock string
local function draw_news(news, clock)
  local rows = draw.wrap(news.detail or "", WIDTH)
  local count = math.min(#rows, MOST_ROWS)
  draw.tint(38, 44, 244, 25 + 9 * count, ega.black, 0.8)
  panel.glass(38, 44, 244, 25 + 9 * count)
  draw.text("PAUSED AT " .. clock, 160, 48, ega.yellow, "centre")
  draw.text(news.headline, 160, 58, ega.white, "centre")
  for i = 1, count do
    draw.text(rows[i] .. (i == count and rows[i + 1] and "…" or ""), 160, 58 + 9 * i, ega.light_cyan, "centre")
  end
end

---@param sortie Sortie
---@param news? News it shows until the next press
---@param tools? Tools
---@param resume fun()
---@return Screen
return function(sortie, news, tools, resume)
  return {
    name = "paused at " .. panel.clock(sortie:seconds()),
    press = function(press)
      if press.accept or press.pause or press.back or press.hold then
        resume()
      elseif tools and tools.press(press, true) then
        news = nil
      end
    end,
    update = function(seconds)
      if tools and tools.hurry(seconds) then
        news = nil
      end
    end,
    draw = function()
      sortie:draw()
      if tools then
        tools.draw(true)
      end
      if news then
        draw_news(news, panel.clock(sortie:seconds()))
      end
      local more = tools and not news and "{key:step}: step   {key:overlay}: overlay   {key:console}: console"
      panel.hint("{key:accept}: fly on   " .. (more or "Shift+{key:reload}: from the top"))
    end,
  }
end
