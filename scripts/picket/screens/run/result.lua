-- A run that has ended: its score, its place in the table, and who was lost.
local Menu = require("lib.menu")
local Speech = require("picket.screens.run.speech")
local backdrops = require("picket.ui.backdrops")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")
local run_text = require("picket.screens.run.text")
local ui = require("lib.ui")

local HEADINGS = { home = "You came home", died = "You died out there", lost = "You did not come back" }
local SCORE = { x = 8, y = 31, width = 150, height = 58 }
local MENU = { x = 204, width = 108, bottom = 183 }
local LOST = { x = 8, y = 92, width = 192, height = 45 }
local SPEECH = { x = 8, y = 140, width = 192, height = 43 }
-- The places of the wingmen who come home, from the player's ship.
local FORMATION = { { -50, 4, 25 }, { 48, 22, 45 }, { -104, 6, 60 }, { 108, 42, 100 }, { -170, 8, 110 },
  { 190, 66, 170 } }
local ORDINALS = { "1st", "2nd", "3rd" }
local EPITAPH_SECONDS = 4

---@param result EndedRun
---@param place? integer
---@param save RunSave
---@return ColoredText[]
local function describe(result, place, save)
  local is_saved, is_first = save.store ~= nil, #save.best == 1
  local margin = result.to_beat and result.score - result.to_beat
  return {
    { text = not is_saved and "Not saved" or is_first and "Your first run" or place == 1 and "Your best run"
      or place and (ORDINALS[place] or place .. "th") .. " in your best runs" or "Not among your best runs",
      color = is_saved and place == 1 and ega.light_green or ega.light_cyan },
    { text = record_text.totals(result), color = ega.white },
    margin and { text = margin > 0 and ("Beat %d by %d"):format(result.to_beat, margin)
      or (margin == 0 and "Level with %d" or "Did not beat %d"):format(result.to_beat),
      color = margin > 0 and ega.light_green or ega.grey },
  }
end

---@param result EndedRun
---@param rows ColoredText[]
local function draw_score(result, rows)
  local text = tostring(result.score)
  local width = draw.width(text)
  ui.panel(SCORE.x, SCORE.y, SCORE.width, SCORE.height - 9 * (3 - #rows))
  draw.rect(SCORE.x + 1, SCORE.y + 1, SCORE.width - 2, 26, ega.black)
  draw.plain_text(text, SCORE.x + 6, SCORE.y + 4, ega.yellow)
  draw.enlarge(SCORE.x + 6, SCORE.y + 4, width, 7, 3)
  if result.at_stake and 3 * width + draw.width(tostring(result.at_stake)) < SCORE.width - 30 then
    draw.text("DOWN FROM", SCORE.x + SCORE.width - 5, SCORE.y + 9, ega.cyan, "right", "label")
    draw.text(tostring(result.at_stake), SCORE.x + SCORE.width - 5, SCORE.y + 17, ega.light_red, "right")
  end
  for i, row in ipairs(rows) do
    draw.text(ui.truncate_code(row.text, SCORE.width - 10), SCORE.x + 6, SCORE.y + 20 + 9 * i, row.color)
  end
end

---Shows one at a time.
---@param lost { name: string, epitaph: string }[]
---@param y integer
---@param time number
local function draw_lost(lost, y, time)
  local number, x = math.floor(time / EPITAPH_SECONDS) % #lost + 1, LOST.x + portraits.SIDE + 9
  local width = LOST.x + LOST.width - x - 3
  ui.panel(LOST.x, y, LOST.width, LOST.height)
  portraits.draw_record(lost[number].name, "recoverable", LOST.x + 4, y + 4, 0)
  draw.text(ui.truncate_code(lost[number].name, width - 40), x, y + 4, ega.light_red)
  draw.text(lost[2] and ("%d OF %d LOST"):format(number, #lost) or "LOST", x + width - 2, y + 6, ega.cyan, "right",
    "label")
  run_text.paragraph(lost[number].epitaph, x, y + 14, width, 3, ega.grey)
end

---@param space SpaceView
---@param location string
---@param result EndedRun
---@param hulls Fleet
---@param ship? string the player's model
---@param time number
local function draw_scene(space, location, result, hulls, ship, time)
  local pitch, yaw = backdrops.angles(location)
  space:sky(pitch, yaw + 2 * math.sin(time * 0.05), 0, time)
  if result.fate ~= "home" then
    return ship and space:hull(ship, 32, 18, 95, 25 + time * 3, 230 + time * 4, 140 + time * 5, 0)
  end
  space:hull(hulls.base, 900 + 300 * math.sin(time * 0.02), 760, 3200, 0, yaw + 108, -8, 0.7)
  for i = math.min(#result.survivors, #FORMATION), 0, -1 do
    local hull, place = i == 0 and ship or hulls.wing[result.survivors[i] or ""], FORMATION[i] or { 0, 0, 0 }
    local bob = math.sin(time * 0.7 + 2 * i)
    if hull then
      space:hull(hull, place[1] - 8, place[2] - 14 + bob, place[3] + 150, 16, yaw + 28, -14 + 4 * bob, 1)
    end
  end
end

---@param session RunSession
---@param result EndedRun
---@param about { place: integer?, lines: SpokenLine[]? }
---@param go { copy: fun(), again: fun(), films: fun()?, best: fun()?, back: fun() }
---@return Screen
return function(session, result, about, go)
  local location = result.fate == "home" and backdrops.HOME or session.location
  local space, hulls, ship = draw.space_view(location), fleet.read(), run_text.ship(result.ship)
  local rows, lines = describe(result, about.place, session.save), about.lines or {}
  local items = { { label = "Copy the result", choose = go.copy } }
  items[#items + 1] = go.films and { label = "Films", choose = go.films }
  items[#items + 1] = { label = "Same seed again", choose = go.again }
  items[#items + 1] = go.best and { label = "Best runs", choose = go.best }
  items[#items + 1] = { label = about.lines and "Done" or "Back", choose = go.back }
  local top = MENU.bottom - 13 * #items - 7
  local menu = Menu.new(MENU.x + MENU.width // 2, top + 4, items, MENU.width - 8)
  local speech = Speech.new(lines, { x = SPEECH.x + 4, y = SPEECH.y + 4, width = SPEECH.width - 6, height = 36 })
  local note = ("%s, seed %d, %s"):format(ui.truncate_code(ship.name, 60), result.seed,
    run_text.day(result.started))
  -- So that one press too many in the debrief does not replace what is on the clipboard.
  menu.selected = #items - (go.best and 1 or 0)
  return ui.screen({
    name = "run result",
    menu = menu,
    back = go.back,
    update = function(seconds)
      speech:update(seconds)
    end,
    draw = function(time)
      draw_scene(space, location, result, hulls, ship.model, time)
      ui.heading(ui.cut(session.save.title, 110, "label"), HEADINGS[result.fate], note,
        run_text.FATES[result.fate].color)
      draw_score(result, rows)
      if result.lost[1] then
        draw_lost(result.lost, lines[1] and LOST.y or MENU.bottom - LOST.height, time)
      end
      if lines[1] then
        ui.panel(SPEECH.x, SPEECH.y, SPEECH.width, SPEECH.height)
        speech:draw()
      end
      ui.panel(MENU.x, top, MENU.width, MENU.bottom - top)
      menu:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  })
end
