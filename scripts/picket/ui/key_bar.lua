-- A row of commands along the bottom of a screen. Each shows its key, and can be clicked instead.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local keycap = require("lib.input.keycap")

local key_bar = {}

local TOP, TEXT_Y, RIGHT, GAP = 186, 189, 313, 8

---@class KeyBarItem
---@field action string
---@field label string
---@field choose fun()

---Lays out from right to left, so that the last item is in the same place on every screen.
---@param items KeyBarItem[]
---@return { item: KeyBarItem, names: string[], x: integer, pointed: boolean }[]
local function lay_out(items)
  local pointer_x, pointer_y = input.pointer()
  local places, right = {}, RIGHT
  for i = #items, 1, -1 do
    local names = keycap.names({ items[i].action })
    local x = right - keycap.width(names) - draw.width(items[i].label)
    local pointed = pointer_y >= TOP and pointer_x >= x - GAP / 2 and pointer_x < right + GAP / 2
    places[i] = { item = items[i], names = names, x = x, pointed = pointed }
    right = x - GAP
  end
  return places
end

---@param items KeyBarItem[]
---@param press Press
---@return boolean handled
function key_bar.press(items, press)
  for _, place in ipairs(lay_out(items)) do
    if press[place.item.action] or press.click and place.pointed then
      place.item.choose()
      return true
    end
  end
  return false
end

---@param items KeyBarItem[]
---@param color integer of the labels
---@return integer left where the row starts
function key_bar.draw(items, color)
  local places = lay_out(items)
  for _, place in ipairs(places) do
    keycap.draw(place.names, place.x, TEXT_Y, place.pointed and ega.red or nil)
    draw.plain_text(place.item.label, place.x + keycap.width(place.names), TEXT_Y, color)
  end
  return places[1].x
end

return key_bar
