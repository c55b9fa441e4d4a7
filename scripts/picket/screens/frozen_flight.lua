-- A flight with time stopped and no menu over it: after a reload, or when an author presses F6.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local WIDTH, MAX_ROWS = 232, 3
local BOTTOM = 184 -- the notice lies over the instruments, and leaves the view clear

---@class ReloadNotice
---@field headline string
---@field detail? string
---@field check_ahead? fun(): string? looks for an error in the part of the mission not yet flown
---@field go_to_change? fun() goes back to just before an edit that did not change the flight

---@param rows ColoredText[]
---@param text string
---@param color integer
local function add_rows(rows, text, color)
  local wrapped = draw.wrap(text, WIDTH)
  for i = 1, math.min(#wrapped, MAX_ROWS) do
    rows[#rows + 1] = { text = wrapped[i] .. (i == MAX_ROWS and wrapped[i + 1] and "…" or ""), color = color }
  end
end

---@param notice ReloadNotice
---@param clock string
---@param error_ahead? string
local function draw_notice(notice, clock, error_ahead)
  local rows = { { text = "PAUSED AT " .. clock, color = ega.yellow }, { text = notice.headline, color = ega.white } }
  add_rows(rows, notice.detail or "", ega.light_cyan)
  add_rows(rows, error_ahead and "Error ahead: " .. ui.strip_folders(error_ahead) or "", ega.light_red)
  local height = 7 + 9 * #rows
  local top = BOTTOM - height
  draw.rect(38, top, 244, height, ega.black)
  ui.panel(38, top, 244, height, error_ahead and ega.light_red)
  for i, row in ipairs(rows) do
    draw.text(row.text, 160, top - 5 + 9 * i, row.color, "centre")
  end
end

---@param sortie Sortie
---@param notice? ReloadNotice shown until an authoring key is pressed
---@param tools? WorkbenchTools
---@param resume fun()
---@param can_restart boolean
---@return Screen
return function(sortie, notice, tools, resume, can_restart)
  local check_ahead, error_ahead, is_on_screen = notice and notice.check_ahead, nil, false
  return {
    name = "paused at " .. ui.format_time(sortie:seconds()),
    press = function(press)
      if press.accept or press.pause or press.back or press.hold then
        resume()
      elseif press.go_to_change and notice and notice.go_to_change then
        notice.go_to_change()
      elseif tools and tools.press(press, true) then
        notice = nil
      end
    end,
    update = function(seconds)
      if check_ahead and is_on_screen then -- slow, so wait until the notice has been drawn
        error_ahead, check_ahead = check_ahead(), nil
      end
      if tools and tools.fast_forward(seconds) then
        notice = nil
      end
    end,
    draw = function()
      is_on_screen = true
      sortie:draw()
      if tools then
        tools.draw(true)
      end
      if notice then
        draw_notice(notice, ui.format_time(sortie:seconds()), error_ahead)
      end
      local more = tools and not notice
        and "{key:step}: step   {key:overlay}: overlay   {key:console}: console   {key:map}: map"
      local jump = notice and notice.go_to_change and "{key:go_to_change}: go to the change   " or ""
      more = more or can_restart and "Shift+{key:reload}: restart" or ""
      ui.hint_bar("{key:accept}: resume   " .. jump .. more, true)
    end,
  }
end
