-- The author's map: the flight from above or from the side, with time stopped. It copies positions as Lua.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local map = require("native.map")
local ui = require("lib.ui")

local TOP, HEIGHT = 12, 175
local MIDDLE_X, MIDDLE_Y = 160, TOP + HEIGHT / 2
local ZOOM_STEP = 2 ^ 0.5
local SLOWEST_PAN, FASTEST_PAN, PAN_ACCELERATION = 20, 260, 400 -- pixels a second; a tap moves about one pixel
local MIN_DRAG = 3 -- pixels; a shorter drag is a click
local COPIED_SECONDS = 2.5
local HINTS = "{key:accept}: copy  {key:map_zoom_in}: in  {key:map_zoom_out}: out  {key:map_turn}: %s  "
  .. "{key:map_next_ship}: ship  {key:map_fit}: all  {key:back}: close"

---@alias MapPoint { x: number, y: number, z: number }

---@class AuthorMap
---@field private sortie Sortie
---@field private view MapView
---@field private shown_at? number the flight's time when the map was last drawn
---@field private pointer? { x: number, y: number } the cursor, if the mouse moved last; otherwise it is in the middle
---@field private drag? { x: number, y: number, has_moved: boolean } where the mouse was when the map last followed it
---@field private copied? MapPoint
---@field private message? { text: string, color: integer, seconds: number }
---@field private ship_number integer of the ship that was last centred
---@field private pan_speed number
local AuthorMap = {}
AuthorMap.__index = AuthorMap

---@param sortie Sortie
---@return AuthorMap
function AuthorMap.new(sortie)
  return setmetatable({ sortie = sortie, view = map.new_view(TOP, HEIGHT), ship_number = 0, pan_speed = 0 }, AuthorMap)
end

---@private
---@return number x, number y
function AuthorMap:cursor()
  local pointer = self.pointer
  return pointer and pointer.x or MIDDLE_X, pointer and pointer.y or MIDDLE_Y
end

---The point under the cursor. Digits that are finer than a pixel are rounded off.
---@private
---@return MapPoint
function AuthorMap:point()
  local view = self.view
  local step = 10 ^ math.max(0, math.floor(math.log(view:scale() * 2, 10)))
  local function round(metres, is_hidden)
    local unit = is_hidden and 1 or step
    return math.floor(math.floor(metres / unit + 0.5) * unit)
  end
  local x, y, z = view:unproject(self:cursor())
  return { x = round(x, view:from_side()), y = round(y, not view:from_side()), z = round(z, false) }
end

---@param point MapPoint
---@return string
local function as_lua(point)
  return ("vec(%d, %d, %d)"):format(point.x, point.y, point.z)
end

---@private
function AuthorMap:copy()
  self.copied = self:point()
  local ok = input.clipboard(as_lua(self.copied))
  self.message = { text = ok and "Copied " .. as_lua(self.copied) or "Could not copy",
    color = ok and ega.light_green or ega.light_red, seconds = COPIED_SECONDS }
end

---@private
---@param point MapPoint
function AuthorMap:centre_on(point)
  self.view:centre_on(point.x, point.y, point.z)
  self.pointer = nil
end

---Turns about the copied point, so that the other view can supply its third coordinate.
---@private
function AuthorMap:turn()
  local view, copied = self.view, self.copied
  if copied and select(3, view:project(copied.x, copied.y, copied.z)) then
    self:centre_on(copied)
  end
  view:from_side(not view:from_side())
end

