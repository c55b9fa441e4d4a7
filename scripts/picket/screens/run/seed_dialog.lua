-- Asks for a friend's line or a seed. It can be pasted, typed, or spelled on a row of digits.
local Hotspots = require("lib.hotspots")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local run_text = require("picket.screens.run.text")
local share_line = require("picket.run.share_line")
local ui = require("lib.ui")

local BOX = { x = 24, y = 40, width = 272, height = 108 }
local FIELD = { x = 32, y = 80, width = 256, height = 14 }
local DIGITS_Y, COMMANDS_Y, MAX_SHOWN_BYTES = 100, 124, 200
local PROMPT = "Paste your friend's line with Ctrl+V, to get the same run and a score to beat. Or type a seed."

-- While the screen takes text, these keys reach it as keystrokes.
local PRESSES = { enter = "accept", up = "menu_up", down = "menu_down", left = "menu_left", right = "menu_right" }

---@param text string
---@return string end_of_it that fits the field
local function tail(text)
  local shown = text:sub(-MAX_SHOWN_BYTES):gsub("^[\128-\191]+", ""):gsub("%c", " ")
  while draw.width(shown) > FIELD.width - 10 do
    shown = shown:gsub("^.[\128-\191]*", "")
  end
  return shown
end

---@param read fun(text: string): RunStart?, string?
---@param refused? string text that has already been pasted
---@param go { start: fun(start: RunStart), back: fun() }
---@param behind Screen
---@return Screen
return function(read, refused, go, behind)
  local text, has_left = refused or "", false
  local problem = refused and select(2, read(refused))

  local function submit()
    local start
    start, problem = read(text)
    if start then
      has_left = true
      go.start(start)
    else
      host.play_effect("refusal")
    end
  end
  ---@param more string
  local function add(more)
    text = problem and more or #text < share_line.MAX_BYTES and text .. more or text -- what was refused is replaced
    problem = nil
  end
  local function delete()
    text, problem = text:gsub("[^\128-\191]?[\128-\191]*$", "", 1), nil
  end

  local list = {}
  local function add_button(label, x, y, width, choose)
    list[#list + 1] = { label = label, box = { x = x, y = y, width = width, height = 15 }, choose = choose }
    return list[#list]
  end
  for i = 1, 10 do
    add_button(tostring(i % 10), FIELD.x + (i - 1) * 26, DIGITS_Y, 22, callback(add, tostring(i % 10)))
  end
  add_button("Paste", FIELD.x, COMMANDS_Y, 80, function()
    text = input.clipboard():sub(1, share_line.MAX_BYTES)
    submit()
  end)
  add_button("Delete", FIELD.x + 88, COMMANDS_Y, 80, delete)
  local start_button = add_button("Start", FIELD.x + 176, COMMANDS_Y, 80, submit)
  local spots = Hotspots.new(list, start_button)

  local screen = ui.screen({
    name = "a friend's run",
    menu = spots,
    back = go.back,
    update = function()
      local has_bracket = false
      for _, stroke in ipairs(input.typed()) do
        if stroke.text then
          add(stroke.text)
          spots.selected, has_bracket = start_button, has_bracket or stroke.text == "]"
        elseif PRESSES[stroke.key] and not has_left then
          spots:press({ [PRESSES[stroke.key]] = true })
        elseif stroke.key == "backspace" then
          delete()
        elseif stroke.key == "delete_word" or stroke.key == "delete_line" then
          text, problem = "", nil
        end
      end
      if has_bracket and not has_left and text:lower():find("run=", 1, true) then -- a whole line needs no Enter
        submit()
      end
    end,
    draw = function(time)
      local shown = tail(text)
      ui.dialog(behind, BOX)
      draw.text("A FRIEND'S RUN", 160, BOX.y + 7, ega.yellow, "centre")
      run_text.paragraph(problem or PROMPT, FIELD.x, BOX.y + 20, FIELD.width, 2, problem and ega.light_red or ega.grey)
      draw.frame(FIELD.x, FIELD.y, FIELD.width, FIELD.height, ega.cyan)
      draw.text(shown, FIELD.x + 4, FIELD.y + 3, problem and ega.grey or ega.white)
      if time % 1 < 0.6 or not draw.effect_enabled("flashes") then
        draw.rect(FIELD.x + 4 + draw.width(shown), FIELD.y + 2, 1, 10, ega.yellow)
      end
      spots:draw()
      ui.hint_bar("{key:accept}: choose      {key:back}: back")
    end,
  })
  screen.typing = true
  return screen
end
