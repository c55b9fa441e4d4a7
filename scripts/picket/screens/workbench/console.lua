-- The console, which runs typed Lua in the mission. Time is stopped, except for one tick per line.
local LineEditor = require("lib.input.line_editor")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local ui = require("lib.ui")

local TOP, PROMPT_Y, ROW, ROWS_SHOWN = 91, 177, 9, 9
local LEFT, WIDTH, PROMPT_WIDTH = 4, 310, 7
local MAX_ENTRIES, MAX_ENTRY_BYTES = 200, 2000
local MAX_LINE_BYTES = 4000 -- less than one frame's typing buffer, so a truncated paste is never run
local STYLES = {
  typed = { "> ", ega.grey },
  answer = { "", ega.white },
  refusal = { "", ega.light_red },
  print = { "", ega.light_cyan },
}
local WELCOME = "Type Lua, such as player:hp() or spawn(\"raider\"). The mission's own variables are here too: "
  .. "locals() lists them, and ship(\"Name\") finds a ship."

-- The history is kept between flights.
local editor = LineEditor.new()

---@param rows ColoredText[]
---@param text string
---@param color integer
local function add_rows(rows, text, color)
  for _, row in ipairs(draw.wrap(text:sub(1, MAX_ENTRY_BYTES):gsub("\t", "   "), WIDTH)) do
    rows[#rows + 1] = { text = row, color = color }
  end
end

---@param sortie Sortie
---@return ColoredText[]
local function transcript(sortie)
  local entries, rows = {}, {}
  for _, event in ipairs(sortie:events(0)) do
    entries[#entries + 1] = STYLES[event.kind] and event
  end
  add_rows(rows, WELCOME, ega.cyan)
  for i = math.max(#entries - MAX_ENTRIES, 0) + 1, #entries do
    local style = STYLES[entries[i].kind]
    add_rows(rows, style[1] .. entries[i].text, style[2])
  end
  return rows
end

---@param names string[] sorted
---@return string
local function common_prefix(names)
  local start, last = names[1], names[#names]
  while last:sub(1, #start) ~= start do
    start = start:sub(1, -2)
  end
  return start
end

local function draw_prompt()
  local cursor = draw.width(editor.before)
  local x = LEFT + PROMPT_WIDTH - math.max(cursor - (WIDTH - PROMPT_WIDTH - 12), 0)
  draw.rect(0, PROMPT_Y - 2, 320, 12, ega.blue)
  draw.text(">", LEFT, PROMPT_Y, ega.yellow)
  draw.clip(LEFT + PROMPT_WIDTH - 1, 0, WIDTH, 200)
  draw.text(editor:text(), x, PROMPT_Y, ega.white)
  draw.rect(x + cursor, PROMPT_Y - 1, 1, 10, ega.yellow)
  draw.clip()
end

---@param sortie Sortie
---@param go { step: fun(), back: fun() }
---@return Screen
return function(sortie, go)
  local rows, scrolled = transcript(sortie), 0

  ---@param by integer rows toward older entries
  local function scroll(by)
    scrolled = math.max(0, math.min(scrolled + by, #rows - ROWS_SHOWN))
  end

  local KEYS = {}

  function KEYS.enter()
    local line = editor:take()
    if #line > MAX_LINE_BYTES then
      return add_rows(rows, ("The line is over %d bytes. Put it in the mission file."):format(MAX_LINE_BYTES),
        ega.light_red)
    end
    if line:find("%S") then
      sortie:run_console_line(line)
    end
    local flew, failure = pcall(go.step)
    if not flew then
      error(("%s\nThis happened in the tick that ran the console line %s"):format(failure, line:match("[^\n]*")), 0)
    end
    rows, scrolled = transcript(sortie), 0
  end

  function KEYS.tab()
    local names = sortie:completions(editor.before) or {}
    if names[1] then
      editor:insert(common_prefix(names):sub(#editor.before:match("[%w_]*$") + 1))
    end
    rows, scrolled = transcript(sortie), 0
    add_rows(rows, names[2] and table.concat(names, "  ") or "", ega.yellow)
  end

  function KEYS.page_up()
    scroll(ROWS_SHOWN - 1)
  end

  function KEYS.page_down()
    scroll(1 - ROWS_SHOWN)
  end

  ---@return boolean stays_open
  local function read_keystrokes()
    for _, stroke in ipairs(input.typed()) do
      if stroke.text == "`" and editor:text() == "" then
        go.back()
        return false
      elseif stroke.text then
        editor:insert(stroke.text)
      elseif KEYS[stroke.key] then
        KEYS[stroke.key]()
      else
        editor:press(stroke.key)
      end
      if sortie:outcome() ~= "open" then
        return false
      end
    end
    return true
  end

  return {
    name = "console",
    typing = true,
    press = function(press)
      -- Handle text that was typed in this frame before closing.
      if (press.back or press.console) and read_keystrokes() then
        go.back()
      end
      scroll(press.scroll_up and 2 or press.scroll_down and -2 or 0)
    end,
    update = read_keystrokes,
    draw = function()
      sortie:draw()
      draw.tint(0, TOP, 320, 46, ega.black, 0.92)
      draw.rect(0, TOP + 45, 320, 200, ega.black)
      draw.rect(0, TOP - 1, 320, 1, ega.cyan)
      local last = #rows - scrolled
      for i = math.max(last - ROWS_SHOWN + 1, 1), last do
        draw.text(rows[i].text, LEFT, PROMPT_Y - 3 - (last - i + 1) * ROW, rows[i].color)
      end
      draw_prompt()
      ui.hint_bar("Enter: run   ↑ ↓: history   Tab: complete   {key:back}: close")
    end,
  }
end
