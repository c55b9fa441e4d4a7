-- The rules for binding chords to actions: which bindings are refused, which conflict, and which come in pairs.
local actions = require("lib.input.actions")
local controls = require("native.controls")
local host = require("native.host")
local strings = require("lib.strings")

local binding_rules = {}

---@class Binding
---@field action string
---@field chord string
---@field replaces? string the chord that the action had in its place

local OPPOSITE_DIRECTIONS = { plus = "minus", minus = "plus", rising = "falling", falling = "rising" }
local MODIFIERS = { ctrl = true, alt = true, super = true }

---@param action string
---@return integer count on one device
function binding_rules.max_chords(action)
  return actions.BY_NAME[action].is_lever and 1 or 3
end

---Whether the action takes its key both with and without the shift action.
---@param action string
---@return boolean
function binding_rules.ignores_shift(action)
  return actions.BY_NAME[action].is_shift or actions.BY_NAME[action].is_lever
end

---@param chord string
---@return string key, boolean shifted
local function split(chord)
  local key = chord:match("^shift%+(.*)")
  return key or chord, key ~= nil
end

---Returns nothing unless the chord is a direction of an axis.
---@param chord string
---@return string? axis, string? direction
function binding_rules.axis_of(chord)
  local axis, direction = split(chord):match("^(.+)_(%l+)$")
  if OPPOSITE_DIRECTIONS[direction] and axis ~= "keypad" then
    return axis, direction
  end
end

---The chord that a physical movement presses, which depends on whether the axis is inverted.
---@param axis Axis
---@param direction string
---@return string
function binding_rules.chord_of_movement(axis, direction)
  return axis.name .. "_" .. (axis.invert and OPPOSITE_DIRECTIONS[direction] or direction)
end

