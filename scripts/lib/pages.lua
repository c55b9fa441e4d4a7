-- Paragraphs wrapped into a box and shown a page at a time, typed out as if on a teleprinter.
local draw = require("native.draw")
local host = require("native.host")

local ROW, GAP = 10, 4
local CHARACTERS_A_SECOND = 140

---@class Paragraph
---@field text string
---@field color integer
---@field heading? string set in the margin, beside the first row
---@field heading_color? integer

---@alias Box { x: integer, y: integer, width: integer, height: integer }
---@alias PageRow { text: string, y: integer, paragraph: Paragraph, first: boolean, ends_at: integer }

---@class Pages
---@field private box Box
---@field private margin integer
---@field private pages PageRow[][]
---@field private typed number characters shown of this page
---@field private number integer
local Pages = {}
Pages.__index = Pages

---@param paragraphs Paragraph[]
---@param box Box
---@return Pages
function Pages.new(paragraphs, box)
  local margin = 0
  for _, paragraph in ipairs(paragraphs) do
    margin = math.max(margin, paragraph.heading and draw.width(paragraph.heading) + 7 or 0)
  end
  margin = math.min(margin, box.width // 3)

  local pages, y, characters = { {} }, 0, 0
  for _, paragraph in ipairs(paragraphs) do
    local rows = draw.wrap(host.spell_keys(paragraph.text), box.width - margin)
    for i, text in ipairs(rows) do
      -- A paragraph is split only if it could never fit a page.
      local needed = i == 1 and math.min(#rows * ROW, box.height) or ROW
      if y + needed > box.height then
        pages[#pages + 1], y, characters = {}, 0, 0
      end
      characters = characters + (utf8.len(text) or #text)
      table.insert(pages[#pages], { text = text, y = y, paragraph = paragraph, first = i == 1 or y == 0,
        ends_at = characters })
      y = y + ROW
    end
    y = y + GAP
  end
  return setmetatable({ box = box, margin = margin, pages = pages, number = 1, typed = 0 }, Pages)
end

---@return boolean
function Pages:has_more()
  return self.number < #self.pages
end

---@param press Press
---@param finish fun() called for going on from the last page
function Pages:press(press, finish)
  if not (press.accept or press.click) then
    return
  end
  host.play_effect("menu_select")
  if self:has_more() then
    self.number, self.typed = self.number + 1, 0
  else
    finish()
  end
end

---@param seconds number
function Pages:update(seconds)
  self.typed = self.typed + seconds * CHARACTERS_A_SECOND
end

function Pages:draw()
  local box, shown = self.box, 0
  for _, row in ipairs(self.pages[self.number]) do
    local paragraph, count = row.paragraph, math.floor(self.typed) - shown
    if count <= 0 then
      break
    end
    if row.first and paragraph.heading then
      local heading = draw.wrap(paragraph.heading, self.margin - 7)[1] or ""
      draw.text(heading, box.x, box.y + row.y, paragraph.heading_color or paragraph.color)
    end
    local stop = utf8.offset(row.text, count + 1) or #row.text + 1
    draw.text(row.text:sub(1, stop - 1), box.x + self.margin, box.y + row.y, paragraph.color)
    shown = row.ends_at
  end
end

return Pages
