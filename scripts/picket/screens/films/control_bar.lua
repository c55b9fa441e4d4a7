-- The film's controls along the bottom of the picture: a caption, the timeline and a row of buttons.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local timeline = require("picket.screens.films.timeline")
local ui = require("lib.ui")

local control_bar = {}

local TOP, LINE_Y, BUTTON_TOP, TEXT_Y, CAPTION_Y = 169, 178, 187, 190, 159
control_bar.HEIGHT = 200 - CAPTION_Y + 2

local CAMERA_TITLES = { director = "Director", cockpit = "Cockpit", chase = "Chase", target = "Padlock",
  flyby = "Fly-by", missile = "Missile", free = "Free" }
local SIDE_COLORS = { friend = ega.light_green, hostile = ega.light_red, neutral = ega.grey }

---A click on a button is a press of its action.
---@class BarButton
---@field action string
---@field tip string
---@field width integer
---@field icon? string "<" and ">" are triangles, and "|" is a bar
---@field label? string
---@field color? integer
---@field x? integer

---@param player FilmPlayer
---@return string
local function speed_text(player)
  local speed = player.speed < 1 and ("1/%.0f"):format(1 / player.speed) or ("%d×"):format(player.speed)
  return player.direction < 0 and "◀ " .. speed or speed .. " ▶"
end

---@param player FilmPlayer
---@return string name, integer color of the ship that the camera is on
local function ship_label(player)
  local ship = player:subject()
  if not ship then
    return "No ship", ega.dark_grey
  end
  local is_followed = ship.is_present and player.camera ~= "free"
  return ship.is_player and "You" or ship.name, is_followed and SIDE_COLORS[ship.side] or ega.dark_grey
end

---@param player FilmPlayer
---@return string text that says which camera is on which ship
function control_bar.view_text(player)
  local title = CAMERA_TITLES[player.camera]
  return (player.camera == "free" or player.camera == "director") and title or title .. ": " .. ship_label(player)
end

---@param player FilmPlayer
---@return BarButton[]
local function make_buttons(player)
  local is_backward, name, color = player.direction < 0, ship_label(player)
  local buttons = {
    { action = "film_previous_mark", tip = "Previous mark", width = 14, icon = "|<<" },
    { action = "film_step_back", tip = "Step back", width = 12, icon = "<|" },
    { action = "accept", tip = player.is_playing and "Pause" or "Play", width = 13, color = ega.white,
      icon = player.is_playing and "||" or is_backward and "<" or ">" },
    { action = "film_step", tip = "Step forward", width = 12, icon = "|>" },
    { action = "film_next_mark", tip = "Next mark", width = 14, icon = ">>|" },
    { action = "film_slower", tip = "Slower", width = 11, label = "−" },
    { action = "film_reverse", tip = is_backward and "Play forward" or "Play backward", width = 29,
      label = speed_text(player), color = (is_backward or player.speed ~= 1) and ega.yellow or nil },
    { action = "film_faster", tip = "Faster", width = 11, label = "+" },
    { action = "film_camera", tip = "Next camera", width = 48, label = CAMERA_TITLES[player.camera],
      color = ega.light_cyan },
    { action = "film_ship", tip = player.camera == "free" and "Go back to this ship" or "Follow the next ship",
      width = 76, label = ui.truncate_code(name, 74), color = color },
    { action = "film_hud", tip = "Your ship's HUD, on or off", width = 25, label = "HUD",
      color = player:has_hud() and ega.light_green or ega.dark_grey },
    { action = "film_take_over", tip = "Take the controls", width = 21, label = "Fly" },
    { action = "pause", tip = "Keep, export, keys or leave", width = 30, label = "Menu" },
  }
  local x = 2
  for _, button in ipairs(buttons) do
    button.x, x = x, x + button.width
  end
  return buttons
end

---@param buttons BarButton[]
---@return BarButton?
local function pointed_button(buttons)
  local x, y = input.pointer()
  for _, button in ipairs(y >= BUTTON_TOP and buttons or {}) do
    if x >= button.x and x < button.x + button.width then
      return button
    end
  end
end

---@param player FilmPlayer
---@return string? action of the button under the pointer
function control_bar.pointed_action(player)
  local button = pointed_button(make_buttons(player))
  return button and button.action
