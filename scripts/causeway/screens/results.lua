-- The results of a finished run: the time, the medal, and where to go next.
local Menu = require("lib.menu")
local Run = require("causeway.run")
local crt = require("causeway.dashboard.crt")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local medals = require("causeway.medals")
local strings = require("lib.strings")
local ui = require("lib.ui")
local worlds = require("causeway.worlds")

local BOX = { x = 48, y = 36, width = 224, height = 106 }
local ADVICE_HEIGHT = 13
local INPUT_DELAY = 0.3 -- the jump key also chooses a menu item, so ignore a late press

---@class RunResult
---@field title string
---@field record RoadRecord this run
---@field best? RoadRecord the record before this run
---@field has_boosts boolean
---@field unlocked? string the world that this run unlocked

---@param result RunResult
---@return string text, integer color
local function compare_with_best(result)
  local best, ticks = result.best, result.record.ticks
  if not best then
    return strings.get("results.first"), ega.light_green
  elseif ticks < best.ticks then
    return strings.get("results.record", { seconds = Run.format_time(best.ticks - ticks) }), ega.light_green
  end
  local times = { time = Run.format_time(best.ticks), seconds = Run.format_time(ticks - best.ticks) }
  return strings.get("results.slower", times), ega.grey
end

---@param record RoadRecord
local function draw_targets(record)
  for i, medal in ipairs(record.par and medals.ALL or {}) do
    local target, y = medals.target(medal, record.par), BOX.y + 53 + i * 12
    local color = record.ticks <= target and medal.shades[2] or 0x778
    medals.draw_badge(record.ticks <= target and medal or nil, false, BOX.x + 8, y + 1)
    draw.text(strings.get("results." .. medal.name), BOX.x + 17, y, color)
    draw.text(Run.format_time(target), BOX.x + 98, y, color, "right")
  end
end

---@param drive_screen DriveScreen
---@param result RunResult
---@param choices { name: string, choose: fun() }[] Back chooses the last
---@param again fun()
---@return Screen
return function(drive_screen, result, choices, again)
  local items, accepts_input, medal, next_medal = {}, false, medals.of(result.record)
  local advice = next_medal and strings.get(result.has_boosts and "results.take_boosts" or "results.stay_fast")
  for i, choice in ipairs(choices) do
    items[i] = { label = strings.get("results." .. choice.name), choose = choice.choose }
  end
  local menu = Menu.new(BOX.x + 164, BOX.y + 63, items, 110)
  if medal and medal ~= medals.of(result.best) and not (result.best and result.best.ticks < result.record.ticks) then
    host.play_effect("road_medal")
  elseif not result.best or result.record.ticks < result.best.ticks then
    host.play_effect("road_record")
  end
  return ui.screen({
    name = "results",
    menu = menu,
    press = function(press)
      if press.restart then
        again()
      elseif press.back then
        choices[#choices].choose()
      elseif accepts_input then
        menu:press(press)
      end
    end,
    update = function(_, time)
      accepts_input = time > INPUT_DELAY
    end,
    draw = function(time)
      drive_screen.draw_view()
      ui.panel(BOX.x, BOX.y, BOX.width, BOX.height + (advice and ADVICE_HEIGHT or 0))
      local left, text, color = BOX.x + 62, compare_with_best(result)
      draw.text(ui.truncate_code(result.title, 155), left, BOX.y + 7, ega.yellow)
      crt.digits(Run.format_time(result.record.ticks), left, BOX.y + 18, crt.COLORS.amber)
      draw.text(text, left, BOX.y + 33, color)
      if result.unlocked then
        local unlocked = strings.get("results.opened", { world = worlds.name(result.unlocked) })
        draw.text(unlocked, left, BOX.y + 45, ega.light_cyan)
      end
      if medal then
        medals.draw(medal, BOX.x + 31, BOX.y + 34, time)
      else
        medals.draw_flag(BOX.x + 13, BOX.y + 12, time)
      end
      draw.rect(BOX.x + 6, BOX.y + 58, BOX.width - 12, 1, ega.blue)
      draw_targets(result.record)
      draw.text(advice or "", 160, BOX.y + BOX.height, ega.light_cyan, "centre")
      menu:draw()
    end,
  })
end
