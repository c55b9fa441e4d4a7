-- Shows one dossier entry: its text, on the screen or on paper, and the caption under its picture.
local draw = require("native.draw")
local ega = require("lib.ega")
local entries = require("picket.story.dossier_entries")
local host = require("native.host")
local input = require("native.input")
local ui = require("lib.ui")

local ROW, GAP = 9, 4
local ROWS_PER_SECOND = 45
local SHEET = { x = 129, y = 21, width = 183, height = 162 }
local CAPTION_Y = 134

---@alias ReaderLayout { text: Box, picture: Box }
---@type ReaderLayout
local ON_SCREEN = {
  text = { x = 147, y = 23, width = 165, height = 159 },
  picture = { x = 9, y = 22, width = 130, height = 108 },
}
---@type ReaderLayout
local ON_SHEET = {
  text = { x = 139, y = 26, width = 164, height = 156 },
  picture = { x = 9, y = 22, width = entries.NOTE_WIDTH, height = 108 },
}
local INKS = {
  screen = { first = ega.white, rest = ega.white, advice = ega.light_green },
  paper = { first = ega.blue, rest = ega.black, advice = ega.red },
  notice = { first = ega.red, rest = ega.black, advice = ega.blue },
}

---@class DossierReader
---@field pages PlacedText[][]
---@field page integer
---@field layout ReaderLayout
---@field private entry DossierEntry
---@field private shown number rows of this page printed so far
local Reader = {}
Reader.__index = Reader

---@param entry DossierEntry
---@return DossierReader
function Reader.new(entry)
  local layout, ink = entry.form and ON_SHEET or ON_SCREEN, INKS[entry.form or "screen"]
  local box = layout.text
  local pages, y = { {} }, box.y
  ---@param paragraph string
  ---@param color integer
  local function add(paragraph, color)
    for _, text in ipairs(draw.wrap(ui.keep_units(input.expand_keys(paragraph)), box.width)) do
      if y + ROW > box.y + box.height then
        pages[#pages + 1], y = {}, box.y
      end
      table.insert(pages[#pages], { text = text, y = y, color = color })
      y = y + ROW
    end
    y = y + GAP
  end
  for i, paragraph in ipairs(entry.text) do
    add(paragraph, i == 1 and ink.first or ink.rest)
  end
  add(entry.advice or "", ink.advice)
  return setmetatable({ entry = entry, layout = layout, pages = pages, page = 1, shown = 0 }, Reader)
end

---@param step integer
---@return boolean turned false if there is no such page
function Reader:turn(step)
  if not self.pages[self.page + step] then
    return false
  end
  self.page, self.shown = self.page + step, 0
  host.play_effect("menu_move")
  return true
end

---@param seconds number
function Reader:update(seconds)
  self.shown = self.shown + seconds * ROWS_PER_SECOND
end

---@return boolean
function Reader:is_printing()
  return self.shown < #self.pages[self.page]
end

---"paper" is printer paper with feed holes. "notice" has the enemy's hazard stripes.
---@param form string
local function draw_sheet(form)
  draw.rect(SHEET.x, SHEET.y, SHEET.width, SHEET.height, form == "notice" and ega.yellow or ega.white)
  for _, x in ipairs({ SHEET.x, SHEET.x + SHEET.width - 6 }) do
    for y = SHEET.y + 3, SHEET.y + SHEET.height - 8, 10 do
      if form == "notice" then
        draw.polygon(ega.black, x + 1, y + 4, x + 5, y, x + 5, y + 5, x + 1, y + 9)
      else
        draw.rect(x + 2, y + 3, 2, 2, ega.dark_grey)
      end
    end
  end
end

---@param number number
---@param unit string
---@return string
local function format_stat(number, unit)
  local digits = ("%.0f"):format(number):gsub("(%d)(%d%d%d)$", "%1,%2")
  return number > 0 and digits .. unit or "–"
end

---@param model Model
---@param box Box the picture above them
local function draw_stats(model, box)
  local metres, hp, shield, speed = model:stats()
  for i, row in ipairs({ { "LENGTH", format_stat(metres, " m") }, { "HULL", format_stat(hp, "") },
    { "SHIELDS", format_stat(shield, "") }, { "SPEED", format_stat(speed, " m/s") } }) do
    local y = CAPTION_Y + (i - 1) * 12
    draw.plain_text(row[1], box.x + 1, y + 2, ega.cyan, "left", "label")
    draw.plain_text(row[2], box.x + box.width - 1, y, ega.light_cyan, "right")
    draw.rect(box.x, y + 9, box.width, 1, ega.blue)
  end
end

---@param models table<string, Model>
function Reader:draw(models)
  local entry, rows = self.entry, self.pages[self.page]
  if entry.form then
    draw_sheet(entry.form)
  end
  for i = 1, math.min(#rows, math.ceil(self.shown)) do
    draw.plain_text(rows[i].text, self.layout.text.x, rows[i].y, rows[i].color)
  end
  if entry.note then
    for i, row in ipairs(draw.wrap(entry.note, entries.NOTE_WIDTH)) do
      draw.plain_text(row, self.layout.picture.x, CAPTION_Y + (i - 1) * ROW, ega.light_cyan)
    end
  elseif entry.hull then
    draw_stats(models[entry.hull], self.layout.picture)
  end
end

return Reader