---@param chord? string
---@return string? chord the other half of the same centred axis
local function other_half(chord)
  local _, direction = binding_rules.axis_of(chord or "")
  if chord and (direction == "plus" or direction == "minus") then
    return chord:sub(1, -#direction - 1) .. OPPOSITE_DIRECTIONS[direction]
  end
end

---@param a ActionInfo
---@param b ActionInfo
---@return boolean
local function are_active_together(a, b)
  local uses_menus = a.scope == "tool" and b.scope == "menus" or a.scope == "menus" and b.scope == "tool"
  return a.context == b.context or uses_menus or a.scope == "global" or b.scope == "global"
end

---Whether one movement would trigger both.
---@param a Binding
---@param b Binding
---@return boolean
function binding_rules.are_in_conflict(a, b)
  local a_key, a_shifted = split(a.chord)
  local b_key, b_shifted = split(b.chord)
  local same_layer = a_shifted == b_shifted or binding_rules.ignores_shift(a.action)
    or binding_rules.ignores_shift(b.action)
  if not same_layer or not are_active_together(actions.BY_NAME[a.action], actions.BY_NAME[b.action]) then
    return false
  end
  local axis = binding_rules.axis_of(a_key)
  return a_key == b_key or axis ~= nil and axis == binding_rules.axis_of(b_key) and other_half(a_key) ~= b_key
end

---The bindings of other actions that the same movement would trigger, sorted by action.
---@param device integer
---@param binding Binding
---@return Binding[]
function binding_rules.conflicts(device, binding)
  local conflicts = {}
  for _, action in ipairs(actions.ALL) do
    for _, chord in ipairs(action.name ~= binding.action and controls.bound(device, action.name) or {}) do
      local other = { action = action.name, chord = chord }
      conflicts[#conflicts + 1] = binding_rules.are_in_conflict(binding, other) and other or nil
    end
  end
  table.sort(conflicts, function(a, b)
    return a.action < b.action
  end)
  return conflicts
end

---Holding one of these keys in a browser turns the others into its shortcuts, and Ctrl+W closes the page.
---@param chord string
---@return boolean
function binding_rules.is_kept_by_browser(chord)
  return host.is_browser() and MODIFIERS[chord:match("_(%l+)$")] or false
end

---@param device integer
---@param binding Binding
---@return string? reason nil if the binding is allowed
function binding_rules.refusal(device, binding)
  local action = actions.BY_NAME[binding.action]
  if action.scope ~= "gameplay" and next(controls.fixed_actions(device, binding.chord)) then
    return strings.get("shared.fixed", { key = controls.label(device, binding.chord) })
  elseif binding_rules.is_kept_by_browser(binding.chord) then
    return strings.get("shared.browser_key", { key = controls.label(device, binding.chord) })
  elseif action.is_lever and not binding_rules.axis_of(binding.chord) then
    local captions = {}
    for _, other in ipairs(actions.ALL) do
      captions[#captions + 1] = other.lever_label and other.caption
    end
    return ("Only an axis can be the lever. Bind keys and buttons to %s."):format(table.concat(captions, " and "))
  elseif action.must_be_held and binding.chord:find("wheel_") then
    return strings.get("shared.wheel")
  end
end

---Without `old`, adds `new`, dropping the last chord if the action is full. Without `new`, removes `old`.
---@param device integer
---@param action string
---@param old? string
---@param new? string
function binding_rules.replace(device, action, old, new)
  local chords, placed = {}, false
  for _, chord in ipairs(controls.bound(device, action)) do
    if chord ~= old and chord ~= new then
      chords[#chords + 1] = chord
    elseif not placed then
      chords[#chords + 1], placed = new, true
    end
  end
  if new and not placed then
    chords[math.min(#chords + 1, binding_rules.max_chords(action))] = new
  end
  controls.bind(device, action, table.unpack(chords))
end

---Binds each action to its chords. Any other action loses the chords that conflict with these.
---@param device integer
---@param chords_by_action table<string, string[]>
function binding_rules.bind_all(device, chords_by_action)
  for action, chords in pairs(chords_by_action) do
    controls.bind(device, action, table.unpack(chords))
  end
  for action, chords in pairs(chords_by_action) do
    for _, chord in ipairs(chords) do
      for _, conflict in ipairs(binding_rules.conflicts(device, { action = action, chord = chord })) do
        if not chords_by_action[conflict.action] then
          binding_rules.replace(device, conflict.action, conflict.chord, nil)
        end
      end
    end
  end
end

---The defaults of these actions, for `bind_all`, and the labels of the chords that other actions would lose to them.
---@param device integer
---@param names string[]
---@return table<string, string[]> defaults, string[] lost
function binding_rules.defaults(device, names)
  local defaults, lost, seen = {}, {}, {}
  for _, action in ipairs(names) do
    defaults[action] = controls.defaults(device, action)
  end
  for _, action in ipairs(names) do
    for _, chord in ipairs(defaults[action]) do
      for _, conflict in ipairs(binding_rules.conflicts(device, { action = action, chord = chord })) do
        if not defaults[conflict.action] and not seen[conflict.chord] then
          lost[#lost + 1], seen[conflict.chord] = controls.label(device, conflict.chord), true
        end
      end
    end
  end
  return defaults, lost
end

---A change of binding, worked out but not yet applied.
---@class RebindPlan
---@field device integer
---@field bindings Binding[] the requested one; for half of an axis, also the other half on the opposite action
---@field conflicts (Binding|{ after_swap: string? })[]
---@field can_swap boolean

---@param bindings Binding[]
---@param conflict Binding
---@return boolean
local function is_replaced(bindings, conflict)
  for _, new in ipairs(bindings) do
    if new.action == conflict.action and (new.replaces == conflict.chord or new.chord == conflict.chord) then
      return true
    end
  end
  return false
end

---Whether every chord that suits one action also suits the other.
---@param a string
---@param b string
---@return boolean
local function can_trade_chords(a, b)
  return actions.BY_NAME[a].context == actions.BY_NAME[b].context and not binding_rules.ignores_shift(a)
    and not binding_rules.ignores_shift(b)
end

---@param device integer
---@param wanted Binding
---@return RebindPlan
function binding_rules.plan(device, wanted)
  local plan = { device = device, bindings = { wanted }, conflicts = {}, can_swap = true }
  local action, half = actions.BY_NAME[wanted.action], other_half(wanted.chord)
  local opposite = actions.where(function(other)
    return other.axis and other.axis == action.axis and other.context == action.context and other ~= action
  end)[1]
  if opposite and half then
    plan.bindings[2] = { action = opposite.name, chord = half, replaces = other_half(wanted.replaces) }
  end
  local seen = {}
  for _, binding in ipairs(plan.bindings) do
    local count_before = #plan.conflicts
    for _, other in ipairs(binding_rules.conflicts(device, binding)) do
      if not seen[other.action .. other.chord] and not is_replaced(plan.bindings, other) then
        seen[other.action .. other.chord] = true
        table.insert(plan.conflicts, { action = other.action, chord = other.chord, after_swap = binding.replaces })
        plan.can_swap = plan.can_swap and binding.replaces ~= nil and #plan.conflicts == count_before + 1
          and can_trade_chords(other.action, binding.action)
      end
    end
  end
  return plan
end

---@param plan RebindPlan
---@param swap? boolean otherwise the conflicting actions just lose their chords
function binding_rules.apply(plan, swap)
  for _, conflict in ipairs(plan.conflicts) do
    binding_rules.replace(plan.device, conflict.action, conflict.chord, swap and conflict.after_swap or nil)
  end
  for _, binding in ipairs(plan.bindings) do
    binding_rules.replace(plan.device, binding.action, binding.replaces, binding.chord)
  end
end

return binding_rules
