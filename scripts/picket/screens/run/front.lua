-- A run's front screen: what the mode is, from its script's briefing, and the ways to start.
local Menu = require("lib.menu")
local TitleText = require("lib.title_text")
local backdrops = require("picket.ui.backdrops")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local input = require("native.input")
local portraits = require("picket.ui.portraits")
local results = require("picket.run.results")
local run_text = require("picket.screens.run.text")
local ui = require("lib.ui")

local ABOUT = { x = 8, y = 33, width = 304, height = 46, indent = 46, rows = 4 }
local MENU = { x = 8, width = 112, bottom = 183 }
local NOTE = { x = 124, y = 159, width = 188, height = 24 }

---@param save RunSave
---@param score? integer
---@return string
local function describe_progress(save, score)
  local campaign = assert(save.campaign)
  local run, suspended = campaign.run, campaign.suspended
  local stage = run.choice and run.choice.title .. (suspended and ", at " .. ui.format_time(suspended.seconds) or "")
  return ("Sortie %d%s. Your score is %d."):format(run.sorties + 1, stage and ": " .. stage or "", score or run.score)
end

---@param lines SpokenLine[]
---@param time number
local function draw_about(lines, time)
  local texts = {}
  for i, line in ipairs(lines) do
    texts[i] = line.text
  end
  ui.panel(ABOUT.x, ABOUT.y, ABOUT.width, ABOUT.height)
  portraits.draw(lines[1].who, ABOUT.x + 5, ABOUT.y + 5, time)
  run_text.paragraph(input.expand_keys(table.concat(texts, " ")), ABOUT.x + ABOUT.indent, ABOUT.y + 6,
    ABOUT.width - ABOUT.indent - 4, ABOUT.rows, ega.white)
end

---@class RunFrontCallbacks
---@field resume fun()
---@field new_run fun()
---@field daily fun()
---@field friend fun()
---@field paste fun()
---@field best fun()
---@field back fun()

---@param briefing Briefing the script's
---@param save RunSave
---@param facts { score: integer?, today: integer }
---@param go RunFrontCallbacks
---@return Screen
return function(briefing, save, facts, go)
  local space, title = draw.space_view(briefing.location), TitleText.new(ui.truncate(briefing.title, 300), 304)
  local hull = run_text.ship(save.campaign and save.campaign.run.ship or fleet.read().player).model
  local best, best_today = save.best[1], results.best_for_seed(save.best, facts.today)
  local items = { save.campaign and { label = "Resume", choose = go.resume,
    note = describe_progress(save, facts.score) } }
  for _, item in ipairs({
    { label = "New run", choose = go.new_run, note = "A new seed. Every run is flown on normal difficulty." },
    { label = "Seed of the day", choose = go.daily, note = "The same run for everyone, until midnight UTC."
      .. (best_today and (" Your best: %d."):format(best_today) or "") },
    { label = "A friend's run", choose = go.friend, note = "Paste the line that a friend copied, or type a seed." },
    { label = "Best runs", choose = go.best, note = best and ("Your best is %d, in %s."):format(best.score,
      run_text.sorties(best.sorties)) or "Your ten best, and their films." },
  }) do
    items[#items + 1] = item
  end
  local top = MENU.bottom - 13 * #items - 7
  local menu = Menu.new(MENU.x + MENU.width // 2, top + 4, items, MENU.width - 8)
  return ui.screen({
    name = "run",
    menu = menu,
    back = go.back,
    press = function(press)
      if press.with_control_key and press.label == "V" then
        go.paste()
      else
        menu:press(press)
      end
    end,
    draw = function(time)
      local pitch, yaw = backdrops.angles(briefing.location)
      space:sky(pitch + 16, yaw + 2 * math.sin(time * 0.06), 0, time)
      if hull then
        space:hull(hull, 14, -6 + math.sin(time * 0.8) * 0.5, 62, 4, yaw + 128 + 14 * math.sin(time * 0.3),
          -14 + 10 * math.sin(time * 0.4), 0.8)
      end
      title:draw(160, 16 - title.height // 2)
      if briefing.lines[1] then
        draw_about(briefing.lines, time)
      end
      ui.panel(MENU.x, top, MENU.width, MENU.bottom - top)
      menu:draw()
      ui.panel(NOTE.x, NOTE.y, NOTE.width, NOTE.height, save.problem and ega.light_red)
      run_text.paragraph(save.problem and "The saved file cannot be opened, so runs will not be saved."
        or items[menu.selected].note, NOTE.x + 5, NOTE.y + 4, NOTE.width - 8, 2,
        save.problem and ega.light_red or ega.light_cyan)
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  })
end
