-- The pages that open a debrief after a death: her face, her name, her last words, and what is said of her.
local PagedText = require("lib.paged_text")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")
local ui = require("lib.ui")

local FACE = { x = 22, y = 20, scale = 2 }
local TEXT = { x = 106, width = 204 }
local WORDS_MIDDLE = 120
local SPEECH = { x = 22, y = 148, width = 284, height = 36 }
-- In seconds. Presses are ignored at first, because the player may still be firing.
local FADE, DEAF, WORDS_AT, LINE_AT = 1.5, 1, 1.8, 4

---@class Memorial
---@field name string
---@field death DeathRecord
---@field epitaph string
---@field hull? string
---@field record? PilotState
---@field line? SpokenLine

---@param color integer
---@param seconds number since it began to appear
---@return integer
local function faded(color, seconds)
  local share = math.max(0, math.min(seconds / FADE, 1))
  return math.floor((color >> 8) * share) << 8 | math.floor((color >> 4 & 15) * share) << 4
    | math.floor((color & 15) * share)
end

---@param memorial Memorial
---@param space SpaceView
---@param time number
local function draw_page(memorial, space, time)
  local side, name = portraits.SIDE, ui.truncate_code(memorial.name, TEXT.width // 2)
  space:sky(0, 0, 0, time)
  draw.rect(0, 0, 320, 200, ega.black)
  if memorial.hull then
    space:hull(memorial.hull, 62, 40, 130, 25 + time * 3, 230 + time * 4, 140 + time * 5, 0)
  end
  draw.tint(0, 0, 320, 200, ega.black, 0.5)
  portraits.draw_record(memorial.name, "recoverable", FACE.x, FACE.y, 0)
  draw.enlarge(FACE.x, FACE.y, side, side, FACE.scale)
  draw.frame(FACE.x - 2, FACE.y - 2, side * FACE.scale + 4, side * FACE.scale + 4, ega.dark_grey)
  draw.rect(TEXT.x, FACE.y, draw.width(name), 8, ega.black)
  draw.plain_text(name, TEXT.x, FACE.y, ega.white)
  draw.enlarge(TEXT.x, FACE.y, draw.width(name), 8, 2)
  draw.tint(0, 0, 320, 200, ega.black, math.max(0, 1 - time / FADE))

  local grey, death = faded(ega.grey, time), memorial.death
  draw.text(memorial.record and record_text.totals(memorial.record) or "", TEXT.x, FACE.y + 22, grey)
  local rows = ui.wrap_message(memorial.epitaph, TEXT.width, 3)
  for i, row in ipairs(rows) do
    draw.text(row, TEXT.x, FACE.y + side * FACE.scale + 3 - (#rows - i + 1) * 9, grey)
  end
  rows = death.last_words and time > WORDS_AT and ui.wrap_message("“" .. death.last_words .. "”", 280, 4) or {}
  for i, row in ipairs(rows) do
    draw.text(row, 160, WORDS_MIDDLE - #rows * 5 + (i - 1) * 10, faded(ega.yellow, time - WORDS_AT), "centre")
  end
end

---@param memorials Memorial[]
---@param space SpaceView
---@param rest Screen follows them
---@return Screen
return function(memorials, space, rest)
  local number, time = 0, 0
  ---@type PagedText
  local speech
  local function turn()
    number, time = number + 1, 0
    speech = PagedText.new(portraits.speeches({ (memorials[number] or {}).line }), SPEECH, turn)
  end
  turn()
  host.play_music("lament")
  return {
    name = rest.name,
    press = function(press)
      if not memorials[number] then
        rest.press(press)
      elseif time < DEAF and number == 1 then
        return
      elseif press.back then
        turn()
      elseif time >= LINE_AT then
        speech:press(press)
      elseif press.accept or press.click then
        time = LINE_AT
      end
    end,
    update = function(seconds)
      time = time + seconds
      if not memorials[number] then
        rest.update(seconds)
      elseif time > LINE_AT then
        speech:update(seconds)
      end
    end,
    draw = function()
      if not memorials[number] then
        return rest.draw()
      end
      draw_page(memorials[number], space, time)
      if time >= LINE_AT then
        speech:draw()
        ui.hint_bar("{key:accept}: more")
      end
    end,
  }
end
