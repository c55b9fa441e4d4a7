-- What the controls screen calls the actions and the devices.
local draw = require("native.draw")
local ui = require("lib.ui")

local captions = {}

---Each action is its name, its caption, and perhaps a note. Clicking and scrolling belong to the mouse alone.
---@type { heading: string, actions: string[][] }[]
captions.GROUPS = {
  { heading = "FLYING", actions = {
    { "nose_up", "Nose up" },
    { "nose_down", "Nose down" },
    { "nose_left", "Nose left" },
    { "nose_right", "Nose right" },
    { "roll_left", "Roll left" },
    { "roll_right", "Roll right" },
    { "faster", "Faster" },
    { "slower", "Slower" },
    { "throttle", "Throttle lever", "It sets the throttle whenever it is moved." },
    { "match_speed", "Match speed", "The throttle follows the target's speed." },
    { "burner", "Burner" },
    { "drive", "Jump or warp", "It must be held." },
    { "centre_stick", "Centre the mouse" },
    { "shift", "Second layer", "Hold it with another key, to bind or use a second action." },
  } },
  { heading = "FIGHTING", actions = {
    { "fire", "Fire" },
    { "missiles", "Missiles or guns" },
    { "power_guns", "Power to guns" },
    { "power_shields", "Power to shields" },
    { "power_engines", "Power to engines" },
  } },
  { heading = "TARGETS", actions = {
    { "target_nearest", "Nearest hostile" },
    { "target_next", "Next target" },
    { "target_ahead", "What is ahead" },
    { "target_attacker", "My attacker" },
    { "target_part", "Turret or node" },
    { "next_objective", "Next objective" },
  } },
  { heading = "WING", actions = {
    { "wing_form_up", "Form up" },
    { "wing_break", "Break and attack" },
    { "wing_attack", "Attack my target" },
    { "wing_cover", "Cover me" },
    { "wing_home", "Go home" },
  } },
  { heading = "LOOKING", actions = {
    { "look_left", "Look left" },
    { "look_right", "Look right" },
    { "look_back", "Look behind" },
  } },
  { heading = "GAME", actions = {
    { "pause", "Pause" },
    { "help", "List the keys" },
    { "screenshot", "Screenshot" },
    { "full_screen", "Full screen" },
    { "reload", "Reload", "It reads the files again. With the right Shift, a flight starts over." },
  } },
  { heading = "IN PICKET PLAY", actions = {
    { "overlay", "Ships and script" },
    { "autopilot", "Autopilot" },
    { "console", "Lua console" },
    { "hold", "Hold time" },
    { "step", "Step one tick" },
    { "fast_forward", "Fast-forward", "It must be held." },
  } },
  { heading = "MENUS", actions = {
    { "menu_up", "Menu up" },
    { "menu_down", "Menu down" },
    { "menu_left", "Menu left" },
    { "menu_right", "Menu right" },
    { "accept", "Choose" },
    { "back", "Go back" },
  } },
}

local OF_ACTION = { click = "Click", scroll_up = "Scroll up", scroll_down = "Scroll down" }
for _, group in ipairs(captions.GROUPS) do
  for _, action in ipairs(group.actions) do
    OF_ACTION[action[1]] = action[2]
  end
end

---@param action string
---@return string
function captions.action(action)
  return OF_ACTION[action] or ("Causeway's " .. action:gsub("_", " "))
end

---@param device Device
---@param width integer
---@return string
function captions.device(device, width)
  local number = device.twin > 1 and (" (%d)"):format(device.twin) or ""
  return ui.truncate(device.name:gsub("%s+", " "), width - draw.width(number) - 1) .. number
end

return captions
