-- Shows an error in a script or data file, with the lines around it.
local draw = require("native.draw")
local ega = require("lib.ega")
local paths = require("lib.paths")
local storage = require("native.storage")
local strings = require("lib.strings")
local ui = require("lib.ui")

local WIDTH, MAX_ROWS = 284, 13
local BOX_BOTTOM, CODE_WIDTH, EXCERPT_ROW, MAX_LINES_AROUND = 181, 262, 10, 4
local MAX_LINE_BYTES = 200 -- far more than a row shows

---Returns no lines for a file in a zip, or for a file that is not text.
---@param position string as "file:line:"
---@param around integer lines on each side
---@return { number: integer, text: string }[] lines, integer? error_line
local function excerpt(position, around)
  local path, extension, error_line = position:match("^(.*%.(%a+)):(%d+):")
  local text = (extension == "lua" or extension == "json" or extension == "tune") and around >= 0 and storage.read(path)
  local lines, number, wanted = {}, 0, tonumber(error_line)
  for line in (text or ""):gmatch("([^\n]*)\n?") do
    number = number + 1
    if not text or number > wanted + around then
      break
    elseif number >= wanted - around then
      local start = line:sub(1, MAX_LINE_BYTES):gsub("\t", "  "):gsub("%s+$", "")
      lines[#lines + 1] = { number = number, text = ui.truncate_code(start, CODE_WIDTH) }
    end
  end
  return lines, math.tointeger(wanted)
end

---@param lines { number: integer, text: string }[]
---@param error_line? integer
---@param top integer
local function draw_excerpt(lines, error_line, top)
  for i, line in ipairs(lines) do
    local y, is_error_line = top + (i - 1) * EXCERPT_ROW, line.number == error_line
    draw.rect(12, y - 1, 296, is_error_line and EXCERPT_ROW or 0, ega.blue)
    draw.text(tostring(line.number), 36, y, is_error_line and ega.yellow or ega.dark_grey, "right")
    draw.text(line.text, 43, y, is_error_line and ega.white or ega.grey)
  end
end

---@param message string
---@param exit ErrorExit
---@return Screen
return function(message, exit)
  local position, cause = message:match("^(.-:%d[%d:]*) (.*)$")
  local position_rows = draw.wrap(paths.for_player(position or ""), WIDTH)
  local cause_rows = draw.wrap(paths.for_player(cause or message), WIDTH)
  local excerpt_top = 52 + 10 * (#position_rows + #cause_rows)
  local around = math.min(((BOX_BOTTOM - 3 - excerpt_top) // EXCERPT_ROW - 1) // 2, MAX_LINES_AROUND)
  local lines, error_line = excerpt(position or "", around)
  local heading = exit.heading or strings.language == "en" and "STOPPED" or "" -- the small font has no kana
  local advice = strings.raw(paths.names_a_copy(message) and "shared.drop_again" or "shared.reload")
  return ui.screen({
    name = "error",
    back = exit.go,
    draw = function()
      draw.clip()
      draw.rect(0, 0, 320, 200, ega.black)
      ui.heading(heading, strings.get("shared.error_title"), "", ega.light_red)
      ui.panel(8, 34, 304, 147, ega.light_red)
      for i = 1, math.min(#position_rows + #cause_rows, MAX_ROWS) do
        if i <= #position_rows then
          draw.text(position_rows[i], 18, 31 + 10 * i, ega.yellow)
        else
          draw.text(cause_rows[i - #position_rows], 18, 35 + 10 * i, ega.white)
        end
      end
      draw_excerpt(lines, error_line, excerpt_top)
      ui.hint_bar(advice .. "      {key:back}: " .. exit.label)
    end,
  })
end
