-- What the F1 screen lists in the film room.
local controls = require("native.controls")
local key_reference = require("picket.screens.key_reference")
local timeline = require("picket.screens.films.timeline")

---@param caption string
---@param ... string actions
---@return KeyReferenceEntry
local function entry(caption, ...)
  return { caption = caption, actions = { ... } }
end

---@param caption string
---@param kind MarkKind
---@return KeyReferenceEntry
local function mark(caption, kind)
  return { caption = caption, actions = {}, icon = function(right, y)
    timeline.draw_symbol(kind, right - 3, y + 3)
  end }
end

---@type KeyReferenceGroup[]
local GROUPS = {
  { heading = "TIME",
    entry("Play, pause", "accept"),
    entry("Reverse", "film_reverse"),
    entry("Slower, faster", "menu_down", "menu_up"),
    entry("Skip 5 seconds", "menu_left", "menu_right"),
    entry("Step", "film_step_back", "film_step"),
    entry("Previous, next mark", "film_previous_mark", "film_next_mark") },
  { heading = "FILM",
    entry("Take the controls", "film_take_over"),
    { caption = "Menu: fly, keep, export", actions = { "pause" }, no_fixed_key = true },
    entry("Screenshot", "screenshot"),
    { caption = "Leave", actions = { "back" }, no_fixed_key = true } },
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
  { heading = "MARKS",
    mark("Your kill", "own_kill"),
    mark("Another kill", "kill"),
    mark("A pilot's death", "death"),
    mark("A friendly ship lost", "loss"),
    mark("New objective", "objective"),
    mark("Objective done", "done"),
    mark("Objective failed", "failed"),
    mark("Warp or jump", "warp"),
    mark("Checkpoint", "checkpoint") },
}

---The second layer is of no use here, because its button also jumps to a mark.
---@param device integer
---@param action string
---@return boolean
local function has_key(device, action)
  local chord = controls.bound(device, action)[1]
  return chord and not chord:find("^shift%+") or controls.fixed_labels(device, action)[1] ~= nil
end

---Leaves out what has no key on the device in use.
---@param go { back: fun() }
---@param behind Screen
---@return Screen
return function(go, behind)
  local groups, device = {}, controls.active_device().id
  for i, group in ipairs(GROUPS) do
    groups[i] = { heading = group.heading }
    for _, row in ipairs(group) do
      groups[i][#groups[i] + 1] = (row.icon or has_key(device, row.actions[1])) and row or nil
    end
  end
  return key_reference(behind, false, go.back, groups)
end
