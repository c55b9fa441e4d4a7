-- What the F1 screen lists in the film room.
local controls = require("native.controls")
local key_reference = require("picket.screens.key_reference")

---@param caption string
---@param ... string actions
---@return KeyReferenceEntry
local function entry(caption, ...)
  return { caption = caption, actions = { ... } }
end

local GROUPS = {
  { heading = "TIME",
    entry("Play, pause", "accept"),
    entry("Reverse", "film_reverse"),
    entry("Slower, faster", "menu_down", "menu_up"),
    entry("Slower, faster", "film_slower", "film_faster"),
    entry("Skip 5 seconds", "menu_left", "menu_right"),
    entry("Step", "film_step_back", "film_step"),
    entry("Previous, next mark", "film_previous_mark", "film_next_mark") },
  { heading = "FILM",
    entry("Take the controls", "film_take_over"),
    entry("Menu: fly, keep", "pause"),
    entry("Screenshot", "screenshot"),
    entry("Leave", "back") },
  { heading = "VIEW",
    entry("Next camera", "film_camera"),
    entry("Next ship", "film_ship"),
    entry("HUD on, off", "film_hud") },
  { heading = "FREE CAMERA",
    entry("Turn", "nose_up", "nose_down", "nose_left", "nose_right"),
    entry("Forward, back", "faster", "slower"),
    entry("Left, right", "roll_left", "roll_right"),
    entry("Up, down", "film_rise", "film_sink"),
    entry("Roll", "look_left", "look_right") },
  { heading = "IN THE LIST",
    entry("Name", "film_name"),
    entry("Export", "film_export"),
    entry("Delete", "film_delete") },
}

---Leaves out what has no key on the device in use.
---@param go { back: fun() }
---@param behind Screen
---@return Screen
return function(go, behind)
  local groups, device = {}, controls.active_device().id
  for i, group in ipairs(GROUPS) do
    groups[i] = { heading = group.heading }
    for _, row in ipairs(group) do
      groups[i][#groups[i] + 1] = controls.bound(device, row.actions[1])[1] and row or nil
    end
  end
  return key_reference(behind, false, go.back, groups)
end
