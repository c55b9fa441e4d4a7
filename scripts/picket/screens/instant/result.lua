-- The end of a practice fight: how it went, the figures, and another go.
local FlightSummary = require("picket.campaign.flight_summary")
local Menu = require("lib.menu")
local TitleText = require("lib.title_text")
local backdrops = require("picket.ui.backdrops")
local cast = require("picket.campaign.cast")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local GUARD_SECONDS = 0.5 -- an earlier press was meant for the guns
local COUNT_SECONDS = 1
local LINE_TOP = 44
local GOLD = { 0xfff, 0xffc, 0xfe8, 0xfd5, 0xeb3, 0xc82, 0xa61, 0xfc6 }
local RED = { 0xfdc, 0xfa9, 0xf76, 0xe44, 0xb22, 0x811, 0xd64 }

---@param card Scorecard
---@return string headline, integer[]? gradient
local function headline(card)
  if card.kept > card.best and card.best > 0 then
    return "New best", GOLD
  elseif card.sortie:outcome() == "won" then
    return card.wave > 0 and "Home" or "Victory", nil
  end
  return card.has_died and "Shot down" or card.has_jumped and "Withdrawn" or "Failed", RED
end

---The first line of the mission's debrief, or else why it was lost.
---@param sortie Sortie
---@return SpokenLine
local function last_word(sortie)
  local _, reason = sortie:outcome()
  return sortie:debrief().lines[1] or { who = cast.builtin().scenes.speaker, text = reason }
end

---@param line SpokenLine
---@param time number
local function draw_line(line, time)
  ui.panel(8, LINE_TOP, 216, 42)
  portraits.draw(line.who, 11, LINE_TOP + 3, time, nil, line.text)
  draw.text(line.who, 52, LINE_TOP + 4, ega.light_cyan)
  ui.paragraph(input.expand_keys(line.text), 52, LINE_TOP + 16, 168, ega.white)
end

---@param card Scorecard
---@return [string, string][]
local function list_figures(card)
  local flight, rows = FlightSummary.of(card.sortie), {}
  if card.wave > 0 then
    rows[1] = card.best > 0 and { card.kept > card.best and "Old best" or "Best", tostring(card.best) } or nil
    rows[#rows + 1] = { "Reached wave", tostring(card.wave) }
  end
  rows[#rows + 1] = { "Time", ui.format_time(card.sortie:debrief().seconds) }
  rows[#rows + 1] = { "Your kills", tostring(flight.kills) }
  rows[#rows + 1] = { "Accuracy", flight.accuracy and flight.accuracy .. "%" or "–" }
  rows[#rows + 1] = card.wave == 0 and { "Hull lost", math.min(flight.damage, 100) .. "%" } or nil
  rows[#rows + 1] = flight.wing[1] and { "Wingmen left", ("%d of %d"):format(#flight.wing - flight.losses,
    #flight.wing) } or nil
  return rows
end

---@param card Scorecard
---@param title string
---@param figures [string, string][]
---@param time number
local function draw_figures(card, title, figures, time)
  local top = 162 - 12 * #figures
  ui.panel(8, top, 150, 183 - top)
  draw.text(card.wave > 0 and "Score" or title, 16, top + 6, ega.yellow)
  if card.wave > 0 then
    draw.text(tostring(math.floor(card.kept * math.min(time / COUNT_SECONDS, 1))), 150, top + 6, ega.yellow, "right")
  end
  draw.rect(16, top + 16, 134, 1, ega.blue)
  for i, row in ipairs(figures) do
    draw.text(row[1], 16, top + 8 + 12 * i, ega.grey)
    draw.text(row[2], 150, top + 8 + 12 * i, ega.white, "right")
  end
end

---@param card Scorecard of a flight that has ended
---@param hull string the player's
---@param go { again: fun(), ship: fun(), set_up: fun()?, film: fun()?, leave: fun() }
---@return Screen
return function(card, hull, go)
  local briefing = card.sortie:briefing()
  local space, pitch, yaw = draw.space_view(briefing.location), backdrops.angles(briefing.location)
  local line, words, gradient = last_word(card.sortie), headline(card)
  local title, figures, age = TitleText.new(words, 300), list_figures(card), 0
  local items = { { label = "Again", choose = go.again }, { label = "Change ship", choose = go.ship } }
  items[#items + 1] = go.set_up and { label = "Change the fight", choose = go.set_up }
  items[#items + 1] = go.film and { label = "Watch the film", choose = go.film }
  items[#items + 1] = { label = "Leave", choose = go.leave }
  local menu = Menu.new(248, 179 - 13 * #items, items, 120)
  return ui.screen({
    name = "result",
    menu = menu,
    back = go.set_up or go.leave,
    press = function(press)
      if press.watch_film and go.film then
        go.film()
      elseif age > GUARD_SECONDS then
        menu:press(press)
      end
    end,
    update = function(_, time)
      age = time
    end,
    draw = function(time)
      space:sky(pitch, yaw + 3 * math.sin(time * 0.1), 0, time)
      if card.has_died then
        space:hull(hull, 62, 16, 130, time * 11, 200 + time * 7, time * 17, 0)
      else
        space:hull(hull, 54, 14 + math.sin(time * 0.7), 112, -14, 215, 12 * math.sin(time * 0.5), 0.9)
      end
      title:draw(160, 10, gradient)
      draw_line(line, time)
      draw_figures(card, briefing.title, figures, time)
      ui.panel(184, 175 - 13 * #items, 128, 8 + 13 * #items)
      menu:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  })
end
