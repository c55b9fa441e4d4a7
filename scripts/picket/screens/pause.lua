local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("picket.screens.panel")

---@param name string
---@param effect "shake"|"flashes"
---@return MenuItem
local function switch(name, effect)
  local item = {}
  local function relabel()
    item.label = name .. (draw.allows(effect) and ": on" or ": off")
  end
  function item.choose()
    draw.allows(effect, not draw.allows(effect))
    relabel()
  end
  relabel()
  return item
end

---@param flight Screen
---@param go { resume: fun(), restart: fun(), keys: fun(), leave?: fun() }
---@return Screen
return function(flight, go)
  local items = {
    { label = "Fly on", choose = go.resume },
    { label = "Keys", choose = go.keys },
    switch("Shake", "shake"),
    switch("Flashes", "flashes"),
    { label = "Start again", choose = go.restart },
  }
  items[#items + 1] = go.leave and { label = "Back to the title", choose = go.leave }
  items[#items + 1] = { label = "Quit", choose = host.quit }
  local menu = Menu.new(160, 50, items)
  return {
    name = "paused",
    press = function(press)
      if press.pause or press.back then
        go.resume()
      else
        menu:press(press)
      end
    end,
    update = function()
      menu:update()
    end,
    draw = function()
      flight.draw()
      draw.rect(96, 29, 128, 26 + 13 * #items, ega.black)
      panel.glass(96, 29, 128, 26 + 13 * #items)
      draw.text("PAUSED", 160, 36, ega.yellow, "centre")
      menu:draw()
    end,
  }
end