end

---@return "picture"|"timeline"|"buttons"
function control_bar.pointed_part()
  local _, y = input.pointer()
  return y < TOP and "picture" or y < BUTTON_TOP and "timeline" or "buttons"
end

---@param icon string
---@param middle integer
---@param y integer
---@param color integer
local function draw_icon(icon, middle, y, color)
  local heights = {}
  for shape in icon:gmatch(".") do
    local columns = shape == "<" and { 1, 3, 5, 7 } or shape == ">" and { 7, 5, 3, 1 }
      or icon == "||" and { 7, 7, 0, 0 } or #icon == 2 and { 0, 7, 0 } or { 7 }
    table.move(columns, 1, #columns, #heights + 1, heights)
  end
  for i, height in ipairs(heights) do
    draw.rect(middle - #heights // 2 + i - 1, y + (7 - height) // 2, 1, height, color)
  end
end

---@param text string
---@param color integer
---@param x number of its middle, if there is room
---@param y integer
local function draw_caption(text, color, x, y)
  text = ui.truncate_code(text, 310)
  local width = draw.width(text) + 6
  local left = math.max(0, math.min(math.floor(x) - width // 2, 320 - width))
  draw.rect(left, y - 2, width, 12, ega.black)
  draw.text(text, left + 3, y, color)
end

---@param player FilmPlayer
---@param button? BarButton under the pointer
---@param uses_pointer boolean
---@param hint? string
---@return string? text, integer? color
local function choose_caption(player, button, uses_pointer, hint)
  if button then
    local key = button.action == "pause" and "" or input.expand_keys((" ({key:%s})"):format(button.action))
    return button.tip .. key, ega.white
  end
  local x, y = input.pointer()
  local is_pointing = uses_pointer and control_bar.pointed_part() == "timeline"
  if hint and not is_pointing then
    return hint, ega.white
  end
  local mark = timeline.foremost(player:current_marks())
  if is_pointing then
    mark = timeline.mark_at(player, x, y > LINE_Y + 1)
  end
  if mark then
    return ("%s  %s"):format(ui.format_time(mark.seconds), mark.caption), timeline.color_of(mark)
  end
  return is_pointing and ui.format_time(timeline.seconds_at(player, x)) or nil, ega.grey
end

---@param player FilmPlayer
---@param drop integer pixels by which the bar has slid off the screen
---@param uses_pointer boolean
---@param hint? string shown in place of the current mark's caption
function control_bar.draw(player, drop, uses_pointer, hint)
  local buttons = make_buttons(player)
  local pointed = uses_pointer and pointed_button(buttons) or nil
  draw.rect(0, TOP + drop, 320, 200 - TOP, ega.black)
  draw.rect(0, TOP + drop, 320, 1, ega.blue)
  timeline.draw(player, LINE_Y + drop)
  for _, button in ipairs(buttons) do
    local middle, color = button.x + button.width // 2, button == pointed and ega.white or button.color or ega.grey
    if button == pointed then
      draw.rect(button.x, BUTTON_TOP + 1 + drop, button.width, 11, ega.blue)
    end
    if button.icon then
      draw_icon(button.icon, middle, TEXT_Y + drop, color)
    else
      draw.text(button.label, middle, TEXT_Y + drop, color, "centre")
    end
  end
  local text, color = choose_caption(player, pointed, uses_pointer, hint)
  if text and color then
    local follows_pointer = uses_pointer and control_bar.pointed_part() ~= "picture"
    draw_caption(text, color, follows_pointer and input.pointer() or 160, CAPTION_Y + drop)
  end
end

---What is left in the corners while the bar is away: an unusual speed, and the name of a ship that was just cut to.
---@param player FilmPlayer
---@param names_ship boolean
function control_bar.draw_corners(player, names_ship)
  if player.is_playing and (player.speed ~= 1 or player.direction < 0) then
    draw.text(speed_text(player), 315, TEXT_Y, ega.yellow, "right")
  end
  if names_ship and player.camera ~= "free" then
    local name, color = ship_label(player)
    draw.text(name, 5, TEXT_Y, color)
  end
end

return control_bar
