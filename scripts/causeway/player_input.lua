-- Turns the player's keys and sticks into a CraftInput. A tap between two ticks still counts for one tick.
local input = require("native.input")

---@class PlayerInput
---@field private tapped table<string, boolean>
---@field private jump_was_held boolean
local PlayerInput = {}
PlayerInput.__index = PlayerInput

local ACTIONS = { "steer_left", "steer_right", "accelerate", "brake", "jump" }

---@return PlayerInput
function PlayerInput.new()
  return setmetatable({ tapped = {}, jump_was_held = false }, PlayerInput)
end

---@param press Press
function PlayerInput:press(press)
  for _, action in ipairs(ACTIONS) do
    self.tapped[action] = self.tapped[action] or press[action]
  end
end

---Call once for each tick.
---@return CraftInput
function PlayerInput:take()
  local tapped = self.tapped
  local function amount(action)
    return tapped[action] and 1 or input.pressure(action)
  end
  local function is_down(action)
    return tapped[action] or input.held(action)
  end
  -- The craft must see a release between two jump presses, however quick they were.
  local pressed_again = tapped.jump and self.jump_was_held
  self.tapped, self.jump_was_held = { jump = pressed_again }, is_down("jump") and not pressed_again
  return {
    steer = amount("steer_right") - amount("steer_left"),
    throttle = is_down("brake") and -1 or is_down("accelerate") and 1 or 0,
    jump = self.jump_was_held,
  }
end

return PlayerInput