---@private
function AuthorMap:next_ship()
  local ships = map.ships(self.sortie)
  self.ship_number = self.ship_number % math.max(#ships, 1) + 1
  local ship = ships[self.ship_number]
  if ship then
    self:centre_on(ship)
    self.message = { text = ship.name, color = ega.white, seconds = COPIED_SECONDS }
  end
end

---Fitting also goes back to the plane through the origin, in which most things are placed.
---@private
function AuthorMap:fit()
  self.view:centre_on(0, 0, 0)
  self.view:fit(self.sortie)
end

---@private
---@param press Press
---@return boolean handled
function AuthorMap:press(press)
  local zoom = (press.map_zoom_in or press.scroll_up) and 1 or (press.map_zoom_out or press.scroll_down) and -1
  if zoom then
    self.view:zoom(ZOOM_STEP ^ zoom, self:cursor())
  elseif press.click then
    self:follow_pointer()
    self.drag = self.pointer and { x = self.pointer.x, y = self.pointer.y, has_moved = false }
  elseif press.accept then
    self:copy()
  elseif press.map_turn then
    self:turn()
  elseif press.map_next_ship then
    self:next_ship()
  elseif press.map_fit then
    self:fit()
  else
    return false
  end
  return true
end

---@private
function AuthorMap:follow_pointer()
  local x, y = input.pointer()
  self.pointer = y >= TOP and y < TOP + HEIGHT and { x = x, y = y } or nil
end

---@private
---@param right number pixels
---@param down number
function AuthorMap:pan(right, down)
  self.view:centre_on(self.view:unproject(MIDDLE_X + right, MIDDLE_Y + down))
end

---@private
function AuthorMap:update_mouse()
  local drag, x, y, has_moved = self.drag, input.pointer()
  if has_moved then
    self:follow_pointer()
  end
  if drag and (drag.has_moved or math.abs(x - drag.x) + math.abs(y - drag.y) >= MIN_DRAG) then
    self:pan(drag.x - x, drag.y - y)
    drag.x, drag.y, drag.has_moved = x, y, true
  end
  if drag and not input.held("click") then
    self.drag = nil
    if not drag.has_moved then
      self:copy()
    end
  end
end

---@private
---@param seconds number
function AuthorMap:update(seconds)
  self:update_mouse()
  local right = (input.held("menu_right") and 1 or 0) - (input.held("menu_left") and 1 or 0)
  local down = (input.held("menu_down") and 1 or 0) - (input.held("menu_up") and 1 or 0)
  if right == 0 and down == 0 then
    self.pan_speed = SLOWEST_PAN
  else
    self.pointer = nil
    self:pan(right * self.pan_speed * seconds, down * self.pan_speed * seconds)
    self.pan_speed = math.min(self.pan_speed + PAN_ACCELERATION * seconds, FASTEST_PAN)
  end
  local message = self.message
  if message then
    message.seconds = message.seconds - seconds
    self.message = message.seconds > 0 and message or nil
  end
end

---@param x number
---@param y number
---@param color integer
local function draw_crosshair(x, y, color)
  x, y = math.floor(x), math.floor(y)
  for _, offset in ipairs({ -6, 3 }) do
    draw.rect(x + offset, y, 4, 1, color)
    draw.rect(x, y + offset, 1, 4, color)
  end
end

---@private
function AuthorMap:draw()
  local view, copied, message = self.view, self.copied, self.message
  self.shown_at = self.sortie:seconds()
  view:draw(self.sortie)
  if copied then
    local x, y, is_in_view = view:project(copied.x, copied.y, copied.z)
    if is_in_view then
      draw_crosshair(x, y, ega.light_green)
    end
  end
  local x, y = self:cursor()
  draw_crosshair(x, y, ega.white)

  draw.rect(0, 0, 320, TOP, ega.black)
  draw.rect(0, TOP + HEIGHT, 320, 200 - TOP - HEIGHT, ega.black)
  local position = as_lua(self:point())
  local title = ("%s  %s"):format(ui.format_time(self.shown_at), view:from_side() and "FROM THE SIDE" or "FROM ABOVE")
  draw.text(ui.cut(message and message.text or title, 306 - draw.width(position)), 3, 2,
    message and message.color or ega.yellow)
  draw.text(position, 317, 2, ega.white, "right")
  ui.hint_bar(HINTS:format(view:from_side() and "above" or "side"))
end

---The view is kept if the flight is at the same moment as last time, as it usually is after F5.
---@param tools WorkbenchTools
---@param back fun()
---@return Screen
function AuthorMap:screen(tools, back)
  if self.shown_at ~= self.sortie:seconds() then
    self:fit()
  end
  self.pointer, self.drag, self.message = nil, nil, nil
  return {
    name = "map",
    press = function(press)
      if press.back or press.map or press.pause then
        back()
      elseif not self:press(press) and (press.step or press.console or press.autopilot) then
        tools.press(press, true)
      end
    end,
    update = function(seconds)
      self:update(seconds)
      tools.fast_forward(seconds)
    end,
    draw = function()
      self:draw()
    end,
  }
end

return AuthorMap
