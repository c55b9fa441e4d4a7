-- Between a run's sorties: how things stand, what the wing says, and a card for each choice.
local Hotspots = require("lib.hotspots")
local Speech = require("picket.screens.run.speech")
local backdrops = require("picket.ui.backdrops")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local run_text = require("picket.screens.run.text")
local ui = require("lib.ui")

local CARDS = { x = 4, y = 31, width = 312, height = 85, gap = 3 }
local TILT, DEGREES_PER_SECOND = 24, 18
local ENDING_WEIGHT = 0.62 -- of a sortie's card, in width
local ABOUT = { x = 4, y = 118, width = 312, height = 24 }
local SPEECH = { x = 4, y = 143, width = 312, height = 43 }
local STATUS = { x = 10, y = 16, right = 310, gauge = 40, gap = 12 }
local RISK_COLORS = { ega.light_green, ega.light_green, ega.yellow, ega.light_red, ega.light_red }
local COUNTING_SECONDS = 1.2

---@class ContactCard: Hotspot
---@field choice table
---@field location string
---@field space SpaceView
---@field model? Model
---@field length? number of the model, in pixels
---@field title_rows integer
---@field picture integer its height

---@param text? string
---@param box Box
---@return integer
local function count_rows(text, box)
  return text and math.min(#draw.wrap(text, box.width - 6), 2) or 0
end

---@param choices table[]
---@param location string for a choice that names none
---@param choose fun(choice: table)
---@return ContactCard[]
local function lay_out(choices, location, choose)
  local total, cards, left, text_rows = 0, {}, CARDS.x, 0
  for _, choice in ipairs(choices) do
    total = total + (choice.mission and 1 or ENDING_WEIGHT)
  end
  for i, choice in ipairs(choices) do
    local right = left + (CARDS.width + CARDS.gap) * (choice.mission and 1 or ENDING_WEIGHT) / total
    local x = math.floor(left + 0.5)
    local width, place = math.floor(right + 0.5) - x - CARDS.gap, choice.location or location
    local box = { x = x, y = CARDS.y, width = width, height = CARDS.height }
    cards[i] = { choice = choice, choose = callback(choose, choice), box = box, location = place,
      space = draw.space_view(place), model = choice.hull and draw.model(choice.hull),
      title_rows = count_rows(choice.title, box) }
    left, text_rows = right, math.max(text_rows, cards[i].title_rows + count_rows(choice.reward, box))
  end
  for _, card in ipairs(cards) do
    card.picture = CARDS.height - 9 * text_rows - 5
    card.length = card.model and card.model:fit(card.box.width - 2, card.picture - 2, TILT)
  end
  return cards
end

---The sky is dimmed, so that the hull stands out from a planet.
---@param card ContactCard
---@param is_selected boolean
---@param time number
local function draw_picture(card, is_selected, time)
  local box, pitch, yaw = card.box, backdrops.angles(card.location)
  draw.clip(box.x, box.y, box.width, card.picture)
  card.space:sky(pitch + 7, yaw + 9 + 2 * math.sin(time * 0.2), 0, time)
  draw.tint(box.x, box.y, box.width, card.picture, ega.black, is_selected and 0.3 or 0.55)
  if card.model then
    card.model:draw({ x = box.x + box.width / 2, y = box.y + card.picture / 2 - 2, length = card.length, tilt = TILT,
      yaw = 70 + time * DEGREES_PER_SECOND, seconds = time })
  end
  draw.clip()
end

---@param risk integer
---@param x integer
---@param y integer
local function draw_risk(risk, x, y)
  draw.text("RISK", x, y, ega.cyan, "left", "label")
  for i = 1, #RISK_COLORS do
    draw.rect(x + 12 + 7 * i, y, 6, 5, i <= risk and RISK_COLORS[risk] or 0x334)
  end
end

---@param card ContactCard
---@param is_selected boolean
local function draw_card(card, is_selected)
  local box, choice = card.box, card.choice
  local x, y, width = box.x + 4, box.y + card.picture, box.width - 6
  draw.rect(box.x, y, box.width, box.height - card.picture, is_selected and 0x016 or ega.black)
  run_text.paragraph(choice.title, x, y + 3, width, 2, is_selected and ega.white or ega.grey)
  if choice.risk then
    draw.tint(box.x + 1, y - 10, 58, 9, ega.black, 0.7)
    draw_risk(choice.risk, x, y - 8)
  end
  run_text.paragraph(choice.reward or "", x, y + 3 + 9 * card.title_rows, width, 2,
    is_selected and ega.light_green or ega.green)
  draw.frame(box.x, box.y, box.width, box.height, is_selected and ega.yellow or ega.blue)
end

---@param rows table[]
local function draw_status(rows)
  local x = STATUS.x
  for i, row in ipairs(rows) do
    local right = i == #rows and STATUS.right or x + (STATUS.right - x) * 2 // (#rows - i + 2)
    local label = ui.cut(row.label, (right - x) // 2, "label")
    draw.text(label, x, STATUS.y + 2, ega.cyan, "left", "label")
    x = x + draw.width(label, "label") + 4
    if row.share then
      local width = math.min(STATUS.gauge, (right - x) // 2)
      draw.rect(x, STATUS.y + 1, width, 6, 0x334)
      draw.rect(x, STATUS.y + 1, math.ceil(width * row.share), 6,
        row.share > 0.6 and ega.light_green or row.share > 0.3 and ega.yellow or ega.light_red)
      x = x + width + 4
    end
    local text = ui.truncate_code(row.text, right - x)
    draw.text(text, x, STATUS.y, ega.white)
    x = x + draw.width(text) + STATUS.gap
  end
end

---The score counts up from what it was at the last launch.
---@param title string
---@param run RunRecord
---@param score integer
---@param time number
local function draw_heading(title, run, score, time)
  local shown = ("%.0f"):format(run.score + (score - run.score) * math.min(time / COUNTING_SECONDS, 1))
  local right = 310
  ui.heading(("%s: SORTIE %d"):format(ui.cut(title, 110, "label"), run.sorties + 1), "", "")
  for _, part in ipairs({ { "SCORE", shown, ega.yellow },
    run.to_beat and { "TO BEAT", tostring(run.to_beat), score > run.to_beat and ega.light_green or ega.grey } }) do
    draw.text(part[2], right, 4, part[3], "right")
    right = right - draw.width(part[2]) - 4
    draw.text(part[1], right, 6, ega.cyan, "right", "label")
    right = right - draw.width(part[1], "label") - 8
  end
end

---@param title string
---@param run RunRecord
---@param step CheckedRunStep
---@param location string
---@param go { choose: fun(choice: table), back: fun(), is_saved: boolean }
---@return Screen
return function(title, run, step, location, go)
  local cards = lay_out(step.choices, location, go.choose)
  local spots = Hotspots.new(cards)
  local speech = Speech.new(step.lines, { x = SPEECH.x + 4, y = SPEECH.y + 4, width = SPEECH.width - 8, height = 36 })
  -- A choice is final. So none is selected at first, and one press too many in the debrief only turns a page. For the
  -- same reason, and for a touch screen, a click on a card that is not selected only selects it.
  local is_choosing = false

  local function click()
    for _, card in ipairs(cards) do
      if Hotspots.has_pointer(card.box) and is_choosing and card == spots.selected then
        return spots:press({ accept = true })
      elseif Hotspots.has_pointer(card.box) then
        is_choosing = true
        spots:select(card)
      end
    end
  end

  return ui.screen({
    name = "contacts",
    back = go.back,
    press = function(press)
      if press.click and Hotspots.has_pointer(CARDS) then
        click()
      elseif press.click or press.accept and not is_choosing then
        speech:press(press)
        is_choosing = is_choosing or speech.is_heard
      elseif is_choosing then
        spots:press(press)
      else
        is_choosing = press.menu_left or press.menu_right or press.menu_up or press.menu_down or false
      end
    end,
    update = function(seconds)
      if select(3, input.pointer()) and Hotspots.has_pointer(CARDS) and not host.uses_touch() then
        is_choosing = true
        spots:update()
      end
      speech:update(seconds)
    end,
    draw = function(time)
      local selected = is_choosing and spots.selected --[[@as ContactCard]]
      draw.rect(0, 0, 320, 200, 0x002)
      for i, card in ipairs(cards) do
        draw_picture(card, card == selected, time + i)
        draw_card(card, card == selected)
      end
      draw_heading(title, run, step.score, time)
      draw_status(step.status)
      run_text.paragraph(selected and (selected.choice.text or "") or "Choose what to fly next.", ABOUT.x + 4,
        ABOUT.y + 3, ABOUT.width - 6, 2, selected and ega.white or ega.grey)
      if step.lines[1] then
        ui.panel(SPEECH.x, SPEECH.y, SPEECH.width, SPEECH.height)
        speech:draw()
      end
      local verb = not selected and "more" or selected.choice.mission and "launch" or "end the run"
      ui.hint_bar(("{key:menu_right}: choose      {key:accept}: %s      {key:back}: %s"):format(verb,
        go.is_saved and "save and leave" or "leave"))
    end,
  })
end
