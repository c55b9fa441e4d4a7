-- The rules for binding chords to actions: which cannot be had, which clash, and which come in pairs.
local controls = require("native.controls")
local strings = require("lib.strings")

local binding_rules = {}

---@class Binding
---@field action string
---@field chord string
---@field replaces? string

local SCOPES = controls.actions()
local OPPOSITE_ACTIONS = {
  nose_up = "nose_down", nose_down = "nose_up", nose_left = "nose_right", nose_right = "nose_left",
  roll_left = "roll_right", roll_right = "roll_left", faster = "slower", slower = "faster",
  steer_left = "steer_right", steer_right = "steer_left", accelerate = "brake", brake = "accelerate",
}
local OPPOSITE_WAYS = { plus = "minus", minus = "plus", rising = "falling", falling = "rising" }
local MUST_BE_HELD = { shift = true, drive = true, look_left = true, look_right = true, look_back = true,
  steer_left = true, steer_right = true, accelerate = true, brake = true }

---@param action string
---@return integer most on one device
function binding_rules.most(action)
  return action == "throttle" and 1 or 3
end

---@param chord string
---@return string key, boolean shifted
local function split(chord)
  local key = chord:match("^shift%+(.*)")
  return key or chord, key ~= nil
end

---@param chord string
---@return string? axis its name, if the chord is a way of one
---@return string? way
function binding_rules.axis_of(chord)
  local axis, way = split(chord):match("^(.+)_(%l+)$")
  if OPPOSITE_WAYS[way] and axis ~= "keypad" then
    return axis, way
  end
end

---@param axis Axis
---@param way string in which the player moved it
---@return string key that this presses, which depends on whether the axis is inverted
function binding_rules.of_movement(axis, way)
  return axis.name .. "_" .. (axis.invert and OPPOSITE_WAYS[way] or way)
end

