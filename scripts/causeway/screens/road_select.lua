-- Road selection: a flyover of the selected road, its world's three roads, and the world map.
local Run = require("causeway.run")
local campaign_roads = require("causeway.campaign_roads")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local medals = require("causeway.medals")
local records = require("causeway.records")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local ui = require("lib.ui")
local world_map = require("causeway.screens.world_map")
local worlds = require("causeway.worlds")

local LIST = { x = 184, y = 32, width = 130, height = 64 }
local ROW = 13
local FLIGHT_SPEED, FLIGHT_HEIGHT, FLIGHT_OFFSET = 5, 3.7, -62 -- rows per second, blocks and pixels

---@return integer? grade
local function grade_under_pointer()
  local x, y = input.pointer()
  local grade = math.floor((y - LIST.y - 4) / ROW) + 1
  return x >= LIST.x and x < LIST.x + LIST.width and grade >= 1 and grade <= campaign_roads.GRADES and grade or nil
end

---@param number integer
---@param length integer
---@return string text, integer color
local function status_line(number, length)
  local record, problem = records.best(number), records.file_problem(number)
  local _, next_medal = medals.of(record)
  if problem then
    return strings.get("map." .. problem), ega.light_red
  elseif record and next_medal then
    return strings.get("map.target", { medal = strings.get("results." .. next_medal.name),
      time = Run.format_time(medals.target(next_medal, record.par)) }), next_medal.shades[2]
  end
  return strings.get("map.length", { rows = length }), ega.cyan
end

---@param selected integer
---@param length integer
local function draw_roads(selected, length)
  local world, selected_grade = campaign_roads.locate(selected)
  for grade = 1, campaign_roads.GRADES do
    local number = campaign_roads.number(world, grade)
    local record, y = records.best(number), LIST.y + 4 + (grade - 1) * ROW
    local color = grade == selected_grade and ega.white or ega.grey
    draw.tint(LIST.x + 3, y, LIST.width - 6, ROW - 1, ega.blue, grade == selected_grade and 0.75 or 0)
    medals.draw_road_badge(number, LIST.x + 6, y + 3)
    draw.text(strings.get("map.grade_" .. grade), LIST.x + 15, y + 2, color)
    draw.text(record and Run.format_time(record.ticks) or "", LIST.x + LIST.width - 6, y + 2, color, "right")
  end
  local text, color = status_line(selected, length)
  draw.text(text, LIST.x + LIST.width - 6, LIST.y + 50, color, "right")
end

---@param number integer
---@param length integer
local function draw_info(number, length)
  local world = campaign_roads.locate(number)
  local id, needed = campaign_roads.WORLDS[world], records.needed_to_unlock(world)
  draw.tint(0, 0, 320, 27, ega.black, 0.7)
  draw.text(worlds.name(id):upper(), 8, 4, worlds.backdrop(id):palette().accent)
  draw.text(strings.get("map." .. id), 8, 16, ega.white)
  draw.text(("%d/%d"):format(records.finished(), campaign_roads.ROADS), 228, 4, ega.light_green, "right")
  medals.draw_tally(276, 4)
  ui.panel(LIST.x, LIST.y, LIST.width, LIST.height)
  if needed > 0 then
    local text = strings.get(needed == 1 and "map.nearly_open" or "map.closed", { count = needed })
    ui.paragraph(text, LIST.x + 8, LIST.y + 18, LIST.width - 16, ega.yellow)
  else
    draw_roads(number, length)
  end
end

---@param number integer the road to select first
---@param go { drive: fun(number: integer), back: fun() }
---@return Screen
return function(number, go)
  local road, flown = road_file.of_campaign(number), 0
  local length = #road:layout().rows
  local world, grade = campaign_roads.locate(number)

  ---@param new_world? integer defaults to the current one
  ---@param new_grade? integer
  local function select(new_world, new_grade)
    local wanted = campaign_roads.number(new_world or world, new_grade or grade)
    if wanted ~= number then
      number, road, flown = wanted, road_file.of_campaign(wanted), 0
      length, world, grade = #road:layout().rows, campaign_roads.locate(number)
      host.play_effect("menu_move")
    end
  end

  local function drive()
    host.play_effect(records.is_unlocked(world) and "menu_select" or "refusal")
    if records.is_unlocked(world) then
      go.drive(number)
    end
  end

  return ui.screen({
    name = "map",
    back = go.back,
    press = function(press)
      if press.menu_left or press.menu_right then
        select(world + (press.menu_right and 1 or -1))
      elseif press.menu_up or press.menu_down then
        select(nil, grade + (press.menu_down and 1 or -1))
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
      flown = (flown + seconds * FLIGHT_SPEED) % length
    end,
    draw = function(time)
      local is_unlocked = records.is_unlocked(world)
      local eye = { x = 3.5, y = FLIGHT_HEIGHT, z = flown - 6, seconds = time, offset_x = FLIGHT_OFFSET }
      draw.clip(0, 0, 320, world_map.TOP)
      worlds.draw_road(road, campaign_roads.WORLDS[world], eye)
      worlds.apply_fringe()
      draw.tint(0, 0, 320, world_map.TOP, ega.black, is_unlocked and 0 or 0.55)
      world_map.draw(world, time)
      draw_info(number, length)
      ui.hint_bar(strings.raw(is_unlocked and "map.hint" or "map.hint_closed"))
    end,
  })
end
