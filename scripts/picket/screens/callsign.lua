-- Asks for a callsign and, for a new campaign, a difficulty. The callsign is typed, spelled on a grid of letters, or
-- taken from the suggestions.
local DIFFICULTY_NOTES = require("picket.ui.difficulty_notes")
local Hotspots = require("lib.hotspots")
local callback = require("lib.callback_with_args")
local career = require("picket.campaign.career")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local index_of = require("lib.index_of")
local input = require("native.input")
local options = require("lib.options")
local ui = require("lib.ui")

local SUGGESTIONS = { "Kite", "Heron", "Tern", "Latch", "Ember", "Sparrow", "Rivet", "Tally", "Wick", "Juno" }
local GRID = {
  capital = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÄÅÇÉÈÍÑÓÖØÚÜ1234567890-'.",
  small = "abcdefghijklmnopqrstuvwxyzáäåçéèíñóöøúü1234567890-'.",
  x = 14, y = 60, columns = 13, width = 17, height = 14,
}
local FIELD = { x = 14, y = 35, width = 219, height = 21 }
local SIDE_BUTTONS = { x = 238, width = 68 }
local DIFFICULTY_Y, DONE_Y = 127, 170

-- While the screen takes text, these keys reach it as keystrokes.
local PRESSES = { enter = "accept", up = "menu_up", down = "menu_down", left = "menu_left", right = "menu_right" }

---@class CallsignForm
---@field callsign? string
---@field suggestion? integer which one to offer, if there is no callsign
---@field pilots { name: string }[] whose names are taken
---@field difficulty? string nil if it is not asked for

