-- Plays an open film: its time, speed and direction, and the choice of camera and ship.
local host = require("native.host")
local index_of = require("lib.index_of")
local marks = require("picket.films.marks")

local TICKS_PER_SECOND = 60
local SPEEDS = { 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8 }
local CAMERAS = { "director", "cockpit", "chase", "target", "flyby", "missile", "free" }
local MARK_LEAD = 2 -- seconds; a jump to a mark lands this long before it, so that the moment is seen
local MARK_GRACE = 1 -- seconds of play in which "previous" passes over the mark that was just jumped to
local CAPTION_SECONDS = 3 -- after a mark

---@class FilmPlayer
---@field film Film
---@field marks FilmMark[]
---@field seconds number
---@field length number
---@field is_playing boolean
---@field direction 1|-1
---@field speed number
---@field camera CameraName|"director"
---@field private huds table<boolean, boolean> whether the HUD is on, in the cockpit (true) and outside it (false)
---@field private ship? FilmShip the one that was chosen; nil for the player's
local FilmPlayer = {}
FilmPlayer.__index = FilmPlayer

---@param film Film
---@param start { seconds: number?, ship: string? }
---@return FilmPlayer
function FilmPlayer.new(film, start)
  local self = setmetatable({ seconds = start.seconds or 0, is_playing = true, direction = 1, speed = 1,
    camera = "director", huds = { [true] = true, [false] = false } }, FilmPlayer)
  self:load(film)
  for _, ship in ipairs(film:ships()) do
    if ship.name == start.ship then
      self.ship = ship
      self:set_camera("chase")
    end
  end
  return self
end

---Takes the film, or a new reading of it, and keeps the time and the camera.
---@param film Film
function FilmPlayer:load(film)
  self.film, self.length, self.marks = film, film:length(), marks.of(film)
  self:seek(self.seconds)
  self:set_camera(self.camera)
end

---@param seconds number
function FilmPlayer:seek(seconds)
  self.seconds = math.max(0, math.min(seconds, self.length))
  self.film:seek(self.seconds)
  host.stop_loops()
end

function FilmPlayer:pause()
  self.is_playing = false
  host.stop_loops()
end

---At the end of the film, starts again from the other end.
---@param direction 1|-1
function FilmPlayer:play(direction)
  self.is_playing, self.direction = true, direction
  if self.seconds == (direction > 0 and self.length or 0) then
    self:seek(self.length - self.seconds)
  end
end

function FilmPlayer:toggle()
  if self.is_playing then
    self:pause()
  else
    self:play(self.direction)
  end
end

---@param step 1|-1
function FilmPlayer:change_speed(step)
  self.speed = SPEEDS[index_of(SPEEDS, self.speed) + step] or self.speed
end

---@param ticks integer
function FilmPlayer:step(ticks)
  self:pause()
  self:seek((math.floor(self.seconds * TICKS_PER_SECOND + 0.5) + ticks) / TICKS_PER_SECOND)
end

---Past the last mark, goes to that end of the film.
---@param step 1|-1
function FilmPlayer:jump_to_mark(step)
  local is_moving_away = self.is_playing and self.direction ~= step
  local margin = is_moving_away and MARK_GRACE * self.speed or 0.5 / TICKS_PER_SECOND
  for i = step > 0 and 1 or #self.marks, step > 0 and #self.marks or 1, step do
    local seconds = self.marks[i].seconds - MARK_LEAD
    if (seconds - self.seconds) * step > margin then
      return self:seek(seconds)
    end
  end
  self:seek(step > 0 and self.length or 0)
end

---@return FilmMark[] marks the latest that a jump would have led to, and others of the same moment
function FilmPlayer:current_marks()
  local found = {}
  for _, mark in ipairs(self.marks) do
    if mark.seconds - MARK_LEAD <= self.seconds + 1e-6 and self.seconds < mark.seconds + CAPTION_SECONDS then
      found = found[1] and found[1].seconds == mark.seconds and found or {}
      found[#found + 1] = mark
    end
  end
  return found
end

---@param camera CameraName|"director"
function FilmPlayer:set_camera(camera)
  self.camera = camera
  self.film:set_camera(camera, self.ship and self.ship.id)
end

---@param step 1|-1
function FilmPlayer:change_camera(step)
  self:set_camera(CAMERAS[(index_of(CAMERAS, self.camera) - 1 + step) % #CAMERAS + 1])
end

---@return FilmShip? ship that the camera is on
function FilmPlayer:subject()
  return self.film:subject() or self.ship
end

---The free camera first goes back to the ship that it left.
---@param step 1|-1
function FilmPlayer:change_ship(step)
  if self.camera == "free" then
    return self:set_camera("chase")
  end
  local ships, subject, index = self.film:ships(), self:subject(), step > 0 and 0 or 1
  for i, ship in ipairs(ships) do
    index = subject and ship.id == subject.id and i or index
  end
  self.ship = ships[(index - 1 + step) % #ships + 1]
  self:set_camera(self.camera == "director" and "chase" or self.camera)
end

---@param seconds number of real time
function FilmPlayer:update(seconds)
  if not self.is_playing then
    return
  end
  local goal = self.seconds + seconds * self.speed * self.direction
  if self.direction > 0 then
    self.seconds = math.min(goal, self.length)
    self.film:play_to(self.seconds, self.speed)
  else
    self:seek(goal)
  end
  if goal < 0 or goal >= self.length and self.direction > 0 then
    self.direction = 1
    self:pause()
  end
end

---@return boolean
function FilmPlayer:has_hud()
  return self.camera ~= "director" and self.huds[self.camera == "cockpit"]
end

---The director decides about the HUD itself, so asking for it also takes the camera back.
function FilmPlayer:toggle_hud()
  if self.camera == "director" then
    self.huds[false] = true
    return self:set_camera("chase")
  end
  self.huds[self.camera == "cockpit"] = not self:has_hud()
end

function FilmPlayer:draw()
  self.film:draw(self:has_hud())
end

return FilmPlayer