---@param chord? string
---@return string? chord the same stick pushed the other way
local function other_half(chord)
  local _, way = binding_rules.axis_of(chord or "")
  if chord and (way == "plus" or way == "minus") then
    return chord:sub(1, -#way - 1) .. OPPOSITE_WAYS[way]
  end
end

---The editor is worked by the menus' keys as well as its own.
---@param action string
---@return string
local function place_of(action)
  return SCOPES[action] == "editor" and "menus" or SCOPES[action]
end

---@param one Binding
---@param other Binding
---@return boolean
local function clash(one, other)
  local scope, other_scope = place_of(one.action), place_of(other.action)
  if scope ~= other_scope and scope ~= "everywhere" and other_scope ~= "everywhere" then
    return false
  end
  local key, shifted = split(one.chord)
  local other_key, other_shifted = split(other.chord)
  local on_both_layers = { shift = true, throttle = true }
  if shifted ~= other_shifted and not on_both_layers[one.action] and not on_both_layers[other.action] then
    return false
  end
  local axis = binding_rules.axis_of(key)
  return key == other_key or axis ~= nil and axis == binding_rules.axis_of(other_key) and other_half(key) ~= other_key
end

---@param device integer
---@param binding Binding
---@return Binding[] rivals of other actions, which the same movement would set off
function binding_rules.rivals(device, binding)
  local rivals = {}
  for action in pairs(SCOPES) do
    for _, chord in ipairs(action ~= binding.action and controls.bound(device, action) or {}) do
      local other = { action = action, chord = chord }
      rivals[#rivals + 1] = clash(binding, other) and other or nil
    end
  end
  table.sort(rivals, function(a, b)
    return a.action < b.action
  end)
  return rivals
end

---@param device integer
---@param binding Binding
---@return string? reason why it cannot be made
function binding_rules.refusal(device, binding)
  local label = controls.label(device, binding.chord)
  local scope = SCOPES[binding.action]
  if scope ~= "flight" and scope ~= "road" and next(controls.fixed_actions(device, binding.chord)) then
    return strings.get("shared.fixed", { key = label })
  elseif binding.action == "throttle" and not binding_rules.axis_of(binding.chord) then
    return "Only an axis can be the lever. Keys and buttons go on Faster and Slower."
  elseif MUST_BE_HELD[binding.action] and binding.chord:find("wheel_") then
    return strings.get("shared.wheel")
  end
end

---With no `old` it adds, pushing out the last chord if it must; with no `new` it removes.
---@param device integer
---@param action string
---@param old? string
---@param new? string
function binding_rules.replace(device, action, old, new)
  local list, placed = {}, false
  for _, chord in ipairs(controls.bound(device, action)) do
    if chord ~= old and chord ~= new then
      list[#list + 1] = chord
    elseif not placed then
      list[#list + 1], placed = new, true
    end
  end
  if new and not placed then
    list[math.min(#list + 1, binding_rules.most(action))] = new
  end
  controls.bind(device, action, table.unpack(list))
end

---@param device integer
---@param actions string[]
---@return string[] labels of the chords that other actions would lose, if these were restored
function binding_rules.lost_by_restoring(device, actions)
  local is_restored, labels, seen = {}, {}, {}
  for _, action in ipairs(actions) do
    is_restored[action] = true
  end
  for _, action in ipairs(actions) do
    for _, chord in ipairs(controls.usual(device, action)) do
      for _, rival in ipairs(binding_rules.rivals(device, { action = action, chord = chord })) do
        if not is_restored[rival.action] and not seen[rival.chord] then
          labels[#labels + 1], seen[rival.chord] = controls.label(device, rival.chord), true
        end
      end
    end
  end
  return labels
end

---Gives these actions their defaults, which any others then lose.
---@param device integer
---@param actions string[]
function binding_rules.restore(device, actions)
  for _, action in ipairs(actions) do
    local usual = controls.usual(device, action)
    controls.bind(device, action, table.unpack(usual))
    for _, chord in ipairs(usual) do
      for _, rival in ipairs(binding_rules.rivals(device, { action = action, chord = chord })) do
        binding_rules.replace(device, rival.action, rival.chord, nil)
      end
    end
  end
end

---A change that is ready to be made.
---@class RebindPlan
---@field device integer
---@field bindings Binding[] what was asked for and, for half of a stick, the other half on the opposite action
---@field rivals (Binding|{ gets: string? })[] each with what a swap would give it
---@field can_swap boolean

---@param bindings Binding[]
---@param rival Binding
---@return boolean
local function is_replaced(bindings, rival)
  for _, binding in ipairs(bindings) do
    if binding.action == rival.action and (binding.replaces == rival.chord or binding.chord == rival.chord) then
      return true
    end
  end
  return false
end

---@param action string
---@return string sort two actions of one sort can trade any chords
local function sort_of(action)
  return (action == "throttle" or action == "shift") and action or SCOPES[action]
end

---@param device integer
---@param wanted Binding
---@return RebindPlan
function binding_rules.plan(device, wanted)
  local plan = { device = device, bindings = { wanted }, rivals = {}, can_swap = true }
  local opposite, half = OPPOSITE_ACTIONS[wanted.action], other_half(wanted.chord)
  if opposite and half then
    plan.bindings[2] = { action = opposite, chord = half, replaces = other_half(wanted.replaces) }
  end
  local seen = {}
  for _, binding in ipairs(plan.bindings) do
    local rivals_before = #plan.rivals
    for _, rival in ipairs(binding_rules.rivals(device, binding)) do
      if not seen[rival.action .. rival.chord] and not is_replaced(plan.bindings, rival) then
        seen[rival.action .. rival.chord] = true
        plan.rivals[#plan.rivals + 1] = { action = rival.action, chord = rival.chord, gets = binding.replaces }
        plan.can_swap = plan.can_swap and binding.replaces ~= nil and #plan.rivals == rivals_before + 1
          and sort_of(rival.action) == sort_of(binding.action)
      end
    end
  end
  return plan
end

---@param plan RebindPlan
---@param swap? boolean otherwise the rivals simply lose their chords
function binding_rules.carry_out(plan, swap)
  for _, rival in ipairs(plan.rivals) do
    binding_rules.replace(plan.device, rival.action, rival.chord, swap and rival.gets or nil)
  end
  for _, binding in ipairs(plan.bindings) do
    binding_rules.replace(plan.device, binding.action, binding.replaces, binding.chord)
  end
end

return binding_rules
