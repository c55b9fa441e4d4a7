-- A mistake in a mission or a data file.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")
local storage = require("native.storage")
local strings = require("lib.strings")

local WIDTH, MAX_ROWS = 284, 13
local BOX_BOTTOM, CODE_WIDTH, EXCERPT_ROW, MAX_LINES_AROUND = 181, 262, 10, 4
local LONGEST_LINE = 200 -- bytes; far more than a row shows

---The lines round the mistake. There are none for a file in a zip, or one that is not text.
---@param place string as "file:line:"
---@param around integer
---@return { number: integer, text: string }[] lines, integer? blamed
local function excerpt(place, around)
  local path, extension, blamed = place:match("^(.*%.(%a+)):(%d+):")
  local text = (extension == "lua" or extension == "json" or extension == "tune") and around >= 0 and storage.read(path)
  local lines, number, wanted = {}, 0, tonumber(blamed)
  for line in (text or ""):gmatch("([^\n]*)\n?") do
    number = number + 1
    if not text or number > wanted + around then
      break
    elseif number >= wanted - around then
      local start = line:sub(1, LONGEST_LINE):gsub("\t", "  "):gsub("%s+$", "")
      lines[#lines + 1] = { number = number, text = ui.truncate_code(start, CODE_WIDTH) }
    end
  end
  return lines, math.tointeger(wanted)
end

---@param lines { number: integer, text: string }[]
---@param blamed? integer
---@param top integer
local function draw_excerpt(lines, blamed, top)
  for i, line in ipairs(lines) do
    local y, is_blamed = top + (i - 1) * EXCERPT_ROW, line.number == blamed
    draw.rect(12, y - 1, 296, is_blamed and EXCERPT_ROW or 0, ega.blue)
    draw.text(tostring(line.number), 36, y, is_blamed and ega.yellow or ega.dark_grey, "right")
    draw.text(line.text, 43, y, is_blamed and ega.white or ega.grey)
  end
end

---@param message string
---@param way_out Refuge
---@return Screen
return function(message, way_out)
  local place, cause = message:match("^(.-:%d[%d:]*) (.*)$")
  local place_rows = draw.wrap(place or "", WIDTH)
  local cause_rows = draw.wrap(cause or message, WIDTH)
  local excerpt_top = 52 + 10 * (#place_rows + #cause_rows)
  local around = math.min(((BOX_BOTTOM - 3 - excerpt_top) // EXCERPT_ROW - 1) // 2, MAX_LINES_AROUND)
  local lines, blamed = excerpt(place or "", around)
  local heading = way_out.heading or strings.language == "en" and "STOPPED" or "" -- the small font has no kana
  return {
    name = "error",
    press = function(press)
      if press.back then
        way_out.go()
      end
    end,
    draw = function()
      draw.clip()
      draw.rect(0, 0, 320, 200, ega.black)
      ui.heading(heading, strings.get("shared.mend"), "", ega.light_red)
      ui.panel(8, 34, 304, 147, ega.light_red)
      for i = 1, math.min(#place_rows + #cause_rows, MAX_ROWS) do
        if i <= #place_rows then
          draw.text(place_rows[i], 18, 31 + 10 * i, ega.yellow)
        else
          draw.text(cause_rows[i - #place_rows], 18, 35 + 10 * i, ega.white)
        end
      end
      draw_excerpt(lines, blamed, excerpt_top)
      ui.hint_bar(strings.raw("shared.reload") .. "      {key:back}: " .. way_out.label)
    end,
  }
end
