-- The screen that shows a film. Its controls slide away while the film plays.
local FreeCamera = require("picket.screens.films.free_camera")
local control_bar = require("picket.screens.films.control_bar")
local input = require("native.input")
local timeline = require("picket.screens.films.timeline")

local BAR_SECONDS, SLIDE_SPEED = 2.5, 200 -- that the bar stays after it is used; pixels a second
local HINT_SECONDS, NAME_SECONDS, SKIP_SECONDS = 4, 2, 5
local MIN_DRAG = 3 -- pixels; a shorter drag is a click
local OPENING_HINT = "{key:accept}: pause   {key:film_camera}: camera   {key:pause}: menu   "
  .. "{key:help}: keys   {key:back}: leave"
local FREE_HINT = "Fly the camera as you fly a ship, or drag the picture"

---@class FilmViewerCallbacks
---@field back fun()
---@field menu fun()
---@field keys fun()
---@field take_over fun()

---@class FilmViewer
---@field private player FilmPlayer
---@field private go FilmViewerCallbacks
---@field private free_camera FreeCamera
---@field private idle number seconds since the controls were last used
---@field private drop number pixels by which the bar has slid off the screen
---@field private is_framing? boolean the free camera was the last thing used, so the bar keeps out of the way
---@field private shot { ship: integer?, seconds: number } for how long the camera has been on that ship
---@field private uses_pointer boolean
---@field private hint? { text: string, seconds: number }
---@field private drag? { x: number, y: number, is_scrub: boolean, has_moved: boolean? }
local Viewer = {}
Viewer.__index = Viewer

---@private
---@param text string
function Viewer:show_hint(text)
  self.hint = { text = text, seconds = HINT_SECONDS }
end

---@private
function Viewer:wake()
  self.idle, self.is_framing = 0, false
end

---@private
---@param press Press
---@return boolean handled
function Viewer:press_time(press)
  local player = self.player
  if press.accept then
    player:toggle()
  elseif press.film_reverse then
    player:play(player.direction > 0 and -1 or 1)
  elseif press.film_step or press.film_step_back then
    player:step(press.film_step and 1 or -1)
  elseif press.film_next_mark or press.film_previous_mark then
    player:jump_to_mark(press.film_next_mark and 1 or -1)
  elseif press.film_faster or press.menu_up or press.film_slower or press.menu_down then
    player:change_speed((press.film_faster or press.menu_up) and 1 or -1)
  elseif press.menu_left or press.menu_right then
    player:seek(player.seconds + (press.menu_right and SKIP_SECONDS or -SKIP_SECONDS))
  elseif press.scroll_up or press.scroll_down then
    player:seek(player.seconds + (press.scroll_up and 1 or -1))
  else
    return false
  end
  return true
end

---@private
---@param press Press
---@return boolean handled
function Viewer:press_view(press)
  local player, step = self.player, press.with_shift_key and -1 or 1
  if press.film_camera then
    player:change_camera(step)
    self:show_hint(player.camera == "free" and FREE_HINT or control_bar.view_text(player))
  elseif press.film_ship then
    player:change_ship(step)
    self:show_hint(control_bar.view_text(player))
  elseif press.film_hud then
    player:toggle_hud()
    self:show_hint(player:has_hud() and "HUD on, while the camera is on your ship" or "HUD off")
  else
    return false
  end
  return true
end

---@private
function Viewer:click()
  local part, x, y = control_bar.pointed_part(), input.pointer()
  local action = control_bar.pointed_action(self.player)
  self.uses_pointer = true
  if part == "picture" then
    self.drag = { x = x, y = y, is_scrub = false }
  elseif part == "timeline" then
    self.drag, self.hint = { x = x, y = y, is_scrub = true }, nil
    self.player:seek(timeline.seconds_at(self.player, x))
    self:wake()
  elseif action then
    self:press({ [action] = true })
    self.uses_pointer = true
  end
end

---@package
---@param press Press
function Viewer:press(press)
  local hint = self.hint
  if press.back then
    self.go.back()
  elseif press.pause then
    self.go.menu()
  elseif press.film_take_over then
    self.go.take_over()
  elseif press.click then
    self:click()
  elseif not self.free_camera:press(press) and (self:press_time(press) or self:press_view(press)) then
    self.uses_pointer, self.hint = false, self.hint ~= hint and self.hint or nil
    self:wake()
  end
end

---@private
function Viewer:update_pointer()
  local drag, x, y, has_moved = self.drag, input.pointer()
  if has_moved and not (drag and not drag.is_scrub) then
    self.uses_pointer = true
    self:wake()
  end
  if drag and not input.held("click") then
    self.drag = nil
    if not drag.is_scrub and not drag.has_moved then
      self.player:toggle()
      self:wake()
    end
  elseif drag and has_moved and drag.is_scrub then
    self.player:seek(timeline.seconds_at(self.player, x))
  elseif drag and has_moved and (drag.has_moved or math.abs(x - drag.x) + math.abs(y - drag.y) >= MIN_DRAG) then
    self.free_camera:drag(x - drag.x, y - drag.y)
    drag.x, drag.y, drag.has_moved, self.is_framing = x, y, true, true
  end
end

---@package
---@param seconds number
function Viewer:update(seconds)
  local player, was_playing = self.player, self.player.is_playing
  self:update_pointer()
  self.is_framing = self.free_camera:update(seconds) or self.is_framing
  local is_scrubbing = self.drag and self.drag.is_scrub
  if not is_scrubbing then
    player:update(seconds)
  end
  if was_playing and not player.is_playing and player.seconds == player.length then
    self:wake()
    self.hint = { text = input.expand_keys("The end.   {key:accept}: watch again   {key:back}: leave"),
      seconds = math.huge }
  elseif self.hint then
    self.hint.seconds = self.hint.seconds - seconds
    self.hint = self.hint.seconds > 0 and self.hint or nil
  end
  local subject = player:subject()
  local ship = subject and subject.id
  self.shot = { ship = ship, seconds = ship == self.shot.ship and self.shot.seconds + seconds or 0 }
  self.idle = self.idle + seconds
  local is_pointed_at = self.uses_pointer and control_bar.pointed_part() ~= "picture"
  local is_wanted = not player.is_playing or self.idle < BAR_SECONDS or is_pointed_at or is_scrubbing
  local slide = (is_wanted and not self.is_framing and -2 or 1) * SLIDE_SPEED * seconds
  self.drop = math.max(0, math.min(self.drop + slide, control_bar.HEIGHT))
end

---@package
function Viewer:draw()
  self.player:draw()
  if self.drop < control_bar.HEIGHT then
    control_bar.draw(self.player, math.floor(self.drop), self.uses_pointer, self.hint and self.hint.text)
  else
    control_bar.draw_corners(self.player, self.shot.seconds < NAME_SECONDS)
  end
end

---@param player FilmPlayer
---@param go FilmViewerCallbacks
---@return Screen
return function(player, go)
  local viewer = setmetatable({ player = player, go = go, free_camera = FreeCamera.new(player), drop = 0,
    idle = BAR_SECONDS - HINT_SECONDS, uses_pointer = false, shot = { seconds = 0 },
    hint = { text = input.expand_keys(OPENING_HINT), seconds = HINT_SECONDS } }, Viewer)
  return {
    name = "film",
    help = go.keys,
    press = function(press)
      viewer:press(press)
    end,
    update = function(seconds)
      viewer:update(seconds)
    end,
    draw = function()
      viewer:draw()
    end,
    draw_picture = function()
      player:draw()
    end,
  }
end
