-- The title of an act, under its sky, with a hull going by.
local Lettering = require("picket.screens.lettering")
local Pages = require("lib.pages")
local cinema = require("picket.screens.cinema")
local draw = require("native.draw")
local ega = require("lib.ega")
local panel = require("picket.screens.panel")

local NUMERALS = { "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X" }
local TEXT = { x = 20, y = 151, width = 280, height = 36 }

-- Metres. The camera stands off in proportion, and takes any other hull for a fighter.
local LENGTHS = {
  tug = 44, bomber = 47, gunboat = 75, beacon = 110, lighter = 115, corvette = 220, hulk = 298, hospital_ship = 400,
  gantry = 600, rebuilt_cruiser = 700, fortress = 900, carrier = 1100, tender = 5600,
}
local FIGHTER_LENGTH = 28

---@param stage Stage
---@param hull string
---@param time number
local function draw_passing(stage, hull, time)
  local length = LENGTHS[hull] or FIGHTER_LENGTH
  stage:hull(hull, length * cinema.glide(-1.1, 1.1, time, 12), length * 0.27, length * cinema.glide(1.7, 2.1, time, 12),
    -6, cinema.glide(128, 104, time, 12), 20 + 3 * math.sin(time * 0.4), 0.8)
end

---@param act { number: integer, title: string, text: string, location: string, hull?: string }
---@param go { onward: fun() }
---@return Screen
return function(act, go)
  local stage = draw.stage(act.location)
  local number = "ACT " .. (NUMERALS[act.number] or act.number)
  local title = Lettering.new(act.title, 304)
  local pages = Pages.new({ { text = act.text, color = ega.white } }, TEXT)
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
        draw_passing(stage, act.hull, time)
      end
      cinema.fade_in(time)
      cinema.title(number, title, time)
      cinema.bars()
      pages:draw()
      panel.hint(pages:has_more() and "{key:accept}: more" or "{key:accept}: go on")
    end,
  }
end