---@param text string
---@return string[]
local function characters_of(text)
  local list = {}
  for character in text:gmatch(utf8.charpattern) do
    list[#list + 1] = character
  end
  return list
end

---@param form CallsignForm
---@param go { done: fun(callsign: string, difficulty?: string), back: fun() }
---@return Screen
return function(form, go)
  local space = draw.space_view("kestrel_gate")
  local suggestion, difficulty = form.suggestion or 0, form.difficulty
  local offered = form.callsign or SUGGESTIONS[suggestion]
  local text, is_case_swapped = "", false -- while the text is empty, the offered callsign stands
  local capitals, smalls = characters_of(GRID.capital), characters_of(GRID.small)

  local problem ---@type string? why the last letter or the callsign was refused

  ---@param character string
  local function add(character)
    local longer = text .. character
    problem = nil
    if draw.missing_characters(longer)[1] then
      problem = "The font lacks that letter."
    elseif utf8.len(longer) <= career.MAX_CALLSIGN and draw.width(longer) <= career.MAX_CALLSIGN_WIDTH
      and not longer:find("^ ") and not longer:find("  ") and not longer:find("[\0-\31\127]") then
      text, is_case_swapped = longer, false
    end
  end
  local function delete()
    text, problem = text:sub(1, (utf8.offset(text, -1) or 1) - 1), nil
  end
  local function letters()
    return (text == "" or text:find("[ %-]$") ~= nil) ~= is_case_swapped and capitals or smalls
  end

  local list = {}
  local function add_button(label, x, y, width, choose)
    list[#list + 1] = { label = label, box = { x = x, y = y, width = width, height = 13 }, choose = choose }
    return list[#list]
  end
  for i = 1, #capitals do
    local x, y = GRID.x + (i - 1) % GRID.columns * GRID.width, GRID.y + (i - 1) // GRID.columns * GRID.height
    add_button(capitals[i], x, y, GRID.width - 2, function()
      add(letters()[i])
    end)
  end
  for row, command in ipairs({
    { "Delete", delete },
    { "Space", callback(add, " ") },
    { "A / a", function()
      is_case_swapped = not is_case_swapped
    end },
    { "Suggest", function()
      suggestion = suggestion % #SUGGESTIONS + 1
      text, offered, problem = "", SUGGESTIONS[suggestion], nil
    end },
  }) do
    add_button(command[1], SIDE_BUTTONS.x, GRID.y + (row - 1) * GRID.height, SIDE_BUTTONS.width, command[2])
  end
  local done
  ---@type Hotspots
  local spots
  local difficulty_buttons = {}
  for i, name in ipairs(difficulty and options.DIFFICULTIES or {}) do
    local label = name:gsub("^.", string.upper)
    difficulty_buttons[name] = add_button(label, 74 + (i - 1) * 58, DIFFICULTY_Y, 56, function()
      difficulty, spots.selected = name, done
    end)
  end
  local has_left = false
  done = add_button(difficulty and "Begin" or "Done", 125, difficulty and DONE_Y or DIFFICULTY_Y, 70, function()
    local callsign = text == "" and offered or text:gsub(" $", "")
    for _, pilot in ipairs(form.pilots) do
      if pilot.name:lower() == callsign:lower() then
        problem = "A wingman has that name."
        return
      end
    end
    has_left = true
    go.done(callsign, difficulty)
  end)
  spots = Hotspots.new(list, done)

  ---Below the letters, left and right choose the difficulty, so that the highlight is never on another.
  ---@param press Press
  local function take_press(press)
    local step = press.menu_left and -1 or press.menu_right and 1
    if step and difficulty and spots.selected.box.y >= DIFFICULTY_Y then
      difficulty = options.DIFFICULTIES[index_of(options.DIFFICULTIES, difficulty) + step] or difficulty
      host.play_effect("menu_move")
    else
      spots:press(press)
    end
    if difficulty and spots.selected.box.y == DIFFICULTY_Y then
      spots.selected = difficulty_buttons[difficulty]
    end
  end

  ---@param stroke { key: string?, text: string? }
  local function take_keystroke(stroke)
    if stroke.text then
      add(stroke.text)
      spots.selected = done
    elseif PRESSES[stroke.key] then
      take_press({ [PRESSES[stroke.key]] = true })
    elseif stroke.key == "backspace" then
      delete()
    elseif stroke.key == "delete_word" or stroke.key == "delete_line" then
      text, problem = "", nil
    end
  end

  ---@param time number
  local function draw_field(time)
    local shown = ui.cut(text == "" and offered or text, career.MAX_CALLSIGN_WIDTH)
    local width = draw.width(shown)
    draw.rect(FIELD.x, FIELD.y, FIELD.width, FIELD.height, ega.black)
    draw.rect(FIELD.x + 3, FIELD.y + 2, width + 2, 9, text == "" and ega.blue or ega.black)
    draw.plain_text(shown, FIELD.x + 4, FIELD.y + 3, ega.white)
    draw.enlarge(FIELD.x + 3, FIELD.y + 2, width + 2, 9, 2)
    draw.frame(FIELD.x, FIELD.y - 1, FIELD.width, FIELD.height + 2, ega.cyan)
    if text ~= "" and (time % 1 < 0.6 or not draw.effect_enabled("flashes")) then
      draw.rect(FIELD.x + 7 + 2 * width, FIELD.y + 3, 2, 16, ega.yellow)
    end
    ui.paragraph(problem or "Type one, or spell it.", SIDE_BUTTONS.x + 2, FIELD.y + 2, SIDE_BUTTONS.width,
      problem and ega.light_red or ega.grey)
  end

  local screen = ui.screen({
    name = "callsign",
    menu = spots,
    back = go.back,
    press = take_press,
    update = function()
      for _, stroke in ipairs(input.typed()) do
        if not has_left then
          take_keystroke(stroke)
        end
      end
    end,
    draw = function(time)
      space:sky(4, 3 * math.sin(time * 0.05), 0, time)
      ui.heading(difficulty and "NEW CAMPAIGN" or "KILL BOARD", "Your callsign", "")
      ui.panel(8, 30, 304, 90)
      draw_field(time)
      for i, letter in ipairs(letters()) do
        list[i].label = letter
      end
      local described = difficulty
      for name, button in pairs(difficulty_buttons) do
        described = spots.selected == button and name or described
      end
      if difficulty then
        ui.panel(8, 122, 304, 45)
        draw.text("Difficulty", 14, DIFFICULTY_Y + 3, ega.yellow)
        draw.text("FOR EVERY", 306, DIFFICULTY_Y + 1, ega.cyan, "right", "label")
        draw.text("CAMPAIGN", 306, DIFFICULTY_Y + 7, ega.cyan, "right", "label")
        ui.paragraph(DIFFICULTY_NOTES[described], 14, 145, 292, ega.grey)
      end
      spots:draw()
      if difficulty then
        draw.text("✓", difficulty_buttons[difficulty].box.x + 3, DIFFICULTY_Y + 3, ega.light_green)
      end
      local is_low = difficulty and spots.selected.box.y >= DIFFICULTY_Y
      local steps = is_low and "{key:menu_left}: easier      {key:menu_right}: harder      " or ""
      ui.hint_bar("{key:accept}: choose      " .. steps .. "{key:back}: back")
    end,
  })
  screen.typing = true
  return screen
end
