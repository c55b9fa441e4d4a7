-- Paragraphs wrapped into a box and shown a page at a time, with a typewriter effect.
local draw = require("native.draw")
local host = require("native.host")
local input = require("native.input")
local options = require("lib.options")

local ROW, GAP, MARGIN_GAP = 9, 4, 6

---@class MarginPicture
---@field side integer
---@field draw fun(x: integer, y: integer, seconds: number, is_typing: boolean) `seconds` is its paragraph's age

---@class Paragraph
---@field text string
---@field color integer
---@field heading? string shown on a row above the text
---@field heading_color? integer
---@field picture? MarginPicture shown in the left margin
---@field on_typing? fun(seconds: number, elapsed: number) called on each update while it is being typed

---@alias Box { x: integer, y: integer, width: integer, height: integer }
---One page's part of a paragraph.
---@alias PageBlock { paragraph: Paragraph, rows: string[], length: integer, x: integer, y: integer }

---@class PagedText
---@field private box Box
---@field private finish fun()
---@field private pages PageBlock[][]
---@field private seconds number since this page appeared
---@field private skipped boolean the player has skipped the typing on this page
---@field private number integer of the current page
local PagedText = {}
PagedText.__index = PagedText

---@param paragraphs Paragraph[]
---@param box Box
---@param finish fun() called when the last page is turned
---@return PagedText
function PagedText.new(paragraphs, box, finish)
  local pages, y = { {} }, 0
  for _, paragraph in ipairs(paragraphs) do
    local side, top = paragraph.picture and paragraph.picture.side or 0, paragraph.heading and ROW or 0
    local margin = side > 0 and side + MARGIN_GAP or 0
    local rows = draw.wrap(input.expand_keys(paragraph.text), box.width - margin)
    -- A paragraph is split only if it could never fit a page.
    local max_rows = (box.height - top) // ROW
    for first = 1, #rows, max_rows do
      local part = table.move(rows, first, math.min(#rows, first + max_rows - 1), 1, {})
      local height = math.max(side, top + #part * ROW)
      if y + height > box.height then
        pages[#pages + 1], y = {}, 0
      end
      table.insert(pages[#pages], { paragraph = paragraph, rows = part, length = utf8.len(table.concat(part)),
        x = box.x + margin, y = box.y + y })
      y = y + height + GAP
    end
  end
  return setmetatable({ box = box, finish = finish, pages = pages, number = 1, seconds = 0, skipped = false },
    PagedText)
end

---@return boolean
function PagedText:has_more()
  return self.number < #self.pages
end

---@private
---@return integer characters
function PagedText:typed()
  return self.skipped and math.maxinteger or math.floor(self.seconds * options.letters_per_second())
end

---@return boolean
function PagedText:is_typing()
  local length = 0
  for _, block in ipairs(self.pages[self.number]) do
    length = length + block.length
  end
  return self:typed() < length
end

---There must be another page.
function PagedText:turn()
  self.number, self.seconds, self.skipped = self.number + 1, 0, false
end

---The first press finishes typing the page, and the next turns it.
---@param press Press
function PagedText:press(press)
  if press.menu_left and self.number > 1 then
    self.number, self.skipped = self.number - 1, true
  end
  if not (press.accept or press.click) then
    return
  end
  host.play_effect("menu_select")
  if self:is_typing() then
    self.skipped = true
  elseif self:has_more() then
    self:turn()
  else
    self.finish()
  end
end

---@param seconds number
function PagedText:update(seconds)
  self.seconds = self.seconds + seconds
  local left, age = self:typed(), self.seconds
  for _, block in ipairs(self.pages[self.number]) do
    if block.paragraph.on_typing and left >= 0 and left < block.length then
      block.paragraph.on_typing(age, seconds)
    end
    left, age = left - block.length, age - block.length / options.letters_per_second()
  end
end

function PagedText:draw()
  local box, left, seconds = self.box, self:typed(), self.seconds
  for _, block in ipairs(self.pages[self.number]) do
    local paragraph, y = block.paragraph, block.y
    if paragraph.picture and left > 0 then
      paragraph.picture.draw(box.x, y, math.max(seconds, 0), left < block.length)
    end
    if paragraph.heading and left > 0 then
      draw.text(draw.wrap(paragraph.heading, box.x + box.width - block.x)[1] or "", block.x, y,
        paragraph.heading_color or paragraph.color)
      y = y + ROW
    end
    for i, row in ipairs(block.rows) do
      local length = utf8.len(row) or #row
      local stop = utf8.offset(row, math.max(math.min(left, length), 0) + 1) or #row + 1
      draw.text(row:sub(1, stop - 1), block.x, y + (i - 1) * ROW, paragraph.color)
      left, seconds = left - length, seconds - length / options.letters_per_second()
    end
  end
end

return PagedText
