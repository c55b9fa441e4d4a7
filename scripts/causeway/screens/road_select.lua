-- The world map: a flight along the chosen road, its world's three roads, and the chart.
local Run = require("causeway.run")
local ChaseView = require("causeway.chase_view")
local campaign = require("causeway.campaign")
local world_map = require("causeway.screens.world_map")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local medals = require("causeway.medals")
local ui = require("lib.ui")
local records = require("causeway.records")
local road_file = require("causeway.road_file")
local worlds = require("causeway.worlds")
local strings = require("lib.strings")
local road_renderer = require("native.road_renderer")

local LIST = { x = 184, y = 32, width = 130, height = 64 }
local ROW = 13
local FLIGHT_SPEED, FLIGHT_HEIGHT, FLIGHT_ASIDE = 5, 3.7, -62 -- rows a second, blocks and pixels

---@return integer? grade
local function grade_under_pointer()
  local x, y = input.pointer()
  local grade = math.floor((y - LIST.y - 4) / ROW) + 1
  return x >= LIST.x and x < LIST.x + LIST.width and grade >= 1 and grade <= campaign.GRADES and grade or nil
end

---@param number integer
---@param length integer
---@return string text, integer color
local function footnote(number, length)
  local record, trouble = records.best(number), records.trouble(number)
  local _, next_medal = medals.of(record)
  if trouble then
    return strings.get("map." .. trouble), ega.light_red
  elseif record and next_medal then
    return strings.get("map.target", { medal = strings.get("results." .. next_medal.name),
      time = Run.clock(medals.target(next_medal, record.par)) }), next_medal.shades[2]
  end
  return strings.get("map.length", { rows = length }), ega.cyan
end

---@param selected integer
---@param length integer
local function draw_roads(selected, length)
  local _, selected_grade = campaign.place(selected)
  for grade = 1, campaign.GRADES do
    local number = selected - selected_grade + grade
    local record, y = records.best(number), LIST.y + 4 + (grade - 1) * ROW
    local color = grade == selected_grade and ega.white or ega.grey
    draw.tint(LIST.x + 3, y, LIST.width - 6, ROW - 1, ega.blue, grade == selected_grade and 0.75 or 0)
    medals.draw_standing(number, LIST.x + 6, y + 3)
    draw.text(strings.get("map.grade_" .. grade), LIST.x + 15, y + 2, color)
    draw.text(record and Run.clock(record.ticks) or "", LIST.x + LIST.width - 6, y + 2, color, "right")
  end
  local text, color = footnote(selected, length)
  draw.text(text, LIST.x + LIST.width - 6, LIST.y + 50, color, "right")
end

---@param number integer
---@param length integer
local function draw_words(number, length)
  local world, owed = campaign.place(number), records.owed(number)
  draw.tint(0, 0, 320, 27, ega.black, 0.7)
  draw.text(strings.get("world." .. world):upper(), 8, 4, worlds.palette(world).accent)
  draw.text(strings.get("map." .. world), 8, 16, ega.white)
  draw.text(("%d/%d"):format(records.finished(), campaign.ROADS), 228, 4, ega.light_green, "right")
  medals.draw_tally(276, 4)
  ui.panel(LIST.x, LIST.y, LIST.width, LIST.height)
  if owed > 0 then
    ui.paragraph(strings.get(owed == 1 and "map.nearly_open" or "map.closed", { count = owed }), LIST.x + 8, LIST.y + 18,
      LIST.width - 16, ega.yellow)
  else
    draw_roads(number, length)
  end
end

---@param number integer the road that is selected at first
---@param go { drive: fun(number: integer), back: fun() }
---@return Screen
return function(number, go)
  local road, time, flown = road_file.of_campaign(number), 0, 0
  local length = #road:layout().rows

  ---@param world? integer
  ---@param grade? integer
  local function select(world, grade)
    local wanted = ((world or (number - 1) // campaign.GRADES + 1) - 1) % #campaign.WORLDS * campaign.GRADES
      + ((grade or number) - 1) % campaign.GRADES + 1
    if wanted ~= number then
      number, road, flown = wanted, road_file.of_campaign(wanted), 0
      length = #road:layout().rows
      host.play_effect("menu_move")
    end
  end

  local function drive()
    host.play_effect(records.owed(number) == 0 and "menu_select" or "refusal")
    if records.owed(number) == 0 then
      go.drive(number)
    end
  end

  return {
    name = "map",
    press = function(press)
      if press.back then
        go.back()
      elseif press.menu_left or press.menu_right then
        select((number - 1) // campaign.GRADES + (press.menu_right and 2 or 0))
      elseif press.menu_up or press.menu_down then
        select(nil, number + (press.menu_down and 1 or -1))
      elseif press.accept or press.click and grade_under_pointer() then
        select(nil, press.click and grade_under_pointer() or nil)
        drive()
      elseif press.click then
        select(world_map.world_at(input.pointer()))
      end
    end,
    update = function(seconds)
      local _, _, moved = input.pointer()
      select(nil, moved and grade_under_pointer() or nil)
      time, flown = time + seconds, (flown + seconds * FLIGHT_SPEED) % length
    end,
    draw = function()
      local backdrop = worlds.backdrop((campaign.place(number)))
      local eye = { x = 3.5, y = FLIGHT_HEIGHT, z = flown - 6, seconds = time, offset_x = FLIGHT_ASIDE }
      draw.clip(0, 0, 320, world_map.TOP)
      backdrop:draw(eye.x, eye.y, eye.z, time)
      road_renderer.draw(road, backdrop, eye)
      ChaseView.fringe()
      draw.tint(0, 0, 320, world_map.TOP, ega.black, records.owed(number) > 0 and 0.55 or 0)
      world_map.draw((number - 1) // campaign.GRADES + 1, time)
      draw_words(number, length)
      ui.hint_bar(strings.raw(records.owed(number) > 0 and "map.hint_closed" or "map.hint"))
    end,
  }
end
