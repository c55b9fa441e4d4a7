-- Flies a film's free camera, with the keys and sticks that fly a ship, and with the mouse.
local input = require("native.input")

local SLOWEST, FASTEST, GROWTH = 40, 1500, 2.5 -- metres a second; the speed grows this many times in a second
local TURN_RATE = 1.3 -- radians a second
local RADIANS_PER_PIXEL, METRES_PER_NOTCH = 0.005, 20

-- In the order of move_camera's arguments. Each pair is the negative action, and then the positive.
local AXES = { { "roll_left", "roll_right" }, { "film_sink", "film_rise" }, { "slower", "faster" },
  { "nose_down", "nose_up" }, { "nose_left", "nose_right" }, { "look_left", "look_right" } }

---@param press Press
---@return boolean
local function is_camera_key(press)
  for _, pair in ipairs(AXES) do
    if press[pair[1]] or press[pair[2]] or input.held(pair[1]) or input.held(pair[2]) then
      return true
    end
  end
  return false
end

---@class FreeCamera
---@field private player FilmPlayer
---@field private speed number
local FreeCamera = {}
FreeCamera.__index = FreeCamera

---@param player FilmPlayer
---@return FreeCamera
function FreeCamera.new(player)
  return setmetatable({ player = player, speed = SLOWEST }, FreeCamera)
end

---@param press Press
---@return boolean is_taken the press flies the camera, so it must not also seek or change the speed
function FreeCamera:press(press)
  if self.player.camera ~= "free" then
    return false
  elseif press.scroll_up or press.scroll_down then
    self.player.film:move_camera(0, 0, press.scroll_up and METRES_PER_NOTCH or -METRES_PER_NOTCH, 0, 0, 0)
    return true
  end
  local is_direction = press.menu_left or press.menu_right or press.menu_up or press.menu_down
  return is_direction and (press.by_axis or is_camera_key(press)) or false
end

---Dragging the picture frees any camera.
---@param right number pixels
---@param down number
function FreeCamera:drag(right, down)
  if self.player.camera ~= "free" then
    self.player:set_camera("free")
  end
  self.player.film:move_camera(0, 0, 0, -down * RADIANS_PER_PIXEL, right * RADIANS_PER_PIXEL, 0)
end

---@param seconds number
---@return boolean has_moved
function FreeCamera:update(seconds)
  if self.player.camera ~= "free" then
    return false
  end
  local amounts, is_travelling, has_moved = {}, false, false
  for i, pair in ipairs(AXES) do
    local amount = input.amount(pair[2]) - input.amount(pair[1])
    amounts[i] = amount * seconds * (i <= 3 and self.speed or TURN_RATE)
    is_travelling, has_moved = is_travelling or i <= 3 and math.abs(amount) > 0.5, has_moved or amount ~= 0
  end
  self.speed = is_travelling and math.min(self.speed * GROWTH ^ seconds, FASTEST) or SLOWEST
  self.player.film:move_camera(table.unpack(amounts))
  return has_moved
end

return FreeCamera
