-- The dialog that changes one binding. It waits for a press, and then asks how to resolve any conflict.
local InputCapture = require("lib.input.capture")
local actions = require("lib.input.actions")
local answer_dialog = require("lib.answer_dialog")
local binding_rules = require("lib.input.binding_rules")
local callback = require("lib.callback_with_args")
local controls = require("native.controls")
local controls_file = require("lib.input.controls_file")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local strings = require("lib.strings")
local ui = require("lib.ui")

local TIMEOUT_SECONDS = 8 -- any button may be the one to bind, so some devices can cancel only by waiting
local KEYBOARD = 1
local LEFT, WIDTH, TEXT_WIDTH = 34, 252, 236

---@class RebindRequest
---@field device integer
---@field action string
---@field replaces? string
---@field caption fun(action: string): string
---@field refusal? fun(device: integer, binding: Binding): string? adds to `binding_rules.refusal`
---@field behind Screen
---@field show fun(screen: Screen)
---@field done fun(message: string, bound_on?: integer) must show another screen

---@param request RebindRequest
---@param conflicts Binding[]
---@return string
local function describe_conflicts(request, conflicts)
  local first = request.caption(conflicts[1].action)
  if #conflicts == 2 then
    return strings.get("shared.two_conflicts", { first = first, second = request.caption(conflicts[2].action) })
  end
  return #conflicts == 1 and first or strings.get("shared.many_conflicts", { first = first, count = #conflicts - 1 })
end

---@param request RebindRequest
local function cancel(request)
  request.done(strings.get("shared.unchanged"))
end

---@param request RebindRequest
---@param plan RebindPlan
---@param swap boolean
local function apply(request, plan, swap)
  binding_rules.apply(plan, swap)
  controls_file.save()
  local lines = {}
  local function report(action, chord)
    lines[#lines + 1] = request.caption(action) .. ": "
      .. (chord and controls.label(plan.device, chord) or strings.get("shared.unbound"))
  end
  for _, binding in ipairs(plan.bindings) do
    report(binding.action, binding.chord)
  end
  if #plan.bindings == 1 and #plan.conflicts == 1 then
    local other = plan.conflicts[1]
    report(other.action, swap and other.after_swap or controls.bound(plan.device, other.action)[1])
  end
  request.done(table.concat(lines, "\n"), plan.device)
end

---@param request RebindRequest
---@param plan RebindPlan
---@return Screen
local function conflict_screen(request, plan)
  local wanted = plan.bindings[1]
  local text = strings.get("shared.in_use",
    { key = controls.label(plan.device, wanted.chord), conflicts = describe_conflicts(request, plan.conflicts) })
  if plan.can_swap then
    local freed = controls.label(plan.device, wanted.replaces --[[@as string]])
    text = text .. "\n" .. strings.get("shared.swap_means", { key = freed })
  end
  local back = callback(cancel, request)
  local answers = {
    { label = strings.get("shared.take"), choose = callback(apply, request, plan, false) },
    { label = strings.get("shared.cancel"), choose = back },
  }
  if plan.can_swap then
    table.insert(answers, 1, { label = strings.get("shared.swap"), choose = callback(apply, request, plan, true) })
  end
  local buttons, draw_dialog = answer_dialog(request.behind, text, answers,
    { width = WIDTH, text_width = TEXT_WIDTH, left = 163 - #answers * 39, step = 78, button_width = 72 })
  return ui.screen({
    name = "conflict",
    menu = buttons,
    back = back,
    press = function(press)
      if not press.by_axis then -- the stick that was just pushed may be springing back
        buttons:press(press)
      end
    end,
    draw = draw_dialog,
  })
end

---@param request RebindRequest
---@param time_left number from 1 down to 0
local function draw_prompt(request, time_left)
  local cancel_key = controls.fixed_labels(controls.active_device().id, "pause")[1]
    or controls.fixed_labels(KEYBOARD, "pause")[1]
  local prompt = actions.BY_NAME[request.action].is_lever and "shared.sweep" or "shared.press"
  ui.dialog(request.behind, { x = LEFT, y = 64, width = WIDTH, height = 61 })
  draw.text(request.caption(request.action), 160, 72, ega.yellow, "centre")
  draw.text(strings.get(prompt), 160, 86, ega.white, "centre")
  draw.rect(100, 101, 120, 2, ega.dark_grey)
  draw.rect(100, 101, 120 * time_left, 2, ega.light_cyan)
  draw.text(strings.get("shared.to_cancel", { key = cancel_key }), 160, 109, ega.grey, "centre")
end

---@param request RebindRequest
---@param device integer
---@param chord string
local function try_binding(request, device, chord)
  local replaces = device == request.device and request.replaces or nil
  local wanted = { action = request.action, chord = chord, replaces = replaces }
  local plan = binding_rules.plan(device, wanted)
  local refusal = binding_rules.refusal(device, wanted) or request.refusal and request.refusal(device, wanted)
  if controls.fixed_actions(device, chord).pause then
    cancel(request)
  elseif refusal then
    host.play_effect("refusal")
    request.done(refusal)
  elseif #plan.conflicts > 0 then
    request.show(conflict_screen(request, plan))
  else
    host.play_effect("menu_select")
    apply(request, plan, false)
  end
end

---@param request RebindRequest
return function(request)
  local capture = InputCapture.new(request.action)
  request.show(ui.screen({
    name = "listening",
    update = function(seconds, time)
      local device, chord = capture:update(seconds)
      if input.interrupted() or time > TIMEOUT_SECONDS then
        cancel(request)
      elseif device and chord then
        try_binding(request, device, chord)
      end
    end,
    draw = function(time)
      draw_prompt(request, 1 - time / TIMEOUT_SECONDS)
    end,
  }))
end
