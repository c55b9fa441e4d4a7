-- The radio log: the flight's radio lines and objectives so far.
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local ROW, ROWS_SHOWN = 9, 16
local TEXT_X, TEXT_WIDTH = 40, 262
local OBJECTIVES = {
  open = { "New: ", ega.yellow },
  done = { "Done: ", ega.light_green },
  failed = { "Failed: ", ega.light_red },
}

---@alias LogRow { clock?: string, who?: string, text: string, color: integer }

---@param events table[]
---@return LogRow[]
local function rows_of(events)
  local rows = {}
  for _, event in ipairs(events) do
    local is_line = event.kind == "radio" and not event.is_repeat
    local style = is_line and { event.who .. ": ", ega.white } or event.kind == "objective" and OBJECTIVES[event.state]
    if style then
      local first = #rows + 1
      for _, text in ipairs(draw.wrap(style[1] .. event.text, TEXT_WIDTH)) do
        rows[#rows + 1] = { text = text, color = style[2] }
      end
      local row = rows[first]
      row.clock = ui.format_time(event.t)
      if is_line then
        row.who, row.text = row.text:sub(1, #style[1]), row.text:sub(#style[1] + 1)
      end
    end
  end
  return rows
end

---@param events table[] as in a report
---@param go { back: fun() }
---@return Screen
return function(events, go)
  local rows = rows_of(events)
  local last_top = math.max(#rows - ROWS_SHOWN + 1, 1)
  local top = last_top
  return {
    name = "radio log",
    press = function(press)
      local step = (press.menu_down or press.scroll_down) and 2 or (press.menu_up or press.scroll_up) and -2 or 0
      top = math.max(1, math.min(top + step, last_top))
      if press.back or press.accept or press.radio_log then
        go.back()
      end
    end,
    draw = function()
      draw.rect(0, 0, 320, 200, ega.black)
      ui.heading("PAUSED", "Radio log", "")
      ui.panel(6, 31, 308, 153)
      for i = top, math.min(#rows, top + ROWS_SHOWN - 1) do
        local row, y = rows[i], 36 + (i - top) * ROW
        draw.text(row.clock or "", TEXT_X - 5, y, ega.grey, "right")
        draw.text(row.text, TEXT_X + (row.who and draw.width(row.who) + 1 or 0), y, row.color)
        draw.text(row.who or "", TEXT_X, y, ega.light_cyan)
      end
      if last_top > 1 then
        draw.rect(308, 35 + 145 * (top - 1) // #rows, 2, math.max(145 * ROWS_SHOWN // #rows, 2), ega.cyan)
      end
      ui.hint_bar("{key:menu_up}: earlier      {key:menu_down}: later      {key:back}: back")
    end,
  }
end
